//! Books from puzzles that users bring, and without those that they have had.

use std::collections::BTreeSet;

use serde_json::json;

use crate::folder::{Folder, column};

#[test]
fn given_puzzles_are_graded_and_sorted_into_levels() {
    let folder = Folder::new();
    let mut grids = column(&folder.make("--kind sudoku --level 2,6,9 -n 1 --seed 1 -o a.txt"), "puzzle");
    grids.reverse();
    let beyond = include_str!("stored/beyond.txt");
    folder.write("mine.txt", format!("My puzzles\n{beyond}{}\n", grids.join("\r\n")));
    let manifest = folder.make("--from mine.txt -o a.pdf");
    assert_eq!(column(&manifest, "level"), ["2", "6", "9", "null"]);
    assert_eq!((column(&manifest, "code"), &manifest["seed"]), (vec!["null".to_owned(); 4], &json!(null)));
    assert_eq!(folder.pdf("a.pdf").outline()[4].1, "Beyond");
    assert_eq!(column(&folder.make("--from mine.txt --level medium -o c.txt"), "puzzle"), [&*grids[1]]);

    folder.write("bad.txt", format!("{}\n\n{}\n", grids[0], ".".repeat(80) + "1"));
    folder.refuses("--from bad.txt", 1, &["bad.txt, line 3", "solution"]);
    folder.refuses("--from mine.txt --total 5 --strict", 1, &["fewer than"]);
    folder.refuses("--from mine.txt -o mine.txt", 2, &["both an input and an output"]);
    assert!(
        folder
            .run("--from mine.txt --from a.txt -o c.txt")
            .1
            .contains("a.txt, line 1: this puzzle came before")
    );
}

#[test]
fn a_manifest_rebuilds_its_book() {
    let folder = Folder::new();
    let line = "--kind animal,killer:6,jigsaw:6,snake,tictactoe --level 2..3 -n 2 --title Spring --first-number 9 --animals owl,pig,crab,cat";
    let first = folder.make(&format!("{line} -o a.pdf -o a.json"));
    folder.run("--from a.json -o b.pdf");
    assert!(folder.read("a.pdf") == folder.read("b.pdf"));
    let again = folder.make("--from a.json --paper a5 -o b.pdf");
    for field in ["number", "code", "puzzle", "pictures", "cages"] {
        assert_eq!(column(&first, field), column(&again, field));
    }
}

#[test]
fn earlier_volumes_stay_out_even_in_disguise() {
    let folder = Folder::new();
    let line = "--level 5 -n 4 --seed 1";
    let first = column(&folder.make(&format!("{line} -o one.pdf -o one.docx -o one.json")), "puzzle");
    for earlier in ["one.pdf", "one.docx", "one.json"] {
        let second = column(&folder.make(&format!("{line} --exclude {earlier} -o two.txt")), "puzzle");
        assert_eq!(first.iter().chain(&second).collect::<BTreeSet<_>>().len(), 16, "{earlier}");
    }
    let cell = |index: usize| first[4].as_bytes()[index % 9 * 9 + 8 - index / 9];
    let turned_and_relabelled: String = (0..81)
        .map(|index| if cell(index) == b'.' { '.' } else { char::from(b'9' + b'1' - cell(index)) })
        .collect();
    let second =
        column(&folder.make(&format!("{line} --exclude {turned_and_relabelled} -o two.txt")), "puzzle");
    assert_eq!(second[4..7], first[5..8]);

    folder.run("--kind tictactoe --level 3 -n 190 -o most.json");
    assert_eq!(
        column(&folder.make("--kind tictactoe --level 3 -n 6 --exclude most.json -o rest.json"), "puzzle")
            .len(),
        6
    );
    folder.refuses(
        "--kind tictactoe --level 3 -n 7 --exclude most.json",
        2,
        &["196 can be made", "190 are excluded"],
    );
}

#[test]
fn hints_come_before_the_answers_and_are_true() {
    let folder = Folder::new();
    let manifest = folder.make("--kind sudoku --level 8 -n 1 --seed 1 --hints -o a.pdf");
    let (puzzle, hints) = (&manifest["puzzles"][0], folder.pdf("a.pdf").page(3).text());
    assert_eq!(puzzle["answer_page"], 4);
    let numbers: Vec<usize> = hints
        .split_once("Start with")
        .unwrap()
        .1
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect();
    let cell =
        |field: &str| puzzle[field].as_str().unwrap().as_bytes()[(numbers[1] - 1) * 9 + numbers[2] - 1];
    assert_eq!((cell("puzzle"), usize::from(cell("solution") - b'0')), (b'.', numbers[0]));
    assert!(hints.contains("The hardest step"));
}

#[test]
fn a_book_is_read_back_whole_however_small_its_grids() {
    let folder = Folder::new();
    for flags in ["--kind sudoku:4 --per-page 12 --paper a5", "--kind tictactoe --per-page 6 --large-print"] {
        let manifest = folder.make(&format!("{flags} --level 3 -n 12 -o a.pdf -o a.docx"));
        for book in ["a.pdf", "a.docx"] {
            let again = folder.make(&format!("--from {book} --strict -o b.json"));
            assert_eq!(column(&again, "code"), column(&manifest, "code"), "{flags}");
        }
    }
}

#[test]
fn a_puzzle_without_a_code_is_missed_aloud() {
    let folder = Folder::new();
    folder.run("--from 1..4.41..1.32.4. --from HBAT-J4PK-A2RE-5VZ7 -o a.pdf -o a.docx");
    for line in ["solve a.pdf", "grade a.docx", "--from a.pdf -o b.pdf", "--exclude a.docx -o b.pdf"] {
        assert!(folder.run(line).1.contains("found no code for puzzle 1;"), "{line}");
        folder.refuses(&format!("{line} --strict"), 1, &["no code"]);
    }
}

#[test]
fn a_book_tells_its_animals_and_each_pupils_numbers() {
    let folder = Folder::new();
    folder.write("class.txt", "Ann\nBob");
    let class = "--template worksheet --names class.txt --same-puzzles --lang de";
    folder.run(&format!("{class} --animals owl,pig,cat,snail -o a.pdf -o a.docx"));
    for book in ["a.pdf", "a.docx"] {
        let explained = folder.run(&format!("explain {book} --number 2")).0;
        assert!(explained.contains("Pictures: 1 owl, 2 pig, 3 cat, 4 snail\n"), "{explained}");
    }
    // A legend of numbers alone is no ground for naming any animal.
    folder.run("--kind animal:9 --level 1 -n 1 --paper 120x230mm --lang de -o b.pdf");
    assert!(!folder.run("explain b.pdf").0.contains("Pictures"));
}

#[test]
fn a_code_or_grid_needs_no_quotes() {
    let folder = Folder::new();
    assert_eq!(folder.run("solve HBAT J4PK A2RE 5VZ7").0, "4231134224133124\n");
    assert_eq!(folder.run("solve 1..4 .41. .1.3 2.4.").0, "1234341241232341\n");
}

#[test]
fn a_full_grid_is_not_printed_as_a_puzzle() {
    let folder = Folder::new();
    folder.write("mine.txt", "1234341241232341\n1..4.41..1.32.4.");
    let manifest = folder.make("--from mine.txt -o a.pdf");
    assert_eq!(column(&manifest, "puzzle"), ["1..4.41..1.32.4."]);
    assert_eq!(manifest["warnings"], json!(["mine.txt, line 1: this grid is already full, and is left out"]));
}

#[test]
fn a_manifest_fills_like_sections_in_turn_and_hides_what_it_hid() {
    let folder = Folder::new();
    let week = |week| {
        format!("[[section]]\nheading = 'Week {week}'\nkind = 'sudoku:6'\nlevel = 3\ncount = {week}\n")
    };
    folder.write("t.toml", [1, 2, 3].map(week).concat());
    folder.run("--template t.toml --hide levels -o a.pdf -o a.json");
    folder.run("--template t.toml --from a.json -o b.pdf");
    assert!(folder.read("a.pdf") == folder.read("b.pdf"));
    folder.run("--from a.json --hide nothing -o b.pdf");
    assert!(folder.pdf("b.pdf").text().contains("Level 3"));
}

#[test]
fn a_title_that_nobody_chose_follows_the_language() {
    let folder = Folder::new();
    folder.run("--kind animal --level 3 -n 1 -o a.json");
    let title = |line| folder.make(&format!("{line} --lang ru -o b.pdf"))["title"].clone();
    assert_eq!(title("--from a.json"), title("--kind animal"));
}

#[test]
fn thousands_of_repeats_make_one_warning() {
    let folder = Folder::new();
    folder.write("mine.txt", "1..4.41..1.32.4.\n\n".repeat(2001));
    let warning = "mine.txt, line 3: this puzzle came before, and is printed once (and 1999 more like it)";
    assert_eq!(folder.make("--from mine.txt -o a.txt")["warnings"], json!([warning]));
}

#[test]
fn a_title_or_a_name_is_never_taken_for_a_code() {
    let folder = Folder::new();
    folder.write("class.txt", "Ada\nWolfeschlegelste\n");
    let titles = [
        "--title HBAT-J4PK-A2RE-5VZ7",
        "--title \"Hour Year 10th 2026\"",
        "--subtitle HALF-TERM-WORK-PACK --cover",
    ];
    for flags in titles.into_iter().chain(["--names class.txt"]) {
        let manifest = folder.make(&format!("--template worksheet -n 2 {flags} -o a.pdf -o a.docx"));
        for book in ["a.pdf", "a.docx"] {
            assert_eq!(
                column(&folder.make(&format!("--from {book} --strict -o b.json")), "code"),
                column(&manifest, "code"),
                "{flags}"
            );
        }
    }
}

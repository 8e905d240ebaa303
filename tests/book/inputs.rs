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
        &["196 exist", "190 are excluded"],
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

//! `solve`, `grade`, `explain` and `check`, through the real binary.

use std::process::Stdio;

use assert_cmd::{Command, cargo::cargo_bin};
use serde_json::{Value, json};

const SMALL: &str = "1..4.41..1.32.4.";
const SMALL_SOLUTION: &str = "1234341241232341";
const AMBIGUOUS: &str = "..343412..434321";
const CLASHING: &str = "1..1.4...1.32.4.";

struct Run {
    code: i32,
    out: String,
    errors: String,
}

impl Run {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn run(arguments: &[&str], input: &str) -> Run {
    let output = Command::new(cargo_bin!("puzzlebook")).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

/// The first pinned code of a kind, such as `sudoku:9`, at a level.
fn code(kind: &str, level: u8) -> &'static str {
    let mut lines = include_str!("../src/puzzles/sudoku/tests/golden.txt").lines();
    &lines.find_map(|line| line.strip_prefix(&format!("{kind} {level} "))).unwrap()[..19]
}

#[test]
fn every_puzzle_gets_a_line_and_faults_set_the_exit_code() {
    let input = [SMALL, AMBIGUOUS, CLASHING, SMALL].join("\n");
    let solved = run(&["solve", "-"], &input);
    assert_eq!(
        (solved.code, solved.out),
        (1, format!("{SMALL_SOLUTION}\nmultiple\nnone\n{SMALL_SOLUTION}\n"))
    );
    assert!(solved.errors.contains("line 2: the puzzle has more than one solution"));
    assert!(
        solved
            .errors
            .contains("row 1, column 1 (1 or 2); row 1, column 2 (1 or 2); row 3, column 1 (1 or 2)")
    );
    assert!(
        solved.errors.contains(
            "line 3: the puzzle has no solution: 1 in row 1, column 1 clashes with row 1, column 4"
        )
    );
    let graded = run(&["grade", "-"], &input);
    assert_eq!(
        (graded.code, &*graded.out),
        (1, "5\thidden-single-box\nmultiple\t-\nnone\t-\n5\thidden-single-box\n")
    );
}

#[test]
fn codes_grids_and_files_are_all_inputs() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Rätsel (1).anything");
    std::fs::write(&file, SMALL).unwrap();
    let graded = run(&["grade", &code("killer:9", 7).to_lowercase(), SMALL, file.to_str().unwrap()], "");
    let levels: Vec<_> = graded.out.lines().map(|line| line.split('\t').next().unwrap()).collect();
    assert_eq!((graded.code, levels), (0, vec!["7", "5", "5"]));
}

#[test]
fn bad_inputs_say_what_is_wrong() {
    let mistyped = code("sudoku:9", 1).replacen('H', "K", 1);
    let cases = [
        (vec!["solve", &mistyped], 1, "mistyped"),
        (vec!["solve", "no-such-file.txt"], 1, "cannot read no-such-file.txt"),
        (vec!["solve", "puzzles-for-monday"], 1, "cannot read puzzles-for-monday"),
        (vec!["solve", "."], 1, "cannot read ."),
        (vec!["solve", &SMALL[1..]], 1, "the typed grid: found 15 cells"),
        (vec!["solve", "-"], 1, "standard input: found no puzzle"),
        (vec!["solve", SMALL, "--kind", "diagonel"], 2, "did you mean \"diagonal\""),
        (vec!["solve", SMALL, "--number", "2"], 1, "has no puzzle 2"),
        (vec!["solve"], 2, "INPUT"),
    ];
    for (arguments, code, message) in cases {
        let failed = run(&arguments, "");
        assert!(failed.code == code && failed.errors.contains(message), "{arguments:?}: {}", failed.errors);
    }
}

#[test]
fn puzzles_before_a_damaged_line_are_still_answered() {
    let failed = run(&["solve", "-"], &format!("{SMALL}\n{}\n{SMALL}", "1.".repeat(40)));
    assert_eq!((failed.code, failed.out.trim()), (1, SMALL_SOLUTION));
    assert!(failed.errors.contains("line 2: the grid has 80 cells"));
}

#[test]
fn json_reads_back_as_input_and_kind_sets_the_rules() {
    let codes = [code("diagonal:9", 6), code("jigsaw:6", 5), code("killer:6", 5)];
    let first = run(&[&["grade", "--json"], &codes[..]].concat(), "");
    let again = run(&["grade", "--json", "-"], &first.out);
    for ((mut first, mut again), code) in first.objects().into_iter().zip(again.objects()).zip(codes) {
        assert_eq!((&first["code"], &first["status"]), (&json!(code), &json!("unique")));
        assert_ne!(first["place"].take(), again["place"].take());
        assert_eq!(first, again);
    }
    assert_eq!(again.objects().len(), 3);
    let diagonal = first.objects()[0]["puzzle"].as_str().unwrap().to_owned();
    assert_eq!(run(&["solve", &diagonal], "").out, "multiple\n");
    assert!(run(&["grade", &diagonal, "--kind", "diagonal"], "").out.starts_with("6\t"));
}

#[test]
fn an_explanation_replays_to_the_solution_and_spells_out_chains() {
    let explained = run(&["explain", "--json", code("sudoku:9", 10)], "").objects().remove(0);
    let mut grid = explained["puzzle"].as_str().unwrap().as_bytes().to_vec();
    for placed in explained["steps"].as_array().unwrap().iter().map(|step| &step["placement"]) {
        if let (Some(cell), Some(digit)) = (placed["cell"].as_u64(), placed["digit"].as_u64()) {
            grid[cell as usize] = b'0' + digit as u8;
        }
    }
    assert_eq!(grid, explained["solution"].as_str().unwrap().as_bytes());
    let text = run(&["explain", code("sudoku:9", 10)], "").out;
    assert!(
        text.contains("level 10")
            && text.contains("Chain: suppose that row")
            && text.contains("\n     Then ")
    );
}

#[test]
fn a_manifest_gives_numbers_and_names_that_stay_text() {
    let listed = |number, first: &str| json!({"number": number, "kind": "animal", "size": 4, "puzzle": SMALL, "pictures": [first, "owl", "pig", "fox"]});
    let manifest =
        json!({"format": 1, "puzzles": [listed(11, "cat"), listed(12, "bat\u{1b}[2J")]}).to_string();
    let explained = run(&["explain", "-", "--number", "12"], &manifest).out;
    assert!(explained.starts_with("standard input, puzzle 12: animal:4, level 5\n"), "{explained}");
    assert!(explained.contains("the bat\\u{1b}[2J") && !explained.contains("the cat"));
}

#[test]
fn snake_and_tic_tac_toe_are_checked_too() {
    let snake = json!({"kind": "snake", "size": 4, "puzzle": "...#.#..S...#.#A"});
    let noughts =
        json!({"kind": "tictactoe", "size": 3, "puzzle": "XX.OO....", "run": 3, "goal": "win", "moves": 1});
    let input = format!("{snake}\n{noughts}");
    assert_eq!(run(&["solve", "-"], &input).out, "RRRD\nXXXOO....\n");
    assert_eq!(run(&["grade", "-"], &input).out, "1\t-\n1\t-\n");
    let explained = run(&["explain", "-"], &input).out;
    assert!(
        explained.contains("Go 3 right to row 3, column 4.")
            && explained.contains("Put X in row 1, column 3.")
    );
}

#[test]
fn a_book_is_read_by_its_printed_codes() {
    let folder = tempfile::tempdir().unwrap();
    let [pdf, docx, manifest] = ["pdf", "docx", "json"]
        .map(|extension| folder.path().join(format!("book.{extension}")).display().to_string());
    let read = |path: &str| {
        let puzzles = run(&["solve", "--json", path], "").objects().into_iter();
        puzzles
            .map(|puzzle| ["number", "code", "solution", "pictures"].map(|field| puzzle[field].clone()))
            .collect::<Vec<_>>()
    };
    let book = [
        "--kind",
        "animal,killer:6,snake",
        "--level",
        "2..3",
        "--count",
        "2",
        "--seed",
        "1",
        "--first-number",
        "11",
    ];
    let outputs = ["-o", &pdf, "-o", &docx, "-o", &manifest];
    for flags in [&["--hints", "--title", "HOME-WORK-2026-SET1"][..], &["--booklet", "--per-page", "4"]] {
        assert_eq!(run(&[&book[..], &outputs, flags].concat(), "").code, 0);
        assert_eq!(read(&manifest).len(), 12);
        assert_eq!(read(&pdf), read(&manifest), "{flags:?}");
        assert_eq!(read(&docx), read(&manifest), "{flags:?}");
    }
    let explained = run(&["explain", &pdf, "--number", "13"], "").out;
    assert!(
        explained.contains("book.pdf, puzzle 13: animal:4, level 3\nPictures: 1 cat, 2 frog"),
        "{explained}"
    );

    assert_eq!(run(&[&book[..], &outputs, &["--hide", "codes"]].concat(), "").code, 0);
    for path in [&pdf, &docx] {
        assert!(run(&["solve", path], "").errors.contains("found no puzzle's code"));
    }
}

/// Many batches of puzzles whose solutions differ.
fn long_input() -> String {
    let relabelled = |shift: usize| {
        SMALL.bytes().map(move |cell| {
            if cell == b'.' { '.' } else { char::from(b'1' + ((usize::from(cell) + shift) % 4) as u8) }
        })
    };
    (0..9000).flat_map(|line: usize| relabelled(line.count_ones() as usize).chain(['\n'])).collect()
}

#[test]
fn threads_keep_the_order() {
    let input = long_input();
    let solved = run(&["solve", "-", "--jobs", "4"], &input).out;
    assert_eq!(solved.lines().count(), 9000);
    assert!(input.lines().zip(solved.lines()).all(|(puzzle, solution)| puzzle[..1] == solution[..1]));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, long_input()).unwrap();
    let mut command = std::process::Command::new(cargo_bin!("puzzlebook"));
    let mut child = command
        .arg("explain")
        .arg(file.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn check_says_right_wrong_or_unfinished() {
    let check = |answer: &str| run(&["check", SMALL, "--answer", answer], "");
    for answer in [
        SMALL_SOLUTION,
        "1234 3412 4123 2341",
        "1,2,3,4\r\n3,4,1,2\r\n-+-\r\n4,1,2,3\r\n2,3,4,1\r\n",
        ".23.3..24.2..3.1",
    ] {
        let right = check(answer);
        assert_eq!((right.code, &*right.out), (0, "The answer is right.\n"), "{answer}: {}", right.errors);
    }
    let unfinished = check("1234 .41. .1.3 2.4.");
    assert!(unfinished.code == 1 && unfinished.out.contains("no mistake so far"));
    let wrong = check("1.44 .41. .1.3 2.4.");
    assert_eq!(wrong.code, 1);
    assert_eq!(
        wrong.out,
        "The answer has 1 mistake.\n  Row 1, column 3 should not be 4: it clashes with row 1, column 4, and row 4, column 3.\n"
    );
    assert!(check("13.4 .41. .1.3 2.4.").out.contains("clashes with nothing yet"));
    assert!(check("2..4 .41. .1.3 2.4.").out.contains("the puzzle gives 1 there"));
    assert!(check("1234").errors.contains("the answer has 4 cells, but the puzzle has 16"));
    assert!(check("12343\n412\n4123\n2341").errors.contains("row 1 of the answer has 5 cells"));
    assert!(check("missing.txt").errors.contains("cannot read missing.txt"));

    let named = run(
        &["check", SMALL, "--animals", "cat,dog,owl,pig", "--answer", "-"],
        "Cat dog pig pig\n....\n....\n....",
    );
    assert!(named.out.contains("Row 1, column 3 should not be the pig"), "{}{}", named.out, named.errors);
    let two = format!("{AMBIGUOUS}\n{SMALL}");
    assert!(run(&["check", "-", "--answer", SMALL], &two).errors.contains("say which with --number"));
    assert!(run(&["check", AMBIGUOUS, "--answer", SMALL], "").errors.contains("more than one solution"));
    let object =
        &run(&["check", "-", "--number", "2", "--json", "--answer", "1.44.41..1.32.4."], &two).objects()[0];
    assert_eq!((&object["status"], &object["finished"]), (&json!("wrong"), &json!(false)));
    assert_eq!(
        (&object["mistakes"][0]["cell"], &object["mistakes"][0]["clashes"]),
        (&json!(2), &json!([3, 14]))
    );
}

#[test]
fn check_knows_routes_bricks_and_signs() {
    let maze = json!({"kind": "maze", "rows": 2, "columns": 3, "puzzle": "6AC129", "start": 0, "goal": 5});
    let pyramid = json!({"kind": "pyramid", "puzzle": "9/.,5/1,.,."});
    let futoshiki = json!({"kind": "futoshiki", "size": 4, "puzzle": AMBIGUOUS, "signs": [[0, 1]]});
    for (puzzle, answer, expected) in [
        (&maze, "r, r, d", "is right"),
        (&maze, "RR", "not finished"),
        (&maze, "RD", "Step 2 goes down from row 1, column 2, into a wall."),
        (&maze, "D", "Step 1 goes down from row 1, column 1, which is a wrong turn."),
        (&pyramid, "9\n4 5\n1 3 2", "is right"),
        (&pyramid, "9/4,5/1,3,3", "In row 3, brick 3, 3 is wrong: 3 + 3 is not 5."),
        (&futoshiki, "2134 3412 1243 4321", "it breaks the sign that makes row 1, column 1 smaller than"),
    ] {
        let checked = run(&["check", "-", "--answer", answer], &puzzle.to_string());
        assert!(checked.out.contains(expected), "{answer}: {}{}", checked.out, checked.errors);
        assert_eq!(checked.code == 0, expected == "is right");
    }
}

#[test]
fn the_new_kinds_go_from_a_manifest_through_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.json");
    let path = path.to_str().unwrap();
    let kinds = "maze,pyramid,calcudoku,futoshiki";
    assert_eq!(
        run(&["--kind", kinds, "--level", "2,7", "--count", "1", "--seed", "1", "-o", path], "").code,
        0
    );
    let manifest: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let explained = run(&["explain", path, "--json"], "").objects();
    assert_eq!(explained.len(), 8);
    for (made, found) in manifest["puzzles"].as_array().unwrap().iter().zip(&explained) {
        for field in ["code", "kind", "level", "puzzle", "solution", "technique", "rows", "columns"] {
            assert_eq!(made[field], found[field], "{field}");
        }
        assert!(!found["steps"].as_array().unwrap().is_empty());
        let [code, solution] = ["code", "solution"].map(|field| made[field].as_str().unwrap());
        assert_eq!(run(&["check", code, "--answer", solution], "").code, 0, "{code}");
    }
}

#[test]
fn a_grid_that_counts_from_0_is_answered_in_its_own_digits() {
    let usual = &run(&["solve", code("sudoku:16", 3), "--json"], "").objects()[0];
    let [puzzle, solution] =
        ["puzzle", "solution"].map(|field| usual[field].as_str().unwrap().replace('G', "0"));
    let solved = run(&["solve", "-"], &format!("{puzzle}\n{puzzle}"));
    assert_eq!((solved.code, solved.out), (0, format!("{solution}\n{solution}\n")));
    assert_eq!(solved.errors.matches("counts from 0").count(), 1);
    assert_eq!(run(&["check", "-", "--answer", &solution], &puzzle).out, "The answer is right.\n");
}

#[test]
fn a_bare_code_is_explained_in_the_legends_numbers() {
    let code = code("animal:4", 3);
    let plain = run(&["explain", code], "").out;
    assert!(plain.contains("sheet's legend") && !plain.contains("Pictures:"), "{plain}");
    let named = run(&["explain", code, "--animals", "cat,dog,owl,pig"], "").out;
    let numbered = (1..).zip(["the cat", "the dog", "the owl", "the pig"]);
    let numbered = numbered.fold(named, |text, (number, name)| text.replace(name, &number.to_string()));
    assert!(plain.lines().skip(2).eq(numbered.lines().skip(2)), "{plain}{numbered}");
    assert!(run(&["check", code, "--answer", SMALL_SOLUTION], "").errors.contains("sheet's legend"));
    assert!(!run(&["explain", SMALL], "").out.contains("legend"));
}

#[test]
fn unnamed_pictures_can_be_found_in_the_grid_without_a_legend() {
    let said = run(&["explain", "..1..2..3.......", "--kind", "animal"], "").out;
    let places =
        "1 is in row 1, column 3; 2 is in row 2, column 2; 3 is in row 3, column 1; 4 is not in the grid yet";
    assert!(said.contains(places), "{said}");
}

//! A hint works the first time, and a flag that does nothing says so.

use puzzlebook::{BookSpec, Error, describe};

use crate::folder::{Folder, words};

/// Keys and their values, from flags as they are typed.
fn keys(flags: &str) -> Vec<(String, String)> {
    let mut keys: Vec<(String, String)> = Vec::new();
    for word in words(flags) {
        match (word.strip_prefix("--no-"), word.strip_prefix("--")) {
            (Some(switch), _) => keys.push((switch.into(), "false".into())),
            (None, Some(key)) => keys.push((key.into(), "true".into())),
            (None, None) => keys.last_mut().unwrap().1 = word,
        }
    }
    keys
}

/// The pages of the book that some flags make. Of two values for a key, the later counts.
fn pages(flags: &str) -> Result<usize, Error> {
    let mut spec = BookSpec::new().seed("1");
    for (key, value) in keys(flags) {
        spec = if key == "template" { spec.template(value) } else { spec.set(&key, value) };
    }
    spec.build()?.page_count()
}

/// The flags of each way out that a hint offers, and the pages that it promises.
fn ways_out(hint: &str) -> Vec<(&str, Option<usize>)> {
    let tried = hint.split(';').next().unwrap().split(", or ");
    let ways = tried.filter_map(|way| match way.split_once(" makes ") {
        Some((flags, pages)) => Some((flags, pages.trim_end_matches(" pages").parse().ok())),
        None => Some((way.strip_prefix("use ")?, None)),
    });
    ways.collect()
}

/// Follows every way out of a refusal. Returns whether there was a refusal.
fn follow(flags: &str) -> bool {
    let Err(error) = pages(flags) else { return false };
    let ways = ways_out(error.hint().unwrap_or_default());
    assert!(!ways.is_empty(), "{flags}: nothing to type in: {error}");
    for (way, promised) in ways {
        match pages(&format!("{flags} {way}")) {
            Ok(pages) => assert_eq!(promised.unwrap_or(pages), pages, "{flags}: {error}"),
            Err(next) => panic!("{flags}: {error}\nand then: {next}"),
        }
    }
    true
}

#[test]
fn hints_about_pages_work_the_first_time() {
    let books = [
        "--template kids",
        "--template spelling --words because,friend,people",
        "--template kdp-6x9 --level 3 --count 40",
        "--template booklet --level 2",
        "--template large-print --level 2 --count 4",
        "--template worksheet --tiles --level 8",
        "--kind killer,maze,pyramid --level 3 --count 2",
    ];
    let troubles = [
        "--per-page 12",
        "--answers-per-page 12 --paper 5x8in",
        "--paper 70x90mm",
        "--large-print --paper a5 --per-page 4",
        "--margin 80mm",
        "--margin-top 7in",
        "--kdp --count 1",
        "--kdp --paper a3 --one-sided",
        "--kdp --margin 3mm",
    ];
    let all = books.iter().flat_map(|book| troubles.map(|trouble| format!("{book} {trouble}")));
    let refused = all.filter(|flags| follow(flags)).count();
    assert!(refused >= 50, "only {refused} were refused");
}

#[test]
fn hints_about_puzzles_work_the_first_time() {
    for flags in [
        "--kind crossword,scramble --level 9 --words cat,hat,bat",
        "--kind sudoku:6,scramble --level 3..10 --count 1",
        "--kind crossword --level 6 --words cat,hat",
        "--words cat,dog --level 3",
        "--words cat,hat --bank clues",
        "--words rhinoceros,hippopotamus,crocodile,chimpanzee --grid 4x4",
        "--words because,friend,people,school,water,enough --kind crossword --grid 7x7",
        "--words cat,hat --grid 60x60 --large-print",
        "--kind sudoku --level 1 --kdp --paper a4 --stock standard-colour",
        "--kind sudoku --level 1 --total 900 --per-page 1 --kdp",
        "--kind scramble --words horse,sheep,goat,chicken --total 600 --kdp --paper letter",
        "--kind sudoku:16 --level 1 --count 1 --paper a5 --large-print",
    ] {
        assert!(follow(flags), "{flags} was not refused");
    }
}

#[test]
fn the_command_tries_a_hint_on_the_files_that_it_was_to_write() {
    let folder = Folder::new();
    for line in
        ["--template kids --per-page 12 -o a.pdf", "--kind sudoku --level 1,2 --kdp -o \"{level}.pdf\""]
    {
        let said = folder.refuses(line, 2, &[]);
        let (way, _) = ways_out(said.split_once("hint: ").unwrap().1.trim())[0];
        folder.run(&format!("{line} {way}"));
    }
}

#[test]
fn a_book_too_long_for_kdp_is_refused_before_a_puzzle_is_made() {
    let spec = BookSpec::new().levels([1]).count(400).set("kind", "sudoku").set("kdp", true);
    let spec = spec.set("per-page", 1).set("answers-per-page", 1).on_progress(|_| panic!("work has begun"));
    let error = describe::build(spec, None).unwrap_err();
    assert!(error.message().contains("KDP takes 24 to 780"), "{error}");
}

#[test]
fn a_flag_that_can_have_no_effect_gets_a_note() {
    let folder = Folder::new();
    folder.write("class.csv", "Name,Level\nAda,1\nBen,2\n");
    folder.run("--template worksheet --words cat,hat -o words.json");
    let sheet = "--template worksheet --strict";
    for (flags, note) in [
        ("--stock cream", "--stock does nothing without --kdp"),
        ("--stock white", "--stock does nothing without --kdp"),
        ("--ppi 600", "--ppi does nothing without a .png file"),
        ("--case lower --words-per-puzzle 5", "--words-per-puzzle and --case do nothing without --kind"),
        ("--kind scramble --grid 9x9", "--grid does nothing without --kind wordsearch or crossword"),
        ("--kind crossword --bank none", "--bank does nothing without --kind wordsearch"),
        ("--from words.json --bank none", "--bank does nothing with --from"),
        ("--names class.csv --level 5", "--level does nothing with a class list"),
        ("--interleave", "--interleave does nothing without several kinds"),
        ("--name-column 2", "--name-column does nothing without --names"),
        ("--sheet 2", "--sheet does nothing without a workbook"),
        ("--no-answers --answers-per-page 4", "--answers-per-page does nothing without pages of answers"),
        ("--names class.csv --name-line", "--name-line does nothing with --names"),
        ("--rules none --instructions Go", "--rules does nothing with --instructions"),
        ("--part-openers", "--part-openers does nothing with --names or --name-line"),
        ("--ornaments", "--ornaments does nothing with --banner"),
        ("--stars --hide levels", "--stars does nothing with --hide levels"),
        ("--paper a5 --border -o a.txt", "--border and --paper do nothing without a PDF or DOCX file"),
    ] {
        let said = folder.run(&format!("{sheet} {flags}")).1;
        assert!(said.contains(note), "{flags}: {said}");
    }
    folder.write("mine.toml", folder.run("templates book").0);
    for flags in [
        "--template mine.toml -n 1",
        "--ppi 50 --level 1 -n 1 -o \"{number}.png\"",
        "--no-interleave -n 1",
        // Neither a template's own subtitle nor an empty one is the user's loss.
        "--template party --kind maze --no-cover",
        "--template worksheet --subtitle \"\"",
    ] {
        let said = folder.run(flags).1;
        assert!(!said.contains("nothing"), "{flags}: {said}");
    }
}

//! What users have stored must mean the same in every release. Nothing in `stored` is ever regenerated.

use std::{fs, path::Path};

use serde_json::Value;

use crate::folder::{Folder, column, puzzles};

/// The fields of a manifest that say which puzzle it is, and nothing of how it is printed.
const PUZZLE_FIELDS: &str = "number code kind size level puzzle solution name regions cages run goal moves \
    rows columns start signs false_starts bank given words topic";

/// Each line of a stored file: what is asked, and what must come of it.
fn cases(stored: &str) -> impl Iterator<Item = (&str, &str)> {
    stored.lines().map(|line| line.split_once(" => ").unwrap())
}

fn checksum(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

fn checksum_of_puzzles(manifest: &Value) -> String {
    let mut text = String::new();
    for puzzle in puzzles(manifest) {
        text.extend(PUZZLE_FIELDS.split(' ').map(|field| puzzle[field].to_string()));
    }
    checksum(&text)
}

/// The books of a stored file whose puzzles no longer have its checksum.
fn changed_books(stored: &str) -> Vec<&str> {
    let folder = Folder::new();
    folder.write("class.txt", "Zoë\nSam\nSam\n");
    let is_changed = |&(flags, expected): &(&str, &str)| {
        checksum_of_puzzles(&folder.make(&format!("{flags} -o a.json"))) != expected
    };
    cases(stored).filter(is_changed).map(|(flags, _)| flags).collect()
}

#[test]
fn seeds_keep_their_codes() {
    let folder = Folder::new();
    folder.write("class.txt", "Zoë\nSam\nSam\n");
    for (flags, codes) in cases(include_str!("stored/seeds.txt")) {
        assert_eq!(column(&folder.make(&format!("{flags} -o a.json")), "code").join(" "), codes, "{flags}");
    }
}

#[test]
fn seeds_keep_their_mazes_and_number_puzzles() {
    assert_eq!(changed_books(include_str!("stored/kinds.txt")), [""; 0]);
}

#[test]
fn seeds_and_lists_keep_their_word_puzzles() {
    assert_eq!(changed_books(include_str!("stored/words.txt")), [""; 0]);
}

#[test]
fn templates_without_built_in_words_keep_their_puzzles() {
    assert_eq!(changed_books(include_str!("stored/templates.txt")), [""; 0]);
}

/// Any word to avoid may decide some seed's puzzle.
#[test]
fn the_lists_to_avoid_keep_every_word() {
    for (list, expected) in cases(include_str!("stored/lists.txt")) {
        let text = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(list)).unwrap();
        assert_eq!(checksum(&Vec::from_iter(text.lines()).join("\n")), expected, "{list}");
    }
}

#[test]
fn stored_manifests_open_whole() {
    let folder = Folder::new();
    let manifests = [
        include_str!("stored/manifest-format-1.json"),
        include_str!("stored/manifest-format-1-words.json"),
        include_str!("stored/manifest-format-1-class.json"),
    ];
    for stored in manifests {
        let rebuilt = folder.write("stored.json", stored).make("--from stored.json --strict -o a.pdf");
        let stored: Value = serde_json::from_str(stored).unwrap();
        for field in ["seed", "title", "hide"] {
            assert_eq!(rebuilt[field], stored[field], "{field}");
        }
        for field in PUZZLE_FIELDS.split(' ').chain(["pictures", "namesakes"]) {
            assert_eq!(column(&rebuilt, field), column(&stored, field), "{field}");
        }
    }
}

#[test]
fn a_stored_pdf_gives_its_puzzles_back() {
    let folder = Folder::new();
    folder.write("stored.pdf", include_bytes!("stored/book.pdf"));
    let read = folder.make("--from stored.pdf --strict -o a.json");
    let made = folder.make("--kind sudoku,killer --level 3 --count 1 --seed 1 -o a.json");
    assert_eq!(column(&read, "solution"), column(&made, "solution"));
}

/// Each release's program made these. The DOCX files have had their fonts taken out, for size.
#[test]
fn each_releases_books_give_their_puzzles_and_pictures_back_and_convert() {
    let folder = Folder::new();
    let made =
        folder.make("--kind animal,killer --level 3 --count 1 --seed 1 --animals owl,pig,cat,dog -o a.json");
    for name in ["release-1.pdf", "release-1.docx", "release-2.pdf", "release-2.docx"] {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/book/stored").join(name);
        folder.write(name, fs::read(stored).unwrap());
        folder.run(&format!("convert {name} --strict -o converted.pdf"));
        for book in [name, "converted.pdf"] {
            let read = folder.make(&format!("--from {book} --strict -o a.json"));
            for field in ["code", "puzzle", "pictures"] {
                assert_eq!(column(&read, field), column(&made, field), "{name}: {field} of {book}");
            }
        }
    }
}

/// The checksums are of the puzzles that the second release made from them.
#[test]
fn templates_with_the_released_keys_make_the_same_puzzles_without_a_warning() {
    let folder = Folder::new();
    folder.write("class.csv", "Pupil,Group\nZoë,red\nSam,blue\nAda,red\n");
    for animal in ["cat", "dog", "owl", "pig"] {
        let picture = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("animal_images/{animal}.png"));
        folder.write(&format!("art/{animal}.png"), fs::read(picture).unwrap());
    }
    let templates = [
        (include_str!("stored/every-key.toml"), "d5ddc830"),
        (include_str!("stored/every-class-key.toml"), "d3d988ad"),
    ];
    for (template, expected) in templates {
        let manifest = folder.write("stored.toml", template).make("--template stored.toml --strict");
        assert_eq!(checksum_of_puzzles(&manifest), expected, "{template}");
    }
}

//! What users have stored must mean the same in every release. Nothing in `stored` is ever regenerated.

use std::{fs, path::Path};

use crate::folder::{Folder, column};

#[test]
fn seeds_keep_their_puzzles() {
    let folder = Folder::new();
    folder.write("class.txt", "Zoë\nSam\nSam\n");
    for line in include_str!("stored/seeds.txt").lines() {
        let (flags, codes) = line.split_once(" => ").unwrap();
        assert_eq!(column(&folder.make(&format!("{flags} -o a.json")), "code").join(" "), codes, "{flags}");
    }
}

#[test]
fn a_stored_manifest_opens_whole() {
    let (folder, stored) = (Folder::new(), include_str!("stored/manifest-format-1.json"));
    let rebuilt = folder.write("stored.json", stored).make("--from stored.json --strict -o a.pdf");
    let stored: serde_json::Value = serde_json::from_str(stored).unwrap();
    assert_eq!((&rebuilt["seed"], &rebuilt["title"]), (&stored["seed"], &stored["title"]));
    for field in [
        "number", "code", "kind", "size", "level", "puzzle", "solution", "pictures", "regions", "cages",
        "run", "goal", "moves",
    ] {
        assert_eq!(column(&rebuilt, field), column(&stored, field));
    }
}

/// The rows of `docs/architecture.md`: a module uses only those before it.
const ORDER: &str = "error seed units color user_text encoding files world pictures document figure text puzzles docx layout graphics pdf output input convert book play cli";

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

/// The first name of each path that starts at `crate`.
fn used_modules(source: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = Vec::new();
    for rest in source.split("crate::").skip(1) {
        let (mut depth, mut expects_name) = (0, true);
        for (at, c) in rest.char_indices() {
            match c {
                '{' => depth += 1,
                '}' => depth -= 1,
                ',' if depth == 1 => expects_name = true,
                _ if is_name(c) && std::mem::take(&mut expects_name) => {
                    names.extend(rest[at..].split(|c| !is_name(c)).next())
                }
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    names
}

#[test]
fn modules_import_only_from_those_before_them() {
    let (src, order) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), ORDER.split(' ').collect::<Vec<_>>());
    let confined = [("docx_rs", "docx"), ("printpdf", "pdf"), ("lopdf", "pdf"), ("ratatui", "play")];
    for path in fs::read_dir(src).unwrap().map(|entry| entry.unwrap().path()) {
        let (name, source) = (path.file_stem().unwrap().to_str().unwrap(), sources(&path));
        let Some(place) = order.iter().position(|known| *known == name) else {
            assert!(["lib", "main"].contains(&name), "{name} has no place in the order");
            continue;
        };
        for used in used_modules(&source) {
            let home = match used {
                "Sudoku" | "Grade" | "Solutions" => "puzzles",
                "Report" | "WrittenFile" => "output",
                "Book" | "BookSpec" => "book",
                "Conversion" => "convert",
                other => other,
            };
            assert!(!order[place + 1..].contains(&home), "{name} uses {used}");
        }
        assert!(
            confined
                .iter()
                .all(|(dependency, user)| *user == name || !source.contains(&format!("{dependency}::"))),
            "{name} uses another module's dependency"
        );
    }
}

//! What users have stored must mean the same in every release. Nothing in `stored` is ever regenerated.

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

//! The largest pictures fit in 1 GB, and those that cannot are refused from their headers.

use std::{path::Path, process::Command};

use crate::tools::*;

const BOOK: &str = "--kind animal --level 1 --count 1 -o a.pdf";

/// The program with 1 GB of address space, which is stricter than 1 GB in use.
fn capped(folder: &Path, arguments: &str) -> Command {
    let mut command = command(folder, "sh -c");
    command
        .arg(format!("ulimit -v 1000000; exec \"$0\" {arguments} --jobs 8"))
        .arg(env!("CARGO_BIN_EXE_puzzlebook"));
    command
}

fn save(folder: &Path, sorts: &[&str]) {
    let script = Path::new(ROOT).join("tests/office/large_pictures.py");
    run(command(folder, "python3 -B").arg(script).args(sorts));
}

#[test]
#[ignore = "needs Pillow, python-docx, and Linux's ulimit"]
fn four_of_the_largest_pictures_fit_in_1_gb() {
    let folder = folder("largest-pictures");
    save(&folder, &["a-rgba.png", "b-progressive.jpg", "c-progressive-cmyk.jpg", "d-lossy-alpha.webp"]);
    run(&mut capped(&folder, &format!("{BOOK} --pictures .")));
    for name in ["b-progressive.jpg", "c-progressive-cmyk.jpg"] {
        run(&mut capped(&folder, &format!("{BOOK} --cover --cover-picture {name} --strict")));
    }
}

#[test]
#[ignore = "needs Pillow, python-docx, and Linux's ulimit"]
fn a_document_with_the_largest_picture_converts_in_1_gb() {
    let folder = folder("largest-embedded-picture");
    save(&folder, &["heavy.docx"]);
    run(&mut capped(&folder, "convert heavy.docx --strict -o a.pdf"));
}

#[test]
#[ignore = "needs Pillow, python-docx, and Linux's ulimit"]
fn a_picture_that_needs_more_memory_is_refused_only_where_there_is_none() {
    let folder = folder("too-large-pictures");
    let cases = [
        ("past-cmyk.jpg", "needs 1039 MB of memory"),
        ("past.tiff", "90 megapixels for a TIFF of its depth"),
    ];
    save(&folder, &cases.map(|(name, _)| name));
    for (name, limit) in cases {
        let output = capped(&folder, &format!("{BOOK} --logo {name}")).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && said.contains(limit), "{name}: {said}");
    }
    run(&mut command(&folder, &format!("puzzlebook {BOOK} --logo past-cmyk.jpg")));
}

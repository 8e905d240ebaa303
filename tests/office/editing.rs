//! Our DOCX files after somebody has worked on them, as LibreOffice lays them out.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use crate::tools::*;

const SHEETS: [(&str, &str); 7] = [
    ("animals", "--template worksheet --count 2"),
    ("tiles", "--template worksheet --level 6 --tiles --paper letter"),
    ("spelling", "--template spelling --words because,friend,people,school,island"),
    ("maze", "--template worksheet --kind maze,pyramid --style classic"),
    // Two answers in large print would rather share a page than leave room for edits.
    ("daily", "--template daily --start-date 2027-01-04 --answers-per-page 1"),
    ("clues", "--template daily --kind quick-crossword:9 --start-date 2027-01-04 -n 8 --paper letter"),
    ("book", "--level 5 --count 2"),
];

/// Copies a DOCX file with each of its XML parts passed through `edit`, which gets the part's name too.
fn rewrite(from: &Path, to: &Path, edit: impl Fn(&str, String) -> String) {
    let mut source = zip::ZipArchive::new(File::open(from).unwrap()).unwrap();
    let mut copy = zip::ZipWriter::new(File::create(to).unwrap());
    for index in 0..source.len() {
        let mut part = source.by_index(index).unwrap();
        let mut bytes = Vec::new();
        part.read_to_end(&mut bytes).unwrap();
        if part.name().ends_with(".xml") {
            bytes = edit(part.name(), String::from_utf8(bytes).unwrap()).into_bytes();
        }
        copy.start_file(part.name(), zip::write::SimpleFileOptions::default()).unwrap();
        copy.write_all(&bytes).unwrap();
    }
    copy.finish().unwrap();
}

/// Checks that an edit leaves each book as many pages as it had.
fn keeps_its_pages(name: &str, books: &[(&str, &str)], edit: impl Fn(&str, String) -> String) {
    let folder = folder(name);
    for (book, flags) in books {
        run(&mut command(&folder, &format!("puzzlebook --seed 1 {flags} -o {book}.pdf -o made.docx")));
        rewrite(&folder.join("made.docx"), &folder.join(format!("{book}.docx")), &edit);
    }
    std::fs::remove_file(folder.join("made.docx")).unwrap();
    libreoffice(&folder, "pdf", "edited", &files(&folder, "docx"));
    for (book, _) in books {
        let pages = |folder: &Path| texts(&folder.join(format!("{book}.pdf"))).len();
        assert_eq!(pages(&folder.join("edited")), pages(&folder), "{book}");
    }
}

#[test]
#[ignore = "needs LibreOffice and poppler"]
fn two_more_lines_push_no_grid_off_its_sheet() {
    let lines = "<w:p><w:r><w:t>Work with a partner.</w:t></w:r></w:p>".repeat(2);
    keeps_its_pages("two-lines", &SHEETS[..6], |part, xml| {
        if part != "word/document.xml" {
            return xml;
        }
        let (first, rest) = xml.split_once("</w:p>").unwrap();
        format!("{first}</w:p>{lines}{rest}")
    });
}

#[test]
#[ignore = "needs LibreOffice and poppler"]
fn a_logo_in_the_header_pushes_no_grid_off_its_sheet() {
    // A line as tall as a picture of 15 mm makes it.
    let logo = r#"<w:p><w:pPr><w:spacing w:after="0" w:line="900" w:lineRule="exact"/></w:pPr><w:r><w:t>Logo</w:t></w:r></w:p></w:hdr>"#;
    keeps_its_pages("logo", &SHEETS, |_, xml| xml.replace("</w:hdr>", logo));
}

#[test]
#[ignore = "needs LibreOffice and poppler"]
fn page_counts_hold_where_exact_spacing_is_read_as_a_multiple() {
    let books =
        [("activity", "--template activity -n 1 --hints"), ("interior", "--template kdp-6x9 --no-kdp -n 1")];
    keeps_its_pages("spacing", &[&SHEETS[..], &books].concat(), |_, xml| {
        xml.replace(r#"w:lineRule="exact""#, r#"w:lineRule="auto""#)
    });
}

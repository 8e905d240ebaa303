//! `convert --kdp`.

use lopdf::Document;

use crate::{
    docx::*,
    merging::{foreign, linked},
    run::{Run, convert, puzzlebook},
};

/// So many pages of 6×9 in, with a heading each and that margin at the left.
fn book(pages: usize, margin: i32, last: &str) -> Run {
    let page = p(r#"<w:pageBreakBefore/><w:outlineLvl w:val="0"/>"#, "text");
    let paper =
        format!(r#"<w:sectPr><w:pgSz w:w="8640" w:h="12960"/><w:pgMar w:left="{margin}"/></w:sectPr>"#);
    Docx::new(&format!("{}{last}{paper}", page.repeat(pages))).with_picture().convert(&["--kdp"])
}

#[test]
fn the_page_count_and_the_gutter_follow_kdps_table() {
    let sound = book(150, 540, "");
    assert!(!Document::load(sound.output("out.pdf")).unwrap().catalog().unwrap().has(b"Outlines"));
    assert_eq!(sound.messages, "");
    book(23, 540, "").assert_refused("", "KDP prints 24 to 828 pages of this size and stock, not 23", 1);
    book(151, 540, "").assert_refused("", "page 1: the inside margin is 0.375 in, and KDP needs 0.5 in", 1);
}

#[test]
fn a_coarse_picture_is_named() {
    let run = book(24, 720, &format!("<w:p>{}</w:p>", picture("inline", "", 4)));
    assert!(run.messages.contains("page 24: a picture has"), "{}", run.messages);
}

#[test]
fn pages_of_two_sizes_are_refused() {
    let files = [("a.docx", &Docx::new("").bytes()[..]), ("b.pdf", &foreign(|_, _| ()))];
    convert(&files, &["--kdp"]).assert_refused("", "page 2 is not the size of the first", 2);
}

#[test]
fn our_own_interior_passes() {
    let line = "--template kdp-6x9 --level 1 --count 60 --seed 1 -o book.docx";
    let docx = puzzlebook(line, &[]).bytes("book.docx");
    assert!(convert(&[("book.docx", &docx)], &["--kdp", "--strict"]).pages().len() >= 24);
}

#[test]
fn a_pdf_loses_its_links() {
    let pdf = linked().convert(&[]).bytes("out.pdf");
    let has_links = |flags: &[&str]| {
        let merged = Document::load(convert(&[("a.pdf", &pdf[..]); 12], flags).output("out.pdf")).unwrap();
        merged.page_iter().any(|page| merged.get_dictionary(page).unwrap().has(b"Annots"))
    };
    assert_eq!([has_links(&[]), has_links(&["--kdp", "--strict"])], [true, false]);
}

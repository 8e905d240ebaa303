//! Bad files are refused by name, with the reason and no output.

use lopdf::{Object, Stream, dictionary};

use crate::{
    docx::*,
    merging::{foreign, linked},
    mutate::{self, zip},
    run::{convert, puzzlebook},
};

/// Converts the file after a sound one, so that there is output to take back.
#[track_caller]
fn assert_refused(name: &str, bytes: &[u8], why: &str) {
    convert(&[("sound.pdf", &foreign(|_, _| ())), (name, bytes)], &[]).assert_refused(name, why, 2);
}

/// A zip whose index says something else of its first entry, `offset` bytes into the record.
fn misstated(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let at = zip.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + offset;
    zip[at..at + bytes.len()].copy_from_slice(bytes);
    zip
}

#[test]
fn files_of_other_kinds() {
    let compound = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1".to_vec();
    let encrypted: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut workbook = Docx::new("");
    workbook.parts[0].1 = b"<workbook/>".into();
    assert_refused("empty.docx", b"", "empty");
    assert_refused("old.doc", &compound, "old .doc");
    assert_refused("locked.docx", &[compound, encrypted].concat(), "password");
    assert_refused("locked.docx", &misstated(linked().bytes(), 8, &[1]), "password");
    assert_refused("page.pdf", b"<html></html>", "neither a DOCX document nor a PDF");
    assert_refused("marks.docx", &workbook.bytes(), "neither a DOCX document nor a PDF");
    assert_refused("open.docx", &zip(&[("mimetype".into(), b"text".into())]), "OpenDocument");
}

#[test]
fn damaged_documents() {
    let whole = linked().bytes();
    assert_refused("half.docx", &whole[..whole.len() / 2], "cut short");
    assert_refused("name.docx", &misstated(whole.clone(), 46, b"x"), "index does not match");
    let (mut miscounted, end) = (whole.clone(), whole.len() - 22);
    [8, 10].into_iter().for_each(|count| miscounted[end + count] -= 1);
    assert_refused("count.docx", &miscounted, "index leaves out");
    assert_refused("checksum.docx", &misstated(whole, 16, &[0; 4]), "damaged");
    assert_refused("tags.docx", &Docx::new("<w:p><w:r></w:p>").bytes(), "damaged");
    let mut entities = Docx::new("");
    entities.parts[0].1.splice(0..0, *br#"<!DOCTYPE d [<!ENTITY a "b">]>"#);
    assert_refused("entities.docx", &entities.bytes(), "document type declaration");
    let mut pictureless = linked();
    pictureless.parts.pop();
    assert_refused("part.docx", &pictureless.bytes(), "word/media/cat.png is missing");
}

#[test]
fn damaged_pdfs() {
    let whole = foreign(|_, _| ());
    assert_refused("half.pdf", &whole[..whole.len() / 2], "cut short");
    let page_lost = foreign(|pdf, _| drop(pdf.objects.remove(&(2, 0))));
    assert_refused("lost.pdf", &page_lost, "page 2 cannot be read");
    assert_refused(
        "root.pdf",
        &foreign(|_, catalog| catalog.set("Pages", (2, 0))),
        "list of pages is missing",
    );
    let twice = foreign(|pdf, _| pdf.get_dictionary_mut((1, 0)).unwrap().set("Kids", vec![(2, 0).into(); 2]));
    assert_refused("twice.pdf", &twice, "pages are missing");
    let with_contents = |new: Object| {
        foreign(|pdf, _| *pdf.objects.values_mut().find(|object| object.as_stream().is_ok()).unwrap() = new)
    };
    assert_refused("blank.pdf", &with_contents(dictionary! { "Length" => 9 }.into()), "content of page 1");
    let packed =
        |filter| with_contents(Stream::new(dictionary! { "Filter" => filter }, b"junk".into()).into());
    assert_refused("packed.pdf", &packed("FlateDecode"), "cannot be unpacked");
    convert(&[("odd.pdf", &packed("Unknown"))], &["--booklet"]).assert_refused("", "damaged", 1);
}

#[test]
fn files_past_the_limits() {
    let fonts: String = (0..=1000).map(|font| r(&format!(r#"<w:rFonts w:ascii="{font}"/>"#), "a")).collect();
    assert_refused("fonts.docx", &Docx::new(&format!("<w:p>{fonts}</w:p>")).bytes(), "limit of 1000 fonts");
    assert_refused(
        "huge.docx",
        &misstated(linked().bytes(), 24, &(1u32 << 30).to_le_bytes()),
        "limit of 1 GiB",
    );
    assert_refused(
        "lying.docx",
        &misstated(linked().bytes(), 24, &100u32.to_le_bytes()),
        "more than it says",
    );
    // The stray end tag would be met first by anything but a count made beforehand.
    let flood = format!("</w:x>{}", "<p/>".repeat(10_010_000));
    assert_refused("flood.docx", &Docx::new(&flood).bytes(), "limit of 10 million paragraphs");
    assert_refused("spaces.docx", &Docx::new(&" ".repeat(33 << 20)).bytes(), "limit of 32 MiB of text");
    assert_refused(
        "sections.docx",
        &Docx::new(&"<w:sectPr/>".repeat(100_001)).bytes(),
        "limit of 100000 sections",
    );
}

#[test]
fn nesting_past_64() {
    let tables = |depth| {
        let nest = |inner: String, _| {
            tbl(
                r#"<w:tblCellMar><w:left w:w="0"/><w:right w:w="0"/></w:tblCellMar>"#,
                &[2000],
                &format!("<w:tr>{}</w:tr>", tc("", &inner)),
            )
        };
        Docx::new(&(0..depth).fold(p("", "core"), nest))
    };
    assert_eq!(tables(64).texts(), ["core"]);
    assert_refused("tables.docx", &tables(65).bytes(), "limit of 64");
    assert_refused("tags.docx", &Docx::new(&"<w:sdt>".repeat(100_000)).bytes(), "limit of 64");
    let tree = foreign(|pdf, catalog| {
        for _ in 0..65 {
            let kids = vec![catalog.get(b"Pages").unwrap().clone()];
            catalog.set(
                "Pages",
                pdf.add_object(dictionary! { "Type" => "Pages", "Kids" => kids, "Count" => 2 }),
            );
        }
    });
    assert_refused("tree.pdf", &tree, "limit of 64");
}

#[test]
fn a_sample_of_mutations_is_converted_whole_or_refused() {
    let book = puzzlebook("--seed 1 --kind sudoku:4 --level 2 --count 1 -o book.docx -o book.pdf", &[]);
    let folder = tempfile::tempdir().unwrap();
    mutate::check(
        folder.path(),
        &[book.bytes("book.docx"), linked().bytes(), book.bytes("book.pdf"), foreign(|_, _| ())],
        240,
    );
}

#[test]
fn damaged_drawings_columns_and_notes_are_refused_or_converted_whole() {
    let originals = [crate::drawings::sample().bytes(), crate::flow::sample().bytes()];
    crate::mutate::check(tempfile::tempdir().unwrap().path(), &originals, 300);
}

#[test]
fn a_table_past_the_limit_is_not_called_damaged() {
    let run = Docx::new(&tbl("", &[], &tr("", &["a"; 257]))).convert(&[]);
    run.assert_refused("sheet.docx", "past the limit of 256 columns", 1);
    assert!(!run.messages.contains("damaged"));
}

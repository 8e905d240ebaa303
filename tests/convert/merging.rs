//! Merging files, and folding them into booklets.

use lopdf::{Dictionary, Document, Object, Stream, dictionary};

use crate::{
    docx::*,
    links::navigation,
    printed,
    run::{assert_near, convert, puzzlebook},
};

/// Two pages with a picture, headings, and links to the second page and to an address.
pub fn linked() -> Docx {
    let links = format!(
        r#"<w:p><w:hyperlink w:anchor="key">{}</w:hyperlink><w:hyperlink r:id="hyperlink">{}</w:hyperlink></w:p>"#,
        r("", "key"),
        r("", "web")
    );
    let key = format!(
        r#"<w:bookmarkStart w:id="1" w:name="key"/>{}"#,
        p(r#"<w:pageBreakBefore/><w:outlineLvl w:val="1"/>"#, "Answers")
    );
    let body = format!(
        "{}{links}<w:p>{}</w:p>{key}",
        p(r#"<w:outlineLvl w:val="0"/>"#, "Quiz"),
        picture("inline", "", 1)
    );
    Docx::new(&body).with_picture().with_outside("hyperlink", "https://example.org/ä")
}

/// Two pages that inherit their size. The first links to the second in each way that PDF has.
pub fn foreign(change: impl FnOnce(&mut Document, &mut Dictionary)) -> Vec<u8> {
    let mut pdf = Document::with_version("1.4");
    let (tree, second) = (pdf.new_object_id(), pdf.new_object_id());
    let there = || Object::from(vec![second.into(), "Fit".into()]);
    let ways = [
        dictionary! { "Dest" => there() },
        dictionary! { "Dest" => "old" },
        dictionary! { "A" => dictionary! { "S" => "GoTo", "D" => Object::string_literal("new") } },
        dictionary! { "Dest" => vec![1.into(), "Fit".into()] },
    ];
    let links = ways.map(|mut link| {
        link.extend(
            &dictionary! { "Subtype" => "Link", "Rect" => vec![0.into(), 0.into(), 9.into(), 9.into()] },
        );
        Object::from(pdf.add_object(link))
    });
    let contents = pdf.add_object(Stream::new(Dictionary::new(), b"0 0 m 100 0 l S".into()));
    let mut page = dictionary! { "Type" => "Page", "Parent" => tree, "Contents" => contents };
    pdf.set_object(second, page.clone());
    page.extend(&dictionary! { "Annots" => links.to_vec(), "Rotate" => 90 });
    let kids = vec![pdf.add_object(page).into(), second.into()];
    let size = vec![0.into(), 0.into(), 300.into(), 300.into()];
    pdf.set_object(tree, dictionary! { "Type" => "Pages", "Kids" => kids, "Count" => 2, "MediaBox" => size });
    let leaf = pdf.add_object(
        dictionary! { "Names" => vec![Object::string_literal("new"), dictionary! { "D" => there() }.into()] },
    );
    let item = pdf.add_object(dictionary! { "Title" => Object::string_literal("End"), "Dest" => "old" });
    let mut catalog = dictionary! {
        "Type" => "Catalog",
        "Pages" => tree,
        "Dests" => dictionary! { "old" => there() },
        "Names" => dictionary! { "Dests" => dictionary! { "Kids" => vec![leaf.into()] } },
        "Outlines" => pdf.add_object(dictionary! { "First" => item, "Last" => item }),
    };
    change(&mut pdf, &mut catalog);
    let (root, mut bytes) = (pdf.add_object(catalog), Vec::new());
    pdf.trailer.set("Root", root);
    pdf.reference_table.cross_reference_type = lopdf::xref::XrefType::CrossReferenceTable;
    pdf.save_to(&mut bytes).unwrap();
    bytes
}

#[test]
fn links_and_bookmarks_stay_within_their_own_file() {
    let (docx, pdf) = (linked().bytes(), linked().convert(&[]).bytes("out.pdf"));
    let run = convert(&[("a.docx", &docx), ("b.pdf", &pdf), ("c.docx", &docx)], &["--strict"]);
    let found = navigation(&run.output("out.pdf"));
    assert_eq!(found.links, [(0, 1), (2, 3), (4, 5)]);
    assert_eq!(found.addresses, [0, 2, 4].map(|page| (page, "https://example.org/%C3%A4".into())));
    assert_eq!(
        found.outline,
        [0, 2, 4].map(|page| [(0, "Quiz".into(), page), (1, "Answers".into(), page + 1)]).concat()
    );
    assert_eq!(
        run.pages().iter().map(printed::Page::text).collect::<Vec<_>>(),
        ["Quiz\nkeyweb", "Answers"].repeat(3)
    );
}

#[test]
fn named_and_numbered_destinations_follow_their_pages() {
    let pdf = foreign(|_, _| ());
    let run = convert(&[("a.pdf", &pdf), ("b.pdf", &pdf)], &["--strict"]);
    let found = navigation(&run.output("out.pdf"));
    assert_eq!(found.links, [[(0, 1); 4], [(2, 3); 4]].concat());
    assert_eq!(found.outline, [(0, "End".into(), 1), (0, "End".into(), 3)]);
    assert!(run.pages().iter().all(|page| page.size == (300.0, 300.0) && page.strokes.len() == 1));
}

#[test]
fn shared_fonts_and_pictures_are_stored_once() {
    let (docx, pdf) = (linked().bytes(), linked().convert(&[]).bytes("out.pdf"));
    // As another program might save it, with its keys in another order.
    let (mut reordered, mut resaved) = (Document::load_mem(&pdf).unwrap(), Vec::new());
    for stream in reordered.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        stream.dict.as_hashmap_mut().reverse();
    }
    reordered.save_to(&mut resaved).unwrap();
    let run = convert(&[("a.pdf", &pdf), ("b.docx", &docx), ("c.pdf", &resaved), ("d.docx", &docx)], &[]);
    let merged = Document::load(run.output("out.pdf")).unwrap();
    let streams_with = |key: &[u8]| {
        merged
            .objects
            .values()
            .filter(|object| object.as_stream().is_ok_and(|stream| stream.dict.has(key)))
            .count()
    };
    assert_eq!([streams_with(b"Length1"), streams_with(b"Width")], [1, 1]);
}

#[test]
fn attachments_are_left_out_with_a_warning() {
    let pdf =
        foreign(|_, catalog| catalog.set("Names", dictionary! { "EmbeddedFiles" => Dictionary::new() }));
    convert(&[("a.pdf", &pdf)], &["--strict"]).assert_refused("a.pdf", "its attached files are left out", 1);
}

#[test]
fn a_booklet_is_padded_and_folds_in_order() {
    let pages: String = (1..=7).map(|page| p("<w:pageBreakBefore/>", &page.to_string())).collect();
    let sides = |path: std::path::PathBuf| -> Vec<String> {
        let half = |page: &printed::Page, right: bool| {
            page.letters
                .iter()
                .filter(|letter| (letter.x > 396.0) == right)
                .map(|letter| &*letter.text)
                .collect::<String>()
        };
        let pages = printed::pages(&path);
        assert!(pages.iter().all(|page| page.size == (792.0, 612.0)));
        pages.iter().map(|page| format!("{}|{}", half(page, false), half(page, true))).collect()
    };
    assert_eq!(
        sides(Docx::new(&pages).convert(&["--booklet"]).output("out.pdf")),
        ["|1", "2|7", "6|3", "4|5"]
    );
    let run = Docx::new(&pages).convert(&["--one-sided"]);
    assert_eq!(
        [sides(run.output("out-fronts.pdf")), sides(run.output("out-backs.pdf"))],
        [["|1", "6|3"], ["2|7", "4|5"]]
    );
}

#[test]
fn a_booklet_shows_a_rotated_page_as_a_reader_does() {
    let pages = convert(&[("a.pdf", &foreign(|_, _| ()))], &["--booklet"]).pages();
    // A quarter turn clockwise takes the bottom edge to the left.
    let [from, to] = pages[0].strokes[0];
    [from.0, from.1, to.0, to.1]
        .into_iter()
        .zip([300.0, 0.0, 300.0, 100.0])
        .for_each(|(found, expected)| assert_near(found, expected));
}

#[test]
fn a_crop_box_shows_no_more_than_the_page() {
    let size = |crop: [i64; 4]| {
        let file = foreign(|pdf, catalog| {
            let tree = catalog.get(b"Pages").and_then(Object::as_reference).unwrap();
            pdf.get_dictionary_mut(tree).unwrap().set("CropBox", crop.map(Object::from).to_vec());
        });
        convert(&[("a.pdf", &file)], &["--booklet"]).pages()[0].size
    };
    let whole = convert(&[("a.pdf", &foreign(|_, _| ()))], &["--booklet"]).pages()[0].size;
    assert_eq!(size([-50, -50, 2000, 2000]), whole);
    assert_eq!(size([0, 0, 100, 100]), (200.0, 100.0));
}

#[test]
fn a_booklet_folds_from_right_to_left() {
    let pages: String = (1..=4).map(|page| p("<w:pageBreakBefore/>", &page.to_string())).collect();
    let sides = Docx::new(&pages).convert(&["--booklet", "--right-to-left"]).pages();
    assert!(sides[0].find("1").x < sides[0].find("4").x && sides[1].find("3").x < sides[1].find("2").x);
}

#[test]
fn two_sided_starts_each_file_on_a_front() {
    let (one, two) = (Docx::new(&p("", "one")).bytes(), foreign(|_, _| ()));
    let files = [("a.docx", &one[..]), ("b.pdf", &two), ("c.docx", &one)];
    let pages = convert(&files, &["--two-sided"]).pages();
    assert_eq!(pages.iter().map(printed::Page::text).collect::<Vec<_>>(), ["one", "", "", "", "one"]);
    assert_eq!(pages[1].size, pages[0].size);
}

#[test]
fn a_wildcard_that_no_shell_expanded_finds_its_files_in_order() {
    let [two, ten] = ["two", "ten"].map(|text| Docx::new(&p("", text)).bytes());
    let files = [("[a] 10.docx", &ten[..]), ("[a] 2.DOCX", &two), ("~$lock.docx", b"lock")];
    for pattern in ["*.docx", "[a]*"] {
        let pages = puzzlebook(&format!("merge {pattern} -o out.pdf"), &files).pages();
        assert_eq!(pages.iter().map(printed::Page::text).collect::<Vec<_>>(), ["two", "ten"]);
    }
}

/// A form with one field, in a language, for a press.
fn form(language: &str, press: &str) -> Vec<u8> {
    foreign(|pdf, catalog| {
        let field = pdf.add_object(dictionary! { "FT" => "Tx", "T" => Object::string_literal("name") });
        let intent =
            dictionary! { "S" => "GTS_PDFX", "OutputConditionIdentifier" => Object::string_literal(press) };
        catalog.set("AcroForm", dictionary! { "Fields" => vec![field.into()] });
        catalog.set("Lang", Object::string_literal(language));
        catalog.set("OutputIntents", vec![pdf.add_object(intent).into()]);
    })
}

#[test]
fn merged_files_keep_their_languages_fields_and_output_intent() {
    let (german, french) = (form("de", "FOGRA39"), form("fr", "FOGRA39"));
    let run = convert(&[("a.pdf", &german), ("b.pdf", &french), ("c.pdf", &german)], &["--strict"]);
    let pdf = Document::load(run.output("out.pdf")).unwrap();
    let catalog = pdf.catalog().unwrap();
    assert_eq!(catalog.get(b"Lang").unwrap().as_str().unwrap(), b"de");
    assert_eq!(catalog.get(b"OutputIntents").unwrap().as_array().unwrap().len(), 1);
    let is_french = |page| pdf.get_page_content(page).starts_with(b"/Span <</Lang (fr)>> BDC");
    assert_eq!(pdf.page_iter().map(is_french).collect::<Vec<_>>(), [false, false, true, true, false, false]);
    let fields =
        catalog.get(b"AcroForm").unwrap().as_dict().unwrap().get(b"Fields").unwrap().as_array().unwrap();
    let name = |field: &Object| pdf.get_dictionary(field.as_reference().unwrap()).unwrap().get(b"T").unwrap();
    let names: Vec<_> = fields.iter().map(|field| lopdf::decode_text_string(name(field)).unwrap()).collect();
    assert_eq!(names, ["name", "name_2", "name_3"]);
    let other_press = convert(&[("a.pdf", &german), ("b.pdf", &form("de", "SWOP"))], &[]);
    assert!(other_press.messages.contains("b.pdf: its output intent is left out"));
}

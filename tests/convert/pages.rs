//! Page breaks, sections, headers, footers and pictures.

use crate::{docx::*, run::assert_near};

const BREAK: &str = r#"<w:r><w:br w:type="page"/></w:r>"#;

#[test]
fn headings_and_first_lines_are_not_left_behind() {
    let second_page = |rest: &str| Docx::new(&(numbered(0..46) + rest)).texts().remove(1);
    assert_eq!(second_page(&(p("", "title") + &p("", "text"))), "text");
    assert_eq!(second_page(&(p("<w:keepNext/>", "title") + &p("", "text"))), "title\ntext");
    assert_eq!(
        second_page("<w:p><w:r><w:t>a</w:t><w:br/><w:t>b</w:t><w:br/><w:t>c</w:t></w:r></w:p>"),
        "a\nb\nc"
    );
}

#[test]
fn a_break_that_opens_a_paragraph_is_a_page_break_before_it() {
    let look = r#"<w:spacing w:before="400"/><w:ind w:firstLine="720"/>"#;
    let opened = format!("<w:p><w:pPr>{look}</w:pPr>{BREAK}{}</w:p>", r("", "text"));
    let [asked, opened] = [p(&format!("<w:pageBreakBefore/>{look}"), "text"), opened].map(|paragraph| {
        let text = Docx::new(&(numbered(0..47) + &paragraph)).pages()[1].find("text");
        (text.x, text.y)
    });
    assert_eq!(asked, opened);
}

#[test]
fn sections_have_their_own_paper_and_numbers_and_inherit_a_footer() {
    let footer =
        format!("<w:p>{}{}{}</w:p>", field("PAGE", &r("", "9")), r("", "/"), field("NUMPAGES", &r("", "9")));
    let first = r#"<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgNumType w:fmt="lowerRoman"/><w:titlePg/></w:sectPr>"#;
    let last = r#"<w:sectPr><w:pgSz w:w="16840" w:h="11900" w:orient="landscape"/><w:pgMar w:left="400"/><w:pgNumType w:start="7"/></w:sectPr>"#;
    let body = format!("<w:p>{}{BREAK}</w:p>{}{}{last}", r("", "cover"), p(first, "preface"), p("", "wide"));
    let pages = Docx::new(&body).with("footer", &footer).pages();
    assert_eq!(
        pages.iter().map(|page| page.text()).collect::<Vec<_>>(),
        ["cover", "preface\nii/3", "wide\n7/3"]
    );
    assert_eq!(
        (pages[1].size, pages[2].size, pages[2].find("wide").x),
        ((612.0, 792.0), (842.0, 595.0), 20.0)
    );
}

#[test]
fn a_tall_header_pushes_the_body_down_by_its_own_height() {
    let body = p("", "body") + r#"<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>"#;
    let page = Docx::new(&body).with("header", &tbl("", &[2000], &tr("", &["head"]).repeat(5))).page();
    assert_near(page.find("body").y - page.find("head").y, 5.0 * LINE);
}

#[test]
fn the_body_keeps_clear_of_a_logo_in_the_header() {
    let body = numbered(0..9) + r#"<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>"#;
    let mut docx = Docx::new(&body)
        .with("header", &format!("<w:p>{}</w:p>", picture("anchor", "<wp:wrapSquare/>", 1)))
        .with_picture();
    let links =
        r#"<Relationships><Relationship Id="image" Type="image" Target="media/cat.png"/></Relationships>"#;
    docx.parts.push(("word/_rels/header.xml.rels".into(), links.into()));
    let page = docx.page();
    assert_eq!(["0", "2", "3"].map(|line| page.find(line).x), [144.0, 144.0, 72.0]);
}

#[test]
fn a_break_at_the_very_end_adds_no_blank_page() {
    assert_eq!(Docx::new(&format!("{}<w:p>{BREAK}</w:p>", p("", "text"))).texts(), ["text"]);
}

#[test]
fn page_references_are_brought_up_to_date_in_the_body_and_the_header() {
    let reference = format!("<w:p>{}</w:p>", field(r"PAGEREF key \h", &r("", "9")));
    let key = r#"<w:p><w:pPr><w:pageBreakBefore/></w:pPr><w:bookmarkStart w:id="1" w:name="key"/></w:p>"#;
    assert_eq!(Docx::new(&format!("{reference}{key}")).texts(), ["2", ""]);
    let section = r#"<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>"#;
    assert_eq!(Docx::new(&format!("<w:p/>{key}{section}")).with("header", &reference).texts(), ["2", "2"]);
}

#[test]
fn pictures_stand_in_the_line_or_float_with_text_beside_them() {
    let placement = r#"<wp:positionH relativeFrom="margin"><wp:align>left</wp:align></wp:positionH>
        <wp:positionV relativeFrom="page"><wp:posOffset>914400</wp:posOffset></wp:positionV><wp:wrapSquare wrapText="bothSides"/>"#;
    let body = format!(
        "<w:p>{}{}</w:p><w:p>{}</w:p>",
        picture("anchor", placement, 2),
        r("", "beside"),
        picture("inline", "", 1)
    );
    let page = Docx::new(&body).with_picture().page();
    assert_eq!((page.pictures[1], page.find("beside").x), ([72.0, 72.0, 144.0, 144.0], 216.0));
    page.pictures[0]
        .into_iter()
        .zip([216.0, 72.0 + LINE, 72.0, 72.0])
        .for_each(|(found, expected)| assert_near(found, expected));
}

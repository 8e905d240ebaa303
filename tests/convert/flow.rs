//! Columns, floating tables and notes.

use crate::{docx::*, run::assert_near};

const TWO: &str = r#"<w:cols w:num="2" w:space="720" w:sep="1"/>"#;
const UNEVEN: &str =
    r#"<w:cols w:equalWidth="0"><w:col w:w="6000" w:space="360"/><w:col w:w="3000"/></w:cols>"#;
const CONTINUOUS: &str = r#"<w:type w:val="continuous"/>"#;

/// Ends a section.
fn section(properties: &str) -> String {
    format!("<w:p><w:pPr><w:sectPr>{properties}</w:sectPr></w:pPr></w:p>")
}

fn floating(position: &str, rows: usize) -> String {
    tbl(&format!("<w:tblpPr {position}/>"), &[2000], &tr("", &["cell"]).repeat(rows))
}

fn refer(kind: &str, id: u32) -> String {
    format!(r#"<w:p>{}<w:r><w:{kind}Reference w:id="{id}"/></w:r></w:p>"#, r("", "see"))
}

fn note(kind: &str, id: u32, rest: &str) -> String {
    format!(
        r#"<w:{kind} w:id="{id}"><w:p><w:r><w:{kind}Ref/></w:r>{}</w:p>{rest}</w:{kind}>"#,
        r("", " note")
    )
}

/// One of everything, to be damaged.
pub fn sample() -> Docx {
    let table = floating(r#"w:vertAnchor="text" w:tblpY="40" w:tblpX="100" w:rightFromText="180""#, 3);
    let column_break = r#"<w:p><w:r><w:br w:type="column"/><w:t>next</w:t></w:r></w:p>"#;
    let body = [
        refer("footnote", 1),
        table,
        section(""),
        numbered(0..9),
        column_break.into(),
        refer("footnote", 2),
        p("", &"word ".repeat(300)),
        section(&format!("{CONTINUOUS}{UNEVEN}")),
        numbered(0..20),
        section(&format!("{CONTINUOUS}{TWO}")),
        p("", "last"),
        format!("<w:sectPr>{CONTINUOUS}</w:sectPr>"),
    ];
    Docx::new(&body.concat())
        .with("footnotes", &(note("footnote", 1, "") + &note("footnote", 2, &numbered(0..3))))
}

#[test]
fn text_runs_down_one_column_and_then_the_next() {
    let pages = Docx::new(&(numbered(100..200) + &section(TWO))).pages();
    let [first, second] = ["100", "147"].map(|line| pages[0].find(line));
    assert_eq!((first.x, second.x, second.y), (72.0, 324.0, first.y));
    assert_eq!(pages[0].strokes[0][0].0, 306.0);
    assert!(pages[1].text().starts_with("194"));
}

#[test]
fn columns_are_balanced_above_a_continuous_section() {
    let body = [
        p(r#"<w:spacing w:after="200"/>"#, "title"),
        section(""),
        numbered(0..6),
        section(&format!("{CONTINUOUS}{TWO}")),
        p("", "end"),
    ];
    let margins = format!(r#"<w:sectPr>{CONTINUOUS}<w:pgMar w:left="3000"/></w:sectPr>"#);
    let page = Docx::new(&(body.concat() + &margins)).page();
    assert_eq!((page.find("3").x, page.find("3").y), (324.0, page.find("0").y));
    assert_near(page.find("end").y, page.find("title").y + 10.0 + 4.0 * LINE);
    assert_eq!(page.find("end").x, 150.0);
}

#[test]
fn a_column_break_takes_the_rest_of_its_paragraph_to_a_narrower_column() {
    let runs =
        format!(r#"{}<w:r><w:br w:type="column"/></w:r>{}"#, r("", "left"), r("", &"right ".repeat(40)));
    let page = Docx::new(&format!("<w:p>{runs}</w:p>{}", section(UNEVEN))).page();
    assert_eq!((page.find("right").x.round(), page.find("right").y), (390.0, page.find("left").y));
    assert_eq!(page.text().matches("right").count(), 40);
    assert!(page.letters.iter().all(|letter| letter.right <= 540.0));
}

#[test]
fn no_word_is_lost_or_repeated_between_uneven_columns() {
    let words: Vec<String> = (0..2500).map(|word| word.to_string()).collect();
    let body: String = words.chunks(70).map(|words| p("", &words.join(" "))).collect();
    let texts = Docx::new(&(body + &section(UNEVEN))).texts().join("\n");
    assert_eq!(texts.split_whitespace().collect::<Vec<_>>(), words);
}

#[test]
fn text_stands_beside_a_floating_table() {
    let table = floating(r#"w:vertAnchor="text" w:tblpY="1" w:rightFromText="200""#, 2);
    let page = Docx::new(&(table + &numbered(0..4))).page();
    assert_eq!(["0", "1", "3"].map(|line| page.find(line).x), [176.6, 176.6, 72.0]);
    let pinned = floating(r#"w:horzAnchor="page" w:vertAnchor="page" w:tblpX="6000" w:tblpY="8000""#, 1);
    let cell = Docx::new(&(pinned + &p("", "a"))).page().find("cell");
    assert_near(cell.x, 305.4 - 5.4);
    assert_near(cell.y, 410.69);
}

#[test]
fn a_long_floating_table_runs_on_to_the_next_page() {
    let texts = Docx::new(&(floating(r#"w:vertAnchor="text""#, 60) + &p("", "end"))).texts();
    assert_eq!(texts.iter().map(|text| text.matches("cell").count()).collect::<Vec<_>>(), [47, 13]);
}

#[test]
fn a_column_widens_for_a_word_that_would_not_fit() {
    let table = tbl("", &[600, 4000], &tr("", &["either/or", "b"]));
    assert_eq!(Docx::new(&table).page().text(), "either/or b");
}

#[test]
fn footnotes_stand_at_the_foot_and_take_room_from_the_text() {
    let in_table = tbl("", &[2000], &format!("<w:tr>{}</w:tr>", tc("", &refer("footnote", 5))));
    let body = refer("footnote", 7) + &in_table + &numbered(100..150);
    let pages =
        Docx::new(&body).with("footnotes", &(note("footnote", 5, "") + &note("footnote", 7, ""))).pages();
    let text = pages[0].text();
    assert!(text.starts_with("see1\nsee2\n") && text.ends_with("141\n1 note\n2 note"), "{text}");
    assert_near(pages[0].letters.last().unwrap().y, 720.0 - 2.93);
}

#[test]
fn a_long_footnote_runs_on_and_endnotes_come_last() {
    let docx = Docx::new(&(refer("footnote", 1) + &refer("endnote", 1)));
    let docx = docx
        .with("footnotes", &note("footnote", 1, &numbered(100..220)))
        .with("endnotes", &note("endnote", 1, ""));
    let text = docx.texts().join("\n");
    assert!((100..220).all(|line| text.matches(&line.to_string()).count() == 1));
    assert!(text.contains("seei") && text.contains("i note"), "{text}");
}

#[test]
fn a_paragraph_that_only_ends_a_section_takes_no_number() {
    let list = r#"<w:numPr><w:numId w:val="1"/></w:numPr>"#;
    let numbering = r#"<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="%1."/></w:lvl></w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"#;
    let body = format!("{}<w:p><w:pPr>{list}<w:sectPr/></w:pPr></w:p>{}", p(list, "a"), p(list, "b"));
    assert_eq!(Docx::new(&body).with("numbering", numbering).texts(), ["1. a", "2. b"]);
}

//! Tables.

use crate::{docx::*, run::assert_near};

#[test]
fn a_table_style_formats_its_first_row_and_goes_round_whole_bands() {
    let styles = r#"<w:style w:type="table" w:styleId="Banded">
        <w:tblStylePr w:type="firstRow"><w:rPr><w:b/></w:rPr><w:tcPr><w:shd w:val="clear" w:fill="000000"/></w:tcPr></w:tblStylePr>
        <w:tblStylePr w:type="band1Horz"><w:tcPr><w:tcBorders><w:left w:val="single" w:sz="8"/><w:right w:val="single" w:sz="8"/></w:tcBorders></w:tcPr></w:tblStylePr></w:style>"#;
    let rows = tr("", &["head", "b"]) + &tr("", &["body", "d"]);
    let table = tbl(r#"<w:tblStyle w:val="Banded"/><w:tblLook w:val="04A0"/>"#, &[2000, 2000], &rows);
    let page = Docx::new(&table).with("styles", styles).page();
    assert_eq!((&*page.find("head").font, page.find("head").color), ("NotoSans-Bold", [255; 3]));
    assert_eq!((&*page.find("body").font, page.find("body").color), ("NotoSans", [0; 3]));
    assert_eq!(page.strokes.iter().map(|stroke| stroke[0].0).collect::<Vec<_>>(), [66.6, 266.6]);
}

#[test]
fn from_word_2013_the_table_and_not_its_text_meets_the_margin() {
    let table = Docx::new(&tbl("", &[2000], &tr("", &["text"])));
    assert_near(table.page().find("text").x, 72.0);
    let mode = r#"<w:compat><w:compatSetting w:name="compatibilityMode" w:val="15"/></w:compat>"#;
    assert_near(table.with("settings", mode).page().find("text").x, 77.4);
}

#[test]
fn a_table_shades_its_cells_and_a_row_can_make_exceptions() {
    let exceptions = r#"<w:tblPrEx><w:tblBorders><w:bottom w:val="single" w:sz="8"/></w:tblBorders><w:shd w:val="clear" w:fill="00FF00"/></w:tblPrEx>"#;
    let rows = format!("{}<w:tr>{exceptions}{}</w:tr>", tr("", &["a"]), tc("", &p("", "b")));
    let page = Docx::new(&tbl(r#"<w:shd w:val="clear" w:fill="FFFF00"/>"#, &[2000], &rows)).page();
    assert_eq!((page.fills, page.strokes.len()), (vec![[255, 255, 0], [0, 255, 0]], 1));
}

#[test]
fn columns_without_widths_fit_their_content() {
    let page = Docx::new(&tbl("", &[], &tr("", &["short", &"long ".repeat(60), "end"]))).page();
    assert_near(page.find("long").x, page.find("short").right + 10.8);
    assert_near(page.find("end").right, 540.0 - 5.4);
}

#[test]
fn merged_cells_span_columns_and_stretch_their_last_row() {
    let rows = [
        tc(r#"<w:vMerge w:val="restart"/>"#, &numbered(0..4))
            + &tc(r#"<w:gridSpan w:val="2"/>"#, &p(r#"<w:jc w:val="right"/>"#, "wide")),
        tc("<w:vMerge/>", "<w:p/>") + &tc("", &p("", "left")) + &tc("", &p("", "right")),
    ];
    let table = tbl("", &[2000; 3], &rows.map(|cells| format!("<w:tr>{cells}</w:tr>")).concat());
    let page = Docx::new(&(table + &p("", "after"))).page();
    assert_near(page.find("wide").right, 72.0 + 300.0 - 10.8);
    assert_near(page.find("left").y - page.find("wide").y, LINE);
    assert_near(page.find("after").y - page.find("wide").y, 4.0 * LINE);
}

#[test]
fn a_merged_cell_runs_on_over_pages_without_leaving_one_empty() {
    let row = |merge, blocks: &str| {
        format!("<w:tr>{}{}</w:tr>", tc(merge, blocks), tc("", &p(r#"<w:spacing w:after="37"/>"#, "")))
    };
    let rows =
        row(r#"<w:vMerge w:val="restart"/>"#, &numbered(0..80)) + &row("<w:vMerge/>", "<w:p/>").repeat(75);
    let texts = Docx::new(&(p("", "title") + &tbl("", &[2000; 2], &rows))).texts();
    assert_eq!((texts.len(), texts.join("\n").lines().count()), (2, 81));
}

#[test]
fn the_paragraph_that_closes_a_cell_after_a_table_takes_no_room() {
    let cell = tc("", &(tbl("", &[1000], &tr("", &["inner"])) + "<w:p/>"));
    let page = Docx::new(&(tbl("", &[2000], &format!("<w:tr>{cell}</w:tr>")) + &p("", "after"))).page();
    assert_near(page.find("after").y - page.find("inner").y, LINE);
}

#[test]
fn header_rows_repeat_and_whole_rows_move_on() {
    let tall = |properties| format!("<w:tr><w:trPr>{properties}</w:trPr>{}</w:tr>", tc("", &numbered(0..30)));
    for (properties, second_page) in [("", "head\n16\n"), ("<w:cantSplit/>", "head\n0\n")] {
        let texts =
            Docx::new(&tbl("", &[2000], &(tr("<w:tblHeader/>", &["head"]) + &tall("") + &tall(properties))))
                .texts();
        assert!(texts.len() == 2 && texts[1].starts_with(second_page), "{texts:?}");
    }
}

#[test]
fn thousands_of_rows_or_lines_in_a_cell_all_arrive_in_order() {
    let boxed = |blocks: &str| tbl("", &[4000], &format!("<w:tr>{}</w:tr>", tc("", blocks)));
    let rows = tbl("", &[2000], &(0..5000).map(|row| tr("", &[&row.to_string()])).collect::<String>());
    let expected: Vec<String> = (0..5000).map(|line| line.to_string()).collect();
    for body in [boxed(&numbered(0..5000)), boxed(&boxed(&numbered(0..5000))), boxed(&rows), rows] {
        let texts = Docx::new(&body).texts();
        assert_eq!(texts.len(), 5000usize.div_ceil(47));
        assert!(texts.iter().flat_map(|text| text.lines()).eq(&expected));
    }
}

//! Styles, runs, tabs, lists and fields.

use crate::{docx::*, run::assert_near};

#[test]
fn styles_inherit_and_emphasis_toggles() {
    let styles = r#"
        <w:docDefaults><w:rPrDefault><w:rPr><w:sz w:val="24"/></w:rPr></w:rPrDefault></w:docDefaults>
        <w:style w:type="paragraph" w:styleId="Base"><w:pPr><w:ind w:left="720"/></w:pPr><w:rPr><w:i/></w:rPr></w:style>
        <w:style w:type="paragraph" w:styleId="Red"><w:basedOn w:val="Base"/><w:rPr><w:color w:val="FF0000" w:themeColor="accent2"/></w:rPr></w:style>
        <w:style w:type="character" w:styleId="Emphasis"><w:rPr><w:i/></w:rPr></w:style>"#;
    let runs = r("", "slanted ")
        + &r(r#"<w:rStyle w:val="Emphasis"/>"#, "upright ")
        + &r(r#"<w:b/><w:i w:val="0"/><w:caps/>"#, "heavy");
    let page = Docx::new(&format!(r#"<w:p><w:pPr><w:pStyle w:val="Red"/></w:pPr>{runs}</w:p>"#))
        .with("styles", styles)
        .page();
    let first = page.find("slanted");
    assert_eq!((first.x, first.size, first.color), (108.0, 12.0, [255, 0, 0]));
    let fonts = ["slanted", "upright", "HEAVY"].map(|word| page.find(word).font);
    assert_eq!(fonts, ["NotoSans-Italic", "NotoSans", "NotoSans-Bold"]);
}

#[test]
fn letters_are_kerned_only_from_the_size_asked_for() {
    let width = |kern: &str| {
        Docx::new(&format!("<w:p>{}</w:p>", r(kern, "AVAVAVAVAV"))).page().find("AVAVAVAVAV").right
    };
    assert!(width(r#"<w:kern w:val="20"/>"#) < width("") - 1.0);
    assert_eq!([width(r#"<w:kern w:val="0"/>"#), width(r#"<w:kern w:val="28"/>"#)], [width(""); 2]);
    let last = |text| Docx::new(&p("", text)).page().find("V").right;
    assert!((last("q\u{323}AV") - last("qAV")).abs() < 0.01);
}

#[test]
fn a_run_marked_as_a_complex_script_has_its_own_size_and_weight() {
    let both = r#"<w:i/><w:bCs/><w:sz w:val="20"/><w:szCs w:val="40"/>"#;
    let runs = [("<w:rtl/>", "a"), ("<w:cs/>", "b"), (r#"<w:rtl w:val="0"/>"#, "c")];
    let runs = runs.map(|(mark, text)| r(&format!("{both}{mark}"), text)).concat();
    let page = Docx::new(&format!("<w:p>{runs}</w:p>")).page();
    let letters = ["a", "b", "c"].map(|text| page.find(text));
    assert_eq!(
        letters.each_ref().map(|letter| (letter.size, &*letter.font)),
        [(20.0, "NotoSans-Bold"), (20.0, "NotoSans-Bold"), (10.0, "NotoSans-Italic")]
    );
}

#[test]
fn words_own_markup_leaves_only_the_accepted_text() {
    let body = format!(
        r#"<w:sdt><w:sdtPr><w:docPartObj/></w:sdtPr><w:sdtContent><w:p w14:paraId="1A2B" w:rsidR="00AB">
        <w:proofErr w:type="spellStart"/><w:r><w:lastRenderedPageBreak/><w:t>Su</w:t></w:r><w:bookmarkStart w:id="0" w:name="_GoBack"/>
        <w:bookmarkEnd w:id="0"/><w:smartTag>{}</w:smartTag><w:del><w:r><w:delText>never </w:delText></w:r></w:del><w:ins>{}</w:ins>
        <w:moveFrom>{moved}</w:moveFrom>{}</w:p></w:sdtContent></w:sdt>
        <w:p><w:pPr><w:rPr><w:del w:id="1"/></w:rPr></w:pPr>{}</w:p>
        <w:p><w:pPr><w:pPrChange><w:pPr><w:jc w:val="right"/></w:pPr></w:pPrChange></w:pPr><w:moveTo>{moved}</w:moveTo></w:p>"#,
        r("", "doku "),
        r("", "is"),
        r("<w:vanish/>", " not"),
        r("", "great "),
        moved = r("", "fun &amp; games"),
    );
    let page = Docx::new(&body).page();
    assert_eq!((&*page.text(), page.find("great").x), ("Sudoku is\ngreat fun & games", 72.0));
}

#[test]
fn google_docs_decimals_and_explicit_defaults_are_read() {
    let properties = r#"<w:keepNext w:val="0"/><w:pageBreakBefore w:val="0"/><w:pBdr><w:top w:space="0" w:sz="0" w:val="nil"/></w:pBdr>
        <w:shd w:fill="auto" w:val="clear"/><w:spacing w:line="480.00000000000006" w:lineRule="auto"/><w:ind w:left="720.0" w:firstLine="0"/>"#;
    let plain = r#"<w:b w:val="0"/><w:smallCaps w:val="0"/><w:u w:val="none"/><w:vertAlign w:val="baseline"/><w:rtl w:val="0"/>"#;
    let line = |text| format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", r(plain, text));
    let section = r#"<w:sectPr><w:pgSz w:h="16834" w:w="11909" w:orient="portrait"/><w:pgMar w:left="1133.8582677165355"/></w:sectPr>"#;
    let page = Docx::new(&(line("one") + &line("two") + section)).page();
    assert_near(page.find("two").x, 56.7 + 36.0);
    assert_near(page.find("two").y - page.find("one").y, 2.0 * LINE);
    assert!(page.strokes.is_empty() && page.fills.is_empty());
}

#[test]
fn the_strict_format_and_utf_16_are_read() {
    let mut docx = Docx::new(&p(r#"<w:ind w:start="0.5in" w:end="18pt"/><w:jc w:val="end"/>"#, "Işık"));
    let xml = String::from_utf8(docx.parts[0].1.clone()).unwrap();
    docx.parts[0].1 = format!("\u{FEFF}{xml}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_near(docx.page().find("Işık").right, 540.0 - 18.0);
}

#[test]
fn tabs_stop_where_they_are_set() {
    let stops = r#"<w:tabs><w:tab w:val="center" w:pos="2000"/><w:tab w:val="decimal" w:pos="4000"/><w:tab w:val="right" w:pos="6000"/></w:tabs>"#;
    let runs =
        ["mid", "12.5", "end", "next"].map(|text| format!("<w:r><w:tab/><w:t>{text}</w:t></w:r>")).concat();
    let page = Docx::new(&format!("<w:p><w:pPr>{stops}</w:pPr>{runs}</w:p>")).page();
    assert_near(page.find("mid").x.midpoint(page.find("mid").right), 172.0);
    assert_near(page.find(".").x, 272.0);
    assert_near(page.find("end").right, 372.0);
    assert_near(page.find("next").x, 72.0 + 9.0 * 36.0);
}

#[test]
fn alignment_tabs_follow_the_width_of_the_body_or_the_cell() {
    let line = |text| {
        format!(
            r#"<w:p><w:r><w:ptab w:relativeTo="margin" w:alignment="right" w:leader="none"/><w:t>{text}</w:t></w:r></w:p>"#
        )
    };
    let page =
        Docx::new(&(line("body") + &tbl("", &[4000], &format!("<w:tr>{}</w:tr>", tc("", &line("cell"))))))
            .page();
    assert_near(page.find("body").right, 540.0);
    assert_near(page.find("cell").right, 72.0 + 200.0 - 10.8);
}

#[test]
fn lists_count_restart_and_align() {
    let numbering = r#"<w:abstractNum w:abstractNumId="0">
        <w:lvl w:ilvl="0"><w:start w:val="2"/><w:numFmt w:val="upperRoman"/><w:lvlText w:val="%1."/><w:lvlJc w:val="right"/><w:pPr><w:ind w:left="720" w:hanging="180"/></w:pPr></w:lvl>
        <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1%2)"/></w:lvl>
        <w:lvl w:ilvl="2"><w:numFmt w:val="bullet"/><w:lvlText w:val="&#xF0B7;"/><w:rPr><w:rFonts w:ascii="Symbol"/></w:rPr></w:lvl></w:abstractNum>
        <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
        <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>"#;
    let items = [(1, 0), (1, 1), (1, 1), (1, 2), (1, 0), (1, 1), (2, 0)].map(|(list, depth)| {
        p(&format!(r#"<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list}"/></w:numPr>"#), "x")
    });
    let page = Docx::new(&items.concat()).with("numbering", numbering).page();
    assert_eq!(page.text(), "II. x\nIIa) x\nIIb) x\n• x\nIII. x\nIIIa) x\nI. x");
    assert_near(page.find("III.").right, 72.0 + 27.0);
    assert_near(page.find("x").x, 108.0);
}

#[test]
fn questions_can_count_on_through_the_parts_of_a_paper() {
    let numbering = r#"<w:abstractNum w:abstractNumId="0">
        <w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="upperLetter"/><w:lvlText w:val="%1"/></w:lvl>
        <w:lvl w:ilvl="1"><w:start w:val="1"/><w:lvlRestart w:val="0"/><w:lvlText w:val="%2"/></w:lvl>
        <w:lvl w:ilvl="2"><w:start w:val="1"/><w:lvlRestart w:val="1"/><w:lvlText w:val="(%3)"/></w:lvl>
        </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"#;
    let items = [0, 1, 2, 1, 2, 0, 1, 2]
        .map(|depth| p(&format!(r#"<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>"#), "x"));
    let page = Docx::new(&items.concat()).with("numbering", numbering).page();
    assert_eq!(page.text(), "A x\n1 x\n(1) x\n2 x\n(2) x\nB x\n3 x\n(1) x");
}

#[test]
fn other_fields_show_what_was_saved() {
    let list = r#"<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="frog"/>
        <w:listEntry w:val="owl"/></w:ddList></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMDROPDOWN</w:instrText></w:r>"#;
    let date = field(r#"DATE \@ "d MMMM""#, &r("", "3 May "));
    let body = format!("<w:p>{date}{list}{}</w:p><w:p><w:r><w:pgNum/></w:r></w:p>", field_mark("end"));
    assert_eq!(Docx::new(&body).texts(), ["3 May owl\n1"]);
}

#[test]
fn a_long_paragraph_and_a_long_word_lose_nothing() {
    for text in ["word ".repeat(20_000), "w".repeat(20_000)] {
        let pages = Docx::new(&p("", &text)).pages();
        assert!(pages.len() > 5);
        assert_eq!(
            pages.iter().flat_map(|page| &page.letters).filter(|letter| letter.text == "w").count(),
            20_000
        );
    }
}

#[test]
fn empty_paragraphs_with_lines_between_them_are_all_ruled() {
    let line = r#"w:val="single" w:sz="8" w:space="1"/>"#;
    let strokes = |between: &str| {
        let ruled = p(&format!("<w:pBdr><w:bottom {line}{between}</w:pBdr>"), "");
        Docx::new(&ruled.repeat(3)).page().strokes.len()
    };
    assert_eq!([strokes(""), strokes(&format!("<w:between {line}"))], [1, 3]);
}

#[test]
fn a_hanging_number_keeps_its_text_beside_it_however_long() {
    let dots = format!("Dots {}", ".".repeat(300));
    let item = format!(
        r#"<w:pPr><w:ind w:left="720" w:hanging="360"/></w:pPr>{}<w:r><w:tab/></w:r>{}"#,
        r("", "4"),
        r("", &dots)
    );
    let page = Docx::new(&format!("<w:p>{item}</w:p>")).page();
    assert_eq!(page.find("4").y, page.find("Dots").y);
}

#[test]
fn tick_boxes_and_arrows_of_symbol_fonts_are_printed_without_those_fonts() {
    let symbol = |font, code| format!(r#"<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>"#);
    let typed = r(r#"<w:rFonts w:ascii="Wingdings"/>"#, "à");
    let runs =
        [symbol("Wingdings 2", "F052"), symbol("Wingdings 2", "F0A3"), symbol("Wingdings", "F0FD"), typed];
    let page = Docx::new(&format!("<w:p>{}</w:p>", runs.concat())).page();
    // No built-in font has the boxes, so they are drawn: four sides each, a tick and a cross.
    assert_eq!((page.strokes.len(), &*page.text()), (3 * 4 + 2 + 2, "→"));
}

#[test]
fn a_namespace_declared_on_an_element_is_not_its_attribute() {
    let paper = r#"<w:sectPr><w:pgSz xmlns:w="urn:w" w:w="8000" w:h="9000"/></w:sectPr>"#;
    assert_eq!(Docx::new(&(p("", "a") + paper)).page().size, (400.0, 450.0));
}

#[test]
fn a_runs_own_shading_and_strike_replace_its_styles() {
    let styles = r#"<w:style w:type="character" w:styleId="Marked">
        <w:rPr><w:dstrike/><w:shd w:val="clear" w:fill="FF0000"/></w:rPr></w:style>"#;
    let painted = |own: &str| {
        let run = r(&format!(r#"<w:rStyle w:val="Marked"/>{own}"#), "a");
        let page = Docx::new(&format!("<w:p>{run}</w:p>")).with("styles", styles).page();
        (page.fills, page.strokes.len())
    };
    assert_eq!(painted(r#"<w:strike w:val="0"/><w:highlight w:val="none"/>"#), (vec![[255, 0, 0]], 1));
    assert_eq!(painted(r#"<w:shd w:val="clear" w:fill="0000FF"/>"#), (vec![[0, 0, 255]], 1));
    assert_eq!(painted(r#"<w:dstrike w:val="0"/><w:shd w:val="clear" w:fill="auto"/>"#), (vec![], 0));
}

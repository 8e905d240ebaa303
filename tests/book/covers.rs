//! Books to publish: the wrap-around cover, KDP's limits, and the front and back matter.

use serde_json::json;

use crate::{
    folder::{Folder, column},
    pdf::{Area, Pdf},
};

const INCH: f32 = 72.0;
const BLEED: f32 = 0.125 * INCH;
/// A book whose pages are as many as its count.
const BARE: &str =
    "--kind sudoku:4 --level 5 --per-page 1 --no-contents --no-answers --rules none --seed 1 -o a.pdf";

fn inset(area: Area, by: f32) -> Area {
    Area { left: area.left + by, right: area.right - by, bottom: area.bottom + by, top: area.top - by }
}

/// Checks a cover against KDP's rules, and returns the text on its spine.
fn check_cover(pdf: &Pdf, trim: (f32, f32), spine: f32, context: &str) -> String {
    let page = pdf.page(1);
    let (width, height, spine) = (trim.0 * INCH, trim.1 * INCH, spine * INCH);
    let size = (2.0 * (width + BLEED) + spine, height + 2.0 * BLEED);
    assert!(
        pdf.pages.len() == 1 && (page.size.0 - size.0).abs() < 0.05 && (page.size.1 - size.1).abs() < 0.05,
        "{context}: {:?}",
        page.size
    );
    assert!(
        pdf.outline().is_empty() && pdf.links(1).is_empty() && !pdf.document.trailer.has(b"Info"),
        "{context}"
    );
    assert!(
        page.shapes[0].contains(inset(Area { left: 0.0, bottom: 0.0, right: size.0, top: size.1 }, 0.05)),
        "{context}: no bleed"
    );

    let back = Area { left: BLEED, right: BLEED + width, bottom: BLEED, top: BLEED + height };
    let front = Area { left: back.right + spine, right: back.right + spine + width, ..back };
    let fold = 0.0625 * INCH;
    let on_spine = Area { left: back.right + fold, right: front.left - fold, ..inset(back, 0.25 * INCH) };
    let right = back.right - 0.25 * INCH;
    let barcode =
        Area { left: right - 2.0 * INCH, right, bottom: BLEED + 0.25 * INCH, top: BLEED + 1.45 * INCH };
    let is_safe = |area: Area| [back, front].iter().any(|side| inset(*side, 0.25 * INCH).contains(area));
    for glyph in page.glyphs.iter().filter(|glyph| glyph.text != " ") {
        assert!(
            is_safe(glyph.area) || on_spine.contains(glyph.area),
            "{context}: {} at {:?}",
            glyph.text,
            glyph.area
        );
        assert!(glyph.size >= 7.0 && !barcode.overlaps(glyph.area), "{context}: {}", glyph.text);
    }
    let white = page.shapes.iter().rposition(|shape| shape.overlaps(inset(barcode, 0.1))).unwrap();
    assert!(
        inset(barcode, -0.1).contains(page.shapes[white]) && page.shapes[white].contains(inset(barcode, 0.1)),
        "{context}"
    );
    for image in &page.images {
        assert!(
            !barcode.overlaps(image.area) && image.pixels.0 / image.area.width() * INCH >= 250.0,
            "{context}"
        );
    }
    page.glyphs.iter().filter(|glyph| on_spine.holds(glyph.area)).map(|glyph| &*glyph.text).collect()
}

#[test]
fn a_cover_is_sized_from_its_interior_and_stock() {
    let folder = Folder::new();
    let cases = [
        ((6.0, 9.0), "white", 199, 200.0 * 0.002252, "classic", true),
        ((5.0, 8.0), "cream", 120, 120.0 * 0.0025, "plain", true),
        ((8.5, 11.0), "premium-colour", 24, 24.0 * 0.002347, "playful", false),
        ((8.25, 6.0), "standard-colour", 80, 80.0 * 0.002252, "playful", false),
    ];
    for (trim, stock, pages, spine, style, has_text) in cases {
        let words =
            "--title \"Quiet Days\" --subtitle \"Volume 2\" --author Setter --blurb \"Good for a train.\"";
        let line = format!(
            "{BARE} {words} --kdp --paper {}x{}in --stock {stock} -n {pages} --style {style} --print-cover c.pdf",
            trim.0, trim.1
        );
        let said = folder.run(&line).1;
        let cover = folder.pdf("c.pdf");
        let on_spine = check_cover(&cover, trim, spine, &line);
        assert_eq!(
            on_spine.contains("Quiet Days") && on_spine.contains("Setter"),
            has_text,
            "{line}: {on_spine}"
        );
        assert!(
            said.contains(&format!("the spine is {spine:.3} in"))
                && said.contains("spine has no text") != has_text,
            "{said}"
        );
        let text = cover.text();
        assert!(
            ["Volume 2", "Good for a train.", &format!("{pages} puzzles")]
                .iter()
                .all(|part| text.contains(part)),
            "{text}"
        );
    }
}

#[test]
fn long_words_shrink_and_what_cannot_fit_is_refused() {
    let folder = Folder::new();
    let line = format!("{BARE} -n 2 --paper 5x8in --print-cover c.pdf");
    let title = "Donaudampfschifffahrtsgesellschaft and ".repeat(5);
    folder.run(&format!("{line} --title \"{title}\""));
    check_cover(&folder.pdf("c.pdf"), (5.0, 8.0), 2.0 * 0.002252, "a long title");
    assert_eq!(folder.pdf("c.pdf").text().matches("Donaudampfschifffahrtsgesellschaft").count(), 10);
    folder.refuses(&format!("{line} --blurb \"{}\"", "On and on. ".repeat(400)), 2, &["blurb", "shorten"]);
    folder.refuses(&format!("{BARE} --print-cover c.png"), 2, &[".pdf"]);
    folder.refuses(&format!("{BARE} --print-cover a.pdf"), 2, &["written twice"]);
    folder.refuses("-n 1 -o a.json -o \"{level}.pdf\" --print-cover c.pdf", 2, &["one PDF or DOCX"]);
}

#[test]
fn what_a_cover_lacks_is_told() {
    let folder = Folder::new();
    let (title, author) = ("Quiet Days ".repeat(10), "A. Setter and ".repeat(6));
    let line = format!("{BARE} -n 130 --paper 6x9in --title \"{title}\" --author \"{author}\"");
    let said = folder.run(&format!("{line} --print-cover c.pdf")).1;
    assert!(said.contains("the spine has no author"), "{said}");
    for output in ["b.docx", "{level}.pdf", "b.pdf --booklet"] {
        folder.refuses(&format!("-n 1 --print-cover true --strict -o {output}"), 1, &["no cover is made"]);
    }
    folder.run("--template kids --strict -o kids.docx");
    folder.refuses("--template kids --total 10", 2, &["KDP takes 24", "--no-kdp"]);
    let fox = "-n 1 --ignore-system-fonts --print-cover true -o b.pdf --blurb 🦊";
    folder.refuses(fox, 1, &["the blurb: no font has"]);
}

#[test]
fn a_cover_picture_fills_the_front_to_the_bleed() {
    let folder = Folder::new();
    let line = format!("{BARE} -n 2 --paper 4x6in --print-cover c.pdf --cover-picture p.jpg");
    image::RgbImage::new(1800, 1800).save(folder.path("p.jpg")).unwrap();
    folder.refuses(&line, 1, &["p.jpg", "288 dpi", "1238×1875"]);
    image::RgbImage::new(2400, 1875).save(folder.path("p.jpg")).unwrap();
    folder.run(&line);
    let cover = folder.pdf("c.pdf");
    let (page, picture) = (cover.page(1), &cover.page(1).images[0]);
    let front = Area { left: page.size.0 - 4.125 * INCH, right: page.size.0, bottom: 0.0, top: page.size.1 };
    assert!(picture.area.contains(inset(front, 0.1)) && inset(front, -0.1).contains(picture.area));
    assert!(picture.pixels.0 >= 1238.0 && (picture.pixels.0 / picture.pixels.1 - 4.125 / 6.25).abs() < 0.002);
}

#[test]
fn kdp_counts_pages_by_trim_and_stock() {
    let folder = Folder::new();
    let line = format!("{BARE} --kdp");
    folder.refuses(
        &format!("{line} --paper a4 -n 815"),
        2,
        &["815 pages", "24 to 780", "--count 780 makes 780 pages"],
    );
    folder.refuses(&format!("{line} --paper letter --stock cream -n 551"), 2, &["24 to 550"]);
    folder.refuses(&format!("{line} --paper 6x9in --stock standard-colour -n 30"), 2, &["72 to 600"]);
    folder.refuses(&format!("{line} --paper a4 --stock standard-colour"), 2, &["no A4", "premium-colour"]);
    let said = folder.run(&format!("{line} --paper 6x9in -n 24 --lang ru --strict")).1;
    assert!(said.contains("no paperbacks in the language ru"), "{said}");
    let large = folder.make("--template large-print --paper letter --kdp --total 300 -o a.json");
    assert_eq!(large["puzzles"][299]["answer_page"], 452);
}

#[test]
fn each_template_for_publishing_is_a_book_with_its_cover() {
    let folder = Folder::new();
    let books = [
        ("kids", (8.5, 11.0), 0.002347, 7.0, 8),
        ("variety", (8.0, 10.0), 0.002252, 7.0, 8),
        ("crossword-book", (6.0, 9.0), 0.002252, 7.0, 1),
        ("word-search-book", (8.5, 11.0), 0.002252, 18.0, 1),
    ];
    for (template, trim, thickness, smallest_type, kinds) in books {
        let manifest = folder.make(&format!("--template {template} --seed 1 --strict -o a.pdf"));
        let pdf = folder.pdf("a.pdf");
        assert_eq!(manifest["files"][1], json!({ "path": "a-cover.pdf", "pages": 1 }));
        check_cover(
            &folder.pdf("a-cover.pdf"),
            trim,
            pdf.pages.len().next_multiple_of(2) as f32 * thickness,
            template,
        );
        pdf.pages.iter().for_each(|page| page.check(smallest_type, template));
        assert_eq!(
            column(&manifest, "kind").iter().collect::<std::collections::BTreeSet<_>>().len(),
            kinds,
            "{template}"
        );
        if template == "kids" {
            let (kinds, levels) = (column(&manifest, "kind"), column(&manifest, "level"));
            assert!(kinds.chunk_by(|a, b| a == b).count() > 40, "the kinds do not take turns");
            assert!(!kinds[..12].iter().any(|kind| kind.contains("word")), "the first pages need reading");
            let strands: Vec<_> =
                kinds.iter().zip(column(&manifest, "shape")).zip(column(&manifest, "message")).collect();
            for kind in &strands {
                assert!(
                    strands.iter().zip(&levels).filter(|pair| pair.0 == kind).map(|pair| pair.1).is_sorted(),
                    "{kind:?} does not rise"
                );
            }
            assert!(
                pdf.page(3).text().starts_with("This book belongs to") && pdf.text().contains("Well done!")
            );
        }
    }
}

#[test]
fn the_copyright_page_has_the_sign_the_year_and_the_author() {
    let folder = Folder::new();
    let page = |flags: &str| {
        folder.run(&format!("--title Days --cover --level 1 -n 1 --seed 1 {flags} -o a.pdf"));
        let text = folder.pdf("a.pdf").page(2).text();
        assert!(text.ends_with("made again from the seed “1”."), "{text}");
        text.split_once(" The code under a puzzle").unwrap().0.to_owned()
    };
    assert_eq!(page("--year 2027 --author Setter"), "Days © 2027 Setter All rights reserved.");
    assert_eq!(page("--copyright {rights}"), "Days All rights reserved.");
    assert_eq!(page("--copyright \"© 2020 A school\""), "Days © 2020 A school");
}

#[test]
fn closing_pages_come_last_and_are_in_the_contents() {
    let folder = Folder::new();
    folder.write("t.toml", "closing = [\"About the setter\\nShe likes trains.\", \"Thank you.\"]");
    folder.run("--template t.toml --level 1 -n 1 -o a.pdf");
    let pdf = folder.pdf("a.pdf");
    assert!(
        pdf.page(5).text().starts_with("About the setter She likes trains.")
            && pdf.page(6).text().starts_with("Thank you.")
    );
    assert_eq!(pdf.outline().pop(), Some((0, "About the setter".into(), 5)));
}

#[test]
fn a_cover_shows_large_print_at_a_glance_and_lists_its_kinds_with_commas() {
    let folder = Folder::new();
    folder.run("--kind sudoku,jigsaw,maze --level 3 -n 8 --large-print --per-page 1 --paper letter --print-cover c.pdf -o a.pdf");
    let pdf = folder.pdf("c.pdf");
    let large: String =
        pdf.page(1).glyphs.iter().filter(|glyph| glyph.size >= 36.0).map(|glyph| &*glyph.text).collect();
    assert!(large.contains("LARGE PRINT"), "{large}");
    assert!(pdf.text().replace('\u{A0}', " ").contains("Sudoku, Jigsaw Sudoku, Maze"), "{}", pdf.text());
}

//! Pages for readers with dyslexia, and for one pupil of a class.

use crate::{
    folder::{Folder, column},
    pdf::Page,
};

const SHEET: &str = "--kind sudoku:4 --level 1 -n 1 --no-contents --no-answers --seed 1";
const CREAM: &[u8] = b"1.0 0.973 0.882 rg";

fn has(page: &Page, operator: &[u8]) -> bool {
    page.content.windows(operator.len()).any(|window| window == operator)
}

fn smallest(page: &Page) -> f32 {
    page.glyphs.iter().map(|glyph| glyph.size).fold(f32::MAX, f32::min)
}

/// Checks that `a.docx` paints what the untagged `a.pdf` does.
fn assert_docx_alike(folder: &Folder) {
    folder.run("convert a.docx --no-tags --strict --ignore-system-fonts -o b.pdf");
    let [direct, converted] = ["a.pdf", "b.pdf"].map(|name| folder.pdf(name).pages);
    assert!(direct.iter().map(|page| &page.content).eq(converted.iter().map(|page| &page.content)));
}

#[test]
fn the_clear_style_is_large_and_on_cream_in_both_files() {
    let folder = Folder::new();
    let kinds = "--kind animal,maze,wordsearch,scramble --level 3 -n 1 --hints --seed 1";
    let clear = folder.make(&format!("{kinds} --style clear --paper a5 --no-tags -o a.pdf -o a.docx"));
    assert_docx_alike(&folder);
    for page in folder.pdf("a.pdf").pages {
        assert!(has(&page, CREAM) && page.fills[0].width() == page.size.0);
        page.check(7.0, "clear");
    }
    assert!(smallest(folder.pdf("a.pdf").page(1)) >= 12.0);
    assert_eq!(column(&clear, "puzzle"), column(&folder.make(kinds), "puzzle"));
    for flags in ["--ink grey", "--background white"] {
        folder.run(&format!("{SHEET} --style clear {flags} -o a.pdf"));
        assert!(!has(folder.pdf("a.pdf").page(1), CREAM), "{flags}");
    }
}

#[test]
fn a_mosaics_sums_and_key_are_no_smaller_than_the_rest() {
    let folder = Folder::new();
    folder.run(
        "--template worksheet --kind mosaic --level 1,8,10 -n 1 --style clear --no-answers --seed 1 -o a.pdf",
    );
    for page in folder.pdf("a.pdf").pages {
        assert!(smallest(&page) >= 12.0, "{}", smallest(&page));
    }
}

#[test]
fn letters_and_lines_are_spaced_as_asked() {
    let folder = Folder::new();
    // From one Q to the next, and from a line of them to the next.
    let steps = |flags: &str| {
        folder.run(&format!(
            "{SHEET} --text-size 12 --instructions \"{}\" {flags} -o a.pdf",
            "QQQ ".repeat(40)
        ));
        let pdf = folder.pdf("a.pdf");
        let letters = Vec::from_iter(pdf.page(1).glyphs.iter().filter(|it| it.text == "Q").map(|it| it.area));
        let below = letters.iter().find(|letter| letter.bottom < letters[0].bottom).unwrap();
        (letters[1].left - letters[0].left, letters[0].bottom - below.bottom)
    };
    let (usual, _) = steps("");
    for (flags, extra, line) in [("1.5 --line-spacing 2", 1.5, 2.0), ("0.1em --line-spacing 150%", 1.2, 1.5)]
    {
        let (across, down) = steps(&format!("--letter-spacing {flags}"));
        assert!((across - usual - extra).abs() < 0.06 && (down - 12.0 * 1.28 * line).abs() < 0.1, "{flags}");
    }
    folder.refuses("--background navy", 2, &["is not a colour", "cream"]);
    folder.refuses("--background #223", 2, &["too dark"]);
    folder.refuses("--line-spacing 18", 2, &["from 1 to 3"]);
    folder.refuses("--letter-spacing wide", 2, &["points from 0 to 6"]);
}

#[test]
fn one_pupil_has_a_look_of_their_own_and_the_same_puzzle() {
    let folder = Folder::new();
    let class = "--template worksheet --names class.csv --seed 1 --no-tags --strict -o a.pdf";
    let usual = folder.write("class.csv", "Ada\nBen\nCy\nDi").make(class);
    let usual_pages = folder.pdf("a.pdf").pages;
    for list in [
        "Name,Style\nAda,\nBen,Clear\nCy,large\nDi,-",
        "Name;Clear;Large print\nAda;no;\nBen;yes;\nCy;;x\nDi;;",
        "Ada,\nBen,clear\nCy,Large Print\nDi,",
        "Ada\nBen (clear)\nCy, large print\nDi",
    ] {
        let manifest = folder.write("class.csv", list).make(&format!("{class} -o a.docx"));
        for field in ["name", "puzzle"] {
            assert_eq!(column(&manifest, field), column(&usual, field), "{list}");
        }
        let pages = folder.pdf("a.pdf").pages;
        let on_cream = Vec::from_iter((0..pages.len()).filter(|&page| has(&pages[page], CREAM)));
        assert_eq!(on_cream, [1], "{list}");
        assert!(smallest(&pages[1]) >= 12.0 && smallest(&pages[2]) >= 18.0, "{list}");
        assert!([0, 3, 4].iter().all(|&page| pages[page].content == usual_pages[page].content), "{list}");
    }
    assert_docx_alike(&folder);
    folder.run(&format!("{class} -o a.json"));
    folder.run("--template worksheet --from a.json -o again.pdf");
    let again = folder.pdf("again.pdf").pages;
    assert!(has(&again[1], CREAM) && smallest(&again[2]) >= 18.0, "a reprint keeps each pupil's look");
}

#[test]
fn a_surname_is_no_style_and_a_slip_is_not_passed_over() {
    let folder = Folder::new();
    let class = format!("{SHEET} --names class.csv -o a.pdf");
    for list in ["First name,Last name\nAda,Clear", "Ada,Clear\nBen,Roy"] {
        assert_eq!(column(&folder.write("class.csv", list).make(&class), "name")[0], "Ada Clear");
    }
    folder.write("class.csv", "Name,Style\nAda,clear\nBen,claer");
    folder.refuses(&format!("{class} --strict"), 1, &["claer", "is no style"]);
}

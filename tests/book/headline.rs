//! The book that the README begins with, and the flags round it.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{
    folder::{Folder, column, number, puzzles},
    pdf::Pdf,
};

const HEADLINE: &str = "--level 5..8 --count 10 --seed 42";

/// Reads every puzzle and answer off the page that the manifest gives, and follows the pointers.
pub fn check_against_manifest(pdf: &Pdf, manifest: &Value) {
    for (field, grid) in [("page", "puzzle"), ("answer_page", "solution")] {
        for on_page in puzzles(manifest).chunk_by(|a, b| a[field] == b[field]) {
            let page = pdf.page(number(&on_page[0][field]));
            let (grids, text) = (page.grids(), page.text());
            assert_eq!(grids.len(), on_page.len(), "{field} {}", on_page[0][field]);
            for (puzzle, area) in on_page.iter().zip(grids) {
                let legend = pdf.page(number(&puzzle["page"])).legend();
                assert_eq!(page.read_grid(area, number(&puzzle["size"]), &legend), puzzle[grid], "{puzzle}");
                let (caption, pointer) = match field {
                    "page" => (
                        puzzle["code"].as_str().unwrap().to_owned(),
                        format!("page {}", puzzle["answer_page"]),
                    ),
                    _ => (format!("Puzzle {}", puzzle["number"]), format!("page {}", puzzle["page"])),
                };
                let text = text.replace("Answer: page", "page");
                assert!(text.contains(&format!("{caption} {pointer} ")), "{caption} {pointer} in {text}");
            }
        }
    }
}

#[test]
fn the_pdf_shows_the_manifests_grids() {
    let folder = Folder::new();
    let manifest = folder.make(&format!("{HEADLINE} -o book.pdf -o book.txt --ignore-system-fonts"));
    let pdf = folder.pdf("book.pdf");
    assert_eq!(
        manifest["files"],
        json!([{ "path": "book.pdf", "pages": 49 }, { "path": "book.txt", "pages": null }])
    );
    assert_eq!((pdf.pages.len(), puzzles(&manifest).len()), (49, 80));
    assert!(folder.read("book.pdf").len() < 500_000);
    assert_eq!(folder.read("book.txt"), (column(&manifest, "puzzle").join("\n") + "\n").as_bytes());
    for (puzzle, index) in puzzles(&manifest).iter().zip(0..) {
        let expected = json!([
            index + 1,
            if index < 40 { "animal" } else { "sudoku" },
            5 + index % 40 / 10,
            2 + index / 2
        ]);
        assert_eq!(json!([puzzle["number"], puzzle["kind"], puzzle["level"], puzzle["page"]]), expected);
    }
    check_against_manifest(&pdf, &manifest);
    pdf.pages.iter().for_each(|page| page.check(7.0, "headline"));
    assert_eq!(
        pdf.pages.iter().flat_map(|page| &page.images).map(|image| image.id).collect::<BTreeSet<_>>().len(),
        16
    );

    let levels = |first: usize| {
        ["5 · Medium", "6 · Medium", "7 · Hard", "8 · Hard"]
            .iter()
            .zip(0..)
            .map(move |(level, place)| (1, format!("Level {level}"), first + 5 * place))
    };
    let chapter = |title: &str, page| [(0, title.to_owned(), page)].into_iter();
    let listed: Vec<_> = chapter("Animal Sudoku 4×4", 2)
        .chain(levels(2))
        .chain(chapter("Sudoku 9×9", 22))
        .chain(levels(22))
        .chain(chapter("Answers", 42))
        .collect();
    assert_eq!(pdf.outline()[..listed.len()], listed);
    assert_eq!(pdf.links(1), listed.iter().map(|line| line.2).collect::<Vec<_>>());
    assert_eq!((pdf.links(22), &pdf.links(46)[..3]), (vec![46, 46], &[22, 22, 23][..]));

    // In an answer, exactly the filled cells are bold.
    let (page, first) = (pdf.page(46), &puzzles(&manifest)[40]);
    let bold: Vec<bool> = page
        .glyphs
        .iter()
        .filter(|glyph| page.grids()[0].holds(glyph.area))
        .map(|glyph| glyph.bold)
        .collect();
    assert_eq!(bold, first["puzzle"].as_str().unwrap().chars().map(|cell| cell == '.').collect::<Vec<_>>());
}

#[test]
fn the_same_seed_gives_the_same_bytes_anywhere() {
    // More pages than sixteen threads take at a time, with new pictures and glyphs in each batch.
    const BATCHES: &str = "--kind animal,sudoku:6 --level 3..6 --count 20 --per-page 1";
    let bytes = |jobs: u8, zone: &str, locale: &str| {
        let folder = Folder::new();
        let line = format!("{BATCHES} --seed 42 --hints -j {jobs} -o a.pdf -o a.docx -o a.json");
        assert!(
            folder.command(&line).env("TZ", zone).env("LC_ALL", locale).output().unwrap().status.success()
        );
        ["a.pdf", "a.docx", "a.json"].map(|name| folder.read(name))
    };
    let alone = bytes(1, "UTC", "C");
    for jobs in [2, 3, 16] {
        assert!(bytes(jobs, "Asia/Dushanbe", "en_US.UTF-8") == alone, "{jobs} threads");
    }
}

#[test]
fn more_puzzles_or_another_layout_leave_the_others_alone() {
    let folder = Folder::new();
    let few = column(&folder.make("--level 5 --count 3 --seed s -o a.txt"), "code");
    let many =
        column(&folder.make("--level 4..6 --count 5 --seed s --per-page 6 --paper letter -o a.pdf"), "code");
    assert_eq!(few, [&many[5..8], &many[20..23]].concat());
}

#[test]
fn a_small_pool_is_drawn_to_its_last_puzzle() {
    let folder = Folder::new();
    let manifest = folder.make("--kind animal --level 10 --count 3072 --seed 1 -o all.txt");
    assert_eq!(column(&manifest, "puzzle").iter().collect::<BTreeSet<_>>().len(), 3072);
    assert!(column(&manifest, "solution")[..2000].windows(2).all(|pair| pair[0] != pair[1]));
    folder.refuses("--kind animal --level 10 --count 3073", 2, &["3073", "only 3072 can be made"]);
}

#[test]
fn every_paper_and_arrangement_keeps_to_the_print_rules() {
    let folder = Folder::new();
    for (paper, most) in [("a4", 12), ("letter", 12), ("a5", 6), ("a3", 12), ("297x210mm", 6)] {
        for per_page in [1, 2, 4, 6, 9, 12].into_iter().filter(|&count| count <= most) {
            let line = format!(
                "--level 4 --count {} --per-page {per_page} --answers-per-page {per_page} --paper {paper} --seed 1 -o a.pdf",
                per_page + 1
            );
            let (manifest, pdf) = (folder.make(&line), folder.pdf("a.pdf"));
            check_against_manifest(&pdf, &manifest);
            pdf.pages.iter().for_each(|page| page.check(7.0, &line));
            let first = number(&manifest["puzzles"][0]["page"]);
            assert!(
                (pdf.page(first).grids()[0].width() - pdf.page(first + 1).grids()[0].width()).abs() < 0.01,
                "{line}: the last grid changes size"
            );
        }
    }
}

#[test]
fn a_few_answers_of_different_kinds_share_a_page() {
    let folder = Folder::new();
    let manifest = folder.make("--kind animal,sudoku:16,sudoku --level 3 -n 1 -o a.pdf");
    assert_eq!(column(&manifest, "answer_page"), ["5"; 3]);
    check_against_manifest(&folder.pdf("a.pdf"), &manifest);
}

#[test]
fn a_title_prints_as_typed_in_both_formats() {
    let (folder, title) = (Folder::new(), "Cats & Dogs <2B> Işık Судоку");
    folder.run(&format!("--title \"{title}\" --level 1 -n 1 --ignore-system-fonts -o a.pdf -o a.docx"));
    folder.run("convert a.docx -o b.pdf");
    for name in ["a.pdf", "b.pdf"] {
        assert!(folder.pdf(name).page(2).text().contains(title), "{name}");
    }
}

#[test]
fn hidden_things_are_nowhere() {
    let folder = Folder::new();
    let manifest = folder.make("--level 3..4 -n 1 --seed xyzzy --hide levels,codes,seed --hints -o a.pdf");
    let pdf = folder.pdf("a.pdf");
    let all = format!("{} {:?}", pdf.text(), pdf.outline());
    for hidden in ["Level", "Easy", "xyzzy", "puzzlebook", &column(&manifest, "code")[0]] {
        assert!(!all.contains(hidden), "{hidden}");
    }
}

#[test]
fn outputs_split_and_answers_go_where_they_are_told() {
    let folder = Folder::new();
    let manifest = folder
        .make("--level 5,7 --total 5 --first-number 11 -o \"sudoku_level_{level}.docx\" --answers key.pdf");
    assert_eq!(folder.files(), ["key.pdf", "sudoku_level_5.docx", "sudoku_level_7.docx"]);
    assert_eq!(column(&manifest, "number"), ["11", "12", "13", "14", "15"]);
    let last = &manifest["puzzles"][4];
    assert_eq!(
        json!([last["file"], last["page"], last["answer_file"], last["answer_page"]]),
        json!(["sudoku_level_7.docx", 3, "key.pdf", 1])
    );
    assert!(folder.pdf("key.pdf").text().contains(&format!("Seed {}", manifest["seed"].as_str().unwrap())));

    assert_eq!(
        folder.make("--level 1 -n 1 --answers key.pdf --no-answers")["puzzles"][0]["answer_page"],
        Value::Null
    );
    assert!(
        folder.run("--level 1 -n 1 --seed 7").1.ends_with("2 puzzles, seed 7: wrote book-2.pdf (4 pages)\n")
    );
    assert_eq!(folder.run("--level 1 -n 1 -q").1, "");
}

#[test]
fn pictures_are_cropped_to_their_grid() {
    let folder = Folder::new();
    folder.run(
        "--level 3 -n 1 -o \"p-{number}.png\" -o \"p-{number}.svg\" --answers \"a-{number}.png\" --ppi 100",
    );
    let [puzzle, answer] =
        ["p-2.png", "a-2.png"].map(|name| image::open(folder.path(name)).unwrap().to_luma8());
    let side = puzzle.width();
    assert_eq!((puzzle.height(), answer.dimensions()), (side, (side, side)));
    assert!([(1, 1), (side - 2, side - 2), (side / 2, 1)].iter().all(|&(x, y)| puzzle[(x, y)][0] < 50));
    assert!(
        answer.iter().filter(|&&shade| shade < 50).count()
            > puzzle.iter().filter(|&&shade| shade < 50).count()
    );
    let svg = String::from_utf8(folder.read("p-1.svg")).unwrap();
    assert_eq!((svg.matches("<use ").count(), svg.matches("<image ").count()), (12, 4));
}

#[test]
fn a_picture_is_as_large_as_its_grid_on_the_page() {
    let folder = Folder::new();
    for flags in ["", "--per-page 1", "--per-page 4"] {
        let book = "--kind sudoku --level 3 -n 8 --no-contents --rules none";
        folder.run(&format!("{book} {flags} -o a.pdf -o {{number}}.png --ppi 72"));
        let on_page = folder.pdf("a.pdf").page(2).grids()[0].width();
        let alone = image::open(folder.path("1.png")).unwrap().width() as f32;
        assert!((alone - on_page).abs() < 4.0, "{flags}: {alone} against {on_page}");
    }
}

#[test]
fn paper_comes_from_flag_then_template_then_environment() {
    let folder = Folder::new();
    folder.write("a5.toml", "paper = \"a5\"");
    let width = |flags: &str| {
        assert!(
            folder
                .command(&format!("--level 1 -n 1 -o a.pdf {flags}"))
                .env("PUZZLEBOOK_PAPER", "letter")
                .status()
                .unwrap()
                .success()
        );
        folder.pdf("a.pdf").page(1).size.0.round()
    };
    assert_eq!(
        ["-q", "-q --template a5.toml", "-q --template a5.toml --paper a4"].map(width),
        [612.0, 420.0, 595.0]
    );
    let said =
        folder.command("--level 1 -n 1 -o a.pdf").env("LC_ALL", "en_US.UTF-8").output().unwrap().stderr;
    assert!(String::from_utf8(said).unwrap().contains("--paper letter"));
}

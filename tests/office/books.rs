//! Our own books, as outside programs see them.

use std::{fs, path::Path};

use crate::{printed, tools::*};

const HEADLINE: &str = "--level 5..8 --count 10";

/// Makes each book as PDF and DOCX, and has qpdf, the OOXML validator and LibreOffice check them.
fn check(folder: &Path, books: &[(&str, impl AsRef<str>)]) {
    for (name, flags) in books {
        let flags = flags.as_ref();
        run(&mut command(folder, &format!("puzzlebook --seed 1 {flags} -o {name}.pdf -o {name}.docx")));
        run(&mut command(folder, &format!("qpdf --check {name}.pdf")));
        run(&mut command(folder, &format!("ooxml-validator {name}.docx")));
    }
    assert_like_libreoffice(folder);
}

#[test]
#[ignore = "needs qqwing"]
fn qqwing_finds_each_headline_sudoku_unique() {
    let folder = folder("qqwing");
    let manifest = run(&mut command(&folder, &format!("puzzlebook {HEADLINE} --seed 1 --json -o book.pdf")));
    let manifest: serde_json::Value = serde_json::from_str(&manifest).unwrap();
    let nines: Vec<_> =
        manifest["puzzles"].as_array().unwrap().iter().filter(|puzzle| puzzle["size"] == 9).collect();
    assert_eq!(nines.len(), 40);
    let lines = |field: &str, ending: &str| -> String {
        nines.iter().map(|puzzle| puzzle[field].as_str().unwrap().to_owned() + ending).collect()
    };
    fs::write(folder.join("grids.txt"), lines("puzzle", "\n")).unwrap();
    let grids = fs::File::open(folder.join("grids.txt")).unwrap();
    let verdicts = run(command(&folder, "qqwing --solve --count-solutions --one-line").stdin(grids));
    assert_eq!(verdicts, lines("solution", "\nThe solution to the puzzle is unique.\n"));
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn the_headline_book_is_valid_and_prints_alike() {
    check(&folder("headline"), &[("book", HEADLINE)]);
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice, poppler and Noto's fonts"]
fn a_running_head_in_a_tall_script_moves_no_grid() {
    let book = "--kind sudoku --level 3 -n 2 --two-sided --large-print --running-head";
    check(&folder("tall-head"), &[("arabic", format!("{book} الألغاز")), ("tibetan", format!("{book} དཔ"))]);
}

#[test]
#[ignore = "needs Noto's Chinese font"]
fn built_in_words_in_chinese_cross_whatever_the_seed_and_theme() {
    let folder = folder("chinese-words");
    let themes = run(&mut command(&folder, "puzzlebook themes"));
    for theme in themes.lines().filter_map(|line| line.split(' ').next()) {
        let flags = format!("--lang zh --level 3 -n 15 --theme {theme}");
        run(&mut command(&folder, &format!("puzzlebook --kind wordsearch {flags} --seed 1 -o a.json")));
    }
}

#[test]
#[ignore = "needs poppler and the Liberation fonts"]
fn a_given_bold_file_does_not_hide_the_rest_of_its_family() {
    let folder = folder("given-bold");
    let bold = run(&mut command(&folder, "fc-match -f %{file} LiberationSerif:bold"));
    let mut make = command(&folder, "puzzlebook --level 1 -n 1 -o a.pdf");
    run(make.args(["--text-font", "Liberation Serif", "--heading-font", &bold]));
    let fonts = run(&mut command(&folder, "pdffonts a.pdf"));
    assert!(fonts.contains("+LiberationSerif ") && fonts.contains("+LiberationSerif-Bold "), "{fonts}");
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn every_template_is_valid_and_prints_alike() {
    let folder = folder("templates");
    let listing = run(&mut command(&folder, "puzzlebook templates"));
    let names = listing.lines().map_while(|line| line.split_whitespace().next());
    let flags = |name| match name {
        // A DOCX is never imposed.
        "booklet" => "--no-booklet --two-sided --paper 148.5x210mm",
        "party" => "--no-booklet --two-sided --paper 148.5x210mm --owner Ada",
        // KDP takes no fewer than 24 pages.
        "kdp-6x9" => "--count 5",
        "spelling" => "--words because,friend,people,school,island",
        _ => "--count 1 --no-kdp --no-print-cover",
    };
    let books: Vec<_> = names.map(|name| (name, format!("--template {name} {}", flags(name)))).collect();
    assert_eq!(books.len(), 1 + files(&Path::new(ROOT).join("templates"), "toml").len());
    check(&folder, &books);
    run(&mut command(&folder, "puzzlebook --template booklet -o folded.pdf"));
    run(&mut command(&folder, "qpdf --check folded.pdf"));
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn every_kind_is_valid_and_prints_alike() {
    let kinds = [
        ("animals", "animal,animal:6,animal:9"),
        ("sudokus", "sudoku:4,sudoku:6,sudoku:8,sudoku,sudoku:12,sudoku:16"),
        ("variants", "diagonal,diagonal:6,jigsaw,jigsaw:6,killer,killer:6"),
        ("others", "tictactoe,snake,maze"),
        ("numbers", "pyramid,calcudoku,calcudoku:9,futoshiki,futoshiki:7"),
        ("words", "wordsearch,crossword,scramble,quick-crossword"),
    ];
    check(
        &folder("kinds"),
        &kinds.map(|(name, kinds)| (name, format!("--kind {kinds} --level 4 --count 1 --hints"))),
    );
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn puzzles_that_make_a_picture_are_valid_and_print_alike() {
    let books = [
        ("dots", "--kind dots --level 1,10 --count 1 --how-to-play"),
        ("cells", "--kind nonogram:5,nonogram:20,round-maze --level 2 --count 1"),
        ("shapes", "--template worksheet --kind maze,wordsearch --shape heart --message Hooray"),
    ];
    check(&folder("picture-puzzles"), &books);
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn practice_sheets_and_the_pages_of_sets_are_valid_and_print_alike() {
    let books = [
        ("sums", "--kind mosaic,mosaic:15,riddle,matching,bingo,bingo:5 --level 4 --count 2"),
        ("words", "--template worksheet --kind riddle,matching,bingo:3 --words topic:theme --count 1"),
        ("poster", "--poster --total 4"),
    ];
    check(&folder("practice"), &books);
}

#[test]
#[ignore = "needs LibreOffice, poppler and Noto's fonts"]
fn a_minus_sign_from_another_font_gives_no_sum_a_third_line() {
    let folder = folder("minus");
    let book = "--kind mosaic --level 9 -n 1 --no-contents --style classic --paper 6x9in --two-sided";
    run(&mut command(&folder, &format!("puzzlebook {book} --seed 42 -o a.pdf -o a.docx")));
    libreoffice(&folder, "pdf", "libreoffice", &["a.docx"]);
    let lines = |pdf: &str| {
        let text = run(&mut command(&folder, &format!("pdftotext -layout -l 1 {pdf} -")));
        text.lines().filter(|line| !line.is_empty()).count()
    };
    assert_eq!(lines("libreoffice/a.pdf"), lines("a.pdf"));
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn tiles_line_art_and_own_pictures_are_valid_and_print_alike() {
    let folder = folder("pictures");
    fs::create_dir(folder.join("own")).unwrap();
    for (index, name) in
        ["own/bar.png", "own/fan.jpg", "own/ramp.png", "own/wave.jpg", "logo.png"].iter().enumerate()
    {
        let pixel =
            |x: u32, y: u32| image::Rgb([(x * index as u32 / 8) as u8, (y / 3) as u8, 50 * index as u8]);
        image::RgbImage::from_fn(900 - 100 * index as u32, 700, pixel).save(folder.join(name)).unwrap();
    }
    let books = [
        ("tiles", "--tiles"),
        ("outline", "--ink outline"),
        ("own", "--pictures own"),
        ("logo", "--logo logo.png"),
        ("blank-backs", "--template worksheet --cover --two-sided --tiles"),
    ];
    check(&folder, &books.map(|(name, flags)| (name, format!("--kind animal --level 4 --count 2 {flags}"))));
}

#[test]
#[ignore = "needs the Noto fonts, qpdf, the OOXML validator, LibreOffice and poppler"]
fn a_class_set_keeps_names_in_every_script() {
    let (folder, names) = (folder("names"), ["Nguyễn", "Işık", "Ҷамшед", "山田", "محمد", "प्रिया"]);
    fs::write(folder.join("names.txt"), names.join("\n")).unwrap();
    check(&folder, &[("class", "--template worksheet --names names.txt")]);
    for (name, page) in names.iter().zip(&texts(&folder.join("class.pdf"))[..names.len()]) {
        assert!(page.contains(name), "{name} is not in {page:?}");
    }
}

#[test]
#[ignore = "needs the Noto fonts, qpdf, the OOXML validator, LibreOffice and poppler"]
fn right_to_left_text_keeps_its_place_and_its_punctuation() {
    let folder = folder("hebrew");
    let template = "title = 'חיות!'\n[[section]]\nheading = 'קל?'\nintroduction = 'שלום;'\nkind = 'sudoku'";
    fs::write(folder.join("t.toml"), template).unwrap();
    check(&folder, &[("book", "--template t.toml --level 1 --count 1")]);
    let pages = printed::pages(&folder.join("book.pdf"));
    let from_the_left = |page: usize, mark: &str| -> Vec<String> {
        let letters = &pages[page].letters;
        let line = |mark: &printed::Letter| {
            let mut line: Vec<_> = letters.iter().filter(|letter| (letter.y - mark.y).abs() < 1.0).collect();
            line.sort_by(|a, b| a.x.total_cmp(&b.x));
            line.iter().map(|letter| letter.text.replace(['.', ' ', '\u{200E}', '\u{200F}'], "")).collect()
        };
        letters.iter().filter(|letter| letter.text == mark).map(line).collect()
    };
    assert_eq!(from_the_left(0, "!"), ["!תויח", "!תויח1Seed1"]);
    assert_eq!([from_the_left(0, "?"), from_the_left(1, "?")], [["?לק2"], ["?לק"]]);
    assert_eq!(from_the_left(1, ";"), [";םולש"]);
    let numbers = ["2", "3"].map(|number| pages[0].find(number).right);
    assert!((numbers[0] - numbers[1]).abs() < 0.1, "the contents' numbers end at {numbers:?}");
}

#[test]
#[ignore = "needs the Noto fonts, qpdf, the OOXML validator, LibreOffice and poppler"]
fn right_to_left_words_and_clues_keep_their_columns() {
    let folder = folder("hebrew-words");
    let list =
        "שלום - ברכה\nחתול - חיה שאוהבת חלב\nכלב - נובח\nמים - שותים אותם\nשמים - למעלה\nלחם - אופים אותו";
    fs::write(folder.join("list.txt"), list).unwrap();
    let flags = "--words list.txt --kind wordsearch,crossword,scramble --level 2";
    check(&folder, &[("words", flags.into()), ("large", format!("{flags} --large-print"))]);
    for name in ["words.pdf", "large.pdf"] {
        let [ours, theirs] =
            [folder.join(name), folder.join("libreoffice").join(name)].map(|pdf| words(&pdf));
        let hebrew = |text: &str| text.replace(|c| !('א'..='ת').contains(&c), "");
        let mut compared = 0;
        for (our, their) in ours.iter().zip(&theirs) {
            for (text, [(x, y), _]) in our.iter().filter(|(text, _)| hebrew(text).chars().count() > 2) {
                let is_it = |(other, [at, _]): &Word| {
                    hebrew(other) == hebrew(text) && (at.0 - x).hypot(at.1 - y) < 8.0
                };
                assert!(their.iter().any(is_it), "{name}: {text} has moved from {x}, {y}");
                compared += 1;
            }
        }
        assert!(compared > 30, "{name}: {compared}");
    }
}

#[test]
#[ignore = "needs qpdf, the OOXML validator, LibreOffice and poppler"]
fn word_puzzles_in_large_print_are_valid_and_print_alike() {
    let flags = "--large-print --kind wordsearch,crossword,scramble --words topic:adults --level 2 --count 2";
    let books = [
        ("ten", format!("{flags} --words-per-puzzle 10 --template large-print")),
        (
            "tall",
            "--words topic:farm --words-per-puzzle 20 --kind wordsearch,crossword --level 1 -n 3".into(),
        ),
        ("twenty", format!("{flags} --words-per-puzzle 20 --paper letter")),
    ];
    check(&folder("large-words"), &books);
}

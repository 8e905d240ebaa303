//! Dot-to-dots, nonograms and shapes: which pictures a book gets, and users' own.

use std::collections::BTreeSet;

use image::{Rgb, RgbImage};

use crate::folder::{Folder, column, puzzles};

fn different(values: &[String]) -> usize {
    values.iter().collect::<BTreeSet<_>>().len()
}

/// A pen drawing on greyish paper: a ring with a small gap, and two eyes.
fn draw_face(folder: &Folder, name: &str) {
    let pixel = |x: u32, y: u32| {
        let from = |across: f64, down: f64| (f64::from(x) - across).hypot(f64::from(y) - down);
        let is_ring = (from(250.0, 190.0) - 150.0).abs() < 2.0 && from(400.0, 190.0) > 3.0;
        let is_eye = from(200.0, 150.0) < 16.0 || from(300.0, 150.0) < 16.0;
        Rgb(if is_ring || is_eye { [30, 40, 120] } else { [225, 222, 210] })
    };
    RgbImage::from_fn(520, 400, pixel).save(folder.path(name)).unwrap();
}

#[test]
fn a_book_has_its_themes_pictures_first_and_none_twice() {
    let folder = Folder::new();
    let book = folder.make("--kind dots --level 2,3 --count 3 --theme farm --seed 1");
    let (pictures, themes) = (column(&book, "solution"), folder.run("themes").0);
    let farm = themes.lines().find(|line| line.starts_with("farm")).unwrap();
    assert!(different(&pictures) == 6 && pictures.iter().all(|name| farm.contains(name)), "{pictures:?}");
    let again = folder.make(&format!("--from {}", column(&book, "code")[4]));
    assert_eq!(puzzles(&again)[0]["points"], puzzles(&book)[4]["points"]);

    let named = folder.make("--kind nonogram:20 --level 1 --count 1 --animals cat");
    assert_eq!(column(&named, "picture"), ["cat"]);
    folder.refuses("--kind nonogram:20 --level 3 --count 14", 2, &["only 12 can be made"]);
}

#[test]
fn only_a_nonograms_answer_names_its_picture() {
    let folder = Folder::new();
    for (language, name) in [("en", "cat"), ("de", "Katze")] {
        let line = "--kind nonogram:20 --level 1 --count 1 --animals cat --seed 1 -o a.pdf --answers key.pdf";
        folder.run(&format!("{line} --lang {language}"));
        assert_eq!(["a.pdf", "key.pdf"].map(|file| folder.pdf(file).text().contains(name)), [false, true]);
    }
}

#[test]
fn a_class_may_be_larger_than_a_levels_pictures() {
    let folder = Folder::new();
    folder.write("class.txt", ('A'..='T').map(|letter| format!("{letter}nna\n")).collect::<String>());
    let class = folder.make("--kind nonogram:20 --level 3 --count 3 --names class.txt --seed 1");
    let pictures = column(&class, "picture");
    assert_eq!((pictures.len(), different(&pictures[..12]), different(&pictures)), (60, 12, 12));
    assert!(pictures.chunks(3).all(|own| different(own) == 3));
}

#[test]
fn a_drawing_makes_a_dot_to_dot_that_is_printed_again_from_its_manifest() {
    let folder = Folder::new();
    draw_face(&folder, "face.jpg");
    folder.run("--kind dots --pictures face.jpg --step 5 --strict -o face.json");
    let book = folder.make("--from face.json");
    let [dots] = puzzles(&book) else { panic!("one picture makes one puzzle") };
    assert!(dots["code"].is_null() && dots["solution"] == "face" && dots["labels"][25] == "130");
    assert_eq!(dots["details"].as_array().unwrap().len(), 2, "the eyes");
    for point in dots["points"].as_array().unwrap() {
        let radius = (point[0].as_f64().unwrap() - 500.0).hypot(point[1].as_f64().unwrap() - 500.0);
        assert!((430.0..460.0).contains(&radius), "{point}");
    }
    folder.refuses("--kind dots --pictures face.jpg --count 2", 2, &["only 1 can be made from --pictures"]);
}

#[test]
fn a_picture_drawn_cell_by_cell_keeps_its_cells() {
    let folder = Folder::new();
    let rows = [".....", ".###.", ".#.#.", ".###.", ".#.#."];
    let pixel =
        |x: u32, y: u32| Rgb([if rows[y as usize].as_bytes()[x as usize] == b'#' { 0_u8 } else { 255 }; 3]);
    RgbImage::from_fn(5, 5, pixel).save(folder.path("a.png")).unwrap();
    let book = folder.make("--kind nonogram:5 --pictures a.png");
    assert_eq!(column(&book, "solution"), [".###./.#.#./.###./.#.#./....."]);
}

#[test]
fn a_picture_without_a_clear_outline_is_refused() {
    let folder = Folder::new();
    let save = |name: &str, pixel: fn(u32, u32) -> [u8; 3]| {
        RgbImage::from_fn(250, 250, |x, y| Rgb(pixel(x, y))).save(folder.path(name)).unwrap();
    };
    save("blank.png", |_, _| [255; 3]);
    save("photo.png", |x, y| [x as u8, y as u8, (x * y % 251) as u8]);
    save("line.png", |x, y| [if x.abs_diff(y) < 2 && (20..230).contains(&x) { 0 } else { 255 }; 3]);
    for (kind, file) in [("dots", "blank"), ("nonogram", "photo"), ("dots", "line"), ("nonogram", "line")] {
        folder.refuses(&format!("--kind {kind} --pictures {file}.png"), 1, &[file, "no clear outline"]);
    }
}

#[test]
fn a_book_does_without_levels_that_cannot_take_its_material_unless_they_are_chosen() {
    let folder = Folder::new();
    assert_eq!(column(&folder.make("--kind dots --step letters --count 1"), "level"), ["3", "4"]);
    folder.refuses("--kind dots --step letters --level 5", 2, &["26 letters"]);
    folder.refuses("--kind maze --shape star --level 1", 2, &["too thin", "--level 2"]);
    folder.refuses("--kind maze --shape hart", 2, &["did you mean \"heart\""]);
}

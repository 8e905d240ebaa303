//! Several kinds on one page, sheets with tiles, and a book for one child.

use serde_json::Value;

use crate::{
    folder::{Folder, column, number, puzzles},
    pdf::Page,
};

const FOUR: &str = "--template worksheet --kind wordsearch,maze,pyramid,sudoku:6 --level 3 --seed 1";

/// What the puzzles are, in whatever order.
fn grids(manifest: &Value) -> Vec<String> {
    let mut grids = column(manifest, "puzzle");
    grids.sort();
    grids
}

#[test]
fn four_kinds_share_a_page_under_one_head() {
    let folder = Folder::new();
    let manifest = folder.make(&format!("{FOUR} --mix --per-page 4 --title Friday -o a.pdf"));
    assert_eq!([column(&manifest, "page"), column(&manifest, "answer_page")], [["1"; 4], ["2"; 4]]);
    let pdf = folder.pdf("a.pdf");
    let (page, text) = (pdf.page(1), pdf.page(1).text());
    for once in
        ["Friday", "Name", "1 · Word Search", "Find each word", "2 · Maze", "Add two bricks", "1 to 6"]
    {
        assert_eq!(text.matches(once).count(), 1, "{once} in {text}");
    }
    page.check(7.0, "mixed");
    // Space follows need.
    let [search, .., sudoku] = page.grids()[..] else { panic!("{:?}", page.grids()) };
    assert!(search.width() > sudoku.width() && sudoku.width() > 6.0 * 9.0 / 25.4 * 72.0);
    assert_eq!(page.read_grid(sudoku, 6, &[]), manifest["puzzles"][3]["puzzle"]);

    assert_eq!(grids(&folder.make(&format!("{FOUR} --per-page 4 -o b.pdf"))), grids(&manifest));
    assert_eq!(column(&folder.make("--from a.pdf -o c.json"), "code"), column(&manifest, "code")[1..]);
}

#[test]
fn kinds_take_turns_through_a_mixed_book() {
    let manifest = Folder::new().make("--kind maze,sudoku:6 --level 2 --count 3 --mix --per-page 2 -o a.pdf");
    assert_eq!(column(&manifest, "kind"), ["maze", "sudoku"].repeat(3));
    assert_eq!(column(&manifest, "page"), ["2", "2", "3", "3", "4", "4"]);
    // Four that cannot share a page are shared evenly between two.
    let large =
        "--kind sudoku:6,maze,wordsearch,pyramid --level 2 --count 1 --mix --large-print --no-contents";
    assert_eq!(
        column(&Folder::new().make(&format!("{large} --seed 1 -o a.pdf")), "page"),
        ["1", "1", "2", "2"]
    );
}

#[test]
fn the_mixed_template_is_one_sheet_for_each_pupil() {
    let folder = Folder::new();
    folder.write("class.txt", "Ann\nBob");
    let twenty = "because,friend,people,school,thought,enough,island,answer,believe,breath,build,busy,\
                  calendar,caught,centre,circle,decide,early,earth,eight";
    for flags in ["--theme space", "--paper letter", "--lang de", &format!("--words {twenty}")] {
        let manifest = folder.make(&format!("--template mixed {flags} --seed 1 --strict -o a.pdf"));
        let mut pages = column(&manifest, "page");
        pages.dedup();
        assert_eq!((puzzles(&manifest).len(), pages), (5, vec!["1".into(), "2".into()]), "{flags}");
        assert_eq!(folder.pdf("a.pdf").text().matches("Dat").count(), 1, "{flags}");
    }
    let manifest = folder.make("--template mixed --names class.txt --seed 1 -o a.pdf --answers key.pdf");
    let pdf = folder.pdf("a.pdf");
    assert_eq!((puzzles(&manifest).len(), pdf.pages.len()), (10, 4));
    assert!(pdf.page(1).text().starts_with("Ann") && pdf.page(3).text().starts_with("Bob"));
    assert_eq!(folder.pdf("key.pdf").text().matches("Bob").count(), 5);
    folder.run("--template mixed --names class.txt --seed 1 --only Bob --no-answers -o bob.pdf");
    let lines =
        |page: &Page| page.lines.iter().map(|line| (line.area.left, line.area.top)).collect::<Vec<_>>();
    assert_eq!(lines(folder.pdf("bob.pdf").page(1)), lines(pdf.page(3)));
}

#[test]
fn what_is_cut_out_is_not_mixed_but_a_pupils_own_card_is() {
    let folder = Folder::new();
    let pages = |flags: &str, kind: &str| {
        let manifest =
            folder.make(&format!("--template worksheet --mix --level 3 --seed 1 {flags} -o a.pdf"));
        let own = puzzles(&manifest).iter().filter(|puzzle| puzzle["kind"] == kind);
        Vec::from_iter(own.map(|puzzle| number(&puzzle["page"])))
    };
    let game = "--kind bingo,riddle,maze";
    assert_eq!(pages(game, "riddle"), [1]);
    assert_eq!(pages(game, "bingo")[..5], [2, 2, 2, 2, 3]);
    assert_eq!(pages("--kind mosaic,maze --poster --count 2", "mosaic"), [2, 3]);
    // Both sides of each pupil's sheet are used.
    folder.write("class.txt", "Ann\nBob");
    let class = format!("{game} --names class.txt --two-sided");
    assert_eq!([pages(&class, "bingo"), pages(&class, "maze")], [[1, 3], [2, 4]]);
}

#[test]
fn rules_with_no_room_above_a_large_puzzle_get_a_page_of_their_own() {
    let folder = Folder::new();
    folder.run("--kind scramble,killer:6 --level 2 -n 1 --large-print --mix --paper a5 --no-answers --seed 1 -o a.pdf");
    assert_eq!(folder.pdf("a.pdf").text().matches("dashed cage").count(), 1);
}

#[test]
fn puzzles_that_cannot_share_a_page_are_refused_with_what_would() {
    let folder = Folder::new();
    let line =
        "--template worksheet --kind maze,sudoku --level 9 --count 3 --paper a5 --seed 1 --mix -o a.pdf";
    let said = folder.refuses(
        &format!("{line} --per-page 6"),
        2,
        &["6 of these puzzles (maze, sudoku", "--per-page "],
    );
    let offered = said.split_once("--per-page ").unwrap().1.split([' ', ',', '\n']).next().unwrap();
    folder.run(&format!("{line} --per-page {offered}"));
    folder.run(line);
    folder.refuses("--template mixed --tiles", 2, &["cannot be mixed", "--no-tiles"]);
}

#[test]
fn two_puzzles_share_one_strip_of_tiles_and_have_no_legend() {
    let folder = Folder::new();
    let manifest = folder.make("--template worksheet --tiles --per-page 2 --count 2 --seed 1 -o a.pdf");
    assert!(puzzles(&manifest).iter().all(|puzzle| number(&puzzle["page"]) == 1));
    let pdf = folder.pdf("a.pdf");
    let (page, grids) = (pdf.page(1), pdf.page(1).grids());
    let tiles: Vec<_> = page.images.iter().filter(|image| image.area.top < grids[1].bottom).collect();
    assert_eq!(tiles.len(), column(&manifest, "puzzle").concat().matches('.').count());
    assert!(tiles.iter().all(|tile| tile.area.top == tiles[0].area.top && tile.area.top < page.size.1 / 4.0));
    assert!(!page.text().contains('='));
    // With the tiles, each picture is there often enough for both grids.
    let is_pictured = |image: &&crate::pdf::Image| {
        image.id == tiles[0].id && grids.iter().any(|grid| grid.holds(image.area))
    };
    let spare = tiles.iter().filter(|tile| tile.id == tiles[0].id).count();
    assert_eq!(page.images.iter().filter(is_pictured).count() + spare, 8);
}

#[test]
fn a_party_booklet_has_the_childs_name_throughout() {
    let folder = Folder::new();
    let line = "--template party --owner \"Zoë Hill\" --seed 1 --strict";
    let manifest = folder.make(&format!("{line} --no-booklet --paper a5 -o a.pdf"));
    let pdf = folder.pdf("a.pdf");
    assert!(pdf.page(1).text().contains("Zoë Hill’s Puzzle Book") && !pdf.text().contains('©'));
    assert!(["belongs to Zoë Hill", "goes to Zoë Hill"].iter().all(|words| pdf.text().contains(words)));
    let searches = puzzles(&manifest).iter().filter(|puzzle| puzzle["kind"] == "wordsearch");
    assert_eq!(searches.filter(|search| search["words"].to_string().contains("\"Zoë\"")).count(), 2);
    // Three sheets, with no page to spare.
    assert_eq!(pdf.pages.len(), 12);
    folder.run(&format!("{line} --lang de -o b.pdf"));
    assert_eq!(folder.pdf("b.pdf").pages.len(), 6);
    assert!(pdf.page(1).text().contains("Happy birthday, Zoë!"));
    // A name that no grid of these words can hold stays out of them, and no name leaves no greeting.
    folder.run("--template party --owner נועה --strict -o c.json");
    assert!(!folder.make("--template party --strict -o c.json").to_string().to_lowercase().contains("happy"));
}

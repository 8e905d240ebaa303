//! Mystery pictures, riddles, matching, bingo and posters, from the command line.

use std::collections::BTreeSet;

use crate::folder::{Folder, column, puzzles};

const CLASS: &str = "Name,Level\nAnn,1\nBo,4\nCy,9\nDi,4\n";

fn text(folder: &Folder, name: &str) -> String {
    folder.pdf(name).pages.iter().map(|page| page.text()).collect()
}

#[test]
fn a_practice_makes_a_mosaic_that_names_it_and_a_newcomer_changes_no_other() {
    let folder = Folder::new();
    let made = folder.make("--practice times:3,4,8 --strict -o a.pdf");
    assert_eq!(
        [column(&made, "kind"), column(&made, "level"), column(&made, "code")],
        [["mosaic"], ["null"], ["null"]]
    );
    let page = text(&folder, "a.pdf");
    assert!(page.contains("Times 3, 4, 8") && !page.contains("Level"), "{page}");

    let pack = |class: &str| {
        folder.write("class.csv", class).make("--template maths --names class.csv --seed 1 -o a.json")
    };
    let (before, after) = (pack(CLASS), pack(&format!("{CLASS}Ed,4\n")));
    assert_eq!(column(&before, "level")[..4], ["1", "1", "1", "4"]);
    assert_eq!(column(&before, "questions"), column(&after, "questions")[..12]);
}

#[test]
fn a_class_with_levels_is_told_that_a_practice_takes_their_place() {
    let folder = Folder::new();
    folder.write("class.csv", CLASS);
    let is_told = |flags: &str| {
        let (_, said) =
            folder.run(&format!("--template worksheet --names class.csv --strict -o a.json {flags}"));
        said.contains("leave out --practice")
    };
    assert!(is_told("--kind matching --practice add:20"));
    assert!(!is_told("--kind matching") && !is_told("--kind bingo --practice add:100"));
}

#[test]
fn every_source_is_printed_again_from_its_manifest_and_can_be_excluded() {
    let folder = Folder::new();
    folder.write("fr.txt", "chat - cat\nchien - dog\nvache - cow\ncochon - pig\npoule - hen\nâne - donkey\nrat - mouse\noie - goose\nloup - wolf\n");
    for source in ["--level 6", "--practice bonds:20", "--words fr.txt", "--words topic:theme"] {
        let line =
            format!("--template worksheet --kind mosaic,riddle,matching,bingo:3 {source} --count 2 --seed 1");
        let first = folder.make(&format!("{line} --strict -o a.pdf -o a.json"));
        folder.run("--template worksheet --from a.json -o b.pdf");
        assert_eq!(text(&folder, "a.pdf"), text(&folder, "b.pdf"), "{source}");
        let next = folder.make(&format!("{line} --exclude a.json -o c.json"));
        let (old, new) = (column(&first, "questions"), column(&next, "questions"));
        assert!(new.iter().all(|questions| !old.contains(questions)), "{source}");
        for (number, solution) in (1..=6).zip(column(&first, "solution")) {
            folder
                .write("answer.txt", solution)
                .run(&format!("check a.json --number {number} --answer answer.txt"));
        }
    }
}

#[test]
fn the_callers_sheet_is_in_no_pupils_file() {
    let folder = Folder::new();
    folder.write("class.csv", CLASS);
    let line = "--kind bingo --names class.csv --seed 1 --winners all --calls 9";
    let made = folder.make(&format!("{line} -o all.pdf"));
    assert_eq!(column(&made, "line_at"), ["9"; 4]);
    assert_eq!(column(&made, "questions").iter().collect::<BTreeSet<_>>().len(), 1);
    assert!(text(&folder, "all.pdf").contains("Everyone gets a line together, at call 9."));

    let (_, said) = folder.run(&format!("{line} -o {{name}}.pdf -o card-{{number}}.pdf"));
    assert!(said.contains("--answers"), "{said}");
    folder.run(&format!("{line} --only Bo -o again.pdf"));
    folder.run(&format!("{line} -o cards.pdf --answers key.pdf"));
    for name in ["Ann.pdf", "card-2.pdf", "again.pdf"] {
        assert_eq!(folder.pdf(name).pages.len(), 1, "{name}");
    }
    assert!(!text(&folder, "cards.pdf").contains("Caller") && text(&folder, "key.pdf").contains("Caller"));
}

#[test]
fn a_poster_gives_each_pupil_a_tile_at_their_level_and_has_a_plan() {
    let folder = Folder::new();
    folder.write("class.csv", CLASS).write("own.png", include_bytes!("../../animal_images/frog.png"));
    let made = folder.make("--poster --pictures own.png --names class.csv -o a.pdf --answers key.pdf");
    assert_eq!([column(&made, "level"), column(&made, "picture")], [["1", "4", "9", "4"], ["own"; 4]]);
    assert_eq!(column(&made, "tile").iter().collect::<BTreeSet<_>>().len(), puzzles(&made).len());
    let widths: Vec<_> = folder.pdf("a.pdf").pages.iter().map(|page| page.grids()[0].width()).collect();
    assert!(widths.iter().all(|width| (width - widths[0]).abs() < 0.1), "{widths:?}");
    assert!(
        text(&folder, "a.pdf").contains("tile A1") && text(&folder, "key.pdf").contains("Plan of the poster")
    );
}

#[test]
fn what_cannot_be_made_is_refused_with_what_would_do() {
    let folder = Folder::new();
    folder.write(
        "long.txt",
        "sun - The star at the middle of our solar system\nmoon - It goes round us\nsky - It is blue\n",
    );
    for (line, said) in [
        ("--practice tims:3", "did you mean times?"),
        ("--kind bingo --practice times:3", "--kind bingo:3"),
        ("--kind bingo:3 --practice times:3 --calls 11", "from 3 to 9"),
        ("--kind bingo --count 4 --winners 5", "--winners all"),
        ("--kind riddle --practice bonds:5 --message \"quick brown fox\"", "needs 12 different answers"),
        ("--kind matching --words a1,b2,c3,d4", "clue"),
        ("--kind mosaic --words long.txt", "--kind matching"),
        ("--poster --total 1", "--total"),
    ] {
        folder.refuses(&format!("{line} -o a.pdf"), 2, &[said]);
    }
}

#[test]
fn pages_are_sound_in_large_print_and_on_small_paper() {
    let folder = Folder::new();
    for (flags, smallest) in [
        ("--large-print --level 4,8", 18.0),
        ("--paper a5 --level 7 --how-to-play --lang ru --ink outline", 7.0),
    ] {
        folder.run(&format!(
            "--template worksheet --kind mosaic,riddle,matching,bingo {flags} --count 1 --seed 1 -o a.pdf"
        ));
        for (page, number) in folder.pdf("a.pdf").pages.iter().zip(1..) {
            page.check(smallest, &format!("{flags}, page {number}"));
        }
    }
}

#[test]
fn the_recipes_work() {
    let folder = Folder::new();
    let commands =
        include_str!("../../docs/practice.md").lines().filter_map(|line| line.strip_prefix("puzzlebook "));
    assert!(commands.map(|command| folder.run(&format!("{command} --strict"))).count() > 5);
}

//! What a sheet tells a pupil is true, and a class's sheets differ.

use std::collections::BTreeSet;

use crate::folder::{Folder, column, puzzles};

const SPELLINGS: &str = "--words because,friend,people,school,water";

fn class_of(size: usize) -> String {
    let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
    (0..size).map(|pupil| format!("Kim{}{}\n", letter(pupil / 26), letter(pupil))).collect()
}

/// The text of a page of the book that `flags` make.
fn text_of(folder: &Folder, flags: &str, page: usize) -> String {
    folder.run(&format!("{flags} --seed 1 -o a.pdf"));
    folder.pdf("a.pdf").page(page).text()
}

/// The letters that stand alone in a text, as those of squares do.
fn squares(text: &str) -> String {
    text.split_whitespace().filter(|word| word.chars().count() == 1).collect()
}

#[test]
fn a_typed_capital_is_kept_wherever_it_gives_nothing_away() {
    let folder = Folder::new();
    let week = "--template spelling --words February,Monday,TV,eat --hide levels";
    let answers = squares(&text_of(&folder, &format!("{week} --kind scramble"), 2));
    assert!(["February", "Monday", "TV"].iter().all(|word| answers.contains(word)), "{answers}");
    let mixed = folder.pdf("a.pdf").page(1).text();
    assert_eq!(["F", "M"].map(|capital| mixed.matches(capital).count()), [1, 1], "only the bank's: {mixed}");
    let given = squares(&text_of(&folder, "--template spelling --words February,Monday --kind crossword", 1));
    assert!(given.contains('F') && given.contains('M') && !given.contains(['f', 'm']), "{given}");
    let search = squares(&text_of(&folder, &format!("{week} --kind wordsearch"), 1));
    assert!(search.len() > 36 && !search.contains(char::is_uppercase), "{search}");
    let shouted = text_of(&folder, "--template spelling --words RAIN,SNOW --kind scramble", 1);
    assert!(shouted.contains("rain") && !shouted.contains("RAIN"), "{shouted}");
}

#[test]
fn puzzles_of_digits_ask_for_digits() {
    let folder = Folder::new();
    for kind in ["crossword", "scramble", "wordsearch"] {
        let text = text_of(&folder, &format!("--title Sums --words 1066,1492,1969,2024 --kind {kind}"), 1);
        assert!(text.contains("number") && !text.contains("letter") && !text.contains(" word"), "{text}");
    }
    assert!(text_of(&folder, "--words H2O,CO2,ozone --kind crossword", 1).contains("one letter or digit"));
}

#[test]
fn a_newcomer_changes_nobody_elses_pictures() {
    let folder = Folder::new();
    let pictures = |class: String| {
        let flags = "--template worksheet --names class.txt --count 2 --seed 1 -o a.json";
        column(&folder.write("class.txt", class).make(flags), "pictures")
    };
    let before = pictures(class_of(12));
    assert_eq!(pictures(format!("Zoë\n{}", class_of(12)))[2..], before);
    assert!(before.iter().collect::<BTreeSet<_>>().len() > 8, "{before:?}");
}

#[test]
fn a_class_gets_as_many_different_crosswords_as_exist() {
    let folder = Folder::new();
    let grids = |words: &str, pupils: usize| {
        let flags = format!("--template spelling {words} --kind crossword --names class.txt --seed 1");
        let (manifest, said) =
            folder.write("class.txt", class_of(pupils)).run(&format!("{flags} --json -o a.json"));
        (column(&serde_json::from_str(&manifest).unwrap(), "solution"), said)
    };
    let (thirty, said) = grids(SPELLINGS, 30);
    assert_eq!(thirty.iter().collect::<BTreeSet<_>>().len(), 30);
    assert!(!said.contains("alike") && !said.contains("warning"), "{said}");
    assert_eq!(grids(SPELLINGS, 31).0[..30], thirty);
    // They can cross at the a or at the t, and either can go across.
    let (few, said) = grids("--words cat,hat", 30);
    assert_eq!(few.iter().collect::<BTreeSet<_>>().len(), 4);
    assert!(said.contains("make 4 different, and the other 26 of the 30 repeat them"), "{said}");
}

#[test]
fn a_scramble_without_a_bank_or_clues_says_where_its_words_are_from() {
    let folder = Folder::new();
    folder
        .write("fruit.txt", "Fruit:\nlemon\npear\n")
        .write("clued.txt", "lemon - It is sour\npear - It is sweet\n");
    for (words, level, source) in [
        ("lemon,pear", 4, Some("from the list that you are learning")),
        ("fruit.txt", 3, Some("from the topic “Fruit”")),
        ("lemon,pear", 2, None),
        ("clued.txt", 4, None),
    ] {
        let flags = format!("--words {words} --kind scramble --level {level} --print-cover cover.pdf");
        let sheet = text_of(&folder, &flags, 1);
        assert!(sheet.contains(source.unwrap_or("Unscramble each")), "{sheet}");
        assert_eq!(sheet.contains("Every answer is from"), source.is_some(), "{sheet}");
        let cover = folder.pdf("cover.pdf").page(1).text();
        assert_eq!(cover.contains("exactly"), source.is_none(), "{cover}");
    }
}

#[test]
fn a_word_search_lists_its_words_their_clues_or_nothing() {
    let folder = Folder::new();
    folder.write("list.txt", "rain - It falls\npolar bear - It hunts seals\n");
    let mut grids = BTreeSet::new();
    for (bank, shown, hidden) in [
        ("words", "POLAR BEAR", "It falls"),
        ("clues", "It hunts seals (5,", "RAIN"),
        ("none", "There are 2 to find. The words go across and down.", "RAIN"),
    ] {
        let made =
            folder.make(&format!("--words list.txt --bank {bank} --seed 1 --strict -o a.pdf -o a.json"));
        let sheet = folder.pdf("a.pdf").page(1).text();
        assert!(sheet.contains(shown) && !sheet.contains(hidden), "{sheet}");
        let again = folder.make("--template worksheet --from a.json -o b.pdf");
        assert_eq!(puzzles(&again), puzzles(&made));
        assert_eq!(folder.pdf("b.pdf").page(1).text(), sheet);
        grids.extend(column(&made, "puzzle"));
    }
    assert_eq!(grids.len(), 1);
    let next = folder.make("--words list.txt --seed 1 --exclude a.json -o b.json");
    assert!(!grids.contains(&column(&next, "puzzle")[0]));
    folder.refuses("--words rain,snow --bank clues", 1, &["these words have none", "write a clue"]);
    folder.write("list.txt", "rain - It falls\nhail - It stings\nsnow\n");
    assert!(folder.run("--words list.txt --bank clues -o a.pdf").1.contains("\"snow\" has no clue"));
    assert!(folder.pdf("a.pdf").page(1).text().contains("SNOW"));
}

#[test]
fn each_card_that_is_cut_out_has_a_line_for_a_name() {
    let folder = Folder::new();
    for (flags, lines) in [("bingo -n 4", 4), ("bingo -n 4 --per-page 1", 1), ("bingo,riddle --mix -n 1", 1)]
    {
        folder.run(&format!("--template worksheet --level 4 --seed 1 --kind {flags} -o a.pdf"));
        assert_eq!(folder.pdf("a.pdf").page(1).text().matches("Name").count(), lines, "{flags}");
    }
}

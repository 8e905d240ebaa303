//! Books that never repeat a built-in list or a crossword's answer, in themselves or across volumes.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::folder::{Folder, column, number, puzzles};

fn words(puzzle: &Value) -> Vec<&str> {
    puzzle["words"].as_array().unwrap().iter().map(|entry| entry["word"].as_str().unwrap()).collect()
}

fn topics(puzzles: &[Value]) -> Vec<String> {
    puzzles.iter().filter_map(|puzzle| puzzle["topic"].as_str()).map(str::to_lowercase).collect()
}

fn are_all_different<T: Ord>(items: &[T]) -> bool {
    BTreeSet::from_iter(items).len() == items.len()
}

/// The puzzles of three volumes, all with one seed, each of which excludes those before it.
fn three_volumes(flags: &str) -> Vec<Value> {
    let folder = Folder::new();
    let mut all = Vec::new();
    let mut earlier = String::new();
    for volume in 1..=3 {
        all.extend_from_slice(puzzles(
            &folder.make(&format!("{flags} --seed 1 --strict {earlier} -o {volume}.json")),
        ));
        earlier += &format!(" --exclude {volume}.json");
    }
    all
}

#[test]
fn three_volumes_of_each_template_repeat_nothing() {
    let books = [
        ("word-search-book", 192, 0),
        ("word-search-book --theme christmas", 192, 0),
        ("crossword-book", 0, 216),
        ("kids --theme dinosaurs", 33, 0),
        ("variety", 36, 36),
        ("daily --count 4", 24, 12),
        ("spelling", 9, 0),
    ];
    for (template, lists, crosswords) in books {
        let all = three_volumes(&format!("--template {template}"));
        let topics = topics(&all);
        assert!(topics.len() == lists && are_all_different(&topics), "{template}: {topics:?}");
        let quick: Vec<_> = all.iter().filter(|puzzle| puzzle["kind"] == "quick-crossword").collect();
        let answers: Vec<&str> = quick.iter().flat_map(|puzzle| words(puzzle)).collect();
        assert!(quick.len() == crosswords && are_all_different(&answers), "{template}");
    }
}

#[test]
fn a_theme_comes_first_and_small_children_get_short_words() {
    let manifest = Folder::new()
        .make("--template kids --theme dinosaurs --kind wordsearch,crossword --seed 1 -o a.json");
    let crossword = puzzles(&manifest).iter().find(|puzzle| puzzle["kind"] == "crossword").unwrap();
    assert!(crossword["topic"] == "Dinosaurs" && crossword["words"][0]["picture"].is_string());
    for puzzle in puzzles(&manifest) {
        let longest = words(puzzle).iter().map(|word| word.replace([' ', '-'], "").len()).max().unwrap();
        assert!(longest <= 6 + number(&puzzle["level"]), "{puzzle}");
    }
    let adults = Folder::new().make("--template word-search-book --theme christmas --seed 1 -o a.json");
    let listed = Folder::new().run("topics christmas adults wordsearch").0;
    assert!(column(&adults, "topic")[..5].iter().all(|topic| listed.contains(topic)), "{listed}");
    assert!(column(&adults, "topic")[..32].contains(&"Winter days".into()));
}

#[test]
fn a_book_is_refused_when_the_lists_run_out() {
    let folder = Folder::new();
    let themes = folder.run("themes").0.lines().count();
    let german = "--template word-search-book --lang de --seed 1";
    folder.refuses(german, 2, &["64 word puzzles", &format!("make only {themes} "), "--words FILE"]);
    let topics = column(&folder.make(&format!("{german} --total {themes} -o 1.json")), "topic");
    assert!(topics.len() == themes && are_all_different(&topics));
    folder.refuses(
        &format!("{german} --total 1 --exclude 1.json"),
        2,
        &["excluded books leave make only 0 "],
    );
    folder.refuses("--kind crossword --words topic:adults --level 6 --count 200", 2, &["make only 112 "]);
}

#[test]
#[ignore = "needs a Japanese and a Chinese font"]
fn words_that_must_cross_come_from_lists_that_can() {
    for (language, seed) in [("zh", 1), ("zh", 42), ("ja", 1)] {
        let flags = format!("--template kids --kind wordsearch,crossword --lang {language} --seed {seed}");
        let topics = column(&Folder::new().make(&format!("{flags} --strict -o a.json")), "topic");
        assert!(topics.len() == 11 && are_all_different(&topics), "{flags}");
    }
}

#[test]
fn one_topic_that_is_named_makes_many_puzzles_and_a_class_shares_its_lists() {
    let folder = Folder::new();
    let farm = folder.make("--words topic:farm --count 5 --strict -o a.json");
    assert_eq!(BTreeSet::from_iter(column(&farm, "topic")).len(), 1);
    folder.write("class.csv", "Name,Level\nAda,1\nBen,9\n");
    let class = folder.make("--kind wordsearch --names class.csv --count 3 -o a.json");
    let lists: Vec<_> = puzzles(&class).iter().map(words).collect();
    assert!(lists[..3] == lists[3..] && are_all_different(&topics(&puzzles(&class)[..3])));
    let mixed = folder.make("--words cat,tea --words topic:farm --words topic:4-7 --count 40 -o a.json");
    assert!(words(&puzzles(&mixed)[0]) == ["cat", "tea"] && are_all_different(&column(&mixed, "topic")));
}

#[test]
fn a_word_search_book_has_twenty_words_in_order_below_a_grid_that_is_nearly_square() {
    let manifest = Folder::new().make("--template word-search-book --total 240 --seed 1 --strict -o a.json");
    assert!(puzzles(&manifest).iter().map(words).all(|words| words.len() == 20 && words.is_sorted()));
    assert!(!column(&manifest, "topic").iter().any(|topic| topic.contains("proverb")));
    let pages = |field| BTreeSet::from_iter(column(&manifest, field)).len();
    let first_to_last = number(&manifest["puzzles"][239]["page"]) - number(&manifest["puzzles"][0]["page"]);
    assert_eq!((first_to_last, pages("answer_page")), (239, 240));
    for puzzle in puzzles(&manifest) {
        assert!(number(&puzzle["columns"]) <= number(&puzzle["rows"]) + 2, "{puzzle}");
    }
}

#[test]
fn a_daily_crossword_keeps_to_one_page_with_all_its_clues() {
    let folder = Folder::new();
    let manifest =
        folder.make("--template daily --kind quick-crossword:9 --count 25 --paper letter --seed 1 -o a.pdf");
    let pdf = folder.pdf("a.pdf");
    for (page, puzzle) in (1..).zip(puzzles(&manifest)) {
        assert_eq!(number(&puzzle["page"]), page);
        pdf.page(page).check(18.0, "daily");
        // Each clue ends in its length.
        assert_eq!(pdf.page(page).text().matches(')').count(), words(puzzle).len());
    }
}

#[test]
fn a_book_for_sale_leaves_its_manifest_but_never_over_another_file() {
    let folder = Folder::new();
    let book = "--template crossword-book --no-kdp --no-print-cover --total 2";
    folder.run(&format!("{book} -o free.pdf"));
    folder.run("--template kdp-6x9 --total 40 --level 1 -o codes.pdf");
    assert_eq!(folder.files(), ["codes.pdf", "free.pdf"]);

    let (folder, book) = (Folder::new(), "--template crossword-book --total 16");
    folder.write("a.json", "mine");
    for _ in 0..2 {
        let said = folder.run(&format!("{book} --seed 1 --strict -o a.pdf")).1;
        assert!(said.contains("keep a-2.json") && said.contains("a.json is another file"), "{said}");
    }
    assert!(
        folder.read("a.json") == b"mine" && folder.files() == ["a-2.json", "a-cover.pdf", "a.json", "a.pdf"]
    );
    folder.run("--template crossword-book --from a-2.json --strict -o b.pdf");
    assert!(folder.read("b.pdf") == folder.read("a.pdf") && !folder.path("b.json").exists());
}

#[test]
fn quick_crosswords_are_in_english_only() {
    let folder = Folder::new();
    folder.refuses("--template crossword-book --lang de", 2, &["English only", "--words FILE"]);
    let week = column(&folder.make("--template daily --lang de -o a.json"), "kind");
    assert!(week.len() == 7 && !week.contains(&"quick-crossword".into()));
    folder.write("mine.txt", "rain - It falls\nriver - It flows\n");
    let own = folder.make("--template crossword-book --words mine.txt --level 8 --count 1 -o a.json");
    assert_eq!(column(&own, "kind"), ["crossword"]);
}

#[test]
fn topics_are_listed_and_searched() {
    let folder = Folder::new();
    assert!(folder.run("topics").0.lines().count() > 300);
    for term in ["egypt", "Pharaohs", "ancient 7-11", "topic:ancient-egypt"] {
        let found = folder.run(&format!("topics {term}")).0;
        assert!(found.contains("topic:ancient-egypt ") && found.lines().count() < 10, "{term}: {found}");
    }
    folder.refuses("topics fractoins", 1, &["no built-in topic", "\"fractions\""]);
    assert!(folder.run("--words topic:proverbs -o a.json").1.contains("written for --kind crossword"));
}

//! Second checkers, which know only the manifest's text and share no code with the engine.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use serde_json::Value;

use crate::puzzles::Description;

type Place = Vec<(i32, i32)>;
type Squares = BTreeMap<(i32, i32), char>;

/// In the order in which the levels add them.
const WAYS: [(i32, i32); 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (1, -1), (-1, -1)];

static RUDE: LazyLock<BTreeSet<String>> =
    LazyLock::new(|| include_str!("../../../../words/avoid/en.txt").lines().map(str::to_uppercase).collect());

fn squares(text: &str) -> Squares {
    let rows = (0..).zip(text.split('/'));
    let all =
        rows.flat_map(|(row, letters)| (0..).zip(letters.chars()).map(move |(column, c)| ((row, column), c)));
    all.filter(|&(_, c)| c != '#').collect()
}

pub(super) fn letters(word: &str) -> String {
    word.to_uppercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn entries(description: &Description) -> &[Value] {
    description.details["words"].as_array().unwrap()
}

fn words(description: &Description) -> Vec<String> {
    entries(description).iter().map(|entry| letters(entry["word"].as_str().unwrap())).collect()
}

pub(super) fn places(description: &Description) -> Vec<Place> {
    let columns = description.details["columns"].as_i64().unwrap() as i32;
    let cell =
        |cell: &Value| cell.as_i64().map(|cell| (cell as i32 / columns, cell as i32 % columns)).unwrap();
    entries(description)
        .iter()
        .map(|entry| entry["cells"].as_array().unwrap().iter().map(cell).collect())
        .collect()
}

/// Calls `visit` with every string of up to `longest` letters that can be read in any direction.
pub(super) fn each_reading(text: &str, longest: usize, mut visit: impl FnMut(&str, &Place)) {
    let rows: Vec<Vec<char>> = text.split('/').map(|row| row.chars().collect()).collect();
    let at = |(row, column): (i32, i32)| rows.get(row as usize)?.get(column as usize).filter(|&&c| c != '#');
    for (&(row, column), (down, right)) in squares(text).keys().flat_map(|start| WAYS.map(|way| (start, way)))
    {
        let (mut read, mut place) = (String::new(), Vec::new());
        for cell in (0..longest as i32).map(|step| (row + step * down, column + step * right)) {
            let Some(&letter) = at(cell) else { break };
            read.push(letter);
            place.push(cell);
            visit(&read, &place);
        }
    }
}

pub(super) fn is_within(place: &Place, others: &[Place]) -> bool {
    others.iter().any(|other| place.iter().all(|cell| other.contains(cell)))
}

fn spelled(grid: &Squares, place: &Place) -> String {
    place.iter().map(|cell| grid[cell]).collect()
}

pub(super) fn word_search(description: &Description, level: u8) {
    let (grid, words, places) = (squares(&description.puzzle), words(description), places(description));
    let long: Vec<usize> = (0..words.len()).filter(|&word| words[word].chars().count() >= 5).collect();
    let start = |word: usize| words[word].chars().take(3).collect::<String>();
    let starts: BTreeSet<String> = long.iter().map(|&word| start(word)).collect();
    let listed: BTreeSet<&str> = words.iter().map(String::as_str).collect();
    let mut found = BTreeSet::new();
    let mut false_started = BTreeSet::new();
    let longest = words.iter().map(|word| word.chars().count()).max().unwrap().max(6);
    each_reading(&description.puzzle, longest, |read, place| {
        if listed.contains(read) || RUDE.contains(read) {
            assert!(is_within(place, &places), "{read} stands at {place:?}");
            found.insert(place.clone());
        }
        if starts.contains(read) {
            false_started.extend(
                long.iter().filter(|&&word| start(word) == read && !is_within(place, &places[word..=word])),
            );
        }
    });
    for (index, (word, place)) in words.iter().zip(&places).enumerate() {
        assert!(found.contains(place) && spelled(&grid, place) == *word, "{word}");
        assert!(!is_within(place, &places[..index]) && !is_within(place, &places[index + 1..]), "{word}");
    }
    let covered: BTreeSet<_> = places.iter().flatten().collect();
    let answer: Squares =
        grid.iter().map(|(cell, &c)| (*cell, if covered.contains(cell) { c } else { '.' })).collect();
    assert_eq!(squares(&description.solution), answer);

    let way = |place: &Place| {
        WAYS.iter().position(|&way| way == (place[1].0 - place[0].0, place[1].1 - place[0].1))
    };
    let ways: BTreeSet<usize> =
        places.iter().filter(|place| place.len() > 1).map(|place| way(place).unwrap()).collect();
    let allowed = [1, 2, 2, 3, 4, 5, 6, 8, 8, 8][usize::from(level) - 1];
    let directed = places.iter().filter(|place| place.len() > 1).count();
    assert!(ways.iter().all(|&way| way < allowed));
    assert!(ways.contains(&(allowed - 1)) || (allowed == 8 && directed == 1 && ways.contains(&6)));
    assert!(longest > 15 || ways.len() == allowed.min(directed), "the words keep to {ways:?}");
    let crosses = covered.len() < places.concat().len();
    let excused: Vec<usize> = long.iter().copied().filter(|&word| is_rude(&start(word))).collect();
    false_started.extend(excused);
    match level {
        1 => assert_eq!(places.iter().map(|place| place[0].0).collect::<BTreeSet<_>>().len(), places.len()),
        2 | 3 => assert_eq!(crosses, level == 3),
        9 => assert!(2 * false_started.len() >= long.len()),
        10 => {
            assert!(false_started.len() == long.len() && grid.values().all(|&c| words.concat().contains(c)))
        }
        _ => {}
    }
}

fn is_rude(text: &str) -> bool {
    let backwards: String = text.chars().rev().collect();
    RUDE.iter().any(|rude| text.contains(rude) || backwards.contains(rude))
}

/// Returns the number of crossings, and of separate groups of words.
pub(super) fn crossword(description: &Description, level: u8) -> (usize, usize) {
    let (asked, answer) = (squares(&description.puzzle), squares(&description.solution));
    let (words, places) = (words(description), places(description));
    assert!(asked.keys().eq(answer.keys()) && asked.iter().all(|(cell, &c)| c == '.' || c == answer[cell]));
    let mut runs = BTreeSet::new();
    for (&(row, column), (down, right)) in answer.keys().flat_map(|cell| [(cell, WAYS[0]), (cell, WAYS[1])]) {
        let run: Place = (0..)
            .map(|step| (row + step * down, column + step * right))
            .take_while(|cell| answer.contains_key(cell))
            .collect();
        if run.len() > 1 && !answer.contains_key(&(row - down, column - right)) {
            runs.insert(run);
        }
    }
    assert_eq!((runs.len(), &runs), (words.len(), &places.iter().cloned().collect()));
    assert_eq!(places.iter().map(|place| spelled(&answer, place)).collect::<Vec<_>>(), words);
    assert!(answer.keys().eq(places.iter().flatten().collect::<BTreeSet<_>>()));
    each_reading(&description.solution, 8, |read, place| {
        assert!(!RUDE.contains(read) || is_within(place, &places), "{read}")
    });
    let starts: BTreeSet<_> = places.iter().map(|place| place[0]).collect();
    for (entry, place) in entries(description).iter().zip(&places) {
        assert_eq!(entry["number"], starts.range(..=place[0]).count());
    }

    let is_fill_in = entries(description).iter().all(|entry| entry["clue"].is_null());
    let given: BTreeSet<_> = asked.keys().copied().filter(|cell| asked[cell] != '.').collect();
    let whole =
        places.iter().filter(|place| place.iter().all(|cell| given.contains(cell))).map(Vec::len).max();
    assert!(level % 4 != 2 || given.is_superset(&starts));
    let promised = [0, answer.len() / 2, starts.len(), whole.unwrap_or(usize::MAX)][usize::from(level % 4)];
    assert!(given.len() == promised || (is_fill_in && given.len() > promised));
    assert_eq!(description.details["bank"], level <= 4);
    if is_fill_in {
        let mut fillings = BTreeSet::new();
        fill(&asked, places.iter().collect(), &words, &mut fillings);
        assert_eq!(fillings, BTreeSet::from([answer.clone()]));
    }

    let mut groups: Vec<BTreeSet<(i32, i32)>> = Vec::new();
    for place in &places {
        let met: Vec<_> =
            groups.extract_if(.., |group| place.iter().any(|cell| group.contains(cell))).collect();
        groups.push(met.into_iter().flatten().chain(place.iter().copied()).collect());
    }
    (places.concat().len() - answer.len(), groups.len())
}

/// Gathers every way to put the words in the places.
fn fill(grid: &Squares, mut places: Vec<&Place>, words: &[String], fillings: &mut BTreeSet<Squares>) {
    let fitting = |place: &Place| -> BTreeSet<&String> {
        let fits = |word: &&String| {
            place.iter().zip(word.chars()).all(|(cell, c)| grid[cell] == '.' || grid[cell] == c)
        };
        words.iter().filter(|word| word.chars().count() == place.len()).filter(fits).collect()
    };
    let Some(tightest) = (0..places.len()).min_by_key(|&place| fitting(places[place]).len()) else {
        fillings.insert(grid.clone());
        return;
    };
    let place = places.remove(tightest);
    for word in fitting(place) {
        let (mut grid, mut rest) = (grid.clone(), words.to_vec());
        grid.extend(place.iter().copied().zip(word.chars()));
        rest.remove(words.iter().position(|other| other == word).unwrap());
        fill(&grid, places.clone(), &rest, fillings);
    }
}

pub(super) fn scramble(description: &Description, level: u8) {
    let words = words(description);
    assert_eq!(description.solution, words.join("/"));
    assert_eq!(description.puzzle.split('/').count(), words.len());
    assert_eq!(description.details["bank"], level <= 2);
    let sorted = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    for ((mixed, word), entry) in description.puzzle.split('/').zip(&words).zip(entries(description)) {
        assert!(!words.iter().any(|word| word == mixed) && !is_rude(mixed), "{mixed}");
        let given: Vec<usize> = serde_json::from_value(entry["given"].clone()).unwrap();
        let anagrams: BTreeSet<&String> =
            words.iter().filter(|other| sorted(other) == sorted(mixed)).collect();
        let agrees =
            |other: &&&String| given.iter().all(|&index| other.chars().nth(index) == word.chars().nth(index));
        assert_eq!(anagrams.iter().filter(agrees).collect::<Vec<_>>(), [&word]);
        assert!(level.is_multiple_of(2) || given.contains(&0));
        assert!(anagrams.len() > 1 || given.len() == usize::from(level % 2));
    }
}

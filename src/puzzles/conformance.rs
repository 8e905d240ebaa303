//! What every kind of puzzle must do, at every level that it offers.
//!
//! For a longer run, set `CONFORMANCE_SEEDS` to the number of puzzles per level, and perhaps
//! `CONFORMANCE_KINDS` to a list such as `animal,sudoku:9`.

use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;

use super::{
    Argument, Code, Depth, Description, Generator, Inquiry, Kind, Phrase, Puzzle, Question, Side, Status,
    Symbols, code::ESCAPE_TAG, kinds,
};
use crate::{figure::Content, seed};

/// How many puzzles a test makes at each level.
pub(super) fn seeds(usual: u64) -> u64 {
    std::env::var("CONFORMANCE_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}

/// The kinds whose puzzles come from codes.
fn seeded_kinds() -> impl Iterator<Item = &'static Kind> {
    kinds().filter(|kind| matches!(kind.generator, Generator::Seeded(_)))
}

#[test]
fn every_kind_conforms_at_every_level() {
    let seeds = seeds(1);
    let chosen: Vec<_> = match std::env::var("CONFORMANCE_KINDS") {
        Ok(names) => names.split(',').map(|name| Kind::parse(name).unwrap()).collect(),
        Err(_) => seeded_kinds().collect(),
    };
    let levels = chosen.into_iter().flat_map(|kind| kind.levels.iter().map(move |&level| (kind, level)));
    let codes =
        levels.flat_map(|(kind, level)| (1..=seeds).map(move |seed| Code::new(kind, level, seed::mix(seed))));
    codes.collect::<Vec<_>>().into_par_iter().for_each(|code| {
        let name = format!("{}, level {}, {code}", code.kind, code.level);
        assert_eq!(Code::parse(&code.to_string().to_lowercase()).unwrap(), code, "{name}");
        let puzzle = code.puzzle().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(puzzle.prove().unwrap(), Some(code.level), "{name}");
        assert!(!puzzle.hints().is_empty(), "{name}");
        puzzle.hints().iter().chain(&puzzle.task()).for_each(assert_translated);
        let steps = puzzle.explain(&[]);
        assert!(!steps.is_empty() && steps.iter().all(|step| step.text.ends_with('.')), "{name}");
        survives_the_manifest(code, &*puzzle, &name);
        marks_answers(&*puzzle, &name);
        draws_soundly(code.kind, &*puzzle, &name);
    });
}

fn survives_the_manifest(code: Code, puzzle: &dyn Puzzle, name: &str) {
    let description = puzzle.describe();
    assert_eq!(Kind::find(code.kind.name, description.size), Some(code.kind), "{name}");
    let saved: Description = serde_json::from_str(&serde_json::to_string(&description).unwrap()).unwrap();
    let restored = (code.kind.restore)(code.kind, &saved).unwrap();
    assert_eq!(restored.describe(), description, "{name}");
    assert_eq!(restored.prove().unwrap(), Some(code.level), "{name}");
    assert_eq!(restored.canonical_form(), puzzle.canonical_form(), "{name}");
    assert_eq!(restored.figure(Side::Answer), puzzle.figure(Side::Answer), "{name}");

    let too_long = Description { puzzle: format!("{}/.", description.puzzle), ..description };
    assert!((code.kind.restore)(code.kind, &too_long).is_err(), "{name}");
}

fn marks_answers(puzzle: &dyn Puzzle, name: &str) {
    let solution = puzzle.describe().solution;
    let right = puzzle.mark(&solution, &[]).unwrap();
    assert!(right.mistakes.is_empty() && !right.unfinished, "{name}");
    let (most, last) = solution.split_at(solution.len() - 1);
    // In a 16×16, D is a digit.
    let is_route = solution.chars().all(|step| "UDLR".contains(step));
    let other = match last {
        "U" => "D",
        "D" | "L" | "R" if is_route => "U",
        "1" => "2",
        _ => "1",
    };
    assert_eq!(puzzle.mark(&format!("{most}{other}"), &[]).unwrap().mistakes.len(), 1, "{name}");
    assert!(puzzle.mark("é", &[]).is_err(), "{name}");
}

fn draws_soundly(kind: &Kind, puzzle: &dyn Puzzle, name: &str) {
    let (question, answer) = (puzzle.figure(Side::Question), puzzle.figure(Side::Answer));
    let size = usize::from(puzzle.describe().size);
    for figure in [&question, &answer] {
        assert_eq!((figure.columns, figure.cells.len()), (size, figure.rows * size), "{name}");
    }
    assert!(question.cells.iter().all(|cell| !cell.filled) && question.traces.is_empty(), "{name}");
    assert_ne!(question, answer, "{name}");
    assert_eq!((&question.signs, &question.gates), (&answer.signs, &answer.gates), "{name}");
    let symbols = 1..=kind.symbols.count();
    assert!(question.gates.iter().all(|gate| symbols.contains(&gate.symbol)), "{name}");
    let mut groups = HashSet::new();
    for (asked, answered) in question.cells.iter().zip(&answer.cells) {
        assert!(asked.content == Content::Empty || asked.content == answered.content, "{name}");
        assert_eq!(answered.filled, asked.content != answered.content, "{name}");
        assert_eq!(
            (asked.region, asked.cage, &asked.note, asked.open, asked.absent),
            (answered.region, answered.cage, &answered.note, answered.open, answered.absent),
            "{name}"
        );
        // A note stands in the first cell of its cage, or else of its region.
        let is_first = groups.insert(asked.cage.unwrap_or(asked.region));
        assert!(asked.note.is_none() || is_first, "{name}");
        assert!(asked.cage.is_none() || asked.note.is_some() == is_first, "{name}");
        if let Content::Symbol(symbol) = answered.content {
            assert!(symbols.contains(&symbol), "{name}");
        }
    }
}

/// Spoils one character or value of a description's JSON, as a careless edit would.
fn edited(description: &Description, rng: &mut seed::Rng) -> Option<Description> {
    const SLIPS: [&str; 16] = [
        "",
        "0",
        "1",
        "2",
        "7",
        "99",
        ".",
        ",",
        "/",
        "F",
        "é",
        "-1",
        "[]",
        "null",
        "18446744073709551615",
        "+",
    ];
    let mut text = serde_json::to_string(description).unwrap();
    for _ in 0..1 + rng.below(2) {
        let places: Vec<_> =
            text.match_indices(|c: char| !c.is_lowercase() && !"\"{}:".contains(c)).collect();
        let (at, found) = rng.pick(&places);
        text.replace_range(at..at + found.len(), rng.pick(&SLIPS));
    }
    serde_json::from_str(&text).ok()
}

#[test]
fn an_edited_manifest_gets_an_answer_or_a_message() {
    let small = seeded_kinds().filter(|kind| kind.size.is_none_or(|size| size <= 6));
    small.collect::<Vec<_>>().into_par_iter().for_each(|kind| {
        let mut rng = seed::Rng::new(kind.tag.into());
        let description = Code::new(kind, 4, 1).puzzle().unwrap().describe();
        let mut refused = 0;
        for description in (0..seeds(300)).filter_map(|_| edited(&description, &mut rng)) {
            let question = Question::described(kind, description);
            let Ok(question) = question.inspect_err(|_| refused += 1) else { continue };
            let found = question.examine(Inquiry { depth: Depth::Explain, names: &[], with_fields: true });
            assert_eq!(found.status == Status::Unique, found.fault.is_none(), "{question:?}");
            if found.status == Status::Unique {
                let puzzle = question.puzzle().unwrap();
                puzzle.hints().iter().for_each(assert_translated);
                draws_soundly(kind, &*puzzle, kind.name);
            } else {
                refused += 1;
            }
        }
        assert!(refused > 0, "{kind}");
    });
}

/// A line of `golden.txt`: the kind, level and code, and a hash of the puzzle and its solution.
fn pinned(code: Code) -> String {
    let made = code.puzzle().unwrap().describe();
    let hash = seed::hash(&[made.identity().as_bytes(), made.solution.as_bytes()]);
    format!("{} {} {code} {hash:016x}", code.kind, code.level)
}

/// The Sudokus, tic-tac-toe and snake have files of their own. Lines are added, and never changed.
#[test]
fn codes_keep_their_puzzles() {
    let stored: Vec<&str> = include_str!("golden.txt").lines().collect();
    let kinds = seeded_kinds().filter(|kind| (17..32).contains(&kind.tag));
    let codes: Vec<_> =
        kinds.flat_map(|kind| kind.levels.iter().map(move |&level| Code::new(kind, level, 1))).collect();
    let made: Vec<String> = codes.into_par_iter().map(pinned).collect();
    assert!(made == stored, "the generators now make:\n{}", made.join("\n"));
}

/// Asserts that English has the message, and that the phrase brings every argument in it.
pub(super) fn assert_translated(phrase: &Phrase) {
    let english = include_str!("../../translations/en.ftl");
    let start = format!("{} =", phrase.id);
    let mut lines = english.lines().skip_while(|line| !line.starts_with(&start));
    let first = lines.next().unwrap_or_else(|| panic!("there is no message {}", phrase.id));
    let message: String = [first].into_iter().chain(lines.take_while(|line| line.starts_with(' '))).collect();
    let needed: BTreeSet<_> = message.split('$').skip(1).filter_map(|rest| rest.split(' ').next()).collect();
    let brought: BTreeSet<_> = phrase.arguments.iter().map(|(name, _)| *name).collect();
    assert_eq!(brought, needed, "{}", phrase.id);
    for (_, argument) in &phrase.arguments {
        if let Argument::Message(id) = argument {
            assert!(english.contains(&format!("\n{id} =")), "there is no message {id}");
        }
    }
}

#[test]
fn every_kind_has_an_instructive_example() {
    let cases = seeded_kinds().flat_map(|kind| [1, 3].map(|most_steps| (kind, most_steps)));
    cases.collect::<Vec<_>>().into_par_iter().for_each(|(kind, most_steps)| {
        let puzzles = (0..50).map(|word| Code::new(kind, kind.example_level, word).puzzle().unwrap());
        let mut examples = puzzles.map(|puzzle| (puzzle.example(most_steps), puzzle));
        let (example, puzzle) = examples.find(|(example, _)| example.instructive).expect(kind.name);
        assert_eq!(example.answer, puzzle.figure(Side::Answer), "{kind}");
        assert!(example.steps <= most_steps && example.sentences.len() > example.steps, "{kind}");
        example.sentences.iter().for_each(assert_translated);

        let plain = puzzle.figure(Side::Question).cells;
        let marked = (0..plain.len()).filter(|&cell| example.question.cells[cell] != plain[cell]);
        assert_eq!(marked.clone().count(), example.steps, "{kind}");
        for cell in marked {
            let Content::Text(mark) = &example.question.cells[cell].content else { panic!("{kind}") };
            let names_it =
                |sentence: &&Phrase| sentence.arguments.contains(&("mark", Argument::Text(mark.clone())));
            let sentence = example.sentences.iter().find(names_it).expect(kind.name);
            assert_eq!(plain[cell].content, Content::Empty, "{kind}");
            if let Content::Symbol(symbol) = example.answer.cells[cell].content {
                assert!(sentence.arguments.contains(&("symbol", Argument::Symbol(symbol))), "{kind}");
            }
        }
    });
}

#[test]
fn the_registry_is_consistent() {
    let (mut tags, mut names) = (HashSet::new(), HashSet::new());
    for kind in kinds() {
        assert!(kind.tag < ESCAPE_TAG && tags.insert(kind.tag) && names.insert(kind.to_string()), "{kind}");
        assert_eq!(Kind::parse(&kind.to_string()).unwrap(), kind);
        assert!(
            kind.levels.starts_with(&[1, 2, 3, 4]) && kind.levels.is_sorted() && kind.levels.len() <= 10,
            "{kind}"
        );
        assert!(kind.levels.contains(&kind.example_level) && kind.per_page > 0, "{kind}");
        assert_eq!(kind.has_pictures(), matches!(kind.symbols, Symbols::Pictures(_)), "{kind}");
        assert_eq!(kind.base() != kind, kind.twin.is_some(), "{kind}");
        assert_eq!((kind.base().levels, kind.base().size), (kind.levels, kind.size), "{kind}");
        kind.series.into_iter().for_each(|id| assert_translated(&Phrase::new(id)));
        let meanings: HashSet<_> = (0..=11).filter_map(|level| kind.describe_level(level)).collect();
        assert_eq!(meanings.len(), kind.levels.len(), "{kind} describes two levels alike");
    }
}

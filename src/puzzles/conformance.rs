//! What every kind of puzzle must do, at every level that it offers.
//!
//! For a longer run, set `CONFORMANCE_SEEDS` to the number of puzzles per level, and perhaps
//! `CONFORMANCE_KINDS` to a list such as `animal,sudoku:9`.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{Code, Description, Kind, Puzzle, Side, kinds};
use crate::{figure::Content, seed};

#[test]
fn every_kind_conforms_at_every_level() {
    let seeds = std::env::var("CONFORMANCE_SEEDS").map_or(1, |seeds| seeds.parse().unwrap());
    let chosen: Vec<_> = match std::env::var("CONFORMANCE_KINDS") {
        Ok(names) => names.split(',').map(|name| Kind::parse(name).unwrap()).collect(),
        Err(_) => kinds().collect(),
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
        survives_the_manifest(code, &*puzzle, &name);
        draws_soundly(&*puzzle, &name);
    });
}

fn survives_the_manifest(code: Code, puzzle: &dyn Puzzle, name: &str) {
    let description = puzzle.describe();
    assert_eq!(Kind::find(code.kind.name, description.size), Some(code.kind), "{name}");
    let saved: Description = serde_json::from_str(&serde_json::to_string(&description).unwrap()).unwrap();
    let restored = (code.kind.restore)(code.kind, &saved).unwrap();
    assert_eq!(restored.describe(), description, "{name}");
    assert_eq!(restored.prove().unwrap(), Some(code.level), "{name}");
    assert_eq!(restored.family(), puzzle.family(), "{name}");
    assert_eq!(restored.figure(Side::Answer), puzzle.figure(Side::Answer), "{name}");

    let cut_short = Description { puzzle: description.puzzle[1..].into(), ..description };
    assert!((code.kind.restore)(code.kind, &cut_short).is_err(), "{name}");
}

fn draws_soundly(puzzle: &dyn Puzzle, name: &str) {
    let (question, answer) = (puzzle.figure(Side::Question), puzzle.figure(Side::Answer));
    let size = usize::from(puzzle.describe().size);
    for figure in [&question, &answer] {
        assert_eq!((figure.columns, figure.cells.len()), (size, size * size), "{name}");
    }
    assert!(question.cells.iter().all(|cell| !cell.filled), "{name}");
    assert_ne!(question, answer, "{name}");
    let mut cages = HashSet::new();
    for (asked, answered) in question.cells.iter().zip(&answer.cells) {
        assert!(asked.content == Content::Empty || asked.content == answered.content, "{name}");
        assert_eq!(answered.filled, asked.content != answered.content, "{name}");
        assert_eq!(
            (asked.region, asked.cage, &asked.note),
            (answered.region, answered.cage, &answered.note),
            "{name}"
        );
        assert_eq!(asked.note.is_some(), asked.cage.is_some_and(|cage| cages.insert(cage)), "{name}");
        assert!(
            !matches!(answered.content, Content::Symbol(symbol) if symbol == 0 || usize::from(symbol) > size)
        );
    }
}

#[test]
fn the_registry_is_consistent() {
    let (mut tags, mut names) = (HashSet::new(), HashSet::new());
    for kind in kinds() {
        assert!(kind.tag < 64 && tags.insert(kind.tag) && names.insert(kind.to_string()), "{kind}");
        assert_eq!(Kind::parse(&kind.to_string()).unwrap(), kind);
        assert!(
            kind.levels.starts_with(&[1, 2, 3, 4, 5]) && kind.levels.is_sorted() && kind.levels.len() <= 10,
            "{kind}"
        );
    }
}

//! What generated puzzles look like, and that they never change.

use std::collections::HashSet;

use rayon::prelude::*;
use serde_json::json;

use super::generated;
use crate::{
    Sudoku,
    puzzles::{
        Code, Kind, Puzzle,
        sudoku::{KINDS, canonical, cells::Cells, ladder, rules::Rules},
    },
    seed,
};

/// A line for every kind and level: a code, and a fingerprint of its puzzle, cages and regions.
#[test]
fn printed_codes_keep_their_puzzles() {
    let levels = KINDS.iter().flat_map(|kind| kind.levels.iter().map(move |&level| (kind, level)));
    let line = |(kind, level): (&'static Kind, u8)| {
        let codes = (0..if level <= 7 { 3 } else { 2 }).map(|seed| {
            let code = Code::new(kind, level, seed::mix(seed + 1000));
            let identity = code.puzzle().unwrap().describe().identity();
            format!(" {code}={:08x}", seed::hash(&[identity.as_bytes()]) >> 32)
        });
        format!("{kind} {level}{}", codes.collect::<String>())
    };
    let lines: Vec<String> = levels.collect::<Vec<_>>().into_par_iter().map(line).collect();
    let pinned: Vec<&str> = include_str!("golden.txt").lines().collect();
    assert_eq!(lines.len(), pinned.len());
    lines.iter().zip(pinned).for_each(|(line, pinned)| assert_eq!(line, pinned));
}

#[test]
fn clues_are_symmetric_and_as_many_as_the_level_says() {
    let ranges = [46..=52, 38..=45, 32..=37, 28..=34, 17..=34, 17..=34, 17..=34, 17..=34];
    for (level, range) in (1..).zip(ranges) {
        for seed in 0..10 {
            let clues = generated("sudoku", level, seed).sudoku.clues;
            assert!(range.contains(&clues.iter().filter(|&&clue| clue != 0).count()));
            assert!(clues.iter().zip(clues.iter().rev()).all(|(a, b)| (*a == 0) == (*b == 0)));
        }
    }
}

#[test]
fn killers_lose_their_givens_level_by_level() {
    for kind in ["killer:6", "killer:9"] {
        let rules = generated(kind, 1, 0).sudoku.rules;
        let ranges = [1, 2, 3, 4, 5].map(|level| ladder::clue_range(&rules, level));
        assert!(ranges.windows(2).all(|pair| pair[0].start() > pair[1].end()), "{ranges:?}");
        assert!(generated(kind, 5, 0).sudoku.clues.iter().all(|&clue| clue == 0));
    }
}

fn is_connected(rules: &Rules, cells: Cells<1>) -> bool {
    let grow = |reached: Cells<1>, _| {
        reached | reached.iter().flat_map(|cell| rules.neighbours(cell)).collect::<Cells<1>>() & cells
    };
    (0..cells.len()).fold(cells - cells.rest(), grow) == cells
}

#[test]
fn regions_and_cages_are_connected_and_varied() {
    for size in [6, 9] {
        let mut layouts = HashSet::new();
        for seed in 0..20 {
            let jigsaw = generated(&format!("jigsaw:{size}"), 1, seed).sudoku;
            let region =
                |number| (0..size * size).filter(|&cell| jigsaw.rules.region(cell) == number).collect();
            assert!(
                (0..size)
                    .map(region)
                    .all(|cells: Cells<1>| cells.len() == size && is_connected(&jigsaw.rules, cells))
            );

            let killer = generated(&format!("killer:{size}"), 1 + seed as u8 % 6, seed).sudoku;
            let cages = killer.rules.cages();
            assert!(
                cages.iter().all(
                    |cage| (2..=5).contains(&cage.cells.len()) && is_connected(&killer.rules, cage.cells)
                )
            );
            layouts.extend([jigsaw, killer].map(|sudoku| sudoku.layout_field().unwrap().1.to_string()));
        }
        assert_eq!(layouts.len(), 40);
    }
}

#[test]
fn a_family_is_a_puzzle_and_its_disguises() {
    let sudoku = generated("sudoku", 5, 1).sudoku;
    let disguised = |from: fn(usize, usize) -> (usize, usize), shift: u8| {
        let digits =
            (0..81).map(|cell| from(cell / 9, cell % 9)).map(|(row, column)| sudoku.clues[row * 9 + column]);
        let clues = digits.map(|digit| if digit == 0 { 0 } else { (digit + shift - 1) % 9 + 1 }).collect();
        canonical::form_of(&Sudoku { clues, ..sudoku.clone() })
    };
    let own = canonical::form_of(&sudoku);
    assert_eq!(disguised(|row, column| (row, column), 4), own);
    assert_eq!(disguised(|row, column| (8 - column, row), 0), own);
    assert_eq!(disguised(|row, column| (row, 8 - column), 7), own);
    assert_ne!(generated("sudoku", 5, 2).canonical_form(), own);
    assert_ne!(generated("killer", 5, 1).canonical_form(), generated("killer", 5, 2).canonical_form());
}

#[test]
fn edited_cages_and_regions_are_checked() {
    let refusal = |kind: &str, field: &str, value: serde_json::Value| {
        let mut description = generated(kind, 1, 1).describe();
        description.details.insert(field.into(), value);
        Sudoku::described(Kind::parse(kind).unwrap(), &description).unwrap_err().message().to_owned()
    };
    assert!(refusal("jigsaw", "regions", json!("1".repeat(81))).contains("9 regions of 9 cells"));
    assert!(
        refusal("killer", "cages", json!([{"sum": 3, "cells": [0, 1]}])).contains("cell 2 is in no cage")
    );
    assert!(refusal("killer", "cages", json!([{"sum": 18, "cells": [0, 1]}])).contains("cannot make 18"));
    assert!(refusal("killer", "cages", json!([{"sum": 3, "cells": [0, 500]}])).contains("cell 500"));
    assert!(refusal("killer", "cages", json!("none")).contains("cages"));
}

//! The estimate of people's time.

use super::generated;
use crate::{
    Sudoku,
    puzzles::{
        Kind, Puzzle,
        sudoku::{Minutes, Times, grid_text, minutes::Span},
    },
};

fn minutes(grid: &str) -> Option<f64> {
    let sudoku: Sudoku = grid.parse().unwrap();
    sudoku.rate(&sudoku.solution().unwrap()).minutes.map(Minutes::number)
}

#[test]
fn the_minutes_are_as_the_docs_work_them_out() {
    let mut grid = generated("sudoku", 1, 1).solution;
    assert_eq!(minutes(&grid_text(&grid)), Some(0.0));
    // One round of nine hidden singles: 9 × 3.07 + 9 × 0.67 × 9 / 10 is 33 seconds.
    grid.iter_mut().filter(|digit| **digit == 5).for_each(|digit| *digit = 0);
    assert_eq!(minutes(&grid_text(&grid)), Some(0.6));
}

#[test]
fn only_a_classic_nine_by_nine_has_minutes() {
    for kind in ["sudoku", "animal:9", "sudoku:6", "diagonal", "jigsaw", "killer"] {
        let solved = generated(kind, 1, 1);
        assert_eq!(solved.minutes().is_some(), ["sudoku", "animal:9"].contains(&kind), "{kind}");
        assert!(!solved.describe().details.contains_key("minutes"), "repeats are told by the details");
    }
}

#[test]
fn timing_a_puzzle_grades_it_as_the_ladder_does() {
    for (level, seed) in (1..=10).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let solved = generated("sudoku", level, seed);
        // With more and more of the answer given, down to last cells alone.
        let mut sudoku = solved.sudoku.clone();
        for row in 0..9 {
            assert_eq!(sudoku.rate(&solved.solution).grade, sudoku.grade_unchecked(), "{sudoku}");
            sudoku.clues[9 * row..][..9].copy_from_slice(&solved.solution[9 * row..][..9]);
        }
    }
}

#[test]
fn singles_take_as_long_in_a_mirror() {
    for level in 1..=5 {
        let grid = generated("sudoku", level, 1).sudoku.to_string();
        let mirrored: String =
            (0..81).map(|cell| char::from(grid.as_bytes()[cell % 9 * 9 + cell / 9])).collect();
        assert_eq!(minutes(&mirrored), minutes(&grid), "{grid}");
    }
}

#[test]
fn the_table_of_levels_follows_the_estimate() {
    for level in 1..=10 {
        let times = Times::of(Kind::parse("sudoku").unwrap(), level).unwrap();
        let mut sample: Vec<_> =
            (0..15).map(|seed| generated("sudoku", level, seed).minutes().unwrap()).collect();
        sample.sort();
        assert!(times.usual.meets(Span::only(sample[7])), "level {level}: {sample:?}");
    }
}

#[test]
fn ranges_are_read_however_they_are_written() {
    let read = |text| Span::parse(text).map(|span| span.to_string()).ok();
    for text in ["5..10", " 5 - 10 ", "5–10", "5..=10", "5.0..10.04"] {
        assert_eq!(read(text).unwrap(), "5..10", "{text}");
    }
    assert_eq!(["..2.5", "15..", "10"].map(|text| read(text).unwrap()), ["0..2.5", "15..", "9..11"]);
    for text in ["..", "-5", "5...10", "10..5", "5,10", "NaN", "inf", "1e30", "5..-1", "five"] {
        assert_eq!(read(text), None, "{text}");
    }
}

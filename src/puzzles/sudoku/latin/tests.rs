//! What the tests of both kinds share: a solver that knows nothing of the engine.

use rayon::prelude::*;

use crate::puzzles::{Code, Description, Kind, Question, Status, conformance::seeds};

/// Counts solutions by trying each digit in each cell in turn. `allows` judges a grid in which 0
/// is a blank, just after a cell has been filled.
fn count_plainly(size: usize, grid: &mut [usize], allows: &impl Fn(&[usize], usize) -> bool) -> usize {
    let fits = |grid: &mut [usize], cell: usize, digit: usize| {
        let is_free =
            (0..size).all(|n| grid[cell / size * size + n] != digit && grid[n * size + cell % size] != digit);
        grid[cell] = digit;
        let fits = is_free && allows(grid, cell);
        grid[cell] = 0;
        fits
    };
    let mut tightest: Option<(usize, Vec<usize>)> = None;
    for cell in 0..grid.len() {
        if grid[cell] == 0 {
            let digits: Vec<usize> = (1..=size).filter(|&digit| fits(grid, cell, digit)).collect();
            if tightest.as_ref().is_none_or(|(_, fewest)| digits.len() < fewest.len()) {
                tightest = Some((cell, digits));
            }
        }
    }
    let Some((cell, digits)) = tightest else { return 1 };
    let mut count = 0;
    for digit in digits {
        grid[cell] = digit;
        count += count_plainly(size, grid, allows);
    }
    grid[cell] = 0;
    count
}

fn digits(text: &str) -> Vec<usize> {
    text.chars().map(|digit| digit.to_digit(10).unwrap_or(0) as usize).collect()
}

/// Checks every level: the solution meets the rules, no step goes against it, and up to 6×6 a
/// plain search finds no other. `rules` makes the judge of a description's own clues.
pub(in crate::puzzles::sudoku) fn check_levels<F: Fn(&[usize], usize) -> bool>(
    kinds: &'static [Kind],
    rules: impl Fn(u8, &Description) -> F + Sync,
) {
    let levels = kinds.iter().flat_map(|kind| kind.levels.iter().map(move |&level| (kind, level)));
    let codes = levels.flat_map(|(kind, level)| {
        let count = seeds(if kind.size > Some(6) { 1 } else { 3 });
        (0..count).map(move |seed| Code::new(kind, level, seed))
    });
    codes.collect::<Vec<_>>().into_par_iter().for_each(|code| {
        let puzzle = code.puzzle().unwrap();
        let made = puzzle.describe();
        let (size, allows) = (usize::from(made.size), rules(code.level, &made));
        let (mut grid, solution) = (digits(&made.puzzle), digits(&made.solution));
        assert!((0..solution.len()).all(|cell| allows(&solution, cell)), "{code}");
        assert_eq!(grid.iter().all(|&digit| digit == 0), code.level >= 5, "{code}");
        if size <= 6 {
            assert_eq!(count_plainly(size, &mut grid, &allows), 1, "{code}");
        }
        let steps = puzzle.explain(&[]);
        for step in &steps {
            assert!(
                step.removals.iter().all(|gone| solution[gone.cell] != gone.digit),
                "{code}: {}",
                step.text
            );
            assert!(!step.text.contains("cannot be finished"), "{code}: {}", step.text);
            step.placement.into_iter().for_each(|placed| grid[placed.cell] = placed.digit);
        }
        assert_eq!(grid, solution, "{code}");
        assert!(steps.iter().any(|step| step.technique == made.details["technique"].as_str()), "{code}");
    });
}

/// The status of a puzzle that a user wrote, and its solution or its fault.
pub(in crate::puzzles::sudoku) fn examined(kind: &str, fields: serde_json::Value) -> (Status, String) {
    let question = Question::described(Kind::parse(kind).unwrap(), serde_json::from_value(fields).unwrap());
    let inquiry =
        crate::puzzles::Inquiry { depth: crate::puzzles::Depth::Grade, names: &[], with_fields: false };
    let found = question.unwrap().examine(inquiry);
    (found.status, found.solution.unwrap_or_else(|| found.fault.unwrap().message().into()))
}

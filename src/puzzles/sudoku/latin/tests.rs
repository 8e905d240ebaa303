//! What the tests of both kinds share: a solver that knows nothing of the engine.

use rayon::prelude::*;

use crate::puzzles::{Code, Description, Kind, Question, Status, conformance::seeds};

/// A cage or a sign, as every way to fill its cells.
#[derive(Clone)]
pub(in crate::puzzles::sudoku) struct Rule {
    cells: Vec<usize>,
    ways: Vec<Vec<usize>>,
}

impl Rule {
    pub(in crate::puzzles::sudoku) fn new(
        size: u8,
        cells: &[usize],
        holds: impl Fn(&[usize]) -> bool,
    ) -> Self {
        let (size, length) = (usize::from(size), cells.len() as u32);
        let way = |number: usize| (0..length).map(|place| number / size.pow(place) % size + 1).collect();
        let ways = (0..size.pow(length)).map(way).filter(|way: &Vec<usize>| holds(way)).collect();
        Self { cells: cells.to_vec(), ways }
    }
}

/// Counts solutions by crossing out what cannot be, and then trying each digit that a cell has left.
fn count_plainly(size: usize, mut left: Vec<Vec<usize>>, mut rules: Vec<Rule>) -> usize {
    loop {
        let before = left.clone();
        cross_out_by_rules(&mut left, &mut rules);
        cross_out_by_lines(&mut left, size);
        if left.iter().any(Vec::is_empty) {
            return 0;
        }
        if left == before {
            break;
        }
    }
    let open = (0..left.len()).filter(|&cell| left[cell].len() > 1);
    let Some(cell) = open.min_by_key(|&cell| left[cell].len()) else { return 1 };
    let with = |&digit: &usize| {
        let mut left = left.clone();
        left[cell] = vec![digit];
        count_plainly(size, left, rules.clone())
    };
    left[cell].iter().map(with).sum()
}

fn cross_out_by_rules(left: &mut [Vec<usize>], rules: &mut [Rule]) {
    for Rule { cells, ways } in rules {
        ways.retain(|way| cells.iter().zip(way).all(|(&cell, digit)| left[cell].contains(digit)));
        for (place, &cell) in cells.iter().enumerate() {
            left[cell].retain(|&digit| ways.iter().any(|way| way[place] == digit));
        }
    }
}

/// Each row and each column has each digit once.
fn cross_out_by_lines(left: &mut [Vec<usize>], size: usize) {
    for (first, step) in (0..size).flat_map(|line| [(line * size, 1), (line, size)]) {
        for digit in 1..=size {
            let line = (0..size).map(|place| first + place * step);
            let places: Vec<usize> = line.filter(|&cell| left[cell].contains(&digit)).collect();
            let settled = places.iter().find(|&&cell| places.len() == 1 || left[cell].len() == 1).copied();
            match settled {
                Some(own) => {
                    places.iter().for_each(|&cell| left[cell].retain(|&d| (d == digit) == (cell == own)))
                }
                None if places.is_empty() => left[first].clear(),
                None => {}
            }
        }
    }
}

fn digits(text: &str) -> Vec<usize> {
    text.chars().map(|digit| digit.to_digit(10).unwrap_or(0) as usize).collect()
}

/// Checks every level: the solution meets the rules, no step goes against it, and a plain search
/// finds no other. `rules` reads a description's own clues.
pub(in crate::puzzles::sudoku) fn check_levels(
    kinds: &'static [Kind],
    rules: impl Fn(u8, &Description) -> Vec<Rule> + Sync,
) {
    let levels = kinds.iter().flat_map(|kind| kind.levels.iter().map(move |&level| (kind, level)));
    let codes = levels.flat_map(|(kind, level)| {
        let count = seeds(if kind.size > Some(6) { 1 } else { 3 });
        (0..count).map(move |seed| Code::new(kind, level, seed))
    });
    codes.collect::<Vec<_>>().into_par_iter().for_each(|code| {
        let puzzle = code.puzzle().unwrap();
        let made = puzzle.describe();
        let (size, rules) = (usize::from(made.size), rules(code.level, &made));
        let (mut grid, solution) = (digits(&made.puzzle), digits(&made.solution));
        let count = |grid: &[usize]| {
            let left = |&digit: &usize| if digit == 0 { (1..=size).collect() } else { vec![digit] };
            count_plainly(size, grid.iter().map(left).collect(), rules.clone())
        };
        assert_eq!([count(&solution), count(&grid)], [1, 1], "{code}");
        assert_eq!(grid.iter().all(|&digit| digit == 0), code.level >= 5, "{code}");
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

#[test]
fn the_plain_search_counts_the_latin_squares() {
    let blank = vec![vec![1, 2, 3, 4]; 16];
    assert_eq!(count_plainly(4, blank.clone(), Vec::new()), 576);
    assert_eq!(count_plainly(4, blank, vec![Rule::new(4, &[0, 1], |pair| pair[0] < pair[1])]), 288);
}

/// The status of a puzzle that a user wrote, and its solution or its fault.
pub(in crate::puzzles::sudoku) fn examined(kind: &str, fields: serde_json::Value) -> (Status, String) {
    let question = Question::described(Kind::parse(kind).unwrap(), serde_json::from_value(fields).unwrap());
    let inquiry =
        crate::puzzles::Inquiry { depth: crate::puzzles::Depth::Grade, names: &[], with_fields: false };
    let found = question.unwrap().examine(inquiry);
    (found.status, found.solution.unwrap_or_else(|| found.fault.unwrap().message().into()))
}

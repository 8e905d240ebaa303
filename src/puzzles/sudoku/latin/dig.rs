//! Solutions, and the given digits of the low levels. Everything here is pinned by printed codes.

use std::ops::RangeInclusive;

use super::{Ladder, Square, ladder::many_givens};
use crate::{
    puzzles::sudoku::{generate::fill, rules::Geometry},
    seed::Rng,
};

/// A Latin square, unless the search went astray.
pub(in crate::puzzles::sudoku) fn solution(size: usize, rng: &mut Rng) -> Option<Vec<u8>> {
    fill::solution::<1>(Geometry::latin(size), rng)
}

/// How many digits a generated puzzle gives, up to level 4.
pub(in crate::puzzles::sudoku) fn given_range(size: usize, level: u8) -> RangeInclusive<usize> {
    let (cells, many) = (size * size, many_givens(size));
    match level {
        1 => cells / 2..=cells * 2 / 3,
        2 => cells / 3..=cells / 2 - 1,
        3 => many..=many + many / 2,
        _ => many / 2..=many - 1,
    }
}

/// Gives as many of the solution's digits as `level` has, so that it needs that level's techniques.
pub(in crate::puzzles::sudoku) fn dig(
    ladder: Ladder,
    level: u8,
    mut square: Square,
    solution: &[u8],
    rng: &mut Rng,
) -> Option<Square> {
    let range = given_range(square.size, level);
    let target = range.start() + rng.below(range.end() - range.start() + 1);
    let mut order: Vec<usize> = (0..solution.len()).collect();
    rng.shuffle(&mut order);
    let is_hard_enough =
        |square: &Square| !ladder.finishes(Ladder::below(level), square, &mut square.board());
    square.givens = solution.to_vec();
    let mut left = solution.len();
    for cell in order {
        square.givens[cell] = 0;
        if !ladder.finishes(level, &square, &mut square.board()) {
            square.givens[cell] = solution[cell];
            continue;
        }
        left -= 1;
        if left < *range.start() {
            return None;
        }
        if left <= target && is_hard_enough(&square) {
            return Some(square);
        }
    }
    (range.contains(&left) && is_hard_enough(&square)).then_some(square)
}

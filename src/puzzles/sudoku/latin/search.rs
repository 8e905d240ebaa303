//! Counting solutions, as far as two: deduce, and then try each digit of the tightest cell.

use super::{Board, Square};
use crate::puzzles::sudoku::{Solutions, cells::bits, rules::Geometry};

/// Some seconds' work.
pub(super) const MOST_GUESSES: usize = 400_000;

impl Square {
    /// `None` if the search outlasts its limit.
    pub(super) fn solve(&self) -> Option<Solutions> {
        let mut search = Search { square: self, found: Solutions::None, guesses: 0 };
        if Geometry::latin(self.size).clashes(&self.givens).next().is_none() {
            search.explore(self.board())?;
        }
        Some(search.found)
    }
}

struct Search<'a> {
    square: &'a Square,
    found: Solutions,
    guesses: usize,
}

impl Search<'_> {
    /// Says whether a second solution has been found.
    fn explore(&mut self, mut board: Board) -> Option<bool> {
        if self.square.settle(&mut board).is_err() {
            return Some(false);
        }
        let [_, _, more @ ..] = board.tally::<6>();
        let tightest = more.into_iter().find_map(|more| (board.open - more).first());
        let Some(cell) = tightest.or(board.open.first()) else {
            return Some(self.found.add(board.grid().to_vec()));
        };
        for digit in bits(board.candidates(cell)) {
            self.guesses += 1;
            let mut guess = board.clone();
            guess.place(cell, digit);
            if self.guesses > MOST_GUESSES {
                return None;
            } else if self.explore(guess)? {
                return Some(true);
            }
        }
        Some(false)
    }
}

//! Counting solutions, as far as two: deduce, and then try each digit of the tightest cell.

use super::{Board, Ladder, Square};
use crate::puzzles::sudoku::{Solutions, cells::bits, rules::Geometry};

/// Enough for most grids, and about as much work as the ladder's techniques are.
const FEW_GUESSES: usize = 1_000;
/// Some seconds' work.
const MOST_GUESSES: usize = 400_000;

impl Square {
    /// `None` if the ladder does not finish it, and the search outlasts its limit.
    pub(super) fn solve(&self, ladder: Ladder) -> Option<Solutions> {
        self.search(FEW_GUESSES).or_else(|| self.deduce(ladder)).or_else(|| self.search(MOST_GUESSES))
    }

    /// What the techniques deduce holds in every solution, so if they fill the grid, it has no other.
    fn deduce(&self, ladder: Ladder) -> Option<Solutions> {
        let mut board = self.board();
        if !ladder.finishes(u8::MAX, self, &mut board) {
            return None;
        }
        // With no cell left to guess, this only checks the rules.
        Self { givens: board.grid().to_vec(), ..self.clone() }.search(0)
    }

    fn search(&self, guesses: usize) -> Option<Solutions> {
        let large = self.groups.iter().filter(|group| group.is_large());
        let cost = 1 + large.map(|group| group.cells.len()).sum::<usize>();
        let mut search = Search { square: self, found: Solutions::None, guesses_left: guesses, cost };
        if Geometry::latin(self.size).clashes(&self.givens).next().is_none() {
            search.explore(self.board())?;
        }
        Some(search.found)
    }
}

struct Search<'a> {
    square: &'a Square,
    found: Solutions,
    guesses_left: usize,
    /// How many guesses each counts for, since large cages make them slow.
    cost: usize,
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
            self.guesses_left = self.guesses_left.checked_sub(self.cost)?;
            let mut guess = board.clone();
            guess.place(cell, digit);
            if self.explore(guess)? {
                return Some(true);
            }
        }
        Some(false)
    }
}

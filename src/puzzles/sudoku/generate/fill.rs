//! A solution grid, by randomised search. Shuffling one pattern would be quicker, but solvers notice.

use crate::{
    puzzles::sudoku::{board::Board, cells::bits, rules::Geometry, step::Technique},
    seed::Rng,
};

/// A full grid, or `None` if the search went astray: starting again is quicker than going on, and
/// some jigsaws have no solution at all.
pub(in crate::puzzles::sudoku) fn solution<const W: usize>(
    geometry: &Geometry,
    rng: &mut Rng,
) -> Option<Vec<u8>> {
    let mut guesses = 3 * geometry.peers.len();
    complete(Board::<W>::new(geometry, &[]), rng, &mut guesses)
}

fn complete<const W: usize>(mut board: Board<W>, rng: &mut Rng, guesses: &mut usize) -> Option<Vec<u8>> {
    board.settle(Technique::NakedSingle, board.open).ok()?;
    let [_, _, more @ ..] = board.tally::<5>();
    let tightest = more.into_iter().find_map(|more| (board.open - more).first());
    let Some(cell) = tightest.or(board.open.first()) else { return Some(board.grid().to_vec()) };
    let mut digits = board.candidates(cell);
    while digits != 0 {
        *guesses = guesses.checked_sub(1)?;
        let digit = bits(digits).nth(rng.below(digits.count_ones() as usize))?;
        digits &= !(1 << digit);
        let mut guess = board.clone();
        guess.place(cell, digit);
        if let Some(grid) = complete(guess, rng, guesses) {
            return Some(grid);
        }
    }
    None
}

//! The solver for any rules: deduce, guess, and start again with what the dead ends have taught.
//!
//! Plain backtracking can spend years below one early bad guess in a 16×16. Each restart is allowed
//! more guesses, and makes them first in the houses where guesses have failed before.

use super::Solutions;
use crate::{
    Error, Result,
    puzzles::sudoku::{
        board::Board,
        cells::bits,
        step::{Candidate, Technique},
        techniques::Contradiction,
    },
    seed::Rng,
};

const FIRST_ALLOWANCE: usize = 200;
/// Some seconds' work.
const MOST_GUESSES: usize = 400_000;

pub(super) fn solve<const W: usize>(board: &Board<W>) -> Result<Solutions> {
    let mut search =
        Search { found: Solutions::None, failures: [1; 64], allowance: 0, thorough: false, rng: Rng::new(0) };
    let (mut allowance, mut spent) = (FIRST_ALLOWANCE, 0);
    while spent < MOST_GUESSES {
        search.allowance = allowance;
        match search.explore(board.clone()) {
            Ok(()) | Err(Stop::Settled) => return Ok(search.found),
            Err(Stop::Spent) => search.thorough = true,
        }
        spent += allowance;
        allowance += allowance / 2;
    }
    Err(Error::new(format!("the search for solutions was stopped at its limit of {MOST_GUESSES} guesses"))
        .with_hint("no person could solve this grid as it stands; check it for missing clues"))
}

enum Stop {
    /// Two solutions are known.
    Settled,
    Spent,
}

struct Search {
    found: Solutions,
    /// For each house, the dead ends met there.
    failures: [u32; 64],
    allowance: usize,
    /// Whether the grid has proved hard enough to repay slower deductions.
    thorough: bool,
    rng: Rng,
}

impl Search {
    fn explore<const W: usize>(&mut self, mut board: Board<W>) -> Result<(), Stop> {
        let mut guessed = None;
        loop {
            if self.deduce(&mut board).is_err() {
                self.blame(&board, guessed);
                return Ok(());
            }
            let Some(guess) = self.choose(&board) else {
                let settled = adds_up(&board) && self.found.add(board.grid().to_vec());
                return if settled { Err(Stop::Settled) } else { Ok(()) };
            };
            self.allowance = self.allowance.checked_sub(1).ok_or(Stop::Spent)?;
            let mut branch = board.clone();
            branch.place(guess.cell, guess.digit);
            self.explore(branch)?;
            board.remove(guess);
            guessed = Some(guess.cell);
        }
    }

    fn deduce<const W: usize>(&self, board: &mut Board<W>) -> Result<(), Contradiction> {
        use Technique::*;
        let slower: &[_] = if self.thorough { &[Pointing, Claiming, HouseSum, InniesOuties] } else { &[] };
        loop {
            board.settle(NakedSingle, board.open)?;
            match slower.iter().find_map(|&technique| board.find(technique)) {
                Some(step) => board.apply(&step),
                None if self.thorough && !board.has_room() => return Err(Contradiction),
                None => return Ok(()),
            }
        }
    }

    /// Counts a dead end against the houses that have run out of room.
    fn blame<const W: usize>(&mut self, board: &Board<W>, guessed: Option<usize>) {
        let [possible] = board.tally();
        let stuck = (board.open - possible).iter().chain(guessed);
        let mut houses = stuck.fold(0, |houses, cell| houses | board.geometry.houses_of[cell]);
        for digit in board.digits() {
            let full =
                bits(board.lacking(digit)).filter(|&house| !board.places(digit).meets(board.house(house)));
            houses = full.fold(houses, |houses, house| houses | 1 << house);
        }
        bits(houses).for_each(|house| self.failures[house] += 1);
    }

    /// A candidate from the cell, or the digit in a house, with the fewest choices for its failures.
    fn choose<const W: usize>(&mut self, board: &Board<W>) -> Option<Candidate> {
        let marks = board.pencil_marks();
        let weight =
            |cell: usize| bits(board.geometry.houses_of[cell]).map(|house| self.failures[house]).sum::<u32>();
        let urgency =
            |cell: usize, choices: u32| (u64::from(weight(cell)) << 10) / u64::from(choices * choices).max(1);
        let (best, cell) =
            board.open.iter().map(|cell| (urgency(cell, marks[cell].count_ones()), cell)).max()?;
        let pairs = board.digits().flat_map(|digit| {
            bits(board.lacking(digit)).filter_map(move |house| {
                let [cell, _] = (board.places(digit) & board.house(house)).pair()?;
                Some(Candidate { cell, digit })
            })
        });
        if marks[cell].count_ones() > 2
            && let Some((urgent, candidate)) = pairs.map(|pair| (urgency(pair.cell, 2), pair)).max()
            && urgent > best
        {
            return Some(candidate);
        }
        let digit = bits(marks[cell]).nth(self.rng.below(marks[cell].count_ones() as usize))?;
        Some(Candidate { cell, digit })
    }
}

/// Whether a full board meets its cages' sums, which the last singles do not look at.
fn adds_up<const W: usize>(board: &Board<W>) -> bool {
    board.geometry.cages.iter().all(|cage| board.placed_sum(cage.cells.fit()) == cage.sum)
}

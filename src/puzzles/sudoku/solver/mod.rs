//! Counting solutions, as far as two.

pub(super) mod bands;
mod matching;
mod search;

use super::{board::Board, rules::Rules};
use crate::Result;

/// How many solutions a grid has, with the grids to show for it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// No solution.
    None,
    /// Exactly one, as a proper puzzle has: its digits, row by row.
    One(Vec<u8>),
    /// More than one; these are two of them.
    Many(Vec<u8>, Vec<u8>),
}

impl Solutions {
    /// Takes note of a solution, and says whether that settles the count.
    pub(super) fn add(&mut self, grid: Vec<u8>) -> bool {
        *self = match std::mem::replace(self, Self::None) {
            Self::None => Self::One(grid),
            Self::One(first) if first != grid => Self::Many(first, grid),
            same => same,
        };
        matches!(self, Self::Many(..))
    }
}

/// Fails only for a grid that outlasts the search's limit.
pub(super) fn solve(rules: &Rules, clues: &[u8]) -> Result<Solutions> {
    if *rules == Rules::classic(9) {
        return Ok(bands::solve(clues));
    }
    let geometry = rules.geometry();
    if geometry.clashes(clues).next().is_some() {
        Ok(Solutions::None)
    } else if rules.is_narrow() {
        search::solve::<1>(&Board::new(&geometry, clues))
    } else {
        search::solve::<2>(&Board::new(&geometry, clues))
    }
}

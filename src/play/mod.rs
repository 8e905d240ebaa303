//! The terminal games. Each keeps its rules in `game`, a state machine that knows no screen.

pub(crate) mod snake;
mod store;
pub(crate) mod sudoku;
mod terminal;
mod theme;
pub(crate) mod tictactoe;

use crate::{
    Result,
    seed::{self, Rng},
};

/// Where a game's warnings go before it takes over the screen. An error stops the game.
pub(crate) type Warn<'a> = &'a dyn Fn(&str) -> Result<()>;

/// The random stream of one of the games played from `seed`, which are numbered from 0.
fn stream(seed: &str, round: u64) -> Rng {
    Rng::new(seed::hash(&[seed.as_bytes(), &round.to_le_bytes()]))
}

//! Tic-tac-toe against the computer.

mod game;
mod lines;
mod opponent;
mod screen;

use std::io;

use game::Game;
pub(crate) use opponent::Opponent;

use super::terminal::{self, Terminal};
use crate::Result;

/// Plays on the whole screen, or line by line if `plain` or if there is no screen.
pub(crate) fn play(opponent: Opponent, seed: &str, plain: bool) -> Result<()> {
    let mut game = Game::new(opponent, super::stream(seed, 0));
    if plain || !terminal::is_interactive() {
        return lines::play(&mut game, io::stdin().lock(), io::stdout().lock());
    }
    Terminal::open()?.run(&mut screen::GameScreen::new(game)).map(drop)
}

//! Sudoku of every size and variant, with one saved game.

mod game;
mod grid;
mod menu;
mod save;
mod screen;
#[cfg(test)]
mod tests;

pub(crate) use game::Game;
use menu::{Choice, Menu};
use save::Save;
use screen::GameScreen;

use super::{
    Warn,
    store::Store,
    terminal::{self, Flow, Terminal},
};
use crate::{
    Error, Result,
    puzzles::{Code, Kind},
};

/// The puzzles that a seed gives, one after another.
#[derive(Debug)]
pub(crate) struct Dealer {
    kind: &'static Kind,
    seed: String,
    dealt: u64,
}

impl Dealer {
    pub(crate) fn new(kind: &'static Kind, seed: String) -> Result<Self> {
        if crate::Sudoku::is_kind(kind) { Ok(Self { kind, seed, dealt: 0 }) } else { Err(not_sudoku(kind)) }
    }

    pub(crate) fn deal(&mut self, level: u8) -> Result<Game> {
        self.kind.check_level(level)?;
        let code = Code::new(self.kind, level, super::stream(&self.seed, self.dealt).word());
        self.dealt += 1;
        Game::new(self.kind, Some(code), &*code.puzzle()?)
    }
}

fn not_sudoku(kind: &Kind) -> Error {
    Error::usage(format!("a {} puzzle is not a Sudoku", kind.name))
        .with_hint("\"puzzlebook solve\" gives the answer to any printed code")
}

/// The saved game and its file.
struct SaveSlot {
    store: Store,
    game: Option<Game>,
}

impl SaveSlot {
    fn holds(&self, game: &Game) -> bool {
        self.game.as_ref().is_some_and(|saved| saved.puzzle.sudoku == game.puzzle.sudoku)
    }

    /// Saves an unfinished game and forgets a finished one. A glance at another puzzle does neither.
    fn put(&mut self, game: Game) -> Result<()> {
        let same = self.holds(&game);
        if game.is_won() && same {
            self.game = None;
            self.store.remove()?;
        } else if !game.is_won() && (same || self.game.is_none() || !game.is_untouched()) {
            self.store.save(Save::of(&game))?;
            self.game = Some(game);
        }
        Ok(())
    }
}

/// Plays `first`, or else starts at the menu. Returns whether a saved game is left to resume.
pub(crate) fn play(mut first: Option<Game>, mut dealer: Dealer, warn: Warn) -> Result<bool> {
    terminal::measure("run it in a terminal; \"puzzlebook explain\" works anywhere")?;
    let store = Store::new("sudoku.json")?;
    store.check_writable()?;
    let (game, mut notice) = match store.load(Save::open) {
        Ok(game) => (game, None),
        Err(fault) => {
            warn(fault.message()).map(|()| (None, Some("The saved game was damaged, and is set aside.")))?
        }
    };
    let mut slot = SaveSlot { store, game };
    if first.as_ref().is_some_and(|game| slot.holds(game)) {
        (first, notice) = (slot.game.clone(), Some("Resumed where you left off."));
    }

    let mut terminal = Terminal::open()?;
    loop {
        if first.is_none() {
            let mut menu = Menu::new(dealer.kind, slot.game.as_ref(), notice.take());
            first = match (terminal.run(&mut menu)?, menu.choice()) {
                (Flow::Quit, _) => None,
                (_, Choice::Resume) => slot.game.clone(),
                (_, Choice::Level(level)) => Some(dealer.deal(level)?),
            };
        }
        let Some(game) = first.take() else { break };
        let mut screen = GameScreen::new(game, notice.take());
        // Saved even if the terminal has failed.
        let flow = terminal.run(&mut screen);
        slot.put(screen.game)?;
        if flow? == Flow::Quit {
            break;
        }
    }
    Ok(slot.game.is_some())
}

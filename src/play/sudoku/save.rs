//! The saved game. It holds the puzzle as a manifest would, so it needs no generator to open.

use serde::{Deserialize, Serialize};

use super::{Game, game::Sheet};
use crate::{
    Error, Result,
    figure::symbol_char,
    puzzles::{Code, Description, Kind, Puzzle, sudoku::grid_text},
};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Save {
    kind: String,
    code: Option<String>,
    #[serde(flatten)]
    puzzle: Description,
    /// Clues and entries.
    grid: String,
    /// Each cell's pencil marks, such as `"37"`.
    marks: Vec<String>,
    seconds: u32,
    hints: u32,
}

impl Save {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            kind: game.kind.name.into(),
            code: game.code.map(|code| code.to_string()),
            puzzle: Description { solution: String::new(), ..game.puzzle.describe() },
            grid: grid_text(&game.sheet.digits),
            marks: game.sheet.marks.iter().map(|&marks| marks_text(marks)).collect(),
            seconds: game.seconds,
            hints: game.hints,
        }
    }

    pub(super) fn open(self) -> Result<Game> {
        let kind =
            Kind::find(&self.kind, self.puzzle.size).ok_or_else(|| Error::new("its kind is unknown"))?;
        let code = self.code.as_deref().map(Code::parse).transpose()?;
        let mut game = Game::new(kind, code, &*(kind.restore)(kind, &self.puzzle)?)?;
        game.sheet = self.sheet(&game).ok_or_else(|| Error::new("its entries do not fit its puzzle"))?;
        (game.seconds, game.hints) = (self.seconds, self.hints);
        Ok(game)
    }

    fn sheet(&self, game: &Game) -> Option<Sheet> {
        let digit = |symbol: char| (0..=game.size() as u8).find(|&digit| symbol_char(digit) == symbol);
        let set =
            |marks: &String| marks.chars().try_fold(0, |set, symbol| Some(set | 1 << digit(symbol)? & !1));
        let digits: Vec<u8> = self.grid.chars().map(digit).collect::<Option<_>>()?;
        let marks: Vec<u32> = self.marks.iter().map(set).collect::<Option<_>>()?;
        let clues = game.puzzle.sudoku.clues();
        let keeps_clues = clues.iter().zip(&digits).all(|(&clue, &digit)| clue == 0 || clue == digit);
        (keeps_clues && digits.len() == clues.len() && marks.len() == clues.len())
            .then_some(Sheet { digits, marks })
    }
}

/// A set of pencil marks as its symbols, rising.
pub(super) fn marks_text(marks: u32) -> String {
    (1..=16).filter(|digit| marks >> digit & 1 == 1).map(symbol_char).collect()
}

//! What a book needs of any puzzle.

use std::{any::Any, fmt::Debug};

use serde::{Deserialize, Serialize};

use crate::{Result, figure::Figure};

/// One puzzle with its answer. Games and `explain` reach the concrete type through [`Any`].
pub(crate) trait Puzzle: Any + Debug + Send + Sync {
    /// Proves from the clues alone, trusting nothing that the generator knew, that the puzzle has
    /// exactly one answer and that it is the one held. Returns the level; `None` is beyond the
    /// ladder.
    fn prove(&self) -> Result<Option<u8>>;

    fn describe(&self) -> Description;

    fn figure(&self, side: Side) -> Figure;

    /// Equal for two puzzles that `--exclude` takes to be the same, such as a 9×9 and its mirror
    /// image.
    fn family(&self) -> String {
        self.describe().identity()
    }

    /// What this very puzzle asks, where the rules of its kind do not say it all.
    fn task(&self) -> Option<Phrase> {
        None
    }

    /// A nudge that does not give the rest away.
    fn hints(&self) -> Vec<Phrase>;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Question,
    Answer,
}

/// A puzzle's own fields in the manifest.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Description {
    pub size: u8,
    pub puzzle: String,
    #[serde(default)]
    pub solution: String,
    /// The further fields of its kind, such as `technique` or `cages`.
    #[serde(flatten)]
    pub details: serde_json::Map<String, serde_json::Value>,
}

impl Description {
    /// Equal for two puzzles of one kind when one is a repeat of the other.
    pub(crate) fn identity(&self) -> String {
        self.details.values().fold(self.puzzle.clone(), |identity, detail| identity + &detail.to_string())
    }
}

/// A sentence in no language yet: a message of the translations, with its arguments.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Argument {
    Number(usize),
    /// A Sudoku symbol, from 1: a digit, or the name of a picture.
    Symbol(u8),
    /// Another message, by its id.
    Message(String),
}

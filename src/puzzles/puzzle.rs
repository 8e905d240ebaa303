//! What a book needs of any puzzle.

use std::{any::Any, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Example, Marking, Move, sudoku::Minutes};
use crate::{
    Error, Result,
    figure::{Figure, Phrase, View},
};

/// What a generator returns.
pub(super) type Made = Result<Box<dyn Puzzle>>;

/// One puzzle with its answer. Games reach the concrete type through [`Any`].
pub(crate) trait Puzzle: Any + Debug + Send + Sync {
    /// Proves from the clues alone, trusting nothing that the generator knew, that the puzzle has
    /// exactly one answer and that it is the one held. Returns the level; `None` is beyond the
    /// ladder.
    fn prove(&self) -> Result<Option<u8>>;

    fn describe(&self) -> Description;

    /// How long people take over it, where that has been measured. It is an estimate that a later
    /// release may better, and so no part of the description, by which puzzles are compared.
    fn minutes(&self) -> Option<Minutes> {
        None
    }

    fn figure(&self, view: View) -> Figure;

    /// Equal for two puzzles that `--exclude` takes to be the same, such as a 9×9 and its mirror
    /// image.
    fn canonical_form(&self) -> String {
        self.describe().identity()
    }

    /// The id of a message to print in place of its kind's rules, where those would be untrue of it.
    fn rules(&self) -> Option<&'static str> {
        None
    }

    /// What it practises, for a page to name if it has no level.
    fn subject(&self) -> Option<Phrase> {
        None
    }

    /// The name of the built-in picture that its answer makes, where that is hard to make out.
    fn hidden_picture(&self) -> Option<&'static str> {
        None
    }

    /// Equal for the puzzles that were made together as one set.
    fn set(&self) -> Option<u64> {
        None
    }

    /// Whether what is printed leaves one answer. If not, it takes a list that the reader knows.
    fn stands_alone(&self) -> bool {
        true
    }

    /// What this very puzzle asks, where the rules of its kind do not say it all.
    fn task(&self) -> Option<Phrase> {
        None
    }

    /// A nudge that does not give the rest away.
    fn hints(&self) -> Vec<Phrase>;

    /// Where it is sound, but less than was asked for.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// The way to the answer in English. `names` stand for its symbols, if they are pictures.
    fn explain(&self, names: &[String]) -> Vec<Move>;

    /// This puzzle as a worked example, with at most so many of its first steps marked and told.
    fn example(&self, most_steps: usize) -> Example;

    /// Finds the mistakes in someone's answer, written as the manifest writes the solution. An
    /// answer that cannot be read is an error.
    fn mark(&self, answer: &str, _names: &[String]) -> Result<Marking> {
        Marking::of_letters(&self.describe(), answer)
    }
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
    /// With the fields of a struct as its further ones.
    pub(super) fn new(size: usize, puzzle: String, solution: String, fields: &impl Serialize) -> Self {
        let details = match serde_json::to_value(fields) {
            Ok(serde_json::Value::Object(details)) => details,
            _ => serde_json::Map::new(),
        };
        Self { size: size as u8, puzzle, solution, details }
    }

    /// Its further fields as a struct.
    pub(super) fn fields<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.details).map_err(|fault| {
            Error::new(format!("a field of this puzzle cannot be read: {fault}"))
                .with_hint("compare it with a manifest that puzzlebook wrote")
        })
    }

    /// The `puzzle` of a square in which nothing is given.
    pub(super) fn blank_square(side: usize) -> String {
        vec![".".repeat(side); side].join("/")
    }

    /// Equal for two puzzles of one kind when one is a repeat of the other.
    pub(crate) fn identity(&self) -> String {
        self.details.values().fold(self.puzzle.clone(), |identity, detail| identity + &detail.to_string())
    }
}

//! A puzzle as a user brings it, which may have one answer, several or none.

use std::borrow::Cow;

use super::{
    Code, Description, Finding, Inquiry, Kind, Puzzle, Status,
    sudoku::{Solved, Sudoku},
};
use crate::Result;

/// A puzzle that has not yet been generated from its code, or solved.
#[derive(Debug, Clone)]
pub(crate) enum Question {
    Code(Code),
    /// Apart from the other kinds, since files of millions must be quick to solve.
    Sudoku(Sudoku),
    Described(&'static Kind, Box<Description>),
}

impl Question {
    /// A puzzle of a kind that its grid describes fully.
    pub(crate) fn grid(kind: &Kind, clues: Vec<u8>) -> Result<Self> {
        Sudoku::plain(kind, clues).map(Self::Sudoku)
    }

    pub(crate) fn described(kind: &'static Kind, description: Description) -> Result<Self> {
        if Sudoku::is_kind(kind) {
            Sudoku::described(kind, &description).map(Self::Sudoku)
        } else {
            Ok(Self::Described(kind, Box::new(description)))
        }
    }

    /// The puzzle with its answer. One without exactly one answer is an error that says why.
    pub(crate) fn puzzle(&self) -> Result<Box<dyn Puzzle>> {
        match self {
            Self::Code(code) => code.puzzle(),
            Self::Sudoku(sudoku) => Ok(Box::new(Solved::solve(sudoku.clone())?)),
            Self::Described(kind, description) => (kind.restore)(kind, description),
        }
    }

    /// The clues, however many solutions they have; `None` for other kinds of puzzle.
    pub(crate) fn sudoku(&self) -> Result<Option<Cow<'_, Sudoku>>> {
        Ok(match self {
            Self::Sudoku(sudoku) => Some(Cow::Borrowed(sudoku)),
            Self::Code(code) if Sudoku::is_kind(code.kind) => {
                Solved::of(&*code.puzzle()?).map(|solved| Cow::Owned(solved.sudoku.clone()))
            }
            _ => None,
        })
    }

    pub(crate) fn examine(&self, inquiry: Inquiry) -> Finding {
        let found = self.sudoku().and_then(|sudoku| match sudoku {
            Some(sudoku) => Ok(sudoku.examine(inquiry)),
            None => Finding::of(&*self.puzzle()?, inquiry),
        });
        found.unwrap_or_else(|fault| match self {
            Self::Described(kind, description) => Finding::failed((kind.diagnose)(kind, description), fault),
            _ => Finding::failed(Status::Unproved, fault),
        })
    }
}

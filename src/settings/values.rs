//! The types of the settings' values.

use std::path::PathBuf;

use crate::puzzles::{Filter, Kind, practice::Practice};

pub(crate) const MOST_PUZZLES: usize = 100_000;
/// How many grids a page can hold.
pub(crate) const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

/// A part of the book. What it leaves open, the book's own settings decide.
#[derive(Debug, Clone, Default)]
pub(crate) struct Part {
    pub kinds: Option<Vec<&'static Kind>>,
    pub levels: Option<Vec<u8>>,
    pub filter: Filter,
    pub amount: Option<Amount>,
    pub per_page: Option<usize>,
    pub words: Option<Vec<NameOrFile>>,
    pub words_per_puzzle: Option<usize>,
    pub practice: Option<Vec<Practice>>,
    pub message: Option<String>,
    pub shape: Option<&'static str>,
    pub step: Option<crate::puzzles::Step>,
    pub heading: Option<String>,
    pub introduction: Option<String>,
    /// Its file and line, for errors that show only later; `None` unless a user wrote it.
    pub place: Option<String>,
}

/// Who gave a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    BuiltIn,
    /// The user's own template.
    File,
    Flag,
}

/// A value that may name a file, or be a name or a list itself.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct NameOrFile {
    pub text: String,
    /// The file that the text names, if it names one.
    pub path: PathBuf,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Amount {
    /// Of each kind and level.
    Each(usize),
    Total(usize),
}

impl Amount {
    /// What falls to the group at `index`, of so many `groups`.
    pub(crate) fn share(self, index: usize, groups: usize) -> usize {
        match self {
            Self::Each(count) => count,
            // The odd ones are spaced out, so that a small total still reaches every kind.
            Self::Total(total) => (total * (index + 1)).div_ceil(groups) - (total * index).div_ceil(groups),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Answers {
    #[default]
    AtTheBack,
    File(PathBuf),
    Nowhere,
}

/// Where the wrap-around cover goes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum PrintCover {
    #[default]
    None,
    /// Beside the interior, if that is one PDF file.
    Beside,
    File(PathBuf),
}

/// How far apart the dates of dated puzzles are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Every {
    #[default]
    Day,
    Week,
    Month,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Chapters {
    #[default]
    ByKind,
    ByDifficulty,
}

/// Where the rules are printed, if not on how-to-play pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Rules {
    #[default]
    Once,
    EveryPage,
    Nowhere,
}

/// What is left off the pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Hidden {
    pub levels: bool,
    pub codes: bool,
    pub seed: bool,
}

impl Hidden {
    /// As `hide` names them.
    pub(crate) fn names(self) -> Vec<&'static str> {
        let all = [("levels", self.levels), ("codes", self.codes), ("seed", self.seed)];
        all.into_iter().filter(|(_, hidden)| *hidden).map(|(name, _)| name).collect()
    }

    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            levels: self.levels || other.levels,
            codes: self.codes || other.codes,
            seed: self.seed || other.seed,
        }
    }
}

//! A kind of puzzle at one size, and how users name it.

use std::fmt;

use super::{Description, Puzzle, kinds};
use crate::{Error, Result, error, seed::Rng};

type Made = Result<Box<dyn Puzzle>>;

#[derive(Debug)]
pub(crate) struct Kind {
    /// As in `--kind` and the manifest; also names the kind's messages in the translations.
    pub name: &'static str,
    /// `None` where the level sets the size. The first entry of each name is its default size.
    pub size: Option<u8>,
    /// Stands for the kind in printed codes, so it is never changed or used again. Below 64.
    pub tag: u8,
    /// The levels on offer, rising.
    pub levels: &'static [u8],
    /// Whether its symbols are printed as pictures.
    pub pictures: bool,
    /// Whether the grid alone describes a puzzle, so that it fits a line of a `.txt` file.
    pub plain_grid: bool,
    /// How many puzzles [`Kind::generate`] can make at a level, where a run could use them up.
    pub pool: fn(&Kind, u8) -> Option<usize>,
    /// Makes a puzzle of exactly that level, as a pure function of the random stream.
    pub generate: fn(&Kind, u8, &mut Rng) -> Made,
    /// The inverse of [`Puzzle::describe`], for descriptions that users may have edited.
    pub restore: fn(&Kind, &Description) -> Made,
}

impl Kind {
    /// Reads `KIND[:SIZE]`.
    pub(crate) fn parse(text: &str) -> Result<&'static Kind> {
        let text = text.trim().to_lowercase();
        let (name, size) =
            text.split_once(':').map_or((&*text, None), |(name, size)| (name.trim(), Some(size.trim())));
        let family: Vec<_> = kinds().filter(|kind| kind.name == name).collect();
        let Some(&default) = family.first() else {
            let mut names: Vec<_> = kinds().map(|kind| kind.name).collect();
            names.dedup();
            return Err(Error::usage(format!("there is no kind of puzzle called \"{name}\""))
                .with_hint(error::offer(name, &names)));
        };
        let Some(size) = size else { return Ok(default) };
        // People write the size as they say it, too: 6x6.
        let side = size.split_once(['x', '×']).filter(|(a, b)| a == b).map_or(size, |(side, _)| side);
        family.iter().copied().find(|kind| kind.size.is_some() && kind.size == side.parse().ok()).ok_or_else(
            || {
                let offered: Vec<_> = family.iter().map(|kind| kind.to_string()).collect();
                Error::usage(format!("{name} has no size \"{size}\""))
                    .with_hint(format!("the choices are {}", offered.join(", ")))
            },
        )
    }

    /// The kind that a manifest means by its `kind` and `size` fields.
    pub(crate) fn find(name: &str, size: u8) -> Option<&'static Kind> {
        kinds().find(|kind| kind.name == name && kind.size.is_none_or(|own| own == size))
    }

    /// The levels on offer as users write them, such as `1..5, 8`.
    pub(crate) fn level_list(&self) -> String {
        let runs = self.levels.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<_>>().join(",")
    }

    pub(crate) fn check_level(&self, level: u8) -> Result<()> {
        if self.levels.contains(&level) {
            return Ok(());
        }
        Err(Error::usage(format!("{self} has no level {level}"))
            .with_hint(format!("its levels are {}", self.level_list())))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Eq for Kind {}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.size.iter().try_for_each(|size| write!(f, ":{size}"))
    }
}

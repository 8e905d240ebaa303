//! Levels as users write them, and their everyday names, two levels to a name.

use std::ops::RangeInclusive;

use crate::{Error, Result};

/// As in `--level`; they also name their `band-` messages in the translations.
const NAMES: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Difficulty(u8);

impl Difficulty {
    /// The easiest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..NAMES.len() as u8).map(Self)
    }

    pub(crate) fn of(level: u8) -> Self {
        Self((level - 1) / 2)
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }

    pub(crate) fn levels(self) -> RangeInclusive<u8> {
        2 * self.0 + 1..=2 * self.0 + 2
    }
}

/// The levels that a word means: a difficulty's name in any case, or one level's number.
pub(crate) fn levels_called(word: &str) -> Option<RangeInclusive<u8>> {
    let difficulty = Difficulty::all().find(|difficulty| difficulty.name().eq_ignore_ascii_case(word));
    let level = word.parse().ok().filter(|level| (1..=10).contains(level));
    difficulty.map(Difficulty::levels).or(level.map(|level| level..=level))
}

/// Reads `5`, `5..8`, `5..=8`, `5-8`, `1,3,5` or `easy` as levels, rising.
pub(crate) fn parse_levels(text: &str) -> Result<Vec<u8>> {
    let hint = "levels run from 1 to 10: write 5, 5..8, 1,3,5, or beginner, easy, medium, hard or expert";
    let bounds = |word: &str| {
        levels_called(word.trim())
            .ok_or_else(|| Error::usage(format!("there is no level \"{}\"", word.trim())).with_hint(hint))
    };
    let mut levels = Vec::new();
    for item in text.split(',') {
        let range = ["..=", "..", "…", "-", "–"]
            .iter()
            .find_map(|dash| item.split_once(dash))
            .filter(|(from, to)| !from.trim().is_empty() && !to.trim().is_empty());
        let (from, to) = range.unwrap_or((item, item));
        let (low, high) = (*bounds(from)?.start(), *bounds(to)?.end());
        if low > high {
            return Err(Error::usage(format!("the levels {} run backwards", item.trim()))
                .with_hint(format!("write {}..{}", to.trim(), from.trim())));
        }
        levels.extend(low..=high);
    }
    levels.sort_unstable();
    levels.dedup();
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_are_inclusive_however_written() {
        for text in ["5..8", "5..=8", "5-8", "8,7, 5..6", "medium,Hard", "medium..hard", "5–8"] {
            assert_eq!(parse_levels(text).unwrap(), [5, 6, 7, 8], "{text}");
        }
        for text in ["0", "11", "8..5", "", "5..", "-3", "5,,6", "hardest", "1..300"] {
            assert!(parse_levels(text).is_err(), "{text}");
        }
    }
}

//! The bands: everyday names for the levels, two to a band.

use std::ops::RangeInclusive;

/// As in `--level`; they also name the bands' messages in the translations.
const NAMES: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Band(u8);

impl Band {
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

/// The levels that a word means: a band's name in any case, or one level's number.
pub(crate) fn levels_called(word: &str) -> Option<RangeInclusive<u8>> {
    let band = Band::all().find(|band| band.name().eq_ignore_ascii_case(word));
    let level = word.parse().ok().filter(|level| (1..=10).contains(level));
    band.map(Band::levels).or(level.map(|level| level..=level))
}

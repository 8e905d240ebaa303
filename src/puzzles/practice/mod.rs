//! Puzzles that practise what is being taught. Each kind takes [`Questions`], and knows no source.

mod bingo;
mod matching;
mod mosaic;
mod question;
mod questions;
mod riddle;
mod spec;
mod sum;
#[cfg(test)]
mod tests;

pub(crate) use bingo::Winners;
pub(crate) use mosaic::Poster;
pub(crate) use questions::Questions;
pub(crate) use spec::Practice;

use super::{Description, Generator, Kind, Material, MaterialGenerator, kind::TEN_LEVELS, puzzle::Made};
use crate::{Error, Result, seed::Rng};

/// What `--practice` makes, if no kind is chosen.
pub(crate) const USUAL_KINDS: &[&Kind] = &[&KINDS[0]];

pub(super) const KINDS: &[Kind] = &[
    mosaic::kind(10, 34),
    mosaic::kind(15, 35),
    riddle::KIND,
    matching::KIND,
    // The first levels have too few answers for the larger cards.
    bingo::kind(4, 38, TEN_LEVELS.split_at(1).1),
    bingo::kind(3, 39, TEN_LEVELS),
    bingo::kind(5, 43, TEN_LEVELS.split_at(2).1),
];

/// What all these kinds have in common.
const fn kind(
    name: &'static str,
    tag: u8,
    generator: &'static MaterialGenerator,
    restore: fn(&Kind, &Description) -> Made,
) -> Kind {
    Kind {
        series: Some("title-practice"),
        example_level: 2,
        sizes_vary: true,
        from_material: Some(generator),
        heeds: &["practice"],
        ..Kind::new(name, tag, Generator::Seeded(from_level), restore, |_, level| spec::level_in_words(level))
    }
}

/// As in an English book with the usual theme.
fn from_level(kind: &Kind, level: u8, rng: &mut Rng) -> Made {
    let generator = kind.from_material.ok_or_else(|| kind.not_found(level))?;
    (generator.generate)(kind, level, &Material::default(), rng)
}

fn unsound(kind: &str, why: impl std::fmt::Display) -> Error {
    Error::new(format!("this {kind} is not sound: {why}")).with_hint("correct that field, or make it again")
}

fn check_blank(kind: &str, description: &Description, blank: &str) -> Result<()> {
    if description.puzzle.trim() == blank {
        return Ok(());
    }
    Err(unsound(kind, format!("\"puzzle\" must be {blank}")))
}

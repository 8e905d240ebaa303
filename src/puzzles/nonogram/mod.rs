//! Nonograms: the runs of filled squares in each row and column make a picture, one line at a time.

mod gallery;
mod manifest;
mod mend;
mod page;
mod solver;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use solver::{Clues, Solving};

use super::{
    Argument, Description, Example, Gallery, Generator, Kind, Marking, Move, OwnPicture, Phrase, Puzzle,
};
use crate::{
    Error, Result,
    figure::{Figure, View},
};

pub(super) const KINDS: &[Kind] =
    &[kind(10, 27, &[1, 2, 3]), kind(5, 28, &[1, 2]), kind(15, 29, &[1, 2, 3, 4]), kind(20, 30, &[1, 2, 3])];

const fn kind(size: u8, tag: u8, levels: &'static [u8]) -> Kind {
    Kind {
        size: Some(size),
        levels,
        example_level: 1,
        per_page: if size == 5 { 4 } else { 1 },
        sizes_vary: true,
        gallery: Some(&GALLERY),
        pool: |kind, level| Some(gallery::of_level(kind.side(), level).len()),
        ..Kind::new(
            "nonogram",
            tag,
            Generator::Seeded(|kind, level, rng| GALLERY.generate(kind, level, rng)),
            |kind, description| Ok(Box::new(manifest::restore(kind.side(), description)?)),
            |kind, level| gallery::level_in_words(kind.side(), level),
        )
    }
}

const GALLERY: Gallery = Gallery {
    subjects: |kind, level| {
        gallery::of_level(kind.side(), level).iter().map(|picture| picture.subject.clone()).collect()
    },
    of_built_in: |kind, level, name, _| {
        let picture =
            gallery::of_level(kind.side(), level).into_iter().find(|picture| picture.subject.name == name);
        Ok(picture.map(|picture| Box::new(Nonogram::new(kind.side(), picture.filled.clone(), name)) as _))
    },
    of_own: |kind, _, picture, _| Ok(Box::new(Nonogram::of_own(kind.side(), picture)?)),
    own_level: None,
    is_changed_by: |_| false,
};

#[derive(Debug)]
struct Nonogram {
    clues: Clues,
    /// Row by row.
    filled: Vec<bool>,
    /// The name of what it shows.
    picture: Option<String>,
}

impl Nonogram {
    fn new(side: usize, filled: Vec<bool>, picture: &str) -> Self {
        Self { clues: Clues::of(side, &filled), filled, picture: Some(picture.into()) }
    }

    fn of_own(side: usize, picture: &OwnPicture) -> Result<Self> {
        let is_picture = |filled: &Vec<bool>| {
            filled.iter().filter(|&&filled| filled).count() >= side && filled.contains(&false)
        };
        let filled =
            mend::mended(side, &picture.tracing.darkness(side)).filter(is_picture).ok_or_else(|| {
                Error::new(format!("the picture has no clear outline in {side}×{side} squares"))
                    .with_hint("use a picture of one solid thing, or close the gaps in the line round it")
                    .at(&picture.file)
                    .for_key("pictures")
            })?;
        Ok(Self::new(side, filled, &picture.name))
    }
}

impl Puzzle for Nonogram {
    fn prove(&self) -> Result<Option<u8>> {
        let Solving { filled, passes, .. } = self.clues.solve()?;
        if filled != self.filled {
            return Err(Error::new("the answer held is not the nonogram's picture"));
        }
        Ok(Some(gallery::level(self.clues.side(), passes)))
    }

    fn describe(&self) -> Description {
        manifest::describe(self)
    }

    fn canonical_form(&self) -> String {
        self.describe().solution
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn hidden_picture(&self) -> Option<&'static str> {
        gallery::name_of(self.clues.side(), &self.filled)
    }

    /// The line of the first pass that settles most.
    fn hints(&self) -> Vec<Phrase> {
        let steps = self.clues.solve().map(|solving| solving.steps).unwrap_or_default();
        let best = steps.iter().filter(|step| step.pass == 1).min_by_key(|step| Reverse(step.filled.len()));
        let hint = |step: &solver::Step| {
            let id = if step.line.is_row { "hint-nonogram-row" } else { "hint-nonogram-column" };
            Phrase::new(id).with("number", Argument::Number(step.line.index + 1))
        };
        best.map(hint).into_iter().collect()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let steps = self.clues.solve().map(|solving| solving.steps).unwrap_or_default();
        steps.iter().map(|step| Move::told(step.in_words(&self.clues))).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-nonogram")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        manifest::mark(self, answer)
    }
}

//! Kinds whose every puzzle is one picture. A book chooses the pictures, so that it repeats none.

use super::{Code, Kind, Material, Puzzle, puzzle::Made};
use crate::{Result, pictures::tracing::Tracing, seed::Rng};

type MadeIfSuited = Result<Option<Box<dyn Puzzle>>>;

/// The pictures of a kind, and how it makes a puzzle of one.
#[derive(Debug)]
pub(crate) struct Gallery {
    /// Those of a level, in an order that printed codes depend on.
    pub subjects: fn(&Kind, u8) -> Vec<Subject>,
    /// The puzzle of the picture of that name; `None` if the material does not suit that picture.
    pub of_built_in: fn(&Kind, u8, &'static str, &Material) -> MadeIfSuited,
    pub of_own: fn(&Kind, u8, &OwnPicture, &Material) -> Made,
    /// The level of a user's picture unless one is chosen; `None` if the picture itself decides it.
    pub own_level: Option<u8>,
    /// Whether the material changes the puzzle of a built-in picture, which then has no code.
    pub is_changed_by: fn(&Material) -> bool,
}

/// A built-in picture.
#[derive(Debug, Clone)]
pub(crate) struct Subject {
    pub name: &'static str,
    /// The names of those that it suits.
    pub themes: Vec<&'static str>,
}

/// A user's picture.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OwnPicture {
    /// Its file's, without the extension.
    pub name: String,
    /// As messages name it.
    pub file: String,
    pub tracing: Tracing,
}

impl Gallery {
    /// What a kind's seeded generator is.
    pub(super) fn generate(&self, kind: &Kind, level: u8, rng: &mut Rng) -> Made {
        kind.check_level(level)?;
        let subjects = (self.subjects)(kind, level);
        let name = subjects[rng.below(subjects.len())].name;
        (self.of_built_in)(kind, level, name, &Material::default())?.ok_or_else(|| kind.not_found(level))
    }

    /// The first code from a stream that stands for the subject at `place` among so many.
    pub(crate) fn code(
        kind: &'static Kind,
        level: u8,
        (place, subjects): (usize, usize),
        stream: &mut Rng,
    ) -> Code {
        loop {
            let code = Code::new(kind, level, stream.word());
            if code.stream().below(subjects) == place {
                return code;
            }
        }
    }
}

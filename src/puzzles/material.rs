//! What a book gives its generators besides a level.

use std::sync::Arc;

use super::{
    Kind, OwnPicture, Step,
    practice::{Poster, Questions, Winners},
    puzzle::Made,
};
use crate::{pictures::theme::Theme, seed::Rng};

/// Read once for each section, and the same for all its pupils.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Material {
    /// Its name.
    pub theme: &'static str,
    /// The code of the book's language.
    pub language: &'static str,
    /// As it was typed.
    pub message: Option<String>,
    /// In place of a level's.
    pub questions: Option<Arc<Questions>>,
    /// The picture that a set's puzzles make together.
    pub poster: Option<Arc<Poster>>,
    /// Of a game, and the call at which they win.
    pub winners: Winners,
    pub calls: Option<usize>,
    /// The name of the theme's picture whose outline a grid takes.
    pub shape: Option<&'static str>,
    pub step: Step,
    pub lower_case: bool,
    /// The built-in pictures that the user named.
    pub named: Vec<&'static str>,
    /// The user's pictures, for a kind that has a gallery.
    pub pictures: Arc<[OwnPicture]>,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            theme: <&Theme>::default().name,
            language: "en",
            message: None,
            questions: None,
            poster: None,
            winners: Winners::default(),
            calls: None,
            shape: None,
            step: Step::ONES,
            lower_case: false,
            named: Vec::new(),
            pictures: Arc::default(),
        }
    }
}

/// How a kind makes a puzzle from [`Material`]. No code could rebuild such a puzzle, so it has none.
#[derive(Debug)]
pub(crate) struct MaterialGenerator {
    /// Whether the kind has a use for this material. If not, it makes its usual puzzles.
    pub has_use_for: fn(&Material) -> bool,
    /// A pure function of the level, the material and the random stream. Material that will not do is
    /// refused whatever the stream, with what would do.
    pub generate: fn(&Kind, u8, &Material, &mut Rng) -> Made,
}

impl Kind {
    /// What makes its puzzles, if they are to be made from this material.
    pub(crate) fn generator_for(&self, material: &Material) -> Option<&'static MaterialGenerator> {
        self.from_material.filter(|generator| (generator.has_use_for)(material))
    }
}

//! What a document needs that none of the fonts has.

use std::collections::BTreeMap;

use crate::{remarks::first_few, text::font_to_give};

pub(crate) struct Lacks {
    /// Each letter that cannot be drawn, with the first page that has it.
    pub letters: Vec<(String, u32)>,
    /// Each family that is not at hand, with the one that stands in for it.
    pub families: BTreeMap<String, String>,
}

impl Lacks {
    pub(super) fn warnings(&self) -> Vec<String> {
        let letters = self.letters.iter().map(|(letter, page)| {
            let number = letter.chars().next().map_or(0, u32::from);
            let font = font_to_give(letter);
            format!("page {page}: no font has \"{letter}\" (U+{number:04X}), and \u{FFFD} stands in for it; give {font} with --font FILE")
        });
        let families = self.families.iter().map(|(family, stand_in)| {
            format!(
                "the font {family} is not available, and {stand_in} stands in for it; give it with --font FILE"
            )
        });
        letters.chain(first_few(families.collect())).collect()
    }
}

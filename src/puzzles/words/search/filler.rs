//! The letters that go between the words.

use super::ladder::Rung;
use crate::{
    puzzles::words::{alphabet::Letter, vocabulary::Vocabulary},
    seed::Rng,
};

pub(super) struct Filler {
    /// Every letter of every word, so that each comes as often as it does in them.
    listed: Vec<Letter>,
    /// The common letters of the script; or the listed ones again, at the level that has no others.
    common: Vec<Letter>,
    /// The listed letters that are not common, such as accented ones, and would give a word away.
    pub telling: Vec<Letter>,
}

impl Filler {
    pub(super) fn new(vocabulary: &mut Vocabulary, rung: Rung) -> Self {
        let listed = vocabulary.letters.concat();
        let mut script = vocabulary.alphabet.common_letters();
        if vocabulary.spelling.turkish {
            script.retain(|letter| !"qwx".contains(letter));
        }
        // One by one, or the last might take a final form.
        let spelled = script.chars().flat_map(|letter| vocabulary.spelling.letters(&letter.to_string()));
        let mut common: Vec<Letter> = spelled.map(|letter| vocabulary.alphabet.letter(&letter)).collect();
        let mut telling: Vec<Letter> =
            listed.iter().copied().filter(|letter| !common.contains(letter)).collect();
        telling.sort_unstable();
        telling.dedup();
        if rung.only_listed_letters() || common.is_empty() {
            common = listed.clone();
        }
        Self { listed, common, telling }
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> Letter {
        let letters = if rng.below(2) == 0 { &self.listed } else { &self.common };
        rng.pick(letters)
    }

    /// Each letter once, in a random order.
    pub(super) fn all(&self, rng: &mut Rng) -> Vec<Letter> {
        let mut letters = [&self.listed[..], &self.common].concat();
        letters.sort_unstable();
        letters.dedup();
        rng.shuffle(&mut letters);
        letters
    }
}

//! The questions of a section, where the user chose them, and the picture of its poster.

use std::{path::Path, sync::Arc};

use super::deck::Deck;
use crate::{
    Result,
    color::Color,
    input::word_list::printed_clue,
    pictures::{self, Framing, Ink, built_in, folder},
    puzzles::{
        practice::{Poster, Questions},
        words::Word,
    },
    remarks::Remarks,
    seed::{self, Rng},
    settings::{Key, Part, Settings},
    world::World,
};

/// A poster keeps less than this of a picture, in pixels.
const POSTER_DETAIL: u32 = 512;

/// Sums, or else all the words of the section's lists.
pub(super) fn read(
    settings: &Settings,
    part: &Part,
    deck: Option<&Deck>,
    remarks: &mut Remarks,
) -> Option<Questions> {
    if !settings.asks_from_words(part) {
        return settings.practice_of(part).map(Questions::of_sums);
    }
    let piles: Vec<_> = deck?.piles.iter().chain(deck?.stock.piles()).collect();
    let heading = if let [only] = piles[..] { only.heading.as_deref() } else { None };
    let asked = |word: &Arc<Word>| Word { clue: printed_clue(word, remarks), ..Word::clone(word) };
    let words = piles.iter().flat_map(|pile| &pile.words).map(asked);
    let mut left_out = Vec::new();
    let questions = Questions::of_words(heading, words, &mut left_out);
    // Built-in lists were not written to be asked together.
    if piles.iter().any(|pile| !pile.is_built_in) {
        remarks.warn_of_all("the questions leave out", &left_out);
    }
    Some(questions)
}

/// The first picture that the user gives or names, or else one of the theme's.
pub(super) fn poster(world: &World, settings: &Settings, seed: &str) -> Result<Poster> {
    if let Some(source) = &settings.pictures {
        return own_poster(world, source).map_err(|error| error.for_key(Key::Pictures));
    }
    let any = || Rng::new(seed::hash(&[seed.as_bytes(), b"poster"])).pick(&settings.theme.pictures());
    let name = settings.animals.first().copied().unwrap_or_else(any);
    Poster::new(name, &built_in::picture(name, Ink::Color, Color::WHITE)?)
}

fn own_poster(world: &World, source: &Path) -> Result<Poster> {
    let path = folder::list(world, source, 1)?.swap_remove(0);
    let loaded = pictures::load(world, &path, Framing::Within(POSTER_DETAIL), Ink::Color)?;
    Poster::new(&folder::name(&path), &loaded.picture).map_err(|error| error.at(path.display()))
}

//! The other criss-crosses of a list, for a class that needs more than the best few.
//!
//! It is a beam search: every way to add one more word is tried, and the best layouts go on. While
//! the beam holds them all, as it does for a short list, none is missed.

use std::cmp::Reverse;

use super::{
    board::{Board, MIDDLE},
    placement::Placement,
};
use crate::puzzles::words::{grid::GridSize, vocabulary::Vocabulary};

/// How many layouts go on for each that is wanted, since a good start may end badly.
const BEAM_PER_LAYOUT: usize = 4;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Layout {
    score: Reverse<i32>,
    /// In the order of the words, so that equal layouts are equal.
    by_word: Vec<Placement>,
}

/// Up to `wanted` different criss-crosses of as many of `words` as can be joined, the best first.
pub(super) fn criss_crosses(
    vocabulary: &Vocabulary,
    words: &[usize],
    limit: GridSize,
    wanted: usize,
) -> Vec<Vec<Placement>> {
    let length = |word: usize| vocabulary.letters[word].len() as i32;
    let Some(word) = words.iter().copied().max_by_key(|&word| length(word)) else { return Vec::new() };
    let first = |down| Placement { word, row: MIDDLE, column: MIDDLE, down, length: length(word) };
    let starts = [first(false), first(true)].into_iter().filter(|first| first.bounds().fits(limit));
    let mut beam: Vec<Vec<Placement>> = starts.map(|first| vec![first]).collect();
    let mut board = Board::new(vocabulary, limit);
    let crossing = super::weave::worth_of_crossing(vocabulary, words);
    loop {
        let mut grown: Vec<Layout> =
            beam.iter().flat_map(|placed| one_word_more(&mut board, placed, words, crossing)).collect();
        if grown.is_empty() {
            beam.truncate(wanted);
            return beam;
        }
        grown.sort_unstable();
        grown.dedup();
        beam = grown.into_iter().take(BEAM_PER_LAYOUT * wanted).map(|layout| layout.by_word).collect();
    }
}

/// Every layout that has `placed`, and one more of `words`.
fn one_word_more(board: &mut Board, placed: &[Placement], words: &[usize], crossing: i32) -> Vec<Layout> {
    board.clear();
    placed.iter().for_each(|&placement| board.place(placement));
    let (mut layouts, crossed) = (Vec::new(), board.crossings);
    for &word in words.iter().filter(|&&word| placed.iter().all(|placement| placement.word != word)) {
        board.each_opening(word, |placement, crossings, bounds| {
            let mut by_word = [placed, &[placement]].concat();
            by_word.sort_unstable();
            let score = (crossed + crossings) * crossing - bounds.bulk();
            layouts.push(Layout { score: Reverse(score), by_word });
        });
    }
    layouts
}

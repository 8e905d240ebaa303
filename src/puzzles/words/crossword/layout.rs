//! Laying out every word: those that can cross in one criss-cross, and any others apart from it.

use super::{
    placement::{Bounds, Placement},
    variants::criss_crosses,
    weave::weave,
};
use crate::{
    Error, Result,
    puzzles::words::{
        grid::{Grid, GridSize, LONGEST_SIDE, Line},
        grid_too_small,
        vocabulary::Vocabulary,
    },
    seed::Rng,
};

const LARGEST: GridSize = GridSize { columns: LONGEST_SIDE, rows: LONGEST_SIDE };

/// The filled grid, no larger than it need be, and each word's place in it.
pub(super) fn lay_out(
    vocabulary: &Vocabulary,
    fixed: Option<GridSize>,
    rng: &mut Rng,
) -> Result<(Grid, Vec<Line>)> {
    let limit = fixed.unwrap_or(LARGEST);
    let longest = vocabulary.longest();
    let length = vocabulary.letters[longest].len();
    if length > limit.rows.max(limit.columns) {
        return Err(vocabulary.too_long(longest, limit));
    }
    complete(vocabulary, Vec::new(), fixed, rng)
}

/// Up to `wanted` layouts that all differ, the most compact first.
pub(super) fn variants(
    vocabulary: &Vocabulary,
    fixed: Option<GridSize>,
    wanted: usize,
    rng: &mut Rng,
) -> Vec<(Grid, Vec<Line>)> {
    let group = largest_group(vocabulary, &Vec::from_iter(0..vocabulary.len()));
    let mains = criss_crosses(vocabulary, &group, fixed.unwrap_or(LARGEST), wanted);
    mains.into_iter().filter_map(|main| complete(vocabulary, main, fixed, rng).ok()).collect()
}

/// Lays out the words that are not yet `placed`, apart from those that are.
fn complete(
    vocabulary: &Vocabulary,
    mut placed: Vec<Placement>,
    fixed: Option<GridSize>,
    rng: &mut Rng,
) -> Result<(Grid, Vec<Line>)> {
    let limit = fixed.unwrap_or(LARGEST);
    let is_left = |&word: &usize| placed.iter().all(|placement| placement.word != word);
    let mut left: Vec<usize> = (0..vocabulary.len()).filter(is_left).collect();
    while !left.is_empty() {
        let group = largest_group(vocabulary, &left);
        let woven = weave(vocabulary, &group, limit, rng);
        left.retain(|&word| woven.iter().all(|placement| placement.word != word));
        // A word may stand apart for want of a letter to cross, but not for want of room.
        if let Some(&word) = group.iter().find(|word| left.contains(word))
            && fixed.is_some()
            && weave(vocabulary, &group, LARGEST, rng).len() > woven.len()
        {
            return Err(no_room(vocabulary, word, fixed));
        }
        let moved =
            beside(&placed, &woven, limit).ok_or_else(|| no_room(vocabulary, woven[0].word, fixed))?;
        placed.extend(moved);
    }
    placed.sort_by_key(|placement| placement.word);

    let bounds = Bounds::of(&placed);
    let mut grid = Grid::empty(GridSize { columns: bounds.columns() as usize, rows: bounds.rows() as usize });
    let mut places = Vec::with_capacity(placed.len());
    places.extend(
        placed.iter().filter_map(|placement| placement.shifted(-bounds.top, -bounds.left).line(&grid)),
    );
    for (&place, letters) in places.iter().zip(&vocabulary.letters) {
        grid.write(place, letters);
    }
    Ok((grid, places))
}

fn no_room(vocabulary: &Vocabulary, word: usize, fixed: Option<GridSize>) -> Error {
    let size = fixed.unwrap_or(LARGEST);
    let error =
        vocabulary.words[word].refusal(format!("finds no place among the other words in a grid of {size}"));
    match fixed {
        Some(_) => grid_too_small(error),
        None => error.with_hint("choose fewer --words-per-puzzle").for_key("words-per-puzzle"),
    }
}

/// The most words that are linked by the letters that they share.
fn largest_group(vocabulary: &Vocabulary, words: &[usize]) -> Vec<usize> {
    let letters = &vocabulary.letters;
    let groups = super::groups(words, |a, b| letters[a].iter().any(|letter| letters[b].contains(letter)));
    groups.into_iter().next().unwrap_or_default()
}

/// Moves `group` to where it adds least to the grid, with a clear square all round it.
fn beside(placed: &[Placement], group: &[Placement], limit: GridSize) -> Option<Vec<Placement>> {
    if placed.is_empty() {
        return Some(group.to_vec());
    }
    let (old, new) = (Bounds::of(placed), Bounds::of(group));
    let mut best: Option<(i32, Vec<Placement>)> = None;
    for top in old.top..=old.bottom + 1 {
        for left in old.left..=old.right + 1 {
            let bounds =
                old.union(Bounds { top, left, bottom: top + new.rows(), right: left + new.columns() });
            if !bounds.fits(limit) || best.as_ref().is_some_and(|best| best.0 <= bounds.bulk()) {
                continue;
            }
            let moved = group.iter().map(|placement| placement.shifted(top - new.top, left - new.left));
            if moved.clone().all(|own| placed.iter().all(|other| !own.bounds().touches(other.bounds()))) {
                best = Some((bounds.bulk(), moved.collect()));
            }
        }
    }
    best.map(|best| best.1)
}

//! Mixing the letters of each word, and the order of the words.

use crate::{
    Result,
    puzzles::words::{
        alphabet::Letter,
        avoid::Languages,
        grid::{Direction, Grid, GridSize, Line},
        vocabulary::Vocabulary,
    },
    seed::Rng,
};

/// A word takes the best of this many good shuffles, and looks for them among so many in all.
const SHUFFLES_COMPARED: usize = 6;
const SHUFFLES: usize = 2000;
/// Orders of the rows that are tried for one that spells nothing down the page.
const ORDERS: usize = 200;

/// Puts the words in the order of their rows, and returns their scrambles.
pub(super) fn mix(vocabulary: &mut Vocabulary, rng: &mut Rng) -> Result<Vec<Vec<Letter>>> {
    let mut mixed =
        (0..vocabulary.len()).map(|word| mix_word(vocabulary, word, rng)).collect::<Result<Vec<_>>>()?;
    let alphabetical = vocabulary.alphabetical();
    let mut order = alphabetical.clone();
    rng.shuffle(&mut order);
    for _ in 0..ORDERS {
        let offence =
            rude_row(vocabulary, &mixed, &order).or(rude_row(vocabulary, &vocabulary.letters, &order));
        // In the order of the word bank, the answers could be copied down.
        let is_bank_order = order.len() > 2 && order == alphabetical;
        let Some(row) = offence.or(is_bank_order.then_some(0)) else { break };
        mixed[order[row]] = mix_word(vocabulary, order[row], rng)?;
        let other = rng.below(order.len());
        order.swap(row, other);
    }
    vocabulary.words = order.iter().map(|&word| vocabulary.words[word].clone()).collect();
    vocabulary.letters = order.iter().map(|&word| vocabulary.letters[word].clone()).collect();
    Ok(order.iter().map(|&word| mixed[word].clone()).collect())
}

/// A shuffle that is no listed word and nothing rude, and that keeps little of the word's look.
fn mix_word(vocabulary: &Vocabulary, word: usize, rng: &mut Rng) -> Result<Vec<Letter>> {
    let own = &vocabulary.letters[word];
    let shuffles = (0..SHUFFLES).map(|_| {
        let mut letters = own.clone();
        rng.shuffle(&mut letters);
        letters
    });
    let good = shuffles.filter(|letters| {
        !vocabulary.letters.contains(letters)
            && !vocabulary.languages.object_to(&vocabulary.alphabet, letters)
    });
    let faults = |letters: &Vec<Letter>| {
        (
            Languages::ALL.object_to(&vocabulary.alphabet, letters),
            // Backwards, no letter need be in its place, but the word is there to read.
            letters.iter().eq(own.iter().rev()),
            letters[0] == own[0],
            likeness(letters, own),
        )
    };
    good.take(SHUFFLES_COMPARED).min_by_key(faults).ok_or_else(|| {
        vocabulary.words[word]
            .refusal("cannot be scrambled: every order of its letters is a listed word, or a rude one")
            .with_hint("take it out of the list, or make a word search")
    })
}

/// How many letters are in their own place, and how many pairs of neighbours are still together.
fn likeness(mixed: &[Letter], own: &[Letter]) -> usize {
    let in_place = mixed.iter().zip(own).filter(|(a, b)| a == b).count();
    in_place + mixed.windows(2).filter(|pair| own.windows(2).any(|other| other == *pair)).count()
}

/// A row that is part of a rude word which runs down or across several, when they are stacked.
fn rude_row(vocabulary: &Vocabulary, rows: &[Vec<Letter>], order: &[usize]) -> Option<usize> {
    let columns = rows.iter().map(Vec::len).max()?;
    let mut grid = Grid::empty(GridSize { columns, rows: order.len() });
    let mut lines: Vec<Line> = Vec::new();
    for (row, &word) in order.iter().enumerate() {
        let line = grid.line(row * columns, Direction::ACROSS, rows[word].len())?;
        grid.write(line, &rows[word]);
        lines.push(line);
    }
    let rude = vocabulary.languages.scan(&vocabulary.alphabet, &lines).anywhere(&grid)?;
    Some(rude.cell(rude.length / 2) / columns)
}

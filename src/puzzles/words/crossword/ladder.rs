//! The levels of crossword, which are the help given: a bank of words, and some letters.

use super::{
    Crossword,
    filling::{self, Verdict},
};
use crate::{puzzles::words::grid::Line, seed::Rng};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Given {
    None,
    OneWord,
    FirstLetters,
    Half,
}

impl Given {
    pub(super) const ALL: [Self; 4] = [Self::None, Self::OneWord, Self::FirstLetters, Self::Half];
    /// As in the manifest.
    pub(super) const NAMES: [&str; 4] = ["none", "one-word", "first-letters", "half"];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Help {
    pub bank: bool,
    pub given: Given,
}

impl Help {
    pub(super) fn of(level: u8) -> Self {
        Self { bank: level <= 4, given: Given::ALL[3 - usize::from(level - 1) % 4] }
    }

    pub(super) fn level(self) -> u8 {
        (if self.bank { 4 } else { 8 }) - self.given as u8
    }
}

pub(in crate::puzzles::words) fn in_words(level: u8) -> String {
    let Help { bank, given } = Help::of(level);
    let letters = ["no letters", "one word", "first letters", "half the letters"][given as usize];
    format!("{}, and {letters} given", if bank { "A word bank" } else { "No word bank" })
}

/// Gives the letters that the level promises, and then more until only one filling is left.
pub(super) fn give_letters(crossword: &mut Crossword, rng: &mut Rng) {
    let cells: Vec<usize> = match crossword.help.given {
        Given::None => Vec::new(),
        Given::OneWord => {
            crossword.places[crossword.most_crossed(|_| true).unwrap_or_default()].cells().collect()
        }
        Given::FirstLetters => crossword.places.iter().map(|place| place.start).collect(),
        Given::Half => half(crossword, rng),
    };
    cells.into_iter().for_each(|cell| crossword.given[cell] = true);

    let Crossword { vocabulary, places, given, .. } = crossword;
    loop {
        let (place, rival) = match filling::judge(vocabulary, places, given) {
            Verdict::Unique => return,
            Verdict::Other { word, place } => (place, Some(word)),
            Verdict::Undecided { place } => (place, None),
        };
        let letters = &vocabulary.letters;
        let settles = |&(index, cell): &(usize, usize)| {
            !given[cell] && rival.is_none_or(|rival| letters[rival][index] != letters[place][index])
        };
        let Some((_, cell)) = places[place].cells().enumerate().find(settles) else { return };
        given[cell] = true;
    }
}

/// Half the squares, rounded down, shared among the words as evenly as can be.
fn half(crossword: &Crossword, rng: &mut Rng) -> Vec<usize> {
    let mut squares: Vec<usize> = crossword.squares().collect();
    rng.shuffle(&mut squares);
    let through =
        |cell: usize| (0..crossword.places.len()).filter(move |&word| crossword.places[word].has(cell));
    let mut squares: Vec<(usize, Vec<usize>)> =
        squares.into_iter().map(|cell| (cell, through(cell).collect())).collect();
    let mut counts = vec![0; crossword.places.len()];
    let mut chosen = Vec::new();
    for _ in 0..squares.len() / 2 {
        // The share of its most helped word that a square would bring it to, in thousandths.
        let share = |words: &[usize]| {
            words.iter().map(|&word| (counts[word] + 1) * 1000 / crossword.places[word].length).max()
        };
        let fairest = (0..squares.len()).min_by_key(|&index| share(&squares[index].1)).unwrap_or_default();
        let (cell, words) = squares.remove(fairest);
        words.into_iter().for_each(|word| counts[word] += 1);
        chosen.push(cell);
    }
    chosen
}

/// Whether the letters given are those that the level promises. There may be more only where the
/// clues leave a choice.
pub(super) fn is_kept(crossword: &Crossword) -> bool {
    let Crossword { places, given, vocabulary, .. } = crossword;
    let is_given = |place: &&Line| place.cells().all(|cell| given[cell]);
    let promised = match crossword.help.given {
        Given::None => Some(0),
        Given::OneWord => places.iter().filter(is_given).map(|place| place.length).max(),
        Given::FirstLetters => {
            let starts = crossword.squares().filter(|&cell| places.iter().any(|place| place.start == cell));
            places.iter().all(|place| given[place.start]).then(|| starts.count())
        }
        Given::Half => Some(crossword.squares().count() / 2),
    };
    let words = &vocabulary.words;
    let leaves_choice =
        (0..words.len()).any(|word| words[..word].iter().any(|other| other.clue == words[word].clue));
    let count = given.iter().filter(|&&given| given).count();
    promised.is_some_and(|promised| count == promised || (count > promised && leaves_choice))
}

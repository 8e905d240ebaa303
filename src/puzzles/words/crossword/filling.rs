//! Whether the words go into a grid in more than one way.
//!
//! A word can go in any place of its length that has its clue, so without clues this solves a
//! fill-in, and with them it has little to do.

use crate::puzzles::words::{alphabet::Letter, grid::Line, vocabulary::Vocabulary};

/// Guesses before a search gives up. It is part of the generator, which then gives another letter.
const BUDGET: usize = 5_000;

/// A set of words, a bit for each.
type Words = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Unique,
    /// Another filling puts this word in that word's place.
    Other {
        word: usize,
        place: usize,
    },
    /// The search gave up. This place has the most words to choose from.
    Undecided {
        place: usize,
    },
}

/// Where another place crosses one.
struct Crossing {
    index: usize,
    other: usize,
    other_index: usize,
}

struct Search<'a> {
    letters: &'a [Vec<Letter>],
    /// For each place.
    crossings: Vec<Vec<Crossing>>,
    guesses_left: usize,
}

/// Looks for a filling other than the one in which each word is in its own place.
pub(super) fn judge(vocabulary: &Vocabulary, places: &[Line], given: &[bool]) -> Verdict {
    let letters = &vocabulary.letters;
    let could_fill = |word: usize, place: usize| {
        let agrees =
            |(index, cell): (usize, usize)| !given[cell] || letters[word][index] == letters[place][index];
        letters[word].len() == letters[place].len()
            && vocabulary.words[word].clue == vocabulary.words[place].clue
            && places[place].cells().enumerate().all(agrees)
    };
    let all = 0..places.len();
    let choices: Vec<Words> = (all.clone())
        .map(|place| all.clone().filter(|&word| could_fill(word, place)).fold(0, |set, word| set | 1 << word))
        .collect();
    let crossings = all.clone().map(|place| crossings(places, place)).collect();
    let mut search = Search { letters, crossings, guesses_left: BUDGET };
    let found = search.other_filling(&choices, &mut vec![None; places.len()]);
    if found == Verdict::Unique && search.guesses_left == 0 {
        let unlike =
            |place: usize| members(choices[place]).filter(|&word| letters[word] != letters[place]).count();
        return Verdict::Undecided { place: all.max_by_key(|&place| unlike(place)).unwrap_or_default() };
    }
    found
}

fn crossings(places: &[Line], place: usize) -> Vec<Crossing> {
    let mut crossings = Vec::new();
    for (other, line) in places.iter().enumerate().filter(|&(other, _)| other != place) {
        for (index, cell) in places[place].cells().enumerate() {
            if let Some(other_index) = line.cells().position(|own| own == cell) {
                crossings.push(Crossing { index, other, other_index });
            }
        }
    }
    crossings
}

pub(super) fn members(mut set: Words) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let word = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        word
    })
}

impl Search<'_> {
    /// Fills the open place with the fewest choices, in each way in turn.
    fn other_filling(&mut self, choices: &[Words], filled: &mut [Option<usize>]) -> Verdict {
        let open = (0..filled.len()).filter(|&place| filled[place].is_none());
        let Some(place) = open.min_by_key(|&place| choices[place].count_ones()) else {
            let mut pairs = filled.iter().flatten().copied().enumerate();
            let unlike = pairs.find(|&(place, word)| self.letters[word] != self.letters[place]);
            return unlike.map_or(Verdict::Unique, |(place, word)| Verdict::Other { word, place });
        };
        for word in members(choices[place]) {
            // "its" and "it's" are the same filling.
            let is_twin = |earlier: usize| self.letters[earlier] == self.letters[word];
            if members(choices[place]).take_while(|&earlier| earlier < word).any(is_twin) {
                continue;
            }
            if self.guesses_left == 0 {
                break;
            }
            self.guesses_left -= 1;
            filled[place] = Some(word);
            let verdict = self.other_filling(&self.narrowed(choices, place, word), filled);
            filled[place] = None;
            if verdict != Verdict::Unique {
                return verdict;
            }
        }
        Verdict::Unique
    }

    /// The choices that are left once a word is in a place.
    fn narrowed(&self, choices: &[Words], place: usize, word: usize) -> Vec<Words> {
        let mut narrowed: Vec<Words> = choices.iter().map(|set| set & !(1 << word)).collect();
        for crossing in &self.crossings[place] {
            for other in members(narrowed[crossing.other]) {
                if self.letters[other][crossing.other_index] != self.letters[word][crossing.index] {
                    narrowed[crossing.other] &= !(1 << other);
                }
            }
        }
        narrowed
    }
}

//! Filling a pattern from the dictionary: a search that takes the tightest entry first.

use std::ops::RangeInclusive;

use super::{
    dictionary::{self, Headword, LONGEST, Subset, Tally},
    ladder,
    pattern::{Entry, Pattern},
};
use crate::seed::Rng;

/// How many patterns are tried with none but new words, before a word may come again. Each of the
/// level's rarest words that has already done so takes one away, since the new ones are running out.
const NEW_PATTERNS: usize = 40;
const MOST_PATTERNS: usize = 2_000;
/// How many words are tried in one pattern. Another pattern is likelier to fill than a stuck one.
const MOST_TRIES: usize = 1_500;

/// The entries of a grid, each with its answer.
pub(super) type Filling = Vec<(Entry, &'static Headword)>;

/// Fillings of a level, each of its own pattern, with the words that have been used least.
pub(super) fn fillings(
    side: usize,
    level: u8,
    tally: &Tally,
    rng: &mut Rng,
) -> impl Iterator<Item = Filling> {
    let stock = move |most_uses: u32| -> [Subset; LONGEST + 1] {
        std::array::from_fn(|length| {
            dictionary::shelf(length).subset(|place, word| {
                word.commonness <= ladder::rarest(level) && tally.uses(length, place) <= most_uses
            })
        })
    };
    let mut words = stock(0);
    let new_patterns = NEW_PATTERNS.saturating_sub(tally.repeated(ladder::rarest(level)));
    (0..MOST_PATTERNS).filter_map(move |attempt| {
        if attempt == new_patterns {
            words = stock(u32::MAX);
        }
        let entries = Pattern::random(side, rng).entries();
        let open = entries.iter().map(|entry| words[entry.len()].clone()).collect();
        let mut search = Search::new(&entries, open, level, tally, rng);
        let answers = search.complete().then_some(search.answers)?;
        Some(entries.into_iter().zip(answers.into_iter().flatten()).collect())
    })
}

/// Where another entry crosses one.
#[derive(Clone, Copy)]
struct Crossing {
    position: usize,
    other: usize,
    other_position: usize,
}

struct Search<'a> {
    entries: &'a [Entry],
    /// For each entry, as are `fitting` and `answers`.
    crossings: Vec<Vec<Crossing>>,
    /// The words that agree with the answers so far.
    fitting: Vec<Subset>,
    answers: Vec<Option<&'static Headword>>,
    /// What the commonness of all the answers must add up to.
    totals: RangeInclusive<usize>,
    rarest: usize,
    tally: &'a Tally,
    rng: &'a mut Rng,
    tries_left: usize,
}

impl<'a> Search<'a> {
    fn new(
        entries: &'a [Entry],
        fitting: Vec<Subset>,
        level: u8,
        tally: &'a Tally,
        rng: &'a mut Rng,
    ) -> Self {
        Self {
            entries,
            crossings: (0..entries.len()).map(|entry| crossings(entries, entry)).collect(),
            fitting,
            answers: vec![None; entries.len()],
            totals: ladder::totals(level, entries.len()),
            rarest: ladder::rarest(level).into(),
            tally,
            rng,
            tries_left: MOST_TRIES,
        }
    }

    /// Answers the entries that are open, and says whether it could.
    fn complete(&mut self) -> bool {
        let open = (0..self.entries.len()).filter(|&entry| self.answers[entry].is_none());
        let left = open.clone().count();
        let total: usize = self.answers.iter().flatten().map(|word| usize::from(word.commonness)).sum();
        if total + left > *self.totals.end() || total + left * self.rarest < *self.totals.start() {
            return false;
        }
        let Some(entry) = open.min_by_key(|&entry| self.fitting[entry].count()) else { return true };
        let aim = self.totals.start().midpoint(*self.totals.end());
        for word in self.candidates(entry, 100 * aim.saturating_sub(total) / left) {
            if self.tries_left == 0 {
                break;
            }
            self.tries_left -= 1;
            if self.complete_with(entry, word) {
                return true;
            }
        }
        false
    }

    /// The least used first, and of those the nearest to a commonness in hundredths, give or take.
    fn candidates(&mut self, entry: usize, commonness: usize) -> Vec<&'static Headword> {
        const LEEWAY: usize = 400;
        let length = self.entries[entry].len();
        let words = &dictionary::shelf(length).words;
        let mut places = self.fitting[entry].places();
        places.sort_by_cached_key(|&place| {
            let distance = commonness.abs_diff(100 * usize::from(words[place].commonness));
            (self.tally.uses(length, place), self.rng.below(LEEWAY + distance * distance))
        });
        places.into_iter().map(|place| &words[place]).collect()
    }

    fn complete_with(&mut self, entry: usize, word: &'static Headword) -> bool {
        let mut narrowed = Vec::new();
        for &Crossing { position, other, other_position } in &self.crossings[entry] {
            if self.answers[other].is_none() {
                let shelf = dictionary::shelf(self.entries[other].len());
                let left =
                    shelf.narrow(&self.fitting[other], other_position, word.answer.as_bytes()[position]);
                if left.count() == 0 {
                    return false;
                }
                narrowed.push((other, left));
            }
        }
        if self.answers.iter().flatten().any(|other| word.clashes_with(other)) {
            return false;
        }
        self.answers[entry] = Some(word);
        self.swap(&mut narrowed);
        if self.complete() {
            return true;
        }
        self.swap(&mut narrowed);
        self.answers[entry] = None;
        false
    }

    /// Puts these in place of their entries' fitting words. A second swap undoes the first.
    fn swap(&mut self, subsets: &mut [(usize, Subset)]) {
        subsets.iter_mut().for_each(|(entry, words)| std::mem::swap(&mut self.fitting[*entry], words));
    }
}

fn crossings(entries: &[Entry], entry: usize) -> Vec<Crossing> {
    let at = |(position, cell): (usize, &usize)| {
        (0..entries.len()).filter(|&other| other != entry).find_map(|other| {
            let other_position = entries[other].iter().position(|own| own == cell)?;
            Some(Crossing { position, other, other_position })
        })
    };
    entries[entry].iter().enumerate().filter_map(at).collect()
}

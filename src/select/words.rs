//! Drawing word puzzles. What this file does with a seed never changes.
//!
//! The seed, kind, level, pupil and words define a row of puzzles, and a book takes the first that
//! are neither repeats nor excluded.

use std::collections::{HashMap, HashSet};

use super::{
    deal::{Deal, Dealer, Hand},
    entry::{Entry, Slot},
    excluded::Excluded,
    request::Request,
};
use crate::{
    Error, Result, parallel,
    progress::Progress,
    puzzles::{Kind, Puzzle, words::WordSet},
    remarks::Remarks,
    seed::{self, Rng},
    settings::Key,
};

/// A short list makes few puzzles. After so many repeats in a row, it is taken to have no more.
const PATIENCE: usize = 30;

/// One puzzle to make.
pub(super) struct Job<'a> {
    slot: &'a Slot,
    dealer: Dealer<'a>,
    hand: Hand,
    /// Stands for all that defines its row of puzzles.
    row: u64,
}

/// The first `count` puzzles of a request; none unless it is for word puzzles. `stream` is a number
/// for its seed, kind, level and pupil.
pub(super) fn jobs<'a>(request: &'a Request, count: usize, seed: &str, stream: u64) -> Vec<Job<'a>> {
    let slot = &request.slot;
    let Some(Deal { deck, first }) = &request.deal else { return Vec::new() };
    let Some(dealer) = Dealer::new(deck, slot) else { return Vec::new() };
    let job = |hand: Hand| {
        let texts: Vec<&[u8]> = hand.words.iter().map(|word| word.text.as_bytes()).collect();
        Job { slot, dealer, row: stream ^ seed::hash(&texts), hand }
    };
    dealer.deal(seed, *first, count).into_iter().map(job).collect()
}

impl Job<'_> {
    /// The puzzle at a place in its row.
    pub(super) fn entry(&self, place: u64) -> Result<Entry> {
        let puzzle = self.generate(place)?;
        Ok(Entry { topic: self.hand.heading.clone(), ..Entry::new(self.slot.clone(), None, puzzle.into()) })
    }

    fn generate(&self, place: u64) -> Result<Box<dyn Puzzle>> {
        let Dealer { deck, generator, level, .. } = self.dealer;
        let words = WordSet {
            words: &self.hand.words,
            can_spare: self.hand.can_spare,
            spelling: deck.spelling,
            language: deck.language,
            grid: deck.grid,
        };
        let mut rng = Rng::new(seed::hash(&[&self.row.to_le_bytes(), &place.to_le_bytes()]));
        (generator.generate)(&words, level, &mut rng).map_err(|error| error.for_key(Key::Words))
    }

    fn candidate(&self, place: u64) -> Result<(Entry, u64)> {
        let entry = self.entry(place)?;
        let identity = identity(self.slot.kind, &*entry.puzzle);
        Ok((entry, identity))
    }
}

fn identity(kind: &Kind, puzzle: &dyn Puzzle) -> u64 {
    seed::hash(&[&[kind.tag], puzzle.describe().identity().as_bytes()])
}

/// A puzzle for each job, all different unless their words make too few.
pub(super) fn choose(
    jobs: &[Job],
    excluded: &Excluded,
    progress: &dyn Progress,
    remarks: &mut Remarks,
) -> Result<Vec<Entry>> {
    let mut places: HashMap<u64, u64> = HashMap::new();
    let mut next_place = |job: &Job| {
        let place = places.entry(job.row).or_default();
        *place += 1;
        *place - 1
    };
    let placed: Vec<(&Job, u64)> = jobs.iter().map(|job| (job, next_place(job))).collect();
    let firsts =
        parallel::map(&placed, |&(job, place)| job.candidate(place).inspect(|_| progress.advance(1)));

    let mut taken = HashSet::new();
    let mut used_up = HashSet::new();
    let mut entries = Vec::new();
    for (job, first) in jobs.iter().zip(firsts) {
        let (mut entry, mut identity) = first?;
        let mut repeats = 0;
        let mut exclusions = 0;
        loop {
            if excluded.has(job.slot.kind, &*entry.puzzle) {
                exclusions += 1;
            } else if taken.insert(identity) || used_up.contains(&identity) {
                break;
            } else if repeats == PATIENCE {
                remarks.note(format!(
                    "these words make few different puzzles, so some of kind {} are alike",
                    job.slot.kind
                ));
                used_up.insert(identity);
                break;
            } else {
                repeats += 1;
            }
            if exclusions > excluded.len() + PATIENCE {
                return Err(Error::new(format!(
                    "these words make no more puzzles of kind {} that are not excluded",
                    job.slot.kind
                ))
                .with_hint("add words, or choose another level")
                .for_key(Key::Exclude));
            }
            (entry, identity) = job.candidate(next_place(job))?;
        }
        entries.push(entry);
    }
    Ok(entries)
}

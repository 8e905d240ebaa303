//! The search for one connected criss-cross that is compact and often crossed.
//!
//! It is ruin and recreate: a few outlying words are taken away and put back where they do best,
//! and the result is kept unless it is worse by more than a margin, which shrinks to nothing.

use std::cmp::Reverse;

use super::{
    board::{Board, MIDDLE},
    filling::members,
    placement::Placement,
};
use crate::{
    puzzles::words::{grid::GridSize, vocabulary::Vocabulary},
    seed::Rng,
};

const ROUNDS_PER_WORD: usize = 40;
/// Rounds cost more with more words, so their number stops growing here.
const MOST_ROUNDS: usize = 1000;
/// While a word is left over, the search runs up to this many times.
const RUNS: usize = 4;
const MOST_REMOVED: usize = 10;

/// A connected set of words.
#[derive(Debug, Clone, Default)]
struct Weave {
    placed: Vec<Placement>,
    score: i32,
}

struct Weaver<'a> {
    vocabulary: &'a Vocabulary,
    words: &'a [usize],
    limit: GridSize,
    board: Board<'a>,
    /// What a crossing is worth, in the units of a grid's bulk.
    crossing: i32,
}

/// As many of `words` as can be joined within `limit`, each of which holds any one of them.
pub(super) fn weave(
    vocabulary: &Vocabulary,
    words: &[usize],
    limit: GridSize,
    rng: &mut Rng,
) -> Vec<Placement> {
    let crossing = worth_of_crossing(vocabulary, words);
    let mut weaver = Weaver { vocabulary, words, limit, board: Board::new(vocabulary, limit), crossing };
    let mut best = weaver.run(rng);
    for _ in 1..RUNS {
        if best.placed.len() == words.len() {
            break;
        }
        let other = weaver.run(rng);
        if other.score > best.score {
            best = other;
        }
    }
    best.placed
}

/// In the units of a grid's bulk: about as much as one more row and one more column.
pub(super) fn worth_of_crossing(vocabulary: &Vocabulary, words: &[usize]) -> i32 {
    let letters: usize = words.iter().map(|&word| vocabulary.letters[word].len()).sum();
    10 * letters.isqrt() as i32
}

impl Weaver<'_> {
    fn run(&mut self, rng: &mut Rng) -> Weave {
        let mut current = Weave { placed: vec![self.first(rng)], score: i32::MIN / 2 };
        let mut best = current.clone();
        let rounds = (ROUNDS_PER_WORD * (self.words.len() - 1)).min(MOST_ROUNDS);
        for rounds_left in (0..rounds).rev() {
            self.ruin(&current.placed, rng);
            let kept = self.board.placed.len();
            self.recreate(rng);
            let score = self.score();
            let margin = (rng.below(self.crossing as usize * 2) * rounds_left / rounds) as i32;
            if score + margin >= current.score && !self.board.is_rude_after(kept) {
                current.placed.clone_from(&self.board.placed);
                current.score = score;
                if score > best.score {
                    best = current.clone();
                }
            }
        }
        best
    }

    /// One of the longest words, either way that it fits.
    fn first(&self, rng: &mut Rng) -> Placement {
        let mut words = self.words.to_vec();
        rng.shuffle(&mut words);
        words.sort_by_key(|&word| Reverse(self.vocabulary.letters[word].len()));
        let (word, length) = (words[0], self.vocabulary.letters[words[0]].len());
        let down = length > self.limit.columns
            || (words.len() > 1 && length <= self.limit.rows && rng.below(2) == 0);
        Placement { word, row: MIDDLE, column: MIDDLE, down, length: length as i32 }
    }

    /// Nothing makes up for a word that is left over.
    fn score(&self) -> i32 {
        const WORD: i32 = 100_000;
        self.board.placed.len() as i32 * WORD + self.board.crossings * self.crossing
            - self.board.bounds.bulk()
    }

    /// Puts all but a few of `placed` on the board, growing them from a random one so that they
    /// stay connected.
    fn ruin(&mut self, placed: &[Placement], rng: &mut Rng) {
        let kept = placed.len().saturating_sub(1 + rng.below(MOST_REMOVED)).max(1);
        let mut others = placed.to_vec();
        let root = others.swap_remove(rng.below(placed.len()));
        let mut frontier = Vec::with_capacity(placed.len());
        frontier.push(root);
        // A bit for each of the others.
        let mut reached = 0_u64;
        self.board.clear();
        while self.board.placed.len() < kept && !frontier.is_empty() {
            let next = frontier.swap_remove(rng.below(frontier.len()));
            let centred = next.shifted(MIDDLE - root.row, MIDDLE - root.column);
            // Two words may touch only where a third runs through both, and that one may be gone.
            if self.board.has_room(centred) {
                self.board.place(centred);
                let crossed = others.iter().rfold(0, |set, other| set << 1 | u64::from(other.crosses(next)));
                frontier.extend(members(crossed & !reached).map(|other| others[other]));
                reached |= crossed;
            }
        }
    }

    /// Adds the missing words in a random order, until no more will go.
    fn recreate(&mut self, rng: &mut Rng) {
        let present = self.board.placed.iter().fold(0_u64, |words, placed| words | 1 << placed.word);
        let mut missing: Vec<usize> =
            self.words.iter().copied().filter(|word| present & 1 << word == 0).collect();
        rng.shuffle(&mut missing);
        loop {
            let before = missing.len();
            missing.retain(|&word| !self.add(word, rng));
            if missing.len() == before {
                return;
            }
        }
    }

    /// Puts a word where it does best, give or take a little chance.
    fn add(&mut self, word: usize, rng: &mut Rng) -> bool {
        let mut best = None;
        let mut best_score = i32::MIN;
        self.board.each_opening(word, |placement, crossings, bounds| {
            let score =
                crossings * self.crossing - bounds.bulk() + rng.below(self.crossing as usize / 3) as i32;
            if score > best_score {
                best = Some(placement);
                best_score = score;
            }
        });
        best.inspect(|&placement| self.board.place(placement)).is_some()
    }
}

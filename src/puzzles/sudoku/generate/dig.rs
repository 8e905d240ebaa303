//! Taking clues out of a solution, in pairs half a turn apart, until the level is right.

use std::cmp::Ordering;

use crate::{
    puzzles::sudoku::{
        board::Board,
        cells::Cells,
        ladder,
        rules::{Geometry, Rules},
        solver::bands,
    },
    seed::Rng,
};

pub(super) struct Digger<'a, const W: usize> {
    pub rules: &'a Rules,
    pub geometry: &'a Geometry,
    pub solution: &'a [u8],
    pub level: u8,
}

/// A cell and its opposite, which are the same at the centre of an odd grid.
type Pair = [usize; 2];

impl<const W: usize> Digger<'_, W> {
    pub(super) fn attempt(&self, rng: &mut Rng) -> Option<Vec<u8>> {
        let last = self.solution.len() - 1;
        let mut pairs: Vec<Pair> = (0..=last / 2).map(|cell| [cell, last - cell]).collect();
        rng.shuffle(&mut pairs);
        let range = ladder::clue_range(self.rules, self.level);
        let clues = if self.level <= 4 {
            let target = range.start() + rng.below(range.end() - range.start() + 1);
            self.dig_to(&pairs, *range.start(), target)
        } else if *self.rules == Rules::classic(9) {
            let clues = self.dig_out(&pairs, |clues, pair| bands::forces(clues, self.solution, cells(&pair)));
            rng.shuffle(&mut pairs);
            self.ease(clues, &pairs)?
        } else {
            self.dig_out(&pairs, |clues, pair| self.recovers(clues, pair))
        };
        (range.contains(&count(&clues)) && self.fit(&clues).is_eq()).then_some(clues)
    }

    fn board(&self, clues: &[u8]) -> Board<'_, W> {
        Board::new(self.geometry, clues)
    }

    /// Whether the level's techniques find a pair again, and so finish the puzzle as they did before.
    fn recovers(&self, clues: &[u8], pair: Pair) -> bool {
        self.board(clues).fills(self.level, Cells::from_iter(pair))
    }

    /// How the techniques that the clues need compare with those of the level.
    fn fit(&self, clues: &[u8]) -> Ordering {
        // Up to level 3, and in killers up to 4, no technique is required: the number of clues decides.
        let by_clues = self.level <= 3 || !self.rules.cages().is_empty();
        match self.board(clues).fit(self.level) {
            Ordering::Less if by_clues => Ordering::Equal,
            fit => fit,
        }
    }

    /// Takes out a pair, and puts it back unless the clues that are left are still `sound`.
    fn take(&self, clues: &mut [u8], pair: Pair, sound: impl Fn(&[u8], Pair) -> bool) -> bool {
        pair.iter().for_each(|&cell| clues[cell] = 0);
        let taken = sound(clues, pair);
        if !taken {
            self.put_back(clues, pair);
        }
        taken
    }

    fn put_back(&self, clues: &mut [u8], pair: Pair) {
        pair.iter().for_each(|&cell| clues[cell] = self.solution[cell]);
    }

    /// Digs until `target` clues are left, and on towards `fewest` while the puzzle is too easy.
    fn dig_to(&self, pairs: &[Pair], fewest: usize, target: usize) -> Vec<u8> {
        let mut clues = self.solution.to_vec();
        let mut left = clues.len();
        for &pair in pairs {
            let fewer = left - cells(&pair).len();
            if fewer >= fewest && self.take(&mut clues, pair, |clues, pair| self.recovers(clues, pair)) {
                left = fewer;
                if left <= target && self.fit(&clues).is_eq() {
                    break;
                }
            }
        }
        clues
    }

    /// Takes out every pair that can go.
    fn dig_out(&self, pairs: &[Pair], sound: impl Fn(&[u8], Pair) -> bool) -> Vec<u8> {
        let mut clues = self.solution.to_vec();
        for &pair in pairs {
            self.take(&mut clues, pair, &sound);
        }
        clues
    }

    /// Steers a puzzle that is too hard down to the level, by putting back pairs that do not give
    /// too much away. That is far quicker than digging until a rare level turns up.
    fn ease(&self, mut clues: Vec<u8>, pairs: &[Pair]) -> Option<Vec<u8>> {
        // Where the level below gets stuck, and where this one does. More clues only lead on from there.
        let mut below = self.board(&clues);
        if below.finishes(self.level - 1) {
            return None;
        }
        let mut at = below.clone();
        let mut pairs = pairs.iter();
        while !at.finishes(self.level) {
            let (pair, helped) = pairs.find_map(|&pair| {
                let mut helped = self.reveal(at.open.meets(Cells::from_iter(pair)).then_some(&below)?, pair);
                (!helped.finishes(self.level - 1)).then_some((pair, helped))
            })?;
            self.put_back(&mut clues, pair);
            (below, at) = (helped, self.reveal(&at, pair));
        }
        Some(clues)
    }

    fn reveal<'b>(&self, board: &Board<'b, W>, pair: Pair) -> Board<'b, W> {
        let mut board = board.clone();
        pair.iter().for_each(|&cell| board.place(cell, self.solution[cell].into()));
        board
    }
}

fn cells(pair: &Pair) -> &[usize] {
    if pair[0] == pair[1] { &pair[..1] } else { pair }
}

fn count(clues: &[u8]) -> usize {
    clues.iter().filter(|&&clue| clue != 0).count()
}

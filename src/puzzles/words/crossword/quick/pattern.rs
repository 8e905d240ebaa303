//! The black and white squares of a newspaper's grid.

use std::ops::RangeInclusive;

use crate::{puzzles::Direction, seed::Rng};

const SHORTEST_ENTRY: usize = 3;
/// In hundredths.
const LEAST_WHITE: usize = 60;
/// The dictionary has few words of this length or more, so a new pattern has few such entries.
const LONG_ENTRY: usize = 10;
/// Of long entries, and again of the shortest, which make dull clues.
const FEW: usize = 2;
const MOST_BLACK_TOGETHER: usize = 4;

#[derive(Debug, Clone)]
pub(super) struct Pattern {
    pub side: usize,
    /// In reading order.
    pub white: Vec<bool>,
}

/// The squares of one answer.
pub(super) type Entry = Vec<usize>;

impl Pattern {
    /// A sound pattern whose entries have about the lengths of the dictionary's words.
    pub(super) fn random(side: usize, rng: &mut Rng) -> Self {
        loop {
            if let Some(pattern) = Self::lattice(side, rng).broken_up(rng) {
                return pattern;
            }
        }
    }

    /// Every other row and column is white. Most often those are the outer ones, as in newspapers.
    fn lattice(side: usize, rng: &mut Rng) -> Self {
        let (row, column) = rng.pick(&[(0, 0), (0, 0), (0, 0), (0, 1), (1, 0)]);
        let is_white = |cell: usize| cell / side % 2 == row || cell % side % 2 == column;
        Self { side, white: (0..side * side).map(is_white).collect() }
    }

    /// Blackens opposite squares at random until the entries are short enough, if they ever are.
    fn broken_up(mut self, rng: &mut Rng) -> Option<Self> {
        let mut cells: Vec<usize> = (0..=self.white.len() / 2).filter(|&cell| self.white[cell]).collect();
        rng.shuffle(&mut cells);
        for cell in cells {
            self.paint(cell, false);
            let entries = self.entries();
            let shortest = entries.iter().filter(|entry| entry.len() <= SHORTEST_ENTRY).count();
            if shortest > FEW || self.has_lump() || self.fault_among(&entries).is_some() {
                self.paint(cell, true);
            } else if self.has_usual_lengths(&entries) && is_balanced(&entries) {
                return Some(self);
            }
        }
        None
    }

    /// On average at most 5½ letters in a 9×9, 6 in an 11×11 and 6½ in a 13×13, with few long entries,
    /// and no length that more than a third have.
    fn has_usual_lengths(&self, entries: &[Entry]) -> bool {
        let lengths: Vec<usize> = entries.iter().map(Vec::len).collect();
        let count = |range: RangeInclusive<usize>| lengths.iter().filter(|own| range.contains(own)).count();
        4 * lengths.iter().sum::<usize>() <= (13 + self.side) * lengths.len()
            && count(LONG_ENTRY..=self.side) <= FEW * (self.side / 6)
            && lengths.iter().all(|&length| 3 * count(length..=length) <= lengths.len())
    }

    /// Whether black squares make a block, or a longer bar than looks well.
    fn has_lump(&self) -> bool {
        let side = self.side;
        let is_block = |cell: usize| [0, 1, side, side + 1].iter().all(|step| !self.white[cell + step]);
        (0..self.white.len() - side).any(|cell| cell % side + 1 < side && is_block(cell))
            || self.runs(false).iter().any(|run| run.len() > MOST_BLACK_TOGETHER)
    }

    fn paint(&mut self, cell: usize, white: bool) {
        let opposite = self.white.len() - 1 - cell;
        (self.white[cell], self.white[opposite]) = (white, white);
    }

    /// Every run of two white squares or more: across, and then down.
    pub(super) fn entries(&self) -> Vec<Entry> {
        self.runs(true)
    }

    fn runs(&self, white: bool) -> Vec<Vec<usize>> {
        let mut found = Vec::new();
        for (between_lines, step) in [(self.side, 1), (1, self.side)] {
            for line in 0..self.side {
                let cells: Vec<usize> = (0..self.side).map(|at| line * between_lines + at * step).collect();
                let runs = cells.split(|&cell| self.white[cell] != white);
                found.extend(runs.filter(|run| run.len() > 1).map(Vec::from));
            }
        }
        found
    }

    /// The first rule of a newspaper's grid that it breaks.
    pub(super) fn fault(&self) -> Option<&'static str> {
        self.fault_among(&self.entries())
    }

    fn fault_among(&self, entries: &[Entry]) -> Option<&'static str> {
        let mut through = vec![0; self.white.len()];
        entries.iter().flatten().for_each(|&cell| through[cell] += 1);
        let crossed = |entry: &Entry| entry.iter().filter(|&&cell| through[cell] == 2).count();
        let whites = self.white.iter().filter(|&&white| white).count();
        if entries.iter().any(|entry| entry.len() < SHORTEST_ENTRY) {
            Some("an answer has fewer than three letters")
        } else if entries.iter().any(|entry| crossed(entry) < entry.len() / 2) {
            Some("fewer than half the letters of an answer are crossed")
        } else if 100 * whites < LEAST_WHITE * self.white.len() {
            Some("fewer than 60% of its squares are white")
        } else if !self.white.iter().eq(self.white.iter().rev()) {
            Some("its black squares are not the same after a half turn")
        } else if self.joined_to_first() < whites {
            Some("its white squares are not all joined")
        } else {
            None
        }
    }

    /// How many white squares can be reached from the first.
    fn joined_to_first(&self) -> usize {
        let mut unseen = self.white.clone();
        let mut reached = Vec::from_iter(unseen.iter().position(|&white| white));
        let mut count = 0;
        while let Some(cell) = reached.pop() {
            if std::mem::take(&mut unseen[cell]) {
                count += 1;
                reached.extend(Direction::ALL.iter().filter_map(|way| way.step(cell, self.side)));
            }
        }
        count
    }
}

/// Whether the two lists of clues are about as long as each other, and so take least room.
fn is_balanced(entries: &[Entry]) -> bool {
    let across = entries.iter().filter(|entry| entry[1] == entry[0] + 1).count();
    across.abs_diff(entries.len() - across) <= 1
}

//! A grid being solved: the digits placed so far, and where each digit may still go.

use std::ops::Range;

use super::{
    cells::Cells,
    rules::Geometry,
    step::{Candidate, Step},
};

/// Tables by digit leave entry 0 unused.
const DIGIT_SLOTS: usize = 17;

#[derive(Debug, Clone)]
pub(super) struct Board<'a, const W: usize> {
    pub geometry: &'a Geometry,
    /// The empty cells.
    pub open: Cells<W>,
    /// Cells that have changed since their cage's combinations were last worked out.
    pub touched: Cells<W>,
    /// Where each digit is not ruled out. Filled cells linger here, and are masked on reading.
    allowed: [Cells<W>; DIGIT_SLOTS],
    /// For each digit, the set of houses that still lack it.
    lacking: [u64; DIGIT_SLOTS],
    grid: [[u8; 128]; W],
}

impl<'a, const W: usize> Board<'a, W> {
    /// A board with `clues` placed, which must not clash.
    pub fn new(geometry: &'a Geometry, clues: &[u8]) -> Self {
        let all = geometry.all.fit();
        let mut board = Self {
            geometry,
            open: all,
            touched: all,
            allowed: [all; DIGIT_SLOTS],
            lacking: [geometry.every_house(); DIGIT_SLOTS],
            grid: [[0; 128]; W],
        };
        for (cell, &digit) in clues.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            board.place(cell, digit.into());
        }
        board
    }

    #[inline]
    pub fn digits(&self) -> Range<usize> {
        1..self.geometry.size + 1
    }

    /// The placed digits, with 0 for an empty cell.
    pub fn grid(&self) -> &[u8] {
        &self.grid.as_flattened()[..self.geometry.peers.len()]
    }

    #[inline]
    pub fn house(&self, house: usize) -> Cells<W> {
        self.geometry.houses[house].fit()
    }

    #[inline]
    pub fn peers(&self, cell: usize) -> Cells<W> {
        self.geometry.peers[cell].fit()
    }

    /// The empty cells where `digit` is a candidate.
    #[inline]
    pub fn places(&self, digit: usize) -> Cells<W> {
        self.allowed[digit] & self.open
    }

    #[inline]
    pub fn lacking(&self, digit: usize) -> u64 {
        self.lacking[digit]
    }

    /// The candidates of an empty cell, with bit `d` for digit `d`.
    #[inline]
    pub fn candidates(&self, cell: usize) -> u32 {
        let cell = Cells::of(cell);
        self.digits().fold(0, |set, digit| set | u32::from(self.allowed[digit].meets(cell)) << digit)
    }

    /// Every cell's candidates at once.
    pub fn pencil_marks(&self) -> [u32; 256] {
        let mut marks = [0; 256];
        for digit in self.digits() {
            self.places(digit).iter().for_each(|cell| marks[cell] |= 1 << digit);
        }
        marks
    }

    /// The empty cells with at least 1, 2, ... `N` candidates.
    #[inline]
    pub fn tally<const N: usize>(&self) -> [Cells<W>; N] {
        let mut at_least = [Cells::NONE; N];
        for digit in self.digits() {
            let places = self.places(digit);
            for count in (1..N).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        at_least
    }

    /// The candidates for `digit` among `cells`.
    #[inline]
    pub fn among(&self, digit: usize, cells: Cells<W>) -> impl Iterator<Item = Candidate> + use<W> {
        (self.places(digit) & cells).iter().map(move |cell| Candidate { cell, digit })
    }

    #[inline]
    pub fn place(&mut self, cell: usize, digit: usize) {
        let (here, peers) = (Cells::of(cell), self.peers(cell));
        self.touched |= self.allowed[digit] & peers | here;
        self.allowed[digit] -= peers;
        self.open -= here;
        self.lacking[digit] &= !self.geometry.houses_of[cell];
        self.grid.as_flattened_mut()[cell] = digit as u8;
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.allowed[digit] -= Cells::of(cell);
        self.touched |= Cells::of(cell);
    }

    pub fn apply(&mut self, step: &Step) {
        if let Some(Candidate { cell, digit }) = step.placement {
            self.place(cell, digit);
        }
        step.removals.iter().for_each(|&candidate| self.remove(candidate));
    }
}

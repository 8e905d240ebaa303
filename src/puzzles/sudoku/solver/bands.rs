//! The fast solver for the classic 9×9.
//!
//! A *band* is three rows. Each digit's candidates are three bands of 27 bits, side by side in one
//! vector whose fourth lane is idle:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```
//!
//! Within a band a digit matches the three rows to the three boxes, and within a stack of boxes it
//! matches the three bands to the three columns. Dropping whatever is in no such matching covers
//! hidden singles, pointing and claiming. It takes only shifts and masks, so a sweep over all nine
//! digits has no branch to mispredict.

use wide::{u8x16, u32x4 as Bands};

use super::Solutions;
use crate::puzzles::sudoku::cells::bits;

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
/// The first bit of each row, and of each *triad*: the three cells that a row shares with a box.
const ROW_STARTS: u32 = 0o001_001_001;
const TRIAD_STARTS: u32 = 0o111_111_111;

const NONE: Bands = Bands::from_array([0; 4]);
const ALL: Bands = each(BAND);

const fn each(band: u32) -> Bands {
    Bands::from_array([band, band, band, 0])
}

/// For each cell, itself and its peers.
static CELLS: [(Bands, Bands); 81] = {
    let mut table = [(NONE, NONE); 81];
    let mut cell = 0;
    while cell < 81 {
        let (band, bit) = (cell / 27, cell % 27);
        let (mut own, mut peers) = ([0; 4], [ROW_STARTS << (bit % 9); 4]);
        own[band] = 1 << bit;
        peers[band] = (ROW << (bit / 9 * 9) | (7 * ROW_STARTS) << (bit % 9 / 3 * 3)) & !own[band];
        peers[3] = 0;
        table[cell] = (Bands::from_array(own), Bands::from_array(peers));
        cell += 1;
    }
    table
};

#[inline(always)]
fn is_empty(bands: Bands) -> bool {
    bands.simd_eq(NONE).all()
}

fn cells_of(bands: Bands) -> impl Iterator<Item = usize> {
    let [top, middle, bottom, _] = bands.to_array().map(u64::from);
    bits(top | middle << 27).chain(bits(bottom).map(|bit| 54 + bit))
}

/// The whole of each row that has a bit set.
#[inline(always)]
fn rows_with(bands: Bands) -> Bands {
    let (low, high) = (each(0xFF * ROW_STARTS), each(0x100 * ROW_STARTS));
    let flags = (((bands & low) + low) | bands) & high;
    (flags << 1) - (flags >> 8)
}

/// Keeps the triads that are part of a matching of their band's rows to its boxes.
#[inline(always)]
fn match_rows(digit: Bands) -> Bands {
    let triads = (digit | digit >> 1 | digit >> 2) & each(TRIAD_STARTS);
    let next_box = (triads >> 3) & each(0o011 * ROW_STARTS) | (triads << 6) & each(0o100 * ROW_STARTS);
    let last_box = (triads >> 6) & each(ROW_STARTS) | (triads << 3) & each(0o110 * ROW_STARTS);
    let next_row = |bands: Bands| bands >> 9 | bands << 18;
    let last_row = |bands: Bands| bands >> 18 | bands << 9;
    let kept = triads & (next_row(next_box) & last_row(last_box) | next_row(last_box) & last_row(next_box));
    digit & ((kept << 3) - kept)
}

/// Keeps the columns of each band that are part of a matching of their stack's bands to its columns.
#[inline(always)]
fn match_columns(digit: Bands) -> Bands {
    let columns = digit | digit >> 9 | digit >> 18;
    let next_column = (columns >> 1) & each(0o333) | (columns << 2) & each(0o444);
    let last_column = (columns >> 2) & each(0o111) | (columns << 1) & each(0o666);
    let turn = |bands: Bands, by: usize| {
        let lanes = bands.to_array();
        Bands::from_array([lanes[by % 3], lanes[(by + 1) % 3], lanes[(by + 2) % 3], lanes[3]])
    };
    let kept = turn(next_column, 1) & turn(last_column, 2) | turn(last_column, 1) & turn(next_column, 2);
    digit & (kept | kept << 9 | kept << 18)
}

/// The candidates of the digits 1 to 9.
#[derive(Clone, Copy)]
struct State([Bands; 9]);

impl State {
    fn new(clues: &[u8]) -> Self {
        let mut grid = [0; 96];
        grid[..81].copy_from_slice(clues);
        let filled =
            |chunk: &[u8; 16]| !u8x16::from_array(*chunk).simd_eq(u8x16::splat(0)).to_bitmask() & 0xFFFF;
        let filled =
            grid.as_chunks().0.iter().rev().fold(0, |all, chunk| all << 16 | u128::from(filled(chunk)));
        let filled = Bands::from_array([0, 27, 54, 81].map(|first| (filled >> first) as u32 & BAND));
        let mut digits = [ALL & !filled; 9];
        // Of two clues that clash, the later leaves the earlier one's cell without a candidate.
        cells_of(filled).for_each(|cell| {
            let ((own, peers), digit) = (CELLS[cell], usize::from(grid[cell]) - 1);
            digits[digit] = (digits[digit] | own) & !peers;
        });
        Self(digits)
    }

    fn place(&mut self, cell: usize, digit: usize) {
        let (own, peers) = CELLS[cell];
        self.0.iter_mut().for_each(|bands| *bands &= !own);
        self.0[digit] = self.0[digit] & !peers | own;
    }

    /// Deduces until no further cell is decided. Returns the undecided ones; `None` at a dead end.
    #[inline(always)]
    fn deduce(&mut self) -> Option<Bands> {
        let [_, mut undecided] = self.tally();
        loop {
            let before = self.0;
            // Stage by stage rather than digit by digit, so that the processor always has nine
            // independent things to do.
            for digit in &mut self.0 {
                let naked = *digit & !undecided;
                *digit = *digit & !rows_with(naked) | naked;
            }
            self.0.iter_mut().for_each(|digit| *digit = match_rows(*digit));
            self.0.iter_mut().for_each(|digit| *digit = match_columns(*digit));
            // A cell is claimed by a digit that has no other place in its row.
            let (mut claims, mut claimed, mut vanished) = ([NONE; 9], NONE, NONE);
            for (&digit, claim) in self.0.iter().zip(&mut claims) {
                *claim = digit & !rows_with(digit & (digit - each(ROW_STARTS)));
                claimed |= *claim;
                vanished |= digit.simd_eq(NONE);
            }
            for (digit, claim) in self.0.iter_mut().zip(claims) {
                *digit = *digit & !claimed | claim;
            }
            let [one, two] = self.tally();
            if !is_empty((vanished | !one | two & claimed) & ALL) {
                return None;
            }
            // A full grid is a solution only if a sweep finds nothing to take from it.
            if is_empty(two ^ undecided) && (!is_empty(two) || self.0 == before) {
                return Some(two);
            }
            undecided = two;
        }
    }

    /// The cells with at least 1, 2, ... `N` candidates.
    #[inline(always)]
    fn tally<const N: usize>(&self) -> [Bands; N] {
        let mut at_least = [NONE; N];
        for &digit in &self.0 {
            for count in (1..N).rev() {
                at_least[count] |= at_least[count - 1] & digit;
            }
            at_least[0] |= digit;
        }
        at_least
    }

    /// Of the cells with the fewest candidates, the one with the most undecided peers.
    fn best_cell(&self, undecided: Bands) -> usize {
        let [_, _, three, four] = self.tally();
        let fewest = [three, four].map(|more| undecided & !more).into_iter().find(|&cells| !is_empty(cells));
        let reach = |cell: usize| {
            let [top, middle, bottom, _] = (CELLS[cell].1 & undecided).to_array().map(u64::from);
            (top | middle << 32).count_ones() + bottom.count_ones()
        };
        cells_of(fewest.unwrap_or(undecided)).map(|cell| reach(cell) << 8 | cell as u32).max().unwrap_or(0)
            as usize
            & 0xFF
    }

    /// Offers each solution to `enough` until it says so, and returns whether it did.
    fn search(mut self, enough: &mut impl FnMut(&Self) -> bool) -> bool {
        while let Some(undecided) = self.deduce() {
            if is_empty(undecided) {
                return enough(&self);
            }
            let cell = self.best_cell(undecided);
            let own = CELLS[cell].0;
            let digits =
                (0..9).fold(0u32, |set, digit| set | u32::from(!is_empty(self.0[digit] & own)) << digit);
            let digit = digits.trailing_zeros() as usize;
            let mut guess = self;
            guess.place(cell, digit);
            if guess.search(enough) {
                return true;
            }
            self.0[digit] &= !own;
        }
        false
    }

    fn grid(&self) -> Vec<u8> {
        // The slack spares a bounds check for each cell.
        let mut grid = [0; 96];
        for (digit, bands) in (1..).zip(self.0) {
            for (first, lane) in [0, 27, 54].into_iter().zip(bands.to_array()) {
                let mut left = lane;
                for _ in 0..3 {
                    grid[first + left.trailing_zeros() as usize] = digit;
                    left &= left - 1;
                }
            }
        }
        grid[..81].to_vec()
    }
}

pub(super) fn solve(clues: &[u8]) -> Solutions {
    let mut found = Solutions::None;
    State::new(clues).search(&mut |solved| found.add(solved.grid()));
    found
}

/// Whether every solution of `clues` agrees with `solution` in the given cells.
pub(in crate::puzzles::sudoku) fn forces(clues: &[u8], solution: &[u8], cells: &[usize]) -> bool {
    let mut state = State::new(clues);
    cells.iter().all(|&cell| {
        let digit = usize::from(solution[cell]) - 1;
        let mut otherwise = state;
        otherwise.0[digit] &= !CELLS[cell].0;
        state.place(cell, digit);
        !otherwise.search(&mut |_| true)
    })
}

//! A criss-cross under construction, on a canvas large enough for it to grow any way.

use super::placement::{Bounds, Placement};
use crate::puzzles::words::{
    alphabet::Letter,
    grid::{Grid, GridSize, LONGEST_SIDE},
    vocabulary::Vocabulary,
};

/// Twice the longest side of a grid and a margin, so that a word may start in the middle.
const CANVAS: i32 = 128;
pub(super) const MIDDLE: i32 = CANVAS / 2;

/// Rows and columns are counted modulo this, so that each fits a word of bits.
const LAP: usize = u64::BITS as usize;
const _: () = assert!(LONGEST_SIDE + 2 <= LAP, "a grid and its margin must not meet themselves");

/// A letter on the canvas, as a word that would cross it sees it.
#[derive(Clone, Copy, Default)]
struct Hook {
    down: bool,
    /// The row or column of that word, and how far along it the letter is.
    lane: u8,
    at: u8,
}

/// A row or a column, with a bit for each cell.
#[derive(Clone, Copy, Default)]
struct Lane {
    filled: u64,
    /// The cells of the words that run along it.
    along: u64,
}

/// All the rows, or all the columns.
type Lanes = [Lane; LAP];

/// Whether a word on these cells of a lane keeps clear of every word that it does not cross.
fn has_room(lanes: &Lanes, lane: usize, cells: u64) -> bool {
    let Lane { filled, along } = lanes[lane % LAP];
    let flanked = lanes[(lane + 1) % LAP].filled | lanes[(lane + LAP - 1) % LAP].filled;
    let with_ends = cells.rotate_left(1) | cells.rotate_right(1);
    (along | flanked & !filled) & cells | filled & with_ends & !cells == 0
}

/// On the canvas: a placement's first cell, and the step to its next.
fn steps(placement: Placement) -> (usize, usize) {
    ((placement.row * CANVAS + placement.column) as usize, if placement.down { CANVAS as usize } else { 1 })
}

pub(super) struct Board<'a> {
    vocabulary: &'a Vocabulary,
    limit: GridSize,
    canvas: Grid,
    /// The rows, and then the columns.
    lanes: [Lanes; 2],
    /// For each letter, where it stands.
    holding: Vec<Vec<Hook>>,
    /// Room for the hooks that are being tried, each with the place in the word that would take it.
    tried: Vec<(Hook, u8)>,
    /// The length of the shortest rude word that its letters could spell.
    shortest_rude: usize,
    pub placed: Vec<Placement>,
    pub bounds: Bounds,
    pub crossings: i32,
}

impl<'a> Board<'a> {
    pub(super) fn new(vocabulary: &'a Vocabulary, limit: GridSize) -> Self {
        Self {
            vocabulary,
            limit,
            canvas: Grid::empty(GridSize { columns: CANVAS as usize, rows: CANVAS as usize }),
            lanes: [[Lane::default(); LAP]; 2],
            holding: vec![Vec::new(); vocabulary.alphabet.len()],
            tried: Vec::new(),
            shortest_rude: vocabulary.languages.shortest_in(&vocabulary.alphabet),
            placed: Vec::new(),
            bounds: Bounds::EMPTY,
            crossings: 0,
        }
    }

    fn letters(&self, word: usize) -> &'a [Letter] {
        &self.vocabulary.letters[word]
    }

    pub(super) fn clear(&mut self) {
        let Bounds { top, left, bottom, right } = self.bounds;
        for row in (top..bottom).map(|row| row * CANVAS) {
            self.canvas.cells[(row + left) as usize..(row + right) as usize].fill(None);
        }
        self.lanes = [[Lane::default(); LAP]; 2];
        self.holding.iter_mut().for_each(Vec::clear);
        self.placed.clear();
        self.bounds = Bounds::EMPTY;
        self.crossings = 0;
    }

    /// Whether a placement touches no word that it does not cross, whatever the letters.
    pub(super) fn has_room(&self, placement: Placement) -> bool {
        let (lane, start) = placement.lane();
        has_room(
            &self.lanes[usize::from(placement.down)],
            lane as usize,
            placement.bits().rotate_left(start as u32),
        )
    }

    /// How many words a placement would cross; `None` if it would clash with a letter.
    fn crossings_of(&self, placement: Placement) -> Option<i32> {
        let ((lane, start), (first, step)) = (placement.lane(), steps(placement));
        let filled = self.lanes[usize::from(placement.down)][lane as usize % LAP].filled;
        let mut crossed = filled.rotate_right(start as u32) & placement.bits();
        let (letters, mut crossings) = (self.letters(placement.word), 0);
        while crossed != 0 {
            let index = crossed.trailing_zeros() as usize;
            if self.canvas.cells[first + index * step] != Some(letters[index]) {
                return None;
            }
            crossed &= crossed - 1;
            crossings += 1;
        }
        Some(crossings)
    }

    pub(super) fn place(&mut self, placement: Placement) {
        let ((lane, start), (first, step)) = (placement.lane(), steps(placement));
        let [rows, columns] = &mut self.lanes;
        let (own, others) = if placement.down { (columns, rows) } else { (rows, columns) };
        let (cells, bit) = (placement.bits().rotate_left(start as u32), 1_u64.rotate_left(lane as u32));
        own[lane as usize % LAP].filled |= cells;
        own[lane as usize % LAP].along |= cells;
        for (index, &letter) in self.vocabulary.letters[placement.word].iter().enumerate() {
            let other = start as usize + index;
            others[other % LAP].filled |= bit;
            let hook = Hook { down: !placement.down, lane: other as u8, at: lane as u8 };
            match self.canvas.cells[first + index * step].replace(letter) {
                Some(_) => self.crossings += 1,
                None => self.holding[letter.index()].push(hook),
            }
        }
        self.bounds = self.bounds.union(placement.bounds());
        self.placed.push(placement);
    }

    /// Calls `visit` with each placement in which a word crosses others within the limit, its
    /// crossings, and the bounds that the board would have. Seeds depend on their order.
    pub(super) fn each_opening(&mut self, word: usize, mut visit: impl FnMut(Placement, i32, Bounds)) {
        let length = self.letters(word).len() as i32;
        let count = self.try_hooks(word);
        for &(Hook { down, lane, at }, index) in &self.tried[..count] {
            let (lane, start) = (i32::from(lane), i32::from(at) - i32::from(index));
            let (row, column) = if down { (start, lane) } else { (lane, start) };
            let placement = Placement { word, row, column, down, length };
            let bounds = self.bounds.union(placement.bounds());
            if bounds.fits(self.limit)
                && let Some(crossings) = self.crossings_of(placement)
            {
                visit(placement, crossings, bounds);
            }
        }
    }

    /// Puts the hooks at which a word has room first in `tried`, and returns how many they are.
    fn try_hooks(&mut self, word: usize) -> usize {
        let letters = self.letters(word);
        let most: usize = letters.iter().map(|letter| self.holding[letter.index()].len()).sum();
        self.tried.resize(most.max(self.tried.len()), Default::default());
        let (tried, mut count) = (&mut self.tried[..], 0);
        for (index, letter) in (0..).zip(letters) {
            let cells = ((1_u64 << letters.len()) - 1).rotate_right(u32::from(index));
            for &hook in &self.holding[letter.index()] {
                let lanes = &self.lanes[usize::from(hook.down)];
                // Counting spares a branch, which the processor could not predict.
                tried[count] = (hook, index);
                count += usize::from(has_room(lanes, hook.lane.into(), cells.rotate_left(hook.at.into())));
            }
        }
        count
    }

    /// Whether the words placed after the first `settled` spell something rude along a diagonal.
    /// Whatever can be read across or down is within a listed word.
    pub(super) fn is_rude_after(&self, settled: usize) -> bool {
        let (Vocabulary { languages, alphabet, .. }, cells) = (self.vocabulary, &self.canvas.cells);
        let is_rude = |cell: usize, step: usize| {
            // Few cells are in a run of three, which the two on each side tell without a branch.
            let [a, b, c, d] = [cell - 2 * step, cell - step, cell + step, cell + 2 * step]
                .map(|cell| cells[cell].is_some());
            if self.shortest_rude > 2 && !(a & b | b & c | c & d) {
                return false;
            }
            let before = (1..).take_while(|back| cells[cell - back * step].is_some()).count();
            let run = || (0..).map_while(|on| cells[cell - before * step + on * step]);
            run().count() >= self.shortest_rude.max(2)
                && languages.object_through(alphabet, &Vec::from_iter(run()), before)
        };
        self.placed[settled..].iter().any(|&placement| {
            let (first, step) = steps(placement);
            let mut own = (0..placement.length as usize).map(|index| first + index * step);
            own.any(|cell| is_rude(cell, CANVAS as usize + 1) || is_rude(cell, CANVAS as usize - 1))
        })
    }
}

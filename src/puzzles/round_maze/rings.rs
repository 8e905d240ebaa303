//! The cells of a round maze: the centre is 0, and each ring's follow clockwise, from the innermost.

use crate::puzzles::passages::Passages;

pub(super) const CENTRE: usize = 0;
/// A ring has twice as many cells where those of the last would be this wide, in tenths of its breadth.
const WIDEST_CELL: usize = 16;
const INWARDS: u8 = 1;
const CLOCKWISE: u8 = 2;

#[derive(Debug, Clone)]
pub(super) struct Rings {
    /// The first cell of the centre and of each ring, and then the number of all.
    firsts: Vec<usize>,
    /// For each cell, which of its sides [`INWARDS`] and [`CLOCKWISE`] are open.
    open: Vec<u8>,
    /// In the outermost ring.
    pub start: usize,
}

/// The centre grows with the maze, so that its picture can be seen. In breadths of a ring.
fn centre_radius(rings: usize) -> usize {
    1 + rings / 6
}

impl Rings {
    /// So many rings round the centre, with every wall standing.
    pub(super) fn new(rings: usize) -> Self {
        let mut firsts = vec![CENTRE, 1];
        let mut cells = 6;
        for ring in 1..=rings {
            // In tenths, with 22/7 for pi.
            let inner_circumference = 440 * (centre_radius(rings) + ring - 1) / 7;
            while inner_circumference >= WIDEST_CELL * cells {
                cells *= 2;
            }
            firsts.push(firsts[ring] + cells);
        }
        Self { start: firsts[rings], open: vec![0; firsts[rings + 1]], firsts }
    }

    pub(super) fn count(&self) -> usize {
        self.firsts.len() - 2
    }

    pub(super) fn cells(&self, ring: usize) -> std::ops::Range<usize> {
        self.firsts[ring]..self.firsts[ring + 1]
    }

    pub(super) fn ring(&self, cell: usize) -> usize {
        self.firsts.partition_point(|&first| first <= cell) - 1
    }

    /// The ring as a reader counts it, from 1 at the rim.
    pub(super) fn ring_from_rim(&self, cell: usize) -> usize {
        self.count() + 1 - self.ring(cell)
    }

    /// Of a ring's outer wall.
    pub(super) fn radius(&self, ring: usize) -> f32 {
        (centre_radius(self.count()) + ring) as f32
    }

    /// A cell's place in its ring, and how many that has.
    pub(super) fn place(&self, cell: usize) -> (usize, usize) {
        let cells = self.cells(self.ring(cell));
        (cell - cells.start, cells.len())
    }

    /// The cell so many on, clockwise.
    pub(super) fn round(&self, cell: usize, steps: usize) -> usize {
        let (place, cells) = self.place(cell);
        cell - place + (place + steps) % cells
    }

    /// The neighbour towards the centre of any other cell.
    pub(super) fn inner(&self, cell: usize) -> usize {
        let ((place, cells), inside) = (self.place(cell), self.cells(self.ring(cell) - 1));
        inside.start + place * inside.len() / cells
    }

    /// The neighbours towards the rim of the cell at a place in a ring.
    fn outer(&self, ring: usize, place: usize) -> std::ops::Range<usize> {
        let outside = if ring < self.count() { self.cells(ring + 1) } else { 0..0 };
        let each = outside.len() / self.cells(ring).len();
        outside.start + place * each..outside.start + (place + 1) * each
    }

    /// Which way a step between neighbours goes.
    pub(super) fn way(&self, from: usize, to: usize) -> &'static str {
        match self.ring(to).cmp(&self.ring(from)) {
            std::cmp::Ordering::Less => "inwards",
            std::cmp::Ordering::Greater => "outwards",
            _ if self.round(from, 1) == to => "clockwise",
            _ => "anticlockwise",
        }
    }

    /// Of two neighbours, the one that has the side between them, and which side that is.
    fn side(&self, one: usize, other: usize) -> (usize, u8) {
        let (first, second) = (one.min(other), one.max(other));
        match self.cells(self.ring(first)).contains(&second) {
            false => (second, INWARDS),
            true if second == first + 1 => (first, CLOCKWISE),
            true => (second, CLOCKWISE),
        }
    }

    /// Whether a passage joins two neighbours.
    pub(super) fn is_open(&self, one: usize, other: usize) -> bool {
        let (cell, side) = self.side(one, other);
        self.open[cell] & side != 0
    }
}

impl Passages for Rings {
    fn cell_count(&self) -> usize {
        self.open.len()
    }

    fn start(&self) -> usize {
        self.start
    }

    fn goal(&self) -> usize {
        CENTRE
    }

    /// None for the centre, so that only the route opens it.
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (ring, (place, cells)) = (self.ring(cell), self.place(cell));
        let all = (cell != CENTRE).then(|| {
            let near = [self.inner(cell), self.round(cell, 1), self.round(cell, cells - 1)];
            near.into_iter().chain(self.outer(ring, place))
        });
        all.into_iter().flatten()
    }

    fn passages(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (ring, (place, cells)) = (self.ring(cell), self.place(cell));
        let is_open = |cell: usize, side: u8| self.open[cell] & side != 0;
        let before = if place == 0 { cell + cells - 1 } else { cell - 1 };
        let near = [
            is_open(cell, INWARDS).then(|| self.inner(cell)),
            is_open(cell, CLOCKWISE).then(|| self.round(cell, 1)),
            is_open(before, CLOCKWISE).then_some(before),
        ];
        let outer = self.outer(ring, place).filter(|&next| self.open[next] & INWARDS != 0);
        near.into_iter().flatten().chain(outer)
    }

    fn join(&mut self, one: usize, other: usize) {
        let (cell, side) = self.side(one, other);
        self.open[cell] |= side;
    }

    fn distance_to_goal(&self, cell: usize) -> usize {
        self.ring(cell)
    }

    fn name(&self, cell: usize) -> String {
        match cell {
            CENTRE => "the centre".into(),
            _ => format!("cell {cell}, in ring {} from the rim", self.ring_from_rim(cell)),
        }
    }
}

//! Where the words of a criss-cross stand, and the rectangles round them.

use crate::puzzles::words::grid::{Direction, Grid, GridSize, Line};

/// Where a word stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placement {
    pub word: usize,
    pub row: i32,
    pub column: i32,
    pub down: bool,
    pub length: i32,
}

impl Placement {
    pub(super) fn bounds(self) -> Bounds {
        let (rows, columns) = if self.down { (self.length, 1) } else { (1, self.length) };
        Bounds { top: self.row, left: self.column, bottom: self.row + rows, right: self.column + columns }
    }

    pub(super) fn shifted(self, rows: i32, columns: i32) -> Self {
        Self { row: self.row + rows, column: self.column + columns, ..self }
    }

    /// Without a branch, since the search asks this most of all.
    pub(super) fn crosses(self, other: Self) -> bool {
        let (down, across) = (other.row - self.row, other.column - self.column);
        let (own, others) = if self.down { (down, -across) } else { (across, -down) };
        (self.down != other.down)
            & ((own as u32) < self.length as u32)
            & ((others as u32) < other.length as u32)
    }

    /// Its line in a grid that holds it.
    pub(super) fn line(self, grid: &Grid) -> Option<Line> {
        let direction = if self.down { Direction::DOWN } else { Direction::ACROSS };
        grid.line(self.row as usize * grid.columns + self.column as usize, direction, self.length as usize)
    }

    /// The row or column that it lies in, and how far along that it starts.
    pub(super) fn lane(self) -> (i32, i32) {
        if self.down { (self.column, self.row) } else { (self.row, self.column) }
    }

    /// A bit for each of its cells, the first lowest.
    pub(super) fn bits(self) -> u64 {
        (1 << self.length) - 1
    }
}

/// A rectangle of cells, without its bottom row and right column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Bounds {
    pub top: i32,
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
}

impl Bounds {
    pub(super) const EMPTY: Self =
        Self { top: i32::MAX / 2, left: i32::MAX / 2, bottom: i32::MIN / 4, right: i32::MIN / 4 };

    pub(super) fn of(placements: &[Placement]) -> Self {
        placements.iter().fold(Self::EMPTY, |bounds, placement| bounds.union(placement.bounds()))
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// Whether the two overlap or touch, if only at a corner.
    pub(super) fn touches(self, other: Self) -> bool {
        self.top <= other.bottom
            && other.top <= self.bottom
            && self.left <= other.right
            && other.left <= self.right
    }

    pub(super) fn rows(self) -> i32 {
        self.bottom - self.top
    }

    pub(super) fn columns(self) -> i32 {
        self.right - self.left
    }

    pub(super) fn fits(self, limit: GridSize) -> bool {
        self.rows() <= limit.rows as i32 && self.columns() <= limit.columns as i32
    }

    /// Its area and that of the square round it, since the longer side sets the size in print.
    pub(super) fn bulk(self) -> i32 {
        self.rows() * self.columns() + self.rows().max(self.columns()).pow(2)
    }
}

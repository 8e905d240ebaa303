//! A grid of letters, and the straight lines through it.

use std::fmt;

use super::alphabet::Letter;

/// The most rows or columns. A table in Word has at most 63 columns.
pub(super) const LONGEST_SIDE: usize = 60;

/// The size of a grid, as in `--grid`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct GridSize {
    pub columns: usize,
    pub rows: usize,
}

impl fmt::Display for GridSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}

/// One step from a letter to the next. Forwards is the way that the script reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Direction {
    pub down: isize,
    pub forwards: isize,
}

impl Direction {
    pub(super) const ACROSS: Self = Self { down: 0, forwards: 1 };
    pub(super) const DOWN: Self = Self { down: 1, forwards: 0 };

    /// In the order in which the levels of a word search add them.
    pub(super) const ALL: [Self; 8] = [
        Self::ACROSS,
        Self::DOWN,
        Self { down: 1, forwards: 1 },
        Self { down: -1, forwards: 1 },
        Self { down: 0, forwards: -1 },
        Self { down: -1, forwards: 0 },
        Self { down: 1, forwards: -1 },
        Self { down: -1, forwards: -1 },
    ];

    /// One direction of each opposite pair.
    pub(super) const AXES: [Self; 4] = [Self::ALL[0], Self::ALL[1], Self::ALL[2], Self::ALL[3]];

    pub(super) fn reversed(self) -> Self {
        Self { down: -self.down, forwards: -self.forwards }
    }

    /// Its place, or its opposite's, in [`Self::AXES`].
    pub(super) fn axis(self) -> usize {
        Self::AXES.iter().position(|&axis| axis == self || axis == self.reversed()).unwrap_or_default()
    }
}

/// A straight run of cells within a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Line {
    pub start: usize,
    pub direction: Direction,
    pub length: usize,
    /// From one cell's number to the next.
    stride: isize,
}

impl Line {
    pub(super) fn cell(self, index: usize) -> usize {
        self.start.wrapping_add_signed(self.stride * index as isize)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |index| self.cell(index))
    }

    pub(super) fn end(self) -> usize {
        self.cell(self.length - 1)
    }

    pub(super) fn has(self, cell: usize) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// Whether all of this line is part of `other`.
    pub(super) fn lies_within(self, other: Line) -> bool {
        other.has(self.start) && other.has(self.end())
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Grid {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<Option<Letter>>,
}

impl Grid {
    pub(super) fn empty(GridSize { columns, rows }: GridSize) -> Self {
        Self { rows, columns, cells: vec![None; rows * columns] }
    }

    pub(super) fn size(&self) -> GridSize {
        GridSize { columns: self.columns, rows: self.rows }
    }

    /// The line from `start`, unless it would leave the grid. `length` is at least 1.
    pub(super) fn line(&self, start: usize, direction: Direction, length: usize) -> Option<Line> {
        let stride = direction.down * self.columns as isize + direction.forwards;
        (length <= self.room(start, direction)).then_some(Line { start, direction, length, stride })
    }

    /// The line from `start` to the edge.
    pub(super) fn ray(&self, start: usize, direction: Direction) -> Line {
        let stride = direction.down * self.columns as isize + direction.forwards;
        Line { start, direction, length: self.room(start, direction), stride }
    }

    /// How many cells there are from `start` to the edge, itself included.
    fn room(&self, start: usize, direction: Direction) -> usize {
        let along = |step: isize, position: usize, side: usize| match step {
            0 => usize::MAX,
            1 => side - position,
            _ => position + 1,
        };
        let down = along(direction.down, start / self.columns, self.rows);
        down.min(along(direction.forwards, start % self.columns, self.columns))
    }

    /// The line through exactly these cells, if they make one.
    pub(super) fn line_through(&self, cells: &[usize]) -> Option<Line> {
        let start = *cells.first().filter(|&&start| start < self.cells.len())?;
        let mut lines =
            Direction::ALL.iter().filter_map(|&direction| self.line(start, direction, cells.len()));
        lines.find(|line| line.cells().eq(cells.iter().copied()))
    }

    pub(super) fn reads(&self, line: Line, letters: &[Letter]) -> bool {
        line.length == letters.len()
            && line.cells().zip(letters).all(|(cell, &own)| self.cells[cell] == Some(own))
    }

    pub(super) fn write(&mut self, line: Line, letters: &[Letter]) {
        for (cell, &letter) in line.cells().zip(letters) {
            self.cells[cell] = Some(letter);
        }
    }

    /// Every line along which `letters` can be read, in all eight directions.
    pub(super) fn find<'a>(&'a self, letters: &'a [Letter]) -> impl Iterator<Item = Line> + 'a {
        let starts = (0..self.cells.len()).filter(move |&cell| self.cells[cell] == letters.first().copied());
        starts
            .flat_map(move |start| {
                Direction::ALL.iter().filter_map(move |&way| self.line(start, way, letters.len()))
            })
            .filter(move |&line| self.reads(line, letters))
    }
}

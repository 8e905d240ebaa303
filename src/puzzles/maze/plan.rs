//! The walls of a maze of squares.

use crate::puzzles::{Direction, finding::cell_name, passages::Passages};

#[derive(Debug, Clone)]
pub(super) struct Plan {
    pub rows: usize,
    pub columns: usize,
    /// For each square, the sum of the [`bit`]s of its sides that lead to another square.
    pub open: Vec<u8>,
    /// Which cells of the rectangle are squares, if it has a shape.
    pub inside: Option<Vec<bool>>,
    /// In the top row.
    pub start: usize,
    /// In the bottom row.
    pub goal: usize,
}

/// A side's part in [`Plan::open`].
pub(super) fn bit(direction: Direction) -> u8 {
    match direction {
        Direction::Up => 1,
        Direction::Right => 2,
        Direction::Down => 4,
        Direction::Left => 8,
    }
}

impl Plan {
    /// The next square this way, wall or no wall.
    pub(super) fn beside(&self, cell: usize, direction: Direction) -> Option<usize> {
        direction.step_within(cell, self.columns, self.open.len()).filter(|&next| self.has_cell(next))
    }

    /// The next square this way, unless a wall is in between.
    pub(super) fn step(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.beside(cell, direction).filter(|_| self.open[cell] & bit(direction) != 0)
    }

    pub(super) fn direction(&self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beside(from, direction) == Some(to))
    }
}

impl Passages for Plan {
    fn cell_count(&self) -> usize {
        self.open.len()
    }

    fn has_cell(&self, cell: usize) -> bool {
        self.inside.as_ref().is_none_or(|inside| inside[cell])
    }

    fn start(&self) -> usize {
        self.start
    }

    fn goal(&self) -> usize {
        self.goal
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(cell, direction))
    }

    fn passages(&self, cell: usize) -> impl Iterator<Item = usize> {
        let next = [cell.wrapping_sub(self.columns), cell + self.columns, cell.wrapping_sub(1), cell + 1];
        let open = self.open[cell];
        (0..next.len()).filter(move |&way| open & bit(Direction::ALL[way]) != 0).map(move |way| next[way])
    }

    fn join(&mut self, one: usize, other: usize) {
        let (first, second) = (one.min(other), one.max(other));
        let is_below = second - first == self.columns;
        self.open[first] |= bit(if is_below { Direction::Down } else { Direction::Right });
        self.open[second] |= bit(if is_below { Direction::Up } else { Direction::Left });
    }

    fn distance_to_goal(&self, cell: usize) -> usize {
        (cell / self.columns).abs_diff(self.goal / self.columns)
            + (cell % self.columns).abs_diff(self.goal % self.columns)
    }

    fn name(&self, cell: usize) -> String {
        cell_name(cell, self.columns)
    }
}

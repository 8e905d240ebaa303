//! Laying cages over a solution, and reworking them until the level is right.
//!
//! Everything here is pinned by printed codes. It counts attempts, never time.

use std::cmp::Ordering;

use super::LADDER;
use crate::{
    puzzles::sudoku::{
        latin::{self, Cells, Group, Operation, Operation::*, Rule, Square},
        rules::Rules,
    },
    seed::Rng,
};

/// Far more than any level on offer has been seen to need.
const MOST_SOLUTIONS: usize = 20_000;
/// How often the cages of one solution are reworked, for each cell of the grid.
const REWORKS_PER_CELL: usize = 4;
/// Larger cages tell the solver little, and their products do not fit in a corner.
const LARGEST: usize = 4;

/// A puzzle and its solution.
pub(super) fn puzzle(size: usize, level: u8, rng: &mut Rng) -> Option<(Square, Vec<u8>)> {
    (0..MOST_SOLUTIONS).find_map(|_| {
        let solution = latin::solution(size, rng)?;
        let tiler = Tiler { rules: Rules::classic(size), solution: &solution, level };
        let groups = tiler.cover((0..size * size).collect(), rng)?;
        let square = Square { groups, ..Square::blank(size) };
        let square = match level {
            5.. => tiler.steer(square, rng)?,
            _ if tiler.has_every_operation(&square) => latin::dig(LADDER, level, square, &solution, rng)?,
            _ => return None,
        };
        Some((square, solution))
    })
}

struct Tiler<'a> {
    rules: Rules,
    solution: &'a [u8],
    level: u8,
}

impl Tiler<'_> {
    /// The level's operations, each as often as it should be drawn where it suits.
    fn operations(&self) -> &'static [Operation] {
        match self.level {
            1 | 2 => &[Add],
            3 | 4 => &[Add, Subtract],
            _ => {
                &[Add, Add, Subtract, Subtract, Subtract, Multiply, Multiply, Divide, Divide, Divide, Divide]
            }
        }
    }

    fn has_every_operation(&self, square: &Square) -> bool {
        let uses = |wanted: Operation| {
            square
                .groups
                .iter()
                .any(|cage| matches!(cage.rule, Rule::Cage { operation, .. } if operation == wanted))
        };
        self.operations().iter().copied().all(uses)
    }

    fn around(&self, cells: Cells) -> Cells {
        cells.iter().flat_map(|cell| self.rules.neighbours(cell)).collect::<Cells>() - cells
    }

    fn cage(&self, cells: Cells, rng: &mut Rng) -> Group {
        let digits: Vec<usize> = cells.iter().map(|cell| self.solution[cell].into()).collect();
        loop {
            // Adding suits any digits.
            let operation = rng.pick(self.operations());
            if let Some(target) = operation.apply(&digits) {
                return Group::new(Rule::Cage { operation, target }, cells, self.rules.size);
            }
        }
    }

    /// Tiles an area with cages of two cells or more, unless it strands a cell.
    fn cover(&self, mut free: Cells, rng: &mut Rng) -> Option<Vec<Group>> {
        let sizes: &[usize] = if self.level <= 4 { &[2, 2, 2, 3] } else { &[2, 2, 2, 2, 3, 3, 3, 4] };
        let mut shapes: Vec<Cells> = Vec::new();
        // Going in reading order strands few cells.
        while let Some(start) = free.first() {
            let mut shape = Cells::of(start);
            for _ in 1..rng.pick(sizes) {
                shape |= any(self.around(shape) & free, rng).map_or(Cells::NONE, Cells::of);
            }
            free -= shape;
            if shape.len() > 1 {
                shapes.push(shape);
            } else {
                let around = self.around(shape);
                let hosts = shapes.iter_mut().filter(|host| host.meets(around) && host.len() < LARGEST);
                *hosts.min_by_key(|host| host.len())? |= shape;
            }
        }
        Some(shapes.into_iter().map(|shape| self.cage(shape, rng)).collect())
    }

    /// The puzzle with the cages at and beside a cell laid afresh.
    fn reworked(&self, square: &Square, cell: usize, rng: &mut Rng) -> Option<Square> {
        let own = square.groups.iter().find(|cage| cage.cells.contains(cell))?.cells;
        let touched = own | Cells::of(any(self.around(own), rng)?);
        let (old, mut groups): (Vec<_>, Vec<_>) =
            square.groups.iter().cloned().partition(|cage| cage.cells.meets(touched));
        groups.extend(self.cover(old.iter().fold(Cells::NONE, |area, cage| area | cage.cells), rng)?);
        Some(Square { groups, ..Square::blank(square.size) })
    }

    /// Reworks a puzzle that is too easy anywhere, and one that is too hard where it gets stuck.
    fn steer(&self, mut square: Square, rng: &mut Rng) -> Option<Square> {
        let all: Cells = (0..self.solution.len()).collect();
        let (mut fit, mut board) = LADDER.fit(self.level, &square);
        for _ in 0..REWORKS_PER_CELL * all.len() {
            if fit == Ordering::Equal && self.has_every_operation(&square) {
                return Some(square);
            }
            let cell = any(if fit == Ordering::Greater { board.open } else { all }, rng)?;
            let Some(next) = self.reworked(&square, cell, rng) else { continue };
            let (next_fit, next_board) = LADDER.fit(self.level, &next);
            // From an easy puzzle a step too far is not taken; from a hard one, no step backwards.
            if next_board.open.len() <= board.open.len() {
                (square, fit, board) = (next, next_fit, next_board);
            }
        }
        None
    }
}

fn any(cells: Cells, rng: &mut Rng) -> Option<usize> {
    cells.iter().nth(rng.below(cells.len()))
}

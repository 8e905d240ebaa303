//! What a nonogram shows on the page: its squares, with each line's runs before it.

use super::Nonogram;
use crate::{
    document::Sides,
    figure::{Cell, Figure, Grid, Label, Line, Place, Shade, Sizes, View},
};

/// The type size of a run, and the breadth of its cell along its line.
const RUN_SIZE: f32 = 0.56;
const RUN_CELL: f32 = 0.8;
/// Every so many lines, one is heavy, to count by.
const HEAVY_EVERY: usize = 5;

/// The line before the row or column at `index`.
fn line(index: usize) -> Option<Line> {
    Some(if index.is_multiple_of(HEAVY_EVERY) { Line::Heavy } else { Line::Thin })
}

/// How many cells the longest of some clues takes. A line without runs has a 0.
fn depth(clues: &[Vec<usize>]) -> usize {
    clues.iter().map(Vec::len).fold(1, usize::max)
}

/// A clue's cells in a margin of that depth, its last run next to the squares.
fn runs(clue: &[usize], depth: usize) -> impl Iterator<Item = Cell> {
    let clue = if clue.is_empty() { &[0] } else { clue };
    let run = |run: &usize| Cell { content: Label::new(run.to_string(), RUN_SIZE).into(), ..Cell::default() };
    std::iter::repeat_n(Cell::default(), depth - clue.len()).chain(clue.iter().map(run))
}

/// The answer is the picture alone.
pub(super) fn figure(Nonogram { clues, filled, .. }: &Nonogram, view: View) -> Figure {
    let side = clues.side();
    let (left, top) = if view.is_answer() { (0, 0) } else { (depth(&clues.rows), depth(&clues.columns)) };
    let lengths = |margin| [vec![RUN_CELL; margin], vec![1.0; side]].concat();
    let mut grid = Grid { columns: lengths(left), rows: lengths(top), ..Grid::default() };
    for (index, &filled) in filled.iter().enumerate() {
        let (row, column, filled) = (index / side, index % side, filled && view.is_answer());
        grid.squares.push(Cell {
            place: Place::at(top + row, left + column),
            filled,
            shade: if filled { Shade::Dark } else { Shade::None },
            edges: Sides {
                top: line(row),
                left: line(column),
                bottom: line(row + 1),
                right: line(column + 1),
            },
            ..Cell::default()
        });
    }
    if view.is_answer() {
        let sizes = Sizes::without_text(0.0, 0.0, Sizes::UNLIMITED);
        return Figure::of_grid(view, (side, side), sizes, grid);
    }
    for index in 0..side {
        let (before, after) = (line(index), line(index + 1));
        for (column, cell) in runs(&clues.rows[index], left).enumerate() {
            let edges = Sides { top: before, bottom: after, ..Sides::default() };
            grid.margins.push(Cell { place: Place::at(top + index, column), edges, ..cell });
        }
        for (row, cell) in runs(&clues.columns[index], top).enumerate() {
            let edges = Sides { left: before, right: after, ..Sides::default() };
            grid.margins.push(Cell { place: Place::at(row, left + index), edges, ..cell });
        }
    }
    let best = if view.for_beginners { 9.0 } else { 6.0 };
    let sizes = Sizes { tightest_text: Some(RUN_SIZE), ..Sizes::new(4.2, best, 22.0) };
    Figure::of_grid(view, (side, side), sizes, grid)
}

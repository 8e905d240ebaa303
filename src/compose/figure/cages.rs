//! Grids with cages. Each square becomes three by three cells: a margin all round, along whose
//! inner edge a cage's line runs.

use super::{pen::Pen, speech::Speech};
use crate::{
    document::{Border, Cell, Row, Sides, Stroke, Table},
    figure::{Grid, Line},
    units::times,
};

/// One of a square's nine parts.
#[derive(Clone, Copy, PartialEq)]
struct Part {
    band: usize,
    lane: usize,
}

const MIDDLE: Part = Part { band: 1, lane: 1 };

pub(super) fn table(pen: &Pen, grid: &Grid, speech: &Speech) -> Table {
    let columns = grid.columns.len();
    let margin = times(pen.unit, 0.085).max(pen.under_lines / 2 + 24);
    let lengths = [margin, pen.unit - 2 * margin, margin];
    let mut rows = Vec::new();
    for (row, band) in (0..grid.rows.len()).flat_map(|row| (0..3).map(move |band| (row, band))) {
        let mut cells = Vec::new();
        for (column, lane) in (0..columns).flat_map(|column| (0..3).map(move |lane| (column, lane))) {
            let index = row * columns + column;
            let part = Part { band, lane };
            let square = &grid.squares[index];
            let content = if part == MIDDLE {
                Cell { spoken: speech.at(square.place), ..pen.noted(square, lengths[1]) }
            } else {
                Cell::new(Vec::new())
            };
            let cell =
                Cell { borders: borders(pen, grid, index, part), shade: pen.shade(square.shade), ..content };
            push(&mut cells, cell, part);
        }
        rows.push(Row::exact(lengths[band], cells));
    }
    Table::fixed(lengths.repeat(columns), rows)
}

/// Joins a part of a margin to the one before where it can: fewer cells make a smaller and quicker file.
fn push(cells: &mut Vec<Cell>, cell: Cell, part: Part) {
    let is_margin = part.band != 1 && part.lane > 0 && cell.borders.left.is_none();
    match cells.last_mut() {
        Some(last)
            if is_margin
                && (last.borders.top, last.borders.bottom) == (cell.borders.top, cell.borders.bottom) =>
        {
            last.span += 1;
            last.borders.right = cell.borders.right;
        }
        _ => cells.push(cell),
    }
}

fn borders(pen: &Pen, grid: &Grid, index: usize, Part { band, lane }: Part) -> Sides<Option<Border>> {
    let (squares, columns) = (&grid.squares, grid.columns.len());
    let cage = squares[index].cage;
    let neighbours = grid.neighbours(index);
    let walls = neighbours.map(|other| other.is_none_or(|other| squares[other].cage != cage));
    // Whether a part lies within the cage's line.
    let inside = |band: usize, lane: usize| {
        let is_open = ![walls.top, false, walls.bottom][band] && ![walls.left, false, walls.right][lane];
        is_open && squares[index + band * columns + lane - columns - 1].cage == cage
    };
    let dashed =
        Border { stroke: Stroke::Dashed, color: pen.compositor.style.quiet, ..pen.border(Line::Thin) };
    let towards =
        |other_band, other_lane| (inside(band, lane) != inside(other_band, other_lane)).then_some(dashed);
    let lines = neighbours.zip(squares[index].edges).map(|(other, own)| other.and(own.or(grid.ruling)));
    let lines = lines.map(|line| line.map(|line| pen.border(line)));
    Sides {
        top: if band == 0 { lines.top } else { towards(band - 1, lane) },
        left: if lane == 0 { lines.left } else { towards(band, lane - 1) },
        bottom: if band == 2 { lines.bottom } else { towards(band + 1, lane) },
        right: if lane == 2 { lines.right } else { towards(band, lane + 1) },
    }
}

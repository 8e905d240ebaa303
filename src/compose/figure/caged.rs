//! Grids with cages. Each cell becomes three by three: a margin all round, along whose inner edge
//! a cage's line runs.

use super::pen::Pen;
use crate::{
    Result,
    document::{Border, Cell, Row, Sides, Stroke, Table},
    units::{Twips, times},
};

/// One of a cell's nine parts.
#[derive(Clone, Copy, PartialEq)]
struct Part {
    band: usize,
    lane: usize,
}

const MIDDLE: Part = Part { band: 1, lane: 1 };

pub(super) fn draw(pen: &Pen) -> Result<Table> {
    let figure = pen.figure;
    let margin = times(pen.cell, 0.085).max(5 * Twips::from(pen.lines.heavy.weight) / 4 + 24);
    let lengths = [margin, pen.cell - 2 * margin, margin];
    let mut rows = Vec::new();
    for (row, band) in (0..figure.rows).flat_map(|row| (0..3).map(move |band| (row, band))) {
        let mut cells = Vec::new();
        for (column, lane) in (0..figure.columns).flat_map(|column| (0..3).map(move |lane| (column, lane))) {
            let index = row * figure.columns + column;
            let part = Part { band, lane };
            let cell = &figure.cells[index];
            let content =
                if part == MIDDLE { pen.noted(cell, lengths[1]) } else { pen.compositor.blank_cell() };
            push(
                &mut cells,
                Cell { borders: borders(pen, index, part), shade: pen.shade(cell), ..content },
                part,
            );
        }
        rows.push(Row::exact(lengths[band], cells));
    }
    Ok(Table {
        borders: Sides::all(Some(pen.lines.heavy)),
        ..Table::fixed(lengths.repeat(figure.columns), rows)
    })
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

fn borders(pen: &Pen, index: usize, Part { band, lane }: Part) -> Sides<Option<Border>> {
    let cells = &pen.figure.cells;
    let neighbours = pen.neighbours(index);
    let walls = neighbours.map(|other| other.is_none_or(|other| other.cage != cells[index].cage));
    // Whether a part lies within the cage's line.
    let inside = |band: usize, lane: usize| {
        let is_open = ![walls.top, false, walls.bottom][band] && ![walls.left, false, walls.right][lane];
        is_open
            && cells[index + band * pen.figure.columns + lane - pen.figure.columns - 1].cage
                == cells[index].cage
    };
    let dashed = Border { stroke: Stroke::Dashed, color: pen.compositor.style.quiet, ..pen.lines.thin };
    let towards =
        |other_band, other_lane| (inside(band, lane) != inside(other_band, other_lane)).then_some(dashed);
    let line = |region| if region == cells[index].region { pen.lines.thin } else { pen.lines.heavy };
    let grid = neighbours.map(|other| other.map(|other| line(other.region)));
    Sides {
        top: if band == 0 { grid.top } else { towards(band - 1, lane) },
        left: if lane == 0 { grid.left } else { towards(band, lane - 1) },
        bottom: if band == 2 { grid.bottom } else { towards(band + 1, lane) },
        right: if lane == 2 { grid.right } else { towards(band, lane + 1) },
    }
}

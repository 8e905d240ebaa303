//! The properties of tables, rows and cells, through docx-rs.

use docx_rs::{self as dx, WidthType};

use super::formats::{shading, stroke};
use crate::document::{Align, Cell, Height, Sides, Table};

pub(super) fn without_cells(table: &Table) -> dx::Table {
    use dx::TableBorderPosition::*;
    let mut rows = Vec::new();
    for row in &table.rows {
        let mut written = dx::TableRow::new(Vec::new());
        if row.whole {
            written = written.cant_split();
        }
        rows.push(match row.height {
            Height::Exact(height) => written.row_height(height as f32).height_rule(dx::HeightRule::Exact),
            Height::AtLeast(height) => written.row_height(height as f32).height_rule(dx::HeightRule::AtLeast),
            Height::Auto if row.whole => written,
            // A row without properties would be an empty tag, which has no inside for its cells.
            Height::Auto => written.row_height(1.0).height_rule(dx::HeightRule::AtLeast),
        });
    }
    let Sides { top, left, bottom, right } = table.borders;
    let lines = [
        (Top, top),
        (Left, left),
        (Bottom, bottom),
        (Right, right),
        (InsideH, table.between_rows),
        (InsideV, table.between_columns),
    ];
    let lines = lines.into_iter().filter_map(|(side, line)| {
        line.map(|line| {
            dx::TableBorder::new(side)
                .border_type(stroke(line))
                .size(line.weight.into())
                .color(line.color.hex())
        })
    });
    let written = dx::Table::without_borders(rows)
        .set_borders(lines.fold(dx::TableBorders::with_empty(), dx::TableBorders::set))
        .set_grid(table.columns.iter().map(|&width| width as usize).collect())
        .width(table.columns.iter().sum::<i32>() as usize, WidthType::Dxa)
        .layout(dx::TableLayoutType::Fixed)
        .align(match table.align {
            Align::Start | Align::Justify => dx::TableAlignmentType::Left,
            Align::Center => dx::TableAlignmentType::Center,
            Align::End => dx::TableAlignmentType::Right,
        })
        .margins(dx::TableCellMargins::new().margin(0, 0, 0, 0));
    if table.indent == 0 { written } else { written.indent(table.indent) }
}

pub(super) fn empty_cell(cell: &Cell, width: i32) -> dx::TableCell {
    use dx::TableCellBorderPosition::*;
    let align = match cell.align {
        Align::Center => dx::VAlignType::Center,
        Align::End => dx::VAlignType::Bottom,
        Align::Start | Align::Justify => dx::VAlignType::Top,
    };
    let Sides { top, left, bottom, right } = cell.borders;
    let lines = [(Top, top), (Left, left), (Bottom, bottom), (Right, right)].into_iter().filter_map(
        |(side, line)| {
            line.map(|line| {
                dx::TableCellBorder::new(side)
                    .border_type(stroke(line))
                    .size(line.weight.into())
                    .color(line.color.hex())
            })
        },
    );
    let mut written = dx::TableCell::new().width(width as usize, WidthType::Dxa).vertical_align(align);
    written = written.set_borders(lines.fold(dx::TableCellBorders::with_empty(), dx::TableCellBorders::set));
    if cell.span > 1 {
        written = written.grid_span(cell.span);
    }
    if let Some(color) = cell.shade {
        written = written.shading(shading(color));
    }
    written
}

//! The widths of a table's columns.

use super::{Typesetter, pieces};
use crate::{
    Result,
    document::{Block, Cell, Table, Width},
    units::points,
};

/// The narrowest that content can be, and the width that it takes when nothing wraps.
#[derive(Debug, Clone, Copy, Default)]
struct Need {
    least: f32,
    most: f32,
}

pub(super) fn widths(typesetter: &mut Typesetter, table: &Table, room: f32) -> Result<Vec<f32>> {
    let wanted = match table.width {
        Width::Auto => None,
        Width::Exact(width) => Some(points(width)),
        Width::Share(share) => Some(room * share as f32 / 5000.0),
    };
    let stated = stated(table, wanted.unwrap_or(room));
    if stated.iter().all(|&width| width > 0.0) {
        let total: f32 = stated.iter().sum();
        let follows_table = !table.fixed || matches!(table.width, Width::Share(_));
        let scale = wanted.filter(|_| follows_table).map_or(1.0, |wanted| wanted / total);
        let widths: Vec<f32> = stated.into_iter().map(|width| width * scale).collect();
        return if table.fixed { Ok(widths) } else { fit_words(typesetter, table, widths) };
    }
    let needs = needs(typesetter, table, &stated)?;
    let (least, most) = needs.iter().fold((0.0, 0.0), |sum, need| (sum.0 + need.least, sum.1 + need.most));
    let total = wanted.unwrap_or(f32::min(most, room - points(table.indent)));
    let width = |need: &Need| match total {
        _ if total >= most => need.most * total / most,
        _ if total <= least => need.least * total.max(1.0) / least,
        _ => need.least + (need.most - need.least) * (total - least) / (most - least),
    };
    Ok(needs.iter().map(width).collect())
}

/// Widens each column that is too narrow for one of its words, as Word does, if the others can
/// spare the room.
fn fit_words(typesetter: &mut Typesetter, table: &Table, widths: Vec<f32>) -> Result<Vec<f32>> {
    let needs = needs(typesetter, table, &vec![0.0; widths.len()])?;
    let spare: Vec<f32> = widths.iter().zip(&needs).map(|(width, need)| width - need.least).collect();
    let lacking: f32 = spare.iter().map(|spare| (-spare).max(0.0)).sum();
    let available: f32 = spare.iter().map(|spare| spare.max(0.0)).sum();
    if lacking == 0.0 || lacking > available {
        return Ok(widths);
    }
    let kept = 1.0 - lacking / available;
    Ok(needs.iter().zip(spare).map(|(need, spare)| need.least + spare.max(0.0) * kept).collect())
}

/// The widths that the document gives, with 0 where it leaves a column to its content.
fn stated(table: &Table, whole: f32) -> Vec<f32> {
    let count = table
        .rows
        .iter()
        .map(|row| row.skip + row.cells.iter().map(|cell| cell.span).sum::<usize>())
        .max()
        .unwrap_or(0);
    let mut widths: Vec<f32> =
        (0..count).map(|column| table.columns.get(column).map_or(0.0, |&width| points(width))).collect();
    if table.fixed && widths.iter().all(|&width| width > 0.0) {
        return widths;
    }
    for (column, cell) in table.rows.iter().flat_map(|row| row.placed()) {
        let width = match cell.width {
            Width::Exact(width) => points(width),
            Width::Share(share) => whole * share as f32 / 5000.0,
            Width::Auto => 0.0,
        };
        if cell.span == 1 && widths[column] == 0.0 {
            widths[column] = width;
        }
    }
    widths
}

fn needs(typesetter: &mut Typesetter, table: &Table, stated: &[f32]) -> Result<Vec<Need>> {
    let mut needs = vec![Need { least: 1.0, most: 1.0 }; stated.len()];
    let mut cells: Vec<(usize, &Cell)> = table.rows.iter().flat_map(|row| row.placed()).collect();
    // A merged cell asks only for what the single ones have not already given it.
    cells.sort_by_cached_key(|(_, cell)| cell.span);
    for (column, cell) in cells {
        let need = need(typesetter, &cell.blocks)?;
        let padding = points(cell.padding.left + cell.padding.right);
        let covered = &mut needs[column..column + cell.span];
        let lacking = |want: f32, have: f32| (want + padding - have).max(0.0) / cell.span as f32;
        let least = lacking(need.least, covered.iter().map(|need| need.least).sum());
        let most = lacking(need.most, covered.iter().map(|need| need.most).sum());
        for need in covered {
            need.least += least;
            need.most = (need.most + most).max(need.least);
        }
    }
    for (need, &width) in needs.iter_mut().zip(stated).filter(|(_, width)| **width > 0.0) {
        *need = Need { least: width, most: width };
    }
    Ok(needs)
}

/// The width that blocks take when no line wraps.
pub(super) fn unwrapped_width(typesetter: &mut Typesetter, blocks: &[Block]) -> Result<f32> {
    Ok(need(typesetter, blocks)?.most)
}

fn need(typesetter: &mut Typesetter, blocks: &[Block]) -> Result<Need> {
    let mut all = Need::default();
    for block in blocks {
        let mut take =
            |least: f32, most: f32| all = Need { least: all.least.max(least), most: all.most.max(most) };
        match block {
            Block::Table(table) => {
                let needs = needs(typesetter, table, &stated(table, 0.0))?;
                take(needs.iter().map(|need| need.least).sum(), needs.iter().map(|need| need.most).sum());
            }
            Block::Paragraph(paragraph) => {
                let indents = points(paragraph.format.left + paragraph.format.right);
                let (mut word, mut line) = (0.0, 0.0);
                for piece in pieces::cut(typesetter, paragraph)? {
                    word += if piece.space { 0.0 } else { piece.width };
                    line += if piece.is_tab() { typesetter.default_tab } else { piece.width };
                    take(indents + word, indents + line);
                    if piece.may_break_after {
                        word = 0.0;
                    }
                    if piece.ends_line() {
                        line = 0.0;
                    }
                }
            }
        }
    }
    Ok(all)
}

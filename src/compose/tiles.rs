//! Pictures to cut out and stick into the empty squares.

use super::{Composer, figure::PICTURE};
use crate::{
    Result,
    color::Color,
    document::{Block, Border, Cell, Row, Sides, Stroke, Table},
    figure::Content,
    puzzles::Side,
    seed::{self, Rng},
    select::Entry,
    units::{Twips, mm, times},
};

/// Smaller squares are too fiddly for small scissors.
const LEAST_CELL: Twips = mm(15.0);
/// A tile's side as a share of a cell's, so that a roughly cut one still fits.
const TILE: f32 = 0.9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Tiles {
    side: Twips,
    per_row: usize,
    /// Of all rows, with the gap above them.
    pub height: Twips,
}

/// The symbols that a puzzle lacks.
pub(super) fn missing(entry: &Entry) -> Vec<u8> {
    let answer = entry.puzzle.figure(Side::Answer);
    answer
        .cells
        .iter()
        .filter_map(|cell| {
            if let (Content::Symbol(symbol), true) = (&cell.content, cell.filled) {
                Some(*symbol)
            } else {
                None
            }
        })
        .collect()
}

impl Composer {
    /// The largest grid, `cells` wide, that leaves room for its tiles.
    pub(super) fn fit_tiles(
        &self,
        count: usize,
        cells: usize,
        width: Twips,
        height: Twips,
    ) -> Option<(Twips, Tiles)> {
        (LEAST_CELL..=width / cells as Twips).rev().find_map(|cell| {
            let side = times(cell, TILE);
            let rows = count.div_ceil(((self.width - 40) / side).max(1) as usize).max(1);
            let tiles = Tiles {
                side,
                per_row: count.div_ceil(rows).max(1),
                height: rows as Twips * side + self.theme.space(3.0),
            };
            (cell * cells as Twips + tiles.height <= height).then_some((cell * cells as Twips, tiles))
        })
    }

    pub(super) fn tiles(&self, entry: &Entry, tiles: Tiles) -> Result<Vec<Block>> {
        let mut symbols = missing(entry);
        let in_order = symbols.clone();
        let mut rng = Rng::new(seed::hash(&[entry.puzzle.describe().puzzle.as_bytes()]));
        // Tiles that happen to lie in the answer's order would give it away.
        for _ in 0..20 {
            if symbols == in_order {
                rng.shuffle(&mut symbols);
            }
        }
        let cut = Border { stroke: Stroke::Dashed, ..Border::solid(8, Color::BLACK) };
        let tile = |symbol: &u8| {
            let picture = self.symbol_picture(entry, *symbol, times(tiles.side, PICTURE))?;
            Ok(Cell { borders: Sides::all(Some(cut)), ..Cell::new(vec![picture.into()]) })
        };
        let row = |symbols: &[u8]| {
            let cells =
                (0..tiles.per_row).map(|place| symbols.get(place).map_or_else(|| Ok(self.blank()), tile));
            Ok(Row::exact(tiles.side, cells.collect::<Result<_>>()?))
        };
        let rows = symbols.chunks(tiles.per_row).map(row).collect::<Result<Vec<_>>>()?;
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        let gap = tiles.height - rows.len() as Twips * tiles.side - 40;
        Ok(vec![self.theme.gap(gap).into(), Table::fixed(vec![tiles.side; tiles.per_row], rows).into()])
    }
}

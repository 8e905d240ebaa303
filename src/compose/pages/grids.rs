//! The grids of one page, each in its slot of a table.

use std::sync::Arc;

use super::{
    aside,
    captions::{Captions, Subject},
    tiles::Tiles,
};
use crate::{
    Result,
    compose::{
        compositor::{Compositor, top_cell},
        figure::{
            Glyphs,
            panel::{Panel, WordSizes},
            spread::Spread,
        },
    },
    document::{Block, Cell, Row, Table},
    puzzles::Side,
    units::Twips,
};

/// The arrangement of a page of grids.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Arrangement {
    pub columns: usize,
    pub rows: usize,
    /// Of a slot: a figure with its words and captions.
    pub width: Twips,
    /// The box that each figure is fitted into, with its companion.
    pub room: (Twips, Twips),
    /// The most of the box's width and height that any takes.
    pub used: (Twips, Twips),
    /// The smallest and the largest of the figures' cells.
    pub cell: Twips,
    pub largest_cell: Twips,
    pub row_height: Twips,
    pub captions: Captions,
    pub tiles: Option<Tiles>,
    pub spread: Spread,
    pub word_sizes: WordSizes,
    pub is_roomy: bool,
}

impl Arrangement {
    pub(crate) fn per_page(&self) -> usize {
        self.columns * self.rows
    }
}

/// How the grids of a page are laid out.
#[derive(Debug, Clone)]
pub(crate) enum Layout {
    /// All in slots of one size.
    Even(Arc<Arrangement>),
    /// Rows of puzzles, each with a slot of its own.
    Mixed(Arc<[Vec<Arrangement>]>),
}

impl Layout {
    /// The arrangement of each of the page's puzzles, in turn.
    pub(crate) fn slots(&self) -> Vec<&Arrangement> {
        match self {
            Self::Even(fit) => vec![fit; fit.per_page()],
            Self::Mixed(rows) => rows.iter().flatten().collect(),
        }
    }

    /// `book` has the sizes that the words of other pages need.
    pub(crate) fn blocks(
        &self,
        compositor: &mut Compositor,
        subjects: &[Subject],
        side: Side,
        book: WordSizes,
    ) -> Result<Vec<Block>> {
        let in_book = |fit: &Arrangement| Arrangement { word_sizes: fit.word_sizes.smaller(book), ..*fit };
        match self {
            Self::Even(fit) => even(compositor, subjects, side, &in_book(fit)),
            Self::Mixed(rows) => mixed(compositor, subjects, rows),
        }
    }
}

/// The space between the slots of a mixed page, both ways.
pub(crate) fn mixed_gap(compositor: &Compositor) -> Twips {
    compositor.style.space(6.0)
}

/// A table for each row, since no two have the same columns.
fn mixed(compositor: &mut Compositor, subjects: &[Subject], rows: &[Vec<Arrangement>]) -> Result<Vec<Block>> {
    let gap = mixed_gap(compositor);
    let mut subjects = subjects.iter();
    let mut tables = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (fit, &subject) in row.iter().zip(&mut subjects) {
            cells.push(vec![slot(compositor, subject, Side::Question, fit)?]);
        }
        let widths = row.iter().map(|fit| vec![fit.width]).collect::<Vec<_>>().join(&gap);
        let row = Row::exact(row[0].row_height, cells.join(&compositor.blank_cell()));
        tables.push(vec![Block::from(Table::fixed(widths, vec![row]))]);
    }
    Ok(tables.join(&Block::from(compositor.style.gap(gap))))
}

/// The space between columns of grids.
pub(crate) fn column_gap(compositor: &Compositor, per_page: usize) -> Twips {
    compositor.style.space(if per_page > 6 { 7.0 } else { 10.0 })
}

fn even(
    compositor: &mut Compositor,
    subjects: &[Subject],
    side: Side,
    fit: &Arrangement,
) -> Result<Vec<Block>> {
    let width = fit.width;
    let columns = fit.columns as Twips;
    let spare = compositor.width - columns * width;
    let gap =
        (spare / (columns + 1)).max(column_gap(compositor, fit.per_page())).min(spare / (columns - 1).max(1));
    let mut rows = Vec::new();
    for row in subjects.chunks(fit.columns) {
        let mut cells = Vec::new();
        for place in 0..2 * fit.columns - 1 {
            cells.push(match row.get(place / 2).filter(|_| place % 2 == 0) {
                Some(&subject) => slot(compositor, subject, side, fit)?,
                None => compositor.blank_cell(),
            });
        }
        rows.push(Row::exact(fit.row_height, cells));
    }
    if fit.tiles.is_some() {
        // The tiles keep to the foot.
        rows.resize(fit.rows, Row::exact(fit.row_height, vec![compositor.blank_cell(); 2 * fit.columns - 1]));
    }
    let widths = vec![vec![width]; fit.columns].join(&gap);
    let mut table = Table::fixed(widths, rows);
    if subjects.iter().all(|subject| subject.entry.slot.kind.is_card) {
        add_cutting_lines(compositor, &mut table);
    }
    let mut blocks = vec![table.into()];
    if let Some(tiles) = fit.tiles {
        let entries: Vec<_> = subjects.iter().map(|subject| subject.entry).collect();
        blocks.extend(tiles.blocks(compositor, &entries)?);
    }
    Ok(blocks)
}

/// Between the rows, and down the middle of each gap between the columns.
fn add_cutting_lines(compositor: &Compositor, table: &mut Table) {
    let cut = Some(compositor.style.cutting_line());
    table.between_rows = cut;
    for gap in (1..table.columns.len()).step_by(2).rev() {
        table.columns[gap] /= 2;
        table.columns.insert(gap, table.columns[gap]);
        for row in &mut table.rows {
            row.cells.insert(gap, compositor.blank_cell());
            (row.cells[gap].borders.right, row.cells[gap + 1].borders.left) = (cut, cut);
        }
    }
}

fn slot(compositor: &mut Compositor, subject: Subject, side: Side, fit: &Arrangement) -> Result<Cell> {
    let glyphs = Glyphs::of(compositor, subject.entry)?;
    let leaf =
        fit.spread.leaves(&*subject.entry.puzzle, glyphs.view(compositor, side)).swap_remove(subject.leaf);
    let panel = Panel::of(compositor, &leaf, &glyphs)?.capped(subject.ceiling).with_words_in(fit.word_sizes);
    let placement = panel.place(compositor, fit.room)?;
    let captions = fit.captions.blocks(compositor, subject)?;
    if fit.captions.is_aside {
        let top = compositor.style.gap((fit.row_height - fit.used.1 - aside::SLACK) / 2);
        let height = placement.height;
        let grid = placement.blocks(compositor, &leaf.figure, &glyphs, fit.used.0)?;
        let columns = [fit.captions.width, fit.width - fit.captions.width - fit.used.0, fit.used.0];
        let table =
            aside::table(compositor, (subject.entry, &leaf.figure), captions, (grid, height), columns)?;
        let blocks = vec![top.into(), table.into(), compositor.spacer().into()];
        return Ok(top_cell(blocks));
    }
    let heights = fit.captions.heights;
    // Set from the top, so that the grids of a row stay level whatever their captions.
    let lacking = heights.above - compositor.typesetter.height(&captions.above, fit.captions.width)?;
    let spare = fit.row_height - heights.above - fit.used.1 - heights.below;
    let top = spare / if fit.rows == 1 { 3 } else { 2 } + lacking;

    let mut blocks = vec![compositor.style.gap(top).into()];
    blocks.extend(captions.above);
    blocks.extend(placement.blocks(compositor, &leaf.figure, &glyphs, fit.captions.width)?);
    blocks.extend(captions.below);
    Ok(top_cell(blocks))
}

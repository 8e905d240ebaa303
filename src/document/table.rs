//! Tables.

use super::{Align, Anchor, Block, Purpose, Sides};
use crate::{color::Color, units::Twips};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Table {
    /// Column widths; only a starting point unless the table is `fixed`.
    pub columns: Vec<Twips>,
    pub fixed: bool,
    pub width: Width,
    pub align: Align,
    pub indent: Twips,
    /// Where it floats, in place of its alignment and indent. Never written to DOCX.
    pub anchor: Option<Anchor>,
    pub borders: Sides<Option<Border>>,
    pub between_rows: Option<Border>,
    pub between_columns: Option<Border>,
    pub rows: Vec<Row>,
    pub purpose: Purpose,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Width {
    #[default]
    Auto,
    Exact(Twips),
    /// In 5,000ths of the room there is.
    Share(i32),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Row {
    pub height: Height,
    /// Never continues on the next page, unless it is taller than a page.
    pub whole: bool,
    /// Repeated at the top of each page.
    pub header: bool,
    /// Columns left out before the first cell.
    pub skip: usize,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Height {
    #[default]
    Auto,
    AtLeast(Twips),
    Exact(Twips),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Cell {
    /// How many columns it covers.
    pub span: usize,
    /// Merged into the cell above it.
    pub continues: bool,
    pub width: Width,
    /// `None` leaves a side to the table; a border without width rubs the table's out.
    pub borders: Sides<Option<Border>>,
    pub shade: Option<Color>,
    pub padding: Sides<Twips>,
    pub align: Align,
    /// Ends in a paragraph. In a row of exact height it may be empty, which costs a grid far less.
    pub blocks: Vec<Block>,
    /// In a table of data, the row and the place in that of the spoken cell that it is part of.
    pub spoken: Option<(usize, usize)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Border {
    /// In eighths of a point.
    pub weight: u8,
    pub color: Color,
    pub stroke: Stroke,
    /// From the text, in points; for paragraphs and pages.
    pub space: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Stroke {
    Dotted,
    Dashed,
    Solid,
    Double,
}

impl Border {
    pub(crate) const fn solid(weight: u8, color: Color) -> Self {
        Self { weight, color, stroke: Stroke::Solid, space: 0 }
    }

    /// All that it covers, in points.
    pub(crate) fn width(self) -> f32 {
        f32::from(self.weight) / 8.0 * if self.stroke == Stroke::Double { 3.0 } else { 1.0 }
    }
}

impl Table {
    /// A centred table with fixed columns and no lines.
    pub(crate) fn fixed(columns: Vec<Twips>, rows: Vec<Row>) -> Self {
        Self {
            width: Width::Exact(columns.iter().sum()),
            columns,
            fixed: true,
            align: Align::Center,
            rows,
            ..Self::default()
        }
    }
}

impl Row {
    pub(crate) fn exact(height: Twips, cells: Vec<Cell>) -> Self {
        Self { height: Height::Exact(height), whole: true, cells, ..Self::default() }
    }

    /// Each cell with the column that it starts in.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells
            .iter()
            .scan(self.skip, |next, cell| Some((std::mem::replace(next, *next + cell.span), cell)))
    }
}

impl Cell {
    /// A cell without lines or padding, its content centred from top to bottom.
    pub(crate) fn new(blocks: Vec<Block>) -> Self {
        Self {
            span: 1,
            continues: false,
            width: Width::Auto,
            borders: Sides::default(),
            shade: None,
            padding: Sides::default(),
            align: Align::Center,
            blocks,
            spoken: None,
        }
    }
}

//! What stands in a grid's cells.

use super::{glyphs::PICTURE, pen::Pen};
use crate::{
    Result,
    color::Color,
    compose::{
        design::style::{Role, type_size},
        wording,
    },
    document::{Align, Block, Cell, LineSpacing, Paragraph},
    figure::{self, Content, Note, Sizes},
    units::{Twips, pt, times},
};

/// The type size of a note, in units.
const NOTE: f32 = 0.23;
/// The same in a cage.
const CAGED_NOTE: f32 = 0.2;
/// No taller than the gap between two squares that it may stand in.
const SIGN: f32 = 0.44;
/// How much of its square a given picture takes in an answer, where the others must stand out.
const GIVEN_PICTURE: f32 = 0.52;
const FADED: Color = Color::grey(105);
/// The height of a pointer's line, in ems. Figures neither rise nor descend.
const POINTER_LINE: f32 = 0.9;
/// The same where a cell has two.
const DOUBLE_POINTER_LINE: f32 = 0.78;

impl Pen<'_> {
    /// A square's content and note.
    pub(super) fn square(&self, square: &figure::Cell) -> Result<Cell> {
        if self.has_notes {
            Ok(self.noted(square, self.unit - self.under_lines))
        } else {
            self.plain(square, self.unit)
        }
    }

    pub(super) fn is_numbered_picture(&self, cell: &figure::Cell) -> bool {
        matches!(cell.content, Content::Symbol(_)) && self.glyphs.are_pictures() && cell.filled
    }

    /// The content of a cell of that height.
    pub(super) fn plain(&self, cell: &figure::Cell, height: Twips) -> Result<Cell> {
        let compositor = self.compositor;
        let backdrop = self.shade(cell.shade).unwrap_or(Color::WHITE);
        let paragraph = match &cell.content {
            Content::Empty => return Ok(Cell::new(Vec::new())),
            &Content::Symbol(symbol) if self.is_numbered_picture(cell) => {
                return self.numbered_picture(symbol, self.shade(cell.shade));
            }
            &Content::Symbol(symbol) if self.glyphs.are_pictures() => {
                let share = if self.is_answer() { GIVEN_PICTURE / PICTURE } else { 1.0 };
                self.glyphs.paragraph(compositor, symbol, times(self.unit, share), backdrop)?
            }
            Content::Symbol(_) => self.characters(cell, self.symbol(self.glyphs.share())),
            Content::Text(_) => {
                self.characters(cell, self.symbol(self.figure.sizes.text.unwrap_or_default()))
            }
            Content::Picture(name) => {
                let word = wording::picture_word(compositor.design, name);
                compositor.picture(compositor.built_in(name, word, times(self.unit, PICTURE), backdrop)?)
            }
            Content::PictureClue(name) => {
                compositor.picture(compositor.picture_clue(name, height - pt(2.0))?)
            }
            Content::Label(label) => self.label(label),
            Content::Wrapped(text) => self.wrapped(text),
            &Content::Sign(sign) => self.sign(sign, height),
            Content::Pointers { beside, below } => {
                return Ok(self.pointers(beside.as_deref(), below.as_deref()));
            }
        };
        Ok(Cell::new(vec![paragraph.into()]))
    }

    fn characters(&self, cell: &figure::Cell, mut paragraph: Paragraph) -> Paragraph {
        let large_print = self.compositor.style.large_print;
        paragraph.mark.bold = if self.is_answer() { cell.filled } else { large_print };
        if !cell.filled && !large_print && self.figure.grid().is_some_and(|grid| grid.fades_givens) {
            paragraph.mark.color = FADED;
        }
        match &cell.content {
            Content::Symbol(symbol) => paragraph.with_text(self.glyphs.text(*symbol)),
            Content::Text(text) => paragraph.with_text(text),
            _ => paragraph,
        }
    }

    fn sign(&self, sign: char, height: Twips) -> Paragraph {
        let mut paragraph = self.symbol(SIGN);
        paragraph.mark.font = None;
        if height < self.unit {
            paragraph.format.line = LineSpacing::Exact(height);
            (paragraph.format.before, paragraph.format.after) = (0, 0);
        }
        paragraph.with_text(sign)
    }

    /// An answer's picture stands above its number, which is what most children write. Only the
    /// number is shaded, since a file would need a second copy of each picture to put it on grey.
    fn numbered_picture(&self, symbol: u8, shade: Option<Color>) -> Result<Cell> {
        let mut number = self.compositor.style.sized(Role::Symbol, times(self.unit, 0.17));
        let band = times(number.mark.size, 1.19);
        number.format.line = LineSpacing::Exact(band);
        number.format.shade = shade;
        number.mark.bold = true;
        let room = self.unit - band - self.under_lines;
        let mut picture =
            self.glyphs.paragraph(self.compositor, symbol, times(room, 0.88 / PICTURE), Color::WHITE)?;
        picture.format.after = times(room, 0.05);
        let blocks = vec![picture.into(), number.with_text(symbol.to_string()).into()];
        Ok(Cell { align: Align::End, ..Cell::new(blocks) })
    }

    /// The note in the corner, and the content at the same height in every square. Both fit `room`.
    pub(super) fn noted(&self, square: &figure::Cell, room: Twips) -> Cell {
        let style = self.compositor.style;
        let is_caged = square.cage.is_some();
        let mut note = style.sized(Role::Symbol, times(self.unit, if is_caged { CAGED_NOTE } else { NOTE }));
        let line = times(note.mark.size, 1.08);
        let indent = times(note.mark.size, if is_caged { 0.14 } else { 0.3 });
        note.format.line = LineSpacing::Exact(line);
        if self.figure.right_to_left {
            (note.format.align, note.format.right) = (Align::End, indent);
        } else {
            (note.format.align, note.format.left) = (Align::Start, indent);
        }
        note.mark.bold = matches!(square.note, Some(Note::Clue(_)));
        let size = times(self.unit, Sizes::NUMBER).min(type_size(room - line - 10));
        let mut digit = style.sized(Role::Symbol, size);
        digit.format.line = LineSpacing::Exact(times(digit.mark.size, if is_caged { 0.92 } else { 1.0 }));
        let note = square.note.iter().map(Note::text).fold(note, Paragraph::with_text);
        let mut blocks: Vec<Block> = vec![note.into()];
        // A blank square may be too small for a second line.
        if square.content != Content::Empty || 2 * line < room {
            blocks.push(self.characters(square, digit).into());
        }
        Cell { align: Align::Start, ..Cell::new(blocks) }
    }

    /// The height of a cell with two pointers.
    pub(super) fn double_pointer_height(&self) -> Twips {
        times(self.compositor.style.smallest_type, 2.0 * DOUBLE_POINTER_LINE + 0.13)
    }

    fn pointers(&self, beside: Option<&str>, below: Option<&str>) -> Cell {
        let style = self.compositor.style;
        let size = style.smallest_type;
        let height =
            times(size, if beside.and(below).is_some() { DOUBLE_POINTER_LINE } else { POINTER_LINE });
        // As much as two figures leave, up to a thin space.
        let indent = (self.unit - times(size, 1.3)).clamp(0, size / 8);
        let line = |number: &str, align: Align| {
            let mut line = style.sized(Role::Symbol, size).with_text(number);
            line.format.line = LineSpacing::Exact(height);
            line.format.align = align;
            match align {
                Align::Start => line.format.left = indent,
                Align::End => line.format.right = indent,
                _ => {}
            }
            Block::from(line)
        };
        let (near, far) = match self.figure.right_to_left {
            true => (Align::Start, Align::End),
            false => (Align::End, Align::Start),
        };
        let at_the_foot = |blocks| Cell { align: Align::End, ..Cell::new(blocks) };
        match (beside, below) {
            (None, None) => self.compositor.blank_cell(),
            (Some(beside), None) => Cell::new(vec![line(beside, near)]),
            (None, Some(below)) => at_the_foot(vec![line(below, Align::Center)]),
            (Some(beside), Some(below)) => at_the_foot(vec![line(beside, near), line(below, far)]),
        }
    }
}

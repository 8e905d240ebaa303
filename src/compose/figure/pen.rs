//! What stands in a figure's cells.

use crate::{
    Result,
    color::Color,
    compose::{
        compositor::{Compositor, drawing},
        direction::is_right_to_left,
        style::{GridLines, LIGHT, MARKED, Role, WALL, type_size},
        wording,
    },
    document::{Align, Block, Cell, Drawing, LineSpacing, Paragraph, Sides},
    figure::{self, Clue, Content, Figure, Ruling, Shade},
    pictures::{Picture, built_in},
    select::Entry,
    units::{Twips, times},
};

/// A digit's or letter's type size, as a share of its cell.
pub(super) const DIGIT: f32 = 0.62;
/// The same for numbers of several figures, and for a digit under a note.
pub(super) const SMALL_DIGIT: f32 = 0.48;
/// How much of its cell a picture takes.
pub(in crate::compose) const PICTURE: f32 = 0.8;
/// The filler of a word search's answer.
const FADED: Color = Color::grey(105);

/// How one puzzle's numbered symbols are printed.
pub(in crate::compose) enum Glyphs {
    Digits,
    /// With the width of the widest, in ems.
    Texts(Vec<String>, f32),
    /// Each with what it shows, and the largest size at which they are sharp.
    Pictures(Vec<(Picture, String)>, Twips),
}

impl Glyphs {
    pub(in crate::compose) fn of(compositor: &mut Compositor, entry: &Entry) -> Result<Self> {
        let design = compositor.design;
        if let Some(texts) = design.art.texts(entry.slot.kind) {
            let mut format = compositor.style.text(Role::Symbol).clone();
            format.bold = true;
            let mut widest = 0;
            for text in texts {
                widest = widest.max(compositor.typesetter.width(text, &format)?);
            }
            return Ok(Self::Texts(texts.to_vec(), widest as f32 / format.size as f32));
        }
        let pictures = design.art.pictures(entry)?;
        if pictures.is_empty() {
            return Ok(Self::Digits);
        }
        let is_own = design.art.has_own() && design.art.is_pictured(entry.slot.kind);
        let named = pictures.into_iter().zip(wording::picture_words(design, entry)).collect();
        Ok(Self::Pictures(named, if is_own { Twips::MAX } else { built_in::LARGEST }))
    }

    /// A symbol's type size, as a share of its cell.
    pub(super) fn share(&self) -> f32 {
        match self {
            Self::Texts(_, widest) => DIGIT.min(0.82 / widest),
            _ => DIGIT,
        }
    }

    /// The picture for a symbol, from 1, as large as fits a square.
    pub(in crate::compose) fn drawing(&self, symbol: u8, side: Twips) -> Option<Drawing> {
        let Self::Pictures(pictures, largest) = self else { return None };
        let (picture, name) = pictures.get(usize::from(symbol) - 1)?;
        let side = side.min(*largest);
        Some(drawing(picture, name.clone(), side, side))
    }

    fn text(&self, symbol: u8) -> String {
        match self {
            Self::Texts(texts, _) => texts[usize::from(symbol) - 1].clone(),
            _ => figure::symbol_char(symbol).into(),
        }
    }

    /// A symbol, from 1, for the middle of a square of that size.
    pub(in crate::compose) fn paragraph(
        &self,
        compositor: &Compositor,
        symbol: u8,
        cell: Twips,
    ) -> Paragraph {
        match self.drawing(symbol, times(cell, PICTURE)) {
            Some(drawing) => compositor.picture(drawing),
            None => {
                let share = self.share().min(compositor.style.largest_symbol());
                compositor.style.symbol(times(cell, share)).with_text(self.text(symbol))
            }
        }
    }
}

/// Whether a figure's notes are printed. An answer keeps only those that its cages need.
pub(super) fn shows_notes(figure: &Figure) -> bool {
    let has = |test: fn(&figure::Cell) -> bool| figure.cells.iter().any(test);
    has(|cell| cell.note.is_some()) && (has(|cell| cell.cage.is_some()) || !has(|cell| cell.filled))
}

/// Whether a figure's words are read from the right.
pub(super) fn reads_from_right(figure: &Figure) -> bool {
    let clues = figure.clues.iter().flat_map(|list| &list.clues).filter_map(|(_, clue)| match clue {
        Clue::Text(text) => Some(text),
        Clue::Picture(_) => None,
    });
    let mut texts = figure.prompts.iter().map(|prompt| &prompt.letters).chain(&figure.bank).chain(clues);
    texts.next().is_some_and(|text| is_right_to_left(text))
}

/// One figure being drawn.
pub(super) struct Pen<'a> {
    pub compositor: &'a Compositor<'a>,
    pub figure: &'a Figure,
    pub glyphs: &'a Glyphs,
    pub cell: Twips,
    /// The width that it is centred in.
    pub room: Twips,
    pub lines: GridLines,
    /// Whether it is an answer, in which the filled cells must stand out.
    pub answered: bool,
    /// Whether grey is free to mark the filled cells, as it is no part of the puzzle.
    shades_filled: bool,
    /// Where each cell's note stands, if there are notes.
    notes: Option<Align>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        compositor: &'a Compositor,
        figure: &'a Figure,
        glyphs: &'a Glyphs,
        cell: Twips,
        room: Twips,
    ) -> Self {
        let is_plain = figure.cells.iter().all(|cell| cell.shade == Shade::None);
        let corner = if reads_from_right(figure) { Align::End } else { Align::Start };
        Self {
            compositor,
            figure,
            glyphs,
            cell,
            room,
            lines: compositor.style.lines(cell),
            answered: figure.cells.iter().any(|cell| cell.filled) || !figure.traces.is_empty(),
            shades_filled: is_plain
                && figure.ruling != Ruling::Frame
                && !matches!(glyphs, Glyphs::Pictures(..)),
            notes: shows_notes(figure).then_some(corner),
        }
    }

    /// The cell next to `index` on each side, where there is one.
    pub(super) fn neighbours(&self, index: usize) -> Sides<Option<&figure::Cell>> {
        let Figure { columns, cells, .. } = self.figure;
        Sides {
            top: index.checked_sub(*columns).map(|above| &cells[above]),
            left: (!index.is_multiple_of(*columns)).then(|| &cells[index - 1]),
            bottom: cells.get(index + columns),
            right: (index % columns + 1 < *columns).then(|| &cells[index + 1]),
        }
    }

    /// The middle of a cell, from the top left of the grid.
    pub(super) fn centre(&self, index: usize) -> (f32, f32) {
        let along = |place: usize| (place as f32 + 0.5) * self.cell as f32;
        (along(index % self.figure.columns), along(index / self.figure.columns))
    }

    /// The width and height of the cells together.
    pub(super) fn size(&self) -> (Twips, Twips) {
        (self.cell * self.figure.columns as Twips, self.cell * self.figure.rows as Twips)
    }

    pub(super) fn shade(&self, cell: &figure::Cell) -> Option<Color> {
        match cell.shade {
            Shade::Dark => Some(WALL),
            Shade::Light if !self.answered => Some(MARKED),
            Shade::Light => Some(LIGHT),
            Shade::None => (self.shades_filled && cell.filled).then_some(LIGHT),
        }
    }

    /// A table's cell with the content and the shade of a figure's.
    pub(super) fn fill(&self, cell: &figure::Cell) -> Result<Cell> {
        let content = match self.notes {
            Some(_) => self.noted(cell, self.cell - 5 * Twips::from(self.lines.heavy.weight) / 2),
            None => self.plain(cell)?,
        };
        Ok(Cell { shade: self.shade(cell), ..content })
    }

    fn plain(&self, cell: &figure::Cell) -> Result<Cell> {
        let compositor = self.compositor;
        let paragraph = match (&cell.content, self.glyphs) {
            (Content::Empty, _) => return Ok(compositor.blank_cell()),
            (&Content::Symbol(symbol), Glyphs::Pictures(..)) if cell.filled => {
                return Ok(self.numbered_picture(symbol));
            }
            (&Content::Symbol(symbol), Glyphs::Pictures(..)) => {
                self.glyphs.paragraph(compositor, symbol, self.cell)
            }
            (Content::Piece(name), _) => {
                let backdrop = self.shade(cell).unwrap_or(Color::WHITE);
                compositor.picture(compositor.built_in(
                    name,
                    (*name).into(),
                    times(self.cell, PICTURE),
                    backdrop,
                )?)
            }
            (Content::Symbol(_), _) => self.characters(cell, self.symbol(self.glyphs.share())),
            (Content::Text(_), _) => self.characters(cell, self.symbol(text_share(self.figure.ruling))),
        };
        Ok(Cell::new(vec![paragraph.into()]))
    }

    /// An empty paragraph for the middle of a cell, with type of that share of it.
    pub(super) fn symbol(&self, share: f32) -> Paragraph {
        let style = self.compositor.style;
        style.symbol(times(self.cell, share.min(style.largest_symbol())))
    }

    fn characters(&self, cell: &figure::Cell, mut paragraph: Paragraph) -> Paragraph {
        let large_print = self.compositor.style.large_print;
        paragraph.mark.bold = if self.answered { cell.filled } else { large_print };
        if self.answered && !cell.filled && self.figure.ruling == Ruling::Frame && !large_print {
            paragraph.mark.color = FADED;
        }
        match &cell.content {
            Content::Symbol(symbol) => paragraph.with_text(self.glyphs.text(*symbol)),
            Content::Text(text) => paragraph.with_text(text),
            Content::Empty | Content::Piece(_) => paragraph,
        }
    }

    /// An answer's picture stands on a grey band with its number, which is what most children write.
    fn numbered_picture(&self, symbol: u8) -> Cell {
        let mut number = self.compositor.style.sized(Role::Symbol, times(self.cell, 0.17));
        let band = times(number.mark.size, 1.19);
        number.format.line = LineSpacing::Exact(band);
        number.format.shade = Some(LIGHT);
        number.mark.bold = true;
        let room = self.cell - band - 5 * Twips::from(self.lines.heavy.weight) / 2;
        let mut picture = self.glyphs.paragraph(self.compositor, symbol, times(room, 0.88 / PICTURE));
        picture.format.after = times(room, 0.05);
        Cell {
            align: Align::End,
            ..Cell::new(vec![picture.into(), number.with_text(symbol.to_string()).into()])
        }
    }

    /// The note in the corner, and the content at the same height in every cell. Both fit `room`.
    pub(super) fn noted(&self, cell: &figure::Cell, room: Twips) -> Cell {
        let style = self.compositor.style;
        let is_caged = cell.cage.is_some();
        let mut note = style.sized(Role::Symbol, times(self.cell, if is_caged { 0.2 } else { NOTE }));
        let line = times(note.mark.size, 1.08);
        let indent = times(note.mark.size, if is_caged { 0.14 } else { 0.3 });
        note.format.line = LineSpacing::Exact(line);
        note.format.align = self.notes.unwrap_or_default();
        if note.format.align == Align::End {
            note.format.right = indent;
        } else {
            note.format.left = indent;
        }
        note.mark.bold = self.figure.ruling == Ruling::Grid;
        let mut digit =
            style.sized(Role::Symbol, times(self.cell, SMALL_DIGIT).min(type_size(room - line - 10)));
        digit.format.line = LineSpacing::Exact(times(digit.mark.size, if is_caged { 0.92 } else { 1.0 }));
        let note = cell.note.iter().fold(note, Paragraph::with_text);
        let blocks: Vec<Block> = vec![note.into(), self.characters(cell, digit).into()];
        Cell { align: Align::Start, ..Cell::new(blocks) }
    }
}

/// A note's type size, as a share of its cell.
const NOTE: f32 = 0.23;

/// The type size of a cell's text, as a share of the cell's height.
pub(super) fn text_share(ruling: Ruling) -> f32 {
    match ruling {
        Ruling::Frame | Ruling::Squares | Ruling::Rows => DIGIT,
        Ruling::Grid | Ruling::Walls | Ruling::Apart | Ruling::Bricks => SMALL_DIGIT,
    }
}

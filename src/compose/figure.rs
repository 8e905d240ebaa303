//! A figure as a table. After this, nothing knows what kind of puzzle it was.

use super::{
    Composer,
    theme::{CENTRING_LINE, LIGHT, MARKED, Role, WALL, type_size},
};
use crate::{
    Result,
    color::Color,
    document::{
        Align, Block, Border, Cell, Content as Inline, Drawing, Paragraph, Row, Sides, Stroke, Table,
    },
    figure::{self, Content, Figure, Shade},
    pictures::{Picture, built_in},
    puzzles::Side,
    select::Entry,
    units::{Twips, mm, times},
};

/// A digit's type size, as a share of its cell.
const DIGIT: f32 = 0.62;
/// The same for two-figure numbers, and for digits in cages.
const SMALL_DIGIT: f32 = 0.46;
/// How much of its cell a picture takes.
pub(super) const PICTURE: f32 = 0.8;

/// One figure being drawn.
struct Grid<'a> {
    composer: &'a Composer,
    entry: &'a Entry,
    figure: &'a Figure,
    cell: Twips,
    heavy: Border,
    /// Whether it is an answer, in which clues must stand out.
    answered: bool,
    shades_clues: bool,
}

impl Composer {
    /// The smallest cell in which a figure is legible, and a question can be written in.
    pub(super) fn least_cell(&self, entry: &Entry, figure: &Figure, side: Side) -> Twips {
        let type_size = self.theme.smallest_type;
        let has = |test: fn(&figure::Cell) -> bool| figure.cells.iter().any(test);
        let needed = if entry.slot.kind.pictures {
            if side == Side::Answer { times(type_size, CENTRING_LINE) + mm(6.0) } else { mm(8.0) }
        } else if has(|cell| cell.cage.is_some()) {
            // A sum above a digit, inside the cage's line.
            if side == Side::Answer { times(type_size, 2.85) } else { times(type_size, 3.0).max(mm(8.0)) }
        } else if has(|cell| matches!(cell.content, Content::Text(_))) {
            times(type_size, 2.0)
        } else {
            times(type_size, 1.0 / DIGIT) + 1
        };
        needed.max(if side == Side::Question { mm(4.2) } else { 0 })
    }

    pub(super) fn grid(&self, entry: &Entry, figure: &Figure, cell: Twips) -> Result<Table> {
        let (thin, heavy) = self.theme.lines(cell);
        let answered = figure.cells.iter().any(|cell| cell.filled);
        let plain = figure.cells.iter().all(|cell| cell.shade == Shade::None);
        let grid = Grid {
            composer: self,
            entry,
            figure,
            cell,
            heavy,
            answered,
            shades_clues: answered && plain && !entry.slot.kind.pictures,
        };
        let mut table = if figure.cells.iter().any(|cell| cell.cage.is_some()) {
            grid.caged(thin)?
        } else {
            grid.plain(thin)?
        };
        table.borders = Sides::all(Some(heavy));
        Ok(table)
    }

    /// A picture centred on its line, as large as fits a box.
    pub(super) fn picture(
        &self,
        picture: Picture,
        description: String,
        width: Twips,
        height: Twips,
    ) -> Paragraph {
        let (width, height) = picture.fit(width, height);
        self.theme.paragraph(Role::Picture).with(Inline::Drawing(Box::new(Drawing {
            picture,
            width,
            height,
            description,
            anchor: None,
        })))
    }

    /// The picture for a symbol, from 1.
    pub(super) fn symbol_picture(&self, entry: &Entry, symbol: u8, side: Twips) -> Result<Paragraph> {
        let side = if self.design.art.has_own() { side } else { side.min(built_in::LARGEST) };
        Ok(self.picture(self.design.art.symbol(entry, symbol)?, self.picture_name(entry, symbol), side, side))
    }

    pub(super) fn blank(&self) -> Cell {
        Cell::new(vec![self.theme.paragraph(Role::Spacer).into()])
    }
}

impl Grid<'_> {
    /// Whether a cell differs in `trait_of` from its neighbour on each side; `None` at the figure's edge.
    fn edges<T: PartialEq>(
        &self,
        index: usize,
        trait_of: impl Fn(&figure::Cell) -> T,
    ) -> Sides<Option<bool>> {
        let (size, cells) = (self.figure.columns, &self.figure.cells);
        let differs =
            |exists: bool, other: usize| exists.then(|| trait_of(&cells[other]) != trait_of(&cells[index]));
        Sides {
            top: differs(index >= size, index.wrapping_sub(size)),
            left: differs(!index.is_multiple_of(size), index.wrapping_sub(1)),
            bottom: differs(index + size < cells.len(), index + size),
            right: differs(index % size + 1 < size, index + 1),
        }
    }

    fn shade(&self, cell: &figure::Cell) -> Option<Color> {
        match cell.shade {
            Shade::Dark => Some(WALL),
            Shade::Light if !self.answered => Some(MARKED),
            Shade::Light => Some(LIGHT),
            Shade::None => (self.shades_clues && !cell.filled).then_some(LIGHT),
        }
    }

    fn plain(&self, thin: Border) -> Result<Table> {
        let size = self.figure.columns;
        let mut rows = Vec::with_capacity(size);
        for (row, cells) in self.figure.cells.chunks(size).enumerate() {
            let cells = cells.iter().enumerate().map(|(column, cell)| {
                // On both neighbours, since programs disagree on whose border counts.
                let borders = self
                    .edges(row * size + column, |cell| cell.region)
                    .map(|differs| (differs == Some(true)).then_some(self.heavy));
                Ok(Cell { borders, shade: self.shade(cell), ..self.content(cell)? })
            });
            rows.push(Row::exact(self.cell, cells.collect::<Result<_>>()?));
        }
        Ok(Table {
            between_rows: Some(thin),
            between_columns: Some(thin),
            ..Table::fixed(vec![self.cell; size], rows)
        })
    }

    fn content(&self, cell: &figure::Cell) -> Result<Cell> {
        let (composer, side) = (self.composer, times(self.cell, PICTURE));
        let paragraph = match &cell.content {
            Content::Empty => return Ok(composer.blank()),
            &Content::Symbol(symbol) if self.entry.slot.kind.pictures && cell.filled => {
                return self.numbered_picture(symbol);
            }
            &Content::Symbol(symbol) if self.entry.slot.kind.pictures => {
                composer.symbol_picture(self.entry, symbol, side)?
            }
            Content::Piece(name) => {
                let (picture, side) = (
                    composer.design.art.built_in(name, self.shade(cell).unwrap_or(Color::WHITE))?,
                    side.min(built_in::LARGEST),
                );
                composer.picture(picture, (*name).into(), side, side)
            }
            Content::Symbol(_) => self.characters(cell, times(self.cell, DIGIT)),
            Content::Text(_) => self.characters(cell, times(self.cell, SMALL_DIGIT)),
        };
        Ok(Cell::new(vec![paragraph.into()]))
    }

    fn characters(&self, cell: &figure::Cell, size: Twips) -> Paragraph {
        let theme = &self.composer.theme;
        let mut paragraph = theme.sized(Role::Symbol, size, CENTRING_LINE);
        paragraph.mark.bold = !cell.filled && (self.answered || theme.large_print);
        match &cell.content {
            Content::Symbol(symbol) => paragraph.with_text(figure::symbol_char(*symbol)),
            Content::Text(text) => paragraph.with_text(text),
            _ => paragraph,
        }
    }

    /// An answer's picture stands on a grey band with its number, which is what most children write.
    fn numbered_picture(&self, symbol: u8) -> Result<Cell> {
        let mut number = self.composer.theme.sized(Role::Symbol, times(self.cell, 0.17), CENTRING_LINE);
        (number.format.shade, number.mark.bold) = (Some(LIGHT), true);
        let room =
            self.cell - times(number.mark.size, CENTRING_LINE) - 5 * Twips::from(self.heavy.weight) / 2;
        let mut picture = self.composer.symbol_picture(self.entry, symbol, times(room, 0.88))?;
        picture.format.after = times(room, 0.05);
        Ok(Cell {
            align: Align::End,
            ..Cell::new(vec![picture.into(), number.with_text(symbol.to_string()).into()])
        })
    }

    /// Each cell becomes three by three: a margin all round, along whose inner edge a cage's line runs.
    fn caged(&self, thin: Border) -> Result<Table> {
        let size = self.figure.columns;
        let margin = times(self.cell, 0.085).max(5 * Twips::from(self.heavy.weight) / 4 + 24);
        let lengths = [margin, self.cell - 2 * margin, margin];
        let mut rows = Vec::new();
        for (row, band) in (0..size).flat_map(|row| (0..3).map(move |band| (row, band))) {
            let mut cells: Vec<Cell> = Vec::new();
            for (column, lane) in (0..size).flat_map(|column| (0..3).map(move |lane| (column, lane))) {
                let index = row * size + column;
                let part = if (band, lane) == (1, 1) {
                    self.cage_content(&self.figure.cells[index], lengths[1])
                } else {
                    self.composer.blank()
                };
                let part = Cell {
                    borders: self.cage_borders(index, (band, lane), thin),
                    shade: self.shade(&self.figure.cells[index]),
                    ..part
                };
                match cells.last_mut() {
                    // Fewer cells make a smaller and quicker file.
                    Some(last)
                        if band != 1
                            && lane > 0
                            && part.borders.left.is_none()
                            && (last.borders.top, last.borders.bottom)
                                == (part.borders.top, part.borders.bottom) =>
                    {
                        (last.span, last.borders.right) = (last.span + 1, part.borders.right);
                    }
                    _ => cells.push(part),
                }
            }
            rows.push(Row::exact(lengths[band], cells));
        }
        Ok(Table::fixed(lengths.repeat(size), rows))
    }

    fn cage_borders(
        &self,
        index: usize,
        (band, lane): (usize, usize),
        thin: Border,
    ) -> Sides<Option<Border>> {
        let walls = self.edges(index, |cell| cell.cage).map(|differs| differs != Some(false));
        let cage_of = |rows: isize, columns: isize| {
            self.figure.cells[index.wrapping_add_signed(rows * self.figure.columns as isize + columns)].cage
        };
        // Which of the nine parts lie within the cage's line.
        let inside = |band: usize, lane: usize| {
            let open = ![walls.top, false, walls.bottom][band] && ![walls.left, false, walls.right][lane];
            open && cage_of(band as isize - 1, lane as isize - 1) == cage_of(0, 0)
        };
        let dashed = Border { stroke: Stroke::Dashed, color: self.composer.theme.quiet, ..thin };
        let between =
            |other: (usize, usize)| (inside(band, lane) != inside(other.0, other.1)).then_some(dashed);
        let grid = self
            .edges(index, |cell| cell.region)
            .map(|differs| differs.map(|differs| if differs { self.heavy } else { thin }));
        Sides {
            top: if band == 0 { grid.top } else { between((band - 1, lane)) },
            left: if lane == 0 { grid.left } else { between((band, lane - 1)) },
            bottom: if band == 2 { grid.bottom } else { between((band + 1, lane)) },
            right: if lane == 2 { grid.right } else { between((band, lane + 1)) },
        }
    }

    /// The sum in the corner, and the digit at the same height in every cell.
    fn cage_content(&self, cell: &figure::Cell, room: Twips) -> Cell {
        let mut sum = self.composer.theme.sized(Role::Symbol, times(self.cell, 0.2), 1.08);
        (sum.format.align, sum.format.left, sum.mark.bold) = (Align::Start, times(sum.mark.size, 0.14), true);
        let below = room - times(sum.mark.size, 1.08) - 10;
        let mut digit = self.characters(cell, times(self.cell, SMALL_DIGIT).min(type_size(below)));
        digit.format.line = crate::document::LineSpacing::Exact(times(digit.mark.size, 0.92));
        let blocks: Vec<Block> = vec![cell.note.iter().fold(sum, Paragraph::with_text).into(), digit.into()];
        Cell { align: Align::Start, ..Cell::new(blocks) }
    }
}

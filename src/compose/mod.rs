//! Composing: from puzzles to a document of paragraphs and tables.
//!
//! The pages are planned first, which is cheap and gives the contents their numbers. Each page is
//! then composed on demand, so that a large book is never in memory as a whole.

mod art;
mod captions;
mod design;
mod direction;
mod example;
mod figure;
mod front;
mod grids;
mod head;
mod idle;
mod kdp;
mod paginate;
mod plan;
mod running;
mod theme;
mod tiles;
mod title;
mod words;

use std::sync::Arc;

use crate::{
    Error, Result,
    document::{Block, Content, Field, Section, Sides, Style},
    layout::{Frame, Typesetter},
    pictures::PRINT_DPI,
    puzzles::Side,
    remarks::Remarks,
    select::Entry,
    settings::{Answers, Key, Settings},
    units::{Twips, mm, pt, times},
};
pub(crate) use design::Design;
use theme::{Role, Theme};

/// What a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Contents {
    pub puzzles: bool,
    pub answers: bool,
}

impl Contents {
    /// The puzzles, and the answers unless they go elsewhere.
    pub(crate) fn of_book(settings: &Settings) -> Self {
        Self { puzzles: true, answers: settings.answers == Answers::AtTheBack }
    }
}

/// The pages, from 1, of a puzzle and of its answer.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pages {
    pub puzzle: Option<usize>,
    pub answer: Option<usize>,
}

/// Plans a file's pages, and holds them to the rules for print.
pub(crate) fn volume(design: &Arc<Design>, entries: &[Arc<Entry>], contents: Contents) -> Result<Volume> {
    /// Below this, a picture looks blurred on a worksheet.
    const POOR_DPI: u32 = 150;
    let is_kdp = design.settings.is(Key::Kdp);
    let (volume, notes) = if is_kdp && contents.puzzles {
        kdp::plan(design, entries, contents)?
    } else {
        (Volume::plan(design, entries.to_vec(), contents, 0)?, Vec::new())
    };
    let mut remarks = Remarks { notes, ..Remarks::default() };
    for (path, dpi) in volume.resolutions() {
        if is_kdp && dpi < PRINT_DPI {
            return Err(Error::new(format!(
                "{} would print at {dpi} dpi, and KDP wants 300",
                path.display()
            ))
            .with_hint("use a larger copy of the picture"));
        }
        if dpi < POOR_DPI {
            remarks.warn(format!(
                "{} is too small to print well ({dpi} dpi); use a larger copy",
                path.display()
            ));
        }
    }
    Ok(Volume { remarks, ..volume })
}

/// One grid alone, at the size that it would have on its page.
pub(crate) fn lone_grid(design: &Arc<Design>, entry: &Arc<Entry>, side: Side) -> Result<Frame> {
    let volume = Volume::plan(design, vec![entry.clone()], Contents { puzzles: true, answers: false }, 0)?;
    volume.grid(&mut design.typesetter(), side)
}

struct Composer {
    design: Arc<Design>,
    entries: Vec<Arc<Entry>>,
    contents: Contents,
    theme: Theme,
    /// No ink lies outside these.
    margins: Sides<Twips>,
    width: Twips,
}

/// One file's worth of a book, planned.
pub(crate) struct Volume {
    composer: Composer,
    plan: plan::Plan,
    /// By entry, from 1; 0 if it is not in this volume.
    puzzle_pages: Vec<usize>,
    answer_pages: Vec<usize>,
    pages: Vec<Pages>,
    remarks: Remarks,
}

impl Volume {
    /// `inside` is the least inside margin. There must be at least one entry.
    pub(crate) fn plan(
        design: &Arc<Design>,
        entries: Vec<Arc<Entry>>,
        contents: Contents,
        inside: Twips,
    ) -> Result<Self> {
        let (settings, page) = (&design.settings, design.settings.page());
        // Lines and letters stick out a little past the text's edge.
        let margins = Sides { left: settings.margins.left.max(inside), ..settings.margins }
            .map(|margin| margin + pt(1.0));
        let width = page.width - margins.left - margins.right;
        if width < mm(25.0) {
            return Err(running::no_room(page));
        }
        let (mut puzzle_pages, mut answer_pages) = (vec![0; entries.len()], vec![0; entries.len()]);
        let composer = Composer {
            design: design.clone(),
            entries,
            contents,
            theme: Theme::new(settings),
            margins,
            width,
        };
        let plan = plan::plan(&composer)?;
        for (page, number) in plan.pages.iter().zip(1..) {
            if let plan::Content::Grids { entries, side, .. } = &page.content {
                let pages = if *side == Side::Question { &mut puzzle_pages } else { &mut answer_pages };
                plan.order[entries.clone()].iter().for_each(|&index| pages[index] = number);
            }
        }
        let known = |page: usize| (page > 0).then_some(page);
        let pages = puzzle_pages
            .iter()
            .zip(&answer_pages)
            .map(|(&puzzle, &answer)| Pages { puzzle: known(puzzle), answer: known(answer) })
            .collect();
        Ok(Self { composer, plan, puzzle_pages, answer_pages, pages, remarks: Remarks::default() })
    }

    pub(crate) fn page_count(&self) -> usize {
        self.plan.pages.len()
    }

    /// The pages, from 0, that begin a booklet after the first: no two pupils share one, nor see the key.
    pub(crate) fn later_booklets(&self) -> Vec<usize> {
        if !self.composer.is_class() {
            return Vec::new();
        }
        let pupils = self.composer.entries.chunk_by(|a, b| a.slot.pupil == b.slot.pupil).count();
        // A single pupil's booklet keeps its cover.
        let starts = self.plan.parts.iter().skip(usize::from(pupils == 1));
        starts.copied().filter(|&start| start > 0).collect()
    }

    pub(crate) fn styles(&self) -> &[Style] {
        &self.composer.theme.styles
    }

    /// For each entry, the pages of its puzzle and of its answer, from 1.
    pub(crate) fn pages(&self) -> &[Pages] {
        &self.pages
    }

    pub(crate) fn design(&self) -> &Design {
        &self.composer.design
    }

    pub(crate) fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    /// Composes one page, counted from 0.
    pub(crate) fn page(&self, typesetter: &mut Typesetter, number: usize) -> Result<Section> {
        let (page, composer) = (&self.plan.pages[number], &self.composer);
        let spacer = || Block::from(composer.theme.paragraph(Role::Spacer));
        let mut blocks = match &page.content {
            // An empty paragraph that ends a section takes no room, and would lose its page break.
            plan::Content::Blank => vec![spacer(), spacer()],
            plan::Content::Blocks(blocks) => {
                blocks.iter().map(|block| self.with_page_numbers(block.clone())).collect()
            }
            plan::Content::Grids { entries, side, fit, opening } => {
                let indexes = &self.plan.order[entries.clone()];
                let other_pages =
                    if *side == Side::Question { &self.answer_pages } else { &self.puzzle_pages };
                let mut blocks = composer.head(typesetter, &composer.entries[indexes[0]], *side, opening)?;
                blocks.extend(composer.grids(typesetter, indexes, *side, fit, other_pages)?);
                blocks
            }
        };
        // Only a paragraph can start a page or end a section.
        if !matches!(blocks.first(), Some(Block::Paragraph(_))) {
            blocks.insert(0, spacer());
        }
        blocks.extend(matches!(blocks.last(), Some(Block::Table(_))).then(spacer));
        if let (Block::Paragraph(first), Some(previous)) = (&mut blocks[0], number.checked_sub(1)) {
            first.format.page_break_before = Arc::ptr_eq(&self.plan.pages[previous].setup, &page.setup);
        }
        Ok(Section { setup: page.setup.clone(), blocks })
    }

    fn with_page_numbers(&self, mut block: Block) -> Block {
        let Block::Paragraph(paragraph) = &mut block else { return block };
        for inline in &mut paragraph.inlines {
            if let Content::Field(field) = &mut inline.content
                && let Field::PageOf { bookmark, shown } = &mut **field
            {
                *shown = self.plan.bookmarks[bookmark].to_string();
            }
        }
        block
    }

    /// The first entry's grid alone, at the size that it has on its page.
    pub(crate) fn grid(&self, typesetter: &mut Typesetter, side: Side) -> Result<Frame> {
        let entry = &self.composer.entries[0];
        let figure = entry.puzzle.figure(side);
        let cell = (self.largest_grid() / figure.columns as Twips)
            .max(self.composer.least_cell(entry, &figure, side));
        let line = pt(self.composer.theme.lines(cell).1.width());
        typesetter
            .frame(&[self.composer.grid(entry, &figure, cell)?.into()], cell * figure.columns as Twips + line)
    }

    fn largest_grid(&self) -> Twips {
        self.grid_pages().map(|(_, side)| side).max().unwrap_or_default()
    }

    /// The first entry of each page of grids, and how large they are.
    fn grid_pages(&self) -> impl Iterator<Item = (&Entry, Twips)> {
        self.plan.pages.iter().filter_map(|page| match &page.content {
            plan::Content::Grids { entries, fit, .. } => {
                Some((&*self.composer.entries[self.plan.order[entries.start]], fit.side))
            }
            _ => None,
        })
    }

    /// Each of the user's pictures with the lowest resolution at which it is printed.
    pub(crate) fn resolutions(&self) -> Vec<(&std::path::Path, u32)> {
        let art = &self.composer.design.art;
        let cells = self
            .grid_pages()
            .filter(|(entry, _)| entry.slot.kind.pictures)
            .map(|(entry, side)| side / usize::from(entry.slot.kind.size.unwrap_or_default()) as Twips);
        let symbol = times(cells.max().unwrap_or(1), figure::PICTURE);
        let mut widths: Vec<_> =
            art.own().iter().map(|own| (own, own.picture.fit(symbol, symbol).0)).collect();
        let mut blocks: Vec<&Block> = self
            .plan
            .pages
            .iter()
            .take(8)
            .flat_map(|page| match &page.content {
                plan::Content::Blocks(blocks) => blocks.iter().chain(&page.setup.header.default),
                _ => [].iter().chain(&page.setup.header.default),
            })
            .collect();
        let mut drawings = Vec::new();
        while let Some(block) = blocks.pop() {
            match block {
                Block::Table(table) => {
                    blocks.extend(table.rows.iter().flat_map(|row| &row.cells).flat_map(|cell| &cell.blocks))
                }
                Block::Paragraph(paragraph) => {
                    drawings.extend(paragraph.inlines.iter().filter_map(|inline| {
                        if let Content::Drawing(drawing) = &inline.content { Some(drawing) } else { None }
                    }))
                }
            }
        }
        widths.extend(art.logo.iter().chain(&art.cover).map(|own| (own, 1)));
        let widest = |own: &art::Own, least| {
            drawings
                .iter()
                .filter(|drawing| drawing.picture == own.picture)
                .map(|drawing| drawing.width)
                .fold(least, Twips::max)
        };
        widths.into_iter().map(|(own, width)| (&*own.path, own.picture.dpi(widest(own, width)))).collect()
    }
}

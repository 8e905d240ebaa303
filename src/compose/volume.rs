//! One file's worth of a book: planned as a whole, and composed a passage at a time.

use std::{collections::HashMap, ops::Range, sync::Arc};

use super::{
    compositor::{Compositor, Contents, Format, LEAST_ROOM, no_room},
    design::Design,
    figure::panel::WordSizes,
    pages::{above_grids, captions::Subject, counting::between_paragraphs, grids::Layout, text::Matter},
    plan::{
        planner::{Content, GridPage, Passage, Planner},
        sequence::{plan_body, plan_front},
    },
};
use crate::{
    ErrorKind, Result,
    document::{self, Block, Field, Section},
    input::class_list::Look,
    puzzles::Side,
    remarks::Remarks,
    select::Entry,
    units::Twips,
};

/// The pages, from 1, of a puzzle and of its answer.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pages {
    pub puzzle: Option<usize>,
    pub answer: Option<usize>,
}

/// One file's worth of a book, planned.
pub(crate) struct Volume {
    design: Arc<Design>,
    entries: Vec<Arc<Entry>>,
    format: Format,
    passages: Vec<Passage>,
    /// The page, from 1, on which each passage begins; and last, the one after the end.
    starts: Vec<usize>,
    /// Indexes of entries: the puzzles, then the answers.
    order: Vec<usize>,
    /// The page of each line of the contents, by its bookmark.
    bookmarks: HashMap<String, usize>,
    /// The pages on which each pupil's sheets, the hints and the answers begin.
    parts: Vec<usize>,
    pages: Vec<Pages>,
    /// For each entry, the largest that its answer's cells may be.
    ceilings: Vec<Twips>,
    /// The smallest that any page needs, which all therefore have.
    word_sizes: WordSizes,
    remarks: Remarks,
}

impl Volume {
    /// `gutter` is the least inside margin. There must be at least one entry.
    pub(super) fn plan(
        design: &Arc<Design>,
        entries: &[Arc<Entry>],
        contents: Contents,
        gutter: Twips,
    ) -> Result<Self> {
        let format = Format { contents, is_compact: false, gutter };
        match Self::in_format(design, entries, format) {
            // A style gives way rather than refuse what a plainer one would print.
            Err(error) if error.kind() == ErrorKind::Usage && design.has_compact_style() => {
                let mut volume = Self::in_format(design, entries, Format { is_compact: true, ..format })?;
                volume
                    .remarks
                    .note("The pages have no room for all of their style, and are set more plainly.");
                Ok(volume)
            }
            outcome => outcome,
        }
    }

    fn in_format(design: &Arc<Design>, entries: &[Arc<Entry>], format: Format) -> Result<Self> {
        let compositor = Compositor::new(design, format);
        if compositor.width < LEAST_ROOM {
            return Err(no_room(design.settings.page()));
        }
        let mut planner = Planner::new(compositor, entries)?;
        plan_body(&mut planner)?;
        // The contents list the body, so the front is planned last.
        let body = std::mem::take(&mut planner.passages);
        plan_front(&mut planner)?;
        let body_starts = planner.append(body)?;
        let Planner { passages, order, bookmarks, parts, ceilings, .. } = planner;
        let mut starts = vec![1];
        for passage in &passages {
            starts.push(starts[starts.len() - 1] + passage.pages);
        }
        Ok(Self {
            design: design.clone(),
            entries: entries.to_vec(),
            format,
            pages: pages_of_entries(&passages, &starts, &order, entries.len()),
            bookmarks: bookmarks.into_iter().map(|(name, place)| (name, body_starts[place])).collect(),
            parts: parts.into_iter().map(|place| body_starts[place]).collect(),
            word_sizes: word_sizes(design, &passages),
            passages,
            starts,
            order,
            ceilings,
            remarks: Remarks::default(),
        })
    }

    pub(super) fn with_remarks(mut self, remarks: &Remarks) -> Self {
        self.remarks.append(remarks);
        self
    }

    pub(crate) fn design(&self) -> &Design {
        &self.design
    }

    pub(crate) fn remarks(&self) -> &Remarks {
        &self.remarks
    }

    pub(super) fn gutter(&self) -> Twips {
        self.format.gutter
    }

    /// The named styles that its paragraphs have.
    pub(crate) fn styles(&self) -> &[document::Style] {
        &self.design.style(Look::default(), self.format.is_compact).paragraphs
    }

    pub(crate) fn page_count(&self) -> usize {
        self.starts[self.passages.len()] - 1
    }

    /// For each entry, where it is.
    pub(crate) fn pages(&self) -> &[Pages] {
        &self.pages
    }

    /// The pages, from 0, that begin a booklet after the first: no two pupils share one, nor see the key.
    pub(crate) fn later_booklets(&self) -> Vec<usize> {
        if !self.design.is_class {
            return Vec::new();
        }
        let pupils = self.entries.chunk_by(|a, b| a.slot.pupil == b.slot.pupil).count();
        // A single pupil's booklet keeps its cover.
        let starts = self.parts.iter().skip(usize::from(pupils == 1));
        starts.filter(|&&page| page > 1).map(|page| page - 1).collect()
    }

    /// How many passages it has. Each is a page of grids, or text of one page or more.
    pub(crate) fn passage_count(&self) -> usize {
        self.passages.len()
    }

    /// The pages, from 1, of some passages.
    pub(crate) fn pages_of(&self, passages: Range<usize>) -> Range<usize> {
        self.starts[passages.start]..self.starts[passages.end]
    }

    /// The passage that has a page.
    pub(crate) fn passage_at(&self, page: usize) -> usize {
        self.starts.partition_point(|&start| start <= page) - 1
    }

    /// What one thread composes passages with.
    pub(crate) fn compositor(&self) -> Compositor<'_> {
        Compositor::new(&self.design, self.format)
    }

    pub(crate) fn compose(&self, compositor: &mut Compositor, place: usize) -> Result<Section> {
        let passage = &self.passages[place];
        compositor.take_look(passage.look);
        let blocks = match &passage.content {
            Content::Text(text) => {
                let blocks =
                    text.blocks(compositor, Matter { entries: &self.entries, height: passage.height })?;
                blocks.into_iter().map(|block| self.with_page_numbers(block)).collect()
            }
            Content::Grids(page) => self.grid_page(compositor, page)?,
        };
        let mut blocks = between_paragraphs(compositor, blocks);
        if let (Block::Paragraph(first), Some(previous)) = (&mut blocks[0], place.checked_sub(1)) {
            first.format.page_break_before = Arc::ptr_eq(&self.passages[previous].setup, &passage.setup);
        }
        Ok(Section { setup: passage.setup.clone(), blocks })
    }

    fn grid_page(&self, compositor: &mut Compositor, page: &GridPage) -> Result<Vec<Block>> {
        let subject = |&index: &usize| {
            let Pages { puzzle, answer } = self.pages[index];
            let other_page = if page.side == Side::Question { answer } else { puzzle };
            Subject {
                entry: &self.entries[index],
                index,
                other_page: other_page.unwrap_or_default(),
                leaf: page.leaf,
                ceiling: if page.side == Side::Answer { self.ceilings[index] } else { Twips::MAX },
            }
        };
        let subjects: Vec<Subject> = self.order[page.entries.clone()].iter().map(subject).collect();
        let mut blocks = above_grids::blocks(compositor, subjects[0].entry, page.side, &page.opening)?;
        let lacking = page.head - compositor.height(&blocks)?;
        if lacking > 0 {
            let mut gap = compositor.style.gap(lacking);
            gap.format.keep_next = true;
            blocks.push(gap.into());
        }
        blocks.extend(page.layout.blocks(compositor, &subjects, page.side, self.word_sizes)?);
        Ok(blocks)
    }

    fn with_page_numbers(&self, mut block: Block) -> Block {
        let Block::Paragraph(paragraph) = &mut block else { return block };
        for inline in &mut paragraph.inlines {
            if let document::Content::Field(field) = &mut inline.content
                && let Field::PageOf { bookmark, shown } = &mut **field
            {
                *shown = self.bookmarks[bookmark].to_string();
            }
        }
        block
    }

    pub(super) fn passages(&self) -> &[Passage] {
        &self.passages
    }

    pub(super) fn entries_of(&self, page: &GridPage) -> impl Iterator<Item = &Entry> {
        self.order[page.entries.clone()].iter().map(|&index| &*self.entries[index])
    }

    pub(super) fn grid_pages(&self) -> impl Iterator<Item = &GridPage> {
        self.passages
            .iter()
            .filter_map(|passage| if let Content::Grids(page) = &passage.content { Some(page) } else { None })
    }
}

/// A pupil's sheet owes nothing to the others', so that it can be printed again alone.
fn word_sizes(design: &Design, passages: &[Passage]) -> WordSizes {
    let mut sizes = WordSizes::default();
    for passage in passages.iter().filter(|_| !design.is_class) {
        if let Content::Grids(GridPage { layout: Layout::Even(fit), .. }) = &passage.content {
            sizes = sizes.smaller(fit.word_sizes);
        }
    }
    sizes
}

fn pages_of_entries(passages: &[Passage], starts: &[usize], order: &[usize], count: usize) -> Vec<Pages> {
    let mut pages = vec![Pages::default(); count];
    for (passage, &number) in passages.iter().zip(starts) {
        let Content::Grids(page @ GridPage { leaf: 0, .. }) = &passage.content else { continue };
        for &index in &order[page.entries.clone()] {
            match page.side {
                Side::Question => pages[index].puzzle = Some(number),
                Side::Answer => pages[index].answer = Some(number),
            }
        }
    }
    pages
}

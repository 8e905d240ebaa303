//! Dealing strips onto columns and pages.

use std::{collections::VecDeque, sync::Arc};

use super::{
    Frame, Item, Typesetter,
    fields::Numbers,
    page::Page,
    strip::{Break, Position, Strip},
};
use crate::{
    Error, Result,
    document::{Block, Content, Section, Setup, Start},
};

/// Far more than the largest book; only a damaged or absurd page size gets here.
const MOST_PAGES: usize = 300_000;
/// The rest of a longer paragraph keeps its lines, since setting it again for each page would
/// take a time that grows with the square of its length.
const MOST_LINES_SET_AGAIN: usize = 500;

struct Paginator<'s, 'f> {
    typesetter: &'s mut Typesetter<'f>,
    frames: Vec<Frame>,
    found: Numbers,
    setup: Arc<Setup>,
    /// The index of the section being set.
    section: usize,
    /// The number that the next page gets.
    next_number: u32,
    page: Page,
    /// The lines of footnotes that wait for the next page.
    notes: VecDeque<Strip>,
}

pub(super) fn paginate(
    typesetter: &mut Typesetter,
    sections: &[Section],
    first_page: u32,
) -> Result<(Vec<Frame>, Numbers)> {
    let Some(first) = sections.first() else { return Ok(Default::default()) };
    typesetter.fields.begin_pass();
    let number = first.setup.first_number.unwrap_or(first_page);
    let page = Page::open(typesetter, &first.setup, number, true, VecDeque::new())?;
    let mut pages = Paginator {
        typesetter,
        frames: Vec::new(),
        found: Numbers::default(),
        setup: first.setup.clone(),
        section: 0,
        next_number: number.saturating_add(1),
        page,
        notes: VecDeque::new(),
    };
    for (index, section) in sections.iter().enumerate() {
        pages.section = index;
        if !Arc::ptr_eq(&section.setup, &pages.setup) {
            pages.start_section(&section.setup)?;
        }
        let mut next = Position { section: index, block: 0, piece: 0 };
        while next.block < section.blocks.len() {
            next = pages.add(&section.blocks, next)?;
        }
    }
    pages.close();
    while !pages.notes.is_empty() {
        pages.open(false)?;
        pages.close();
    }
    pages.found.page_count = pages.frames.len();
    Ok((pages.frames, pages.found))
}

impl Paginator<'_, '_> {
    fn start_section(&mut self, setup: &Arc<Setup>) -> Result<()> {
        let same_paper = std::mem::replace(&mut self.setup, setup.clone()).paper == setup.paper;
        if setup.start == Start::Continuous && same_paper {
            self.page.continue_with(setup);
            return Ok(());
        }
        let odd = self.next_number % 2 == 1;
        let needs_blank = (setup.start == Start::OddPage && !odd) || (setup.start == Start::EvenPage && odd);
        self.close();
        if needs_blank {
            self.frames.push(Frame::new(self.page.area.width, self.page.area.height, Vec::new()));
            self.next_number = self.next_number.saturating_add(1);
        }
        self.next_number = setup.first_number.unwrap_or(self.next_number);
        self.open(true)
    }

    /// Sets one block from `start` on. Returns where to go on, which is further back if something
    /// must be set again.
    fn add(&mut self, blocks: &[Block], start: Position) -> Result<Position> {
        let block = &blocks[start.block];
        let breaks = matches!(block, Block::Paragraph(paragraph) if paragraph.format.page_break_before);
        // Turning first lets the block see the right page number and floating pictures.
        let may_turn = !self.page.is_empty() && self.page.flow.opening_gap.is_none();
        let asked = breaks || self.page.flow.broken;
        let early = may_turn && !asked && opens_with_break(block);
        if (may_turn && asked) || early {
            self.turn(false)?;
        }
        let mut strips = Vec::new();
        self.page.flow.block(self.typesetter, blocks, start, &mut strips)?;
        let mut waiting = VecDeque::from(strips);
        if early && waiting.len() > 1 {
            // The break's own line has done its work.
            waiting.pop_front();
            waiting[0].gap += waiting[0].break_before.take().map_or(0.0, |it| it.gap);
        }
        while !waiting.is_empty() {
            if let Some(again) = self.place(&mut waiting)? {
                return Ok(again);
            }
        }
        Ok(Position { block: start.block + 1, piece: 0, ..start })
    }

    /// Places the first strip, or moves on to where it may fit. Returns any place to set again from.
    fn place(&mut self, waiting: &mut VecDeque<Strip>) -> Result<Option<Position>> {
        let page = &mut self.page;
        if let Some(asked) = waiting[0].break_before.take().filter(|_| !page.is_empty()) {
            return self.move_on(waiting, Some(asked));
        }
        let room = page.room_for(&waiting[0]);
        let fits = waiting[0].height - waiting[0].slack <= room + 0.01;
        if fits && let Some(again) = page.make_way(&waiting[0], self.section) {
            return Ok(Some(again));
        }
        let at_top = page.is_at_top();
        let rest = if fits { None } else { waiting[0].split_off(room, at_top) };
        match rest {
            Some(rest) => page.push(std::mem::replace(&mut waiting[0], rest)),
            // For one that is taller than the page and not to be cut, there is no better place.
            None if fits || at_top => {
                waiting.pop_front().into_iter().for_each(|strip| page.push(strip));
                return Ok(None);
            }
            None => page.take_kept().into_iter().rev().for_each(|strip| waiting.push_front(strip)),
        }
        self.move_on(waiting, None)
    }

    /// Goes on to the next column or page, for a break that was `asked` for or for want of room.
    fn move_on(&mut self, waiting: &mut VecDeque<Strip>, asked: Option<Break>) -> Result<Option<Position>> {
        let (old_width, was_clear) = (self.page.flow.width, self.page.flow.obstacles.is_empty());
        let stays_on_page = asked.is_none_or(|it| it.of_column) && self.page.next_column(asked.is_some());
        if !stays_on_page {
            self.turn(true)?;
        }
        let is_short = waiting.len() < MOST_LINES_SET_AGAIN;
        let (next, flow) = (&mut waiting[0], &mut self.page.flow);
        next.gap = asked.map_or(0.0, |it| it.gap);
        let is_alike = (flow.width - old_width).abs() < 0.1 && was_clear && flow.obstacles.is_empty();
        let again = next.source.filter(|source| source.section == self.section && is_short && !is_alike);
        if again.is_some() {
            (flow.opening_gap, flow.broken) = (Some(next.gap), false);
        } else {
            self.page.repeat_header(next);
        }
        Ok(again)
    }

    /// `mid_block` carries over what the block being placed leaves for the next.
    fn turn(&mut self, mid_block: bool) -> Result<()> {
        let (after, broken) = (self.page.flow.after, self.page.flow.broken);
        self.close();
        self.open(false)?;
        if mid_block {
            (self.page.flow.after, self.page.flow.broken) = (after, broken);
        }
        Ok(())
    }

    fn open(&mut self, first_of_section: bool) -> Result<()> {
        if self.frames.len() >= MOST_PAGES {
            return Err(Error::new(format!("it runs to more than {MOST_PAGES} pages"))
                .with_hint("check its paper size and margins"));
        }
        let notes = std::mem::take(&mut self.notes);
        self.page = Page::open(self.typesetter, &self.setup, self.next_number, first_of_section, notes)?;
        self.next_number = self.next_number.saturating_add(1);
        Ok(())
    }

    fn close(&mut self) {
        let frame;
        (frame, self.notes) = self.page.close();
        let (number, numerals) = self.typesetter.page;
        for placed in &frame.items {
            if let Item::Bookmark(name) = &placed.item {
                self.found.bookmarks.entry(name.clone()).or_insert_with(|| numerals.spell(number));
            }
        }
        self.frames.push(frame);
    }
}

/// Whether it is a paragraph that starts with a page break and goes on after it.
fn opens_with_break(block: &Block) -> bool {
    let Block::Paragraph(paragraph) = block else { return false };
    let mut contents = paragraph.inlines.iter().map(|inline| &inline.content);
    contents.next() == Some(&Content::PageBreak)
        && contents.any(|content| !matches!(content, Content::Bookmark(_)))
}

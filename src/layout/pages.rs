//! Dealing strips onto pages, under their headers and over their footers.

use std::{collections::VecDeque, sync::Arc};

use super::{
    Frame, Group, Item, Layer, Numbers, Placed, Rule, Typesetter,
    float::PageArea,
    flow::Flow,
    stacking,
    strip::{self, Strip},
};
use crate::{
    Error, Result,
    document::{Align, Block, Content, Field, PageBorder, Running, Section, Setup, Sides, Start},
    units::points,
};

/// Far more than the largest book; only a damaged or absurd page size gets here.
const MOST_PAGES: usize = 300_000;

struct Paginator<'s, 'f> {
    setter: &'s mut Typesetter<'f>,
    frames: Vec<Frame>,
    found: Numbers,
    setup: Arc<Setup>,
    /// The number that the next page gets.
    next_number: u32,
    page: Page,
}

/// The page being filled.
struct Page {
    area: PageArea,
    /// The height of its body.
    room: f32,
    /// Its header, footer and border.
    items: Vec<Placed>,
    strips: Vec<Strip>,
    /// How many of the strips are repeated header rows.
    repeated: usize,
    align: Align,
    flow: Flow,
}

pub(super) fn paginate(
    setter: &mut Typesetter,
    sections: &[Section],
    first_page: u32,
) -> Result<(Vec<Frame>, Numbers)> {
    let Some(first) = sections.first() else { return Ok(Default::default()) };
    let number = first.setup.first_number.unwrap_or(first_page);
    let page = Page::open(setter, &first.setup, number, true)?;
    let mut pages = Paginator {
        setter,
        frames: Vec::new(),
        found: Numbers::default(),
        setup: first.setup.clone(),
        next_number: number.saturating_add(1),
        page,
    };
    for section in sections {
        if !Arc::ptr_eq(&section.setup, &pages.setup) {
            pages.start_section(&section.setup)?;
        }
        for index in 0..section.blocks.len() {
            pages.add(&section.blocks, index)?;
        }
    }
    pages.close();
    pages.found.page_count = pages.frames.len();
    Ok((pages.frames, pages.found))
}

impl Paginator<'_, '_> {
    fn start_section(&mut self, setup: &Arc<Setup>) -> Result<()> {
        let same_paper = std::mem::replace(&mut self.setup, setup.clone()).paper == setup.paper;
        if setup.start == Start::Continuous && same_paper {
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

    fn add(&mut self, blocks: &[Block], index: usize) -> Result<()> {
        let breaks =
            matches!(&blocks[index], Block::Paragraph(paragraph) if paragraph.format.page_break_before);
        // Turning first lets the block see the right page number and floating pictures.
        let (asked, filled) = (breaks || self.page.flow.broken, !self.page.strips.is_empty());
        let early = filled && !asked && opens_with_break(&blocks[index]);
        if (asked && filled) || early {
            self.turn(false)?;
        }
        let mut strips = Vec::new();
        self.page.flow.block(self.setter, blocks, index, &mut strips)?;
        let mut waiting = VecDeque::from(strips);
        if early && waiting.len() > 1 {
            // The break's own line has done its work.
            waiting.pop_front();
            waiting[0].gap += waiting[0].break_before.take().unwrap_or(0.0);
        }
        while let Some(strip) = waiting.pop_front() {
            self.place(strip, &mut waiting)?;
        }
        Ok(())
    }

    fn place(&mut self, mut strip: Strip, waiting: &mut VecDeque<Strip>) -> Result<()> {
        if let Some(gap) = strip.break_before.take().filter(|_| !self.page.strips.is_empty()) {
            self.turn(true)?;
            strip.gap = gap;
        }
        let page = &mut self.page;
        let room = page.room - page.flow.y - strip.gap;
        if strip.height - strip.slack <= room + 0.01 {
            page.push(strip);
            return Ok(());
        }
        let alone = page.strips.len() == page.repeated;
        match strip.split_off(room, alone) {
            Some(rest) => {
                page.push(strip);
                waiting.push_front(rest);
            }
            // Taller than the page and not to be cut: there is no better place for it.
            None if alone => {
                page.push(strip);
                return Ok(());
            }
            None => {
                waiting.push_front(strip);
                let kept = page.strips.iter().rev().take_while(|strip| strip.keep_next).count();
                if kept < page.strips.len() - page.repeated {
                    page.strips
                        .drain(page.strips.len() - kept..)
                        .rev()
                        .for_each(|strip| waiting.push_front(strip));
                }
            }
        }
        self.turn(true)?;
        if let Some(next) = waiting.front_mut() {
            next.gap = 0.0;
            self.page.repeat_header(next);
        }
        Ok(())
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
        self.page = Page::open(self.setter, &self.setup, self.next_number, first_of_section)?;
        self.next_number = self.next_number.saturating_add(1);
        Ok(())
    }

    fn close(&mut self) {
        let Page { area, items, strips, room, align, .. } = &mut self.page;
        let spare = (*room - strip::extent(&*strips)).max(0.0);
        let top = area.top
            + match align {
                Align::Center => spare / 2.0,
                Align::End => spare,
                Align::Start | Align::Justify => 0.0,
            };
        // The footer goes last, so that text is copied in reading order.
        let (mut items, footer): (Vec<_>, Vec<_>) =
            items.drain(..).partition(|placed| placed.y < area.height / 2.0);
        strip::paint_all(std::mem::take(strips), area.margins.left, top, &mut items);
        items.extend(footer);
        let frame = Frame::new(area.width, area.height, items);
        let (number, numerals) = self.setter.page;
        for placed in &frame.items {
            if let Item::Bookmark(name) = &placed.item {
                self.found.bookmarks.entry(name.clone()).or_insert_with(|| numerals.spell(number));
            }
        }
        self.frames.push(frame);
    }
}

impl Page {
    fn open(setter: &mut Typesetter, setup: &Setup, number: u32, first_of_section: bool) -> Result<Self> {
        setter.page = (number, setup.numerals);
        let even = number.is_multiple_of(2);
        let mut margins = setup.margins.map(points);
        if setup.mirrored && even {
            std::mem::swap(&mut margins.left, &mut margins.right);
        }
        let mut area = PageArea {
            width: points(setup.paper.width),
            height: points(setup.paper.height),
            margins,
            top: points(setup.header_distance),
        };
        let width = area.width - margins.left - margins.right;
        let (mut items, mut obstacles) = (Vec::new(), Vec::new());
        let mut set = |running: &Running, top: &dyn Fn(f32) -> f32| -> Result<f32> {
            let special = running
                .first
                .as_ref()
                .filter(|_| first_of_section)
                .or(running.even.as_ref().filter(|_| even));
            let (strips, height) =
                Flow::new(width, Some(area)).run(setter, special.unwrap_or(&running.default))?;
            let mut y = top(height) - area.top;
            for strip in &strips {
                obstacles.extend(strip.floats.iter().filter_map(|float| float.obstacle(y + strip.gap)));
                y += strip.extent();
            }
            let mut own = Vec::new();
            strip::paint_all(strips, margins.left, top(height), &mut own);
            own.retain(|placed| !matches!(placed.item, Item::Heading { .. }));
            items.extend(under_the_body(own));
            Ok(height)
        };
        let header = set(&setup.header, &|_| points(setup.header_distance))?;
        let footer = set(&setup.footer, &|height| area.height - points(setup.footer_distance) - height)?;
        // A tall header or footer pushes the body away.
        let reach = |margin: f32, distance, height: f32| {
            if height > 0.0 { margin.max(points(distance) + height) } else { margin }
        };
        area.top = reach(margins.top, setup.header_distance, header);
        let room = area.height - area.top - reach(margins.bottom, setup.footer_distance, footer);
        if width < 10.0 || room < 10.0 {
            return Err(Error::new("its margins, header and footer leave no room for text")
                .with_hint("make them smaller"));
        }
        items.extend(setup.border.into_iter().flat_map(|border| page_border(border, area)));
        // The body keeps clear of a logo that hangs down from the header, or up from the footer.
        let (mut flow, shift) = (Flow::new(width, Some(area)), area.top - points(setup.header_distance));
        for obstacle in obstacles {
            flow.avoid(Sides { top: obstacle.top - shift, bottom: obstacle.bottom - shift, ..obstacle });
        }
        Ok(Self { area, room, items, strips: Vec::new(), repeated: 0, align: setup.vertical_align, flow })
    }

    fn push(&mut self, strip: Strip) {
        // Pictures that came over from the page before are not in this flow's way yet.
        let top = self.flow.y + strip.gap;
        strip
            .floats
            .iter()
            .filter_map(|float| float.obstacle(top))
            .for_each(|obstacle| self.flow.avoid(obstacle));
        self.flow.y += strip.extent();
        self.strips.push(strip);
    }

    fn repeat_header(&mut self, next: &Strip) {
        for row in next
            .header
            .iter()
            .filter(|header| strip::extent(&header[..]) < self.room / 2.0)
            .flat_map(|header| header.to_vec())
            .collect::<Vec<_>>()
        {
            self.push(row);
            self.repeated += 1;
        }
    }
}

/// Puts what floats in a header or footer under the body. Its text goes there too only if
/// something floats in front of it, and otherwise keeps its place in the order of reading.
fn under_the_body(items: Vec<Placed>) -> Vec<Placed> {
    let is_covered = items.iter().any(|placed| placed.layer() > Layer::Text);
    let (under, mut rest): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|placed| is_covered || placed.layer() < Layer::Text);
    if !under.is_empty() {
        let items = stacking::in_painting_order(under);
        let group = Group { transform: Default::default(), items, layer: Layer::Header };
        rest.push(Placed { x: 0.0, y: 0.0, item: Item::Group(Box::new(group)) });
    }
    rest
}

/// Whether it is a paragraph that starts with a page break and goes on after it.
fn opens_with_break(block: &Block) -> bool {
    let Block::Paragraph(paragraph) = block else { return false };
    let mut contents = paragraph.inlines.iter().map(|inline| &inline.content);
    contents.next() == Some(&Content::PageBreak)
        && contents.any(|content| !matches!(content, Content::Bookmark(_)))
}

fn page_border(border: PageBorder, area: PageArea) -> impl Iterator<Item = Placed> {
    let Sides { top, left, bottom, right } = border.lines.zip(area.margins).map(|(line, margin)| {
        let reach = line.map_or(0.0, |line| f32::from(line.space) + line.width() / 2.0);
        if border.from_edge { reach } else { margin - reach }
    });
    let (width, height) = (area.width - left - right, area.height - top - bottom);
    let lines = border.lines;
    [
        (lines.top, left, top, false),
        (lines.bottom, left, top + height, false),
        (lines.left, left, top, true),
        (lines.right, left + width, top, true),
    ]
    .into_iter()
    .filter_map(move |(line, x, y, vertical)| {
        Some(Placed { x, y, item: Rule::of(line?, vertical, if vertical { height } else { width }) })
    })
}

/// Whether any page reference was laid out with a number other than the one `found`.
pub(super) fn stale_references(sections: &[Section], used: &Numbers, found: &Numbers) -> bool {
    fn any(blocks: &[Block], stale: &impl Fn(&Field) -> bool) -> bool {
        blocks.iter().any(|block| match block {
            Block::Paragraph(paragraph) => paragraph
                .inlines
                .iter()
                .any(|inline| matches!(&inline.content, Content::Field(field) if stale(field))),
            Block::Table(table) => {
                table.rows.iter().flat_map(|row| &row.cells).any(|cell| any(&cell.blocks, stale))
            }
        })
    }
    let stale = |field: &Field| match field {
        Field::PageOf { bookmark, shown } => found
            .bookmarks
            .get(bookmark)
            .is_some_and(|page| page != used.bookmarks.get(bookmark).unwrap_or(shown)),
        _ => false,
    };
    let in_running = |running: &Running| {
        running.even.iter().chain(&running.first).chain([&running.default]).any(|blocks| any(blocks, &stale))
    };
    let in_section = |Section { setup, blocks }: &Section| {
        any(blocks, &stale) || in_running(&setup.header) || in_running(&setup.footer)
    };
    !found.bookmarks.is_empty() && sections.iter().any(in_section)
}

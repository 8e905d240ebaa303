//! One page as it is filled: its header and footer, its columns of strips, and its footnotes.

use std::collections::VecDeque;

use super::{
    Frame, Placed, Typesetter,
    band::{Band, Stack},
    float::{Obstacle, PageArea},
    flow::Flow,
    footnotes,
    running::Furniture,
    strip::{self, Position, Strip},
};
use crate::{
    Result,
    document::{Align, Setup},
};

pub(super) struct Page {
    pub area: PageArea,
    /// Its header, footer and border.
    items: Vec<Placed>,
    align: Align,
    is_even: bool,
    /// The columns that are full, in reading order.
    stacks: Vec<Stack>,
    band: Band,
    /// Those of the column being filled.
    pub strips: Vec<Strip>,
    /// How many of the strips are repeated header rows.
    repeated: usize,
    pub flow: Flow,
    /// The lines of footnotes that the page before had no room for.
    carried: VecDeque<Strip>,
    /// The height of all its footnotes.
    notes: f32,
    /// How many times its text has been set again.
    attempts: usize,
}

impl Page {
    pub(super) fn open(
        typesetter: &mut Typesetter,
        setup: &Setup,
        number: u32,
        first_of_section: bool,
        carried: VecDeque<Strip>,
    ) -> Result<Self> {
        typesetter.page = (number, setup.numerals);
        let Furniture { area, items, obstacles } =
            Furniture::new(typesetter, setup, number, first_of_section)?;
        typesetter.note_width = area.text_width();
        let mut flow = Flow::new(area.text_width(), Some(area));
        obstacles.into_iter().for_each(|obstacle| flow.avoid(obstacle));
        let is_even = number.is_multiple_of(2);
        let mut page = Self {
            area,
            items,
            align: setup.vertical_align,
            is_even,
            stacks: Vec::new(),
            band: Band::new(setup, is_even),
            strips: Vec::new(),
            repeated: 0,
            flow,
            notes: footnotes::height_up_to(&carried, area.room),
            carried,
            attempts: 0,
        };
        page.enter_column();
        Ok(page)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.strips.is_empty() && self.stacks.is_empty()
    }

    /// Whether the next strip has as much room here as it would have anywhere.
    pub(super) fn is_at_top(&self) -> bool {
        self.strips.len() == self.repeated && self.band.top == 0.0
    }

    /// The height that is left for a strip, if the first line of its footnotes is to fit as well.
    pub(super) fn room_for(&self, strip: &Strip) -> f32 {
        let notes = self.notes + strip.notes.first().map_or(0.0, Strip::extent);
        self.area.room - footnotes::with_separator(notes) - self.flow.y - strip.gap
    }

    pub(super) fn push(&mut self, strip: Strip) {
        // What came over from the page before is not in this flow's way yet.
        let top = self.flow.y + strip.gap;
        for float in &strip.floats {
            self.flow.avoid_float(float, top);
        }
        self.flow.y += strip.extent();
        self.notes += strip::extent(&strip.notes);
        self.strips.push(strip);
    }

    /// Takes back the strips that must stay with the next one, unless nothing would be gained.
    pub(super) fn take_kept(&mut self) -> Vec<Strip> {
        let kept = self.strips.iter().rev().take_while(|strip| strip.keep_next).count();
        if kept >= self.strips.len() - self.repeated && self.band.top == 0.0 {
            return Vec::new();
        }
        self.take_from(self.strips.len() - kept)
    }

    fn take_from(&mut self, first: usize) -> Vec<Strip> {
        let taken = self.strips.split_off(first);
        self.notes = (self.notes - strip::extent(taken.iter().flat_map(|strip| &strip.notes))).max(0.0);
        taken
    }

    pub(super) fn repeat_header(&mut self, next: &Strip) {
        let Some(header) = &next.header else { return };
        if strip::extent(&header[..]) < self.area.room / 2.0 {
            for row in header.iter() {
                self.push(Strip { notes: Vec::new(), source: None, ..row.clone() });
                self.repeated += 1;
            }
        }
    }

    /// If something that `strip` pins to the page lies over earlier text, empties the column so
    /// that its text can be set again round it. Returns where that text begins.
    pub(super) fn make_way(&mut self, strip: &Strip, section: usize) -> Option<Position> {
        const MOST_ATTEMPTS: usize = 8;
        let pinned = strip.floats.iter().filter(|float| float.is_pinned());
        let in_the_way = |it: &Obstacle| {
            it.top < self.flow.y && it.bottom > self.band.top && !self.band.obstacles.contains(it)
        };
        let new: Vec<Obstacle> = pinned
            .filter_map(|float| float.obstacle(self.flow.container(), 0.0))
            .filter(in_the_way)
            .collect();
        if new.is_empty() || self.attempts == MOST_ATTEMPTS {
            return None;
        }
        let first = self.strips.first()?;
        let start = first.source.filter(|start| start.section == section)?;
        self.flow.opening_gap = Some(first.gap);
        self.take_from(0);
        self.attempts += 1;
        self.band.obstacles.extend(new);
        self.flow.obstacles.clear();
        self.band.obstacles.iter().for_each(|&obstacle| self.flow.avoid(obstacle));
        self.flow.y = self.band.top;
        self.flow.broken = false;
        Some(start)
    }

    fn enter_column(&mut self) {
        let column = self.band.columns[self.band.current];
        self.flow.move_to(column.left, column.width);
        self.flow.y = self.band.top;
        self.band.obstacles.clone_from(&self.flow.obstacles);
        self.repeated = 0;
    }

    fn leave_column(&mut self) {
        let strips = std::mem::take(&mut self.strips);
        self.band.can_balance &= self.repeated == 0;
        self.stacks.push(Stack {
            left: self.band.columns[self.band.current].left,
            top: self.band.top,
            strips,
        });
    }

    /// Goes on in the next column, if there is one. `asked` is for a column break.
    pub(super) fn next_column(&mut self, asked: bool) -> bool {
        if self.band.current + 1 == self.band.columns.len() {
            return false;
        }
        self.leave_column();
        self.band.current += 1;
        if asked {
            self.band.first_unbroken = self.band.current;
        }
        self.enter_column();
        true
    }

    /// Ends the columns, and returns how far down the longest reaches.
    fn end_band(&mut self, balanced: bool) -> f32 {
        self.leave_column();
        let mut stacks = self.stacks.split_off(self.stacks.len() - 1 - self.band.current);
        if balanced {
            self.band.balance(&mut stacks);
        }
        let bottom = stacks.iter().map(Stack::bottom).fold(0.0, f32::max);
        self.items.extend(self.band.rules(stacks.len(), self.area.top, bottom));
        self.stacks.extend(stacks.into_iter().filter(|stack| !stack.strips.is_empty()));
        bottom
    }

    /// Begins a section on this page, under the columns of the one before.
    pub(super) fn continue_with(&mut self, setup: &Setup) {
        let band = Band::new(setup, self.is_even);
        if band.columns.len() > 1 || band.columns != self.band.columns {
            // All the columns begin below the space that the last paragraph wants.
            let top = self.end_band(true) + std::mem::take(&mut self.flow.after);
            self.band = Band { top, ..band };
            self.enter_column();
        }
    }

    /// Returns the finished page, and the lines of footnotes that did not fit on it.
    pub(super) fn close(&mut self) -> (Frame, VecDeque<Strip>) {
        let area = self.area;
        let bottom = self.end_band(false);
        let mut notes = std::mem::take(&mut self.carried);
        let strips = self.stacks.iter_mut().flat_map(|stack| &mut stack.strips);
        strips.for_each(|strip| notes.extend(strip.notes.drain(..)));
        let spare = (area.room - footnotes::with_separator(self.notes) - bottom).max(0.0);
        let top = match self.align {
            Align::Center => area.top + spare / 2.0,
            Align::End => area.top + spare,
            Align::Start | Align::Justify => area.top,
        };
        // The footer goes last, so that text is copied in reading order.
        let (mut items, footer): (Vec<_>, Vec<_>) =
            self.items.drain(..).partition(|placed| placed.y < area.height / 2.0);
        for Stack { left, top: own_top, strips } in self.stacks.drain(..) {
            strip::paint_all(strips, left, top + own_top, &mut items);
        }
        footnotes::paint(&mut notes, area, bottom, &mut items);
        items.extend(footer);
        (Frame::new(area.width, area.height, items), notes)
    }
}

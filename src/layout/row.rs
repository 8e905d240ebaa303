//! A table row that has been measured: cutting it at a page's end, and painting it.

use super::{
    Item, Placed, Rule,
    strip::{self, Strip},
};
use crate::{
    color::Color,
    document::{Align, Border, Height, Sides},
    units::points,
};

#[derive(Debug, Clone)]
pub(super) struct RowBox {
    pub cells: Vec<CellBox>,
    /// From the middle of its top line to the middle of its bottom line.
    pub height: f32,
    rule: Height,
    whole: bool,
}

#[derive(Debug, Clone)]
pub(super) struct CellBox {
    pub x: f32,
    pub width: f32,
    pub padding: Sides<f32>,
    pub lines: Sides<Option<Border>>,
    pub shade: Option<Color>,
    pub align: Align,
    pub strips: Vec<Strip>,
    /// The height of its content.
    pub content: f32,
    /// Whether it is the continuation of the cell above.
    pub continues: bool,
    /// Whether it is any part of a vertically merged cell.
    pub merged: bool,
}

fn half(line: Option<Border>) -> f32 {
    line.map_or(0.0, |line| line.width() / 2.0)
}

impl CellBox {
    /// The room above and below its content.
    fn insets(&self) -> (f32, f32) {
        (half(self.lines.top) + self.padding.top, half(self.lines.bottom) + self.padding.bottom)
    }

    pub(super) fn needs(&self) -> f32 {
        self.insets().0 + self.content + self.insets().1
    }

    /// Where its content starts in a row of that height.
    pub(super) fn content_top(&self, height: f32) -> f32 {
        match self.align {
            // Lines are left out, so that digits beside a heavy line stay level with their neighbours.
            Align::Center => {
                self.padding.top
                    + (height - self.padding.top - self.padding.bottom - self.content).max(0.0) / 2.0
            }
            Align::End => self.insets().0 + (height - self.needs()).max(0.0),
            Align::Start | Align::Justify => self.insets().0,
        }
    }

    /// Takes its part of a merged cell's lines, which begin `top` below the row's top.
    pub(super) fn take_share(
        &mut self,
        mut strips: Vec<Strip>,
        top: f32,
        shade: Option<Color>,
        padding: Sides<f32>,
    ) {
        (self.align, self.shade, self.padding) = (Align::Start, shade, padding);
        if let Some(first) = strips.first_mut() {
            first.gap += top - self.insets().0;
        }
        (self.content, self.strips) = (strip::extent(&strips), strips);
    }

    /// Keeps what fits in a row `room` tall, and returns a cell with the rest.
    fn split_off(&mut self, room: f32, force: bool) -> Self {
        let mut left = room - self.insets().0 - self.insets().1;
        let mut fitting = self.strips.iter().take_while(|strip| {
            let fits = strip.extent() - strip.slack <= left;
            left -= if fits { strip.extent() } else { 0.0 };
            fits
        });
        let mut count = fitting.by_ref().count();
        if let Some(rest) =
            self.strips.get_mut(count).and_then(|strip| strip.split_off(left - strip.gap, force))
        {
            count += 1;
            self.strips.insert(count, rest);
        }
        let trailing = self.content - strip::extent(&self.strips);
        let mut strips =
            self.strips.split_off(if force { count.max(1).min(self.strips.len()) } else { count });
        if let Some(first) = strips.first_mut() {
            first.gap = 0.0;
        }
        let content = strip::extent(&strips) + if strips.is_empty() { 0.0 } else { trailing.max(0.0) };
        self.content = strip::extent(&self.strips);
        self.align = Align::Start;
        Self { strips, content, merged: false, ..*self }
    }
}

impl RowBox {
    pub(super) fn new(cells: Vec<CellBox>, rule: Height, whole: bool) -> Self {
        let mut row = Self { cells, height: 0.0, rule, whole };
        row.measure();
        row
    }

    /// Sets the height from the cells that are not merged with other rows'.
    pub(super) fn measure(&mut self) {
        let lines = self.half_line(|lines| lines.top) + self.half_line(|lines| lines.bottom);
        let content = self
            .cells
            .iter()
            .filter(|cell| !cell.merged)
            .map(|cell| cell.padding.top + cell.content + cell.padding.bottom);
        self.height = match self.rule {
            Height::Exact(height) => points(height),
            Height::AtLeast(least) => content.fold(points(least), f32::max) + lines,
            Height::Auto => content.fold(0.0, f32::max) + lines,
        };
    }

    pub(super) fn grow(&mut self, by: f32) {
        if !matches!(self.rule, Height::Exact(_)) {
            self.height += by.max(0.0);
        }
    }

    pub(super) fn half_line(&self, side: impl Fn(&Sides<Option<Border>>) -> Option<Border>) -> f32 {
        self.cells.iter().map(|cell| half(side(&cell.lines))).fold(0.0, f32::max)
    }

    /// Its left and right edges.
    pub(super) fn span(&self) -> (f32, f32) {
        (
            self.cells.first().map_or(0.0, |cell| cell.x),
            self.cells.last().map_or(0.0, |cell| cell.x + cell.width),
        )
    }

    pub(super) fn split_off(&mut self, room: f32, force: bool) -> Option<Self> {
        let least = match self.rule {
            Height::Exact(_) => return None,
            Height::AtLeast(least) => points(least),
            Height::Auto => 0.0,
        };
        let can_start = |cell: &CellBox| {
            cell.strips.first().is_none_or(|first| {
                first.row.is_some()
                    || cell.insets().0 + first.extent() - first.slack + cell.insets().1 <= room
            })
        };
        if !force && (self.whole || least > room || !self.cells.iter().all(can_start)) {
            return None;
        }
        let had: usize = self.cells.iter().map(|cell| cell.strips.len()).sum();
        let before: Vec<(f32, Align)> = self.cells.iter().map(|cell| (cell.content, cell.align)).collect();
        let rest: Vec<CellBox> = self.cells.iter_mut().map(|cell| cell.split_off(room, force)).collect();
        let moved: usize = rest.iter().map(|cell| cell.strips.len()).sum();
        let kept: usize = self.cells.iter().map(|cell| cell.strips.len()).sum();
        if kept + moved == had && (moved == 0 || kept == 0) {
            // Nothing was gained: put the row together again.
            for ((cell, rest), (content, align)) in self.cells.iter_mut().zip(rest).zip(before) {
                cell.strips.extend(rest.strips);
                (cell.content, cell.align) = (content, align);
            }
            return None;
        }
        self.height = self.cells.iter().map(CellBox::needs).fold(least.min(room), f32::max);
        Some(Self::new(rest, Height::Auto, false))
    }

    pub(super) fn paint(self, left: f32, y: f32, out: &mut Vec<Placed>) {
        let height = self.height;
        // Neighbours share a line, so one stretch is painted for each run of cells that agree.
        for (y, side) in [
            (y, (|cell| cell.lines.top) as fn(&CellBox) -> Option<Border>),
            (y + height, |cell| cell.lines.bottom),
        ] {
            for run in self.cells.chunk_by(|a, b| side(a) == side(b)) {
                let length = run.iter().map(|cell| cell.width).sum();
                out.extend(side(&run[0]).map(|line| Placed {
                    x: left + run[0].x,
                    y,
                    item: Rule::of(line, false, length),
                }));
            }
        }
        for (index, cell) in self.cells.into_iter().enumerate() {
            let (x, width) = (left + cell.x, cell.width);
            out.extend(cell.shade.map(|color| Placed { x, y, item: Item::Fill { width, height, color } }));
            for (line, x) in [(cell.lines.left.filter(|_| index == 0), x), (cell.lines.right, x + width)] {
                out.extend(line.map(|line| Placed { x, y, item: Rule::of(line, true, height) }));
            }
            let top = y + cell.content_top(height);
            strip::paint_all(cell.strips, x + cell.padding.left, top, out);
        }
    }
}

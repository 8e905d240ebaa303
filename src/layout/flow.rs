//! A column of blocks: the body of a page, a header, or the inside of a cell.

use super::{
    Typesetter,
    float::{self, Container, Float, Obstacle, PageArea},
    paragraph,
    paragraph_box::Joined,
    strip::{self, Break, Position, Strip},
    table,
};
use crate::{
    Result,
    document::{Block, Table},
    units::points,
};

pub(super) struct Flow {
    pub width: f32,
    pub page: Option<PageArea>,
    /// How far down it is filled.
    pub y: f32,
    pub obstacles: Vec<Obstacle>,
    /// The space that the last paragraph wants below it.
    pub after: f32,
    /// Whether the last paragraph ended in a page break.
    pub broken: bool,
    /// The space above the next block, if that is being set again and has had its page break.
    pub opening_gap: Option<f32>,
}

impl Flow {
    pub(super) fn new(width: f32, page: Option<PageArea>) -> Self {
        Self { width, page, y: 0.0, obstacles: Vec::new(), after: 0.0, broken: false, opening_gap: None }
    }

    pub(super) fn container(&self) -> Container {
        Container { width: self.width, page: self.page }
    }

    /// Goes on in another column of the page.
    pub(super) fn move_to(&mut self, left: f32, width: f32) {
        let Some(page) = &mut self.page else { return };
        let shift = std::mem::replace(&mut page.left, left) - left;
        for obstacle in &mut self.obstacles {
            obstacle.left += shift;
            obstacle.right += shift;
        }
        self.width = width;
    }

    /// Keeps text out of a rectangle from now on. Every line looks at all of them, so only the
    /// latest are remembered.
    pub(super) fn avoid(&mut self, obstacle: Obstacle) {
        const MOST: usize = 64;
        if self.obstacles.contains(&obstacle) {
            return;
        }
        if self.obstacles.len() == MOST {
            self.obstacles.remove(0);
        }
        self.obstacles.push(obstacle);
    }

    /// Keeps text clear of a float whose strip is `strip_top` down the flow, if it asks for that.
    pub(super) fn avoid_float(&mut self, float: &Float, strip_top: f32) {
        if let Some(obstacle) = float.obstacle(self.container(), strip_top) {
            self.avoid(obstacle);
        }
    }

    /// Lays out blocks that no page break will cut. Returns their strips and height.
    pub(super) fn run(mut self, typesetter: &mut Typesetter, blocks: &[Block]) -> Result<(Vec<Strip>, f32)> {
        // Most are the single line of a cell.
        let mut strips = Vec::with_capacity(blocks.len());
        for block in 0..blocks.len() {
            let first = strips.len();
            self.block(typesetter, blocks, Position { block, ..Position::default() }, &mut strips)?;
            self.y += strip::extent(&strips[first..]);
        }
        // A cell grows round its floating pictures; a header does not.
        let floats = self.obstacles.iter().filter(|_| self.page.is_none()).map(|obstacle| obstacle.bottom);
        Ok((strips, floats.fold(self.y + self.after, f32::max)))
    }

    /// Appends the strips of one block, from `start` on.
    pub(super) fn block(
        &mut self,
        typesetter: &mut Typesetter,
        blocks: &[Block],
        start: Position,
        strips: &mut Vec<Strip>,
    ) -> Result<()> {
        let first = strips.len();
        let index = start.block;
        let broken = std::mem::take(&mut self.broken);
        let opening_gap = self.opening_gap.take();
        let (before, breaks) = match &blocks[index] {
            Block::Paragraph(paragraph) => {
                let format = &paragraph.format;
                let joined = Joined::of(blocks, index);
                // Of the space after one paragraph and before the next, the larger counts.
                let gap = opening_gap.unwrap_or(self.after.max(points(format.before)));
                paragraph::lay_out(typesetter, self, paragraph, start, gap, joined, strips)?;
                self.after = points(format.after);
                (points(format.before), format.page_break_before)
            }
            Block::Table(table) => {
                let gap = opening_gap.unwrap_or(std::mem::take(&mut self.after));
                strips.extend(self.table(typesetter, table, gap)?);
                if let Some(strip) = strips.get_mut(first) {
                    strip.source = Some(start);
                }
                (0.0, table::breaks_before(table))
            }
        };
        if let Some(strip) = strips.get_mut(first).filter(|_| (broken || breaks) && opening_gap.is_none()) {
            strip.break_before = Some(Break { of_column: false, gap: before });
        }
        Ok(())
    }

    /// A table's rows, or one empty strip that a floating table hangs from.
    fn table(&mut self, typesetter: &mut Typesetter, table: &Table, gap: f32) -> Result<Vec<Strip>> {
        let mut rows = table::lay_out(typesetter, table, self.width)?;
        let Some(anchor) = table.anchor.filter(|_| !rows.is_empty()) else {
            self.clear_floats(&mut rows, gap);
            return Ok(rows);
        };
        let edges = rows.iter().filter_map(|strip| Some(strip.row.as_ref()?.span().1));
        let size = (edges.fold(0.0, f32::max), strip::extent(&rows));
        let top = self.y + gap;
        let mut float = Float::new(size, anchor, self.container(), top, 0.0);
        let (x, y) = float.offset(self.container(), top);
        let fits = |page: PageArea| match float.is_pinned() {
            true => page.top + y + size.1 <= page.height,
            false => y.max(top) + size.1 <= page.room,
        };
        if !self.page.is_none_or(fits) {
            // It runs on to the next page, which only a table in the flow can.
            rows.iter_mut().filter_map(|strip| strip.row.as_mut()).for_each(|row| row.shift(x));
            self.clear_floats(&mut rows, if float.is_pinned() { gap } else { (y - self.y).max(gap) });
            table::repeat_headers(table, &mut rows);
            return Ok(rows);
        }
        let notes = rows.iter_mut().flat_map(|row| std::mem::take(&mut row.notes)).collect();
        strip::paint_all(rows, 0.0, 0.0, &mut float.items);
        self.avoid_float(&float, top);
        Ok(vec![Strip { gap, floats: vec![float], notes, ..Strip::default() }])
    }

    /// Moves a table's rows down, below any floating picture in their way.
    fn clear_floats(&self, rows: &mut [Strip], gap: f32) {
        let height = strip::extent(&*rows);
        let Some(first) = rows.first_mut() else { return };
        let span = first.row.as_ref().map_or((0.0, self.width), |row| row.span());
        let (top, ..) = float::find_room(&self.obstacles, self.y + gap, height, span, f32::MAX);
        first.gap += top - self.y;
    }
}

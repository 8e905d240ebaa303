//! A column of blocks: the body of a page, a header, or the inside of a cell.

use super::{
    Typesetter,
    float::{self, Obstacle, PageArea},
    paragraph,
    strip::{self, Strip},
    table,
};
use crate::{
    Result,
    document::{Block, ParagraphFormat},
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
}

impl Flow {
    pub(super) fn new(width: f32, page: Option<PageArea>) -> Self {
        Self { width, page, y: 0.0, obstacles: Vec::new(), after: 0.0, broken: false }
    }

    /// Keeps text out of a rectangle from now on. Every line looks at all of them, so only the
    /// latest are remembered.
    pub(super) fn avoid(&mut self, obstacle: Obstacle) {
        const MOST: usize = 64;
        if !self.obstacles.contains(&obstacle) {
            self.obstacles.drain(..usize::from(self.obstacles.len() == MOST));
            self.obstacles.push(obstacle);
        }
    }

    /// Lays out blocks that no page break will cut. Returns their strips and height.
    pub(super) fn run(mut self, setter: &mut Typesetter, blocks: &[Block]) -> Result<(Vec<Strip>, f32)> {
        let mut strips = Vec::new();
        for index in 0..blocks.len() {
            let first = strips.len();
            self.block(setter, blocks, index, &mut strips)?;
            self.y += strip::extent(&strips[first..]);
        }
        // A cell grows round its floating pictures; a header does not.
        let floats = self.obstacles.iter().filter(|_| self.page.is_none()).map(|obstacle| obstacle.bottom);
        Ok((strips, floats.fold(self.y + self.after, f32::max)))
    }

    /// Appends the strips of `blocks[index]`.
    pub(super) fn block(
        &mut self,
        setter: &mut Typesetter,
        blocks: &[Block],
        index: usize,
        strips: &mut Vec<Strip>,
    ) -> Result<()> {
        let first = strips.len();
        let broken = std::mem::take(&mut self.broken);
        let (before, breaks) = match &blocks[index] {
            Block::Paragraph(paragraph) => {
                let format = &paragraph.format;
                let joins = |other: Option<&Block>| matches!(other, Some(Block::Paragraph(other)) if share_a_box(format, &other.format));
                let joined = (
                    joins(index.checked_sub(1).map(|previous| &blocks[previous])),
                    joins(blocks.get(index + 1)),
                );
                // Of the space after one paragraph and before the next, the larger counts.
                let gap = self.after.max(points(format.before));
                paragraph::lay_out(setter, self, paragraph, gap, joined, strips)?;
                self.after = points(format.after);
                (points(format.before), format.page_break_before)
            }
            Block::Table(table) => {
                let gap = std::mem::take(&mut self.after);
                strips.extend(table::lay_out(setter, table, self.width)?);
                self.clear_floats(&mut strips[first..], gap);
                (0.0, table::breaks_before(table))
            }
        };
        if let Some(strip) = strips.get_mut(first).filter(|_| broken || breaks) {
            strip.break_before = Some(before);
        }
        Ok(())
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

/// Neighbouring paragraphs with the same lines and shading stand in one box.
fn share_a_box(a: &ParagraphFormat, b: &ParagraphFormat) -> bool {
    a.has_box()
        && (&a.borders, a.between, a.shade, a.left, a.right)
            == (&b.borders, b.between, b.shade, b.left, b.right)
}

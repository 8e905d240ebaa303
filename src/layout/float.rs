//! Floating pictures and shapes, and the room that they leave for text.

use super::{Item, Placed};
use crate::{
    document::{Align, Anchor, Base, Offset, Sides, Wrap},
    units::points,
};

/// Where a flow of text lies on its page.
#[derive(Debug, Clone, Copy)]
pub(super) struct PageArea {
    pub width: f32,
    pub height: f32,
    pub margins: Sides<f32>,
    /// Where the flow begins.
    pub top: f32,
}

#[derive(Debug, Clone)]
pub(super) struct Float {
    item: Item,
    width: f32,
    height: f32,
    anchor: Anchor,
    /// From the left of the flow.
    x: f32,
    /// From the top of its paragraph, or of the page if `pinned`.
    y: f32,
    pinned: bool,
    page: Option<PageArea>,
}

/// A rectangle that text keeps out of, in the flow's coordinates.
pub(super) type Obstacle = Sides<f32>;

impl Float {
    /// Without a page, as in a table cell, everything is measured from the paragraph.
    pub(super) fn new(
        item: Item,
        (width, height): (f32, f32),
        anchor: Anchor,
        flow_width: f32,
        page: Option<PageArea>,
    ) -> Self {
        let place = |offset, (start, room): (f32, f32), size: f32| match offset {
            Offset::By(length) => start + points(length),
            Offset::Aligned(Align::Center) => start + (room - size) / 2.0,
            Offset::Aligned(Align::End) => start + room - size,
            Offset::Aligned(_) => start,
        };
        let across = match (anchor.x.0, page) {
            (Base::Page, Some(page)) => (-page.margins.left, page.width),
            (Base::NearMargin, Some(page)) => (-page.margins.left, page.margins.left),
            (Base::FarMargin, Some(page)) => (flow_width, page.margins.right),
            _ => (0.0, flow_width),
        };
        let down = match (anchor.y.0, page) {
            (Base::Page, Some(page)) => Some((0.0, page.height)),
            (Base::Margin, Some(page)) => {
                Some((page.margins.top, page.height - page.margins.top - page.margins.bottom))
            }
            (Base::NearMargin, Some(page)) => Some((0.0, page.margins.top)),
            (Base::FarMargin, Some(page)) => Some((page.height - page.margins.bottom, page.margins.bottom)),
            _ => None,
        };
        let (x, y) =
            (place(anchor.x.1, across, width), place(anchor.y.1, down.unwrap_or((0.0, height)), height));
        Self { item, width, height, anchor, x, y, pinned: down.is_some(), page }
    }

    /// What it takes from the text, when its paragraph starts `paragraph_top` down the flow.
    pub(super) fn obstacle(&self, paragraph_top: f32) -> Option<Obstacle> {
        let flow_top = self.page.map_or(0.0, |page| page.top);
        let top = self.top(flow_top + paragraph_top) - flow_top;
        let distance = self.anchor.distance.map(points);
        let (left, right) = match self.anchor.wrap {
            Wrap::None => return None,
            Wrap::Square => (self.x - distance.left, self.x + self.width + distance.right),
            Wrap::TopAndBottom => (f32::MIN, f32::MAX),
        };
        Some(Sides { left, right, top: top - distance.top, bottom: top + self.height + distance.bottom })
    }

    fn top(&self, paragraph_top: f32) -> f32 {
        match self.page {
            _ if self.pinned => self.y,
            Some(page) => (paragraph_top + self.y).min(page.height - self.height).max(0.0),
            None => paragraph_top + self.y,
        }
    }

    pub(super) fn place(self, flow_left: f32, paragraph_top: f32) -> Placed {
        Placed { x: flow_left + self.x, y: self.top(paragraph_top), item: self.item }
    }
}

/// The first place at or below `top` where a box `height` tall finds `least` width between `left`
/// and `right`. Returns its top, left and right.
pub(super) fn find_room(
    obstacles: &[Obstacle],
    mut top: f32,
    height: f32,
    (left, right): (f32, f32),
    least: f32,
) -> (f32, f32, f32) {
    loop {
        let (mut from, mut to, mut clear_at) = (left, right, f32::MAX);
        for obstacle in obstacles
            .iter()
            .filter(|o| o.top < top + height && o.bottom > top && o.left < right && o.right > left)
        {
            // Text takes the wider side.
            if obstacle.left - from > to - obstacle.right {
                to = to.min(obstacle.left);
            } else {
                from = from.max(obstacle.right);
            }
            clear_at = clear_at.min(obstacle.bottom);
        }
        if clear_at == f32::MAX || to - from >= least {
            return (top, from, to);
        }
        top = clear_at;
    }
}

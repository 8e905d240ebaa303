//! What floats, and the room that it leaves for text.

use super::{Layer, Placed};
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
    /// Where the flow begins, and how far down it may run from there.
    pub left: f32,
    pub top: f32,
    pub room: f32,
}

impl PageArea {
    pub(super) fn text_width(self) -> f32 {
        self.width - self.margins.left - self.margins.right
    }
}

/// The column, cell or text box that something floats in.
#[derive(Debug, Clone, Copy)]
pub(super) struct Container {
    pub width: f32,
    /// `None` in a cell or a text box, which then stands for the page.
    pub page: Option<PageArea>,
}

#[derive(Debug, Clone)]
pub(super) struct Float {
    /// From its top left corner.
    pub items: Vec<Placed>,
    width: f32,
    height: f32,
    anchor: Anchor,
    x: Coordinate,
    y: Coordinate,
    page_height: Option<f32>,
}

#[derive(Debug, Clone, Copy)]
struct Coordinate {
    offset: f32,
    /// From the edge of the page, rather than from the left of its column or the top of its strip.
    pinned: bool,
}

/// A rectangle that text keeps out of, in the flow's coordinates.
pub(super) type Obstacle = Sides<f32>;

pub(super) fn layer(anchor: Anchor) -> Layer {
    if anchor.behind { Layer::Behind(anchor.z_order) } else { Layer::InFront(anchor.z_order) }
}

impl Coordinate {
    /// Along one axis, for something of that `size`. `page` is the length of the paper and its two
    /// margins, and `own` the room that its paragraph has.
    fn new((base, offset): (Base, Offset), size: f32, page: Option<[f32; 3]>, own: f32) -> Self {
        let on_page = page.and_then(|[whole, near, far]| match base {
            Base::Page => Some((0.0, whole)),
            Base::Margin => Some((near, whole - near - far)),
            Base::NearMargin => Some((0.0, near)),
            Base::FarMargin => Some((whole - far, far)),
            Base::Paragraph | Base::Character => None,
        });
        let (start, room) = on_page.unwrap_or((0.0, own));
        let offset = match offset {
            Offset::By(length) => start + points(length),
            Offset::Aligned(Align::Center) => start + (room - size) / 2.0,
            Offset::Aligned(Align::End) => start + room - size,
            Offset::Aligned(_) => start,
        };
        Self { offset, pinned: on_page.is_some() }
    }
}

impl Float {
    /// For a strip `top` down the flow, whose paragraph keeps `before` of space above that.
    pub(super) fn new(
        (width, height): (f32, f32),
        anchor: Anchor,
        container: Container,
        top: f32,
        before: f32,
    ) -> Self {
        let across = container.page.map(|page| [page.width, page.margins.left, page.margins.right]);
        let down = container.page.map(|page| [page.height, page.margins.top, page.margins.bottom]);
        let x = Coordinate::new(
            anchor.x,
            width,
            across,
            if anchor.x.0 == Base::Character { 0.0 } else { container.width },
        );
        let mut y = Coordinate::new(anchor.y, height, down, height);
        match anchor.y.0 {
            Base::Paragraph => y.offset -= before,
            Base::Character => {}
            _ if y.pinned => {}
            _ => y.offset -= top,
        }
        Self {
            items: Vec::new(),
            width,
            height,
            anchor,
            x,
            y,
            page_height: container.page.map(|page| page.height),
        }
    }

    pub(super) fn is_pinned(&self) -> bool {
        self.y.pinned
    }

    pub(super) fn follows_character(&self) -> bool {
        self.anchor.x.0 == Base::Character || self.anchor.y.0 == Base::Character
    }

    /// Tells it where in its paragraph it is anchored, in case it is measured from there.
    pub(super) fn anchor_at(&mut self, x: f32, line_top: f32) {
        if self.anchor.x.0 == Base::Character {
            self.x.offset += x;
        }
        if self.anchor.y.0 == Base::Character {
            self.y.offset += line_top;
        }
    }

    /// Keeps it where it is, although its strip has moved down.
    pub(super) fn stay_behind(&mut self, distance: f32) {
        if !self.y.pinned {
            self.y.offset -= distance;
        }
    }

    /// Its top left corner in the flow, when its strip is `strip_top` down that.
    pub(super) fn offset(&self, container: Container, strip_top: f32) -> (f32, f32) {
        let (flow_left, flow_top) = container.page.map_or((0.0, 0.0), |page| (page.left, page.top));
        (self.left(flow_left) - flow_left, self.top(flow_top + strip_top) - flow_top)
    }

    /// What it takes from the text.
    pub(super) fn obstacle(&self, container: Container, strip_top: f32) -> Option<Obstacle> {
        let (x, top) = self.offset(container, strip_top);
        let distance = self.anchor.distance.map(points);
        let (left, right) = match self.anchor.wrap {
            Wrap::None => return None,
            Wrap::Square => (x - distance.left, x + self.width + distance.right),
            Wrap::TopAndBottom => (x.min(0.0), container.width.max(x + self.width)),
        };
        Some(Sides { left, right, top: top - distance.top, bottom: top + self.height + distance.bottom })
    }

    fn left(&self, flow_left: f32) -> f32 {
        if self.x.pinned { self.x.offset } else { flow_left + self.x.offset }
    }

    /// All but a background is kept on the paper.
    fn top(&self, strip_top: f32) -> f32 {
        let wanted = strip_top + self.y.offset;
        match self.page_height {
            _ if self.y.pinned => self.y.offset,
            Some(page) if self.anchor.wrap != Wrap::None || !self.anchor.behind => {
                wanted.min(page - self.height).max(0.0)
            }
            _ => wanted,
        }
    }

    pub(super) fn paint(self, flow_left: f32, strip_top: f32, out: &mut Vec<Placed>) {
        let (x, y) = (self.left(flow_left), self.top(strip_top));
        out.extend(self.items.into_iter().map(|placed| placed.moved(x, y)));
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
            .filter(|o| o.top < top + height && o.bottom > top + 0.01 && o.left < right && o.right > left)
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

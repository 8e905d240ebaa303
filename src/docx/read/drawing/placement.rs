//! Where an object stands in its drawing, through however many groups.

use tiny_skia::Transform;

use super::from_emu;
use crate::docx::{
    read::values::{LONGEST, is_true, number},
    xml::Element,
};

/// DrawingML's angles to a degree.
pub(super) const DEGREE: f64 = 60_000.0;

/// A rectangle that is flipped, then turned about its middle.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Placement {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    /// Clockwise, in degrees.
    pub turn: f64,
    pub flips: Flips,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Flips {
    pub horizontal: bool,
    pub vertical: bool,
}

/// The coordinates that a group gives its members.
#[derive(Debug, Clone, Copy)]
pub(super) struct Space {
    pub group: Placement,
    /// The rectangle that is stretched over the group's.
    pub inner: Placement,
}

impl Placement {
    pub(super) fn of_size(width: f64, height: f64) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// From an `xfrm`.
    pub(super) fn read(transform: Option<&Element>) -> Self {
        let get = |name| transform.and_then(|transform| transform.get(name));
        Self {
            turn: (f64::from(number(get("rot")).unwrap_or(0)) / DEGREE).rem_euclid(360.0),
            flips: Flips { horizontal: is_true(get("flipH")), vertical: is_true(get("flipV")) },
            ..Self::rectangle(transform, "off", "ext")
        }
    }

    fn rectangle(transform: Option<&Element>, offset: &str, extent: &str) -> Self {
        let get = |child, name| from_emu(transform.and_then(|transform| transform.child(child)?.get(name)));
        Self {
            left: get(offset, "x"),
            top: get(offset, "y"),
            ..Self::of_size(get(extent, "cx").max(0.0), get(extent, "cy").max(0.0))
        }
    }

    /// The width and height of the upright rectangle round it.
    pub(super) fn bounds(self) -> (f64, f64) {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        let (sin, cos) = (sin.abs(), cos.abs());
        (self.width * cos + self.height * sin, self.width * sin + self.height * cos)
    }

    /// The same rectangle, described as one that has had a quarter turn clockwise.
    pub(super) fn on_its_side(self) -> Self {
        let shift = (self.width - self.height) / 2.0;
        Self {
            left: self.left + shift,
            top: self.top - shift,
            width: self.height,
            height: self.width,
            turn: self.turn + 90.0,
            flips: Flips { horizontal: self.flips.vertical, vertical: self.flips.horizontal },
        }
    }

    /// From its own top left corner to the drawing's, in points.
    pub(super) fn transform(self) -> Transform {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        let (across, down) = (sign(self.flips.horizontal), sign(self.flips.vertical));
        let (x, y) = self.locate(0.0, 0.0);
        // Rounded, so that whole turns leave nothing behind.
        let [sx, ky, kx, sy, tx, ty] =
            [cos * across, sin * across, -sin * down, cos * down, x / 20.0, y / 20.0]
                .map(|value| ((value * 1e5).round() / 1e5) as f32 + 0.0);
        Transform::from_row(sx, ky, kx, sy, tx, ty)
    }

    /// Where a point lands that is given from its own top left corner.
    fn locate(self, x: f64, y: f64) -> (f64, f64) {
        let x = (x - self.width / 2.0) * sign(self.flips.horizontal);
        let y = (y - self.height / 2.0) * sign(self.flips.vertical);
        let (sin, cos) = self.turn.to_radians().sin_cos();
        (self.left + self.width / 2.0 + x * cos - y * sin, self.top + self.height / 2.0 + x * sin + y * cos)
    }
}

fn sign(negative: bool) -> f64 {
    if negative { -1.0 } else { 1.0 }
}

impl Space {
    /// From a group's `xfrm`. A canvas has none, and stretches nothing.
    pub(super) fn read(transform: Option<&Element>, group: Placement) -> Self {
        Self { group, inner: Placement::rectangle(transform, "chOff", "chExt") }
    }

    /// A member's placement in the drawing. Stretching a group changes its members' rectangles,
    /// but not their lines or their text.
    pub(super) fn place(self, member: Placement) -> Placement {
        let Self { group, inner } = self;
        let ratio = |outer: f64, inner: f64| if inner > 0.0 { outer / inner } else { 1.0 };
        let (across, down) = (ratio(group.width, inner.width), ratio(group.height, inner.height));
        let (x, y) = group.locate(
            (member.left + member.width / 2.0 - inner.left) * across,
            (member.top + member.height / 2.0 - inner.top) * down,
        );
        let lies_on_its_side = (45.0..135.0).contains(&member.turn.rem_euclid(180.0));
        let (across, down) = if lies_on_its_side { (down, across) } else { (across, down) };
        let within_limits = |length: f64| length.clamp(-f64::from(LONGEST), f64::from(LONGEST));
        let (width, height) = (within_limits(member.width * across), within_limits(member.height * down));
        let Flips { horizontal, vertical } = group.flips;
        Placement {
            left: within_limits(x - width / 2.0),
            top: within_limits(y - height / 2.0),
            width,
            height,
            turn: (group.turn + member.turn * sign(horizontal != vertical)).rem_euclid(360.0),
            flips: Flips {
                horizontal: horizontal != member.flips.horizontal,
                vertical: vertical != member.flips.vertical,
            },
        }
    }
}

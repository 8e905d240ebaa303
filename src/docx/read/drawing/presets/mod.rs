//! The common ones of DrawingML's named shapes (ECMA-376 part 1, 20.1.10.56), in the standard's
//! proportions.

mod arrows;
mod boxes;
mod callouts;
mod lines;
mod polygons;
mod symbols;

use super::geometry::{Geometry, Pen, Spot};
use crate::docx::{read::values::number, xml::Element};

/// Where a shape's handles were dragged to: its `avLst`.
#[derive(Clone, Copy, Default)]
pub(super) struct Adjustments<'a>(pub Option<&'a Element>);

/// The rectangle that a shape is drawn in.
#[derive(Clone, Copy)]
struct Bounds<'a> {
    width: f64,
    height: f64,
    adjustments: Adjustments<'a>,
}

pub(super) fn geometry(name: &str, width: f64, height: f64, adjustments: Adjustments) -> Option<Geometry> {
    let families =
        [boxes::named, lines::named, polygons::named, arrows::named, callouts::named, symbols::named];
    families.into_iter().find_map(|family| family(name, Bounds { width, height, adjustments }))
}

impl Bounds<'_> {
    /// An adjustment, counted from 1, as a share of 1.
    fn adjustment(self, index: u8, usual: f64) -> f64 {
        let is_named = |name: &str| name == format!("adj{index}") || (name == "adj" && index == 1);
        let guide = self
            .adjustments
            .0
            .and_then(|list| list.all("gd").find(|guide| guide.get("name").is_some_and(is_named)));
        let value = guide.and_then(|guide| number(guide.get("fmla")?.strip_prefix("val")));
        value.map_or(usual, |value| f64::from(value) / 100_000.0)
    }

    /// An adjustment that is a share of the shorter side, as a length of at most `most`.
    fn length(self, index: u8, usual: f64, most: f64) -> f64 {
        (self.adjustment(index, usual) * self.shorter()).min(most).max(0.0)
    }

    fn shorter(self) -> f64 {
        self.width.min(self.height)
    }

    fn middle(self) -> Spot {
        self.at(0.5, 0.5)
    }

    /// The point at those shares of its width and height.
    fn at(self, across: f64, down: f64) -> Spot {
        (self.width * across, self.height * down)
    }

    /// A pen for which it is a unit square.
    fn unit_pen(self) -> Pen {
        Pen::scaled(self.width, self.height)
    }

    fn blank(self) -> Geometry {
        Geometry::new(self.width, self.height)
    }

    fn filled(self, pen: Pen) -> Geometry {
        self.blank().filled(pen)
    }

    fn polygon(self, corners: &[Spot]) -> Geometry {
        self.filled(Pen::new().polygon(corners))
    }

    /// Keeps the text of a shape that far from its left and right, and from its top and bottom.
    fn inset(self, shape: Geometry, (across, down): Spot) -> Geometry {
        shape.text((across, down), (self.width - across, self.height - down))
    }

    /// A shape whose text lies in the largest rectangle within the ellipse.
    fn oval(self, pen: Pen) -> Geometry {
        self.inset(self.filled(pen), self.at(CORNER_GAP / 2.0, CORNER_GAP / 2.0))
    }
}

/// How far in from each side the middle of a rounded corner lies, in radii.
const CORNER_GAP: f64 = 1.0 - std::f64::consts::FRAC_1_SQRT_2;

//! A shape's outline before it is painted, and the pen that draws it.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::whole;
use crate::document::{Segment, Sides};

pub(super) type Spot = (f64, f64);

pub(super) struct Geometry {
    pub contours: Vec<Contour>,
    /// The edges of the rectangle for its text.
    pub text_area: Sides<f64>,
}

/// One path of a shape.
pub(super) struct Contour {
    pub segments: Vec<Segment>,
    pub filled: bool,
    pub outlined: bool,
}

impl Geometry {
    /// Nothing yet, with all of its rectangle for text.
    pub(super) fn new(width: f64, height: f64) -> Self {
        Self { contours: Vec::new(), text_area: Sides { left: 0.0, top: 0.0, right: width, bottom: height } }
    }

    pub(super) fn rectangle(width: f64, height: f64) -> Self {
        Self::new(width, height).filled(Pen::new().rectangle((0.0, 0.0), (width, height)))
    }

    pub(super) fn with(mut self, pen: Pen, filled: bool, outlined: bool) -> Self {
        self.contours.push(Contour { segments: pen.segments, filled, outlined });
        self
    }

    pub(super) fn filled(self, pen: Pen) -> Self {
        self.with(pen, true, true)
    }

    pub(super) fn unfilled(self, pen: Pen) -> Self {
        self.with(pen, false, true)
    }

    /// Puts its text between two corners.
    pub(super) fn text(self, (left, top): Spot, (right, bottom): Spot) -> Self {
        Self { text_area: Sides { left, top, right, bottom }, ..self }
    }
}

#[must_use]
pub(super) struct Pen {
    pub segments: Vec<Segment>,
    at: Spot,
    start: Spot,
    /// Twips to one of its units, across and down.
    scale: Spot,
}

impl Pen {
    pub(super) fn new() -> Self {
        Self::scaled(1.0, 1.0)
    }

    pub(super) fn scaled(across: f64, down: f64) -> Self {
        Self { segments: Vec::new(), at: (0.0, 0.0), start: (0.0, 0.0), scale: (across, down) }
    }

    pub(super) fn position(&self) -> Spot {
        self.at
    }

    fn point(&self, (x, y): Spot) -> (i32, i32) {
        (whole(x * self.scale.0), whole(y * self.scale.1))
    }

    fn draw(mut self, segment: Segment, to: Spot) -> Self {
        if self.segments.is_empty() && !matches!(segment, Segment::Move(_)) {
            self.segments.push(Segment::Move(self.point(self.at)));
        }
        self.segments.push(segment);
        Self { at: to, ..self }
    }

    pub(super) fn move_to(self, to: Spot) -> Self {
        let segment = Segment::Move(self.point(to));
        Self { start: to, ..self.draw(segment, to) }
    }

    pub(super) fn line_to(self, to: Spot) -> Self {
        let segment = Segment::Line(self.point(to));
        self.draw(segment, to)
    }

    pub(super) fn cubic_to(self, first: Spot, second: Spot, to: Spot) -> Self {
        let segment = Segment::Cubic(self.point(first), self.point(second), self.point(to));
        self.draw(segment, to)
    }

    pub(super) fn quadratic_to(self, control: Spot, to: Spot) -> Self {
        let from = self.at;
        self.cubic_to(between(from, control, 2.0 / 3.0), between(to, control, 2.0 / 3.0), to)
    }

    /// A quarter of an ellipse, which rounds off `corner`.
    pub(super) fn round_to(self, corner: Spot, to: Spot) -> Self {
        /// How far along its tangents a quarter circle has its control points.
        const KAPPA: f64 = 0.5523;
        let from = self.at;
        self.cubic_to(between(from, corner, KAPPA), between(to, corner, KAPPA), to)
    }

    pub(super) fn close(self) -> Self {
        let start = self.start;
        self.draw(Segment::Close, start)
    }

    /// Goes on along an ellipse, on which it now stands at the angle `start`. Angles are in degrees
    /// clockwise from three o'clock, as seen from the ellipse's middle.
    pub(super) fn arc(mut self, radii: Spot, start: f64, sweep: f64) -> Self {
        let (across, down) = radii;
        let sweep = sweep.clamp(-360.0, 360.0);
        let (from, to) = (parameter(radii, start), parameter(radii, start + sweep));
        let middle = (self.at.0 - across * from.cos(), self.at.1 - down * from.sin());
        let steps = ((to - from).abs() / FRAC_PI_2 - 1e-6).ceil().clamp(1.0, 4.0);
        let step = (to - from) / steps;
        let reach = 4.0 / 3.0 * (step / 4.0).tan();
        let at = |angle: f64, along: f64| {
            let (sin, cos) = angle.sin_cos();
            (middle.0 + across * (cos - along * sin), middle.1 + down * (sin + along * cos))
        };
        for index in 0..steps as u8 {
            let angle = from + step * f64::from(index);
            self = self.cubic_to(at(angle, reach), at(angle + step, -reach), at(angle + step, 0.0));
        }
        self
    }

    pub(super) fn polyline(self, spots: &[Spot]) -> Self {
        let Some((first, rest)) = spots.split_first() else { return self };
        rest.iter().copied().fold(self.move_to(*first), Self::line_to)
    }

    pub(super) fn polygon(self, corners: &[Spot]) -> Self {
        self.polyline(corners).close()
    }

    pub(super) fn rectangle(self, (left, top): Spot, (right, bottom): Spot) -> Self {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    pub(super) fn ellipse(self, middle: Spot, radii: Spot) -> Self {
        self.move_to((middle.0 + radii.0, middle.1)).arc(radii, 0.0, 360.0).close()
    }
}

pub(super) fn between(from: Spot, to: Spot, share: f64) -> Spot {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// The point of an ellipse that lies at `angle` degrees from its middle.
pub(super) fn on_ellipse(middle: Spot, radii: Spot, angle: f64) -> Spot {
    let (sin, cos) = parameter(radii, angle).sin_cos();
    (middle.0 + radii.0 * cos, middle.1 + radii.1 * sin)
}

/// The angle in radians that a point of an ellipse had before a circle was squashed into it.
fn parameter((across, down): Spot, angle: f64) -> f64 {
    let angle = angle.to_radians();
    let parameter = (across * angle.sin()).atan2(down * angle.cos());
    parameter + ((angle - parameter) / TAU).round() * TAU
}

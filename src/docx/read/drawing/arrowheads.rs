//! What the ends of an open line may carry.

use super::{
    geometry::{Pen, Spot},
    whole,
};
use crate::{
    document::{Dash, Fill, Outline, PaintedPath, Point, Segment},
    units::{Twips, pt},
};

/// Thinner lines have the arrowheads of a line this wide.
const LEAST_UNIT: Twips = pt(2.0);

#[derive(Debug, Clone, Copy)]
pub(super) struct Arrowhead {
    form: Form,
    /// In widths of the line.
    width: f64,
    length: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Triangle,
    Notched,
    Open,
    Diamond,
    Oval,
}

impl Arrowhead {
    /// From the words that DrawingML or VML has for it.
    pub(super) fn new(form: &str, width: Option<&str>, length: Option<&str>) -> Option<Self> {
        let form = match form {
            "triangle" | "block" => Form::Triangle,
            "stealth" | "classic" => Form::Notched,
            "arrow" | "open" => Form::Open,
            "diamond" => Form::Diamond,
            "oval" => Form::Oval,
            _ => return None,
        };
        let size = |word| match word {
            Some("sm" | "narrow" | "short") => 2.0,
            Some("lg" | "wide" | "long") => 5.0,
            _ => 3.0,
        };
        Some(Self { form, width: size(width), length: size(length) })
    }

    /// Draws it at `tip`, on a line that comes from `from`. Returns it with where that line should
    /// now end, so as not to blunt the point.
    fn draw(self, tip: Point, from: Point, line: Outline) -> (PaintedPath, Point) {
        let unit = f64::from(line.width.max(LEAST_UNIT));
        let (length, half) = (self.length * unit, self.width * unit / 2.0);
        let (dx, dy) = (f64::from(from.0 - tip.0), f64::from(from.1 - tip.1));
        let distance = dx.hypot(dy);
        let at = |back: f64, aside: f64| -> Spot {
            (
                f64::from(tip.0) + (back * dx - aside * dy) / distance,
                f64::from(tip.1) + (back * dy + aside * dx) / distance,
            )
        };
        let (point, left, right) = (at(0.0, 0.0), at(length, half), at(length, -half));
        let (pen, covered) = match self.form {
            Form::Triangle => (Pen::new().polygon(&[point, left, right]), length / 2.0),
            Form::Notched => {
                (Pen::new().polygon(&[point, left, at(length * 0.65, 0.0), right]), length / 2.0)
            }
            Form::Open => (Pen::new().polyline(&[left, point, right]), 0.0),
            Form::Diamond => {
                let corners = [at(-length / 2.0, 0.0), at(0.0, half), at(length / 2.0, 0.0), at(0.0, -half)];
                (Pen::new().polygon(&corners), 0.0)
            }
            Form::Oval => (Pen::new().ellipse(point, (half, half)), 0.0),
        };
        let is_open = self.form == Form::Open;
        let head = PaintedPath {
            segments: pen.segments,
            fill: (!is_open).then_some(Fill::solid(line.color)),
            outline: is_open.then_some(Outline {
                dash: Dash::Solid,
                round_caps: true,
                round_joins: true,
                ..line
            }),
        };
        let (x, y) = at(covered.min(distance / 2.0), 0.0);
        (head, (whole(x), whole(y)))
    }
}

/// Returns the arrowheads of an open path, and shortens it to end inside them.
pub(super) fn attach(path: &mut PaintedPath, [first, last]: [Option<Arrowhead>; 2]) -> Vec<PaintedPath> {
    let Some(line) = path.outline.filter(|_| !path.segments.contains(&Segment::Close)) else {
        return Vec::new();
    };
    let mut points: Vec<&mut Point> = Vec::new();
    for segment in &mut path.segments {
        match segment {
            Segment::Move(to) | Segment::Line(to) => points.push(to),
            Segment::Cubic(first, second, to) => points.extend([first, second, to]),
            Segment::Close => {}
        }
    }
    let mut heads = Vec::new();
    for arrowhead in [first, last] {
        let from = points.iter().map(|point| **point).find(|point| point != points[0]);
        if let (Some(arrowhead), Some(from)) = (arrowhead, from) {
            let (head, end) = arrowhead.draw(*points[0], from, line);
            *points[0] = end;
            heads.push(head);
        }
        points.reverse();
    }
    heads
}

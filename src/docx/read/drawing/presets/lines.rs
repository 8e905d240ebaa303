//! Lines, connectors, arcs, brackets and braces.

use super::{Bounds, Geometry, Pen};
use crate::docx::read::drawing::{geometry::on_ellipse, placement::DEGREE};

pub(super) fn named(name: &str, bounds: Bounds) -> Option<Geometry> {
    let (x, y) = (bounds.adjustment(1, 0.5), bounds.adjustment(2, 0.5));
    let pen = bounds.unit_pen().move_to((0.0, 0.0));
    let through = |pen: Pen, spots: &[_]| spots.iter().copied().fold(pen, Pen::line_to);
    let pen = match name {
        "line" | "straightConnector1" => pen.line_to((1.0, 1.0)),
        "lineInv" => bounds.unit_pen().polyline(&[(0.0, 1.0), (1.0, 0.0)]),
        "bentConnector2" => through(pen, &[(1.0, 0.0), (1.0, 1.0)]),
        "bentConnector3" => through(pen, &[(x, 0.0), (x, 1.0), (1.0, 1.0)]),
        "bentConnector4" => through(pen, &[(x, 0.0), (x, y), (1.0, y), (1.0, 1.0)]),
        "curvedConnector2" => pen.cubic_to((0.5, 0.0), (1.0, 0.5), (1.0, 1.0)),
        "curvedConnector3" => pen.cubic_to((x / 2.0, 0.0), (x, 0.25), (x, 0.5)).cubic_to(
            (x, 0.75),
            ((x + 1.0) / 2.0, 1.0),
            (1.0, 1.0),
        ),
        "arc" => {
            let slice = arc(bounds, 270.0, 0.0).line_to(bounds.middle()).close();
            return Some(bounds.blank().with(slice, true, false).unfilled(arc(bounds, 270.0, 0.0)));
        }
        "pie" => return Some(bounds.oval(arc(bounds, 0.0, 270.0).line_to(bounds.middle()).close())),
        "chord" => return Some(bounds.oval(arc(bounds, 45.0, 270.0).close())),
        "leftBracket" => bracket(Pen::new(), bounds, bounds.width, 0.0, 1.0 / 12.0),
        "rightBracket" => bracket(Pen::new(), bounds, 0.0, bounds.width, 1.0 / 12.0),
        "bracketPair" => {
            let radius = bounds.length(1, 1.0 / 6.0, bounds.shorter() / 2.0);
            let left = bracket(Pen::new(), bounds, radius, 0.0, 1.0 / 6.0);
            bracket(left, bounds, bounds.width - radius, bounds.width, 1.0 / 6.0)
        }
        "leftBrace" => brace(bounds, bounds.width, 0.0),
        "rightBrace" => brace(bounds, 0.0, bounds.width),
        _ => return None,
    };
    let is_filled = name.ends_with("Bracket") || name.ends_with("Brace");
    Some(bounds.blank().with(pen, is_filled, true))
}

/// Clockwise between two angles, whose usual values are given in degrees.
fn arc(bounds: Bounds, start: f64, end: f64) -> Pen {
    let degrees = 100_000.0 / DEGREE;
    let angle = |index, usual: f64| bounds.adjustment(index, usual / degrees) * degrees;
    let (start, end) = (angle(1, start), angle(2, end));
    let sweep = 360.0 - (start - end).rem_euclid(360.0);
    Pen::new().move_to(on_ellipse(bounds.middle(), bounds.middle(), start)).arc(bounds.middle(), start, sweep)
}

/// `tips` and `back` are how far across those lie.
fn bracket(pen: Pen, bounds: Bounds, tips: f64, back: f64, usual_bend: f64) -> Pen {
    let (height, bend) = (bounds.height, bounds.length(1, usual_bend, bounds.height / 2.0));
    pen.move_to((tips, 0.0))
        .round_to((back, 0.0), (back, bend))
        .line_to((back, height - bend))
        .round_to((back, height), (tips, height))
}

fn brace(bounds: Bounds, tips: f64, point: f64) -> Pen {
    let (height, stem) = (bounds.height, bounds.width / 2.0);
    let level = bounds.adjustment(2, 0.5).clamp(0.0, 1.0) * height;
    let bend = bounds.length(1, 1.0 / 12.0, level.min(height - level) / 2.0);
    Pen::new()
        .move_to((tips, 0.0))
        .round_to((stem, 0.0), (stem, bend))
        .line_to((stem, level - bend))
        .round_to((stem, level), (point, level))
        .round_to((stem, level), (stem, level + bend))
        .line_to((stem, height - bend))
        .round_to((stem, height), (tips, height))
}

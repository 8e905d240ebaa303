//! Speech bubbles and clouds.

use std::f64::consts::TAU;

use super::{
    Bounds, CORNER_GAP, Geometry, Pen, Spot,
    boxes::{self, Corner},
};
use crate::docx::read::drawing::geometry::{between, on_ellipse};

pub(super) fn named(name: &str, bounds: Bounds) -> Option<Geometry> {
    // What it points at, in shares of its size from its middle.
    let aim = (bounds.adjustment(1, -0.20833), bounds.adjustment(2, 0.625));
    Some(match name {
        "wedgeRectCallout" => boxed(bounds, aim, 0.0),
        "wedgeRoundRectCallout" => boxed(bounds, aim, bounds.length(3, 1.0 / 6.0, bounds.shorter() / 2.0)),
        "wedgeEllipseCallout" => {
            /// The degrees of the ellipse that its tail takes.
            const TAIL: f64 = 22.0;
            let (start, half) = (aim.1.atan2(aim.0).to_degrees() + TAIL / 2.0, (0.5, 0.5));
            let pen =
                bounds.unit_pen().move_to((0.5 + aim.0, 0.5 + aim.1)).line_to(on_ellipse(half, half, start));
            bounds.oval(pen.arc(half, start, 360.0 - TAIL).close())
        }
        "cloud" => cloud(bounds),
        "cloudCallout" => {
            let tip = bounds.at(0.5 + aim.0, 0.5 + aim.1);
            let edge = bounds.at(0.5 + 0.5 * aim.1.atan2(aim.0).cos(), 0.5 + 0.5 * aim.1.atan2(aim.0).sin());
            [(0.0, 1.0), (0.35, 2.0), (0.85, 3.0)].into_iter().fold(cloud(bounds), |cloud, (share, size)| {
                let radius = bounds.shorter() * size / 36.0;
                cloud.filled(Pen::new().ellipse(between(tip, edge, share), (radius, radius)))
            })
        }
        _ => return None,
    })
}

fn boxed(bounds: Bounds, aim: Spot, radius: f64) -> Geometry {
    let is_upright = aim.1.abs() > aim.0.abs();
    let (outward, along) = if is_upright { (aim.1, aim.0) } else { (aim.0, aim.1) };
    let side = match (is_upright, outward > 0.0) {
        (true, false) => 0,
        (false, true) => 1,
        (true, true) => 2,
        (false, false) => 3,
    };
    // The tail leaves from the nearer half of its side.
    let mut roots = if along > 0.0 { [7.0, 10.0] } else { [2.0, 5.0] }.map(|twelfths| {
        let (edge, along) = (if outward > 0.0 { 1.0 } else { 0.0 }, twelfths / 12.0);
        if is_upright { bounds.at(along, edge) } else { bounds.at(edge, along) }
    });
    roots.rotate_left(side / 2);
    let pen =
        boxes::outline(bounds, Corner::Round, [(radius, radius); 4], |pen, index| match index == side {
            true => pen.line_to(roots[0]).line_to(bounds.at(0.5 + aim.0, 0.5 + aim.1)).line_to(roots[1]),
            false => pen,
        });
    bounds.inset(bounds.filled(pen), (radius * CORNER_GAP, radius * CORNER_GAP))
}

/// Even puffs round an ellipse, where Word's are uneven.
fn cloud(bounds: Bounds) -> Geometry {
    const PUFFS: u8 = 11;
    let at = |place: f64, radius: f64| {
        let (sin, cos) = (place * TAU / f64::from(PUFFS)).sin_cos();
        (0.5 + radius * cos, 0.5 + radius * sin)
    };
    let pen = (0..PUFFS).map(f64::from).fold(bounds.unit_pen().move_to(at(0.0, 0.42)), |pen, place| {
        pen.cubic_to(at(place + 0.1, 0.55), at(place + 0.9, 0.55), at(place + 1.0, 0.42))
    });
    bounds.filled(pen.close()).text(bounds.at(0.138, 0.151), bounds.at(0.791, 0.803))
}

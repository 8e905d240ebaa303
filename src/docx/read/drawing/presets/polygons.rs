//! Triangles, quadrilaterals, regular polygons and stars.

use std::f64::consts::TAU;

use super::{Bounds, Geometry, Spot};

pub(super) fn named(name: &str, bounds: Bounds) -> Option<Geometry> {
    let Bounds { width, height, .. } = bounds;
    let in_shares = |corners: &[Spot]| bounds.filled(bounds.unit_pen().polygon(corners));
    Some(match name {
        "triangle" | "flowChartExtract" => {
            let apex = bounds.adjustment(1, 0.5).clamp(0.0, 1.0);
            in_shares(&[(0.0, 1.0), (apex, 0.0), (1.0, 1.0)])
                .text(bounds.at(apex / 2.0, 0.5), bounds.at(apex / 2.0 + 0.5, 1.0))
        }
        "flowChartMerge" => {
            in_shares(&[(0.0, 0.0), (1.0, 0.0), (0.5, 1.0)]).text(bounds.at(0.25, 0.0), bounds.at(0.75, 0.5))
        }
        "rtTriangle" => in_shares(&[(0.0, 1.0), (0.0, 0.0), (1.0, 1.0)])
            .text(bounds.at(1.0 / 12.0, 7.0 / 12.0), bounds.at(7.0 / 12.0, 11.0 / 12.0)),
        "diamond" | "flowChartDecision" => {
            bounds.inset(in_shares(&[(0.0, 0.5), (0.5, 0.0), (1.0, 0.5), (0.5, 1.0)]), bounds.at(0.25, 0.25))
        }
        "flowChartInputOutput" => {
            bounds.inset(in_shares(&[(0.0, 1.0), (0.2, 0.0), (1.0, 0.0), (0.8, 1.0)]), bounds.at(0.2, 0.0))
        }
        "parallelogram" => {
            let slant = bounds.length(1, 0.25, width);
            let gap = (1.0 + 5.0 * slant / width.max(1.0)) / 12.0;
            let corners = [(0.0, height), (slant, 0.0), (width, 0.0), (width - slant, height)];
            bounds.inset(bounds.polygon(&corners), bounds.at(gap, gap))
        }
        "trapezoid" => {
            let slant = bounds.length(1, 0.25, width / 2.0);
            let (left, top) = (slant * 2.0 / 3.0, height * slant / width.max(1.0) * 2.0 / 3.0);
            let corners = [(0.0, height), (slant, 0.0), (width - slant, 0.0), (width, height)];
            bounds.polygon(&corners).text((left, top), (width - left, height))
        }
        "hexagon" => {
            let slant = bounds.length(1, 0.25, width / 2.0);
            let (far, level) = (width - slant, height / 2.0);
            let gap = (2.0 + 8.0 * slant / width.max(1.0)) / 24.0;
            let corners =
                [(0.0, level), (slant, 0.0), (far, 0.0), (width, level), (far, height), (slant, height)];
            bounds.inset(bounds.polygon(&corners), bounds.at(gap, gap))
        }
        "pentagon" => in_shares(&regular(5, 0.0, None)).text(bounds.at(0.191, 0.236), bounds.at(0.809, 1.0)),
        "heptagon" => in_shares(&regular(7, 0.0, None)).text(bounds.at(0.1, 0.2), bounds.at(0.9, 0.8)),
        "decagon" => bounds.oval(bounds.unit_pen().polygon(&regular(10, 0.5, None))),
        "dodecagon" => bounds.oval(bounds.unit_pen().polygon(&regular(12, 0.5, None))),
        _ => star(name.strip_prefix("star")?.parse().ok()?, bounds)?,
    })
}

fn star(points: u8, bounds: Bounds) -> Option<Geometry> {
    let usual = match points {
        4 => 0.125,
        5 => 0.191,
        6 => 0.2887,
        7 => 0.346,
        10 => 0.4253,
        8 | 12 | 16 | 24 | 32 => 0.375,
        _ => return None,
    };
    let inner = bounds.adjustment(1, usual).clamp(0.0, 0.5) * 2.0;
    let star = bounds.filled(bounds.unit_pen().polygon(&regular(points, 0.0, Some(inner))));
    let reach = inner * if points == 5 { 0.5 } else { 0.3536 };
    let level = if points == 5 { 0.573 } else { 0.5 };
    Some(star.text(bounds.at(0.5 - reach, level - reach), bounds.at(0.5 + reach, level + reach)))
}

/// A regular polygon stretched over the unit square, turned by `phase` sides from having a corner
/// on top. `inner` makes it a star, with notches at that share of its radius.
fn regular(sides: u8, phase: f64, inner: Option<f64>) -> Vec<Spot> {
    let at = |place: f64, radius: f64| {
        let (sin, cos) = ((place + phase) * TAU / f64::from(sides)).sin_cos();
        (radius * sin, -radius * cos)
    };
    let mut corners = Vec::new();
    for place in (0..sides).map(f64::from) {
        corners.push(at(place, 1.0));
        corners.extend(inner.map(|radius| at(place + 0.5, radius)));
    }
    let furthest = |measure: fn(&Spot) -> f64| corners.iter().map(measure).fold(0.0, f64::max);
    let (right, top, bottom) = (furthest(|it| it.0), -furthest(|it| -it.1), furthest(|it| it.1));
    corners.iter().map(|(x, y)| (0.5 + x / right / 2.0, (y - top) / (bottom - top))).collect()
}

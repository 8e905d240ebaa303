//! Block arrows. Each is described pointing right, and then turned.

use super::{Bounds, Geometry, Spot};

/// An arrow's corners, and the two corners of its text.
type Arrow = (Vec<Spot>, [Spot; 2]);

pub(super) fn named(name: &str, bounds: Bounds) -> Option<Geometry> {
    let is_upright = matches!(name, "upArrow" | "downArrow" | "upDownArrow");
    let level =
        if is_upright { Bounds { width: bounds.height, height: bounds.width, ..bounds } } else { bounds };
    let (corners, text) = match name {
        "rightArrow" | "leftArrow" | "upArrow" | "downArrow" => single(level, false),
        "notchedRightArrow" => single(level, true),
        "leftRightArrow" | "upDownArrow" => double(level),
        "homePlate" => pointed(level, false),
        "chevron" => pointed(level, true),
        _ => return None,
    };
    let turned = |(along, aside): Spot| {
        let along = if matches!(name, "leftArrow" | "upArrow") { level.width - along } else { along };
        if is_upright { (aside, along) } else { (along, aside) }
    };
    let [a, b] = text.map(turned);
    let corners: Vec<Spot> = corners.into_iter().map(turned).collect();
    Some(bounds.polygon(&corners).text((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1))))
}

/// The top and bottom of the shaft, the length of a head, and how much of that is above the shaft's edge.
fn proportions(bounds: Bounds, longest_head: f64) -> [f64; 4] {
    let shaft = bounds.adjustment(1, 0.5).clamp(0.0, 1.0);
    let head = bounds.length(2, 0.5, longest_head);
    [bounds.height * (1.0 - shaft) / 2.0, bounds.height * (1.0 + shaft) / 2.0, head, head * shaft]
}

/// From the top of the shaft round the point to its bottom.
fn head(Bounds { width, height, .. }: Bounds, top: f64, bottom: f64, length: f64) -> Vec<Spot> {
    let neck = width - length;
    vec![(neck, top), (neck, 0.0), (width, height / 2.0), (neck, height), (neck, bottom)]
}

fn single(bounds: Bounds, notched: bool) -> Arrow {
    let [top, bottom, length, tip] = proportions(bounds, bounds.width);
    let notch = if notched { tip } else { 0.0 };
    let mut corners = head(bounds, top, bottom, length);
    corners.extend([(0.0, bottom), (notch, bounds.height / 2.0), (0.0, top)]);
    (corners, [(notch, top), (bounds.width - tip, bottom)])
}

fn double(bounds: Bounds) -> Arrow {
    let [top, bottom, length, tip] = proportions(bounds, bounds.width / 2.0);
    let right = head(bounds, top, bottom, length);
    let left = right.iter().rev().map(|&(x, y)| (bounds.width - x, y));
    (right.iter().copied().chain(left).collect(), [(tip, top), (bounds.width - tip, bottom)])
}

fn pointed(bounds: Bounds, notched: bool) -> Arrow {
    let Bounds { width, height, .. } = bounds;
    let length = bounds.length(1, 0.5, width);
    let (neck, notch) = (width - length, if notched { length } else { 0.0 });
    let corners = vec![
        (0.0, 0.0),
        (neck, 0.0),
        (width, height / 2.0),
        (neck, height),
        (0.0, height),
        (notch, height / 2.0),
    ];
    let (left, right) = match notched {
        false => (0.0, width - length / 2.0),
        true if neck > notch => (notch, neck),
        true => (0.0, width),
    };
    (corners, [(left, 0.0), (right, height)])
}

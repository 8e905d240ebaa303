//! The `path` attribute of a VML shape, as far as freehand shapes use it.

use super::style::items;
use crate::docx::read::drawing::{
    geometry::{Geometry, Pen, Spot},
    placement::Space,
};

/// `None` if it uses formulas or arcs.
pub(super) fn geometry(path: &str, space: Space) -> Option<Geometry> {
    let Space { group, inner } = space;
    let new_pen = || Pen::scaled(group.width / inner.width, group.height / inner.height);
    let mut geometry = Geometry::new(group.width, group.height);
    let (mut pen, mut filled, mut outlined) = (new_pen(), true, true);
    let mut rest = path.trim();
    while !rest.is_empty() {
        let (command, after) = rest.split_at_checked(if rest.starts_with('n') { 2 } else { 1 })?;
        let arguments;
        (arguments, rest) =
            after.split_at(after.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(after.len()));
        let spots = spots(arguments)?;
        let is_relative = matches!(command, "t" | "r" | "v");
        for step in spots.chunks(if matches!(command, "c" | "v") { 3 } else { 1 }) {
            let origin = if is_relative { pen.position() } else { (-inner.left, -inner.top) };
            let at = |(x, y): Spot| (origin.0 + x, origin.1 + y);
            pen = match (command, step) {
                ("m" | "t", &[to]) => pen.move_to(at(to)),
                ("l" | "r", &[to]) => pen.line_to(at(to)),
                ("c" | "v", &[first, second, to]) => pen.cubic_to(at(first), at(second), at(to)),
                _ => return None,
            };
        }
        match command {
            "x" => pen = pen.close(),
            "nf" => filled = false,
            "ns" => outlined = false,
            "e" => {
                geometry = geometry.with(pen, filled, outlined);
                (pen, filled, outlined) = (new_pen(), true, true);
            }
            "m" | "t" | "l" | "r" | "c" | "v" => {}
            _ => return None,
        }
    }
    Some(geometry.with(pen, filled, outlined))
}

/// Pairs of whole numbers; `None` if one is anything else, such as a formula's result.
fn spots(arguments: &str) -> Option<Vec<Spot>> {
    let numbers: Vec<i32> =
        items(arguments).into_iter().map(|item| item.parse().ok()).collect::<Option<_>>()?;
    Some(numbers.as_chunks().0.iter().map(|&[x, y]| (x.into(), y.into())).collect())
}

//! Rectangles, with their corners rounded or cut.

use super::{Bounds, CORNER_GAP, Geometry, Pen, Spot};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Corner {
    Round,
    Cut,
}

pub(super) fn named(name: &str, bounds: Bounds) -> Option<Geometry> {
    const SIXTH: f64 = 1.0 / 6.0;
    let Bounds { width, height, .. } = bounds;
    let size = |index, usual| bounds.length(index, usual, bounds.shorter() / 2.0);
    let (first, second) = (size(1, SIXTH), size(2, 0.0));
    let (corner, sizes) = match name {
        "rect" | "flowChartProcess" => return Some(Geometry::rectangle(width, height)),
        "roundRect" | "flowChartAlternateProcess" => (Corner::Round, [first; 4]),
        "round1Rect" => (Corner::Round, [0.0, first, 0.0, 0.0]),
        "round2SameRect" => (Corner::Round, [first, first, second, second]),
        "round2DiagRect" => (Corner::Round, [first, second, first, second]),
        "snip1Rect" => (Corner::Cut, [0.0, first, 0.0, 0.0]),
        "snip2SameRect" => (Corner::Cut, [first, first, second, second]),
        "snip2DiagRect" => (Corner::Cut, [size(1, 0.0), size(2, SIXTH), size(1, 0.0), size(2, SIXTH)]),
        "octagon" => (Corner::Cut, [size(1, CORNER_GAP); 4]),
        "flowChartTerminator" => {
            let pen = outline(bounds, Corner::Round, [bounds.at(0.161, 0.5); 4], |pen, _| pen);
            return Some(bounds.inset(bounds.filled(pen), bounds.at(0.047, 0.146)));
        }
        "frame" => {
            let side = size(1, 0.125);
            let pen = Pen::new().rectangle((0.0, 0.0), (width, height));
            let frame = bounds.filled(pen.rectangle((side, side), (width - side, height - side)));
            return Some(bounds.inset(frame, (side, side)));
        }
        "foldedCorner" => {
            let sheet =
                outline(bounds, Corner::Cut, [0.0, 0.0, first, 0.0].map(|size| (size, size)), |pen, _| pen);
            let fold = [
                (width - first, height),
                (width - first * 0.8, height - first * 0.8),
                (width, height - first),
            ];
            return Some(
                bounds
                    .filled(sheet)
                    .unfilled(Pen::new().polyline(&fold))
                    .text((0.0, 0.0), (width, height - first)),
            );
        }
        _ => return None,
    };
    let gap = sizes.into_iter().fold(0.0, f64::max) * if corner == Corner::Round { CORNER_GAP } else { 0.5 };
    let pen = outline(bounds, corner, sizes.map(|size| (size, size)), |pen, _| pen);
    Some(bounds.inset(bounds.filled(pen), (gap, gap)))
}

/// Goes round clockwise from the top left, with the width and height of each corner. `along` may
/// draw something on the way, given the number of the side: 0 for the top.
pub(super) fn outline(
    bounds: Bounds,
    corner: Corner,
    sizes: [Spot; 4],
    along: impl Fn(Pen, usize) -> Pen,
) -> Pen {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    let mut pen = Pen::new().move_to((0.0, sizes[0].1));
    for (index, ((across, down), size)) in corners.into_iter().zip(sizes).enumerate() {
        let (x, y) = bounds.at(across, down);
        let mut ends = [(x, y + size.1 * (1.0 - 2.0 * down)), (x + size.0 * (1.0 - 2.0 * across), y)];
        ends.rotate_left(index % 2);
        if index > 0 {
            pen = pen.line_to(ends[0]);
        }
        pen = match corner {
            _ if ends[0] == ends[1] => pen,
            Corner::Round => pen.round_to((x, y), ends[1]),
            Corner::Cut => pen.line_to(ends[1]),
        };
        pen = along(pen, index);
    }
    pen.close()
}

//! Round shapes, solids, signs of arithmetic, a heart and a face.

use super::{Bounds, Geometry, Pen, Spot};

/// The share of its rectangle that a sign of arithmetic reaches across, and that its strokes are thick.
const SIGN_REACH: f64 = 0.7349;
const SIGN_STROKE: f64 = 0.2352;

pub(super) fn named(name: &str, bounds: Bounds) -> Option<Geometry> {
    let Bounds { width, height, .. } = bounds;
    let middle = bounds.middle();
    let ellipse = || Pen::new().ellipse(middle, middle);
    let stroke = bounds.adjustment(1, SIGN_STROKE).clamp(0.0, 1.0);
    let bar = |pen: Pen, level: f64| {
        let (left, right) = (0.5 - SIGN_REACH / 2.0, 0.5 + SIGN_REACH / 2.0);
        pen.rectangle(bounds.at(left, level - stroke / 2.0), bounds.at(right, level + stroke / 2.0))
    };
    Some(match name {
        "ellipse" | "flowChartConnector" => bounds.oval(ellipse()),
        "donut" => {
            let ring = bounds.length(1, 0.25, bounds.shorter() / 2.0);
            bounds.oval(ellipse().ellipse(middle, (middle.0 - ring, middle.1 - ring)))
        }
        "plus" => {
            let gap = bounds.length(1, 0.25, bounds.shorter() / 2.0);
            let cross = bounds.polygon(&cross(middle, middle, (middle.0 - gap, middle.1 - gap)));
            bounds.inset(cross, if width > height { (0.0, gap) } else { (gap, 0.0) })
        }
        "mathPlus" => {
            let half = stroke * bounds.shorter() / 2.0;
            bounds.polygon(&cross(middle, bounds.at(SIGN_REACH / 2.0, SIGN_REACH / 2.0), (half, half)))
        }
        "mathMultiply" => {
            let upright = cross((0.0, 0.0), (0.26, 0.26), (stroke * 0.35, stroke * 0.35));
            bounds.polygon(
                &upright.into_iter().map(|(x, y)| bounds.at(0.5 + x - y, 0.5 + x + y)).collect::<Vec<_>>(),
            )
        }
        "mathMinus" => bounds.filled(bar(Pen::new(), 0.5)),
        "mathEqual" => {
            let shift = (stroke + bounds.adjustment(2, SIGN_STROKE / 2.0)) / 2.0;
            bounds.filled(bar(bar(Pen::new(), 0.5 - shift), 0.5 + shift))
        }
        "mathDivide" => {
            let dot = (height * SIGN_STROKE / 2.0, height * SIGN_STROKE / 2.0);
            bounds.filled(
                bar(Pen::new(), 0.5).ellipse(bounds.at(0.5, 0.206), dot).ellipse(bounds.at(0.5, 0.794), dot),
            )
        }
        "heart" => {
            let (cleft, reach) = ((0.5, 0.25), 49.0 / 48.0);
            let pen = (bounds.unit_pen().move_to(cleft))
                .cubic_to((0.5 + 10.0 / 48.0, -1.0 / 3.0), (0.5 + reach, 0.25), (0.5, 1.0))
                .cubic_to((0.5 - reach, 0.25), (0.5 - 10.0 / 48.0, -1.0 / 3.0), cleft);
            bounds.filled(pen.close()).text(bounds.at(1.0 / 6.0, 0.25), bounds.at(5.0 / 6.0, 2.0 / 3.0))
        }
        "smileyFace" => {
            let (smile, eye) = (bounds.adjustment(1, 0.04653), (0.052, 0.052));
            let (corners, lip) = (0.7646 - smile, 0.7646 + 5.0 * smile);
            let eyes = bounds.unit_pen().ellipse((0.34, 0.35), eye).ellipse((0.66, 0.35), eye);
            bounds
                .oval(ellipse())
                .unfilled(eyes.move_to((0.229, corners)).quadratic_to((0.5, lip), (0.771, corners)))
        }
        "can" => cylinder(bounds),
        "cube" => cube(bounds),
        _ => return None,
    })
}

/// A cross whose arms reach `reach` from its middle, and are twice `half` thick.
fn cross(middle: Spot, reach: Spot, half: Spot) -> Vec<Spot> {
    let quarter = [(half.0, reach.1), half, (reach.0, half.1)];
    let mut corners = Vec::new();
    for (across, down) in [(1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let mut own = quarter.map(|(x, y)| (middle.0 + x * across, middle.1 + y * down));
        if across == down {
            own.reverse();
        }
        corners.extend(own);
    }
    corners
}

fn cylinder(bounds: Bounds) -> Geometry {
    let Bounds { width, height, .. } = bounds;
    let rim = bounds.length(1, 0.25, height / 2.0) / 2.0;
    let radii = (width / 2.0, rim);
    let side = Pen::new()
        .move_to((0.0, rim))
        .line_to((0.0, height - rim))
        .arc(radii, 180.0, -180.0)
        .line_to((width, rim));
    bounds.filled(side).filled(Pen::new().ellipse(radii, radii)).text((0.0, 2.0 * rim), (width, height - rim))
}

fn cube(bounds: Bounds) -> Geometry {
    let Bounds { width, height, .. } = bounds;
    let depth = bounds.length(1, 0.25, bounds.shorter());
    let near = (width - depth, depth);
    let corners =
        [(0.0, depth), (depth, 0.0), (width, 0.0), (width, height - depth), (near.0, height), (0.0, height)];
    let edges = Pen::new().polyline(&[(0.0, depth), near, (width, 0.0)]).polyline(&[near, (near.0, height)]);
    bounds.polygon(&corners).unfilled(edges).text((0.0, depth), (near.0, height))
}

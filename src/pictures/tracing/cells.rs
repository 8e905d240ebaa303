//! A picture in square cells: its shape alone, or in black and white with its details.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    HALF_INKED, SIDE, Tracing, count,
    regions::{STEP, depths, neighbours},
    sampling::SPAN,
};

/// Lengths here are in such parts of a pixel.
const FINE: i64 = 64;
const MIDDLE: i64 = SIDE as i64 * FINE / 2;

/// The cells of a rectangle that belong to a shape. They are connected, and reach all four sides.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mask {
    pub rows: usize,
    pub columns: usize,
    /// Row by row.
    pub inside: Vec<bool>,
    /// What it shares with the silhouette, in thousandths of what either covers.
    pub likeness: i64,
}

/// For each corner of a pixel, how many pixels above and before it are set: a summed-area table.
struct Sums(Vec<i32>);

impl Sums {
    fn of(field: &[bool]) -> Self {
        let mut sums = vec![0; (SIDE + 1) * (SIDE + 1)];
        for (y, row) in field.chunks(SIDE).enumerate() {
            let mut in_row = 0;
            for (x, &is_set) in row.iter().enumerate() {
                in_row += i32::from(is_set);
                sums[(y + 1) * (SIDE + 1) + x + 1] = sums[y * (SIDE + 1) + x + 1] + in_row;
            }
        }
        Self(sums)
    }

    /// The set area above and before any point.
    fn before(&self, x: i64, y: i64) -> i64 {
        let [x, y] = [x, y].map(|length| length.clamp(0, 2 * MIDDLE - 1));
        let corner = (y / FINE) as usize * (SIDE + 1) + (x / FINE) as usize;
        let along =
            |at: usize| i64::from(self.0[at]) * (FINE - x % FINE) + i64::from(self.0[at + 1]) * (x % FINE);
        along(corner) * (FINE - y % FINE) + along(corner + SIDE + 1) * (y % FINE)
    }

    /// How many thousandths of each cell are set, in a square of `side` cells from a top left corner.
    fn shares(&self, [left, top]: [i64; 2], pitch: i64, side: usize) -> Vec<i64> {
        let line = |index: usize| index as i64 * pitch;
        let corners: Vec<i64> = (0..(side + 1).pow(2))
            .map(|at| self.before(left + line(at % (side + 1)), top + line(at / (side + 1))))
            .collect();
        let share = |cell: usize| {
            let at = cell + cell / side;
            (corners[at + side + 2] - corners[at + side + 1] - corners[at + 1] + corners[at]) * 1000
                / pitch.pow(2)
        };
        (0..side * side).map(share).collect()
    }
}

impl Tracing {
    /// The silhouette in exactly so many cells.
    pub(crate) fn mask(&self, cells: usize) -> Mask {
        let sums = Sums::of(&self.silhouette);
        let area = count(&self.silhouette) as i64 * FINE * FINE;
        let exact = (area / cells as i64).isqrt().max(FINE);
        // A few cells can be laid over a shape in better and worse ways.
        let (scales, shifts): (&[i64], i64) = if cells < 300 { (&[100, 97, 103], 4) } else { (&[100], 1) };
        let mut masks = Vec::new();
        for pitch in scales.iter().map(|scale| exact * scale / 100) {
            let fewest = (SPAN as i64 * FINE / pitch + 2).max(cells.isqrt() as i64 + 1);
            for (side, shift) in
                (fewest..fewest + 2).flat_map(|side| (0..shifts).map(move |shift| (side, shift)))
            {
                let left = MIDDLE - side * pitch / 2;
                let shares =
                    sums.shares([left, left + (shift - shifts / 2) * pitch / shifts], pitch, side as usize);
                masks.push(grow(&shares, side as usize, cells, area * 1000 / pitch.pow(2)));
            }
        }
        masks
            .into_iter()
            .max_by_key(|(mask, is_even)| mask.likeness + if *is_even { 40 } else { 0 })
            .expect("some were tried")
            .0
    }

    /// How many cells it covers when its longer side takes `side`.
    pub(crate) fn cells_within(&self, side: usize) -> usize {
        count(&self.silhouette) * side * side / (SPAN * SPAN)
    }

    /// For each cell of a square, how dark it is in thousandths: the picture is dark, and the lines
    /// inside it are light. One that was drawn cell by cell keeps its cells.
    pub(crate) fn darkness(&self, side: usize) -> Vec<i64> {
        let is_pixel_art = self.extent <= side;
        let pitch = SPAN as i64 * FINE / side.min(self.extent) as i64;
        let is_hollow = 3 * count(&self.drawn) < 2 * count(&self.silhouette);
        let solid = if is_hollow && !is_pixel_art { &self.silhouette } else { &self.drawn };
        let first =
            |along: fn(usize) -> usize| (0..solid.len()).filter(|&pixel| solid[pixel]).map(along).min();
        // Cells begin where the picture does, so that its straight edges stay clean.
        let corner = [first(|pixel| pixel % SIDE), first(|pixel| pixel / SIDE)].map(|first| {
            let start = first.unwrap_or_default() as i64 * FINE;
            let cells = (2 * (MIDDLE - start) + pitch / 2) / pitch;
            MIDDLE - cells * pitch / 2 - (side as i64 - cells) / 2 * pitch
        });
        let covered = Sums::of(solid).shares(corner, pitch, side);
        if is_pixel_art {
            return covered;
        }
        let depth = depths(solid);
        let is_detail =
            |pixel: usize| self.ink[pixel] >= HALF_INKED && depth[pixel] > (self.stroke + 2) * STEP;
        let lines =
            Sums::of(&(0..solid.len()).map(is_detail).collect::<Vec<_>>()).shares(corner, pitch, side);
        let darkness = |cell: usize| {
            let is_inner = neighbours(side, cell).filter(|&other| covered[other] >= 500).count() == 4;
            covered[cell] - if is_inner { lines[cell] * 11 / 10 } else { 0 }
        };
        (0..side * side).map(darkness).collect()
    }
}

/// Takes the fullest cell next to those taken, until it has enough. Also says whether it stopped
/// between unlike cells, as it must to keep a symmetry. `area` is the sum of all shares.
fn grow(shares: &[i64], side: usize, cells: usize, area: i64) -> (Mask, bool) {
    const ALIKE: i64 = 40;
    let from_middle =
        |cell: usize| (2 * (cell / side)).abs_diff(side - 1) + (2 * (cell % side)).abs_diff(side - 1);
    let start = (0..shares.len())
        .max_by_key(|&cell| (shares[cell] / 10, Reverse(from_middle(cell))))
        .unwrap_or_default();
    let mut waiting = BinaryHeap::from([(shares[start], start)]);
    let mut is_met = vec![false; shares.len()];
    is_met[start] = true;
    let mut taken = Vec::new();
    while taken.len() < cells
        && let Some((_, cell)) = waiting.pop()
    {
        taken.push(cell);
        let new = neighbours(side, cell).filter(|&other| !std::mem::replace(&mut is_met[other], true));
        waiting.extend(new.map(|other| (shares[other], other)));
    }
    let is_even =
        waiting.peek().zip(taken.last()).is_none_or(|(&(next, _), &last)| shares[last] - next > ALIKE);
    let shared: i64 = taken.iter().map(|&cell| shares[cell]).sum();
    let span = |along: &dyn Fn(&usize) -> usize| {
        let first = taken.iter().map(along).min().unwrap_or_default();
        (first, taken.iter().map(along).max().unwrap_or_default() + 1 - first)
    };
    let ((top, rows), (left, columns)) = (span(&|cell| cell / side), span(&|cell| cell % side));
    let mut inside = vec![false; rows * columns];
    taken.iter().for_each(|cell| inside[(cell / side - top) * columns + cell % side - left] = true);
    (
        Mask { rows, columns, inside, likeness: 1000 * shared / (area + 1000 * taken.len() as i64 - shared) },
        is_even,
    )
}

//! What puzzles take from a picture: its silhouette, its outline, and the details inside.
//!
//! All of it is integer arithmetic, and printed codes depend on the results.

mod cells;
mod contour;
mod regions;
mod sampling;
mod source;

pub(crate) use cells::Mask;
pub(crate) use contour::{Point, squared_distance, squared_distance_to_segment};
use regions::{STEP, depths, largest_part};
use sampling::Sample;

/// Pixels to a side. Points are four times as fine, from 0 to 1,000.
const SIDE: usize = 250;
/// Gaps of twice so many pixels in an outline are closed: the narrow ones always, and the wide ones
/// if the picture would be hollow otherwise.
const NARROW_GAP: u16 = 3;
const WIDE_GAP: u16 = 8;
/// In pixels.
const BROADEST_STROKE: u16 = 20;
/// Where a pixel's ink starts to count as a line.
const HALF_INKED: u8 = 128;

/// A picture without its ground, centred in a square.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Tracing {
    /// How many pixels of its file it took, along its longer side.
    extent: usize,
    /// Which pixels differ from the ground.
    drawn: Vec<bool>,
    /// Those, and all that they enclose.
    silhouette: Vec<bool>,
    /// How much each pixel is part of a line, rather than of a fill.
    ink: Vec<u8>,
    /// The breadth of the line round it, in pixels.
    stroke: u16,
}

/// A picture as a line to draw, and what is printed with that line.
pub(crate) struct Outline {
    /// Closed, along the middle of the picture's own outer line.
    pub line: Vec<Point>,
    /// For each pixel, its ink if it is part of a detail.
    ink: Vec<u8>,
}

impl Outline {
    /// Whether a detail reaches into the rectangle between two corners.
    pub(crate) fn has_detail_within(&self, corners: [Point; 2]) -> bool {
        contour::pixels_within(corners).any(|pixel| self.ink[pixel] >= HALF_INKED / 2)
    }

    /// Polygons to fill, which keep out of some rectangles, without any spot that is no larger than
    /// `speck`. Those of holes run the other way round.
    pub(crate) fn details(
        &self,
        kept_clear: impl Iterator<Item = [Point; 2]>,
        speck: i64,
    ) -> Vec<Vec<Point>> {
        let mut ink = self.ink.clone();
        kept_clear.flat_map(contour::pixels_within).for_each(|pixel| ink[pixel] = 0);
        contour::polygons(&ink, speck)
    }
}

impl Tracing {
    /// From rows of red, green, blue and opacity. `None` unless something stands on a clear ground.
    fn of_pixels(width: usize, pixels: &[[u8; 4]]) -> Option<Self> {
        let Sample { drawn, luma, extent } = sampling::sample(width, pixels)?;
        let (tight, loose) = (enclosed(&drawn, NARROW_GAP), enclosed(&drawn, WIDE_GAP));
        let silhouette = if 2 * count(&loose) > 3 * count(&tight) { loose } else { tight };
        let ink = ink(&luma, &silhouette)?;
        let stroke = stroke(&ink, &depths(&silhouette));
        Some(Self { extent, drawn, silhouette, ink, stroke })
    }

    /// `None` unless most of the picture is one closed shape.
    pub(crate) fn outline(&self) -> Option<Outline> {
        let inset = (self.stroke / 2 + 1).max(3) * STEP;
        let depth = depths(&self.silhouette);
        // Whiskers and stalks have no inside, so they are no part of the body.
        let body = largest_part(&depth.iter().map(|&depth| depth > inset).collect::<Vec<_>>());
        if 2 * count(&body) < count(&self.silhouette) || 12 * count(&body) < SIDE * SIDE {
            return None;
        }
        let away = depths(&inverse(&body));
        let is_detail = |pixel: usize| match depth[pixel] {
            0 => false,
            depth if body[pixel] => depth > (self.stroke + 2).max(4) * STEP,
            _ => away[pixel] > inset + 2 * STEP,
        };
        let shades: Vec<u8> = body.iter().map(|&is_body| if is_body { u8::MAX } else { 0 }).collect();
        let line = contour::contours(&shades).into_iter().max_by_key(Vec::len)?;
        Some(Outline { line, ink: self.fine_ink(is_detail) })
    }

    /// The ink of some pixels. Lines that were drawn for a small picture lose a pixel on each side.
    fn fine_ink(&self, is_kept: impl Fn(usize) -> bool) -> Vec<u8> {
        const BROAD_STROKE: u16 = 6;
        let finer = |pixel: usize| {
            let round = regions::neighbours(SIDE, pixel).filter(|_| self.stroke >= BROAD_STROKE);
            round.map(|other| self.ink[other]).fold(self.ink[pixel], u8::min)
        };
        (0..SIDE * SIDE).map(|pixel| if is_kept(pixel) { finer(pixel) } else { 0 }).collect()
    }
}

fn count(pixels: &[bool]) -> usize {
    pixels.iter().filter(|&&is_set| is_set).count()
}

fn inverse(pixels: &[bool]) -> Vec<bool> {
    pixels.iter().map(|is_set| !is_set).collect()
}

/// All that a disc of that radius cannot reach from outside.
fn enclosed(drawn: &[bool], radius: u16) -> Vec<bool> {
    let is_free: Vec<bool> = depths(&inverse(drawn)).iter().map(|&away| away > radius * STEP).collect();
    let reached = regions::flood(&is_free, 0);
    depths(&inverse(&reached)).iter().map(|&away| away > radius * STEP).collect()
}

/// Lines are what is darker than the fills, or lighter in a picture that is mostly dark.
fn ink(luma: &[u8], silhouette: &[bool]) -> Option<Vec<u8>> {
    const DARK_FILL: i32 = 110;
    const LEAST_CONTRAST: i32 = 80;
    let mut shades: Vec<u8> =
        (0..luma.len()).filter(|&pixel| silhouette[pixel]).map(|pixel| luma[pixel]).collect();
    shades.sort_unstable();
    let percentile = |share: usize| shades.get(shades.len() * share / 100).map(|&shade| i32::from(shade));
    let (fill, contrast) = match percentile(75)? {
        fill if fill < DARK_FILL => (fill, 255 - fill),
        fill => (fill, (percentile(1)? - fill).min(-LEAST_CONTRAST)),
    };
    Some(luma.iter().map(|&shade| ((i32::from(shade) - fill) * 255 / contrast).clamp(0, 255) as u8).collect())
}

/// How far in from the edge most pixels are inked.
fn stroke(ink: &[u8], depth: &[u16]) -> u16 {
    let mut majority = [0; BROADEST_STROKE as usize + 1];
    for (&ink, &depth) in ink.iter().zip(depth) {
        if let Some(votes) = majority.get_mut(usize::from(depth.div_ceil(STEP))) {
            *votes += if ink >= HALF_INKED { 1 } else { -1 };
        }
    }
    // The first two pixels may be a blur.
    (3..=BROADEST_STROKE)
        .find(|&depth| majority[usize::from(depth)] <= 0)
        .map_or(BROADEST_STROKE, |depth| depth - 1)
}

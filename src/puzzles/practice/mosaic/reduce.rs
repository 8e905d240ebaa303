//! Any picture in crayon colours, and then in few cells.

use std::cmp::Reverse;

use image::{Rgb, RgbImage};

use super::crayon::{self, Crayon};
use crate::{Error, Result, pictures::Picture};

/// The longest side that is kept, in pixels.
const DETAIL: u32 = 256;

/// A picture for the wall, cut to what it shows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Poster {
    pub(super) name: String,
    pub(super) width: usize,
    pub(super) height: usize,
    /// Row by row. `None` is the white round it.
    pixels: Vec<Option<Crayon>>,
}

impl Poster {
    /// The picture must be opaque.
    pub(crate) fn new(name: &str, picture: &Picture) -> Result<Self> {
        let (width, height) = picture.pixels();
        let image = picture.decode()?;
        let image: RgbImage =
            if width.max(height) > DETAIL { image.thumbnail(DETAIL, DETAIL) } else { image }.into_rgb8();
        let width = image.width() as usize;
        let mut pixels: Vec<Option<Crayon>> = image.pixels().map(|&pixel| Some(crayon_for(pixel))).collect();
        clear_surroundings(&mut pixels, width);
        let shown = || (0..pixels.len()).filter(|&place| pixels[place].is_some());
        let columns = || shown().map(|place| place % width);
        let (Some(left), Some(right), Some(first), Some(last)) =
            (columns().min(), columns().max(), shown().next(), shown().next_back())
        else {
            return Err(Error::new("the picture is blank")
                .with_hint("choose one with clear shapes and strong colours"));
        };
        let rows = pixels.chunks(width).take(last / width + 1).skip(first / width);
        let pixels: Vec<_> = rows.flat_map(|row| &row[left..=right]).copied().collect();
        let width = right + 1 - left;
        Ok(Self { name: name.into(), width, height: pixels.len() / width, pixels })
    }

    /// In the middle of so many cells, row by row, with at most so many colours, from 2. Round it is
    /// a colour with dots, so that no tile is left with nothing to find.
    pub(super) fn cells(&self, (columns, rows): (usize, usize), most_colours: usize) -> Vec<Crayon> {
        let cells: Vec<Option<Crayon>> =
            (0..columns * rows).map(|cell| self.cell(cell, (columns, rows))).collect();
        let mut used = crayon::tally(&cells.iter().flatten().copied().collect::<Vec<_>>());
        used.sort_by_key(|&(_, count)| Reverse(count));
        let count = |crayon: &Crayon| used.iter().find(|it| it.0 == *crayon).map_or(0, |it| it.1);
        // A few cells of the ground's colour do no harm.
        let grounds = [Crayon::Blue, Crayon::Yellow, Crayon::Green, Crayon::Pink];
        let ground =
            grounds.into_iter().min_by_key(|crayon| count(crayon) * 25 / cells.len()).unwrap_or(Crayon::Blue);
        let mut kept: Vec<Crayon> = if cells.contains(&None) { vec![ground] } else { Vec::new() };
        let has_dots = !kept.is_empty() && most_colours > 3;
        kept.extend(has_dots.then_some(Crayon::White));
        for &(crayon, _) in &used {
            if kept.len() < most_colours && !kept.contains(&crayon) {
                kept.push(crayon);
            }
        }
        let paint = |(place, cell): (usize, &Option<Crayon>)| match cell {
            Some(crayon) => nearest(*crayon, &kept, ground),
            None if has_dots && is_dot(&cells, columns, place) => Crayon::White,
            None => ground,
        };
        cells.iter().enumerate().map(paint).collect()
    }

    /// The commonest colour in a cell. Where cells are small, black counts for more, so that outlines
    /// stay whole. Where they are large it counts for less, or it would drown the rest.
    fn cell(&self, cell: usize, (columns, rows): (usize, usize)) -> Option<Crayon> {
        const SAMPLES: usize = 4;
        const FINE: usize = 40;
        // How many pixels the cells span, over how many cells.
        let (pixels, cells) = if self.width * rows > self.height * columns {
            (self.width, columns)
        } else {
            (self.height, rows)
        };
        let pixel = |cell: usize, sample: usize, count: usize, length: usize| {
            let from_middle = (2 * (cell * SAMPLES + sample) + 1) as i64 - (count * SAMPLES) as i64;
            let place = (from_middle * pixels as i64 + (length * cells * SAMPLES) as i64)
                .div_euclid((2 * cells * SAMPLES) as i64);
            usize::try_from(place).ok().filter(|&place| place < length)
        };
        let sample = |sample: usize| {
            let x = pixel(cell % columns, sample % SAMPLES, columns, self.width)?;
            let y = pixel(cell / columns, sample / SAMPLES, rows, self.height)?;
            self.pixels[y * self.width + x]
        };
        let found: Vec<Crayon> = (0..SAMPLES * SAMPLES).filter_map(sample).collect();
        let black = if columns.min(rows) >= FINE { 4 } else { 2 };
        let weight =
            |&(crayon, count): &(Crayon, usize)| count * if crayon == Crayon::Black { black } else { 3 };
        let commonest = crayon::tally(&found).into_iter().max_by_key(weight)?;
        (2 * found.len() >= SAMPLES * SAMPLES).then_some(commonest.0)
    }
}

/// Dots stand in staggered rows, five cells apart, wherever they do not touch the picture.
fn is_dot(cells: &[Option<Crayon>], columns: usize, place: usize) -> bool {
    let (row, column) = (place / columns, place % columns);
    let is_ground = |near: usize| cells.get(near).is_none_or(Option::is_none);
    row % 5 == 2
        && column % 5 == 1 + row / 5 % 2 * 2
        && [place - columns, place, place + columns]
            .iter()
            .all(|middle| (middle - 1..=middle + 1).all(is_ground))
}

/// By hue, as a child would choose it: a pale green is green, although white is nearer.
fn crayon_for(Rgb(pixel): Rgb<u8>) -> Crayon {
    let [red, green, blue] = pixel.map(i32::from);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let chroma = most - least;
    if most < 75 {
        return Crayon::Black;
    }
    if chroma < 30 {
        return match most {
            ..100 => Crayon::Black,
            225.. => Crayon::White,
            _ => Crayon::Grey,
        };
    }
    let hue = match most {
        _ if most == red => 60 * (green - blue) / chroma,
        _ if most == green => 120 + 60 * (blue - red) / chroma,
        _ => 240 + 60 * (red - green) / chroma,
    };
    match hue.rem_euclid(360) {
        14..44 if most < 222 => Crayon::Brown,
        14..44 if least > 190 => Crayon::White,
        14..40 => Crayon::Orange,
        40..68 => Crayon::Yellow,
        68..172 => Crayon::Green,
        172..250 => Crayon::Blue,
        250..305 => Crayon::Purple,
        305..340 => Crayon::Pink,
        _ if least > 150 => Crayon::Pink,
        _ => Crayon::Red,
    }
}

/// Itself if it is kept, and otherwise the likest that does not melt into the ground.
fn nearest(crayon: Crayon, kept: &[Crayon], ground: Crayon) -> Crayon {
    let distance = |other: &Crayon| {
        let steps =
            crayon.color().0.into_iter().zip(other.color().0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2));
        (*other == ground && crayon != ground, steps.sum::<u32>())
    };
    kept.iter().copied().min_by_key(distance).unwrap_or(crayon)
}

/// Takes away the white that can be reached from the edge.
fn clear_surroundings(pixels: &mut [Option<Crayon>], width: usize) {
    let count = pixels.len();
    let is_edge =
        |&place: &usize| place < width || place + width >= count || [0, width - 1].contains(&(place % width));
    let mut waiting: Vec<usize> = (0..count).filter(is_edge).collect();
    while let Some(place) = waiting.pop() {
        if pixels.get(place) == Some(&Some(Crayon::White)) {
            pixels[place] = None;
            // A step past the end of a row lands on the edge, which is waiting anyway.
            waiting.extend([place + 1, place + width, place.wrapping_sub(1), place.wrapping_sub(width)]);
        }
    }
}

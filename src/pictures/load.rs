//! From a user's picture file to a picture that is ready to print.

use std::{
    io::{self, BufReader},
    path::Path,
};

use image::{DynamicImage, ImageFormat, metadata::Orientation};

use super::{
    Ink, Picture,
    decode::Opened,
    flatten, memory,
    source::{Reopening, in_memory},
};
use crate::{Error, Result, color::Color, world::World};

/// A file of more bytes is not held whole, and is read while no other is.
const LARGEST_HELD: u64 = 64 << 20;

/// A user's picture file, ready to print.
#[derive(Debug, Clone)]
pub(crate) struct Loaded {
    pub picture: Picture,
    /// Of its pixels, so that copies are noticed whatever their format.
    pub fingerprint: u64,
}

/// How many of a picture's pixels are kept.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Framing {
    /// All of it, at most so many a side.
    Within(u32),
    /// Its middle, in the shape of this width and height and at most so large.
    Filling(u32, u32),
}

impl Framing {
    /// The longest side that a picture of that size needs, upright, before it is trimmed.
    fn longest(self, (width, height): (u32, u32)) -> u32 {
        match self {
            Self::Within(longest) => longest,
            Self::Filling(across, down) => {
                let scale = (f64::from(across) / f64::from(width)).max(f64::from(down) / f64::from(height));
                // One more makes up for the rounding of the shorter side.
                (f64::from(width.max(height)) * scale).ceil() as u32
                    + width.max(height).div_ceil(width.min(height))
            }
        }
    }

    fn trim(self, image: DynamicImage) -> DynamicImage {
        let Self::Filling(across, down) = self else { return image };
        let scaled = |length: u32, by: u32, over: u32| {
            (u64::from(length) * u64::from(by)).div_ceil(over.into()) as u32
        };
        let width = image.width().min(scaled(image.height(), across, down));
        let height = image.height().min(scaled(image.width(), down, across));
        image.crop_imm((image.width() - width) / 2, (image.height() - height) / 2, width, height)
    }
}

/// Reads a picture upright, on white and in `ink`.
pub(crate) fn load(world: &World, path: &Path, framing: Framing, ink: Ink) -> Result<Loaded> {
    let loaded = match world.read_at_most(path, LARGEST_HELD)? {
        Some(bytes) => Opened::new(in_memory(bytes)).and_then(|opened| {
            let _turn = memory::take_turn(opened.is_large());
            prepare(opened, framing, ink)
        }),
        None => {
            let failed = |error: io::Error| Error::io("read", path, &error);
            let file = BufReader::with_capacity(1 << 16, Reopening::open(world, path).map_err(failed)?);
            let _turn = memory::take_turn(true);
            Opened::new(Box::new(file)).and_then(|opened| prepare(opened, framing, ink))
        }
    };
    loaded.map_err(|error| error.at(path.display()))
}

fn prepare(opened: Opened, framing: Framing, ink: Ink) -> Result<Loaded> {
    let Opened { format, size, orientation, .. } = opened;
    let photograph = format == ImageFormat::Jpeg && ink != Ink::Outline;
    let image = opened.decode(framing.longest(upright(size, orientation)))?;
    // Flattening comes first, since the colour of a transparent pixel must not bleed into its neighbours.
    let mut image = DynamicImage::from(flatten(image, Color::WHITE));
    let longest = framing.longest(upright((image.width(), image.height()), orientation));
    if image.width().max(image.height()) > longest {
        image = image.thumbnail(longest, longest);
    }
    image.apply_orientation(orientation);
    let image = framing.trim(image);
    let fingerprint = crate::seed::hash(&[&image.width().to_le_bytes(), image.as_bytes()]);
    Ok(Loaded { picture: Picture::encode(&ink.apply(image), photograph)?, fingerprint })
}

fn upright((width, height): (u32, u32), orientation: Orientation) -> (u32, u32) {
    use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
    match orientation {
        Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => (height, width),
        _ => (width, height),
    }
}

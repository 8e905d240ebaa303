//! From a user's picture file to a picture that is ready to print.

use std::{
    io::{self, BufReader},
    path::Path,
    sync::RwLock,
};

use image::{DynamicImage, ImageFormat, metadata::Orientation};

use super::{
    Ink, Picture,
    decode::{Decoded, LARGE, Opened},
    flatten,
    source::{File, Reopening, in_memory},
};
use crate::{Error, Result, color::Color, world::World};

/// A file of more bytes is not held whole, and is read while no other is.
const LARGEST_HELD: u64 = 64 << 20;
/// Shared by small pictures, and held alone by a large one.
static MEMORY: RwLock<()> = RwLock::new(());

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
        Some(bytes) => load_in_turn(in_memory(bytes), framing, ink),
        None => {
            let failed = |error: io::Error| Error::io("read", path, &error);
            let file = BufReader::with_capacity(1 << 16, Reopening::open(world, path).map_err(failed)?);
            let _alone = MEMORY.write();
            Opened::new(Box::new(file)).and_then(|opened| prepare(opened, framing, ink))
        }
    };
    loaded.map_err(|error| error.at(path.display()))
}

/// Waits until there is memory for a picture of its size.
fn load_in_turn(file: File, framing: Framing, ink: Ink) -> Result<Loaded> {
    let opened = Opened::new(file)?;
    let is_large = opened.pixel_count() > LARGE;
    let _alone = is_large.then(|| MEMORY.write());
    let _shared = (!is_large).then(|| MEMORY.read());
    prepare(opened, framing, ink)
}

fn prepare(opened: Opened, framing: Framing, ink: Ink) -> Result<Loaded> {
    let Decoded { image, orientation, format, .. } = opened.decode()?;
    let photograph = format == ImageFormat::Jpeg && ink != Ink::Outline;
    // Flattening comes first, since the colour of a transparent pixel must not bleed into its neighbours.
    let mut image = DynamicImage::from(flatten(image, Color::WHITE));
    let is_turned = matches!(
        orientation,
        Orientation::Rotate90
            | Orientation::Rotate270
            | Orientation::Rotate90FlipH
            | Orientation::Rotate270FlipH
    );
    let longest = framing.longest(if is_turned {
        (image.height(), image.width())
    } else {
        (image.width(), image.height())
    });
    if image.width().max(image.height()) > longest {
        image = image.thumbnail(longest, longest);
    }
    image.apply_orientation(orientation);
    let image = framing.trim(image);
    let fingerprint = crate::seed::hash(&[&image.width().to_le_bytes(), image.as_bytes()]);
    Ok(Loaded { picture: Picture::encode(&ink.apply(image), photograph)?, fingerprint })
}

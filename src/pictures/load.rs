//! From a user's picture file to a picture that is ready to print.

use std::{
    io::{self, BufReader},
    path::Path,
};

use image::{DynamicImage, GenericImageView, ImageFormat};

use super::{
    Framing, Ink, Picture,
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
    let Opened { format, orientation, .. } = opened;
    let photograph = format == ImageFormat::Jpeg && ink != Ink::Outline;
    let image = opened.decode(framing)?;
    // Flattening comes first, since the colour of a transparent pixel must not bleed into its neighbours.
    let mut image = DynamicImage::from(flatten(image, Color::WHITE));
    let longest = framing.longest(image.dimensions(), orientation);
    if image.width().max(image.height()) > longest {
        image = image.thumbnail(longest, longest);
    }
    image.apply_orientation(orientation);
    let image = framing.trim(image);
    let fingerprint = crate::seed::hash(&[&image.width().to_le_bytes(), image.as_bytes()]);
    Ok(Loaded { picture: Picture::encode(&ink.apply(image), photograph)?, fingerprint })
}

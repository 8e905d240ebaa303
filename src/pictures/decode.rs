//! Reading users' pictures, whatever camera or program made them.

use std::{io::Cursor, path::Path};

use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    metadata::Orientation,
};

use super::{Format, Ink, Picture, flatten};
use crate::{Error, Result, color::Color, world::World};

const MOST_PIXELS: u64 = 120_000_000;
const RESAVE: &str = "save it again as PNG or JPEG";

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
    let bytes = world.read(path)?;
    prepare(&bytes, framing, ink).map_err(|error| error.at(path.display()))
}

fn prepare(bytes: &[u8], framing: Framing, ink: Ink) -> Result<Loaded> {
    let mut decoder = open(bytes)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    // Flattening comes first, since the colour of a transparent pixel must not bleed into its neighbours.
    if image.as_rgb8().is_none() {
        image = flatten(&image, Color::WHITE).into();
    }
    let photograph = bytes.starts_with(b"\xFF\xD8") && ink != Ink::Outline;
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

pub(super) fn pixels(bytes: &[u8]) -> Result<DynamicImage> {
    DynamicImage::from_decoder(open(bytes)?).map_err(damaged)
}

fn open(bytes: &[u8]) -> Result<impl ImageDecoder> {
    if bytes.get(4..8) == Some(b"ftyp") {
        return Err(Error::new("this is a HEIC or AVIF picture, which cannot be read").with_hint(
            "export it as JPEG; on an iPhone, Settings > Camera > Formats > Most Compatible takes JPEGs",
        ));
    }
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    if !reader.format().is_some_and(|format| format.reading_enabled()) {
        return Err(Error::new("this is not a PNG, JPEG, WebP, GIF or BMP picture").with_hint(RESAVE));
    }
    if reader.format() == Some(ImageFormat::Jpeg) && jpeg_components(bytes).is_none() {
        return Err(
            Error::new("the picture is damaged or cut short").with_hint("copy it again from where it came")
        );
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_PIXELS * 8);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::new("the picture is empty").with_hint(RESAVE)),
        1..=MOST_PIXELS => Ok(decoder),
        _ => Err(too_large()),
    }
}

/// The number of colours in a JPEG, or `None` if it stops before its end marker: the decoder
/// would fill the rest with grey and say nothing.
fn jpeg_components(bytes: &[u8]) -> Option<u8> {
    let (mut at, mut components) = (2, None);
    loop {
        at += bytes.get(at..)?.iter().position(|&byte| byte == 0xFF)? + 1;
        match *bytes.get(at)? {
            0xD9 => return components,
            // Stuffing, padding and markers that have no length.
            0x00 | 0x01 | 0xFF | 0xD0..=0xD8 => {}
            marker => {
                if matches!(marker, 0xC0..=0xC2) {
                    components = bytes.get(at + 8).copied();
                }
                at += 1 + usize::from(u16::from_be_bytes(*bytes.get(at + 1..)?.first_chunk()?));
            }
        }
    }
}

fn too_large() -> Error {
    Error::new("the picture is past the limit of 120 megapixels").with_hint("scale it down")
}

fn damaged(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_large(),
        _ => Error::new(format!("the picture is damaged ({error})")).with_hint(RESAVE),
    }
}

/// What a document does to a picture before showing it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Crop {
    /// The shares cut off the left and right, and off the top and bottom.
    pub cut: [[f32; 2]; 2],
    pub flip_horizontal: bool,
    pub flip_vertical: bool,
    /// Clockwise.
    pub quarter_turns: u8,
}

impl Picture {
    /// A picture from inside a document, kept byte for byte where PDF can take it so.
    pub(crate) fn embedded(bytes: Vec<u8>, crop: Crop) -> Result<Self> {
        let decoder = open(&bytes)?;
        let grey = decoder.original_color_type() == ExtendedColorType::L8;
        let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let format = match image::guess_format(&bytes) {
            Ok(ImageFormat::Png) => Some(Format::Png),
            Ok(ImageFormat::Jpeg) if matches!(jpeg_components(&bytes), Some(1 | 3)) => {
                Some(Format::Jpeg { grey })
            }
            _ => None,
        };
        match format {
            Some(format) if crop == Crop::default() => {
                Ok(Self::new(bytes, format, (image.width(), image.height())))
            }
            _ => Self::encode(&crop.apply(&image), bytes.starts_with(b"\xFF\xD8")),
        }
    }
}

impl Crop {
    fn apply(self, image: &DynamicImage) -> DynamicImage {
        let keep = |length: u32, [before, after]: [f32; 2]| {
            let start = ((length as f32 * before) as u32).min(length - 1);
            (start, (length - start).saturating_sub((length as f32 * after) as u32).max(1))
        };
        let (x, width) = keep(image.width(), self.cut[0]);
        let (y, height) = keep(image.height(), self.cut[1]);
        let mut image = image.crop_imm(x, y, width, height);
        let steps = [
            (self.flip_horizontal, Orientation::FlipHorizontal),
            (self.flip_vertical, Orientation::FlipVertical),
            (self.quarter_turns & 1 != 0, Orientation::Rotate90),
            (self.quarter_turns & 2 != 0, Orientation::Rotate180),
        ];
        steps.into_iter().filter(|step| step.0).for_each(|step| image.apply_orientation(step.1));
        image
    }
}

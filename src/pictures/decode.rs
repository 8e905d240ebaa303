//! Reading users' pictures, whatever camera or program made them.

use std::{
    io::{self, BufReader, Read, Seek},
    path::Path,
    sync::RwLock,
};

use image::{
    DynamicImage, ExtendedColorType, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    metadata::Orientation,
};

use super::{
    Ink, Picture,
    cost::{self, Storage, too_large},
    flatten,
    jpeg::jpeg_frame,
    source::{File, Reopening, in_memory},
};
use crate::{Error, Result, color::Color, world::World};

/// A picture of more pixels, or a file of more bytes, is decoded while no other is.
pub(super) const LARGE: u64 = 25_000_000;
const LARGEST_HELD: u64 = 64 << 20;
static MEMORY: RwLock<()> = RwLock::new(());
/// Enough of a file to hold its headers and a colour profile.
const HEAD: u64 = 1 << 20;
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
    let failed = |error: io::Error| Error::io("read", path, &error);
    let loaded = match world.read_at_most(path, LARGEST_HELD)? {
        Some(bytes) => prepare(&|| Ok(in_memory(&bytes)), false, framing, ink),
        None => {
            let file = || -> Result<File> {
                Ok(Box::new(BufReader::with_capacity(1 << 16, Reopening::open(world, path).map_err(failed)?)))
            };
            prepare(&file, true, framing, ink)
        }
    };
    loaded.map_err(|error| error.at(path.display()))
}

/// `file` opens the picture from its start.
fn prepare<'a>(
    file: &dyn Fn() -> Result<File<'a>>,
    is_large: bool,
    framing: Framing,
    ink: Ink,
) -> Result<Loaded> {
    let is_large = is_large || pixel_count(&open(file()?)?.0) > LARGE;
    let _alone = is_large.then(|| MEMORY.write());
    let _shared = (!is_large).then(|| MEMORY.read());
    let Decoded { image, orientation, format, .. } = decode(file)?;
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

/// A picture's pixels as they are stored, and what its file says of them.
pub(super) struct Decoded {
    pub image: DynamicImage,
    pub format: ImageFormat,
    pub orientation: Orientation,
    pub is_grey: bool,
}

/// `file` opens the picture from its start.
pub(super) fn decode<'a>(file: &dyn Fn() -> Result<File<'a>>) -> Result<Decoded> {
    let (mut decoder, format, storage) = open(file()?)?;
    storage.check(&decoder)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let is_grey = decoder.original_color_type() == ExtendedColorType::L8;
    let is_deep = decoder.color_type().bytes_per_pixel() > decoder.color_type().channel_count();
    let image = if is_deep && format == ImageFormat::Png {
        drop(decoder);
        png_in_eight_bits(file()?)?
    } else {
        DynamicImage::from_decoder(decoder).map_err(damaged)?
    };
    Ok(Decoded { image, format, orientation, is_grey })
}

fn pixel_count(decoder: &impl ImageDecoder) -> u64 {
    let (width, height) = decoder.dimensions();
    u64::from(width) * u64::from(height)
}

/// A PNG of 16 bits a sample, all of which `image` would hold.
fn png_in_eight_bits(file: File) -> Result<DynamicImage> {
    let failed =
        |error: png::DecodingError| Error::new(format!("the picture is damaged ({error})")).with_hint(RESAVE);
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(failed)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or_else(too_large)?];
    let png::OutputInfo { width, height, color_type, .. } =
        reader.next_frame(&mut samples).map_err(failed)?;
    let image = match color_type.samples() {
        1 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLuma8),
        2 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA8),
        3 => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgb8),
        _ => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8),
    };
    image.ok_or_else(too_large)
}

/// Reads a picture's headers.
fn open<'a>(mut file: File<'a>) -> Result<(impl ImageDecoder + 'a, ImageFormat, Storage)> {
    let mut head = Vec::new();
    file.by_ref().take(HEAD).read_to_end(&mut head)?;
    file.rewind()?;
    if head.get(4..8) == Some(b"ftyp") {
        return Err(Error::new("this is a HEIC or AVIF picture, which cannot be read").with_hint(
            "export it as JPEG; on an iPhone, Settings > Camera > Formats > Most Compatible takes JPEGs",
        ));
    }
    let Some(format) = image::guess_format(&head).ok().filter(ImageFormat::reading_enabled) else {
        return Err(Error::new("this is not a PNG, JPEG, WebP, GIF or BMP picture").with_hint(RESAVE));
    };
    let storage = match format {
        ImageFormat::Jpeg => jpeg_storage(&mut file)?,
        ImageFormat::WebP => Storage::of_webp(&head),
        ImageFormat::Tiff => Storage::Tiff,
        _ => Storage::Plain,
    };
    let mut reader = ImageReader::with_format(file, format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(cost::MOST_MEGAPIXELS * 1_000_000 * 8);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    if pixel_count(&decoder) == 0 {
        return Err(Error::new("the picture is empty").with_hint(RESAVE));
    }
    Ok((decoder, format, storage))
}

fn jpeg_storage(file: &mut File) -> Result<Storage> {
    let bytes = cost::whole_jpeg(file.by_ref())?;
    file.rewind()?;
    match jpeg_frame(&bytes) {
        Some(frame) if frame.is_whole => Ok(Storage::Jpeg { frame, bytes: bytes.len() as u64 }),
        _ => {
            Err(Error::new("the picture is damaged or cut short")
                .with_hint("copy it again from where it came"))
        }
    }
}

fn damaged(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_large(),
        _ => Error::new(format!("the picture is damaged ({error})")).with_hint(RESAVE),
    }
}

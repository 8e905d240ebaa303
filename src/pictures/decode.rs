//! Reading users' pictures, whatever camera or program made them.

use std::{
    io::{self, BufRead, BufReader, Cursor, Read, Seek},
    path::Path,
    sync::RwLock,
};

use image::{
    DynamicImage, ExtendedColorType, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    metadata::Orientation,
};

use super::{
    Format, Ink, Picture, flatten,
    jpeg::{JPEG, jpeg_frame},
    source::Reopening,
};
use crate::{Error, Result, color::Color, limits::LARGEST_INPUT, world::World};

const MOST_PIXELS: u64 = 120_000_000;
/// A picture of more pixels, or a file of more bytes, is decoded while no other is.
const LARGE: u64 = 25_000_000;
const LARGEST_HELD: u64 = 64 << 20;
static MEMORY: RwLock<()> = RwLock::new(());
/// Enough of a file to hold its headers and a camera's notes.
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
        Some(bytes) => prepare(&|| Ok(Cursor::new(&bytes[..])), false, framing, ink),
        None => {
            let file =
                || Ok(BufReader::with_capacity(1 << 16, Reopening::open(world, path).map_err(failed)?));
            prepare(&file, true, framing, ink)
        }
    };
    loaded.map_err(|error| error.at(path.display()))
}

/// `file` opens the picture from its start.
fn prepare<R: BufRead + Seek>(
    file: &impl Fn() -> Result<R>,
    is_large: bool,
    framing: Framing,
    ink: Ink,
) -> Result<Loaded> {
    let is_large = is_large || pixel_count(&open(file()?)?) > LARGE;
    let _alone = is_large.then(|| MEMORY.write());
    let _shared = (!is_large).then(|| MEMORY.read());
    let mut head = Vec::new();
    file()?.take(HEAD).read_to_end(&mut head)?;
    let photograph = head.starts_with(JPEG) && ink != Ink::Outline;

    let mut decoder = open(file()?)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let is_deep = decoder.color_type().bytes_per_pixel() > decoder.color_type().channel_count();
    let image = if is_deep && head.starts_with(b"\x89PNG") {
        drop(decoder);
        png_in_eight_bits(file()?)?
    } else {
        check_memory(&head, &decoder)?;
        DynamicImage::from_decoder(decoder).map_err(damaged)?
    };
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

pub(super) fn pixels(bytes: &[u8]) -> Result<DynamicImage> {
    DynamicImage::from_decoder(open(Cursor::new(bytes))?).map_err(damaged)
}

fn pixel_count(decoder: &impl ImageDecoder) -> u64 {
    let (width, height) = decoder.dimensions();
    u64::from(width) * u64::from(height)
}

/// A PNG of 16 bits a sample, all of which `image` would hold.
fn png_in_eight_bits(file: impl BufRead + Seek) -> Result<DynamicImage> {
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

/// Refuses a picture for which there is too little memory, since its decoder would abort. Those of
/// WebP, TIFF and progressive JPEG hold the picture twice.
fn check_memory(head: &[u8], decoder: &impl ImageDecoder) -> Result<()> {
    let has_chunk = |name: &[u8]| head.starts_with(b"RIFF") && memchr::memmem::find(head, name).is_some();
    let working_half_bytes = match jpeg_frame(head) {
        Some(frame) if frame.is_progressive => frame.quarter_samples,
        _ if head.starts_with(b"II") || head.starts_with(b"MM") => {
            2 * u64::from(decoder.color_type().bytes_per_pixel())
        }
        _ if has_chunk(b"ANIM") => 16,
        _ if has_chunk(b"ALPH") => 13,
        _ if has_chunk(b"VP8L") && !decoder.color_type().has_alpha() => 8,
        _ if has_chunk(b"VP8 ") => 3,
        _ => 0,
    };
    let bytes = decoder.total_bytes() + pixel_count(decoder) * working_half_bytes / 2;
    let mut trial = Vec::<u8>::new();
    let is_there =
        usize::try_from(bytes + bytes / 32).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    std::hint::black_box(&trial);
    if is_there {
        return Ok(());
    }
    Err(Error::new(format!(
        "the picture needs {} MB of memory, which is more than there is",
        bytes / 1_000_000
    ))
    .with_hint("scale it down, or save it as PNG"))
}

fn open<'a>(mut file: impl BufRead + Seek + 'a) -> Result<impl ImageDecoder + 'a> {
    let head = file.fill_buf()?;
    if head.get(4..8) == Some(b"ftyp") {
        return Err(Error::new("this is a HEIC or AVIF picture, which cannot be read").with_hint(
            "export it as JPEG; on an iPhone, Settings > Camera > Formats > Most Compatible takes JPEGs",
        ));
    }
    if head.starts_with(JPEG) {
        let mut bytes = Vec::new();
        file.by_ref().take(LARGEST_INPUT).read_to_end(&mut bytes)?;
        if !jpeg_frame(&bytes).is_some_and(|frame| frame.is_whole) {
            return Err(Error::new("the picture is damaged or cut short")
                .with_hint("copy it again from where it came"));
        }
        file.rewind()?;
    }
    let mut reader = ImageReader::new(file).with_guessed_format()?;
    if !reader.format().is_some_and(|format| format.reading_enabled()) {
        return Err(Error::new("this is not a PNG, JPEG, WebP, GIF or BMP picture").with_hint(RESAVE));
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_PIXELS * 8);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    match pixel_count(&decoder) {
        0 => Err(Error::new("the picture is empty").with_hint(RESAVE)),
        1..=MOST_PIXELS => Ok(decoder),
        _ => Err(too_large()),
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
        let decoder = open(Cursor::new(&bytes))?;
        let grey = decoder.original_color_type() == ExtendedColorType::L8;
        let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let format = match image::guess_format(&bytes) {
            Ok(ImageFormat::Png) => Some(Format::Png),
            Ok(ImageFormat::Jpeg)
                if jpeg_frame(&bytes).is_some_and(|frame| matches!(frame.components, 1 | 3)) =>
            {
                Some(Format::Jpeg { grey })
            }
            _ => None,
        };
        match format {
            Some(format) if crop == Crop::default() => {
                Ok(Self::new(bytes, format, (image.width(), image.height())))
            }
            _ => Self::encode(&crop.apply(&image), bytes.starts_with(JPEG)),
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

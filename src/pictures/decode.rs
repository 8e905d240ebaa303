//! Decoding pictures, whatever camera or program made them.

use std::io::{Read, Seek};

use image::{
    ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult, Limits,
    error::DecodingError, metadata::Orientation,
};

use super::{
    Framing,
    jpeg::Jpeg,
    memory::{self, LARGE},
    source::{File, RESAVE, damaged},
    webp,
};
use crate::{Error, Result};

const MOST_MEGAPIXELS: u64 = 120;
/// A TIFF's decoder holds its pixels twice, whatever their depth.
const LARGEST_TIFF: u64 = 360_000_000;
/// Enough of a file to tell its format.
const HEAD: u64 = 32;

/// A picture within the limits, whose headers have been read.
pub(super) struct Opened<'a> {
    pub format: ImageFormat,
    /// Width and height as stored, which is before it is turned upright.
    pub size: (u32, u32),
    pub orientation: Orientation,
    pixels: Pixels<'a>,
}

enum Pixels<'a> {
    Jpeg(Jpeg),
    WebpFrame(webp::Frame),
    /// With the half bytes to a pixel that decoding takes.
    Plain(Box<dyn ImageDecoder + 'a>, u64),
}

impl<'a> Opened<'a> {
    pub(super) fn new(mut file: File<'a>) -> Result<Self> {
        let mut head = Vec::new();
        file.by_ref().take(HEAD).read_to_end(&mut head)?;
        file.rewind()?;
        let opened = match format_of(&head)? {
            format @ ImageFormat::Jpeg => {
                let jpeg = Jpeg::open(file)?;
                Self { format, size: jpeg.size, orientation: jpeg.orientation, pixels: Pixels::Jpeg(jpeg) }
            }
            format => Self::at_full_size(file, format)?,
        };
        match opened.pixel_count() {
            0 => Err(Error::new("the picture is empty").with_hint(RESAVE)),
            count if count > MOST_MEGAPIXELS * 1_000_000 => Err(too_large()),
            _ => Ok(opened),
        }
    }

    fn at_full_size(mut file: File<'a>, format: ImageFormat) -> Result<Self> {
        let webp = (format == ImageFormat::WebP).then(|| webp::Storage::read(&mut file)).transpose()?;
        file.rewind()?;
        let mut decoder = decoder(file, format).map_err(refusal)?;
        let size = decoder.dimensions();
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let channels = u64::from(decoder.color_type().channel_count());
        let pixels = match webp {
            Some(webp::Storage::InParts(frame)) => Pixels::WebpFrame(frame),
            Some(webp::Storage::Lossy) => Pixels::Plain(decoder, 2 * channels + 3),
            Some(webp::Storage::Lossless) if channels == 3 => Pixels::Plain(decoder, 2 * (3 + 4)),
            None if format == ImageFormat::Tiff => {
                let bytes = tiff_bytes(&decoder)?;
                Pixels::Plain(decoder, 4 * bytes)
            }
            _ => Pixels::Plain(decoder, 2 * channels),
        };
        Ok(Self { format, size, orientation, pixels })
    }

    fn pixel_count(&self) -> u64 {
        u64::from(self.size.0) * u64::from(self.size.1)
    }

    pub(super) fn is_large(&self) -> bool {
        self.pixel_count() > LARGE
    }

    pub(super) fn jpeg_components(&self) -> Option<u8> {
        match &self.pixels {
            Pixels::Jpeg(jpeg) => Some(jpeg.components()),
            _ => None,
        }
    }

    /// Its pixels as they are stored. A large picture may give only as many as `framing` keeps.
    pub(super) fn decode(self, framing: Framing) -> Result<DynamicImage> {
        let count = self.pixel_count();
        match self.pixels {
            Pixels::Jpeg(jpeg) => jpeg.decode(framing),
            Pixels::WebpFrame(frame) => frame.decode(self.size),
            Pixels::Plain(decoder, half_bytes) => {
                memory::reserve(count * half_bytes / 2)?;
                DynamicImage::from_decoder(decoder).map_err(refusal)
            }
        }
    }
}

fn format_of(head: &[u8]) -> Result<ImageFormat> {
    if head.get(4..8) == Some(b"ftyp") {
        return Err(Error::new("this is a HEIC or AVIF picture, which cannot be read").with_hint(
            "export it as JPEG; on an iPhone, Settings > Camera > Formats > Most Compatible takes JPEGs",
        ));
    }
    let format = image::guess_format(head).ok().filter(ImageFormat::reading_enabled);
    format.ok_or_else(|| Error::new("this is not a PNG, JPEG, WebP, GIF or BMP picture").with_hint(RESAVE))
}

/// The bytes to a TIFF's pixel, as stored or as decoded, whichever are more.
fn tiff_bytes(decoder: &impl ImageDecoder) -> Result<u64> {
    let stored = decoder.original_color_type().bits_per_pixel().div_ceil(8);
    let bytes = u64::from(stored).max(decoder.color_type().bytes_per_pixel().into());
    let megapixels = (LARGEST_TIFF / bytes / 1_000_000).min(MOST_MEGAPIXELS);
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > megapixels * 1_000_000 {
        let limit =
            format!("the picture is past the limit of {megapixels} megapixels for a TIFF of its depth");
        return Err(Error::new(limit).with_hint("scale it down, or save it as PNG"));
    }
    Ok(bytes)
}

fn decoder<'a>(file: File<'a>, format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder + 'a>> {
    const MOST_BYTES: u64 = MOST_MEGAPIXELS * 1_000_000 * 8;
    if format == ImageFormat::Png {
        let mut decoder = png::Decoder::new_with_limits(file, png::Limits { bytes: MOST_BYTES as usize });
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        return Ok(Box::new(EightBitPng(decoder.read_info().map_err(png_error)?)));
    }
    let mut reader = ImageReader::with_format(file, format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES);
    reader.limits(limits);
    Ok(Box::new(reader.into_decoder()?))
}

/// A PNG whose samples are cut to eight bits as they come. `image` would hold all sixteen.
struct EightBitPng<'a>(png::Reader<File<'a>>);

impl ImageDecoder for EightBitPng<'_> {
    fn dimensions(&self) -> (u32, u32) {
        self.0.info().size()
    }

    fn color_type(&self) -> ColorType {
        match self.0.output_color_type().0.samples() {
            1 => ColorType::L8,
            2 => ColorType::La8,
            3 => ColorType::Rgb8,
            _ => ColorType::Rgba8,
        }
    }

    fn exif_metadata(&mut self) -> ImageResult<Option<Vec<u8>>> {
        Ok(self.0.info().exif_metadata.as_deref().map(Vec::from))
    }

    fn read_image(mut self, samples: &mut [u8]) -> ImageResult<()> {
        self.0.next_frame(samples).map(drop).map_err(png_error)
    }

    fn read_image_boxed(self: Box<Self>, samples: &mut [u8]) -> ImageResult<()> {
        (*self).read_image(samples)
    }
}

fn png_error(error: png::DecodingError) -> ImageError {
    ImageError::Decoding(DecodingError::new(ImageFormat::Png.into(), error))
}

fn refusal(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_large(),
        _ => damaged(error),
    }
}

fn too_large() -> Error {
    Error::new(format!("the picture is past the limit of {MOST_MEGAPIXELS} megapixels"))
        .with_hint("scale it down")
}

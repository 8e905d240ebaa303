//! Decoding pictures, whatever camera or program made them.

use std::io::{Read, Seek};

use image::{
    ColorType, DynamicImage, ExtendedColorType, ImageDecoder, ImageError, ImageFormat, ImageReader,
    ImageResult, Limits, error::DecodingError, metadata::Orientation,
};

use super::{
    cost::{self, Storage, too_large},
    jpeg::jpeg_frame,
    source::File,
};
use crate::{
    Error, Result,
    limits::{self, LARGEST_INPUT},
};

/// A picture of more pixels is decoded while no other is, and is never held twice.
pub(super) const LARGE: u64 = 25_000_000;
/// Enough of a file to hold its headers and a colour profile.
const HEAD: u64 = 1 << 20;
const RESAVE: &str = "save it again as PNG or JPEG";

/// A picture whose headers have been read.
pub(super) struct Opened<'a> {
    decoder: Box<dyn ImageDecoder + 'a>,
    format: ImageFormat,
    storage: Storage,
}

/// A picture's pixels as they are stored, and what its file says of them.
pub(super) struct Decoded {
    pub image: DynamicImage,
    pub format: ImageFormat,
    pub orientation: Orientation,
    pub is_grey: bool,
}

impl<'a> Opened<'a> {
    pub(super) fn new(mut file: File<'a>) -> Result<Self> {
        let mut head = Vec::new();
        file.by_ref().take(HEAD).read_to_end(&mut head)?;
        file.rewind()?;
        let format = format_of(&head)?;
        let storage = match format {
            ImageFormat::Jpeg => jpeg_storage(&mut file)?,
            ImageFormat::WebP => Storage::of_webp(&head),
            ImageFormat::Tiff => Storage::Tiff,
            _ => Storage::Plain,
        };
        let opened = Self { decoder: decoder(file, format).map_err(damaged)?, format, storage };
        if opened.pixel_count() == 0 {
            return Err(Error::new("the picture is empty").with_hint(RESAVE));
        }
        Ok(opened)
    }

    pub(super) fn pixel_count(&self) -> u64 {
        let (width, height) = self.decoder.dimensions();
        u64::from(width) * u64::from(height)
    }

    pub(super) fn decode(self) -> Result<Decoded> {
        let Self { mut decoder, format, storage } = self;
        storage.check(&decoder)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let is_grey = decoder.original_color_type() == ExtendedColorType::L8;
        let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        Ok(Decoded { image, format, orientation, is_grey })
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

fn jpeg_storage(file: &mut File) -> Result<Storage> {
    let mut bytes = Vec::new();
    file.by_ref().take(LARGEST_INPUT).read_to_end(&mut bytes)?;
    file.rewind()?;
    if bytes.len() as u64 == LARGEST_INPUT {
        return Err(limits::too_large().with_hint("scale it down"));
    }
    match jpeg_frame(&bytes) {
        Some(frame) if frame.is_whole => Ok(Storage::Jpeg(frame)),
        _ => {
            Err(Error::new("the picture is damaged or cut short")
                .with_hint("copy it again from where it came"))
        }
    }
}

fn decoder<'a>(file: File<'a>, format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder + 'a>> {
    const MOST_BYTES: u64 = cost::MOST_MEGAPIXELS * 1_000_000 * 8;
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

fn damaged(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_large(),
        _ => Error::new(format!("the picture is damaged ({error})")).with_hint(RESAVE),
    }
}

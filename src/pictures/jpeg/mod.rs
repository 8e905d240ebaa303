//! JPEG pictures, which are shrunk as they are decoded if they are large.

mod markers;

use std::io::Read;

use image::{DynamicImage, GrayImage, RgbImage, metadata::Orientation};
use zune_jpeg::{
    JpegDecoder,
    JpegScale::{self, Eighth, Half, Quarter, ThreeEighths},
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{
    Framing,
    memory::{self, LARGE},
    source::{File, cut_short, damaged},
};
use crate::{
    Result,
    limits::{self, LARGEST_INPUT},
};

/// A picture that would cost more bytes is decoded smaller than was asked.
const BUDGET: u64 = 850_000_000;

/// A JPEG whose headers have been read.
pub(super) struct Jpeg {
    bytes: Vec<u8>,
    frame: markers::Frame,
    pub size: (u32, u32),
    pub orientation: Orientation,
}

impl Jpeg {
    pub(super) fn open(file: File) -> Result<Self> {
        let mut bytes = Vec::new();
        file.take(LARGEST_INPUT).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == LARGEST_INPUT {
            return Err(limits::too_large().with_hint("scale it down"));
        }
        bytes.shrink_to_fit();
        let frame = markers::frame(&bytes).filter(|frame| frame.is_whole).ok_or_else(cut_short)?;
        let mut decoder = decoder(&bytes, DecoderOptions::default());
        decoder.decode_headers().map_err(damaged)?;
        let (width, height) = decoder.dimensions().unwrap_or_default();
        let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
        let orientation = orientation.unwrap_or(Orientation::NoTransforms);
        Ok(Self { bytes, frame, size: (width as u32, height as u32), orientation })
    }

    /// One for grey, three for colour and four for CMYK.
    pub(super) fn components(&self) -> u8 {
        self.frame.components
    }

    /// Its pixels. A large picture gives those that `framing` keeps, or as many as memory holds.
    pub(super) fn decode(self, framing: Framing) -> Result<DynamicImage> {
        let scale = self.scale(framing);
        memory::reserve(self.cost(scale))?;
        let is_grey = self.components() == 1;
        let colors = if is_grey { ColorSpace::Luma } else { ColorSpace::RGB };
        let options = DecoderOptions::default().jpeg_set_out_colorspace(colors).jpeg_set_scale(scale);
        let mut decoder = decoder(&self.bytes, options);
        let samples = decoder.decode().map_err(damaged)?;
        let (width, height) = decoder.output_dimensions().unwrap_or_default();
        let image = if is_grey {
            GrayImage::from_raw(width as u32, height as u32, samples).map(DynamicImage::from)
        } else {
            RgbImage::from_raw(width as u32, height as u32, samples).map(DynamicImage::from)
        };
        image.ok_or_else(cut_short)
    }

    fn pixel_count(&self) -> u64 {
        u64::from(self.size.0) * u64::from(self.size.1)
    }

    /// It depends on the picture alone, so that every machine prints the same.
    fn scale(&self, framing: Framing) -> Option<JpegScale> {
        if self.pixel_count() <= LARGE {
            return None;
        }
        let side = self.size.0.max(self.size.1) as usize;
        let longest = framing.longest(self.size, self.orientation) as usize;
        let is_enough = |scale: &JpegScale| side * scale.numerator() / scale.denominator() >= longest;
        let wanted = [Eighth, Quarter, ThreeEighths, Half].into_iter().find(is_enough);
        // A printer refuses a cover that has too few pixels.
        if matches!(wanted, Some(Eighth | Quarter)) || matches!(framing, Framing::Filling(..)) {
            return wanted;
        }
        let fits = |&scale: &Option<JpegScale>| self.bytes.len() as u64 + self.cost(scale) <= BUDGET;
        // A quarter of the costliest still spans a page's text at 300 dpi.
        [wanted, Some(Half), Some(ThreeEighths)].into_iter().find(fits).unwrap_or(Some(Quarter))
    }

    /// The bytes that the decoder takes.
    fn cost(&self, scale: Option<JpegScale>) -> u64 {
        // Two bytes and a bit for each sample.
        let coefficients = self.pixel_count() * self.frame.quarter_samples * 17 / 32;
        let pixels = match scale {
            None => 3 * self.pixel_count(),
            Some(scale) => {
                let [over, under] = [scale.numerator(), scale.denominator()].map(|term| term.pow(2) as u64);
                (3 + 2 * u64::from(self.components())) * self.pixel_count() * over / under
            }
        };
        if self.frame.is_in_scans { coefficients + pixels } else { pixels }
    }
}

fn decoder(bytes: &[u8], options: DecoderOptions) -> JpegDecoder<ZCursor<&[u8]>> {
    let lenient = options.set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    JpegDecoder::new_with_options(ZCursor::new(bytes), lenient)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The headers of a square picture with all its colour detail.
    fn jpeg(side: u32, components: u8, is_in_scans: bool) -> Jpeg {
        let quarter_samples = 4 * u64::from(components);
        let frame = markers::Frame { components, is_in_scans, quarter_samples, is_whole: true };
        Jpeg { bytes: Vec::new(), frame, size: (side, side), orientation: Orientation::NoTransforms }
    }

    #[test]
    fn a_large_picture_keeps_the_pixels_that_are_asked_for_and_fit() {
        let cases = [
            (jpeg(5000, 3, true), 100, None),
            (jpeg(8000, 3, false), 1000, Some(Eighth)),
            (jpeg(8000, 3, false), 1001, Some(Quarter)),
            (jpeg(8000, 3, false), 3000, Some(ThreeEighths)),
            (jpeg(8000, 3, false), 4000, Some(Half)),
            (jpeg(10950, 3, false), 6000, None),
            (jpeg(9700, 3, true), 6000, Some(Half)),
            (jpeg(10400, 3, true), 6000, Some(ThreeEighths)),
            (jpeg(10950, 3, true), 3508, Some(Quarter)),
            (jpeg(9480, 4, true), 3508, Some(Quarter)),
            (jpeg(10950, 3, true), 1240, Some(Eighth)),
        ];
        for (jpeg, longest, scale) in cases {
            assert_eq!(jpeg.scale(Framing::Within(longest)), scale, "{longest} of {:?}", jpeg.size);
        }
    }

    #[test]
    fn a_cover_has_its_pixels_whatever_they_cost() {
        assert_eq!(jpeg(10950, 3, true).scale(Framing::Filling(1838, 2700)), Some(Quarter));
        assert_eq!(jpeg(10950, 3, true).scale(Framing::Filling(2588, 3375)), Some(ThreeEighths));
        assert_eq!(jpeg(9480, 4, true).scale(Framing::Filling(2588, 3600)), Some(Half));
    }
}

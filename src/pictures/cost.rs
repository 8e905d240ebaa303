//! What decoding a picture costs, told from its headers.

use image::ImageDecoder;

use super::jpeg::JpegFrame;
use crate::{Error, Result};

pub(super) const MOST_MEGAPIXELS: u64 = 120;
/// A TIFF's decoder holds its pixels twice, whatever their depth.
const LARGEST_TIFF: u64 = 360_000_000;

/// How a picture is stored, as far as that bears on its cost.
#[derive(Clone, Copy)]
pub(super) enum Storage {
    Jpeg(JpegFrame),
    Tiff,
    AnimatedWebp,
    LossyWebp,
    LosslessWebp,
    /// Decoded straight into its pixels.
    Plain,
}

impl Storage {
    /// Of a WebP file that starts with `head`.
    pub(super) fn of_webp(head: &[u8]) -> Self {
        const RIFF_HEADER: usize = 12;
        let mut rest = head.get(RIFF_HEADER..).unwrap_or_default();
        while let Some(([name @ .., a, b, c, d], body)) = rest.split_first_chunk::<8>() {
            match name {
                b"ANIM" => break,
                b"VP8 " | b"ALPH" => return Self::LossyWebp,
                b"VP8L" => return Self::LosslessWebp,
                _ => {}
            }
            let length = u32::from_le_bytes([*a, *b, *c, *d]).saturating_add(1) & !1;
            rest = body.get(length as usize..).unwrap_or_default();
        }
        // What cannot be told is taken for the dearest.
        Self::AnimatedWebp
    }

    /// Refuses a picture that is past its limit, or for which there is too little memory, since its
    /// decoder would abort.
    pub(super) fn check(self, decoder: &impl ImageDecoder) -> Result<()> {
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_MEGAPIXELS * 1_000_000 {
            return Err(too_large());
        }
        if let Self::Tiff = self {
            let megapixels = LARGEST_TIFF / stored_bytes(decoder) / 1_000_000;
            if pixels > megapixels * 1_000_000 {
                return Err(Error::new(format!(
                    "the picture is past the limit of {megapixels} megapixels for a TIFF of its depth"
                ))
                .with_hint("scale it down, or save it as PNG"));
            }
        }
        // Deeper samples are cut to eight bits as they come, except in a TIFF.
        let picture = pixels * u64::from(decoder.color_type().channel_count());
        reserve(picture + pixels * self.working_half_bytes(decoder) / 2)
    }

    /// The half bytes to a pixel that the decoder holds besides eight bits of each sample.
    fn working_half_bytes(self, decoder: &impl ImageDecoder) -> u64 {
        let has_alpha = decoder.color_type().has_alpha();
        match self {
            Self::Jpeg(frame) if frame.is_in_scans => frame.quarter_samples,
            Self::Tiff => 4 * stored_bytes(decoder) - 2 * u64::from(decoder.color_type().channel_count()),
            Self::AnimatedWebp => 16,
            Self::LossyWebp if has_alpha => 13,
            Self::LossyWebp => 3,
            Self::LosslessWebp if !has_alpha => 8,
            _ => 0,
        }
    }
}

/// The bytes to a pixel, as stored or as decoded, whichever are more.
fn stored_bytes(decoder: &impl ImageDecoder) -> u64 {
    let original = decoder.original_color_type().bits_per_pixel().div_ceil(8);
    u64::from(original).max(decoder.color_type().bytes_per_pixel().into())
}

fn reserve(bytes: u64) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    let is_there =
        usize::try_from(bytes + bytes / 32).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    std::hint::black_box(&trial);
    if is_there {
        return Ok(());
    }
    let megabytes = bytes / 1_000_000;
    Err(Error::new(format!("the picture needs {megabytes} MB of memory, which is more than there is"))
        .with_hint("scale it down, or save it as PNG"))
}

pub(super) fn too_large() -> Error {
    Error::new(format!("the picture is past the limit of {MOST_MEGAPIXELS} megapixels"))
        .with_hint("scale it down")
}

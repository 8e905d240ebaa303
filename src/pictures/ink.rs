//! Colour, greyscale and line art.

use image::{DynamicImage, GrayImage, imageops};

use crate::color::Color;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ink {
    #[default]
    Color,
    Grey,
    /// Line art, to colour in.
    Outline,
}

impl Ink {
    /// One colour of a drawing with dark lines and pale fills.
    pub(crate) fn paint(self, color: Color) -> Color {
        /// The built-in drawings' lines are this dark, and their fills at least this light.
        const LINE: u32 = 40;
        const FILL: u32 = 148;
        match self {
            Self::Color => color,
            Self::Grey => Color::grey(color.luma()),
            Self::Outline => {
                Color::grey(((u32::from(color.luma()).clamp(LINE, FILL) - LINE) * 255 / (FILL - LINE)) as u8)
            }
        }
    }

    /// Any opaque picture.
    pub(super) fn apply(self, image: DynamicImage) -> DynamicImage {
        match self {
            Self::Color => image,
            Self::Grey => image.to_luma8().into(),
            Self::Outline => sketch(&image).into(),
        }
    }
}

/// Draws a line wherever a picture is darker than its surroundings in any of its three colours.
fn sketch(image: &DynamicImage) -> GrayImage {
    let source = image.to_rgb8();
    let reach = (source.width().max(source.height()) as f32 / 110.0).max(1.5);
    let (near, far) = (imageops::fast_blur(&source, reach / 3.0), imageops::fast_blur(&source, reach));
    let darkness: Vec<u8> = (near.pixels().zip(far.pixels()))
        .map(|(near, far)| (0..3).map(|i| far[i].saturating_sub(near[i])).max().unwrap_or(0))
        .collect();
    // Ink at most the darkest tenth, so that grass or fur does not drown the outline.
    let mut sorted = darkness.clone();
    let floor = u32::from(*sorted.select_nth_unstable(darkness.len() * 9 / 10).1).clamp(3, 20);
    GrayImage::from_fn(source.width(), source.height(), |x, y| {
        let excess = u32::from(darkness[(y * source.width() + x) as usize]).saturating_sub(floor);
        [255 - (excess * 60).min(255) as u8].into()
    })
}

//! Fonts, and turning text into positioned glyphs.

mod face;
mod fonts;
mod shape;
mod system;

pub(crate) use face::Face;
pub(crate) use fonts::{BUILT_IN, BUILT_IN_FAMILY, Fonts, Variant};
pub(crate) use shape::{GlyphRun, Shaper};

//! Standing in for a font that is not there. The stand-in is of the same kind, and is given that
//! font's width and line height, so that lines and pages break about where they did.

use std::sync::Arc;

use super::{Distortion, Face, request::Request};

/// Widths are compared on this text.
const SAMPLE: &str =
    "Write your name at the top of the page, then read each question and circle the best answer.";
/// Its width in Arial, in ems.
const SAMPLE_IN_ARIAL: f32 = 40.524;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum FontKind {
    #[default]
    Sans,
    Serif,
    Monospace,
}

/// What a document says of a font that it uses.
#[derive(Debug, Clone, Default)]
pub(crate) struct Description {
    pub family: String,
    /// The font that it was shown in where it was not installed.
    pub alternative: Option<String>,
    pub kind: FontKind,
    pub condensed: bool,
    pub extended: bool,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Proportions {
    pub kind: FontKind,
    /// Of its regular and its bold text, where regular Arial's is 1.
    widths: [f32; 2],
    ascent: f32,
    descent: f32,
}

const fn sans(widths: [f32; 2], ascent: f32, descent: f32) -> Proportions {
    Proportions { kind: FontKind::Sans, widths, ascent, descent }
}

const fn serif(widths: [f32; 2], ascent: f32, descent: f32) -> Proportions {
    Proportions { kind: FontKind::Serif, widths, ascent, descent }
}

const ARIAL: Proportions = sans([1.0, 1.07], 0.938, 0.212);
const TIMES: Proportions = serif([0.893, 0.956], 0.9336, 0.2163);
const COURIER: Proportions =
    Proportions { kind: FontKind::Monospace, widths: [1.348; 2], ascent: 0.8325, descent: 0.3003 };

/// Measured on the fonts themselves or on their metric twins, or taken from the Capsize project's
/// tables of metrics.
const KNOWN: &[(&str, Proportions)] = &[
    ("Andika", sans([1.049, 1.102], 1.221, 0.391)),
    ("Aptos", sans([0.965, 1.014], 0.939, 0.2817)),
    ("Aptos Display", sans([0.9, 0.945], 0.939, 0.2817)),
    ("Arial", ARIAL),
    ("Arial Narrow", sans([0.82, 0.877], 0.9355, 0.212)),
    ("Book Antiqua", serif([0.989, 1.03], 0.926, 0.274)),
    ("Bookman Old Style", serif([1.106, 1.17], 0.917, 0.283)),
    ("Calibri", sans([0.925, 0.944], 0.9707, 0.25)),
    ("Cambria", serif([0.954, 1.026], 0.9502, 0.2222)),
    ("Century Gothic", sans([1.116, 1.116], 0.939, 0.261)),
    ("Century Schoolbook", serif([1.041, 1.16], 0.937, 0.263)),
    ("Comfortaa", sans([1.175, 1.184], 0.881, 0.234)),
    ("Comic Sans MS", sans([1.062, 1.127], 1.055, 0.34)),
    ("Courier New", COURIER),
    ("EB Garamond", serif([0.864, 0.951], 1.007, 0.298)),
    ("Georgia", serif([0.984, 1.14], 0.917, 0.2192)),
    ("Helvetica", ARIAL),
    ("Helvetica Neue", sans([1.009, 1.077], 0.98, 0.213)),
    ("Lato", sans([0.977, 0.999], 0.987, 0.213)),
    ("Lexend", sans([1.099, 1.164], 1.0, 0.25)),
    ("Lucida Grande", sans([1.103, 1.173], 0.967, 0.211)),
    ("Montserrat", sans([1.128, 1.189], 0.968, 0.251)),
    ("Nunito", sans([1.014, 1.054], 1.011, 0.353)),
    ("Open Sans", sans([1.051, 1.128], 1.069, 0.293)),
    ("Oswald", sans([0.814, 0.922], 1.193, 0.289)),
    ("Poppins", sans([1.122, 1.155], 1.15, 0.35)),
    ("Quicksand", sans([1.043, 1.097], 1.0, 0.25)),
    ("Raleway", sans([1.039, 1.079], 0.94, 0.234)),
    ("Roboto", sans([0.998, 1.014], 0.928, 0.244)),
    ("Segoe UI", sans([0.995, 1.066], 1.079, 0.251)),
    ("Tahoma", sans([1.004, 1.143], 1.0, 0.207)),
    ("Times New Roman", TIMES),
    ("Trebuchet MS", sans([1.023, 1.069], 0.939, 0.222)),
    ("Verdana", sans([1.154, 1.281], 1.0054, 0.21)),
];

impl Proportions {
    pub(super) fn known(family: &str) -> Option<Self> {
        KNOWN.iter().find(|known| known.0.eq_ignore_ascii_case(family)).map(|known| known.1)
    }

    /// The usual ones for a font of that name and description.
    pub(super) fn guessed(name: &str, description: &Description) -> Self {
        const NARROW: f32 = 0.82;
        const WIDE: f32 = 1.15;
        let says = |words: &[&str]| name.split([' ', '-']).any(|word| words.contains(&word));
        let usual = match description.kind {
            FontKind::Monospace => return COURIER,
            _ if says(&["Mono", "Courier", "Consolas"]) => return COURIER,
            _ if says(&["Sans"]) => ARIAL,
            FontKind::Serif => TIMES,
            _ if says(&["Serif", "Times", "Garamond"]) => TIMES,
            FontKind::Sans => ARIAL,
        };
        let factor = if description.condensed || says(&["Narrow", "Condensed", "Cond"]) {
            NARROW
        } else if description.extended || says(&["Wide", "Extended", "Expanded"]) {
            WIDE
        } else {
            1.0
        };
        Self { widths: usual.widths.map(|width| width * factor), ..usual }
    }

    /// Gives these proportions to `face`. Its width is judged by `upright`, which is of its family.
    pub(super) fn impose(self, request: Request, face: &Face, upright: &Face) -> Arc<Face> {
        /// Within this share of the width, a font is a true twin, which must be left as it is.
        const SAME: f32 = 0.02;
        /// How much wider than bold the heaviest weights are.
        const BLACK: f32 = 1.14;
        let advance = |c| upright.glyph(c).map_or(0.5, |glyph| upright.advance(glyph));
        let width = self.widths[usize::from(request.variant().bold)]
            * if request.weight >= 900 { BLACK } else { 1.0 };
        let wanted = width * SAMPLE_IN_ARIAL;
        let stretch = (wanted / SAMPLE.chars().map(advance).sum::<f32>()).clamp(0.5, 2.0);
        let distortion = if self.kind == FontKind::Monospace && advance('i') != advance('m') {
            Distortion { stretch: 0.85, pitch: Some(wanted / SAMPLE.len() as f32), ..Distortion::NONE }
        } else if (stretch - 1.0).abs() < SAME {
            Distortion::NONE
        } else {
            Distortion { stretch, ..Distortion::NONE }
        };
        let mut fitted = face.distorted(distortion);
        (fitted.ascent, fitted.descent) = (self.ascent, self.descent);
        Arc::new(fitted)
    }
}

//! What a document means by a font's name.

use std::sync::Arc;

use super::{Distortion, Face};

/// The words that end a name such as "Calibri Light".
const WEIGHTS: [(&str, u16); 15] = [
    ("Extra Light", 200),
    ("Semi Bold", 600),
    ("Extra Bold", 800),
    ("Thin", 100),
    ("ExtraLight", 200),
    ("Light", 300),
    ("Semilight", 350),
    ("Regular", 400),
    ("Medium", 500),
    ("Semibold", 600),
    ("Demi", 600),
    ("Bold", 700),
    ("ExtraBold", 800),
    ("Heavy", 800),
    ("Black", 900),
];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub bold: bool,
    pub italic: bool,
}

impl Variant {
    /// Regular, bold, italic and bold italic.
    pub(crate) const ALL: [Self; 4] = [
        Self { bold: false, italic: false },
        Self { bold: true, italic: false },
        Self { bold: false, italic: true },
        Self { bold: true, italic: true },
    ];
}

/// A family, and which of its members is wanted.
#[derive(Debug, Clone, Copy)]
pub(super) struct Request<'a> {
    pub name: &'a str,
    /// The name without its weight.
    pub family: &'a str,
    pub weight: u16,
    pub italic: bool,
}

impl<'a> Request<'a> {
    pub(super) fn new(name: &'a str, variant: Variant) -> Self {
        let split = WEIGHTS.iter().find_map(|&(word, weight)| {
            let (family, end) = name.split_at_checked(name.len().checked_sub(word.len())?)?;
            Some((family.strip_suffix([' ', '-'])?, weight)).filter(|_| end.eq_ignore_ascii_case(word))
        });
        let (family, weight) = split.unwrap_or((name, Face::REGULAR));
        Self {
            name,
            family,
            weight: if variant.bold { weight.max(Face::BOLD) } else { weight },
            italic: variant.italic,
        }
    }

    pub(super) fn variant(self) -> Variant {
        Variant { bold: self.weight >= 600, italic: self.italic }
    }

    pub(super) fn is_for(self, family: &str) -> bool {
        family.eq_ignore_ascii_case(self.name) || family.eq_ignore_ascii_case(self.family)
    }

    /// Lowest for the member of a family that suits best.
    pub(super) fn distance(self, weight: u16, italic: bool) -> (bool, bool, u16) {
        (italic != self.italic, (weight >= 600) != self.variant().bold, weight.abs_diff(self.weight))
    }

    pub(super) fn nearest<'f>(self, faces: impl Iterator<Item = &'f Arc<Face>>) -> Option<Arc<Face>> {
        let faces = faces.map(|face| face.at_weight(self.weight));
        faces.min_by_key(|face| self.distance(face.weight, face.italic)).map(Arc::new)
    }

    pub(super) fn is_met_by(self, face: &Face) -> bool {
        self.variant() == Variant { bold: face.is_bold(), italic: face.italic }
    }

    /// Whether a face is no bolder and no more slanted than is wanted, which imitation cannot undo.
    pub(super) fn can_imitate(self, face: &Face) -> bool {
        (self.variant().bold || !face.is_bold()) && (self.italic || !face.italic)
    }

    /// Thickens or slants a face whose family has no bold or italic, as word processors do.
    pub(super) fn imitate(self, face: Arc<Face>) -> Arc<Face> {
        let thickening = if self.variant().bold && !face.is_bold() { 0.03 } else { 0.0 };
        let slant = if self.italic && !face.italic { 0.2 } else { 0.0 };
        let distortion = Distortion { thickening, slant, ..face.distortion };
        if distortion == face.distortion { face } else { Arc::new(face.distorted(distortion)) }
    }
}

//! One font file, parsed.

use std::{borrow::Cow, fmt};

use rustybuzz::ttf_parser::{self, GlyphId, name_id};

use crate::seed;

type Parsed<'a> = rustybuzz::Face<'a>;

self_cell::self_cell!(
    struct Loaded {
        owner: Cow<'static, [u8]>,
        #[covariant]
        dependent: Parsed,
    }
);

pub(crate) struct Face {
    loaded: Loaded,
    /// Its place in a font collection.
    pub index: u32,
    /// The same for the same font, wherever it came from.
    pub id: u64,
    pub family: String,
    /// Above and below the baseline of a single-spaced line, in ems.
    pub ascent: f32,
    pub descent: f32,
}

impl Face {
    /// `None` for a file that is not a font with outlines that PDF can embed.
    pub(crate) fn parse(data: Cow<'static, [u8]>, index: u32) -> Option<Self> {
        let loaded = Loaded::try_new(data, |data| Parsed::from_slice(data, index).ok_or(())).ok()?;
        let (data, face) = (loaded.borrow_owner(), loaded.borrow_dependent());
        if !has_outlines(face) {
            return None;
        }
        let em = face.units_per_em() as f32;
        // The table directory at the start holds a checksum of every table.
        let id =
            seed::hash(&[&data[..data.len().min(1024)], &data.len().to_le_bytes(), &index.to_le_bytes()]);
        Some(Self {
            index,
            id,
            family: name(face, name_id::FAMILY).unwrap_or_default(),
            ascent: (f32::from(face.ascender()) + f32::from(face.line_gap())).max(0.0) / em,
            descent: -f32::from(face.descender()).min(0.0) / em,
            loaded,
        })
    }

    pub(crate) fn data(&self) -> &[u8] {
        self.loaded.borrow_owner()
    }

    pub(crate) fn tables(&self) -> &Parsed<'_> {
        self.loaded.borrow_dependent()
    }

    pub(crate) fn postscript_name(&self) -> Option<String> {
        name(self.tables(), name_id::POST_SCRIPT_NAME)
    }

    pub(crate) fn covers(&self, text: &str) -> bool {
        covers(self.tables(), text)
    }

    /// Font units as ems.
    pub(crate) fn ems(&self, units: impl Into<f64>) -> f32 {
        (units.into() / f64::from(self.tables().units_per_em())) as f32
    }

    pub(crate) fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.tables().glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }
}

/// Colour emoji fonts hold bitmaps or empty glyphs, which would print as nothing.
pub(super) fn has_outlines(face: &ttf_parser::Face) -> bool {
    let tables = face.tables();
    (tables.glyf.is_some() || tables.cff.is_some()) && tables.colr.is_none() && tables.sbix.is_none()
}

pub(super) fn covers(face: &ttf_parser::Face, text: &str) -> bool {
    text.chars().all(|c| is_invisible(c) || face.glyph_index(c).is_some_and(|glyph| glyph.0 != 0))
}

/// Joiners, direction marks and variation selectors steer shaping, and need no glyph.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' | '\u{E0100}'..='\u{E01EF}')
}

fn name(face: &ttf_parser::Face, id: u16) -> Option<String> {
    let mut names: Vec<_> = face.names().into_iter().filter(|name| name.name_id == id).collect();
    names.sort_by_key(|name| name.language() != ttf_parser::Language::English_UnitedStates);
    names.iter().find_map(|name| name.to_string())
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Face({})", self.family)
    }
}

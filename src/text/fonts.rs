//! Which font draws which character.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex, PoisonError},
};

use rustybuzz::ttf_parser;
use unicode_normalization::UnicodeNormalization;

use super::{Face, face::is_invisible, system::System};
use crate::{Error, Result, world::World};

pub(crate) const BUILT_IN_FAMILY: &str = "Noto Sans";

/// Regular, bold, italic and bold italic.
pub(crate) const BUILT_IN: [&[u8]; 4] =
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF, notosans::BOLD_ITALIC_TTF];

static BUILT_IN_FACES: LazyLock<[Arc<Face>; 4]> = LazyLock::new(|| {
    BUILT_IN.map(|data| Arc::new(Face::parse(Cow::Borrowed(data), 0).expect("the built-in fonts are sound")))
});

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Variant {
    pub bold: bool,
    pub italic: bool,
}

impl Variant {
    /// How unlike a face is, for choosing the nearest of a family.
    pub(super) fn distance(self, bold: bool, italic: bool) -> u8 {
        2 * u8::from(self.italic != italic) + u8::from(self.bold != bold)
    }

    fn nearest<'a>(self, faces: impl Iterator<Item = &'a Arc<Face>>) -> Option<Arc<Face>> {
        faces.min_by_key(|face| self.distance(face.tables().is_bold(), face.tables().is_italic())).cloned()
    }

    fn built_in(self) -> Arc<Face> {
        BUILT_IN_FACES[usize::from(self.bold) + 2 * usize::from(self.italic)].clone()
    }
}

/// The fonts that a document can draw on: its own, the built-in one, the user's and the system's.
#[derive(Debug, Clone)]
pub(crate) struct Fonts {
    /// With the family name that the document knows each by.
    embedded: Vec<(String, Arc<Face>)>,
    given: Vec<Arc<Face>>,
    system: Option<Arc<System>>,
    missing: Arc<Mutex<BTreeSet<String>>>,
}

impl Fonts {
    /// `language` settles which form of a Chinese character is drawn.
    pub(crate) fn new(
        world: &World,
        font_files: &[PathBuf],
        use_system: bool,
        language: &str,
    ) -> Result<Self> {
        let mut given = Vec::new();
        for path in font_files {
            let data = world.read(path)?;
            let count = ttf_parser::fonts_in_collection(&data).unwrap_or(1).min(64);
            let index = (0..count)
                .min_by_key(|&index| System::rank_in_collection(&data, index, language))
                .unwrap_or(0);
            given.push(Arc::new(Face::parse(data.into(), index).ok_or_else(|| {
                Error::new(format!("{} is not a font that can be printed", path.display()))
                    .with_hint("give a .ttf, .otf or .ttc file; web fonts and colour emoji fonts do not work")
            })?));
        }
        let system =
            world.machine().filter(|_| use_system).map(|machine| Arc::new(System::new(machine, language)));
        Ok(Self { embedded: Vec::new(), given, system, missing: Arc::default() })
    }

    /// These fonts, for a document that brings some of its own.
    pub(crate) fn with_embedded(&self, embedded: Vec<(String, Arc<Face>)>) -> Self {
        Self { embedded, missing: Arc::default(), ..self.clone() }
    }

    /// The families that were asked for and had to be replaced by the built-in one.
    pub(crate) fn missing(&self) -> Vec<String> {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    pub(super) fn note_missing(&self, family: &str) {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner).insert(family.to_owned());
    }

    /// The face of a family, and whether it is that family or a metric-compatible one.
    pub(super) fn face(&self, family: Option<&str>, variant: Variant) -> (Arc<Face>, bool) {
        let Some(family) = family else { return (variant.built_in(), true) };
        let named = |name: &str| name.eq_ignore_ascii_case(family);
        let embedded =
            variant.nearest(self.embedded.iter().filter(|font| named(&font.0)).map(|font| &font.1));
        let exact =
            |face: &Arc<Face>| variant.distance(face.tables().is_bold(), face.tables().is_italic()) == 0;
        let found = (embedded.clone().filter(exact))
            .or_else(|| named(BUILT_IN_FAMILY).then(|| variant.built_in()))
            .or_else(|| variant.nearest(self.given.iter().filter(|face| named(&face.family))))
            .or_else(|| self.system.as_ref()?.family(family, variant))
            .or(embedded);
        found.map_or_else(|| (variant.built_in(), false), |face| (face, true))
    }

    /// A face for a character, with its accents, that the chosen font lacks.
    pub(super) fn fallback(&self, cluster: &str, variant: Variant) -> Result<Arc<Face>> {
        let composed: String = cluster.nfc().collect();
        (Some(variant.built_in()).filter(|face| face.covers(&composed) || face.covers(cluster)))
            .or_else(|| variant.nearest(self.given.iter().filter(|face| face.covers(&composed))))
            .or_else(|| self.system.as_ref()?.covering(&composed, variant))
            .ok_or_else(|| self.no_font(&composed))
    }

    pub(crate) fn can_draw(&self, c: char) -> bool {
        self.fallback(&c.to_string(), Variant::default()).is_ok()
    }

    fn no_font(&self, cluster: &str) -> Error {
        let numbers: Vec<_> = cluster
            .chars()
            .filter(|&c| !is_invisible(c))
            .map(|c| format!("U+{:04X}", u32::from(c)))
            .collect();
        let other_way = if self.system.is_some() { "install one" } else { "leave out --ignore-system-fonts" };
        Error::new(format!("no font has the character \"{cluster}\" ({})", numbers.join(" "))).with_hint(
            format!("give a font that has it with --font FILE, {other_way}, or remove the character"),
        )
    }
}

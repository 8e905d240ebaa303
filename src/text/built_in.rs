//! The two families that are compiled in.

use std::{
    borrow::Cow,
    sync::{Arc, LazyLock},
};

use super::{Face, Variant};

pub(crate) const BUILT_IN_FAMILY: &str = "Noto Sans";
pub(crate) const SERIF_FAMILY: &str = "Libertinus Serif";

/// In the order of [`Variant::ALL`].
static SANS: LazyLock<[Arc<Face>; 4]> = LazyLock::new(|| {
    [notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::ITALIC_TTF, notosans::BOLD_ITALIC_TTF].map(parse)
});

/// Bold italic is left out, to keep the program small.
static SERIF: LazyLock<[Arc<Face>; 3]> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Regular.otf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Bold.otf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf")),
    ];
    files.map(parse)
});

fn parse(data: &'static [u8]) -> Arc<Face> {
    Arc::new(Face::parse(Cow::Borrowed(data), 0).expect("the built-in fonts are sound"))
}

pub(super) fn sans(variant: Variant) -> Arc<Face> {
    SANS[usize::from(variant.bold) + 2 * usize::from(variant.italic)].clone()
}

pub(super) fn serif(variant: Variant) -> Arc<Face> {
    SERIF[if variant.italic { 2 } else { usize::from(variant.bold) }].clone()
}

pub(super) fn named(family: &str, variant: Variant) -> Option<Arc<Face>> {
    if family.eq_ignore_ascii_case(BUILT_IN_FAMILY) {
        return Some(sans(variant));
    }
    family.eq_ignore_ascii_case(SERIF_FAMILY).then(|| serif(variant))
}

//! What a book and its kinds are called, unless the user says.

use crate::{language::Language, puzzles::Kind};

/// What the translations call a kind: the user's own pictures need not be animals.
pub(super) fn kind_id(kind: &Kind, own_pictures: bool) -> &'static str {
    if kind.pictures && own_pictures { "pictures" } else { kind.name }
}

pub(super) fn kind_name(language: &Language, kind: &Kind, own_pictures: bool) -> String {
    language.word(&format!("kind-{}", kind_id(kind, own_pictures)))
}

pub(super) fn default(language: &Language, kinds: &[&Kind], own_pictures: bool) -> String {
    match kinds {
        [first, rest @ ..] if rest.iter().all(|kind| kind.name == first.name) => {
            kind_name(language, first, own_pictures)
        }
        [Kind { series: Some(series), .. }, rest @ ..]
            if rest.iter().all(|kind| kind.series == Some(series)) =>
        {
            language.word(series)
        }
        _ => language.word("title-mixed"),
    }
}

/// Whether nobody chose a manifest's title, so that it should follow a new language or new pictures.
pub(super) fn is_default(title: &str, kinds: &[&Kind]) -> bool {
    let mut languages = Language::codes().into_iter().map(Language::new);
    languages.any(|language| [false, true].iter().any(|&own| default(&language, kinds, own) == title))
}

//! Settings that are each sound, but do not go together.

use std::path::PathBuf;

use super::{
    requests::Slot,
    settings::{Settings, Switch},
    values,
};
use crate::{Error, Result, error};

/// A warning for each setting that would otherwise be ignored in silence.
pub(super) fn idle_settings(settings: &Settings, slots: &[&Slot], outputs: &[PathBuf]) -> Vec<String> {
    let is_class = slots.iter().any(|slot| slot.owner.is_some());
    let has_front =
        settings.has_front(Switch::Cover, is_class) || settings.has_front(Switch::Contents, is_class);
    let runs_author = settings.running_head.iter().any(|head| head.contains("{author}"));
    let shows_author = has_front || settings.copyright.is_some() || runs_author;
    let has_pages = |path: &PathBuf| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("pdf") || end.eq_ignore_ascii_case("docx"))
    };
    let pictures = (slots.iter().any(|slot| slot.kind.pictures), "picture puzzles (--kind animal)");
    let (class, front) = ((settings.names.is_some(), "--names"), (has_front, "--cover or --contents"));
    let needs = [
        ("tiles", settings.is(Switch::Tiles), pictures),
        ("animals", !settings.animals.is_empty(), pictures),
        ("pictures", settings.pictures.is_some(), pictures),
        ("group", !settings.groups.is_empty(), class),
        ("same-puzzles", settings.is(Switch::SamePuzzles), class),
        ("subtitle", settings.subtitle.is_some(), front),
        ("cover-picture", settings.cover_picture.is_some(), front),
        ("author", settings.author.is_some(), (shows_author, front.1)),
        ("running-head's {author}", runs_author, (settings.author.is_some(), "--author")),
        (
            "hints",
            settings.is(Switch::Hints),
            (outputs.is_empty() || outputs.iter().any(has_pages), "a PDF or DOCX file"),
        ),
    ];
    let idle = needs.into_iter().filter(|&(_, set, (met, _))| set && !met);
    idle.map(|(flag, _, (_, need))| format!("--{flag} does nothing without {need}")).collect()
}

/// Whether `--only` can reprint the same sheets.
pub(super) fn only(settings: &Settings, slots: &[&Slot]) -> Result<()> {
    if settings.only.is_empty() {
        return Ok(());
    }
    let names: Vec<&str> = slots.iter().filter_map(|slot| Some(&*slot.owner.as_ref()?.name)).collect();
    if names.is_empty() {
        return Err(Error::usage("--only reprints a pupil's sheets, but there are no pupils")
            .with_hint("give the class with --names FILE, or its manifest with --from FILE"));
    }
    if settings.seed.is_none() && settings.from.is_empty() {
        return Err(Error::usage("--only needs the seed of the first printing, or the sheets would differ")
            .with_hint(
                "add --seed with the seed printed at the foot of every sheet and of the answers, \
             or give the manifest with --from FILE",
            ));
    }
    let known: Vec<String> = names.iter().map(|name| values::loosely(name)).collect();
    let Some(stranger) = settings.only.iter().find(|name| !known.contains(&values::loosely(name))) else {
        return Ok(());
    };
    let hint = error::nearest(stranger, names)
        .map_or("give the whole name, as in the list".into(), |meant| format!("did you mean \"{meant}\"?"));
    Err(Error::new(format!("nobody in the class is called \"{stranger}\"")).with_hint(hint))
}

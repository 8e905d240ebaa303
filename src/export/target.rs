//! Which files a book becomes, and which puzzles go into each.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::booklet::{pdf_paths, sibling};
use crate::{
    Error, Result,
    compose::Contents,
    error,
    puzzles::Kind,
    select::Entry,
    settings::{Answers, Key, PrintCover, Settings},
    user_text,
    world::Destination,
};

const MOST_IN_DOCX: usize = 10_000;

/// In the order of their likeness to the printed book.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    Pdf,
    Docx,
    Png,
    Svg,
    Text,
    Manifest,
}

impl Format {
    pub(super) fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Docx)
    }
}

const EXTENSIONS: [(&str, Format); 6] = [
    ("pdf", Format::Pdf),
    ("docx", Format::Docx),
    ("json", Format::Manifest),
    ("txt", Format::Text),
    ("png", Format::Png),
    ("svg", Format::Svg),
];

/// One file to write.
#[derive(Debug)]
pub(super) struct Target {
    pub path: PathBuf,
    pub format: Format,
    pub contents: Contents,
    /// Indexes into the book's entries.
    pub entries: Vec<usize>,
    /// Which of the output paths it comes from, and whether that one has placeholders.
    pub pattern: usize,
    pub split: bool,
    /// Whether it is one pupil's own.
    pub by_name: bool,
}

struct Pattern<'a> {
    path: &'a Path,
    format: Format,
    contents: Contents,
    placeholders: Vec<&'static str>,
}

impl<'a> Pattern<'a> {
    fn read(path: &'a Path, contents: Contents) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let known = EXTENSIONS.iter().filter(|(_, format)| contents.puzzles || *format != Format::Manifest);
        let Some(&(_, format)) = known.clone().find(|(known, _)| *known == extension) else {
            let offer = error::offer(&extension, &known.map(|(known, _)| *known).collect::<Vec<_>>());
            return Err(Error::usage(format!("cannot tell what kind of file {} should be", path.display()))
                .with_hint(format!("the extension tells what to write; {offer}")));
        };
        let placeholders =
            user_text::placeholders(path.to_str().unwrap_or_default(), &["level", "kind", "name", "number"])?;
        let is_handed_out = placeholders.iter().any(|word| ["name", "number"].contains(word));
        let contents = Contents { set_sheets: contents.set_sheets && !is_handed_out, ..contents };
        Ok(Self { path, format, contents, placeholders })
    }

    fn splits(&self) -> bool {
        !self.placeholders.is_empty()
    }

    fn path_for(&self, entry: &Entry) -> PathBuf {
        if !self.splits() {
            return self.path.into();
        }
        user_text::fill(&self.path.to_string_lossy(), |word| placeholder(word, entry)).into()
    }

    /// The files that it stands for. `place` is its own among the patterns.
    fn targets(&self, place: usize, entries: &[Arc<Entry>]) -> Result<Vec<Target>> {
        let by_name = self.placeholders.contains(&"name");
        if by_name && entries.iter().any(|entry| entry.slot.pupil.is_none()) {
            return Err(Error::usage(format!("{{name}} in {} needs pupils", self.path.display()))
                .with_hint("give them with --names FILE"));
        }
        let mut targets: Vec<Target> = Vec::new();
        let mut places = HashMap::new();
        for (index, entry) in entries.iter().enumerate() {
            let path = self.path_for(entry);
            let target = *places.entry(path.clone()).or_insert(targets.len());
            if target == targets.len() {
                let Self { format, contents, .. } = *self;
                let split = self.splits();
                targets.push(Target {
                    path,
                    format,
                    contents,
                    entries: Vec::new(),
                    pattern: place,
                    split,
                    by_name,
                });
            }
            targets[target].entries.push(index);
        }
        targets.iter().try_for_each(|target| target.check(entries))?;
        Ok(targets)
    }
}

fn patterns<'a>(settings: &'a Settings, outputs: &'a [PathBuf]) -> Result<Vec<Pattern<'a>>> {
    let mut patterns = Vec::new();
    for path in outputs {
        patterns.push(
            Pattern::read(path, Contents::of_book(settings)).map_err(|error| error.for_key(Key::Output))?,
        );
    }
    if let Answers::File(path) = &settings.answers {
        let contents = Contents::ANSWERS;
        patterns.push(Pattern::read(path, contents).map_err(|error| error.for_key(Key::Answers))?);
    }
    Ok(patterns)
}

/// All that can be checked before the puzzles are known.
pub(crate) fn check_outputs(
    settings: &Settings,
    outputs: &[PathBuf],
    destination: &dyn Destination,
) -> Result<()> {
    let mut paths = Vec::new();
    for pattern in patterns(settings, outputs)? {
        let folder = pattern.path.parent().unwrap_or(Path::new("")).to_string_lossy();
        if !(pattern.splits() && folder.contains('{')) {
            paths.extend(real_paths(settings, pattern.path, pattern.format));
        }
    }
    if let PrintCover::File(path) = &settings.print_cover {
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Error::usage(format!("a cover cannot be written as {}", path.display()))
                .with_hint("the name of --print-cover must end in .pdf")
                .for_key(Key::PrintCover));
        }
        paths.push(path.clone());
    }
    destination.check(&paths, &settings.inputs())
}

/// The file that has the pages of the whole book, a PDF before a DOCX, and its place among `targets`.
pub(super) fn interior(targets: &[Target]) -> Option<(usize, &Target)> {
    let whole = targets.iter().enumerate().filter(|(_, target)| target.has_puzzle_pages() && !target.split);
    whole.min_by_key(|(_, target)| target.format)
}

/// Where the wrap-around cover goes, and the place among `targets` of the interior that it wraps.
pub(super) fn cover(settings: &Settings, targets: &[Target]) -> Result<Option<(PathBuf, usize)>> {
    match (&settings.print_cover, interior(targets)) {
        (PrintCover::File(path), Some((place, _))) => Ok(Some((path.clone(), place))),
        (PrintCover::File(_), None) if !targets.is_empty() => Err(Error::usage(
            "a cover takes its size from one PDF or DOCX file of the whole book, and there is none",
        )
        .with_hint("add one, as in -o interior.pdf")
        .for_key(Key::PrintCover)),
        (PrintCover::Beside, Some((place, target))) if target.format == Format::Pdf && !settings.folded() => {
            Ok(Some((sibling(&target.path, "-cover.pdf"), place)))
        }
        _ => Ok(None),
    }
}

/// The files that are really written for a path.
pub(super) fn real_paths(settings: &Settings, path: &Path, format: Format) -> Vec<PathBuf> {
    pdf_paths(path, format == Format::Pdf && settings.is(Key::OneSided))
}

pub(super) fn targets(
    settings: &Settings,
    outputs: &[PathBuf],
    entries: &[Arc<Entry>],
) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    for (place, pattern) in patterns(settings, outputs)?.iter().enumerate() {
        targets.extend(pattern.targets(place, entries).map_err(|error| error.for_key(Key::Output))?);
    }
    Ok(targets)
}

fn placeholder(word: &str, entry: &Entry) -> Option<String> {
    let kind = entry.slot.kind;
    Some(match word {
        "level" if entry.slot.subject.is_some() => "practice".into(),
        "level" => entry.slot.level.map_or("beyond".into(), |level| level.to_string()),
        "kind" if Kind::parse(kind.name).is_ok_and(|usual| usual == kind) => kind.name.into(),
        "kind" => kind.to_string().replace(':', "-"),
        "name" => entry.slot.pupil.as_ref()?.file_name.clone(),
        "number" => entry.number.to_string(),
        _ => return None,
    })
}

impl Target {
    pub(super) fn has_puzzle_pages(&self) -> bool {
        self.contents.puzzles && self.format.has_pages()
    }

    fn check(&self, entries: &[Arc<Entry>]) -> Result<()> {
        let (path, count) = (self.path.display(), self.entries.len());
        let undescribed =
            self.entries.iter().map(|&index| entries[index].slot.kind).find(|kind| !kind.plain_grid);
        match (self.format, undescribed) {
            (Format::Docx, _) if count > MOST_IN_DOCX => {
                Err(Error::usage(format!("{count} puzzles are past the limit of 10,000 in one DOCX file"))
                    .with_hint("write a PDF, or split the file, as in -o \"level-{level}.docx\""))
            }
            (Format::Png | Format::Svg, _) if count > 1 => {
                Err(Error::usage(format!("{path} can hold one puzzle, and there are {count}"))
                    .with_hint("put {number} in the name, as in \"puzzle-{number}.png\""))
            }
            (Format::Text, Some(kind)) => {
                Err(Error::usage(format!("{path} cannot hold {kind}, which a grid alone does not describe"))
                    .with_hint("write a .json manifest instead"))
            }
            _ => Ok(()),
        }
    }
}

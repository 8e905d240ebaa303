//! Which files a book becomes, and which puzzles go into each.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    choose::Entry,
    compose::Contents,
    settings::{Answers, Settings, Switch},
    values,
};
use crate::{Error, Result, error, files, output, puzzles::Kind};

const MOST_IN_DOCX: usize = 10_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    Pdf,
    Docx,
    Png,
    Svg,
    Text,
    Manifest,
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

fn patterns<'a>(settings: &'a Settings, outputs: &'a [PathBuf]) -> Result<Vec<Pattern<'a>>> {
    let book = Contents { puzzles: true, answers: settings.answers == Answers::AtTheBack };
    let key = if let Answers::File(path) = &settings.answers {
        Some((path, Contents { puzzles: false, answers: true }))
    } else {
        None
    };
    let pattern = |(path, contents): (&'a PathBuf, Contents)| {
        let (name, extension) =
            (path.display(), path.extension().unwrap_or_default().to_string_lossy().to_lowercase());
        let known = EXTENSIONS.iter().filter(|known| contents.puzzles || known.1 != Format::Manifest);
        let Some(&(_, format)) = known.clone().find(|known| known.0 == extension) else {
            let hint = format!(
                "the extension tells what to write; {}",
                error::offer(&extension, &known.map(|known| known.0).collect::<Vec<_>>())
            );
            return Err(
                Error::usage(format!("cannot tell what kind of file {name} should be")).with_hint(hint)
            );
        };
        let placeholders =
            values::placeholders(path.to_str().unwrap_or_default(), &["level", "kind", "name", "number"])?;
        Ok(Pattern { path, format, contents, placeholders })
    };
    outputs.iter().map(|path| (path, book)).chain(key).map(pattern).collect()
}

/// All that can be checked before the puzzles are known.
pub(super) fn check_patterns(settings: &Settings, outputs: &[PathBuf]) -> Result<()> {
    let patterns = patterns(settings, outputs)?;
    let fixed_folder = |pattern: &&Pattern| {
        pattern.placeholders.is_empty()
            || !pattern.path.parent().is_some_and(|folder| folder.to_string_lossy().contains('{'))
    };
    let paths: Vec<PathBuf> = patterns
        .iter()
        .filter(fixed_folder)
        .flat_map(|pattern| written(settings, pattern.path, pattern.format))
        .collect();
    files::check_outputs(paths.iter().map(PathBuf::as_path), &settings.inputs())
}

/// The files that really stand for a path.
pub(super) fn written(settings: &Settings, path: &Path, format: Format) -> Vec<PathBuf> {
    output::pdf_paths(path, format == Format::Pdf && settings.is(Switch::OneSided))
}

pub(super) fn targets(settings: &Settings, outputs: &[PathBuf], entries: &[Entry]) -> Result<Vec<Target>> {
    let mut targets: Vec<Target> = Vec::new();
    for (place, pattern) in patterns(settings, outputs)?.into_iter().enumerate() {
        if pattern.placeholders.contains(&"name") && entries.iter().any(|entry| entry.slot.owner.is_none()) {
            return Err(Error::usage(format!("{{name}} in {} needs pupils", pattern.path.display()))
                .with_hint("give them with --names FILE"));
        }
        let (first, split, mut places) = (targets.len(), !pattern.placeholders.is_empty(), HashMap::new());
        for (index, entry) in entries.iter().enumerate() {
            let path = if split {
                values::fill(&pattern.path.to_string_lossy(), |word| placeholder(word, entry)).into()
            } else {
                pattern.path.to_owned()
            };
            let target = *places.entry(path).or_insert_with_key(|path: &PathBuf| {
                targets.push(Target {
                    path: path.clone(),
                    format: pattern.format,
                    contents: pattern.contents,
                    entries: Vec::new(),
                    pattern: place,
                    split,
                    by_name: pattern.placeholders.contains(&"name"),
                });
                targets.len() - 1
            });
            targets[target].entries.push(index);
        }
        targets[first..].iter().try_for_each(|target| target.check(entries))?;
    }
    Ok(targets)
}

fn placeholder(word: &str, entry: &Entry) -> Option<String> {
    let kind = entry.slot.kind;
    Some(match word {
        "level" => entry.slot.level.map_or("beyond".into(), |level| level.to_string()),
        "kind" if Kind::parse(kind.name).is_ok_and(|usual| usual == kind) => kind.name.into(),
        "kind" => kind.to_string().replace(':', "-"),
        "name" => entry.slot.owner.as_ref()?.file_name.clone(),
        "number" => entry.number.to_string(),
        _ => return None,
    })
}

impl Target {
    fn check(&self, entries: &[Entry]) -> Result<()> {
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

/// A name as part of a file's name, on any system, such that it cannot lead out of the folder.
pub(super) fn file_name(name: &str) -> String {
    const LONGEST: usize = 100;
    let plain: String = name
        .chars()
        .map(|c| {
            if c.is_control() || r#"/\:*?"<>|"#.contains(c) || ('\u{2066}'..='\u{2069}').contains(&c) {
                '_'
            } else {
                c
            }
        })
        .collect();
    let trimmed = plain[..plain.floor_char_boundary(LONGEST)].trim_matches(['.', ' ']);
    let stem = trimmed.split('.').next().unwrap_or_default().trim().to_uppercase();
    let is_device = matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || (stem.len() == 4 && matches!(stem.trim_end_matches(|c: char| c.is_ascii_digit()), "COM" | "LPT"));
    if trimmed.is_empty() || is_device || trimmed.starts_with(['-', '~']) {
        format!("_{trimmed}")
    } else {
        trimmed.into()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_one_harmless_file_name() {
        let cases = [
            ("../../etc/x", "_.._etc_x"),
            ("..", "_"),
            ("Con", "_Con"),
            ("C:\\Zoë?", "C__Zoë_"),
            ("Coma", "Coma"),
            ("O'Neil Jr.", "O'Neil Jr"),
            ("-rf", "_-rf"),
        ];
        for (name, file) in cases {
            assert_eq!(super::file_name(name), file);
        }
        assert_eq!(super::file_name(&"山".repeat(200)).len(), 99);
    }
}

//! Choosing the pictures of kinds that have a gallery. What this file does with a seed never changes.
//!
//! A reader never gets a picture twice. Pupils share one only when the better ones have gone round.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    entry::{Entry, Slot},
    excluded::Excluded,
    pupil::Pupil,
    request::Request,
};
use crate::{
    Error, Result,
    pictures::theme::Theme,
    puzzles::{Gallery, Puzzle, Subject},
    remarks::Remarks,
    seed::Rng,
    settings::Key,
};

/// A picture that a request could have.
struct Choice<'a> {
    name: &'a str,
    /// `None` for the user's own.
    subject: Option<Subject>,
    /// Among the level's subjects, or the user's pictures.
    place: usize,
}

/// A section, a kind's tag, a level and a picture's place.
type PuzzleKey = (usize, u8, u8, usize);

/// What the puzzles so far have used.
pub(super) struct Curator<'a> {
    excluded: &'a Excluded,
    /// The reader at hand, whose requests come one after another.
    reader: Option<Arc<Pupil>>,
    /// That reader's pictures, each with its kind's tag.
    had: HashSet<(u8, String)>,
    /// How many readers have each picture, by its kind's tag.
    readers: HashMap<(u8, String), usize>,
    /// `None` for a picture that is of no use.
    made: HashMap<PuzzleKey, Option<Arc<dyn Puzzle>>>,
}

impl<'a> Curator<'a> {
    pub(super) fn new(excluded: &'a Excluded) -> Self {
        Self { excluded, reader: None, had: HashSet::new(), readers: HashMap::new(), made: HashMap::new() }
    }

    /// The puzzles of a request.
    pub(super) fn choose(
        &mut self,
        request: &Request,
        mut stream: Rng,
        remarks: &mut Remarks,
    ) -> Result<Vec<Entry>> {
        let Request { slot, count, material, .. } = request;
        let Some(gallery) = slot.kind.gallery else { return Ok(Vec::new()) };
        if self.reader != slot.pupil {
            self.reader.clone_from(&slot.pupil);
            self.had.clear();
        }
        let choices = self.in_order(request, gallery, &mut stream);
        let mut entries = Vec::new();
        for choice in &choices {
            let key = (slot.kind.tag, choice.name.to_owned());
            if entries.len() == *count || self.had.contains(&key) {
                continue;
            }
            let Some(puzzle) = self.puzzle(request, gallery, choice)? else { continue };
            let has_code = choice.subject.is_some() && !(gallery.is_changed_by)(material);
            let level = slot.level.unwrap_or_default();
            let code =
                has_code.then(|| Gallery::code(slot.kind, level, (choice.place, choices.len()), &mut stream));
            let is_own_level = choice.subject.is_none() && gallery.own_level.is_none();
            let level = if is_own_level { puzzle.prove()? } else { slot.level };
            entries.push(Entry::new(Slot { level, ..slot.clone() }, code, puzzle));
            *self.readers.entry(key.clone()).or_default() += 1;
            self.had.insert(key);
        }
        if entries.len() < *count {
            return Err(too_few(request, choices.len(), entries.len()));
        }
        for name in material.named.iter().filter(|name| choices.iter().all(|choice| choice.name != **name)) {
            remarks.note(format!(
                "the {name} makes no {} at level {}, so other pictures are used there",
                slot.kind,
                slot.level.unwrap_or_default()
            ));
        }
        entries.sort_by_key(|entry| entry.slot.level);
        Ok(entries)
    }

    /// The user's pictures keep their order. Of the others, those that were asked for come first.
    fn in_order<'r>(
        &self,
        Request { slot, material, .. }: &'r Request,
        gallery: &Gallery,
        stream: &mut Rng,
    ) -> Vec<Choice<'r>> {
        let own = material.pictures.iter().enumerate();
        let mut choices: Vec<Choice> =
            own.map(|(place, own)| Choice { name: &own.file, subject: None, place }).collect();
        if choices.is_empty() {
            let subjects =
                (gallery.subjects)(slot.kind, slot.level.unwrap_or_default()).into_iter().enumerate();
            choices.extend(subjects.map(|(place, subject)| Choice {
                name: subject.name,
                subject: Some(subject),
                place,
            }));
            stream.shuffle(&mut choices);
        }
        let is_theme_chosen = material.theme != <&Theme>::default().name;
        choices.sort_by_cached_key(|choice| {
            let is_had_otherwise = self.had.iter().any(|(_, name)| name == choice.name);
            let is_off_theme =
                choice.subject.as_ref().is_some_and(|subject| !subject.themes.contains(&material.theme));
            let readers = self.readers.get(&(slot.kind.tag, choice.name.to_owned())).copied();
            (
                !material.named.contains(&choice.name),
                is_had_otherwise,
                is_off_theme && is_theme_chosen,
                readers,
                is_off_theme,
            )
        });
        choices
    }

    fn puzzle(
        &mut self,
        Request { slot, material, .. }: &Request,
        gallery: &Gallery,
        choice: &Choice,
    ) -> Result<Option<Arc<dyn Puzzle>>> {
        let (kind, level) = (slot.kind, slot.level.unwrap_or_default());
        let key = (slot.section, kind.tag, level, choice.place);
        if let Some(made) = self.made.get(&key) {
            return Ok(made.clone());
        }
        let made = match &choice.subject {
            Some(subject) => (gallery.of_built_in)(kind, level, subject.name, material)?,
            None => Some((gallery.of_own)(kind, level, &material.pictures[choice.place], material)?),
        };
        let made = made.filter(|puzzle| !self.excluded.has(kind, &**puzzle)).map(Arc::from);
        self.made.insert(key, made.clone());
        Ok(made)
    }
}

/// Refuses at once a request for more puzzles than there are pictures.
pub(super) fn check(request: &Request) -> Result<()> {
    let Some(gallery) = request.slot.kind.gallery else { return Ok(()) };
    let pictures = match request.material.pictures.len() {
        0 => (gallery.subjects)(request.slot.kind, request.slot.level.unwrap_or_default()).len(),
        own => own,
    };
    if request.count > pictures { Err(too_few(request, pictures, pictures)) } else { Ok(()) }
}

fn too_few(Request { slot, count, material, .. }: &Request, pictures: usize, left: usize) -> Error {
    let (kind, level) = (slot.kind, slot.level.unwrap_or_default());
    let (at_level, whose, other_way) = match material.pictures.is_empty() {
        true => (format!(" at level {level}"), "can be made", "for another level"),
        false => (String::new(), "can be made from --pictures", "add pictures"),
    };
    let rest = match left == pictures {
        true => String::new(),
        false => format!(
            ", and {} of those are in this book already, are excluded or do not suit it",
            pictures - left
        ),
    };
    Error::usage(format!(
        "{count} puzzles of {kind}{at_level} were asked for, but only {pictures} {whose}{rest}"
    ))
    .with_hint(format!("a book never repeats a picture: ask for fewer, or {other_way}"))
    .for_amount(*count, left)
    .for_key(Key::Count)
}

//! Books: their settings, choosing their puzzles, composing their pages, and their files.

mod art;
mod checks;
mod choose;
mod compose;
mod import;
mod kdp;
mod language;
mod manifest;
mod outputs;
mod requests;
mod settings;
mod spec;
mod template;
mod title;
mod values;
mod write;

use std::{
    collections::{HashMap, hash_map},
    fmt,
    path::{Path, PathBuf},
};

pub(crate) use language::LANGUAGES;
#[cfg(test)]
pub(crate) use settings::KEYS;
pub(crate) use settings::{Origin, SWITCHES, Settings, Switch};
pub use spec::BookSpec;
pub(crate) use template::{TEMPLATES, built_in as template};

use crate::{
    Error, Result,
    document::TextFormat,
    input::class_list,
    layout::Typesetter,
    output::{Progress, Report},
    puzzles::Code,
    text::Fonts,
    world::World,
};
use art::Art;
use choose::{Chooser, Entry, Excluded};
use language::Language;
use requests::{Request, Slot};
use settings::Part;

/// From this many puzzles on, a book is planned with stand-ins first, so that a refusal comes at once.
const REHEARSE_FROM: usize = 500;

/// A book whose puzzles have been chosen and proved. [`BookSpec::build`] makes one.
pub struct Book {
    settings: Settings,
    /// `None` if the puzzles were brought by the user.
    seed: Option<String>,
    title: String,
    entries: Vec<Entry>,
    language: Language,
    fonts: Fonts,
    art: Art,
    warnings: Vec<String>,
}

impl Book {
    /// The seed that makes the same puzzles again; `None` for a book of puzzles that were given.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// How many puzzles it has.
    pub fn puzzle_count(&self) -> usize {
        self.entries.len()
    }

    /// Writes it as `.pdf`, `.docx`, `.json`, `.txt`, `.png` or `.svg`, going by the extension.
    /// `{level}`, `{kind}`, `{name}` or `{number}` in the path splits it into several files. On
    /// failure, no file is changed.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<Report> {
        Ok(self.write_all(&[path.as_ref().to_owned()], &())?.0)
    }

    /// `outputs` are checked before the work starts.
    pub(crate) fn build(
        mut settings: Settings,
        outputs: &[PathBuf],
        progress: &dyn Progress,
    ) -> Result<Self> {
        outputs::check_patterns(&settings, outputs)?;
        kdp::check_settings(&settings)?;
        let mut warnings = Vec::new();
        let world = &World::system();
        let fonts =
            Fonts::new(world, &settings.fonts, !settings.is(Switch::IgnoreSystemFonts), settings.lang)?;
        let excluded =
            Excluded::read(world, &settings.exclude, import::stated_kind(&settings), &mut warnings)?;
        let (imported, requests) = if settings.from.is_empty() {
            (None, requests::requests(&settings, &pupils(world, &settings, &mut warnings)?)?)
        } else if settings.names.is_some() && settings.only.is_empty() {
            return Err(Error::usage("--names needs new puzzles, and --from gives old ones")
                .with_hint("leave one of them out"));
        } else {
            (Some(import::import(world, &settings, &excluded, progress, &mut warnings)?), Vec::new())
        };
        let slots = requests
            .iter()
            .map(|request| &request.slot)
            .chain(imported.iter().flat_map(|imported| &imported.entries).map(|entry| &entry.slot));
        let slots: Vec<&Slot> = slots.collect();
        let kinds = values::distinct(slots.iter().map(|slot| Ok(slot.kind)))?;
        checks::only(&settings, &slots)?;
        warnings.extend(checks::idle_settings(&settings, &slots, outputs));
        let (seed, title) = imported
            .as_ref()
            .map_or((None, None), |imported| (imported.seed.clone(), imported.title.clone()));
        if seed.is_some() && settings.seed.is_some() && seed != settings.seed {
            warnings.push("--seed does nothing with a manifest, which has its own".into());
        }
        // A reprinted sheet must not show the level that its first printing hid.
        if let Some(imported) = imported.as_ref().filter(|_| !settings.chose("hide")) {
            settings.hide.extend(&imported.hide);
        }
        let mut book = Self {
            seed: seed
                .or(settings.seed.clone())
                .or_else(|| imported.is_none().then(|| world.fresh_seed()).flatten()),
            title: String::new(),
            entries: Vec::new(),
            language: Language::new(settings.lang),
            art: Art::load(world, &settings, &kinds)?,
            fonts,
            warnings,
            settings,
        };
        book.settings.title =
            book.settings.title.take().or(title.filter(|title| !title::is_default(title, &kinds)));
        let default = || title::default(&book.language, &kinds, book.has_own_pictures());
        book.title = book.settings.title.clone().unwrap_or_else(default);
        book.check_fonts(&slots)?;
        match imported {
            Some(imported) => book.take(imported.entries, !imported.numbered),
            None => book.generate(&requests, &excluded, outputs, progress)?,
        }
        Ok(book)
    }

    fn generate(
        &mut self,
        requests: &[Request],
        excluded: &Excluded,
        outputs: &[PathBuf],
        progress: &dyn Progress,
    ) -> Result<()> {
        let same = self.settings.is(Switch::SamePuzzles);
        let (distinct, places) = if same {
            requests::shared(requests)
        } else {
            (requests.to_vec(), (0..requests.len()).collect())
        };
        choose::check_pools(&distinct, excluded)?;
        if requests.iter().map(|request| request.count).sum::<usize>() >= REHEARSE_FROM {
            self.take(stand_ins(requests)?, true);
            self.rehearse(outputs)?;
        }
        let chosen = Chooser { seed: self.seed.as_deref().unwrap_or_default(), excluded, progress }
            .choose(&distinct)?;
        let entries = requests.iter().zip(places).flat_map(|(request, place)| {
            chosen[place]
                .iter()
                .take(request.count)
                .map(|(code, puzzle)| Entry::new(&request.slot, *code, puzzle.clone()))
        });
        self.take(entries.collect(), true);
        Ok(())
    }

    /// Numbers come before `--only`, so that a reprinted sheet is the same sheet.
    fn take(&mut self, mut entries: Vec<Entry>, renumber: bool) {
        if renumber {
            entries
                .iter_mut()
                .zip(self.settings.first_number..)
                .for_each(|(entry, number)| entry.number = number);
        }
        let only: Vec<String> = self.settings.only.iter().map(|name| values::loosely(name)).collect();
        entries.retain(|entry| {
            only.is_empty()
                || entry.slot.owner.as_ref().is_some_and(|owner| only.contains(&values::loosely(&owner.name)))
        });
        self.art.name_pictures(&mut entries, &self.settings, &mut self.warnings);
        self.entries = entries;
    }

    /// Finds a character without a font before any puzzle is made, and says where it is.
    fn check_fonts(&self, slots: &[&Slot]) -> Result<()> {
        let mut setter = Typesetter::new(&self.fonts);
        let mut check = |text: &str, place: &dyn fmt::Display| {
            setter.width(text, &TextFormat::default()).map(drop).map_err(|error| error.at(place))
        };
        check(&self.language.word("answers"), &format_args!("--lang {}", self.settings.lang))?;
        check(&self.title, &"the title")?;
        check(self.seed.as_deref().filter(|_| self.settings.shows("seed")).unwrap_or_default(), &"the seed")?;
        slots
            .iter()
            .filter_map(|slot| slot.owner.as_ref())
            .try_for_each(|owner| check(&owner.name, &format_args!("the name {}", owner.name)))
    }

    fn has_own_pictures(&self) -> bool {
        !self.art.own().is_empty()
    }

    /// The template's section that a puzzle belongs to.
    fn part(&self, slot: &Slot) -> &Part {
        self.settings.sections.get(slot.section).unwrap_or(&self.settings.whole)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("title", &self.title)
            .field("seed", &self.seed)
            .field("puzzles", &self.entries.len())
            .finish_non_exhaustive()
    }
}

fn pupils(world: &World, settings: &Settings, warnings: &mut Vec<String>) -> Result<Vec<class_list::Pupil>> {
    settings.names.as_ref().map_or(Ok(Vec::new()), |list| {
        class_list::read(world, list, settings.lang, &settings.groups, warnings)
    })
}

/// As many entries as the book will have, but only one puzzle of each kind and level.
fn stand_ins(requests: &[Request]) -> Result<Vec<Entry>> {
    let (mut made, mut entries) = (HashMap::new(), Vec::new());
    for Request { slot, count } in requests {
        let code = Code::new(slot.kind, slot.level.unwrap_or_default(), 0);
        let puzzle = match made.entry((slot.kind.tag, slot.level)) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(new) => new.insert(std::sync::Arc::from(code.puzzle()?)),
        };
        entries.extend(std::iter::repeat_n(Entry::new(slot, code, std::sync::Arc::clone(puzzle)), *count));
    }
    Ok(entries)
}

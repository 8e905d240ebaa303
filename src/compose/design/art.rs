//! The pictures of one book, in its ink and ready to place, and which of them each puzzle has.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use super::kind_names::Shown;
use crate::{
    Error, Result,
    color::Color,
    pictures::{
        self, Framing, Ink, PRINT_DPI, Picture, built_in, folder,
        theme::{self, Theme},
    },
    puzzles::{Kind, Symbols},
    remarks::Remarks,
    select::{Entry, Order},
    settings::{Key, Settings, parse},
    units::{INCH, Twips},
    world::World,
};

pub(crate) struct Art {
    theme: &'static Theme,
    ink: Ink,
    /// The built-in pictures that the user named.
    chosen: Vec<&'static str>,
    /// The user's pictures for the symbols.
    own: Vec<Own>,
    /// The user's letters or words, for the kinds that have just so many symbols.
    texts: Vec<String>,
    /// Whether the pictures change from sheet to sheet, rather than from level to level.
    by_sheet: bool,
    pub(crate) logo: Option<Own>,
    pub(crate) letterhead: Option<Own>,
    pub(crate) cover: Option<Own>,
    built_in: Mutex<HashMap<(String, Color), Picture>>,
}

pub(crate) struct Own {
    pub path: PathBuf,
    pub picture: Picture,
}

/// The pixels that print needs over a length.
pub(super) fn pixels(length: Twips) -> u32 {
    (length as u32 * PRINT_DPI).div_ceil(INCH as u32)
}

/// The built-in pictures of these names, if all are.
fn built_in_names(names: &[String]) -> Option<Vec<&'static str>> {
    parse::unrepeated(names.iter().map(|name| theme::picture_called(name))).ok()
}

/// Whether `texts` can stand for a kind's symbols.
fn suits(texts: &[String], kind: &Kind) -> bool {
    matches!(kind.symbols, Symbols::Pictures(count) | Symbols::Digits(count) if usize::from(count) == texts.len())
}

impl Art {
    /// `by_sheet` is for sheets that are handed out, and for books whose levels are hidden. `cover`
    /// says how much of the cover's picture is wanted.
    pub(super) fn load(
        world: &World,
        settings: &Settings,
        order: &Order,
        by_sheet: bool,
        cover: Framing,
        remarks: &mut Remarks,
    ) -> Result<Self> {
        let kinds = order.kinds();
        check_texts(&settings.symbols, &kinds, remarks).map_err(|error| error.for_key(Key::Symbols))?;
        let pictured = kinds.iter().filter(|kind| kind.has_pictures() && !suits(&settings.symbols, kind));
        let counts: Vec<usize> = pictured.map(|kind| kind.symbols.count().into()).collect();
        let needed = counts.iter().copied().max().unwrap_or(0);
        if (1..needed).contains(&settings.animals.len()) {
            let named = settings.animals.len();
            return Err(Error::usage(format!(
                "{named} pictures were named, and these puzzles need {needed}"
            ))
            .with_hint("name more with --animals")
            .for_key(Key::Animals));
        }
        let own = load_own(world, settings, &counts).map_err(|error| error.for_key(Key::Pictures))?;
        let had_own = order.earlier_pictures().any(|names| built_in_names(names).is_none());
        if had_own && own.is_empty() && settings.animals.is_empty() {
            remarks.warn("the book had pictures of its own, and gets built-in ones instead; give their folder with --pictures");
        }
        // Line art is for what children colour in; a logo should stay itself.
        let ink = if settings.ink == Ink::Outline { Ink::Grey } else { settings.ink };
        let single = |key: Key, path: &Option<PathBuf>, framing: Framing| -> Result<Option<Own>> {
            let Some(path) = path else { return Ok(None) };
            let loaded = pictures::load(world, path, framing, ink);
            Ok(Some(Own { picture: loaded.map_err(|error| error.for_key(key))?.picture, path: path.clone() }))
        };
        let page = settings.page();
        Ok(Self {
            theme: settings.theme,
            ink: settings.ink,
            chosen: settings.animals.clone(),
            own,
            texts: settings.symbols.clone(),
            by_sheet,
            logo: single(Key::Logo, &settings.logo, Framing::Within(pixels(page.width / 2)))?,
            letterhead: single(Key::Letterhead, &settings.letterhead, Framing::Within(pixels(page.width)))?,
            cover: single(Key::CoverPicture, &settings.cover_picture, cover)?,
            built_in: Mutex::default(),
        })
    }

    /// The user's letters or words for a kind's symbols, if it has them.
    pub(crate) fn texts(&self, kind: &Kind) -> Option<&[String]> {
        suits(&self.texts, kind).then_some(&self.texts)
    }

    /// Whether a kind's cells show pictures.
    pub(crate) fn is_pictured(&self, kind: &Kind) -> bool {
        kind.has_pictures() && self.texts(kind).is_none()
    }

    pub(crate) fn shown(&self, kind: &Kind) -> Shown {
        let is_animal = |name: &&str| Theme::of(name).is_some_and(Theme::is_usual);
        let are_animals =
            if self.chosen.is_empty() { self.theme.is_usual() } else { self.chosen.iter().all(is_animal) };
        match self.texts(kind) {
            Some(_) => Shown::Text,
            None if are_animals && !self.has_own() => Shown::Animals,
            None => Shown::OtherPictures,
        }
    }

    /// The names of a puzzle's pictures, in the legend's order. One that was read from a book
    /// keeps those that it had.
    pub(crate) fn names(&self, entry: &Entry) -> Vec<String> {
        let kind = entry.slot.kind;
        if kind.symbols == Symbols::Gates {
            // The first maze has the theme's own pair, and each later one another.
            let others =
                || self.theme.pictures_of_sheet(entry.turn + 1, 2).into_iter().map(String::from).collect();
            return if entry.turn == 0 { self.theme.gates().to_vec() } else { others() };
        }
        if !self.is_pictured(kind) {
            return Vec::new();
        }
        let count = usize::from(kind.symbols.count());
        if self.has_own() {
            return self.own[..count].iter().map(|own| folder::name(&own.path)).collect();
        }
        let names = match built_in_names(&entry.earlier_pictures).filter(|names| names.len() == count) {
            _ if !self.chosen.is_empty() => self.chosen[..count].to_vec(),
            Some(earlier) => earlier,
            None if self.by_sheet => self.theme.pictures_of_sheet(entry.sheet, count),
            None => self.theme.pictures_of_level(entry.slot.level, count),
        };
        names.into_iter().map(String::from).collect()
    }

    /// The picture that keeps the puzzle at a place company: the theme's mascot first, and then the others.
    pub(crate) fn mascot(&self, place: usize) -> &'static str {
        let first = self.theme.pictures().iter().position(|name| *name == self.theme.mascot());
        self.theme.run_of(first.unwrap_or_default() + place, 1)[0]
    }

    /// Whether two puzzles of one kind can stand under one legend.
    pub(crate) fn share_pictures(&self, one: &Entry, other: &Entry) -> bool {
        !self.is_pictured(one.slot.kind) || self.names(one) == self.names(other)
    }

    pub(crate) fn has_own(&self) -> bool {
        !self.own.is_empty()
    }

    /// The user's pictures for the symbols.
    pub(crate) fn own(&self) -> &[Own] {
        &self.own
    }

    /// The files of the user's pictures for the symbols.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        self.own.iter().map(|own| own.path.clone()).collect()
    }

    pub(crate) fn built_in(&self, name: &str, backdrop: Color) -> Result<Picture> {
        let mut made = self.built_in.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (name.to_owned(), backdrop);
        if let Some(picture) = made.get(&key) {
            return Ok(picture.clone());
        }
        Ok(made.entry(key).or_insert(built_in::picture(name, self.ink, backdrop)?).clone())
    }
}

/// As many of the user's pictures as the largest of `counts`, sharp enough for the largest cells.
fn load_own(world: &World, settings: &Settings, counts: &[usize]) -> Result<Vec<Own>> {
    let Some(folder): Option<&Path> = settings.pictures.as_deref() else { return Ok(Vec::new()) };
    let paths = folder::list(world, folder, counts.iter().copied().max().unwrap_or(0))?;
    let page = settings.page();
    let side = pixels(page.width.min(page.height) / counts.iter().copied().min().unwrap_or(1) as Twips);
    let framing = if settings.is(Key::Crop) { Framing::Filling(side, side) } else { Framing::Within(side) };
    let pictures = folder::read(world, &paths, framing, settings.ink)?;
    Ok(paths.into_iter().zip(pictures).map(|(path, picture)| Own { path, picture }).collect())
}

/// The user's symbols must suit one of the book's kinds. The others keep their own.
fn check_texts(texts: &[String], kinds: &[&Kind], remarks: &mut Remarks) -> Result<()> {
    if texts.is_empty() {
        return Ok(());
    }
    let replaceable =
        kinds.iter().filter(|kind| matches!(kind.symbols, Symbols::Pictures(_) | Symbols::Digits(_)));
    let (suited, others): (Vec<&Kind>, Vec<&Kind>) = replaceable.partition(|kind| suits(texts, kind));
    let count = texts.len();
    match (suited.first(), others.first()) {
        (None, None) => Err(Error::usage("none of these puzzles has symbols that --symbols could replace")
            .with_hint("leave it out, or choose a --kind of Sudoku without sums")),
        (None, Some(kind)) => {
            let needed = kind.symbols.count();
            let sizes =
                crate::puzzles::kinds().filter(|other| other.name == kind.name && suits(texts, other));
            let other_way: String = sizes.map(|other| format!(", or choose --kind {other}")).collect();
            Err(Error::usage(format!("{count} symbols were given, and {kind} needs {needed}"))
                .with_hint(format!("give {needed}, with commas between{other_way}")))
        }
        (Some(_), _) => {
            for kind in others {
                remarks.note(format!("The {count} symbols do not suit {kind}, which keeps its own."));
            }
            Ok(())
        }
    }
}

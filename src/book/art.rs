//! The pictures of one book, in its ink and ready to place.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use super::{choose::Entry, settings::Settings};
use crate::{
    Error, Result,
    color::Color,
    pictures::{self, Ink, PRINT_DPI, Picture, built_in, folder},
    puzzles::Kind,
    units::{INCH, Twips},
};

pub(super) const LOGO_HEIGHT: Twips = crate::units::mm(12.0);

pub(super) struct Art {
    ink: Ink,
    /// The user's pictures for the symbols.
    own: Vec<Own>,
    pub logo: Option<Own>,
    pub cover: Option<Own>,
    built_in: Mutex<HashMap<(String, Color), Picture>>,
}

pub(super) struct Own {
    pub path: PathBuf,
    pub picture: Picture,
}

/// The pixels that print needs over a length.
fn pixels(length: Twips) -> u32 {
    (length as u32 * PRINT_DPI).div_ceil(INCH as u32)
}

impl Art {
    /// `kinds` are those of the book.
    pub(super) fn load(world: &crate::world::World, settings: &Settings, kinds: &[&Kind]) -> Result<Self> {
        let sizes =
            || kinds.iter().filter(|kind| kind.pictures).filter_map(|kind| kind.size).map(usize::from);
        let (page, needed) = (settings.page(), sizes().max().unwrap_or(0));
        if (1..needed).contains(&settings.animals.len()) {
            return Err(Error::usage(format!(
                "{} animals were named, and these puzzles need {needed}",
                settings.animals.len()
            ))
            .with_hint("name more with --animals"));
        }
        let paths = settings
            .pictures
            .as_ref()
            .map(|pictures| folder::list(world, pictures, needed))
            .transpose()?
            .unwrap_or_default();
        let largest_cell = page.width.min(page.height) / sizes().min().unwrap_or(4) as Twips;
        let own = folder::read(world, &paths, pixels(largest_cell), settings.ink)?;
        // Line art is for what children colour in; a logo should stay itself.
        let ink = if settings.ink == Ink::Outline { Ink::Grey } else { settings.ink };
        let single = |path: &Option<PathBuf>, longest: Twips| {
            let load = |path: &Path| {
                Ok::<_, Error>(Own {
                    picture: pictures::load(world, path, pixels(longest), ink)?.picture,
                    path: path.into(),
                })
            };
            path.as_deref().map(load).transpose()
        };
        Ok(Self {
            ink: settings.ink,
            own: paths.into_iter().zip(own).map(|(path, picture)| Own { path, picture }).collect(),
            logo: single(&settings.logo, page.width / 2)?,
            cover: single(&settings.cover_picture, page.width.max(page.height))?,
            built_in: Mutex::default(),
        })
    }

    /// Names the pictures of every picture puzzle. One from a manifest keeps its animals.
    pub(super) fn name_pictures(
        &self,
        entries: &mut [Entry],
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) {
        let mut last: Arc<[String]> = Arc::default();
        for entry in entries.iter_mut().filter(|entry| entry.slot.kind.pictures) {
            let size = usize::from(entry.slot.kind.size.unwrap_or_default());
            let known = super::values::unrepeated(entry.pictures.iter().map(|name| built_in::animal(name)))
                .ok()
                .filter(|names| names.len() == size);
            let names: Vec<String> = match (&self.own[..], &settings.animals[..], known) {
                ([_, ..], ..) => self.own[..size].iter().map(|own| folder::name(&own.path)).collect(),
                (_, chosen @ [_, ..], _) => chosen[..size].iter().map(|&name| name.into()).collect(),
                (.., Some(known)) => known.into_iter().map(String::from).collect(),
                _ => {
                    let warning = "the book had pictures of its own, and gets animals instead; give their folder with --pictures".to_owned();
                    warnings.extend(
                        Some(warning)
                            .filter(|warning| !entry.pictures.is_empty() && !warnings.contains(warning)),
                    );
                    built_in::default_animals(size, entry.slot.level).into_iter().map(String::from).collect()
                }
            };
            last = if *last == names { last } else { names.into() };
            entry.pictures = last.clone();
        }
    }

    /// The user's pictures for the symbols; empty with the built-in animals.
    pub(super) fn own(&self) -> &[Own] {
        &self.own
    }

    /// The picture for a symbol, from 1.
    pub(super) fn symbol(&self, entry: &Entry, symbol: u8) -> Result<Picture> {
        let index = usize::from(symbol) - 1;
        self.own.get(index).map_or_else(
            || self.built_in(&entry.pictures[index], Color::WHITE),
            |own| Ok(own.picture.clone()),
        )
    }

    pub(super) fn built_in(&self, name: &str, backdrop: Color) -> Result<Picture> {
        let mut made = self.built_in.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (name.to_owned(), backdrop);
        if let Some(picture) = made.get(&key) {
            return Ok(picture.clone());
        }
        Ok(made.entry(key).or_insert(built_in::picture(name, self.ink, backdrop)?).clone())
    }
}

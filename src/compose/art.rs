//! The pictures of one book, in its ink and ready to place.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use crate::{
    Error, Result,
    color::Color,
    pictures::{
        self, Ink, PRINT_DPI, Picture, built_in, folder,
        theme::{self, Theme},
    },
    remarks::Remarks,
    select::{Entry, Order},
    settings::{Key, Settings, parse},
    units::{INCH, Twips},
    world::World,
};

pub(super) const LOGO_HEIGHT: Twips = crate::units::mm(12.0);

pub(crate) struct Art {
    theme: &'static Theme,
    /// The built-in pictures that the user named.
    chosen: Vec<&'static str>,
    ink: Ink,
    /// The user's pictures for the symbols.
    own: Vec<Own>,
    pub(super) logo: Option<Own>,
    pub(super) cover: Option<Own>,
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

/// The built-in pictures of these names, if all are.
fn built_in_names(names: &[String]) -> Option<Vec<&'static str>> {
    parse::unrepeated(names.iter().map(|name| theme::picture_called(name))).ok()
}

impl Art {
    pub(super) fn load(
        world: &World,
        settings: &Settings,
        order: &Order,
        remarks: &mut Remarks,
    ) -> Result<Self> {
        let kinds = order.kinds();
        let sizes =
            || kinds.iter().filter(|kind| kind.pictures).filter_map(|kind| kind.size).map(usize::from);
        let (page, needed) = (settings.page(), sizes().max().unwrap_or(0));
        if (1..needed).contains(&settings.animals.len()) {
            return Err(Error::usage(format!(
                "{} animals were named, and these puzzles need {needed}",
                settings.animals.len()
            ))
            .with_hint("name more with --animals")
            .for_key(Key::Animals));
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
        let had_own = order.earlier_pictures().any(|names| built_in_names(names).is_none());
        if had_own && own.is_empty() && settings.animals.is_empty() {
            remarks.warn("the book had pictures of its own, and gets animals instead; give their folder with --pictures");
        }
        Ok(Self {
            theme: settings.theme,
            chosen: settings.animals.clone(),
            ink: settings.ink,
            own: paths.into_iter().zip(own).map(|(path, picture)| Own { path, picture }).collect(),
            logo: single(&settings.logo, page.width / 2).map_err(|error| error.for_key(Key::Logo))?,
            cover: single(&settings.cover_picture, page.width.max(page.height))?,
            built_in: Mutex::default(),
        })
    }

    /// The names of a picture puzzle's pictures, in the legend's order. One that was read from a
    /// book keeps those that it had.
    pub(crate) fn names(&self, entry: &Entry) -> Vec<String> {
        let count = entry.slot.kind.size.filter(|_| entry.slot.kind.pictures).map_or(0, usize::from);
        if self.has_own() {
            return self.own[..count].iter().map(|own| folder::name(&own.path)).collect();
        }
        let names = match built_in_names(&entry.earlier_pictures).filter(|names| names.len() == count) {
            _ if !self.chosen.is_empty() => self.chosen[..count].to_vec(),
            Some(earlier) => earlier,
            None => self.theme.pictures_of_level(entry.slot.level, count),
        };
        names.into_iter().map(String::from).collect()
    }

    pub(super) fn has_own(&self) -> bool {
        !self.own.is_empty()
    }

    /// The files of the user's pictures for the symbols.
    pub(crate) fn files(&self) -> Vec<PathBuf> {
        self.own.iter().map(|own| own.path.clone()).collect()
    }

    /// The user's pictures for the symbols; empty with the built-in animals.
    pub(super) fn own(&self) -> &[Own] {
        &self.own
    }

    /// The picture for a symbol, from 1.
    pub(super) fn symbol(&self, entry: &Entry, symbol: u8) -> Result<Picture> {
        let index = usize::from(symbol) - 1;
        self.own.get(index).map_or_else(
            || self.built_in(&self.names(entry)[index], Color::WHITE),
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

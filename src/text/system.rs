//! The fonts installed on the machine, which are not looked at until one is needed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use fontdb::{Database, FaceInfo, ID};
use rustybuzz::ttf_parser;
use unicode_script::{Script, UnicodeScript};

use super::{Face, Variant, face};
use crate::world::Machine;

/// Families whose letters are equally wide, so that lines break in the same places.
const METRIC_TWINS: &[&[&str]] = &[
    &["Arial", "Liberation Sans", "Arimo", "Helvetica", "Nimbus Sans"],
    &["Times New Roman", "Liberation Serif", "Tinos", "Times", "Nimbus Roman"],
    &["Courier New", "Liberation Mono", "Cousine", "Courier", "Nimbus Mono PS"],
    &["Arial Narrow", "Liberation Sans Narrow"],
    &["Calibri", "Carlito"],
    &["Cambria", "Caladea"],
    &["Georgia", "Gelasio"],
    &["Comic Sans MS", "Comic Relief"],
    &["Segoe UI", "Selawik"],
];

const JAPANESE: &[&str] = &["Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const CHINESE: &[&str] = &["Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Microsoft YaHei"];

/// The face that each search found, if any.
type Remembered<Key> = Mutex<HashMap<Key, Option<Arc<Face>>>>;

#[derive(Debug)]
pub(super) struct System {
    /// The families to try first for Chinese characters.
    han: &'static [&'static str],
    machine: &'static dyn Machine,
    database: OnceLock<Database>,
    loaded: Remembered<ID>,
    covering: Remembered<(String, Variant)>,
}

impl System {
    pub(super) fn new(machine: &'static dyn Machine, language: &str) -> Self {
        Self {
            han: han_families(language),
            machine,
            database: OnceLock::new(),
            loaded: Mutex::default(),
            covering: Mutex::default(),
        }
    }

    /// Lowest for the member of a font collection that suits `language`.
    pub(super) fn rank_in_collection(data: &[u8], index: u32, language: &str) -> bool {
        let suits = |name: ttf_parser::name::Name| {
            name.to_string().is_some_and(|name| han_families(language).contains(&&*name))
        };
        !ttf_parser::Face::parse(data, index).is_ok_and(|face| face.names().into_iter().any(suits))
    }

    fn database(&self) -> &Database {
        self.database.get_or_init(|| self.machine.fonts())
    }

    /// A family by its name, or else one with the same metrics.
    pub(super) fn family(&self, family: &str, variant: Variant) -> Option<Arc<Face>> {
        let twins =
            METRIC_TWINS.iter().find(|twins| twins.iter().any(|twin| twin.eq_ignore_ascii_case(family)));
        [family].iter().chain(twins.copied().unwrap_or_default()).find_map(|name| {
            let members = self
                .database()
                .faces()
                .filter(|info| info.families.iter().any(|own| own.0.eq_ignore_ascii_case(name)));
            self.load(members.min_by_key(|info| (unlikeness(info, variant), &info.post_script_name))?.id)
        })
    }

    /// The most fitting face that has all of `cluster`. The choice never depends on what was asked
    /// before, so threads cannot change it.
    pub(super) fn covering(&self, cluster: &str, variant: Variant) -> Option<Arc<Face>> {
        let mut known = self.covering.lock().unwrap_or_else(PoisonError::into_inner);
        let search = || {
            let script = cluster.chars().next()?.script();
            let mut faces: Vec<&FaceInfo> = self.database().faces().collect();
            faces.sort_by_cached_key(|info| {
                (self.preference(info, script), unlikeness(info, variant), &info.post_script_name)
            });
            faces.into_iter().filter(|info| self.covers(info.id, cluster)).find_map(|info| self.load(info.id))
        };
        known.entry((cluster.to_owned(), variant)).or_insert_with(search).clone()
    }

    /// Lowest for the family that goes best with the built-in font.
    fn preference(&self, info: &FaceInfo, script: Script) -> usize {
        let family = info.families.first().map_or("", |family| &family.0);
        if family.strip_prefix("Noto Sans ") == Some(script.full_name()) {
            return 0;
        }
        let general = ["Noto Sans", "DejaVu Sans", "Segoe UI", "Arial"];
        let listed = general.iter().chain(self.han).position(|name| *name == family);
        match listed {
            // Punctuation between Chinese characters must come from their font.
            Some(place) if place >= general.len() || script != Script::Han => 1 + place,
            _ if family.contains("LastResort") || family.starts_with('.') => 300,
            _ if family.contains("Sans") && !info.monospaced => 100,
            _ => 200,
        }
    }

    fn covers(&self, id: ID, cluster: &str) -> bool {
        let check = |data: &[u8], index| {
            ttf_parser::Face::parse(data, index)
                .is_ok_and(|font| face::has_outlines(&font) && face::covers(&font, cluster))
        };
        self.database().with_face_data(id, check).unwrap_or(false)
    }

    fn load(&self, id: ID) -> Option<Arc<Face>> {
        let read = || {
            self.database()
                .with_face_data(id, |data, index| Face::parse(data.to_vec().into(), index))?
                .map(Arc::new)
        };
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner).entry(id).or_insert_with(read).clone()
    }
}

fn han_families(language: &str) -> &'static [&'static str] {
    if language.starts_with("zh") { CHINESE } else { JAPANESE }
}

fn unlikeness(info: &FaceInfo, variant: Variant) -> (u8, bool, u16) {
    let weight = info.weight.0;
    (
        variant.distance(weight >= 600, info.style != fontdb::Style::Normal),
        info.stretch != fontdb::Stretch::Normal,
        weight.abs_diff(if variant.bold { 700 } else { 400 }),
    )
}

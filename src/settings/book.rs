//! Everything that describes a book.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
};

use super::{
    key::{Group, Key, Usual},
    spacing::LetterSpacing,
    values::{Answers, Chapters, Every, Hidden, NameOrFile, Origin, Part, PrintCover, Rules},
};
use crate::{
    Result,
    color::Color,
    document::Sides,
    input::class_list::Look,
    kdp::Stock,
    pictures::{Ink, theme::Theme},
    puzzles::{practice::Winners, words},
    units::{Paper, Twips},
};

/// The value of every key. `docs/reference.md` says what each means.
#[derive(Debug, Clone, Default)]
pub(crate) struct Settings {
    /// What the sections leave open, or the whole book if there are none.
    pub whole: Part,
    pub sections: Vec<Part>,
    pub seed: Option<String>,
    pub from: Vec<PathBuf>,
    pub exclude: Vec<PathBuf>,
    pub first_number: usize,
    pub start_date: Option<jiff::civil::Date>,
    pub every: Every,
    /// Columns, then rows.
    pub grid: Option<(usize, usize)>,
    pub lower_case: bool,
    pub accents: words::Accents,
    pub word_columns: Vec<String>,
    pub clue_column: Option<String>,
    pub topic_column: Option<String>,
    pub bank: words::Bank,

    pub winners: Winners,
    pub calls: Option<usize>,

    pub theme: &'static Theme,
    pub ink: Ink,
    pub accent: Option<Color>,
    pub animals: Vec<&'static str>,
    pub pictures: Option<PathBuf>,
    pub symbols: Vec<String>,
    pub letterhead: Option<PathBuf>,
    pub logo: Option<PathBuf>,
    pub text_font: Option<NameOrFile>,
    pub heading_font: Option<NameOrFile>,
    pub fonts: Vec<PathBuf>,
    /// In points.
    pub text_size: f32,
    pub heading_size: f32,
    pub smallest_text: f32,
    pub letter_spacing: LetterSpacing,
    pub line_spacing: f32,
    /// As it was set: see [`Self::page_color`].
    pub(super) background: Option<Color>,

    pub title: Option<String>,
    pub lang: &'static str,
    pub paper: Option<Paper>,
    pub answers_per_page: usize,
    pub hide: Hidden,
    pub rules: Rules,
    pub instructions: Option<String>,
    /// Left is the inside.
    pub margins: Sides<Twips>,
    /// For left-hand pages, and last for right-hand ones.
    pub running_head: Vec<String>,

    pub names: Option<PathBuf>,
    pub name_columns: Vec<String>,
    /// The workbook's sheet to read.
    pub list_sheet: Option<String>,
    pub groups: Vec<(String, Vec<u8>)>,
    pub only: Vec<String>,

    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub owner: Option<String>,
    /// The youngest and the oldest.
    pub ages: Option<(usize, usize)>,
    pub cover_picture: Option<PathBuf>,
    pub copyright: Option<String>,
    pub year: Option<usize>,
    pub chapters: Chapters,
    pub closing: Vec<String>,

    pub stock: Stock,
    pub print_cover: PrintCover,
    pub blurb: Option<String>,

    pub output: Vec<PathBuf>,
    pub answers: Answers,
    pub ppi: usize,
    pub jobs: Option<usize>,

    /// The last values given for each key, as flags would give them, for a form to show.
    pub given: BTreeMap<Key, Vec<String>>,
    pub(super) template_file: Option<PathBuf>,
    /// The switches that are on.
    pub(super) switches: BTreeSet<Key>,
    /// The keys that the user set, as against a built-in template.
    pub(super) chosen: BTreeMap<Key, Origin>,
}

impl Settings {
    /// Whether a switch is on.
    pub(crate) fn is(&self, switch: Key) -> bool {
        assert!(matches!(switch.spec().value, super::key::Value::Switch), "{switch:?} is no switch");
        self.switches.contains(&switch)
    }

    /// Whether the user set a key, with a flag or in a template of their own.
    pub(crate) fn chose(&self, key: Key) -> bool {
        self.chosen.contains_key(&key)
    }

    /// Whether the user set a key for this very run, and not in a template.
    pub(crate) fn has_flag(&self, key: Key) -> bool {
        self.chosen.get(&key) == Some(&Origin::Flag)
    }

    /// Whether the user asked for something with a key: a switch is on, and a value is more than a
    /// template's line that repeats the default.
    pub(crate) fn asks_for(&self, key: Key) -> bool {
        let is = |value: &str| self.given.get(&key).is_some_and(|given| given == &[value]);
        let repeats_default =
            self.template_file.is_some() && matches!(key.spec().usual, Usual::Is(usual) if is(usual));
        self.chose(key) && !is("false") && !repeats_default
    }

    /// The same book as its wrap-around cover shows it, which is in colour whatever the inside.
    pub(crate) fn for_cover(&self) -> Self {
        let mut cover = Self { ink: Ink::Color, logo: None, letterhead: None, ..self.clone() };
        cover.switches.remove(&Key::LargePrint);
        (cover.background, cover.line_spacing) = (None, 1.0);
        if !self.chose(Key::Accent) && self.accent == Some(Color::BLACK) {
            cover.accent = None;
        }
        cover
    }

    /// The same book as one pupil is to have it. Their style beats all that was set but the fonts.
    pub(crate) fn for_look(&self, look: Look) -> Result<Self> {
        let mut own = self.clone();
        if let Some(style) = look.style {
            own.chosen.retain(|key, _| key.spec().group != Group::Style);
            own.take_style(style)?;
        }
        own.switches.extend(look.large_print.then_some(Key::LargePrint));
        Ok(own)
    }

    /// `None` is white. Whoever asks for no colour gets none from a style, and KDP's pages do not
    /// run past their trim.
    pub(crate) fn page_color(&self) -> Option<Color> {
        let saves_ink = self.ink != Ink::Color && self.chose(Key::Ink) && !self.chose(Key::Background);
        self.background.filter(|_| !saves_ink && !self.is(Key::Kdp))
    }

    /// Whether a page of the front is printed. A class set is handed out, so it gets one only if the
    /// user asks.
    pub(crate) fn has_front(&self, page: Key, is_class: bool) -> bool {
        self.is(page) && (!is_class || self.chose(page))
    }

    pub(crate) fn folded(&self) -> bool {
        self.is(Key::Booklet) || self.is(Key::OneSided)
    }

    pub(crate) fn two_sided(&self) -> bool {
        self.is(Key::TwoSided) || self.is(Key::Kdp) || self.folded()
    }

    /// What goes into the printer.
    pub(crate) fn sheet(&self) -> Paper {
        self.paper.unwrap_or(Paper::A4)
    }

    pub(crate) fn page(&self) -> Paper {
        if self.folded() { self.sheet().folded() } else { self.sheet() }
    }

    /// Every value of `words`, in any section.
    pub(super) fn word_sources(&self) -> impl Iterator<Item = &NameOrFile> {
        self.sections.iter().chain([&self.whole]).flat_map(|part| part.words.iter().flatten())
    }

    /// The files that a book reads, which it must not write.
    pub(crate) fn inputs(&self) -> Vec<PathBuf> {
        let single = [&self.names, &self.logo, &self.letterhead, &self.cover_picture, &self.template_file]
            .into_iter()
            .flatten();
        let named =
            self.word_sources().chain(&self.text_font).chain(&self.heading_font).map(|value| &value.path);
        single.chain(named).chain(&self.from).chain(&self.exclude).chain(&self.fonts).cloned().collect()
    }
}

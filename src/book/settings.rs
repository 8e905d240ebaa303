//! Everything that describes a book. Flags, template files and the library all go through
//! [`Settings::set`], so they cannot drift apart.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use super::{language::Language, values};
use crate::{
    Error, Result,
    color::Color,
    document::Sides,
    error, input,
    pictures::{Ink, built_in},
    puzzles::Kind,
    units::{self, Paper, Twips},
};

/// Every key, as templates and flags spell it.
pub(crate) const KEYS: &[&str] = &[
    "kind",
    "level",
    "count",
    "total",
    "seed",
    "from",
    "exclude",
    "first-number",
    "title",
    "subtitle",
    "author",
    "lang",
    "hide",
    "hints",
    "answers",
    "output",
    "json",
    "ppi",
    "paper",
    "per-page",
    "answers-per-page",
    "margin",
    "margin-top",
    "margin-bottom",
    "margin-inside",
    "margin-outside",
    "two-sided",
    "large-print",
    "accent",
    "ink",
    "font",
    "ignore-system-fonts",
    "cover",
    "cover-picture",
    "copyright",
    "contents",
    "how-to-play",
    "rules",
    "name-line",
    "running-head",
    "logo",
    "animals",
    "pictures",
    "tiles",
    "names",
    "group",
    "only",
    "same-puzzles",
    "booklet",
    "one-sided",
    "kdp",
    "jobs",
    "quiet",
    "strict",
];
pub(super) const SECTION_KEYS: &[&str] =
    &["kind", "level", "count", "total", "per-page", "heading", "introduction"];

pub(super) const MOST_PUZZLES: usize = 100_000;

/// Who gave a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin<'a> {
    BuiltIn,
    /// A template in that folder.
    File(&'a Path),
    Flag,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Amount {
    /// Of each kind and level.
    Each(usize),
    Total(usize),
}

impl Amount {
    /// What falls to the group at `index`, of so many `groups`.
    pub(super) fn share(self, index: usize, groups: usize) -> usize {
        match self {
            Self::Each(count) => count,
            // The odd ones are spaced out, so that a small total still reaches every kind.
            Self::Total(total) => (total * (index + 1)).div_ceil(groups) - (total * index).div_ceil(groups),
        }
    }
}

/// A part of the book. What it leaves open, the book's own settings decide.
#[derive(Debug, Clone, Default)]
pub(super) struct Part {
    pub kinds: Option<Vec<&'static Kind>>,
    pub levels: Option<Vec<u8>>,
    pub amount: Option<Amount>,
    pub per_page: Option<usize>,
    pub heading: Option<String>,
    pub introduction: Option<String>,
    /// Its file and line, for errors that show only later.
    pub place: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) enum Answers {
    #[default]
    AtTheBack,
    File(PathBuf),
    Nowhere,
}

/// Where the rules are printed, if not on how-to-play pages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Rules {
    #[default]
    Once,
    EveryPage,
    Nowhere,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Settings {
    pub(super) whole: Part,
    pub(super) sections: Vec<Part>,
    pub(super) seed: Option<String>,
    pub(super) from: Vec<PathBuf>,
    pub(super) exclude: Vec<PathBuf>,
    pub(super) first_number: usize,
    pub(super) title: Option<String>,
    pub(super) subtitle: Option<String>,
    pub(super) author: Option<String>,
    pub(super) lang: &'static str,
    pub(super) hide: Vec<&'static str>,
    pub(super) answers: Answers,
    pub(crate) output: Vec<PathBuf>,
    pub(super) ppi: usize,
    pub(crate) paper: Option<Paper>,
    pub(super) answers_per_page: usize,
    /// Left is the inside.
    pub(super) margins: Sides<Twips>,
    pub(super) accent: Color,
    pub(super) ink: Ink,
    pub(super) fonts: Vec<PathBuf>,
    pub(super) cover_picture: Option<PathBuf>,
    pub(super) copyright: Option<String>,
    pub(super) rules: Rules,
    /// For left-hand pages, and last for right-hand ones.
    pub(super) running_head: Vec<String>,
    pub(super) logo: Option<PathBuf>,
    pub(super) animals: Vec<&'static str>,
    pub(super) pictures: Option<PathBuf>,
    pub(super) names: Option<PathBuf>,
    pub(super) groups: Vec<(String, Vec<u8>)>,
    pub(super) only: Vec<String>,
    pub(crate) jobs: Option<usize>,
    pub(super) template_file: Option<PathBuf>,
    switches: BTreeSet<Switch>,
    /// The keys that the user set, as against a built-in template.
    chosen: BTreeSet<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Switch {
    Booklet,
    Contents,
    Cover,
    Hints,
    HowToPlay,
    IgnoreSystemFonts,
    Json,
    Kdp,
    LargePrint,
    NameLine,
    OneSided,
    Quiet,
    SamePuzzles,
    Strict,
    Tiles,
    TwoSided,
}

pub(crate) const SWITCHES: &[(&str, Switch)] = &[
    ("booklet", Switch::Booklet),
    ("contents", Switch::Contents),
    ("cover", Switch::Cover),
    ("hints", Switch::Hints),
    ("how-to-play", Switch::HowToPlay),
    ("ignore-system-fonts", Switch::IgnoreSystemFonts),
    ("json", Switch::Json),
    ("kdp", Switch::Kdp),
    ("large-print", Switch::LargePrint),
    ("name-line", Switch::NameLine),
    ("one-sided", Switch::OneSided),
    ("quiet", Switch::Quiet),
    ("same-puzzles", Switch::SamePuzzles),
    ("strict", Switch::Strict),
    ("tiles", Switch::Tiles),
    ("two-sided", Switch::TwoSided),
];

/// The known key that `key` is, whether written with hyphens or underscores.
pub(super) fn known_key(key: &str, known: &[&'static str]) -> Result<&'static str> {
    let spelled = key.trim().to_lowercase().replace(['_', ' '], "-");
    known.iter().copied().find(|known| *known == spelled).ok_or_else(|| {
        let hint = error::nearest(&spelled, known.iter().copied())
            .map_or("\"puzzlebook templates book\" prints every key".into(), |meant| {
                format!("did you mean \"{meant}\"?")
            });
        Error::usage(format!("there is no key \"{key}\"")).with_hint(hint)
    })
}

impl Part {
    /// `key` is one of [`SECTION_KEYS`].
    pub(super) fn set(&mut self, key: &str, given: &[String]) -> Result<()> {
        let one = || values::one(given);
        match key {
            "kind" => self.kinds = Some(values::distinct(values::items(given)?.map(Kind::parse))?),
            "level" => self.levels = Some(values::levels(&given.join(","))?),
            "count" => self.amount = Some(Amount::Each(values::count(one()?)?)),
            "total" => self.amount = Some(Amount::Total(values::count(one()?)?)),
            "per-page" => self.per_page = Some(values::per_page(one()?)?),
            "heading" => self.heading = values::line(one()?)?,
            _ => self.introduction = values::prose(one()?)?,
        }
        Ok(())
    }
}

impl Settings {
    /// Sets one key. A list has several `given` values, and a switch is `true` or `false`.
    pub(crate) fn set(&mut self, key: &str, given: &[String], origin: Origin) -> Result<()> {
        let key = known_key(key, KEYS)?;
        if let Some(&(_, switch)) = SWITCHES.iter().find(|switch| switch.0 == key) {
            self.turn(switch, values::switch(values::one(given)?)?);
        } else if SECTION_KEYS.contains(&key) {
            self.whole.set(key, given)?;
            if origin != Origin::BuiltIn {
                self.overrule_sections(key);
            }
        } else {
            self.set_value(key, given, origin)?;
        }
        if origin != Origin::BuiltIn {
            self.chosen.insert(key);
        }
        Ok(())
    }

    fn set_value(&mut self, key: &str, given: &[String], origin: Origin) -> Result<()> {
        let one = || values::one(given);
        let path = |text: &str| {
            if let Origin::File(folder) = origin { values::relative(folder, text) } else { text.into() }
        };
        let file = || Ok::<_, Error>(Some(one()?).filter(|text| !text.is_empty()).map(path));
        let files = || given.iter().map(|text| path(text)).collect();
        let inputs = || {
            given.iter().map(|text| if input::is_literal(text) { text.into() } else { path(text) }).collect()
        };
        match key {
            "seed" => {
                self.seed = Some(
                    values::line(one()?)?
                        .ok_or_else(|| Error::usage("it is empty").with_hint("give any text or number"))?,
                )
            }
            "from" => self.from = inputs(),
            "exclude" => self.exclude = inputs(),
            "first-number" => self.first_number = values::number(one()?, 0..=999_999_999)?,
            "title" => self.title = values::line(one()?)?,
            "subtitle" => self.subtitle = values::line(one()?)?,
            "author" => self.author = values::line(one()?)?,
            "copyright" => self.copyright = values::prose(one()?)?,
            "lang" => self.lang = Language::code(one()?)?,
            "hide" => self.hide = values::hidden(given)?,
            "answers" => {
                self.answers = match one()? {
                    "true" => Answers::AtTheBack,
                    "false" => Answers::Nowhere,
                    file => Answers::File(path(file)),
                }
            }
            "output" => self.output = files(),
            "ppi" => self.ppi = values::number(one()?, 10..=2400)?,
            "paper" => self.paper = Some(Paper::parse(one()?)?),
            "answers-per-page" => self.answers_per_page = values::per_page(one()?)?,
            "margin" => self.margins = Sides::all(units::parse_length(one()?)?),
            "margin-top" => self.margins.top = units::parse_length(one()?)?,
            "margin-bottom" => self.margins.bottom = units::parse_length(one()?)?,
            "margin-inside" => self.margins.left = units::parse_length(one()?)?,
            "margin-outside" => self.margins.right = units::parse_length(one()?)?,
            "accent" => self.accent = values::color(one()?)?,
            "ink" => self.ink = values::ink(one()?)?,
            "font" => self.fonts = files(),
            "cover-picture" => self.cover_picture = file()?,
            "rules" => {
                self.rules = values::choice(
                    one()?,
                    &[("once", Rules::Once), ("every-page", Rules::EveryPage), ("none", Rules::Nowhere)],
                )?
            }
            "running-head" => self.running_head = values::running_heads(given)?,
            "logo" => self.logo = file()?,
            "animals" => {
                (self.animals, self.pictures) =
                    (values::unrepeated(values::items(given)?.map(built_in::animal))?, None)
            }
            "pictures" => (self.pictures, self.animals) = (file()?, Vec::new()),
            "names" => self.names = file()?,
            "group" => self.groups = values::groups(given)?,
            "only" => self.only = given.to_vec(),
            _ => self.jobs = Some(values::number(one()?, 1..=1024)?),
        }
        Ok(())
    }

    /// A value given for the whole book, after its sections were, beats theirs.
    fn overrule_sections(&mut self, key: &str) {
        let wanted = self.whole.kinds.clone().unwrap_or_default();
        for section in &mut self.sections {
            match key {
                "kind" => {
                    section.kinds.iter_mut().for_each(|kinds| kinds.retain(|kind| wanted.contains(kind)))
                }
                "level" => section.levels = None,
                "per-page" => section.per_page = None,
                _ => section.amount = None,
            }
        }
        if key == "kind" && !self.sections.is_empty() {
            self.sections.retain(|section| section.kinds.as_ref().is_none_or(|kinds| !kinds.is_empty()));
            let placed = |kind| {
                self.sections
                    .iter()
                    .any(|section| section.kinds.as_ref().is_none_or(|kinds| kinds.contains(kind)))
            };
            let rest: Vec<_> = wanted.iter().filter(|kind| !placed(kind)).copied().collect();
            self.sections.extend((!rest.is_empty()).then(|| Part { kinds: Some(rest), ..Part::default() }));
        }
    }

    fn turn(&mut self, switch: Switch, on: bool) {
        if on {
            self.switches.insert(switch)
        } else {
            self.switches.remove(&switch)
        };
    }

    pub(crate) fn is(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub(super) fn chose(&self, key: &str) -> bool {
        self.chosen.contains(key)
    }

    /// Whether a page of the front is printed. A class set is handed out, so it gets one only if the
    /// user asks.
    pub(super) fn has_front(&self, page: Switch, is_class: bool) -> bool {
        self.is(page)
            && (!is_class || SWITCHES.iter().any(|&(key, switch)| switch == page && self.chose(key)))
    }

    /// Whether `levels`, `codes` or the `seed` may be printed.
    pub(super) fn shows(&self, what: &str) -> bool {
        !self.hide.contains(&what)
    }

    pub(super) fn folded(&self) -> bool {
        self.is(Switch::Booklet) || self.is(Switch::OneSided)
    }

    pub(super) fn two_sided(&self) -> bool {
        self.is(Switch::TwoSided) || self.is(Switch::Kdp) || self.folded()
    }

    /// What goes into the printer.
    pub(super) fn sheet(&self) -> Paper {
        self.paper.unwrap_or(Paper::A4)
    }

    pub(super) fn page(&self) -> Paper {
        if self.folded() { self.sheet().folded() } else { self.sheet() }
    }

    /// The files that a book reads, which it must not write.
    pub(super) fn inputs(&self) -> Vec<PathBuf> {
        let single =
            [&self.names, &self.logo, &self.cover_picture, &self.template_file].into_iter().flatten();
        single.chain(&self.from).chain(&self.exclude).chain(&self.fonts).cloned().collect()
    }
}

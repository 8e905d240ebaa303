//! Everything that a book's pages are made with, apart from its puzzles.

use std::fmt;

use super::{art::Art, idle, kdp, title};
use crate::{
    Result,
    document::{Properties, TextFormat},
    language::Language,
    layout::Typesetter,
    remarks::Remarks,
    select::Order,
    settings::{Hidden, Key, Settings},
    text::Fonts,
    world::World,
};

/// A book's words, fonts and pictures, read and checked. It needs no puzzle to have been made.
pub(crate) struct Design {
    pub settings: Settings,
    pub language: Language,
    pub fonts: Fonts,
    pub art: Art,
    pub seed: Option<String>,
    pub title: String,
    /// Whether somebody chose the title, which otherwise names the kinds.
    pub has_own_title: bool,
    pub hidden: Hidden,
    pub remarks: Remarks,
    date: Option<jiff::Timestamp>,
}

impl Design {
    pub(crate) fn new(world: &World, settings: Settings, order: &Order) -> Result<Self> {
        kdp::check_settings(&settings)?;
        let kinds = order.kinds();
        let names = order.names();
        let mut remarks = Remarks::default();
        idle::warn(&settings, &kinds, !names.is_empty(), &mut remarks);
        let language = Language::new(settings.lang);
        let fonts = Fonts::new(world, &settings.fonts, !settings.is(Key::IgnoreSystemFonts), settings.lang)
            .map_err(|error| error.for_key(Key::Font))?;
        let art = Art::load(world, &settings, order, &mut remarks)?;
        let earlier_title = order.earlier.title.clone().filter(|title| !title::is_default(title, &kinds));
        let own_title = settings.title.clone().or(earlier_title);
        // A reprinted sheet must not show the level that its first printing hid.
        let hidden =
            if settings.chose(Key::Hide) { settings.hide } else { settings.hide.or(order.earlier.hidden) };
        let design = Self {
            has_own_title: own_title.is_some(),
            title: own_title.unwrap_or_else(|| title::default(&language, &kinds, art.has_own())),
            seed: order.seed.clone(),
            date: world.date(),
            settings,
            language,
            fonts,
            art,
            hidden,
            remarks,
        };
        design.check_fonts(&names)?;
        Ok(design)
    }

    pub(crate) fn typesetter(&self) -> Typesetter<'_> {
        Typesetter::new(&self.fonts)
    }

    /// What its files say about themselves.
    pub(crate) fn properties(&self) -> Properties {
        Properties {
            title: Some(self.title.clone()),
            author: self.settings.author.clone(),
            language: Some(self.settings.lang.into()),
            date: self.date,
        }
    }

    /// Finds a character without a font before any puzzle is made, and says where it is.
    fn check_fonts(&self, names: &[&str]) -> Result<()> {
        let mut typesetter = self.typesetter();
        let mut check = |text: &str, place: &dyn fmt::Display, key: Key| {
            typesetter.width(text, &TextFormat::default()).map_err(|error| error.at(place).for_key(key))
        };
        check(&self.language.word("answers"), &format_args!("--lang {}", self.settings.lang), Key::Lang)?;
        check(&self.title, &"the title", Key::Title)?;
        if let Some(seed) = self.seed.as_ref().filter(|_| !self.hidden.seed) {
            check(seed, &"the seed", Key::Seed)?;
        }
        for name in names {
            check(name, &format_args!("the name {name}"), Key::Names)?;
        }
        Ok(())
    }
}

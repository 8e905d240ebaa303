//! What a book says: titles, rules and hints, in its language.

use fluent_bundle::FluentValue;

use super::{Composer, direction::sealed};
use crate::{
    compose::title,
    figure::symbol_char,
    puzzles::{Argument, Difficulty, Kind, Phrase},
    select::Entry,
    select::Slot,
    settings::Key,
};

/// Parts of one line.
pub(super) fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().map(|part| sealed(&part)).collect::<Vec<_>>().join(" · ")
}

impl Composer {
    pub(super) fn word(&self, id: &str) -> String {
        self.design.language.word(id)
    }

    pub(super) fn say<'a>(&self, id: &str, name: &'a str, value: impl Into<FluentValue<'a>>) -> String {
        self.design.language.say(id, [(name, value.into())])
    }

    pub(super) fn kind_title(&self, kind: &Kind) -> String {
        let name = title::kind_name(&self.design.language, kind, self.design.art.has_own());
        kind.size.map_or(name.clone(), |size| format!("{name} {size}×{size}"))
    }

    /// The heading that a puzzle stands under.
    pub(super) fn chapter_title(&self, slot: &Slot) -> String {
        self.design.settings.part(slot.section).heading.clone().unwrap_or_else(|| self.kind_title(slot.kind))
    }

    /// "Level 5", unless levels are hidden.
    pub(super) fn level(&self, slot: &Slot) -> Option<String> {
        (!self.design.hidden.levels)
            .then(|| slot.level.map_or(self.word("beyond"), |level| self.say("level", "level", level)))
    }

    /// "Level 5 · Medium", after the kind if the heading does not name it.
    pub(super) fn subtitle(&self, slot: &Slot, with_kind: bool) -> String {
        let band = slot
            .level
            .filter(|_| !self.design.hidden.levels)
            .map(|level| self.word(&format!("band-{}", Difficulty::of(level).name())));
        joined([with_kind.then(|| self.kind_title(slot.kind)), self.level(slot), band])
    }

    pub(super) fn rules(&self, kind: &Kind) -> String {
        let name = if kind.pictures && self.design.settings.is(Key::Tiles) {
            "tiles"
        } else {
            title::kind_id(kind, self.design.art.has_own())
        };
        // Word joiners would print as boxes in some word processors, so ranges may break.
        let symbols = match kind.size.unwrap_or_default() {
            size @ ..=9 => format!("1–{size}"),
            size => format!("1–9, A–{}", symbol_char(size)),
        };
        self.say(&format!("rules-{name}"), "symbols", symbols)
    }

    /// What the picture for a symbol shows: an animal in the book's language, or a file's name.
    pub(super) fn picture_name(&self, entry: &Entry, symbol: u8) -> String {
        let name = &self.design.art.names(entry)[usize::from(symbol) - 1];
        if !self.design.art.has_own() {
            crate::pictures::theme::Theme::of(name)
                .and_then(|theme| theme.word(name, self.design.settings.lang))
                .unwrap_or(name)
                .into()
        } else {
            name.chars().filter(|c| !c.is_control()).collect()
        }
    }

    /// A symbol as a sentence names it.
    pub(super) fn symbol(&self, entry: &Entry, symbol: u8) -> String {
        match entry.slot.kind.pictures && !self.design.art.has_own() {
            true => format!("{} ({symbol})", self.picture_name(entry, symbol)),
            false => symbol_char(symbol).into(),
        }
    }

    pub(super) fn phrase(&self, entry: &Entry, phrase: &Phrase) -> String {
        let arguments = phrase.arguments.iter().map(|(name, argument)| match argument {
            Argument::Number(number) => (*name, FluentValue::from(*number)),
            Argument::Symbol(symbol) => (*name, self.symbol(entry, *symbol).into()),
            Argument::Text(text) => (*name, text.as_str().into()),
            Argument::Message(id) => (*name, self.word(id).into()),
        });
        self.design.language.say(phrase.id, arguments)
    }

    /// The seed as it is printed, if it is.
    pub(super) fn seed(&self) -> Option<String> {
        self.design
            .seed
            .as_deref()
            .filter(|_| !self.design.hidden.seed)
            .map(|seed| self.say("seed", "seed", seed))
    }
}

//! What a book says: titles, rules and hints, in its language.

use fluent_bundle::FluentValue;

use super::{Composer, direction::sealed};
use crate::{
    book::{choose::Entry, requests::Slot, settings::Switch, title},
    figure::symbol_char,
    puzzles::{Argument, Band, Kind, Phrase},
};

/// Parts of one line.
pub(super) fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().map(|part| sealed(&part)).collect::<Vec<_>>().join(" · ")
}

impl Composer<'_> {
    pub(super) fn word(&self, id: &str) -> String {
        self.book.language.word(id)
    }

    pub(super) fn say<'a>(&self, id: &str, name: &'a str, value: impl Into<FluentValue<'a>>) -> String {
        self.book.language.say(id, [(name, value.into())])
    }

    pub(super) fn kind_title(&self, kind: &Kind) -> String {
        let name = title::kind_name(&self.book.language, kind, self.book.has_own_pictures());
        kind.size.map_or(name.clone(), |size| format!("{name} {size}×{size}"))
    }

    /// The heading that a puzzle stands under.
    pub(super) fn chapter_title(&self, slot: &Slot) -> String {
        self.book.part(slot).heading.clone().unwrap_or_else(|| self.kind_title(slot.kind))
    }

    /// "Level 5", unless levels are hidden.
    pub(super) fn level(&self, slot: &Slot) -> Option<String> {
        self.book
            .settings
            .shows("levels")
            .then(|| slot.level.map_or(self.word("beyond"), |level| self.say("level", "level", level)))
    }

    /// "Level 5 · Medium", after the kind if the heading does not name it.
    pub(super) fn subtitle(&self, slot: &Slot, with_kind: bool) -> String {
        let band = slot
            .level
            .filter(|_| self.book.settings.shows("levels"))
            .map(|level| self.word(&format!("band-{}", Band::of(level).name())));
        joined([with_kind.then(|| self.kind_title(slot.kind)), self.level(slot), band])
    }

    pub(super) fn rules(&self, kind: &Kind) -> String {
        let name = if kind.pictures && self.book.settings.is(Switch::Tiles) {
            "tiles"
        } else {
            title::kind_id(kind, self.book.has_own_pictures())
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
        let name = &entry.pictures[usize::from(symbol) - 1];
        if !self.book.has_own_pictures() {
            self.word(&format!("animal-{name}"))
        } else {
            name.chars().filter(|c| !c.is_control()).collect()
        }
    }

    /// A symbol as a sentence names it.
    pub(super) fn symbol(&self, entry: &Entry, symbol: u8) -> String {
        match entry.slot.kind.pictures && !self.book.has_own_pictures() {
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
        self.book.language.say(phrase.id, arguments)
    }

    /// The seed as it is printed, if it is.
    pub(super) fn seed(&self) -> Option<String> {
        self.book
            .seed
            .as_deref()
            .filter(|_| self.book.settings.shows("seed"))
            .map(|seed| self.say("seed", "seed", seed))
    }
}

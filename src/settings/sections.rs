//! How a book's sections and its own settings decide between them.

use std::sync::LazyLock;

use super::{book::Settings, key::Key, values::Part};
use crate::puzzles::{
    Filter, Generator, Kind,
    practice::{self, Practice},
    words,
};

impl Settings {
    /// Whether any section is made from words.
    pub(crate) fn has_word_puzzles(&self) -> bool {
        let mut kinds = self.parts().iter().flat_map(|part| self.kinds_of(part));
        kinds.any(|kind| matches!(kind.generator, Generator::Words(_)))
            || self.parts().iter().any(|part| self.asks_from_words(part))
    }

    /// The sections, or else one that leaves everything to the whole book.
    pub(crate) fn parts(&self) -> &[Part] {
        static OPEN: LazyLock<[Part; 1]> = LazyLock::new(Default::default);
        if self.sections.is_empty() { &*OPEN } else { &self.sections }
    }

    /// Whether the user said how many puzzles.
    pub(crate) fn chose_amount(&self) -> bool {
        self.chose(Key::Count) || self.chose(Key::Total)
    }

    /// The section at `index`, or the whole book if there is none.
    pub(crate) fn part(&self, index: usize) -> &Part {
        self.sections.get(index).unwrap_or(&self.whole)
    }

    /// The kinds in a section. Words ask for a word puzzle and a filter for a 9×9, unless its kind is stated.
    /// Sums and a poster likewise ask for a mosaic.
    pub(crate) fn kinds_of<'a>(&'a self, section: &'a Part) -> &'a [&'static Kind] {
        let whole = self.whole.kinds.as_deref().unwrap_or_default();
        let has_word_kind = whole.iter().any(|kind| matches!(kind.generator, Generator::Words(_)));
        let wants_words = section.words.is_some() || (self.whole.words.is_some() && !self.chose(Key::Kind));
        let uses_dictionary = |kinds: &[&Kind]| kinds.iter().any(|kind| kind.uses_dictionary());
        let is_built_in = section.place.is_none() && !self.chose(Key::Kind);
        let wants_questions = section.practice.is_some()
            || ((self.whole.practice.is_some() || self.is(Key::Poster))
                && !self.chose(Key::Kind)
                && section.words.is_none());
        let takes_questions = whole.iter().any(|kind| kind.takes_questions());
        match &section.kinds {
            // A built-in template does without English clues, but where kinds take turns it keeps the turn.
            Some(kinds) if self.lang != "en" && is_built_in && uses_dictionary(kinds) => {
                if self.is(Key::Interleave) { words::USUAL_KINDS } else { &[] }
            }
            Some(kinds) => kinds,
            None if wants_questions && !takes_questions => practice::USUAL_KINDS,
            None if takes_questions => whole,
            None if wants_words && !has_word_kind && uses_dictionary(whole) => words::CLUED_KINDS,
            None if wants_words && !has_word_kind => words::USUAL_KINDS,
            None if self.filter_of(section).is_set() && !self.chose(Key::Kind) && !has_word_kind => {
                Filter::USUAL_KINDS
            }
            None => whole,
        }
    }

    /// What a section's Sudokus are chosen by.
    pub(crate) fn filter_of(&self, section: &Part) -> Filter {
        section.filter.or(self.whole.filter)
    }

    /// The sums that a section practises, unless it has words of its own.
    pub(crate) fn practice_of<'a>(&'a self, section: &'a Part) -> Option<&'a [Practice]> {
        section.practice.as_deref().or(self.whole.practice.as_deref().filter(|_| section.words.is_none()))
    }

    /// Whether the user gave a section's words, as against a built-in template.
    pub(crate) fn chose_words(&self, section: &Part) -> bool {
        self.chose(Key::Words) || (section.words.is_some() && section.place.is_some())
    }

    /// Whether a section has puzzles whose questions are the user's words.
    pub(crate) fn asks_from_words(&self, section: &Part) -> bool {
        self.chose_words(section)
            && self.practice_of(section).is_none()
            && self.kinds_of(section).iter().any(|kind| kind.takes_questions())
    }

    /// How many puzzles of a kind a section's pages are to hold, if they can.
    pub(crate) fn per_page(&self, section: usize, kind: &Kind) -> usize {
        match self.sections.get(section).and_then(|part| part.per_page) {
            Some(own) => own,
            None if self.chose(Key::PerPage) => self.whole.per_page.unwrap_or(1),
            None => self.whole.per_page.unwrap_or(1).max(kind.per_page),
        }
    }

    /// Whether the user said how many puzzles a section's pages hold.
    pub(crate) fn chose_per_page(&self, section: usize) -> bool {
        let part = self.part(section);
        self.chose(Key::PerPage) || (part.per_page.is_some() && part.place.is_some())
    }

    /// How many puzzles of a kind make one sheet, or one kind's share of a mixed sheet.
    pub(crate) fn per_sheet(&self, section: usize, kind: &Kind) -> usize {
        let stands_alone = self.is(Key::Mix) || (self.is(Key::Tiles) && !self.chose_per_page(section));
        if stands_alone { 1 } else { self.per_page(section, kind) }
    }

    /// A value given for the whole book, after its sections were, beats theirs.
    pub(super) fn overrule_sections(&mut self, key: Key) {
        if key == Key::Kind && !self.sections.is_empty() {
            self.keep_sections_of(&self.whole.kinds.clone().unwrap_or_default());
        }
        for section in &mut self.sections {
            section.unset(key);
        }
    }

    /// Leaves only the `wanted` levels. A section that has none of them moves to the nearest that its
    /// kinds have, so that a week keeps its seven days.
    pub(super) fn keep_levels(&mut self, wanted: &[u8]) {
        let kept = |part: &Part| {
            let own = part.levels.as_deref()?;
            let mut levels: Vec<u8> = own.iter().copied().filter(|level| wanted.contains(level)).collect();
            if levels.is_empty() {
                let is_lacking =
                    |level: u8| self.kinds_of(part).iter().any(|kind| !kind.levels.contains(&level));
                let distance = |level: u8| own.iter().map(|own| own.abs_diff(level)).min();
                levels
                    .extend(wanted.iter().copied().min_by_key(|&level| (is_lacking(level), distance(level))));
            }
            Some(levels)
        };
        let levels: Vec<_> = self.sections.iter().chain([&self.whole]).map(kept).collect();
        for (part, levels) in self.sections.iter_mut().chain([&mut self.whole]).zip(levels) {
            part.levels = levels;
        }
    }

    /// Leaves only the `wanted` kinds in the sections, and adds one for those that none has.
    fn keep_sections_of(&mut self, wanted: &[&'static Kind]) {
        for kinds in self.sections.iter_mut().filter_map(|section| section.kinds.as_mut()) {
            kinds.retain(|kind| wanted.contains(kind));
        }
        self.sections.retain(|section| section.kinds.as_ref().is_none_or(|kinds| !kinds.is_empty()));
        let has = |section: &Part, kind| section.kinds.as_ref().is_none_or(|kinds| kinds.contains(kind));
        let is_placed = |kind| self.sections.iter().any(|section| has(section, kind));
        let rest: Vec<_> = wanted.iter().filter(|kind| !is_placed(kind)).copied().collect();
        if !rest.is_empty() {
            self.sections.push(Part { kinds: Some(rest), ..Part::default() });
        }
    }
}

impl Part {
    fn unset(&mut self, key: Key) {
        match key {
            Key::Level => self.levels = None,
            Key::Minutes => self.filter = self.filter.technique_alone(),
            Key::Technique => self.filter = self.filter.minutes_alone(),
            Key::Count | Key::Total => self.amount = None,
            Key::PerPage => self.per_page = None,
            Key::Words => self.words = None,
            Key::WordsPerPuzzle => self.words_per_puzzle = None,
            Key::Practice => self.practice = None,
            Key::Message => self.message = None,
            Key::Shape => self.shape = None,
            Key::Step => self.step = None,
            _ => {}
        }
    }
}

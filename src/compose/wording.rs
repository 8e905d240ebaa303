//! What a book says: titles, rules and hints, in its language.

use std::sync::Arc;

use fluent_bundle::FluentValue;

use super::design::{Design, dates, direction::sealed, kind_names};
use crate::{
    figure::symbol_char,
    pictures::theme::Theme,
    puzzles::{Argument, Difficulty, Generator, Kind, Phrase},
    select::{Entry, Slot},
    settings::{Chapters, Key},
};

/// Parts of one line.
pub(super) fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
    parts.map(|part| sealed(&part)).collect::<Vec<_>>().join(" · ")
}

pub(super) fn kind_title(design: &Design, kind: &'static Kind) -> String {
    let name = kind_names::kind_name(&design.language, kind, design.art.shown(kind));
    match kind.size {
        Some(size) => format!("{name} {size}×{size}"),
        None => name,
    }
}

/// The difficulty of a slot, if that is what its chapter is named after.
pub(super) fn chapter_difficulty(design: &Design, slot: &Slot) -> Option<Difficulty> {
    let is_named = design.settings.part(slot.section).heading.is_some();
    let by_difficulty =
        design.settings.chapters == Chapters::ByDifficulty && !design.hidden.levels && !is_named;
    slot.level.filter(|_| by_difficulty).map(Difficulty::of)
}

fn difficulty_name(design: &Design, difficulty: Difficulty) -> String {
    design.language.word(&format!("band-{}", difficulty.name()))
}

/// "Easy – Hard", unless levels are hidden.
pub(super) fn difficulties(design: &Design, entries: &[Arc<Entry>]) -> Option<String> {
    let levels = || entries.iter().filter_map(|entry| entry.slot.level).filter(|_| !design.hidden.levels);
    let [easiest, hardest] =
        [levels().min()?, levels().max()?].map(|level| difficulty_name(design, Difficulty::of(level)));
    Some(if easiest == hardest { easiest } else { format!("{easiest} – {hardest}") })
}

/// "Ages 4 to 8", if the book says.
pub(super) fn ages(design: &Design) -> Option<String> {
    let (first, last) = design.settings.ages?;
    Some(design.language.say("ages", [("first", first.into()), ("last", last.into())]))
}

/// The heading of a section: its own, or else its kind's.
pub(super) fn section_title(design: &Design, slot: &Slot) -> String {
    design.settings.part(slot.section).heading.clone().unwrap_or_else(|| kind_title(design, slot.kind))
}

/// The heading that a puzzle stands under.
pub(super) fn chapter_title(design: &Design, slot: &Slot) -> String {
    match chapter_difficulty(design, slot) {
        Some(difficulty) => {
            let kind = (design.kinds.len() > 1).then(|| kind_title(design, slot.kind));
            joined([kind, Some(difficulty_name(design, difficulty))])
        }
        None => section_title(design, slot),
    }
}

/// "Level 5", or what is practised, unless levels are hidden.
pub(super) fn level(design: &Design, slot: &Slot) -> Option<String> {
    match slot.level {
        _ if design.hidden.levels => None,
        Some(level) => Some(design.language.with("level", "level", level)),
        None => Some(
            slot.subject
                .as_ref()
                .map_or_else(|| design.language.word("beyond"), |it| plain_phrase(design, it)),
        ),
    }
}

/// "Level 5 · Medium", without what the chapter's heading says.
pub(super) fn level_and_difficulty(design: &Design, slot: &Slot) -> Option<String> {
    let unsaid = slot.level.filter(|_| chapter_difficulty(design, slot).is_none());
    let difficulty = unsaid.map(|level| difficulty_name(design, Difficulty::of(level)));
    level(design, slot).map(|level| joined([Some(level), difficulty]))
}

pub(super) fn number(design: &Design, entry: &Entry) -> String {
    let id = if entry.slot.kind.is_card { "card" } else { "puzzle" };
    design.language.with(id, "number", entry.number.to_string())
}

/// Whether a puzzle with a page to itself has its number in the heading. Others have it by their code.
pub(super) fn is_headed_by_number(entry: &Entry) -> bool {
    matches!(entry.slot.kind.generator, Generator::Words(_) | Generator::Dictionary(_))
}

/// What heads this very puzzle: its date and its topic.
pub(super) fn own_heading(design: &Design, entry: &Entry) -> Option<String> {
    let date = dates::spelled(&design.settings, &design.language, entry.place, true);
    Some(joined([date, entry.topic.as_deref().map(String::from)])).filter(|heading| !heading.is_empty())
}

/// Whether a kind's sheets have tiles to cut out.
pub(super) fn has_tiles(design: &Design, kind: &Kind) -> bool {
    design.settings.is(Key::Tiles) && (kind.has_pictures() || design.art.texts(kind).is_some())
}

/// Whether a kind's pictures have numbers, to write instead of drawing them. Tiles need none.
pub(super) fn has_legend(design: &Design, kind: &Kind) -> bool {
    design.art.is_pictured(kind) && !has_tiles(design, kind)
}

/// Ties the last two words of a text that may be longer than a line of so many `ems`, so that the
/// last never stands alone.
pub(super) fn without_widow(text: &str, ems: i32) -> String {
    let may_wrap = |text: &str| 2 * text.chars().count() as i32 > 3 * ems;
    match text.rsplitn(3, ' ').collect::<Vec<_>>()[..] {
        [last, before, start] if may_wrap(text) && !may_wrap(&text[start.len()..]) => {
            format!("{start} {before}\u{A0}{last}")
        }
        _ => text.into(),
    }
}

pub(super) fn rules(design: &Design, entry: &Entry) -> String {
    if let Some(own) = entry.puzzle.rules() {
        return design.language.word(own);
    }
    let kind = entry.slot.kind;
    let texts = design.art.texts(kind);
    let symbols = match (texts, kind.symbols.count()) {
        (Some(texts), _) => texts.join(", "),
        (None, count @ ..=9) => design.language.with("symbols-numbers", "last", count),
        (None, count) => {
            design.language.with("symbols-numbers-and-letters", "last", symbol_char(count).to_string())
        }
    };
    let own = design.language.with(
        &format!("rules-{}", kind_names::kind_id(kind, design.art.shown(kind))),
        "symbols",
        symbols,
    );
    match (has_tiles(design, kind), texts) {
        (false, _) => own,
        (true, None) => design.language.word("rules-tiles"),
        (true, Some(_)) => format!("{} {own}", design.language.word("cut-out")),
    }
}

/// What a built-in picture is called in the book's language.
pub(super) fn picture_word(design: &Design, name: &str) -> String {
    Theme::of(name).and_then(|theme| theme.word(name, design.settings.lang)).unwrap_or(name).into()
}

/// What a puzzle's answer turns out to show. A picture that no theme has is named in English alone.
pub(super) fn hidden_picture(design: &Design, entry: &Entry) -> Option<String> {
    let name = entry.puzzle.hidden_picture()?;
    match Theme::of(name) {
        Some(_) => Some(picture_word(design, name)),
        None => (design.settings.lang == "en").then(|| name.replace('-', " ")),
    }
}

/// What each of a puzzle's pictures shows: a word in the book's language, or a file's name.
pub(super) fn picture_words(design: &Design, entry: &Entry) -> Vec<String> {
    let is_own = design.art.has_own() && design.art.is_pictured(entry.slot.kind);
    let word = |name: &String| {
        if is_own { name.chars().filter(|c| !c.is_control()).collect() } else { picture_word(design, name) }
    };
    design.art.names(entry).iter().map(word).collect()
}

/// A symbol, from 1, as a sentence names it.
fn symbol(design: &Design, entry: &Entry, symbol: u8) -> String {
    let index = usize::from(symbol) - 1;
    if let Some(texts) = design.art.texts(entry.slot.kind) {
        return texts[index].clone();
    }
    if design.art.is_pictured(entry.slot.kind) && !design.art.has_own() {
        let word = picture_words(design, entry).swap_remove(index);
        return if has_legend(design, entry.slot.kind) { format!("{word} ({symbol})") } else { word };
    }
    symbol_char(symbol).into()
}

/// A phrase about a puzzle, whose symbols it may name.
pub(super) fn phrase(design: &Design, entry: &Entry, phrase: &Phrase) -> String {
    say(design, phrase, &|number| symbol(design, entry, number))
}

/// A phrase whose symbols, if any, are digits.
pub(super) fn plain_phrase(design: &Design, phrase: &Phrase) -> String {
    say(design, phrase, &|number| symbol_char(number).into())
}

/// A text or a message, in the book's language.
pub(super) fn argument(design: &Design, argument: &Argument) -> String {
    match argument {
        Argument::Number(number) => number.to_string(),
        Argument::Symbol(symbol) => symbol_char(*symbol).into(),
        Argument::Message(id) => design.language.word(id),
        Argument::Phrase(phrase) => plain_phrase(design, phrase),
        Argument::Text(text) => text.clone(),
    }
}

fn say(design: &Design, phrase: &Phrase, symbol: &dyn Fn(u8) -> String) -> String {
    let value = |argument: &Argument| match argument {
        Argument::Number(number) => FluentValue::from(*number),
        Argument::Symbol(number) => symbol(*number).into(),
        Argument::Message(id) => design.language.word(id).into(),
        Argument::Phrase(inner) => say(design, inner, symbol).into(),
        Argument::Text(text) => text.clone().into(),
    };
    design.language.say(phrase.id, phrase.arguments.iter().map(|(name, argument)| (*name, value(argument))))
}

/// The seed as it is printed, if it is.
pub(super) fn seed(design: &Design) -> Option<String> {
    let seed = design.seed.as_deref().filter(|_| !design.hidden.seed)?;
    Some(design.language.with("seed", "seed", seed))
}

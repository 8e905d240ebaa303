//! What a game shows on the page: its cards, the caller's sheet and the calling cards.

use super::{Card, Question};
use crate::{
    figure::{Argument, Cell, Clue, Content, Figure, Grid, Phrase, Shade, Sizes, View, Wrapped},
    puzzles::{Member, Sheet, SheetPart, practice::question::Prompt},
};

/// The answer has its first line shaded.
pub(super) fn figure(card: &Card, view: View) -> Figure {
    let side = card.layout.side;
    let line = if view.is_answer() { card.layout.first_line() } else { Vec::new() };
    let square = |(place, square): (usize, Option<&Question>)| {
        let content = match square {
            Some(Question { prompt: Prompt::Picture(name), .. }) => Content::Picture(name.clone()),
            Some(question) => {
                Wrapped { bold: view.large_print, ..Wrapped::new(&question.answer, Sizes::NUMBER) }.into()
            }
            None => {
                Wrapped { text: Argument::Message("bingo-free".into()), group: 1, ..Wrapped::new("", 0.5) }
                    .into()
            }
        };
        let filled = line.contains(&place) && square.is_some();
        Cell {
            content,
            filled,
            shade: if filled || square.is_none() { Shade::Light } else { Shade::None },
            ..Cell::default()
        }
    };
    // A counter must fit, and a reader of large print may have stiff fingers.
    let sizes = Sizes::without_text(9.0, if view.large_print { 30.0 } else { 14.0 }, 55.0);
    Figure::of_grid(
        view,
        (side, side),
        sizes,
        Grid::ruled(side, card.squares().enumerate().map(square).collect()),
    )
}

pub(super) fn sheets(members: &[Member]) -> Vec<Sheet> {
    let cards: Vec<(&str, &Card)> =
        members.iter().filter_map(|member| Some((&*member.label, Card::of(member.puzzle)?))).collect();
    let Some((_, card)) = cards.first() else { return Vec::new() };
    let questions = &card.game.questions;
    let results = |(label, card): &(&str, &Card)| {
        vec![label.to_string(), card.layout.line_at().to_string(), card.layout.full_at().to_string()]
    };
    let results = SheetPart::List {
        headings: vec!["bingo-card", "bingo-line", "bingo-full"],
        rows: cards.iter().map(results).collect(),
    };
    let callers = Sheet {
        title: "bingo-caller",
        sentences: vec![Phrase::new("bingo-order"), outcome(&cards)],
        parts: vec![calls(questions), results],
    };
    let calling_card = |(call, question): (usize, &Question)| {
        let face = match &question.prompt {
            Prompt::Text(text) => Clue::Text(text.clone()),
            Prompt::Picture(name) => Clue::Picture(name.clone()),
        };
        (face, call)
    };
    let calling_cards = Sheet {
        title: "bingo-calling-cards",
        sentences: vec![Phrase::new("bingo-cut")],
        parts: vec![SheetPart::Cards((1..).zip(questions).map(calling_card).collect())],
    };
    vec![callers, calling_cards]
}

/// Who wins, and when.
fn outcome(cards: &[(&str, &Card)]) -> Phrase {
    let first = cards.iter().map(|(_, card)| card.layout.line_at()).min().unwrap_or_default();
    let winners: Vec<&str> =
        cards.iter().filter(|(_, card)| card.layout.line_at() == first).map(|it| it.0).collect();
    let phrase = match winners.len() {
        count if count == cards.len() && count > 1 => Phrase::new("bingo-all-win"),
        _ => Phrase::new("bingo-winners").with("winners", Argument::Text(winners.join(", "))),
    };
    phrase.with("call", Argument::Number(first))
}

/// The caller names a picture, and needs no answer for it, nor for a plain word or number.
fn calls(questions: &[Question]) -> SheetPart {
    let spoken = |question: &Question| match &question.prompt {
        Prompt::Text(text) => text.clone(),
        Prompt::Picture(_) => question.answer.clone(),
    };
    let has_answers = questions.iter().any(|question| !question.is_plain() && question.length() > 0);
    let columns = if has_answers { 3 } else { 2 };
    let row = |(call, question): (usize, &Question)| {
        [call.to_string(), spoken(question), question.answer.clone()][..columns].to_vec()
    };
    SheetPart::List {
        headings: ["bingo-call", "bingo-say", "answer"][..columns].to_vec(),
        rows: (1..).zip(questions).map(row).collect(),
    }
}

//! What a riddle shows on the page: its joke, its questions, and a box for each letter of the message.

use unicode_bidi::{Direction, get_base_direction};

use super::{Fields, Lettered, Riddle, Sign};
use crate::{
    document::Align,
    figure::{Argument, Body, Cell, Content, Figure, Grid, Phrase, Place, Sizes, View, Wrapped},
    puzzles::practice::sum::Sum,
};

/// How many boxes wide it is, and the same where its answers are words.
const NARROW: usize = 13;
const WIDE: usize = 21;
/// The same for numbers in large print, where three figures must fit under a box.
const LARGE: usize = 11;
const TEXT: f32 = 0.5;
const LETTER: f32 = 0.6;
/// Up to so many characters, two questions stand side by side, and an answer fits under one box.
const SHORT_PROMPT: usize = 12;
const SHORT_ANSWER: usize = 4;
/// So many characters of a longer prompt go in a column.
const CHARACTERS: usize = 4;

/// The groups of text that share a size.
const JOKE: usize = 0;
const PROMPTS: usize = 1;
const ANSWERS: usize = 2;
const LETTERS: usize = 3;

pub(super) fn figure(riddle: &Riddle, view: View) -> Figure {
    let Fields { questions, joke, .. } = &riddle.fields;
    let has_short_answers = questions.iter().all(|it| it.question.answer.chars().count() <= SHORT_ANSWER);
    let columns = match (has_short_answers, view.large_print) {
        (true, true) => LARGE,
        (false, false) => WIDE,
        _ => NARROW,
    };
    let mut page =
        Page { grid: Grid { columns: vec![1.0; columns], ..Grid::default() }, view, has_short_answers };
    // The last loose row is the message.
    let shown = view.rows(questions.len() + 1);
    if let Some(joke) = joke.as_ref().filter(|_| !view.is_answer() && shown.start == 0) {
        let row = page.add_rows(&[1.5, 0.2]);
        let text = Wrapped {
            bold: true,
            group: JOKE,
            ..Wrapped::new(joke, TEXT * columns.max(NARROW) as f32 / NARROW as f32)
        };
        page.grid.margins.push(Cell::at(span(row, 0, columns), text.into()));
    }
    page.add_questions(questions, &questions[shown.start..shown.end.min(questions.len())]);
    if shown.end > questions.len() {
        page.add_message(riddle);
    }
    let right_to_left = get_base_direction(&*riddle.message.to_string()) == Direction::Rtl;
    if right_to_left {
        page.grid.mirror();
    }
    let description = Phrase::new("figure-riddle")
        .with("questions", Argument::Number(questions.len()))
        .with("letters", Argument::Number(riddle.fields.blanks.len()));
    let sizes = Sizes::without_text(5.0, 7.0, 15.0);
    Figure {
        loose_rows: questions.len() + 1,
        right_to_left,
        ..Figure::new(view, description, sizes, Body::Grid(page.grid))
    }
}

fn span(row: usize, column: usize, columns: usize) -> Place {
    Place { row, column, beyond: columns - 1 }
}

fn letter(text: &str, bold: bool) -> Content {
    Wrapped { bold, group: LETTERS, ..Wrapped::new(text, LETTER) }.into()
}

/// The grid, as it grows downwards.
struct Page {
    grid: Grid,
    view: View,
    has_short_answers: bool,
}

impl Page {
    /// Returns the place of the first.
    fn add_rows(&mut self, heights: &[f32]) -> usize {
        self.grid.rows.extend(heights);
        self.grid.rows.len() - heights.len()
    }

    fn add_box(&mut self, place: Place, content: Content) {
        self.grid.squares.push(Cell::solved(content, false, self.view.is_answer()).boxed(place));
    }

    /// Each is its letter, its prompt, and a box for its answer.
    fn add_questions(&mut self, all: &[Lettered], shown: &[Lettered]) {
        let longest = all.iter().map(|it| it.question.length()).max().unwrap_or_default();
        let (lanes, prompt, answer) = match (self.grid.columns.len(), longest <= SHORT_PROMPT) {
            (WIDE, true) => (2, 4, 5),
            (WIDE, false) => (1, 14, 6),
            (LARGE, _) if longest <= 7 => (2, 2, 2),
            (LARGE, _) => (1, 7, 3),
            (_, true) if self.has_short_answers => (2, 3, 2),
            _ => (1, 7, 5),
        };
        let has_room = self.grid.columns.len() == WIDE && lanes == 2 && !self.view.is_answer();
        let lines = longest.div_ceil(CHARACTERS * prompt);
        let height = (lines as f32 * 1.25 * TEXT).max(if has_room { 1.8 } else { 1.0 });
        let per_lane = shown.len().div_ceil(lanes);
        let top = self.add_rows(&[height, 0.25].repeat(per_lane));
        for (place, Lettered { question, letter: own }) in shown.iter().enumerate() {
            let (row, left) = (top + 2 * (place % per_lane), place / per_lane * (prompt + answer + 2));
            let asked = question.content(|text| {
                let is_open = !matches!(Sum::parse(text), None | Some(Sum::Number(_) | Sum::Bond(..)));
                let text = if is_open { format!("{text} =") } else { text.into() };
                let align = if lanes == 1 { Align::Start } else { Align::End };
                Wrapped { align, group: PROMPTS, ..Wrapped::new(text, TEXT) }
            });
            self.grid.margins.push(Cell::at(Place::at(row, left), letter(own, true)));
            self.grid.margins.push(Cell::at(span(row, left + 1, prompt), asked));
            let written = Wrapped { bold: true, group: ANSWERS, ..Wrapped::new(&question.answer, TEXT) };
            self.add_box(span(row, left + 1 + prompt, answer), written.into());
        }
    }

    /// Centred lines of boxes, each above its answer.
    fn add_message(&mut self, riddle: &Riddle) {
        let is_labelled = !self.view.is_answer();
        let pitch = if self.has_short_answers || !is_labelled { 1 } else { 3 };
        let mut blanks = riddle.fields.blanks.iter();
        let columns = self.grid.columns.len();
        for line in lines(&riddle.message.0, columns / pitch) {
            let row = 1 + self.add_rows(if is_labelled { &[0.35, 1.0, 0.7] } else { &[0.25, 1.0] });
            let first = (columns - pitch * line.len()) / 2;
            for (sign, left) in line.into_iter().zip((first..).step_by(pitch)) {
                let place = Place::at(row, left + pitch / 2);
                match sign {
                    Sign::Space => {}
                    Sign::Punctuation(text) => self.grid.margins.push(Cell::at(place, letter(text, false))),
                    Sign::Letter(text) => {
                        self.add_box(place, letter(text, true));
                        let label = |answer| Wrapped { group: ANSWERS, ..Wrapped::new(answer, TEXT) }.into();
                        let under = blanks.next().filter(|_| is_labelled);
                        self.grid
                            .margins
                            .extend(under.map(|answer| Cell::at(span(row + 1, left, pitch), label(answer))));
                    }
                }
            }
        }
    }
}

/// Breaks a message at its spaces and after its hyphens, and elsewhere only if it must.
fn lines(signs: &[Sign], most: usize) -> Vec<Vec<&Sign>> {
    let mut lines: Vec<Vec<&Sign>> = Vec::new();
    for piece in signs.split_inclusive(|sign| [" ", "-"].contains(&sign.text())) {
        let printed = piece.strip_suffix(&[Sign::Space]).unwrap_or(piece);
        if lines.last().is_none_or(|line| line.len() + printed.len() > most) {
            lines.push(Vec::new());
        }
        for sign in piece {
            match lines.last_mut() {
                Some(line) if line.len() < most || *sign == Sign::Space => line.push(sign),
                _ => lines.push(vec![sign]),
            }
        }
    }
    for line in &mut lines {
        line.pop_if(|sign| **sign == Sign::Space);
    }
    lines
}

//! What `check` finds in someone's answer. It says what is wrong, and never what is right.

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Description, Direction, finding::cell_name};
use crate::{Error, Result};

#[derive(Debug, Default)]
pub(crate) struct Marking {
    pub mistakes: Vec<Mistake>,
    /// Whether cells are still empty, or a route stops short.
    pub unfinished: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Mistake {
    pub cell: usize,
    /// The other cells with which it breaks a rule.
    pub clashes: Vec<usize>,
    pub text: String,
}

impl Marking {
    /// For an answer that is followed only as far as its first mistake.
    pub(super) fn of_one(cell: usize, text: String) -> Self {
        let mut marking = Self::default();
        marking.add_mistake(cell, text);
        marking
    }

    /// One that clashes with no other cell.
    pub(super) fn add_mistake(&mut self, cell: usize, text: String) {
        self.mistakes.push(Mistake { cell, clashes: Vec::new(), text });
    }

    /// Compares a grid of letters with the solution, a grapheme to a cell and in any case.
    pub(super) fn of_letters(description: &Description, answer: &str) -> Result<Self> {
        let right = letters(&description.solution);
        let written = letters(answer);
        if written.len() != right.len() {
            return Err(wrong_length(written.len(), right.len(), "cells"));
        }
        let lengths: Vec<usize> = match description.solution.contains('/') {
            true => description.solution.split('/').map(|row| letters(row).len()).collect(),
            false => vec![description.size.into(); right.len()],
        };
        let places =
            (1..).zip(lengths).flat_map(|(row, length)| (1..=length).map(move |column| (row, column)));
        let mut marking = Self::default();
        for (cell, (row, column)) in places.enumerate().take(right.len()) {
            // Lower case keeps ß and ẞ alike, and upper case ı and I.
            let (written, right) = (&written[cell], &right[cell]);
            if written.to_lowercase() == right.to_lowercase()
                || written.to_uppercase() == right.to_uppercase()
            {
                continue;
            }
            if written != "." {
                let text = format!("Row {row}, column {column} should not be {}.", written.escape_debug());
                marking.add_mistake(cell, text);
            } else if right != "#" {
                marking.unfinished = true;
            }
        }
        Ok(marking)
    }

    /// Follows a route in U, D, L and R up to its first mistake. `route` is the right one, from its
    /// start, and `step` gives the next cell unless a wall is in the way.
    pub(super) fn of_route(
        answer: &str,
        route: &[usize],
        columns: usize,
        step: impl Fn(usize, Direction) -> Option<usize>,
    ) -> Result<Self> {
        let read = |letter: char| {
            Direction::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase()).ok_or_else(
                || {
                    Error::new(format!("the answer has {letter:?} in it"))
                        .with_hint("write a letter for each step: U, D, L or R for up, down, left or right")
                },
            )
        };
        let letters = answer.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
        let ways: Vec<Direction> = letters.map(read).collect::<Result<_>>()?;
        for (index, (&way, &cell)) in ways.iter().zip(route).enumerate() {
            let fault = match (route.get(index + 1), step(cell, way)) {
                (Some(&right), Some(next)) if next == right => continue,
                (None, _) => "after the end of the route",
                (_, None) => "into a wall",
                _ => "which is a wrong turn",
            };
            let text =
                format!("Step {} goes {} from {}, {fault}.", index + 1, way.name(), cell_name(cell, columns));
            return Ok(Self::of_one(cell, text));
        }
        Ok(Self { mistakes: Vec::new(), unfinished: ways.len() + 1 < route.len() })
    }
}

fn letters(text: &str) -> Vec<String> {
    let text: String = text.nfc().filter(|&c| !c.is_whitespace() && !"/|,".contains(c)).collect();
    text.graphemes(true).map(|letter| if letter == "_" { ".".into() } else { letter.into() }).collect()
}

pub(super) fn wrong_length(found: usize, expected: usize, what: &str) -> Error {
    Error::new(format!("the answer has {found} {what}, but the puzzle has {expected}"))
        .with_hint("write every one row by row, the given ones too, with . for an empty one")
}

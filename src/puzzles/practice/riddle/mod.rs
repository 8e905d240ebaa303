//! Riddles: each answer gives a letter, and the letters spell a message.

mod message;
mod page;

use std::collections::HashSet;

use message::{Message, Sign};
use serde::{Deserialize, Serialize};

use super::{
    Made,
    question::{Origin, Question, is_printable},
    questions::Questions,
    unsound,
};
use crate::{
    Error, Result,
    figure::{Argument, Figure, Phrase, View},
    puzzles::{Description, Example, Kind, Marking, Material, MaterialGenerator, Move, Puzzle},
    seed::Rng,
};

const NAME: &str = "riddle";

pub(super) const KIND: Kind = Kind {
    heeds: &["practice", "message"],
    ..super::kind(NAME, 36, &MaterialGenerator { has_use_for: |_| true, generate }, restore)
};

#[derive(Debug)]
struct Riddle {
    fields: Fields,
    message: Message,
    warnings: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Fields {
    questions: Vec<Lettered>,
    /// The answer under each letter of the message.
    blanks: Vec<String>,
    /// The question that the message answers.
    joke: Option<String>,
    #[serde(flatten)]
    origin: Origin,
}

#[derive(Debug, Serialize, Deserialize)]
struct Lettered {
    #[serde(flatten)]
    question: Question,
    letter: String,
}

fn generate(_: &Kind, level: u8, material: &Material, rng: &mut Rng) -> Made {
    let source = Questions::chosen(level, material);
    let (answers, warnings) = source.with_clues(NAME, rng);
    let (joke, message) = message::choose(material, answers.len(), rng)?;
    let in_order = message.different_letters();
    if in_order.len() > answers.len() {
        let otherwise = ", or give a --message with fewer different letters";
        let what = if material.message.is_some() { "this message" } else { "a riddle" };
        return Err(source.too_few(what, in_order.len(), answers.len(), otherwise));
    }
    let mut letters = in_order.clone();
    while letters == in_order {
        rng.shuffle(&mut letters);
    }
    let asked = source.one_each(&answers[..letters.len()], rng).into_iter().zip(letters);
    let questions: Vec<Lettered> =
        asked.map(|(question, letter)| Lettered { question, letter: letter.into() }).collect();
    let blank = |letter: &str| Some(questions.iter().find(|it| it.letter == letter)?.question.answer.clone());
    let blanks = message.letters().filter_map(blank).collect();
    let fields = Fields { questions, blanks, joke, origin: source.origin.clone() };
    Ok(Box::new(Riddle { fields, message, warnings }))
}

/// The message is spelt afresh from the questions and the blanks.
fn restore(_: &Kind, description: &Description) -> Made {
    let fields: Fields = description.fields()?;
    let message = Message::filled(&description.puzzle, fields.spelt()?).ok_or_else(|| {
        unsound(NAME, "\"puzzle\" must have a _ for each of its blanks, and only spaces and punctuation")
    })?;
    let riddle = Riddle { fields, message, warnings: Vec::new() };
    riddle.prove()?;
    Ok(Box::new(riddle))
}

impl Fields {
    /// The letter that goes in each blank.
    fn spelt(&self) -> Result<Vec<&str>> {
        let letter = |blank: &String| {
            let found = self.questions.iter().find(|it| it.question.answer == *blank);
            found
                .map(|it| &*it.letter)
                .ok_or_else(|| unsound(NAME, format!("no question has the answer {blank:.40?}")))
        };
        self.blanks.iter().map(letter).collect()
    }
}

impl Puzzle for Riddle {
    fn prove(&self) -> Result<Option<u8>> {
        let Fields { questions, joke, origin, .. } = &self.fields;
        let letters: Vec<&str> = questions.iter().map(|it| &*it.letter).collect();
        let in_order = self.message.different_letters();
        let answers: HashSet<&str> = questions.iter().map(|it| &*it.question.answer).collect();
        let fault = if answers.len() != questions.len() {
            "two questions have the same answer"
        } else if letters.len() != in_order.len() || !self.message.letters().eq(self.fields.spelt()?) {
            "its questions are not one for each letter of the message"
        } else if letters == in_order {
            "its questions are in the order of the message"
        } else if joke.as_deref().is_some_and(|joke| !is_printable(joke)) {
            "its joke cannot be printed"
        } else {
            return origin.prove(NAME, questions.iter().map(|it| &it.question));
        };
        Err(unsound(NAME, fault))
    }

    fn describe(&self) -> Description {
        let size = self.fields.questions.len();
        Description::new(size, self.message.blanked(), self.message.to_string(), &self.fields)
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn subject(&self) -> Option<Phrase> {
        Some(self.fields.origin.name())
    }

    fn hints(&self) -> Vec<Phrase> {
        let hint = |letter: &str| Phrase::new("hint-riddle").with("letter", Argument::Text(letter.into()));
        self.message.letters().take(1).map(hint).collect()
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let step = |it: &Lettered| {
            Move::told(format!("{}, which stands for {}.", it.question.in_words(), it.letter))
        };
        self.fields.questions.iter().map(step).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-riddle")
    }

    /// The punctuation may be written or left out.
    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        let written = message::signs(&answer.to_uppercase());
        let written: Vec<&str> =
            written.iter().filter(|sign| **sign != Sign::Space).map(Sign::text).collect();
        let mut right: Vec<&str> =
            self.message.0.iter().filter(|sign| **sign != Sign::Space).map(Sign::text).collect();
        if written.len() != right.len() {
            right = self.message.letters().collect();
        }
        if written.len() != right.len() {
            return Err(Error::new(format!(
                "the answer has {} letters, but the message has {}",
                written.len(),
                right.len()
            ))
            .with_hint("write the message, with all its punctuation or none, and . for an empty box"));
        }
        let mut marking = Marking::default();
        for (cell, (written, right)) in
            written.into_iter().zip(right).enumerate().filter(|(_, (a, b))| a != b)
        {
            if written == "." || written == "_" {
                marking.unfinished |= right.starts_with(char::is_alphanumeric);
            } else {
                let text =
                    format!("Place {} of the message should not be {}.", cell + 1, written.escape_debug());
                marking.add_mistake(cell, text);
            }
        }
        Ok(marking)
    }
}

//! Matching: join each prompt to its answer.

mod page;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{
    Made, check_blank,
    question::{Origin, Question},
    questions::Questions,
    unsound,
};
use crate::{
    Error, Result,
    figure::{Argument, Figure, Phrase, View},
    puzzles::{Description, Example, Kind, Marking, Material, MaterialGenerator, Move, Puzzle},
    seed::Rng,
};

const NAME: &str = "matching";
const FEWEST_PAIRS: usize = 3;
const USUAL_PAIRS: usize = 10;
/// So many are used whole, such as a times table.
const MOST_PAIRS: usize = 12;

pub(super) const KIND: Kind =
    super::kind(NAME, 37, &MaterialGenerator { has_use_for: |_| true, generate }, restore);

/// Its fields are those of the manifest.
#[derive(Debug, Serialize, Deserialize)]
struct Matching {
    /// The two columns, from the top.
    questions: Vec<Question>,
    answers: Vec<String>,
    #[serde(flatten)]
    origin: Origin,
    #[serde(skip)]
    warnings: Vec<String>,
}

fn generate(_: &Kind, level: u8, material: &Material, rng: &mut Rng) -> Made {
    let source = Questions::chosen(level, material);
    let (mut answers, warnings) = source.with_clues(NAME, rng);
    if answers.len() < FEWEST_PAIRS {
        return Err(source.too_few(NAME, FEWEST_PAIRS, answers.len(), ""));
    }
    if source.origin.practice.iter().any(|family| matches!(family, super::Practice::Numbers(_))) {
        return Err(source
            .refusal("in a matching, a plain number could only be joined to itself".into())
            .with_hint("practise sums, or choose --kind mosaic or bingo"));
    }
    if answers.len() > MOST_PAIRS {
        answers.truncate(USUAL_PAIRS);
    }
    let questions = source.one_each(&answers, rng);
    let mut answers: Vec<String> = questions.iter().map(|question| question.answer.clone()).collect();
    // More than a third of all orders leave none in its place.
    while questions.iter().zip(&answers).any(|(question, answer)| question.answer == *answer) {
        rng.shuffle(&mut answers);
    }
    Ok(Box::new(Matching { questions, answers, origin: source.origin.clone(), warnings }))
}

fn restore(_: &Kind, description: &Description) -> Made {
    let matching: Matching = description.fields()?;
    matching.prove()?;
    check_blank(NAME, description, &matching.blank())?;
    Ok(Box::new(matching))
}

impl Matching {
    /// For each question, the place of its answer.
    fn places(&self) -> Vec<usize> {
        let place = |question: &Question| self.answers.iter().position(|answer| *answer == question.answer);
        self.questions.iter().filter_map(place).collect()
    }

    fn blank(&self) -> String {
        vec!["."; self.questions.len()].join(",")
    }
}

impl Puzzle for Matching {
    fn prove(&self) -> Result<Option<u8>> {
        let count = self.questions.len();
        if !(FEWEST_PAIRS..=MOST_PAIRS).contains(&count) || self.answers.len() != count {
            return Err(unsound(
                NAME,
                format!("it must have {FEWEST_PAIRS} to {MOST_PAIRS} questions, and as many answers"),
            ));
        }
        let places = self.places();
        if places.iter().collect::<HashSet<_>>().len() != count {
            return Err(unsound(NAME, "each question must have an answer of its own"));
        }
        if let Some(row) = (0..count).find(|&row| places[row] == row) {
            return Err(unsound(NAME, format!("question {} stands level with its answer", row + 1)));
        }
        self.origin.prove(NAME, &self.questions)
    }

    fn describe(&self) -> Description {
        let places: Vec<String> = self.places().iter().map(usize::to_string).collect();
        Description::new(self.questions.len(), self.blank(), places.join(","), self)
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn subject(&self) -> Option<Phrase> {
        Some(self.origin.name())
    }

    fn hints(&self) -> Vec<Phrase> {
        vec![Phrase::new("hint-matching").with("answer", Argument::Text(self.questions[0].answer.clone()))]
    }

    fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let step = |(question, place): (&Question, usize)| {
            Move::told(format!("{}, in row {}.", question.in_words(), place + 1))
        };
        self.questions.iter().zip(self.places()).map(step).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-matching")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        let written: Vec<&str> =
            answer.split(|c: char| c == ',' || c.is_whitespace()).filter(|place| !place.is_empty()).collect();
        let is_place = |text: &&str| *text == "." || text.parse::<usize>().is_ok();
        if written.len() != self.questions.len() || !written.iter().all(is_place) {
            return Err(Error::new(format!("the answer is not {} numbers", self.questions.len())).with_hint(
                "for each question write the place of its answer, counted from 0, or . for none",
            ));
        }
        let mut marking = Marking::default();
        for (cell, (written, right)) in written.into_iter().zip(self.places()).enumerate() {
            marking.unfinished |= written == ".";
            if written.parse().is_ok_and(|place: usize| place != right) {
                let text = format!("Question {} is joined to the wrong answer.", cell + 1);
                marking.add_mistake(cell, text);
            }
        }
        Ok(marking)
    }
}

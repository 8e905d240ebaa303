//! Mosaics: colour each square by its answer, and a picture appears.

mod crayon;
mod deal;
mod gallery;
mod packed;
mod page;
mod poster;
mod reduce;

use std::collections::HashSet;

use crayon::Crayon;
use packed::PackedQuestions;
use poster::Tile;
pub(crate) use reduce::Poster;
use serde::{Deserialize, Serialize};

use super::{
    Made, check_blank,
    question::{Origin, Question},
    questions::Questions,
    unsound,
};
use crate::{
    Result,
    figure::{Argument, Figure, Phrase, View},
    puzzles::{Description, Example, Kind, Material, MaterialGenerator, Move, Puzzle, cell_name},
    seed::Rng,
};

const NAME: &str = "mosaic";
/// The solution has a digit for each.
const MOST_COLOURS: usize = 10;
/// The most characters in a square.
const LONGEST_PROMPT: usize = 20;

pub(super) const fn kind(size: u8, tag: u8) -> Kind {
    Kind {
        size: Some(size),
        heeds: &["practice", "poster"],
        in_sets: Some(&poster::POSTERS),
        ..super::kind(NAME, tag, &MaterialGenerator { has_use_for: |_| true, generate }, restore)
    }
}

/// Its fields are those of the manifest.
#[derive(Debug, Serialize, Deserialize)]
struct Mosaic {
    rows: usize,
    columns: usize,
    /// The name of what it shows.
    picture: Option<String>,
    /// One for each cell, row by row.
    questions: PackedQuestions,
    key: Vec<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<Tile>,
    #[serde(flatten)]
    origin: Origin,
}

/// A line of the key.
#[derive(Debug, Serialize, Deserialize)]
struct Colour {
    colour: Crayon,
    answers: Vec<String>,
}

fn generate(kind: &Kind, level: u8, material: &Material, rng: &mut Rng) -> Made {
    let source = Questions::chosen(level, material);
    let pictures = gallery::pictures(material.theme, kind.side());
    let colours = |picture: &gallery::Picture| crayon::tally(&picture.cells).len();
    let fewest = pictures.iter().map(colours).min().ok_or_else(|| kind.not_found(level))?;
    if source.answers().len() < fewest {
        return Err(source.too_few(&format!("a {kind} of this theme"), fewest, source.answers().len(), ""));
    }
    let most = deal::most_colours(source).max(fewest);
    let picture = rng.pick(&pictures.iter().filter(|picture| colours(picture) <= most).collect::<Vec<_>>());
    Ok(Box::new(Mosaic::new(source, picture.name, &picture.cells, rng)?))
}

fn restore(kind: &Kind, description: &Description) -> Made {
    let mosaic: Mosaic = description.fields()?;
    if [mosaic.rows, mosaic.columns] != [kind.side(); 2] {
        return Err(unsound(NAME, format!("it must have {} rows and columns", kind.side())));
    }
    check_blank(NAME, description, &Description::blank_square(kind.side()))?;
    mosaic.prove()?;
    Ok(Box::new(mosaic))
}

impl Mosaic {
    /// Of a square picture, with no more colours than the source has answers.
    fn new(source: &Questions, name: &str, cells: &[Crayon], rng: &mut Rng) -> Result<Self> {
        if let Some(long) = source.listed_prompts().find(|prompt| prompt.chars().count() > LONGEST_PROMPT) {
            return Err(source
                .refusal(format!("\"{long:.60}\" is too long for a mosaic's square, which holds {LONGEST_PROMPT} characters"))
                .with_hint("shorten the clues, leave them out with --clue-column none, or choose --kind matching"));
        }
        let questions = deal::questions(source, cells, rng);
        let colour = |(colour, _)| {
            let own = questions.iter().zip(cells).filter(|(_, cell)| **cell == colour);
            let mut answers: Vec<String> = own.map(|(question, _)| question.answer.clone()).collect();
            answers.sort_by(|a, b| natord::compare_ignore_case(a, b).then(a.cmp(b)));
            answers.dedup();
            answers.shrink_to_fit();
            Colour { colour, answers }
        };
        let (key, side) = (crayon::tally(cells).into_iter().map(colour).collect(), cells.len().isqrt());
        Ok(Self {
            rows: side,
            columns: side,
            picture: Some(name.into()),
            questions: questions.try_into().map_err(|fault| unsound(NAME, fault))?,
            key,
            tile: None,
            origin: source.origin.clone(),
        })
    }

    /// For each cell, its colour's place in the key.
    fn places(&self) -> Vec<usize> {
        let place =
            |question: &Question| self.key.iter().position(|line| line.answers.contains(&question.answer));
        self.questions.all().iter().filter_map(place).collect()
    }

    fn cells(&self) -> Vec<Crayon> {
        self.places().into_iter().map(|place| self.key[place].colour).collect()
    }

    fn check_key(&self, questions: &[Question]) -> Result<(), String> {
        let colours: HashSet<Crayon> = self.key.iter().map(|line| line.colour).collect();
        if colours.len() != self.key.len() || colours.len() > MOST_COLOURS {
            return Err(format!("its key must have each colour once, and at most {MOST_COLOURS}"));
        }
        let mut listed = HashSet::new();
        if let Some(twice) =
            self.key.iter().flat_map(|line| &line.answers).find(|answer| !listed.insert(*answer))
        {
            return Err(format!("the answer {twice:.40?} is in its key twice"));
        }
        let used: HashSet<&String> = questions.iter().map(|question| &question.answer).collect();
        match used.symmetric_difference(&listed).min() {
            Some(odd) => Err(format!("the answer {odd:.40?} must be both in its key and in a square")),
            None if self.key.iter().any(|line| line.answers.is_empty()) => {
                Err("a colour has no answers".into())
            }
            None => Ok(()),
        }
    }
}

impl Puzzle for Mosaic {
    fn prove(&self) -> Result<Option<u8>> {
        let questions = self.questions.all();
        if questions.len() != self.rows * self.columns {
            return Err(unsound(NAME, "it must have a question for each square"));
        }
        if self.tile.as_ref().is_some_and(|tile| !tile.is_sound()) {
            return Err(unsound(NAME, "its tile is outside its poster"));
        }
        self.check_key(&questions).map_err(|fault| unsound(NAME, fault))?;
        self.origin.prove(NAME, &questions)
    }

    fn describe(&self) -> Description {
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<String>();
        let solution = self.places().chunks(self.columns).map(row).collect::<Vec<_>>().join("/");
        Description::new(self.rows, Description::blank_square(self.rows), solution, self)
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn subject(&self) -> Option<Phrase> {
        Some(self.origin.name())
    }

    fn set(&self) -> Option<u64> {
        self.tile.as_ref().map(|tile| tile.poster.into())
    }

    fn task(&self) -> Option<Phrase> {
        self.tile.as_ref().map(|tile| Phrase::new("task-poster").with("tile", Argument::Text(tile.label())))
    }

    fn hints(&self) -> Vec<Phrase> {
        let colour = |crayon: &Crayon| Argument::Message(format!("colour-{}", crayon.name()));
        self.cells()
            .iter()
            .take(1)
            .map(|first| Phrase::new("hint-mosaic").with("colour", colour(first)))
            .collect()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let step = |(cell, (question, crayon)): (usize, (&Question, Crayon))| {
            Move::told(format!(
                "{}, so {} is {}.",
                question.in_words(),
                cell_name(cell, self.columns),
                crayon.name()
            ))
        };
        self.questions.all().iter().zip(self.cells()).enumerate().map(step).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-mosaic")
    }
}

//! Bingo: cover the answers as the caller reads the prompts. The whole game is planned.

mod card;
mod page;
mod plan;

use std::{any::Any, collections::HashSet, sync::Arc};

use card::Layout;
pub(crate) use plan::Winners;
use serde::{Deserialize, Serialize};

use super::{
    Made, check_blank,
    question::{Origin, Question},
    unsound,
};
use crate::{
    Error, Result,
    figure::{Argument, Figure, Phrase, View},
    puzzles::{
        Description, Example, Kind, Marking, Material, MaterialGenerator, Move, Puzzle, SetGenerator,
        cell_name,
    },
    seed::{self, Rng},
};

const NAME: &str = "bingo";

const GAMES: SetGenerator = SetGenerator {
    has_use_for: |_| true,
    usual_size: 32,
    has_one_level: true,
    generate: |kind, levels, material, rng| {
        let cards = plan::game(kind, levels[0], levels.len(), material, rng)?;
        Ok(cards.into_iter().map(|card| Box::new(card) as _).collect())
    },
    prove: prove_game,
    sheets: page::sheets,
};

pub(super) const fn kind(size: u8, tag: u8, levels: &'static [u8]) -> Kind {
    Kind {
        size: Some(size),
        levels,
        example_level: 4,
        per_page: 4,
        is_card: true,
        heeds: &["practice", "winners", "calls"],
        in_sets: Some(&GAMES),
        ..super::kind(NAME, tag, &MaterialGenerator { has_use_for: |_| true, generate: lone_card }, restore)
    }
}

/// What all the cards of a game share.
#[derive(Debug)]
struct Game {
    /// In the order called.
    questions: Vec<Question>,
    origin: Origin,
    /// Tells it from other games.
    id: u64,
}

impl Game {
    fn new(questions: Vec<Question>, origin: Origin) -> Arc<Self> {
        let id = seed::hash(&[serde_json::to_string(&questions).unwrap_or_default().as_bytes()]);
        Arc::new(Self { questions, origin, id })
    }
}

#[derive(Debug)]
struct Card {
    game: Arc<Game>,
    layout: Layout,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    squares: Vec<Option<String>>,
    questions: Vec<Question>,
    #[serde(default)]
    line_at: usize,
    #[serde(default)]
    full_at: usize,
    #[serde(flatten)]
    origin: Origin,
}

/// For a worked example, or to try a layout with.
fn lone_card(kind: &Kind, level: u8, material: &Material, rng: &mut Rng) -> Made {
    let material = Material { winners: Winners::All, ..material.clone() };
    Ok(Box::new(plan::game(kind, level, 1, &material, rng)?.swap_remove(0)))
}

/// When it has a line and is full is worked out afresh.
fn restore(kind: &Kind, description: &Description) -> Made {
    check_blank(NAME, description, &Description::blank_square(kind.side()))?;
    let Fields { squares, questions, origin, .. } = description.fields()?;
    let call = |answer: String| {
        let found = questions.iter().position(|question| question.answer == answer);
        found.map(|place| place + 1).ok_or_else(|| unsound(NAME, format!("{answer:.40?} is never called")))
    };
    let calls =
        squares.into_iter().map(|square| square.map_or(Ok(card::FREE), call)).collect::<Result<_>>()?;
    let card = Card { layout: Layout { side: kind.side(), calls }, game: Game::new(questions, origin) };
    card.prove()?;
    Ok(Box::new(card))
}

/// Plays the game out.
fn prove_game(puzzles: &[&dyn Puzzle], material: &Material) -> Result<()> {
    let cards: Vec<&Card> = puzzles.iter().filter_map(|&puzzle| Card::of(puzzle)).collect();
    let first = cards.iter().map(|card| card.layout.line_at()).min().unwrap_or_default();
    let winners = cards.iter().filter(|card| card.layout.line_at() == first).count();
    let fault = if cards.iter().any(|card| card.game.id != cards[0].game.id) {
        "its cards are of different games"
    } else if cards.iter().map(|card| &card.layout.calls).collect::<HashSet<_>>().len() != puzzles.len() {
        "two cards are alike"
    } else if winners != material.winners.of(cards.len()) || material.calls.is_some_and(|call| call != first)
    {
        "it is not won as planned"
    } else {
        return Ok(());
    };
    Err(unsound(NAME, fault))
}

impl Card {
    fn of(puzzle: &dyn Puzzle) -> Option<&Self> {
        (puzzle as &dyn Any).downcast_ref()
    }

    /// The question of each square, unless it is free.
    fn squares(&self) -> impl Iterator<Item = Option<&Question>> {
        self.layout.calls.iter().map(|call| self.game.questions.get(call.checked_sub(1)?))
    }

    fn answers(&self) -> Vec<Option<String>> {
        self.squares().map(|square| square.map(|question| question.answer.clone())).collect()
    }
}

impl Puzzle for Card {
    fn prove(&self) -> Result<Option<u8>> {
        let Game { questions, origin, .. } = &*self.game;
        self.layout.check().map_err(|fault| unsound(NAME, fault))?;
        if questions.iter().map(|question| &question.answer).collect::<HashSet<_>>().len() != questions.len()
        {
            return Err(unsound(NAME, "two calls have the same answer"));
        }
        origin.prove(NAME, questions)
    }

    fn describe(&self) -> Description {
        let fields = Fields {
            squares: self.answers(),
            questions: self.game.questions.clone(),
            line_at: self.layout.line_at(),
            full_at: self.layout.full_at(),
            origin: self.game.origin.clone(),
        };
        Description::new(
            self.layout.side,
            Description::blank_square(self.layout.side),
            String::new(),
            &fields,
        )
    }

    /// The same card, whatever is called.
    fn canonical_form(&self) -> String {
        format!("{:?}", self.answers())
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn subject(&self) -> Option<Phrase> {
        Some(self.game.origin.name())
    }

    fn set(&self) -> Option<u64> {
        Some(self.game.id)
    }

    fn stands_alone(&self) -> bool {
        false
    }

    fn hints(&self) -> Vec<Phrase> {
        vec![Phrase::new("hint-bingo").with("count", Argument::Number(self.layout.side))]
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let Layout { side, calls } = &self.layout;
        let mut steps = Vec::new();
        for (call, question) in (1..).zip(&self.game.questions) {
            if let Some(cell) = calls.iter().position(|&own| own == call) {
                let line = if call == self.layout.line_at() { " That makes the first line." } else { "" };
                steps.push(Move::told(format!(
                    "Call {call}. {}, at {}.{line}",
                    question.in_words(),
                    cell_name(cell, *side)
                )));
            }
        }
        steps
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-bingo")
    }

    fn mark(&self, _: &str, _: &[String]) -> Result<Marking> {
        Err(Error::usage("a bingo card has no answer to check").with_hint(
            "the caller's sheet says when each card has a line, and so does \"puzzlebook explain\"",
        ))
    }
}

//! What checking one puzzle finds out.

use serde::Serialize;
use serde_json::{Map, Value};

use super::Task;
use crate::{
    Error, Result, Solutions, Sudoku,
    input::Entry,
    puzzles::{
        Description,
        sudoku::{Candidate, Narrator, grid_text},
    },
};

#[derive(Debug, Default)]
pub(super) struct Finding {
    pub status: Status,
    pub solution: Option<String>,
    pub level: Option<u8>,
    pub technique: Option<&'static str>,
    pub steps: Vec<Move>,
    /// Why the status is not `Unique`.
    pub fault: Option<Error>,
    /// The puzzle's own fields, as in a manifest; only gathered on request.
    pub fields: Map<String, Value>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Status {
    #[default]
    Unique,
    Multiple,
    None,
    /// The search reached its limit, or a puzzle other than a Sudoku failed its proof.
    Unproved,
}

impl Status {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Unproved => "unproved",
        }
    }
}

/// One step of an explanation.
#[derive(Debug, Default, Serialize)]
pub(super) struct Move {
    pub technique: Option<&'static str>,
    pub text: String,
    pub placement: Option<Candidate>,
    pub removals: Vec<Candidate>,
}

impl Finding {
    /// `names` stand for a picture puzzle's digits.
    pub(super) fn new(task: Task, entry: &Entry, names: &[String], with_fields: bool) -> Self {
        let found = entry.sudoku().and_then(|sudoku| match sudoku {
            Some(sudoku) => Ok(Self::of_sudoku(task, entry, &sudoku, names, with_fields)),
            None => Self::of_other(entry),
        });
        found.unwrap_or_else(|fault| Self { status: Status::Unproved, fault: Some(fault), ..Self::default() })
    }

    fn of_sudoku(task: Task, entry: &Entry, sudoku: &Sudoku, names: &[String], with_fields: bool) -> Self {
        let mut found = Self::default();
        if with_fields {
            found.fields = own_fields(sudoku.size(), sudoku.to_string(), sudoku.layout_field());
        }
        let (status, fault) = match sudoku.solve() {
            Ok(Solutions::One(solution)) => {
                found.solution = Some(grid_text(&solution));
                return found.with_ladder(task, sudoku, names);
            }
            Ok(none @ Solutions::None) => (Status::None, sudoku.fault(&none, names)),
            Ok(many) => (Status::Multiple, sudoku.fault(&many, names)),
            Err(error) => (Status::Unproved, error),
        };
        Self { status, fault: Some(fault.at(&entry.place)), ..found }
    }

    fn with_ladder(mut self, task: Task, sudoku: &Sudoku, names: &[String]) -> Self {
        if task >= Task::Grade {
            (self.level, self.technique) =
                sudoku.grade_unchecked().map(|grade| (grade.level(), grade.technique())).unzip();
        }
        if task == Task::Explain {
            let narrator = Narrator::new(sudoku, names);
            let steps = sudoku.steps_from(sudoku.clues()).into_iter().map(|step| Move {
                technique: Some(step.technique.name()),
                text: narrator.tell(&step),
                placement: step.placement,
                removals: step.removals,
            });
            self.steps = steps.collect();
        }
        self
    }

    fn of_other(entry: &Entry) -> Result<Self> {
        let puzzle = entry.puzzle()?;
        let level = puzzle.prove().map_err(|error| error.at(&entry.place))?;
        let description = puzzle.describe();
        let steps = moves(&description).into_iter().map(|text| Move { text, ..Move::default() }).collect();
        let Description { size, puzzle, solution, details } = description;
        let fields = own_fields(size.into(), puzzle, details);
        Ok(Self { solution: Some(solution), level, steps, fields, ..Self::default() })
    }
}

fn own_fields(
    size: usize,
    puzzle: String,
    more: impl IntoIterator<Item = (String, Value)>,
) -> Map<String, Value> {
    [("size".into(), size.into()), ("puzzle".into(), puzzle.into())].into_iter().chain(more).collect()
}

/// The answer to a snake or tic-tac-toe puzzle, in words.
fn moves(Description { size, puzzle, solution, details }: &Description) -> Vec<String> {
    let size = usize::from(*size);
    let square = |cell: usize| format!("row {}, column {}", cell / size + 1, cell % size + 1);
    let Some(mut cell) = puzzle.find('S') else {
        let played = puzzle.bytes().zip(solution.bytes()).position(|(before, after)| before != after);
        let why = match (details["goal"].as_str(), details["moves"].as_u64()) {
            (Some("block"), _) => "It is the only move that stops O from winning.".into(),
            (_, Some(moves @ 2..)) => {
                format!("It is the only move that wins in {moves} moves, whatever O does.")
            }
            _ => "It is the only move that wins at once.".into(),
        };
        return played.iter().map(|&cell| format!("Put X in {}. {why}", square(cell))).collect();
    };
    let mut sentences = Vec::new();
    let mut run = 0;
    for (index, letter) in solution.char_indices() {
        let (way, next) = match letter {
            'U' => ("up", cell - size),
            'D' => ("down", cell + size),
            'L' => ("left", cell - 1),
            _ => ("right", cell + 1),
        };
        (cell, run) = (next, run + 1);
        let eats = puzzle[cell..].starts_with('A');
        if eats || !solution[index + 1..].starts_with(letter) {
            let ending = if eats { ", and eat the apple" } else { "" };
            sentences.push(format!("Go {} {way} to {}{ending}.", std::mem::take(&mut run), square(cell)));
        }
    }
    sentences
}

//! A Latin square with its one solution: what a book prints.

use serde_json::Value;

use super::{Clue, Group, Ladder, Operation, Rule, Square, Technique, techniques::Reason};
use crate::{
    Error, Result,
    figure::{Cell, Content, Figure, View},
    puzzles::{
        Argument, Candidate, Description, Example, Kind, Marking, Move, Phrase, Puzzle, Status,
        sudoku::{
            Narrator, Solutions, Sudoku, grid_text,
            rules::{Geometry, Rules},
        },
    },
    seed::Rng,
};

/// A puzzle and its solution.
type Made = (Square, Vec<u8>);

/// What sets one kind of Latin square apart.
#[derive(Debug)]
pub(in crate::puzzles::sudoku) struct Variety {
    pub ladder: Ladder,
    /// Takes the size of the grid and the level.
    pub make: fn(usize, u8, &mut Rng) -> Option<Made>,
    /// The manifest's field for the clues.
    pub field: &'static str,
    pub write: fn(&[Clue]) -> Value,
    /// Takes the field and the size of the grid.
    pub read: fn(&Value, usize) -> Result<Vec<Group>>,
    /// Takes the clues, the size of the grid and its squares.
    pub draw: fn(&[Clue], usize, Vec<Cell>, View) -> Figure,
}

impl Variety {
    pub fn generate(&'static self, kind: &Kind, level: u8, rng: &mut Rng) -> Result<Box<dyn Puzzle>> {
        let made = (self.make)(kind.symbols.count().into(), level, rng);
        let (square, solution) = made.ok_or_else(|| kind.not_found(level))?;
        Ok(Box::new(Solved::new(self, square, solution)))
    }

    fn square(&self, kind: &Kind, description: &Description) -> Result<Square> {
        let size = usize::from(kind.symbols.count());
        let field = description.details.get(self.field);
        let field = field.ok_or_else(|| Error::new(format!("a {} needs \"{}\"", kind.name, self.field)))?;
        let givens = Sudoku::written(Rules::classic(size), &description.puzzle)?.clues;
        Ok(Square { size, givens, groups: (self.read)(field, size)? })
    }

    /// The puzzle that a manifest describes. Its stored solution and technique are not trusted.
    pub fn restore(&'static self, kind: &Kind, description: &Description) -> Result<Box<dyn Puzzle>> {
        let square = self.square(kind, description)?;
        let solution = only_solution(self.ladder, &square)?;
        Ok(Box::new(Solved::new(self, square, solution)))
    }

    pub fn diagnose(&self, kind: &Kind, description: &Description) -> Status {
        match self.square(kind, description).ok().and_then(|square| square.solve(self.ladder)) {
            Some(Solutions::None) => Status::None,
            Some(Solutions::Many(..)) => Status::Multiple,
            _ => Status::Unproved,
        }
    }
}

fn only_solution(ladder: Ladder, square: &Square) -> Result<Vec<u8>> {
    match square.solve(ladder) {
        Some(Solutions::One(solution)) => Ok(solution),
        Some(Solutions::Many(one, other)) => {
            let difference = Narrator::new(&square.bare(), &[]).difference(&one, &other);
            Err(Error::new(format!("the puzzle has more than one solution: {difference}"))
                .with_hint("a clue may be missing"))
        }
        Some(Solutions::None) => {
            Err(Error::new("the puzzle has no solution").with_hint("compare the clues with their source"))
        }
        None => Err(Error::new("the search for solutions was stopped at its limit of guesses")
            .with_hint("no person could solve this grid as it stands; check it for missing clues")),
    }
}

#[derive(Debug)]
struct Solved {
    variety: &'static Variety,
    size: usize,
    givens: Vec<u8>,
    /// Without their fillings, which would take 100 MB in a large book.
    clues: Vec<Clue>,
    solution: Vec<u8>,
    /// Worked out from the clues, and never supplied by the generator.
    grade: Option<(u8, &'static str)>,
}

impl Solved {
    fn new(variety: &'static Variety, mut square: Square, solution: Vec<u8>) -> Self {
        square.groups.sort_by_key(|group| (group.cells.first(), group.cells.rest().first()));
        let grade = variety.ladder.grade(&square);
        let clues = square.groups.iter().map(|group| Clue { rule: group.rule, cells: group.cells }).collect();
        Self { variety, size: square.size, givens: square.givens, clues, solution, grade }
    }

    fn square(&self) -> Square {
        let groups = self.clues.iter().map(|clue| Group::new(clue.rule, clue.cells, self.size)).collect();
        Square { size: self.size, givens: self.givens.clone(), groups }
    }

    /// A cell that a cage or a sign settles at once, with the sentence that says so.
    fn own_lesson(&self, square: &Square) -> Option<(Candidate, Phrase)> {
        let step = square.find(&square.board(), Technique::LastInGroup)?;
        let (Reason::Last { group, .. }, Some(placed)) = (step.reason, step.placement) else { return None };
        let other = |cell: usize| Argument::Number(self.solution[cell].into());
        let sentence = match square.groups[group].rule {
            Rule::Cage { operation: Operation::Add, .. } => Phrase::new("step-cage"),
            Rule::Cage { .. } => return None,
            Rule::Sign { smaller, larger } if placed.cell == smaller => {
                Phrase::new("step-smaller").with("other", other(larger))
            }
            Rule::Sign { smaller, .. } => Phrase::new("step-larger").with("other", other(smaller)),
        };
        Some((placed, sentence))
    }
}

impl Puzzle for Solved {
    fn prove(&self) -> Result<Option<u8>> {
        if only_solution(self.variety.ladder, &self.square())? != self.solution {
            return Err(Error::new("the answer held is not the puzzle's solution"));
        }
        Ok(self.grade.map(|(level, _)| level))
    }

    fn describe(&self) -> Description {
        let Self { size, givens, clues, .. } = self;
        let details = [
            ("technique", self.grade.map(|(_, technique)| technique).into()),
            ("rows", (*size).into()),
            ("columns", (*size).into()),
            (self.variety.field, (self.variety.write)(clues)),
        ];
        Description {
            size: *size as u8,
            puzzle: grid_text(givens),
            solution: grid_text(&self.solution),
            details: details.into_iter().map(|(name, value)| (name.into(), value)).collect(),
        }
    }

    fn figure(&self, view: View) -> Figure {
        let square =
            |(&digit, &given): (&u8, &u8)| Cell::solved(Content::Symbol(digit), given != 0, view.is_answer());
        let squares = self.solution.iter().zip(&self.givens).map(square).collect();
        (self.variety.draw)(&self.clues, self.size, squares, view)
    }

    fn rules(&self) -> Option<&'static str> {
        let is_hidden = |clue: &Clue| matches!(clue.rule, Rule::Cage { operation: Operation::Hidden, .. });
        self.clues.iter().any(is_hidden).then_some("rules-calcudoku-hidden")
    }

    fn hints(&self) -> Vec<Phrase> {
        let steps = self.variety.ladder.steps(&self.square());
        let mut hints = Vec::new();
        if let Some(Candidate { cell, digit }) = steps.iter().find_map(|(_, step)| step.placement) {
            let symbol = Argument::Symbol(digit as u8);
            hints.push(Phrase::new("hint-first").with("symbol", symbol).at(cell, self.size));
        }
        let hardest = self.grade.map(|(_, technique)| technique);
        // The first hint has told the first step already.
        let mut later = steps.iter().skip(1).chain(steps.first());
        if let Some((rung, step)) = later.find(|(rung, _)| Some(rung.name) == hardest) {
            let technique = Argument::Message(format!("technique-{}", rung.name));
            hints.push(Phrase::new("hint-hardest").with("technique", technique).at(step.focus(), self.size));
        }
        hints
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        self.square().moves(self.variety.ladder)
    }

    fn example(&self, most_steps: usize) -> Example {
        let square = self.square();
        let (board, size) = (square.board(), self.size);
        let own = self.own_lesson(&square);
        let has_own = own.is_some();
        let mut lessons: Vec<(Candidate, Phrase)> = own.into_iter().collect();
        for (id, lines) in [("step-row", size..2 * size), ("step-column", 2 * size..3 * size)] {
            let mut last_cells = lines.filter_map(|line| board.last_cell(1 << line)?.placement);
            if let Some(placed) = last_cells.find(|placed| lessons.iter().all(|(other, _)| other != placed)) {
                lessons.push((placed, Phrase::new(id)));
            }
        }
        let mut example = Example::new(self.task());
        example.instructive = has_own && lessons.len() > 1;
        for (Candidate { cell, digit }, sentence) in lessons.into_iter().take(most_steps) {
            example.mark(cell, sentence.with("symbol", Argument::Symbol(digit as u8)));
        }
        example.closing("step-on")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        let square = self.square();
        square.bare().mark(&self.solution, answer, &[], Geometry::latin(self.size), |grid, cell| {
            let own = square.groups.iter().filter(|group| group.cells.contains(cell));
            let broken = own.filter(|group| {
                let digits: Vec<usize> = group.cells.iter().map(|cell| grid[cell].into()).collect();
                !digits.contains(&0) && !group.rule.holds(&digits)
            });
            broken.map(|group| (square.name(group), group.cells.iter().collect())).collect()
        })
    }
}

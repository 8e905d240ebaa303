//! Number pyramids: each brick is the sum of the two below it, in whole numbers from 1.

mod ladder;
mod manifest;
mod marking;
mod solver;
mod steps;
#[cfg(test)]
mod tests;
mod wall;

use ladder::Rung;
use steps::{Step, Technique};
use wall::{Wall, place};

use super::{
    Argument, Candidate, Description, Example, Generator, Kind, Marking, Move, Phrase, Puzzle, Side,
};
use crate::{
    Error, Result,
    figure::{Cell, Content, Figure, Ruling},
    seed::Rng,
};

pub(super) const KINDS: &[Kind] = &[Kind {
    per_page: 6,
    pool: |_, level| ladder::POOLS.get(usize::from(level).checked_sub(1)?).copied(),
    diagnose: |_, description| manifest::diagnose(description),
    ..Kind::new(
        "pyramid",
        18,
        Generator::Seeded(generate),
        |_, description| Ok(Box::new(manifest::restore(description)?)),
        |_, level| Rung::of(level).in_words(),
    )
}];

fn generate(kind: &Kind, level: u8, rng: &mut Rng) -> Result<Box<dyn Puzzle>> {
    kind.check_level(level)?;
    Ok(Box::new(Rung::of(level).generate(rng).ok_or_else(|| kind.not_found(level))?))
}

#[derive(Debug)]
struct Pyramid {
    given: Wall,
    /// Every brick's number, in reading order.
    solution: Vec<i64>,
}

impl Pyramid {
    /// A brick's cell in the figure.
    fn cell(&self, brick: usize) -> usize {
        let (row, column) = place(brick);
        row * self.given.rows + column
    }
}

impl Puzzle for Pyramid {
    fn prove(&self) -> Result<Option<u8>> {
        if solver::only_solution(&self.given)? != self.solution {
            return Err(Error::new("the answer held is not the pyramid's solution"));
        }
        Ok(ladder::level_of(self))
    }

    fn describe(&self) -> Description {
        manifest::describe(self)
    }

    fn figure(&self, side: Side) -> Figure {
        let rows = self.given.rows;
        let mut cells = vec![Cell { absent: true, ..Cell::default() }; rows * rows];
        for (brick, number) in self.solution.iter().enumerate() {
            let is_given = self.given.bricks[brick].is_some();
            let filled = !is_given && side == Side::Answer;
            let content = if is_given || filled { Content::Text(number.to_string()) } else { Content::Empty };
            cells[self.cell(brick)] = Cell { content, filled, ..Cell::default() };
        }
        Figure { ruling: Ruling::Bricks, ..Figure::square(rows, cells) }
    }

    fn hints(&self) -> Vec<Phrase> {
        let steps = steps::all(&self.given);
        let about = |id, step: &Step| Phrase::new(id).at(self.cell(step.brick), self.given.rows);
        let mut hints = Vec::new();
        if let Some(first) = steps.first() {
            hints.push(about("hint-brick", first).with("number", Argument::Number(first.number as usize)));
        }
        let needing = |technique| steps.iter().find(|step| step.technique == technique);
        if let Some(step) = needing(Technique::Unknown) {
            hints.push(about("hint-unknown", step));
        } else if let Some(step) = needing(Technique::Halve) {
            hints.push(about("hint-halve", step));
        }
        hints
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let told = |step: Step| Move {
            technique: Some(step.technique.name()),
            text: step.tell(),
            placement: Some(Candidate { cell: step.brick, digit: step.number as usize }),
            removals: Vec::new(),
        };
        steps::all(&self.given).into_iter().map(told).collect()
    }

    fn example(&self, most_steps: usize) -> Example {
        let mut example = Example::new(self);
        let steps = steps::all(&self.given);
        let plain = steps.iter().take_while(|step| step.technique <= Technique::Subtract);
        for step in plain.take(most_steps) {
            let id = if step.technique == Technique::Add { "step-add" } else { "step-subtract" };
            example.mark(
                self.cell(step.brick),
                Phrase::new(id).with("sum", Argument::Text(step.working.clone())),
            );
        }
        let told = &steps[..example.steps];
        example.instructive = told.first().is_some_and(|step| step.technique == Technique::Add)
            && (most_steps < 2 || told.iter().any(|step| step.technique == Technique::Subtract));
        example.closing("example-pyramid")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        marking::mark(self, answer)
    }
}

//! Mazes: every square can be reached, by exactly one way.

mod carve;
mod ladder;
mod manifest;
mod plan;
#[cfg(test)]
mod tests;

use ladder::Rung;
use plan::Plan;

use super::{
    Argument, Description, Example, Generator, Kind, Marking, Move, Phrase, Puzzle, Side, Symbols,
    finding::cell_name, snake::Direction,
};
use crate::{
    Error, Result,
    figure::{Cell, Edge, Figure, Gate, Ruling, Trace},
    seed::Rng,
};

pub(super) const KINDS: &[Kind] = &[Kind {
    symbols: Symbols::Gates,
    example_level: 2,
    diagnose: |_, description| manifest::diagnose(description),
    ..Kind::new(
        "maze",
        17,
        Generator::Seeded(generate),
        |_, description| Ok(Box::new(manifest::restore(description)?)),
        |_, level| Rung::of(level).in_words(),
    )
}];

fn generate(kind: &Kind, level: u8, rng: &mut Rng) -> Result<Box<dyn Puzzle>> {
    kind.check_level(level)?;
    Ok(Box::new(carve::maze(Rung::of(level), rng).ok_or_else(|| kind.not_found(level))?))
}

#[derive(Debug)]
struct Maze {
    plan: Plan,
    /// Which way each step goes, from the start to the goal.
    directions: Vec<Direction>,
}

impl Maze {
    fn new(plan: Plan, route: &[usize]) -> Self {
        let directions = route.windows(2).filter_map(|step| plan.direction(step[0], step[1])).collect();
        Self { plan, directions }
    }

    /// The squares from the start to the goal, both included.
    fn route(&self) -> Vec<usize> {
        let mut directions = self.directions.iter();
        let next = |&cell: &usize| self.plan.beside(cell, *directions.next()?);
        std::iter::successors(Some(self.plan.start), next).collect()
    }

    /// Whether someone who follows the `route` has a choice on its square at `position`.
    fn is_fork(&self, route: &[usize], position: usize) -> bool {
        let way_back = usize::from(position > 0);
        self.plan.passages(route[position]).count() > way_back + 1
    }
}

impl Puzzle for Maze {
    fn prove(&self) -> Result<Option<u8>> {
        if self.plan.only_route()? != self.route() {
            return Err(Error::new("the answer held is not the maze's route"));
        }
        Ok(ladder::level_of(self))
    }

    fn describe(&self) -> Description {
        manifest::describe(self)
    }

    fn figure(&self, side: Side) -> Figure {
        let Plan { rows, columns, start, goal, .. } = self.plan;
        let mut cells: Vec<Cell> =
            self.plan.open.iter().map(|&open| Cell { open, ..Cell::default() }).collect();
        let gates = vec![
            Gate { cell: start, edge: Edge::Top, symbol: 1 },
            Gate { cell: goal, edge: Edge::Bottom, symbol: 2 },
        ];
        for gate in &gates {
            cells[gate.cell].open |= gate.edge.bit();
        }
        let traces = if side == Side::Answer { vec![Trace::Route(self.route())] } else { Vec::new() };
        Figure { rows, columns, cells, ruling: Ruling::Walls, gates, traces, ..Figure::default() }
    }

    fn hints(&self) -> Vec<Phrase> {
        let mut hints = Vec::new();
        let route = self.route();
        if let Some(fork) = (0..self.directions.len()).find(|&position| self.is_fork(&route, position)) {
            let direction = Argument::Message(format!("direction-{}", self.directions[fork].name()));
            hints.push(Phrase::new("hint-fork").with("direction", direction));
        }
        hints.push(Phrase::new("hint-halfway").at(route[route.len() / 2], self.plan.columns));
        hints
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let route = self.route();
        let name = |position: usize| cell_name(route[position], self.plan.columns);
        let mut sentences = vec![format!("Go in at the top, at {}.", name(0))];
        let mut position = 0;
        for run in self.directions.chunk_by(|one, next| one == next) {
            let opening = if self.is_fork(&route, position) { "At this fork, go" } else { "Go" };
            position += run.len();
            sentences.push(format!("{opening} {} {} to {}.", run.len(), run[0].name(), name(position)));
        }
        sentences.push("Go out at the bottom.".into());
        sentences.into_iter().map(Move::told).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(self).closing("example-maze")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        Marking::of_route(answer, &self.route(), self.plan.columns, |cell, way| self.plan.step(cell, way))
    }
}

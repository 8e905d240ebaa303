//! Mazes: every square can be reached, by exactly one way.

mod ladder;
mod manifest;
mod page;
mod plan;
mod shaped;
#[cfg(test)]
mod tests;

use plan::Plan;

use super::{
    Description, Direction, Example, Generator, Kind, Marking, MaterialGenerator, Move, Phrase, Puzzle,
    Symbols, passages::Passages,
};
use crate::{
    Error, Result,
    figure::{Figure, View},
    seed::Rng,
};

pub(super) const KINDS: &[Kind] = &[Kind {
    symbols: Symbols::Gates,
    example_level: 2,
    heeds: &["shape"],
    from_material: Some(&MaterialGenerator {
        has_use_for: |material| material.shape.is_some(),
        generate: |_, level, material, rng| {
            Ok(Box::new(shaped::make(material.shape.unwrap_or_default(), level, rng)?))
        },
    }),
    suits: |level, material| {
        material.shape.is_none_or(|shape| !matches!(shaped::mask(shape, level), Ok(None)))
    },
    diagnose: |_, description| manifest::diagnose(description),
    ..Kind::new(
        "maze",
        17,
        Generator::Seeded(generate),
        |_, description| Ok(Box::new(manifest::restore(description)?)),
        |_, level| ladder::in_words(level),
    )
}];

fn generate(kind: &Kind, level: u8, rng: &mut Rng) -> Result<Box<dyn Puzzle>> {
    kind.check_level(level)?;
    Ok(Box::new(ladder::make(level, rng).ok_or_else(|| kind.not_found(level))?))
}

#[derive(Debug)]
struct Maze {
    plan: Plan,
    /// Which way each step goes, from the start to the goal.
    directions: Vec<Direction>,
    /// The name of the picture whose outline it has.
    shape: Option<String>,
}

impl Maze {
    fn new(plan: Plan, route: &[usize]) -> Self {
        let directions = route.windows(2).filter_map(|step| plan.direction(step[0], step[1])).collect();
        Self { plan, directions, shape: None }
    }

    fn ways(&self) -> Vec<&'static str> {
        self.directions.iter().map(|direction| direction.name()).collect()
    }

    /// The squares from the start to the goal, both included.
    fn route(&self) -> Vec<usize> {
        let mut directions = self.directions.iter();
        let next = |&cell: &usize| self.plan.beside(cell, *directions.next()?);
        std::iter::successors(Some(self.plan.start), next).collect()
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

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn hints(&self) -> Vec<Phrase> {
        let route = self.route();
        let halfway = Phrase::new("hint-halfway").at(route[route.len() / 2], self.plan.columns);
        self.plan.fork_hint(&route, &self.ways()).into_iter().chain([halfway]).collect()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let sentences = self.plan.directions(&self.route(), &self.ways());
        sentences.into_iter().chain(["Go out at the bottom.".into()]).map(Move::told).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(self.task()).closing("example-maze")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        Marking::of_route(answer, &self.route(), self.plan.columns, |cell, way| self.plan.step(cell, way))
    }
}

//! Round mazes: every cell can be reached by exactly one way, and the route runs from the rim to the centre.

mod manifest;
mod page;
mod rings;
#[cfg(test)]
mod tests;

use rings::Rings;

use super::{
    Argument, Description, Example, Generator, Kind, Marking, Move, Phrase, Puzzle, Symbols,
    passages::{Passages, Rung, carve},
};
use crate::{
    Error, Result,
    figure::{Figure, View},
    seed::Rng,
};

pub(super) const KINDS: &[Kind] = &[Kind {
    symbols: Symbols::Gates,
    example_level: 2,
    diagnose: |_, description| manifest::diagnose(description),
    ..Kind::new(
        "round-maze",
        26,
        Generator::Seeded(generate),
        |_, description| Ok(Box::new(manifest::restore(description)?)),
        |_, level| {
            let Rung { size, route, .. } = rung(level);
            format!("{size} rings, with a route of {} to {} cells", route.start(), route.end())
        },
    )
}];

/// About as many cells as the square maze has at each level, and the same routes.
static LADDER: [Rung; 10] = [
    Rung::new(3, 9..=13, 1, 3),
    Rung::new(4, 15..=21, 2, 3),
    Rung::new(5, 24..=32, 2, 5),
    Rung::new(6, 38..=50, 3, 6),
    Rung::new(8, 56..=72, 4, 7),
    Rung::new(10, 82..=104, 5, 9),
    Rung::new(12, 116..=146, 6, 11),
    Rung::new(14, 162..=202, 7, 13),
    Rung::new(17, 224..=278, 7, 14),
    Rung::new(19, 300..=380, 8, 15),
];

fn rung(level: u8) -> &'static Rung {
    &LADDER[usize::from(level) - 1]
}

fn generate(kind: &Kind, level: u8, rng: &mut Rng) -> Result<Box<dyn Puzzle>> {
    kind.check_level(level)?;
    let blank = Rings::new(rung(level).size);
    let (rings, _) = carve(rung(level), rng, |_| blank.clone()).ok_or_else(|| kind.not_found(level))?;
    Ok(Box::new(RoundMaze { rings }))
}

#[derive(Debug)]
struct RoundMaze {
    rings: Rings,
}

impl RoundMaze {
    /// From the start to the centre, both included. Kept, it would take more room than the maze.
    fn route(&self) -> Vec<usize> {
        self.rings.way_to(self.rings.goal(), &self.rings.predecessors())
    }

    fn ways(&self, route: &[usize]) -> Vec<&'static str> {
        route.windows(2).map(|step| self.rings.way(step[0], step[1])).collect()
    }
}

impl Puzzle for RoundMaze {
    fn prove(&self) -> Result<Option<u8>> {
        Ok(Rung::level_of(&LADDER, self.rings.count(), &self.rings, &self.rings.only_route()?))
    }

    fn describe(&self) -> Description {
        manifest::describe(self)
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn hints(&self) -> Vec<Phrase> {
        let (rings, route) = (&self.rings, &self.route());
        let ring = rings.ring_from_rim(route[(route.len() - 1) / 2]);
        let halfway = Phrase::new("hint-ring").with("ring", Argument::Number(ring));
        rings.fork_hint(route, &self.ways(route)).into_iter().chain([halfway]).collect()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let route = self.route();
        self.rings.directions(&route, &self.ways(&route)).into_iter().map(Move::told).collect()
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-round-maze")
    }

    fn mark(&self, answer: &str, _: &[String]) -> Result<Marking> {
        let read = |text: &str| {
            text.parse::<usize>().map_err(|_| {
                Error::new(format!("the answer has {text:?} in it"))
                    .with_hint("write the number of each cell of the route, with commas between")
            })
        };
        let parts = answer.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty());
        let cells: Vec<usize> = parts.map(read).collect::<Result<_>>()?;
        let route = self.route();
        let Some(wrong) = (0..cells.len()).find(|&step| route.get(step) != Some(&cells[step])) else {
            return Ok(Marking { mistakes: Vec::new(), unfinished: cells.len() < route.len() });
        };
        let fault = match wrong {
            0 => "is not the way in",
            _ if wrong == route.len() => "comes after the end of the route",
            _ if self.rings.passages(cells[wrong - 1]).any(|next| next == cells[wrong]) => "is a wrong turn",
            _ => "cannot be reached from the one before",
        };
        Ok(Marking::of_one(cells[wrong], format!("Cell {}, at place {}, {fault}.", cells[wrong], wrong + 1)))
    }
}

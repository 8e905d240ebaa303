//! Snake puzzles: eat every apple in the fewest steps, by the one route that does.

pub(crate) mod grid;
mod ladder;
mod manifest;
mod maze;
#[cfg(test)]
mod tests;
mod tour;

pub(crate) use grid::Direction;
use ladder::Rung;
use maze::{Maze, Route};
use tour::Tours;

use super::{Argument, Description, Kind, Phrase, Puzzle, Side};
use crate::{
    Error, Result,
    figure::{Cell, Content, Figure, Shade},
};

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "snake",
    size: None,
    tag: 33,
    levels: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    pictures: false,
    plain_grid: false,
    pool: |_, level| (level == 1).then_some(ladder::FIRST_POOL),
    generate: |_, level, rng| Ok(Box::new(Rung::of(level)?.generate(rng)?)),
    restore: |_, description| Ok(Box::new(manifest::restore(description)?)),
}];

#[derive(Debug)]
struct Snake {
    maze: Maze,
    route: Route,
}

impl Puzzle for Snake {
    fn prove(&self) -> Result<Option<u8>> {
        if self.maze.only_route().map_err(unsound)? != self.route {
            return Err(unsound("its solution is not the shortest route"));
        }
        Ok(ladder::level_of(&self.maze, &self.route))
    }

    fn describe(&self) -> Description {
        manifest::describe(self)
    }

    fn figure(&self, side: Side) -> Figure {
        let ground = |&wall| Cell { shade: if wall { Shade::Dark } else { Shade::None }, ..Cell::default() };
        let mut cells: Vec<Cell> = self.maze.walls.iter().map(ground).collect();
        if side == Side::Answer {
            cells[self.maze.start].shade = Shade::Light;
            for (step, &cell) in (1..).zip(&self.route) {
                let content = Content::Text(format!("{step}"));
                cells[cell] = Cell { content, filled: true, shade: Shade::Light, ..Cell::default() };
            }
        }
        let apples = self.maze.apples.iter().map(|&apple| (apple, "apple"));
        for (cell, piece) in apples.chain([(self.maze.start, "snake")]) {
            cells[cell].content = Content::Piece(piece);
            cells[cell].filled = false;
        }
        Figure::square(self.maze.size, cells)
    }

    fn task(&self) -> Option<Phrase> {
        let numbers = [("apples", self.maze.apples.len()), ("steps", self.route.len())];
        Some(phrase("task-snake", numbers))
    }

    fn hints(&self) -> Vec<Phrase> {
        let Maze { size, apples, .. } = &self.maze;
        let hint = if apples.len() > 1 {
            let first = self.route.iter().find(|cell| apples.contains(cell));
            first.map(|cell| phrase("hint-apple", [("row", cell / size + 1), ("column", cell % size + 1)]))
        } else {
            self.maze.directions(&self.route).next().map(|direction| {
                let direction = Argument::Message(format!("direction-{}", direction.name()));
                Phrase { id: "hint-direction", arguments: vec![("direction", direction)] }
            })
        };
        hint.into_iter().collect()
    }
}

fn phrase(id: &'static str, numbers: [(&'static str, usize); 2]) -> Phrase {
    Phrase { id, arguments: numbers.map(|(name, number)| (name, Argument::Number(number))).into() }
}

fn unsound(why: &str) -> Error {
    Error::new(format!("this snake puzzle is not sound: {why}"))
        .with_hint("check its walls, apples and route")
}

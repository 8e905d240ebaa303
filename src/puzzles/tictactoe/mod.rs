//! Tic-tac-toe puzzles: X is to move, and exactly one move reaches the goal.

mod board;
mod goal;
mod ladder;
mod manifest;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use board::{Board, Position, Squares, each};
use goal::Goal;
use ladder::Rung;
pub(crate) use search::Search;

use super::{Argument, Description, Kind, Phrase, Puzzle, Side};
use crate::{
    Error, Result,
    figure::{Cell, Content, Figure, Shade},
};

pub(super) const KINDS: &[Kind] = &[Kind {
    name: "tictactoe",
    size: None,
    tag: 32,
    levels: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    pictures: false,
    plain_grid: false,
    pool: |_, level| Rung::of(level).ok()?.pool,
    generate: |_, level, rng| Ok(Box::new(Rung::of(level)?.generate(rng)?)),
    restore: |_, description| Ok(Box::new(manifest::restore(description)?)),
}];

#[derive(Debug)]
struct TicTacToe {
    board: Board,
    /// X is the mover.
    position: Position,
    goal: Goal,
    /// The square of the one right move.
    answer: usize,
}

impl Puzzle for TicTacToe {
    fn prove(&self) -> Result<Option<u8>> {
        if self.goal.only_move(&self.board, self.position).map_err(unsound)? != self.answer {
            return Err(unsound("its solution is not the move that reaches the goal"));
        }
        Ok(ladder::level_of(&self.board, self.goal))
    }

    fn describe(&self) -> Description {
        manifest::describe(self)
    }

    fn figure(&self, side: Side) -> Figure {
        let mut cells = vec![Cell::default(); self.board.area()];
        for (marks, piece) in [(self.position.mover, "cross"), (self.position.waiter, "nought")] {
            each(marks).for_each(|square| cells[square].content = Content::Piece(piece));
        }
        if side == Side::Answer {
            let content = Content::Piece("cross-open");
            cells[self.answer] = Cell { content, filled: true, shade: Shade::Light, ..Cell::default() };
        }
        Figure::square(self.board.size, cells)
    }

    fn task(&self) -> Option<Phrase> {
        let run = ("run", Argument::Number(self.board.run));
        Some(match self.goal {
            Goal::Win(moves) => {
                Phrase { id: "task-win", arguments: vec![run, ("moves", Argument::Number(moves))] }
            }
            Goal::Block => Phrase { id: "task-block", arguments: vec![run] },
        })
    }

    fn hints(&self) -> Vec<Phrase> {
        let row = Argument::Number(self.answer / self.board.size + 1);
        vec![Phrase { id: "hint-row", arguments: vec![("row", row)] }]
    }
}

fn unsound(why: &str) -> Error {
    Error::new(format!("this tic-tac-toe puzzle is not sound: {why}"))
        .with_hint("check its marks, its goal and its number of moves")
}

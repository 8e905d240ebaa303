//! What a puzzle asks of X, and the proof that exactly one move achieves it.

use super::{Board, Position, Search, Squares};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Win with this many moves of X's, and no fewer.
    Win(usize),
    /// Stop O's one threat, and not lose afterwards.
    Block,
}

impl Goal {
    /// The goal's name in the manifest, and the number of X's moves that it takes.
    pub(super) fn fields(self) -> (&'static str, usize) {
        match self {
            Self::Win(moves) => ("win", moves),
            Self::Block => ("block", 1),
        }
    }

    /// The square of the one move that reaches the goal, or why there is no such move.
    pub(super) fn only_move(self, board: &Board, position: Position) -> Result<usize, &'static str> {
        if position.mover.count_ones() != position.waiter.count_ones() {
            return Err("X and O need as many marks each for it to be X's turn");
        }
        if board.completed(position.mover) | board.completed(position.waiter) != 0 {
            return Err("the game is already won");
        }
        let mut search = Search::new(board);
        match self {
            Self::Win(moves) if search.wins_within(position, moves - 1) => Err("X can win in fewer moves"),
            Self::Win(moves) => single(
                search.winning_moves(position, moves),
                "X cannot force a win in that many moves",
                "more than one first move wins",
            ),
            Self::Block if board.wins(position) != 0 => Err("X can win instead of blocking"),
            Self::Block => {
                let threats = board.threats(position);
                let block = single(threats, "O threatens nothing", "O has more than one threat")?;
                let lost = search.wins_within(position.after(block), board.area());
                if lost { Err("X loses even after the block") } else { Ok(block) }
            }
        }
    }
}

fn single(squares: Squares, none: &'static str, many: &'static str) -> Result<usize, &'static str> {
    match squares.count_ones() {
        0 => Err(none),
        1 => Ok(squares.trailing_zeros() as usize),
        _ => Err(many),
    }
}

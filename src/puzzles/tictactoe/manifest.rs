//! A tic-tac-toe puzzle's fields in the manifest, both ways.

use std::ops::RangeInclusive;

use super::{Board, Goal, Position, TicTacToe};
use crate::{
    Error, Result,
    puzzles::{Description, cell_name},
};

/// The limits keep the proof of an edited puzzle quick.
const SIZES: RangeInclusive<usize> = 3..=6;
const MOVES: RangeInclusive<usize> = 1..=5;

pub(super) fn describe(puzzle: &TicTacToe) -> Description {
    let (goal, moves) = puzzle.goal.fields();
    let details = [("run", puzzle.board.run.into()), ("goal", goal.into()), ("moves", moves.into())];
    Description {
        size: puzzle.board.size as u8,
        puzzle: write(&puzzle.board, puzzle.position),
        solution: write(&puzzle.board, puzzle.position.after(puzzle.answer).passed()),
        details: details.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
    }
}

pub(super) fn restore(description: &Description) -> Result<TicTacToe> {
    let size = usize::from(description.size);
    if !SIZES.contains(&size) {
        return Err(out_of_range("size", &SIZES));
    }
    let board = Board::new(size, number(description, "run", 3..=size)?);
    let goal = goal(description)?;
    let position = read(&board, "puzzle", &description.puzzle)?;
    let answer = if description.solution.is_empty() {
        goal.only_move(&board, position).map_err(super::unsound)?
    } else {
        let after = read(&board, "solution", &description.solution)?;
        super::each(board.empty(position))
            .find(|&square| position.after(square).passed() == after)
            .ok_or_else(|| mend("\"solution\" is not \"puzzle\" with one more X"))?
    };
    Ok(TicTacToe { board, position, goal, answer })
}

fn goal(description: &Description) -> Result<Goal> {
    match description.details.get("goal").and_then(|goal| goal.as_str()) {
        Some("win") => number(description, "moves", MOVES).map(Goal::Win),
        Some("block") if description.size == 3 => Ok(Goal::Block),
        Some("block") => Err(mend("the goal \"block\" is only for a board of size 3")),
        _ => Err(mend("\"goal\" must be \"win\" or \"block\"")),
    }
}

fn number(description: &Description, field: &str, range: RangeInclusive<usize>) -> Result<usize> {
    let value = description.details.get(field).and_then(|value| usize::try_from(value.as_u64()?).ok());
    value.filter(|value| range.contains(value)).ok_or_else(|| out_of_range(field, &range))
}

fn out_of_range(field: &str, range: &RangeInclusive<usize>) -> Error {
    mend(&format!("\"{field}\" must be a number from {} to {}", range.start(), range.end()))
}

fn mend(fault: &str) -> Error {
    Error::new(format!("in a tic-tac-toe puzzle, {fault}")).with_hint("correct that field")
}

fn write(board: &Board, position: Position) -> String {
    let mark = |square: usize| match (position.mover >> square & 1, position.waiter >> square & 1) {
        (1, _) => 'X',
        (_, 1) => 'O',
        _ => '.',
    };
    (0..board.area()).map(mark).collect()
}

fn read(board: &Board, field: &str, text: &str) -> Result<Position> {
    let length = text.chars().count();
    if length != board.area() {
        return Err(mend(&format!("\"{field}\" has {length} squares instead of {}", board.area())));
    }
    let mut position = Position::default();
    for (square, mark) in text.chars().enumerate() {
        match mark {
            'X' | 'x' => position.mover |= 1 << square,
            'O' | 'o' => position.waiter |= 1 << square,
            '.' => {}
            _ => {
                let place = format!("{} of \"{field}\"", cell_name(square, board.size));
                return Err(mend(&format!("{place} is \"{mark}\" rather than X, O or a dot")));
            }
        }
    }
    Ok(position)
}

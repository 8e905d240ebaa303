//! The ten levels, and drawing a position for one.

use std::ops::RangeInclusive;

use super::{Board, Goal, Position, Search, TicTacToe};
use crate::{Error, Result, seed::Rng};

pub(super) struct Rung {
    pub size: usize,
    pub run: usize,
    pub goal: Goal,
    /// How many marks each player has in a generated puzzle.
    pub marks: RangeInclusive<usize>,
    /// How many puzzles there are, where a book could use them up. The tests count them.
    pub pool: Option<usize>,
}

const fn rung(
    size: usize,
    run: usize,
    goal: Goal,
    marks: RangeInclusive<usize>,
    pool: Option<usize>,
) -> Rung {
    Rung { size, run, goal, marks, pool }
}

static LADDER: [Rung; 10] = [
    rung(3, 3, Goal::Win(1), 2..=3, Some(1036)),
    rung(3, 3, Goal::Block, 2..=3, Some(320)),
    rung(3, 3, Goal::Win(2), 2..=3, Some(196)),
    rung(4, 4, Goal::Win(2), 4..=5, Some(120_272)),
    rung(5, 4, Goal::Win(2), 4..=7, None),
    rung(4, 4, Goal::Win(3), 4..=5, Some(7552)),
    rung(5, 4, Goal::Win(3), 4..=7, None),
    rung(5, 4, Goal::Win(4), 4..=7, None),
    rung(5, 4, Goal::Win(5), 4..=7, None),
    rung(6, 4, Goal::Win(5), 6..=10, None),
];

/// Far more than any level needs: a bound, so that a fault could never be a hang.
const ATTEMPTS: usize = 10_000_000;

pub(super) fn level_of(board: &Board, goal: Goal) -> Option<u8> {
    let fits = |rung: &Rung| (rung.size, rung.run, rung.goal) == (board.size, board.run, goal);
    LADDER.iter().position(fits).map(|index| index as u8 + 1)
}

/// A level in a line of English.
pub(super) fn in_words(level: u8) -> String {
    let Rung { size, run, goal, .. } = &LADDER[usize::from(level) - 1];
    let goal = match goal {
        Goal::Block => "block the other player".into(),
        Goal::Win(1) => "win in one move".into(),
        Goal::Win(moves) => format!("win in {moves} moves"),
    };
    format!("{size}×{size}, {run} in a line: {goal}")
}

impl Rung {
    pub(super) fn of(level: u8) -> Result<&'static Self> {
        super::KINDS[0].check_level(level).map(|()| &LADDER[usize::from(level) - 1])
    }

    pub(super) fn generate(&self, rng: &mut Rng) -> Result<TicTacToe> {
        let board = Board::new(self.size, self.run);
        let mut squares: Vec<usize> = (0..board.area()).collect();
        for _ in 0..ATTEMPTS {
            let marks = self.draw_marks(rng);
            rng.shuffle(&mut squares);
            let set = |squares: &[usize]| squares.iter().fold(0, |set, square| set | 1 << square);
            let position =
                Position { mover: set(&squares[..marks]), waiter: set(&squares[marks..2 * marks]) };
            if let Some(answer) = self.accept(&board, position) {
                return Ok(TicTacToe { board, position, goal: self.goal, answer });
            }
        }
        Err(Error::new("no tic-tac-toe position of this level turned up").with_hint("try another seed"))
    }

    /// Where the pool is small every position must be equally likely, or the last few would never
    /// be drawn. Elsewhere that would give little but the most crowded boards.
    fn draw_marks(&self, rng: &mut Rng) -> usize {
        let area = self.size * self.size;
        let weight =
            |marks| if self.pool.is_some() { choose(area, marks) * choose(area - marks, marks) } else { 1 };
        let mut ticket = rng.below(self.marks.clone().map(weight).sum());
        let mut marks = *self.marks.start();
        while ticket >= weight(marks) {
            ticket -= weight(marks);
            marks += 1;
        }
        marks
    }

    /// The one right move, if the position makes a good puzzle of this level.
    pub(super) fn accept(&self, board: &Board, position: Position) -> Option<usize> {
        if let Goal::Win(moves) = self.goal
            && board.size > 3
        {
            // A forced block would give the answer away.
            if board.threats(position) != 0 {
                return None;
            }
            // A win by threats alone is one that a person can follow, and is quick to find.
            let mut quick = Search::by_threats(board);
            if quick.wins_within(position, moves - 1)
                || quick.winning_moves(position, moves).count_ones() != 1
            {
                return None;
            }
        }
        self.goal.only_move(board, position).ok()
    }
}

fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * (from - taken) / (taken + 1))
}

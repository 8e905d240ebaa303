//! A series of games of tic-tac-toe between the player, who is X, and the computer.

use super::Opponent;
use crate::{
    puzzles::tictactoe::{Board, Position, Squares, each},
    seed::Rng,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Won,
    Lost,
    Drawn,
}

impl Outcome {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Won => "You win!",
            Self::Lost => "The computer wins.",
            Self::Drawn => "It's a draw.",
        }
    }
}

#[derive(Debug)]
pub(super) struct Game {
    pub opponent: Opponent,
    /// The computer's answer to the player's last move.
    pub reply: Option<usize>,
    /// How many games have had each [`Outcome`].
    pub tally: [usize; 3],
    board: Board,
    /// X is the mover.
    position: Position,
    rng: Rng,
}

impl Game {
    pub(super) fn new(opponent: Opponent, rng: Rng) -> Self {
        Self {
            opponent,
            reply: None,
            tally: [0; 3],
            board: Board::new(3, 3),
            position: Position::default(),
            rng,
        }
    }

    pub(super) fn restart(&mut self) {
        (self.position, self.reply) = (Position::default(), None);
    }

    pub(super) fn mark(&self, square: usize) -> Option<char> {
        let holds = |marks: Squares| marks >> square & 1 == 1;
        holds(self.position.mover).then_some('X').or(holds(self.position.waiter).then_some('O'))
    }

    pub(super) fn is_on_winning_line(&self, square: usize) -> bool {
        (self.board.completed(self.position.mover) | self.board.completed(self.position.waiter)) >> square & 1
            == 1
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if self.board.completed(self.position.mover) != 0 {
            Some(Outcome::Won)
        } else if self.board.completed(self.position.waiter) != 0 {
            Some(Outcome::Lost)
        } else {
            (self.board.empty(self.position) == 0).then_some(Outcome::Drawn)
        }
    }

    /// Marks one of the squares 0 to 8 in a game that is not over, and lets the computer answer.
    /// The error is what to tell the player.
    pub(super) fn play(&mut self, square: usize) -> Result<(), String> {
        if self.mark(square).is_some() {
            return Err(format!("Square {} is taken. Choose another.", square + 1));
        }
        self.position = self.position.after(square).passed();
        self.reply = None;
        if self.outcome().is_none() {
            let turn = self.position.passed();
            let reply = self.rng.pick(&each(self.opponent.choices(&self.board, turn)).collect::<Vec<_>>());
            (self.position, self.reply) = (turn.after(reply), Some(reply));
        }
        if let Some(outcome) = self.outcome() {
            self.tally[outcome as usize] += 1;
        }
        Ok(())
    }
}

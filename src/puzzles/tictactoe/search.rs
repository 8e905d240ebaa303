//! Whether a player can force a win within so many moves, whatever the defence.
//!
//! Every shortcut rests on one fact: an extra mark never harms its owner.

use std::collections::HashMap;

use super::board::{Board, Position, Squares, each};

pub(crate) struct Search<'a> {
    board: &'a Board,
    /// Whether the attacker may only make moves that threaten to win at once.
    threats_only: bool,
    known: HashMap<(Position, usize), bool>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, threats_only: false, known: HashMap::new() }
    }

    /// A far quicker search that finds only wins by an unbroken sequence of threats.
    pub(super) fn by_threats(board: &'a Board) -> Self {
        Self { threats_only: true, ..Self::new(board) }
    }

    /// Whether the mover can force a win with at most `moves` moves of their own.
    pub(crate) fn wins_within(&mut self, position: Position, moves: usize) -> bool {
        if moves == 0 {
            return false;
        }
        if self.board.wins(position) != 0 {
            return true;
        }
        if moves == 1 {
            return false;
        }
        if let Some(&known) = self.known.get(&(position, moves)) {
            return known;
        }
        let wins = each(self.candidates(position, moves))
            .any(|square| self.loses_within(position.after(square), moves - 1));
        self.known.insert((position, moves), wins);
        wins
    }

    /// Every first move that forces a win within `moves` moves.
    pub(crate) fn winning_moves(&mut self, position: Position, moves: usize) -> Squares {
        let at_once = self.board.wins(position);
        each(self.board.empty(position) & !at_once)
            .filter(|&square| self.loses_within(position.after(square), moves - 1))
            .fold(at_once, |all, square| all | 1 << square)
    }

    /// Whether the mover loses to at most `moves` moves of the other player, whatever they try.
    pub(crate) fn loses_within(&mut self, position: Position, moves: usize) -> bool {
        if moves == 0 || self.board.wins(position) != 0 {
            return false;
        }
        let threats = self.board.threats(position);
        let defences = match threats.count_ones() {
            // Whoever could afford to pass can afford to move.
            0 if self.threats_only || !self.wins_within(position.passed(), moves) => return false,
            0 => self.board.empty(position),
            1 => threats,
            _ => return true,
        };
        each(defences).all(|square| self.wins_within(position.after(square), moves))
    }

    /// The moves worth trying for a mover who cannot win at once.
    fn candidates(&self, position: Position, moves: usize) -> Squares {
        match self.board.threats(position) {
            // A win in two starts with a threat.
            0 if self.threats_only || moves == 2 => self.board.openings(position, 2),
            0 if self.board.openings(position, moves) == 0 => 0,
            0 => self.board.empty(position),
            threats => threats,
        }
    }
}

//! Ladders of techniques: a puzzle's level is the first rung whose techniques finish it.

use std::cmp::Ordering;

use super::{Board, Operation, Rule, Square, techniques::Deduction};
use crate::puzzles::sudoku::step;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::puzzles::sudoku) enum Technique {
    /// One of the Sudoku engine's, on the rows and columns.
    Shared(step::Technique),
    /// A group's last empty cell, if the group's other digits alone leave it one.
    LastInGroup,
    /// The same, counting only the cell's candidates.
    GroupSingle,
    /// A candidate that no way of filling its group uses.
    Combination,
    /// A digit that a cage must have in one line leaves the rest of that line.
    CageLine,
    /// A line's total, less the sums that are known in it, is the sum of the rest.
    LineSum,
    /// A cell that is larger, or smaller, than two cells of one line needs room for both.
    TwoSigns,
    /// One of a cell's two candidates, which singles and combinations show to be impossible.
    Trial,
}

/// A technique, with the level that adds it and its name in the manifest.
#[derive(Debug, Clone, Copy)]
pub(in crate::puzzles::sudoku) struct Rung {
    pub level: u8,
    pub technique: Technique,
    pub name: &'static str,
}

impl Rung {
    pub const fn new(level: u8, technique: Technique, name: &'static str) -> Self {
        Self { level, technique, name }
    }

    pub const fn shared(level: u8, technique: step::Technique) -> Self {
        Self::new(level, Technique::Shared(technique), technique.name())
    }
}

/// Techniques, easiest first. Those up to level 3 are the singles and [`Technique::Combination`].
#[derive(Debug, Clone, Copy)]
pub(in crate::puzzles::sudoku) struct Ladder(pub &'static [Rung]);

/// Levels 3 to 5 share this rung, and differ in their given digits.
pub(super) const COMBINATIONS: u8 = 3;

/// With this many given digits or more, a puzzle of the third rung has level 3.
pub(super) fn many_givens(size: usize) -> usize {
    (size * size).div_ceil(6)
}

/// The given digits of a generated puzzle up to level 4, in English.
pub(in crate::puzzles::sudoku) fn given_words(size: usize, level: u8) -> String {
    let range = super::given_range(size, level);
    format!("{} to {} numbers given", range.start(), range.end())
}

impl Ladder {
    fn up_to(self, level: u8) -> Self {
        Self(&self.0[..self.0.partition_point(|rung| rung.level <= level)])
    }

    fn easiest(self, square: &Square, board: &Board) -> Option<(Rung, Deduction)> {
        self.0.iter().find_map(|&rung| Some((rung, square.find(board, rung.technique)?)))
    }

    /// The easiest step that the techniques of `level` find.
    pub(super) fn easiest_of(self, level: u8, square: &Square, board: &Board) -> Option<Deduction> {
        self.up_to(level).easiest(square, board).map(|(_, deduction)| deduction)
    }

    /// Works on with all these techniques, and says whether they fill the board.
    fn fills(self, square: &Square, board: &mut Board) -> bool {
        let sweeps = self.0.iter().position(|rung| rung.technique == Technique::Combination);
        let stepwise = Self(&self.0[sweeps.map_or(0, |last| last + 1)..]);
        while (sweeps.is_none() || square.settle(board).is_ok()) && !board.open.is_empty() {
            let Some((_, deduction)) = stepwise.easiest(square, board) else { break };
            deduction.apply(board);
        }
        board.open.is_empty()
    }

    /// Works on with the techniques of `level`, and says whether they fill the board.
    pub fn finishes(self, level: u8, square: &Square, board: &mut Board) -> bool {
        self.up_to(level).fills(square, board)
    }

    /// The level whose techniques must not finish a puzzle of this one.
    pub fn below(level: u8) -> u8 {
        if (COMBINATIONS..=5).contains(&level) { COMBINATIONS - 1 } else { level - 1 }
    }

    /// How the techniques that a puzzle needs compare with those of `level`, and where they stop.
    pub fn fit(self, level: u8, square: &Square) -> (Ordering, Board) {
        let mut board = square.board();
        let fit = if self.finishes(Self::below(level), square, &mut board) {
            Ordering::Less
        } else if self.finishes(level, square, &mut board) {
            Ordering::Equal
        } else {
            Ordering::Greater
        };
        (fit, board)
    }

    /// The level of a puzzle that has a solution, and the hardest technique that it needs.
    pub(super) fn grade(self, square: &Square) -> Option<(u8, &'static str)> {
        let mut board = square.board();
        let last = (0..self.0.len()).find(|&last| Self(&self.0[..=last]).fills(square, &mut board))?;
        let is_digit = |rule| matches!(rule, Rule::Cage { operation: Operation::Equal, .. });
        let given = square.givens.iter().filter(|&&digit| digit != 0).count()
            + square.groups.iter().filter(|group| is_digit(group.rule)).count();
        let level = match self.0[last].level {
            COMBINATIONS if given == 0 => 5,
            COMBINATIONS if given < many_givens(square.size) => 4,
            level => level,
        };
        Some((level, self.0[last].name))
    }

    /// The steps, always the easiest first, for as far as the ladder goes.
    pub(super) fn steps(self, square: &Square) -> Vec<(Rung, Deduction)> {
        let mut board = square.board();
        let mut steps = Vec::new();
        while !board.open.is_empty() {
            let Some(step) = self.easiest(square, &board) else { break };
            step.1.apply(&mut board);
            steps.push(step);
        }
        steps
    }
}

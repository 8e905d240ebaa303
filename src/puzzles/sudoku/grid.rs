//! A Sudoku as it is set: rules and clues, which may or may not have one solution.

use std::fmt;

use super::{Grade, Minutes, Narrator, Solutions, Step, effort, ladder, rules::Rules, solver};
use crate::{
    Error, Result,
    puzzles::{Depth, Finding, Inquiry, Move, Status, finding::own_fields},
};

/// A Sudoku of any size or variant, which may have one solution, several or none.
///
/// It displays as its cells on one line, with `.` for a blank and `1`-`9`, `A`-`G` for digits.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sudoku {
    pub(super) rules: Rules,
    pub(super) clues: Vec<u8>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Rating {
    /// `None` is beyond the ladder.
    pub grade: Option<Grade>,
    /// Only for a classic 9×9.
    pub minutes: Option<Minutes>,
}

impl Sudoku {
    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.rules.size
    }

    /// The cells row by row, with 0 for a blank.
    pub fn clues(&self) -> &[u8] {
        &self.clues
    }

    /// Finds whether there is no solution, one or more.
    ///
    /// # Errors
    ///
    /// The search has a limit, which only a large grid or a killer far beyond any person can reach.
    pub fn solve(&self) -> Result<Solutions> {
        solver::solve(&self.rules, &self.clues)
    }

    /// The level and the hardest technique; `None` if the puzzle is beyond level 10.
    ///
    /// # Errors
    ///
    /// The puzzle does not have exactly one solution.
    pub fn grade(&self) -> Result<Option<Grade>> {
        self.solution().map(|_| self.grade_unchecked())
    }

    /// The way to the solution in English, a step to a string, always taking the easiest step.
    /// For a puzzle beyond level 10 the steps stop where the techniques run out.
    ///
    /// # Errors
    ///
    /// The puzzle does not have exactly one solution.
    pub fn explain(&self) -> Result<Vec<String>> {
        self.solution()?;
        Ok(self.moves(&[]).into_iter().map(|step| step.text).collect())
    }

    /// The steps of a puzzle that is known to have one solution, with `names` for its digits.
    pub(super) fn moves(&self, names: &[String]) -> Vec<Move> {
        let narrator = Narrator::new(self, names);
        let told = |step: Step| Move {
            technique: Some(step.technique.name()),
            text: narrator.tell(&step),
            placement: step.placement,
            removals: step.removals,
        };
        self.steps_from(&self.clues).into_iter().map(told).collect()
    }

    pub(in crate::puzzles) fn examine(&self, inquiry: Inquiry) -> Finding {
        let mut found = match self.solve() {
            Ok(Solutions::One(solution)) => self.finding(&solution, inquiry),
            Ok(none @ Solutions::None) => Finding::failed(Status::None, self.fault(&none, inquiry.names)),
            Ok(many) => Finding::failed(Status::Multiple, self.fault(&many, inquiry.names)),
            Err(error) => Finding::failed(Status::Unproved, error),
        };
        if inquiry.with_fields {
            found.fields = own_fields(self.size(), self.to_string(), self.layout_field());
        }
        found
    }

    fn finding(&self, solution: &[u8], inquiry: Inquiry) -> Finding {
        let mut found = Finding { solution: Some(grid_text(solution)), ..Finding::default() };
        if inquiry.depth >= Depth::Grade {
            let Rating { grade, minutes } = self.rate(solution);
            found.minutes = minutes;
            found.level = grade.map(|grade| grade.level());
            found.technique = grade.map(|grade| grade.technique().into());
            found.stuck = grade.is_none();
        }
        if inquiry.depth == Depth::Explain {
            found.steps = self.moves(inquiry.names);
        }
        found
    }

    /// The grade of a puzzle that is known to have one solution.
    pub(crate) fn grade_unchecked(&self) -> Option<Grade> {
        ladder::grade(&self.rules, &self.clues)
    }

    /// The grade and the minutes, from one climb of the ladder.
    pub(super) fn rate(&self, solution: &[u8]) -> Rating {
        if self.rules != Rules::classic(9) {
            return Rating { grade: self.grade_unchecked(), minutes: None };
        }
        let effort = effort::of(&self.clues, solution);
        Rating {
            grade: effort.hardest.and_then(|hardest| ladder::graded(&self.rules, &self.clues, hardest)),
            minutes: Some(Minutes::from_milliseconds(effort.milliseconds)),
        }
    }

    /// The steps onward from `grid`, all of whose digits must be those of the solution.
    pub(crate) fn steps_from(&self, grid: &[u8]) -> Vec<Step> {
        ladder::steps(&self.rules, grid)
    }

    /// The pairs of cells in `grid` that hold the same digit against the rules.
    pub(crate) fn clashes(&self, grid: &[u8]) -> Vec<[usize; 2]> {
        self.rules.geometry().clashes(grid).collect()
    }

    /// The one solution, or an error that shows why there is none or more.
    pub(crate) fn solution(&self) -> Result<Vec<u8>> {
        match self.solve()? {
            Solutions::One(solution) => Ok(solution),
            other => Err(self.fault(&other, &[])),
        }
    }

    /// Why the puzzle lacks a single solution. `names` stand for the digits of a picture puzzle.
    pub(crate) fn fault(&self, solutions: &Solutions, names: &[String]) -> Error {
        let narrator = Narrator::new(self, names);
        if let Solutions::Many(one, other) = solutions {
            let difference = narrator.difference(one, other);
            return Error::new(format!("the puzzle has more than one solution: {difference}"))
                .with_hint("a clue may be missing; for another kind of Sudoku, give --kind");
        }
        let why = narrator.clashes().unwrap_or_else(|| "no clues clash outright, but one is wrong".into());
        Error::new(format!("the puzzle has no solution: {why}"))
            .with_hint("compare the clues with their source")
    }
}

impl fmt::Display for Sudoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&grid_text(&self.clues))
    }
}

/// A grid on one line.
pub(crate) fn grid_text(grid: &[u8]) -> String {
    // With room for a line end, and without a check on each character, since millions may pass here.
    let mut text = Vec::with_capacity(grid.len() + 1);
    text.extend(grid.iter().map(|&digit| match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => b'A' - 10 + digit,
    }));
    String::from_utf8(text).unwrap_or_default()
}

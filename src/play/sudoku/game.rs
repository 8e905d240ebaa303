//! The rules of playing a Sudoku: entries, pencil marks, undo and hints.

use crate::{
    Result,
    puzzles::{
        Code, Kind, Puzzle, cell_name,
        sudoku::{Candidate, Narrator, Solved, Step},
    },
};

/// Everything that the player has written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Sheet {
    /// Clues and entries, with 0 for a blank.
    pub digits: Vec<u8>,
    /// Each cell's pencil marks: bit `d` for digit `d`.
    pub marks: Vec<u32>,
}

#[derive(Debug, Clone)]
pub(crate) struct Game {
    pub(super) kind: &'static Kind,
    pub(super) code: Option<Code>,
    /// `None` if it is beyond the ladder.
    pub(super) level: Option<u8>,
    pub(super) puzzle: Solved,
    pub(super) sheet: Sheet,
    pub(super) seconds: u32,
    pub(super) hints: u32,
    earlier: Vec<Sheet>,
    undone: Vec<Sheet>,
}

/// An explanation, and the change to the grid that it leads to.
#[derive(Debug)]
pub(super) struct Hint {
    /// Each page's words, and the cell that they are about.
    pub pages: Vec<(String, usize)>,
    pub cell: usize,
    /// 0 to rub out a mistake.
    pub digit: u8,
}

/// How many characters of a hint fit beside the grid.
const PAGE: usize = 190;

impl Game {
    pub(crate) fn new(kind: &'static Kind, code: Option<Code>, puzzle: &dyn Puzzle) -> Result<Self> {
        let level = puzzle.prove()?;
        let puzzle = Solved::of(puzzle).ok_or_else(|| super::not_sudoku(kind))?.clone();
        let digits = puzzle.sudoku.clues().to_vec();
        let sheet = Sheet { marks: vec![0; digits.len()], digits };
        Ok(Self { kind, code, level, puzzle, sheet, seconds: 0, hints: 0, earlier: vec![], undone: vec![] })
    }

    pub(super) fn size(&self) -> usize {
        self.puzzle.sudoku.size()
    }

    pub(super) fn is_clue(&self, cell: usize) -> bool {
        self.puzzle.sudoku.clues()[cell] != 0
    }

    pub(super) fn is_won(&self) -> bool {
        self.sheet.digits == self.puzzle.solution
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.sheet.digits == self.puzzle.sudoku.clues() && self.sheet.marks.iter().all(|&marks| marks == 0)
    }

    pub(super) fn blanks(&self) -> usize {
        self.sheet.digits.iter().filter(|&&digit| digit == 0).count()
    }

    /// The cells whose digits break a rule.
    pub(super) fn clashes(&self) -> Vec<usize> {
        self.puzzle.sudoku.clashes(&self.sheet.digits).concat()
    }

    /// Writes `digit`, and rubs out the pencil marks that it rules out.
    pub(super) fn enter(&mut self, cell: usize, digit: u8) {
        let mut sheet = self.sheet.clone();
        sheet.digits[cell] = digit;
        for (other, marks) in sheet.marks.iter_mut().enumerate() {
            if *marks >> digit & 1 == 1 && self.are_peers(cell, other) {
                *marks &= !(1 << digit);
            }
        }
        self.change(cell, sheet);
    }

    fn are_peers(&self, cell: usize, other: usize) -> bool {
        let mut grid = vec![0; self.sheet.digits.len()];
        (grid[cell], grid[other]) = (1, 1);
        !self.puzzle.sudoku.clashes(&grid).is_empty()
    }

    /// Adds or removes a pencil mark in a blank cell.
    pub(super) fn toggle_mark(&mut self, cell: usize, digit: u8) {
        if self.sheet.digits[cell] == 0 {
            let mut sheet = self.sheet.clone();
            sheet.marks[cell] ^= 1 << digit;
            self.change(cell, sheet);
        }
    }

    /// Rubs out the cell's digit, which brings its pencil marks back, or else those.
    pub(super) fn clear(&mut self, cell: usize) {
        let mut sheet = self.sheet.clone();
        if std::mem::take(&mut sheet.digits[cell]) == 0 {
            sheet.marks[cell] = 0;
        }
        self.change(cell, sheet);
    }

    fn change(&mut self, cell: usize, sheet: Sheet) {
        if !self.is_clue(cell) && sheet != self.sheet {
            self.earlier.push(std::mem::replace(&mut self.sheet, sheet));
            self.undone.clear();
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(sheet) = self.earlier.pop() {
            self.undone.push(std::mem::replace(&mut self.sheet, sheet));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(sheet) = self.undone.pop() {
            self.earlier.push(std::mem::replace(&mut self.sheet, sheet));
        }
    }

    /// A mistake if there is one, else the easiest way to the next digit. `None` once it is won.
    pub(super) fn hint(&self) -> Option<Hint> {
        let (digits, solution) = (&self.sheet.digits, &self.puzzle.solution);
        let narrator = Narrator::new(&self.puzzle.sudoku, &[]);
        if let Some(cell) = (0..digits.len()).find(|&cell| ![0, solution[cell]].contains(&digits[cell])) {
            let words = format!(
                "The {} in {} is wrong.",
                narrator.digit(digits[cell].into()),
                cell_name(cell, self.size())
            );
            return Some(Hint { pages: vec![(words, cell)], cell, digit: 0 });
        }
        let steps = self.puzzle.next_steps(digits);
        let Some(Candidate { cell, .. }) = steps.last().and_then(|step| step.placement) else {
            let cell = digits.iter().position(|&digit| digit == 0)?;
            let (digit, place) = (narrator.digit(solution[cell].into()), cell_name(cell, self.size()));
            let words = format!("The next step is beyond level 10. The solution has {digit} in {place}.");
            return Some(Hint { pages: vec![(words, cell)], cell, digit: solution[cell] });
        };
        let tell =
            |step: &Step| paginate(&narrator.tell(step)).into_iter().zip(std::iter::repeat(step.focus()));
        let pages = steps.iter().flat_map(tell).collect();
        Some(Hint { pages, cell, digit: solution[cell] })
    }

    /// Such as `9×9 killer, level 5`.
    pub(super) fn title(&self) -> String {
        let variant = Some(self.kind.name).filter(|&name| name != "sudoku").map(|name| format!(" {name}"));
        let level = self.level.map_or("beyond 10".into(), |level| format!("level {level}"));
        format!("{0}×{0}{1}, {level}", self.size(), variant.unwrap_or_default())
    }

    pub(super) fn clock(&self) -> String {
        match (self.seconds / 3600, self.seconds / 60 % 60, self.seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// Breaks `text` into pages, after a sentence where one ends in the second half of a page.
fn paginate(text: &str) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let has_room =
            |page: &String| page.len() + word.len() < if page.ends_with('.') { PAGE / 2 } else { PAGE };
        match pages.last_mut().filter(|page| has_room(page)) {
            Some(page) => page.extend([" ", word]),
            None => pages.push(word.into()),
        }
    }
    pages
}

//! Singles: a digit with one place left in a house, or a cell with one candidate left.

use crate::puzzles::sudoku::{
    board::Board,
    cells::{Cells, bits},
    step::{Evidence, Step, Technique},
};

/// The board cannot be completed.
#[derive(Debug)]
pub(in crate::puzzles::sudoku) struct Contradiction;

impl<const W: usize> Board<'_, W> {
    pub(in crate::puzzles::sudoku) fn last_cell(&self, houses: u64) -> Option<Step> {
        bits(houses).find_map(|house| {
            let cell = (self.open & self.house(house)).single()?;
            let digit = bits(self.candidates(cell)).next()?;
            Some(Step::placing(Technique::LastCell, Evidence::House(self.geometry.name(house)), cell, digit))
        })
    }

    pub(in crate::puzzles::sudoku) fn hidden_single(
        &self,
        technique: Technique,
        houses: u64,
    ) -> Option<Step> {
        self.digits().find_map(|digit| {
            bits(self.lacking(digit) & houses).find_map(|house| {
                let cell = (self.places(digit) & self.house(house)).single()?;
                Some(Step::placing(technique, Evidence::House(self.geometry.name(house)), cell, digit))
            })
        })
    }

    pub(super) fn naked_single(&self) -> Option<Step> {
        let [one, two] = self.tally();
        let cell = (one - two).first()?;
        let digit = bits(self.candidates(cell)).next()?;
        Some(Step::placing(Technique::NakedSingle, Evidence::Cell, cell, digit))
    }

    /// Applies the singles and cage combinations up to `ceiling`, until they run out or `goal` is
    /// filled. It ends where their steps would, taken one by one, but sweeps without listing them.
    pub(in crate::puzzles::sudoku) fn settle(
        &mut self,
        ceiling: Technique,
        goal: Cells<W>,
    ) -> Result<(), Contradiction> {
        let mut swept = [Cells::NONE; 17];
        while self.open.meets(goal) {
            let open = self.open;
            if ceiling >= Technique::NakedSingle {
                self.sweep_naked_singles()?;
            }
            if self.open == open && ceiling >= Technique::HiddenSingleBox {
                let lines = if ceiling >= Technique::HiddenSingleLine { self.geometry.lines() } else { 0 };
                self.sweep_hidden_singles(self.geometry.boxes() | lines, &mut swept)?;
            }
            if self.open == open && ceiling < Technique::HiddenSingleLine {
                self.last_cell(self.geometry.every_house()).iter().for_each(|step| self.apply(step));
            }
            if self.open == open && !self.sweep_cages(ceiling)? {
                break;
            }
        }
        Ok(())
    }

    fn sweep_naked_singles(&mut self) -> Result<(), Contradiction> {
        let [one, two] = self.tally();
        if one != self.open {
            return Err(Contradiction);
        }
        if one != two {
            for digit in self.digits() {
                while let Some(cell) = (self.places(digit) - two).first() {
                    self.place(cell, digit);
                }
            }
        }
        Ok(())
    }

    /// `swept` holds each digit's places at its last sweep: while they stay, nothing is new.
    fn sweep_hidden_singles(&mut self, houses: u64, swept: &mut [Cells<W>; 17]) -> Result<(), Contradiction> {
        for digit in self.digits() {
            let mut places = self.places(digit);
            if places == swept[digit] && !places.is_empty() {
                continue;
            }
            swept[digit] = places;
            for house in bits(self.lacking(digit) & houses) {
                let here = places & self.house(house);
                if here.rest().is_empty() && self.lacking(digit) >> house & 1 != 0 {
                    self.place(here.first().ok_or(Contradiction)?, digit);
                    places = self.places(digit);
                }
            }
        }
        Ok(())
    }
}

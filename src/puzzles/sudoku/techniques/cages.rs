//! What a killer cage's own sum allows.

use super::Contradiction;
use crate::puzzles::sudoku::{
    board::Board,
    cells::{Cells, bits},
    rules::Cage,
    step::{Candidate, Evidence, Step, Technique},
};

/// The sets of `count` different digits up to `size` that add up to `sum`.
pub(in crate::puzzles::sudoku) fn combinations(
    size: usize,
    count: usize,
    sum: usize,
) -> impl Iterator<Item = u32> {
    let sets = (0..1u32 << size).map(|set| set << 1);
    sets.filter(move |&set| set.count_ones() as usize == count && bits(set).sum::<usize>() == sum)
}

/// A search of all the ways to fill a cage's empty cells.
struct Fillings {
    /// Each cell's candidates, and those of them that some filling uses.
    marks: [u32; 9],
    used: [u32; 9],
    count: usize,
    /// The sets of digits that fill them, each as a number below 512.
    sets: Cells<4>,
    /// Whether the cage can be finished after a set of digits, whatever their order.
    known: [Option<bool>; 512],
}

impl Fillings {
    fn finish(&mut self, position: usize, taken: u32, sum: usize) -> bool {
        let free = self.marks[position] & !taken;
        if position + 1 == self.count {
            let last = if sum <= 9 { free & 1 << sum } else { 0 };
            self.used[position] |= last;
            if last != 0 {
                self.sets |= Cells::of((taken | last) as usize >> 1);
            }
            return last != 0;
        }
        if let Some(known) = self.known[taken as usize >> 1] {
            return known;
        }
        let mut fits = 0;
        for digit in bits(free).take_while(|&digit| digit < sum) {
            fits |= u32::from(self.finish(position + 1, taken | 1 << digit, sum - digit)) << digit;
        }
        self.used[position] |= fits;
        self.known[taken as usize >> 1] = Some(fits != 0);
        fits != 0
    }

    /// The candidates of the cage's `open` cells that no filling uses.
    fn misfits<const W: usize>(&self, open: Cells<W>) -> impl Iterator<Item = Candidate> {
        open.iter().enumerate().flat_map(|(position, cell)| {
            bits(self.marks[position] & !self.used[position]).map(move |digit| Candidate { cell, digit })
        })
    }
}

impl<const W: usize> Board<'_, W> {
    /// The sum of the digits placed in `cells`.
    pub(in crate::puzzles::sudoku) fn placed_sum(&self, cells: Cells<W>) -> usize {
        (cells - self.open).iter().map(|cell| usize::from(self.grid()[cell])).sum()
    }

    fn fillings(&self, cage: &Cage) -> Result<Fillings, Contradiction> {
        let open = self.open & cage.cells.fit();
        let sum = cage.sum.checked_sub(self.placed_sum(cage.cells.fit())).ok_or(Contradiction)?;
        let mut fillings = Fillings {
            marks: [0; 9],
            used: [0; 9],
            count: open.len(),
            sets: Cells::NONE,
            known: [None; 512],
        };
        open.iter().zip(&mut fillings.marks).for_each(|(cell, marks)| *marks = self.candidates(cell));
        let possible = if open.is_empty() { sum == 0 } else { fillings.finish(0, 0, sum) };
        if possible { Ok(fillings) } else { Err(Contradiction) }
    }

    pub(super) fn last_in_cage(&self) -> Option<Step> {
        self.geometry.cages.iter().find_map(|cage| {
            let cell = (self.open & cage.cells.fit()).single()?;
            let left = cage.sum.checked_sub(self.placed_sum(cage.cells.fit()))?;
            let digit = bits(self.candidates(cell)).find(|&digit| digit == left)?;
            Some(Step::placing(
                Technique::LastInCage,
                Evidence::Cage { cage: *cage, sets: Vec::new() },
                cell,
                digit,
            ))
        })
    }

    pub(super) fn cage_combination(&self) -> Option<Step> {
        let mut cages = self.geometry.cages.iter().filter(|cage| self.touched.meets(cage.cells.fit()));
        cages.find_map(|cage| {
            let fillings = self.fillings(cage).ok()?;
            Step::removing(Technique::CageCombination, fillings.misfits(self.open & cage.cells.fit()), || {
                Evidence::Cage {
                    cage: *cage,
                    sets: fillings.sets.iter().map(|set| (set as u32) << 1).collect(),
                }
            })
        })
    }

    /// Applies the cage techniques up to `ceiling`, and says whether anything changed.
    pub(super) fn sweep_cages(&mut self, ceiling: Technique) -> Result<bool, Contradiction> {
        let mut changed = false;
        if ceiling >= Technique::CageCombination {
            for cage in &self.geometry.cages {
                if self.touched.meets(cage.cells.fit()) {
                    for candidate in self.fillings(cage)?.misfits(self.open & cage.cells.fit()) {
                        self.remove(candidate);
                        changed = true;
                    }
                    self.touched -= cage.cells.fit();
                }
            }
        }
        while let Some(step) = (ceiling >= Technique::LastInCage).then(|| self.last_in_cage()).flatten() {
            self.apply(&step);
            changed = true;
        }
        Ok(changed)
    }
}

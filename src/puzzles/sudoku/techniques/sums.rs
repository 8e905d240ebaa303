//! Killer sums over whole houses, each of which adds up to the same total: 45 in a 9×9.
//!
//! Taking away the cages that lie inside an area leaves the sum of its *innies*. Taking the area
//! away from the cages that cover it leaves the sum of their *outies*.

use crate::puzzles::sudoku::{
    board::Board,
    cells::{Cells, bits},
    step::{Candidate, Evidence, Step, Technique},
};

/// The most empty cells that a sum is spread over.
const MOST_CELLS: usize = 3;
/// The most neighbouring rows, or columns, in an area.
const MOST_LINES: usize = 4;

/// Empty cells whose sum follows from the total of some houses.
struct Remainder<const W: usize> {
    houses: u64,
    cells: Cells<W>,
    sum: usize,
    inside: bool,
}

impl<const W: usize> Board<'_, W> {
    pub(super) fn house_sum(&self) -> Option<Step> {
        self.sum_over(Technique::HouseSum, || {
            bits(self.geometry.every_house()).map(|house| 1 << house).collect()
        })
    }

    pub(super) fn innies_and_outies(&self) -> Option<Step> {
        self.sum_over(Technique::InniesOuties, || self.areas())
    }

    /// Runs of neighbouring rows or columns, and two or three boxes that join edge to edge.
    fn areas(&self) -> Vec<u64> {
        let size = self.geometry.size;
        let mut areas = Vec::new();
        for length in 2..=MOST_LINES {
            let starts = (0..=size - length).flat_map(|start| [size + start, 2 * size + start]);
            areas.extend(starts.map(|start| ((1 << length) - 1) << start));
        }
        let across = size.isqrt();
        for middle in 0..size {
            let distance = |other: usize| {
                (other / across).abs_diff(middle / across) + (other % across).abs_diff(middle % across)
            };
            for a in (0..size).filter(|&a| distance(a) == 1) {
                if a > middle {
                    areas.push(1 << middle | 1 << a);
                }
                areas.extend((0..a).filter(|&b| distance(b) == 1).map(|b| 1 << middle | 1 << a | 1 << b));
            }
        }
        areas
    }

    /// The step from whichever area leaves the fewest cells.
    fn sum_over(&self, technique: Technique, areas: impl FnOnce() -> Vec<u64>) -> Option<Step> {
        if self.geometry.cages.is_empty() {
            return None;
        }
        // Each unfinished cage's empty cells, and what they add up to.
        let cages: Vec<_> = (self.geometry.cages.iter().filter(|cage| self.open.meets(cage.cells.fit())))
            .map(|cage| {
                (self.open & cage.cells.fit(), cage.sum.saturating_sub(self.placed_sum(cage.cells.fit())))
            })
            .collect();
        let mut remainders: Vec<_> =
            (areas().into_iter().flat_map(|houses| self.remainders(houses, &cages))).flatten().collect();
        remainders.sort_by_key(|remainder| remainder.cells.len());
        remainders.iter().find_map(|remainder| self.spread(technique, remainder))
    }

    fn remainders(&self, houses: u64, cages: &[(Cells<W>, usize)]) -> [Option<Remainder<W>>; 2] {
        let area = self.union(houses);
        let (mut crossing, mut within, mut covering) = (Cells::NONE, 0, 0);
        for &(cells, sum) in cages.iter().filter(|(cells, _)| cells.meets(area)) {
            covering += sum;
            if (cells - area).is_empty() { within += sum } else { crossing |= cells }
        }
        let size = self.geometry.size;
        let total =
            || (houses.count_ones() as usize * size * (size + 1) / 2).checked_sub(self.placed_sum(area));
        [(crossing & area, true), (crossing - area, false)].map(|(cells, inside)| {
            let total = (1..=MOST_CELLS).contains(&cells.len()).then(total)??;
            let sum = if inside { total.checked_sub(within) } else { covering.checked_sub(total) }?;
            Some(Remainder { houses, cells, sum, inside })
        })
    }

    /// Removes the candidates that no way of making the remainder's sum uses.
    fn spread(&self, technique: Technique, remainder: &Remainder<W>) -> Option<Step> {
        let &Remainder { houses, cells, sum, inside } = remainder;
        let evidence = || {
            let houses = bits(houses).map(|house| self.geometry.name(house)).collect();
            Evidence::Sum { houses, cells: cells.iter().collect(), sum, inside }
        };
        if let Some(cell) = cells.single()
            && bits(self.candidates(cell)).any(|digit| digit == sum)
        {
            return Some(Step::placing(technique, evidence(), cell, sum));
        }
        let mut marks = [(0, 0); MOST_CELLS];
        cells.iter().zip(&mut marks).for_each(|(cell, marks)| *marks = (cell, self.candidates(cell)));
        let marks = &marks[..cells.len()];
        let mut used = [0; MOST_CELLS];
        self.share_out(marks, sum, &mut used);
        let misfits = marks.iter().zip(used).flat_map(|(&(cell, digits), used)| {
            bits(digits & !used).map(move |digit| Candidate { cell, digit })
        });
        Step::removing(technique, misfits, evidence)
    }

    /// Whether the cells, each with its candidates, can make `sum`. Marks the digits that do it.
    fn share_out(&self, cells: &[(usize, u32)], sum: usize, used: &mut [u32]) -> bool {
        let (&(cell, digits), later) = cells.split_first().expect("a remainder has cells");
        let mut fits = 0;
        if later.is_empty() {
            fits = if sum <= self.geometry.size { digits & 1 << sum } else { 0 };
        } else {
            for digit in bits(digits).take_while(|&digit| digit < sum) {
                let mut rest = [(0, 0); MOST_CELLS];
                for (slot, &(other, digits)) in rest.iter_mut().zip(later) {
                    *slot = (other, digits & !(u32::from(self.peers(cell).contains(other)) << digit));
                }
                fits |= u32::from(self.share_out(&rest[..later.len()], sum - digit, &mut used[1..])) << digit;
            }
        }
        used[0] |= fits;
        fits != 0
    }
}

//! Pairs, triples and quads: some cells of a house, and as many digits, belong to each other.

use crate::puzzles::sudoku::{
    board::Board,
    cells::{Cells, bits},
    step::{Evidence, Step, Technique},
};

/// Looks for `count` of the non-empty `sets` that have only `count` members between them, one of
/// which is in a further set too. Returns the chosen sets' indexes and their members, as masks.
pub(super) fn locked_sets(sets: &[u32], count: usize) -> Option<(u32, u32)> {
    fn extend(
        sets: &[u32],
        count: usize,
        usable: u32,
        chosen: u32,
        members: u32,
        left: usize,
    ) -> Option<(u32, u32)> {
        if left == 0 {
            let useful =
                sets.iter().enumerate().any(|(index, set)| chosen >> index & 1 == 0 && set & members != 0);
            return useful.then_some((chosen, members));
        }
        bits(usable).find_map(|index| {
            let (members, later) = (members | sets[index], usable & !0 << index << 1);
            at_most(members, count)
                .then(|| extend(sets, count, later, chosen | 1 << index, members, left - 1))?
        })
    }
    let small = |(index, &set): (usize, &u32)| u32::from(set != 0 && at_most(set, count)) << index;
    let usable = sets.iter().enumerate().map(small).sum();
    if at_most(usable, count - 1) { None } else { extend(sets, count, usable, 0, 0, count) }
}

#[inline]
pub(super) fn at_most(set: u32, count: usize) -> bool {
    (0..count).fold(set, |set, _| set & set.wrapping_sub(1)) == 0
}

// Where a house has too few empty cells, the subset's complement is an easier one.
impl<const W: usize> Board<'_, W> {
    pub(super) fn naked_subset(&self, technique: Technique, count: usize) -> Option<Step> {
        let marks = self.pencil_marks();
        self.houses_with(2 * count).find_map(|(house, open)| {
            let mut sets = [0; 16];
            open.iter().zip(&mut sets).for_each(|(cell, set)| *set = marks[cell]);
            let (chosen, digits) = locked_sets(&sets[..self.geometry.size], count)?;
            let cells = pick(open, chosen);
            let removals = bits(digits).flat_map(|digit| self.among(digit, open - cells));
            Step::removing(technique, removals, || self.subset(house, cells, digits))
        })
    }

    pub(super) fn hidden_subset(&self, technique: Technique, count: usize) -> Option<Step> {
        let marks = self.pencil_marks();
        self.houses_with(2 * count + 1).find_map(|(house, open)| {
            let mut sets = [0; 17];
            for (position, cell) in open.iter().enumerate() {
                self.digits().for_each(|digit| sets[digit] |= (marks[cell] >> digit & 1) << position);
            }
            let (digits, positions) = locked_sets(&sets[..=self.geometry.size], count)?;
            let cells = pick(open, positions);
            let others = self.digits().filter(|digit| digits >> digit & 1 == 0);
            let removals = others.flat_map(|digit| self.among(digit, cells));
            Step::removing(technique, removals, || self.subset(house, cells, digits))
        })
    }

    /// The houses with at least so many empty cells, and those cells.
    fn houses_with(&self, empty: usize) -> impl Iterator<Item = (usize, Cells<W>)> {
        let houses = bits(self.geometry.every_house()).map(|house| (house, self.house(house) & self.open));
        houses.filter(move |(_, open)| open.len() >= empty)
    }

    fn subset(&self, house: usize, cells: Cells<W>, digits: u32) -> Evidence {
        Evidence::Subset { house: self.geometry.name(house), cells: cells.iter().collect(), digits }
    }
}

fn pick<const W: usize>(cells: Cells<W>, positions: u32) -> Cells<W> {
    cells
        .iter()
        .enumerate()
        .filter(|(position, _)| positions >> position & 1 != 0)
        .map(|(_, cell)| cell)
        .collect()
}

//! X-wing, swordfish and jellyfish: in some rows a digit lies in as many columns, or the reverse.

use super::subsets::{at_most, locked_sets};
use crate::puzzles::sudoku::{
    board::Board,
    cells::{Cells, bits},
    step::{Evidence, Step, Technique},
};

impl<const W: usize> Board<'_, W> {
    pub(super) fn fish(&self, technique: Technique, count: usize) -> Option<Step> {
        let size = self.geometry.size;
        let (first_row, first_column) = (size, 2 * size);
        self.digits().find_map(|digit| {
            // With fewer rows left, the fish's complement is a smaller fish.
            if at_most((self.lacking(digit) >> first_row & self.geometry.boxes()) as u32, 2 * count - 1) {
                return None;
            }
            let (mut rows, mut columns) = ([0; 16], [0; 16]);
            for cell in self.places(digit).iter() {
                let houses = self.geometry.houses_of[cell];
                let [row, column] = [first_row, first_column].map(|first| (houses >> first).trailing_zeros());
                rows[row as usize] |= 1 << column;
                columns[column as usize] |= 1 << row;
            }
            [(&rows, first_row, first_column), (&columns, first_column, first_row)].into_iter().find_map(
                |(lines, first_base, first_cover)| {
                    let (base, cover) = locked_sets(&lines[..size], count)?;
                    let (base, cover) = (u64::from(base) << first_base, u64::from(cover) << first_cover);
                    let names = |houses| bits(houses).map(|house| self.geometry.name(house)).collect();
                    Step::removing(technique, self.among(digit, self.union(cover) - self.union(base)), || {
                        Evidence::Confined { digit, base: names(base), cover: names(cover) }
                    })
                },
            )
        })
    }

    pub(super) fn union(&self, houses: u64) -> Cells<W> {
        bits(houses).fold(Cells::NONE, |cells, house| cells | self.house(house))
    }
}

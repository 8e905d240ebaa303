//! Pointing and claiming: a digit of one house lies wholly in another, and so leaves its rest.

use crate::puzzles::sudoku::{
    board::Board,
    cells::bits,
    step::{Evidence, Step, Technique},
};

impl<const W: usize> Board<'_, W> {
    pub(super) fn intersection(&self, technique: Technique, bases: u64) -> Option<Step> {
        let geometry = self.geometry;
        for digit in self.digits() {
            for base in bits(self.lacking(digit) & bases) {
                let here = self.places(digit) & self.house(base);
                let shared = geometry.houses_of[here.first()?] & geometry.houses_of[here.rest().first()?];
                for cover in bits(shared & !(1 << base)) {
                    let rest = self.house(cover) - here;
                    if (here - self.house(cover)).is_empty() && self.places(digit).meets(rest) {
                        return Step::removing(technique, self.among(digit, rest), || Evidence::Confined {
                            digit,
                            base: vec![geometry.name(base)],
                            cover: vec![geometry.name(cover)],
                        });
                    }
                }
            }
        }
        None
    }
}

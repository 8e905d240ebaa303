//! Skyscraper, two-string kite and turbot fish: chains of two strong links on one digit.

use crate::puzzles::sudoku::{
    board::Board,
    cells::bits,
    step::{Candidate, Step, Technique},
};

impl<const W: usize> Board<'_, W> {
    pub(super) fn turbot(&self, technique: Technique) -> Option<Step> {
        let rows = self.geometry.boxes() << self.geometry.size;
        let columns = rows << self.geometry.size;
        let every = self.geometry.every_house();
        match technique {
            Technique::Skyscraper => (self.two_links(technique, rows, columns, rows))
                .or_else(|| self.two_links(technique, columns, rows, columns)),
            Technique::TwoStringKite => self.two_links(technique, rows, self.geometry.boxes(), columns),
            _ => self.two_links(technique, every, every, every),
        }
    }

    /// Strong links in a `first` and a `second` house, joined in a `middle` one.
    fn two_links(&self, technique: Technique, first: u64, middle: u64, second: u64) -> Option<Step> {
        let houses_of = &self.geometry.houses_of;
        let any_middle = middle == self.geometry.every_house();
        for digit in self.digits() {
            let places = self.places(digit);
            let (mut pairs, mut linked) = ([[0; 2]; 64], 0);
            for house in bits(self.lacking(digit) & (first | second)) {
                if let Some([a, b]) = (places & self.house(house)).pair() {
                    pairs[house] = [a as u8, b as u8];
                    linked |= 1 << house;
                }
            }
            let ways = |house: usize| {
                let [a, b] = pairs[house].map(usize::from);
                [(a, b), (b, a)]
            };
            for (house, (start, left)) in
                bits(linked & first).flat_map(|house| ways(house).map(|way| (house, way)))
            {
                for (right, end) in bits(linked & second & !1 << house).flat_map(ways) {
                    let joined = self.peers(left).contains(right)
                        && (any_middle || houses_of[left] & houses_of[right] & middle != 0);
                    if !joined || start == right || left == end || start == end {
                        continue;
                    }
                    let seen = self.peers(start) & self.peers(end);
                    if places.meets(seen) {
                        return Step::removing(technique, self.among(digit, seen), || {
                            self.links(&[start, left, right, end].map(|cell| Candidate { cell, digit }))
                        });
                    }
                }
            }
        }
        None
    }
}

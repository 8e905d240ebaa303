//! The pigeonhole check, which sees at once what guessing would take ages to exhaust.

use crate::puzzles::sudoku::{board::Board, cells::bits};

impl<const W: usize> Board<'_, W> {
    /// Whether each house can give its empty cells different digits, and each digit can give its
    /// boxes, rows and columns to each other one to one.
    pub(super) fn has_room(&self) -> bool {
        let (marks, geometry) = (self.pencil_marks(), self.geometry);
        let houses_fit = bits(geometry.every_house())
            .all(|house| can_match((self.house(house) & self.open).iter().map(|cell| marks[cell].into())));
        let [boxes, rows, columns] = [0, 1, 2].map(|sort| geometry.boxes() << (sort * geometry.size));
        let digit_fits = |digit: usize, from: u64, to: u64| {
            can_match(bits(self.lacking(digit) & from).map(|house| {
                let places = self.places(digit) & self.house(house);
                places.iter().fold(0, |met, cell| met | geometry.houses_of[cell]) & to
            }))
        };
        houses_fit
            && self.digits().all(|digit| {
                digit_fits(digit, rows, columns)
                    && digit_fits(digit, boxes, rows)
                    && digit_fits(digit, boxes, columns)
            })
    }
}

/// Whether each set can have a member of its own, by augmenting paths.
fn can_match(mut sets: impl Iterator<Item = u64>) -> bool {
    fn assign(set: u64, holders: &mut [u64; 64], tried: &mut u64) -> bool {
        let free = bits(set).find(|&member| holders[member] == 0);
        let found = free.or_else(|| {
            let untried = set & !*tried;
            *tried |= set;
            bits(untried).find(|&member| assign(holders[member], holders, tried))
        });
        found.map(|member| holders[member] = set).is_some()
    }
    let mut holders = [0; 64];
    sets.all(|set| assign(set, &mut holders, &mut 0))
}

//! XY-wing and XYZ-wing: whatever a pivot cell holds, a digit lands in it or in one of two pincers.

use crate::puzzles::sudoku::{
    board::Board,
    cells::bits,
    step::{Candidate, Evidence, Step, Technique},
};

impl<const W: usize> Board<'_, W> {
    /// A wing whose pivot has `breadth` candidates: two or three.
    pub(super) fn wing(&self, technique: Technique, breadth: usize) -> Option<Step> {
        let at_least = self.tally::<4>();
        let with_exactly = |count: usize| at_least[count - 1] - at_least[count];
        let marks = self.pencil_marks();
        for pivot in with_exactly(breadth).iter() {
            let mut pincers = with_exactly(2) & self.peers(pivot);
            while let Some(left) = pincers.first() {
                pincers = pincers.rest();
                for right in pincers.iter() {
                    let (common, either) = (marks[left] & marks[right], marks[left] ^ marks[right]);
                    let wanted = if breadth == 2 { either } else { either | common };
                    if marks[pivot] != wanted || common == 0 || either == 0 {
                        continue;
                    }
                    let digit = common.trailing_zeros() as usize;
                    let mut seen = self.peers(left) & self.peers(right);
                    if breadth == 3 {
                        seen &= self.peers(pivot);
                    }
                    let pincer = |cell: usize| Candidate { cell, digit: bits(marks[cell] & either).sum() };
                    let evidence = || Evidence::Wing { pivot, pincers: [left, right].map(pincer), digit };
                    if let Some(step) = Step::removing(technique, self.among(digit, seen), evidence) {
                        return Some(step);
                    }
                }
            }
        }
        None
    }
}

//! The techniques of the ladder, a file to each family.
//!
//! Each may assume that no easier technique applies. None assumes that the solution is unique.

mod cages;
mod chains;
mod fish;
mod intersections;
mod singles;
mod subsets;
mod sums;
mod turbots;
mod wings;

pub(super) use cages::combinations;
pub(super) use singles::Contradiction;

use super::{
    board::Board,
    step::{Step, Technique},
};

impl<const W: usize> Board<'_, W> {
    /// The first step that `technique` finds.
    pub(super) fn find(&self, technique: Technique) -> Option<Step> {
        use Technique::*;
        match technique {
            LastCell => self.last_cell(self.geometry.every_house()),
            HiddenSingleBox => self.hidden_single(technique, self.geometry.boxes()),
            HiddenSingleLine => self.hidden_single(technique, self.geometry.lines()),
            NakedSingle => self.naked_single(),
            LastInCage => self.last_in_cage(),
            CageCombination => self.cage_combination(),
            HouseSum => self.house_sum(),
            InniesOuties => self.innies_and_outies(),
            Pointing => self.intersection(technique, self.geometry.boxes()),
            Claiming => self.intersection(technique, self.geometry.lines()),
            NakedPair => self.naked_subset(technique, 2),
            NakedTriple => self.naked_subset(technique, 3),
            NakedQuad => self.naked_subset(technique, 4),
            HiddenPair => self.hidden_subset(technique, 2),
            HiddenTriple => self.hidden_subset(technique, 3),
            HiddenQuad => self.hidden_subset(technique, 4),
            XWing => self.fish(technique, 2),
            Swordfish => self.fish(technique, 3),
            Jellyfish => self.fish(technique, 4),
            Skyscraper | TwoStringKite | TurbotFish => self.turbot(technique),
            XyWing => self.wing(technique, 2),
            XyzWing => self.wing(technique, 3),
            ShortChain => self.chain(technique, 3),
            LongChain => self.chain(technique, usize::MAX),
        }
    }
}

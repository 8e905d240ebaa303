//! The ten levels, and drawing a pyramid for one. The drawing is pinned by printed codes.

use std::ops::RangeInclusive;

use super::{
    Pyramid, Technique, Wall, steps,
    wall::{brick_count, built_on},
};
use crate::seed::Rng;

pub(super) struct Rung {
    pub rows: usize,
    /// The number in the top brick, which is the largest.
    pub top: RangeInclusive<i64>,
    /// The hardest technique that it needs.
    pub technique: Technique,
    /// How many bricks a generated pyramid may give beyond the fewest that settle it.
    spare: usize,
}

const fn rung(rows: usize, top: RangeInclusive<i64>, technique: Technique) -> Rung {
    Rung { rows, top, technique, spare: 0 }
}

static LADDER: [Rung; 10] = [
    // There are only 50 such pyramids, and a class needs more sheets than those would fill.
    Rung { spare: 1, ..rung(3, 4..=10, Technique::Add) },
    rung(3, 11..=20, Technique::Add),
    rung(3, 4..=20, Technique::Subtract),
    rung(4, 21..=50, Technique::Subtract),
    rung(4, 51..=100, Technique::Subtract),
    rung(5, 101..=200, Technique::Subtract),
    rung(5, 201..=1000, Technique::Subtract),
    rung(6, 201..=1000, Technique::Subtract),
    rung(6, 201..=1000, Technique::Halve),
    rung(6, 201..=1000, Technique::Unknown),
];

/// How many puzzles the first levels have, as the tests count them. The others have over a million.
pub(super) const POOLS: [usize; 3] = [200, 475, 7875];

/// Far more than any level needs: a bound, so that a fault could never be a hang.
const ATTEMPTS: usize = 100_000;

pub(super) fn level_of(pyramid: &Pyramid) -> Option<u8> {
    let technique = steps::hardest(&pyramid.given)?;
    let fits = |rung: &Rung| {
        (rung.rows, rung.technique) == (pyramid.given.rows, technique)
            && rung.top.contains(&pyramid.solution[0])
    };
    LADDER.iter().position(fits).map(|index| index as u8 + 1)
}

impl Rung {
    pub(super) fn of(level: u8) -> &'static Self {
        &LADDER[usize::from(level) - 1]
    }

    pub(super) fn generate(&self, rng: &mut Rng) -> Option<Pyramid> {
        let solution =
            (0..ATTEMPTS).map(|_| self.draw_numbers(rng)).find(|bricks| self.top.contains(&bricks[0]))?;
        let mut walls = (0..ATTEMPTS).map(|_| self.draw_givens(&solution, rng));
        let given = walls.find(|wall| steps::hardest(wall) == Some(self.technique))?;
        Some(Pyramid { given, solution })
    }

    fn draw_numbers(&self, rng: &mut Rng) -> Vec<i64> {
        // Three rows get every bottom row there is. In more, no brick may dwarf the others.
        let most = if self.rows == 3 { *self.top.end() } else { *self.top.end() >> (self.rows - 2) };
        built_on(&(0..self.rows).map(|_| 1 + rng.below(most as usize) as i64).collect::<Vec<_>>())
    }

    fn draw_givens(&self, solution: &[i64], rng: &mut Rng) -> Wall {
        let mut order: Vec<usize> = (0..brick_count(self.rows)).collect();
        rng.shuffle(&mut order);
        let mut bricks = vec![None; order.len()];
        for &brick in &order[..self.rows + rng.below(self.spare + 1)] {
            bricks[brick] = Some(solution[brick]);
        }
        Wall { rows: self.rows, bricks }
    }

    pub(super) fn in_words(&self) -> String {
        let work = match self.technique {
            Technique::Add => "adding only",
            Technique::Subtract => "adding and taking away",
            Technique::Halve => "and a brick found by halving",
            Technique::Unknown => "and a brick found by an equation",
        };
        let top = if *self.top.end() == 1000 { "1,000".into() } else { self.top.end().to_string() };
        format!("{} rows, numbers up to {top}, {work}", self.rows)
    }
}

//! Which cells of a maze are dug, with each cell's neighbours in a table, since carving asks for
//! them a hundred times.

use super::Passages;
use crate::seed::Rng;

/// A cell of a ring has one inside it, two beside it and up to two outside it.
const MOST_NEIGHBOURS: usize = 5;

pub(super) struct Ground {
    /// Filled up with the number after the last cell's, which is never undug.
    neighbours: Vec<[u32; MOST_NEIGHBOURS]>,
    undug: Vec<bool>,
}

impl Ground {
    pub(super) fn of(plan: &impl Passages) -> Self {
        let count = plan.cell_count();
        let mut neighbours = vec![[count as u32; MOST_NEIGHBOURS]; count];
        for (cell, own) in neighbours.iter_mut().enumerate() {
            plan.neighbours(cell).enumerate().for_each(|(place, next)| own[place] = next as u32);
        }
        Self { neighbours, undug: vec![false; count + 1] }
    }

    /// Makes it whole again, but for one cell.
    pub(super) fn start_at(&mut self, cell: usize) {
        self.undug[..self.neighbours.len()].fill(true);
        self.dig(cell);
    }

    pub(super) fn dig(&mut self, cell: usize) {
        self.undug[cell] = false;
    }

    pub(super) fn has_room(&self, cell: usize) -> bool {
        self.neighbours[cell].iter().any(|&next| self.undug[next as usize])
    }

    /// It takes a number from `rng` even if there is none.
    #[inline(always)]
    pub(super) fn undug_neighbour(&self, cell: usize, rng: &mut Rng) -> Option<usize> {
        let (mut undug, mut count) = ([0; MOST_NEIGHBOURS], 0);
        for next in self.neighbours[cell] {
            // Counting spares a branch, which the processor could not predict.
            undug[count] = next;
            count += usize::from(self.undug[next as usize]);
        }
        undug[..count].get(rng.below(count)).map(|&next| next as usize)
    }
}

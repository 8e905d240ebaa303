//! A maze's level: a size, a length of route, and enough long wrong turns.

use std::ops::RangeInclusive;

use super::Passages;

pub(in crate::puzzles) struct Rung {
    /// Squares to a side, or rings.
    pub size: usize,
    /// How many cells the route has, its ends included.
    pub route: RangeInclusive<usize>,
    /// How many deep wrong turns each half of the route has at least.
    pub turns: usize,
    /// How many cells a wrong turn must lead on for to count as deep.
    pub depth: usize,
}

impl Rung {
    pub(in crate::puzzles) const fn new(
        size: usize,
        route: RangeInclusive<usize>,
        turns: usize,
        depth: usize,
    ) -> Self {
        Self { size, route, turns, depth }
    }

    /// Whether a sound maze has the route and the wrong turns, whatever its size.
    pub(in crate::puzzles) fn fits(&self, plan: &impl Passages, route: &[usize]) -> bool {
        let mut on_route = vec![false; plan.cell_count()];
        route.iter().for_each(|&cell| on_route[cell] = true);
        let deep_turns = |half: &[usize]| {
            let turns = half.iter().flat_map(|&cell| plan.passages(cell).map(move |next| (cell, next)));
            turns.filter(|&(cell, next)| !on_route[next] && plan.leads_on(cell, next, self.depth)).count()
        };
        let (first, second) = route.split_at(route.len() / 2);
        self.route.contains(&route.len())
            && deep_turns(first) >= self.turns
            && deep_turns(second) >= self.turns
    }

    /// The level of a maze of that size, if one of the ladder's rungs fits it.
    pub(in crate::puzzles) fn level_of(
        ladder: &[Self],
        size: usize,
        plan: &impl Passages,
        route: &[usize],
    ) -> Option<u8> {
        (1..)
            .zip(ladder)
            .find(|(_, rung)| rung.size == size && rung.fits(plan, route))
            .map(|(level, _)| level)
    }
}

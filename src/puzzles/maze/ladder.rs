//! The ten levels: a size, a length of route, and enough long wrong turns.

use std::ops::RangeInclusive;

use super::Maze;

pub(super) struct Rung {
    pub size: usize,
    /// How many squares the route has, its ends included.
    pub route: RangeInclusive<usize>,
    /// How many deep wrong turns each half of the route has at least.
    pub turns: usize,
    /// How many squares a wrong turn must lead on for to count as deep.
    pub depth: usize,
}

const fn rung(size: usize, route: RangeInclusive<usize>, turns: usize, depth: usize) -> Rung {
    Rung { size, route, turns, depth }
}

static LADDER: [Rung; 10] = [
    rung(5, 9..=13, 1, 3),
    rung(7, 15..=21, 2, 3),
    rung(9, 24..=32, 2, 5),
    rung(12, 38..=50, 3, 6),
    rung(15, 56..=72, 4, 7),
    rung(19, 82..=104, 5, 9),
    rung(23, 116..=146, 6, 11),
    rung(28, 162..=202, 7, 13),
    rung(34, 224..=278, 8, 15),
    rung(40, 300..=380, 9, 17),
];

pub(super) fn level_of(maze: &Maze) -> Option<u8> {
    LADDER.iter().position(|rung| rung.fits(maze)).map(|index| index as u8 + 1)
}

impl Rung {
    pub(super) fn of(level: u8) -> &'static Self {
        &LADDER[usize::from(level) - 1]
    }

    pub(super) fn fits(&self, maze: &Maze) -> bool {
        let plan = &maze.plan;
        if (plan.rows, plan.columns) != (self.size, self.size) {
            return false;
        }
        let route = maze.route();
        let deep_turns = |half: &[usize]| {
            let turns = half.iter().flat_map(|&cell| plan.passages(cell).map(move |next| (cell, next)));
            turns
                .filter(|&(cell, next)| !route.contains(&next) && plan.depth(cell, next) >= self.depth)
                .count()
        };
        let (first, second) = route.split_at(route.len() / 2);
        self.route.contains(&route.len())
            && deep_turns(first) >= self.turns
            && deep_turns(second) >= self.turns
    }

    pub(super) fn in_words(&self) -> String {
        let Self { size, route, .. } = self;
        format!("{size}×{size}, with a route of {} to {} squares", route.start(), route.end())
    }
}

//! Carving a maze: the route first, and then all its wrong turns side by side.
//!
//! One search for the whole maze gives either a long route with hardly a wrong turn, or a short one
//! with stubs. Everything here is pinned by printed codes.

use super::{Passages, Rung, ground::Ground};
use crate::seed::Rng;

/// A wrong turn goes on from an earlier cell, and so forks, once in so many cells.
const FORK_ODDS: usize = 10;
/// The route takes the better of two steps once in so many.
const PULL_ODDS: usize = 6;

/// How hard a maze is tried for.
#[derive(Clone, Copy)]
pub(in crate::puzzles) struct Effort {
    pub attempts: usize,
    /// How many wrong turns are begun for each deep one that a half of the route needs.
    pub starts_per_turn: usize,
}

impl Effort {
    /// With far more attempts than any level needs: a bound, so that a fault could never be a hang.
    pub(in crate::puzzles) const USUAL: Self = Self { attempts: 100_000, starts_per_turn: 3 };
}

/// A maze of that rung and its route. `blank` gives all its walls, always the same, and may draw its gates.
pub(in crate::puzzles) fn carve<P: Passages>(
    rung: &Rung,
    rng: &mut Rng,
    blank: impl Fn(&mut Rng) -> P,
) -> Option<(P, Vec<usize>)> {
    carve_with(Effort::USUAL, rung, rng, blank)
}

/// The same for a plan that has less room for that rung.
pub(in crate::puzzles) fn carve_with<P: Passages>(
    effort: Effort,
    rung: &Rung,
    rng: &mut Rng,
    blank: impl Fn(&mut Rng) -> P,
) -> Option<(P, Vec<usize>)> {
    let mut ground = None;
    (0..effort.attempts).find_map(|_| {
        let plan = blank(rng);
        let ground = ground.get_or_insert_with(|| Ground::of(&plan));
        attempt(plan, ground, rung, effort, rng).filter(|(plan, route)| rung.fits(plan, route))
    })
}

fn attempt<P: Passages>(
    plan: P,
    ground: &mut Ground,
    rung: &Rung,
    effort: Effort,
    rng: &mut Rng,
) -> Option<(P, Vec<usize>)> {
    let route = wander(&plan, ground, rng).filter(|route| rung.route.contains(&route.len()))?;
    ground.start_at(route[0]);
    let mut carving = Carving { plan, ground };
    route.windows(2).for_each(|step| carving.dig(step[0], step[1]));

    let stretch = route.len().div_ceil(2 * effort.starts_per_turn * rung.turns);
    let mut branches = Vec::new();
    for cells in route.chunks(stretch) {
        let roomy: Vec<usize> = cells.iter().copied().filter(|&cell| carving.ground.has_room(cell)).collect();
        if !roomy.is_empty() {
            let fork = rng.pick(&roomy);
            branches.extend(carving.extend(fork, rng).map(|first| vec![first]));
        }
    }
    carving.grow(branches, rng);
    // Pockets that the route closes off have had no branch.
    let mut forks = route.clone();
    rng.shuffle(&mut forks);
    for fork in forks {
        while let Some(first) = carving.extend(fork, rng) {
            carving.grow(vec![vec![first]], rng);
        }
    }
    Some((carving.plan, route))
}

/// A winding way from the start to the goal: that of a depth-first search. In a large maze it would
/// wind too much, and so now and then it steps towards the goal.
fn wander(plan: &impl Passages, ground: &mut Ground, rng: &mut Rng) -> Option<Vec<usize>> {
    ground.start_at(plan.start());
    let mut way = vec![plan.start()];
    while *way.last()? != plan.goal() {
        let cell = *way.last()?;
        let mut next = ground.undug_neighbour(cell, rng);
        if rng.below(PULL_ODDS) == 0 {
            let second = ground.undug_neighbour(cell, rng);
            next = next.into_iter().chain(second).min_by_key(|&next| plan.distance_to_goal(next));
        }
        match next {
            Some(next) => {
                ground.dig(next);
                way.push(next);
            }
            None => drop(way.pop()),
        }
    }
    Some(way)
}

/// A maze being carved.
struct Carving<'a, P> {
    plan: P,
    ground: &'a mut Ground,
}

impl<P: Passages> Carving<'_, P> {
    fn dig(&mut self, from: usize, to: usize) {
        self.plan.join(from, to);
        self.ground.dig(to);
    }

    /// Digs one cell on from `cell`, if there is room.
    fn extend(&mut self, cell: usize, rng: &mut Rng) -> Option<usize> {
        let next = self.ground.undug_neighbour(cell, rng)?;
        self.dig(cell, next);
        Some(next)
    }

    /// Lets branches dig a cell each in turn, until none has room. A branch is a list of its
    /// cells that may still have room, the newest last.
    fn grow(&mut self, mut branches: Vec<Vec<usize>>, rng: &mut Rng) {
        while !branches.is_empty() {
            for branch in &mut branches {
                while !branch.is_empty() {
                    let forks = rng.below(FORK_ODDS) == 0;
                    let index = if forks { rng.below(branch.len()) } else { branch.len() - 1 };
                    if let Some(next) = self.extend(branch[index], rng) {
                        branch.push(next);
                        break;
                    }
                    branch.remove(index);
                }
            }
            branches.retain(|branch| !branch.is_empty());
        }
    }
}

//! The pilots that work on any board, by breadth-first search.

use crate::{
    play::snake::game::Game,
    puzzles::snake::grid::{distances, neighbours},
    seed,
};

/// The first step of a shortest path to the apple, or else the step with the most room behind it.
pub(super) fn greedy_step(game: &Game, apple: usize) -> Option<usize> {
    let room = |&cell: &usize| distances(cell, game.rules.size, &game.blocked).iter().flatten().count();
    path(game, apple).and_then(|path| path.first().copied()).or_else(|| open_steps(game).max_by_key(room))
}

/// A shortest path to the apple if the tail is in reach at its end; otherwise one step that keeps
/// the tail in reach. Last step first.
pub(super) fn careful_plan(game: &Game, apple: usize) -> Vec<usize> {
    if let Some(mut path) = path(game, apple).filter(|path| steps_to_tail_after(game, path).is_some()) {
        path.reverse();
        return path;
    }
    let safe = open_steps(game).filter_map(|cell| Some((cell, steps_to_tail_after(game, &[cell])?)));
    // The long way round makes room. A snake that has gone round twice is in a rut, and varies it.
    let in_rut = game.hunger > 2 * game.body.len();
    let merit = |&(cell, steps): &(usize, usize)| {
        if in_rut { seed::mix((game.steps * game.blocked.len() + cell) as u64) } else { steps as u64 }
    };
    safe.max_by_key(merit).map(|(cell, _)| cell).or_else(|| greedy_step(game, apple)).into_iter().collect()
}

fn open_steps(game: &Game) -> impl Iterator<Item = usize> {
    neighbours(game.head(), game.rules.size).filter(|&cell| game.is_open(cell))
}

/// A shortest path from the head to `goal`, round the body as it lies now.
fn path(game: &Game, goal: usize) -> Option<Vec<usize>> {
    let distances = distances(goal, game.rules.size, &game.blocked);
    let closer = |&cell: &usize| {
        let reachable = neighbours(cell, game.rules.size).filter(|&next| distances[next].is_some());
        reachable.min_by_key(|&next| distances[next]).filter(|_| cell != goal)
    };
    Some(std::iter::successors(Some(closer(&game.head())?), closer).collect())
}

/// How far the head would be from the tail after taking `path`; `None` if it could not follow it.
fn steps_to_tail_after(game: &Game, path: &[usize]) -> Option<usize> {
    let mut later = game.clone();
    path.iter().for_each(|&cell| later.enter(cell));
    if later.apple.is_none() || later.body.len() <= 2 {
        return Some(0);
    }
    later.blocked[later.body[0]] = false;
    let from_tail = distances(later.body[0], later.rules.size, &later.blocked);
    let steps = neighbours(later.head(), later.rules.size).filter_map(|cell| from_tail[cell]);
    // A tail that is still growing will not have made way for a head that comes too soon.
    steps.filter(|&steps| steps >= later.growing).max()
}

//! A board of walls and apples, and the proof of the one shortest route that eats them all.

use super::{Direction, grid};

#[derive(Debug, Clone)]
pub(super) struct Maze {
    pub size: usize,
    pub walls: Vec<bool>,
    pub start: usize,
    pub apples: Vec<usize>,
}

/// The cell that each step enters.
pub(super) type Route = Vec<usize>;

/// How the search first came to a state.
#[derive(Clone, Copy)]
struct Visit {
    steps: usize,
    from: usize,
    /// Whether another route gets here in as few steps.
    rivalled: bool,
}

impl Maze {
    /// The open cell one step from `cell`, and the apple on it as a bit in a set of apples.
    pub(super) fn exit(&self, cell: usize, direction: Direction) -> Option<(usize, usize)> {
        let next = direction.step(cell, self.size).filter(|&next| !self.walls[next])?;
        Some((next, self.apples.iter().position(|&apple| apple == next).map_or(0, |index| 1 << index)))
    }

    /// The one shortest route, or why the maze is no puzzle.
    ///
    /// Breadth-first search over (cell, apples eaten). A rival may cross itself here, so the proof
    /// holds for any reading of the rules.
    pub(super) fn only_route(&self) -> Result<Route, &'static str> {
        let area = self.walls.len();
        let all_eaten = (1 << self.apples.len()) - 1;
        let mut visits = vec![None; area << self.apples.len()];
        visits[self.start] = Some(Visit { steps: 0, from: self.start, rivalled: false });
        let mut front = vec![self.start];
        for steps in 1.. {
            for from in std::mem::take(&mut front) {
                let rivalled = visits[from].is_some_and(|visit| visit.rivalled);
                for (cell, apple) in Direction::ALL.into_iter().filter_map(|way| self.exit(from % area, way))
                {
                    let state = ((from / area) | apple) * area + cell;
                    match &mut visits[state] {
                        Some(visit) => visit.rivalled |= visit.steps == steps,
                        unseen => {
                            *unseen = Some(Visit { steps, from, rivalled });
                            front.push(state);
                        }
                    }
                }
            }
            let mut ends = front.iter().filter(|&state| state / area == all_eaten);
            match (ends.next(), ends.next()) {
                (None, _) if front.is_empty() => break,
                (None, _) => {}
                (Some(&end), None) if visits[end].is_some_and(|visit| !visit.rivalled) => {
                    return self.trace(&visits, end);
                }
                _ => return Err("there is more than one shortest route"),
            }
        }
        Err("the snake cannot reach every apple")
    }

    fn trace(&self, visits: &[Option<Visit>], end: usize) -> Result<Route, &'static str> {
        let back = std::iter::successors(Some(end), |&state| Some(visits[state]?.from));
        let mut route: Route =
            back.take_while(|&state| state != self.start).map(|state| state % self.walls.len()).collect();
        route.reverse();
        if self.revisits(&route) > 0 { Err("the shortest route enters a square twice") } else { Ok(route) }
    }

    /// How many steps enter a square where the snake has been.
    pub(super) fn revisits(&self, route: &[usize]) -> usize {
        (0..route.len())
            .filter(|&step| route[step] == self.start || route[..step].contains(&route[step]))
            .count()
    }

    /// Whether a snake that always made for a nearest apple, breaking ties luckily, could take `route`.
    pub(super) fn is_greedy(&self, route: &[usize]) -> bool {
        let mut uneaten = self.apples.clone();
        let mut head = self.start;
        route.split_inclusive(|cell| self.apples.contains(cell)).all(|leg| {
            let distances = grid::distances(head, self.size, &self.walls);
            let nearest = uneaten.iter().filter_map(|&apple| distances[apple]).min();
            head = leg[leg.len() - 1];
            uneaten.retain(|&apple| apple != head);
            nearest == Some(leg.len())
        })
    }

    pub(super) fn directions<'a>(&self, route: &'a [usize]) -> impl Iterator<Item = Direction> + use<'a> {
        let size = self.size;
        std::iter::once(self.start).chain(route.iter().copied()).zip(route).filter_map(move |(from, &to)| {
            Direction::ALL.into_iter().find(|direction| direction.step(from, size) == Some(to))
        })
    }
}

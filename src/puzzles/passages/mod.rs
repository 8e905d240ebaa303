//! What mazes of every shape share: the proof that one way leads to each cell, the levels' measure,
//! and the carving.

mod carve;
mod ground;
pub(super) mod look;
mod rung;

pub(super) use carve::{Effort, carve, carve_with};
pub(super) use rung::Rung;

use super::{Argument, Phrase, Status};
use crate::{Error, Result};

/// Numbered cells, of which neighbours are parted by a wall or joined by a passage.
pub(super) trait Passages {
    fn cell_count(&self) -> usize;

    /// Whether a number stands for a cell. A shape leaves some out.
    fn has_cell(&self, _cell: usize) -> bool {
        true
    }

    fn start(&self) -> usize;

    fn goal(&self) -> usize;

    /// The cells to which a passage could be dug, in an order that printed codes depend on.
    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize>;

    /// The cells one step away.
    fn passages(&self, cell: usize) -> impl Iterator<Item = usize>;

    /// Takes away the wall between two neighbours.
    fn join(&mut self, one: usize, other: usize);

    /// How far the goal would be without walls.
    fn distance_to_goal(&self, cell: usize) -> usize;

    /// A cell as explanations name it.
    fn name(&self, cell: usize) -> String;

    /// Whether someone who follows `route` has a choice on its cell at `position`.
    fn is_fork(&self, route: &[usize], position: usize) -> bool {
        let way_back = usize::from(position > 0);
        self.passages(route[position]).count() > way_back + 1
    }

    /// For each cell that can be reached, the one before it on a shortest way from the start.
    fn predecessors(&self) -> Vec<Option<usize>> {
        let mut before = vec![None; self.cell_count()];
        before[self.start()] = Some(self.start());
        let mut queue = std::collections::VecDeque::from([self.start()]);
        while let Some(cell) = queue.pop_front() {
            for next in self.passages(cell) {
                if before[next].is_none() {
                    before[next] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        before
    }

    /// The cells from the start to `end`, which can be reached.
    fn way_to(&self, end: usize, before: &[Option<usize>]) -> Vec<usize> {
        let back = std::iter::successors(Some(end), |&cell| before[cell].filter(|_| cell != self.start()));
        let mut way: Vec<usize> = back.collect();
        way.reverse();
        way
    }

    /// The passages that no shortest way uses. Each closes a loop.
    fn shortcuts(&self, before: &[Option<usize>]) -> impl Iterator<Item = (usize, usize)> {
        let reached = (0..self.cell_count()).filter(|&cell| before[cell].is_some());
        let passages = reached.flat_map(|cell| self.passages(cell).map(move |next| (cell, next)));
        passages
            .filter(|&(cell, next)| cell < next && before[cell] != Some(next) && before[next] != Some(cell))
    }

    /// The cells of the route, or why these walls are no maze.
    fn only_route(&self) -> Result<Vec<usize>> {
        let unsound = |why: String| {
            Error::new(format!("this maze is not sound: {why}"))
                .with_hint("every square must be reached, by exactly one way")
        };
        let name = |cell| self.name(cell);
        let before = self.predecessors();
        if before[self.goal()].is_none() {
            return Err(unsound("no way leads from the start to the goal".into()));
        }
        if let Some((cell, next)) = self.shortcuts(&before).next() {
            return Err(unsound(format!("the opening from {} to {} closes a loop", name(cell), name(next))));
        }
        match (0..before.len()).find(|&cell| before[cell].is_none() && self.has_cell(cell)) {
            Some(cell) => Err(unsound(format!("{} is walled off", name(cell)))),
            None => Ok(self.way_to(self.goal(), &before)),
        }
    }

    /// Whether walls that are no maze have no route or several.
    fn diagnose(&self) -> Status {
        let before = self.predecessors();
        if before[self.goal()].is_none() {
            return Status::None;
        }
        let mut on_route = vec![false; self.cell_count()];
        self.way_to(self.goal(), &before).into_iter().for_each(|cell| on_route[cell] = true);
        // A second route needs a loop whose two sides leave the first at different cells.
        let leaves_at =
            |cell| std::iter::successors(Some(cell), |&cell| before[cell]).find(|&cell| on_route[cell]);
        if self.shortcuts(&before).any(|(cell, next)| leaves_at(cell) != leaves_at(next)) {
            Status::Multiple
        } else {
            Status::Unproved
        }
    }

    /// Whether a walk that enters `cell` from `from`, and never turns back, can have so many cells.
    fn leads_on(&self, from: usize, cell: usize, cells: usize) -> bool {
        cells <= 1 || self.passages(cell).any(|next| next != from && self.leads_on(cell, next, cells - 1))
    }

    /// What to say of each run of steps along `route` that go one way. `ways` names every step's.
    fn directions(&self, route: &[usize], ways: &[&str]) -> Vec<String> {
        let mut sentences = vec![format!("Go in at the top, at {}.", self.name(route[0]))];
        let mut position = 0;
        for run in ways.chunk_by(|one, next| one == next) {
            let opening = if self.is_fork(route, position) { "At this fork, go" } else { "Go" };
            position += run.len();
            sentences.push(format!("{opening} {} {} to {}.", run.len(), run[0], self.name(route[position])));
        }
        sentences
    }

    /// Which way to go at the first fork, if there is one.
    fn fork_hint(&self, route: &[usize], ways: &[&str]) -> Option<Phrase> {
        let fork = (0..ways.len()).find(|&position| self.is_fork(route, position))?;
        Some(
            Phrase::new("hint-fork")
                .with("direction", Argument::Message(format!("direction-{}", ways[fork]))),
        )
    }
}

//! A maze's walls, and the proof that they leave one way to every square.

use crate::{
    Error, Result,
    figure::Edge,
    puzzles::{Status, finding::cell_name, snake::Direction},
};

#[derive(Debug, Clone)]
pub(super) struct Plan {
    pub rows: usize,
    pub columns: usize,
    /// For each square, the sum of the [`bit`]s of its sides that lead to another square.
    pub open: Vec<u8>,
    /// In the top row.
    pub start: usize,
    /// In the bottom row.
    pub goal: usize,
}

/// A side's part in [`Plan::open`].
pub(super) fn bit(direction: Direction) -> u8 {
    match direction {
        Direction::Up => Edge::Top.bit(),
        Direction::Right => Edge::Right.bit(),
        Direction::Down => Edge::Bottom.bit(),
        Direction::Left => Edge::Left.bit(),
    }
}

impl Plan {
    /// The next square this way, wall or no wall.
    pub(super) fn beside(&self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Down => Some(cell + self.columns).filter(|&below| below < self.open.len()),
            _ => direction.step(cell, self.columns),
        }
    }

    pub(super) fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.beside(cell, direction))
    }

    /// The next square this way, unless a wall is in between.
    pub(super) fn step(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.beside(cell, direction).filter(|_| self.open[cell] & bit(direction) != 0)
    }

    /// The squares one step away.
    pub(super) fn passages(&self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    pub(super) fn direction(&self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.beside(from, direction) == Some(to))
    }

    /// Takes away the wall between two neighbours.
    pub(super) fn join(&mut self, one: usize, other: usize) {
        self.open[one] |= self.direction(one, other).map_or(0, bit);
        self.open[other] |= self.direction(other, one).map_or(0, bit);
    }

    /// For each square that can be reached, the one before it on a shortest way from the start.
    fn predecessors(&self) -> Vec<Option<usize>> {
        let mut before = vec![None; self.open.len()];
        before[self.start] = Some(self.start);
        let mut queue = std::collections::VecDeque::from([self.start]);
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

    /// The squares from the start to `end`, which can be reached.
    fn way_to(&self, end: usize, before: &[Option<usize>]) -> Vec<usize> {
        let back = std::iter::successors(Some(end), |&cell| before[cell].filter(|_| cell != self.start));
        let mut way: Vec<usize> = back.collect();
        way.reverse();
        way
    }

    /// The passages that no shortest way uses. Each closes a loop.
    fn shortcuts(&self, before: &[Option<usize>]) -> impl Iterator<Item = (usize, usize)> {
        let reached = (0..self.open.len()).filter(|&cell| before[cell].is_some());
        let passages = reached.flat_map(|cell| self.passages(cell).map(move |next| (cell, next)));
        passages
            .filter(|&(cell, next)| cell < next && before[cell] != Some(next) && before[next] != Some(cell))
    }

    /// The squares of the route, or why these walls are no maze.
    pub(super) fn only_route(&self) -> Result<Vec<usize>> {
        let unsound = |why: String| {
            Error::new(format!("this maze is not sound: {why}"))
                .with_hint("every square must be reached, by exactly one way")
        };
        let name = |cell| cell_name(cell, self.columns);
        let before = self.predecessors();
        if before[self.goal].is_none() {
            return Err(unsound("no way leads from the start to the goal".into()));
        }
        if let Some((cell, next)) = self.shortcuts(&before).next() {
            return Err(unsound(format!("the opening from {} to {} closes a loop", name(cell), name(next))));
        }
        match before.iter().position(Option::is_none) {
            Some(cell) => Err(unsound(format!("{} is walled off", name(cell)))),
            None => Ok(self.way_to(self.goal, &before)),
        }
    }

    /// Whether walls that are no maze have no route or several.
    pub(super) fn diagnose(&self) -> Status {
        let before = self.predecessors();
        if before[self.goal].is_none() {
            return Status::None;
        }
        let mut on_route = vec![false; self.open.len()];
        self.way_to(self.goal, &before).into_iter().for_each(|cell| on_route[cell] = true);
        // A second route needs a loop whose two sides leave the first at different squares.
        let leaves_at =
            |cell| std::iter::successors(Some(cell), |&cell| before[cell]).find(|&cell| on_route[cell]);
        if self.shortcuts(&before).any(|(cell, next)| leaves_at(cell) != leaves_at(next)) {
            Status::Multiple
        } else {
            Status::Unproved
        }
    }

    /// How many squares the longest walk has that enters `cell` from `from` and never turns back.
    /// The plan must have no loop.
    pub(super) fn depth(&self, from: usize, cell: usize) -> usize {
        let mut deepest = 0;
        let mut waiting = vec![(from, cell, 1)];
        while let Some((from, cell, depth)) = waiting.pop() {
            deepest = deepest.max(depth);
            waiting
                .extend(self.passages(cell).filter(|&next| next != from).map(|next| (cell, next, depth + 1)));
        }
        deepest
    }
}

//! Short ways to the apple through the one-way [`Streets`].
//!
//! The search knows that the tail moves on while the head travels, and so finds ways that are
//! closed now but will be open in time.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::streets::{Exit, Streets};
use crate::play::snake::game::Game;

const STEP_COST: usize = 10;
/// Touching a fresh post costs a little extra, which keeps the snake coiled and the board open.
const FRESH_POST_COST: usize = 1;
/// What lies ahead depends on the way taken so far, so the search may come to a cell many times.
const VISITS_PER_CELL: usize = 64;

/// A place on a way that is being tried. Node 0 is the head.
#[derive(Debug, Clone, Copy)]
struct Node {
    cell: usize,
    parent: usize,
    steps: usize,
    cost: usize,
}

/// Segments are numbered from the tail's 0, and the numbers go on along the way being tried.
#[derive(Debug, Clone, Copy)]
struct Segment {
    number: usize,
    cell: usize,
}

pub(super) struct Planner<'a> {
    streets: &'a Streets,
    game: &'a Game,
    apple: usize,
    /// The number of the segment on each cell.
    on_cell: Vec<Option<usize>>,
    /// The segment nearest the head that touches each post.
    at_post: Vec<Option<Segment>>,
    nodes: Vec<Node>,
}

impl<'a> Planner<'a> {
    pub(super) fn new(streets: &'a Streets, game: &'a Game, apple: usize) -> Self {
        let mut on_cell = vec![None; streets.posts.len()];
        let mut at_post = vec![None; streets.posts.len()];
        for (number, &cell) in game.body.iter().enumerate() {
            on_cell[cell] = Some(number);
            streets.posts[cell].iter().for_each(|&post| at_post[post] = Some(Segment { number, cell }));
        }
        let nodes = vec![Node { cell: game.head(), parent: 0, steps: 0, cost: 0 }];
        Self { streets, game, apple, on_cell, at_post, nodes }
    }

    /// The cells of a safe way to the apple, last step first.
    pub(super) fn plan(mut self) -> Vec<usize> {
        let end = self.search().unwrap_or_else(|| self.go_round());
        self.way_back(end).map(|node| node.cell).collect()
    }

    /// A* search. It may miss every way there is, as it gives up on cells that it has often seen.
    fn search(&mut self) -> Option<usize> {
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let mut visits = vec![(0, None); self.on_cell.len()];
        while let Some(Reverse((_, index))) = open.pop() {
            let Node { cell, steps, .. } = self.nodes[index];
            if cell == self.apple {
                return Some(index);
            }
            let (count, last_steps) = visits[cell];
            if count == VISITS_PER_CELL || last_steps == Some(steps) {
                continue;
            }
            visits[cell] = (count + 1, Some(steps));
            for &exit in &self.streets.exits[cell] {
                let ahead = self.distance_to_apple(exit.cell);
                // A loop does no harm if the tail will have undone it before the apple is eaten.
                let tails = [steps, steps + ahead].map(|steps| steps.saturating_sub(self.game.growing));
                if let Some(node) = self.step(index, exit, tails) {
                    open.push(Reverse((node.cost + ahead * STEP_COST, self.nodes.len())));
                    self.nodes.push(node);
                }
            }
        }
        None
    }

    /// The way that cannot fail: were the tail to stand still, any allowed steps would trace a
    /// cycle through every cell.
    fn go_round(&mut self) -> usize {
        let mut index = 0;
        while self.nodes[index].cell != self.apple {
            let exits = self.streets.exits[self.nodes[index].cell].iter();
            let steps = exits.filter_map(|&exit| self.step(index, exit, [0, 0]));
            let Some(node) = steps.min_by_key(|node| self.distance_to_apple(node.cell)) else { break };
            index = self.nodes.len();
            self.nodes.push(node);
        }
        index
    }

    /// The node after taking `exit`, unless it hits a segment numbered `tail` or more, or closes a
    /// loop with those numbered `final_tail` or more.
    fn step(&self, from: usize, exit: Exit, [tail, final_tail]: [usize; 2]) -> Option<Node> {
        if self.on_cell[exit.cell].is_some_and(|number| number >= tail) {
            return None;
        }
        let head = self.game.body.len() - 1;
        let laid = self.way_back(from).map(|node| Segment { number: head + node.steps, cell: node.cell });
        let mut toucher = None;
        for segment in laid.take_while(|segment| segment.number >= tail) {
            if segment.cell == exit.cell {
                return None;
            }
            if toucher.is_none()
                && exit.post.is_some_and(|post| self.streets.posts[segment.cell].contains(&post))
            {
                toucher = Some(segment);
            }
        }
        let toucher =
            toucher.or_else(|| self.at_post[exit.post?]).filter(|segment| segment.number >= final_tail);
        let extra = match toucher {
            Some(segment) if Some(segment.cell) != exit.opposite => return None,
            None if exit.post.is_some() => FRESH_POST_COST,
            _ => 0,
        };
        let Node { steps, cost, .. } = self.nodes[from];
        Some(Node { cell: exit.cell, parent: from, steps: steps + 1, cost: cost + STEP_COST + extra })
    }

    fn way_back(&self, from: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(&self.nodes[from]), |node| Some(&self.nodes[node.parent]))
            .take_while(|node| node.steps > 0)
    }

    fn distance_to_apple(&self, cell: usize) -> usize {
        let size = self.game.rules.size;
        (cell / size).abs_diff(self.apple / size) + (cell % size).abs_diff(self.apple % size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        play::snake::game::{Ending, Rules},
        seed::Rng,
    };

    #[test]
    fn going_round_works_from_wherever_the_search_has_led() {
        for (seed, size) in (0..40).zip([4, 6, 8, 12].into_iter().cycle()) {
            let streets = Streets::new(size);
            let rules = Rules { size, length: 1, growth: 1 + seed as usize % 3, obstacles: 0 };
            let mut game = Game::new(rules, Rng::new(seed));
            while let (Some(apple), None) = (game.apple, game.ending) {
                let mut planner = Planner::new(&streets, &game, apple);
                let end = if game.score % 2 == 1 { planner.search() } else { None };
                let end = end.unwrap_or_else(|| planner.go_round());
                let way: Vec<usize> = planner.way_back(end).map(|node| node.cell).collect();
                assert_eq!(way[0], apple);
                way.into_iter().rev().for_each(|cell| game.enter(cell));
            }
            assert_eq!(game.ending, Some(Ending::Won));
        }
    }
}

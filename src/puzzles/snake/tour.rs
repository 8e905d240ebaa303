//! The generator's quick way to shortest routes: Held and Karp's table over sets of apples.
//! The proof does not use it.

use super::{Direction, Maze, Route, grid};

pub(super) struct Tours<'a> {
    maze: &'a Maze,
    /// For each cell, the distance to each apple.
    distances: Vec<usize>,
    /// For each set of uneaten apples, and each apple to start from, the fewest steps to eat the set.
    remaining: Vec<usize>,
}

impl<'a> Tours<'a> {
    /// No square of `maze` may be walled off.
    pub(super) fn new(maze: &'a Maze) -> Self {
        let apples = maze.apples.len();
        let from_apples: Vec<_> =
            maze.apples.iter().map(|&apple| grid::distances(apple, maze.size, &maze.walls)).collect();
        let distances =
            (0..maze.walls.len()).flat_map(|cell| from_apples.iter().map(move |to| to[cell].unwrap_or(0)));
        let mut tours = Self { maze, distances: distances.collect(), remaining: vec![0; apples << apples] };
        for uneaten in 1..1usize << apples {
            for apple in (0..apples).filter(|apple| uneaten >> apple & 1 == 0) {
                tours.remaining[uneaten * apples + apple] = tours.steps(maze.apples[apple], uneaten);
            }
        }
        tours
    }

    /// Of the shortest routes, the first in dictionary order, with [`Direction::ALL`] for alphabet.
    pub(super) fn first(&self) -> Route {
        self.route(Direction::ALL)
    }

    /// The last in that order. It is the same as the first exactly when there is only one.
    pub(super) fn last(&self) -> Route {
        let mut order = Direction::ALL;
        order.reverse();
        self.route(order)
    }

    fn steps(&self, cell: usize, uneaten: usize) -> usize {
        let apples = self.maze.apples.len();
        let by_way_of = |apple: usize| {
            self.distances[cell * apples + apple] + self.remaining[(uneaten ^ 1 << apple) * apples + apple]
        };
        (0..apples).filter(|apple| uneaten >> apple & 1 == 1).map(by_way_of).min().unwrap_or(0)
    }

    fn route(&self, order: [Direction; 4]) -> Route {
        let advance = |&(cell, uneaten): &(usize, usize)| {
            let steps = self.steps(cell, uneaten);
            let exits = order.into_iter().filter_map(|direction| self.maze.exit(cell, direction));
            exits
                .map(|(next, apple)| (next, uneaten & !apple))
                .find(|&(next, left)| self.steps(next, left) < steps)
        };
        let outset = (self.maze.start, (1 << self.maze.apples.len()) - 1);
        std::iter::successors(advance(&outset), advance).map(|(cell, _)| cell).collect()
    }
}

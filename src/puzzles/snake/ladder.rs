//! The ten levels, and building a maze for one.

use std::ops::RangeInclusive;

use super::{Maze, Route, Snake, Tours, grid};
use crate::{Error, Result, seed::Rng};

pub(super) struct Rung {
    pub size: usize,
    pub apples: usize,
    pub steps: RangeInclusive<usize>,
    /// Whether always heading for the nearest apple must fail.
    pub needs_planning: bool,
}

const fn rung(size: usize, apples: usize, steps: RangeInclusive<usize>) -> Rung {
    Rung { size, apples, steps, needs_planning: apples >= 3 }
}

static LADDER: [Rung; 10] = [
    rung(4, 1, 3..=5),
    rung(5, 1, 6..=9),
    rung(5, 2, 7..=11),
    rung(6, 2, 10..=14),
    rung(6, 3, 12..=17),
    rung(7, 4, 16..=22),
    rung(8, 5, 21..=28),
    rung(9, 6, 27..=35),
    rung(10, 7, 33..=43),
    rung(12, 8, 42..=56),
];

/// How many puzzles level 1 has, as the tests count them. The other levels have millions.
pub(super) const FIRST_POOL: usize = 29_680;

/// Far more than any level needs: a bound, so that a fault could never be a hang.
const ATTEMPTS: usize = 100_000;
const APPLE_MOVES: usize = 100;

pub(super) fn level_of(maze: &Maze, route: &[usize]) -> Option<u8> {
    LADDER.iter().position(|rung| rung.fits(maze, route)).map(|index| index as u8 + 1)
}

/// A level in a line of English.
pub(super) fn in_words(level: u8) -> String {
    let Rung { size, apples, steps, .. } = &LADDER[usize::from(level) - 1];
    let apples = if *apples == 1 { "one apple".into() } else { format!("{apples} apples") };
    format!("{size}×{size}, {apples}, {} to {} steps", steps.start(), steps.end())
}

impl Rung {
    pub(super) fn of(level: u8) -> Result<&'static Self> {
        super::KINDS[0].check_level(level).map(|()| &LADDER[usize::from(level) - 1])
    }

    fn fits(&self, maze: &Maze, route: &[usize]) -> bool {
        (self.size, self.apples) == (maze.size, maze.apples.len())
            && self.steps.contains(&route.len())
            && !(self.needs_planning && maze.is_greedy(route))
    }

    pub(super) fn walls(&self) -> usize {
        self.size * self.size / 4
    }

    pub(super) fn generate(&self, rng: &mut Rng) -> Result<Snake> {
        (0..ATTEMPTS)
            .find_map(|_| self.attempt(rng))
            .ok_or_else(|| Error::new("no snake maze of this level turned up").with_hint("try another seed"))
    }

    /// A small maze is drawn whole, which makes each equally likely. A large one would hardly ever
    /// pass, so its apples are moved about, and some walls are held back to close rival routes.
    fn attempt(&self, rng: &mut Rng) -> Option<Snake> {
        let spare = if self.size <= 5 { 0 } else { self.walls() / 3 };
        let mut maze = Some(self.scatter(self.walls() - spare, rng)).filter(is_inviting)?;
        if spare > 0 {
            let route = self.arrange_apples(&mut maze, rng)?;
            close_rivals(&mut maze, &route, spare, rng)?;
        }
        self.accept(&maze).map(|route| Snake { maze, route })
    }

    /// Moves one apple at a time, keeping every move that is no worse, until the first shortest
    /// route suits the level.
    fn arrange_apples(&self, maze: &mut Maze, rng: &mut Rng) -> Option<Route> {
        // Left to chance, nearly every route would be as short as the level allows.
        let wanted = self.steps.start() + rng.below(self.steps.clone().count() * 2 / 3);
        let faults = |maze: &Maze, route: &[usize]| {
            let misfit = wanted.saturating_sub(route.len()) + route.len().saturating_sub(*self.steps.end());
            misfit + 2 * maze.revisits(route) + 2 * usize::from(self.needs_planning && maze.is_greedy(route))
        };
        let mut fewest = usize::MAX;
        for _ in 0..APPLE_MOVES {
            let mut trial = maze.clone();
            trial.apples[rng.below(self.apples)] = rng.pick(&clear_cells(maze, &maze.apples));
            let route = Tours::new(&trial).first();
            let found = faults(&trial, &route);
            if found <= fewest {
                (*maze, fewest) = (trial, found);
            }
            if found == 0 {
                return Some(route);
            }
        }
        None
    }

    /// The one route, if the maze makes a good puzzle of this level.
    pub(super) fn accept(&self, maze: &Maze) -> Option<Route> {
        let tours = Tours::new(Some(maze).filter(|maze| is_inviting(maze))?);
        Some(tours.first())
            .filter(|route| *route == tours.last() && maze.revisits(route) == 0 && self.fits(maze, route))
    }

    fn scatter(&self, walls: usize, rng: &mut Rng) -> Maze {
        let mut cells: Vec<usize> = (0..self.size * self.size).collect();
        rng.shuffle(&mut cells);
        let apples = cells[1..=self.apples].to_vec();
        let mut maze = Maze { size: self.size, walls: vec![false; cells.len()], start: cells[0], apples };
        cells.iter().rev().take(walls).for_each(|&cell| maze.walls[cell] = true);
        maze
    }
}

/// No square is walled off, and the first step is a choice.
fn is_inviting(maze: &Maze) -> bool {
    grid::neighbours(maze.start, maze.size).filter(|&cell| !maze.walls[cell]).count() > 1
        && grid::connected(maze.start, maze.size, &maze.walls)
}

/// Builds `walls` more walls off `route`: across its rivals while it has any, then anywhere.
fn close_rivals(maze: &mut Maze, route: &[usize], walls: usize, rng: &mut Rng) -> Option<()> {
    for _ in 0..walls {
        let tours = Tours::new(maze);
        let rivals = [tours.first(), tours.last()];
        let mut sites = clear_cells(maze, route);
        if rivals[0] != rivals[1] {
            sites.retain(|cell| rivals.iter().any(|rival| rival.contains(cell)));
        }
        add_wall(maze, sites, rng)?;
    }
    Some(())
}

fn clear_cells(maze: &Maze, taken: &[usize]) -> Vec<usize> {
    (0..maze.walls.len())
        .filter(|&cell| !maze.walls[cell] && cell != maze.start && !taken.contains(&cell))
        .collect()
}

/// Builds on one of `sites`, if any leaves the maze inviting.
fn add_wall(maze: &mut Maze, mut sites: Vec<usize>, rng: &mut Rng) -> Option<()> {
    rng.shuffle(&mut sites);
    for cell in sites {
        maze.walls[cell] = true;
        if is_inviting(maze) {
            return Some(());
        }
        maze.walls[cell] = false;
    }
    None
}

//! Snakes that steer themselves.

mod breadth_first;
mod planner;
mod streets;

use planner::Planner;
use streets::Streets;

use super::game::{Ending, Game, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Strategy {
    /// Fills any even-sided board without obstacles; elsewhere keeps its tail in reach
    Best,
    /// Always takes the shortest path to the apple, and sooner or later traps itself
    Bfs,
}

/// A pilot gives up after this many steps without an apple, for each cell of the board.
const PATIENCE: usize = 20;

#[derive(Debug)]
pub(super) struct Pilot {
    method: Method,
    /// The cells still to enter, last first.
    plan: Vec<usize>,
}

#[derive(Debug)]
enum Method {
    Greedy,
    Careful,
    OneWay(Streets),
}

impl Pilot {
    pub(super) fn new(strategy: Strategy, rules: Rules) -> Self {
        let method = match strategy {
            Strategy::Bfs => Method::Greedy,
            Strategy::Best if rules.size % 2 == 1 || rules.obstacles > 0 => Method::Careful,
            Strategy::Best => Method::OneWay(Streets::new(rules.size)),
        };
        Self { method, plan: Vec::new() }
    }

    pub(super) fn name(&self) -> &'static str {
        match self.method {
            Method::Greedy => "shortest path",
            Method::Careful => "tail in reach",
            Method::OneWay(_) => "one-way streets",
        }
    }

    /// Takes one step in a game that has not ended.
    pub(super) fn drive(&mut self, game: &mut Game) {
        if let Some(apple) = game.apple.filter(|_| self.plan.is_empty()) {
            self.plan = match &self.method {
                Method::Greedy => breadth_first::greedy_step(game, apple).into_iter().collect(),
                Method::Careful => breadth_first::careful_plan(game, apple),
                Method::OneWay(streets) => Planner::new(streets, game, apple).plan(),
            };
        }
        let patient = matches!(self.method, Method::OneWay(_)) || game.hunger < PATIENCE * game.blocked.len();
        match self.plan.pop() {
            Some(cell) if patient => game.enter(cell),
            Some(_) => game.ending = Some(Ending::Starved),
            None => game.ending = Some(Ending::Trapped),
        }
    }
}

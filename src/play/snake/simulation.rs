//! Many games by a pilot, with no screen.

use rayon::prelude::*;

use super::{
    game::{Ending, Game, Rules},
    pilot::{Pilot, Strategy},
};

#[derive(Debug)]
pub(crate) struct Summary {
    pub games: u32,
    pub wins: usize,
    pub mean_steps: f64,
    pub mean_length: f64,
}

/// Plays `games` games, calling `finished` after each.
pub(crate) fn simulate(
    rules: Rules,
    strategy: Strategy,
    seed: &str,
    games: u32,
    finished: impl Fn() + Sync,
) -> Summary {
    let play = |round: u32| {
        let mut game = Game::new(rules, crate::play::stream(seed, round.into()));
        let mut pilot = Pilot::new(strategy, rules);
        while game.ending.is_none() {
            pilot.drive(&mut game);
        }
        finished();
        [usize::from(game.ending == Some(Ending::Won)), game.steps, game.body.len()]
    };
    let add = |a: [usize; 3], b: [usize; 3]| std::array::from_fn(|index| a[index] + b[index]);
    let [wins, steps, length] = (0..games).into_par_iter().map(play).reduce(|| [0; 3], add);
    let mean = |total: usize| total as f64 / f64::from(games);
    Summary { games, wins, mean_steps: mean(steps), mean_length: mean(length) }
}

//! Snake, for a player or a pilot.

mod field;
mod game;
mod pilot;
mod screen;
mod simulation;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use game::Game;
pub(crate) use game::{Rules, most_obstacles};
pub(crate) use pilot::Strategy;
use screen::GameScreen;
use serde::{Deserialize, Serialize};
pub(crate) use simulation::{Summary, simulate};

use super::{
    Warn,
    store::Store,
    terminal::{self, Flow, Terminal},
    theme,
};
use crate::Result;

/// The most steps a second.
pub(crate) const FASTEST: u32 = 1000;
/// A board shrinks no further than this to fit a terminal.
const SMALLEST_FITTED: usize = 10;
const NO_TERMINAL: &str = "run it in a terminal, or use --simulate N to play without a screen";

#[derive(Debug)]
pub(crate) struct Settings {
    pub rules: Rules,
    /// Steps a second.
    pub speed: u32,
    /// `None` if the player steers.
    pub strategy: Option<Strategy>,
    pub seed: String,
}

/// The best score under each set of rules.
#[derive(Default, Serialize, Deserialize)]
struct Scores {
    best: BTreeMap<String, usize>,
}

/// The largest board up to `wanted` that fits the terminal, with even sides if `even`.
pub(crate) fn fitting_size(wanted: usize, even: bool) -> Result<usize> {
    let room = terminal::measure(NO_TERMINAL)?;
    let fits = |&size: &usize| theme::fits(field::extent(size, 1), room) && !(even && size % 2 == 1);
    Ok((SMALLEST_FITTED..=wanted).rfind(fits).unwrap_or(SMALLEST_FITTED))
}

pub(crate) fn play(mut settings: Settings, warn: Warn) -> Result<()> {
    terminal::measure(NO_TERMINAL)?;
    let Rules { size, growth, obstacles, .. } = settings.rules;
    let table = format!("size {size}, speed {}, growth {growth}, obstacles {obstacles}", settings.speed);
    let store = Store::new("snake.json")?;
    let load = || store.load(Ok::<Scores, _>).map(Option::unwrap_or_default);
    let scores = load().or_else(|fault| warn(fault.message()).map(|()| Scores::default()))?;
    let mut best = scores.best.get(&table).copied().unwrap_or(0);

    // A score that cannot be saved is no reason to stop playing, so that is told at the end.
    let mut saved = Ok(());
    let mut terminal = Terminal::open()?;
    for round in 0.. {
        let mut screen =
            GameScreen::new(Game::new(settings.rules, super::stream(&settings.seed, round)), &settings, best);
        let flow = terminal.run(&mut screen);
        settings.speed = screen.speed;
        if settings.strategy.is_none() && screen.game.score > best {
            best = screen.game.score;
            // Read again, as another window may have set a record meanwhile.
            let mut scores = load().unwrap_or_default();
            let kept = scores.best.entry(table.clone()).or_default();
            *kept = best.max(*kept);
            saved = store.save(scores);
        }
        if flow? == Flow::Quit {
            break;
        }
    }
    saved
}

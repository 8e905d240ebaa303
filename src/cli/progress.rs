//! A progress bar that appears only on a terminal, and only once the work has proved long.

use std::{
    io::{self, IsTerminal},
    sync::Once,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::progress::Progress;

const PATIENCE: Duration = Duration::from_millis(400);

pub(super) struct Bar {
    bar: Option<ProgressBar>,
    started: Instant,
    revealed: Once,
}

impl Bar {
    pub(super) fn new(quiet: bool) -> Self {
        let style = || {
            ProgressStyle::with_template("{msg:15} {wide_bar} {percent:>3}%")
                .unwrap_or_else(|_| ProgressStyle::default_bar())
        };
        let bar = (!quiet && io::stderr().is_terminal()).then(|| ProgressBar::hidden().with_style(style()));
        Self { bar, started: Instant::now(), revealed: Once::new() }
    }
}

impl Progress for Bar {
    fn begin(&self, stage: &'static str, steps: usize) {
        let Some(bar) = &self.bar else { return };
        bar.set_position(0);
        bar.set_length(steps as u64);
        bar.set_message(stage);
    }

    fn advance(&self, steps: usize) {
        let Some(bar) = &self.bar else { return };
        if self.started.elapsed() > PATIENCE {
            self.revealed.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        bar.inc(steps as u64);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

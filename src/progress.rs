//! Telling a front end how long work is getting on.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Hears of each stage of the work, and of each step done.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: &'static str, _steps: usize) {}
    fn advance(&self, _steps: usize) {}
}

impl Progress for () {}

/// Tells a library user's function the share of the current stage that is done.
pub(crate) struct Listener {
    tell: Box<dyn Fn(f32) + Send + Sync>,
    steps: AtomicUsize,
    done: AtomicUsize,
}

impl Listener {
    pub(crate) fn new(tell: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self { tell: Box::new(tell), steps: AtomicUsize::new(0), done: AtomicUsize::new(0) }
    }
}

impl Progress for Listener {
    fn begin(&self, _stage: &'static str, steps: usize) {
        self.steps.store(steps, Ordering::Relaxed);
        self.done.store(0, Ordering::Relaxed);
        (self.tell)(0.0);
    }

    fn advance(&self, steps: usize) {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        (self.tell)((done as f32 / self.steps.load(Ordering::Relaxed).max(1) as f32).min(1.0));
    }
}

// Nothing that a panic could leave half done is kept here.
impl std::panic::RefUnwindSafe for Listener {}
impl std::panic::UnwindSafe for Listener {}

impl std::fmt::Debug for Listener {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Listener")
    }
}

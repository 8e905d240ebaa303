//! Panics in other crates' readers, which mean only that a file is damaged.

use std::{
    cell::RefCell,
    panic::{self, UnwindSafe},
};

use crate::{Error, Result};

thread_local! {
    static MEANING: RefCell<Option<Error>> = const { RefCell::new(None) };
}

/// Runs a reader whose panic is to count as the error `meaning`.
pub(crate) fn taken_as<T>(meaning: Error, read: impl FnOnce() -> Result<T> + UnwindSafe) -> Result<T> {
    MEANING.set(Some(meaning.clone()));
    let outcome = panic::catch_unwind(read);
    MEANING.set(None);
    outcome.unwrap_or(Err(meaning))
}

/// What a panic on this thread would mean. A program that does not unwind asks in its panic hook.
pub(crate) fn meaning() -> Option<Error> {
    MEANING.take()
}

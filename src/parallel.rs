//! Work on all threads, with the results in order.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// What `work` makes of each item. Threads take one at a time, since some take far longer than others.
pub(crate) fn map<'a, T: Sync, U: Send>(items: &'a [T], work: impl Fn(&'a T) -> U + Sync) -> Vec<U> {
    let results: Vec<Mutex<Option<U>>> = items.iter().map(|_| Mutex::new(None)).collect();
    for_each_place(items.len(), &|place| {
        let result = work(&items[place]);
        *results[place].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    });
    results.into_iter().filter_map(|result| result.into_inner().ok()?).collect()
}

/// Not generic, so that rayon's machinery is compiled once rather than for each caller.
fn for_each_place(count: usize, work: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().with_max_len(1).for_each(work);
}

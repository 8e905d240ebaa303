//! The puzzles that a command's arguments stand for.

use std::{
    ffi::{OsStr, OsString},
    iter,
    path::Path,
};

use super::Console;
use crate::{
    Error,
    input::{self, Entries},
    puzzles::Kind,
    world::World,
};

/// A code or grid that was typed with spaces, but without quotes, is one input.
pub(super) fn rejoined(inputs: &[OsString]) -> Vec<OsString> {
    let whole = inputs.join(" ".as_ref());
    let are_scraps = inputs.iter().all(|part| part.len() < 16 && part != "-" && !Path::new(part).exists());
    if are_scraps && whole.to_str().is_some_and(input::is_literal) { vec![whole] } else { inputs.into() }
}

/// The puzzles of an input, or just those with this number.
pub(super) fn chosen(
    input: &OsStr,
    kind: Option<&'static Kind>,
    number: Option<usize>,
    console: &Console,
) -> Entries {
    let mut warnings = Vec::new();
    let mut entries = input::read(&World::system(), input, kind, &mut warnings)
        .and_then(|entries| warnings.iter().try_for_each(|warning| console.warn(warning)).map(|()| entries))
        .unwrap_or_else(|error| Box::new(iter::once(Err(error))));
    if let Some(number) = number {
        entries = numbered(entries, number, input);
    }
    // The first note speaks for a whole file.
    let mut console = Some(console.clone());
    Box::new(entries.inspect(move |entry| {
        if let Some(note) = entry.as_ref().ok().and_then(|entry| entry.note())
            && let Some(console) = console.take()
        {
            console.note(&note);
        }
    }))
}

/// The puzzles with that number in their book, or else the one at that place in its file.
fn numbered(entries: Entries, wanted: usize, input: &OsStr) -> Entries {
    let mut numbers = None;
    let mut found = Vec::new();
    for (position, entry) in (1..).zip(entries) {
        let number = entry.as_ref().map_or(wanted, |entry| entry.number.unwrap_or(position));
        numbers = Some(numbers.map_or((number, number), |(low, high)| (number.min(low), number.max(high))));
        if number == wanted {
            // In a class set each pupil may have a puzzle of that number; in a plain file only one can.
            let by_position = entry.as_ref().is_ok_and(|entry| entry.number.is_none());
            found.push(entry);
            if by_position {
                break;
            }
        }
    }
    if let Some((low, high)) = numbers.filter(|_| found.is_empty()) {
        let error = Error::new(format!("{} has no puzzle {wanted}", input.display()));
        found.push(Err(error.with_hint(format!("its puzzles run from {low} to {high}"))));
    }
    Box::new(found.into_iter())
}

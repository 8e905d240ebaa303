//! What the web page needs of the engine beyond the public API, mostly as JSON.
//!
//! It is public only because the page is a crate of its own, and may change in any release.

mod catalog;
mod lists;

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use crate::{
    Book, BookSpec, Conversion, Error, Report, Result, Sudoku, World, input,
    kdp::Stock,
    pictures::theme::Theme,
    puzzles::{Depth, Inquiry},
    world::Memory,
};
use catalog::word_for;
pub use catalog::{catalog, settings};
pub use lists::{class_list, topics_found, word_list};

/// One of the themes' pictures, as a PNG file.
pub fn picture(name: &str) -> Option<&'static [u8]> {
    Theme::of(name)?.file(name)
}

/// Gives the engine a theme's picture that its build left out.
pub fn supply_picture(name: &str, png: Vec<u8>) {
    if let Some(theme) = Theme::of(name) {
        theme.supply(name, png);
    }
}

/// What is found of the first puzzle of `input`, which is a code, a grid or a file, with the steps in
/// English. `pictures` are those of its legend, if the input does not say.
pub fn explanation(world: &World, input: &str, pictures: &[String]) -> Result<String> {
    let first = input::read(world, input, None, &mut Vec::new())?.next();
    let entry = first.unwrap_or_else(|| Err(Error::new("found no puzzle")))?;
    let known = entry.pictures.as_deref().filter(|_| pictures.is_empty()).unwrap_or(pictures);
    let names: Vec<String> = known.iter().map(|name| word_for(name).to_owned()).collect();
    let found = entry.examine(Inquiry { depth: Depth::Explain, names: &names, with_fields: false });
    let explanation = json!({
        "kind": entry.kind.to_string(),
        "level": found.level,
        "fault": found.fault.as_ref().map(fault),
        "grid": entry.sudoku()?.map(|sudoku| grid(&sudoku)),
        "steps": Vec::from_iter(found.steps.into_iter().map(|step| step.text)),
        "is_stuck": found.stuck,
    });
    Ok(explanation.to_string())
}

/// A Sudoku's cells as they were given, for the page to draw whether or not it has a solution.
fn grid(sudoku: &Sudoku) -> Json {
    let clashes: BTreeSet<usize> = sudoku.clashes(sudoku.clues()).into_iter().flatten().collect();
    json!({ "size": sudoku.size(), "cells": sudoku.to_string(), "clashes": clashes })
}

/// An error, with all that the page acts on.
pub fn failure(error: &Error) -> String {
    fault(error).to_string()
}

fn fault(error: &Error) -> Json {
    json!({
        "message": error.message(),
        "hint": error.hint(),
        "kind": format!("{:?}", error.kind()).to_lowercase(),
        "key": error.key(),
        "character": error.lacking_character,
        "theme": error.lacking_theme,
    })
}

/// Builds a book that is to be shown whole, so that one that is too long is refused at once.
pub fn build(spec: BookSpec, earlier: Option<&Book>) -> Result<Book> {
    spec.build_for(&["preview.pdf".into()], earlier)
}

/// How thick the book is in inches, if it has a wrap-around cover.
pub fn spine(book: &Book) -> Result<Option<f64>> {
    let (design, pages) = (book.design(), book.page_count()?);
    Ok(design.cover.as_ref().map(|_| design.settings.stock.spine(pages)))
}

/// Converts in memory with these flags. What the fonts lack is not among the warnings, but in the JSON.
pub fn converted(mut conversion: Conversion, switches: &[String], name: &str) -> Result<(Report, String)> {
    let has = |switch: &str| switches.iter().any(|given| given == switch);
    conversion.one_sided = has("one-sided");
    conversion.kdp = has("kdp").then(Stock::default);
    let conversion =
        conversion.two_sided(has("two-sided")).booklet(has("booklet")).right_to_left(has("right-to-left"));
    let (mut letters, mut families) = (BTreeSet::new(), BTreeSet::new());
    let memory = Memory::default();
    let report = conversion.run_with(name.as_ref(), &memory, &(), &mut |lacks| {
        letters.extend(lacks.letters.into_iter().map(|(letter, _)| letter));
        families.extend(lacks.families.into_keys());
        Vec::new()
    })?;
    Ok((report.with_bytes(&memory), json!({ "letters": letters, "families": families }).to_string()))
}

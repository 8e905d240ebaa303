//! What is printed for one puzzle.

use serde_json::{Map, Value, json};

use super::Options;
use crate::{
    Error,
    cli::console::printable,
    figure::symbol_char,
    input::Entry,
    puzzles::{Depth, Finding, Inquiry, Status},
};

pub(super) struct Report {
    /// Whole lines for standard output.
    pub text: String,
    pub fault: Option<Error>,
}

impl Report {
    pub(super) fn new(task: Depth, entry: &Entry, options: &Options) -> Self {
        let names = names(entry, &options.animals);
        let mut found = entry.examine(Inquiry { depth: task, names: &names, with_fields: options.json });
        let mut text = match task {
            _ if options.json => object(task, entry, &mut found, &names).to_string(),
            Depth::Solve => match (found.solution.take(), entry.zero) {
                (Some(solution), Some(zero)) => solution.replace(zero, "0"),
                (Some(solution), None) => solution,
                (None, _) => found.status.word().into(),
            },
            Depth::Grade => format!("{}\t{}", verdict(&found), found.technique.as_deref().unwrap_or("-")),
            Depth::Explain => explanation(entry, &found, &names),
        };
        if options.minutes && !options.json {
            text += &found.minutes.map_or("\t-".into(), |minutes| format!("\t{minutes}"));
        }
        text.push('\n');
        Self { text, fault: found.fault }
    }
}

/// What a picture puzzle's digits are called; nothing if its pictures are not known.
pub(super) fn names(entry: &Entry, chosen: &[String]) -> Vec<String> {
    let names = if chosen.is_empty() { entry.pictures.as_deref() } else { Some(chosen) };
    names.into_iter().flatten().map(|name| printable(name.trim())).collect()
}

/// What to say of a picture puzzle that has no `names`. A sheet with tiles has no legend to look in.
pub(super) fn in_numbers(entry: &Entry, names: &[String]) -> Option<String> {
    if !entry.kind.has_pictures() || !names.is_empty() {
        return None;
    }
    let sudoku = entry.sudoku().ok()??;
    let size = sudoku.size();
    let place = |digit: u8| match sudoku.clues().iter().position(|&clue| clue == digit) {
        Some(cell) => format!("{digit} is in row {}, column {}", cell / size + 1, cell % size + 1),
        None => format!("{digit} is not in the grid yet"),
    };
    let places: Vec<String> = (1..=entry.kind.symbols.count()).map(place).collect();
    Some(format!(
        "Each number is a picture, as in the sheet's legend if it has one: {}. To have their names, give them with --animals.",
        places.join("; ")
    ))
}

/// Such as "1 cat, 2 dog".
fn legend(entry: &Entry, names: &[String]) -> String {
    let pairs = (1..=entry.kind.symbols.count()).zip(names);
    pairs.map(|(digit, name)| format!("{} {name}", symbol_char(digit))).collect::<Vec<_>>().join(", ")
}

fn verdict(found: &Finding) -> String {
    match (found.status, found.level) {
        (Status::Unique, Some(level)) => level.to_string(),
        (Status::Unique, None) => "beyond".into(),
        (status, _) => status.word().into(),
    }
}

fn explanation(entry: &Entry, found: &Finding, names: &[String]) -> String {
    let summary = match (found.status, found.level) {
        (Status::Unique, Some(level)) => format!("level {level}"),
        (Status::Unique, None) => "beyond level 10".into(),
        (Status::Multiple, _) => "more than one solution".into(),
        (Status::None, _) => "no solution".into(),
        (Status::Unproved, _) => "not proved".into(),
    };
    let mut text = format!("{}: {}, {summary}\n", printable(&entry.place.to_string()), entry.kind);
    let legend = legend(entry, names);
    if !legend.is_empty() {
        text += &format!("Pictures: {legend}\n");
    }
    if let Some(note) = in_numbers(entry, names) {
        text += &format!("{note}\n");
    }
    for (number, step) in (1..).zip(&found.steps) {
        text += &format!("{number:3}. {}\n", step.text.replace('\n', "\n     "));
    }
    if let Some(solution) = &found.solution {
        if found.stuck {
            text += "From here on, no technique of the ten levels makes progress.\n";
        }
        text += &format!("Solution: {solution}\n");
    }
    text
}

fn object(task: Depth, entry: &Entry, found: &mut Finding, names: &[String]) -> Value {
    let mut object = Map::new();
    let mut put = |name: &str, value: Value| object.insert(name.into(), value);
    put("place", entry.place.to_string().into());
    put("number", entry.number.into());
    put("code", entry.true_code().map(|code| code.to_string()).into());
    put("kind", entry.kind.name.into());
    for (name, value) in std::mem::take(&mut found.fields) {
        put(&name, value);
    }
    if !names.is_empty() {
        put("pictures", names.into());
    }
    put("status", found.status.word().into());
    put("solution", found.solution.take().into());
    if task >= Depth::Grade {
        put("level", found.level.into());
        put("technique", found.technique.take().into());
    }
    if let Some(minutes) = found.minutes {
        put("minutes", json!(minutes));
    }
    if task == Depth::Explain {
        put("steps", json!(found.steps));
    }
    if let Some(fault) = &found.fault {
        put("error", fault.message().into());
    }
    object.into()
}

//! `check`: whether someone's answer to one puzzle is right.

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use serde_json::json;

use super::{Console, chosen, report};
use crate::{
    Error, Result,
    cli::console::printable,
    input::{self, Entry},
    puzzles::{Kind, Marking},
    world::World,
};

#[derive(Debug, clap::Args)]
#[group(skip)]
pub(in crate::cli) struct Arguments {
    /// A printed code, a grid in quotes, a file, or a book with --number
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    input: OsString,
    /// The answer, or a text file with it
    ///
    /// A grid row by row with "." for an empty cell, a pyramid's numbers from the top, or a route in U, D,
    /// L and R. "-" is standard input.
    #[arg(long, value_name = "GRID|FILE", allow_hyphen_values = true, value_hint = clap::ValueHint::FilePath)]
    answer: OsString,
    #[command(flatten)]
    options: super::Options,
}

pub(super) fn run(Arguments { input, answer, options }: &Arguments, console: &Console) -> Result<ExitCode> {
    if input == "-" && answer == "-" {
        return Err(Error::usage("the puzzle and the answer cannot both come from standard input")
            .with_hint("type one of them, or put it in a file"));
    }
    let entry = only_entry(input, options, console)?;
    let puzzle = entry.puzzle()?;
    puzzle.prove().map_err(|error| error.at(&entry.place))?;
    let names = report::names(&entry, &options.animals);
    if let Some(note) = report::in_numbers(&entry, &names) {
        console.note(&note);
    }
    let written = input::answer::read(&World::system(), answer, &entry, &names)?;
    let marking = puzzle.mark(&written, &names)?;

    let status = match (marking.mistakes.is_empty(), marking.unfinished) {
        (false, _) => "wrong",
        (true, true) => "unfinished",
        (true, false) => "right",
    };
    let text = if options.json {
        let code = entry.true_code().map(|code| code.to_string());
        let object = json!({
            "place": entry.place.to_string(), "number": entry.number, "code": code, "kind": entry.kind.name,
            "status": status, "finished": !marking.unfinished, "mistakes": marking.mistakes,
        });
        format!("{object}\n")
    } else {
        verdict(&marking)
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(if status == "right" { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn only_entry(input: &OsString, options: &super::Options, console: &Console) -> Result<Entry> {
    let kind = options.kind.as_deref().map(Kind::parse).transpose()?;
    let entries: Vec<Entry> = chosen(input, kind, options.number, console).take(2).collect::<Result<_>>()?;
    let [entry] = entries.try_into().map_err(|_| match options.number {
        None => Error::usage(format!("{} has more than one puzzle", input.display()))
            .with_hint("say which with --number"),
        Some(number) => Error::usage(format!("{} has more than one puzzle {number}", input.display()))
            .with_hint("give the code on the pupil's sheet instead"),
    })?;
    Ok(entry)
}

fn verdict(marking: &Marking) -> String {
    let mut text = match (marking.mistakes.len(), marking.unfinished) {
        (0, false) => "The answer is right.\n".into(),
        (0, true) => "There is no mistake so far, but the answer is not finished.\n".into(),
        (1, _) => "The answer has 1 mistake.\n".into(),
        (count, _) => format!("The answer has {count} mistakes.\n"),
    };
    for mistake in &marking.mistakes {
        text += &format!("  {}\n", printable(&mistake.text));
    }
    text
}

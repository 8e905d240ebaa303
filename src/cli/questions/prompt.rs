//! Asking one question on the terminal.

use std::io::{self, Write};

use crate::{Error, Result, cli::console::printable};

pub(super) fn confirm(question: &str, usual: bool) -> Result<bool> {
    ask(question, if usual { "yes" } else { "no" }, |text| match &*text.to_lowercase() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(Error::new("Type yes or no")),
    })
}

/// Asks until `read` takes the answer.
pub(super) fn ask<T>(question: &str, usual: &str, read: impl Fn(&str) -> Result<T>) -> Result<T> {
    let prompt = if usual.is_empty() { question.into() } else { format!("{question} [{usual}]") };
    loop {
        match read(&answer(&prompt, usual)?) {
            Ok(value) => return Ok(value),
            Err(error) => writeln!(io::stdout(), "  {}.", printable(&error.to_string()))?,
        }
    }
}

pub(super) fn answer(prompt: &str, usual: &str) -> Result<String> {
    write!(io::stdout(), "{} ", printable(prompt))?;
    io::stdout().flush()?;
    let mut line = String::new();
    if io::stdin().read_line(&mut line)? == 0 {
        return Err(Error::new("the answers ended, so nothing was made"));
    }
    Ok(Some(line.trim().trim_matches('"')).filter(|text| !text.is_empty()).unwrap_or(usual).into())
}

//! The flags that every command takes, and everything said on standard error.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{Error, Result};

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "On every command")]
pub(super) struct Console {
    /// Threads to use; never changes the output [default: one per core]
    #[arg(short, long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Say nothing but warnings and errors
    #[arg(short, long, global = true)]
    pub quiet: bool,
    /// Make every warning an error
    #[arg(long, global = true)]
    pub strict: bool,
}

impl Console {
    pub(super) fn start_threads(&self) -> Result<()> {
        let Some(jobs) = self.jobs else { return Ok(()) };
        rayon::ThreadPoolBuilder::new().num_threads(jobs.into()).build_global().map_err(|error| {
            Error::new(format!("cannot start {jobs} threads: {error}")).with_hint("lower --jobs")
        })
    }

    /// Says something that `--quiet` may silence.
    pub(super) fn note(&self, text: &str) {
        if !self.quiet {
            self.say(text);
        }
    }

    /// Gives a warning, which `--strict` turns into an error.
    pub(super) fn warn(&self, text: &str) -> Result<()> {
        if self.strict {
            return Err(Error::strict(text));
        }
        self.say(&format!("warning: {text}"));
        Ok(())
    }

    /// Says a line that nothing silences.
    pub(super) fn say(&self, text: &str) {
        // With standard error closed there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", printable(text));
    }

    pub(super) fn report(&self, error: &Error) {
        self.say(&format!("error: {}", error.message()));
        if let Some(hint) = error.hint() {
            self.say(&format!(" hint: {hint}"));
        }
    }

    pub(super) fn conclude(&self, outcome: Result<ExitCode>) -> ExitCode {
        match outcome {
            Ok(code) => code,
            Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
            Err(error) => {
                self.report(&error);
                ExitCode::from(if error.is_usage() { 2 } else { 1 })
            }
        }
    }
}

/// Spells out control characters, so that a file's content cannot steer the terminal.
pub(super) fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

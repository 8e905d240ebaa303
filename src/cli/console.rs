//! The flags that every command takes, and everything said on standard error.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{Error, Report, Result, WrittenFile};

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "On every command")]
pub(super) struct Console {
    /// Threads to use; never changes the output [default: one per core]
    #[arg(short, long, global = true, hide_short_help = true)]
    #[arg(value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Say nothing but warnings and errors
    #[arg(short, long, global = true, hide_short_help = true)]
    pub quiet: bool,
    /// Make every warning an error
    #[arg(long, global = true, hide_short_help = true)]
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

    /// The warnings and advice, and then the closing line.
    pub(super) fn conclude_report(&self, report: &Report, what: &str, seed: &str) {
        report.warnings().iter().for_each(|warning| self.say(&format!("warning: {warning}")));
        report.notes().iter().for_each(|note| self.note(note));
        let name = |file: &WrittenFile| {
            let pages = file.pages().map(|pages| format!(" ({})", super::counted(pages, "page")));
            format!("{}{}", file.path().display(), pages.unwrap_or_default())
        };
        let files = match report.files() {
            all @ [first, _, _, _, _, _, _, .., last] => {
                format!("{} files, from {} to {}", all.len(), name(first), name(last))
            }
            few => few.iter().map(name).collect::<Vec<_>>().join(", "),
        };
        self.note(&format!("{what}{seed}: wrote {files}"));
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
            Err(error) if error.is_closed_pipe => ExitCode::SUCCESS,
            Err(error) => {
                self.report(&error);
                ExitCode::from(if error.kind() == crate::ErrorKind::Usage { 2 } else { 1 })
            }
        }
    }
}

/// Spells out control characters, so that a file's content cannot steer the terminal.
pub(super) fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

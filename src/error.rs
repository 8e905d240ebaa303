//! The one error type: what is wrong, where, and what to do about it.

use std::{fmt, io, path::Path};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words for the user, and usually how to mend it.
#[derive(Debug, Clone)]
pub struct Error {
    message: String,
    hint: Option<String>,
    cause: Cause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// The request itself is wrong: exit code 2 on the command line.
    Usage,
    /// Whoever read our output has gone away.
    ClosedPipe,
    Other,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, cause: Cause::Other }
    }

    /// A request that no input could satisfy, such as level 11.
    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self { cause: Cause::Usage, ..Self::new(message) }
    }

    /// A warning that the user asked to be stopped by.
    pub(crate) fn strict(warning: &str) -> Self {
        Self::new(warning).with_hint("this is only a warning without --strict")
    }

    /// A failure to `verb` ("read", "write") a file.
    pub(crate) fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        let failure = Self::new(format!("cannot {verb} {}: {}", path.display(), reason(error)));
        match error.kind() {
            io::ErrorKind::NotFound => failure.with_hint("check the name and the folder"),
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                failure.with_hint("check its permissions, and close any program that has it open")
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                failure.with_hint("free some space, or write to another disk")
            }
            io::ErrorKind::IsADirectory => failure.with_hint("name a file, not a folder"),
            _ => failure,
        }
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Puts a place, such as `puzzles.txt, line 7`, in front. A fault in a file is no usage error.
    pub(crate) fn at(mut self, place: impl fmt::Display) -> Self {
        if self.cause == Cause::Usage {
            self.cause = Cause::Other;
        }
        self.about(place)
    }

    /// Puts the name of a setting, such as `--level`, in front.
    pub(crate) fn about(mut self, setting: impl fmt::Display) -> Self {
        self.message = format!("{setting}: {}", self.message);
        self
    }

    /// What is wrong, and where.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it, where something can be done.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    pub(crate) fn is_usage(&self) -> bool {
        self.cause == Cause::Usage
    }

    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.cause == Cause::ClosedPipe
    }
}

/// The system's own words, without the "(os error 2)" that means nothing to a teacher.
fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let closed = error.kind() == io::ErrorKind::BrokenPipe;
        Self { cause: if closed { Cause::ClosedPipe } else { Cause::Other }, ..Self::new(reason(&error)) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.hint.iter().try_for_each(|hint| write!(f, " ({hint})"))
    }
}

impl std::error::Error for Error {}

/// The choice that a mistyped word most probably meant.
pub(crate) fn nearest<'a>(word: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    choices
        .into_iter()
        .map(|choice| (strsim::jaro_winkler(&word, &choice.to_lowercase()), choice))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, choice)| choice)
}

/// A hint for a word that is none of `choices`.
pub(crate) fn offer(word: &str, choices: &[&str]) -> String {
    let all = choices.join(", ");
    match nearest(word, choices.iter().copied()) {
        Some(meant) => format!("did you mean \"{meant}\"? The choices are {all}"),
        None => format!("the choices are {all}"),
    }
}

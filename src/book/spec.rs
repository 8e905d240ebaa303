//! Describing a book from a program.

use std::path::Path;

use super::{Book, Origin, Settings};
use crate::Result;

/// What a book should hold, and how it should look. A wrong value is reported by [`build`](Self::build).
///
/// ```
/// use puzzlebook::BookSpec;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("book.pdf");
/// let book = BookSpec::new().levels(5..=8).count(2).seed("42").set("paper", "letter").build()?;
/// assert_eq!(book.puzzle_count(), 16);
/// let report = book.write(&path)?;
/// assert_eq!(report.files()[0].pages(), Some(11));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct BookSpec(Result<Settings>);

impl BookSpec {
    /// The template `book`, which is what the command makes without flags.
    pub fn new() -> Self {
        Self::from_template("book")
    }

    /// A built-in template by its name, or a TOML file.
    pub fn from_template(name_or_file: impl AsRef<Path>) -> Self {
        Self(Settings::from_template(name_or_file.as_ref()))
    }

    /// The levels, from 1 to 10.
    pub fn levels(self, levels: impl IntoIterator<Item = u8>) -> Self {
        self.set_list("level", levels.into_iter().take(256))
    }

    /// How many puzzles of each kind and level.
    pub fn count(self, count: usize) -> Self {
        self.set("count", count)
    }

    /// The same seed gives the same puzzles. Without one, one is drawn.
    pub fn seed(self, seed: &str) -> Self {
        self.set("seed", seed)
    }

    /// Sets any key of a template, such as `.set("kind", "sudoku:6,killer")` or `.set("hints", true)`.
    pub fn set(self, key: &str, value: impl ToString) -> Self {
        self.set_list(key, [value])
    }

    /// Sets a key that takes several values, such as `exclude`.
    pub fn set_list(self, key: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        Self(self.0.and_then(|mut settings| {
            settings.set(key, &values, Origin::Flag).map(|()| settings).map_err(|error| error.about(key))
        }))
    }

    /// Makes and proves the puzzles, on all the threads of rayon's current pool.
    pub fn build(self) -> Result<Book> {
        Book::build(self.0?, &[], &())
    }
}

impl Default for BookSpec {
    fn default() -> Self {
        Self::new()
    }
}

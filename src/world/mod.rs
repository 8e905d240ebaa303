//! Where files, fonts, the date and fresh seeds come from: the machine, or memory.

mod destination;
#[cfg(feature = "system")]
pub(crate) mod disk;
#[cfg(feature = "system")]
mod system;

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

pub(crate) use destination::{Destination, Memory, Sink};

use crate::{
    Error, Result,
    limits::{LARGEST_INPUT, too_large},
};

/// A stream of bytes from a file.
pub(crate) type Reader = Box<dyn Read + Send>;

/// What only a real machine has.
pub(crate) trait Machine: fmt::Debug + Sync + std::panic::RefUnwindSafe {
    /// A file, with its size if it has one.
    fn open(&self, path: &Path) -> io::Result<(Reader, u64)>;
    fn exists(&self, path: &Path) -> bool;
    /// Whether it is a pipe or a device, and not a file or a folder.
    fn is_stream(&self, path: &Path) -> bool;
    fn files_in(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    fn standard_input(&self) -> Reader;
    fn variable(&self, name: &str) -> Option<String>;
    fn entropy(&self) -> u64;
    /// The installed fonts.
    fn fonts(&self) -> fontdb::Database;
}

/// Everything that the engine reads: files, fonts, the date and fresh seeds.
///
/// ```
/// use puzzlebook::{BookSpec, World};
///
/// let world = World::empty().with_file("class.txt", "Ada\nBen\n").with_entropy(7);
/// let book = BookSpec::in_world(world).template("worksheet").set("names", "class.txt").build()?;
/// let report = book.render(["sheets.pdf"])?;
/// assert!(report.files()[0].bytes().is_some_and(|bytes| bytes.starts_with(b"%PDF")));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    machine: Option<&'static dyn Machine>,
    /// These hide the machine's files of the same names.
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    date: Option<i64>,
    entropy: Option<u64>,
}

impl World {
    /// This machine: its files, its installed fonts and its environment.
    #[cfg(feature = "system")]
    pub fn system() -> Self {
        Self { machine: Some(&system::System), ..Self::empty() }
    }

    /// No files, no fonts but the built-in ones, no date and no fresh seeds, until they are given.
    pub fn empty() -> Self {
        Self { machine: None, files: BTreeMap::new(), date: None, entropy: None }
    }

    /// Adds a file that settings can name. A path such as `pets/cat.png` also makes its folder.
    #[must_use]
    pub fn with_file(mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.insert(path.into(), bytes.into().into());
        self
    }

    /// Sets the date to record in files, in seconds since 1970, as `SOURCE_DATE_EPOCH` does.
    #[must_use]
    pub fn with_date(self, seconds: i64) -> Self {
        Self { date: Some(seconds), ..self }
    }

    /// Sets the random number from which a book without a seed draws one.
    #[must_use]
    pub fn with_entropy(self, entropy: u64) -> Self {
        Self { entropy: Some(entropy), ..self }
    }

    pub(crate) fn has_file(&self, path: &Path) -> bool {
        self.files.contains_key(path) || self.machine.is_some_and(|machine| machine.exists(path))
    }

    /// Whether an input can be read only once.
    pub(crate) fn is_stream(&self, path: &Path) -> bool {
        path == Path::new("-") || self.machine.is_some_and(|machine| machine.is_stream(path))
    }

    pub(crate) fn machine(&self) -> Option<&'static dyn Machine> {
        self.machine
    }

    fn open_with_size(&self, path: &Path) -> io::Result<(Reader, u64)> {
        match (self.files.get(path), self.machine) {
            (Some(bytes), _) => Ok((Box::new(Cursor::new(bytes.clone())), bytes.len() as u64)),
            (None, Some(machine)) => machine.open(path),
            (None, None) => Err(not_found()),
        }
    }

    pub(crate) fn open(&self, path: &Path) -> io::Result<Reader> {
        Ok(self.open_with_size(path)?.0)
    }

    /// A whole input file.
    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>> {
        self.read_at_most(path, LARGEST_INPUT)?.ok_or_else(|| too_large().at(path.display()))
    }

    /// A whole file, or `None` if it holds more than `limit` bytes.
    pub(crate) fn read_at_most(&self, path: &Path, limit: u64) -> Result<Option<Vec<u8>>> {
        let failed = |error: io::Error| Error::io("read", path, &error);
        let (file, size) = self.open_with_size(path).map_err(failed)?;
        if size > limit {
            return Ok(None);
        }
        // A pipe has no size to ask for.
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
        Ok((bytes.len() as u64 <= limit).then_some(bytes))
    }

    /// The files of a folder, in no order.
    pub(crate) fn files_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let held: Vec<PathBuf> =
            self.files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect();
        let found = match self.machine {
            _ if !held.is_empty() => Ok(held),
            Some(machine) => machine.files_in(folder),
            None => Err(not_found()),
        };
        found.map_err(|error| Error::io("read the folder", folder, &error))
    }

    pub(crate) fn standard_input(&self) -> Reader {
        match self.machine {
            Some(machine) => machine.standard_input(),
            None => Box::new(io::empty()),
        }
    }

    /// An environment variable, unless it is empty.
    pub(crate) fn variable(&self, name: &str) -> Option<String> {
        self.machine?.variable(name).filter(|value| !value.is_empty())
    }

    /// The date to record in files. It never comes from the clock, so that the same command gives
    /// the same bytes.
    pub(crate) fn date(&self) -> Option<jiff::Timestamp> {
        let seconds = self.date.or_else(|| self.variable("SOURCE_DATE_EPOCH")?.trim().parse().ok())?;
        jiff::Timestamp::from_second(seconds).ok()
    }

    /// A seed for a user who gave none: six digits, easy to read off a page and type again.
    pub(crate) fn fresh_seed(&self) -> Option<String> {
        let entropy = self.entropy.or_else(|| Some(self.machine?.entropy()))?;
        Some((100_000 + entropy % 900_000).to_string())
    }
}

/// This machine; without the feature `system`, an empty world.
impl Default for World {
    fn default() -> Self {
        #[cfg(feature = "system")]
        return Self::system();
        #[cfg(not(feature = "system"))]
        Self::empty()
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("machine", &self.machine)
            .field("files", &self.files.keys())
            .finish_non_exhaustive()
    }
}

fn not_found() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "there is no such file")
}

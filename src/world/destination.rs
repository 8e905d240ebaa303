//! Where outputs go.

use std::{
    collections::{HashMap, HashSet},
    io::{Cursor, Seek, Write},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use crate::{Error, Result};

/// One output being written.
pub(crate) trait Sink: Write + Seek + Send {}

impl<T: Write + Seek + Send> Sink for T {}

/// Takes a run's outputs, none of which shows before [`commit`](Self::commit).
pub(crate) trait Destination: Sync {
    /// Checks that `outputs` can be written, and that none is another output or one of `inputs`.
    fn check(&self, outputs: &[PathBuf], inputs: &[PathBuf]) -> Result<()>;
    /// Whether something other than this very content is at `path` already.
    fn would_replace(&self, _path: &Path, _content: &[u8]) -> bool {
        false
    }
    fn stage(&self, path: &Path, fill: &mut dyn FnMut(&mut dyn Sink) -> Result<()>) -> Result<()>;
    fn commit(&self) -> Result<()>;
}

impl dyn Destination + '_ {
    /// Stages the file that `fill` writes, and returns what `fill` does.
    pub(crate) fn write<T: Default>(
        &self,
        path: &Path,
        mut fill: impl FnMut(&mut dyn Sink) -> Result<T>,
    ) -> Result<T> {
        let mut value = T::default();
        self.stage(path, &mut |file| {
            value = fill(file)?;
            Ok(())
        })?;
        Ok(value)
    }
}

pub(super) fn written_twice(path: &Path) -> Error {
    Error::usage(format!("{} would be written twice", path.display()))
        .with_hint("choose another name for the output")
}

/// Outputs kept as bytes.
#[derive(Debug, Default)]
pub(crate) struct Memory(Mutex<HashMap<PathBuf, Vec<u8>>>);

impl Memory {
    pub(crate) fn take(&self, path: &Path) -> Option<Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).remove(path)
    }
}

impl Destination for Memory {
    fn check(&self, outputs: &[PathBuf], _inputs: &[PathBuf]) -> Result<()> {
        // They may yet be saved to a disk that does not tell capitals from small letters.
        let mut seen = HashSet::new();
        match outputs.iter().find(|path| !seen.insert(path.to_string_lossy().to_lowercase())) {
            Some(path) => Err(written_twice(path)),
            None => Ok(()),
        }
    }

    fn stage(&self, path: &Path, fill: &mut dyn FnMut(&mut dyn Sink) -> Result<()>) -> Result<()> {
        let mut file = Cursor::new(Vec::new());
        fill(&mut file)?;
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(path.into(), file.into_inner());
        Ok(())
    }

    fn commit(&self) -> Result<()> {
        Ok(())
    }
}

//! What a run tells of the files that it made.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::{
    Error, Result,
    remarks::Remarks,
    world::{Destination, Memory},
};

/// What was written.
#[derive(Debug, Clone, Default)]
pub struct Report {
    pub(crate) files: Vec<WrittenFile>,
    pub(crate) remarks: Remarks,
}

/// One file of a [`Report`].
#[derive(Clone)]
pub struct WrittenFile {
    path: PathBuf,
    pages: Option<usize>,
    bytes: Option<Vec<u8>>,
}

impl Report {
    /// The files, in the order of the paths that they came from; but a cover follows those, and
    /// manifests come last.
    pub fn files(&self) -> &[WrittenFile] {
        &self.files
    }

    /// Whatever was left out, or will not print well.
    pub fn warnings(&self) -> &[String] {
        &self.remarks.warnings
    }

    /// What was read, and advice such as how to load the printer.
    pub fn notes(&self) -> &[String] {
        &self.remarks.notes
    }

    /// Puts the files in place, unless there are warnings and the user is `strict`.
    pub(crate) fn commit(self, destination: &dyn Destination, strict: bool) -> Result<Self> {
        let remarks = self.remarks.condensed();
        if strict && !remarks.warnings.is_empty() {
            return Err(Error::strict(&remarks.warnings.join("; ")));
        }
        destination.commit()?;
        Ok(Self { remarks, ..self })
    }

    /// Gives each file the bytes that were written for it.
    pub(crate) fn with_bytes(mut self, memory: &Memory) -> Self {
        for file in &mut self.files {
            file.bytes = memory.take(&file.path);
        }
        self
    }
}

impl WrittenFile {
    pub(crate) fn new(path: &Path, pages: Option<usize>) -> Self {
        Self { path: path.into(), pages, bytes: None }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many pages it has, if it is a PDF or DOCX file.
    pub fn pages(&self) -> Option<usize> {
        self.pages
    }

    /// Its content, if it was rendered in memory rather than written to disk.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.bytes.as_deref()
    }
}

impl fmt::Debug for WrittenFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WrittenFile")
            .field("path", &self.path)
            .field("pages", &self.pages)
            .finish_non_exhaustive()
    }
}

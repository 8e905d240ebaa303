//! The zip archive round the parts.

use std::io::{self, Seek, SeekFrom, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{Error, Result};

pub(super) struct Archive<W: Write + Seek>(ZipWriter<Output<W>>);

/// Keeps a failure from the zip crate, which would print one of its own when it is dropped.
struct Output<W> {
    file: W,
    position: u64,
    length: u64,
    failure: Option<io::Error>,
}

fn failed(error: zip::result::ZipError) -> Error {
    Error::new(format!("cannot pack the DOCX file: {error}")).with_hint("make a smaller book")
}

impl<W: Write + Seek> Archive<W> {
    pub(super) fn new(file: W) -> Self {
        Self(ZipWriter::new(Output { file, position: 0, length: 0, failure: None }))
    }

    /// Begins a part.
    pub(super) fn part(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        // Neither the clock nor the operating system may show in the bytes.
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(3))
            .last_modified_time(zip::DateTime::DEFAULT)
            .system(zip::System::Dos);
        self.0.start_file(name, options).map_err(failed)?;
        self.append(bytes)
    }

    /// Adds to the last part.
    pub(super) fn append(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write_all(bytes)?;
        self.0.get_ref().map_or(Ok(()), Output::check)
    }

    pub(super) fn finish(self) -> Result<()> {
        self.0.finish().map_err(failed)?.check()
    }
}

impl<W> Output<W> {
    fn attempt(&mut self, action: impl FnOnce(&mut W) -> io::Result<()>) {
        if self.failure.is_none() {
            self.failure = action(&mut self.file).err();
        }
    }

    fn check(&self) -> Result<()> {
        match &self.failure {
            Some(failure) => Err(io::Error::new(failure.kind(), failure.to_string()).into()),
            None => Ok(()),
        }
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|file| file.write_all(bytes));
        self.position += bytes.len() as u64;
        self.length = self.length.max(self.position);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush);
        Ok(())
    }
}

impl<W: Seek> Seek for Output<W> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.attempt(|file| file.seek(to).map(drop));
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
            SeekFrom::End(offset) => self.length.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_disk_is_reported_in_its_own_words_wherever_it_fills() {
        let write = |room: usize| {
            let mut disk = vec![0; room];
            let mut archive = Archive::new(io::Cursor::new(&mut disk[..]));
            archive.part("a", b"first")?;
            archive.part("b", b"second")?;
            archive.finish()
        };
        let full = Error::from(io::Cursor::new(&mut [0u8; 0][..]).write_all(b"x").unwrap_err());
        for room in 0..180 {
            assert_eq!(write(room).unwrap_err().message(), full.message());
        }
        write(300).unwrap();
    }
}

//! Picture files that decoders can seek in, whether or not they are held whole, and their faults.

use std::{
    fmt::Display,
    io::{self, BufRead, Cursor, Read, Seek, SeekFrom},
    path::Path,
};

use crate::{
    Error,
    world::{Reader, World},
};

pub(super) const RESAVE: &str = "save it again as PNG or JPEG";

pub(super) trait Seekable: BufRead + Seek {}

impl<T: BufRead + Seek> Seekable for T {}

/// One type for all files, since every decoder is compiled again for each type of reader.
pub(super) type File<'a> = Box<dyn Seekable + 'a>;

pub(super) fn in_memory<'a>(bytes: impl AsRef<[u8]> + 'a) -> File<'a> {
    Box::new(Cursor::new(bytes))
}

pub(super) fn damaged(why: impl Display) -> Error {
    Error::new(format!("the picture is damaged ({why})")).with_hint(RESAVE)
}

pub(super) fn cut_short() -> Error {
    Error::new("the picture is damaged or cut short").with_hint("copy it again from where it came")
}

/// A stream that seeks by reading on, or by starting again. Decoders seek only within the headers.
pub(super) struct Reopening<'a> {
    world: &'a World,
    path: &'a Path,
    reader: Reader,
    position: u64,
}

impl<'a> Reopening<'a> {
    pub(super) fn open(world: &'a World, path: &'a Path) -> io::Result<Self> {
        Ok(Self { world, path, reader: world.open(path)?, position: 0 })
    }
}

impl Read for Reopening<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.reader.read(buffer)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Reopening<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let target = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => {
                io::copy(self, &mut io::sink())?;
                self.position.checked_add_signed(offset)
            }
        };
        let target = target.ok_or(io::ErrorKind::InvalidInput)?;
        if target < self.position {
            *self = Self::open(self.world, self.path)?;
        }
        let distance = target - self.position;
        io::copy(&mut self.by_ref().take(distance), &mut io::sink())?;
        self.position = target;
        Ok(target)
    }
}

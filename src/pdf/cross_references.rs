//! Where each object of a file is (ISO 32000-1, 7.5.8). A large book has millions, so each takes
//! four bytes until the table is written.

use std::{io::Write, num::NonZeroU32};

use flate2::{Compression, write::ZlibEncoder};
use lopdf::{Dictionary, ObjectId, Stream};

use super::pack;
use crate::{Error, Result};

/// One more than the places that an entry can name. The last stands for the stream itself.
const PLACES: u32 = 1024;
const ITSELF: u32 = PLACES - 1;
const _: () = assert!(pack::MOST_OBJECTS <= ITSELF as usize);

pub(super) struct CrossReferences {
    /// For each object, its stream's place among `streams` times [`PLACES`], plus its own in that.
    entries: Vec<Option<NonZeroU32>>,
    /// The number and the offset of each. The first is unused.
    streams: Vec<(u32, u64)>,
}

impl CrossReferences {
    pub(super) fn new() -> Self {
        Self { entries: vec![None], streams: vec![(0, 0)] }
    }

    pub(super) fn reserve(&mut self) -> ObjectId {
        self.entries.push(None);
        (self.entries.len() as u32 - 1, 0)
    }

    pub(super) fn add_stream(&mut self, number: u32, offset: u64) -> Result<()> {
        if self.streams.len() > (u32::MAX / PLACES) as usize {
            return Err(Error::new("the PDF would have over four million pages and pictures")
                .with_hint("make several files"));
        }
        self.streams.push((number, offset));
        self.set(number, ITSELF);
        Ok(())
    }

    /// Notes the objects that the last stream holds.
    pub(super) fn add_packed(&mut self, numbers: impl Iterator<Item = u32>) {
        numbers.zip(0..).for_each(|(number, place)| self.set(number, place));
    }

    fn set(&mut self, number: u32, place: u32) {
        self.entries[number as usize] = ((self.streams.len() as u32 - 1) * PLACES + place).try_into().ok();
    }

    /// An object's type and two fields, in one byte, five and two.
    fn row(&self, number: usize) -> [u8; 8] {
        let (kind, first, second) = match self.entries[number].map(u32::from) {
            None => (0, 0, if number == 0 { 65535 } else { 0 }),
            Some(entry) => match (self.streams[(entry / PLACES) as usize], entry % PLACES) {
                ((_, offset), ITSELF) => (1, offset, 0),
                ((stream, _), place) => (2, stream.into(), place),
            },
        };
        (kind << 56 | first << 16 | u64::from(second)).to_be_bytes()
    }

    /// The table, which must itself be the last stream added.
    pub(super) fn table(&self, mut trailer: Dictionary) -> Result<Stream> {
        const ROWS_AT_ONCE: usize = 8192;
        // Some readers take no field wider than four bytes, so five are used only when needed.
        let width = if self.streams.iter().all(|(_, offset)| offset >> 32 == 0) { 4 } else { 5 };
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(5));
        for first in (0..self.entries.len()).step_by(ROWS_AT_ONCE) {
            // With the row above, which has been written already.
            let mut rows = Vec::new();
            for number in first.saturating_sub(1)..self.entries.len().min(first + ROWS_AT_ONCE) {
                let row = self.row(number);
                rows.push(row[0]);
                rows.extend(&row[6 - width..]);
            }
            let rows = pack::differences(&rows, width + 3, &mut trailer);
            encoder.write_all(&rows[first.min(1) * (width + 4)..])?;
        }
        trailer.set("Type", "XRef");
        trailer.set("Filter", "FlateDecode");
        trailer.set("Size", self.entries.len() as i64);
        trailer.set("W", vec![1.into(), (width as i64).into(), 2.into()]);
        Ok(Stream::new(trailer, encoder.finish()?))
    }
}

//! The structure of a PDF file (ISO 32000-1, 7.5), written as objects arrive. lopdf can only save
//! a document that is in memory as a whole.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    io::Write,
};

use flate2::{Compression, write::ZlibEncoder};
use lopdf::{
    Dictionary, Object, ObjectId, Stream, StringFormat,
    content::{Content, Operation},
};

use super::{cross_references::CrossReferences, pack::Pack};
use crate::{Error, Result, parallel, seed};

/// How many packs are compressed at a time. It is fixed, since it shows in the file.
const PACKS_AT_ONCE: usize = 8;

pub(super) struct File<W> {
    output: W,
    offset: u64,
    /// A hash of all that was written, to identify the file by.
    digest: u64,
    last_number: u32,
    references: CrossReferences,
    /// Small objects waiting to be compressed together, by the width of their rows.
    waiting: BTreeMap<Option<usize>, Pack>,
    /// Packs waiting to be compressed on all threads.
    full: Vec<(Pack, Option<usize>)>,
    shared: HashMap<(u64, u32), ObjectId>,
}

/// To a thousandth of a point, which keeps the file short.
pub(super) fn round(length: f32) -> f32 {
    (length * 1000.0).round() / 1000.0
}

pub(super) fn numbers<const N: usize>(values: [f32; N]) -> Object {
    Object::Array(values.into_iter().map(|value| round(value).into()).collect())
}

/// Several times quicker than `write!`, and a book has millions.
pub(super) fn push_integer(text: &mut String, number: impl itoa::Integer) {
    text.push_str(itoa::Buffer::new().format(number));
}

type Encoder = RefCell<ZlibEncoder<Vec<u8>>>;

// Setting up a compressor costs more than compressing a page.
thread_local! {
    static QUICK: Encoder = RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(2)));
    /// For rows of differences, which it makes a third smaller.
    static THOROUGH: Encoder = RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(5)));
}

/// A stream holding `data`, compressed.
pub(super) fn deflated(mut dictionary: Dictionary, data: &[u8]) -> Stream {
    let encoder = if dictionary.has(b"DecodeParms") { &THOROUGH } else { &QUICK };
    let compressed =
        encoder.with_borrow_mut(|encoder| encoder.write_all(data).and_then(|()| encoder.reset(Vec::new())));
    let compressed = compressed.expect("writing to memory cannot fail");
    dictionary.set("Filter", "FlateDecode");
    Stream::new(dictionary, compressed)
}

/// An object as it stands in a file.
fn syntax(object: Object) -> Result<Vec<u8>> {
    let (mut object, data) = match object {
        Object::Stream(Stream { mut dict, content, .. }) => {
            dict.set("Length", content.len() as i64);
            (dict.into(), Some(content))
        }
        other => (other, None),
    };
    sort_keys(&mut object);
    // lopdf offers its serialiser only for the operands of a content stream.
    let encoded = Content { operations: [Operation::new("", vec![object])] }.encode();
    let mut bytes = encoded.map_err(|error| Error::new(format!("cannot encode a PDF object: {error}")))?;
    if let Some(data) = data {
        bytes.extend([b"\nstream\n", &data[..], b"\nendstream"].concat());
    }
    Ok(bytes)
}

/// So that the same object reads the same, whichever program wrote it.
fn sort_keys(object: &mut Object) {
    match object {
        Object::Array(members) => members.iter_mut().for_each(sort_keys),
        Object::Dictionary(dictionary) => {
            dictionary.as_hashmap_mut().sort_unstable_keys();
            dictionary.iter_mut().for_each(|(_, value)| sort_keys(value));
        }
        _ => {}
    }
}

impl<W: Write> File<W> {
    const CATALOG: ObjectId = (1, 0);

    pub(super) fn new(output: W) -> Result<Self> {
        let mut file = Self {
            output,
            offset: 0,
            digest: 0,
            last_number: Self::CATALOG.0,
            references: CrossReferences::new(),
            waiting: BTreeMap::new(),
            full: Vec::new(),
            shared: HashMap::new(),
        };
        file.write(b"%PDF-1.7\n%\xB5\xED\xAE\xFB\n")?;
        Ok(file)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.offset += bytes.len() as u64;
        self.digest = seed::mix(self.digest ^ u64::from(crc32fast::hash(bytes)));
        Ok(self.output.write_all(bytes)?)
    }

    /// A number for an object that is not ready yet.
    pub(super) fn reserve(&mut self) -> ObjectId {
        self.last_number += 1;
        (self.last_number, 0)
    }

    pub(super) fn put(&mut self, id: ObjectId, object: impl Into<Object>) -> Result<()> {
        let object = object.into();
        let is_stream = matches!(object, Object::Stream(_));
        self.store(id, &syntax(object)?, is_stream)
    }

    /// For an object other than a stream that is already as it stands in a file. One of many that
    /// are alike comes with a `width` for its rows: see [`pack`].
    pub(super) fn put_written(&mut self, id: ObjectId, text: &str, width: Option<usize>) -> Result<()> {
        self.pack(id.0, text.as_bytes(), width)
    }

    pub(super) fn add(&mut self, object: impl Into<Object>) -> Result<ObjectId> {
        let id = self.reserve();
        self.put(id, object).map(|()| id)
    }

    /// Adds an object unless the very same one is already there.
    pub(super) fn share(&mut self, object: impl Into<Object>) -> Result<ObjectId> {
        let object = object.into();
        let is_stream = matches!(object, Object::Stream(_));
        let bytes = syntax(object)?;
        let key = (seed::hash(&[&bytes]), crc32fast::hash(&bytes));
        if let Some(&id) = self.shared.get(&key) {
            return Ok(id);
        }
        let id = self.reserve();
        self.shared.insert(key, id);
        self.store(id, &bytes, is_stream).map(|()| id)
    }

    fn store(&mut self, (number, _): ObjectId, bytes: &[u8], is_stream: bool) -> Result<()> {
        if is_stream {
            self.references.add_stream(number, self.offset);
            return self.write_stream(number, bytes);
        }
        self.pack(number, bytes, None)
    }

    fn write_stream(&mut self, number: u32, bytes: &[u8]) -> Result<()> {
        self.write(format!("{number} 0 obj\n").as_bytes())?;
        self.write(bytes)?;
        self.write(b"\nendobj\n")
    }

    fn pack(&mut self, number: u32, bytes: &[u8], width: Option<usize>) -> Result<()> {
        let is_full = self.waiting.entry(width).or_default().push(number, bytes, width);
        if is_full {
            self.full.extend(self.waiting.remove(&width).map(|pack| (pack, width)));
        }
        if self.full.len() == PACKS_AT_ONCE { self.write_packs() } else { Ok(()) }
    }

    fn write_packs(&mut self) -> Result<()> {
        if self.references.fill_a_section() {
            self.write_references(Dictionary::new())?;
        }
        let packs = std::mem::take(&mut self.full);
        let streams = parallel::map(&packs, |(pack, width)| {
            let (dictionary, data) = pack.stream(*width);
            deflated(dictionary, &data)
        });
        for ((pack, _), stream) in packs.iter().zip(streams) {
            let (number, _) = self.add(stream)?;
            self.references.add_packed(number, pack.numbers());
        }
        Ok(())
    }

    /// Writes the cross-references that are waiting. Returns where.
    fn write_references(&mut self, mut trailer: Dictionary) -> Result<u64> {
        let ((number, _), start) = (self.reserve(), self.offset);
        trailer.set("Root", Self::CATALOG);
        let table = self.references.section(number, start, &mut trailer);
        self.write_stream(number, &syntax(deflated(trailer, &table).into())?).map(|()| start)
    }

    pub(super) fn finish(&mut self, catalog: Dictionary, mut trailer: Dictionary) -> Result<()> {
        self.put(Self::CATALOG, catalog)?;
        self.full.extend(std::mem::take(&mut self.waiting).into_iter().map(|(width, pack)| (pack, width)));
        self.write_packs()?;
        let name = Object::String(
            [self.digest.to_be_bytes(), seed::mix(self.digest).to_be_bytes()].concat(),
            StringFormat::Hexadecimal,
        );
        trailer.set("ID", vec![name.clone(), name]);
        let start = self.write_references(trailer)?;
        self.write(format!("startxref\n{start}\n%%EOF\n").as_bytes())
    }
}

//! The zip archive of a DOCX file, and the relationships between its parts.

use std::{
    collections::HashMap,
    io::{self, BufRead, BufReader, Cursor, Read},
};

use encoding_rs_io::DecodeReaderBytes;
use zip::{ZipArchive, result::ZipError};

use crate::{
    Error, Result,
    docx::xml::{Element, Parser, damaged},
    limits,
};

const RESAVE: &str = "open it in a word processor, and save it as .docx or PDF";

/// What reads a part's bytes.
type ReadPart<'a> = &'a mut dyn FnMut(&mut dyn BufRead) -> Result<()>;

#[derive(Clone)]
pub(super) struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

#[derive(Debug, Clone)]
pub(super) struct Relationship {
    /// The last word of its type, such as `image`.
    pub kind: String,
    /// A part's full name, or an outside address.
    pub target: String,
    pub external: bool,
}

#[derive(Debug, Default)]
pub(super) struct Relationships(HashMap<String, Relationship>);

impl Relationships {
    pub(super) fn get(&self, id: &str) -> Option<&Relationship> {
        self.0.get(id)
    }

    /// The name of the part of that kind.
    pub(super) fn part(&self, kind: &str) -> Option<&str> {
        self.0.values().filter(|link| link.kind == kind && !link.external).map(|link| &*link.target).min()
    }
}

impl<'a> Package<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self> {
        if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            let mark: Vec<u8> = "EncryptedPackage".encode_utf16().flat_map(u16::to_le_bytes).collect();
            if memchr::memmem::find(bytes, &mark).is_some() {
                return Err(protected());
            }
            return Err(Error::new("this is an old .doc file, or another old Office file").with_hint(RESAVE));
        }
        if !bytes.starts_with(b"PK") {
            return Err(not_a_document());
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| damaged("it is cut short, or its index cannot be read"))?;
        let (mut unpacked, mut last_record) = (0u64, 0);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            if entry.encrypted() {
                return Err(protected());
            }
            if local_name(bytes, entry.header_start()).is_none_or(|name| !same_name(name, entry.name_raw())) {
                return Err(damaged("its index does not match its parts"));
            }
            unpacked = unpacked.saturating_add(entry.size());
            last_record = last_record.max(entry.central_header_start());
        }
        if after_record(bytes, last_record).is_some_and(|rest| rest.starts_with(b"PK\x01\x02")) {
            return Err(damaged("its index leaves out some of its parts"));
        }
        if unpacked > limits::LARGEST_INPUT {
            return Err(limits::too_large());
        }
        Ok(Self(archive))
    }

    pub(super) fn check_size(&mut self, limit: u64) -> Result<()> {
        if self.0.decompressed_size().is_some_and(|size| size > limit.into()) {
            return Err(Error::new(format!("it unpacks to more than {} MiB", limit >> 20)));
        }
        let names: Vec<String> = self.0.file_names().map(String::from).collect();
        names.iter().try_for_each(|name| self.stream(name, &mut |_| Ok(())))
    }

    /// The name of the main part.
    pub(super) fn main_part(&mut self) -> Result<String> {
        if self.index("mimetype").is_some() && self.index("_rels/.rels").is_none() {
            return Err(Error::new("this is an OpenDocument file, not DOCX").with_hint(RESAVE));
        }
        Ok(self.relationships("")?.part("officeDocument").ok_or_else(not_a_document)?.to_owned())
    }

    /// Part names do not depend on case.
    fn index(&self, name: &str) -> Option<usize> {
        let same = |entry: &&str| entry.replace('\\', "/").eq_ignore_ascii_case(name);
        self.0.index_for_name(name).or_else(|| self.0.index_for_name(self.0.file_names().filter(same).min()?))
    }

    fn require(&self, name: &str) -> Result<usize> {
        self.index(name).ok_or_else(|| damaged(format!("its part {name} is missing")))
    }

    /// What a part says that it unpacks to.
    pub(super) fn size(&mut self, name: &str) -> Result<u64> {
        let index = self.require(name)?;
        Ok(self.0.by_index_raw(index).map_err(damaged)?.size())
    }

    /// Hands a part to `read`, then checks that it was whole.
    fn stream(&mut self, name: &str, read: ReadPart) -> Result<()> {
        let index = self.require(name)?;
        let entry = self.0.by_index(index).map_err(|error| match error {
            ZipError::UnsupportedArchive(_) => {
                Error::new(format!("it is packed in an unusual way ({error})")).with_hint(RESAVE)
            }
            _ => damaged(error),
        })?;
        // A part cannot be trusted to be as small as it says.
        let size = entry.size();
        let mut reader = BufReader::with_capacity(1 << 16, entry.take(size + 1));
        let outcome = read(&mut reader)
            .and_then(|()| io::copy(&mut reader, &mut io::sink()).map(drop).map_err(damaged));
        if reader.get_ref().limit() == 0 {
            return Err(damaged(format!(
                "its part {name} unpacks to more than it says, perhaps past the limit of 1 GiB"
            )));
        }
        outcome
    }

    pub(super) fn bytes(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.stream(name, &mut |part| part.read_to_end(&mut bytes).map(drop).map_err(damaged))?;
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    pub(super) fn xml(&mut self, name: &str) -> Result<Element> {
        let mut root = Element::default();
        self.stream_xml(name, &mut |part| {
            root = Element::parse(part)?;
            Ok(())
        })?;
        Ok(root)
    }

    /// Hands over each child of the `main` part's body in turn, and anything beside the body.
    pub(super) fn each_in_body(
        &mut self,
        main: &str,
        take: &mut dyn FnMut(&Element) -> Result<()>,
    ) -> Result<()> {
        self.stream_xml(main, &mut |part| {
            let mut parser = Parser::new(part);
            parser.next()?.filter(|root| root.name() == "document").ok_or_else(not_a_document)?;
            while let Some(element) = parser.next()? {
                if element.name() != "body" {
                    take(&parser.complete(element)?)?;
                    continue;
                }
                while let Some(child) = parser.next()? {
                    take(&parser.complete(child)?)?;
                }
            }
            parser.finish()
        })
    }

    /// Hands a part to `read` as UTF-8; it may also be stored as UTF-16.
    pub(super) fn stream_xml(&mut self, name: &str, read: ReadPart) -> Result<()> {
        self.stream(name, &mut |part| match part.fill_buf().map_err(damaged)? {
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => read(&mut BufReader::new(DecodeReaderBytes::new(part))),
            _ => read(part),
        })
    }

    /// The part of that kind, or an empty element if the document has none.
    pub(super) fn related(&mut self, links: &Relationships, kind: &str) -> Result<Element> {
        links.part(kind).map_or(Ok(Element::default()), |name| self.xml(name))
    }

    /// The relationships of a part, or of the package for `""`.
    pub(super) fn relationships(&mut self, part: &str) -> Result<Relationships> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let name = format!("{folder}_rels/{file}.rels");
        if self.index(&name).is_none() {
            return Ok(Relationships::default());
        }
        let root = self.xml(&name)?;
        let links = root.all("Relationship").filter_map(|link| {
            let (target, external) = (link.get("Target")?, link.get("TargetMode") == Some("External"));
            let kind = link.get("Type")?.rsplit('/').next()?.to_owned();
            let target = if external { target.to_owned() } else { resolve(folder, target) };
            Some((link.get("Id")?.to_owned(), Relationship { kind, target, external }))
        });
        Ok(Relationships(links.collect()))
    }
}

// No checksum covers a zip's index, and a part that is lost from it may be one that a document can
// do without, such as the one that leads to its styles. The offsets are from APPNOTE 4.3.7 and 4.3.12.

fn two_bytes(record: &[u8], at: usize) -> Option<usize> {
    Some(u16::from_le_bytes(*record.get(at..)?.first_chunk()?).into())
}

/// The name that stands before a part's data.
fn local_name(zip: &[u8], header: u64) -> Option<&[u8]> {
    let header = zip.get(usize::try_from(header).ok()?..)?;
    header.get(30..30 + two_bytes(header, 26)?)
}

/// Other characters may be encoded differently in the two places.
fn same_name(a: &[u8], b: &[u8]) -> bool {
    a == b || (!a.is_ascii() && !b.is_ascii())
}

/// What follows a record of the index.
fn after_record(zip: &[u8], record: u64) -> Option<&[u8]> {
    let record =
        zip.get(usize::try_from(record).ok()?..).filter(|record| record.starts_with(b"PK\x01\x02"))?;
    record.get(46 + two_bytes(record, 28)? + two_bytes(record, 30)? + two_bytes(record, 32)?..)
}

fn resolve(folder: &str, target: &str) -> String {
    let whole = if target.starts_with('/') { target.to_owned() } else { format!("{folder}{target}") };
    let mut steps = Vec::new();
    for step in whole.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

fn protected() -> Error {
    Error::new("the file is protected by a password")
        .with_hint("open it, and save a copy without the password")
}

fn not_a_document() -> Error {
    Error::new("this is neither a DOCX document nor a PDF, whatever its name says").with_hint(RESAVE)
}

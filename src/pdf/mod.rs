//! PDF: painting frames, merging files, imposing booklets. The only user of printpdf and lopdf.

mod claim;
mod cross_references;
mod file;
mod fonts;
mod identity;
mod images;
mod import;
mod impose;
mod inspect;
mod marks;
mod navigation;
mod operations;
mod pack;
mod paint;
mod source;
mod source_font;
mod structure;
mod tags_of_source;
mod writer;

pub(crate) use import::Imported;
pub(crate) use impose::{Booklet, Sheets};
pub(crate) use inspect::{Inspection, inspect, text};
pub(crate) use writer::{Medium, Pdf};

/// Whether a file is meant as a PDF. Readers allow some junk before the header.
pub(crate) fn begins(bytes: &[u8]) -> bool {
    !bytes.starts_with(b"PK") && bytes.windows(5).take(1024).any(|window| window == b"%PDF-")
}

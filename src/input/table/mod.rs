//! A list as rows of cells, from plain text, CSV, a workbook or a document, whatever the file is called.

mod cells;
mod columns;
mod delimited;
mod document;
mod limits;
mod rows;
mod terms;
mod text;
mod workbook;

use std::{io::Cursor, path::Path};

pub(super) use cells::{after_marker, is_counter, is_east_asian, is_most};
pub(super) use columns::Table;
pub(super) use delimited::{Reading, readings, split};
pub(super) use document::{Passage, as_rows, markdown};
use limits::{LARGEST, too_long, unreadable};
pub(super) use rows::{Row, Sheet, column, width};
pub(super) use terms::{Terms, words_of};
pub(super) use text::Text;

use crate::{Error, Result, error, user_text::fold, world::World};

/// Headings are looked for in so many rows.
pub(super) const HEAD: usize = 30;

pub(super) enum Content {
    /// The visible sheets that have anything in them.
    Workbook(Vec<Sheet>),
    Document(Vec<Passage>),
    Text(Text),
}

pub(super) fn open(world: &World, path: &Path, language: &str) -> Result<Content> {
    let in_file = |error: Error| error.at(path.display());
    let bytes = world.read_at_most(path, LARGEST)?.ok_or_else(too_long).map_err(in_file)?;
    if has_part(&bytes, "word/document.xml") {
        return document::docx(&bytes).map(Content::Document).map_err(in_file);
    }
    if has_part(&bytes, "collection.anki2") {
        let hint = "in Anki, choose File, Export and \"Notes in Plain Text\"";
        return Err(in_file(unreadable("it is an Anki package").with_hint(hint)));
    }
    match workbook::read(&bytes).transpose().map_err(in_file)? {
        Some(sheets) => Ok(Content::Workbook(sheets)),
        None => Text::read(&bytes, language).map(Content::Text).map_err(in_file),
    }
}

fn has_part(bytes: &[u8], name: &str) -> bool {
    bytes.starts_with(b"PK")
        && zip::ZipArchive::new(Cursor::new(bytes)).is_ok_and(|zip| zip.index_for_name(name).is_some())
}

/// How the summary of a list starts. `noun` is what one entry is.
pub(super) fn extent(count: usize, noun: &str, first: &str, last: &str) -> String {
    match count {
        1 => format!("read 1 {noun}, \"{first}\""),
        _ => format!("read {count} {noun}s, from \"{first}\" to \"{last}\""),
    }
}

/// The place of the sheet that `wanted` names or numbers.
pub(super) fn sheet_called(sheets: &[Sheet], wanted: &str) -> Result<usize> {
    let by_name = sheets.iter().position(|sheet| fold(&sheet.name) == fold(wanted));
    let by_number = wanted.trim().parse::<usize>().ok().filter(|number| (1..=sheets.len()).contains(number));
    by_name.or(by_number.map(|number| number - 1)).ok_or_else(|| {
        let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
        Error::new(format!("there is no sheet \"{wanted}\" with anything in it"))
            .with_hint(error::offer(wanted, &names))
    })
}

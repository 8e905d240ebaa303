//! A plain list, CSV or XLSX file as rows of cells, whatever the file is called.

use std::{io::Cursor, path::Path};

use calamine::{Data, Reader, SheetVisible, Xlsx};

use super::class_list::too_many_names;
use crate::{Error, Result, encoding, user_text::tidy, world::World};

/// Room for the longest list, with titles and repeated headings.
const MOST_ROWS: usize = 11_000;
const MOST_COLUMNS: usize = 500;
const LARGEST: u64 = 64 << 20;

/// A row with at least one filled cell.
#[derive(Debug, Default)]
pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

pub(super) fn read(
    world: &World,
    path: &Path,
    language: &str,
    is_heading: impl Fn(&Row) -> bool,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>> {
    let bytes = world.read_at_most(path, LARGEST)?;
    let rows = match &bytes {
        None => Err(too_many_names()),
        Some(bytes) if bytes.starts_with(b"PK\x03\x04") => workbook(bytes),
        Some(bytes) => {
            let doubt = "its encoding had to be guessed, so check the names' accents; to be sure, save it as \"CSV UTF-8\" or .xlsx";
            let (decoded, doubtful) = encoding::decode_in(bytes, language);
            notes.extend(doubtful.then(|| doubt.into()));
            text(&decoded, is_heading)
        }
    };
    rows.map_err(|error| error.at(path.display()))
}

fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::new(format!("this is not a list that can be read ({why})"))
        .with_hint("save it as .xlsx, CSV or plain text, without a password")
}

/// The first visible sheet that has anything in it.
fn workbook(bytes: &[u8]) -> Result<Vec<Row>> {
    crate::docx::check_archive(bytes, LARGEST * 4).map_err(|error| unreadable(error.message()))?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets: Vec<_> = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    let mut rows: Vec<Row> = Vec::new();
    for sheet in sheets {
        // Cell by cell: one stray cell far away would make a whole range enormous.
        let mut cells = workbook.worksheet_cells_reader(&sheet).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            let text = tidy(&Data::from(cell.get_value().clone()).to_string());
            if text.is_empty() || column >= MOST_COLUMNS {
                continue;
            }
            let mut row = rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
            row.cells.resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = text;
            rows.push(row);
            if rows.len() > MOST_ROWS {
                return Err(too_many_names());
            }
        }
        if !rows.is_empty() {
            break;
        }
    }
    Ok(rows)
}

fn text(text: &str, is_heading: impl Fn(&Row) -> bool) -> Result<Vec<Row>> {
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(unreadable("it is not text"));
    }
    // Old DOS programs end a file with Ctrl-Z, and Excel may name its separator in a first line.
    let text = text.trim_end_matches(['\u{1A}', '\n']);
    let named = text.trim_start_matches('"').strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let readings = [b'\t', b';', b',', b'|']
        .into_iter()
        .filter(|&separator| named.is_none_or(|named| named == separator));
    let readings =
        readings.map(|separator| split(text, separator, named.is_some())).collect::<Result<Vec<_>>>()?;
    let lines = split(text, 0, named.is_some())?;
    // A separator is one that splits the heading, or else most lines.
    let one_column = lines
        .iter()
        .take(30)
        .any(|row| row.cells[0].chars().all(|c| !"\t;,|".contains(c)) && is_heading(row));
    let score = |rows: &Vec<Row>| {
        let heading = rows.iter().take(30).any(|row| row.cells.len() > 1 && is_heading(row));
        let divided = rows.iter().filter(|row| row.cells.len() > 1).count();
        (heading || (!one_column && 2 * divided >= rows.len())).then_some((heading, divided))
    };
    Ok(readings.into_iter().rev().filter(|rows| score(rows).is_some()).max_by_key(score).unwrap_or(lines))
}

fn split(text: &str, separator: u8, skip_first: bool) -> Result<Vec<Row>> {
    // A space before an opening quote, as after ", ", must not hide the quote.
    let mark = char::from(separator);
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records().skip(skip_first.into()) {
        let record = record.map_err(unreadable)?;
        let (line, start) =
            record.position().map_or((1, 0), |position| (position.line() as usize, position.byte() as usize));
        // The reader counts from the end of the record before, not from the empty lines after it.
        let line = line + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let row = Row { line, cells: record.iter().take(MOST_COLUMNS).map(tidy).collect() };
        rows.extend(
            Some(row).filter(|row| row.cells.iter().any(|cell| cell.contains(char::is_alphanumeric))),
        );
        if rows.len() > MOST_ROWS {
            return Err(too_many_names());
        }
    }
    Ok(rows)
}

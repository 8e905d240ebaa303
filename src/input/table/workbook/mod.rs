//! XLSX, XLS and ODS workbooks as sheets of rows.

mod compound_file;
mod sheet;
mod xls;

use std::{
    collections::BTreeMap,
    io::{BufReader, Cursor, Read},
};

use calamine::{Data, Dimensions, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use sheet::{Cells, Layout, damaged};

use super::{
    limits::{LARGEST, unreadable},
    rows::Sheet,
};
use crate::Result;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
const ODS_CONTENT: &str = "content.xml";
/// The most cells, or different texts, that calamine may be asked to make room for.
const MOST_CELLS: u32 = 4_000_000;

type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

/// `None` if the file is no workbook.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Vec<Sheet>>> {
    let read = match bytes {
        _ if bytes.starts_with(ZIP) => archive,
        _ if bytes.starts_with(COMPOUND_FILE) => xls::read,
        _ => return None,
    };
    Some(read(bytes).map(|sheets| sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).collect()))
}

fn archive(bytes: &[u8]) -> Result<Vec<Sheet>> {
    crate::docx::check_archive(bytes, LARGEST * 4).map_err(|error| unreadable(error.message()))?;
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_numbers(&mut archive)?;
    if archive.index_for_name(ODS_CONTENT).is_some() {
        ods(bytes, &mut archive)
    } else {
        xlsx(bytes, &mut archive)
    }
}

/// calamine reserves memory and reckons by a workbook's numbers, without checking them.
fn check_numbers(archive: &mut Archive) -> Result<()> {
    let holds_cells = |part: &&str| {
        let part = part.to_lowercase().replace('\\', "/");
        part == ODS_CONTENT
            || part.ends_with("sharedstrings.xml")
            || part.contains("worksheets/") && part.ends_with(".xml")
    };
    let parts: Vec<String> = archive.file_names().filter(holds_cells).map(String::from).collect();
    let mut is_sound = true;
    for part in parts {
        let is_whole = each_tag(archive, &part, |name, tag| is_sound &= has_sound_numbers(name, tag));
        is_whole.filter(|()| is_sound).ok_or_else(damaged)?;
    }
    Ok(())
}

fn has_sound_numbers(name: &[u8], tag: &BytesStart) -> bool {
    const LONGEST_TEXT: u32 = 32_767;
    let (key, allowed) = match name {
        b"c" | b"row" => return attribute(tag, "r").is_none_or(|cell| is_area(&cell)),
        b"dimension" | b"mergeCell" => return attribute(tag, "ref").is_none_or(|area| is_area(&area)),
        b"sst" => ("uniqueCount", 0..=MOST_CELLS),
        b"table-row" => ("number-rows-repeated", 1..=MOST_CELLS),
        b"table-cell" | b"covered-table-cell" => ("number-columns-repeated", 1..=MOST_CELLS),
        // A run of spaces.
        b"s" => ("c", 0..=LONGEST_TEXT),
        _ => return true,
    };
    attribute(tag, key).is_none_or(|count| count.parse().is_ok_and(|count| allowed.contains(&count)))
}

/// Whether it is such as `B2` or `B2:C9`, with its top left corner first.
fn is_area(reference: &str) -> bool {
    let corner = |cell: &str| {
        let (column, row) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
        let row = row.parse::<u32>().ok().filter(|_| column.len() <= "XFD".len())?;
        Some(((column.len(), column.to_uppercase()), row))
    };
    let (first, last) = reference.split_once(':').unwrap_or((reference, reference));
    corner(first).zip(corner(last)).is_some_and(|(first, last)| first.0 <= last.0 && first.1 <= last.1)
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    workbook.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

fn xlsx(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in visible_sheets(&workbook) {
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?;
        let layout = Layout { merged, hidden: hidden_in_xlsx(archive, &name).unwrap_or_default() };
        // Cell by cell: one stray cell far away would make a whole range enormous.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        let mut cells = Cells::default();
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            cells.set(row as usize, column as usize, &Data::from(cell.get_value().clone()).to_string())?;
        }
        sheets.push(cells.into_sheet(&name, &layout));
    }
    Ok(sheets)
}

fn ods(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Sheet>> {
    let layouts = layouts_in_ods(archive)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in visible_sheets(&workbook) {
        let cells = Cells::of(&workbook.worksheet_range(&name).map_err(unreadable)?)?;
        sheets.push(cells.into_sheet(&name, layouts.get(&name).unwrap_or(&Layout::default())));
    }
    Ok(sheets)
}

/// Calls `visit` with each opening tag of a part. calamine tells nothing of hidden rows, nor of
/// merged cells in ODS. `None` if the part is damaged or cut short.
fn each_tag(archive: &mut Archive, part: &str, mut visit: impl FnMut(&[u8], &BytesStart)) -> Option<()> {
    let file = archive.by_name(part).ok()?.take(LARGEST * 4);
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(file));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut depth = 0;
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => {
                depth += 1;
                visit(tag.local_name().as_ref(), &tag);
            }
            Event::End(_) => depth -= 1,
            Event::Eof => return (depth == 0).then_some(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name.as_bytes())?;
    Some(quick_xml::escape::unescape(str::from_utf8(&found.value).ok()?).ok()?.into_owned())
}

fn number(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}

fn hidden_in_xlsx(archive: &mut Archive, sheet: &str) -> Option<Vec<std::ops::Range<usize>>> {
    let mut look_up = |part: &str, key: &str, value: &str, wanted: &str| {
        let mut found = None;
        each_tag(archive, part, |_, tag| {
            if attribute(tag, key).is_some_and(|own| own == value) {
                found = found.take().or(attribute(tag, wanted));
            }
        });
        found
    };
    let id = look_up("xl/workbook.xml", "name", sheet, "id")?;
    let target = look_up("xl/_rels/workbook.xml.rels", "Id", &id, "Target")?;
    let part = target.strip_prefix('/').map_or(format!("xl/{target}"), String::from);
    let mut hidden = Vec::new();
    let mut line = 0;
    each_tag(archive, &part, |name, tag| {
        if name == b"row" {
            line = number(tag, "r").map_or(line + 1, |line| line as usize);
            if attribute(tag, "hidden").is_some_and(|value| value == "1" || value == "true") {
                hidden.push(line..line.saturating_add(1));
            }
        }
    })?;
    Some(hidden)
}

/// Each sheet's layout, by its name. Refuses a sheet whose filled cells are so far apart that
/// calamine, which holds every cell between them, would run out of memory.
fn layouts_in_ods(archive: &mut Archive) -> Result<BTreeMap<String, Layout>> {
    let mut layouts: Vec<(String, Layout)> = Vec::new();
    let mut rows = 0..0_u32;
    let mut column = 0_u32;
    let mut widest = 0;
    let mut most_cells = 0;
    each_tag(archive, ODS_CONTENT, |name, tag| match (name, layouts.last_mut()) {
        (b"table", _) => {
            layouts.push((attribute(tag, "name").unwrap_or_default(), Layout::default()));
            rows = 0..0;
            widest = 0;
        }
        (b"table-row", Some((_, layout))) => {
            rows = rows.end..rows.end.saturating_add(number(tag, "number-rows-repeated").unwrap_or(1));
            column = 0;
            if attribute(tag, "visibility").is_some_and(|value| value != "visible") {
                layout
                    .hidden
                    .push((rows.start as usize).saturating_add(1)..(rows.end as usize).saturating_add(1));
            }
        }
        (b"table-cell" | b"covered-table-cell", Some((_, layout))) => {
            if let Some(span) = number(tag, "number-rows-spanned").filter(|&span| span > 1) {
                layout.merged.push(Dimensions {
                    start: (rows.start, column),
                    end: (rows.start.saturating_add(span - 1), column),
                });
            }
            column = column.saturating_add(number(tag, "number-columns-repeated").unwrap_or(1));
            if ["value-type", "value", "formula"].iter().any(|key| attribute(tag, key).is_some()) {
                widest = widest.max(column);
                most_cells = most_cells.max(u64::from(widest) * u64::from(rows.end));
            }
        }
        _ => {}
    });
    if most_cells > MOST_CELLS.into() {
        return Err(unreadable("a sheet spans more than 4,000,000 cells"));
    }
    Ok(layouts.into_iter().collect())
}

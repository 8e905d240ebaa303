//! Class lists as schools save them: which sheet, which columns and which rows hold the pupils.

mod cells;
mod columns;
mod doubts;
mod headings;
mod looks;
mod names;
mod rows;

use std::path::Path;

use super::table::{self, Content, HEAD, Reading, Row, Sheet, Table};
use crate::{Result, remarks::Remarks, world::World};
use cells::Groups;
use columns::Layout;
pub(crate) use looks::Look;
use names::no_names;
pub(crate) use rows::Pupil;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Options<'a> {
    pub language: &'a str,
    pub groups: &'a Groups,
    /// The names of those that a pupil can be given.
    pub styles: &'a [&'static str],
    /// Headings or numbers, to be joined in this order. Without any, the columns are judged.
    pub name_columns: &'a [String],
    pub sheet: Option<&'a str>,
    /// Whether `sheet` may be meant for a list of words instead.
    pub shares_sheet: bool,
}

/// All that was found in a list, so that a user can correct a choice, or make one that is missing.
#[derive(Debug)]
pub(crate) struct Survey {
    /// A workbook's sheets, and the one that was read.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub columns: Vec<Column>,
    /// The names that `--group` could give levels to.
    pub groups: Vec<String>,
    pub pupils: Result<Vec<Pupil>>,
    pub remarks: Remarks,
}

#[derive(Debug)]
pub(crate) struct Column {
    /// From 1, as `--name-column` takes it.
    pub number: usize,
    pub heading: Option<String>,
    /// Its first cell.
    pub sample: String,
    pub holds_names: bool,
}

/// Reads a list. Only a file that is no table at all is an error here.
pub(crate) fn survey(world: &World, path: &Path, options: Options) -> Result<Survey> {
    let file = path.display().to_string();
    let survey_rows = |rows| survey_sheet(&Sheet { rows, ..Sheet::default() }, &file, options).0;
    let mut survey = match table::open(world, path, options.language)? {
        Content::Workbook(sheets) => survey_workbook(&sheets, &file, options)?,
        Content::Document(passages) => survey_rows(table::as_rows(passages)),
        Content::Text(saved) => {
            let rows = table::markdown(&saved.text)
                .map_or_else(|| rows_in(&saved.text, options), |passages| Ok(table::as_rows(passages)));
            let mut survey = survey_rows(rows.map_err(|error| error.at(&file))?);
            survey.remarks.notes.extend(saved.encoding_note());
            survey
        }
    };
    survey.remarks.put_in_front(&file);
    Ok(survey)
}

/// A separator is one that splits the headings, or else most lines.
fn rows_in(text: &str, options: Options) -> Result<Vec<Row>> {
    let mut readings = table::readings(text)?;
    let lines = readings.remove(0);
    let headings = |row: &Row| headings::count(row, options.name_columns);
    // As in "Name", and then "Smith, Zoe".
    let is_one_column = |reading: &Reading| {
        let is_pair = |row: &Row| row.cells.len() <= 2 && row.filled().all(cells::looks_like_name);
        let has_heading = reading.rows.iter().take(HEAD).any(|row| row.cells.len() == 1 && headings(row) > 0);
        reading.separator == Some(b',')
            && has_heading
            && reading.rows.iter().all(|row| row.cells.len() == 1 || is_pair(row))
    };
    let score = |reading: &Reading| {
        let divided_head = reading.rows.iter().take(HEAD).filter(|row| row.cells.len() > 1);
        let headings = divided_head.map(headings).max().unwrap_or_default();
        let divides_most = 2 * reading.divided() >= reading.rows.len() && !is_one_column(reading);
        (headings > 0 || divides_most).then_some((headings, reading.divided()))
    };
    let best = readings.into_iter().rev().filter(|reading| score(reading).is_some()).max_by_key(score);
    let rows = best.unwrap_or(lines).closed()?;
    Ok(match &rows[..] {
        [only] if is_run_of_names(only) => one_to_a_row(only),
        _ => rows,
    })
}

/// Whether a list's only row is several names, rather than the parts of one.
fn is_run_of_names(row: &Row) -> bool {
    let is_name = |cell: &str| {
        cells::looks_like_name(cell) && !names::CATEGORY.matches(cell) && headings::role(cell).is_none()
    };
    let count = row.filled().count();
    row.filled().all(is_name) && (count > 3 || (count > 1 && row.filled().all(|cell| cell.contains(' '))))
}

/// "Ada, Ben and Cy" are three, but "Ada and Ben, Cy and Di" are two pairs.
fn one_to_a_row(run: &Row) -> Vec<Row> {
    let mut names: Vec<&str> = run.filled().map(|name| name.trim_start_matches("and ")).collect();
    if names.iter().position(|name| name.contains(" and ")).is_some_and(|place| place + 1 == names.len()) {
        let last = names.pop().unwrap_or_default();
        names.extend(last.split(" and "));
    }
    names.into_iter().map(|name| Row { line: run.line, cells: vec![name.into()] }).collect()
}

/// The sheet that was asked for, or else the first that is surely a class list.
fn survey_workbook(sheets: &[Sheet], file: &str, options: Options) -> Result<Survey> {
    let wanted = match options.sheet.map(|wanted| table::sheet_called(sheets, wanted)) {
        Some(Err(error)) if !options.shares_sheet => return Err(error.at(file).for_key("sheet")),
        found => found.and_then(Result::ok),
    };
    let mut surveys: Vec<(Survey, bool)> =
        sheets.iter().map(|sheet| survey_sheet(sheet, file, options)).collect();
    if surveys.is_empty() {
        return Err(no_names().at(file));
    }
    let readable = surveys.iter().position(|(survey, _)| survey.pupils.is_ok());
    let chosen = wanted.or(surveys.iter().position(|&(_, is_sure)| is_sure)).or(readable).unwrap_or_default();
    let others = |lists_only: bool| {
        let others = (0..sheets.len()).filter(|&other| other != chosen && (surveys[other].1 || !lists_only));
        others.map(|other| format!("\"{}\"", sheets[other].name)).collect::<Vec<_>>().join(", ")
    };
    let (other_lists, other_sheets) = (others(true), others(false));
    let (mut survey, _) = surveys.swap_remove(chosen);
    let name = &sheets[chosen].name;
    if wanted.is_none() && !other_lists.is_empty() {
        survey.remarks.warn(format!(
            "the sheet \"{name}\" is used, but there are names in {other_lists} too; choose with --sheet"
        ));
    } else if wanted.is_none() && !other_sheets.is_empty() {
        survey.remarks.note(format!("the other sheets, {other_sheets}, are not read; --sheet chooses one"));
    }
    Ok(Survey {
        sheets: sheets.iter().map(|sheet| sheet.name.clone()).collect(),
        sheet: Some(name.clone()),
        ..survey
    })
}

/// Also says whether the sheet is surely a class list.
fn survey_sheet(sheet: &Sheet, file: &str, options: Options) -> (Survey, bool) {
    let mut remarks = Remarks::default();
    let wanted = options.name_columns;
    let (headings, mut body) = headings_and_body(sheet, wanted, &mut remarks);
    let looks = looks::take(headings.as_ref(), &mut body, options.styles, &mut remarks);
    let table = Table::new(headings.as_ref(), &body);
    let layout =
        columns::choose(&table, wanted, options.groups, &mut remarks).map_err(|error| error.at(file));
    let pupils = layout.clone().and_then(|layout| {
        rows::pupils(&table, &layout, &looks, options.groups, !wanted.is_empty(), file, &mut remarks)
    });
    let layout = layout.unwrap_or_default();
    if let Ok(pupils) = &pupils {
        remarks.notes.insert(0, summary(pupils, &layout, &table, &sheet.name));
    }
    let column = |&index: &usize| Column {
        number: index + 1,
        heading: Some(table.heading(index).to_owned()).filter(|heading| !heading.is_empty()),
        sample: table.sample(index),
        holds_names: layout.name_columns().any(|column| column == index),
    };
    let is_headed = table.headings.is_some_and(|row| headings::count(row, wanted) > 0);
    let has_few_doubts = |pupils: &[Pupil]| pupils.len() > 2 && 2 * remarks.warnings.len() < pupils.len();
    let is_sure = pupils.as_ref().is_ok_and(|pupils| is_headed || has_few_doubts(pupils));
    let columns = table.used().iter().map(column).collect();
    let groups = columns::groups(&table, &layout);
    (Survey { sheets: Vec::new(), sheet: None, columns, groups, pupils, remarks }, is_sure)
}

/// A sheet's headings, if it has any, and the rows that may be pupils.
fn headings_and_body(sheet: &Sheet, wanted: &[String], remarks: &mut Remarks) -> (Option<Row>, Vec<Row>) {
    let place = headings::find(&sheet.rows, wanted);
    let body = rows::body(sheet, place, remarks);
    let Some(place) = place else { return (None, body) };
    let headings = headings::with_owners(&sheet.rows, place);
    // A column that is asked for by its number is in only one of the lists.
    let is_by_heading = wanted.iter().all(|wanted| headings.column_called(wanted).is_some());
    if is_by_heading && let Some((first, rows)) = columns::stacked(&headings, &body) {
        remarks.note("the lists that stand side by side are read from the left");
        return (Some(first), rows);
    }
    (Some(headings), body)
}

/// What was read, in a line. There is at least one pupil.
fn summary(pupils: &[Pupil], layout: &Layout, table: &Table, sheet: &str) -> String {
    let mut summary = table::extent(pupils.len(), "pupil", &pupils[0].name, &pupils[pupils.len() - 1].name);
    if table.headings.is_some() || table.used() != [0] {
        summary += &format!(", in {}", table.labels(&layout.name.concat(), " and "));
    }
    if !sheet.is_empty() {
        summary += &format!(" of sheet \"{sheet}\"");
    }
    match pupils.iter().filter(|pupil| pupil.look != Look::default()).count() {
        0 => {}
        1 => summary += "; 1 has a style of their own or large print",
        count => summary += &format!("; {count} have a style of their own or large print"),
    }
    match layout.level {
        Some(column) => format!("{summary}; column {} is taken as their levels", table.label(column)),
        None => summary,
    }
}

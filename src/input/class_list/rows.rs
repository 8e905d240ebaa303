//! Which rows are pupils. Every other row is named in a remark.

use super::{
    cells::{self, Groups, name_in},
    columns::Layout,
    doubts, headings,
    looks::Look,
    names::no_names,
};
use crate::{
    Error, Result,
    input::table::{Row, Sheet, Table, Terms, is_most},
    remarks::Remarks,
    user_text,
};

const MOST_NAMES: usize = 10_000;
const PUPIL_ROLE: Terms = Terms("pupil-role");
const STAFF: Terms = Terms("staff");

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub name: String,
    /// Their own, if the list gives any.
    pub levels: Option<Vec<u8>>,
    pub look: Look,
}

/// The visible rows below the headings, or below the titles if there are no headings.
pub(super) fn body(sheet: &Sheet, heading: Option<usize>, remarks: &mut Remarks) -> Vec<Row> {
    let rows = &sheet.rows;
    let is_wide = rows.len() > 3 && rows[rows.len() / 2..].iter().all(|row| row.filled().count() > 2);
    let is_title = |row: &&Row| match row.filled().collect::<Vec<_>>()[..] {
        [only] => is_wide || cells::is_about_the_list(only, true),
        [label, ..] => label.ends_with(':') && cells::is_about_the_list(&row.whole(), true),
        [] => true,
    };
    let above = &rows[..heading.unwrap_or_else(|| rows.iter().take_while(is_title).count())];
    let headings = heading.map(|heading| &rows[heading]);
    // A list that was sorted with its headings has them in the middle.
    let is_like_a_pupil = |row: &&Row| {
        headings.is_some_and(|headings| headings.filled().count() == row.filled().count())
            && !cells::is_about_the_list(&row.whole(), true)
    };
    let are_pupils = above.iter().filter(is_like_a_pupil).count() > 2;
    let mut body = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let quoted = || row.quote(&row.whole());
        // The titles and the headings come again on each page of a printed list.
        let is_title = index < above.len()
            || (headings.is_some() && !are_pupils && above.iter().any(|title| title.cells == row.cells));
        let is_second_heading = heading.is_some_and(|heading| heading + 1 == index)
            && row.filled().count() > 1
            && row.filled().all(headings::is_of_names);
        if headings.is_some_and(|headings| headings.filled().eq(row.filled())) {
            continue;
        } else if are_pupils && index < above.len() {
            remarks.warn(format!("{} is above the headings, and gets no sheet", quoted()));
        } else if is_title || is_second_heading {
            remarks.note(format!("{} is taken as a title, not a name", quoted()));
        } else if sheet.hidden_lines.binary_search(&row.line).is_ok() {
            remarks.note(format!("{} is hidden, and gets no sheet", quoted()));
        } else {
            body.push(row.clone());
        }
    }
    body
}

/// `looks` has one for each row. `is_asked_for` says that the user chose the columns of names.
pub(super) fn pupils(
    table: &Table,
    layout: &Layout,
    looks: &[Look],
    groups: &Groups,
    is_asked_for: bool,
    file: &str,
    remarks: &mut Remarks,
) -> Result<Vec<Pupil>> {
    let is_verbatim = is_asked_for && !table.cells(layout.name[0][0]).any(cells::can_be_name);
    if is_verbatim {
        remarks.warn("the column that --name-column gives holds no names, and is printed as it is");
    }
    let is_roles = |&column: &usize| {
        table.cells(column).any(|cell| PUPIL_ROLE.matches(cell))
            && is_most(table.rows, |row| {
                PUPIL_ROLE.matches(row.cell(column)) || STAFF.occurs_in(row.cell(column))
            })
    };
    let roles = table.used().iter().copied().find(is_roles);
    let reader = Reader {
        table,
        layout,
        roles,
        is_named: is_asked_for || headings::is_of_names(table.heading(layout.name[0][0])),
    };
    let mut pupils = Vec::new();
    let mut lines = Vec::new();
    for (row, &look) in table.rows.iter().zip(looks) {
        let at_line = |error: Error| error.at(format!("{file}, line {}", row.line));
        let name = if is_verbatim { Some(reader.parts(row).join(" ")) } else { reader.name(row, remarks) };
        let Some(name) = user_text::line(&name.unwrap_or_default()).map_err(at_line)? else { continue };
        let level = layout.level.map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
        let levels =
            level.map(|cell| cells::levels(cell, groups).ok_or_else(|| at_line(no_level(&name, cell))));
        pupils.push(Pupil { levels: levels.transpose()?, name, look });
        lines.push(row);
    }
    let names: Vec<&str> = pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    doubts::raise(&names, &lines, table, layout.level, remarks);
    match pupils.len() {
        0 => Err(no_names().at(file)),
        1..=MOST_NAMES => Ok(pupils),
        _ => Err(Error::new("the list is past the limit of 10,000 names").with_hint("split it").at(file)),
    }
}

fn no_level(name: &str, cell: &str) -> Error {
    Error::new(format!("{name} has \"{cell}\", which is neither a level from 1 to 10 nor a known group"))
        .with_hint(format!("correct it, or if it is a group, give it a level with --group \"{cell}=3\""))
}

struct Reader<'a> {
    table: &'a Table<'a>,
    layout: &'a Layout,
    /// The column that tells pupils from staff.
    roles: Option<usize>,
    /// Whether a heading or the user says that the columns hold names, whatever they look like.
    is_named: bool,
}

impl Reader<'_> {
    fn parts<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let part = |columns: &Vec<usize>| {
            columns.iter().map(|&column| row.cell(column)).find(|cell| !cell.is_empty())
        };
        self.layout.name.iter().filter_map(part).collect()
    }

    /// The name that a row's parts make, unless it is none.
    fn name(&self, row: &Row, remarks: &mut Remarks) -> Option<String> {
        let parts = self.parts(row);
        let is_name = if self.is_named { cells::can_be_name } else { cells::looks_like_name };
        let kept: Vec<String> = parts.iter().filter(|part| is_name(part)).map(|part| name_in(part)).collect();
        let (typed, name) = (parts.join(" "), kept.join(" "));
        let quoted = row.quote(&typed);
        let role = self.roles.map_or("", |column| row.cell(column));
        if typed.is_empty() {
            let has_level = self.layout.level.is_some_and(|column| !row.cell(column).is_empty());
            if (has_level || row.whole().contains('@'))
                && !row.filled().any(|cell| cells::is_about_the_list(cell, false))
            {
                remarks.warn(format!("line {} has no name, and gets no sheet", row.line));
            }
        } else if self.layout.name_columns().all(|column| self.table.heading(column) == row.cell(column)) {
            remarks.warn(format!("{quoted} starts another table, whose lines are read as more pupils"));
        } else if cells::is_about_the_list(&typed, false) {
            remarks.note(format!("{quoted} is taken as a title, a total or a label, not a name"));
        } else if STAFF.occurs_in(role) {
            remarks.note(format!("{quoted} is staff, and gets no sheet"));
        } else if cells::is_no_name(&name) {
            remarks.warn(format!("{quoted} cannot be a name, and gets no sheet"));
        } else {
            if kept.len() < parts.len() {
                remarks.warn(format!("{quoted} is printed as \"{name}\", since the rest cannot be a name"));
            }
            if !role.is_empty() && !PUPIL_ROLE.occurs_in(role) {
                let role = role.replace(char::is_control, "");
                remarks.warn(format!("{quoted} gets a sheet, but has the role \"{role}\""));
            }
            return Some(name);
        }
        None
    }
}

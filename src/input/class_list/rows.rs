//! Which rows are pupils. Every other row is named in a remark.

use super::{
    Options, Pupil,
    cells::{self, can_be_name, name_in},
    columns::Layout,
    doubts, headings,
};
use crate::{
    Error, Result,
    input::table::{Row, Sheet},
    remarks::Remarks,
    user_text,
};

fn whole(row: &Row) -> String {
    row.filled().collect::<Vec<_>>().join(" ")
}

fn as_title(row: &Row) -> String {
    format!("{} is taken as a title, not a name", row.quote(&whole(row)))
}

/// The visible rows below the headings, or below the titles if there are no headings.
pub(super) fn body(sheet: &Sheet, heading: Option<usize>, remarks: &mut Remarks) -> Vec<Row> {
    let rows = &sheet.rows;
    let is_title = |row: &&Row| {
        let is_lone =
            row.filled().count() == 1 || row.filled().next().is_some_and(|cell| cell.ends_with(':'));
        let is_above_a_table = row.filled().count() == 1
            && rows.len() > 3
            && rows[rows.len() / 2..].iter().all(|row| row.filled().count() > 2);
        is_above_a_table || (is_lone && cells::not_a_pupil(&whole(row), true).is_some())
    };
    let above = &rows[..heading.unwrap_or_else(|| rows.iter().take_while(is_title).count())];
    let heading = heading.map(|heading| &rows[heading]);
    let is_like_a_pupil = |row: &&Row| {
        heading.is_some_and(|heading| heading.filled().count() == row.filled().count())
            && cells::not_a_pupil(&whole(row), true).is_none()
    };
    // A list that was sorted with its headings has them in the middle.
    let are_pupils = above.iter().filter(is_like_a_pupil).count() > 2;
    for row in above {
        if are_pupils {
            remarks.warn(format!("{} is above the headings, and gets no sheet", row.quote(&whole(row))));
        } else {
            remarks.note(as_title(row));
        }
    }
    // The titles and the headings come again on each page of a printed list.
    let titles = if heading.is_some() && !are_pupils { above } else { &[] };
    let mut body = Vec::new();
    for (index, row) in rows[above.len() + usize::from(heading.is_some())..].iter().enumerate() {
        let is_second_heading = index == 0 && heading.is_some() && headings::are_of_names(row);
        if sheet.hidden_lines.binary_search(&row.line).is_ok() {
            remarks.note(format!("{} is hidden, and gets no sheet", row.quote(&whole(row))));
        } else if is_second_heading || titles.iter().any(|title| title.cells == row.cells) {
            remarks.note(as_title(row));
        } else if heading.is_none_or(|heading| !heading.filled().eq(row.filled())) {
            body.push(row.clone());
        }
    }
    body
}

pub(super) fn pupils(
    rows: &[Row],
    layouts: &[Layout],
    heading: Option<&Row>,
    options: Options,
    file: &str,
    remarks: &mut Remarks,
) -> Result<Vec<Pupil>> {
    let mut pupils = Vec::new();
    let mut lines = Vec::new();
    for layout in layouts {
        let first = layout.name[0][0];
        let is_by_request =
            !options.name_columns.is_empty() && !rows.iter().any(|row| can_be_name(row.cell(first)));
        if is_by_request {
            remarks.warn("the column that --name-column gives holds no names, and is printed as it is");
        }
        let roles = (0..rows[0].cells.len()).find(|&column| {
            2 * rows.iter().filter(|row| cells::is_pupil_role(row.cell(column))).count() >= rows.len()
        });
        let reader = Reader { layout, heading, options, roles, is_by_request };
        for row in rows {
            let pupil =
                reader.pupil(row, remarks).map_err(|error| error.at(format!("{file}, line {}", row.line)))?;
            if let Some(pupil) = pupil {
                pupils.push(pupil);
                lines.push(row);
            }
        }
    }
    doubts::raise(&pupils, &lines, heading, layouts, remarks);
    Ok(pupils)
}

struct Reader<'a> {
    layout: &'a Layout,
    heading: Option<&'a Row>,
    options: Options<'a>,
    /// The column that tells pupils from staff.
    roles: Option<usize>,
    /// Whether the user wants cells printed that cannot be names, such as numbers.
    is_by_request: bool,
}

impl Reader<'_> {
    fn pupil(&self, row: &Row, remarks: &mut Remarks) -> Result<Option<Pupil>> {
        let part = |columns: &Vec<usize>| {
            columns.iter().map(|&column| row.cell(column)).find(|cell| !cell.is_empty())
        };
        let parts: Vec<&str> = self.layout.name.iter().filter_map(part).collect();
        let level = self.layout.level.map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
        let typed = parts.join(" ");
        if typed.is_empty() {
            let is_summary = row.filled().any(|cell| cells::not_a_pupil(cell, false).is_some());
            if (level.is_some() || row.filled().any(|cell| cell.contains('@'))) && !is_summary {
                remarks.warn(format!("line {} has no name, and gets no sheet", row.line));
            }
            return Ok(None);
        }
        let name = if self.is_by_request {
            typed
        } else {
            let Some(name) = self.name(row, &parts, remarks) else { return Ok(None) };
            name
        };
        let Some(name) = user_text::line(&name)? else { return Ok(None) };
        let levels = level.map(|cell| {
            cells::levels(cell, self.options.groups).ok_or_else(|| {
                Error::new(format!(
                    "{name} has \"{cell}\", which is neither a level from 1 to 10 nor a known group"
                ))
                .with_hint(format!(
                    "correct it, or if it is a group, give it a level with --group \"{cell}=3\""
                ))
            })
        });
        Ok(Some(Pupil { levels: levels.transpose()?, name }))
    }

    /// The name that a row's parts make, unless it is none.
    fn name(&self, row: &Row, parts: &[&str], remarks: &mut Remarks) -> Option<String> {
        let typed = parts.join(" ");
        let kept: Vec<String> =
            parts.iter().filter(|part| can_be_name(part)).map(|part| name_in(part)).collect();
        let name = kept.join(" ");
        let role = self.roles.map_or("", |column| row.cell(column));
        let is_as_headed =
            |column: usize| self.heading.is_some_and(|heading| heading.cell(column) == row.cell(column));
        if self.layout.name_columns().all(is_as_headed) {
            remarks.warn(format!(
                "{} starts another table, whose lines are read as more pupils",
                row.quote(&typed)
            ));
        } else if let Some(other) = cells::not_a_pupil(&typed, false) {
            remarks.note(format!("{} is taken as {other}, not a name", row.quote(&typed)));
        } else if cells::is_staff_role(role) {
            remarks.note(format!("{} is staff, and gets no sheet", row.quote(&typed)));
        } else if name.is_empty() || cells::is_remark(&name) || cells::is_placeholder(&name) {
            remarks.warn(format!("{} cannot be a name, and gets no sheet", row.quote(&typed)));
        } else {
            if kept.len() < parts.len() {
                remarks.warn(format!(
                    "{} is printed as \"{name}\", since the rest cannot be a name",
                    row.quote(&typed)
                ));
            }
            if cells::is_other_role(role) {
                let role = role.replace(char::is_control, "");
                remarks.warn(format!("{} gets a sheet, but has the role \"{role}\"", row.quote(&name)));
            }
            return Some(name);
        }
        None
    }
}

//! Lines that get a sheet, but stand out from the rest of their list.
//!
//! No list of words knows every heading, so these go mostly by how a line differs from the others.

use std::collections::{HashMap, HashSet};

use super::{
    Pupil, cells,
    columns::{Layout, label},
    headings::{self, Role},
};
use crate::{
    input::table::{self, Row},
    remarks::Remarks,
    user_text::fold,
};

/// So many lines that are alike make a pattern.
const PATTERN: usize = 3;
const HEADING: &str = "may be a heading";

/// The lines that get a sheet.
struct List<'a> {
    names: Vec<&'a str>,
    rows: &'a [&'a Row],
    heading: Option<&'a Row>,
    remarks: &'a mut Remarks,
}

/// Names each doubtful one of `pupils`, who come from `rows` in the same order.
pub(super) fn raise(
    pupils: &[Pupil],
    rows: &[&Row],
    heading: Option<&Row>,
    layouts: &[Layout],
    remarks: &mut Remarks,
) {
    let names = pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    let mut list = List { names, rows, heading, remarks };
    list.doubt_odd_names();
    list.doubt_the_first();
    if let [layout] = layouts {
        list.doubt_subheadings(layout);
    }
    list.doubt_asides();
    list.doubt_leavers();
    list.note_namesakes();
}

/// Warns of a line such as "Staff", which speaks for the lines below it.
pub(super) fn raise_of_others(rows: &[Row], remarks: &mut Remarks) {
    for row in rows.split_last().map_or(rows, |(_, others)| others) {
        if let [only] = row.filled().collect::<Vec<_>>()[..]
            && cells::heads_other_people(only)
        {
            remarks.warn(format!("the names below {} get sheets, but may not be pupils", row.quote(only)));
        }
    }
}

impl List<'_> {
    fn doubt(&mut self, index: usize, why: &str) {
        self.remarks.warn(format!("{} gets a sheet, but {why}", self.rows[index].quote(self.names[index])));
    }

    fn those(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.names.len()).filter(|&index| test(index)).collect()
    }

    /// Those that pass a test, if they are the exceptions.
    fn few(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        let those = self.those(test);
        let others = self.names.len() - those.len();
        if others >= PATTERN && others >= 2 * those.len() { those } else { Vec::new() }
    }

    fn doubt_odd_names(&mut self) {
        if let [only] = self.those(|index| cells::has_honorific(self.names[index]))[..]
            && self.names.len() >= PATTERN
        {
            self.doubt(only, "may be the teacher");
        }
        // A list of nothing but tables or teams wants a sheet for each.
        let groups = self.those(|index| cells::names_a_group(self.names[index]));
        if 2 * groups.len() < self.names.len() {
            groups.into_iter().for_each(|index| self.doubt(index, HEADING));
        }
        for index in self.few(|index| cells::is_written_as_label(self.names[index])) {
            self.doubt(index, "is not written like the other names");
        }
        if end_in_ids(&self.names) {
            self.doubt(0, "the names seem to end in ID numbers; put a comma or a tab before each");
        }
    }

    fn doubt_the_first(&mut self) {
        let has_heading_word = |row: &&Row| row.filled().filter_map(headings::role).any(Role::is_name);
        let is_only_the_first =
            self.rows.first().is_some_and(has_heading_word) && !self.rows[1..].iter().any(has_heading_word);
        let numbered = self.few(|index| self.names[index].contains(char::is_numeric));
        if self.heading.is_none() && (is_only_the_first || numbered == [0] || self.single_words() == [0]) {
            self.doubt(0, HEADING);
        }
    }

    /// The single words among full names.
    fn single_words(&self) -> Vec<usize> {
        self.few(|index| {
            !self.names[index].contains(' ') && !self.names[index].starts_with(cells::is_east_asian)
        })
    }

    /// A pupil may have one name, or no marks, or follow an empty line. Two of these make a doubt.
    fn doubt_subheadings(&mut self, layout: &Layout) {
        let width = table::width(self.rows.iter().copied());
        let is_usual = |&column: &usize| {
            let filled = self.rows.iter().filter(|row| !row.cell(column).is_empty()).count();
            layout.level != Some(column) && filled >= PATTERN && 3 * filled >= 2 * self.rows.len()
        };
        let usual: Vec<usize> = (0..width).filter(is_usual).collect();
        let single = self.single_words();
        // Where the first line is a subheading, the others need no empty line before them.
        let starts_with_one = single.first() == Some(&0) && self.rows[0].filled().count() == 1;
        let apart = self.few(|index| index > 0 && self.rows[index - 1].line + 1 < self.rows[index].line);
        let is_doubtful = |index: usize| {
            let row = self.rows[index];
            let is_single = single.binary_search(&index).is_ok();
            let is_bare =
                2 * usual.iter().filter(|&&column| row.cell(column).is_empty()).count() >= usual.len().max(1);
            let stands_apart = apart.binary_search(&index).is_ok();
            (is_single && (is_bare || stands_apart || starts_with_one)) || (is_bare && stands_apart)
        };
        self.those(is_doubtful).into_iter().for_each(|index| self.doubt(index, HEADING));
    }

    /// An aside such as "(EAL)" is private, unless it tells namesakes apart.
    fn doubt_asides(&mut self) {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        let without_aside = |name| {
            cells::before_aside(name).unwrap_or(name).trim_end_matches(|c: char| c == ' ' || c.is_numeric())
        };
        for name in &self.names {
            *counts.entry(without_aside(name)).or_default() += 1;
        }
        let is_needless = |name| cells::before_aside(name).is_some() && counts[without_aside(name)] == 1;
        for index in self.few(|index| is_needless(self.names[index])) {
            self.doubt(index, "ends in what may be a private note");
        }
    }

    fn doubt_leavers(&mut self) {
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(status) = row.filled().find(|cell| cells::says_gone(cell)) {
                self.doubt(index, &format!("is marked \"{status}\""));
            }
        }
        let headings = self.heading.into_iter().flat_map(|heading| heading.cells.iter().enumerate());
        for (column, _) in headings.filter(|(_, heading)| headings::is_of_leaving(heading)) {
            let dated =
                self.those(|index| self.rows[index].cell(column).matches(char::is_numeric).count() > 3);
            // Some systems give every pupil the year's last day.
            if 2 * dated.len() > self.names.len() {
                continue;
            }
            for index in dated {
                self.doubt(index, &format!("has a date in column {}", label(self.heading, column)));
            }
        }
    }

    /// An export may have a line for each of a pupil's parents or subjects.
    fn note_namesakes(&mut self) {
        let mut first_lines = HashMap::new();
        let mut repeats = Vec::new();
        for (name, row) in self.names.iter().zip(self.rows) {
            let first = *first_lines.entry(fold(name)).or_insert(row.line);
            if first != row.line {
                repeats.push((
                    name,
                    format!("{} is on line {first} too, and is taken as another pupil", row.quote(name)),
                ));
            }
        }
        // Among a whole school's pupils, a few are namesakes by chance.
        let whole = repeats.iter().filter(|(name, _)| name.contains(' ')).count();
        let is_a_pattern = whole >= PATTERN && 4 * whole >= self.names.len();
        let remarks = if is_a_pattern { &mut self.remarks.warnings } else { &mut self.remarks.notes };
        remarks.extend(repeats.into_iter().map(|(_, remark)| remark));
    }
}

/// Whether each name ends in a long number, which is not needed to tell it from the others.
fn end_in_ids(names: &[&str]) -> bool {
    let mut seen = HashSet::new();
    let ends_in_id = |name: &&str| {
        name.rsplit_once(' ').is_some_and(|(rest, id)| {
            id.matches(char::is_numeric).count() > 3 && seen.insert(rest.to_owned())
        })
    };
    names.len() > 1 && names.iter().all(ends_in_id)
}

//! Lines that get a sheet, but stand out from the rest of their list.
//!
//! No list of words knows every heading, so these go mostly by how a line differs from the others.

use std::collections::{HashMap, HashSet};

use super::{
    Pupil, cells,
    headings::{self, Role},
    rows::quote,
};
use crate::{input::table::Row, remarks::Remarks, user_text::fold};

/// So many lines that are alike make a pattern.
const PATTERN: usize = 3;

/// Names each doubtful one of `pupils`, who come from `rows` in the same order.
pub(super) fn raise(pupils: &[Pupil], rows: &[&Row], is_headed: bool, remarks: &mut Remarks) {
    let names: Vec<&str> = pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    let those = |test: fn(&str) -> bool| -> Vec<usize> {
        (0..names.len()).filter(|&index| test(names[index])).collect()
    };
    let mut doubt = |index: usize, why: &str| {
        remarks.warn(format!("{} gets a sheet, but {why}", quote(rows[index], names[index])));
    };
    if let [only] = those(cells::has_honorific)[..]
        && names.len() >= PATTERN
    {
        doubt(only, "may be the teacher");
    }
    // A list of nothing but tables or teams wants a sheet for each.
    let groups = those(cells::names_a_group);
    if 2 * groups.len() < names.len() {
        for index in groups {
            doubt(index, "may be a heading");
        }
    }
    let has_heading_word = |row: &&Row| row.filled().filter_map(headings::role).any(Role::is_name);
    let is_only_the_first =
        rows.first().is_some_and(has_heading_word) && !rows[1..].iter().any(has_heading_word);
    if !is_headed && (first_stands_out(&names) || is_only_the_first) {
        doubt(0, "may be a heading");
    }
    if end_in_ids(&names) {
        doubt(0, "the names seem to end in ID numbers; put a comma or a tab before each");
    }
    for (index, row) in rows.iter().enumerate() {
        if let Some(status) = row.filled().find(|cell| cells::says_gone(cell)) {
            doubt(index, &format!("is marked \"{status}\""));
        }
    }
    note_namesakes(&names, rows, remarks);
}

/// Whether the first name is the only single word among full names, or the only one with a number.
fn first_stands_out(names: &[&str]) -> bool {
    let [first, rest @ ..] = names else { return false };
    let is_alone_in = |test: fn(&str) -> bool| test(first) && !rest.iter().any(|name| test(name));
    rest.len() >= PATTERN
        && (is_alone_in(|name| !name.contains(' ') && !name.starts_with(cells::is_east_asian))
            || is_alone_in(|name| name.contains(char::is_numeric)))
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

/// An export may have a line for each of a pupil's parents or subjects.
fn note_namesakes(names: &[&str], rows: &[&Row], remarks: &mut Remarks) {
    let mut first_lines = HashMap::new();
    for (name, row) in names.iter().zip(rows) {
        let first = *first_lines.entry(fold(name)).or_insert(row.line);
        if first != row.line {
            remarks
                .note(format!("{} is on line {first} too, and is taken as another pupil", quote(row, name)));
        }
    }
}

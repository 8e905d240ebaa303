//! Which columns hold the names and the levels, judged by their headings and by what is in them.

mod by_heading;
mod rivals;

use std::collections::BTreeSet;

use super::{
    Groups, Options,
    cells::{self, can_be_name, name_in},
    headings::{self, Role},
    no_names,
};
use crate::{
    Error, Result, error,
    input::table::{self, Row, heading_words},
    remarks::Remarks,
    user_text::fold,
};

/// The columns of one list.
#[derive(Debug, Clone, Default)]
pub(super) struct Layout {
    /// The parts of a name, to be joined. Each is in the first of its columns that is filled.
    pub name: Vec<Vec<usize>>,
    pub level: Option<usize>,
}

impl Layout {
    pub(super) fn name_columns(&self) -> impl Iterator<Item = usize> {
        self.name.iter().flatten().copied()
    }

    fn shifted(&self, by: usize) -> Self {
        let name = self.name.iter().map(|part| part.iter().map(|column| column + by).collect()).collect();
        Self { name, level: self.level.map(|column| column + by) }
    }
}

/// A column as messages name it.
pub(super) fn label(heading: Option<&Row>, column: usize) -> String {
    match heading.map_or("", |heading| heading.cell(column)) {
        "" => (column + 1).to_string(),
        text => format!("\"{}\"", text.replace(char::is_control, "")),
    }
}

/// Whether a list's only row is several names, rather than the parts of one.
pub(super) fn is_run_of_names(row: &Row) -> bool {
    let is_name =
        |cell: &str| can_be_name(cell) && !cells::is_category(cell) && headings::role(cell).is_none();
    let count = row.filled().count();
    row.filled().all(is_name) && (count > 3 || (count > 1 && row.filled().all(|cell| cell.contains(' '))))
}

struct Table<'a> {
    heading: Option<&'a Row>,
    rows: &'a [Row],
    /// The columns that have anything in them.
    used: Vec<usize>,
}

/// The columns of each list: one, unless several stand side by side.
pub(super) fn choose(
    heading: Option<&Row>,
    rows: &[Row],
    options: Options,
    remarks: &mut Remarks,
) -> Result<Vec<Layout>> {
    let period = heading.and_then(period);
    let width = period.map_or(table::width(rows), |period| period.end);
    let used = (0..width).filter(|&column| table::column(rows, column).next().is_some()).collect();
    let table = Table { heading, rows, used };
    if options.name_columns.is_empty() && table.runs_across() {
        return Err(Error::new("the pupils seem to stand side by side").with_hint("give each pupil a row"));
    }
    let name = match (options.name_columns, table.names_by_heading()) {
        ([], Some(name)) => name,
        ([], None) => table.names_by_content(options.groups, remarks)?,
        (wanted, _) => {
            wanted.iter().map(|wanted| Ok(vec![table.column_called(wanted)?])).collect::<Result<_>>()?
        }
    };
    let mut layout = Layout { name, level: None };
    layout.level = table.level_column(&layout, options.groups, remarks)?;
    if options.name_columns.is_empty() && heading.is_some() {
        table.warn_of_rivals(&layout, remarks);
    }
    let is_numbered = options.name_columns.iter().any(|wanted| wanted.trim().parse::<usize>().is_ok());
    Ok(match period.filter(|_| !is_numbered) {
        Some(period) => (0..period.lists).map(|list| layout.shifted(list * period.columns)).collect(),
        None => vec![layout],
    })
}

/// How headings repeat along their row.
#[derive(Clone, Copy)]
struct Period {
    columns: usize,
    /// Of the first list.
    end: usize,
    lists: usize,
}

fn period(heading: &Row) -> Option<Period> {
    let start = heading.cells.iter().position(|cell| !cell.is_empty())?;
    let last = heading.cells.iter().rposition(|cell| !cell.is_empty())?;
    let columns = 1 + heading.cells[start + 1..].iter().position(|cell| *cell == heading.cells[start])?;
    let repeats =
        (start + columns..=last).all(|column| heading.cells[column] == heading.cells[column - columns]);
    repeats.then_some(Period { columns, end: start + columns, lists: (last - start) / columns + 1 })
}

impl Table<'_> {
    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        table::column(self.rows, column)
    }

    /// Whether more than half of a column's cells pass a test.
    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(column).filter(|cell| test(cell)).count() > self.cells(column).count()
    }

    fn role(&self, column: usize) -> Option<Role> {
        headings::role(self.heading?.cell(column))
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.heading.map_or(0, |heading| heading.cells.len()))
            .filter(move |&column| self.role(column) == Some(role))
    }

    fn may_hold_names(&self, column: usize) -> bool {
        self.mostly(column, can_be_name) && !self.cells(column).all(cells::is_category)
    }

    fn repeats(&self, column: usize) -> bool {
        cells::repeat(self.cells(column))
    }

    /// Whether a column may have somebody else in each row.
    fn may_list_people(&self, column: usize) -> bool {
        self.may_hold_names(column) && !self.repeats(column)
    }

    fn has_unknown_heading(&self, column: usize) -> bool {
        self.role(column).is_none_or(|role| role == Role::SomeName)
    }

    /// Whether two columns mostly name the same people: "Lee, Ada", "Ada Lee" and "Ada" all agree.
    fn agree(&self, one: usize, other: usize) -> bool {
        let words = |cell: &str| BTreeSet::from_iter(heading_words(cell));
        let pairs = self.rows.iter().map(|row| (words(row.cell(one)), words(row.cell(other))));
        let agreements: Vec<bool> = pairs
            .filter(|(one, other)| !one.is_empty() && !other.is_empty())
            .map(|(one, other)| one.is_subset(&other) || other.is_subset(&one))
            .collect();
        2 * agreements.iter().filter(|&&agrees| agrees).count() > agreements.len()
    }

    fn heading_of(&self, column: usize) -> &str {
        self.heading.map_or("", |heading| heading.cell(column))
    }

    fn has_full_names(&self, column: usize) -> bool {
        self.mostly(column, |cell| name_in(cell).contains(' '))
    }

    /// Whether the headings run down the first column, with a pupil to each further one.
    fn runs_across(&self) -> bool {
        let is_heading = |cell: &str| headings::role(cell).is_some_and(|role| !role.is_name());
        self.used.len() > 2
            && self.role(0).is_some_and(Role::is_name)
            && self.used[0] == 0
            && self.used[1..].iter().all(|&column| self.role(column).is_none())
            && self.cells(0).all(is_heading)
    }

    fn names_by_content(&self, groups: &Groups, remarks: &mut Remarks) -> Result<Vec<Vec<usize>>> {
        let is_candidate = |&column: &usize| {
            let is_levels = self.cells(column).all(|cell| cells::levels(cell, groups).is_some())
                || self.names_groups(column, groups);
            self.may_hold_names(column) && !is_levels && self.role(column).is_none_or(Role::is_name)
        };
        let mut candidates: Vec<usize> = self.used.iter().copied().filter(is_candidate).collect();
        // Beside whole names, a few values that come again and again are classes or groups.
        if let Some(&full) =
            candidates.iter().find(|&&column| self.has_full_names(column) && !self.repeats(column))
        {
            for column in candidates.extract_if(.., |&mut column| column != full && self.repeats(column)) {
                remarks.warn(self.unused(column));
            }
        }
        match candidates[..] {
            [] if self.used.len() < 2 => Err(no_names()),
            [only] => Ok(vec![vec![only]]),
            [first, last]
                if self.heading.is_none() && !self.has_full_names(first) && self.are_halves(first, last) =>
            {
                Ok(vec![vec![first], vec![last]])
            }
            _ => Err(self.unclear()),
        }
    }

    /// Whether two columns look like first and last names.
    fn are_halves(&self, first: usize, last: usize) -> bool {
        let is_small = |column: usize| self.mostly(column, |cell| !cell.contains(char::is_uppercase));
        let is_full = |column: usize| 4 * self.cells(column).count() >= 3 * self.rows.len();
        !self.repeats(last) && is_small(first) == is_small(last) && is_full(first) && is_full(last)
    }

    /// The start of a column's first cell.
    fn sample(&self, column: usize) -> String {
        self.cells(column).take(1).flat_map(str::chars).filter(|c| !c.is_control()).take(30).collect()
    }

    fn unclear(&self) -> Error {
        const MOST_SHOWN: usize = 8;
        let describe =
            |&column: &usize| format!("{} has \"{}\"", label(self.heading, column), self.sample(column));
        let columns: Vec<String> = self.used.iter().take(MOST_SHOWN).map(describe).collect();
        Error::new(format!("cannot tell which columns hold the names: {}", columns.join(", "))).with_hint(
            "give --name-column with a heading or number, once for each part of the name, and give any groups their levels with --group red=2,blue=4",
        ).for_key("name-column")
    }

    /// The column that a heading, a number or a spreadsheet's letter stands for.
    fn column_called(&self, wanted: &str) -> Result<usize> {
        let by_letter = match wanted.trim().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
            _ => wanted.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let column = self.heading.and_then(|heading| headings::column_called(heading, wanted)).or(by_letter);
        column.filter(|&column| self.cells(column).next().is_some()).ok_or_else(|| {
            let hint = match self.heading {
                Some(heading) => error::offer(wanted, &heading.filled().collect::<Vec<_>>()),
                None => {
                    format!("no headings were found, so give a number from 1 to {}", table::width(self.rows))
                }
            };
            Error::new(format!("there is no column \"{wanted}\" with anything in it"))
                .with_hint(hint)
                .for_key("name-column")
        })
    }

    fn names_groups(&self, column: usize, groups: &Groups) -> bool {
        !groups.is_empty()
            && self.cells(column).any(|cell| groups.iter().any(|(name, _)| *name == fold(cell)))
    }

    fn level_column(&self, layout: &Layout, groups: &Groups, remarks: &mut Remarks) -> Result<Option<usize>> {
        let (level, group) = (self.with_role(Role::Level).next(), self.with_role(Role::Group).next());
        let is_free = |column: &usize| layout.name_columns().all(|name| name != *column);
        // Numbers before the names only count the pupils.
        let after_names =
            |column: &usize| self.heading.is_some() || layout.name_columns().any(|name| name < *column);
        let mut others = self.used.iter().copied().filter(is_free);
        if !groups.is_empty() {
            let ordered =
                group.into_iter().chain(level).chain(others.clone().filter(after_names)).chain(others);
            let found = ordered.filter(is_free).find(|&column| self.names_groups(column, groups));
            let error = Error::new("no column holds the groups that --group names")
                .with_hint("put each pupil's group beside the name");
            return found.or(group).map(Some).ok_or(error);
        }
        if let (None, Some(group)) = (level, group) {
            remarks.warn(self.unused(group));
        }
        if self.heading.is_some() {
            return Ok(level);
        }
        // A slip among levels is an error later; it does not make them something else.
        Ok(others.find(|column| {
            after_names(column)
                && 2 * self.cells(*column).filter(|cell| cells::levels(cell, &[]).is_some()).count()
                    >= self.cells(*column).count()
        }))
    }

    /// What to say of a column of groups that have no levels, with an example of its own plain names.
    fn unused(&self, column: usize) -> String {
        const MOST_SHOWN: usize = 8;
        let is_plain = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == ' ');
        let names: BTreeSet<String> = self.cells(column).filter(is_plain).map(fold).collect();
        let levels: Vec<String> =
            names.iter().take(MOST_SHOWN).zip(2..).map(|(name, level)| format!("{name}={level}")).collect();
        format!(
            "the column {} is not used; to give each group a level, add --group, such as \"{}\"",
            label(self.heading, column),
            if levels.is_empty() { "red=2,blue=4".into() } else { levels.join(",") }
        )
    }
}

//! Rows under their headings, asked about a column at a time.

use std::collections::HashSet;

use super::{
    cells::is_most,
    rows::{Row, column, width},
};
use crate::{Error, Result, error};

pub(in crate::input) struct Table<'a> {
    pub headings: Option<&'a Row>,
    pub rows: &'a [Row],
    used: Vec<usize>,
}

impl<'a> Table<'a> {
    pub(in crate::input) fn new(headings: Option<&'a Row>, rows: &'a [Row]) -> Self {
        let used = (0..width(rows)).filter(|&index| column(rows, index).next().is_some()).collect();
        Self { headings, rows, used }
    }

    /// The columns that have anything in them.
    pub(in crate::input) fn used(&self) -> &[usize] {
        &self.used
    }

    pub(in crate::input) fn heading(&self, column: usize) -> &'a str {
        self.headings.map_or("", |headings| headings.cell(column))
    }

    /// The filled cells of a column.
    pub(in crate::input) fn cells(&self, index: usize) -> impl Iterator<Item = &'a str> + Clone {
        column(self.rows, index)
    }

    /// Whether more than half of a column's filled cells pass a test.
    pub(in crate::input) fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        is_most(self.cells(column), |cell| test(cell))
    }

    /// Whether a column has a few values again and again, as names and words would not.
    pub(in crate::input) fn repeats(&self, column: usize) -> bool {
        let count = self.cells(column).count();
        count >= 4 && 2 * self.cells(column).map(str::to_lowercase).collect::<HashSet<_>>().len() <= count
    }

    /// A column as messages name it: by its heading, unless it has none of its own.
    pub(in crate::input) fn label(&self, column: usize) -> String {
        let heading = self.heading(column);
        let first = self.used.iter().find(|&&other| self.heading(other) == heading);
        if heading.is_empty() || first.is_some_and(|&first| first != column) {
            return (column + 1).to_string();
        }
        format!("\"{}\"", heading.replace(char::is_control, ""))
    }

    /// Such as `columns 1, 2`, with `separator` between them.
    pub(in crate::input) fn labels(&self, columns: &[usize], separator: &str) -> String {
        let labels: Vec<String> = columns.iter().map(|&column| self.label(column)).collect();
        format!("column{} {}", if labels.len() > 1 { "s" } else { "" }, labels.join(separator))
    }

    /// The start of a column's first cell.
    pub(in crate::input) fn sample(&self, column: usize) -> String {
        const LONGEST: usize = 30;
        self.cells(column).take(1).flat_map(str::chars).filter(|c| !c.is_control()).take(LONGEST).collect()
    }

    /// The column that a heading, a number or a spreadsheet's letter stands for, as the value of `key`.
    pub(in crate::input) fn column_called(&self, wanted: &str, key: &'static str) -> Result<usize> {
        let by_place = match wanted.trim().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
            _ => wanted.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let column = self.headings.and_then(|headings| headings.column_called(wanted)).or(by_place);
        column.filter(|column| self.used.contains(column)).ok_or_else(|| {
            let hint = match self.headings {
                Some(headings) => error::offer(wanted, &headings.filled().collect::<Vec<_>>()),
                None => format!("no headings were found, so give a number from 1 to {}", width(self.rows)),
            };
            Error::new(format!("there is no column \"{wanted}\" with anything in it"))
                .with_hint(hint)
                .for_key(key)
        })
    }
}

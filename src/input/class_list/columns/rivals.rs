//! Pupils who may stand elsewhere than in the columns that were chosen.

use super::{Layout, Table, label};
use crate::{
    input::class_list::{cells, headings},
    remarks::Remarks,
};

/// Fewer headings than this may look like names by chance.
const FEWEST_ACROSS: usize = 5;

impl Table<'_> {
    pub(super) fn warn_of_rivals(&self, layout: &Layout, remarks: &mut Remarks) {
        let chosen: Vec<usize> = layout.name.iter().map(|part| part[0]).collect();
        for &column in self.used.iter().filter(|column| !chosen.contains(column)) {
            if self.is_rival(column, &chosen) {
                remarks.warn(format!(
                    "column {} is not read, but seems to hold names too, such as \"{}\"; choose with --name-column",
                    self.own_label(column),
                    self.sample(column)
                ));
            }
        }
        if self.is_headed_by_names(&chosen) {
            remarks.warn("the headings look like names; if they are the pupils, give each a row");
        }
    }

    /// Whether a column has names like the chosen ones, and its heading does not say whose they are.
    fn is_rival(&self, column: usize, chosen: &[usize]) -> bool {
        let heading = self.heading_of(column);
        let is_alike = |own: usize| self.has_full_names(own) == self.has_full_names(column);
        let is_unknown = self.has_unknown_heading(column) && !headings::speaks_of_adults(heading);
        let may_be_theirs = match *chosen {
            _ if heading.is_empty() => chosen.iter().any(|&own| is_alike(own)),
            _ if chosen.iter().any(|&own| self.heading_of(own) == heading) => true,
            // On a form, a plain "Name" is whoever filled it in.
            [own] if is_unknown && !headings::speaks_of_pupils(self.heading_of(own)) => {
                headings::speaks_of_names(heading) || (self.has_full_names(own) && is_alike(own))
            }
            _ => false,
        };
        may_be_theirs
            && self.cells(column).nth(1).is_some()
            && self.may_list_people(column)
            && self.mostly(column, cells::is_written_as_name)
            && !chosen.iter().any(|&own| self.agree(own, column))
    }

    /// Whether whole names run along the top, and outnumber the rows, which have none.
    fn is_headed_by_names(&self, chosen: &[usize]) -> bool {
        let is_a_name = |cell: &&str| {
            cell.contains(' ') && cells::is_written_as_name(cell) && headings::role(cell).is_none()
        };
        let count = self.heading.map_or(0, |heading| heading.filled().filter(is_a_name).count());
        count >= FEWEST_ACROSS
            && count > self.rows.len()
            && matches!(*chosen, [own] if !self.has_full_names(own))
    }

    /// A column's heading, or its number if another has the same.
    fn own_label(&self, column: usize) -> String {
        let is_shared = self
            .used
            .iter()
            .any(|&other| other != column && self.heading_of(other) == self.heading_of(column));
        label(self.heading.filter(|_| !is_shared), column)
    }
}

//! Which of the columns that are headed as names are the pupils'.

use super::Table;
use crate::{
    input::{
        class_list::{
            cells::{self, can_be_name},
            headings::{self, Role},
        },
        table::mentions,
    },
    user_text::fold,
};

impl Table<'_> {
    /// The parts of the name, if the headings leave no doubt of them.
    pub(super) fn names_by_heading(&self) -> Option<Vec<Vec<usize>>> {
        let particle = self.holding(Role::Particle);
        let full = self.holding(Role::Full);
        let name = self.plain_name();
        let mut first = self.holding(Role::First);
        if first.is_empty() && name.is_none() && full.is_empty() {
            first = self.holding(Role::Nickname);
        }
        // Spanish names have two surnames.
        let is_second = |column: &usize| mentions(self.heading_of(*column), "2 segundo materno");
        let (second, last): (Vec<usize>, Vec<usize>) =
            self.holding(Role::Last).into_iter().partition(is_second);
        let parts = match (first.first(), last.first(), name) {
            (Some(&given), Some(&family), _) if self.includes(given, family) => vec![first],
            (Some(&given), Some(_), _)
                if name.iter().chain(&full).any(|&own| self.is_somebody_else(own, given)) =>
            {
                return None;
            }
            (Some(_), Some(_), _) => vec![first, particle, last, second],
            _ if !full.is_empty() => vec![vec![full[0]]],
            (Some(&part), None, Some(name)) | (None, Some(&part), Some(name))
                if self.includes(name, part) =>
            {
                vec![vec![name]]
            }
            (Some(&given), None, Some(name)) if self.is_beside_whole_name(given, name) => vec![vec![name]],
            (Some(_), None, Some(name)) => vec![first, particle, vec![name]],
            (None, Some(_), Some(name)) => vec![vec![name], particle, last, second],
            (None, None, Some(name)) => vec![vec![name]],
            (Some(_), None, None) => vec![first],
            // Surnames alone are seldom meant, and the first names may be under an unknown heading.
            (None, Some(_), None) if self.has_unknown_names() => return None,
            (None, Some(_), None) => vec![particle, last],
            (None, None, None) => match self.holding(Role::SomeName)[..] {
                [only] => vec![vec![only]],
                _ => return None,
            },
        };
        Some(parts.into_iter().filter(|part| !part.is_empty()).collect())
    }

    /// The column headed "Child", or else the one headed "Name", which beside it is a parent's.
    fn plain_name(&self) -> Option<usize> {
        let names = self.holding(Role::Name);
        let is_of_pupils = |&&column: &&usize| {
            headings::speaks_of_pupils(self.heading_of(column))
                && self.may_list_people(column)
                && names.iter().all(|&other| self.has_full_names(column) || !self.has_full_names(other))
        };
        names.iter().find(is_of_pupils).or(names.first()).copied()
    }

    /// The columns of a role whose cells can be names, but for those that must be a parent's.
    fn holding(&self, role: Role) -> Vec<usize> {
        let holds_names = |column: &usize| self.used.contains(column) && self.mostly(*column, can_be_name);
        let rivals: &[Role] = match role {
            Role::First | Role::Last => &[role],
            Role::Name | Role::Full => &[Role::Name, Role::Full, Role::First],
            _ => &[],
        };
        let mut named = rivals.iter().flat_map(|&role| self.with_role(role));
        let theirs = named.find(|&column| self.is_surely_of_pupils(column));
        let is_a_parents = |column: usize| theirs.is_some_and(|theirs| self.gives_way(column, theirs));
        self.with_role(role).filter(holds_names).filter(|&column| !is_a_parents(column)).collect()
    }

    /// Whether a column that does not say whose it is has other names than `theirs`, the pupils' own.
    fn gives_way(&self, column: usize, theirs: usize) -> bool {
        let heading = self.heading_of(column);
        if headings::speaks_of_pupils(heading) || headings::is_preferred(heading) {
            return false;
        }
        let is_a_part = matches!(self.role(column), Some(Role::First | Role::Last));
        is_a_part || (self.has_full_names(column) && !self.agree(column, theirs))
    }

    /// Whether both its heading and its cells say that a column has the pupils' names.
    fn is_surely_of_pupils(&self, column: usize) -> bool {
        headings::speaks_of_pupils(self.heading_of(column))
            && self.may_list_people(column)
            && self.mostly(column, |cell| cells::is_written_as_name(cell) && !cells::is_abbreviated(cell))
    }

    /// Whether one column's names mostly have the other's in them already.
    fn includes(&self, whole: usize, part: usize) -> bool {
        let pairs = self
            .rows
            .iter()
            .map(|row| (row.cell(whole), row.cell(part)))
            .filter(|pair| !pair.0.is_empty() && !pair.1.is_empty());
        // An initial or a short name may lie within a single name by chance. Chinese has no spaces.
        let includes = |(whole, part): &(&str, &str)| {
            let has_parts = whole.contains([' ', ',']) || whole.starts_with(cells::is_east_asian);
            has_parts && part.len() > 1 && whole.len() > part.len() && fold(whole).contains(&fold(part))
        };
        2 * pairs.clone().filter(includes).count() > pairs.count()
    }

    /// Whether a column has preferred names, which do not belong in front of another's whole names.
    fn is_beside_whole_name(&self, first: usize, whole: usize) -> bool {
        headings::is_preferred(self.heading_of(first)) && self.has_full_names(whole)
    }

    /// Whether a column has the pupils' names, and another has first names that are not theirs.
    fn is_somebody_else(&self, own: usize, first: usize) -> bool {
        let is_whole = headings::speaks_of_pupils(self.heading_of(own)) && self.has_full_names(own);
        let is_first = self.is_surely_of_pupils(own) && !self.has_full_names(own) && !self.agree(own, first);
        (is_whole && !self.includes(own, first)) || is_first
    }

    fn has_unknown_names(&self) -> bool {
        self.used.iter().any(|&column| self.has_unknown_heading(column) && self.may_list_people(column))
    }
}

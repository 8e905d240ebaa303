//! What the user is told besides errors.

use std::collections::{HashMap, HashSet};

/// How many warnings of one sort are given in full.
const MOST_ALIKE: usize = 3;

#[derive(Debug, Clone, Default)]
pub(crate) struct Remarks {
    /// The result may be wrong, or has lost something. These fail a `--strict` run.
    pub warnings: Vec<String>,
    /// What was read, and advice such as how to load the printer.
    pub notes: Vec<String>,
}

impl Remarks {
    pub(crate) fn warn(&mut self, warning: impl Into<String>) {
        self.warnings.push(warning.into());
    }

    pub(crate) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// One warning that names everything to which the same was `done`, such as "left out".
    pub(crate) fn warn_of_all(&mut self, done: &str, items: &[String]) {
        match items {
            [] => {}
            [only] => self.warn(format!("{done} 1 entry: {only}")),
            _ => self.warn(format!("{done} {} entries: {}", items.len(), items.join("; "))),
        }
    }

    /// Says of each remark which file it is about.
    pub(crate) fn put_in_front(&mut self, file: &str) {
        for remark in self.warnings.iter_mut().chain(&mut self.notes) {
            *remark = format!("{file}: {remark}");
        }
    }

    pub(crate) fn append(&mut self, other: &Self) {
        self.warnings.extend_from_slice(&other.warnings);
        self.notes.extend_from_slice(&other.notes);
    }

    /// Without repeats, and with each long run of like remarks as its first and a count.
    pub(crate) fn condensed(self) -> Self {
        Self { warnings: condense(self.warnings), notes: condense(self.notes) }
    }
}

/// Cuts a long list of like remarks short.
pub(crate) fn first_few(mut remarks: Vec<String>) -> Vec<String> {
    const SHOWN: usize = 10;
    let hidden = remarks.len().saturating_sub(SHOWN);
    remarks.truncate(SHOWN);
    if hidden > 0 {
        remarks.push(format!("and {hidden} more like the last"));
    }
    remarks
}

/// What like remarks share: their words, without numbers and quoted text.
fn sort_of(remark: &str) -> String {
    remark.split('"').step_by(2).flat_map(str::chars).filter(|c| !c.is_ascii_digit()).collect()
}

fn condense(remarks: Vec<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    let distinct: Vec<&String> = remarks.iter().filter(|remark| seen.insert(*remark)).collect();
    let mut counts: HashMap<String, usize> = HashMap::new();
    for remark in &distinct {
        *counts.entry(sort_of(remark)).or_default() += 1;
    }
    let mut condensed = Vec::new();
    for remark in distinct {
        let sort = sort_of(remark);
        match counts.get(&sort) {
            Some(..=MOST_ALIKE) => condensed.push(remark.clone()),
            Some(count) => {
                condensed.push(format!("{remark} (and {} more like it)", count - 1));
                counts.remove(&sort);
            }
            None => {}
        }
    }
    condensed
}

#[cfg(test)]
mod tests {
    #[test]
    fn many_like_warnings_become_one_with_a_count() {
        let mut remarks: Vec<String> =
            (1..=2000).map(|line| format!("line {line}, \"{line}x\", is odd")).collect();
        remarks.insert(1, "page 1 is cut".into());
        remarks.extend(["page 2 is cut".into(), "page 1 is cut".into()]);
        assert_eq!(
            super::condense(remarks),
            ["line 1, \"1x\", is odd (and 1999 more like it)", "page 1 is cut", "page 2 is cut"]
        );
    }
}

//! Where each puzzle and answer went, for the manifest to tell.

use std::{path::Path, sync::Arc};

use super::{report::WrittenFile, target::Target};
use crate::compose::{Contents, Pages};

/// Where a puzzle or its answer is printed.
#[derive(Debug, Clone, Default)]
pub(super) struct Location {
    /// Only if the output is split.
    pub file: Option<Arc<Path>>,
    pub page: Option<usize>,
}

/// Where one entry went.
#[derive(Debug, Clone, Default)]
pub(super) struct Whereabouts {
    pub puzzle: Location,
    pub answer: Location,
    /// The places, among the index's files, of all that hold it.
    pub files: Vec<usize>,
}

/// What writing a book found out.
#[derive(Debug, Default)]
pub(crate) struct Index {
    pub(super) entries: Vec<Whereabouts>,
    /// Every file but the manifests.
    pub(super) files: Vec<WrittenFile>,
    pub(super) warnings: Vec<String>,
}

/// What came of one target.
pub(super) struct Written<'a> {
    pub target: &'a Target,
    pub files: Vec<WrittenFile>,
    /// For each of its entries, if it has pages.
    pub pages: Vec<Pages>,
}

impl Index {
    pub(super) fn new(entry_count: usize, written: &[Written]) -> Self {
        let targets = || written.iter().map(|written| written.target);
        // Pages are counted in the first PDF, or else in whatever is most like one.
        let leading = |holds: fn(Contents) -> bool| {
            let holders = targets().filter(|target| holds(target.contents));
            holders.min_by_key(|target| target.format).map(|target| target.pattern)
        };
        let for_puzzles = leading(|contents| contents.puzzles);
        let for_answers = leading(|contents| contents.answers);
        let split = targets()
            .any(|target| target.split && [for_puzzles, for_answers].contains(&Some(target.pattern)));
        let mut index = Self { entries: vec![Whereabouts::default(); entry_count], ..Self::default() };
        for Written { target, files, pages } in written {
            let file: Option<Arc<Path>> = split.then(|| target.path.as_path().into());
            // A picture or a text file of puzzles has no answers at its back.
            let shows_answers = target.format.has_pages() || !target.contents.puzzles;
            for (place, &entry) in target.entries.iter().enumerate() {
                let pages = pages.get(place).copied().unwrap_or_default();
                let whereabouts = &mut index.entries[entry];
                whereabouts.files.extend(index.files.len()..index.files.len() + files.len());
                if for_puzzles == Some(target.pattern) {
                    whereabouts.puzzle = Location { file: file.clone(), page: pages.puzzle };
                }
                if for_answers == Some(target.pattern) && shows_answers {
                    whereabouts.answer = Location { file: file.clone(), page: pages.answer };
                }
            }
            index.files.extend_from_slice(files);
        }
        index
    }

    /// Adds a file that belongs to the whole book.
    pub(super) fn add_for_all(&mut self, file: WrittenFile) {
        for whereabouts in &mut self.entries {
            whereabouts.files.push(self.files.len());
        }
        self.files.push(file);
    }

    /// Gives the entries the pages that they would have in a book that is not written.
    pub(super) fn suppose(&mut self, pages: &[Pages]) {
        for (whereabouts, pages) in self.entries.iter_mut().zip(pages) {
            whereabouts.puzzle.page = pages.puzzle;
            whereabouts.answer.page = pages.answer;
        }
    }
}

//! The manifest that a book for sale leaves beside itself. Puzzles without codes cannot be read back
//! from their pages, so nothing else could keep them out of the next volume.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    booklet::sibling,
    target::{self, Target},
};
use crate::{compose::Design, select::Entry, world::Destination};

/// The file that needs a manifest beside it, if one does. `targets` have no manifest among them.
pub(super) fn interior<'a>(
    design: &Design,
    entries: &[Arc<Entry>],
    targets: &'a [Target],
) -> Option<&'a Path> {
    let is_needed = design.is_for_sale()
        && design.settings.from.is_empty()
        && entries.iter().any(|entry| entry.code.is_none());
    target::interior(targets).filter(|_| is_needed).map(|(_, target)| &*target.path)
}

/// The first of `NAME.json`, `NAME-2.json` and so on that replaces no other file, and what to say of it.
pub(super) fn place(interior: &Path, manifest: &[u8], destination: &dyn Destination) -> (PathBuf, String) {
    let usual = interior.with_extension("json");
    let mut path = usual.clone();
    let mut number = 1;
    while destination.would_replace(&path, manifest) {
        number += 1;
        path = sibling(interior, &format!("-{number}.json"));
    }
    let mut note =
        format!("keep {}: --exclude needs it for the next volume, and --from to reprint", path.display());
    if path != usual {
        note += &format!("; {} is another file, and was left as it is", usual.display());
    }
    (path, note)
}

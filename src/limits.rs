//! The limits that hold for every input.

use crate::Error;

/// The most that one input may hold, unpacked.
pub(crate) const LARGEST_INPUT: u64 = 1 << 30;

/// How deep anything in an input may nest.
pub(crate) const DEEPEST: usize = 64;

pub(crate) fn too_deep() -> Error {
    Error::new(format!("it is nested past the limit of {DEEPEST} deep"))
}

pub(crate) fn too_large() -> Error {
    Error::new("it is past the limit of 1 GiB, unpacked").with_hint("split it into smaller files")
}

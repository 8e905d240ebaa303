//! The last stage: a design and a selection as files, with a report of them.

mod beside;
pub(crate) mod booklet;
mod files;
pub(crate) mod idle;
mod index;
mod manifest;
pub(crate) mod render;
mod report;
mod target;

pub(crate) use files::Export;
pub(crate) use index::Index;
pub use report::{Report, WrittenFile};
pub(crate) use target::check_outputs;

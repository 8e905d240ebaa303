//! What the book looks like: its style, type, ornaments and pictures.

pub(super) mod art;
mod book;
pub(super) mod dates;
pub(super) mod direction;
pub(super) mod kind_names;
pub(super) mod ornament;
mod roles;
pub(super) mod style;
mod typefaces;

pub(crate) use book::Design;

//! The first stage: from flags, a template or a form to the [`Settings`] of a book.

mod book;
mod key;
mod lists;
mod owner;
pub(crate) mod parse;
mod sections;
mod set;
mod spacing;
mod style;
pub(crate) mod template;
mod values;

pub(crate) use book::Settings;
pub(crate) use key::{Group, Key, Usual, Value};
pub(crate) use lists::BUILT_IN;
pub(crate) use set::unknown_key;
pub(crate) use spacing::LetterSpacing;
pub(crate) use style::names as style_names;
pub(crate) use values::*;

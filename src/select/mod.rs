//! The second stage: from settings to an [`Order`] for puzzles, and from that to a [`Selection`] of
//! proved, numbered puzzles. Nothing here depends on how the pages look.

mod deal;
mod deck;
mod dictionary;
mod draw;
mod entry;
mod excluded;
mod filters;
mod gallery;
mod given;
mod material;
mod numbering;
mod order;
mod pile;
mod pupil;
mod questions;
mod reader;
mod request;
mod sets;
mod share_out;
mod stand_ins;
mod stock;
mod suited;
mod variants;
mod words;

pub(crate) use entry::{Entry, Slot};
pub(crate) use order::{Order, Selection};
pub(crate) use pupil::Pupil;
pub(crate) use stand_ins::StandIns;

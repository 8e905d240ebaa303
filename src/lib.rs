//! Printable puzzle books as PDF and DOCX.

#![allow(dead_code)]

mod encoding;
mod error;
mod figure;
mod seed;

mod puzzles;

mod input;
mod play;

mod cli;

pub use error::{Error, Result};
pub use puzzles::sudoku::{Grade, Solutions, Sudoku};

#[doc(hidden)]
pub use cli::run as run_command_line;

//! Printable puzzle books as PDF and DOCX: every puzzle proved, every level true.
//!
//! - [`BookSpec`] describes a book, and builds a [`Book`], which writes its files.
//! - [`Sudoku`] reads, solves, grades and explains a puzzle.
//! - [`Conversion`] turns DOCX and PDF files into one PDF.
//!
//! ```no_run
//! let book = puzzlebook::BookSpec::new().levels(5..=8).count(10).build()?;
//! book.write("book.pdf")?;
//! # Ok::<(), puzzlebook::Error>(())
//! ```

mod color;
mod encoding;
mod error;
mod files;
mod seed;
mod units;
mod user_text;
mod world;

mod document;
#[allow(dead_code)]
mod figure;
mod pictures;
mod text;

mod puzzles;

mod docx;
mod layout;

mod graphics;
mod pdf;

mod input;
mod play;

mod book;
mod convert;
mod output;

mod cli;

pub use book::{Book, BookSpec};
pub use convert::Conversion;
pub use error::{Error, Result};
pub use output::{Report, WrittenFile};
pub use puzzles::sudoku::{Grade, Solutions, Sudoku};

#[doc(hidden)]
pub use cli::run as run_command_line;

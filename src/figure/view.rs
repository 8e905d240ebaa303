//! What a page tells a puzzle when it asks for a figure.

use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Question,
    Answer,
}

/// Which side of a puzzle is wanted, and for what reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct View {
    pub side: Side,
    pub large_print: bool,
    /// Whether even its least words should be as large as a book's text.
    pub no_small_print: bool,
    /// Whether its reader is learning to write, and so writes large.
    pub for_beginners: bool,
    /// Whether its symbols are printed as pictures.
    pub pictured: bool,
    /// The first and the number of its loose rows to show, if not all.
    pub part: Option<(usize, usize)>,
}

impl View {
    pub(crate) const QUESTION: Self = Self::of(Side::Question);
    pub(crate) const ANSWER: Self = Self::of(Side::Answer);

    /// The whole of one side, in digits and ordinary type.
    pub(crate) const fn of(side: Side) -> Self {
        Self {
            side,
            large_print: false,
            no_small_print: false,
            for_beginners: false,
            pictured: false,
            part: None,
        }
    }

    pub(crate) fn is_answer(self) -> bool {
        self.side == Side::Answer
    }

    /// Which of so many loose rows are to be shown.
    pub(crate) fn rows(self, all: usize) -> Range<usize> {
        self.part.map_or(0..all, |(first, count)| first..all.min(first + count))
    }
}

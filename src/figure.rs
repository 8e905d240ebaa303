//! A figure is all that a puzzle shows of itself: a grid of cells, as plain data without sizes.

/// A square grid of cells, row by row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Figure {
    pub size: usize,
    pub cells: Vec<Cell>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub content: Content,
    /// Part of the answer rather than of the puzzle, and printed so that it looks it.
    pub filled: bool,
    pub shade: Shade,
    /// A heavy line runs between cells of different regions, and round the whole figure.
    pub region: u8,
    /// A dashed line runs inside the edge of each cage.
    pub cage: Option<u8>,
    /// Small print in the top left corner: a cage's sum.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Empty,
    /// A Sudoku symbol, from 1. The kind of puzzle says whether it is a digit or a picture.
    Symbol(u8),
    /// A few characters, such as a step's number.
    Text(String),
    /// A built-in picture, by the name of its file in `pieces`.
    Piece(&'static str),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shade {
    #[default]
    None,
    /// Light enough to write on: a diagonal, a route.
    Light,
    /// A wall.
    Dark,
}

/// The character for a Sudoku symbol: `1`-`9`, then `A`-`G`; `.` for 0.
pub(crate) fn symbol_char(symbol: u8) -> char {
    b".123456789ABCDEFG".get(usize::from(symbol)).map_or('?', |&byte| byte.into())
}

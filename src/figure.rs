//! A figure is all that a puzzle shows of itself, as plain data without sizes.

/// A grid of cells, with what is drawn over it and printed beside it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Figure {
    pub rows: usize,
    pub columns: usize,
    /// Row by row, `rows * columns` of them.
    pub cells: Vec<Cell>,
    pub ruling: Ruling,
    pub signs: Vec<Sign>,
    pub traces: Vec<Trace>,
    /// Pictures outside the grid, each beside an opening in its edge.
    pub gates: Vec<Gate>,
    /// With [`Ruling::Rows`], what stands before each row.
    pub prompts: Vec<Prompt>,
    /// The words to find or to use, as they are printed.
    pub bank: Vec<String>,
    pub clues: Vec<ClueList>,
    /// Whether its words are read from the right.
    pub right_to_left: bool,
}

/// Which lines are drawn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// A thin line between cells, and a heavy one between regions and round the whole.
    #[default]
    Grid,
    /// A wall on each side of a cell that is not `open`.
    Walls,
    /// Only a line round the whole, as in a word search.
    Frame,
    /// A square round each cell that is not absent, as in a crossword.
    Squares,
    /// Squares with gaps between them, where the signs stand.
    Apart,
    /// Wide bricks. The cells of each row that are not absent come first, and are centred.
    Bricks,
    /// Each row apart from the next, after its prompt. Its cells are in reading order; absent ones end it,
    /// or part its words.
    Rows,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Cell {
    pub content: Content,
    /// Part of the answer rather than of the puzzle, and printed so that it looks it.
    pub filled: bool,
    /// No cell is here.
    pub absent: bool,
    pub shade: Shade,
    /// A heavy line runs between cells of different regions.
    pub region: u8,
    /// A dashed line runs inside the edge of each cage.
    pub cage: Option<u8>,
    /// With [`Ruling::Walls`], the sum of the [`Edge::bit`]s of its sides without a wall.
    pub open: u8,
    /// Small print in the corner where reading starts: a cage's target, or a clue's number.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Content {
    #[default]
    Empty,
    /// One of the kind's symbols, from 1. The book prints it as a digit, a picture or a letter.
    Symbol(u8),
    /// A letter, or a number of a few figures.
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

/// A side of a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edge {
    Top,
    Right,
    Bottom,
    Left,
}

impl Edge {
    /// Its part in [`Cell::open`]: 1, 2, 4 or 8.
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A less-than sign between two neighbouring cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sign {
    pub smaller: usize,
    pub larger: usize,
}

/// A mark drawn over the cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Trace {
    /// A line through the middles of these cells, and out through any gates at its ends.
    Route(Vec<usize>),
    /// A loop round the straight run from one cell to another.
    Loop { from: usize, to: usize },
}

/// A way in or out, in the top or bottom edge of the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Gate {
    pub cell: usize,
    pub edge: Edge,
    /// Which of the puzzle's pictures marks it, from 1.
    pub symbol: u8,
}

/// What is known of a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Clue {
    Text(String),
    /// A theme's picture, by its name.
    Picture(String),
}

/// Letters to put in order, and perhaps a clue to their word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Prompt {
    /// Of its row, from 1.
    pub number: usize,
    pub letters: String,
    pub clue: Option<Clue>,
}

/// Numbered clues under a heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ClueList {
    /// The id of a message, such as `across`.
    pub heading: &'static str,
    pub clues: Vec<(usize, Clue)>,
}

impl Figure {
    /// A ruled grid of `size` by `size` cells.
    pub(crate) fn square(size: usize, cells: Vec<Cell>) -> Self {
        Self { rows: size, columns: size, cells, ..Self::default() }
    }

    /// Whether any cell passes the test.
    pub(crate) fn has(&self, test: impl Fn(&Cell) -> bool) -> bool {
        self.cells.iter().any(test)
    }

    pub(crate) fn has_cages(&self) -> bool {
        self.has(|cell| cell.cage.is_some())
    }

    /// Whether its cells have notes, and no cage's line to make room for.
    pub(crate) fn has_bare_notes(&self) -> bool {
        self.has(|cell| cell.note.is_some()) && !self.has_cages()
    }
}

/// The character for a symbol: `1`-`9`, then `A`-`G`; `.` for 0.
pub(crate) fn symbol_char(symbol: u8) -> char {
    b".123456789ABCDEFG".get(usize::from(symbol)).map_or('?', |&byte| byte.into())
}

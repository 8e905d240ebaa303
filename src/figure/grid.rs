//! Cells in rows and columns. Whatever is needed to solve a grid is in a cell or on its edge.

use super::{
    drawing::{Label, Line, Mark, Paint},
    phrase::Argument,
};
use crate::document::{Align, Sides};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Grid {
    /// Their widths. See also [`Self::FITTED`].
    pub columns: Vec<f32>,
    /// Their heights.
    pub rows: Vec<f32>,
    /// What is played on, in the puzzle's own order.
    pub squares: Vec<Cell>,
    /// What stands round the squares and between them, such as clues and signs. These cells, and
    /// places without any, take the lines of the squares beside them.
    pub margins: Vec<Cell>,
    /// The line round the whole.
    pub frame: Option<Line>,
    /// The line on every inner edge that has none of its own.
    pub ruling: Option<Line>,
    /// Whether all but the filled squares' type is faded, so that an answer stands out without grey.
    pub fades_givens: bool,
    /// What is drawn over the cells, from their top left. `Some` keeps room for it, even if empty.
    pub overlay: Option<Vec<Mark>>,
    /// The room above the cells, and again below them, into which the overlay may reach.
    pub headroom: f32,
    /// With a shorter unit, in millimetres, another of the figure's bodies is to be used.
    pub least_unit: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub row: usize,
    pub column: usize,
    /// How many more columns it covers.
    pub beyond: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Cell {
    pub place: Place,
    pub content: Content,
    /// Part of the answer rather than of the puzzle, and printed bold.
    pub filled: bool,
    pub shade: Shade,
    /// Two squares that share an edge both state it.
    pub edges: Sides<Option<Line>>,
    /// A dashed line runs inside the edge of each cage. Only for a grid that is all squares.
    pub cage: Option<u8>,
    pub note: Option<Note>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) enum Content {
    #[default]
    Empty,
    /// One of the kind's symbols, from 1. The book prints it as a digit, a picture or a letter.
    Symbol(u8),
    /// A letter, or a number of a few figures.
    Text(String),
    /// A built-in picture, by the name of its file.
    Picture(String),
    /// The same as a clue, which no description may name.
    PictureClue(String),
    Label(Box<Label>),
    Wrapped(Box<Wrapped>),
    /// A sign, in the built-in font whatever the book's.
    Sign(char),
    /// Numbers in the smallest type, each close to the square that it stands for.
    Pointers {
        /// For the next square in reading order.
        beside: Option<String>,
        below: Option<String>,
    },
}

/// Text that is wrapped to fit its cell, and made smaller if it must be.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Wrapped {
    pub text: Argument,
    /// The largest that its type may be, in units.
    pub size: f32,
    pub align: Align,
    pub bold: bool,
    /// The room before and after each line, in ems.
    pub padding: f32,
    /// The texts of a group are all set in one size. Below [`Self::GROUPS`].
    pub group: usize,
}

/// Small print in the corner where reading starts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Note {
    /// Part of the puzzle, such as a cage's target: bold, with room to write below it.
    Clue(String),
    /// What a list of clues calls the square.
    Number(String),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Shade {
    #[default]
    None,
    /// What an answer has filled.
    Light,
    /// What the rules speak of: light enough to write on, and dark enough to survive a copier.
    Marked,
    /// The colour of the lines, at this opacity.
    Tint(u8),
    Dark,
    Paint(Paint),
}

impl Grid {
    /// The width of a column that is as wide as its labels need. All such columns are alike.
    pub(crate) const FITTED: f32 = 0.0;

    /// Squares row by row, so many to each, without lines.
    pub(crate) fn of_rows(columns: usize, mut squares: Vec<Cell>) -> Self {
        for (index, square) in squares.iter_mut().enumerate() {
            square.place = Place::at(index / columns, index % columns);
        }
        let rows = vec![1.0; squares.len() / columns];
        Self { columns: vec![1.0; columns], rows, squares, ..Self::default() }
    }

    /// The same with thin lines between them, and a heavy one round the whole.
    pub(crate) fn ruled(columns: usize, squares: Vec<Cell>) -> Self {
        Self { frame: Some(Line::Heavy), ruling: Some(Line::Thin), ..Self::of_rows(columns, squares) }
    }

    /// In a grid that is all squares, the one next to a square on each side.
    pub(crate) fn neighbours(&self, square: usize) -> Sides<Option<usize>> {
        let columns = self.columns.len();
        Sides {
            top: square.checked_sub(columns),
            left: (!square.is_multiple_of(columns)).then(|| square - 1),
            bottom: Some(square + columns).filter(|&below| below < self.squares.len()),
            right: (square % columns + 1 < columns).then_some(square + 1),
        }
    }

    /// Draws a line between squares of different regions.
    pub(crate) fn divide(&mut self, line: Line, region: impl Fn(usize) -> usize) {
        for square in 0..self.squares.len() {
            let differs = |other: &usize| region(*other) != region(square);
            self.squares[square].edges =
                self.neighbours(square).map(|other| other.filter(differs).map(|_| line));
        }
    }

    /// Swaps left and right, for words that are read from the right.
    pub(crate) fn mirror(&mut self) {
        self.columns.reverse();
        for cell in self.squares.iter_mut().chain(&mut self.margins) {
            cell.place.column = self.columns.len() - cell.place.columns().end;
            std::mem::swap(&mut cell.edges.left, &mut cell.edges.right);
        }
    }
}

impl Place {
    pub(crate) fn at(row: usize, column: usize) -> Self {
        Self { row, column, beyond: 0 }
    }

    pub(crate) fn columns(self) -> std::ops::Range<usize> {
        self.column..self.column + self.beyond + 1
    }
}

impl Cell {
    pub(crate) fn at(place: Place, content: Content) -> Self {
        Self { place, content, ..Self::default() }
    }

    /// A square that the solver fills unless it is given. An answer shows it bold, on grey.
    pub(crate) fn solved(content: Content, is_given: bool, is_answer: bool) -> Self {
        match (is_given, is_answer) {
            (true, _) => Self { content, ..Self::default() },
            (false, true) => Self { content, filled: true, shade: Shade::Light, ..Self::default() },
            (false, false) => Self::default(),
        }
    }

    /// As a square that stands alone at `place`, with a line all round.
    pub(crate) fn boxed(self, place: Place) -> Self {
        Self { place, edges: Sides::all(Some(Line::Medium)), ..self }
    }
}

impl From<Label> for Content {
    fn from(label: Label) -> Self {
        Self::Label(Box::new(label))
    }
}

impl Wrapped {
    pub(crate) const GROUPS: usize = 4;

    /// Centred, not bold, and of the first group.
    pub(crate) fn new(text: impl Into<String>, size: f32) -> Self {
        let text = Argument::Text(text.into());
        Self { text, size, align: Align::Center, bold: false, padding: 0.2, group: 0 }
    }
}

impl From<Wrapped> for Content {
    fn from(text: Wrapped) -> Self {
        Self::Wrapped(Box::new(text))
    }
}

impl Note {
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Clue(text) | Self::Number(text) => text,
        }
    }
}

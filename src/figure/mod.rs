//! A figure is all that a puzzle shows of itself, as plain data: a grid or a drawing, and its words.
//!
//! Lengths are in *units*: the side of a square, or whatever a drawing counts in. The page decides
//! how long a unit is, within the figure's [`Sizes`].

mod drawing;
mod grid;
mod phrase;
mod sketch;
mod view;

pub(crate) use drawing::{Drawing, Label, Line, Mark, Paint};
pub(crate) use grid::{Cell, Content, Grid, Note, Place, Shade, Wrapped};
pub(crate) use phrase::{Argument, Phrase};
pub(crate) use sketch::{Point, Sketch};
pub(crate) use view::{Side, View};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Figure {
    pub side: Side,
    /// For a reader who cannot see it, after the name of its kind. It gives no answer away.
    pub description: Phrase,
    pub sizes: Sizes,
    /// The ways to lay it out, the plainest first. Never empty. A page takes the one that it can
    /// print largest.
    pub bodies: Vec<Body>,
    /// How many of the puzzle's rows may go on different pages, by [`View::rows`].
    pub loose_rows: usize,
    /// The words to find or to use, as they are printed.
    pub bank: Vec<String>,
    pub clues: Vec<ClueList>,
    /// Whether its words are read from the right.
    pub right_to_left: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Body {
    /// Becomes a table, which a teacher can edit and a screen reader can walk.
    Grid(Grid),
    /// Becomes a group of shapes.
    Drawing(Drawing),
}

/// The lengths that suit a figure's unit, in millimetres, and its type.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Sizes {
    /// The least that can be written in.
    pub least: f32,
    /// Rather than go below this, it gives its words a page of their own.
    pub least_with_words: f32,
    /// Less is printed only if the user asks for so many to a page.
    pub best: f32,
    /// More would look absurd.
    pub most: f32,
    /// How far it keeps from a figure beside it, lest the two look like one.
    pub clearance: f32,
    /// The type size of a [`Content::Text`], in units. `None` if the figure has none.
    pub text: Option<f32>,
    /// The most units that the smallest type may take. By default, a little more than `text`.
    pub tightest_text: Option<f32>,
}

/// What is known of a word.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Clue {
    Text(String),
    /// A theme's picture, by its name.
    Picture(String),
}

/// Numbered clues under a heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ClueList {
    /// The id of a message, such as `across`. A list without one is set in two columns.
    pub heading: &'static str,
    pub clues: Vec<(usize, Clue)>,
}

impl Figure {
    pub(crate) fn new(view: View, description: Phrase, sizes: Sizes, body: Body) -> Self {
        Self {
            side: view.side,
            description,
            sizes,
            bodies: vec![body],
            loose_rows: 0,
            bank: Vec::new(),
            clues: Vec::new(),
            right_to_left: false,
        }
    }

    /// A grid that is described by how many rows and columns of squares it has.
    pub(crate) fn of_grid(view: View, (rows, columns): (usize, usize), sizes: Sizes, grid: Grid) -> Self {
        let description = Phrase::new("figure-grid")
            .with("rows", Argument::Number(rows))
            .with("columns", Argument::Number(columns));
        Self::new(view, description, sizes, Body::Grid(grid))
    }

    /// A ruled grid of `size` by `size` squares, as large as its page allows.
    pub(crate) fn ruled(view: View, size: usize, squares: Vec<Cell>) -> Self {
        Self::of_grid(view, (size, size), Sizes::ruled(view), Grid::ruled(size, squares))
    }

    /// The plainest layout, unless it is a drawing.
    pub(crate) fn grid(&self) -> Option<&Grid> {
        match &self.bodies[0] {
            Body::Grid(grid) => Some(grid),
            Body::Drawing(_) => None,
        }
    }

    /// What is played on, in the puzzle's own order. A drawing has none.
    pub(crate) fn squares(&self) -> &[Cell] {
        self.grid().map_or(&[], |grid| &grid.squares)
    }

    /// Whether any square passes the test.
    pub(crate) fn has(&self, test: impl Fn(&Cell) -> bool) -> bool {
        self.squares().iter().any(test)
    }

    pub(crate) fn has_words(&self) -> bool {
        !self.bank.is_empty() || !self.clues.is_empty()
    }
}

impl Sizes {
    /// As large as any paper.
    pub(crate) const UNLIMITED: f32 = 600.0;
    /// The type size of a letter or a digit that has a square to itself.
    pub(crate) const LETTER: f32 = 0.62;
    /// The same for a number of several figures.
    pub(crate) const NUMBER: f32 = 0.48;

    /// For a figure whose texts are numbers.
    pub(crate) const fn new(least: f32, best: f32, most: f32) -> Self {
        Self {
            least,
            least_with_words: least,
            best,
            most,
            clearance: 7.0,
            text: Some(Self::NUMBER),
            tightest_text: None,
        }
    }

    /// For a figure without symbols or [`Content::Text`].
    pub(crate) const fn without_text(least: f32, best: f32, most: f32) -> Self {
        Self { text: None, ..Self::new(least, best, most) }
    }

    /// For squares that take a letter each.
    pub(crate) fn of_letters(least: f32, most: f32, view: View) -> Self {
        /// The least square for a capital in large print, in ems.
        const TIGHTEST_SQUARE: f32 = 1.3;
        Self {
            text: Some(Self::LETTER),
            tightest_text: view.large_print.then_some(1.0 / TIGHTEST_SQUARE),
            ..Self::new(least, if view.for_beginners { 11.0 } else { 8.5 }, most)
        }
    }

    /// For squares that take a digit or a picture each. Beginners write large, and draw larger.
    pub(crate) fn ruled(view: View) -> Self {
        let best = match (view.for_beginners, view.pictured) {
            (true, true) => 21.0,
            (true, false) => 11.0,
            (false, _) => 6.5,
        };
        Self::new(4.2, best, Self::UNLIMITED)
    }
}

/// The character for a symbol: `1`-`9`, then `A`-`G`; `.` for 0.
pub(crate) fn symbol_char(symbol: u8) -> char {
    b".123456789ABCDEFG".get(usize::from(symbol)).map_or('?', |&byte| byte.into())
}

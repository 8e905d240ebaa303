//! What a word search shows on the page: its letters, their outline, and boxes for any message.

use super::{WordSearch, message::Message};
use crate::figure::{Cell, Content, Figure, Grid, Line, Mark, Place, Sizes, Sketch, View};

/// The radius of the loop round a word, in squares.
const LOOP: f32 = 0.4;
/// The room above each row of a message's boxes.
const ABOVE_BOXES: f32 = 0.4;

pub(super) fn figure(search: &WordSearch, view: View) -> Figure {
    let WordSearch { vocabulary, grid, .. } = search;
    let mut letters = Grid {
        fades_givens: view.is_answer(),
        overlay: Some(view.is_answer().then(|| loops(search)).into_iter().collect()),
        ..Grid::of_rows(grid.columns, squares(search, view))
    };
    if search.shape.is_none() && search.message.is_none() {
        letters.frame = Some(Line::Heavy);
    } else {
        draw_outline(&mut letters);
    }
    if let Some(message) = &search.message {
        add_boxes(&mut letters, search, message, view);
    }
    // Its letters are only read, so beginners need them no larger.
    let sizes = Sizes { best: 8.0, ..Sizes::of_letters(4.2, 20.0, view) };
    Figure {
        bank: search.bank.words(vocabulary),
        clues: search.bank.clues(vocabulary),
        right_to_left: vocabulary.right_to_left,
        ..Figure::of_grid(view, (grid.rows, grid.columns), sizes, letters)
    }
}

/// A cell outside the shape is empty.
fn squares(search: &WordSearch, view: View) -> Vec<Cell> {
    let WordSearch { vocabulary, grid, .. } = search;
    let coverage = search.coverage();
    let mut squares = vec![Cell::default(); grid.cells.len()];
    for (cell, letter) in grid.cells.iter().enumerate() {
        let spare = || {
            search
                .message
                .as_ref()
                .filter(|_| search.spare.contains(&cell))
                .map(|message| Content::Picture(message.picture.clone()))
        };
        squares[vocabulary.on_page(grid, cell)] = Cell {
            content: letter.map(|letter| vocabulary.content(letter)).or_else(spare).unwrap_or_default(),
            filled: view.is_answer() && coverage[cell] > 0,
            ..Cell::default()
        };
    }
    squares
}

fn loops(WordSearch { vocabulary, grid, places, .. }: &WordSearch) -> Mark {
    let centre = |cell| {
        let cell = vocabulary.on_page(grid, cell);
        ((cell % grid.columns) as f32 + 0.5, (cell / grid.columns) as f32 + 0.5)
    };
    let loops = places.iter().fold(Sketch::default(), |loops, place| {
        loops.capsule(centre(place.start), centre(place.end()), LOOP)
    });
    Mark::Stroke(loops, Line::Accent)
}

/// Draws a line round the squares that hold something, and takes the others away.
fn draw_outline(grid: &mut Grid) {
    let is_inside: Vec<bool> = grid.squares.iter().map(|square| square.content != Content::Empty).collect();
    for square in 0..is_inside.len() {
        let edge = |other: Option<usize>| other.is_none_or(|other| !is_inside[other]).then_some(Line::Heavy);
        grid.squares[square].edges = grid.neighbours(square).map(edge);
    }
    grid.squares.retain(|square| square.content != Content::Empty);
}

/// A box for each of the message's letters, below the grid.
fn add_boxes(grid: &mut Grid, WordSearch { vocabulary, .. }: &WordSearch, message: &Message, view: View) {
    let width = grid.columns.len();
    for row in message.rows(width) {
        grid.rows.extend([ABOVE_BOXES, 1.0]);
        for (place, letter) in row.into_iter().enumerate() {
            let Some(letter) = letter else { continue };
            let column = if vocabulary.right_to_left { width - 1 - place } else { place };
            let square = Cell::solved(vocabulary.content(letter), false, view.is_answer());
            grid.squares.push(square.boxed(Place::at(grid.rows.len() - 1, column)));
        }
    }
}

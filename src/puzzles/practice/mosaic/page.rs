//! What a mosaic shows on the page: its squares above its key. The answer is the picture alone.

use super::{Colour, Crayon, Mosaic};
use crate::{
    document::{Align, Sides},
    figure::{Argument, Cell, Figure, Grid, Line, Paint, Place, Shade, Sizes, View, Wrapped},
};

/// The largest type in a square, in units.
const PROMPT: f32 = 0.42;
/// The picture is never cut. It counts as the first half of so many loose rows, and the key as the rest.
const LOOSE_ROWS: usize = 6;
/// The side of a poster's tile on A4, in millimetres, and the same in large print.
const TILE: f32 = 135.0;
const LARGE_TILE: f32 = 155.0;
/// The height of its key, in ems.
const TILE_KEY: f32 = 12.0;
/// The width of a character in the key, in ems.
const CHARACTER: f32 = 0.54;
/// The least room for a colour's name, in ems.
const NAME_WIDTH: f32 = 5.5;
/// The room between the key's text and its lines, in ems.
const KEY_PADDING: f32 = 0.45;

pub(super) fn figure(mosaic: &Mosaic, view: View) -> Figure {
    let side = mosaic.columns;
    let shown = view.rows(LOOSE_ROWS);
    let mut grid = Grid { columns: vec![1.0; side], ..Grid::default() };
    if view.is_answer() || shown.start == 0 {
        add_squares(&mut grid, mosaic, view);
    }
    if view.is_answer() {
        return Figure::of_grid(view, (side, side), Sizes::without_text(0.0, 0.0, 12.0), grid);
    }
    if shown.end == LOOSE_ROWS {
        let size = side as f32 * key_type(mosaic, view);
        grid.rows.push(size);
        let first = grid.rows.len();
        mosaic.key.iter().for_each(|line| add_colour(&mut grid, line, size));
        if mosaic.tile.is_some() && view.part.is_none() {
            set_height(&mut grid, first, TILE_KEY * size);
        }
    }
    let sizes = match mosaic.tile {
        // Tiles must meet, so each is printed in the same size, whatever its sums and its heading.
        Some(_) if view.large_print => {
            Sizes::without_text(LARGE_TILE / side as f32, 0.0, LARGE_TILE / side as f32)
        }
        Some(_) => Sizes::without_text(7.0, 0.0, TILE / side as f32),
        None => Sizes::without_text(7.0, 11.0, 26.0),
    };
    Figure { loose_rows: LOOSE_ROWS, ..Figure::of_grid(view, (side, side), sizes, grid) }
}

/// The size of the key's type, as a share of the mosaic's width. A tile's key has no room to grow.
fn key_type(mosaic: &Mosaic, view: View) -> f32 {
    if view.large_print {
        0.044
    } else if view.no_small_print && mosaic.tile.is_none() {
        0.034
    } else {
        0.028
    }
}

/// Shrinks the rows from `first` on to that height, or adds an empty one to make it up.
fn set_height(grid: &mut Grid, first: usize, height: f32) {
    let own: f32 = grid.rows[first..].iter().sum();
    let scale = if own + 0.1 < height { 1.0 } else { height / own };
    grid.rows[first..].iter_mut().for_each(|row| *row *= scale);
    grid.rows.extend((own + 0.1 < height).then_some(height - own));
}

fn add_squares(grid: &mut Grid, mosaic: &Mosaic, view: View) {
    let side = mosaic.columns;
    let crayons: Vec<Crayon> = mosaic.key.iter().map(|line| line.colour).collect();
    let line = |index: usize| Some(if index.is_multiple_of(side) { Line::Heavy } else { Line::Thin });
    grid.rows = vec![1.0; side];
    for (index, (question, crayon)) in mosaic.questions.all().iter().zip(mosaic.cells()).enumerate() {
        let (row, column) = (index / side, index % side);
        let square = if view.is_answer() {
            Cell { filled: true, shade: Shade::Paint(crayon.paint(&crayons)), ..Cell::default() }
        } else {
            Cell { content: question.content(|text| Wrapped::new(text, PROMPT)), ..Cell::default() }
        };
        let edges =
            Sides { top: line(row), left: line(column), bottom: line(row + 1), right: line(column + 1) };
        grid.squares.push(Cell { place: Place::at(row, column), edges, ..square });
    }
}

/// A row of the key: a patch of the colour, its name, and its answers. Without colour, the patch is
/// left for the child to fill.
fn add_colour(grid: &mut Grid, Colour { colour, answers }: &Colour, size: f32) {
    let (row, columns) = (grid.rows.len(), grid.columns.len());
    let named = (size * NAME_WIDTH).ceil() as usize;
    let rest = columns - 1 - named;
    let answers = answers.join(if answers.iter().any(|answer| answer.contains(',')) { "; " } else { ", " });
    let room = rest as f32 / size - 2.0 * KEY_PADDING;
    let lines = (answers.chars().count() as f32 * CHARACTER / room).ceil();
    grid.rows.push(size * (1.2 * lines + 0.55));

    let cell = |column, columns: usize, content| Cell {
        edges: Sides::all(Some(Line::Thin)),
        ..Cell::at(Place { row, column, beyond: columns - 1 }, content)
    };
    let text = |group, text| Wrapped {
        text,
        align: Align::Start,
        padding: KEY_PADDING,
        group,
        ..Wrapped::new("", size)
    };
    let name = Wrapped { bold: true, ..text(1, Argument::Message(format!("colour-{}", colour.name()))) };
    let patch = Shade::Paint(Paint { color: colour.color(), grey: u8::MAX });
    grid.margins.extend([
        Cell { shade: patch, ..cell(0, 1, Default::default()) },
        cell(1, named, name.into()),
        cell(1 + named, rest, text(2, Argument::Text(answers)).into()),
    ]);
}

//! Drawing the snake's board in square cells.
//!
//! A character is about twice as tall as it is wide. In colour it holds two square pixels, and a
//! cell is as many pixels across as there is room for. Without colour a cell is two characters.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Color, Style},
    symbols::merge::MergeStrategy,
    widgets::{Block, Widget},
};

use super::game::{Ending, Game};
use crate::play::theme;

const GROUND: [u8; 2] = [235, 236];
const WALL: u8 = 244;
const APPLE: u8 = 196;
const HEAD: u8 = 155;
const CRASHED_HEAD: u8 = 226;
/// Bands of green, which show how a coiled snake lies.
const SKIN: [u8; 4] = [46, 40, 34, 40];
const SHADOW: u8 = 22;

/// The characters that a board of `size` cells takes, with its wall, at `scale` pixels a cell.
pub(super) fn extent(size: usize, scale: usize) -> Size {
    let (width, height) = if theme::has_colour() {
        let pixels = size * scale + 2;
        (pixels, pixels.div_ceil(2))
    } else {
        (size * 2 + 2, size + 2)
    };
    Size::new(width as u16, height as u16)
}

pub(super) fn draw(game: &Game, scale: usize, area: Rect, buffer: &mut Buffer) {
    if !theme::has_colour() {
        return draw_characters(game, area, buffer);
    }
    let pixels = paint(game, scale);
    for (pair, y) in pixels.chunks(2).zip(area.y..) {
        for (column, x) in (0..pixels.len()).zip(area.x..) {
            let cell = buffer[(x, y)].set_char('▀').set_fg(Color::Indexed(pair[0][column]));
            if let Some(lower) = pair.get(1) {
                cell.set_bg(Color::Indexed(lower[column]));
            }
        }
    }
}

/// The colour of each pixel, row by row.
fn paint(game: &Game, scale: usize) -> Vec<Vec<u8>> {
    let size = game.rules.size;
    let mut pixels = vec![vec![WALL; size * scale + 2]; size * scale + 2];
    // Fills from one cell to another, but for `gap` pixels at the right and the bottom.
    let mut fill = |from: usize, to: usize, gap: usize, colour: u8| {
        let span = |a: usize, b: usize| 1 + a.min(b) * scale..1 + (a.max(b) + 1) * scale - gap;
        for row in &mut pixels[span(from / size, to / size)] {
            row[span(from % size, to % size)].fill(colour);
        }
    };
    for (cell, &obstacle) in game.obstacles.iter().enumerate() {
        fill(cell, cell, 0, if obstacle { WALL } else { GROUND[(cell / size + cell % size) % 2] });
    }
    // Where there is room, a shadow along the body parts its coils.
    game.body.iter().for_each(|&cell| fill(cell, cell, 0, SHADOW));
    for (from_head, (&cell, &next)) in game.body.iter().zip(game.body.iter().skip(1)).rev().enumerate() {
        fill(cell, next, usize::from(scale > 1), SKIN[from_head / 2 % SKIN.len()]);
    }
    let crashed = game.ending.is_some_and(|ending| ending != Ending::Won);
    fill(game.head(), game.head(), 0, if crashed { CRASHED_HEAD } else { HEAD });
    if let Some(apple) = game.apple {
        fill(apple, apple, 0, APPLE);
    }
    pixels
}

fn draw_characters(game: &Game, area: Rect, buffer: &mut Buffer) {
    Block::bordered().render(area, buffer);
    let size = game.rules.size;
    let place = |cell: usize| (area.x + 1 + (cell % size * 2) as u16, area.y + 1 + (cell / size) as u16);
    for (&cell, &next) in game.body.iter().zip(game.body.iter().skip(1)) {
        let (first, second) = (place(cell.min(next)), place(cell.max(next)));
        let ends = if first.1 == second.1 { ["╺", "╸"] } else { ["╻", "╹"] };
        buffer[first].merge_symbol(ends[0], MergeStrategy::Exact);
        buffer[second].merge_symbol(ends[1], MergeStrategy::Exact);
        if first.1 == second.1 {
            buffer[(first.0 + 1, first.1)].set_symbol("━");
        }
    }
    let obstacles = (0..size * size).filter(|&cell| game.obstacles[cell]).map(|cell| (cell, "██"));
    for (cell, look) in obstacles.chain(game.apple.map(|apple| (apple, "()"))).chain([(game.head(), "@")]) {
        let (x, y) = place(cell);
        buffer.set_string(x, y, look, Style::new().bold());
    }
}

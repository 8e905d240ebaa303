//! A figure as tables. After this, nothing knows what kind of puzzle it was.

mod caged;
mod form;
mod glyphs;
mod measure;
mod numbers;
mod pen;
mod rows;
mod ruled;
mod squares;
mod walled;

pub(super) use form::Form;
pub(super) use glyphs::{Glyphs, PICTURE};
pub(super) use measure::Measure;
pub(super) use pen::lines;

use super::compositor::Compositor;
use crate::{
    Result,
    document::Block,
    figure::{Figure, Ruling},
    units::Twips,
};
use pen::Pen;

/// A figure with cells of that size, centred in `room`. It ends in a table or a paragraph.
pub(super) fn draw(
    compositor: &Compositor,
    figure: &Figure,
    glyphs: &Glyphs,
    (form, cell): (Form, Twips),
    room: Twips,
) -> Result<Vec<Block>> {
    let pen = Pen::new(compositor, figure, glyphs, cell, room);
    let table = match figure.ruling {
        Ruling::Walls => return walled::draw(&pen),
        Ruling::Frame => return ruled::framed(&pen),
        Ruling::Grid if figure.has_cages() => caged::draw(&pen),
        Ruling::Grid => ruled::grid(&pen),
        Ruling::Squares => squares::draw(&pen),
        Ruling::Apart => ruled::apart(&pen),
        Ruling::Bricks => ruled::bricks(&pen, form),
        Ruling::Rows => rows::draw(&pen, form),
    };
    Ok(vec![table?.into()])
}

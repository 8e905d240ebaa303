//! One puzzle or answer without its page, for a picture of its own.

use std::sync::Arc;

use super::{
    compositor::Contents,
    design::Design,
    figure::{self, Glyphs, Measure, panel::Panel, spread::Spread},
    volume::Volume,
};
use crate::{
    Result,
    color::Color,
    layout::Frame,
    puzzles::Side,
    select::Entry,
    units::{pt, times},
};

/// At the size that it would have on a full page. A question has its words with it, and is whole even
/// if a book gives it several pages.
pub(crate) fn lone_grid(design: &Arc<Design>, entry: &Arc<Entry>, side: Side) -> Result<Frame> {
    let pageful = vec![entry.clone(); design.settings.per_page(entry.slot.section, entry.slot.kind)];
    let volume = Volume::plan(design, &pageful, Contents::PUZZLES, 0)?;
    let mut compositor = volume.compositor();
    compositor.paper = Color::WHITE;
    let (width, mut height) =
        volume.grid_pages().map(|page| page.layout.slots()[0].room).next().unwrap_or_default();
    if volume.grid_pages().any(|page| !page.layout.slots()[0].spread.is_whole()) {
        height *= volume.page_count() as i32;
    }
    let glyphs = Glyphs::of(&mut compositor, entry)?;
    let question =
        Spread::default().leaves(&*entry.puzzle, glyphs.view(&compositor, Side::Question)).swap_remove(0);
    let mut placement =
        Panel::of(&mut compositor, &question, &glyphs)?.place(&mut compositor, (width, height))?;
    let figure = entry.puzzle.figure(glyphs.view(&compositor, side));
    let measure = Measure::of(&mut compositor, &figure, &glyphs)?;
    let cell = placement.layout.1.max(measure.least);
    let form = if side == Side::Question { placement.layout.0 } else { measure.within(width, height).0 };
    let own_width =
        times(cell, form.across) + pt(figure::outer_line(compositor.style, &figure, cell).width());
    if side == Side::Answer || question.companion.is_empty() {
        let blocks = figure::draw(&compositor, &figure, &glyphs, (form, cell), own_width)?;
        return compositor.typesetter.frame(&blocks, own_width);
    }
    placement.layout.1 = cell;
    let width = width.max(own_width);
    let blocks = placement.blocks(&compositor, &figure, &glyphs, width)?;
    compositor.typesetter.frame(&blocks, width)
}

//! The top of a page of grids: the name line, headings, instructions and the legend.

use super::{
    captions,
    heading_block::{Extras, marked, title_block},
    heading_text::{Headings, Opening, is_bare, shows_title},
    legend,
};
use crate::{
    Result,
    compose::{compositor::Compositor, design::style::Role, wording},
    document::{Align, Block, Content, LineSpacing, Paragraph, Tab, TabAlign},
    puzzles::Side,
    select::Entry,
    settings::{Key, Rules},
    units::times,
};

pub(crate) fn blocks(
    compositor: &mut Compositor,
    entry: &Entry,
    side: Side,
    opening: &Opening,
) -> Result<Vec<Block>> {
    if opening.overleaf {
        return Ok(vec![compositor.spacer().into()]);
    }
    let design = compositor.design;
    let asks = side == Side::Question;
    let is_named = entry.slot.pupil.is_some();
    let mut blocks = Vec::new();
    let is_cut_apart = !opening.mixed && captions::has_name_line(design, entry, opening.said);
    if asks && !is_named && !is_cut_apart && design.settings.is(Key::NameLine) {
        blocks.push(name_line(compositor).into());
    }
    let mut headings = Headings::of(compositor, entry, side, opening);
    let shows_title = shows_title(compositor, entry, side, opening);
    if !shows_title {
        headings.title.clear();
    }
    if shows_title || !is_bare(compositor) {
        let date_line = asks && is_named && design.settings.start_date.is_none();
        let mascot = asks.then(|| design.art.mascot(entry.place));
        blocks.extend(title_block(compositor, &headings, opening, Extras { mascot, date_line })?);
    } else {
        blocks.push(marked(compositor.spacer(), opening.part.as_deref()).into());
    }
    if opening.introduction {
        blocks.extend(introduction(compositor, entry));
    }
    if asks && opening.mixed {
        blocks.extend(
            compositor.prose(Role::Body, design.settings.instructions.as_deref().unwrap_or_default()),
        );
    } else if asks {
        if !opening.said.later {
            blocks.extend(instructions(compositor, entry, opening));
        }
        if wording::has_legend(design, entry.slot.kind) {
            blocks.extend(legend::blocks(compositor, entry)?);
        }
    }
    for block in &mut blocks {
        if let Block::Paragraph(paragraph) = block {
            paragraph.format.keep_next = true;
        }
    }
    Ok(blocks)
}

pub(crate) fn introduction(compositor: &Compositor, entry: &Entry) -> Vec<Block> {
    let text = compositor.design.settings.part(entry.slot.section).introduction.as_deref();
    compositor.prose(Role::Body, text.unwrap_or_default())
}

/// The teacher's own words or else the rules, and the task that all the page's puzzles share.
pub(crate) fn instructions(compositor: &Compositor, entry: &Entry, opening: &Opening) -> Vec<Block> {
    let design = compositor.design;
    let settings = &design.settings;
    let task = entry.task().filter(|_| opening.said.task).map(|task| wording::phrase(design, entry, &task));
    let has_rules = match settings.rules {
        Rules::Nowhere => false,
        Rules::Once => opening.rules || entry.slot.pupil.is_some(),
        Rules::EveryPage => true,
    };
    let rules = (has_rules && settings.instructions.is_none()).then(|| wording::rules(design, entry));
    let mut blocks = compositor.prose(Role::Body, settings.instructions.as_deref().unwrap_or_default());
    blocks.extend(compositor.sentences(&[rules, task].into_iter().flatten().collect::<Vec<_>>().join(" ")));
    if let [Block::Paragraph(only)] = &mut blocks[..]
        && compositor.style.furniture.centre_headings
    {
        only.format.align = Align::Center;
    }
    blocks
}

fn name_line(compositor: &Compositor) -> Paragraph {
    let mut line = compositor.style.paragraph(Role::Body);
    // Tall enough to write in.
    line.format.line = LineSpacing::AtLeast(times(line.mark.size, 1.9));
    line.format.after = compositor.style.space(3.0);
    let blank = |position, align| Tab { position, align, leader: Some('_') };
    line.format.tabs =
        vec![blank(times(compositor.width, 0.6), TabAlign::Start), blank(compositor.width, TabAlign::End)];
    line.with_text(compositor.word("name") + " ")
        .with(Content::Tab)
        .with_text(format!("   {} ", compositor.word("date")))
        .with(Content::Tab)
}

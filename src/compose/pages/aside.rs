//! Captions in a column beside their grid, where it would otherwise leave much of the width empty.

use super::captions::{Around, code_width};
use crate::{
    Result,
    color::Color,
    compose::{
        compositor::{Compositor, top_cell},
        design::{ornament, style::Role},
    },
    document::{Block, Paragraph, Row, Table},
    figure::Figure,
    select::Entry,
    units::{Twips, pt, times},
};

/// Room for the paragraphs that must follow the grid's table and the column's.
pub(crate) const SLACK: Twips = pt(5.0);

/// How far a column's picture is from the mascot in the round of pictures, so that no page has it twice.
const FROM_MASCOT: usize = 4;

/// The narrowest column, which keeps a code on one line, and the space between it and the grid.
pub(crate) fn least_widths(compositor: &mut Compositor) -> Result<(Twips, Twips)> {
    Ok((code_width(compositor)?.max(compositor.style.space(36.0)), compositor.style.space(7.0)))
}

/// The captions at the top and the foot of the first of `columns`, and the grid in the last.
pub(super) fn table(
    compositor: &mut Compositor,
    puzzle: (&Entry, &Figure),
    captions: Around<Vec<Block>>,
    (mut grid, height): (Vec<Block>, Twips),
    columns: [Twips; 3],
) -> Result<Table> {
    let (style, width) = (compositor.style, columns[0]);
    let taken = compositor.typesetter.height(&[&captions.above[..], &captions.below].concat(), width)?;
    let free = (height - taken).max(0);
    let mut middle = vec![style.gap(free).into()];
    if let Some(filling) = filling(compositor, puzzle, (width, free - style.space(4.0)))? {
        let filling = Block::from(filling);
        let spare = free - compositor.typesetter.height(std::slice::from_ref(&filling), width)?;
        middle = vec![style.gap(spare / 2).into(), filling, style.gap(spare / 2).into()];
    }
    grid.push(compositor.spacer().into());
    let column = top_cell([captions.above, middle, captions.below].concat());
    let row = Row::exact(height.max(taken) + pt(2.0), vec![column, compositor.blank_cell(), top_cell(grid)]);
    Ok(Table::fixed(columns.into(), vec![row]))
}

/// What stands between the captions: a picture for a child, and lines for working with numbers.
fn filling(
    compositor: &Compositor,
    (entry, figure): (&Entry, &Figure),
    (width, height): (Twips, Twips),
) -> Result<Option<Paragraph>> {
    let (design, style) = (compositor.design, compositor.style);
    let pitch = style.space(8.5);
    if height < 3 * pitch {
        return Ok(None);
    }
    let has_built_in = design.art.is_pictured(entry.slot.kind) && !design.art.has_own();
    if has_built_in || style.furniture.mascot {
        let names = if has_built_in {
            design.art.names(entry)
        } else {
            vec![design.art.mascot(entry.place + FROM_MASCOT).into()]
        };
        let name = &names[entry.place % names.len()];
        let side = times(width.min(height), 0.72);
        let picture = compositor.built_in(name, String::new(), side, Color::WHITE)?;
        return Ok(Some(compositor.picture(picture)));
    }
    let pen = ornament::pen(style.hairline(), Color::grey(190));
    let lines = ornament::ruled_lines(height / pitch, (width - pt(2.0), pitch), pen);
    Ok(figure.sizes.text.map(|_| style.paragraph(Role::Picture).with(ornament::inline(lines))))
}

//! From a paragraph to its lines.

use std::borrow::Cow;

use super::{
    Item, Placed, Rule, Typesetter,
    float::{self, Float},
    flow::Flow,
    graphic, lines,
    paint::paint_line,
    pieces,
    strip::{self, Break, Position, Strip},
};
use crate::{
    Result,
    document::{Block, Border, Content, Extent, LineSpacing, Paragraph, ParagraphFormat, Tab, TabAlign},
    units::{points, pt},
};

/// Not even an empty line stands in a narrower space beside something that floats.
const NARROWEST_BESIDE_FLOAT: f32 = 18.0;

/// Appends a strip for each line from `start` on. `joined` says whether the paragraph's box goes on
/// above and below.
pub(super) fn lay_out(
    setter: &mut Typesetter,
    flow: &mut Flow,
    paragraph: &Paragraph,
    start: Position,
    mut gap: f32,
    joined: (bool, bool),
    strips: &mut Vec<Strip>,
) -> Result<()> {
    let format = &*with_alignment_tabs(&paragraph.format, flow.width);
    let (left, right) = edges(format, flow.width);
    let mut pieces = pieces::cut(setter, paragraph)?;
    let whole = pieces.len();
    let is_resumed = pieces.drain(..start.piece.min(whole)).any(|piece| !piece.inline.content.breaks_flow());
    let unloosened = pieces.len();
    let mut pieces = pieces::loosen(setter, pieces, right - left)?;
    // The letters of a word that was taken apart have no place among the paragraph's pieces.
    let can_resume = pieces.len() == unloosened;
    let line_height = match format.line {
        LineSpacing::Exact(height) => points(height),
        _ => 1.2 * points(paragraph.mark.size),
    };
    let space_before = (gap - flow.after).max(0.0);
    if !flow.obstacles.is_empty() {
        gap = float::find_room(
            &flow.obstacles,
            flow.y + gap,
            line_height,
            (left, right),
            NARROWEST_BESIDE_FLOAT,
        )
        .0 - flow.y;
    }
    let mut floats =
        if is_resumed { Vec::new() } else { floats(setter, paragraph, flow, gap, space_before)? };
    let first = strips.len();
    let (mut rest, mut y, mut asked) = (&mut pieces[..], flow.y + gap, None);
    // LibreOffice saves "page break before" as a break that opens the paragraph.
    let opens_with_break =
        !is_resumed && rest.first().is_some_and(|piece| piece.inline.content.breaks_flow());
    let mut unanchored = floats.iter_mut();
    loop {
        let starts = !is_resumed && strips.len() == first + usize::from(opens_with_break);
        let indent = if starts { points(format.first_line) } else { 0.0 };
        let room = if format.right_to_left { (left, right - indent) } else { (left + indent, right) };
        let least =
            if flow.obstacles.is_empty() { 0.0 } else { lines::first_word(rest).max(NARROWEST_BESIDE_FLOAT) };
        let (top, from, to) = float::find_room(&flow.obstacles, y, line_height, room, least);
        let source = can_resume.then(|| Position { piece: whole - rest.len(), ..start });
        let count = lines::fill(rest, format, (from, to), setter.default_tab);
        let line;
        (line, rest) = rest.split_at_mut(count);
        let ending = line.last().map(|piece| &piece.inline.content);
        let ragged = ending.is_some_and(Content::breaks_flow) || rest.is_empty();
        let metrics = lines::metrics(setter, line, paragraph);
        let mut strip =
            Strip { gap: top - y, height: metrics.height, slack: metrics.slack, source, ..Strip::default() };
        let gap_after_break = if starts { points(format.before) } else { 0.0 };
        strip.break_before = asked.map(|of_column| Break { of_column, gap: gap_after_break });
        asked = ending.filter(|it| it.breaks_flow()).map(|it| *it == Content::ColumnBreak);
        let goes_on = matches!(ending, Some(Content::LineBreak | Content::ColumnBreak))
            || rest.iter().any(|piece| !matches!(piece.inline.content, Content::Bookmark(_)));
        paint_line(setter, line, format, (from, to), ragged, metrics, &mut strip.items)?;
        let mut x = from;
        for piece in line.iter() {
            match &piece.inline.content {
                Content::Footnote(blocks) => strip.notes.extend(footnote(setter, blocks)?),
                content if content.extent().is_some_and(|extent| extent.anchor.is_some()) => {
                    unanchored.next().into_iter().for_each(|float| float.anchor_at(x, top - flow.y - gap));
                }
                _ => x += piece.width,
            }
        }
        y += if opens_with_break && strips.len() == first { 0.0 } else { strip.extent() };
        if !goes_on {
            paint_line(setter, rest, format, (from, to), true, metrics, &mut strip.items)?;
            strips.push(strip);
            break;
        }
        strips.push(strip);
    }
    flow.broken = asked.is_some();
    let lines = &mut strips[first..];
    let has_lone_break = opens_with_break && lines.len() > 1;
    floats.iter_mut().for_each(|float| float.stay_behind(lines[usize::from(has_lone_break)].gap));
    lines[0].gap += gap;
    if has_lone_break {
        // A break alone on its line must not overflow, which would leave a blank page.
        (lines[0].gap, lines[0].height, lines[0].slack) = (0.0, 0.0, 0.0);
    }
    let lines = &mut lines[usize::from(has_lone_break)..];
    lines[0].floats = floats;
    if let Some((depth, title)) = format
        .outline
        .filter(|_| !is_resumed)
        .map(|depth| (depth, paragraph.text()))
        .filter(|heading| !heading.1.is_empty())
    {
        lines[0].items.push(Placed { x: 0.0, y: 0.0, item: Item::Heading { depth, title } });
    }
    keep_together(format, lines);
    draw_box(
        format,
        lines,
        (left + points(format.first_line.min(0)), right),
        (joined.0 || is_resumed, joined.1),
    );
    Ok(())
}

fn with_alignment_tabs(format: &ParagraphFormat, width: f32) -> Cow<'_, ParagraphFormat> {
    if format.alignment_tabs.is_empty() {
        return Cow::Borrowed(format);
    }
    let placed = |tab: &Tab| Tab {
        position: pt(if tab.align == TabAlign::Center { width / 2.0 } else { width }),
        ..*tab
    };
    Cow::Owned(ParagraphFormat { tabs: format.alignment_tabs.iter().map(placed).collect(), ..format.clone() })
}

fn edges(format: &ParagraphFormat, width: f32) -> (f32, f32) {
    let (left, right) =
        if format.right_to_left { (format.right, format.left) } else { (format.left, format.right) };
    (points(left), (width - points(right)).max(points(left) + 1.0))
}

/// The paragraph's floating objects, which from now on are in the flow's way. It begins `gap`
/// further down the flow, of which `before` is its own space.
fn floats(
    setter: &mut Typesetter,
    paragraph: &Paragraph,
    flow: &mut Flow,
    gap: f32,
    before: f32,
) -> Result<Vec<Float>> {
    let top = flow.y + gap;
    let mut floats = Vec::new();
    for inline in &paragraph.inlines {
        let Some(Extent { width, height, anchor: Some(anchor) }) = inline.content.extent() else { continue };
        let mut float = Float::new((points(width), points(height)), anchor, flow, top, before);
        float.items.push(Placed {
            x: 0.0,
            y: 0.0,
            item: graphic::item(setter, &inline.content, float::layer(anchor))?,
        });
        if let Some(obstacle) = float.obstacle(flow, top).filter(|_| !float.follows_character()) {
            flow.avoid(obstacle);
        }
        floats.push(float);
    }
    Ok(floats)
}

fn footnote(setter: &mut Typesetter, blocks: &[Block]) -> Result<Vec<Strip>> {
    let (mut lines, height) = Flow::new(setter.note_width, None).run(setter, blocks)?;
    let after = height - strip::extent(&lines);
    if let Some(last) = lines.last_mut() {
        last.height += after;
    }
    Ok(lines)
}

fn keep_together(format: &ParagraphFormat, lines: &mut [Strip]) {
    let last = lines.len() - 1;
    for (index, line) in lines.iter_mut().enumerate() {
        let would_strand = format.widow_control && (index == 0 || index + 1 == last);
        line.keep_next = if index == last { format.keep_next } else { format.keep_lines || would_strand };
    }
}

/// Adds the paragraph's shading and borders, which make its first and last lines taller.
fn draw_box(format: &ParagraphFormat, lines: &mut [Strip], (left, right): (f32, f32), joined: (bool, bool)) {
    if !format.has_box() {
        return;
    }
    let borders = format.borders.as_deref().copied().unwrap_or_default();
    let reach =
        |border: Option<Border>| border.map_or(0.0, |border| f32::from(border.space) + border.width() / 2.0);
    let half = |border: Option<Border>| border.map_or(0.0, |border| border.width() / 2.0);
    let (x, width) = (left - reach(borders.left), right - left + reach(borders.left) + reach(borders.right));
    let last = lines.len() - 1;
    for (index, line) in lines.iter_mut().enumerate() {
        let top = borders.top.filter(|_| index == 0 && !joined.0);
        let bottom = if joined.1 { format.between } else { borders.bottom }.filter(|_| index == last);
        let above = reach(top) + half(top);
        line.items.iter_mut().for_each(|placed| placed.y += above);
        let slack = if bottom.is_some() { std::mem::take(&mut line.slack) } else { 0.0 };
        line.height += above + reach(bottom) + half(bottom);
        let y = if index > 0 || joined.0 { -line.gap } else { half(top) };
        let height = line.height - slack - half(bottom) - y;
        if let Some(color) = format.shade {
            line.items.insert(0, Placed { x, y, item: Item::Fill { width, height, color } });
        }
        let sides = [
            (top, x, y, false),
            (bottom, x, y + height, false),
            (borders.left, x, y, true),
            (borders.right, x + width, y, true),
        ];
        for (border, x, y, vertical) in sides {
            line.items.extend(border.map(|border| Placed {
                x,
                y,
                item: Rule::of(border, vertical, if vertical { height } else { width }),
            }));
        }
    }
}

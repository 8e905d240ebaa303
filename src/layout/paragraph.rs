//! From a paragraph to its lines.

use std::borrow::Cow;

use unicode_bidi::BidiInfo;

use super::{
    Item, Layer, Placed, Rule, Typesetter,
    float::{self, Float},
    flow::Flow,
    graphic,
    lines::{self, Metrics},
    pieces::{self, Piece},
    strip::Strip,
};
use crate::{
    Result,
    document::{
        Align, Border, Content, Extent, Paragraph, ParagraphFormat, Stroke, Tab, TabAlign, TextFormat,
    },
    units::{points, pt},
};

/// Text does not squeeze into a narrower space beside a picture.
const NARROWEST_BESIDE_FLOAT: f32 = 36.0;

/// Appends a strip for each line. `joined` says whether the paragraph's box goes on above and below.
pub(super) fn lay_out(
    setter: &mut Typesetter,
    flow: &mut Flow,
    paragraph: &Paragraph,
    gap: f32,
    joined: (bool, bool),
    strips: &mut Vec<Strip>,
) -> Result<()> {
    let format = &*with_alignment_tabs(&paragraph.format, flow.width);
    let (left, right) = edges(format, flow.width);
    let pieces = pieces::cut(setter, paragraph)?;
    let mut pieces = pieces::loosen(setter, pieces, right - left)?;
    let floats = floats(setter, paragraph, flow, gap)?;
    let first = strips.len();
    let (mut rest, mut y, mut page_break) = (&mut pieces[..], flow.y + gap, false);
    // LibreOffice saves "page break before" as a break that opens the paragraph.
    let opens_with_break = rest.first().is_some_and(|piece| piece.inline.content == Content::PageBreak);
    loop {
        let starts = strips.len() == first + usize::from(opens_with_break);
        let indent = if starts { points(format.first_line) } else { 0.0 };
        let room = if format.right_to_left { (left, right - indent) } else { (left + indent, right) };
        let (top, from, to) = float::find_room(
            &flow.obstacles,
            y,
            1.2 * points(paragraph.mark.size),
            room,
            NARROWEST_BESIDE_FLOAT,
        );
        let count = lines::fill(rest, format, (from, to), setter.default_tab);
        let line;
        (line, rest) = rest.split_at_mut(count);
        let ending = line.last().map(|piece| &piece.inline.content);
        let ragged = ending == Some(&Content::PageBreak) || rest.is_empty();
        let metrics = lines::metrics(setter, line, paragraph);
        let mut strip =
            Strip { gap: top - y, height: metrics.height, slack: metrics.slack, ..Strip::default() };
        strip.break_before = page_break.then_some(if starts { points(format.before) } else { 0.0 });
        page_break = ending == Some(&Content::PageBreak);
        let goes_on = ending == Some(&Content::LineBreak)
            || rest.iter().any(|piece| !matches!(piece.inline.content, Content::Bookmark(_)));
        paint_line(setter, line, format, (from, to), ragged, metrics, &mut strip.items)?;
        y += if opens_with_break && strips.len() == first { 0.0 } else { strip.extent() };
        if !goes_on {
            paint_line(setter, rest, format, (from, to), true, metrics, &mut strip.items)?;
            strips.push(strip);
            break;
        }
        strips.push(strip);
    }
    flow.broken = page_break;
    let lines = &mut strips[first..];
    lines[0].gap += gap;
    let start = usize::from(opens_with_break && lines.len() > 1);
    if start > 0 {
        // A break alone on its line must not overflow, which would leave a blank page.
        (lines[0].gap, lines[0].height, lines[0].slack) = (0.0, 0.0, 0.0);
    }
    let lines = &mut lines[start..];
    lines[0].floats = floats;
    if let Some((depth, title)) =
        format.outline.map(|depth| (depth, paragraph.text())).filter(|heading| !heading.1.is_empty())
    {
        lines[0].items.push(Placed { x: 0.0, y: 0.0, item: Item::Heading { depth, title } });
    }
    keep_together(format, lines);
    draw_box(format, lines, (left + points(format.first_line.min(0)), right), joined);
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

/// The paragraph's floating objects, which from now on are in the flow's way.
fn floats(setter: &mut Typesetter, paragraph: &Paragraph, flow: &mut Flow, gap: f32) -> Result<Vec<Float>> {
    let mut floats = Vec::new();
    for inline in &paragraph.inlines {
        let Some(Extent { width, height, anchor: Some(anchor) }) = inline.content.extent() else { continue };
        let layer =
            if anchor.behind { Layer::Behind(anchor.z_order) } else { Layer::InFront(anchor.z_order) };
        let item = graphic::item(setter, &inline.content, layer)?;
        floats.push(Float::new(item, (points(width), points(height)), anchor, flow.width, flow.page));
    }
    let top = flow.y + gap;
    floats.iter().filter_map(|float| float.obstacle(top)).for_each(|obstacle| flow.avoid(obstacle));
    Ok(floats)
}

fn keep_together(format: &ParagraphFormat, lines: &mut [Strip]) {
    let last = lines.len() - 1;
    for (index, line) in lines.iter_mut().enumerate() {
        let would_strand = format.widow_control && (index == 0 || index + 1 == last);
        line.keep_next = if index == last { format.keep_next } else { format.keep_lines || would_strand };
    }
}

fn paint_line(
    setter: &mut Typesetter,
    line: &[Piece],
    format: &ParagraphFormat,
    (left, right): (f32, f32),
    ragged: bool,
    metrics: Metrics,
    out: &mut Vec<Placed>,
) -> Result<()> {
    let inked = line.iter().rposition(|piece| !piece.space && piece.width > 0.0).map_or(0, |last| last + 1);
    let spare = right - left - line[..inked].iter().map(|piece| piece.width).sum::<f32>();
    let after_tab = line.iter().rposition(Piece::is_tab).unwrap_or(0);
    let stretches = |index: usize| line[index].space && (after_tab..inked).contains(&index);
    let stretch = match format.align {
        Align::Justify if !ragged => {
            spare.max(0.0) / (0..inked).filter(|&index| stretches(index)).count().max(1) as f32
        }
        _ => 0.0,
    };
    let mut x = match (format.align, format.right_to_left) {
        (Align::Center, _) => left + spare / 2.0,
        (Align::Justify, true) if stretch > 0.0 => left,
        (Align::End, false) | (Align::Start | Align::Justify, true) => left + spare,
        _ => left,
    };
    let reordered = line.iter().any(|piece| piece.level.is_rtl()).then(|| {
        BidiInfo::reorder_visual(&line[..inked].iter().map(|piece| piece.level).collect::<Vec<_>>())
    });
    for position in 0..line.len() {
        let index = reordered.as_ref().and_then(|order| order.get(position).copied()).unwrap_or(position);
        let piece = &line[index];
        // Spaces at the end of a line show only where they are underlined, as a blank to fill in.
        if index >= inked && piece.space && !(piece.inline.format.underline && ragged) {
            continue;
        }
        let width = piece.width + if stretches(index) { stretch } else { 0.0 };
        let width = if piece.space { width.min(right - x).max(0.0) } else { width };
        paint_piece(setter, piece, (x, width), metrics, out)?;
        if let Content::Rule(rule) = &piece.inline.content {
            out.push(graphic::horizontal_rule(rule, (left, right), metrics.baseline));
        }
        x += width;
    }
    Ok(())
}

fn paint_piece(
    setter: &mut Typesetter,
    piece: &Piece,
    (x, width): (f32, f32),
    metrics: Metrics,
    out: &mut Vec<Placed>,
) -> Result<()> {
    let format = &piece.inline.format;
    let (size, rise) = pieces::size_and_rise(format);
    let y = metrics.baseline - rise;
    match (&piece.run, &piece.inline.content) {
        (Some(run), _) => {
            out.push(Placed {
                x,
                y,
                item: Item::Text {
                    run: run.clone(),
                    size,
                    color: format.color,
                    tracking: points(format.tracking),
                },
            });
        }
        (_, content) if let Some(extent) = content.inline_extent() => {
            let item = graphic::item(setter, content, Layer::Text)?;
            out.push(Placed { x, y: metrics.baseline - points(extent.height), item });
        }
        (_, Content::Bookmark(name)) => out.push(Placed { x, y: 0.0, item: Item::Bookmark(name.clone()) }),
        _ => paint_leader(setter, piece, (x, width), y, out)?,
    }
    if width <= 0.0 {
        return Ok(());
    }
    let height = metrics.height - metrics.slack;
    if piece.inline.content.extent().is_none() {
        if let Some(color) = format.highlight {
            let (face, size) = (setter.shaper.face(format), points(format.size));
            let top = (metrics.baseline - face.ascent * size).max(0.0);
            let height = (metrics.baseline + face.descent * size).min(height) - top;
            out.push(Placed { x, y: top, item: Item::Fill { width, height, color } });
        }
        out.extend(format.underline.then(|| text_rule(format, x, y + 0.12 * size, width, Stroke::Solid)));
        out.extend(format.strike.then(|| text_rule(format, x, y - 0.27 * size, width, Stroke::Solid)));
    }
    out.extend(piece.inline.link.clone().map(|target| Placed {
        x,
        y: 0.0,
        item: Item::Link { width, height, target },
    }));
    Ok(())
}

fn text_rule(format: &TextFormat, x: f32, y: f32, length: f32, stroke: Stroke) -> Placed {
    let thickness = (points(format.size) / 16.0).max(0.75);
    Placed {
        x,
        y,
        item: Item::Rule(Rule { vertical: false, length, thickness, color: format.color, stroke }),
    }
}

/// Leaders stand on a fixed grid, so that the dots of neighbouring lines are in columns.
fn paint_leader(
    setter: &mut Typesetter,
    tab: &Piece,
    (x, width): (f32, f32),
    y: f32,
    out: &mut Vec<Placed>,
) -> Result<()> {
    let format = &tab.inline.format;
    let size = points(format.size);
    match tab.leader {
        Some('_') => out.push(text_rule(format, x, y + 0.12 * size, width, Stroke::Solid)),
        Some(leader) => {
            let Some(run) = setter.shaper.shape(&leader.to_string(), format, false)?.first().cloned() else {
                return Ok(());
            };
            let step = (run.width * size).max(1.0);
            for place in (x / step).ceil() as i32..((x + width) / step).floor() as i32 {
                out.push(Placed {
                    x: place as f32 * step,
                    y,
                    item: Item::Text { run: run.clone(), size, color: format.color, tracking: 0.0 },
                });
            }
        }
        None => {}
    }
    Ok(())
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

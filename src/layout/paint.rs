//! Painting one line: its alignment and direction, and each of its pieces.

use unicode_bidi::BidiInfo;

use super::{
    Item, Layer, Placed, Rule, Typesetter, graphic,
    lines::Metrics,
    pieces::{self, Piece},
};
use crate::{
    Result,
    document::{Align, Content, ParagraphFormat, Stroke, TextFormat},
    units::points,
};

/// How far from the baseline the lines under and through text are, in ems.
const UNDERLINE_DROP: f32 = 0.12;
const STRIKE_RISE: f32 = 0.27;

/// Paints a line between `left` and `right`. A `ragged` one, such as a paragraph's last, is never
/// stretched to fit.
pub(super) fn paint_line(
    typesetter: &mut Typesetter,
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
    out.reserve_exact(line.len());
    for position in 0..line.len() {
        let index = reordered.as_ref().and_then(|order| order.get(position).copied()).unwrap_or(position);
        let piece = &line[index];
        // Spaces at the end of a line show only where they are underlined, as a blank to fill in.
        if index >= inked && piece.space && !(piece.inline.format.underline && ragged) {
            continue;
        }
        let width = piece.width + if stretches(index) { stretch } else { 0.0 };
        let width = if piece.space { width.min(right - x).max(0.0) } else { width };
        paint_piece(typesetter, piece, (x, width), metrics, out)?;
        if let Content::Rule(rule) = &piece.inline.content {
            out.push(graphic::horizontal_rule(rule, (left, right), metrics.baseline));
        }
        x += width;
    }
    Ok(())
}

fn paint_piece(
    typesetter: &mut Typesetter,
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
            let tracking = pieces::tracking(format, run);
            let text = Item::Text { run: run.clone(), size, color: format.color, tracking };
            out.push(Placed::new(x, y, text).tagged(piece.tag.clone()));
        }
        (_, content) if let Some(extent) = content.inline_extent() => {
            let placed = graphic::placed(typesetter, content, Layer::Text, &piece.tag)?;
            out.push(placed.moved(x, metrics.baseline - points(extent.height)));
        }
        (_, Content::Bookmark(name)) => out.push(Placed::new(x, 0.0, Item::Bookmark(name.clone()))),
        _ => paint_leader(typesetter, piece, (x, width), y, out)?,
    }
    if width <= 0.0 {
        return Ok(());
    }
    let height = metrics.height - metrics.slack;
    if piece.inline.content.extent().is_none() {
        if let Some(color) = format.highlight {
            let (face, size) = (typesetter.shaper.face(format), points(format.size));
            let top = (metrics.baseline - face.ascent * size).max(0.0);
            let height = (metrics.baseline + face.descent * size).min(height) - top;
            out.push(Placed::new(x, top, Item::Fill { width, height, color }));
        }
        if format.underline {
            out.push(text_rule(format, x, y + UNDERLINE_DROP * size, width));
        }
        if format.strike {
            out.push(text_rule(format, x, y - STRIKE_RISE * size, width));
        }
    }
    if let Some(target) = piece.inline.link.clone() {
        out.push(Placed::new(x, 0.0, Item::Link { width, height, target }).tagged(piece.tag.clone()));
    }
    Ok(())
}

fn text_rule(format: &TextFormat, x: f32, y: f32, length: f32) -> Placed {
    let thickness = (points(format.size) / 16.0).max(0.75);
    let rule = Rule { vertical: false, length, thickness, color: format.color, stroke: Stroke::Solid };
    Placed::new(x, y, Item::Rule(rule))
}

/// Leaders stand on a fixed grid, so that the dots of neighbouring lines are in columns.
fn paint_leader(
    typesetter: &mut Typesetter,
    tab: &Piece,
    (x, width): (f32, f32),
    y: f32,
    out: &mut Vec<Placed>,
) -> Result<()> {
    let format = &tab.inline.format;
    let size = points(format.size);
    match tab.leader {
        Some('_') => out.push(text_rule(format, x, y + UNDERLINE_DROP * size, width)),
        Some(leader) => {
            let Some(run) = typesetter.shaper.shape(&leader.to_string(), format, false)?.first().cloned()
            else {
                return Ok(());
            };
            let step = (run.width * size).max(1.0);
            for place in (x / step).ceil() as i32..((x + width) / step).floor() as i32 {
                let text = Item::Text { run: run.clone(), size, color: format.color, tracking: 0.0 };
                out.push(Placed::new(place as f32 * step, y, text));
            }
        }
        None => {}
    }
    Ok(())
}

//! Filling one line: where it breaks, where its tabs stop, and how tall it is.

use super::{Typesetter, pieces::Piece};
use crate::{
    document::{Content, LineSpacing, Paragraph, ParagraphFormat, Tab, TabAlign, TextFormat},
    units::points,
};

/// Rounding must not push out a word that was measured to fit.
const TOLERANCE: f32 = 0.02;

/// Takes as many pieces as fit between `left` and `right`, at least one if there is any, and
/// gives the tabs among them their widths. Returns how many.
pub(super) fn fill(
    pieces: &mut [Piece],
    format: &ParagraphFormat,
    (left, mut right): (f32, f32),
    default_tab: f32,
) -> usize {
    let (mut x, mut last_break) = (left, None);
    for index in 0..pieces.len() {
        if pieces[index].is_tab() {
            let (stop, align, leader) = next_stop(format, x, default_tab);
            let width = (stop - x - lead(&pieces[index + 1..], align)).max(0.0);
            (pieces[index].width, pieces[index].leader) = (width, leader);
            // A stop that the user set counts even beyond the paragraph's edge.
            if format.tabs.iter().any(|tab| points(tab.position) == stop) {
                right = right.max(stop);
            }
        }
        let piece = &pieces[index];
        if piece.ends_line() {
            return index + 1;
        }
        if x + piece.width > right + TOLERANCE && !piece.space && piece.width > 0.0 && x > left {
            return if piece.is_tab() { index } else { last_break.unwrap_or(index) };
        }
        x += piece.width;
        // A list's number is never left alone on its line.
        let ends_label = piece.is_tab() && format.first_line < 0 && x <= points(format.left) + TOLERANCE;
        if piece.may_break_after && !ends_label {
            last_break = Some(index + 1);
        }
    }
    pieces.len()
}

/// The width of what a line must begin with.
pub(super) fn first_word(pieces: &[Piece]) -> f32 {
    /// In pieces, which are single letters in a word that is wider than its column.
    const LONGEST: usize = 32;
    let end = pieces.iter().take(LONGEST).take_while(|piece| !piece.may_break_after && !piece.space).count();
    pieces.iter().take(end + 1).filter(|piece| !piece.space).map(|piece| piece.width).sum()
}

fn next_stop(format: &ParagraphFormat, x: f32, default_tab: f32) -> (f32, TabAlign, Option<char>) {
    // A hanging indent is a stop too, which lines up the text of list items.
    let hanging = (format.first_line < 0).then_some(Tab {
        position: format.left,
        align: TabAlign::Start,
        leader: None,
    });
    let ahead = format.tabs.iter().copied().chain(hanging).filter(|tab| points(tab.position) > x + TOLERANCE);
    match ahead.min_by_key(|tab| tab.position) {
        Some(tab) => (points(tab.position), tab.align, tab.leader),
        None => ((((x + TOLERANCE) / default_tab).floor() + 1.0) * default_tab, TabAlign::Start, None),
    }
}

/// How much of the text after a tab stands before its stop.
fn lead(following: &[Piece], align: TabAlign) -> f32 {
    let field = following.iter().take_while(|piece| !piece.is_tab() && !piece.ends_line());
    match align {
        TabAlign::Start => 0.0,
        TabAlign::Center => field.map(|piece| piece.width).sum::<f32>() / 2.0,
        TabAlign::End => field.map(|piece| piece.width).sum(),
        TabAlign::Decimal => {
            let mut width = 0.0;
            for piece in field {
                if let Some((run, point)) =
                    piece.run.as_ref().and_then(|run| Some((run, run.text.rfind(['.', ','])?)))
                {
                    let whole: f32 = run
                        .glyphs
                        .iter()
                        .filter(|glyph| glyph.cluster.start < point)
                        .map(|glyph| glyph.advance)
                        .sum();
                    return width + whole * points(piece.inline.format.size);
                }
                width += piece.width;
            }
            width
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Metrics {
    pub baseline: f32,
    pub height: f32,
    /// The part of the height that is extra spacing below the line.
    pub slack: f32,
}

pub(super) fn metrics(typesetter: &mut Typesetter, line: &[Piece], paragraph: &Paragraph) -> Metrics {
    let spacing = paragraph.format.line;
    if let LineSpacing::Exact(height) = spacing {
        // Word and LibreOffice both put the baseline four fifths of the way down an exact line.
        return Metrics { baseline: 0.8 * points(height), height: points(height), slack: 0.0 };
    }
    let mut of_font = |format: &TextFormat| {
        let face = typesetter.shaper.face(format);
        (face.ascent * points(format.size), face.descent * points(format.size))
    };
    let (mut text, mut picture) = (None, None);
    for piece in line {
        let size = points(piece.inline.format.size);
        let (ascent, descent) = match (&piece.run, &piece.inline.content) {
            (Some(run), _) if !piece.space => (run.face.ascent * size, run.face.descent * size),
            (_, content) if let Some(extent) = content.inline_extent() => {
                picture = Some(points(extent.height).max(picture.unwrap_or(0.0)));
                continue;
            }
            (_, Content::LineBreak) if text.is_none() && picture.is_none() => of_font(&piece.inline.format),
            _ => continue,
        };
        text = Some(text.map_or((ascent, descent), |(a, d): (f32, f32)| (a.max(ascent), d.max(descent))));
    }
    let (ascent, descent) = text.unwrap_or_else(|| of_font(&paragraph.mark));
    let baseline = ascent.max(picture.unwrap_or(0.0));
    let natural = baseline + if text.is_none() && picture >= Some(ascent + descent) { 0.0 } else { descent };
    let extra = match spacing {
        LineSpacing::Multiple(parts) => (ascent + descent) * (parts as f32 / 240.0 - 1.0),
        LineSpacing::AtLeast(least) | LineSpacing::Exact(least) => (points(least) - natural).max(0.0),
    };
    // Wider multiples open up below the line; everything else moves the baseline.
    let slack = if matches!(spacing, LineSpacing::Multiple(_)) { extra.max(0.0) } else { 0.0 };
    Metrics { baseline: baseline + extra - slack, height: (natural + extra).max(0.05), slack }
}

//! Tick boxes and ticks, drawn as shapes where no font has them, as on a server without fonts.

use crate::{
    document::{Content, Inline, Outline, PaintedPath, Segment, Shape, TextFormat},
    text::Fonts,
    units::times,
};

/// A stroke of the pen, in hundredths of an em.
type Stroke = &'static [(u8, u8)];

const WIDTH: f32 = 0.9;
const HEIGHT: f32 = 0.72;
const BOX: Stroke = &[(10, 2), (78, 2), (78, 70), (10, 70), (10, 2)];
const TICK: Stroke = &[(22, 38), (37, 57), (67, 15)];
const CROSS: [Stroke; 2] = [&[(23, 15), (65, 57)], &[(65, 15), (23, 57)]];

fn strokes(sign: char) -> Option<&'static [Stroke]> {
    Some(match sign {
        '☐' | '□' | '❑' | '❏' => &[BOX],
        '☑' => &[BOX, TICK],
        '☒' => &[BOX, CROSS[0], CROSS[1]],
        '✓' | '✔' => &[TICK],
        '✗' | '✘' | '✕' => &CROSS,
        _ => return None,
    })
}

pub(super) fn is_known(sign: char) -> bool {
    strokes(sign).is_some()
}

pub(super) fn draw_missing(inlines: &mut Vec<Inline>, fonts: &Fonts) {
    let is_missing = |c: char| is_known(c) && !fonts.can_draw(c);
    if !inlines
        .iter()
        .any(|inline| matches!(&inline.content, Content::Text(text) if text.contains(is_missing)))
    {
        return;
    }
    for Inline { content, format, link } in std::mem::take(inlines) {
        let Content::Text(text) = content else {
            inlines.push(Inline { content, format, link });
            continue;
        };
        for part in text.split_inclusive(is_missing) {
            let words = part.strip_suffix(is_missing).unwrap_or(part);
            let sign = part[words.len()..].chars().find_map(strokes).map(|strokes| shape(strokes, &format));
            let contents = [Content::Text(words.into())].into_iter().chain(sign);
            inlines.extend(contents.map(|content| Inline {
                content,
                format: format.clone(),
                link: link.clone(),
            }));
        }
    }
}

fn shape(strokes: &[Stroke], format: &TextFormat) -> Content {
    let length = |hundredths: u8| format.size * i32::from(hundredths) / 100;
    let mut segments = Vec::new();
    for stroke in strokes {
        let mut points = stroke.iter().map(|&(x, y)| (length(x), length(y)));
        segments.extend(points.next().map(Segment::Move));
        segments.extend(points.map(Segment::Line));
    }
    let outline = Outline { round_caps: true, round_joins: true, ..Outline::solid(length(6), format.color) };
    let path = PaintedPath { segments, fill: None, outline: Some(outline) };
    Content::Shape(Box::new(Shape::new(times(format.size, WIDTH), times(format.size, HEIGHT), path)))
}

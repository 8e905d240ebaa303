//! Frames as SVG.

use std::{collections::BTreeSet, fmt::Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use tiny_skia::{Path, PathSegment, Point};

use crate::{
    Result,
    layout::{Frame, Item, Placed},
};

/// A self-contained SVG file. `title` is what a screen reader says.
pub(crate) fn svg(frame: &Frame, title: &str) -> Result<String> {
    let (mut definitions, mut body, mut defined) = (String::new(), String::new(), BTreeSet::new());
    for &Placed { x, y, ref item } in &frame.items {
        // Writing to a string cannot fail.
        let _ = match *item {
            Item::Fill { width, height, color } => {
                writeln!(body, r##"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" fill="#{}"/>"##, color.hex())
            }
            Item::Picture { width, height, ref picture, .. } => {
                let id = picture.id();
                if defined.insert(id) {
                    let data = format!("data:image/{};base64,{}", picture.extension(), BASE64_STANDARD.encode(picture.bytes()));
                    let _ = writeln!(definitions, r#"<image id="p{id:x}" width="100" height="100" preserveAspectRatio="none" xlink:href="{data}"/>"#);
                }
                writeln!(body, r##"<use xlink:href="#p{id:x}" transform="matrix({:.4} 0 0 {:.4} {x:.2} {y:.2})"/>"##, width / 100.0, height / 100.0)
            }
            Item::Text { ref run, size, color, tracking } => super::outline(run, (x, y), size, tracking)
                .map_or(Ok(()), |path| writeln!(body, r##"<path fill="#{}" d="{}"/>"##, color.hex(), path_data(&path))),
            Item::Rule(rule) => rule.strands(x, y).try_for_each(|strand| {
                let dashes = strand.dashes.map(|[dash, gap]| format!(r#" stroke-dasharray="{dash:.3} {gap:.3}""#)).unwrap_or_default();
                let ((x1, y1), (x2, y2), color) = (strand.from, strand.to, rule.color.hex());
                writeln!(body, r##"<line x1="{x1:.2}" y1="{y1:.2}" x2="{x2:.2}" y2="{y2:.2}" stroke="#{color}" stroke-width="{}"{dashes}/>"##, strand.width)
            }),
            Item::Link { .. } | Item::Bookmark(_) | Item::Heading { .. } => Ok(()),
        };
    }
    let (width, height, title) = (frame.width, frame.height, quick_xml::escape::escape(title));
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width:.2}pt" height="{height:.2}pt" viewBox="0 0 {width:.2} {height:.2}" role="img">
<title>{title}</title>
<defs>{definitions}</defs>
<rect width="100%" height="100%" fill="#FFFFFF"/>
{body}</svg>
"##
    ))
}

fn path_data(path: &Path) -> String {
    let command = |letter: char, points: &[Point]| {
        points
            .iter()
            .fold(letter.to_string(), |command, point| format!("{command}{:.2} {:.2} ", point.x, point.y))
    };
    let segments = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(control, to) => command('Q', &[control, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    });
    segments.collect()
}

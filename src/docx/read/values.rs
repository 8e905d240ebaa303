//! The simple types of WordprocessingML. Every number is clamped to what Word allows, so that no
//! sum of them can overflow.

use crate::{
    color::Color,
    document::{Align, Border, Numerals, Sides, Stroke, Width},
    docx::xml::Element,
    units::{self, INCH, Twips},
};

pub(super) const LONGEST: Twips = 22 * INCH;

pub(super) fn number(text: Option<&str>) -> Option<i32> {
    // Google Docs writes whole numbers with a decimal point.
    decimal(text?).map(|number| number.round() as i32)
}

fn decimal(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A share of 1, from thousandths of a percent, or from a percentage with its sign as the strict
/// format has it; 0 for anything else.
pub(super) fn share(text: Option<&str>) -> f64 {
    match text.and_then(|text| text.strip_suffix('%')) {
        Some(percent) => decimal(percent).unwrap_or(0.0) / 100.0,
        None => f64::from(number(text).unwrap_or(0)) / 100_000.0,
    }
}

/// Twips, or a length with its unit as the strict format has them.
pub(super) fn length(text: Option<&str>) -> Option<Twips> {
    let with_unit = || match text?.strip_prefix('-') {
        Some(positive) => units::parse_length(positive).ok().map(|length| -length),
        None => units::parse_length(text?).ok(),
    };
    number(text).or_else(with_unit).map(|length| length.clamp(-LONGEST, LONGEST))
}

pub(super) fn is_true(text: Option<&str>) -> bool {
    matches!(text, Some("1" | "true" | "on"))
}

/// A property that is on by being there.
pub(super) fn switch(element: &Element) -> bool {
    element.get("val").is_none() || is_true(element.get("val"))
}

pub(super) fn has(parent: &Element, name: &str) -> bool {
    parent.child(name).is_some_and(switch)
}

pub(super) fn align(text: Option<&str>) -> Align {
    match text {
        Some("center") => Align::Center,
        Some("right" | "end" | "bottom" | "outside") => Align::End,
        Some("both" | "distribute") => Align::Justify,
        _ => Align::Start,
    }
}

pub(super) fn numerals(text: &str) -> Option<Numerals> {
    Some(match text {
        "decimal" | "Arabic" | "ARABIC" => Numerals::Decimal,
        "decimalZero" => Numerals::TwoDigits,
        "lowerLetter" | "alphabetic" => Numerals::LowerLetter,
        "upperLetter" | "ALPHABETIC" => Numerals::UpperLetter,
        "lowerRoman" | "roman" => Numerals::LowerRoman,
        "upperRoman" | "ROMAN" => Numerals::UpperRoman,
        _ => return None,
    })
}

pub(super) fn width(element: &Element) -> Width {
    let value = element.get("w");
    let width = match (element.get("type"), value.and_then(|value| value.strip_suffix('%'))) {
        (_, Some(percent)) => number(Some(percent)).map(|percent| Width::Share(percent.clamp(0, 600) * 50)),
        (Some("pct"), _) => number(value).map(|share| Width::Share(share.clamp(0, 30_000))),
        (Some("dxa") | None, _) => length(value).map(|length| Width::Exact(length.max(0))),
        _ => None,
    };
    width.filter(|width| !matches!(width, Width::Exact(0) | Width::Share(0))).unwrap_or_default()
}

/// A `shd`. A pattern becomes the flat colour that it averages to.
pub(super) fn shade(element: &Element) -> Option<Color> {
    let (fill, ink) =
        (element.get("fill").and_then(Color::parse), element.get("color").and_then(Color::parse));
    let percent = match element.get("val") {
        Some("nil") => return None,
        Some("clear") | None => return fill,
        Some("solid") => 100,
        Some(pattern) => number(pattern.strip_prefix("pct")).unwrap_or(25).clamp(0, 100),
    };
    Some(ink.unwrap_or(Color::BLACK).over(fill.unwrap_or(Color::WHITE), (percent * 255 / 100) as u8))
}

pub(super) fn border(element: &Element) -> Border {
    let style = element.get("val").unwrap_or("nil");
    let stroke = match style {
        "dotted" => Stroke::Dotted,
        "double" | "triple" => Stroke::Double,
        _ if style.contains("ash") => Stroke::Dashed,
        _ => Stroke::Solid,
    };
    Border {
        weight: if matches!(style, "nil" | "none") {
            0
        } else {
            number(element.get("sz")).unwrap_or(4).clamp(2, 96) as u8
        },
        color: element.get("color").and_then(Color::parse).unwrap_or(Color::BLACK),
        stroke,
        space: number(element.get("space")).unwrap_or(0).clamp(0, 31) as u8,
    }
}

/// Whether a border is a row of pictures, such as "apples", rather than a kind of line.
pub(super) fn is_art_border(element: &Element) -> bool {
    let lines = [
        "nil", "none", "single", "thi", "double", "dot", "dash", "triple", "wave", "threeD", "outset",
        "inset",
    ];
    element.get("val").is_some_and(|style| !lines.iter().any(|line| style.starts_with(line)))
}

/// Whether a `textDirection` is other than level.
pub(super) fn is_turned(direction: Option<&str>) -> bool {
    direction.is_some_and(|direction| !matches!(direction, "lrTb" | "tb"))
}

/// Overwrites the sides that `parent` has a child for.
pub(super) fn sides<T>(parent: &Element, sides: &mut Sides<T>, read: impl Fn(&Element) -> T) {
    for child in &parent.children {
        match child.name() {
            "top" => sides.top = read(child),
            "bottom" => sides.bottom = read(child),
            "left" | "start" => sides.left = read(child),
            "right" | "end" => sides.right = read(child),
            _ => {}
        }
    }
}

/// The lines of a paragraph or a page, where "none" needs no remembering.
pub(super) fn visible_border(element: &Element) -> Option<Border> {
    Some(border(element)).filter(|border| border.weight > 0)
}

pub(super) fn highlight(name: &str) -> Option<Color> {
    let (full, hue) = name.strip_prefix("dark").map_or((255, name.into()), |hue| (128, hue.to_lowercase()));
    let parts = match &*hue {
        "lightGray" => return Some(Color::grey(192)),
        "black" => [0, 0, 0],
        "white" | "gray" => [1, 1, 1],
        "red" => [1, 0, 0],
        "green" => [0, 1, 0],
        "blue" => [0, 0, 1],
        "yellow" => [1, 1, 0],
        "cyan" => [0, 1, 1],
        "magenta" => [1, 0, 1],
        _ => return None,
    };
    Some(Color(parts.map(|part| part * full)))
}

//! What makes a page easier on the eye: the spacing of its letters and lines, and its colour.

use super::parse::will_not_do;
use crate::{
    Error, Result,
    color::Color,
    error,
    units::{Twips, pt, times},
};

/// Pale enough for black type and grey squares.
const BACKGROUNDS: [(&str, Color); 9] = [
    ("white", Color::WHITE),
    ("cream", Color([255, 248, 225])),
    ("yellow", Color([255, 250, 190])),
    ("peach", Color([255, 232, 214])),
    ("pink", Color([255, 230, 238])),
    ("green", Color([226, 245, 222])),
    ("blue", Color([224, 240, 255])),
    ("lilac", Color([238, 230, 252])),
    ("grey", Color::grey(240)),
];
const DARKEST_BACKGROUND: u8 = 170;

/// What is added after each letter: one of the two.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct LetterSpacing {
    points: f32,
    ems: f32,
}

impl LetterSpacing {
    pub(super) fn parse(text: &str) -> Result<Self> {
        let in_ems = amount(text, "em").or(amount(text, "%").map(|percent| percent / 100.0));
        let spacing = match amount(text, "").or(amount(text, "pt")) {
            Some(points) => (0.0..=6.0).contains(&points).then_some(Self { points, ems: 0.0 }),
            None => in_ems.filter(|ems| (0.0..=0.5).contains(ems)).map(|ems| Self { points: 0.0, ems }),
        };
        spacing.ok_or_else(|| {
            will_not_do(text, "give points from 0 to 6, or a share of the type's size from 0em to 0.5em")
        })
    }

    /// For type of that size.
    pub(crate) fn at(self, size: Twips) -> Twips {
        pt(self.points) + times(size, self.ems)
    }
}

/// A multiple of the usual.
pub(super) fn line_spacing(text: &str) -> Result<f32> {
    let multiple = amount(text, "").or(amount(text, "%").map(|percent| percent / 100.0));
    multiple
        .filter(|multiple| (1.0..=3.0).contains(multiple))
        .ok_or_else(|| will_not_do(text, "give a number from 1 to 3, such as 1.5"))
}

/// `None` is white.
pub(super) fn background(text: &str) -> Result<Option<Color>> {
    let name = text.trim().to_lowercase().replace("gray", "grey");
    if ["", "none", "false"].contains(&&*name) {
        return Ok(None);
    }
    let named = BACKGROUNDS.iter().find(|known| known.0 == name).map(|known| known.1);
    let color = named.or(Color::parse(text)).ok_or_else(|| {
        let offer = error::offer(&name, &BACKGROUNDS.map(|known| known.0));
        Error::usage(format!("\"{text}\" is not a colour"))
            .with_hint(format!("{offer}; or write it like \"#FFF8E1\""))
    })?;
    if color.luma() < DARKEST_BACKGROUND {
        return Err(Error::usage(format!("a page in {text} would be too dark to read"))
            .with_hint("choose a paler colour, such as cream"));
    }
    Ok(Some(color).filter(|&color| color != Color::WHITE))
}

/// The number before a unit.
fn amount(text: &str, unit: &str) -> Option<f32> {
    text.trim().to_lowercase().strip_suffix(unit)?.trim().replace(',', ".").parse().ok()
}

//! The animals and game pieces compiled into the program.

use super::{Format, Ink, PRINT_DPI, Picture, png};
use crate::{
    Error, Result,
    color::Color,
    error,
    units::{INCH, Twips},
};

const ANIMALS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/animals.rs"));
const PIECES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/pieces.rs"));

const PIXELS: u32 = 768;
/// Up to this size a built-in picture is sharp enough for print.
pub(crate) const LARGEST: Twips = PIXELS as Twips * INCH / PRINT_DPI as Twips;

/// Each four differ clearly in outline. The order never changes: `explain` names a code's animals by it.
const TROUPE: [&str; 16] = [
    "cat",
    "frog",
    "elephant",
    "fish",
    "rabbit",
    "owl",
    "pig",
    "crab",
    "dog",
    "duck",
    "butterfly",
    "lion",
    "bear",
    "snail",
    "turtle",
    "mouse",
];

/// The animals of a picture puzzle, in the legend's order, unless the user chooses others. Each
/// level has its own, so that a book has variety and a code still tells which they are.
pub(crate) fn default_animals(size: usize, level: Option<u8>) -> Vec<&'static str> {
    let first = 4 * (usize::from(level.unwrap_or(3)) + 1);
    TROUPE.iter().copied().cycle().skip(first).take(size).collect()
}

/// The built-in animal that a user means.
pub(crate) fn animal(name: &str) -> Result<&'static str> {
    let names: Vec<_> = ANIMALS.iter().map(|animal| animal.0).collect();
    names.iter().copied().find(|known| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        Error::usage(format!("there is no animal called \"{name}\"")).with_hint(error::offer(name, &names))
    })
}

/// An animal or a piece, flattened onto `backdrop`.
pub(crate) fn picture(name: &str, ink: Ink, backdrop: Color) -> Result<Picture> {
    let file = ANIMALS.iter().chain(PIECES).find(|picture| picture.0 == name);
    let bytes =
        file.and_then(|file| png::recolor(file.1, |color, opacity| ink.paint(color).over(backdrop, opacity)));
    let bytes = bytes.ok_or_else(|| Error::new(format!("no picture called \"{name}\" is built in")))?;
    Ok(Picture::new(bytes, Format::Png, (PIXELS, PIXELS)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_is_line_art_on_white_in_outline() {
        for (name, _) in ANIMALS.iter().chain(PIECES) {
            let image = picture(name, Ink::Outline, Color::WHITE).unwrap().decode().unwrap().to_luma8();
            assert_eq!(image.dimensions(), (PIXELS, PIXELS), "{name}");
            let share = |shades: std::ops::Range<u8>| {
                image.iter().filter(|v| shades.contains(v)).count() * 100 / image.len()
            };
            assert!(share(0..60) >= 4, "{name} has hardly any lines");
            assert!(share(60..250) <= 3, "{name} keeps grey areas");
        }
    }

    #[test]
    fn default_animals_exist_and_never_change() {
        assert!(TROUPE.iter().all(|name| animal(name).is_ok()));
        assert_eq!(default_animals(4, Some(3)), ["cat", "frog", "elephant", "fish"]);
        assert_eq!(default_animals(6, Some(6)), ["bear", "snail", "turtle", "mouse", "cat", "frog"]);
    }
}

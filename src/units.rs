//! Lengths and paper sizes.

use crate::{Error, Result, error};

/// A twentieth of a point, as in DOCX. Whole numbers survive the trip through a file unchanged.
pub(crate) type Twips = i32;

pub(crate) const INCH: Twips = 1440;

pub(crate) const fn pt(points: f32) -> Twips {
    (points * 20.0).round() as Twips
}

pub(crate) const fn mm(millimetres: f32) -> Twips {
    pt(millimetres * 72.0 / 25.4)
}

pub(crate) const fn points(length: Twips) -> f32 {
    length as f32 / 20.0
}

pub(crate) const fn millimetres(length: Twips) -> f32 {
    points(length) * 25.4 / 72.0
}

/// `factor` times a length.
pub(crate) const fn times(length: Twips, factor: f32) -> Twips {
    (length as f32 * factor).round() as Twips
}

/// Reads a length such as `15mm`, `1.5 cm`, `0.75in` or `18pt`.
pub(crate) fn parse_length(text: &str) -> Result<Twips> {
    let lower = text.trim().to_lowercase();
    let number = lower.trim_end_matches(|c: char| c.is_alphabetic());
    length(number, &lower[number.len()..]).ok_or_else(|| {
        Error::usage(format!("\"{text}\" is not a length"))
            .with_hint("give a number and a unit, such as 15mm, 1.5cm, 0.75in or 18pt")
    })
}

fn length(number: &str, unit: &str) -> Option<Twips> {
    let number: f32 =
        number.trim().replace(',', ".").parse().ok().filter(|n| (0.0..=10_000.0).contains(n))?;
    match unit {
        "mm" => Some(mm(number)),
        "cm" => Some(mm(number * 10.0)),
        "in" => Some(pt(number * 72.0)),
        "pt" => Some(pt(number)),
        _ => None,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Paper {
    pub width: Twips,
    pub height: Twips,
}

impl Paper {
    pub(crate) const A4: Self = Self { width: mm(210.0), height: mm(297.0) };
    pub(crate) const LETTER: Self = Self { width: pt(612.0), height: 11 * INCH };
    /// The countries that use Letter, from the Unicode CLDR.
    pub(crate) const LETTER_COUNTRIES: [&str; 14] =
        ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];
    pub(crate) const NAMED: [(&str, Self); 5] = [
        ("a3", Self { width: mm(297.0), height: mm(420.0) }),
        ("a4", Self::A4),
        ("a5", Self { width: mm(148.0), height: mm(210.0) }),
        ("letter", Self::LETTER),
        ("legal", Self { width: pt(612.0), height: 14 * INCH }),
    ];
    /// Word opens no larger page.
    const LARGEST: Twips = 22 * INCH;

    /// Reads a name such as `a4`, or a size such as `6x9in` or `170x240mm`.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let lower = text.trim().to_lowercase();
        if let Some((_, paper)) = Self::NAMED.iter().find(|(name, _)| *name == lower) {
            return Ok(*paper);
        }
        let numbers = lower.trim_end_matches(|c: char| c.is_alphabetic());
        let unit = &lower[numbers.len()..];
        let side = |number: &str| length(number.trim().trim_end_matches(unit), unit);
        let paper = numbers
            .split_once(['x', '×'])
            .and_then(|(w, h)| Some(Self { width: side(w)?, height: side(h)? }));
        let Some(paper) = paper else {
            let names = Self::NAMED.map(|(name, _)| name);
            let hint = format!(
                "{}, or a size with its unit, such as 6x9in or 170x240mm",
                error::offer(&lower, &names)
            );
            return Err(Error::usage(format!("there is no paper called \"{text}\"")).with_hint(hint));
        };
        if paper.width.min(paper.height) < INCH || paper.width.max(paper.height) > Self::LARGEST {
            return Err(Error::usage(format!("paper of {text} is too small or too large"))
                .with_hint("each side must be from 1 to 22 inches (26 to 558 mm)"));
        }
        Ok(paper)
    }

    /// The sheet turned on its side.
    pub(crate) fn landscape(self) -> Self {
        Self { width: self.width.max(self.height), height: self.width.min(self.height) }
    }

    /// One page of a booklet folded from this sheet.
    pub(crate) fn folded(self) -> Self {
        let sheet = self.landscape();
        Self { width: sheet.width / 2, height: sheet.height }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_paper_as_people_type_it() {
        for text in ["6x9in", "6 x 9 in", "6in×9in", "152.4X228,6MM"] {
            assert_eq!(Paper::parse(text).unwrap(), Paper { width: 8640, height: 12960 }, "{text}");
        }
        assert_eq!(Paper::parse(" A4").unwrap(), Paper { width: 11906, height: 16838 });
        for text in ["6x9", "0x9in", "nanxnanmm", "99x99in", "b4", ""] {
            assert!(Paper::parse(text).is_err(), "{text}");
        }
    }
}

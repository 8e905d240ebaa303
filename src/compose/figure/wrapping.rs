//! How large the type can be, of text that is wrapped to fit its cell. Widths are in ems.

use std::collections::HashMap;

use crate::{
    Result,
    compose::{compositor::Compositor, design::style::Role, wording},
    document::TextFormat,
    figure::{Content, Grid, Wrapped},
    units::{Twips, pt, times},
};

/// The height of a line.
pub(super) const LINE: f32 = 1.15;
/// What the lines round a cell may take of it, and what programs may differ by, as a share.
const SLACK: f32 = 0.96;
/// Each size that is tried is this much of the one before.
const STEP: f32 = 0.99;
const SMALLEST: f32 = 0.01;
/// Text is kept on one line down to this size, if that is not much smaller than it could be.
const SMALLEST_UNBROKEN: Twips = pt(9.0);

/// The largest type that suits all the texts of a group, in units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Fit {
    wrapped: f32,
    /// With each on one line.
    unbroken: f32,
}

pub(super) type Fits = [Option<Fit>; Wrapped::GROUPS];

/// A stretch of text that no line may break in.
#[derive(Clone, Copy)]
struct Piece {
    /// With the space after it, and without.
    width: f32,
    ink: f32,
}

impl Fit {
    /// The shortest unit at which it is no smaller than `smallest_type`.
    pub(super) fn legible_unit(self, smallest_type: Twips) -> Twips {
        times(smallest_type, 1.0 / self.wrapped) + 1
    }

    pub(super) fn type_size(self, compositor: &Compositor, unit: Twips) -> Twips {
        let asked = compositor.style.smallest_type.max(pt(compositor.design.settings.smallest_text));
        let (wrapped, unbroken) = (times(unit, self.wrapped), times(unit, self.unbroken));
        if unbroken >= SMALLEST_UNBROKEN.max(asked) && 2 * unbroken >= wrapped { unbroken } else { wrapped }
    }
}

pub(super) fn fits(compositor: &mut Compositor, grid: &Grid) -> Result<Fits> {
    let mut fits = Fits::default();
    let mut known = HashMap::new();
    for cell in grid.squares.iter().chain(&grid.margins) {
        let Content::Wrapped(text) = &cell.content else { continue };
        let pieces = pieces(compositor, text, &mut known)?;
        let width = SLACK * grid.columns[cell.place.columns()].iter().sum::<f32>();
        let height = SLACK * grid.rows[cell.place.row];
        let fit = fits[text.group].get_or_insert(Fit { wrapped: text.size, unbroken: text.size });
        let holds = |size: f32| {
            lines(&pieces, width / size - 2.0 * text.padding)
                .is_some_and(|lines| lines as f32 * LINE * size <= height)
        };
        while fit.wrapped > SMALLEST && !holds(fit.wrapped) {
            fit.wrapped *= STEP;
        }
        let whole = pieces.iter().map(|piece| piece.width).sum::<f32>() + 2.0 * text.padding;
        fit.unbroken = fit.unbroken.min(fit.wrapped).min(width / whole);
    }
    Ok(fits)
}

/// `known` has those measured so far, since a grid's sums share most of theirs.
fn pieces(
    compositor: &mut Compositor,
    wrapped: &Wrapped,
    known: &mut HashMap<(String, bool), Piece>,
) -> Result<Vec<Piece>> {
    let format = TextFormat { bold: wrapped.bold, ..compositor.style.text(Role::Symbol).clone() };
    let text = wording::argument(compositor.design, &wrapped.text);
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (end, _) in unicode_linebreak::linebreaks(&text) {
        let stretch = &text[std::mem::replace(&mut start, end)..end];
        let key = (stretch.to_owned(), wrapped.bold);
        if !known.contains_key(&key) {
            let mut ems =
                |text| compositor.typesetter.width(text, &format).map(|it| it as f32 / format.size as f32);
            // A space at the end of a text takes no room, unlike this one.
            let spaced = stretch.replace(' ', "\u{A0}");
            known.insert(key.clone(), Piece { width: ems(&spaced)?, ink: ems(stretch.trim_end())? });
        }
        pieces.push(known[&key]);
    }
    Ok(pieces)
}

/// How many lines of that width the pieces take; `None` if one of them is wider.
fn lines(pieces: &[Piece], width: f32) -> Option<usize> {
    let (mut lines, mut used) = (1, 0.0);
    for piece in pieces {
        if piece.ink > width {
            return None;
        }
        if used + piece.ink > width {
            (lines, used) = (lines + 1, 0.0);
        }
        used += piece.width;
    }
    Some(lines)
}

//! The front: the title, puzzles from the book, what it holds, and the author.

use std::sync::Arc;

use super::{
    canvas::{Area, Canvas, Lettering, SAFE, Text},
    cards,
};
use crate::{
    Error, Result,
    color::Color,
    compose::{
        design::{Design, ornament, style::Role},
        wording,
    },
    document::Graphic,
    kdp::BLEED,
    select::Entry,
    settings::Key,
    units::{Twips, pt, times},
};

/// The sine of the angle by which the outer cards lean.
const LEAN: f32 = 0.16;

pub(super) fn draw(canvas: &mut Canvas, entries: &[Arc<Entry>], trim: Area) -> Result<()> {
    let design = canvas.compositor.design;
    let palette = canvas.palette;
    let mut free = trim.inset(SAFE);
    let unit = trim.unit();
    if let Some(own) = &design.art.cover {
        let (width, height) = (trim.width + BLEED, trim.height + 2 * BLEED);
        canvas.draw(
            Graphic::Picture { picture: own.picture.clone(), width, height },
            Area { top: 0, width, height, ..trim },
        );
    }
    let is_pictured = design.art.cover.is_some();
    let on_panel = |canvas: &mut Canvas, area: Area| {
        if is_pictured {
            canvas.fill(area, unit / 2, palette.ground);
        }
    };

    if let Some(note) = &design.cover_note {
        let strip = free.cut_top(times(unit, 2.4));
        band(canvas, &note.to_uppercase(), strip, 0.7)?;
        free.cut_top(if is_pictured { unit / 3 } else { 0 });
    }
    let width = free.width - if is_pictured { unit } else { 0 };
    let (title, subtitle) = titles(canvas, (width, times(free.height, 0.32)), unit)?;
    let mut head = free.cut_top(title.height + subtitle.height + times(unit, 1.4));
    on_panel(canvas, head);
    head = Area { left: head.centre().0 - width / 2, width, ..head };
    let areas = [head.cut_top(title.height + unit), head.cut_top(subtitle.height)];
    canvas.write(title, areas[0]);
    canvas.write(subtitle, areas[1]);

    if let Some(author) = &design.settings.author {
        let lettering = Lettering {
            role: Role::Subtitle,
            color: Color::WHITE,
            bold: true,
            largest: times(unit, 1.1),
            least: pt(9.0),
        };
        let text = canvas.fit(author, lettering, (width, 2 * unit))?.ok_or_else(|| too_long(Key::Author))?;
        let foot = free.cut_bottom(text.height + unit / 2);
        on_panel(canvas, foot);
        canvas.write(text, Area { left: head.left, width, ..foot });
        free.cut_bottom(unit / 3);
    }
    band(canvas, &promise(design, entries), free.cut_bottom(times(unit, 1.9)), 0.56)?;
    if !is_pictured {
        free.cut_bottom(unit / 2);
        puzzles(canvas, entries, free)?;
    }
    Ok(())
}

fn too_long(key: Key) -> Error {
    Error::usage(format!("the {} is too long for the cover", key.name())).with_hint("shorten it").for_key(key)
}

/// The title as large as fits, so that it reads in a thumbnail, and the subtitle.
fn titles(canvas: &mut Canvas, (width, height): (Twips, Twips), unit: Twips) -> Result<(Text, Text)> {
    let design = canvas.compositor.design;
    let lettering = Lettering {
        role: Role::Title,
        color: Color::WHITE,
        bold: true,
        largest: times(unit, 5.2),
        least: pt(12.0),
    };
    let title = canvas.fit(&design.title, lettering, (width, height))?.ok_or_else(|| too_long(Key::Title))?;
    let Some(subtitle) = &design.settings.personal_subtitle() else { return Ok((title, Text::default())) };
    let color = canvas.palette.highlight;
    let lettering =
        Lettering { role: Role::Subtitle, color, bold: true, largest: times(unit, 1.2), least: pt(9.0) };
    Ok((
        title,
        canvas.fit(subtitle, lettering, (width, times(unit, 3.3)))?.ok_or_else(|| too_long(Key::Subtitle))?,
    ))
}

/// How many puzzles there are, and for what ages, or else how hard.
pub(super) fn promise(design: &Design, entries: &[Arc<Entry>]) -> String {
    let count = design.language.with("cover-count", "count", entries.len());
    wording::joined([Some(count), wording::ages(design).or_else(|| wording::difficulties(design, entries))])
}

/// Words on a bright band, in type of up to that share of its height.
fn band(canvas: &mut Canvas, words: &str, area: Area, share: f32) -> Result<()> {
    let palette = canvas.palette;
    let lettering = Lettering {
        role: Role::FrontHeading,
        color: palette.deep,
        bold: true,
        largest: times(area.height, share),
        least: pt(8.0),
    };
    let inner = Area { left: area.left + area.height / 2, width: area.width - area.height, ..area };
    let Some(text) = canvas.fit(words, lettering, (inner.width, times(area.height, share + 0.26)))? else {
        return Ok(());
    };
    let is_round = canvas.compositor.style.furniture.banner;
    canvas.fill(area, if is_round { area.height / 2 } else { area.height / 10 }, palette.highlight);
    canvas.write(text, inner);
    Ok(())
}

/// One large card in front of two that lean outwards, and the theme's pictures for children.
fn puzzles(canvas: &mut Canvas, entries: &[Arc<Entry>], area: Area) -> Result<()> {
    let mut samples = cards::samples(entries);
    let side = times(area.width, 0.64).min(times(area.height, 0.9));
    let main = cards::card(canvas, &mut samples, side)?;
    let (x, y) = area.centre();
    let small = times(side, 0.74).min(times(area.width, 0.44));
    // A card that leans is wider than its side, and its shadow wider still.
    let reach = (area.width - times(small, 1.0 + LEAN + 0.03)) / 2;
    for way in [-1, 1] {
        if let Some(card) = cards::card(canvas, &mut samples, small)? {
            canvas.draw_turned(
                card,
                (small, small),
                (x + way * reach.min(times(side, 0.7)), y - side / 20),
                way as f32 * LEAN,
            );
        }
    }
    if let Some(card) = main {
        canvas.draw_turned(card, (side, side), (x, y), 0.0);
    }
    let design = canvas.compositor.design;
    if canvas.compositor.style.furniture.mascot || !design.settings.theme.is_usual() {
        // Where there is room, they stop at the card's margin and leave its puzzle whole.
        let size = ((area.width - side) / 2 + side / 25).clamp(side / 5, times(side, 0.36));
        let top = (y + side / 2 - times(size, 0.8)).min(area.bottom() - size);
        let theme = design.settings.theme;
        let friend =
            theme.pictures().into_iter().find(|name| *name != theme.mascot()).unwrap_or(theme.mascot());
        for (name, left) in [(theme.mascot(), area.left), (friend, area.right() - size)] {
            medallion(canvas, name, Area { left, top, width: size, height: size })?;
        }
    }
    Ok(())
}

/// A theme's picture on a white disc.
pub(super) fn medallion(canvas: &mut Canvas, name: &str, area: Area) -> Result<()> {
    let rim = ornament::pen(area.width / 26, canvas.palette.highlight);
    let disc = area.inset(rim.width / 2);
    canvas.place(
        ornament::rounded_box(disc.size(), disc.width / 2, Some(Color::WHITE), Some(rim)),
        (disc.left, disc.top),
    );
    // A picture is opaque to its corners, which must stay within the disc.
    let drawing = canvas.compositor.built_in(name, String::new(), times(area.width, 0.65), Color::WHITE)?;
    let graphic = Graphic::Picture { picture: drawing.picture, width: drawing.width, height: drawing.height };
    canvas.draw(graphic, area.inset((area.width - drawing.width) / 2));
    Ok(())
}

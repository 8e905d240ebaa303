//! The lines, greys and type of one figure at one size.

use super::{
    form::Form,
    glyphs::Glyphs,
    wrapping::{self, Fits},
};
use crate::{
    color::Color,
    compose::{
        compositor::Compositor,
        design::{
            direction::is_right_to_left,
            ornament,
            style::{Role, Style},
        },
        wording,
    },
    document::{Align, Border, LineSpacing, Outline, Paragraph},
    figure::{Figure, Label, Line, Paint, Shade, Side, Wrapped},
    pictures::Ink,
    units::{Twips, pt, times},
};

const LIGHT: Color = Color::grey(222);
const MARKED: Color = Color::grey(196);
const DARK: Color = Color::grey(70);
const FADED_WALL: Color = Color::grey(140);
/// In eighths of a point.
const HEAVIEST_WALL: Twips = 36;
/// Newer copies of Noto Sans have no minus sign, and a word processor then takes one that is so many
/// ems wider. Padding gives way to it, or a sum would wrap once more and lose its last line.
const WIDER_MINUS: f32 = 0.28;

/// One of the lines that only follow the unit in steps.
fn ruled(style: &Style, line: Line, unit: Twips) -> Border {
    let lines = style.lines(unit);
    match line {
        Line::Thin => lines.thin,
        Line::Medium => lines.medium,
        Line::Heaviest if !style.large_print => {
            Border { weight: lines.heavy.weight + lines.heavy.weight / 3, ..lines.heavy }
        }
        _ => lines.heavy,
    }
}

/// The line that a figure keeps room for round its edge: its frame, or else a heavy one.
pub(crate) fn outer_line(style: &Style, figure: &Figure, unit: Twips) -> Border {
    ruled(style, figure.grid().and_then(|grid| grid.frame).unwrap_or(Line::Heavy), unit)
}

/// One figure being drawn.
pub(super) struct Pen<'a> {
    pub compositor: &'a Compositor<'a>,
    pub figure: &'a Figure,
    pub glyphs: &'a Glyphs,
    pub unit: Twips,
    /// The most that lines can take of a square's height.
    pub under_lines: Twips,
    pub has_notes: bool,
    fits: Fits,
}

impl<'a> Pen<'a> {
    pub(super) fn new(
        compositor: &'a Compositor,
        figure: &'a Figure,
        glyphs: &'a Glyphs,
        (form, unit): (Form, Twips),
    ) -> Self {
        let under_lines = 5 * Twips::from(outer_line(compositor.style, figure, unit).weight) / 2;
        Self {
            compositor,
            figure,
            glyphs,
            unit,
            under_lines,
            fits: form.fits,
            has_notes: figure.has(|cell| cell.note.is_some()),
        }
    }

    pub(super) fn is_answer(&self) -> bool {
        self.figure.side == Side::Answer
    }

    /// What the figure is, for a reader who cannot see it.
    pub(super) fn description(&self) -> String {
        let design = self.compositor.design;
        let answer = self.is_answer().then(|| self.compositor.word("answer"));
        let what = wording::plain_phrase(design, &self.figure.description);
        wording::joined([Some(wording::kind_title(design, self.glyphs.kind)), answer, Some(what)])
    }

    pub(super) fn border(&self, line: Line) -> Border {
        let style = self.compositor.style;
        if line != Line::Wall {
            return ruled(style, line, self.unit);
        }
        let thin = ruled(style, Line::Thin, self.unit);
        let weight = (self.unit / 22).clamp(thin.weight.into(), HEAVIEST_WALL) as u8;
        Border { weight, color: if self.is_answer() { FADED_WALL } else { thin.color }, ..thin }
    }

    pub(super) fn outline(&self, line: Line) -> Outline {
        let style = self.compositor.style;
        match line {
            Line::Accent => ornament::pen(times(self.unit, 0.04).max(style.hairline()), style.accent),
            Line::Route => {
                ornament::pen(times(self.unit, 0.4).clamp(2 * style.hairline(), pt(7.0)), style.accent)
            }
            _ => ornament::pen(pt(self.border(line).width()), self.border(line).color),
        }
    }

    pub(super) fn shade(&self, shade: Shade) -> Option<Color> {
        match shade {
            Shade::None => None,
            Shade::Light => Some(LIGHT),
            Shade::Marked => Some(MARKED),
            Shade::Tint(opacity) => Some(self.compositor.style.grid_color().over(Color::WHITE, opacity)),
            Shade::Dark => Some(DARK),
            Shade::Paint(paint) => Some(self.paint(paint)),
        }
    }

    pub(super) fn paint(&self, paint: Paint) -> Color {
        if self.compositor.design.settings.ink == Ink::Color { paint.color } else { Color::grey(paint.grey) }
    }

    pub(super) fn wrapped(&self, wrapped: &Wrapped) -> Paragraph {
        let style = self.compositor.style;
        let text = wording::argument(self.compositor.design, &wrapped.text);
        let size = self.fits[wrapped.group].map_or(0, |fit| fit.type_size(self.compositor, self.unit));
        let mut paragraph = style.sized(Role::Symbol, size);
        paragraph.mark.bold = wrapped.bold;
        let size = paragraph.mark.size;
        let slack = if text.contains('−') { WIDER_MINUS } else { 0.0 };
        let padding = |share_of_slack: f32| times(size, (wrapped.padding - share_of_slack * slack).max(0.0));
        let format = &mut paragraph.format;
        format.line = LineSpacing::Exact(times(size, wrapping::LINE));
        format.align = wrapped.align;
        (format.left, format.right) = match wrapped.align {
            Align::Center => (padding(0.5), padding(0.5)),
            Align::End => (padding(1.0), padding(0.0)),
            Align::Start | Align::Justify => (padding(0.0), padding(1.0)),
        };
        format.right_to_left = is_right_to_left(&text);
        paragraph.with_text(text)
    }

    /// An empty paragraph for the middle of a square, with type of so many units.
    pub(super) fn symbol(&self, size: f32) -> Paragraph {
        let style = self.compositor.style;
        let largest = times(self.unit, style.largest_symbol());
        let mut paragraph = style.symbol(times(self.unit, size).min(largest));
        // The smallest type's own line may be taller than the square. Capitals need less of it.
        if paragraph.mark.size > largest {
            paragraph.format.line = LineSpacing::Exact(times(paragraph.mark.size, 1.15));
            (paragraph.format.before, paragraph.format.after) = (0, 0);
        }
        paragraph
    }

    pub(super) fn label(&self, label: &Label) -> Paragraph {
        let mut paragraph = self.symbol(label.size);
        paragraph.format.align = label.align;
        paragraph.mark.bold = label.bold;
        paragraph.with_text(&label.text)
    }
}

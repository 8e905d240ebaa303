//! The look of a book: its type, lines, colours and furniture.

pub(crate) use super::roles::{Role, type_size};
use super::{
    roles::{Typography, USUAL_HEADING, USUAL_TEXT},
    typefaces::Typefaces,
};
use crate::{
    color::Color,
    document::{self, Border, LineSpacing, Paragraph, Sides, Stroke, TextFormat},
    pictures::Ink,
    settings::{Key, Settings},
    units::{Paper, Twips, mm, pt, times},
};

/// What a page has besides its words and grids. Each is a key of the same name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Furniture {
    pub centre_headings: bool,
    pub banner: bool,
    pub border: bool,
    pub mascot: bool,
    pub stars: bool,
    pub accent_grids: bool,
    pub ornaments: bool,
    pub part_openers: bool,
}

pub(crate) struct Style {
    /// In the order of [`Role`].
    pub paragraphs: Vec<document::Style>,
    pub furniture: Furniture,
    pub accent: Color,
    /// A pale ground for headings; `None` in line art.
    pub tint: Option<Color>,
    /// The colour of the page, unless it is white.
    pub page: Option<Color>,
    /// For what should not draw the eye.
    pub quiet: Color,
    pub large_print: bool,
    /// Whether its readers are learning to write, and so write large.
    pub for_beginners: bool,
    pub smallest_type: Twips,
    /// The height of a line of the grids' font, and how far below its middle a digit's is; in ems.
    symbol_line: f32,
    symbol_drop: f32,
    typography: Typography,
}

impl Style {
    /// The style asked for, and perhaps a plainer one for paper that is too small for it.
    pub(super) fn choices(settings: &Settings, typefaces: &Typefaces) -> Vec<Self> {
        [Self::new(settings, typefaces)].into_iter().chain(Self::compact(settings, typefaces)).collect()
    }

    fn new(settings: &Settings, typefaces: &Typefaces) -> Self {
        let furniture = Furniture {
            centre_headings: settings.is(Key::CentreHeadings),
            banner: settings.is(Key::Banner),
            border: settings.is(Key::Border),
            mascot: settings.is(Key::Mascot),
            stars: settings.is(Key::Stars),
            accent_grids: settings.is(Key::AccentGrids),
            ornaments: settings.is(Key::Ornaments),
            part_openers: settings.is(Key::PartOpeners),
        };
        Self::with(settings, typefaces, furniture, settings.text_size, settings.heading_size)
    }

    /// With the least furniture and ordinary type, for a page that has no room for more. `None` if
    /// the style is no more than that already.
    fn compact(settings: &Settings, typefaces: &Typefaces) -> Option<Self> {
        let full = Self::new(settings, typefaces).furniture;
        let furniture = Furniture { banner: false, border: false, mascot: false, ornaments: false, ..full };
        let (text, heading) = (settings.text_size.min(USUAL_TEXT), settings.heading_size.min(USUAL_HEADING));
        let is_less = furniture != full || text < settings.text_size || heading < settings.heading_size;
        is_less.then(|| Self::with(settings, typefaces, furniture, text, heading))
    }

    fn with(
        settings: &Settings,
        typefaces: &Typefaces,
        furniture: Furniture,
        text: f32,
        heading: f32,
    ) -> Self {
        let large_print = settings.is(Key::LargePrint);
        let in_color = settings.ink == Ink::Color;
        let area = |paper: Paper| paper.width as f32 * paper.height as f32;
        let accent = settings.accent.unwrap_or(settings.theme.accent());
        let typography = Typography {
            text,
            heading,
            least_text: settings.smallest_text,
            letter_spacing: settings.letter_spacing,
            line_spacing: settings.line_spacing,
            scale: (area(settings.page()) / area(Paper::A4)).sqrt().clamp(0.84, 1.3),
            large_print,
            centred: furniture.centre_headings,
            accent: if in_color { accent } else { Color::grey(accent.luma().min(50)) },
            // Small grey type breaks up on a copier.
            quiet: if large_print || !in_color { Color::BLACK } else { Color::grey(80) },
        };
        Self {
            paragraphs: typography.paragraphs(typefaces),
            furniture,
            accent: typography.accent,
            tint: match settings.ink {
                Ink::Color => Some(tint_of(accent)),
                Ink::Grey => Some(Color::grey(228)),
                Ink::Outline => None,
            },
            page: settings.page_color(),
            quiet: typography.quiet,
            large_print,
            for_beginners: typography.is_for_beginners(),
            smallest_type: typography.smallest(),
            symbol_line: typefaces.grid_line,
            symbol_drop: typefaces.grid_drop,
            typography,
        }
    }

    /// The rule under a heading.
    pub(crate) fn underline(&self) -> Option<Box<Sides<Option<Border>>>> {
        let line = Border { space: 3, ..Border::solid(if self.large_print { 12 } else { 8 }, self.accent) };
        Some(Box::new(Sides { bottom: Some(line), ..Sides::default() }))
    }

    /// The width of the lightest line that is drawn.
    pub(crate) fn hairline(&self) -> Twips {
        pt(if self.large_print { 1.5 } else { 0.8 })
    }

    /// A distance that is so many millimetres on A4.
    pub(crate) fn space(&self, millimetres: f32) -> Twips {
        mm(millimetres * self.typography.scale)
    }

    pub(crate) fn paragraph(&self, role: Role) -> Paragraph {
        self.paragraphs[role as usize].paragraph()
    }

    pub(crate) fn text(&self, role: Role) -> &TextFormat {
        &self.paragraphs[role as usize].text
    }

    /// A paragraph in another size than its style's.
    pub(crate) fn sized(&self, role: Role, size: Twips) -> Paragraph {
        let mut paragraph = self.paragraph(role);
        paragraph.mark.size = type_size(size).max(self.typography.least(role));
        self.typography.space_out(role, &mut paragraph.format, &mut paragraph.mark);
        paragraph
    }

    /// For a digit or capital that is to stand exactly in the middle of its cell.
    pub(crate) fn symbol(&self, size: Twips) -> Paragraph {
        let mut paragraph = self.sized(Role::Symbol, size);
        let shift = times(paragraph.mark.size, 2.0 * self.symbol_drop);
        paragraph.format.after = shift.max(0);
        paragraph.format.before = (-shift).max(0);
        paragraph
    }

    /// The largest share of a cell's height that a [`symbol`](Self::symbol)'s size can have.
    pub(crate) fn largest_symbol(&self) -> f32 {
        0.97 / (self.symbol_line + 2.0 * self.symbol_drop.abs())
    }

    /// Empty space. Programs disagree on space before a paragraph at the top of a page, but not on this.
    pub(crate) fn gap(&self, height: Twips) -> Paragraph {
        let mut paragraph = self.paragraph(Role::Spacer);
        if height >= pt(2.0) {
            paragraph.format.line = LineSpacing::AtLeast(height);
        }
        paragraph
    }

    /// A line to cut along.
    pub(crate) fn cutting_line(&self) -> Border {
        Border { stroke: Stroke::Dashed, ..Border::solid(self.lines(0).thin.weight.max(8), Color::BLACK) }
    }

    /// The colour of a grid's lines.
    pub(crate) fn grid_color(&self) -> Color {
        if self.furniture.accent_grids { self.accent } else { Color::BLACK }
    }

    /// The lines of a grid with cells of that size.
    pub(crate) fn lines(&self, cell: Twips) -> GridLines {
        // In eighths of a point.
        let (thin, heavy) = match cell {
            _ if self.large_print => (12, if cell < mm(14.0) { 28 } else { 36 }),
            _ if cell < mm(8.0) => (6, 14),
            _ if cell < mm(16.0) => (6, 18),
            _ => (6, 24),
        };
        GridLines {
            thin: Border::solid(thin, self.grid_color()),
            medium: Border::solid(thin.max(heavy / 2), self.grid_color()),
            heavy: Border::solid(heavy, self.grid_color()),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct GridLines {
    pub thin: Border,
    /// Round a square that stands alone.
    pub medium: Border,
    pub heavy: Border,
}

/// The palest wash of a colour that is still a grey of 10% on a copier.
fn tint_of(color: Color) -> Color {
    const LIGHTEST: u8 = 229;
    let washes = (1..=u8::MAX).map(|opacity| color.over(Color::WHITE, opacity));
    washes.into_iter().find(|wash| wash.luma() <= LIGHTEST).unwrap_or(color)
}

//! The look of a book: its type, lines, colours and furniture.

use std::sync::Arc;

use super::typefaces::Typefaces;
use crate::{
    color::Color,
    document::{self, Align, Border, LineSpacing, Paragraph, ParagraphFormat, Sides, TextFormat},
    pictures::Ink,
    settings::{Key, Settings},
    units::{Paper, Twips, mm, pt, times},
};

pub(super) const LIGHT: Color = Color::grey(222);
/// For squares that the rules speak of: light enough to write on, and dark enough to survive a copier.
pub(super) const MARKED: Color = Color::grey(196);
pub(super) const WALL: Color = Color::grey(70);

/// The least height of a line, in ems. Lines are never exact outside grids, since Google Docs reads
/// an exact height as a multiple of the font's own, and they can then grow for a tall script.
const LEADING: f32 = 1.28;
/// The sizes, in points on A4, that the others are in proportion to.
const USUAL_TEXT: f32 = 11.0;
const USUAL_HEADING: f32 = 19.0;
/// Text of this size was chosen for beginners, and does not shrink with the paper.
const BEGINNERS_TEXT: f32 = 14.0;
const LARGE_PRINT: f32 = 18.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The style before it is for what people add to a DOCX file.
    Body = 1,
    Title,
    Subtitle,
    Heading,
    Subheading,
    /// The two headings again, on later pages and outside the outline.
    RepeatedHeading,
    RepeatedSubheading,
    FrontHeading,
    Contents,
    Subcontents,
    Label,
    Instruction,
    SmallPrint,
    Header,
    Footer,
    Symbol,
    Picture,
    /// Takes next to no room, where Word insists on a paragraph.
    Spacer,
}

/// What a page has besides its words and grids. Each is a key of the same name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Furniture {
    pub centre_headings: bool,
    pub banner: bool,
    pub border: bool,
    pub mascot: bool,
    pub stars: bool,
    pub accent_grids: bool,
    pub ornaments: bool,
    pub part_openers: bool,
}

pub(super) struct Style {
    /// In the order of [`Role`].
    pub paragraphs: Vec<document::Style>,
    pub furniture: Furniture,
    pub accent: Color,
    /// A pale ground for headings; `None` in line art.
    pub tint: Option<Color>,
    /// For what should not draw the eye.
    pub quiet: Color,
    pub large_print: bool,
    /// Whether its readers are learning to write, and so write large.
    pub for_beginners: bool,
    pub smallest_type: Twips,
    /// The height of a line of the grids' font, and how far below its middle a digit's is; in ems.
    symbol_line: f32,
    symbol_drop: f32,
    scale: f32,
}

/// Rounds down to the half points that DOCX counts type in.
pub(super) fn type_size(size: Twips) -> Twips {
    size / 10 * 10
}

impl Style {
    pub(super) fn new(settings: &Settings, typefaces: &Typefaces) -> Self {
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
    pub(super) fn compact(settings: &Settings, typefaces: &Typefaces) -> Option<Self> {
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
        let mut style = Self {
            paragraphs: Vec::new(),
            furniture,
            accent: if in_color { accent } else { Color::grey(accent.luma().min(50)) },
            tint: match settings.ink {
                Ink::Color => Some(tint_of(accent)),
                Ink::Grey => Some(Color::grey(228)),
                Ink::Outline => None,
            },
            // Small grey type breaks up on a copier.
            quiet: if large_print || !in_color { Color::BLACK } else { Color::grey(80) },
            large_print,
            for_beginners: text >= BEGINNERS_TEXT,
            smallest_type: pt(if large_print { LARGE_PRINT } else { 7.0 }),
            symbol_line: typefaces.grid_line,
            symbol_drop: typefaces.grid_drop,
            scale: (area(settings.page()) / area(Paper::A4)).sqrt().clamp(0.84, 1.3),
        };
        style.paragraphs = style.make_paragraphs(typefaces, text, heading);
        style
    }

    /// A type size, given in points on A4 and in large print.
    fn size(&self, normal: f32, large: f32) -> Twips {
        if self.large_print {
            return type_size(pt(large.max(normal)));
        }
        type_size(times(pt(normal), self.scale) + 5).max(self.smallest_type)
    }

    fn make_paragraphs(&self, typefaces: &Typefaces, text: f32, heading: f32) -> Vec<document::Style> {
        let Self { accent, quiet, .. } = *self;
        let mut body = self.size(text, LARGE_PRINT);
        if self.for_beginners {
            body = body.max(type_size(pt(text)));
        }
        let small = |size: f32| self.size(size * text.min(12.5) / USUAL_TEXT, LARGE_PRINT);
        let in_text = |name, size| Draft::new(name, size, &typefaces.text);
        let display = |name, size| Draft::new(name, size, &typefaces.heading).color(accent).bold();
        let centred = self.furniture.centre_headings;
        let title = |name| display(name, self.size(heading, 26.0)).centred(centred).kept();
        let subtitle = |name| in_text(name, self.size(text + 0.5, LARGE_PRINT)).centred(centred).kept();
        let drafts = [
            in_text("Normal", body).after(self.space(2.2)),
            in_text("Body Text", body).after(self.space(2.2)),
            display("Title", self.size(40.0, 48.0)).centred(true).after(self.space(2.0)),
            in_text("Subtitle", self.size(16.0, 24.0)).color(quiet).centred(true).after(self.space(2.0)),
            title("heading 1").outline(0),
            subtitle("heading 2").outline(1),
            title("Repeated Heading"),
            subtitle("Repeated Subheading"),
            display("Front Heading", self.size(heading * 0.74, 22.0))
                .centred(centred)
                .kept()
                .after(self.space(2.5)),
            in_text("toc 1", small(11.5)).bold().after(self.space(0.8)).before(self.space(2.2)),
            in_text("toc 2", small(10.5)).after(self.space(0.6)),
            in_text("caption", small(11.0)).bold(),
            in_text("Instruction", body),
            // Codes are typed in again, so they keep the clearest font.
            Draft::new("Small Print", self.size(7.5, LARGE_PRINT), &None).color(quiet),
            in_text("header", small(9.0)).color(quiet).centred(true),
            in_text("footer", small(8.5)).color(quiet),
            Draft::new("Symbol", pt(20.0), &typefaces.grid).centred(true).line(LineSpacing::default()),
            Draft::new("Picture", pt(1.0), &None).centred(true).line(LineSpacing::default()),
            Draft::new("Spacer", pt(1.0), &None).line(LineSpacing::Exact(pt(1.0))),
        ];
        drafts.into_iter().map(|draft| draft.0).collect()
    }

    /// The rule under a heading.
    pub(super) fn underline(&self) -> Option<Box<Sides<Option<Border>>>> {
        let line = Border { space: 3, ..Border::solid(if self.large_print { 12 } else { 8 }, self.accent) };
        Some(Box::new(Sides { bottom: Some(line), ..Sides::default() }))
    }

    /// The width of the lightest line that is drawn.
    pub(super) fn hairline(&self) -> Twips {
        pt(if self.large_print { 1.5 } else { 0.8 })
    }

    /// A distance that is so many millimetres on A4.
    pub(super) fn space(&self, millimetres: f32) -> Twips {
        mm(millimetres * self.scale)
    }

    pub(super) fn paragraph(&self, role: Role) -> Paragraph {
        self.paragraphs[role as usize].paragraph()
    }

    pub(super) fn text(&self, role: Role) -> &TextFormat {
        &self.paragraphs[role as usize].text
    }

    /// A paragraph in another size than its style's.
    pub(super) fn sized(&self, role: Role, size: Twips) -> Paragraph {
        let mut paragraph = self.paragraph(role);
        paragraph.mark.size = type_size(size).max(self.smallest_type);
        if let LineSpacing::AtLeast(line) = &mut paragraph.format.line {
            *line = times(paragraph.mark.size, LEADING);
        }
        paragraph
    }

    /// For a digit or capital that is to stand exactly in the middle of its cell.
    pub(super) fn symbol(&self, size: Twips) -> Paragraph {
        let mut paragraph = self.sized(Role::Symbol, size);
        let shift = times(paragraph.mark.size, 2.0 * self.symbol_drop);
        paragraph.format.after = shift.max(0);
        paragraph.format.before = (-shift).max(0);
        paragraph
    }

    /// The largest share of a cell's height that a [`symbol`](Self::symbol)'s size can have.
    pub(super) fn largest_symbol(&self) -> f32 {
        0.97 / (self.symbol_line + 2.0 * self.symbol_drop.abs())
    }

    /// Empty space. Programs disagree on space before a paragraph at the top of a page, but not on this.
    pub(super) fn gap(&self, height: Twips) -> Paragraph {
        let mut paragraph = self.paragraph(Role::Spacer);
        if height >= pt(2.0) {
            paragraph.format.line = LineSpacing::AtLeast(height);
        }
        paragraph
    }

    /// The colour of a grid's lines.
    pub(super) fn grid_color(&self) -> Color {
        if self.furniture.accent_grids { self.accent } else { Color::BLACK }
    }

    /// The lines of a grid with cells of that size.
    pub(super) fn lines(&self, cell: Twips) -> GridLines {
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

    /// What the outer lines add to a grid's side, at their heaviest.
    pub(super) fn outline(&self) -> Twips {
        pt(self.lines(Twips::MAX).heavy.width())
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct GridLines {
    pub thin: Border,
    /// Round a square that stands alone.
    pub medium: Border,
    pub heavy: Border,
}

/// The palest wash of a colour that is still a grey of 10% on a copier.
pub(super) fn tint_of(color: Color) -> Color {
    const LIGHTEST: u8 = 229;
    let washes = (1..=u8::MAX).map(|opacity| color.over(Color::WHITE, opacity));
    washes.into_iter().find(|wash| wash.luma() <= LIGHTEST).unwrap_or(color)
}

/// A paragraph style being put together.
struct Draft(document::Style);

impl Draft {
    fn new(name: &'static str, size: Twips, font: &Option<Arc<str>>) -> Self {
        Self(document::Style {
            name,
            format: ParagraphFormat {
                line: LineSpacing::AtLeast(times(size, LEADING)),
                ..ParagraphFormat::default()
            },
            text: TextFormat { size, font: font.clone(), ..TextFormat::default() },
        })
    }

    fn color(mut self, color: Color) -> Self {
        self.0.text.color = color;
        self
    }

    fn bold(mut self) -> Self {
        self.0.text.bold = true;
        self
    }

    fn centred(mut self, centred: bool) -> Self {
        self.0.format.align = if centred { Align::Center } else { Align::Start };
        self
    }

    fn kept(mut self) -> Self {
        self.0.format.keep_next = true;
        self
    }

    fn outline(mut self, depth: u8) -> Self {
        self.0.format.outline = Some(depth);
        self
    }

    fn line(mut self, line: LineSpacing) -> Self {
        self.0.format.line = line;
        self
    }

    fn before(mut self, space: Twips) -> Self {
        self.0.format.before = space;
        self
    }

    fn after(mut self, space: Twips) -> Self {
        self.0.format.after = space;
        self
    }
}

//! The look of a book: its type, lines and colours.

use crate::{
    color::Color,
    document::{Align, Border, LineSpacing, Paragraph, ParagraphFormat, Sides, Style, TextFormat},
    pictures::Ink,
    settings::Key,
    settings::Settings,
    units::{Paper, Twips, mm, pt, times},
};

pub(super) const LIGHT: Color = Color::grey(222);
/// For squares that the rules speak of: light enough to write on, and dark enough to survive a copier.
pub(super) const MARKED: Color = Color::grey(196);
pub(super) const WALL: Color = Color::grey(70);

/// The line in which Noto Sans's digits stand exactly half way up: the baseline is at four fifths
/// of an exact line, and digits are 0.714 em tall.
pub(super) const CENTRING_LINE: f32 = 1.19;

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

pub(super) struct Theme {
    /// In the order of [`Role`].
    pub styles: Vec<Style>,
    pub accent: Color,
    /// For what should not draw the eye.
    pub quiet: Color,
    pub large_print: bool,
    pub smallest_type: Twips,
    scale: f32,
}

/// Rounds down to the half points that DOCX counts type in.
pub(super) fn type_size(size: Twips) -> Twips {
    size / 10 * 10
}

impl Theme {
    pub(super) fn new(settings: &Settings) -> Self {
        let large_print = settings.is(Key::LargePrint);
        let accent = settings.accent.unwrap_or(settings.theme.accent());
        let area = |paper: Paper| paper.width as f32 * paper.height as f32;
        let mut theme = Self {
            styles: Vec::new(),
            accent: if settings.ink == Ink::Color { accent } else { Color::grey(accent.luma().min(50)) },
            // Small grey type breaks up on a copier.
            quiet: if large_print || settings.ink != Ink::Color { Color::BLACK } else { Color::grey(80) },
            large_print,
            smallest_type: pt(if large_print { 18.0 } else { 7.0 }),
            scale: (area(settings.page()) / area(Paper::A4)).sqrt().clamp(0.84, 1.3),
        };
        theme.styles = theme.make_styles();
        theme
    }

    fn make_styles(&self) -> Vec<Style> {
        // Sizes in points on A4, and in large print.
        let style = |name, (normal, large): (f32, f32), color, bold, after: f32| {
            let size = if self.large_print {
                pt(large)
            } else {
                type_size(times(pt(normal), self.scale) + 5).max(self.smallest_type)
            };
            let format = ParagraphFormat {
                line: LineSpacing::Exact(times(size, 1.36)),
                after: self.space(after),
                ..ParagraphFormat::default()
            };
            Style { name, format, text: TextFormat { size, color, bold, ..TextFormat::default() } }
        };
        let with = |mut style: Style, change: &dyn Fn(&mut ParagraphFormat)| {
            change(&mut style.format);
            style
        };
        let centred = |style| with(style, &|format| format.align = Align::Center);
        let kept = |style| with(style, &|format| format.keep_next = true);
        let (black, accent, quiet) = (Color::BLACK, self.accent, self.quiet);
        let body = |name| style(name, (11.0, 18.0), black, false, 2.2);
        let heading = |name| kept(style(name, (19.0, 26.0), accent, true, 0.0));
        let subheading = |name| {
            with(kept(style(name, (11.5, 18.0), black, false, 3.0)), &|format| {
                format.borders = self.underline()
            })
        };
        let tiny = |name, line| Style {
            name,
            format: ParagraphFormat { line, ..ParagraphFormat::default() },
            text: TextFormat { size: 20, ..TextFormat::default() },
        };
        vec![
            // Its lines grow to hold a pasted picture, which exact ones would crop.
            with(body("Normal"), &|format| format.line = LineSpacing::default()),
            body("Body Text"),
            centred(style("Title", (40.0, 48.0), accent, true, 2.0)),
            centred(style("Subtitle", (16.0, 24.0), quiet, false, 2.0)),
            with(heading("heading 1"), &|format| format.outline = Some(0)),
            with(subheading("heading 2"), &|format| format.outline = Some(1)),
            heading("Repeated Heading"),
            subheading("Repeated Subheading"),
            with(kept(style("Front Heading", (14.0, 22.0), accent, true, 2.5)), &|format| {
                format.borders = self.underline()
            }),
            with(style("toc 1", (11.5, 18.0), black, true, 0.8), &|format| format.before = self.space(2.2)),
            style("toc 2", (10.5, 18.0), black, false, 0.6),
            style("caption", (11.0, 18.0), black, true, 0.0),
            style("Instruction", (11.0, 18.0), black, false, 0.0),
            style("Small Print", (7.5, 18.0), quiet, false, 0.0),
            centred(style("header", (9.0, 18.0), quiet, false, 0.0)),
            style("footer", (8.5, 18.0), quiet, false, 0.0),
            centred(style("Symbol", (20.0, 20.0), black, false, 0.0)),
            centred(tiny("Picture", LineSpacing::default())),
            tiny("Spacer", LineSpacing::Exact(20)),
        ]
    }

    /// The rule under a heading.
    pub(super) fn underline(&self) -> Option<Box<Sides<Option<Border>>>> {
        let line = Border { space: 3, ..Border::solid(if self.large_print { 12 } else { 8 }, self.accent) };
        Some(Box::new(Sides { bottom: Some(line), ..Sides::default() }))
    }

    /// A distance that is so many millimetres on A4.
    pub(super) fn space(&self, millimetres: f32) -> Twips {
        mm(millimetres * self.scale)
    }

    pub(super) fn paragraph(&self, role: Role) -> Paragraph {
        self.styles[role as usize].paragraph()
    }

    pub(super) fn text(&self, role: Role) -> &TextFormat {
        &self.styles[role as usize].text
    }

    /// A paragraph in another size than its style's, with lines `leading` times as tall.
    pub(super) fn sized(&self, role: Role, size: Twips, leading: f32) -> Paragraph {
        let mut paragraph = self.paragraph(role);
        paragraph.mark.size = type_size(size).max(self.smallest_type);
        paragraph.format.line = LineSpacing::Exact(times(paragraph.mark.size, leading));
        paragraph
    }

    /// An empty line that is ready for whatever someone types or pastes into it.
    pub(super) fn vacancy(&self, role: Role) -> Paragraph {
        let mut paragraph = self.paragraph(role);
        paragraph.format.line = LineSpacing::default();
        paragraph
    }

    /// Empty space. Programs disagree on space before a paragraph at the top of a page, but not on this.
    pub(super) fn gap(&self, height: Twips) -> Paragraph {
        let mut paragraph = self.paragraph(Role::Spacer);
        paragraph.format.line = LineSpacing::Exact(height.max(20));
        paragraph
    }

    /// The thin and the heavy line of a grid with cells of that size.
    pub(super) fn lines(&self, cell: Twips) -> (Border, Border) {
        let (thin, heavy) = match cell {
            _ if self.large_print => (12, if cell < mm(14.0) { 28 } else { 36 }),
            _ if cell < mm(8.0) => (6, 14),
            _ if cell < mm(16.0) => (6, 18),
            _ => (6, 24),
        };
        (Border::solid(thin, Color::BLACK), Border::solid(heavy, Color::BLACK))
    }
}

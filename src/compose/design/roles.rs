//! The paragraph styles of a book, one for each part that a paragraph can play.

use std::sync::Arc;

use super::typefaces::Typefaces;
use crate::{
    color::Color,
    document::{self, Align, LineSpacing, ParagraphFormat, ReadAs, TextFormat},
    settings::LetterSpacing,
    units::{Twips, mm, pt, times},
};

/// The least height of a line, in ems. Lines are never exact outside grids, since Google Docs reads
/// an exact height as a multiple of the font's own, and they can then grow for a tall script.
const LEADING: f32 = 1.28;
/// The sizes, in points on A4, that the others are in proportion to.
pub(super) const USUAL_TEXT: f32 = 11.0;
pub(super) const USUAL_HEADING: f32 = 19.0;
/// Text of this size was chosen for beginners, and does not shrink with the paper.
const BEGINNERS_TEXT: f32 = 14.0;
const LARGE_PRINT: f32 = 18.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// For what people add to a DOCX file.
    Normal,
    Body,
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

/// Rounds down to the half points that DOCX counts type in.
pub(crate) fn type_size(size: Twips) -> Twips {
    size / 10 * 10
}

/// What the paragraph styles are made from.
#[derive(Clone, Copy)]
pub(super) struct Typography {
    /// Sizes in points on A4.
    pub text: f32,
    pub heading: f32,
    /// The least size of words outside grids, whatever the paper.
    pub least_text: f32,
    pub letter_spacing: LetterSpacing,
    pub line_spacing: f32,
    /// Of the page, against A4.
    pub scale: f32,
    pub large_print: bool,
    /// Whether headings are.
    pub centred: bool,
    pub accent: Color,
    pub quiet: Color,
}

impl Typography {
    pub(super) fn is_for_beginners(&self) -> bool {
        self.text >= BEGINNERS_TEXT
    }

    /// The smallest type that may be printed.
    pub(crate) fn smallest(&self) -> Twips {
        pt(if self.large_print { LARGE_PRINT } else { 7.0 })
    }

    /// The same for a role.
    pub(super) fn least(&self, role: Role) -> Twips {
        let for_words = if role == Role::Symbol { 0 } else { type_size(pt(self.least_text)) };
        self.smallest().max(for_words)
    }

    /// Spaces a role's letters and lines for type of its size.
    pub(super) fn space_out(&self, role: Role, format: &mut ParagraphFormat, text: &mut TextFormat) {
        // Codes are read back from the page, and symbols are centred.
        if !matches!(role, Role::SmallPrint | Role::Symbol | Role::Picture | Role::Spacer) {
            text.tracking = self.letter_spacing.at(text.size);
        }
        let is_prose = matches!(
            role,
            Role::Normal | Role::Body | Role::Instruction | Role::Contents | Role::Subcontents
        );
        if let LineSpacing::AtLeast(line) = &mut format.line {
            *line = times(text.size, LEADING * if is_prose { self.line_spacing } else { 1.0 });
        }
    }

    fn space(&self, millimetres: f32) -> Twips {
        mm(millimetres * self.scale)
    }

    /// A type size, given in points on A4 and in large print.
    fn size(&self, normal: f32, large: f32) -> Twips {
        if self.large_print {
            return type_size(pt(large.max(normal))).max(self.least(Role::Body));
        }
        type_size(times(pt(normal), self.scale) + 5).max(self.least(Role::Body))
    }

    /// In the order of [`Role`].
    pub(crate) fn paragraphs(&self, typefaces: &Typefaces) -> Vec<document::Style> {
        use ReadAs::{Heading, Item};
        let Self { text, heading, accent, quiet, centred, .. } = *self;
        let mut body = self.size(text, LARGE_PRINT);
        if self.is_for_beginners() {
            body = body.max(type_size(pt(text)));
        }
        let small = |size: f32| self.size(size * text.min(12.5) / USUAL_TEXT, LARGE_PRINT);
        let in_text = |name, size| Draft::new(name, size, &typefaces.text);
        let display = |name, size| Draft::new(name, size, &typefaces.heading).color(accent).bold();
        let title = |name| display(name, self.size(heading, 26.0)).centred(centred).kept();
        let subtitle = |name| in_text(name, self.size(text + 0.5, LARGE_PRINT)).centred(centred).kept();
        let drafts = [
            (Role::Normal, in_text("Normal", body).after(self.space(2.2))),
            (Role::Body, in_text("Body Text", body).after(self.space(2.2))),
            (
                Role::Title,
                display("Title", self.size(40.0, 48.0))
                    .read_as(Heading(0))
                    .centred(true)
                    .after(self.space(2.0)),
            ),
            (
                Role::Subtitle,
                in_text("Subtitle", self.size(16.0, 24.0)).color(quiet).centred(true).after(self.space(2.0)),
            ),
            (Role::Heading, title("heading 1").outline(0)),
            (Role::Subheading, subtitle("heading 2").outline(1)),
            (Role::RepeatedHeading, title("Repeated Heading").read_as(Heading(0))),
            (Role::RepeatedSubheading, subtitle("Repeated Subheading").read_as(Heading(1))),
            (
                Role::FrontHeading,
                display("Front Heading", self.size(heading * 0.74, 22.0))
                    .read_as(Heading(1))
                    .centred(centred)
                    .kept()
                    .after(self.space(2.5)),
            ),
            (
                Role::Contents,
                in_text("toc 1", small(11.5))
                    .read_as(Item(0))
                    .bold()
                    .after(self.space(0.8))
                    .before(self.space(2.2)),
            ),
            (Role::Subcontents, in_text("toc 2", small(10.5)).read_as(Item(1)).after(self.space(0.6))),
            (Role::Label, in_text("caption", small(11.0)).read_as(Heading(2)).bold()),
            (Role::Instruction, in_text("Instruction", body)),
            // Codes are typed in again, so they keep the clearest font.
            (Role::SmallPrint, Draft::new("Small Print", self.size(7.5, LARGE_PRINT), &None).color(quiet)),
            (Role::Header, in_text("header", small(9.0)).color(quiet).centred(true)),
            (Role::Footer, in_text("footer", small(8.5)).color(quiet)),
            (
                Role::Symbol,
                Draft::new("Symbol", pt(20.0), &typefaces.grid).centred(true).line(LineSpacing::default()),
            ),
            (Role::Picture, Draft::new("Picture", pt(1.0), &None).centred(true).line(LineSpacing::default())),
            (
                Role::Spacer,
                Draft::new(document::Style::SPACER, pt(1.0), &None).line(LineSpacing::Exact(pt(1.0))),
            ),
        ];
        let spaced = |(role, Draft(mut style))| {
            self.space_out(role, &mut style.format, &mut style.text);
            style
        };
        drafts.into_iter().map(spaced).collect()
    }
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

    fn read_as(mut self, read_as: ReadAs) -> Self {
        self.0.format.read_as = read_as;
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

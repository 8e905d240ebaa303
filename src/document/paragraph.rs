//! Paragraphs and what stands in them.

use std::sync::Arc;

use super::{Block, Border, Drawing, Extent, HorizontalRule, Numerals, ReadAs, Shape, Sides};
use crate::{color::Color, units::Twips};

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Paragraph {
    /// The name of the [`Style`] that an editor should show. Layout never looks at it.
    pub style: &'static str,
    pub format: ParagraphFormat,
    /// The paragraph mark's format, which gives an empty line its height.
    pub mark: TextFormat,
    pub inlines: Vec<Inline>,
}

/// A named look, for people who edit the document.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Style {
    pub name: &'static str,
    pub format: ParagraphFormat,
    pub text: TextFormat,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ParagraphFormat {
    pub align: Align,
    pub left: Twips,
    pub right: Twips,
    /// Added to `left` on the first line; negative for a hanging indent.
    pub first_line: Twips,
    pub before: Twips,
    pub after: Twips,
    pub line: LineSpacing,
    /// Rising. Past the last one, tabs stop at multiples of the document's default.
    pub tabs: Vec<Tab>,
    /// Stops that replace `tabs`, each at the edge or the middle of the column, as it is aligned.
    pub alignment_tabs: Vec<Tab>,
    pub page_break_before: bool,
    pub keep_next: bool,
    pub keep_lines: bool,
    pub widow_control: bool,
    pub right_to_left: bool,
    /// A heading's depth in the outline, from 0.
    pub outline: Option<u8>,
    /// Never written to DOCX.
    pub read_as: ReadAs,
    pub shade: Option<Color>,
    pub borders: Option<Box<Sides<Option<Border>>>>,
    /// The line between this paragraph and the next, if they share their borders.
    pub between: Option<Border>,
}

impl ParagraphFormat {
    pub(crate) fn has_box(&self) -> bool {
        self.borders.is_some() || self.between.is_some() || self.shade.is_some()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    #[default]
    Start,
    Center,
    End,
    Justify,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum LineSpacing {
    /// In 240ths of the font's own line.
    Multiple(i32),
    Exact(Twips),
    AtLeast(Twips),
}

impl Default for LineSpacing {
    fn default() -> Self {
        Self::Multiple(240)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tab {
    pub position: Twips,
    pub align: TabAlign,
    /// The character that fills the gap.
    pub leader: Option<char>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TabAlign {
    Start,
    Center,
    End,
    Decimal,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct TextFormat {
    /// A font family; `None` is the built-in one.
    pub font: Option<Arc<str>>,
    /// A multiple of 10, since DOCX counts half points.
    pub size: Twips,
    pub color: Color,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strike: bool,
    pub highlight: Option<Color>,
    pub position: Position,
    /// Extra space after each character.
    pub tracking: Twips,
    pub kerning: bool,
    /// Its language, where that is not the document's. Never written to DOCX.
    pub language: Option<Arc<str>>,
}

impl Default for TextFormat {
    fn default() -> Self {
        Self {
            font: None,
            size: 200,
            color: Color::BLACK,
            bold: false,
            italic: false,
            underline: false,
            strike: false,
            highlight: None,
            position: Position::Baseline,
            tracking: 0,
            kerning: true,
            language: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Position {
    Baseline,
    Superscript,
    Subscript,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Inline {
    pub content: Content,
    pub format: TextFormat,
    pub link: Option<Arc<Target>>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Content {
    Text(String),
    Tab,
    LineBreak,
    PageBreak,
    ColumnBreak,
    /// What goes at the foot of the page. Its number is text beside it.
    Footnote(Vec<Block>),
    Field(Box<Field>),
    Drawing(Box<Drawing>),
    Shape(Box<Shape>),
    Rule(Box<HorizontalRule>),
    Bookmark(String),
}

/// Text that follows from the page it lands on.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Field {
    Page(Option<Numerals>),
    PageCount,
    /// The page of a bookmark, and what it was when the document was last laid out.
    PageOf {
        bookmark: String,
        shown: String,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Target {
    Bookmark(String),
    Address(String),
}

impl Content {
    /// Whether it ends a page or a column.
    pub(crate) fn breaks_flow(&self) -> bool {
        matches!(self, Self::PageBreak | Self::ColumnBreak)
    }

    /// `None` unless it is a picture or a shape.
    pub(crate) fn extent(&self) -> Option<Extent> {
        match self {
            Self::Drawing(it) => Some(Extent { width: it.width, height: it.height, anchor: it.anchor }),
            Self::Shape(it) => Some(Extent { width: it.width, height: it.height, anchor: it.anchor }),
            _ => None,
        }
    }

    /// What is said of a picture or a shape; `None` if it is decoration.
    pub(crate) fn description(&self) -> Option<&str> {
        let description = match self {
            Self::Drawing(it) => &it.description,
            Self::Shape(it) => &it.description,
            _ => return None,
        };
        Some(description.trim()).filter(|words| !words.is_empty())
    }

    /// The room that a picture or a shape takes in its line; `None` if it floats.
    pub(crate) fn inline_extent(&self) -> Option<Extent> {
        self.extent().filter(|extent| extent.anchor.is_none())
    }
}

impl Paragraph {
    /// Appends `content` in the format of the paragraph mark.
    pub(crate) fn with(mut self, content: Content) -> Self {
        // Most paragraphs are one digit in a cell, and never get more.
        if self.inlines.is_empty() {
            self.inlines.reserve_exact(1);
        }
        self.inlines.push(Inline { content, format: self.mark.clone(), link: None });
        self
    }

    pub(crate) fn with_text(self, text: impl Into<String>) -> Self {
        self.with(Content::Text(text.into()))
    }

    pub(crate) fn with_inlines(mut self, inlines: impl IntoIterator<Item = Inline>) -> Self {
        self.inlines.extend(inlines);
        self
    }

    /// The words alone, as a bookmark's title.
    pub(crate) fn text(&self) -> String {
        let parts = self.inlines.iter().map(|inline| match &inline.content {
            Content::Text(text) => text,
            Content::Tab | Content::LineBreak => " ",
            _ => "",
        });
        parts.collect::<String>().trim().to_owned()
    }
}

impl Style {
    /// The name of the one for paragraphs that only take room, or fill a cell.
    pub(crate) const SPACER: &str = "Spacer";

    /// An empty paragraph in this style.
    pub(crate) fn paragraph(&self) -> Paragraph {
        Paragraph {
            style: self.name,
            format: self.format.clone(),
            mark: self.text.clone(),
            inlines: Vec::new(),
        }
    }
}

impl TextFormat {
    pub(crate) fn inline(&self, content: Content) -> Inline {
        Inline { content, format: self.clone(), link: None }
    }

    pub(crate) fn text(&self, text: impl Into<String>) -> Inline {
        self.inline(Content::Text(text.into()))
    }
}

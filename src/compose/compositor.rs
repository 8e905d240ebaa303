//! The tools that pages are set with: a design, one of its styles, a measure and a typesetter.

use unicode_segmentation::UnicodeSegmentation;

use super::{
    design::{
        Design,
        direction::{directed, is_right_to_left},
        ornament,
        style::{Role, Style},
    },
    wording,
};
use crate::{
    Error, Result,
    color::Color,
    document::{Align, Block, Cell, Content, Drawing, Paragraph, Sides, TextFormat},
    input::class_list::Look,
    layout::Typesetter,
    pictures::{Picture, built_in},
    settings::{Answers, Key, Settings},
    units::{Paper, Twips, millimetres, mm, pt, times},
};

/// What a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Contents {
    pub puzzles: bool,
    pub answers: bool,
    /// The pages for whoever leads a set, such as a caller's sheet.
    pub set_sheets: bool,
}

impl Contents {
    pub(crate) const PUZZLES: Self = Self { puzzles: true, answers: false, set_sheets: false };
    pub(crate) const ANSWERS: Self = Self { puzzles: false, answers: true, set_sheets: true };

    /// The puzzles, and the answers unless they go elsewhere.
    pub(crate) fn of_book(settings: &Settings) -> Self {
        let answers = settings.answers == Answers::AtTheBack;
        Self { puzzles: true, answers, set_sheets: answers && settings.only.is_empty() }
    }
}

/// What one volume's pages have in common, besides their design.
#[derive(Debug, Clone, Copy)]
pub(super) struct Format {
    pub contents: Contents,
    /// Whether its style gives way, for want of room.
    pub is_compact: bool,
    /// The least inside margin.
    pub gutter: Twips,
}

/// Sets and measures the blocks of one volume, on one thread.
pub(crate) struct Compositor<'a> {
    pub typesetter: Typesetter<'a>,
    pub(super) design: &'a Design,
    pub(super) style: &'a Style,
    /// Whose style that is.
    pub(super) look: Look,
    is_compact: bool,
    /// What pictures stand on, outside any shading.
    pub(super) paper: Color,
    pub(super) contents: Contents,
    /// No ink lies outside these.
    pub(super) margins: Sides<Twips>,
    /// From the margins to the text, where a border runs between.
    pub(super) inset: Twips,
    /// Of the text.
    pub(super) width: Twips,
}

impl<'a> Compositor<'a> {
    pub(super) fn new(design: &'a Design, format: Format) -> Self {
        let settings = &design.settings;
        // Lines and letters stick out a little past the text's edge.
        let margins = Sides { left: settings.margins.left.max(format.gutter), ..settings.margins }
            .map(|margin| margin + pt(1.0));
        let mut compositor = Self {
            typesetter: Typesetter::new(&design.fonts),
            design,
            style: design.style(Look::default(), format.is_compact),
            look: Look::default(),
            is_compact: format.is_compact,
            paper: Color::WHITE,
            contents: format.contents,
            margins,
            inset: 0,
            width: 0,
        };
        compositor.take_look(Look::default());
        compositor
    }

    /// Goes on in a pupil's own style, or in the book's again.
    pub(super) fn take_look(&mut self, look: Look) {
        let style = self.design.style(look, self.is_compact);
        (self.look, self.style, self.paper) = (look, style, style.page.unwrap_or(Color::WHITE));
        self.inset = if style.furniture.border { style.space(6.0) } else { 0 };
        self.width =
            self.design.settings.page().width - self.margins.left - self.margins.right - 2 * self.inset;
    }

    /// Whether a page of the front or back, such as the cover, is printed.
    pub(super) fn has(&self, page: Key) -> bool {
        self.contents.puzzles && self.design.settings.has_front(page, self.design.is_class)
    }

    pub(super) fn has_title_page(&self) -> bool {
        self.contents.puzzles && self.design.has_title_page()
    }

    pub(super) fn has_copyright_page(&self) -> bool {
        self.contents.puzzles && self.design.has_copyright_page()
    }

    /// Whether each chapter begins with a page of its own.
    pub(super) fn has_part_openers(&self) -> bool {
        let is_mixed = self.design.settings.is(Key::Interleave) || self.design.settings.is(Key::Mix);
        self.style.furniture.part_openers && self.has_title_page() && !self.design.is_handout() && !is_mixed
    }

    pub(super) fn word(&self, id: &str) -> String {
        self.design.language.word(id)
    }

    /// The height of blocks across the whole text.
    pub(super) fn height(&mut self, blocks: &[Block]) -> Result<Twips> {
        self.typesetter.height(blocks, self.width)
    }

    /// The width of the widest of some texts.
    pub(super) fn widest(
        &mut self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
        format: &TextFormat,
    ) -> Result<Twips> {
        let mut widest = 0;
        for text in texts {
            widest = widest.max(self.typesetter.width(text.as_ref(), format)?);
        }
        Ok(widest)
    }

    /// The width of the widest stretch of a text that no line may break in.
    pub(super) fn widest_word(&mut self, text: &str, format: &TextFormat) -> Result<Twips> {
        let mut start = 0;
        let word = |(end, _)| text[std::mem::replace(&mut start, end)..end].trim_end();
        self.widest(unicode_linebreak::linebreaks(text).map(word), format)
    }

    /// Empty space that is so many millimetres on A4.
    pub(super) fn gap(&self, millimetres: f32) -> Block {
        self.style.gap(self.style.space(millimetres)).into()
    }

    pub(super) fn spacer(&self) -> Paragraph {
        self.style.paragraph(Role::Spacer)
    }

    pub(super) fn blank_cell(&self) -> Cell {
        Cell::new(vec![self.spacer().into()])
    }

    /// A paragraph for each line of a text.
    pub(super) fn prose(&self, role: Role, text: &str) -> Vec<Block> {
        let paragraph = |line: &str| {
            let mut paragraph = self.style.paragraph(role).with_text(line);
            paragraph.format.after = self.style.space(2.2);
            paragraph.format.right_to_left = is_right_to_left(line);
            paragraph.into()
        };
        text.lines().filter(|line| !line.is_empty()).map(paragraph).collect()
    }

    /// The same for the book's own sentences, of which no word is left alone on a line.
    pub(super) fn sentences(&self, text: &str) -> Vec<Block> {
        let ems = self.width / self.style.text(Role::Body).size;
        text.lines().flat_map(|line| self.prose(Role::Body, &wording::without_widow(line, ems))).collect()
    }

    /// An empty paragraph for `text`: in its style's size, or as much smaller as keeps it to
    /// `lines` lines of `width`, down to half.
    pub(super) fn shrunk(&mut self, role: Role, text: &str, lines: Twips, width: Twips) -> Result<Paragraph> {
        let format = self.style.text(role);
        let longest_word = self.widest_word(text, format)?.max(1);
        // Wrapping wastes some of each line.
        let room = times(width * lines, if lines == 1 { 0.99 } else { 0.8 });
        let for_all = room as f32 / self.typesetter.width(text, format)? as f32;
        let factor = for_all.min(0.98 * width as f32 / longest_word as f32).clamp(0.5, 1.0);
        Ok(directed(self.style.sized(role, times(format.size, factor)), text))
    }

    /// As much of a text as fits one line.
    pub(super) fn shortened(&mut self, text: &str, format: &TextFormat, width: Twips) -> Result<String> {
        if self.typesetter.width(text, format)? <= width {
            return Ok(text.into());
        }
        let mut best = String::new();
        for (end, _) in text.grapheme_indices(true) {
            let attempt = format!("{}…", text[..end].trim_end());
            if self.typesetter.width(&attempt, format)? > width {
                break;
            }
            best = attempt;
        }
        Ok(best)
    }

    /// A picture centred on its line.
    pub(super) fn picture(&self, drawing: Drawing) -> Paragraph {
        self.style.paragraph(Role::Picture).with(Content::Drawing(Box::new(drawing)))
    }

    /// A built-in picture, at most `side` wide and never too large to be sharp. A white
    /// `backdrop` is the page, whatever its colour.
    pub(super) fn built_in(
        &self,
        name: &str,
        description: String,
        side: Twips,
        backdrop: Color,
    ) -> Result<Drawing> {
        let side = side.min(built_in::LARGEST);
        let backdrop = if backdrop == Color::WHITE { self.paper } else { backdrop };
        Ok(drawing(&self.design.art.built_in(name, backdrop)?, description, side, side))
    }

    /// The same as a clue, whose description must not name it.
    pub(super) fn picture_clue(&self, name: &str, side: Twips) -> Result<Drawing> {
        self.built_in(name, self.word("picture-clue"), side, Color::WHITE)
    }

    /// What parts a title from what follows: an ornament, or else a short rule.
    pub(super) fn divider(&self) -> Paragraph {
        let style = self.style;
        let width = (self.width / 3).max(style.space(30.0)).min(self.width);
        let shape = if style.furniture.ornaments {
            ornament::divider(width, style.space(2.6), style.accent, style.hairline())
        } else {
            ornament::rounded_box((width, pt(2.2)), pt(1.1), Some(style.accent), None)
        };
        style.paragraph(Role::Picture).with(ornament::inline(shape))
    }
}

/// A cell whose blocks start at its top, rather than in its middle.
pub(super) fn top_cell(blocks: Vec<Block>) -> Cell {
    Cell { align: Align::Start, ..Cell::new(blocks) }
}

/// A picture in the line, as large as fits a box.
pub(super) fn drawing(picture: &Picture, description: String, width: Twips, height: Twips) -> Drawing {
    let (width, height) = picture.fit(width, height);
    Drawing { picture: picture.clone(), width, height, description, anchor: None }
}

/// The least width and height of a page's text.
pub(super) const LEAST_ROOM: Twips = mm(22.0);

pub(super) fn no_room(paper: Paper) -> Error {
    let (width, height) = (millimetres(paper.width), millimetres(paper.height));
    Error::usage(format!(
        "a page of {width:.0}×{height:.0} mm is too small: its margins leave no room for a grid"
    ))
    .with_hint("choose larger --paper or smaller margins")
    .for_key(Key::Paper)
}

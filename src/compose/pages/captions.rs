//! What stands above and below a grid.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::legend;
use crate::{
    Result,
    compose::{
        compositor::Compositor,
        design::{Design, dates, direction::sealed, style::Role},
        wording,
    },
    document::{
        Align, Block, Content, Field, Inline, LineSpacing, Paragraph, Tab, TabAlign, Target, TextFormat,
    },
    puzzles::Side,
    select::Entry,
    settings::{Key, Rules},
    units::{Twips, mm, times},
};

/// About as wide as a code gets.
const WIDE_CODE: &str = "HMQW-NDGH-MQND-GHUN";
/// The size of instructions on a page of several kinds, as a share of the text's.
const MIXED_TEXT: f32 = 0.82;

/// What the head of the page says already, so that captions need not.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Said {
    /// The page is one puzzle's own, and its heading stands for the label.
    pub label: bool,
    pub task: bool,
    /// The instructions are left to the next page, and any task that `task` speaks of with them.
    pub later: bool,
    /// The page has other kinds too, so that its head says nothing of this one.
    pub nothing: bool,
}

/// One of each for the two sides of a grid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Around<T> {
    pub above: T,
    pub below: T,
}

/// The room that every puzzle of a run has for its captions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Captions {
    pub width: Twips,
    pub heights: Around<Twips>,
    /// Whether they stand in a column of their own, beside the grid.
    pub is_aside: bool,
    side: Side,
    said: Said,
    /// Whether a line's parts are too wide to stand side by side.
    stacked: Around<bool>,
    /// Whether the pointer to the answer is shortened, to fit beside the code.
    terse: bool,
    /// Whether a code is too wide for one line.
    halved: bool,
}

/// The puzzle that a caption is for.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub entry: &'a Entry,
    /// Its place in the volume, which names its bookmarks.
    pub index: usize,
    /// The page of its answer, or of an answer's puzzle.
    pub other_page: usize,
    /// Which of its pages this is, from 0, where it takes several.
    pub leaf: usize,
    /// The largest that its cells may be.
    pub ceiling: Twips,
}

/// Up to three parts for one line, spread from end to end.
struct Line {
    paragraph: Paragraph,
    parts: Vec<Vec<Inline>>,
}

pub(super) fn code_width(compositor: &mut Compositor) -> Result<Twips> {
    compositor.typesetter.width(WIDE_CODE, compositor.style.text(Role::SmallPrint))
}

fn bookmark(side: Side, index: usize) -> String {
    format!("{}_{}", if side == Side::Question { "puzzle" } else { "answer" }, index + 1)
}

/// A page number that links to its bookmark, and that Word can bring up to date.
pub(super) fn page_link(
    format: &TextFormat,
    bookmark: &str,
    page: usize,
    (before, after): (&str, &str),
) -> Vec<Inline> {
    let field =
        Content::Field(Box::new(Field::PageOf { bookmark: bookmark.into(), shown: page.to_string() }));
    let link = Some(Arc::new(Target::Bookmark(bookmark.into())));
    let text = |text: &str| (!text.is_empty()).then(|| format.text(text));
    let inlines = [text(before), Some(format.inline(field)), text(after)].into_iter().flatten();
    inlines.map(|inline| Inline { link: link.clone(), ..inline }).collect()
}

/// In the key, one endless name must not shrink everybody's answers. The puzzle's number is beside it.
fn abridged(name: &str) -> String {
    const LONGEST: usize = 48;
    match name.grapheme_indices(true).nth(LONGEST) {
        Some((end, _)) => format!("{}…", name[..end].trim_end()),
        None => name.into(),
    }
}

/// What a label says besides the puzzle's number, if anything: whose it is, or its date and its topic
/// or picture.
pub(crate) fn name(compositor: &Compositor, entry: &Entry, side: Side) -> Option<String> {
    let design = compositor.design;
    match (side, &entry.slot.pupil) {
        (Side::Question, _) => wording::own_heading(design, entry),
        (Side::Answer, Some(pupil)) => Some(abridged(&pupil.name)),
        (Side::Answer, None) => {
            let date = dates::spelled(&design.settings, &design.language, entry.place, false);
            let topic =
                entry.topic.as_deref().map(abridged).or_else(|| wording::hidden_picture(design, entry));
            Some(wording::joined([date, topic])).filter(|name| !name.is_empty())
        }
    }
}

/// Whether a puzzle has a line for a name in place of its page's, as cards that are cut apart do.
pub(super) fn has_name_line(design: &Design, entry: &Entry, said: Said) -> bool {
    let is_cut_out = entry.slot.kind.is_card && !said.label && !said.nothing;
    is_cut_out && entry.slot.pupil.is_none() && design.settings.is(Key::NameLine)
}

/// Whether a reader looks its answer up by its number, rather than by a name or a date.
fn is_found_by_number(design: &Design, entry: &Entry) -> bool {
    entry.slot.pupil.is_none() && design.settings.start_date.is_none()
}

impl Captions {
    /// Measures the captions of the most demanding of `samples`, for a column beside their grid or
    /// else for above and below it.
    pub(crate) fn measure(
        compositor: &mut Compositor,
        samples: &[Subject],
        side: Side,
        said: Said,
        (width, is_aside): (Twips, bool),
    ) -> Result<Self> {
        let halved = code_width(compositor)? > width;
        let mut captions = Self {
            width,
            heights: Around::default(),
            is_aside,
            side,
            said,
            stacked: Around::default(),
            terse: false,
            halved,
        };
        captions.stacked = if is_aside {
            Around { above: true, below: true }
        } else {
            captions.overflow(compositor, samples)?
        };
        // A reader with low vision needs to be told that the page is the answer's.
        if captions.stacked.below && !is_aside && !compositor.style.large_print {
            let terse = Self { terse: true, ..captions };
            if !terse.overflow(compositor, samples)?.below {
                captions = Self { stacked: Around { below: false, ..captions.stacked }, ..terse };
            }
        }
        for &sample in samples {
            let lines = captions.lines(compositor, sample, Some(WIDE_CODE));
            let blocks = captions.set(compositor, sample.entry, lines)?;
            captions.heights.above =
                captions.heights.above.max(compositor.typesetter.height(&blocks.above, width)?);
            captions.heights.below =
                captions.heights.below.max(compositor.typesetter.height(&blocks.below, width)?);
        }
        Ok(captions)
    }

    fn overflow(&self, compositor: &mut Compositor, samples: &[Subject]) -> Result<Around<bool>> {
        let mut overflow = Around { above: false, below: false };
        for &sample in samples {
            let lines = self.lines(compositor, sample, Some(WIDE_CODE));
            overflow.above |= lines.above.least_width(compositor)? > self.width;
            overflow.below |= lines.below.least_width(compositor)? > self.width;
        }
        Ok(overflow)
    }

    /// The blocks above and below a grid.
    pub(crate) fn blocks(&self, compositor: &mut Compositor, subject: Subject) -> Result<Around<Vec<Block>>> {
        let lines = self.lines(compositor, subject, None);
        self.set(compositor, subject.entry, lines)
    }

    /// Small grids get smaller labels.
    fn is_small(&self) -> bool {
        self.side == Side::Answer || self.width < mm(62.0)
    }

    /// A label that heads a part of its page stands out more.
    fn label(&self, compositor: &Compositor) -> Paragraph {
        let style = compositor.style;
        let size = style.text(Role::Label).size;
        if !self.said.nothing && !self.is_aside {
            return style.sized(Role::Label, if self.is_small() { times(size, 0.86) } else { size });
        }
        let mut label = style.sized(Role::Label, times(size, if self.said.nothing { 1.05 } else { 1.25 }));
        label.mark.color = style.accent;
        label
    }

    fn lines(&self, compositor: &Compositor, subject: Subject, code: Option<&str>) -> Around<Line> {
        let mut above = self.line_above(compositor, subject);
        if subject.leaf == 0 {
            above.paragraph = above.paragraph.with(Content::Bookmark(bookmark(self.side, subject.index)));
        }
        let below = self.line_below(compositor, subject, code);
        Around { above, below: below.unwrap_or_else(|| Line::new(compositor.spacer())) }
    }

    /// The label, unless the page's heading stands for it.
    fn line_above(&self, compositor: &Compositor, subject: Subject) -> Line {
        if self.said.label {
            return Line::new(compositor.spacer());
        }
        let (design, entry) = (compositor.design, subject.entry);
        let paragraph = self.label(compositor);
        let (bold, small) = (&paragraph.mark, compositor.style.text(Role::SmallPrint));
        let number = wording::number(design, entry);
        let pointer = || self.pointer(compositor, subject, small);
        let parts = match name(compositor, entry, self.side) {
            name if self.said.nothing => {
                let heading = [Some(number), Some(wording::section_title(design, &entry.slot))];
                // The theme's name heads the sheet.
                let name = name.filter(|name| name != design.settings.theme.title(design.settings.lang));
                let aside = wording::joined([name, wording::level(design, &entry.slot)]);
                let mut parts = vec![vec![bold.text(wording::joined(heading))]];
                parts.extend((!aside.is_empty()).then(|| vec![small.text(aside)]));
                parts
            }
            Some(topic) if self.side == Side::Answer && is_found_by_number(design, entry) => {
                let plain = TextFormat { bold: false, ..bold.clone() };
                vec![vec![bold.text(number)], vec![plain.text(topic)], pointer()]
            }
            Some(name) => vec![vec![bold.text(sealed(&name))], vec![small.text(number)]],
            None if self.side == Side::Answer => vec![vec![bold.text(number)], pointer()],
            None => vec![vec![bold.text(number)]],
        };
        Line { paragraph, parts }
    }

    /// A question's small print, if it has any: its number unless that is above, its code or a
    /// stand-in for it, and where its answer is.
    fn line_below(&self, compositor: &Compositor, subject: Subject, code: Option<&str>) -> Option<Line> {
        if self.side == Side::Answer {
            return None;
        }
        let (design, entry) = (compositor.design, subject.entry);
        let mut paragraph = compositor.style.paragraph(Role::SmallPrint);
        paragraph.format.before = compositor.style.space(0.8);
        let (small, mut parts) = (&paragraph.mark, Vec::new());
        if self.said.label && !wording::is_headed_by_number(entry) {
            parts.push(vec![small.text(wording::number(design, entry))]);
        }
        if let Some(own) = entry.code.filter(|_| !design.hidden.codes) {
            parts.push(self.code(&code.map_or_else(|| own.to_string(), String::from), small));
        }
        let pointer = self.pointer(compositor, subject, small);
        if !pointer.is_empty() {
            // It stands at the far end, even when it stands alone.
            parts.resize(parts.len().max(1), Vec::new());
            parts.push(pointer);
        }
        (!parts.is_empty()).then_some(Line { paragraph, parts })
    }

    fn code(&self, code: &str, format: &TextFormat) -> Vec<Inline> {
        if !self.halved {
            return vec![format.text(code)];
        }
        let (first, second) = code.split_at(code.len().div_ceil(2));
        vec![format.text(first), format.inline(Content::LineBreak), format.text(second)]
    }

    /// A link from a puzzle to its answer, or back. A pupil's sheet does not say where the answers are.
    fn pointer(&self, compositor: &Compositor, subject: Subject, format: &TextFormat) -> Vec<Inline> {
        let asks = self.side == Side::Question;
        if !(compositor.contents.puzzles && compositor.contents.answers)
            || (asks && (compositor.design.is_handout() || subject.entry.slot.kind.is_card))
        {
            return Vec::new();
        }
        let id = if asks && !self.terse { "answer-page" } else { "page" };
        let (before, after) = compositor.design.language.around(id, "page");
        let target = bookmark(if asks { Side::Answer } else { Side::Question }, subject.index);
        page_link(format, &target, subject.other_page, (&before, &after))
    }

    fn set(
        &self,
        compositor: &mut Compositor,
        entry: &Entry,
        lines: Around<Line>,
    ) -> Result<Around<Vec<Block>>> {
        let (design, style) = (compositor.design, compositor.style);
        // An answer without a topic needs no second line just because its neighbour has one.
        let is_short = self.side == Side::Answer
            && name(compositor, entry, self.side).is_none()
            && lines.above.least_width(compositor)? <= self.width;
        let mut above = lines.above.paragraphs(self.width, self.stacked.above && !is_short);
        if self.side == Side::Question && has_name_line(design, entry, self.said) {
            above.push(self.name_line(compositor));
        }
        let instructions = self.instructions(design, entry);
        if !instructions.is_empty() {
            let size =
                times(style.text(Role::Instruction).size, if self.said.nothing { MIXED_TEXT } else { 1.0 });
            let text = wording::without_widow(&instructions, self.width / size);
            above.push(style.sized(Role::Instruction, size).with_text(text));
        }
        if let Some(last) = above.last_mut() {
            last.format.after = style.space(if self.is_small() { 0.8 } else { 1.2 });
        }
        let mut above: Vec<Block> = above.into_iter().map(Block::from).collect();
        if self.said.nothing && wording::has_legend(design, entry.slot.kind) {
            above.extend(legend::small(compositor, entry, self.width)?);
        }
        let below = lines.below.paragraphs(self.width, self.stacked.below);
        Ok(Around { above, below: below.into_iter().map(Block::from).collect() })
    }

    fn name_line(&self, compositor: &Compositor) -> Paragraph {
        let mut line = compositor.style.paragraph(Role::Instruction);
        line.format.line = LineSpacing::AtLeast(times(line.mark.size, 1.6));
        line.format.align = Align::Start;
        line.format.tabs = vec![Tab { position: self.width, align: TabAlign::End, leader: Some('_') }];
        line.with_text(compositor.word("name") + " ").with(Content::Tab)
    }

    /// What the head of the page has left for a puzzle to say.
    fn instructions(&self, design: &Design, entry: &Entry) -> String {
        let settings = &design.settings;
        let introduction =
            settings.part(entry.slot.section).introduction.as_ref().filter(|_| self.said.nothing);
        let has_rules =
            self.said.nothing && settings.rules != Rules::Nowhere && settings.instructions.is_none();
        let task = entry.task().filter(|_| self.side == Side::Question && !self.said.task);
        let sentences = [
            introduction.map(|text| text.replace('\n', " ")),
            has_rules.then(|| wording::rules(design, entry)),
            task.map(|task| wording::phrase(design, entry, &task)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Line {
    fn new(paragraph: Paragraph) -> Self {
        Self { paragraph, parts: Vec::new() }
    }

    /// The width that keeps its parts apart.
    fn least_width(&self, compositor: &mut Compositor) -> Result<Twips> {
        let gap = self.paragraph.mark.size / 2;
        let widths = self
            .parts
            .iter()
            .map(|part| compositor.typesetter.line_width(part))
            .collect::<Result<Vec<_>>>()?;
        Ok(match widths[..] {
            [left, middle, right] => middle + 2 * (left.max(right) + gap),
            _ => widths.iter().sum::<Twips>() + gap,
        })
    }

    fn paragraphs(self, width: Twips, stacked: bool) -> Vec<Paragraph> {
        let Self { mut paragraph, mut parts } = self;
        parts.pop_if(|last| last.is_empty());
        if stacked && parts.len() == 3 {
            let middle = parts.remove(1);
            let mut second = Paragraph { inlines: middle, ..paragraph.clone() };
            second.format.before = 0;
            return [Self { paragraph, parts }.paragraphs(width, false), vec![second]].concat();
        }
        if stacked && parts.len() > 1 {
            let mut later = Paragraph { inlines: Vec::new(), ..paragraph.clone() };
            later.format.before = 0;
            let mut parts = parts.into_iter().filter(|part| !part.is_empty());
            let first = paragraph.with_inlines(parts.next().unwrap_or_default());
            return [first].into_iter().chain(parts.map(|part| later.clone().with_inlines(part))).collect();
        }
        let tab = |position, align| Tab { position, align, leader: None };
        paragraph.format.tabs = match parts.len() {
            0 | 1 => Vec::new(),
            2 => vec![tab(width, TabAlign::End)],
            _ => vec![tab(width / 2, TabAlign::Center), tab(width, TabAlign::End)],
        };
        let tab = paragraph.mark.inline(Content::Tab);
        vec![paragraph.with_inlines(parts.join(&tab))]
    }
}

//! What stands above and below a grid.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Composer, direction::sealed, theme::Role};
use crate::{
    Result,
    document::{Block, Content, Field, Inline, Paragraph, Tab, TabAlign, Target, TextFormat},
    layout::Typesetter,
    puzzles::Side,
    select::Entry,
    units::{Twips, mm},
};

/// About as wide as a code gets.
const WIDE_CODE: &str = "HMQW-NDGH-MQND-GHUN";

/// Two things for one line, at its two ends.
struct Pair {
    paragraph: Paragraph,
    left: Vec<Inline>,
    right: Vec<Inline>,
}

/// The room that every puzzle of a run has for its captions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Captions {
    pub width: Twips,
    /// Above and below: whether the pair is too wide for one line.
    stacked: [bool; 2],
    /// Whether the pointer to the answer is shortened, to fit beside the code.
    terse: bool,
    /// Whether a code is too wide for one line.
    halved: bool,
    /// Above and below.
    pub heights: [Twips; 2],
}

impl Captions {
    /// Small grids get smaller labels.
    fn is_narrow(&self) -> bool {
        self.width < mm(62.0)
    }
}

pub(super) fn bookmark(side: Side, index: usize) -> String {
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
    [text(before), Some(format.inline(field)), text(after)]
        .into_iter()
        .flatten()
        .map(|inline| Inline { link: link.clone(), ..inline })
        .collect()
}

/// In the key, one endless name must not shrink everybody's answers. The puzzle's number is beside it.
fn abridged(name: &str) -> String {
    const LONGEST: usize = 48;
    name.grapheme_indices(true)
        .nth(LONGEST)
        .map_or(name.into(), |(end, _)| format!("{}…", name[..end].trim_end()))
}

impl Composer {
    /// Measures the captions of the most demanding of `samples`, which are indexes of entries.
    pub(super) fn measure_captions(
        &self,
        typesetter: &mut Typesetter,
        samples: &[usize],
        side: Side,
        width: Twips,
    ) -> Result<Captions> {
        let halved = typesetter.width(WIDE_CODE, self.theme.text(Role::SmallPrint))? > width;
        let mut captions = Captions { width, halved, ..Captions::default() };
        // More than any page can be, since the pages are not counted yet.
        let page = 10_usize.pow((3 * self.entries.len() + 20).ilog10() + 1) - 1;
        for terse in [false, true] {
            (captions.terse, captions.stacked) = (terse, [false; 2]);
            for &index in samples {
                for (place, pair) in
                    self.pairs(index, side, Some(WIDE_CODE), page, &captions).iter().enumerate()
                {
                    let needed = typesetter.line_width(&[&pair.left[..], &pair.right].concat())?
                        + pair.paragraph.mark.size / 2;
                    captions.stacked[place] |= needed > width;
                }
            }
            if !captions.stacked[1] {
                break;
            }
        }
        // On a line of its own, there is room for the long form again.
        captions.terse &= !captions.stacked[1];
        for &index in samples {
            let blocks = self.caption_blocks(
                index,
                side,
                self.pairs(index, side, Some(WIDE_CODE), page, &captions),
                &captions,
            );
            for (height, blocks) in captions.heights.iter_mut().zip(blocks) {
                *height = typesetter.height(&blocks, width)?.max(*height);
            }
        }
        Ok(captions)
    }

    /// The blocks above and below a grid. `other_page` is that of its answer, or of its puzzle.
    pub(super) fn captions(
        &self,
        index: usize,
        side: Side,
        other_page: usize,
        captions: &Captions,
    ) -> [Vec<Block>; 2] {
        self.caption_blocks(index, side, self.pairs(index, side, None, other_page, captions), captions)
    }

    fn pairs(
        &self,
        index: usize,
        side: Side,
        code: Option<&str>,
        other_page: usize,
        captions: &Captions,
    ) -> [Pair; 2] {
        let (entry, theme): (&Entry, _) = (&self.entries[index], &self.theme);
        let (mut above, mut below) = (theme.paragraph(Role::Label), theme.paragraph(Role::SmallPrint));
        if side == Side::Answer || captions.is_narrow() {
            above = theme.sized(Role::Label, above.mark.size * 6 / 7, 1.36);
        }
        let small = below.mark.clone();
        let pointer = |id: &str, side: Side| {
            let text = self.say(id, "page", "\n");
            let points = self.contents.puzzles && self.contents.answers;
            if points {
                page_link(
                    &small,
                    &bookmark(side, index),
                    other_page,
                    text.split_once('\n').unwrap_or_default(),
                )
            } else {
                Vec::new()
            }
        };
        let number = self.say("puzzle", "number", entry.number.to_string());
        let anchor = above.mark.inline(Content::Bookmark(bookmark(side, index)));
        if side == Side::Answer {
            let (left, right) = match &entry.slot.pupil {
                Some(pupil) => (above.mark.text(sealed(&abridged(&pupil.name))), vec![small.text(number)]),
                None => (above.mark.text(number), pointer("page", Side::Question)),
            };
            return [
                Pair { paragraph: above, left: vec![anchor, left], right },
                Pair { paragraph: theme.paragraph(Role::Spacer), left: Vec::new(), right: Vec::new() },
            ];
        }
        let plain = TextFormat { bold: false, color: theme.quiet, ..above.mark.clone() };
        let level = self.level(&entry.slot).map(|level| plain.text(level));
        let code = entry
            .code
            .filter(|_| !self.design.hidden.codes)
            .map(|own| code.map_or_else(|| own.to_string(), String::from));
        let code = match code {
            Some(code) if captions.halved => {
                let (first, second) = code.split_at(code.len().div_ceil(2));
                vec![small.text(first), small.inline(Content::LineBreak), small.text(second)]
            }
            code => Vec::from_iter(code.map(|code| small.text(code))),
        };
        below.format.before = theme.space(0.8);
        // A pupil's sheet does not say where the answers are.
        let answer = if self.is_handout() {
            Vec::new()
        } else {
            pointer(if captions.terse { "page" } else { "answer-page" }, Side::Answer)
        };
        [
            Pair {
                left: vec![anchor, above.mark.text(number)],
                right: Vec::from_iter(level),
                paragraph: above,
            },
            Pair { paragraph: below, left: code, right: answer },
        ]
    }

    fn caption_blocks(
        &self,
        index: usize,
        side: Side,
        [above, below]: [Pair; 2],
        captions: &Captions,
    ) -> [Vec<Block>; 2] {
        let entry = &self.entries[index];
        let mut above = above.lines(captions.width, captions.stacked[0]);
        let task = entry.puzzle.task().filter(|_| side == Side::Question);
        above.extend(
            task.map(|task| self.theme.paragraph(Role::Instruction).with_text(self.phrase(entry, &task))),
        );
        if let Some(last) = above.last_mut() {
            last.format.after =
                self.theme.space(if side == Side::Question && !captions.is_narrow() { 1.3 } else { 0.8 });
        }
        [above, below.lines(captions.width, captions.stacked[1])]
            .map(|lines| lines.into_iter().map(Block::from).collect())
    }
}

impl Pair {
    fn lines(self, width: Twips, stacked: bool) -> Vec<Paragraph> {
        let Self { mut paragraph, left, right } = self;
        if right.is_empty() {
            return vec![paragraph.with_inlines(left)];
        }
        if stacked && !left.is_empty() {
            let mut second = paragraph.clone().with_inlines(right);
            second.format.before = 0;
            return vec![paragraph.with_inlines(left), second];
        }
        paragraph.format.tabs = vec![Tab { position: width, align: TabAlign::End, leader: None }];
        vec![paragraph.with_inlines(left).with(Content::Tab).with_inlines(right)]
    }
}

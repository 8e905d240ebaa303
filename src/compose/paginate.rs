//! Dealing text onto pages ahead of layout, so that the contents can know what follows it.

use std::collections::VecDeque;

use rayon::prelude::*;

use super::Composer;
use crate::{
    Error, Result,
    document::{Block, Content, Inline, Paragraph},
    layout::Typesetter,
    units::Twips,
};

type Measured = (Block, Twips);

fn total(blocks: &[Measured]) -> Twips {
    blocks.iter().map(|(_, height)| height).sum()
}

/// How many of a page's last blocks belong with what follows: such paragraphs, and a table just before them.
fn kept_with_next(page: &[Measured]) -> usize {
    let mut blocks = page.iter().rev().map(|(block, _)| block);
    let is_kept = |block: &&Block| matches!(block, Block::Paragraph(last) if last.format.keep_next);
    let paragraphs = blocks.clone().take_while(is_kept).count();
    paragraphs + usize::from(paragraphs > 0 && matches!(blocks.nth(paragraphs), Some(Block::Table(_))))
}

impl Composer {
    /// The blocks of each page, none taller than `height`.
    pub(super) fn paginate(
        &self,
        typesetter: &mut Typesetter,
        blocks: Vec<Block>,
        height: Twips,
    ) -> Result<Vec<Vec<Block>>> {
        let measured = blocks.into_par_iter().with_min_len(256);
        let measured: Vec<_> = measured
            .map_init(
                || Typesetter::new(&self.design.fonts),
                |typesetter, block| self.measured(typesetter, block),
            )
            .collect();
        let mut waiting = measured.into_iter().collect::<Result<VecDeque<_>>>()?;
        let (mut pages, mut page): (Vec<Vec<Measured>>, Vec<Measured>) = Default::default();
        while let Some(next) = waiting.pop_front() {
            let room = height - total(&page);
            if next.1 <= room {
                page.push(next);
                continue;
            }
            // A short paragraph moves on whole.
            let halves = if 4 * next.1 > height { self.divide(typesetter, &next.0, room)? } else { None };
            if let Some([first, rest]) = halves {
                page.push(first);
                waiting.push_front(rest);
                pages.push(std::mem::take(&mut page));
                continue;
            }
            if page.is_empty() {
                return Err(Error::usage("the page is too small for the text at the front of the book")
                    .with_hint("choose larger --paper or smaller margins, or shorten the title")
                    .for_key(crate::settings::Key::Paper));
            }
            let kept = kept_with_next(&page);
            let follows = kept < page.len() && total(&page[page.len() - kept..]) + next.1 <= height;
            let carried = page.split_off(page.len() - if follows { kept } else { 0 });
            pages.push(std::mem::replace(&mut page, carried));
            waiting.push_front(next);
        }
        pages.push(page);
        pages.retain(|page| {
            page.iter().any(|(block, _)| !matches!(block, Block::Paragraph(gap) if gap.inlines.is_empty()))
        });
        Ok(pages.into_iter().map(|page| page.into_iter().map(|(block, _)| block).collect()).collect())
    }

    fn measured(&self, typesetter: &mut Typesetter, block: Block) -> Result<Measured> {
        let height = typesetter.height(std::slice::from_ref(&block), self.width)?;
        Ok((block, height))
    }

    /// A paragraph of plain text as the most of it that fits `room`, and the rest.
    fn divide(
        &self,
        typesetter: &mut Typesetter,
        block: &Block,
        room: Twips,
    ) -> Result<Option<[Measured; 2]>> {
        let Block::Paragraph(paragraph) = block else { return Ok(None) };
        let [Inline { content: Content::Text(text), .. }] = &paragraph.inlines[..] else { return Ok(None) };
        let mut part = |text: &str| {
            self.measured(
                typesetter,
                Paragraph { inlines: Vec::new(), ..paragraph.clone() }.with_text(text).into(),
            )
        };
        let breaks: Vec<usize> =
            unicode_linebreak::linebreaks(text).map(|(at, _)| at).filter(|&at| at < text.len()).collect();
        let fitting = breaks.partition_point(|&at| part(&text[..at]).is_ok_and(|(_, height)| height <= room));
        let Some(&at) = fitting.checked_sub(1).map(|last| &breaks[last]) else { return Ok(None) };
        Ok(Some([part(text[..at].trim_end())?, part(&text[at..])?]))
    }
}

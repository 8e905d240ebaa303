//! Limits on what a document holds. An empty paragraph is six bytes of XML and hundreds of
//! memory, so a file within the limit on its size could still exhaust the machine.

use std::{collections::HashSet, io::BufRead, sync::Arc};

use super::package::Package;
use crate::{
    Result,
    document::TextFormat,
    docx::xml::{damaged, too_much},
};

const MOST_ITEMS: usize = 10_000_000;
const MOST_TEXT: usize = 32 << 20;
const MOST_SECTIONS: usize = 100_000;
/// Each is searched for among the system's fonts, and among the others for every word.
const MOST_FONTS: usize = 1000;

#[derive(Default)]
pub(super) struct Budget {
    /// Paragraphs, cells and what stands in paragraphs.
    pub items: usize,
    /// In bytes.
    pub text: usize,
    sections: usize,
    fonts: HashSet<Arc<str>>,
}

/// Refuses a part with too many items before any memory goes into them.
pub(super) fn survey(package: &mut Package, part: &str) -> Result<()> {
    if package.size(part)? <= (MOST_ITEMS * "<p/>".len()) as u64 {
        return Ok(());
    }
    package.stream_xml(part, &mut count_items)
}

/// Misses a tag that the end of a buffer cuts in two; the reader keeps the exact count.
fn count_items(xml: &mut dyn BufRead) -> Result<()> {
    let mut budget = Budget::default();
    loop {
        let buffer = xml.fill_buf().map_err(damaged)?;
        if buffer.is_empty() {
            return Ok(());
        }
        let items = memchr::memchr_iter(b'<', buffer).filter(|&at| opens_item(&buffer[at + 1..]));
        budget.spend(items.count(), 0)?;
        let length = buffer.len();
        xml.consume(length);
    }
}

fn opens_item(tag: &[u8]) -> bool {
    let Some(end) = tag.iter().position(|byte| b" /><".contains(byte)) else { return false };
    let name = tag[..end].rsplit(|&byte| byte == b':').next().unwrap_or_default();
    matches!(name, b"p" | b"tbl" | b"tc" | b"t" | b"tab" | b"br" | b"bookmarkStart")
}

impl Budget {
    pub(super) fn spend(&mut self, items: usize, text: usize) -> Result<()> {
        self.items += items;
        self.text += text;
        if self.items > MOST_ITEMS {
            return Err(too_much(format!("{} million paragraphs, cells and runs", MOST_ITEMS / 1_000_000)));
        }
        if self.text > MOST_TEXT {
            return Err(too_much(format!("{} MiB of text", MOST_TEXT >> 20)));
        }
        Ok(())
    }

    pub(super) fn font(&mut self, format: &TextFormat) -> Result<()> {
        self.fonts.extend(format.font.clone());
        if self.fonts.len() > MOST_FONTS { Err(too_much(format!("{MOST_FONTS} fonts"))) } else { Ok(()) }
    }

    pub(super) fn section(&mut self) -> Result<()> {
        self.sections += 1;
        if self.sections > MOST_SECTIONS {
            Err(too_much(format!("{MOST_SECTIONS} sections")))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tags_that_open_an_item_are_counted() {
        for tag in ["w:p/>", "w:p w:rsidR=\"1\">", "tc>", "x:t xml:space=\"preserve\">"] {
            assert!(opens_item(tag.as_bytes()), "{tag}");
        }
        for tag in ["/w:p>", "w:pPr>", "w:tcW w:w=\"9\"/>", "w:t"] {
            assert!(!opens_item(tag.as_bytes()), "{tag}");
        }
    }
}

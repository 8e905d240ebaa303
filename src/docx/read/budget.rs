//! Limits on what a document holds. An empty paragraph is six bytes of XML and hundreds of
//! memory, so a file within the limit on its size could still exhaust the machine.

use std::{collections::HashSet, sync::Arc};

use crate::{Result, document::TextFormat, docx::xml::too_much};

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

impl Budget {
    pub(super) fn spend(&mut self, items: usize, text: usize) -> Result<()> {
        (self.items, self.text) = (self.items + items, self.text + text);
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

//! Reading back the text of a book, to find the codes in it.

use std::collections::HashMap;

use lopdf::{Dictionary, Document, Encoding, Object, content::Content};

use super::source::{LARGEST_STREAM, Source, damaged};
use crate::Result;

/// The text of each page in the order it was painted, a line for each stretch of one font.
pub(crate) fn text(bytes: &[u8]) -> Result<Vec<String>> {
    let source = Source::open(bytes)?;
    let mut reader = Reader { source: &source, encodings: HashMap::new() };
    let pages = source
        .pages
        .iter()
        .map(|(_, page)| reader.read(&source.content(page)?, source.dictionary(page, "Resources"), true));
    pages.collect()
}

struct Reader<'a> {
    source: &'a Source,
    /// By the address of the font's dictionary.
    encodings: HashMap<*const Dictionary, Option<Encoding<'a>>>,
}

impl<'a> Reader<'a> {
    /// `with_forms` reads the pages of a booklet, which lie one level down.
    fn read(
        &mut self,
        content: &[u8],
        resources: Option<&'a Dictionary>,
        with_forms: bool,
    ) -> Result<String> {
        let source = self.source;
        let resource = |kind: &str, name: Option<&Object>| {
            source.dictionary(resources?, kind)?.get_deref(name?.as_name().ok()?, &source.document).ok()
        };
        let (mut text, mut font) = (String::new(), None);
        let mut forms_read = Vec::new();
        for operation in Content::decode(content).map_err(damaged)?.operations {
            let first = operation.operands.first();
            match &*operation.operator {
                "Tf" => font = resource("Font", first).and_then(|font| font.as_dict().ok()),
                "Tm" | "Td" | "TD" | "T*" if !text.is_empty() && !text.ends_with('\n') => text.push('\n'),
                "Tj" => self.show(font, &operation.operands, &mut text),
                "TJ" => self.show(
                    font,
                    first.and_then(|items| items.as_array().ok()).map_or(&[], Vec::as_slice),
                    &mut text,
                ),
                "Do" if with_forms && !forms_read.contains(&first.cloned()) => {
                    let is_form = |stream: &&lopdf::Stream| {
                        stream
                            .dict
                            .get(b"Subtype")
                            .and_then(Object::as_name)
                            .is_ok_and(|name| name == b"Form")
                    };
                    if let Some(form) =
                        resource("XObject", first).and_then(|form| form.as_stream().ok()).filter(is_form)
                    {
                        let content = form.get_plain_content_with_limit(LARGEST_STREAM).map_err(damaged)?;
                        text += &self.read(&content, source.dictionary(&form.dict, "Resources"), false)?;
                        text.push('\n');
                        forms_read.push(first.cloned());
                    }
                }
                _ => {}
            }
        }
        Ok(text)
    }

    fn show(&mut self, font: Option<&'a Dictionary>, items: &[Object], text: &mut String) {
        let Some(font) = font else { return };
        let document = &self.source.document;
        let Some(encoding) = self
            .encodings
            .entry(font)
            .or_insert_with(|| font.get_font_encoding_with_limit(document, LARGEST_STREAM).ok())
        else {
            return;
        };
        for item in items {
            match item {
                Object::String(codes, _) => {
                    *text += &Document::decode_text(encoding, codes).unwrap_or_default()
                }
                // A jump of nearly half an em is a tab, and one of a quarter separates words.
                jump if jump.as_float().is_ok_and(|jump| jump.abs() >= 450.0) => text.push('\t'),
                jump if jump.as_float().is_ok_and(|jump| jump.abs() >= 250.0) => text.push(' '),
                _ => {}
            }
        }
    }
}

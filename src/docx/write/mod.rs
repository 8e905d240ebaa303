//! Writing a book as DOCX, a run of pages at a time.

mod blocks;
mod drawing;
mod finish;
mod parts;

use std::{
    collections::BTreeMap,
    io::{Seek, Write},
    sync::Arc,
};

use rayon::prelude::*;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::xml::Element;
use crate::{
    Error, Result,
    document::{Block, Properties, Section, Setup, Style},
    pictures::Picture,
    text::{Fonts, Shaper},
};
use blocks::Encoder;

type Pictures = BTreeMap<u64, Picture>;

pub(crate) struct Docx<'a, W: Write + Seek> {
    zip: ZipWriter<W>,
    styles: &'a [Style],
    fonts: &'a Fonts,
    /// The last page given, held back until it is known whether it ends its section.
    held: Option<Section>,
    /// How many pieces of XML have been encoded; each has its own range of ids.
    pieces: u32,
    pictures: Pictures,
    /// Each distinct header and footer, with which of the two it is.
    running: Vec<(&'static str, Vec<Block>)>,
    mirrored: bool,
}

fn failed(error: zip::result::ZipError) -> Error {
    Error::new(format!("cannot pack the DOCX file: {error}"))
}

impl<'a, W: Write + Seek> Docx<'a, W> {
    /// The first of `styles` is the default.
    pub(crate) fn new(output: W, styles: &'a [Style], fonts: &'a Fonts) -> Result<Self> {
        let mut docx = Self {
            zip: ZipWriter::new(output),
            styles,
            fonts,
            held: None,
            pieces: 0,
            pictures: Pictures::new(),
            running: Vec::new(),
            mirrored: false,
        };
        // First in the archive, where programs look to tell a file's type.
        docx.part("_rels/.rels", parts::package_relationships().as_bytes())?;
        docx.part("word/document.xml", format!("{}<w:body>", parts::open("document")).as_bytes())?;
        Ok(docx)
    }

    fn part(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let options = SimpleFileOptions::DEFAULT
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(3));
        // Neither the clock nor the operating system may show in the bytes.
        self.zip
            .start_file(name, options.last_modified_time(zip::DateTime::DEFAULT).system(zip::System::Dos))
            .map_err(failed)?;
        Ok(self.zip.write_all(bytes)?)
    }

    /// Adds pages. The last page of each section must end in a paragraph, which carries the section's setup.
    pub(crate) fn add(&mut self, pages: Vec<Section>) -> Result<()> {
        let mut pages: Vec<Section> = self.held.take().into_iter().chain(pages).collect();
        let endings = pages.windows(2).map(|pair| {
            (!Arc::ptr_eq(&pair[0].setup, &pair[1].setup)).then(|| self.section(&pair[0].setup)).transpose()
        });
        let endings = endings.collect::<Result<Vec<_>>>()?;
        self.held = pages.pop();
        self.append(pages.iter().map(|page| &page.blocks[..]).zip(endings).collect())
    }

    fn append(&mut self, pieces: Vec<(&[Block], Option<Element>)>) -> Result<()> {
        let (styles, fonts, first) = (self.styles, self.fonts, self.pieces);
        self.pieces += pieces.len() as u32;
        let encoded: Vec<_> = (pieces.into_par_iter().enumerate())
            .map_init(
                || Shaper::new(fonts),
                |shaper, (index, (blocks, ending))| {
                    Encoder::new(styles, shaper, first + index as u32).encode(blocks, ending)
                },
            )
            .collect();
        for piece in encoded {
            let (xml, pictures) = piece?;
            self.zip.write_all(xml.as_bytes())?;
            self.pictures.extend(pictures);
        }
        Ok(())
    }

    fn section(&mut self, setup: &Setup) -> Result<Element> {
        self.mirrored |= setup.mirrored;
        let mut references = String::new();
        for (kind, running) in [("header", &setup.header), ("footer", &setup.footer)] {
            for (pages, blocks) in [("default", Some(&running.default)), ("even", running.even.as_ref())] {
                let Some(blocks) = blocks else { continue };
                let number = self
                    .running
                    .iter()
                    .position(|known| known.0 == kind && known.1 == *blocks)
                    .unwrap_or_else(|| {
                        self.running.push((kind, blocks.clone()));
                        self.running.len() - 1
                    });
                references += &format!(r#"<w:{kind}Reference w:type="{pages}" r:id="{kind}{number}"/>"#);
            }
        }
        Element::parse(parts::section(setup, &references).as_bytes())
    }

    pub(crate) fn finish(mut self, properties: &Properties) -> Result<()> {
        let mut end = String::new();
        if let Some(last) = self.held.take() {
            self.append(vec![(&last.blocks, None)])?;
            self.section(&last.setup)?.write(&mut end);
        }
        self.zip.write_all((end + "</w:body></w:document>").as_bytes())?;

        let running: Vec<_> = std::mem::take(&mut self.running)
            .into_iter()
            .enumerate()
            .map(|(number, (kind, blocks))| (kind, format!("{kind}{number}"), blocks))
            .collect();
        let names: Vec<_> = running.iter().map(|(kind, name, _)| (*kind, &name[..])).collect();
        self.part(
            "word/_rels/document.xml.rels",
            parts::document_relationships(&names, &self.pictures).as_bytes(),
        )?;
        for (kind, name, blocks) in &running {
            self.running_part(kind, name, blocks)?;
        }
        for picture in std::mem::take(&mut self.pictures).values() {
            self.part(&format!("word/{}", parts::media_name(picture)), picture.bytes())?;
        }
        self.part("word/styles.xml", parts::styles(self.styles, properties)?.as_bytes())?;
        self.part("word/settings.xml", parts::settings(self.mirrored).as_bytes())?;
        parts::fonts().into_iter().try_for_each(|(name, bytes)| self.part(&name, &bytes))?;
        self.part("docProps/core.xml", parts::core(properties).as_bytes())?;
        self.part("[Content_Types].xml", parts::content_types(&names).as_bytes())?;
        self.zip.finish().map(drop).map_err(failed)
    }

    fn running_part(&mut self, kind: &str, name: &str, blocks: &[Block]) -> Result<()> {
        let (xml, pictures) =
            Encoder::new(self.styles, &mut Shaper::new(self.fonts), self.pieces).encode(blocks, None)?;
        self.pieces += 1;
        let root = if kind == "header" { "hdr" } else { "ftr" };
        self.part(&format!("word/{name}.xml"), format!("{}{xml}</w:{root}>", parts::open(root)).as_bytes())?;
        if !pictures.is_empty() {
            self.part(
                &format!("word/_rels/{name}.xml.rels"),
                parts::relationships(parts::picture_relationships(&pictures)).as_bytes(),
            )?;
        }
        self.pictures.extend(pictures);
        Ok(())
    }
}

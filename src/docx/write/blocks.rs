//! Paragraphs and tables, as XML.

use std::{
    collections::{HashMap, hash_map::Entry},
    ops::Range,
    sync::Arc,
};

use compact_str::CompactString;
use docx_rs::{self as dx, BuildXML, FieldCharType};
use quick_xml::escape::escape;

use super::{
    Used,
    drawing::{self, IDS_PER_PIECE},
    finish,
    formats::{paragraph_properties, run_fonts, run_properties, style_id},
    tables,
};
use crate::{
    Error, Result,
    color::Color,
    document::*,
    docx::LAYOUT_STYLE,
    text::{Face, Fonts, Shaper},
};

/// Marks the place of a drawing, since docx-rs writes no shapes and holds a copy of a picture for
/// each use. No book has columns.
const PLACEHOLDER: &str = r#"<w:br w:type="column"/>"#;

/// Encodes pages, headers and footers, on one thread. Grids repeat a few paragraphs and cells
/// thousands of times, so the XML of each is made once.
pub(super) struct Encoder<'a> {
    styles: &'a [Style],
    shaper: Shaper<'a>,
    /// By their first text or picture.
    paragraphs: HashMap<(CompactString, u64), Vec<(Paragraph, String)>>,
    cells: HashMap<CellLook, String>,
    last_id: u32,
    used: Used,
}

/// A cell's width, span, borders, shade and alignment.
type CellLook = (i32, usize, Sides<Option<Border>>, Option<Color>, Align);

impl<'a> Encoder<'a> {
    pub(super) fn new(styles: &'a [Style], fonts: &'a Fonts) -> Self {
        let shaper = Shaper::new(fonts);
        Self {
            styles,
            shaper,
            paragraphs: HashMap::new(),
            cells: HashMap::new(),
            last_id: 0,
            used: Used::default(),
        }
    }

    /// Each `piece` has its own range of ids. `section` goes into the last paragraph.
    pub(super) fn encode(
        &mut self,
        piece: u32,
        blocks: &[Block],
        section: Option<&str>,
    ) -> Result<(String, Used)> {
        self.last_id = piece * IDS_PER_PIECE;
        let mut xml = String::new();
        blocks.iter().try_for_each(|block| self.write_block(block, &mut xml))?;
        if let Some(section) = section {
            let end = xml.rfind("</w:pPr>").filter(|_| matches!(blocks.last(), Some(Block::Paragraph(_))));
            xml.insert_str(end.ok_or_else(|| Error::new("a section must end in a paragraph"))?, section);
        }
        Ok((xml, std::mem::take(&mut self.used)))
    }

    fn write_block(&mut self, block: &Block, xml: &mut String) -> Result<()> {
        match block {
            Block::Paragraph(paragraph) => self.write_paragraph(paragraph, xml),
            Block::Table(table) => self.write_table(table, xml),
        }
    }

    fn write_paragraph(&mut self, paragraph: &Paragraph, xml: &mut String) -> Result<()> {
        let start = xml.len();
        self.write_without_drawings(paragraph, xml)?;
        let mut written = start;
        for inline in &paragraph.inlines {
            if let Some(family) =
                inline.format.font.as_ref().filter(|&family| !self.used.families.contains(family))
            {
                self.used.families.insert(family.clone());
            }
            let drawing = match &inline.content {
                Content::Drawing(drawing) => {
                    self.used.pictures.insert(drawing.picture.id(), drawing.picture.clone());
                    drawing::picture(drawing, self.next_id())
                }
                Content::Shape(shape) => self.shape(shape)?,
                _ => continue,
            };
            let found =
                xml[written..].find(PLACEHOLDER).ok_or_else(|| Error::new("a drawing has no place"))?;
            written += found;
            xml.replace_range(written..written + PLACEHOLDER.len(), &drawing);
            written += drawing.len();
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape) -> Result<String> {
        let mut elements = String::new();
        for (area, graphic) in drawing::members(shape) {
            elements += &match graphic {
                Graphic::Path(path) => drawing::path_element(path, area),
                Graphic::Picture { picture, .. } => {
                    self.used.pictures.insert(picture.id(), picture.clone());
                    drawing::picture_element(picture, area, self.next_id())
                }
                Graphic::Text(text) => {
                    let mut blocks = String::new();
                    text.blocks.iter().try_for_each(|block| self.write_block(block, &mut blocks))?;
                    drawing::text_element(text, area, &blocks)
                }
                Graphic::Group(_) => return Err(Error::new("a group in a group cannot be written as DOCX")),
            };
        }
        Ok(drawing::shape(shape, self.next_id(), &elements))
    }

    fn write_without_drawings(&mut self, paragraph: &Paragraph, xml: &mut String) -> Result<()> {
        /// Codes and numbers never come twice, and must not fill the memory.
        const MOST_KEYS: usize = 2000;
        const MOST_ALIKE: usize = 32;
        let key = match &paragraph.inlines[..] {
            [] => Some(Default::default()),
            [Inline { content: Content::Text(text), .. }] => Some((text.into(), 0)),
            [Inline { content: Content::Drawing(drawing), .. }] => Some(("".into(), drawing.picture.id())),
            _ => None,
        };
        let alike = key.as_ref().and_then(|key| self.paragraphs.get(key));
        if let Some((_, known)) = alike.and_then(|alike| alike.iter().find(|known| known.0 == *paragraph)) {
            xml.push_str(known);
            return Ok(());
        }
        let start = xml.len();
        finish::tidy(&self.paragraph(paragraph)?.build())?.write(xml);
        if self.paragraphs.len() == MOST_KEYS {
            self.paragraphs.clear();
        }
        if let Some(alike) = key.map(|key| self.paragraphs.entry(key).or_default()) {
            alike.truncate(MOST_ALIKE);
            alike.push((paragraph.clone(), xml[start..].into()));
        }
        Ok(())
    }

    fn write_table(&mut self, table: &Table, xml: &mut String) -> Result<()> {
        let mut empty = String::new();
        finish::tidy(&tables::without_cells(table).build())?.write(&mut empty);
        let empty = with_purpose(&empty, &table.purpose);
        let mut parts = empty.split("</w:tr>");
        for (row, start) in table.rows.iter().zip(&mut parts) {
            xml.push_str(start);
            for (column, cell) in row.placed() {
                self.write_cell(cell, table.columns[column..column + cell.span].iter().sum(), xml)?;
            }
            xml.push_str("</w:tr>");
        }
        xml.extend(parts);
        Ok(())
    }

    fn write_cell(&mut self, cell: &Cell, width: i32, xml: &mut String) -> Result<()> {
        let properties = match self.cells.entry((width, cell.span, cell.borders, cell.shade, cell.align)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let mut properties = String::new();
                finish::tidy(&tables::empty_cell(cell, width).property.build())?.write(&mut properties);
                slot.insert(properties)
            }
        };
        xml.extend(["<w:tc>", properties]);
        if cell.blocks.is_empty() {
            // A cell must have a paragraph.
            self.write_paragraph(&self.style(Style::SPACER).paragraph(), xml)?;
        }
        cell.blocks.iter().try_for_each(|block| self.write_block(block, xml))?;
        xml.push_str("</w:tc>");
        Ok(())
    }

    fn style(&self, name: &str) -> &'a Style {
        self.styles.iter().find(|style| style.name == name).unwrap_or(&self.styles[0])
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn paragraph(&mut self, paragraph: &Paragraph) -> Result<dx::Paragraph> {
        let style = self.style(paragraph.style);
        let mut written = dx::Paragraph::new();
        written.property =
            paragraph_properties(&paragraph.format, &style.format).style(&style_id(style.name));
        written.property.run_property = run_properties(&paragraph.mark, &style.text);
        for group in paragraph.inlines.chunk_by(|a, b| a.link.is_some() && a.link == b.link) {
            let mut runs = Vec::new();
            for inline in group {
                self.runs(inline, &style.text, &mut runs)?;
            }
            written = match (&group[0].content, group[0].link.as_deref()) {
                (Content::Bookmark(name), _) => {
                    let id = self.next_id() as usize;
                    written.add_bookmark_start(id, name).add_bookmark_end(id)
                }
                (_, Some(Target::Bookmark(name))) => written.add_hyperlink(
                    runs.into_iter()
                        .fold(dx::Hyperlink::new(name, dx::HyperlinkType::Anchor), dx::Hyperlink::add_run),
                ),
                _ => runs.into_iter().fold(written, dx::Paragraph::add_run),
            };
        }
        Ok(written)
    }

    fn runs(&mut self, inline: &Inline, base: &TextFormat, runs: &mut Vec<dx::Run>) -> Result<()> {
        let run = || dx::Run { run_property: run_properties(&inline.format, base), children: Vec::new() };
        match &inline.content {
            Content::Text(text) => {
                let own = self.shaper.face(&inline.format).id;
                for (range, face) in join_words(text, self.shaper.split_by_face(text, &inline.format)?) {
                    let run = run().add_text(&text[range]);
                    runs.push(if face.id == own { run } else { run.fonts(run_fonts(&face.family)) });
                }
            }
            Content::Tab => runs.push(run().add_tab()),
            Content::LineBreak => runs.push(run().add_break(dx::BreakType::TextWrapping)),
            Content::PageBreak => runs.push(run().add_break(dx::BreakType::Page)),
            Content::Field(field) => {
                let (instruction, shown) = match &**field {
                    Field::Page(_) => ("PAGE".into(), "1"),
                    Field::PageCount => ("NUMPAGES".into(), "1"),
                    Field::PageOf { bookmark, shown } => (format!("PAGEREF {bookmark} \\h"), &shown[..]),
                };
                runs.extend([
                    run().add_field_char(FieldCharType::Begin, false),
                    run().add_instr_text(dx::InstrText::Unsupported(instruction)),
                    run().add_field_char(FieldCharType::Separate, false),
                    run().add_text(shown),
                    run().add_field_char(FieldCharType::End, false),
                ]);
            }
            Content::Drawing(_) | Content::Shape(_) => runs.push(run().add_break(dx::BreakType::Column)),
            Content::Rule(_) | Content::ColumnBreak | Content::Footnote(_) | Content::Bookmark(_) => {}
        }
        Ok(())
    }
}

/// Gives the spaces between words of one font to that font, so that a name is one run.
fn join_words(text: &str, runs: Vec<(Range<usize>, Arc<Face>)>) -> Vec<(Range<usize>, Arc<Face>)> {
    let mut joined: Vec<(Range<usize>, Arc<Face>)> = Vec::new();
    for (range, face) in runs {
        match &mut joined[..] {
            [.., word, space] if word.1 == face && text[space.0.clone()].trim().is_empty() => {
                word.0.end = range.end;
                joined.pop();
            }
            _ => joined.push((range, face)),
        }
    }
    joined
}

/// A table's XML, saying what it is to a screen reader, which docx-rs cannot.
fn with_purpose(table: &str, purpose: &Purpose) -> String {
    let Purpose::Data(reading) = purpose else {
        return table.replacen("<w:tblPr>", &format!(r#"<w:tblPr><w:tblStyle w:val="{LAYOUT_STYLE}"/>"#), 1);
    };
    let mut texts = String::new();
    for (name, text) in [("tblCaption", &reading.title), ("tblDescription", &reading.summary)] {
        if !text.is_empty() {
            texts += &format!(r#"<w:{name} w:val="{}"/>"#, escape(text));
        }
    }
    table.replacen("</w:tblPr>", &(texts + "</w:tblPr>"), 1)
}

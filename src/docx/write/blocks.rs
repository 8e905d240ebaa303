//! Paragraphs and tables through docx-rs. Only what books use is written, and only where it
//! differs from the paragraph's style, so that editing a style changes the book.

use std::{ops::Range, sync::Arc};

use docx_rs::{self as dx, BuildXML, FieldCharType, WidthType};

use super::{Used, drawing, finish};
use crate::{
    Error, Result,
    color::Color,
    document::*,
    docx::xml::Element,
    text::{BUILT_IN_FAMILY, Face, Shaper},
};

/// More than a page has pictures and bookmarks.
pub(super) const IDS_PER_PIECE: u32 = 4096;

/// Encodes one page, header or footer.
pub(super) struct Encoder<'a, 'f> {
    styles: &'a [Style],
    shaper: &'a mut Shaper<'f>,
    last_id: u32,
    /// Those of the block being encoded, in order.
    drawings: Vec<Element>,
    used: Used,
}

/// Word's ids for its own styles: "heading 1" is `Heading1`, and "toc 1" `TOC1`.
pub(super) fn style_id(name: &str) -> String {
    let capitalized =
        |word: &str| if word == "toc" { "TOC".into() } else { word[..1].to_uppercase() + &word[1..] };
    name.split_whitespace().map(capitalized).collect()
}

impl<'a, 'f> Encoder<'a, 'f> {
    pub(super) fn new(styles: &'a [Style], shaper: &'a mut Shaper<'f>, piece: u32) -> Self {
        Self { styles, shaper, last_id: piece * IDS_PER_PIECE, drawings: Vec::new(), used: Used::default() }
    }

    /// `section` goes into the last paragraph.
    pub(super) fn encode(mut self, blocks: &[Block], mut section: Option<Element>) -> Result<(String, Used)> {
        let mut xml = String::new();
        for (index, block) in blocks.iter().enumerate() {
            let raw = match block {
                Block::Paragraph(paragraph) => self.paragraph(paragraph)?.build(),
                Block::Table(table) => self.table(table)?.build(),
            };
            let mut element = finish::tidy(&raw, &mut self.drawings.drain(..))?;
            if let Some(section) = section.take_if(|_| index + 1 == blocks.len()) {
                let properties = element.children.first_mut().filter(|first| first.name() == "pPr");
                properties
                    .ok_or_else(|| Error::new("a section must end in a paragraph"))?
                    .children
                    .push(section);
            }
            element.write(&mut xml);
        }
        Ok((xml, self.used))
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn paragraph(&mut self, paragraph: &Paragraph) -> Result<dx::Paragraph> {
        let style = self.styles.iter().find(|style| style.name == paragraph.style).unwrap_or(&self.styles[0]);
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
        if let Some(family) =
            inline.format.font.as_ref().filter(|&family| !self.used.families.contains(family))
        {
            self.used.families.insert(family.clone());
        }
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
            Content::Drawing(drawing) => {
                let id = self.next_id();
                self.drawings.push(drawing::picture(drawing, id)?);
                self.used.pictures.insert(drawing.picture.id(), drawing.picture.clone());
                runs.push(run().add_break(finish::DRAWING_PLACEHOLDER));
            }
            Content::Shape(shape) => {
                let id = self.next_id();
                self.drawings.push(drawing::shape(shape, id)?);
                runs.push(run().add_break(finish::DRAWING_PLACEHOLDER));
            }
            Content::Rule(_) | Content::ColumnBreak | Content::Footnote(_) | Content::Bookmark(_) => {}
        }
        Ok(())
    }

    fn table(&mut self, table: &Table) -> Result<dx::Table> {
        use dx::TableBorderPosition::*;
        let mut rows = Vec::new();
        for row in &table.rows {
            let cells = row.placed().map(|(column, cell)| {
                self.cell(cell, table.columns[column..column + cell.span].iter().sum())
            });
            let written = dx::TableRow::new(cells.collect::<Result<_>>()?).cant_split();
            rows.push(match row.height {
                Height::Exact(height) => written.row_height(height as f32).height_rule(dx::HeightRule::Exact),
                Height::AtLeast(height) => {
                    written.row_height(height as f32).height_rule(dx::HeightRule::AtLeast)
                }
                Height::Auto => written,
            });
        }
        let Sides { top, left, bottom, right } = table.borders;
        let lines = [
            (Top, top),
            (Left, left),
            (Bottom, bottom),
            (Right, right),
            (InsideH, table.between_rows),
            (InsideV, table.between_columns),
        ];
        let lines = lines.into_iter().filter_map(|(side, line)| {
            line.map(|line| {
                dx::TableBorder::new(side)
                    .border_type(stroke(line))
                    .size(line.weight.into())
                    .color(line.color.hex())
            })
        });
        Ok(dx::Table::without_borders(rows)
            .set_borders(lines.fold(dx::TableBorders::with_empty(), dx::TableBorders::set))
            .set_grid(table.columns.iter().map(|&width| width as usize).collect())
            .width(table.columns.iter().sum::<i32>() as usize, WidthType::Dxa)
            .layout(dx::TableLayoutType::Fixed)
            .align(dx::TableAlignmentType::Center)
            .margins(dx::TableCellMargins::new().margin(0, 0, 0, 0)))
    }

    fn cell(&mut self, cell: &Cell, width: i32) -> Result<dx::TableCell> {
        use dx::TableCellBorderPosition::*;
        let align = match cell.align {
            Align::Center => dx::VAlignType::Center,
            Align::End => dx::VAlignType::Bottom,
            Align::Start | Align::Justify => dx::VAlignType::Top,
        };
        let Sides { top, left, bottom, right } = cell.borders;
        let lines = [(Top, top), (Left, left), (Bottom, bottom), (Right, right)].into_iter().filter_map(
            |(side, line)| {
                line.map(|line| {
                    dx::TableCellBorder::new(side)
                        .border_type(stroke(line))
                        .size(line.weight.into())
                        .color(line.color.hex())
                })
            },
        );
        let mut written = dx::TableCell::new().width(width as usize, WidthType::Dxa).vertical_align(align);
        written =
            written.set_borders(lines.fold(dx::TableCellBorders::with_empty(), dx::TableCellBorders::set));
        if cell.span > 1 {
            written = written.grid_span(cell.span);
        }
        if let Some(color) = cell.shade {
            written = written.shading(shading(color));
        }
        cell.blocks.iter().try_fold(written, |written, block| match block {
            Block::Paragraph(paragraph) => Ok(written.add_paragraph(self.paragraph(paragraph)?)),
            Block::Table(table) => Ok(written.add_table(self.table(table)?)),
        })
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

fn run_fonts(family: &str) -> dx::RunFonts {
    dx::RunFonts::new().ascii(family).hi_ansi(family).east_asia(family).cs(family)
}

fn shading(color: Color) -> dx::Shading {
    dx::Shading::new().fill(color.hex())
}

fn stroke(border: Border) -> dx::BorderType {
    match border.stroke {
        _ if border.weight == 0 => dx::BorderType::Nil,
        Stroke::Solid => dx::BorderType::Single,
        Stroke::Dashed => dx::BorderType::DashSmallGap,
        Stroke::Dotted => dx::BorderType::Dotted,
        Stroke::Double => dx::BorderType::Double,
    }
}

pub(super) fn run_properties(format: &TextFormat, base: &TextFormat) -> dx::RunProperty {
    let mut written = dx::RunProperty::new();
    if format.font != base.font {
        written = written.fonts(run_fonts(format.font.as_deref().unwrap_or(BUILT_IN_FAMILY)));
    }
    if format.italic != base.italic {
        written = if format.italic { written.italic() } else { written.disable_italic() };
    }
    if format.underline != base.underline {
        written = written.underline(if format.underline { "single" } else { "none" });
    }
    if format.size != base.size {
        written = written.size(format.size as usize / 10);
    }
    if format.color != base.color {
        written = written.color(format.color.hex());
    }
    if format.bold != base.bold {
        written = if format.bold { written.bold() } else { written.disable_bold() };
    }
    if format.tracking != base.tracking {
        written = written.spacing(format.tracking);
    }
    written
}

pub(super) fn paragraph_properties(
    format: &ParagraphFormat,
    base: &ParagraphFormat,
) -> dx::ParagraphProperty {
    let mut written = dx::ParagraphProperty::new();
    if format.align != base.align {
        written = written.align(match format.align {
            Align::Start => dx::AlignmentType::Left,
            Align::Center => dx::AlignmentType::Center,
            Align::End => dx::AlignmentType::Right,
            Align::Justify => dx::AlignmentType::Both,
        });
    }
    if (format.left, format.right, format.first_line) != (base.left, base.right, base.first_line) {
        written = written.indent(
            Some(format.left),
            Some(dx::SpecialIndentType::Hanging(-format.first_line)),
            Some(format.right),
            None,
        );
    }
    if (format.before, format.after, format.line) != (base.before, base.after, base.line) {
        let (rule, line) = match format.line {
            LineSpacing::Multiple(line) => (dx::LineSpacingType::Auto, line),
            LineSpacing::Exact(line) => (dx::LineSpacingType::Exact, line),
            LineSpacing::AtLeast(line) => (dx::LineSpacingType::AtLeast, line),
        };
        written = written.line_spacing(
            dx::LineSpacing::new()
                .before(format.before as u32)
                .after(format.after as u32)
                .line_rule(rule)
                .line(line),
        );
    }
    written.tabs = format.tabs.iter().map(tab).collect();
    written.keep_next = (format.keep_next && !base.keep_next).then_some(true);
    written.bidi = format.right_to_left.then_some(true);
    written.page_break_before = format.page_break_before.then_some(true);
    written.shading = format.shade.filter(|_| format.shade != base.shade).map(shading);
    if let Some(depth) = format.outline.filter(|_| format.outline != base.outline) {
        written = written.outline_lvl(depth.into());
    }
    if let Some(borders) = format.borders.as_deref().filter(|_| format.borders != base.borders) {
        use dx::ParagraphBorderPosition::*;
        let lines =
            [(Top, borders.top), (Left, borders.left), (Bottom, borders.bottom), (Right, borders.right)]
                .into_iter()
                .filter_map(|(side, line)| {
                    line.map(|line| {
                        dx::ParagraphBorder::new(side)
                            .val(stroke(line))
                            .size(line.weight.into())
                            .space(line.space.into())
                            .color(line.color.hex())
                    })
                });
        written =
            written.set_borders(lines.fold(dx::ParagraphBorders::with_empty(), dx::ParagraphBorders::set));
    }
    written
}

fn tab(tab: &Tab) -> dx::Tab {
    let written = dx::Tab::new().pos(tab.position as usize).val(match tab.align {
        TabAlign::Start => dx::TabValueType::Left,
        TabAlign::Center => dx::TabValueType::Center,
        TabAlign::End => dx::TabValueType::Right,
        TabAlign::Decimal => dx::TabValueType::Decimal,
    });
    match tab.leader {
        Some('_') => written.leader(dx::TabLeaderType::Underscore),
        Some(_) => written.leader(dx::TabLeaderType::Dot),
        None => written,
    }
}

//! Paragraphs: their properties from every source, and their place among their neighbours.

use super::{
    Blocks, Definitions, Reader, Surroundings,
    numbering::List,
    runs::Line,
    signs,
    styles::{ParagraphProperties, RunProperties},
    symbols, values,
};
use crate::{
    Result,
    color::Color,
    document::{
        Align, Block, Content, Inline, LineSpacing, Paragraph, ParagraphFormat, ReadAs, Tab, TabAlign,
    },
    docx::xml::Element,
    units::INCH,
};

/// What a paragraph's successor needs to know of it.
pub(super) struct Neighbour {
    style: Option<compact_str::CompactString>,
    contextual: bool,
}

impl Definitions {
    /// A paragraph's properties, those of its text, and its depth in a list if it is in one.
    fn paragraph(
        &self,
        own: Option<&Element>,
        around: Surroundings,
    ) -> (ParagraphProperties, RunProperties, Option<(usize, List<'_>)>) {
        let Self { styles, lists, .. } = self;
        let style = own.and_then(|own| own.value("pStyle"));
        let mut layers = [around.layers, &styles.chain(style, "paragraph")].concat();
        let resolve = |layers: &[&Element]| {
            let (mut properties, text) = styles.resolve(layers);
            if let Some(own) = own {
                properties.apply(own);
            }
            (properties, text)
        };
        let (mut properties, mut text) = resolve(&layers);
        let list = properties.list.and_then(|id| lists.get(id, styles));
        let item =
            list.map(|list| (properties.list_level.unwrap_or_else(|| list.depth_of_style(style)), list));
        if let Some(level) = item.as_ref().and_then(|(depth, list)| list.level(*depth)) {
            // A list's indents beat the style's, unless it is that style which names the list.
            let names_list = |layer: &&Element| {
                layer.child("pPr").is_some_and(|properties| properties.child("numPr").is_some())
            };
            let from_style = own.is_none_or(|own| own.child("numPr").is_none());
            layers.insert(
                layers.iter().rposition(names_list).filter(|_| from_style).unwrap_or(layers.len()),
                level,
            );
            properties = resolve(&layers).0;
        }
        let style_name = layers.last().and_then(|style| style.value("name")).unwrap_or_default();
        if let Some((depth, _)) = item.as_ref().filter(|(depth, list)| list.level(*depth).is_some()) {
            properties.format.read_as = ReadAs::Item(*depth as u8);
        } else if style_name.eq_ignore_ascii_case("title") {
            properties.format.read_as = ReadAs::Heading(0);
        }
        if !text.colored {
            let is_dark = properties.format.shade.or(around.shade).is_some_and(|shade| shade.luma() < 80);
            text.format.color = around.ink.unwrap_or(if is_dark { Color::WHITE } else { Color::BLACK });
        }
        (properties, text, item)
    }
}

impl Reader<'_> {
    pub(super) fn paragraph(
        &mut self,
        element: &Element,
        around: Surroundings,
        blocks: &mut Blocks,
    ) -> Result<()> {
        self.place.paragraphs += 1;
        self.budget.spend(1, 0)?;
        let own = element.child("pPr");
        let style = own.and_then(|own| own.value("pStyle"));
        let (mut properties, text, item) = self.definitions.paragraph(own, around);
        if properties.framed {
            self.warn("a frame or drop capital is printed in the flow of the text");
        }

        let mark_properties = own.and_then(|own| own.child("rPr"));
        let mark = self.definitions.styles.run(&text, mark_properties);
        let mut line = Line {
            inlines: std::mem::take(&mut blocks.carried.inlines),
            base: text,
            link: None,
            tabs: Vec::new(),
        };
        self.inlines(&element.children, &mut line)?;
        while self.fields.hide_what_follows() {
            self.warn("a field does not end in its paragraph, and may show the wrong text");
            self.end_field(&mut line);
        }
        self.remember_words(&line.inlines);
        let section = own.and_then(|own| own.child("sectPr"));
        if section.is_some() {
            self.budget.section()?;
        }
        // A deleted or hidden paragraph mark joins its paragraph to the next.
        let deleted =
            mark_properties.is_some_and(|mark| mark.child("del").or(mark.child("moveFrom")).is_some());
        if (deleted || (mark.hidden && line.inlines.is_empty())) && section.is_none() {
            blocks.carried.inlines = line.inlines;
            return Ok(());
        }
        if overflows_exact_line(&line.inlines, &properties.format) {
            self.warn("a picture is taller than its line, whose spacing is set to \"exactly\", and overlaps what is above");
        }
        // A paragraph that only carries a section break is no item of its list.
        let is_blank = line.inlines.iter().all(|inline| matches!(inline.content, Content::Bookmark(_)));
        let label = item
            .filter(|_| section.is_none() || !is_blank)
            .map(|(depth, list)| self.label(&list, depth, &mark, &mut properties.format))
            .unwrap_or_default();
        self.budget.spend(label.len(), 0)?;
        let after_break =
            usize::from(matches!(&line.inlines[..], [first, _, ..] if first.content.breaks_flow()));
        line.inlines.splice(after_break..after_break, label);
        let undrawn = line.inlines.len();
        signs::draw_missing(&mut line.inlines, &self.definitions.fonts);
        self.budget.spend(line.inlines.len().saturating_sub(undrawn), 0)?;
        line.inlines.shrink_to_fit();
        self.budget.font(&mark.format)?;
        line.inlines.iter().try_for_each(|inline| self.budget.font(&inline.format))?;
        properties.format.alignment_tabs = line.tabs;
        let paragraph =
            Paragraph { style: "", format: properties.format, mark: mark.format, inlines: line.inlines };
        blocks.push(
            paragraph,
            Neighbour { style: style.map(Into::into), contextual: properties.contextual },
            section,
        );
        Ok(())
    }

    /// A list item's bullet or number, and what follows it.
    fn label(
        &mut self,
        list: &List,
        depth: usize,
        mark: &RunProperties,
        paragraph: &mut ParagraphFormat,
    ) -> Vec<Inline> {
        let Some(level) = list.level(depth) else { return Vec::new() };
        let mut text = list.next_label(depth, &mut self.counters);
        let mut format = self.definitions.styles.run(mark, level.child("rPr")).format;
        format.underline = false;
        match level.value("numFmt") {
            Some("bullet") => {
                let font = format.font.clone().unwrap_or_default();
                let symbolic = |c: char| ('\u{F000}'..='\u{F0FF}').contains(&c);
                let printable = |c: &char| signs::is_known(*c) || self.definitions.fonts.can_draw(*c);
                // Any bullet is better than a refusal for want of a font.
                text = text
                    .chars()
                    .map(|c| {
                        if symbolic(c) { symbols::character(c, &font) } else { Some(c) }
                            .filter(printable)
                            .unwrap_or('•')
                    })
                    .collect();
                format.font = mark.format.font.clone();
            }
            Some(other) if other != "none" && values::numerals(other).is_none() => {
                self.warn(&format!("a list numbered in the style \"{other}\" is numbered with digits"));
            }
            _ => {}
        }
        text.retain(|c| !c.is_control());
        let gap = match level.value("suff") {
            Some("nothing") => None,
            Some("space") => Some(format.text(" ")),
            _ => Some(format.inline(Content::Tab)),
        };
        let mut label = Vec::new();
        if align_label(level, paragraph) {
            label.push(format.inline(Content::Tab));
        }
        label.push(format.text(text));
        label.extend(gap);
        label
    }

    /// Keeps a paragraph's first words, by which the next warning says where it is.
    fn remember_words(&mut self, inlines: &[Inline]) {
        let mut texts = inlines
            .iter()
            .filter_map(|inline| if let Content::Text(text) = &inline.content { Some(text) } else { None });
        if let Some(text) = texts.find(|text| text.trim().len() > 3) {
            self.place.last_words = text.trim().chars().take(40).collect();
        }
    }
}

fn overflows_exact_line(inlines: &[Inline], format: &ParagraphFormat) -> bool {
    let LineSpacing::Exact(line) = format.line else { return false };
    inlines.iter().filter_map(|inline| inline.content.inline_extent()).any(|extent| extent.height > line)
}

/// Where a number ends or is centred at the start of its line, makes that a tab stop and starts
/// the line further out. Returns whether it did.
fn align_label(level: &Element, format: &mut ParagraphFormat) -> bool {
    let align = match values::align(level.value("lvlJc")) {
        _ if format.first_line >= 0 || format.right_to_left => return false,
        Align::End => TabAlign::End,
        Align::Center => TabAlign::Center,
        Align::Start | Align::Justify => return false,
    };
    let position = format.left + format.first_line;
    format.tabs.retain(|tab| tab.position > position);
    format.tabs.insert(0, Tab { position, align, leader: None });
    format.first_line -= INCH / 2;
    true
}

impl Blocks {
    fn push(&mut self, mut paragraph: Paragraph, this: Neighbour, section: Option<&Element>) {
        if let (Some(last), Some(Block::Paragraph(previous))) = (&self.last, self.list.last_mut())
            && last.style == this.style
        {
            if last.contextual {
                previous.format.after = 0;
            }
            if this.contextual {
                paragraph.format.before = 0;
            }
        }
        // A paragraph that only carries a section break takes no room, unless it is all the section has.
        let section_start = self.section_ends.last().map_or(0, |end| end.0);
        if section.is_none() || !paragraph.inlines.is_empty() || self.list.len() == section_start {
            self.list.push(paragraph.into());
        }
        self.last = Some(this);
        if let Some(section) = section {
            self.section_ends.push((self.list.len(), section.clone()));
        }
    }
}

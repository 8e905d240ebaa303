//! What stands in a paragraph: runs, links, bookmarks.

use std::sync::Arc;

use unicode_script::{Script, UnicodeScript};

use super::{
    Reader, drawing,
    fields::target,
    styles::{self, RunProperties},
    symbols, unwrapped, values,
};
use crate::{
    Result,
    document::{Content, Field, Inline, Tab, TabAlign, Target, TextFormat},
    docx::xml::Element,
    units::{INCH, Twips, times},
};

/// A paragraph's content so far.
pub(super) struct Line {
    pub inlines: Vec<Inline>,
    pub base: RunProperties,
    pub link: Option<Arc<Target>>,
    /// The stops that alignment tabs bring with them.
    pub tabs: Vec<Tab>,
}

pub(super) fn bookmark(start: &Element) -> Option<Inline> {
    Some(TextFormat::default().inline(Content::Bookmark(start.get("name")?.to_owned())))
}

impl Reader<'_> {
    pub(super) fn inlines(&mut self, elements: &[Element], line: &mut Line) -> Result<()> {
        for element in elements {
            match element.name() {
                "r" => {
                    let properties = self.definitions.styles.run(&line.base, element.child("rPr"));
                    self.run_content(&element.children, &properties, line)?;
                }
                "hyperlink" => {
                    let address =
                        element.get("id").and_then(|id| self.links.get(id)).map(|link| &*link.target);
                    let outer = std::mem::replace(&mut line.link, target(address, element.get("anchor")));
                    self.nested(|reader| reader.inlines(&element.children, line))?;
                    line.link = outer;
                }
                "fldSimple" => {
                    self.fields.begin(element.get("instr").unwrap_or_default(), &line.base.format);
                    self.fields.separate();
                    self.nested(|reader| reader.inlines(&element.children, line))?;
                    self.end_field(line);
                }
                "bookmarkStart" => {
                    self.budget.spend(1, 0)?;
                    line.inlines.extend(bookmark(element));
                }
                "oMath" | "oMathPara" => {
                    self.warn("an equation is left out");
                    self.budget.spend(1, 0)?;
                    line.inlines
                        .push(line.base.format.inline(room_for_equation(element, line.base.format.size)));
                }
                "subDoc" => self.warn("a subdocument is left out"),
                _ => match unwrapped(element) {
                    Some(children) => self.nested(|reader| reader.inlines(children, line))?,
                    None => self.skip(element),
                },
            }
        }
        Ok(())
    }

    fn run_content(&mut self, elements: &[Element], run: &RunProperties, line: &mut Line) -> Result<()> {
        for element in elements {
            let content = match element.name() {
                "fldChar" => {
                    self.field_mark(element, run, line);
                    None
                }
                "instrText" => {
                    self.fields.instruct(&element.text);
                    None
                }
                "t" => Some(Content::Text(element.text.to_string())),
                "tab" => Some(Content::Tab),
                "ptab" => {
                    line.tabs.extend(alignment_tab(element).filter(|tab| !line.tabs.contains(tab)));
                    Some(Content::Tab)
                }
                "br" if element.get("type") == Some("page") => Some(Content::PageBreak),
                "br" if element.get("type") == Some("column") => Some(Content::ColumnBreak),
                "br" | "cr" => Some(Content::LineBreak),
                "noBreakHyphen" => Some(Content::Text("\u{2060}-\u{2060}".into())),
                "pgNum" => Some(Content::Field(Box::new(Field::Page(None)))),
                "dayShort" | "dayLong" | "monthShort" | "monthLong" | "yearShort" | "yearLong" => {
                    self.warn("a date is left out");
                    None
                }
                "sym" => self.symbol(element),
                "drawing" => self.drawing(element)?,
                "pict" | "object" => {
                    for drawing in self.legacy_drawings(element)?.into_iter().filter(|_| !run.hidden) {
                        self.push(drawing, run, line);
                    }
                    None
                }
                "ruby" => {
                    self.warn("a phonetic guide is left out");
                    self.nested(|reader| {
                        reader.inlines(element.child("rubyBase").map_or(&[], |base| &base.children), line)
                    })?;
                    None
                }
                "footnoteReference" | "endnoteReference" if !run.hidden => {
                    for content in self.note(element)? {
                        self.push(content, run, line);
                    }
                    None
                }
                "footnoteRef" | "endnoteRef" => self.notes.mark.clone().map(Content::Text),
                "commentReference" => {
                    self.warn("a comment is left out");
                    None
                }
                "contentPart" => {
                    self.warn("handwriting is left out");
                    None
                }
                _ => {
                    match unwrapped(element) {
                        Some(children) => self.nested(|reader| reader.run_content(children, run, line))?,
                        None => self.skip(element),
                    }
                    None
                }
            };
            self.budget.spend(usize::from(content.is_some()), element.text.len())?;
            if let Some(content) = content
                && !run.hidden
            {
                self.push(content, run, line);
            }
        }
        Ok(())
    }

    fn field_mark(&mut self, mark: &Element, run: &RunProperties, line: &mut Line) {
        match mark.get("fldCharType") {
            Some("begin") => {
                if let Some(value) = form_value(mark) {
                    self.push(Content::Text(value), run, line);
                }
                self.fields.begin("", &run.format);
            }
            Some("separate") => self.fields.separate(),
            _ => self.end_field(line),
        }
    }

    pub(super) fn end_field(&mut self, line: &mut Line) {
        match self.fields.end() {
            Ok(Some(inline)) => {
                line.inlines.push(Inline { link: line.link.clone().or(inline.link), ..inline })
            }
            Ok(None) => {}
            Err(name) => self.warn(&format!("a field ({name}) is left out")),
        }
    }

    fn push(&mut self, content: Content, run: &RunProperties, line: &mut Line) {
        if self.fields.swallows(&content, &run.format) {
            return;
        }
        let link = line.link.clone().or_else(|| self.fields.link());
        let Content::Text(text) = content else {
            return line.inlines.push(Inline { content, format: run.format.clone(), link });
        };
        run.effects().for_each(|effect| self.warn(&format!("{effect} is left out")));
        for (text, format) in styled_text(&text, run) {
            // Editors cut words into runs at random, which must not undo kerning or Arabic joining.
            match line.inlines.last_mut() {
                Some(Inline { content: Content::Text(last), format: same, link: same_link })
                    if *same == format && *same_link == link =>
                {
                    last.push_str(&text)
                }
                _ => line.inlines.push(Inline { content: Content::Text(text), format, link: link.clone() }),
            }
        }
    }

    fn symbol(&mut self, element: &Element) -> Option<Content> {
        let font = element.get("font").unwrap_or_default();
        let code = element.get("char").and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        let symbol = code.and_then(|code| {
            symbols::character(code, font)
                .or(Some(code).filter(|code| ('\u{100}'..'\u{E000}').contains(code)))
        });
        if symbol.is_none() {
            self.warn(&format!("a symbol from the font {font} is left out"));
        }
        symbol.map(|symbol| Content::Text(symbol.into()))
    }
}

/// A guess at the room that an equation takes in type of that size.
fn room_for_equation(equation: &Element, size: Twips) -> Content {
    /// Its length in characters, and its height in lines.
    fn measure(element: &Element) -> (usize, usize) {
        let parts = element.children.iter().map(measure);
        match element.name() {
            "t" => (element.text.chars().count(), 1),
            "f" | "eqArr" | "m" | "oMathPara" => {
                parts.fold((0, 0), |all, part| (all.0.max(part.0), all.1 + part.1))
            }
            _ => parts.fold((0, 0), |all, part| (all.0 + part.0, all.1.max(part.1))),
        }
    }
    let (characters, lines) = measure(equation);
    let width = times(size, 0.65 * characters as f32).min(6 * INCH);
    let height = times(size, 1.1 * lines as f32 - 0.3).clamp(0, 8 * INCH);
    drawing::blank(width, height)
}

/// The stop that an alignment tab brings with it. Layout knows the width, and gives it its place.
fn alignment_tab(element: &Element) -> Option<Tab> {
    let align = match element.get("alignment")? {
        "center" => TabAlign::Center,
        "right" => TabAlign::End,
        _ => return None,
    };
    Some(Tab { position: 0, align, leader: styles::leader(element) })
}

/// What a check box or a drop-down list of Word's older forms shows.
fn form_value(mark: &Element) -> Option<String> {
    if let Some(list) = mark.find("ddList") {
        let chosen = values::number(list.value("result").or(list.value("default"))).unwrap_or(0);
        return Some(list.all("listEntry").nth(chosen.try_into().ok()?)?.get("val")?.into());
    }
    let checkbox = mark.find("checkBox")?;
    let checked = checkbox.child("checked").or(checkbox.child("default")).is_some_and(values::switch);
    Some(if checked { "☒" } else { "☐" }.into())
}

/// A run's text as it is printed, cut where its font or size changes.
fn styled_text(text: &str, run: &RunProperties) -> Vec<(String, TextFormat)> {
    let mut parts: Vec<(String, TextFormat)> = Vec::new();
    for c in text.chars().filter(|&c| c != '\u{AD}' && (!c.is_control() || c.is_whitespace())) {
        let mut format = run.format.clone();
        let symbol = format.font.as_deref().and_then(|font| symbols::character(c, font));
        let script = if c.is_ascii() { Script::Latin } else { c.script() };
        match script {
            // The sign is now Unicode's, which the symbol font does not have.
            _ if symbol.is_some() => format.font = None,
            Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul => {
                format.font = run.east_asian.clone().or(format.font);
            }
            Script::Arabic
            | Script::Hebrew
            | Script::Devanagari
            | Script::Bengali
            | Script::Tamil
            | Script::Thai => {
                format.font = run.complex.clone().or(format.font);
            }
            // An accent stays with its letter.
            Script::Inherited if let Some((_, last)) = parts.last() => format.font = last.font.clone(),
            _ => {}
        }
        if run.small_capitals && !run.capitals && c.is_lowercase() {
            format.size = format.size * 4 / 5;
        }
        if parts.last().is_none_or(|last| last.1 != format) {
            parts.push((String::new(), format));
        }
        let Some((part, _)) = parts.last_mut() else { continue };
        match symbol.unwrap_or(c) {
            c if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => part.push(' '),
            c if run.capitals || run.small_capitals => part.extend(c.to_uppercase()),
            c => part.push(c),
        }
    }
    parts
}

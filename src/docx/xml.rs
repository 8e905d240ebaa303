//! A small XML tree, read one branch at a time.
//!
//! Elements and attributes are looked up by local name, which serves both the transitional and the
//! strict namespaces, under any prefix.

use std::io::{BufRead, Take};

use compact_str::CompactString;
use quick_xml::{
    Reader,
    escape::{escape, resolve_predefined_entity, unescape},
    events::{BytesStart, Event},
};

pub(super) use crate::limits::DEEPEST;
use crate::{Error, Result};

/// A table takes three levels of XML, and a picture a dozen more.
const DEEPEST_XML: usize = 3 * DEEPEST + 24;
/// An element takes 25 times the memory of the shortest tag, so the limit on a file's size is not
/// enough. These bound the elements and attributes of one branch, and the bytes from tag to tag.
const MOST_NODES: usize = 8_000_000;
const LONGEST_TEXT: u64 = 32 << 20;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Element {
    /// With its prefix.
    pub tag: CompactString,
    pub attributes: Vec<(CompactString, CompactString)>,
    pub children: Vec<Element>,
    pub text: CompactString,
}

fn local(name: &str) -> &str {
    name.bytes().position(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}

pub(super) fn damaged(why: impl std::fmt::Display) -> Error {
    Error::new(format!("the DOCX file is damaged: {why}"))
        .with_hint("copy it again, or open it in a word processor and save it")
}

pub(super) fn too_deep() -> Error {
    crate::limits::too_deep().with_hint("take some tables, text boxes or groups out of each other")
}

pub(super) fn too_much(what: impl std::fmt::Display) -> Error {
    Error::new(format!("it is past the limit of {what}")).with_hint("split it into smaller files")
}

impl Element {
    pub(super) fn new(tag: &str) -> Self {
        Self { tag: tag.into(), ..Self::default() }
    }

    pub(super) fn parse(xml: impl BufRead) -> Result<Self> {
        let mut parser = Parser::new(xml);
        let root = parser.next()?.ok_or_else(|| damaged("one of its parts is empty"))?;
        let root = parser.complete(root)?;
        parser.finish().map(|()| root)
    }

    pub(super) fn name(&self) -> &str {
        local(&self.tag)
    }

    /// An attribute's value. A declaration such as `xmlns:w` is not the attribute `w`.
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let is_named = |key: &str| local(key) == name && !key.starts_with("xmlns:");
        self.attributes.iter().find(|(key, _)| is_named(key)).map(|(_, value)| &**value)
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.attributes.retain(|attribute| attribute.0 != name);
        self.attributes.push((name.into(), value.into()));
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children.iter().filter(move |child| child.name() == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Element> {
        self.children.iter().find(|child| child.name() == name)
    }

    /// The first element of that name at any depth.
    pub(super) fn find(&self, name: &str) -> Option<&Element> {
        self.children
            .iter()
            .find_map(|child| if child.name() == name { Some(child) } else { child.find(name) })
    }

    /// The `val` of a child, which is how most properties are given.
    pub(super) fn value(&self, child: &str) -> Option<&str> {
        self.child(child)?.get("val")
    }

    pub(super) fn write(&self, out: &mut String) {
        out.extend(["<", &self.tag]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\"", &escape(&**value), "\""]);
        }
        if self.children.is_empty() && self.text.is_empty() {
            return out.push_str("/>");
        }
        out.extend([">", &escape(&*self.text)]);
        self.children.iter().for_each(|child| child.write(out));
        out.extend(["</", &self.tag, ">"]);
    }
}

/// Reads start tags one by one, so that a long document need not be in memory as a whole.
pub(super) struct Parser<R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    depth: usize,
    /// The text since the last tag.
    text: CompactString,
}

impl<R: BufRead> Parser<R> {
    pub(super) fn new(xml: R) -> Self {
        let mut reader = Reader::from_reader(xml.take(0));
        reader.config_mut().expand_empty_elements = true;
        Self { reader, buffer: Vec::new(), depth: 0, text: CompactString::default() }
    }

    /// Enters the next element, still without its content; `None` at the end of the current one.
    pub(super) fn next(&mut self) -> Result<Option<Element>> {
        self.text.clear();
        self.reader.get_mut().set_limit(LONGEST_TEXT);
        loop {
            self.buffer.clear();
            let event = self.reader.read_event_into(&mut self.buffer);
            if self.reader.get_ref().limit() == 0 {
                return Err(too_much(format!("{} MiB of text", LONGEST_TEXT >> 20)));
            }
            match event.map_err(damaged)? {
                Event::Start(_) if self.depth >= DEEPEST_XML => return Err(too_deep()),
                Event::Start(start) => {
                    self.depth += 1;
                    return element(&start).map(Some);
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    return Ok(None);
                }
                Event::Text(text) => self.text.push_str(utf8(&text)?),
                Event::CData(text) => self.text.push_str(utf8(&text)?),
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                    Some(c) => self.text.push(c),
                    None => self.text.push_str(
                        resolve_predefined_entity(utf8(&entity)?)
                            .ok_or_else(|| damaged("it uses an undefined entity"))?,
                    ),
                },
                Event::DocType(_) => {
                    return Err(damaged("it has a document type declaration, which DOCX forbids"));
                }
                Event::Eof if self.depth > 0 => return Err(damaged("it is cut short")),
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads the content of the element just entered.
    pub(super) fn complete(&mut self, element: Element) -> Result<Element> {
        self.branch(element, &mut 0)
    }

    /// Checks that nothing follows the root element.
    pub(super) fn finish(mut self) -> Result<()> {
        self.next()?.map_or(Ok(()), |_| Err(damaged("one of its parts goes on after its end")))
    }

    fn branch(&mut self, mut element: Element, nodes: &mut usize) -> Result<Element> {
        *nodes += 1 + element.attributes.len();
        if *nodes > MOST_NODES {
            return Err(too_much(format!(
                "{} million XML nodes in one table or paragraph",
                MOST_NODES / 1_000_000
            )));
        }
        while let Some(child) = self.next()? {
            element.children.push(self.branch(child, nodes)?);
        }
        if element.children.is_empty() {
            element.text = std::mem::take(&mut self.text);
        }
        Ok(element)
    }
}

fn utf8(bytes: &[u8]) -> Result<&str> {
    std::str::from_utf8(bytes).map_err(|_| damaged("its text is not UTF-8"))
}

fn element(start: &BytesStart) -> Result<Element> {
    let mut element = Element::new(utf8(start.name().into_inner())?);
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        let value = unescape(utf8(&attribute.value)?).map_err(damaged)?;
        element.attributes.push((utf8(attribute.key.into_inner())?.into(), value.into()));
    }
    Ok(element)
}

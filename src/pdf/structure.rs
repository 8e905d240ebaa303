//! The structure tree (ISO 32000-1, 14.7), which screen readers follow. It is written as the pages
//! come: a block waits only until a page has no more of it.

use std::{collections::VecDeque, fmt::Write as _, io::Write, sync::Arc};

use lopdf::{Object, ObjectId, dictionary};

use super::{
    file::{File, push_integer},
    marks::{self, Mark},
    pack,
};
use crate::{
    Result,
    document::{Axis, Sides},
    layout::{Element, Role, Tag},
};

const DEEPEST_HEADING: usize = 6;
/// A width in which 25 of [`references`] stand above each other.
const ROW_OF_REFERENCES: usize = 300;

pub(super) struct Structure {
    /// Whether all that the file shows is in it, and described.
    pub is_whole: bool,
    root: ObjectId,
    document: ObjectId,
    /// An element for each document that the file is made of.
    parts: Vec<Object>,
    /// The current document's, with its children so far.
    part: Option<ObjectId>,
    children: Vec<u32>,
    /// The blocks that the next page may add to, each with the last page that did.
    open: VecDeque<(Node, ObjectId)>,
    /// The depths of the headings that the next stands under. Its level is one more than their
    /// number, since none may be skipped.
    headings: Vec<u8>,
    /// The values of the parent tree, by their keys: for each page and link, its elements.
    parents: Vec<ObjectId>,
    /// The elements that have an identifier.
    named: Vec<(Vec<u8>, ObjectId)>,
}

struct Node {
    element: Arc<Element>,
    id: ObjectId,
    /// Where it begins.
    page: ObjectId,
    /// Of a figure, from the bottom left of its page.
    edges: Option<Sides<f32>>,
    /// By their order.
    children: Vec<(u32, Child)>,
}

enum Child {
    Node(Node),
    Mark { page: ObjectId, identifier: usize },
    Annotation { page: ObjectId, id: ObjectId },
}

impl Structure {
    pub(super) fn new(file: &mut File<impl Write>) -> Self {
        Self {
            is_whole: true,
            root: file.reserve(),
            document: file.reserve(),
            parts: Vec::new(),
            part: None,
            children: Vec::new(),
            open: VecDeque::new(),
            headings: Vec::new(),
            parents: Vec::new(),
            named: Vec::new(),
        }
    }

    /// The key that the next entry of the parent tree gets.
    pub(super) fn next_key(&self) -> usize {
        self.parents.len()
    }

    /// The element of the current document.
    pub(super) fn part(&mut self, file: &mut File<impl Write>) -> ObjectId {
        *self.part.get_or_insert_with(|| file.reserve())
    }

    /// Adds what a page of that height has marked. Returns the page's key.
    pub(super) fn add_page(
        &mut self,
        page: ObjectId,
        height: f32,
        marks: &[Mark],
        file: &mut File<impl Write>,
    ) -> Result<usize> {
        let mut in_order: Vec<(usize, &Mark)> = marks.iter().enumerate().collect();
        // A grid's cells are made before their content, so this numbers them as they are written.
        in_order.sort_by_key(|(_, mark)| mark.part.element.order);
        let mut owners = vec![0; marks.len()];
        for (identifier, Mark { part, edges }) in in_order {
            let node = self.node(&part.element, page, file);
            node.insert(part.order, Child::Mark { page, identifier });
            let upright = edges.map(|it| Sides { top: height - it.bottom, bottom: height - it.top, ..it });
            node.edges = marks::union(node.edges, upright);
            owners[identifier] = node.id.0;
        }
        while let Some((node, _)) = self.open.pop_front_if(|(_, last)| *last != page) {
            self.write_block(&node, file)?;
        }
        let id = file.reserve();
        file.put_written(id, &references(&owners), Some(ROW_OF_REFERENCES))?;
        self.parents.push(id);
        Ok(self.parents.len() - 1)
    }

    /// Adds a link's annotation to the page that was added last. Returns its key.
    pub(super) fn add_link(
        &mut self,
        page: ObjectId,
        id: ObjectId,
        tag: &Tag,
        file: &mut File<impl Write>,
    ) -> usize {
        let is_link = |element: &&Arc<Element>| matches!(element.role, Role::Link(_));
        // One in a footer, or on decoration, must still be reached.
        let alone = || Arc::new(Element { role: Role::Link(String::new()), order: 0, parent: None });
        let own = tag.part().and_then(|part| part.element.lineage().find(is_link));
        let node = self.node(&own.cloned().unwrap_or_else(alone), page, file);
        node.insert(u32::MAX, Child::Annotation { page, id });
        let owner = node.id;
        self.parents.push(owner);
        self.parents.len() - 1
    }

    /// Finds an element's node, or makes it and any above it.
    fn node(&mut self, element: &Arc<Element>, page: ObjectId, file: &mut File<impl Write>) -> &mut Node {
        let Some(parent) = &element.parent else {
            let known = self.open.iter().rposition(|(node, _)| Arc::ptr_eq(&node.element, element));
            let place = known.unwrap_or_else(|| {
                self.open.push_back((Node::new(element, file.reserve(), page), page));
                self.open.len() - 1
            });
            self.open[place].1 = page;
            return &mut self.open[place].0;
        };
        let parent = self.node(parent, page, file);
        let place = parent.children.binary_search_by_key(&element.order, |child| child.0);
        let place = place.unwrap_or_else(|_| {
            parent.insert(element.order, Child::Node(Node::new(element, file.reserve(), page)))
        });
        match &mut parent.children[place].1 {
            Child::Node(node) => node,
            _ => unreachable!("an element's order is its own"),
        }
    }

    fn write_block(&mut self, node: &Node, file: &mut File<impl Write>) -> Result<()> {
        let part = self.part(file);
        self.children.push(node.id.0);
        self.write(node, part, &mut String::new(), file)
    }

    /// A book has a hundred elements for each puzzle, so they are written without lopdf's objects.
    fn write(
        &mut self,
        node: &Node,
        parent: ObjectId,
        text: &mut String,
        file: &mut File<impl Write>,
    ) -> Result<()> {
        text.clear();
        text.extend(["<</S/", marks::type_name(&node.element.role)]);
        match node.element.role {
            Role::Heading(depth) => {
                self.headings.retain(|&above| above < depth);
                self.headings.push(depth);
                let _ = write!(text, "{}", self.headings.len().min(DEEPEST_HEADING));
            }
            Role::Footnote => {
                let name = format!("note{}", node.id.0);
                let _ = write!(text, "/ID({name})");
                self.named.push((name.into(), node.id));
            }
            _ => {}
        }
        node.write_attributes(text);
        push_reference(text, "/P ", parent);
        push_reference(text, "/Pg ", node.page);
        text.push_str("/K[");
        for (_, child) in &node.children {
            child.write(node.page, text);
        }
        text.push_str("]>>");
        let is_like_many = match &node.element.role {
            Role::Cell(cell) => cell.said.is_empty(),
            role => *role == Role::Row,
        };
        let width = is_like_many.then(|| (text.len() + 1).next_multiple_of(pack::NARROWEST));
        file.put_written(node.id, text, width)?;
        node.children.iter().try_for_each(|(_, child)| match child {
            Child::Node(child) => self.write(child, node.id, text, file),
            _ => Ok(()),
        })
    }

    /// Takes on the structure of a merged file, which has been copied under [`Self::part`].
    pub(super) fn adopt(
        &mut self,
        children: &[Object],
        parents: Vec<Object>,
        named: Vec<(Vec<u8>, ObjectId)>,
        file: &mut File<impl Write>,
    ) -> Result<()> {
        let mut indirect = |object: Object| object.as_reference().or_else(|_| file.add(object));
        for child in children {
            self.children.push(indirect(child.clone())?.0);
        }
        for parent in parents {
            self.parents.push(indirect(parent)?);
        }
        self.named.extend(named);
        Ok(())
    }

    pub(super) fn end_document(&mut self, language: Option<&str>, file: &mut File<impl Write>) -> Result<()> {
        while let Some((node, _)) = self.open.pop_front() {
            self.write_block(&node, file)?;
        }
        self.headings.clear();
        let Some(id) = self.part.take() else { return Ok(()) };
        let (document, children) = (self.document.0, references(&std::mem::take(&mut self.children)));
        let language = language.map(|tag| format!("/Lang({tag})")).unwrap_or_default();
        self.parts.push(id.into());
        file.put_written(id, &format!("<</S/Part/P {document} 0 R{language}/K{children}>>"), None)
    }

    /// Returns the root, unless nothing in the file is tagged.
    pub(super) fn finish(mut self, file: &mut File<impl Write>) -> Result<Option<ObjectId>> {
        if self.parts.is_empty() && self.parents.is_empty() {
            [self.document, self.root].into_iter().try_for_each(|id| file.put(id, Object::Null))?;
            return Ok(None);
        }
        let document =
            dictionary! { "Type" => "StructElem", "S" => "Document", "P" => self.root, "K" => self.parts };
        file.put(self.document, document)?;
        let pairs = (0..).zip(&self.parents).flat_map(|(key, &id)| [Object::Integer(key), id.into()]);
        let mut root = dictionary! {
            "Type" => "StructTreeRoot",
            "K" => self.document,
            "ParentTree" => file.add(dictionary! { "Nums" => Vec::from_iter(pairs) })?,
            "ParentTreeNextKey" => self.parents.len() as i64,
        };
        if !self.named.is_empty() {
            self.named.sort();
            let pairs =
                self.named.into_iter().flat_map(|(name, id)| [Object::string_literal(name), id.into()]);
            root.set("IDTree", file.add(dictionary! { "Names" => Vec::from_iter(pairs) })?);
        }
        file.put(self.root, root).map(|()| Some(self.root))
    }
}

impl Node {
    fn new(element: &Arc<Element>, id: ObjectId, page: ObjectId) -> Self {
        Self { element: element.clone(), id, page, edges: None, children: Vec::new() }
    }

    /// Returns the child's place.
    fn insert(&mut self, order: u32, child: Child) -> usize {
        let place = self.children.partition_point(|other| other.0 <= order);
        self.children.insert(place, (order, child));
        place
    }

    fn write_attributes(&self, text: &mut String) {
        match &self.element.role {
            Role::Table(words) if !words.is_empty() => {
                write_text("/T", words.lines().next().unwrap_or_default(), text);
                write_text("/A<</O/Table/Summary", words, text);
                text.push_str(">>");
            }
            Role::Cell(cell) => {
                if !cell.said.is_empty() {
                    write_text("/Alt", &cell.said, text);
                }
                if cell.heads.is_some() || (cell.columns, cell.rows) != (1, 1) {
                    let scope = match cell.heads {
                        Some(Axis::Row) => "/Scope/Row",
                        Some(Axis::Column) => "/Scope/Column",
                        None => "",
                    };
                    let _ =
                        write!(text, "/A<</O/Table/ColSpan {}/RowSpan {}{scope}>>", cell.columns, cell.rows);
                }
            }
            Role::Figure(words) => {
                write_text("/Alt", words, text);
                if let Some(Sides { left, top, right, bottom }) = self.edges {
                    let [left, low, right, high] = [left.floor(), top.floor(), right.ceil(), bottom.ceil()];
                    let _ = write!(text, "/A<</O/Layout/BBox[{left} {low} {right} {high}]>>");
                }
            }
            Role::Foreign(language) => write_text("/Lang", language, text),
            _ => {}
        }
    }
}

impl Child {
    /// As one of the children of an element that begins on `home`.
    fn write(&self, home: ObjectId, text: &mut String) {
        match *self {
            Self::Node(ref node) => push_reference(text, "", node.id),
            Self::Mark { page, identifier } if page == home => push_integer(text, identifier),
            Self::Mark { page, identifier } => {
                _ = write!(text, "<</Type/MCR/Pg {} 0 R/MCID {identifier}>>", page.0)
            }
            Self::Annotation { page, id } => {
                _ = write!(text, "<</Type/OBJR/Pg {} 0 R/Obj {} 0 R>>", page.0, id.0)
            }
        }
        text.push(' ');
    }
}

fn push_reference(text: &mut String, key: &str, id: ObjectId) {
    text.push_str(key);
    push_integer(text, id.0);
    text.push_str(" 0 R");
}

/// Appends a key, and a text string as its value.
fn write_text(key: &str, words: &str, text: &mut String) {
    text.push_str(key);
    // In these PDF's own encoding is Unicode's.
    if words.chars().all(|c| matches!(c, ' '..='~' | '¡'..='¬' | '®'..='ÿ')) {
        text.push('(');
        for c in words.chars() {
            match c {
                '(' | ')' | '\\' | '¡'.. => _ = write!(text, "\\{:03o}", u32::from(c)),
                _ => text.push(c),
            }
        }
        return text.push(')');
    }
    text.push_str("<FEFF");
    words.encode_utf16().for_each(|unit| _ = write!(text, "{unit:04X}"));
    text.push('>');
}

/// An array of the objects with those numbers.
fn references(numbers: &[u32]) -> String {
    let mut text = String::from("[");
    for &number in numbers {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
        // Aligned to the right, so that they stand above each other.
        text.extend([&"       "[digits.len().min(7)..], digits, " 0 R "]);
    }
    text + "]"
}

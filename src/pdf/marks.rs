//! Marked content (ISO 32000-1, 14.6), which ties what a page paints to the file's structure.

use std::sync::Arc;

use super::{file::push_integer, operations::Operations};
use crate::{
    document::Sides,
    layout::{Part, Placed, Role, Tag},
};

/// A stretch of a page's content. Its place among the page's marks is its identifier.
pub(super) struct Mark {
    /// The first of what it holds.
    pub part: Part,
    /// For a figure, the edges of what it paints.
    pub edges: Option<Sides<f32>>,
}

#[derive(Default)]
pub(super) struct Marker {
    /// The last tag, while its stretch goes on.
    open: Option<Tag>,
    pub marks: Vec<Mark>,
}

impl Marker {
    /// Writes what goes before an item with that tag, if anything. `outermost` is it or its group.
    pub(super) fn begin(&mut self, tag: &Tag, outermost: &Placed, operations: &mut Operations) {
        let goes_on = self.open.as_ref().is_some_and(|last| follows(last, tag));
        if !goes_on {
            self.end(operations);
            self.open_stretch(tag, operations.line());
        }
        self.open = Some(tag.clone());
        if let (Some(Role::Figure(_)), Some(mark)) =
            (tag.part().map(|part| &part.element.role), self.marks.last_mut())
        {
            mark.edges = union(mark.edges, outermost.edges());
        }
    }

    fn open_stretch(&mut self, tag: &Tag, text: &mut String) {
        match tag {
            Tag::Decoration => text.push_str("/Artifact BMC"),
            Tag::Header => text.push_str("/Artifact<</Type/Pagination/Subtype/Header>>BDC"),
            Tag::Footer => text.push_str("/Artifact<</Type/Pagination/Subtype/Footer>>BDC"),
            Tag::Content(part) => {
                text.extend(["/", type_name(&part.element.role), "<</MCID "]);
                push_integer(text, self.marks.len());
                text.push_str(">>BDC");
                self.marks.push(Mark { part: part.clone(), edges: None });
            }
        }
    }

    /// Ends the open stretch, if there is one.
    pub(super) fn end(&mut self, operations: &mut Operations) {
        if self.open.take().is_some() {
            operations.operator("EMC", &[]);
        }
    }
}

/// Whether nothing is read between the two.
fn follows(last: &Tag, next: &Tag) -> bool {
    match (last, next) {
        (Tag::Content(last), Tag::Content(next)) => {
            Arc::ptr_eq(&last.element, &next.element) && (last.order..=last.order + 1).contains(&next.order)
        }
        _ => last == next,
    }
}

pub(super) fn union(one: Option<Sides<f32>>, other: Option<Sides<f32>>) -> Option<Sides<f32>> {
    one.into_iter().chain(other).reduce(Sides::union)
}

/// The standard structure type (14.8.4). In the structure, a heading's is followed by its level.
pub(super) fn type_name(role: &Role) -> &'static str {
    match role {
        Role::Paragraph => "P",
        Role::Heading(_) => "H",
        Role::List => "L",
        Role::Item => "LI",
        Role::Label => "Lbl",
        Role::Body => "LBody",
        Role::Table(_) => "Table",
        Role::Row => "TR",
        Role::Cell(cell) if cell.heads.is_some() => "TH",
        Role::Cell(_) => "TD",
        Role::Figure(_) => "Figure",
        Role::Link(_) => "Link",
        Role::Footnote => "Note",
        Role::Foreign(_) => "Span",
    }
}

//! Footnotes and endnotes.

use std::collections::HashMap;

use super::{Blocks, Place, Reader, Surroundings, package::Relationships, values};
use crate::{
    Result,
    document::{Block, Content, Numerals, Paragraph},
    docx::xml::Element,
};

#[derive(Default)]
pub(super) struct Notes {
    /// By kind, once one of that kind has been referred to.
    parts: HashMap<&'static str, Part>,
    endnotes: Vec<Block>,
    /// The number of the note being read.
    pub mark: Option<String>,
}

#[derive(Default)]
struct Part {
    /// By id. Each is taken when it is printed, so no note can be made to fill the memory.
    notes: HashMap<String, Element>,
    links: Relationships,
    numbered: u32,
}

impl Notes {
    /// Ends the last section with the endnotes, under a blank line.
    pub(super) fn append_endnotes(&mut self, body: &mut Blocks) {
        if self.endnotes.is_empty() {
            return;
        }
        let ends_with_section = body.section_ends.last().is_some_and(|last| last.0 == body.list.len());
        body.list.push(Paragraph::default().into());
        body.list.append(&mut self.endnotes);
        if let Some(last) = body.section_ends.last_mut().filter(|_| ends_with_section) {
            last.0 = body.list.len();
        }
    }
}

impl Reader<'_> {
    /// What stands in the text for a reference to a note.
    pub(super) fn note(&mut self, reference: &Element) -> Result<Vec<Content>> {
        let kind = if reference.name() == "endnoteReference" { "endnote" } else { "footnote" };
        if self.is_aside || self.place.part.is_some() {
            self.warn("a note that is referred to from outside the main text is left out");
            return Ok(Vec::new());
        }
        let mut part = match self.notes.parts.remove(kind) {
            Some(part) => part,
            None => self.notes_part(kind)?,
        };
        let mut contents = Vec::new();
        if let Some(note) = reference.get("id").and_then(|id| part.notes.remove(id)) {
            if !values::is_true(reference.get("customMarkFollows")) {
                self.notes.mark = Some(self.mark(kind, part.numbered));
                part.numbered += 1;
            }
            std::mem::swap(&mut self.links, &mut part.links);
            let place = std::mem::replace(&mut self.place, Place::named(format!("in the {kind}s")));
            let blocks = self.aside(&note, Surroundings::default())?;
            self.place = place;
            std::mem::swap(&mut self.links, &mut part.links);
            contents.extend(self.notes.mark.take().map(Content::Text));
            match kind {
                "footnote" => contents.push(Content::Footnote(blocks)),
                _ => self.notes.endnotes.extend(blocks),
            }
        } else {
            self.warn("a note whose text is missing is left out");
        }
        self.notes.parts.insert(kind, part);
        Ok(contents)
    }

    fn notes_part(&mut self, kind: &str) -> Result<Part> {
        let Some(name) = self.links.part(&format!("{kind}s")) else { return Ok(Part::default()) };
        let notes = self.package.xml(name)?.children.into_iter();
        Ok(Part {
            notes: notes.filter_map(|note| Some((note.get("id")?.to_owned(), note))).collect(),
            links: self.package.relationships(name)?,
            numbered: 0,
        })
    }

    /// Warns if a section numbers its notes otherwise than the document does. A section's
    /// properties come at its end, when its notes have their numbers already.
    pub(super) fn check_note_numbering(&mut self, section: &Element) {
        for (kind, usual_format) in [("footnote", "decimal"), ("endnote", "lowerRoman")] {
            let name = format!("{kind}Pr");
            let Some(own) = section.child(&name).filter(|_| self.notes.parts.contains_key(kind)) else {
                continue;
            };
            let general = self.definitions.settings.child(&name);
            let differs = |(setting, usual): (&str, &str)| {
                let used = general.and_then(|general| general.value(setting)).unwrap_or(usual);
                own.value(setting).is_some_and(|asked| asked != used)
            };
            if [("numFmt", usual_format), ("numStart", "1"), ("numRestart", "continuous")]
                .into_iter()
                .any(differs)
            {
                self.warn(&format!("its own numbering of {kind}s is left out"));
            }
        }
    }

    /// The number of a note that has `earlier` ones of its kind before it.
    fn mark(&mut self, kind: &str, earlier: u32) -> String {
        let settings = self.definitions.settings.child(&format!("{kind}Pr"));
        let setting = |name| settings.and_then(|settings| settings.value(name));
        let usual = if kind == "endnote" { Numerals::LowerRoman } else { Numerals::Decimal };
        let numerals = setting("numFmt").map_or(Some(usual), values::numerals);
        if numerals.is_none() || setting("numRestart").is_some_and(|when| when != "continuous") {
            self.warn("notes are numbered straight through, with digits");
        }
        let first = values::number(setting("numStart")).unwrap_or(1).clamp(0, 32_767) as u32;
        numerals.unwrap_or_default().spell(first + earlier)
    }
}

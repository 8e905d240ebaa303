//! Sections: paper, margins, headers and footers.

use std::{collections::HashMap, sync::Arc};

use super::{
    Blocks, Place, Reader, Surroundings,
    values::{self, has, length, number},
};
use crate::{
    Result,
    document::{Block, PageBorder, Running, Section, Setup, Sides, Start},
    docx::xml::{Element, damaged},
    units::{INCH, Paper, Twips},
};

/// The headers and footers in force, by kind and pages; a section keeps those it does not replace.
type Inherited = HashMap<(&'static str, String), Vec<Block>>;

impl Reader<'_> {
    pub(super) fn sections(&mut self, mut body: Blocks) -> Result<Vec<Section>> {
        let mut ends = std::mem::take(&mut body.section_ends);
        let has_blocks = !body.list.is_empty();
        let count = body.list.len();
        let mut blocks =
            if has_blocks && body.carried.inlines.is_empty() { body.list } else { body.finish() }.into_iter();
        if ends.last().is_none_or(|last| last.0 < count) {
            ends.push((count, Element::default()));
        }
        let (mut sections, mut inherited, mut taken) = (Vec::new(), Inherited::new(), 0);
        for (index, (end, properties)) in ends.iter().enumerate() {
            let setup = Arc::new(self.setup(properties, index + 1, &mut inherited)?);
            let own = if index + 1 == ends.len() { usize::MAX } else { end - taken };
            sections.push(Section { setup, blocks: blocks.by_ref().take(own).collect() });
            taken = *end;
        }
        Ok(sections)
    }

    fn setup(&mut self, properties: &Element, section: usize, inherited: &mut Inherited) -> Result<Setup> {
        let get = |element, name| length(properties.child(element).and_then(|found| found.get(name)));
        let side = |name, default: Twips| get("pgSz", name).filter(|&side| side > 0).unwrap_or(default);
        let paper = Paper { width: side("w", Paper::LETTER.width), height: side("h", Paper::LETTER.height) };
        let mut margins = Sides { top: "top", left: "left", bottom: "bottom", right: "right" }
            .map(|name| get("pgMar", name).unwrap_or(INCH).abs());
        margins.left += get("pgMar", "gutter").unwrap_or(0).max(0);
        if number(properties.child("cols").and_then(|columns| columns.get("num"))) > Some(1) {
            self.warnings.push(format!("section {section}: its columns are printed as one"));
        }
        if properties.child("lnNumType").is_some() {
            self.warnings.push(format!("section {section}: its line numbers are left out"));
        }
        let numbering = |name| properties.child("pgNumType").and_then(|numbering| numbering.get(name));
        let text_width = paper.width - margins.left - margins.right;
        Ok(Setup {
            paper,
            margins,
            mirrored: has(&self.definitions.settings, "mirrorMargins"),
            header_distance: get("pgMar", "header").unwrap_or(INCH / 2).max(0),
            footer_distance: get("pgMar", "footer").unwrap_or(INCH / 2).max(0),
            header: self.running("header", properties, text_width, inherited)?,
            footer: self.running("footer", properties, text_width, inherited)?,
            start: match properties.value("type") {
                Some("continuous" | "nextColumn") => Start::Continuous,
                Some("oddPage") => Start::OddPage,
                Some("evenPage") => Start::EvenPage,
                _ => Start::NextPage,
            },
            vertical_align: values::align(properties.value("vAlign")),
            first_number: number(numbering("start")).map(|start| start.max(0) as u32),
            numerals: numbering("fmt").and_then(values::numerals).unwrap_or_default(),
            border: properties.child("pgBorders").map(|borders| {
                let mut lines = Sides::default();
                values::sides(borders, &mut lines, values::visible_border);
                PageBorder { lines, from_edge: borders.get("offsetFrom") == Some("page") }
            }),
        })
    }

    fn running(
        &mut self,
        kind: &'static str,
        properties: &Element,
        text_width: Twips,
        inherited: &mut Inherited,
    ) -> Result<Running> {
        for reference in properties.all(&format!("{kind}Reference")) {
            let link = reference.get("id").and_then(|id| self.links.get(id)).filter(|link| !link.external);
            let part = link.ok_or_else(|| damaged(format!("a {kind} is missing")))?.target.clone();
            let body_links = std::mem::replace(&mut self.links, self.package.relationships(&part)?);
            (self.place, self.fields) =
                (Place { part: Some(kind), text_width, ..Place::default() }, Default::default());
            let root = self.package.xml(&part)?;
            inherited.insert(
                (kind, reference.get("type").unwrap_or("default").into()),
                self.blocks(&root, Surroundings::default())?,
            );
            self.links = body_links;
        }
        let of = |pages: &str| inherited.get(&(kind, pages.into())).cloned().unwrap_or_default();
        Ok(Running {
            default: of("default"),
            even: has(&self.definitions.settings, "evenAndOddHeaders").then(|| of("even")),
            first: has(properties, "titlePg").then(|| of("first")),
        })
    }
}

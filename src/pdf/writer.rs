//! A PDF being written, page by page.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    io::Write,
};

use lopdf::{Dictionary, Object, ObjectId, dictionary, text_string};

use super::{
    claim,
    file::{File, numbers, round},
    fonts, identity,
    images::{self, Transparency},
    navigation::Navigation,
    paint,
    structure::Structure,
};
use crate::{
    Result,
    color::Color,
    document::{Fill, Properties},
    layout::{Frame, Item},
    parallel,
};

/// How many pages are painted before any is written.
const BATCH: usize = 128;

/// What a PDF is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// A printer's file, with no links, bookmarks, tags or transparency.
    Press,
    Untagged,
    /// For screen readers too. Its frames must have their tags.
    Tagged,
}

/// A PDF being written. Pages go out as they come, so memory does not grow with the book.
pub(crate) struct Pdf<W> {
    pub(super) file: File<W>,
    pub(super) page_tree: ObjectId,
    pub(super) pages: Vec<ObjectId>,
    /// What every painted page draws on, written at the end.
    resources: ObjectId,
    fonts: fonts::Subsets,
    images: BTreeMap<(u64, Option<Color>), ObjectId>,
    /// Those of the fills that are not opaque.
    opacities: BTreeSet<u8>,
    transparency: Transparency,
    /// `None` for a printer's file, which must have no links or bookmarks.
    pub(super) navigation: Option<Navigation>,
    pub(super) structure: Option<Structure>,
    /// Entries for the catalogue that merged files bring.
    pub(super) catalog: Dictionary,
    pub(super) field_names: identity::FieldNames,
    /// The width and height of each page.
    pub(super) sizes: Vec<(f32, f32)>,
}

impl<W: Write> Pdf<W> {
    pub(crate) fn new(output: W, medium: Medium) -> Result<Self> {
        let navigable = medium != Medium::Press;
        let mut file = File::new(output)?;
        Ok(Self {
            page_tree: file.reserve(),
            resources: file.reserve(),
            structure: (medium == Medium::Tagged).then(|| Structure::new(&mut file)),
            file,
            pages: Vec::new(),
            fonts: fonts::Subsets::default(),
            images: BTreeMap::new(),
            opacities: BTreeSet::new(),
            transparency: if navigable { Transparency::KeptWhereNeeded } else { Transparency::Flattened },
            navigation: navigable.then(Navigation::default),
            catalog: Dictionary::new(),
            field_names: identity::FieldNames::default(),
            sizes: Vec::new(),
        })
    }

    /// Paints the next pages of the current document.
    pub(crate) fn add_frames(&mut self, frames: &[Frame]) -> Result<()> {
        for batch in frames.chunks(BATCH) {
            // Glyph codes follow the pages' order, and so not the threads'.
            for placed in batch.iter().flat_map(Frame::all_placed) {
                if let Item::Text { run, .. } = &placed.item {
                    self.fonts.register(run, placed.tag.part().is_some_and(|part| part.ends_word));
                }
            }
            let (fonts, transparency, is_tagged) = (&self.fonts, self.transparency, self.structure.is_some());
            let contents =
                parallel::map(batch, |frame| paint::content(frame, fonts, transparency, is_tagged));
            for (frame, (content, marks)) in batch.iter().zip(contents) {
                // Page by page, so that object numbers do not depend on how the pages were batched.
                self.add_resources(frame)?;
                let (id, contents) = (self.file.reserve(), self.file.add(content)?);
                let mut page = dictionary! { "Resources" => self.resources, "Contents" => contents };
                if let Some(structure) = &mut self.structure {
                    page.set(
                        "StructParents",
                        structure.add_page(id, frame.height, &marks, &mut self.file)? as i64,
                    );
                    // The tab key follows the structure.
                    page.set("Tabs", "S");
                }
                if let Some(navigation) = &mut self.navigation {
                    let links = navigation.add_page(id, frame, self.structure.as_mut(), &mut self.file)?;
                    if !links.is_empty() {
                        page.set("Annots", links);
                    }
                }
                self.add_page(id, page, (frame.width, frame.height))?;
            }
        }
        Ok(())
    }

    /// Writes the pictures that no earlier page has, and notes the opacities that it fills with.
    fn add_resources(&mut self, frame: &Frame) -> Result<()> {
        for item in frame.all_items() {
            match item {
                Item::Picture { picture, backdrop, overlaps, .. } => {
                    let backdrop = self.transparency.backdrop(*backdrop, *overlaps);
                    if let Entry::Vacant(slot) = self.images.entry((picture.id(), backdrop)) {
                        slot.insert(images::write(&mut self.file, picture, backdrop)?);
                    }
                }
                Item::Path(path) => {
                    self.opacities
                        .extend(path.fill.map(|fill| fill.opacity).filter(|&it| it != Fill::OPAQUE));
                }
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn add_page(
        &mut self,
        id: ObjectId,
        mut page: Dictionary,
        (width, height): (f32, f32),
    ) -> Result<()> {
        page.set("Type", "Page");
        page.set("Parent", self.page_tree);
        page.set("MediaBox", numbers([0.0, 0.0, width, height]));
        self.pages.push(id);
        self.sizes.push((width, height));
        self.file.put(id, page)
    }

    pub(crate) fn is_tagged(&self) -> bool {
        self.structure.is_some()
    }

    pub(crate) fn page_sizes(&self) -> &[(f32, f32)] {
        &self.sizes
    }

    /// Adds a blank page if the next would otherwise be on the back of a sheet.
    pub(crate) fn start_sheet(&mut self) -> Result<()> {
        if self.pages.len().is_multiple_of(2) {
            return Ok(());
        }
        let id = self.file.reserve();
        self.add_page(id, dictionary! { "Resources" => Dictionary::new() }, self.sizes[self.sizes.len() - 1])
    }

    /// Ends the document that the last frames came from: its links can reach no further.
    pub(crate) fn end_document(&mut self, language: Option<&str>) -> Result<()> {
        if let Some(structure) = &mut self.structure {
            structure.end_document(language, &mut self.file)?;
        }
        self.navigation.as_mut().map_or(Ok(()), |navigation| navigation.end_document(&mut self.file))
    }

    /// Keeps the file from claiming to meet PDF/UA, for a fault of something in it.
    pub(crate) fn disclaim(&mut self) {
        self.structure.iter_mut().for_each(|structure| structure.is_whole = false);
    }

    /// Writes what the pages share. Returns how many there are.
    pub(crate) fn finish(mut self, properties: &Properties) -> Result<usize> {
        self.end_document(None)?;
        let images = self.images.iter().map(|(key, id)| (images::name(key.0, key.1), Object::from(*id)));
        let mut resources = dictionary! { "Font" => self.fonts.write(&mut self.file)?, "XObject" => Dictionary::from_iter(images) };
        if !self.opacities.is_empty() {
            let states = self.opacities.iter().map(|&opacity| {
                (
                    paint::opacity_name(opacity),
                    dictionary! { "ca" => round(f32::from(opacity) / 255.0) }.into(),
                )
            });
            resources.set("ExtGState", Dictionary::from_iter(states));
        }
        self.file.put(self.resources, resources)?;
        let kids: Vec<Object> = self.pages.iter().map(|&page| page.into()).collect();
        self.file.put(
            self.page_tree,
            dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids },
        )?;

        let mut catalog = self.catalog;
        catalog.set("Type", "Catalog");
        catalog.set("Pages", self.page_tree);
        if let Some(outline) =
            self.navigation.map(|navigation| navigation.write_outline(&mut self.file)).transpose()?.flatten()
        {
            catalog.set("Outlines", outline);
            catalog.set("PageMode", "UseOutlines");
        }
        if let Some(language) = &properties.language {
            catalog.set("Lang", text_string(language));
        }
        if let Some(structure) = self.structure {
            let is_whole = structure.is_whole;
            if let Some(root) = structure.finish(&mut self.file)? {
                catalog.set("StructTreeRoot", root);
                claim::declare(&mut catalog, properties, is_whole, &mut self.file)?;
            }
        }
        let mut trailer = Dictionary::new();
        if let Some(information) = information(properties) {
            trailer.set("Info", self.file.add(information)?);
        }
        self.file.finish(catalog, trailer)?;
        Ok(self.pages.len())
    }
}

fn information(properties: &Properties) -> Option<Dictionary> {
    let date = properties.date.map(|date| date.strftime("D:%Y%m%d%H%M%SZ").to_string());
    let entries = [("Title", &properties.title), ("Author", &properties.author), ("CreationDate", &date)];
    let information = Dictionary::from_iter(
        entries.into_iter().filter_map(|(key, text)| Some((key, text_string(text.as_ref()?)))),
    );
    (!information.is_empty()).then_some(information)
}

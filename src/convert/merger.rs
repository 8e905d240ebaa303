//! Appending files to one PDF, and keeping what there is to say of them.

use std::{io::Write, path::Path, sync::Arc};

use super::{Lacks, interior::Interior};
use crate::{
    Error, Result,
    document::Properties,
    docx,
    kdp::{self, Stock},
    layout::{self, Typesetter},
    pdf::{self, Imported, Pdf},
    remarks::{Remarks, first_few},
    text::Fonts,
};

const NO_LANGUAGE: &str = "does not say what language it is in";

/// Is given what the fonts lack for a file, and returns the warnings for it.
pub(crate) type Tell<'a> = &'a mut dyn FnMut(Lacks) -> Vec<String>;

pub(super) struct Merger<'a, W> {
    pub pdf: Pdf<W>,
    fonts: &'a Fonts,
    /// Only for a book that is held to KDP's rules.
    interior: Option<Interior>,
    /// Those of the first file, with the first language that any file names.
    properties: Option<Properties>,
    /// What keeps the result from meeting PDF/UA.
    inaccessible: Vec<String>,
    remarks: Remarks,
}

/// What there is to say of one file.
struct Added {
    properties: Properties,
    /// What could not be converted.
    warnings: Vec<String>,
    /// What keeps it from meeting PDF/UA, each to follow its name.
    inaccessible: Vec<String>,
}

impl<'a, W: Write> Merger<'a, W> {
    pub(super) fn new(pdf: Pdf<W>, fonts: &'a Fonts, kdp: Option<Stock>) -> Self {
        let interior = kdp.map(Interior::new);
        Self { pdf, fonts, interior, properties: None, inaccessible: Vec::new(), remarks: Remarks::default() }
    }

    pub(super) fn add(&mut self, path: &Path, bytes: &[u8], tell: Tell) -> Result<()> {
        let name = path.display();
        let added = match bytes {
            [] => Err(Error::new("the file is empty").with_hint("copy or save it again")),
            _ if pdf::begins(bytes) => self.add_pdf(bytes),
            _ => self.add_docx(bytes, tell),
        };
        let Added { properties, warnings, mut inaccessible } = added.map_err(|error| error.at(&name))?;
        match &mut self.properties {
            Some(first) => first.language = first.language.take().or(properties.language),
            None => {
                if properties.title.is_none() {
                    inaccessible.push("has no title among its properties".into());
                }
                self.properties = Some(properties);
            }
        }
        self.inaccessible.extend(inaccessible.iter().map(|fault| format!("{name} {fault}")));
        self.remarks.warnings.extend(warnings.iter().map(|warning| format!("{name}: {warning}")));
        Ok(())
    }

    fn add_pdf(&mut self, bytes: &[u8]) -> Result<Added> {
        if let Some(interior) = &mut self.interior {
            for (found, page) in pdf::inspect(bytes)?.into_iter().zip(self.pdf.page_sizes().len() + 1..) {
                interior.add_page(page, found);
            }
        }
        let language = self.properties.as_ref().and_then(|first| first.language.as_deref());
        let Imported { properties, left_out, inaccessible } = self.pdf.add_pdf(bytes, language)?;
        let inaccessible = inaccessible.or(properties.language.is_none().then_some(NO_LANGUAGE));
        Ok(Added {
            properties,
            warnings: left_out,
            inaccessible: Vec::from_iter(inaccessible.map(String::from)),
        })
    }

    fn add_docx(&mut self, bytes: &[u8], tell: Tell) -> Result<Added> {
        let docx::Document { mut sections, default_tab, fonts, properties, undescribed, mut warnings } =
            docx::read(bytes, self.fonts, layout::fitted_size)?;
        if self.interior.is_some() && sections.iter().any(|section| section.setup.background.is_some()) {
            sections.iter_mut().for_each(|section| Arc::make_mut(&mut section.setup).background = None);
            warnings.push("the page colour is left out, since KDP would need it to run past the trim".into());
        }
        let mut typesetter = Typesetter::new(&fonts);
        typesetter.tags_pages = self.pdf.is_tagged();
        let frames = typesetter.document(&sections, default_tab)?;
        warnings.extend(frames.iter().zip(1..).filter_map(|(frame, page)| {
            Some(format!("page {page}: {} reaches beyond the edge of the paper", frame.spill()?))
        }));
        let letters = typesetter.undrawn().map(|(letter, &page)| (letter.clone(), page)).collect();
        warnings.extend(tell(Lacks { letters, families: fonts.missing() }));
        if let Some(interior) = &mut self.interior {
            interior.add_frames(&frames, self.pdf.page_sizes().len());
        }
        self.pdf.add_frames(&frames)?;
        self.pdf.end_document(properties.language.as_deref())?;
        let unnamed = properties.language.is_none().then(|| NO_LANGUAGE.into());
        let inaccessible = unnamed.into_iter().chain(without_alt_text(undescribed)).collect();
        Ok(Added { properties, warnings, inaccessible })
    }

    /// Ends the PDF. Returns how many pages it has, its properties, and all that there is to say.
    pub(super) fn finish(self, date: Option<jiff::Timestamp>) -> Result<(usize, Properties, Remarks)> {
        let Self { mut pdf, interior, properties, mut inaccessible, mut remarks, .. } = self;
        let mut properties = Properties { date, ..properties.unwrap_or_default() };
        if pdf.is_tagged() && !inaccessible.is_empty() {
            pdf.disclaim();
            inaccessible.dedup();
            let faults = first_few(inaccessible).join("; ");
            remarks
                .note(format!("The PDF does not claim PDF/UA, the standard for screen readers: {faults}."));
        }
        if let Some(interior) = interior {
            remarks.append(&interior.check(pdf.page_sizes())?);
            remarks.notes.extend(properties.language.as_deref().and_then(kdp::language_note));
            // KDP takes no metadata.
            properties = Properties::default();
        }
        Ok((pdf.finish(&properties)?, properties, remarks))
    }
}

fn without_alt_text(drawings: usize) -> Option<String> {
    match drawings {
        0 => None,
        1 => Some("has a picture or shape that has no alt text and is not marked as decorative".into()),
        _ => Some(format!(
            "has {drawings} pictures or shapes that have no alt text and are not marked as decorative"
        )),
    }
}

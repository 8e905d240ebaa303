//! DOCX and PDF files into one PDF.

mod interior;
mod lacks;
mod merger;

use std::path::{Path, PathBuf};

use crate::{
    Error, Result,
    export::{
        Report,
        booklet::{self, Imposition},
    },
    kdp::Stock,
    pdf::{Medium, Pdf},
    progress::Progress,
    remarks::Remarks,
    text::Fonts,
    units::Paper,
    world::{Destination, Memory, World},
};
use lacks::Lacks;
use merger::{Merger, Tell};

/// Converts and merges DOCX and PDF files, without an office suite.
///
/// ```no_run
/// let report = puzzlebook::Conversion::new(["cover.pdf", "level_5.docx"]).write("book.pdf")?;
/// for warning in report.warnings() {
///     eprintln!("{warning}");
/// }
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Conversion {
    world: World,
    inputs: Vec<PathBuf>,
    fonts: Vec<PathBuf>,
    booklet: bool,
    two_sided: bool,
    right_to_left: bool,
    pub(crate) untagged: bool,
    pub(crate) ignore_system_fonts: bool,
    pub(crate) one_sided: bool,
    pub(crate) sheet: Option<Paper>,
    /// The stock of a book that is to be held to KDP's rules.
    pub(crate) kdp: Option<Stock>,
    pub(crate) strict: bool,
}

impl Conversion {
    /// The files, in order. Their content tells which are DOCX and which PDF.
    pub fn new(inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { inputs: inputs.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// As [`new`](Self::new), but reading nothing except what `world` holds.
    pub fn in_world(world: World, inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { world, ..Self::new(inputs) }
    }

    /// Adds a font file to those that documents can use.
    pub fn font(mut self, file: impl Into<PathBuf>) -> Self {
        self.fonts.push(file.into());
        self
    }

    /// Whether to put two pages on each side of a sheet, in the order for folding.
    pub fn booklet(self, booklet: bool) -> Self {
        Self { booklet, ..self }
    }

    /// Whether each file starts on a right-hand page, with a blank page before it if need be.
    pub fn two_sided(self, two_sided: bool) -> Self {
        Self { two_sided, ..self }
    }

    /// Whether a booklet is folded to be read from right to left.
    pub fn right_to_left(self, right_to_left: bool) -> Self {
        Self { right_to_left, ..self }
    }

    /// Writes the PDF. On failure, no file is changed.
    #[cfg(feature = "system")]
    pub fn write(&self, output: impl AsRef<Path>) -> Result<Report> {
        self.run(output.as_ref(), &crate::world::disk::Staging::default(), &())
    }

    /// Makes the PDF in memory: see [`WrittenFile::bytes`](crate::WrittenFile::bytes).
    pub fn render(&self, name: impl AsRef<Path>) -> Result<Report> {
        let memory = Memory::default();
        Ok(self.run(name.as_ref(), &memory, &())?.with_bytes(&memory))
    }

    pub(crate) fn run(
        &self,
        output: &Path,
        destination: &dyn Destination,
        progress: &dyn Progress,
    ) -> Result<Report> {
        self.run_with(output, destination, progress, &mut |lacks| lacks.warnings())
    }

    pub(crate) fn run_with(
        &self,
        output: &Path,
        destination: &dyn Destination,
        progress: &dyn Progress,
        tell: Tell,
    ) -> Result<Report> {
        if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Error::usage(format!("cannot convert to {}", output.display()))
                .with_hint("the output's name must end in .pdf"));
        }
        if self.inputs.is_empty() {
            return Err(
                Error::usage("there is nothing to convert").with_hint("name at least one DOCX or PDF file")
            );
        }
        let paths = booklet::pdf_paths(output, self.one_sided);
        destination.check(&paths, &[&self.inputs[..], &self.fonts].concat())?;
        let fonts = Fonts::new(&self.world, &self.fonts, !self.ignore_system_fonts, "")?;
        let imposition = (self.booklet || self.one_sided).then_some(Imposition {
            sheet: self.sheet,
            one_sided: self.one_sided,
            right_to_left: self.right_to_left,
            later_booklets: Vec::new(),
        });
        let medium = match self.kdp {
            Some(_) => Medium::Press,
            None if self.untagged || imposition.is_some() => Medium::Untagged,
            None => Medium::Tagged,
        };
        let mut remarks = Remarks::default();
        progress.begin("Converting", self.inputs.len());
        let mut report = booklet::write_pdf(destination, output, imposition, |file| {
            let mut merger = Merger::new(Pdf::new(file, medium)?, &fonts, self.kdp);
            for input in &self.inputs {
                if self.two_sided {
                    merger.pdf.start_sheet()?;
                }
                merger.add(input, &self.world.read(input)?, tell)?;
                progress.advance(1);
            }
            let (pages, properties, said) = merger.finish(self.world.date())?;
            remarks = said;
            Ok((pages, properties))
        })?;
        remarks.append(&report.remarks);
        report.remarks = remarks;
        report.commit(destination, self.strict)
    }
}

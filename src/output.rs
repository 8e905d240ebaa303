//! What making a book and converting files have in common: progress, booklets and the report.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use crate::{
    Error, Result,
    document::Properties,
    files::Staging,
    pdf::{Booklet, Sheets},
    units::Paper,
};

/// Hears how long work is getting on.
pub(crate) trait Progress: Sync {
    fn begin(&self, _stage: &'static str, _steps: usize) {}
    fn advance(&self, _steps: usize) {}
}

impl Progress for () {}

/// What was written.
#[derive(Debug, Clone, Default)]
pub struct Report {
    pub(crate) files: Vec<WrittenFile>,
    pub(crate) warnings: Vec<String>,
    /// Advice, such as how to load the printer.
    pub(crate) notes: Vec<String>,
}

/// One file of a [`Report`].
#[derive(Debug, Clone)]
pub struct WrittenFile {
    pub(crate) path: PathBuf,
    pub(crate) pages: Option<usize>,
}

impl Report {
    /// The files, in the order of the paths that they came from.
    pub fn files(&self) -> &[WrittenFile] {
        &self.files
    }

    /// Whatever was left out, or will not print well.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Puts the files in place, unless there are warnings and the user is `strict`.
    pub(crate) fn commit(self, staging: Staging, strict: bool) -> Result<Self> {
        if strict && !self.warnings.is_empty() {
            return Err(Error::strict(&self.warnings.join("; ")));
        }
        staging.commit().map(|()| self)
    }
}

impl WrittenFile {
    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many pages it has, if it is a PDF or DOCX file.
    pub fn pages(&self) -> Option<usize> {
        self.pages
    }
}

/// How a PDF is to be folded into a booklet.
#[derive(Debug, Clone)]
pub(crate) struct Folding {
    pub sheet: Option<Paper>,
    pub one_sided: bool,
    /// The pages, from 0, that each begin a booklet of their own.
    pub later_booklets: Vec<usize>,
}

/// The file at `path`, or its fronts and its backs.
pub(crate) fn pdf_paths(path: &Path, one_sided: bool) -> Vec<PathBuf> {
    let half = |half: &str| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{half}.pdf"));
        path.with_file_name(name)
    };
    if one_sided { vec![half("fronts"), half("backs")] } else { vec![path.into()] }
}

/// Stages the PDF that `fill` writes, folded if asked. `fill` returns its page count and properties.
pub(crate) fn write_pdf(
    staging: &Staging,
    path: &Path,
    folding: Option<Folding>,
    fill: impl FnOnce(&mut dyn Write) -> Result<(usize, Properties)>,
) -> Result<Report> {
    let mut report = Report::default();
    let Some(Folding { sheet, one_sided, later_booklets }) = folding else {
        report
            .files
            .push(WrittenFile { path: path.into(), pages: Some(staging.write(path, |file| fill(file))?.0) });
        return Ok(report);
    };
    let mut flat = Vec::new();
    let (_, properties) = fill(&mut flat)?;
    let booklet = Booklet::new(&flat, sheet, &later_booklets)?;
    report.warnings.extend(
        booklet
            .annotated_pages()
            .iter()
            .map(|page| format!("page {page}: its comments and form fields are left out of the booklet")),
    );
    let sides: &[Sheets] = if one_sided { &[Sheets::Fronts, Sheets::Backs] } else { &[Sheets::BothSides] };
    for (path, &sheets) in pdf_paths(path, one_sided).into_iter().zip(sides) {
        let pages = staging.write(&path, |file| booklet.write(file, sheets, &properties))?;
        report.files.push(WrittenFile { path, pages: Some(pages) });
    }
    let stack = if later_booklets.is_empty() { "the stack" } else { "each pupil's sheets" };
    report.notes.push(match one_sided {
        false => format!("Print on both sides, flipped on the short edge; then fold {stack} in half."),
        true => "Print the fronts. Reload the sheets so that the first one feeds first, turned over about its short edge, and print the backs. \
                 Try one sheet first: printers differ in which side they print on."
            .into(),
    });
    Ok(report)
}

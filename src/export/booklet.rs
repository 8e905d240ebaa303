//! Writing a PDF flat, or imposed as a booklet.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
};

use super::report::{Report, WrittenFile};
use crate::{
    Result,
    document::Properties,
    pdf::{Booklet, Sheets},
    units::Paper,
    world::{Destination, Sink},
};

const RELOADING: &str = "Print the fronts. Reload the sheets so that the first one feeds first, turned over about \
    its short edge, and print the backs. Try one sheet first: printers differ in which side they print on.";

/// How a PDF's pages are put on sheets to be folded.
#[derive(Debug, Clone)]
pub(crate) struct Imposition {
    pub sheet: Option<Paper>,
    pub one_sided: bool,
    /// Whether it opens from the left, as Arabic and Hebrew books do.
    pub right_to_left: bool,
    /// The pages, from 0, that each begin a booklet of their own.
    pub later_booklets: Vec<usize>,
}

/// A file beside `path`, with `ending` in place of its extension.
pub(super) fn sibling(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(ending);
    path.with_file_name(name)
}

/// The file at `path`, or its fronts and its backs.
pub(crate) fn pdf_paths(path: &Path, one_sided: bool) -> Vec<PathBuf> {
    if one_sided {
        vec![sibling(path, "-fronts.pdf"), sibling(path, "-backs.pdf")]
    } else {
        vec![path.into()]
    }
}

/// Stages the PDF that `fill` writes, imposed if asked. `fill` returns its page count and properties.
pub(crate) fn write_pdf(
    destination: &dyn Destination,
    path: &Path,
    imposition: Option<Imposition>,
    mut fill: impl FnMut(&mut dyn Sink) -> Result<(usize, Properties)>,
) -> Result<Report> {
    let mut report = Report::default();
    let Some(Imposition { sheet, one_sided, right_to_left, later_booklets }) = imposition else {
        let (pages, _) = destination.write(path, |file| fill(file))?;
        report.files.push(WrittenFile::new(path, Some(pages)));
        return Ok(report);
    };
    let mut flat = Cursor::new(Vec::new());
    let (_, properties) = fill(&mut flat)?;
    let mut booklet = Booklet::new(flat.get_ref(), sheet, &later_booklets)?;
    if right_to_left {
        booklet.fold_right_to_left();
    }
    for page in booklet.annotated_pages() {
        report.remarks.warn(format!("page {page}: its comments and form fields are left out of the booklet"));
    }
    let sides: &[Sheets] = if one_sided { &[Sheets::Fronts, Sheets::Backs] } else { &[Sheets::BothSides] };
    for (path, &sheets) in pdf_paths(path, one_sided).iter().zip(sides) {
        let pages = destination.write(path, |file| booklet.write(file, sheets, &properties))?;
        report.files.push(WrittenFile::new(path, Some(pages)));
    }
    if one_sided {
        report.remarks.note(RELOADING);
    } else {
        let stack = if later_booklets.is_empty() { "the stack" } else { "each pupil's sheets" };
        report
            .remarks
            .note(format!("Print on both sides, flipped on the short edge; then fold {stack} in half."));
    }
    Ok(report)
}

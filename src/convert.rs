//! DOCX and PDF files into one PDF.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use crate::{
    Error, Result,
    document::Properties,
    docx,
    files::{self, Staging},
    layout::Typesetter,
    output::{self, Folding, Progress, Report},
    pdf::Pdf,
    text::Fonts,
    units::Paper,
    world::World,
};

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
    inputs: Vec<PathBuf>,
    fonts: Vec<PathBuf>,
    booklet: bool,
    pub(crate) ignore_system_fonts: bool,
    pub(crate) one_sided: bool,
    pub(crate) sheet: Option<Paper>,
    pub(crate) strict: bool,
}

impl Conversion {
    /// The files, in order. Their content tells which are DOCX and which PDF.
    pub fn new(inputs: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self { inputs: inputs.into_iter().map(Into::into).collect(), ..Self::default() }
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

    /// Writes the PDF. On failure, no file is changed.
    pub fn write(&self, output: impl AsRef<Path>) -> Result<Report> {
        self.run(output.as_ref(), &())
    }

    pub(crate) fn run(&self, output: &Path, progress: &dyn Progress) -> Result<Report> {
        if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Error::usage(format!("cannot convert to {}", output.display()))
                .with_hint("the output's name must end in .pdf"));
        }
        if self.inputs.is_empty() {
            return Err(
                Error::usage("there is nothing to convert").with_hint("name at least one DOCX or PDF file")
            );
        }
        let paths = output::pdf_paths(output, self.one_sided);
        files::check_outputs(paths.iter().map(PathBuf::as_path), &[&self.inputs[..], &self.fonts].concat())?;
        let world = World::system();
        let fonts = Fonts::new(&world, &self.fonts, !self.ignore_system_fonts, "")?;
        let folding = (self.booklet || self.one_sided).then_some(Folding {
            sheet: self.sheet,
            one_sided: self.one_sided,
            later_booklets: Vec::new(),
        });
        let (staging, mut warnings) = (Staging::default(), Vec::new());
        progress.begin("Converting", self.inputs.len());
        let mut report = output::write_pdf(&staging, output, folding, |file| {
            let (mut pdf, mut first) = (Pdf::new(file, true)?, None);
            for input in &self.inputs {
                let (properties, own) =
                    add(&mut pdf, &world.read(input)?, &fonts).map_err(|error| error.at(input.display()))?;
                warnings.extend(own.into_iter().map(|warning| format!("{}: {warning}", input.display())));
                first.get_or_insert(properties);
                progress.advance(1);
            }
            let properties = Properties { date: world.date(), ..first.unwrap_or_default() };
            Ok((pdf.finish(&properties)?, properties))
        })?;
        report.warnings.splice(0..0, warnings);
        report.commit(staging, self.strict)
    }
}

/// Appends one file. Returns what it says of itself, and what could not be converted.
fn add(pdf: &mut Pdf<impl Write>, bytes: &[u8], fonts: &Fonts) -> Result<(Properties, Vec<String>)> {
    if bytes.is_empty() {
        return Err(Error::new("the file is empty").with_hint("copy or save it again"));
    }
    if crate::pdf::begins(bytes) {
        let (title, warnings) = pdf.add_pdf(bytes)?;
        return Ok((Properties { title, ..Properties::default() }, warnings));
    }
    let docx::Document { sections, default_tab, fonts, properties, mut warnings } = docx::read(bytes, fonts)?;
    let mut setter = Typesetter::new(&fonts);
    let frames = setter.document(&sections, default_tab)?;
    let cut_off = frames.iter().zip(1..).filter_map(|(frame, page)| {
        Some(format!("page {page}: {} reaches beyond the edge of the paper", frame.spill()?))
    });
    warnings.extend(first_few(cut_off.collect()));
    warnings.extend(setter.undrawn().map(|(letter, page)| {
        let number = letter.chars().next().map_or(0, u32::from);
        format!("page {page}: no font has \"{letter}\" (U+{number:04X}), and \u{FFFD} stands in for it; give one with --font FILE")
    }));
    let missing = fonts.missing().into_iter().map(|family| {
        format!(
            "the font {family} is not available, and Noto Sans stands in for it; give it with --font FILE"
        )
    });
    warnings.extend(first_few(missing.collect()));
    pdf.add_frames(&frames)?;
    pdf.end_document()?;
    Ok((properties, warnings))
}

/// Cuts a long list of like warnings short.
fn first_few(mut warnings: Vec<String>) -> Vec<String> {
    const SHOWN: usize = 10;
    let hidden = warnings.len().saturating_sub(SHOWN);
    warnings.truncate(SHOWN);
    warnings.extend((hidden > 0).then(|| format!("and {hidden} more like the last")));
    warnings
}

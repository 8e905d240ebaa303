//! Writing a book's files.

use std::{
    io::{Seek, Write},
    ops::Range,
    path::{Path, PathBuf},
    sync::Arc,
};

use rayon::prelude::*;

use super::{
    Book,
    choose::Entry,
    compose::{Contents, Volume},
    kdp,
    manifest::{Index, Location},
    outputs::{self, Format, Target},
    settings::{Answers, Switch},
};
use crate::{
    Error, Result,
    document::{Properties, Section},
    docx::Docx,
    files::{self, Staging},
    graphics,
    layout::Typesetter,
    output::{self, Folding, Progress, Report, WrittenFile},
    pdf::{CHUNK, Pdf},
    pictures::PRINT_DPI,
    puzzles::Side,
};

/// Below this, a picture looks blurred on a worksheet.
const POOR_DPI: u32 = 150;

/// What came of one target.
#[derive(Default)]
struct Outcome {
    files: Vec<WrittenFile>,
    /// For each of its entries, the page of its puzzle and of its answer.
    pages: Vec<[Option<usize>; 2]>,
    warnings: Vec<String>,
    notes: Vec<String>,
}

/// The pages to have in memory at a time: enough for every thread, however large the book.
fn batches(pages: usize) -> impl Iterator<Item = Range<usize>> {
    let size = CHUNK * (4 * rayon::current_num_threads()).min(64);
    (0..pages).step_by(size).map(move |start| start..pages.min(start + size))
}

impl Book {
    /// Finds what would stop [`Book::write_all`], short of writing.
    pub(super) fn rehearse(&self, outputs: &[PathBuf]) -> Result<()> {
        let mut targets = self.targets(outputs)?;
        targets.retain(|target| target.format <= Format::Docx);
        targets.dedup_by_key(|target| target.pattern);
        targets.iter().try_for_each(|target| self.plan(target, &mut Outcome::default()).map(drop))
    }

    fn targets(&self, outputs: &[PathBuf]) -> Result<Vec<Target>> {
        let targets = outputs::targets(&self.settings, outputs, &self.entries)?;
        let paths: Vec<PathBuf> = targets
            .iter()
            .flat_map(|target| outputs::written(&self.settings, &target.path, target.format))
            .collect();
        let inputs =
            [self.settings.inputs(), self.art.own().iter().map(|own| own.path.clone()).collect()].concat();
        files::check_outputs(paths.iter().map(PathBuf::as_path), &inputs)?;
        Ok(targets)
    }

    /// Writes every file, or none.
    pub(crate) fn write_all(&self, outputs: &[PathBuf], progress: &dyn Progress) -> Result<(Report, Index)> {
        let (manifests, targets): (Vec<_>, Vec<_>) =
            self.targets(outputs)?.into_iter().partition(|target| target.format == Format::Manifest);
        let (staging, mut outcomes) = (Staging::default(), Vec::new());
        progress.begin("Writing", 100 * targets.len());
        for batch in targets.chunks(2 * rayon::current_num_threads()) {
            let written: Vec<_> =
                batch.par_iter().map(|target| self.write_target(target, &staging, progress)).collect();
            outcomes.extend(written.into_iter().collect::<Result<Vec<_>>>()?);
        }
        let index = self.index(&targets, &outcomes)?;
        let mut report =
            Report { files: index.files.clone(), warnings: index.warnings.clone(), notes: Vec::new() };
        report.notes =
            super::values::distinct(outcomes.into_iter().flat_map(|outcome| outcome.notes).take(60).map(Ok))?;
        for manifest in manifests {
            staging.write(&manifest.path, |file| self.manifest_of(&manifest.entries, &index, file))?;
            report.files.push(WrittenFile { path: manifest.path, pages: None });
        }
        Ok((report.commit(staging, self.settings.is(Switch::Strict))?, index))
    }

    fn index(&self, targets: &[Target], outcomes: &[Outcome]) -> Result<Index> {
        let count = self.entries.len();
        let mut index = Index {
            locations: vec![Default::default(); count],
            files_of: vec![Vec::new(); count],
            warnings: self.warnings.clone(),
            ..Index::default()
        };
        // Pages are counted in the first PDF, or else in whatever is most like one.
        let leading = |holds: fn(Contents) -> bool| {
            targets
                .iter()
                .filter(|target| holds(target.contents))
                .min_by_key(|target| target.format)
                .map(|target| target.pattern)
        };
        let leading = [leading(|contents| contents.puzzles), leading(|contents| contents.answers)];
        let split = targets.iter().any(|target| target.split && leading.contains(&Some(target.pattern)));
        for (target, outcome) in targets.iter().zip(outcomes) {
            let file: Arc<Path> = target.path.as_path().into();
            for (place, &entry) in target.entries.iter().enumerate() {
                index.files_of[entry].extend(index.files.len()..index.files.len() + outcome.files.len());
                for side in (0..2).filter(|&side| {
                    leading[side] == Some(target.pattern)
                        && (side == 0 || target.format <= Format::Docx || !target.contents.puzzles)
                }) {
                    index.locations[entry][side] = Location {
                        file: split.then(|| file.clone()),
                        page: outcome.pages.get(place).and_then(|pages| pages[side]),
                    };
                }
            }
            index.files.extend(outcome.files.iter().cloned());
            index.warnings.extend(
                outcome
                    .warnings
                    .iter()
                    .filter(|warning| !index.warnings.contains(warning))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
        }
        if targets.is_empty() {
            // A manifest alone tells the pages that the book would have, if it can be laid out.
            let contents = Contents { puzzles: true, answers: self.settings.answers == Answers::AtTheBack };
            if let Ok((volume, _)) = self.volume(self.entries.iter().collect(), contents) {
                index.locations =
                    volume.pages().map(|pages| pages.map(|page| Location { file: None, page })).collect();
            }
        }
        Ok(index)
    }

    fn volume<'a>(
        &'a self,
        entries: Vec<&'a Entry>,
        contents: Contents,
    ) -> Result<(Volume<'a>, Vec<String>)> {
        match self.settings.is(Switch::Kdp) && contents.puzzles {
            true => kdp::plan(self, &entries, contents),
            false => Ok((Volume::plan(self, entries, contents, 0)?, Vec::new())),
        }
    }

    fn plan(&self, target: &Target, outcome: &mut Outcome) -> Result<Volume<'_>> {
        let (volume, notes) =
            self.volume(target.entries.iter().map(|&index| &self.entries[index]).collect(), target.contents)?;
        for (path, dpi) in volume.resolutions() {
            if self.settings.is(Switch::Kdp) && dpi < PRINT_DPI {
                return Err(Error::new(format!(
                    "{} would print at {dpi} dpi, and KDP wants 300",
                    path.display()
                ))
                .with_hint("use a larger copy of the picture"));
            }
            outcome.warnings.extend((dpi < POOR_DPI).then(|| {
                format!("{} is too small to print well ({dpi} dpi); use a larger copy", path.display())
            }));
        }
        (outcome.notes, outcome.pages) = (notes, volume.pages().collect());
        if target.contents.answers && target.contents.puzzles && target.by_name {
            outcome
                .notes
                .push("Each pupil's file ends with its answers; --answers key.pdf keeps them apart.".into());
        }
        Ok(volume)
    }

    fn write_target(&self, target: &Target, staging: &Staging, progress: &dyn Progress) -> Result<Outcome> {
        let (mut outcome, path) = (Outcome::default(), &target.path);
        let side = if target.contents.puzzles { Side::Question } else { Side::Answer };
        let mut pages = None;
        match target.format {
            Format::Pdf => {
                let volume = self.plan(target, &mut outcome)?;
                let folding = self.settings.folded().then(|| Folding {
                    sheet: Some(self.settings.sheet()),
                    one_sided: self.settings.is(Switch::OneSided),
                    later_booklets: volume.later_booklets(),
                });
                let report =
                    output::write_pdf(staging, path, folding, |file| self.pdf(&volume, file, progress))?;
                outcome.notes.extend(report.notes);
                return Ok(Outcome { files: report.files, ..outcome });
            }
            Format::Docx => {
                let volume = self.plan(target, &mut outcome)?;
                staging.write(path, |file| self.docx(&volume, file, progress))?;
                pages = Some(volume.page_count());
            }
            Format::Png | Format::Svg => staging.write(path, |file| {
                self.picture(&self.entries[target.entries[0]], side, target.format, file)
            })?,
            Format::Text | Format::Manifest => staging.write(path, |file| {
                let mut grids = target.entries.iter().map(|&index| self.entries[index].puzzle.describe());
                Ok(grids.try_for_each(|grid| {
                    writeln!(file, "{}", if side == Side::Question { grid.puzzle } else { grid.solution })
                })?)
            })?,
        }
        progress.advance(if pages.is_some() { 0 } else { 100 });
        Ok(Outcome { files: vec![WrittenFile { path: path.clone(), pages }], ..outcome })
    }

    fn properties(&self) -> Properties {
        Properties {
            title: Some(self.title.clone()),
            author: self.settings.author.clone(),
            language: Some(self.settings.lang.into()),
            date: crate::world::World::system().date(),
        }
    }

    /// Composes a volume a batch at a time, on all threads. `convert` gets a chunk of pages and
    /// the first one's number; `consume` gets the results in order.
    fn each_batch<T: Send>(
        &self,
        volume: &Volume,
        progress: &dyn Progress,
        convert: impl Fn(&mut Typesetter, Vec<Section>, usize) -> Result<Vec<T>> + Sync,
        mut consume: impl FnMut(Vec<T>) -> Result<()>,
    ) -> Result<()> {
        let total = volume.page_count();
        for batch in batches(total) {
            let chunks = batch.clone().into_par_iter().chunks(CHUNK).map_init(
                || Typesetter::new(&self.fonts),
                |setter, numbers| {
                    let pages =
                        numbers.iter().map(|&number| volume.page(setter, number)).collect::<Result<_>>()?;
                    convert(setter, pages, numbers[0] + 1)
                },
            );
            let chunks = chunks.collect::<Vec<_>>().into_iter().collect::<Result<Vec<_>>>()?;
            consume(chunks.into_iter().flatten().collect())?;
            progress.advance(100 * batch.end / total - 100 * batch.start / total);
        }
        Ok(())
    }

    fn pdf(
        &self,
        volume: &Volume,
        file: &mut dyn Write,
        progress: &dyn Progress,
    ) -> Result<(usize, Properties)> {
        let for_printer = self.settings.is(Switch::Kdp);
        let mut pdf = Pdf::new(file, !for_printer)?;
        let lay_out = |setter: &mut Typesetter, pages: Vec<Section>, first: usize| {
            let frames = setter.pages(&pages, first as u32)?;
            // The contents and every cross-reference rest on the plan.
            let overflows = || {
                Error::new(format!("the text near page {first} does not fit its page"))
                    .with_hint("shorten the title, headings or names, or choose larger --paper")
            };
            if frames.len() == pages.len() { Ok(frames) } else { Err(overflows()) }
        };
        self.each_batch(volume, progress, lay_out, |frames| pdf.add_frames(&frames))?;
        let properties = if for_printer { Properties::default() } else { self.properties() };
        Ok((pdf.finish(&properties)?, properties))
    }

    fn docx(&self, volume: &Volume, file: impl Write + Seek, progress: &dyn Progress) -> Result<()> {
        let mut docx = Docx::new(file, volume.styles(), &self.fonts)?;
        self.each_batch(volume, progress, |_, pages, _| Ok(pages), |pages| docx.add(pages))?;
        docx.finish(&self.properties())
    }

    fn picture(&self, entry: &Entry, side: Side, format: Format, mut file: impl Write) -> Result<()> {
        let volume = Volume::plan(self, vec![entry], Contents { puzzles: true, answers: false }, 0)?;
        let frame = volume.grid(&mut Typesetter::new(&self.fonts), side)?;
        if format == Format::Png {
            return graphics::png(&frame, self.settings.ppi as u32, file);
        }
        let title = self.language.say("puzzle", [("number", entry.number.to_string().into())]);
        Ok(file.write_all(graphics::svg(&frame, &title)?.as_bytes())?)
    }
}

//! Writing all of a book's files, or none.

use std::{collections::HashSet, io::Write, path::PathBuf, sync::Arc};

use super::{
    beside,
    booklet::{self, Imposition},
    idle,
    index::{Index, Written},
    manifest,
    render::{self, STEPS},
    report::{Report, WrittenFile},
    target::{self, Format, Target},
};
use crate::{
    Result,
    compose::{self, Contents, Design, Volume},
    graphics, parallel,
    progress::Progress,
    puzzles::Side,
    remarks::Remarks,
    select::Entry,
    settings::Key,
    world::{Destination, Sink},
};

/// A book on its way to a destination.
pub(crate) struct Export<'a> {
    pub design: &'a Arc<Design>,
    pub entries: &'a [Arc<Entry>],
    pub destination: &'a dyn Destination,
    pub progress: &'a dyn Progress,
}

impl Export<'_> {
    /// Finds what would stop [`write`](Self::write), short of writing. Returns the pages of the first
    /// file that has any.
    pub(crate) fn dry_run(&self, outputs: &[PathBuf]) -> Result<Option<usize>> {
        let mut targets = self.targets(outputs)?;
        targets.retain(|target| target.format.has_pages());
        // Of files that are split alike, one stands for all.
        let mut seen = HashSet::new();
        targets.retain(|target| {
            let slot = &self.entries[target.entries[0]].slot;
            seen.insert((target.pattern, target.entries.len(), slot.kind.tag, slot.level))
        });
        let mut first = None;
        for target in &targets {
            first.get_or_insert(self.volume(target)?.page_count());
        }
        Ok(first)
    }

    /// Writes every file, or none. `remarks` are those of the earlier stages.
    pub(crate) fn write(&self, outputs: &[PathBuf], mut remarks: Remarks) -> Result<(Report, Index)> {
        let (manifests, targets): (Vec<_>, Vec<_>) =
            self.targets(outputs)?.into_iter().partition(|target| target.format == Format::Manifest);
        remarks.append(&idle::of_export(self.design, self.entries, &targets));
        let written = self.write_targets(&targets, &mut remarks)?;
        let mut index = Index::new(self.entries.len(), &written);
        if let Some(file) = self.write_cover(&targets, &written, &mut remarks)? {
            index.add_for_all(file);
        }
        if targets.iter().any(Target::has_puzzle_pages) {
            self.remark_on_pages(&targets, &mut remarks)?;
        }
        let remarks = remarks.condensed();
        index.warnings = remarks.warnings.clone();
        // A manifest alone tells the pages that the book would have, if it can be laid out.
        if targets.is_empty()
            && let Ok(volume) =
                compose::volume(self.design, self.entries, Contents::of_book(&self.design.settings))
        {
            index.suppose(volume.pages());
        }
        let mut report = Report { files: index.files.clone(), remarks };
        for Target { path, entries: places, .. } in &manifests {
            self.destination
                .write(path, |file| manifest::write(self.design, self.entries, places, &index, file))?;
            report.files.push(WrittenFile::new(path, None));
        }
        if manifests.is_empty() {
            self.write_manifest_beside(&targets, &index, &mut report)?;
        }
        Ok((report.commit(self.destination, self.design.settings.is(Key::Strict))?, index))
    }

    /// Tells what the files of a book with pages lack, once they are written.
    fn remark_on_pages(&self, targets: &[Target], remarks: &mut Remarks) -> Result<()> {
        let settings = &self.design.settings;
        let has_sets = self.entries.iter().any(|entry| entry.puzzle.set().is_some());
        let has_set_sheets =
            targets.iter().any(|target| target.contents.set_sheets && target.format.has_pages());
        if has_sets && !has_set_sheets && settings.only.is_empty() {
            remarks.note("No file has the caller's sheet or the poster's plan; --answers key.pdf writes it.");
        }
        let wants_cover = self.design.cover.is_some() && settings.chose(Key::PrintCover);
        if wants_cover && target::cover(settings, targets)?.is_none() {
            remarks.warn(
                "no cover is made, since it goes only beside one unfolded PDF of the whole book; \
                 for a DOCX, give --print-cover a file's name",
            );
        }
        let has_docx = targets.iter().any(|target| target.format == Format::Docx);
        remarks.notes.extend(self.design.font_notes(has_docx));
        Ok(())
    }

    /// The manifest of the whole book, once it is written.
    pub(crate) fn manifest(&self, index: &Index, output: &mut dyn Write) -> Result<()> {
        manifest::write(self.design, self.entries, &Vec::from_iter(0..self.entries.len()), index, output)
    }

    fn write_manifest_beside(&self, targets: &[Target], index: &Index, report: &mut Report) -> Result<()> {
        let Some(interior) = beside::interior(self.design, self.entries, targets) else {
            return Ok(());
        };
        let mut manifest = Vec::new();
        self.manifest(index, &mut manifest)?;
        let (path, note) = beside::place(interior, &manifest, self.destination);
        self.destination.write(&path, |file| Ok(file.write_all(&manifest)?))?;
        report.files.push(WrittenFile::new(&path, None));
        report.remarks.note(note);
        Ok(())
    }

    fn targets(&self, outputs: &[PathBuf]) -> Result<Vec<Target>> {
        let settings = &self.design.settings;
        let targets = target::targets(settings, outputs, self.entries)?;
        let paths =
            targets.iter().flat_map(|target| target::real_paths(settings, &target.path, target.format));
        let inputs = [settings.inputs(), self.design.art.files()].concat();
        let cover = target::cover(settings, &targets)?.map(|(path, _)| path);
        self.destination.check(&paths.chain(cover).collect::<Vec<_>>(), &inputs)?;
        Ok(targets)
    }

    fn write_targets<'t>(&self, targets: &'t [Target], remarks: &mut Remarks) -> Result<Vec<Written<'t>>> {
        self.progress.begin("Writing", STEPS * targets.len());
        let mut written = Vec::new();
        // A few at a time, so that a failure stops the rest.
        for batch in targets.chunks(2 * rayon::current_num_threads()) {
            for outcome in parallel::map(batch, |target| self.write_target(target)) {
                let (files, own_remarks) = outcome?;
                written.push(files);
                remarks.append(&own_remarks);
            }
        }
        Ok(written)
    }

    /// The wrap-around cover, sized from the finished interior.
    fn write_cover(
        &self,
        targets: &[Target],
        written: &[Written],
        remarks: &mut Remarks,
    ) -> Result<Option<WrittenFile>> {
        let (Some(design), Some((path, interior))) =
            (&self.design.cover, target::cover(&self.design.settings, targets)?)
        else {
            return Ok(None);
        };
        let pages = written[interior].files[0].pages().unwrap_or_default();
        let (frame, notes) = compose::print_cover(design, self.entries, pages)?;
        remarks.append(&notes);
        let pages = self.destination.write(&path, |file| render::cover(&frame, file))?;
        Ok(Some(WrittenFile::new(&path, Some(pages))))
    }

    fn volume(&self, target: &Target) -> Result<Volume> {
        let entries: Vec<_> = target.entries.iter().map(|&index| self.entries[index].clone()).collect();
        compose::volume(self.design, &entries, target.contents)
    }

    fn write_target<'t>(&self, target: &'t Target) -> Result<(Written<'t>, Remarks)> {
        if !target.format.has_pages() {
            self.destination.write(&target.path, |file| self.write_grids(target, file))?;
            self.progress.advance(STEPS);
            let files = vec![WrittenFile::new(&target.path, None)];
            return Ok((Written { target, files, pages: Vec::new() }, Remarks::default()));
        }
        let volume = self.volume(target)?;
        let mut remarks = volume.remarks().clone();
        let has_answers = volume.pages().iter().any(|pages| pages.answer.is_some());
        if has_answers && target.contents.puzzles && target.by_name {
            remarks.note("Each pupil's file ends with its answers; --answers key.pdf keeps them apart.");
        }
        let files = if target.format == Format::Pdf {
            let fill = |file: &mut dyn Sink| render::pdf(&volume, file, self.progress);
            let report = booklet::write_pdf(self.destination, &target.path, imposition(&volume), fill)?;
            remarks.append(&report.remarks);
            report.files
        } else {
            self.destination.write(&target.path, |file| render::docx(&volume, file, self.progress))?;
            vec![WrittenFile::new(&target.path, Some(volume.page_count()))]
        };
        Ok((Written { target, files, pages: volume.pages().to_vec() }, remarks))
    }

    /// A picture of one grid, or a line of text for each.
    fn write_grids(&self, target: &Target, file: &mut dyn Write) -> Result<()> {
        let side = if target.contents.puzzles { Side::Question } else { Side::Answer };
        if target.format == Format::Text {
            for &index in &target.entries {
                let grid = self.entries[index].puzzle.describe();
                writeln!(file, "{}", if side == Side::Question { grid.puzzle } else { grid.solution })?;
            }
            return Ok(());
        }
        let entry = &self.entries[target.entries[0]];
        let frame = compose::lone_grid(self.design, entry, side)?;
        if target.format == Format::Png {
            return graphics::png(&frame, self.design.settings.ppi as u32, file);
        }
        let title = self.design.language.say("puzzle", [("number", entry.number.to_string().into())]);
        Ok(file.write_all(graphics::svg(&frame, &title)?.as_bytes())?)
    }
}

fn imposition(volume: &Volume) -> Option<Imposition> {
    let settings = &volume.design().settings;
    settings.folded().then(|| Imposition {
        right_to_left: settings.is(Key::RightToLeft),
        sheet: Some(settings.sheet()),
        one_sided: settings.is(Key::OneSided),
        later_booklets: volume.later_booklets(),
    })
}

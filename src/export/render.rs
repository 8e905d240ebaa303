//! One volume as PDF or DOCX, a batch of pages at a time, and one page or grid as a picture.

use std::io::{Seek, Write};

use rayon::prelude::*;

use crate::{
    Error, Result,
    compose::Volume,
    document::{Properties, Section},
    docx::Docx,
    graphics,
    layout::{Frame, Typesetter},
    pdf::{CHUNK, Pdf},
    progress::Progress,
    settings::Key,
};

/// The steps of progress that one file counts for.
pub(super) const STEPS: usize = 100;

/// Composes a volume a batch at a time, on all threads. `convert` gets a chunk of pages and the
/// first one's number; `consume` gets the results in order.
///
/// The batch grows with the threads, so no output may show where one ends.
fn each_batch<T: Send>(
    volume: &Volume,
    progress: &dyn Progress,
    convert: impl Fn(&mut Typesetter, Vec<Section>, usize) -> Result<Vec<T>> + Sync,
    mut consume: impl FnMut(Vec<T>) -> Result<()>,
) -> Result<()> {
    let total = volume.page_count();
    let batch = CHUNK * (4 * rayon::current_num_threads()).min(64);
    let compose = |typesetter: &mut Typesetter, numbers: Vec<usize>| {
        let pages = numbers.iter().map(|&number| volume.page(typesetter, number)).collect::<Result<_>>()?;
        convert(typesetter, pages, numbers[0] + 1)
    };
    for start in (0..total).step_by(batch) {
        let end = total.min(start + batch);
        let chunks = (start..end).into_par_iter().chunks(CHUNK);
        let chunks: Vec<_> = chunks.map_init(|| volume.design().typesetter(), compose).collect();
        let mut converted = Vec::new();
        for chunk in chunks {
            converted.extend(chunk?);
        }
        consume(converted)?;
        progress.advance(STEPS * end / total - STEPS * start / total);
    }
    Ok(())
}

/// A frame for each page. The contents and every cross-reference rest on the plan, so a page that
/// runs over is an error.
fn lay_out(typesetter: &mut Typesetter, pages: Vec<Section>, first: usize) -> Result<Vec<Frame>> {
    let frames = typesetter.pages(&pages, first as u32)?;
    if frames.len() != pages.len() {
        return Err(Error::new(format!("the text near page {first} does not fit its page"))
            .with_hint("shorten the title, headings or names, or choose larger --paper")
            .for_key(Key::Paper));
    }
    Ok(frames)
}

/// Returns how many pages it wrote, and what the file says of itself.
pub(super) fn pdf(
    volume: &Volume,
    file: &mut dyn Write,
    progress: &dyn Progress,
) -> Result<(usize, Properties)> {
    let for_printer = volume.design().settings.is(Key::Kdp);
    let mut pdf = Pdf::new(file, !for_printer)?;
    each_batch(volume, progress, lay_out, |frames| pdf.add_frames(&frames))?;
    let properties = if for_printer { Properties::default() } else { volume.design().properties() };
    Ok((pdf.finish(&properties)?, properties))
}

pub(super) fn docx(volume: &Volume, file: impl Write + Seek, progress: &dyn Progress) -> Result<()> {
    let mut docx = Docx::new(file, volume.styles(), &volume.design().fonts)?;
    each_batch(volume, progress, |_, pages, _| Ok(pages), |pages| docx.add(pages))?;
    docx.finish(&volume.design().properties())
}

/// One page, counted from 1, without composing any other.
pub(crate) fn page_svg(volume: &Volume, number: usize) -> Result<String> {
    let count = volume.page_count();
    if !(1..=count).contains(&number) {
        return Err(Error::usage(format!("there is no page {number}"))
            .with_hint(format!("the pages run from 1 to {count}")));
    }
    let design = volume.design();
    let mut typesetter = design.typesetter();
    let page = volume.page(&mut typesetter, number - 1)?;
    let frames = lay_out(&mut typesetter, vec![page], number)?;
    let place = design.language.say("page", [("page", number.to_string().into())]);
    graphics::svg(&frames[0], &format!("{}, {place}", design.title))
}

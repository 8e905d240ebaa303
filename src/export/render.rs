//! One volume as PDF or DOCX, a batch of pages at a time, and one page or grid as a picture.

use std::ops::Range;

use rayon::prelude::*;

use crate::{
    Error, Result,
    compose::{Compositor, Volume},
    document::{Properties, Section},
    docx::Docx,
    graphics,
    layout::Frame,
    pdf::{Medium, Pdf},
    progress::Progress,
    settings::Key,
    world::Sink,
};

/// The steps of progress that one file counts for.
pub(super) const STEPS: usize = 100;
/// How many passages one thread composes at a time.
const CHUNK: usize = 2;

/// Composes a volume a batch of passages at a time, on all threads. `convert` gets a chunk of them
/// with the numbers of its pages; `consume` gets the results in order, while the next batch is composed.
///
/// The batch grows with the threads, so no output may show where one ends.
fn each_batch<T: Send>(
    volume: &Volume,
    progress: &dyn Progress,
    convert: impl Fn(&mut Compositor, Vec<Section>, Range<usize>) -> Result<Vec<T>> + Sync,
    mut consume: impl FnMut(Vec<T>) -> Result<()> + Send,
) -> Result<()> {
    let total = volume.passage_count();
    let batch = CHUNK * (2 * rayon::current_num_threads()).min(32);
    let compose = |compositor: &mut Compositor, places: Vec<usize>| {
        let sections =
            places.iter().map(|&place| volume.compose(compositor, place)).collect::<Result<_>>()?;
        convert(compositor, sections, volume.pages_of(places[0]..places[0] + places.len()))
    };
    let mut ready = Vec::new();
    for start in (0..total).step_by(batch) {
        let end = total.min(start + batch);
        let places = (start..end).into_par_iter().chunks(CHUNK);
        let (consumed, chunks): (_, Vec<Result<Vec<T>>>) = rayon::join(
            || consume(std::mem::take(&mut ready)),
            || places.map_init(|| volume.compositor(), compose).collect(),
        );
        consumed?;
        for chunk in chunks {
            ready.extend(chunk?);
        }
        progress.advance(STEPS * end / total - STEPS * start / total);
    }
    consume(ready)
}

/// A frame for each of `pages`. The contents and every cross-reference rest on the plan, so a page
/// that runs over is an error.
fn lay_out(compositor: &mut Compositor, sections: Vec<Section>, pages: Range<usize>) -> Result<Vec<Frame>> {
    let frames = compositor.typesetter.pages(&sections, pages.start as u32)?;
    if frames.len() != pages.len() {
        return Err(Error::new(format!("the text near page {} does not fit its page", pages.start))
            .with_hint("shorten the title, headings or names, or choose larger --paper")
            .for_key(Key::Paper));
    }
    Ok(frames)
}

/// A cover for a printer: one page, with no links and nothing said of itself.
pub(super) fn cover(frame: &Frame, file: &mut dyn Sink) -> Result<usize> {
    let mut pdf = Pdf::new(file, Medium::Press)?;
    pdf.add_frames(std::slice::from_ref(frame))?;
    pdf.finish(&Properties::default())
}

/// Returns how many pages it wrote, and what the file says of itself.
pub(super) fn pdf(
    volume: &Volume,
    file: &mut dyn Sink,
    progress: &dyn Progress,
) -> Result<(usize, Properties)> {
    let settings = &volume.design().settings;
    let medium = match settings.is(Key::Kdp) {
        true => Medium::Press,
        false if settings.folded() || !settings.is(Key::Tags) => Medium::Untagged,
        false => Medium::Tagged,
    };
    let mut pdf = Pdf::new(file, medium)?;
    let frames = |compositor: &mut Compositor, sections, pages| {
        compositor.typesetter.tags_pages = medium == Medium::Tagged;
        lay_out(compositor, sections, pages)
    };
    each_batch(volume, progress, frames, |frames| pdf.add_frames(&frames))?;
    let properties =
        if medium == Medium::Press { Properties::default() } else { volume.design().properties() };
    Ok((pdf.finish(&properties)?, properties))
}

pub(super) fn docx(volume: &Volume, file: &mut dyn Sink, progress: &dyn Progress) -> Result<()> {
    let mut docx =
        Docx::new(file, volume.styles(), &volume.design().fonts, volume.design().settings.page_color())?;
    each_batch(volume, progress, |_, pages, _| Ok(pages), |pages| docx.add(pages))?;
    docx.finish(&volume.design().properties())
}

/// One page, counted from 1, without composing any other that it does not run on from.
pub(crate) fn page_svg(volume: &Volume, number: usize) -> Result<String> {
    let count = volume.page_count();
    if !(1..=count).contains(&number) {
        return Err(Error::usage(format!("there is no page {number}"))
            .with_hint(format!("the pages run from 1 to {count}")));
    }
    let design = volume.design();
    let mut compositor = volume.compositor();
    let passage = volume.passage_at(number);
    let pages = volume.pages_of(passage..passage + 1);
    let section = volume.compose(&mut compositor, passage)?;
    let frames = lay_out(&mut compositor, vec![section], pages.clone())?;
    let place = design.language.say("page", [("page", number.to_string().into())]);
    graphics::svg(&frames[number - pages.start], &format!("{}, {place}", design.title))
}

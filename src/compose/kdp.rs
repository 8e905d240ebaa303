//! Amazon KDP's rules for a paperback's interior. `docs/templates.md` gives their sources.

use std::sync::Arc;

use super::{Contents, Design, Volume};
use crate::{
    Error, Result,
    select::Entry,
    settings::{Amount, Key, Settings},
    units::{INCH, Paper, Twips},
};

const FEWEST_PAGES: usize = 24;
/// Up to so many pages, the inside margin must be so many eighths of an inch.
const GUTTERS: [(usize, Twips); 5] = [(150, 3), (300, 4), (500, 5), (700, 6), (828, 7)];

fn inches(length: Twips) -> f32 {
    (length as f32 / INCH as f32 * 1000.0).round() / 1000.0
}

fn most_pages(trim: Paper) -> usize {
    if trim.width >= Paper::LETTER.width && trim.height >= Paper::LETTER.height { 590 } else { 828 }
}

pub(super) fn check_settings(settings: &Settings) -> Result<()> {
    let (trim, margins) = (settings.page(), settings.margins);
    if !settings.is(Key::Kdp) {
        Ok(())
    } else if settings.folded() {
        Err(Error::usage("KDP binds its books itself, and takes no booklet")
            .with_hint("use --no-booklet or --no-kdp"))
    } else if !(4 * INCH..=Paper::LETTER.width).contains(&trim.width)
        || !(6 * INCH..=Paper::A4.height).contains(&trim.height)
    {
        Err(Error::usage(format!("KDP prints no book of {}×{} in", inches(trim.width), inches(trim.height)))
            .with_hint("choose --paper from 4 to 8.5 in wide and 6 to 11.69 in high, such as 6x9in"))
    } else if margins.top.min(margins.bottom).min(margins.right) < INCH / 4 {
        Err(Error::usage("KDP wants margins of at least 0.25 in")
            .with_hint("widen the top, bottom and outside margins"))
    } else {
        Ok(())
    }
}

/// Plans with the narrowest gutter that the resulting page count allows, and returns it too.
fn settle(design: &Arc<Design>, entries: &[Arc<Entry>], contents: Contents) -> Result<(Volume, Twips)> {
    let mut step = 0;
    loop {
        let gutter = GUTTERS[step].1 * INCH / 8;
        let volume = Volume::plan(design, entries.to_vec(), contents, gutter)?;
        let needed =
            GUTTERS.iter().position(|gutter| volume.page_count() <= gutter.0).unwrap_or(GUTTERS.len() - 1);
        if needed <= step {
            return Ok((volume, gutter));
        }
        step = needed;
    }
}

/// A volume that KDP accepts, and a line for each rule that it was held to.
pub(super) fn plan(
    design: &Arc<Design>,
    entries: &[Arc<Entry>],
    contents: Contents,
) -> Result<(Volume, Vec<String>)> {
    let (volume, gutter) = settle(design, entries, contents)?;
    let (trim, margins, pages) = (design.settings.page(), design.settings.margins, volume.page_count());
    let most = most_pages(trim);
    if !(FEWEST_PAGES..=most).contains(&pages) {
        let error = Error::usage(format!(
            "the book has {pages} pages, and KDP takes {FEWEST_PAGES} to {most} at this size"
        ));
        return Err(error.with_hint(remedy(design, entries, contents, pages > most)?));
    }
    let rules = [
        format!("trim {}×{} in, within 4-8.5 by 6-11.69", inches(trim.width), inches(trim.height)),
        format!("{pages} pages, within {FEWEST_PAGES}-{most}; odd pages on the right"),
        format!("inside margin {} in, at least {}", inches(margins.left.max(gutter)), inches(gutter)),
        format!(
            "other margins {} in or more, at least 0.25",
            inches(margins.top.min(margins.bottom).min(margins.right))
        ),
        "fonts embedded; pictures opaque, at 300 dpi or more".into(),
        "in the PDF, which is the file to upload: no bookmarks, links, metadata, crop marks or encryption"
            .into(),
    ];
    Ok((volume, rules.map(|rule| format!("KDP: {rule}")).into()))
}

/// The nearest amount that fits, found by planning with stand-ins.
fn remedy(
    design: &Arc<Design>,
    entries: &[Arc<Entry>],
    contents: Contents,
    too_long: bool,
) -> Result<String> {
    let samples: Vec<&Arc<Entry>> =
        entries.chunk_by(|a, b| a.slot == b.slot).map(|group| &group[0]).collect();
    let by_total =
        matches!(design.settings.whole.amount, Some(Amount::Total(_))) || !design.settings.from.is_empty();
    let pages = |number: usize| {
        let amount = if by_total { Amount::Total(number) } else { Amount::Each(number) };
        let copies = samples.iter().enumerate().flat_map(|(index, &sample)| {
            std::iter::repeat_n(sample.clone(), amount.share(index, samples.len()))
        });
        settle(design, &copies.collect::<Vec<_>>(), contents).map(|(volume, _)| volume.page_count())
    };
    let most = most_pages(design.settings.page());
    let bound = if too_long { most + 1 } else { FEWEST_PAGES };
    // The least number that reaches `bound` pages lies in low + 1..=high.
    let (mut low, mut high) = (0, 12 * bound / if by_total { 1 } else { samples.len() } + 1);
    while high - low > 1 {
        let middle = (low + high) / 2;
        if pages(middle)? >= bound { high = middle } else { low = middle }
    }
    Ok(match (if too_long { low } else { high }, design.settings.from.is_empty()) {
        (0, _) => "choose fewer levels or kinds, or more puzzles a page".into(),
        (number, true) => {
            format!("--{} {number} makes {} pages", if by_total { "total" } else { "count" }, pages(number)?)
        }
        (number, false) => format!("about {number} puzzles would fit"),
    })
}

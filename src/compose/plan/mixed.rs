//! Planning pages on which different kinds stand together.

use std::ops::Range;

use super::{
    packing::{self, Need, Packing},
    planner::{GridPage, Planner},
    requirements::Requirements,
    runs::{self, Run},
    sizing,
};
use crate::{
    Error, Result,
    compose::{
        figure::panel::WordSizes,
        pages::{
            grids::Layout,
            heading_text::{Headings, Opening},
        },
        wording,
    },
    puzzles::Side,
    settings::{Key, PER_PAGE, Rules},
    units::Twips,
};

/// The most to a page, unless the user says.
const USUAL_MOST: usize = 4;
/// Puzzles get less than this share of their comfortable size only if the user asks for so many to a page.
const LEAST_ROOMY: f32 = 0.72;

/// Some of a reader's puzzles that share a page.
struct Page {
    places: Range<usize>,
    /// `None` for one puzzle that needs a page or more to itself.
    packing: Option<Packing>,
}

/// One reader's puzzles, measured.
struct Sheets<'a, 'i> {
    indexes: &'i [usize],
    needs: Vec<Need<'a>>,
    /// The height for the puzzles of a page with a head, and of one without.
    heights: (Twips, Twips),
    /// Whether every second page is the back of a handout.
    has_backs: bool,
}

/// A file of one kind, such as a picture of one puzzle, has nothing to mix.
pub(super) fn is_wanted(planner: &Planner) -> bool {
    let part = |index: usize| (planner.entries[index].slot.section, planner.entries[index].slot.kind);
    planner.compositor.design.settings.is(Key::Mix)
        && (1..planner.entries.len()).any(|index| part(index) != part(0))
}

/// Adds the pages of one reader.
pub(super) fn add(planner: &mut Planner, indexes: &[usize]) -> Result<()> {
    let (design, entries) = (planner.compositor.design, planner.entries);
    if indexes.iter().any(|&index| wording::has_tiles(design, entries[index].slot.kind)) {
        return Err(Error::usage(
            "tiles are cut off a sheet of their own, and cannot be mixed with other puzzles",
        )
        .with_hint("use --no-tiles or --no-mix")
        .for_key(Key::Mix));
    }
    let usual = Opening { mixed: true, ..Opening::default() };
    let title = Headings::of(&planner.compositor, &entries[indexes[0]], Side::Question, &usual).title;
    if design.is_class {
        planner.start_sheet();
    } else if design.is_handout() {
        planner.fronts.push(planner.passages.len());
    }
    let mut chapter = Some(planner.list(true, title.clone(), None));
    let head = sizing::head_height(
        planner,
        indexes[0],
        Side::Question,
        &Opening { chapter: chapter.clone(), ..usual.clone() },
    )?;
    let (shared, cut_out) = apart_from_cut_outs(planner, indexes);
    let (pages, has_backs) = paged(planner, &shared, head)?;
    for (number, Page { places, packing }) in pages.into_iter().enumerate() {
        let own = &shared[places];
        let Some(Packing { rows, .. }) = packing else {
            add_unmixed(planner, own, chapter.take(), &title)?;
            continue;
        };
        let overleaf = has_backs && number % 2 == 1;
        let page = GridPage {
            entries: planner.enter(own),
            leaf: 0,
            side: Side::Question,
            layout: Layout::Mixed(rows.into()),
            opening: Opening { chapter: chapter.take(), overleaf, ..usual.clone() },
            head: if overleaf { 0 } else { head },
        };
        runs::add_page(planner, &entries[own[0]], page, &title)?;
    }
    let part =
        |&index: &usize| (entries[index].slot.section, entries[index].slot.kind, entries[index].slot.level);
    for run in cut_out.chunk_by(|a, b| part(a) == part(b)) {
        add_unmixed(planner, run, chapter.take(), &title)?;
    }
    Ok(())
}

/// The puzzles that share pages, and those that are cut out of pages of their own: a poster's tiles,
/// which must be alike in size, and cards that are too many to have one beside each other puzzle.
fn apart_from_cut_outs(planner: &Planner, indexes: &[usize]) -> (Vec<usize>, Vec<usize>) {
    let entries = planner.entries;
    let cards = indexes.iter().filter(|&&index| entries[index].slot.kind.is_card).count();
    let is_shared = |index: &usize| match entries[*index].slot.kind.is_card {
        true => 2 * cards <= indexes.len(),
        false => entries[*index].puzzle.set().is_none(),
    };
    indexes.iter().copied().partition(is_shared)
}

/// Adds pages of one kind, as a book without `--mix` has them.
fn add_unmixed(planner: &mut Planner, indexes: &[usize], chapter: Option<String>, title: &str) -> Result<()> {
    let settings = &planner.compositor.design.settings;
    let opening = Opening {
        chapter,
        introduction: settings.part(planner.entries[indexes[0]].slot.section).introduction.is_some(),
        rules: settings.rules == Rules::Once,
        ..Opening::default()
    };
    Run::new(planner, indexes, Side::Question, opening)?.add(planner, None, title)
}

/// A reader's pages, and whether every second one is a back.
fn paged(planner: &mut Planner, indexes: &[usize], head: Twips) -> Result<(Vec<Page>, bool)> {
    let settings = &planner.compositor.design.settings;
    let mut sizes = WordSizes::when_mixed();
    let mut sheets = Sheets::new(planner, indexes, head, sizes.next().unwrap_or_default())?;
    let Some(wanted) = settings.whole.per_page.filter(|&count| settings.chose(Key::PerPage) && count > 1)
    else {
        let most = if settings.chose(Key::PerPage) { 1 } else { USUAL_MOST };
        return Ok((sheets.roomy(planner, most)?, sheets.has_backs));
    };
    loop {
        if let Some(pages) = sheets.filled(planner, wanted)? {
            return Ok((pages, sheets.has_backs));
        }
        let Some(smaller) = sizes.next() else { return Err(sheets.too_many(planner, wanted)?) };
        sheets = Sheets::new(planner, indexes, head, smaller)?;
    }
}

impl<'a, 'i> Sheets<'a, 'i> {
    fn new(planner: &mut Planner<'a>, indexes: &'i [usize], head: Twips, sizes: WordSizes) -> Result<Self> {
        let mut needs = Vec::new();
        for &index in indexes {
            let subject = planner.subject(index, Side::Question);
            let requirements = Requirements::mixed(&mut planner.compositor, subject, sizes)?;
            needs.push(Need::new(&mut planner.compositor, requirements)?);
        }
        let design = planner.compositor.design;
        let heights = (sizing::room(planner, head).height, sizing::room(planner, 0).height);
        let mut has_backs = design.is_handout() && design.settings.two_sided();
        // After a puzzle that runs on to further pages, any page may be a front.
        for need in needs.chunks(1) {
            has_backs = has_backs && packing::pack(&mut planner.compositor, need, heights.0)?.is_some();
        }
        Ok(Self { indexes, needs, heights, has_backs })
    }

    /// The page of that number, from 0.
    fn page(&self, planner: &mut Planner, number: usize, places: Range<usize>) -> Result<Page> {
        let height = if self.has_backs && number % 2 == 1 { self.heights.1 } else { self.heights.0 };
        let packing = packing::pack(&mut planner.compositor, &self.needs[places.clone()], height)?;
        Ok(Page { places, packing })
    }

    /// Just so many to each page; `None` if some cannot share one.
    fn filled(&self, planner: &mut Planner, per_page: usize) -> Result<Option<Vec<Page>>> {
        let mut pages = Vec::new();
        for start in (0..self.needs.len()).step_by(per_page) {
            let page = self.page(planner, pages.len(), start..(start + per_page).min(self.needs.len()))?;
            if page.packing.is_none() && page.places.len() > 1 {
                return Ok(None);
            }
            pages.push(page);
        }
        Ok(Some(pages))
    }

    /// Up to `most` to a page, shared evenly among the fewest pages, and fewer wherever they would be
    /// cramped. A handout's last back is not left blank.
    fn roomy(&self, planner: &mut Planner, most: usize) -> Result<Vec<Page>> {
        let mut pages: Vec<Page> = Vec::new();
        let mut start = 0;
        while start < self.needs.len() {
            let page = self.next_roomy(planner, pages.len(), start, most)?;
            start = page.places.end;
            pages.push(page);
        }
        Ok(pages)
    }

    /// The page of that number, which begins with the puzzle at `start`.
    fn next_roomy(&self, planner: &mut Planner, number: usize, start: usize, most: usize) -> Result<Page> {
        let left = self.needs.len() - start;
        let pages = left.div_ceil(most);
        let count = left.div_ceil(pages + usize::from(self.has_backs && (number + pages) % 2 == 1));
        let page = self.page(planner, number, start..start + count)?;
        let is_roomy = page.packing.as_ref().is_some_and(|packing| packing.scale >= LEAST_ROOMY);
        if is_roomy || count == 1 { Ok(page) } else { self.next_roomy(planner, number, start, count - 1) }
    }

    /// The refusal of `wanted` to a page, with the most that would fit.
    fn too_many(&self, planner: &mut Planner, wanted: usize) -> Result<Error> {
        let mut most = 1;
        for count in PER_PAGE.into_iter().filter(|&count| count < wanted) {
            most = self.filled(planner, count)?.map_or(most, |_| count);
        }
        let mut kinds: Vec<String> = Vec::new();
        for kind in self.indexes.iter().map(|&index| planner.entries[index].slot.kind.to_string()) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        let fault =
            format!("{wanted} of these puzzles ({}) would be too small to use on one page", kinds.join(", "));
        Ok(Error::usage(fault)
            .with_hint(format!("use --per-page {most}, or larger --paper"))
            .for_key(Key::PerPage))
    }
}

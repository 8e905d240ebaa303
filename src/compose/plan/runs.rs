//! Planning a run: pages of grids that share their headings.

use std::sync::Arc;

use super::{
    planner::{Content, GridPage, Planner},
    sizing::{SizedPuzzles, sized_groups},
};
use crate::{
    Result,
    compose::{
        pages::{
            grids::{Arrangement, Layout},
            heading_text::{self, Opening},
            page_setup::PageStyle,
            text::{Introduction, Text},
        },
        wording,
    },
    figure::View,
    puzzles::Side,
    select::Entry,
    units::Twips,
};

/// The contents of a larger book than this would be a book themselves, and list only its levels.
const MOST_LISTED: usize = 1000;

/// A run whose grids have their size.
pub(super) struct Run<'a> {
    indexes: &'a [usize],
    side: Side,
    /// Never empty.
    sized_groups: Vec<SizedPuzzles<'a>>,
    /// What its first page begins.
    opening: Opening,
}

impl<'r> Run<'r> {
    pub(crate) fn new<'a: 'r>(
        planner: &mut Planner<'a>,
        indexes: &'r [usize],
        side: Side,
        opening: Opening,
    ) -> Result<Self> {
        Ok(Self { indexes, side, sized_groups: sized_groups(planner, indexes, side, &opening)?, opening })
    }

    /// The fit and the head of the first page. An introduction and rules for which it has no room get
    /// a page before it, under `title`.
    fn first_page(&mut self, planner: &mut Planner, title: &str) -> Result<(Arc<Arrangement>, Twips)> {
        let group = &self.sized_groups[0];
        if let Some(page) = group.first_page(planner, &self.opening)? {
            return Ok(page);
        }
        let introduction = Introduction::taking(title, &planner.entries[self.indexes[0]], &mut self.opening);
        planner.add_text(Text::Introduction(introduction), PageStyle::Opening)?;
        Ok((group.fit.clone(), group.head))
    }

    /// Adds its pages. `part` is its line in the contents, and `section` its name in a running head.
    pub(crate) fn add(mut self, planner: &mut Planner, part: Option<String>, section: &str) -> Result<()> {
        let mut first_page = Some(self.first_page(planner, section)?);
        let Self { indexes, side, sized_groups, mut opening } = self;
        let design = planner.compositor.design;
        let entries = planner.entries;
        let asks = side == Side::Question;
        let first = &entries[indexes[0]];
        let last = &entries[indexes[indexes.len() - 1]];
        // A reader looks a topic or a date up, rather than its level.
        let has_own_headings =
            sized_groups[0].requirements.said.label && wording::own_heading(design, first).is_some();
        let lists_pages = has_own_headings && part.is_some() && entries.len() <= MOST_LISTED;
        if let Some(part) = part.filter(|part| !part.is_empty() && !lists_pages) {
            opening.part = Some(planner.list(false, part, asks.then_some((first.number, last.number))));
        }
        let same_pictures =
            |&a: &usize, &b: &usize| !asks || design.art.share_pictures(&entries[a], &entries[b]);
        for group in &sized_groups {
            opening.said = group.requirements.said;
            for page in group.indexes.chunk_by(same_pictures).flat_map(|run| group.pages(run)) {
                let entry = &entries[page[0]];
                if let Some(heading) = wording::own_heading(design, entry).filter(|_| lists_pages) {
                    opening.part = Some(planner.list(false, heading, Some((entry.number, entry.number))));
                }
                let (fit, head) = match first_page.take() {
                    Some(first) => first,
                    None => (group.fit_for(planner, page.len())?, group.head),
                };
                let places = planner.enter(page);
                if asks && planner.compositor.style.large_print {
                    // Its reader would wonder why a puzzle was not as large as its answer.
                    page.iter().for_each(|&index| planner.ceilings[index] = fit.cell);
                }
                let later = opening.continued();
                let opening = std::mem::replace(&mut opening, later);
                add_page(
                    planner,
                    entry,
                    GridPage { entries: places, leaf: 0, side, layout: Layout::Even(fit), opening, head },
                    section,
                )?;
            }
        }
        Ok(())
    }
}

/// Adds a page of grids that begins with `entry`, and any pages that its spread runs on to.
pub(super) fn add_page(
    planner: &mut Planner,
    entry: &Arc<Entry>,
    page: GridPage,
    section: &str,
) -> Result<()> {
    let GridPage { side, .. } = page;
    let spread = page.layout.slots()[0].spread;
    let is_cut_up =
        entry.puzzle.set().is_some() || wording::has_tiles(planner.compositor.design, entry.slot.kind);
    if side == Side::Question && is_cut_up && matches!(page.layout, Layout::Even(_)) {
        // Scissors would ruin whatever is on the back.
        planner.fronts.extend([planner.passages.len(), planner.passages.len() + 1]);
    }
    let leaves = if spread.cuts_rows() { spread.leaves(&*entry.puzzle, View::of(side)).len() } else { 1 };
    for leaf in 0..leaves {
        let opening = if leaf == 0 { page.opening.clone() } else { page.opening.continued() };
        let setup = planner.setup(page_style(planner, entry, side, &opening, section))?;
        let content = Content::Grids(GridPage { leaf, opening, ..page.clone() });
        planner.passages.push(planner.passage(setup, content, 1));
    }
    if spread.words_apart { add_words(planner, entry, page.opening, section) } else { Ok(()) }
}

/// What stands round a page of grids. A running head never repeats the heading under it.
fn page_style(planner: &Planner, entry: &Entry, side: Side, opening: &Opening, section: &str) -> PageStyle {
    let compositor = &planner.compositor;
    let design = compositor.design;
    let asks = side == Side::Question;
    let shows_title = heading_text::shows_title(compositor, entry, side, opening);
    let names_section =
        opening.chapter.is_some() || asks && shows_title && wording::own_heading(design, entry).is_some();
    if names_section && design.runs_section() {
        return PageStyle::Opening;
    }
    let says_level = asks && !shows_title && heading_text::is_bare(compositor);
    let level = wording::level_and_difficulty(design, &entry.slot).filter(|_| says_level);
    PageStyle::Running { section: section.into(), level: level.unwrap_or_default() }
}

/// A page for the words and clues that did not fit under the last grid. In a book, it faces that grid.
fn add_words(planner: &mut Planner, entry: &Arc<Entry>, opening: Opening, section: &str) -> Result<()> {
    if !planner.compositor.design.is_handout() {
        planner.backs.push(planner.passages.len() - 1);
    }
    planner.add_text(Text::Words(entry.clone(), opening), PageStyle::of_section(section))
}

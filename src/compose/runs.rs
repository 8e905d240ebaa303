//! Planning a run: pages of grids that share their headings and their size.

use std::sync::Arc;

use super::{
    captions::Subject,
    companion::Companion,
    fit::{Demand, Fit, Room},
    head::{self, Opening},
    plan::{Content, GridPage, Passage, Planner},
    running::PageStyle,
    style::Role,
    wording,
};
use crate::{
    Error, Result,
    puzzles::Side,
    select::Entry,
    settings::Key,
    units::{Twips, pt},
};

/// Room for the paragraphs that Word needs round a table.
const SLACK: Twips = pt(4.0);

/// A run whose grids have their size.
pub(super) struct Run<'a> {
    indexes: &'a [usize],
    side: Side,
    demand: Demand<'a>,
    fit: Arc<Fit>,
    /// The height of the head of every page that has no more than the usual.
    head: Twips,
    pub opening: Opening,
}

fn demand<'a>(planner: &mut Planner<'a>, indexes: &[usize], side: Side) -> Result<Demand<'a>> {
    let entries = planner.entries;
    // More than any page can be, since the pages are not counted yet.
    let other_page = 10_usize.pow((3 * entries.len() + 20).ilog10() + 1) - 1;
    let subjects: Vec<Subject> =
        indexes.iter().map(|&index| Subject { entry: &entries[index], index, other_page }).collect();
    Demand::new(&mut planner.compositor, &subjects, side)
}

fn head_height(planner: &mut Planner, index: usize, side: Side, opening: &Opening) -> Result<Twips> {
    let blocks = head::blocks(&mut planner.compositor, &planner.entries[index], side, opening)?;
    planner.compositor.height(&blocks)
}

/// The tallest head of a run's pages, apart from a first page's introduction and rules. It is that
/// of a chapter's first page, so that the grids of a kind are all alike.
fn usual_head(planner: &mut Planner, indexes: &[usize], side: Side, opening: &Opening) -> Result<Twips> {
    let chapter = (!head::is_bare(&planner.compositor)).then(String::new);
    let usual = Opening { chapter, ..opening.continued() };
    let has_own_headings = opening.said.label
        && wording::own_heading(planner.compositor.design, &planner.entries[indexes[0]]).is_some();
    let mut tallest = 0;
    for &index in if has_own_headings { indexes } else { &indexes[..1] } {
        tallest = tallest.max(head_height(planner, index, side, &usual)?);
    }
    Ok(tallest)
}

fn room(planner: &Planner, head: Twips) -> Room {
    Room { height: planner.height - head - SLACK, reserve: planner.reserve }
}

/// How many of these answers a page would hold.
pub(super) fn capacity(planner: &mut Planner, indexes: &[usize]) -> Result<usize> {
    let head = usual_head(planner, indexes, Side::Answer, &Opening::default())?;
    let room = room(planner, head);
    demand(planner, indexes, Side::Answer)?.capacity(&mut planner.compositor, room)
}

impl<'r> Run<'r> {
    pub(super) fn new<'a: 'r>(
        planner: &mut Planner<'a>,
        indexes: &'r [usize],
        side: Side,
        mut opening: Opening,
    ) -> Result<Self> {
        let design = planner.compositor.design;
        let mut demand = demand(planner, indexes, side)?;
        let has_own_heading = wording::own_heading(design, &planner.entries[indexes[0]]).is_some();
        // A puzzle that has a page to itself is labelled by the page's heading.
        let may_head_page = side == Side::Question && (design.is_handout() || has_own_heading);
        demand.said.label = may_head_page && demand.most_per_page(&planner.compositor) == 1;
        loop {
            opening.said = demand.said;
            let head = usual_head(planner, indexes, side, &opening)?;
            let room = room(planner, head);
            let fit = match demand.said.label {
                true => demand
                    .fit(&mut planner.compositor, 1, room, false)?
                    .filter(|_| demand.most_per_page(&planner.compositor) > 1),
                false => None,
            };
            let fit = fit.map_or_else(|| demand.choose(&mut planner.compositor, room), Ok);
            if fit.is_err()
                && !has_long_instructions(planner, head)
                && demand.set_words_apart(&planner.compositor)
            {
                continue;
            }
            let fit = fit.map_err(|error| blame_instructions(planner, head, error))?;
            if may_head_page && fit.per_page() == 1 && !demand.said.label {
                demand.said.label = true;
                continue;
            }
            return Ok(Self { indexes, side, demand, fit: Arc::new(fit), head, opening });
        }
    }

    /// The fit and the head of the first page. `None` if its introduction and rules would leave the
    /// grids too little room.
    pub(super) fn first_page(&self, planner: &mut Planner) -> Result<Option<(Arc<Fit>, Twips)>> {
        if !self.opening.introduction && !self.opening.rules {
            return Ok(Some((self.fit.clone(), self.head)));
        }
        let head = head_height(planner, self.indexes[0], self.side, &self.opening)?.max(self.head);
        let room = room(planner, head);
        let fit = self.demand.fit(&mut planner.compositor, self.fit.per_page(), room, false)?;
        Ok(fit.filter(|fit| fit.cell * 10 >= self.fit.cell * 8).map(|fit| (Arc::new(fit), head)))
    }

    /// Adds its pages. `part` is its line in the contents, and `section` its name in a running head.
    pub(super) fn add(mut self, planner: &mut Planner, part: Option<String>, section: &str) -> Result<()> {
        let (design, entries) = (planner.compositor.design, planner.entries);
        let asks = self.side == Side::Question;
        let first = &entries[self.indexes[0]];
        let last = &entries[self.indexes[self.indexes.len() - 1]];
        let mut first_page = self.first_page(planner)?;
        // A reader looks a topic or a date up, rather than its level.
        let lists_pages =
            self.opening.said.label && part.is_some() && wording::own_heading(design, first).is_some();
        if let Some(part) = part.filter(|part| !part.is_empty() && !lists_pages) {
            self.opening.part = Some(planner.list(false, part, asks.then_some((first.number, last.number))));
        }
        let level = wording::level_and_difficulty(design, &first.slot)
            .filter(|_| asks && head::is_bare(&planner.compositor));
        let is_cut_out = asks && wording::has_tiles(design, first.slot.kind);
        let same_pictures =
            |&a: &usize, &b: &usize| !asks || design.art.share_pictures(&entries[a], &entries[b]);
        for page in self.indexes.chunk_by(same_pictures).flat_map(|run| run.chunks(self.fit.per_page())) {
            let entry = &entries[page[0]];
            let later = self.opening.continued();
            let mut opening = std::mem::replace(&mut self.opening, later);
            if let Some(heading) = wording::own_heading(design, entry).filter(|_| lists_pages) {
                opening.part = Some(planner.list(false, heading, Some((entry.number, entry.number))));
            }
            // A running head never repeats the heading under it.
            let shows_title = head::shows_title(&planner.compositor, entry, self.side, &opening);
            let names_section = opening.chapter.is_some()
                || asks && shows_title && wording::own_heading(design, entry).is_some();
            let style = match (shows_title, names_section && design.runs_section()) {
                (_, true) => PageStyle::Opening,
                (true, _) => PageStyle::of_section(section),
                (false, _) => {
                    PageStyle::Running { section: section.into(), level: level.clone().unwrap_or_default() }
                }
            };
            if is_cut_out {
                // Scissors would ruin whatever is on the back.
                planner.fronts.extend([planner.passages.len(), planner.passages.len() + 1]);
            }
            let (fit, head) = first_page.take().unwrap_or((self.fit.clone(), self.head));
            let start = planner.order.len();
            planner.order.extend(page);
            let content = Content::Grids(GridPage {
                entries: start..start + page.len(),
                side: self.side,
                fit,
                opening,
                head,
            });
            let setup = planner.setup(style)?;
            planner.passages.push(Passage { setup, content, pages: 1 });
            if self.fit.words_apart {
                add_words(planner, entry, section)?;
            }
        }
        Ok(())
    }
}

/// A page for the words and clues that did not fit under the last grid. In a book, it faces that grid.
fn add_words(planner: &mut Planner, entry: &Entry, section: &str) -> Result<()> {
    let design = planner.compositor.design;
    if !design.is_handout() {
        planner.backs.push(planner.passages.len() - 1);
    }
    let pupil = entry.slot.pupil.as_ref().map(|pupil| pupil.name.to_string());
    let label =
        wording::joined([Some(wording::number(design, entry)), pupil, wording::own_heading(design, entry)]);
    let mut blocks = vec![planner.compositor.style.paragraph(Role::Label).with_text(label).into()];
    blocks.extend(Companion::of(&entry.puzzle.figure(Side::Question)).running_on(&mut planner.compositor)?);
    planner.flow(blocks, PageStyle::of_section(section))
}

fn has_long_instructions(planner: &Planner, head: Twips) -> bool {
    planner.compositor.design.settings.instructions.is_some() && 2 * head >= planner.height
}

/// A grid that does not fit under long instructions is their fault.
fn blame_instructions(planner: &Planner, head: Twips, error: Error) -> Error {
    if !has_long_instructions(planner, head) {
        return error;
    }
    Error::usage("the instructions leave too little of the sheet for its puzzle")
        .with_hint("shorten them, or choose a smaller --text-size or larger --paper")
        .for_key(Key::Instructions)
}

//! Grids on a page: how many, how large, and where.

use super::{
    Composer,
    captions::Captions,
    theme::Role,
    tiles::{self, Tiles},
};
use crate::{
    Error, Result,
    document::{Align, Block, Cell, Row, Table},
    layout::Typesetter,
    puzzles::Side,
    settings::Key,
    settings::PER_PAGE,
    units::{Twips, millimetres, mm, pt},
};

/// Smaller cells can be written in, but only get printed if the user asks for them.
const ROOMY_CELL: Twips = mm(6.5);

/// The arrangement of a page of grids.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Fit {
    columns: usize,
    rows: usize,
    /// The length of a grid's side, between the middles of its outer lines.
    pub side: Twips,
    row_height: Twips,
    captions: Captions,
    tiles: Option<Tiles>,
}

impl Fit {
    pub(super) fn per_page(&self) -> usize {
        self.columns * self.rows
    }
}

/// What a run of puzzles asks of its pages.
pub(super) struct Demand {
    side: Side,
    /// The entries with the largest captions.
    samples: Vec<usize>,
    /// The most cells along a side.
    cells: usize,
    least_side: Twips,
    /// The most tiles under one puzzle.
    tiles: Option<usize>,
}

impl Composer {
    pub(super) fn demand(
        &self,
        typesetter: &mut Typesetter,
        indexes: &[usize],
        side: Side,
    ) -> Result<Demand> {
        let mut demand = Demand { side, samples: Vec::new(), cells: 1, least_side: 0, tiles: None };
        let mut seen = std::collections::HashSet::new();
        let mut widest_name = (0, indexes[0]);
        for group in indexes.chunk_by(|&a, &b| self.entries[a].slot == self.entries[b].slot) {
            let (last, entry) = (group[group.len() - 1], &self.entries[group[0]]);
            if let Some(pupil) = entry.slot.pupil.as_ref().filter(|_| side == Side::Answer) {
                widest_name =
                    widest_name.max((typesetter.width(&pupil.name, self.theme.text(Role::Label))?, last));
            }
            if seen.insert((entry.slot.kind.tag, entry.slot.level)) {
                let figure = entry.puzzle.figure(side);
                demand.cells = demand.cells.max(figure.columns);
                demand.least_side =
                    demand.least_side.max(self.least_cell(entry, &figure, side) * figure.columns as Twips);
                demand.samples.push(last);
            }
        }
        demand.samples.extend([widest_name.1, indexes[indexes.len() - 1]]);
        demand.samples.dedup();
        if side == Side::Question
            && self.design.settings.is(Key::Tiles)
            && self.entries[indexes[0]].slot.kind.pictures
        {
            demand.tiles = indexes.iter().map(|&index| tiles::missing(&self.entries[index]).len()).max();
        }
        Ok(demand)
    }

    /// The arrangement that the user chose, or else the fullest legible one up to the template's.
    pub(super) fn choose_fit(
        &self,
        typesetter: &mut Typesetter,
        demand: &Demand,
        height: Twips,
    ) -> Result<Fit> {
        let (settings, slot) = (&self.design.settings, &self.entries[demand.samples[0]].slot);
        let part = self.design.settings.part(slot.section);
        let (flag, wanted, chosen) = match demand.side {
            Side::Answer => (Key::AnswersPerPage, settings.answers_per_page, false),
            Side::Question => (
                Key::PerPage,
                part.per_page.or(settings.whole.per_page).unwrap_or(1),
                part.per_page.is_some() && part.place.is_some(),
            ),
        };
        let chosen = chosen || settings.chose(flag);
        if demand.tiles.is_some() && chosen && wanted > 1 {
            return Err(Error::usage("tiles need a page for each puzzle").with_hint("leave out --per-page"));
        }
        let most = if demand.tiles.is_some() { 1 } else { wanted };
        for count in PER_PAGE.into_iter().rev().filter(|&count| count <= most) {
            match self.fit(typesetter, demand, count, height)? {
                Some(_) if chosen && count < most => {
                    return Err(self
                        .too_small(demand, wanted)
                        .with_hint(format!("use --{} {count}, or larger --paper", flag.name())));
                }
                Some(fit)
                    if !chosen
                        && count > 1
                        && demand.side == Side::Question
                        && fit.side < ROOMY_CELL * demand.cells as Twips => {}
                Some(fit) => return Ok(fit),
                None => {}
            }
        }
        Err(match demand.tiles {
            Some(count) => {
                let easier = if count > 1 { "an easier --level, " } else { "" };
                let smaller = if self.theme.large_print { "--no-large-print" } else { "smaller margins" };
                Error::usage("with its tiles on the page, a puzzle's squares would be under 15 mm, too small to cut out")
                    .with_hint(format!("choose {easier}larger --paper or {smaller}"))
            }
            None => self
                .too_small(demand, 1)
                .with_hint("choose larger --paper or smaller margins")
                .for_key(Key::Paper),
        })
    }

    fn too_small(&self, demand: &Demand, count: usize) -> Error {
        let (page, kind) = (self.design.settings.page(), self.entries[demand.samples[0]].slot.kind);
        let what = if demand.side == Side::Question { "puzzle" } else { "answer" };
        Error::usage(format!(
            "a page of {:.0}×{:.0} mm is too small for {count} {what}{} of {kind}, whose grid is legible from {:.0} mm",
            millimetres(page.width),
            millimetres(page.height),
            if count == 1 { "" } else { "s" },
            millimetres(demand.least_side).ceil()
        ))
    }

    /// The largest grids of which `count` fit in `height`, if they are legible.
    pub(super) fn fit(
        &self,
        typesetter: &mut Typesetter,
        demand: &Demand,
        count: usize,
        height: Twips,
    ) -> Result<Option<Fit>> {
        let mut best: Option<Fit> = None;
        for columns in (1..=count).filter(|columns| count.is_multiple_of(*columns)) {
            let rows = count / columns;
            let room = (self.width - (columns as Twips - 1) * self.column_gap(count)) / columns as Twips;
            // No captions can make up for a slot that is smaller than the best grid so far.
            if room.min(height / rows as Twips) > best.map_or(demand.least_side, |best| best.side) {
                let fit = self.arrange(typesetter, demand, (columns, rows), room, height)?;
                best = fit
                    .filter(|fit| fit.side >= demand.least_side)
                    .into_iter()
                    .chain(best)
                    .max_by_key(|fit| fit.side);
            }
        }
        Ok(best)
    }

    fn column_gap(&self, count: usize) -> Twips {
        self.theme.space(if count > 6 { 7.0 } else { 10.0 })
    }

    /// What the outer lines add to a grid's side, at their heaviest.
    fn outline(&self) -> Twips {
        pt(self.theme.lines(Twips::MAX).1.width())
    }

    fn arrange(
        &self,
        typesetter: &mut Typesetter,
        demand: &Demand,
        (columns, rows): (usize, usize),
        room: Twips,
        height: Twips,
    ) -> Result<Option<Fit>> {
        let mut with_captions = |width: Twips| -> Result<Option<Fit>> {
            let captions = self.measure_captions(typesetter, &demand.samples, demand.side, width)?;
            let row_height = height / rows as Twips;
            let free = row_height
                - captions.heights[0]
                - captions.heights[1]
                - self.theme.space([4.0, 7.0].get(rows - 1).copied().unwrap_or(2.5))
                - self.outline();
            let (side, tiles) = match demand.tiles {
                Some(count) => match self.fit_tiles(count, demand.cells, width - self.outline(), free) {
                    Some((side, tiles)) => (side, Some(tiles)),
                    None => return Ok(None),
                },
                None => (free.min(width - self.outline()), None),
            };
            let side = side - side.rem_euclid(demand.cells as Twips);
            Ok((side > 0).then_some(Fit {
                columns,
                rows,
                side,
                row_height: row_height - tiles.map_or(0, |tiles| tiles.height),
                captions,
                tiles,
            }))
        };
        // Captions look best as wide as the grid, unless they would then wrap and cost it much.
        let Some(wide) = with_captions(room)? else { return Ok(None) };
        let mut fit = wide;
        for _ in 0..3 {
            match with_captions(fit.side + self.outline())? {
                Some(narrow) if narrow.side == fit.side => return Ok(Some(narrow)),
                Some(narrow) if narrow.side * 10 >= wide.side * 9 && narrow.side >= demand.least_side => {
                    fit = narrow
                }
                _ => break,
            }
        }
        Ok(Some(wide))
    }

    /// The grids of one page. `other_pages` gives the page of each entry's answer, or of its puzzle.
    pub(super) fn grids(
        &self,
        typesetter: &mut Typesetter,
        indexes: &[usize],
        side: Side,
        fit: &Fit,
        other_pages: &[usize],
    ) -> Result<Vec<Block>> {
        let (width, columns) = (fit.captions.width, fit.columns as Twips);
        let spare = self.width - columns * width;
        let gap =
            (spare / (columns + 1)).max(self.column_gap(fit.per_page())).min(spare / (columns - 1).max(1));
        let mut rows = Vec::new();
        for row in indexes.chunks(fit.columns) {
            let mut cells = Vec::new();
            for place in 0..2 * fit.columns - 1 {
                let index = row.get(place / 2).filter(|_| place % 2 == 0);
                cells.push(index.map_or_else(
                    || Ok(self.blank()),
                    |&index| self.slot(typesetter, index, side, fit, other_pages[index]),
                )?);
            }
            rows.push(Row::exact(fit.row_height, cells));
        }
        let widths = (0..2 * fit.columns - 1).map(|place| if place % 2 == 0 { width } else { gap }).collect();
        let mut blocks = vec![Table::fixed(widths, rows).into()];
        if let Some(tiles) = fit.tiles {
            blocks.extend(self.tiles(&self.entries[indexes[0]], tiles)?);
        }
        Ok(blocks)
    }

    fn slot(
        &self,
        typesetter: &mut Typesetter,
        index: usize,
        side: Side,
        fit: &Fit,
        other_page: usize,
    ) -> Result<Cell> {
        let entry = &self.entries[index];
        let figure = entry.puzzle.figure(side);
        let grid = self.grid(entry, &figure, fit.side / figure.columns as Twips)?;
        let [above, below] = self.captions(index, side, other_page, &fit.captions);
        // Set from the top, so that the grids of a row stay level whatever their captions.
        let used = fit.captions.heights[0] + fit.side + self.outline() + fit.captions.heights[1];
        let lacking = fit.captions.heights[0] - typesetter.height(&above, fit.captions.width)?;
        let top = (fit.row_height - used) / if fit.rows == 1 { 3 } else { 2 } + lacking;
        let blocks = [self.theme.gap(top).into()].into_iter().chain(above).chain([grid.into()]).chain(below);
        Ok(Cell { align: Align::Start, ..Cell::new(blocks.collect()) })
    }
}

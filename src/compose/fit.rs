//! Grids on a page: how many, and how large.

use std::collections::HashSet;

use super::{
    captions::{self, Captions, Said, Subject},
    companion::Companion,
    compositor::Compositor,
    figure::{Form, Glyphs, Measure},
    style::Role,
    tiles::{self, Tiles},
    wording,
};
use crate::{
    Error, Result,
    document::Block,
    figure::Figure,
    puzzles::Side,
    settings::{Key, PER_PAGE},
    units::{Twips, millimetres},
};

/// The sizes in which a companion is tried, as shares of the text's.
const COMPANION_SCALES: [f32; 4] = [1.0, 0.86, 0.75, 0.65];

/// What one figure asks of its place on a page.
#[derive(Debug, PartialEq)]
pub(super) struct Need {
    pub measure: Measure,
    companion: Companion,
}

/// How a figure and its companion fill a box.
pub(super) struct Placement {
    /// The figure's form, and the size of its cells.
    pub layout: (Form, Twips),
    pub companion: Vec<Block>,
    pub width: Twips,
    pub height: Twips,
}

impl Need {
    pub(super) fn of(
        compositor: &mut Compositor,
        figure: &Figure,
        glyphs: &Glyphs,
        side: Side,
    ) -> Result<Self> {
        let companion = if side == Side::Question { Companion::of(figure) } else { Companion::default() };
        Ok(Self { measure: Measure::of(compositor, figure, glyphs, side)?, companion })
    }

    /// With the largest words that leave the cells roomy, or else the largest cells, however small.
    pub(super) fn place(
        &self,
        compositor: &mut Compositor,
        (width, height): (Twips, Twips),
    ) -> Result<Placement> {
        let alone = |height| {
            let layout = self.measure.within(width, height);
            let (width, height) = self.measure.size(layout);
            Placement { layout, companion: Vec::new(), width, height }
        };
        if self.companion.is_empty() {
            return Ok(alone(height));
        }
        let Measure { least, roomy, .. } = self.measure;
        let roomy = roomy.min(alone(height).layout.1);
        let mut best = alone(0);
        for (step, scale) in (0..).zip(COMPANION_SCALES) {
            let Some(companion) = self.companion.blocks(compositor, width, scale)? else { continue };
            let taken = compositor.typesetter.height(&companion, width)?;
            let figure = alone(height - taken);
            best = Placement { companion, width, height: figure.height + taken, ..figure };
            // The smaller the words get, the less the cells ask for.
            if best.layout.1 >= roomy - (roomy - least) * step / 2 && best.layout.1 >= least {
                break;
            }
        }
        Ok(best)
    }

    pub(super) fn without_companion(self) -> Self {
        Self { companion: Companion::default(), ..self }
    }

    pub(super) fn is_legible(&self, placement: &Placement) -> bool {
        placement.layout.1 >= self.measure.least
    }
}

/// The arrangement of a page of grids.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fit {
    pub columns: usize,
    pub rows: usize,
    /// The box that each figure is fitted into, with its companion.
    pub room: (Twips, Twips),
    /// The most of the box's width and height that any takes.
    pub used: (Twips, Twips),
    /// The smallest and the largest of the figures' cells.
    pub cell: Twips,
    pub largest_cell: Twips,
    pub row_height: Twips,
    pub captions: Captions,
    pub tiles: Option<Tiles>,
    /// Whether each figure's words and clues are on the next page.
    pub words_apart: bool,
    is_roomy: bool,
}

impl Fit {
    pub(super) fn per_page(&self) -> usize {
        self.columns * self.rows
    }
}

/// The height that a page has for its grids.
#[derive(Debug, Clone, Copy)]
pub(super) struct Room {
    pub height: Twips,
    /// What is left free of it, if the grids can spare that, for somebody who edits the DOCX.
    pub reserve: Twips,
}

/// What a run of puzzles asks of its pages.
pub(super) struct Demand<'a> {
    side: Side,
    pub said: Said,
    count: usize,
    /// The puzzles with the largest captions.
    samples: Vec<Subject<'a>>,
    needs: Vec<Need>,
    /// The most tiles under one puzzle.
    tiles: Option<usize>,
    words_apart: bool,
}

/// The space between columns of grids.
pub(super) fn column_gap(compositor: &Compositor, per_page: usize) -> Twips {
    compositor.style.space(if per_page > 6 { 7.0 } else { 10.0 })
}

impl<'a> Demand<'a> {
    /// There must be at least one subject.
    pub(super) fn new(compositor: &mut Compositor, subjects: &[Subject<'a>], side: Side) -> Result<Self> {
        let first = subjects[0].entry;
        let mut needs = Vec::new();
        let mut samples = vec![subjects[subjects.len() - 1]];
        let mut seen = HashSet::new();
        let mut widest_name: Option<(Twips, Subject)> = None;
        let mut tallest_name = None;
        for subject @ &Subject { entry, .. } in subjects {
            if let Some(name) = captions::name(compositor, entry, side) {
                let label = compositor.style.paragraph(Role::Label).with_text(name);
                let width = compositor.typesetter.line_width(&label.inlines)?;
                // Another script's font may have taller lines.
                let height = compositor.height(&[label.into()])?;
                for (most, size) in [(&mut widest_name, width), (&mut tallest_name, height)] {
                    *most = most.filter(|(most, _)| *most >= size).or(Some((size, *subject)));
                }
            }
            // Puzzles that are made from a code are alike in shape within a level, and so are those
            // that a grid describes.
            let is_like_others = entry.code.is_some() || entry.slot.kind.plain_grid;
            let is_new = seen.insert((entry.slot.kind.tag, entry.slot.level));
            if is_new || !is_like_others {
                let glyphs = Glyphs::of(compositor, entry)?;
                let need = Need::of(compositor, &entry.puzzle.figure(side), &glyphs, side)?;
                if needs.last() != Some(&need) {
                    needs.push(need);
                }
            }
            if is_new {
                samples.push(*subject);
            }
        }
        samples.extend(widest_name.into_iter().chain(tallest_name).map(|(_, subject)| subject));
        let asks = side == Side::Question;
        let task = first.puzzle.task();
        let is_shared =
            asks && task.is_some() && subjects.iter().all(|subject| subject.entry.puzzle.task() == task);
        let has_tiles = asks && wording::has_tiles(compositor.design, first.slot.kind);
        let tiles =
            subjects.iter().filter(|_| has_tiles).map(|subject| tiles::missing(subject.entry).len()).max();
        Ok(Self {
            side,
            said: Said { label: false, task: is_shared },
            count: subjects.len(),
            samples,
            needs,
            tiles,
            words_apart: false,
        })
    }

    /// Gives each figure a page without its words and clues. False if there are none to move, or if
    /// the user asked for several to a page.
    pub(super) fn set_words_apart(&mut self, compositor: &Compositor) -> bool {
        let (wanted, _, chosen) = self.wanted(compositor);
        if chosen && wanted > 1 || self.needs.iter().all(|need| need.companion.is_empty()) {
            return false;
        }
        self.needs = self.needs.drain(..).map(Need::without_companion).collect();
        self.words_apart = true;
        true
    }

    /// How many to a page the settings ask for, under which key, and whether the user chose that.
    fn wanted(&self, compositor: &Compositor) -> (usize, Key, bool) {
        let settings = &compositor.design.settings;
        if self.side == Side::Answer {
            return (settings.answers_per_page, Key::AnswersPerPage, settings.chose(Key::AnswersPerPage));
        }
        let slot = &self.samples[0].entry.slot;
        let part = settings.part(slot.section);
        let chosen = settings.chose(Key::PerPage) || (part.per_page.is_some() && part.place.is_some());
        (settings.per_page(slot.section, slot.kind), Key::PerPage, chosen)
    }

    /// The most to a page that are tried. Unless the user chose, too few to fill a page grow to fill it.
    pub(super) fn most_per_page(&self, compositor: &Compositor) -> usize {
        let (wanted, _, chosen) = self.wanted(compositor);
        let least = if self.side == Side::Answer { self.count.max(2) } else { self.count };
        match self.tiles {
            Some(_) => 1,
            None if self.words_apart => 1,
            None if chosen => wanted,
            None => {
                PER_PAGE.into_iter().find(|&count| count >= least).map_or(wanted, |enough| enough.min(wanted))
            }
        }
    }

    /// How many a page would hold, if there were enough.
    pub(super) fn capacity(mut self, compositor: &mut Compositor, room: Room) -> Result<usize> {
        self.count = usize::MAX;
        Ok(self.choose(compositor, room)?.per_page())
    }

    /// The arrangement that the user chose, or else the fullest roomy one up to the template's.
    pub(super) fn choose(&self, compositor: &mut Compositor, room: Room) -> Result<Fit> {
        let (wanted, key, chosen) = self.wanted(compositor);
        if self.tiles.is_some() && chosen && wanted > 1 {
            return Err(Error::usage("tiles need a page for each puzzle")
                .with_hint("leave out --per-page")
                .for_key(key));
        }
        let most = self.most_per_page(compositor);
        // A section that says how many it has to a page was made for its kind.
        let settings = &compositor.design.settings;
        let section = settings.sections.get(self.samples[0].entry.slot.section);
        let is_open =
            !chosen && (self.side == Side::Answer || section.is_none_or(|part| part.per_page.is_none()));
        for count in PER_PAGE.into_iter().rev().filter(|&count| count <= most) {
            let Some(fit) = self.fit(compositor, count, room, is_open && count > 1)? else { continue };
            if chosen && count < most {
                let hint = format!("use --{} {count}, or larger --paper", key.name());
                return Err(self.too_small(compositor, wanted).with_hint(hint).for_key(key));
            }
            return Ok(fit);
        }
        Err(self.no_fit(compositor))
    }

    /// The largest grids of which `count` fit, if they are legible, and roomy where that is a must.
    pub(super) fn fit(
        &self,
        compositor: &mut Compositor,
        count: usize,
        room: Room,
        must_be_roomy: bool,
    ) -> Result<Option<Fit>> {
        // The reserve is given up sooner than a page's worth of answers, or than a legible grid.
        let mut heights = vec![room.height - room.reserve];
        if room.reserve > 0 && (self.side == Side::Answer || !must_be_roomy) {
            heights.push(room.height);
        }
        for height in heights {
            let mut best: Option<Fit> = None;
            for columns in (1..=count).filter(|columns| count.is_multiple_of(*columns)) {
                let to_beat = best.map_or(0, |best| best.cell);
                let Some(fit) = self.arrange(compositor, (columns, count / columns), height, to_beat)? else {
                    continue;
                };
                // Grids side by side that leave half the page empty must be much larger to be worth it.
                let is_flat = 5 * fit.used.1 * (fit.rows as Twips) < 3 * height;
                if !is_flat || 4 * fit.cell > 5 * to_beat {
                    best = Some(fit);
                }
            }
            if best.is_some_and(|fit| fit.is_roomy || !must_be_roomy) {
                return Ok(best);
            }
        }
        Ok(None)
    }

    /// So many columns and rows, if their cells are larger than `to_beat`.
    fn arrange(
        &self,
        compositor: &mut Compositor,
        shape: (usize, usize),
        height: Twips,
        to_beat: Twips,
    ) -> Result<Option<Fit>> {
        let (columns, rows) = (shape.0 as Twips, shape.1 as Twips);
        let width = (compositor.width - (columns - 1) * column_gap(compositor, shape.0 * shape.1)) / columns;
        // No captions can make up for a slot that is too small without them.
        let is_hopeless =
            |need: &Need| need.measure.within(width, height / rows).1 < need.measure.least.max(to_beat);
        if self.needs.iter().any(is_hopeless) {
            return Ok(None);
        }
        let Some(wide) = self.in_slots(compositor, shape, (width, height / rows))? else { return Ok(None) };
        // Captions look best as wide as the grid, unless they would then wrap and cost it much.
        let mut fit = wide;
        for _ in 0..3 {
            if fit.used.0 + 20 >= fit.captions.width {
                break;
            }
            match self.in_slots(compositor, shape, (fit.used.0 + 10, height / rows))? {
                Some(narrow) if narrow.cell * 10 >= wide.cell * 9 && narrow.is_roomy == wide.is_roomy => {
                    fit = narrow
                }
                _ => break,
            }
        }
        Ok(Some(fit).filter(|fit| fit.cell > to_beat))
    }

    /// Each figure with its captions in a slot of that size; `None` if one would not be legible.
    fn in_slots(
        &self,
        compositor: &mut Compositor,
        (columns, rows): (usize, usize),
        slot: (Twips, Twips),
    ) -> Result<Option<Fit>> {
        let captions = Captions::measure(compositor, &self.samples, self.side, self.said, slot.0)?;
        let between = compositor.style.space(if rows == 2 { 4.0 } else { 2.0 });
        let mut room = (slot.0, slot.1 - captions.heights.above - captions.heights.below - between);
        let mut tiles = None;
        if let Some(count) = self.tiles {
            let Some((height, found)) = Tiles::fit(compositor, count, &self.needs[0].measure, room) else {
                return Ok(None);
            };
            room.1 = height;
            tiles = Some(found);
        }
        let row_height = slot.1 - tiles.map_or(0, |tiles| tiles.height);
        let mut fit = Fit {
            columns,
            rows,
            room,
            used: (0, 0),
            cell: Twips::MAX,
            largest_cell: 0,
            row_height,
            captions,
            tiles,
            words_apart: self.words_apart,
            is_roomy: true,
        };
        for need in &self.needs {
            let placement = need.place(compositor, room)?;
            if !need.is_legible(&placement) {
                return Ok(None);
            }
            let (_, cell) = placement.layout;
            fit.used = (fit.used.0.max(placement.width), fit.used.1.max(placement.height));
            fit.cell = fit.cell.min(cell);
            fit.largest_cell = fit.largest_cell.max(cell);
            fit.is_roomy &= cell >= need.measure.roomy;
        }
        Ok(Some(fit))
    }

    fn too_small(&self, compositor: &Compositor, count: usize) -> Error {
        let page = compositor.design.settings.page();
        let least = self.needs.iter().map(|need| need.measure.least_width()).max().unwrap_or_default();
        let has_words = self.needs.iter().any(|need| !need.companion.is_empty());
        Error::usage(format!(
            "a page of {:.0}×{:.0} mm is too small for {count} {}{} of {}, whose grid is legible from {:.0} mm{}",
            millimetres(page.width),
            millimetres(page.height),
            if self.side == Side::Question { "puzzle" } else { "answer" },
            if count == 1 { "" } else { "s" },
            self.samples[0].entry.slot.kind,
            millimetres(least).ceil(),
            if has_words { ", with its words below it" } else { "" },
        ))
    }

    /// Why not even one fits, and what would do.
    fn no_fit(&self, compositor: &Compositor) -> Error {
        let smaller = if compositor.style.large_print { "--no-large-print" } else { "smaller margins" };
        if let Some(count) = self.tiles {
            let easier = if count > 1 { "an easier --level, " } else { "" };
            return Error::usage(
                "with its tiles on the page, a puzzle's squares would be under 15 mm, too small to cut out",
            )
            .with_hint(format!("choose {easier}larger --paper or {smaller}"))
            .for_key(Key::Tiles);
        }
        let entry = self.samples[0].entry;
        let less = match (entry.slot.kind.size, entry.code) {
            (Some(_), _) => "",
            (None, Some(_)) => "an easier --level, ",
            (None, None) => "fewer --words-per-puzzle, shorter words, a smaller --grid, ",
        };
        self.too_small(compositor, 1)
            .with_hint(format!("choose {less}larger --paper or {smaller}"))
            .for_key(Key::Paper)
    }
}

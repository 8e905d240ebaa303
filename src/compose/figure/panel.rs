//! One figure in a box, with its words below it or beside it.

use std::ops::Range;

use super::{companion::Companion, form::Form, glyphs::Glyphs, measure::Measure, spread::Leaf, typeset};
use crate::{
    Result,
    compose::compositor::Compositor,
    document::{Block, Cell, Row, Table},
    figure::Figure,
    units::{Twips, pt, times},
};

/// The sizes in which a companion is tried, as shares of the text's.
const COMPANION_SCALES: [f32; 4] = [1.0, 0.86, 0.75, 0.65];

/// Room for the paragraph that must end a cell after a table.
const ROUND_TABLE: Twips = pt(2.0);
/// The widths in which a bank is tried beside its figure, as shares of their box's.
const SIDE_SHARES: [f32; 3] = [0.26, 0.34, 0.45];
/// Between a figure and the words beside it, in millimetres on A4.
const BESIDE_GAP: f32 = 6.0;
/// For each of the scales, how much of the way from roomy cells to the least it may cost.
const CELLS_GIVEN_UP: [f32; 4] = [0.0, 0.7, 1.0, 1.0];

/// The sizes of clues and of banks, as places among the scales. A book keeps to one of each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct WordSizes {
    clues: usize,
    bank: usize,
}

impl WordSizes {
    /// For words that share their page with other puzzles: the usual size, and the smaller ones.
    pub(crate) fn when_mixed() -> impl Iterator<Item = Self> {
        (1..COMPANION_SCALES.len()).map(|step| Self { clues: step, bank: step })
    }

    pub(crate) fn smaller(self, other: Self) -> Self {
        Self { clues: self.clues.max(other.clues), bank: self.bank.max(other.bank) }
    }
}

/// One way for a figure to share a box's width with its words.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sharing {
    /// What is left to the figure.
    pub width: Twips,
    /// What the words add to its height.
    pub below: Twips,
    /// The height of words at its side.
    pub beside: Twips,
}

/// What one figure asks of its place on a page.
#[derive(Debug, PartialEq)]
pub(crate) struct Panel {
    pub measure: Measure,
    pub companion: Companion,
    /// The size of its words, if that is settled.
    sizes: Option<WordSizes>,
}

/// How a figure and its companion fill a box.
pub(crate) struct Placement {
    /// The figure's form, and the size of its cells.
    pub layout: (Form, Twips),
    beside: Option<Beside>,
    below: Vec<Block>,
    pub width: Twips,
    pub height: Twips,
    pub word_sizes: WordSizes,
}

/// Words at the side of a figure.
struct Beside {
    blocks: Vec<Block>,
    width: Twips,
    /// Of the row that the two share.
    height: Twips,
}

impl Placement {
    /// The figure and its companion, centred in `room`.
    pub(crate) fn blocks(
        self,
        compositor: &Compositor,
        figure: &Figure,
        glyphs: &Glyphs,
        room: Twips,
    ) -> Result<Vec<Block>> {
        let own = room - self.beside.as_ref().map_or(0, |beside| beside.width);
        let drawn = typeset::draw(compositor, figure, glyphs, self.layout, own)?;
        let mut blocks = match self.beside {
            Some(beside) => vec![beside.table(compositor, (drawn, own), figure.right_to_left).into()],
            None => drawn,
        };
        blocks.extend(self.below);
        Ok(blocks)
    }
}

impl Beside {
    /// One row, with a figure's blocks in a column of their width.
    fn table(self, compositor: &Compositor, (figure, width): (Vec<Block>, Twips), from_right: bool) -> Table {
        let cell = |mut blocks: Vec<Block>| {
            blocks.push(compositor.spacer().into());
            Cell::new(blocks)
        };
        let mut columns = vec![width, self.width];
        let mut cells = vec![cell(figure), cell(self.blocks)];
        if from_right {
            columns.reverse();
            cells.reverse();
        }
        Table::fixed(columns, vec![Row::exact(self.height, cells)])
    }
}

impl Panel {
    pub(crate) fn of(compositor: &mut Compositor, leaf: &Leaf, glyphs: &Glyphs) -> Result<Self> {
        Ok(Self {
            measure: Measure::of(compositor, &leaf.figure, glyphs)?,
            companion: leaf.companion.clone(),
            sizes: None,
        })
    }

    pub(crate) fn capped(self, ceiling: Twips) -> Self {
        Self { measure: self.measure.capped(ceiling), ..self }
    }

    pub(crate) fn with_words_in(self, sizes: WordSizes) -> Self {
        Self { sizes: Some(sizes).filter(|_| self.companion.has_words()), ..self }
    }

    /// The places among the scales that its words may have. Never empty.
    fn steps(&self, compositor: &Compositor) -> Range<usize> {
        // A beginner could not read sentences in the smallest size.
        let is_for_reading = compositor.style.for_beginners && self.companion.has_sentences();
        let end = COMPANION_SCALES.len() - usize::from(is_for_reading);
        let Some(WordSizes { clues, bank }) = self.sizes else { return 0..end };
        let step = if self.companion.has_clues() { clues } else { bank }.min(end - 1);
        step..step + 1
    }

    fn word_sizes(&self, step: usize) -> WordSizes {
        match (self.companion.has_clues(), self.companion.has_words()) {
            (true, _) => WordSizes { clues: step, bank: 0 },
            (false, true) => WordSizes { clues: 0, bank: step },
            (false, false) => WordSizes::default(),
        }
    }

    /// The figure without its words.
    fn alone(&self, width: Twips, height: Twips) -> Placement {
        let layout = self.measure.within(width, height);
        let (width, height) = self.measure.size(layout);
        Placement { layout, beside: None, below: Vec::new(), width, height, word_sizes: self.word_sizes(0) }
    }

    /// With the largest words that leave the cells roomy, or else the largest cells, however small.
    pub(crate) fn place(
        &self,
        compositor: &mut Compositor,
        (width, height): (Twips, Twips),
    ) -> Result<Placement> {
        if self.companion.is_empty() {
            return Ok(self.alone(width, height));
        }
        let Measure { least, roomy, .. } = self.measure;
        let roomy = roomy.min(self.alone(width, height).layout.1);
        let mut best = self.alone(width, 0);
        for step in self.steps(compositor) {
            let Some((below, taken)) = words(compositor, &self.companion, width, step)? else { continue };
            let figure = self.alone(width, height - taken);
            let word_sizes = self.word_sizes(step);
            best = Placement { below, width, height: figure.height + taken, word_sizes, ..figure };
            if best.layout.1 >= (roomy - times(roomy - least, CELLS_GIVEN_UP[step])).max(least) {
                break;
            }
        }
        let is_tall = self.companion.is_only_a_bank() && self.measure.is_tall();
        if is_tall || (self.companion.has_words() && width > times(height, 1.1)) {
            let beside = self.place_beside(
                compositor,
                &self.companion,
                self.sides(compositor, width),
                (width, height),
            )?;
            // Below is where a reader looks first, so the gain must be clear.
            let is_better = |beside: &Placement| {
                self.is_legible(beside)
                    && (!self.is_legible(&best) || beside.layout.1 > times(best.layout.1, 1.1))
            };
            best = beside.filter(is_better).unwrap_or(best);
        }
        // Large print has no smaller size to fall back on.
        if compositor.style.large_print && !self.is_legible(&best) {
            best = self.place_around(compositor, (width, height))?.unwrap_or(best);
        }
        Ok(best)
    }

    /// The widths that its words may have beside it, each with what that leaves of the box's.
    fn sides(&self, compositor: &Compositor, width: Twips) -> Vec<(Twips, Twips)> {
        // Clues would wrap too often in the narrowest.
        let shares = &SIDE_SHARES[usize::from(self.companion.has_clues())..];
        let sides = shares.iter().map(|&share| times(width, share));
        sides.map(|side| (side, width - side - compositor.style.space(BESIDE_GAP))).collect()
    }

    /// With `companion` in the first of `sides` that holds it, if one does.
    fn place_beside(
        &self,
        compositor: &mut Compositor,
        companion: &Companion,
        sides: Vec<(Twips, Twips)>,
        (width, height): (Twips, Twips),
    ) -> Result<Option<Placement>> {
        let (step, room) = (self.steps(compositor).start, height - ROUND_TABLE);
        for (side, rest) in sides {
            let Some((blocks, taken)) = words(compositor, companion, side, step)? else { continue };
            if taken <= room {
                let figure = self.alone(rest, room);
                let height = figure.height.max(taken) + ROUND_TABLE;
                let beside = Some(Beside { blocks, width: side, height });
                return Ok(Some(Placement {
                    beside,
                    width,
                    height,
                    word_sizes: self.word_sizes(step),
                    ..figure
                }));
            }
        }
        Ok(None)
    }

    /// With one list of clues beside the smallest legible figure, and the other words below them both.
    fn place_around(
        &self,
        compositor: &mut Compositor,
        (width, height): (Twips, Twips),
    ) -> Result<Option<Placement>> {
        let Some((first, others)) = self.companion.split() else { return Ok(None) };
        // A point more, since sizes are rounded.
        let own = self.measure.least_width() + self.measure.outline + pt(1.0);
        let side = width - own - compositor.style.space(BESIDE_GAP);
        if side < times(width, SIDE_SHARES[1]) {
            return Ok(None);
        }
        let step = self.steps(compositor).start;
        let Some((below, taken)) = words(compositor, &others, width, step)? else { return Ok(None) };
        let upper = self.place_beside(compositor, &first, vec![(side, own)], (width, height - taken))?;
        Ok(upper.map(|upper| Placement { below, height: upper.height + taken, ..upper }))
    }

    /// The ways in which it could fill a box that wide. Only in a wide one may words stand beside it.
    pub(crate) fn sharings(
        &self,
        compositor: &mut Compositor,
        width: Twips,
        is_wide: bool,
    ) -> Result<Vec<Sharing>> {
        let step = self.steps(compositor).start;
        let below = words(compositor, &self.companion, width, step)?;
        let mut sharings = Vec::from_iter(below.map(|(_, below)| Sharing { width, below, beside: 0 }));
        if is_wide && self.companion.has_words() {
            for (side, width) in self.sides(compositor, width) {
                let beside = words(compositor, &self.companion, side, step)?;
                sharings.extend(beside.map(|(_, beside)| Sharing { width, below: ROUND_TABLE, beside }));
            }
        }
        Ok(sharings)
    }

    pub(crate) fn is_legible(&self, placement: &Placement) -> bool {
        placement.layout.1 >= self.measure.least
    }
}

/// Words in a column that wide, at one of the scales, and their height. `None` if one of them is wider.
fn words(
    compositor: &mut Compositor,
    companion: &Companion,
    width: Twips,
    step: usize,
) -> Result<Option<(Vec<Block>, Twips)>> {
    let Some(blocks) = companion.blocks(compositor, width, COMPANION_SCALES[step])? else { return Ok(None) };
    let height = compositor.typesetter.height(&blocks, width)?;
    Ok(Some((blocks, height)))
}

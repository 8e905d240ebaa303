//! One figure in a box, with its words below it.

use super::{
    companion::Companion,
    compositor::Compositor,
    figure::{Form, Glyphs, Measure},
    spread::Leaf,
};
use crate::{Result, document::Block, puzzles::Side, units::Twips};

/// The sizes in which a companion is tried, as shares of the text's.
const COMPANION_SCALES: [f32; 4] = [1.0, 0.86, 0.75, 0.65];

/// What one figure asks of its place on a page.
#[derive(Debug, PartialEq)]
pub(super) struct Need {
    pub measure: Measure,
    pub companion: Companion,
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
    pub(super) fn of(compositor: &mut Compositor, leaf: &Leaf, glyphs: &Glyphs, side: Side) -> Result<Self> {
        Ok(Self {
            measure: Measure::of(compositor, &leaf.figure, glyphs, side)?,
            companion: leaf.companion.clone(),
        })
    }

    pub(super) fn capped(self, ceiling: Twips) -> Self {
        Self { measure: self.measure.capped(ceiling), ..self }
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

    pub(super) fn is_legible(&self, placement: &Placement) -> bool {
        placement.layout.1 >= self.measure.least
    }
}

//! What a run of puzzles asks of its pages.

use std::collections::HashSet;

use crate::{
    Result,
    compose::{
        compositor::Compositor,
        design::style::Role,
        figure::{
            Glyphs,
            panel::{Panel, WordSizes},
            spread::Spread,
        },
        pages::{
            captions::{self, Said, Subject},
            tiles,
        },
        wording,
    },
    puzzles::Side,
    select::Entry,
};

/// A panel is kept unless it is one of so many, as most are when all puzzles have the same words.
const RECENT_PANELS: usize = 200;

pub(super) struct Requirements<'a> {
    pub side: Side,
    pub spread: Spread,
    pub said: Said,
    /// How many puzzles it has.
    pub count: usize,
    /// The puzzles with the largest captions. Never empty.
    pub samples: Vec<Subject<'a>>,
    pub panels: Vec<Panel>,
    /// The most tiles under one puzzle.
    pub tiles: Option<usize>,
    /// The most loose rows of any figure.
    loose_rows: usize,
}

impl<'a> Requirements<'a> {
    /// There must be at least one subject.
    pub(crate) fn new(
        compositor: &mut Compositor,
        subjects: &[Subject<'a>],
        side: Side,
        spread: Spread,
    ) -> Result<Self> {
        let first = subjects[0].entry;
        let asks = side == Side::Question;
        let task = first.task();
        let is_shared = asks && task.is_some() && subjects.iter().all(|subject| subject.entry.task() == task);
        let has_tiles = asks && wording::has_tiles(compositor.design, first.slot.kind);
        let tiles =
            subjects.iter().filter(|_| has_tiles).map(|subject| tiles::missing(subject.entry).len()).max();
        let mut requirements = Self {
            side,
            spread,
            said: Said { label: false, task: is_shared, later: spread.instructions_apart, nothing: false },
            count: subjects.len(),
            samples: vec![subjects[subjects.len() - 1]],
            panels: Vec::new(),
            tiles,
            loose_rows: 0,
        };
        let mut measured = HashSet::new();
        for subject in subjects {
            let Entry { slot, code, .. } = subject.entry;
            let is_first = measured.insert((slot.kind.tag, slot.level, subject.ceiling));
            if is_first {
                requirements.samples.push(*subject);
            }
            // One that a user brought, or that was made from the user's material, may be of any size.
            let is_typical = !slot.kind.sizes_vary && (code.is_some() || slot.kind.plain_grid);
            if is_first || !is_typical {
                requirements.add_panels(compositor, subject)?;
            }
        }
        requirements.samples.extend(largest_names(compositor, subjects, side)?);
        Ok(requirements)
    }

    /// For one puzzle among others of other kinds, with its words in that size.
    pub(super) fn mixed(compositor: &mut Compositor, subject: Subject<'a>, sizes: WordSizes) -> Result<Self> {
        let own = Self::new(compositor, &[subject], Side::Question, Spread::default())?;
        Ok(Self {
            said: Said { nothing: true, ..Said::default() },
            samples: vec![subject],
            panels: own.panels.into_iter().map(|panel| panel.with_words_in(sizes)).collect(),
            ..own
        })
    }

    fn add_panels(&mut self, compositor: &mut Compositor, subject: &Subject) -> Result<()> {
        let glyphs = Glyphs::of(compositor, subject.entry)?;
        for leaf in self.spread.leaves(&*subject.entry.puzzle, glyphs.view(compositor, self.side)) {
            self.loose_rows = self.loose_rows.max(leaf.figure.loose_rows);
            let panel = Panel::of(compositor, &leaf, &glyphs)?.capped(subject.ceiling);
            if !self.panels.iter().rev().take(RECENT_PANELS).any(|known| *known == panel) {
                self.panels.push(panel);
            }
        }
        Ok(())
    }

    pub(super) fn has_words(&self) -> bool {
        self.panels.iter().any(|panel| panel.companion.has_words())
    }

    /// The ways to give each of its puzzles more than a page.
    pub(super) fn spreads(&self) -> Vec<Spread> {
        Spread::choices(self.loose_rows, self.has_words())
    }
}

/// The subjects with the widest name and the tallest, since another script's font may have taller lines.
fn largest_names<'a>(
    compositor: &mut Compositor,
    subjects: &[Subject<'a>],
    side: Side,
) -> Result<Vec<Subject<'a>>> {
    let mut sizes = Vec::new();
    for subject in subjects {
        if let Some(name) = captions::name(compositor, subject.entry, side) {
            let label = compositor.style.paragraph(Role::Label).with_text(name);
            let width = compositor.typesetter.line_width(&label.inlines)?;
            sizes.push((*subject, width, compositor.height(&[label.into()])?));
        }
    }
    let widest = sizes.iter().max_by_key(|(_, width, _)| width);
    let tallest = sizes.iter().max_by_key(|(.., height)| height);
    Ok(widest.into_iter().chain(tallest).map(|(subject, ..)| *subject).collect())
}

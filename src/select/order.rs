//! What a book asks for, and the puzzles that it gets.

use std::sync::Arc;

use super::{
    deck::Decks,
    dictionary,
    draw::Draw,
    entry::{Entry, Slot},
    excluded::Excluded,
    filters,
    given::{EarlierBook, Given, stated_kind},
    material::Materials,
    numbering::Numbering,
    pupil, reader, request,
    stand_ins::StandIns,
};
use crate::{
    Error, Result,
    progress::Progress,
    puzzles::Kind,
    remarks::Remarks,
    settings::{Key, Settings},
    world::World,
};

/// Which puzzles a book is to have, with every list read and checked but no new puzzle made yet.
pub(crate) struct Order {
    source: Source,
    /// `None` if the user brought the puzzles without one.
    pub seed: Option<String>,
    /// Of the book that is printed again, if it is one.
    pub earlier: EarlierBook,
    pub remarks: Remarks,
    numbering: Numbering,
}

enum Source {
    New(Arc<Draw>),
    Given(Vec<Entry>),
}

/// A book's puzzles: proved, numbered and in order.
pub(crate) struct Selection {
    pub entries: Vec<Arc<Entry>>,
    /// What is to be said of them.
    pub remarks: Remarks,
    /// What they were drawn from, if `entries` is all that came of it.
    draw: Option<Arc<Draw>>,
}

impl Selection {
    fn is_from(&self, draw: &Arc<Draw>) -> bool {
        self.draw.as_ref() == Some(draw)
    }
}

impl Order {
    /// `spare_seed` is used if the settings have none.
    pub(crate) fn read(
        world: &World,
        settings: &Settings,
        spare_seed: Option<String>,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let mut remarks = Remarks::default();
        let excluded = Excluded::read(world, &settings.exclude, stated_kind(settings), &mut remarks)
            .map_err(|error| error.for_key(Key::Exclude))?;
        let order = if settings.from.is_empty() {
            Self::for_new(world, settings, spare_seed, excluded, remarks)?
        } else {
            Self::for_given(world, settings, &excluded, progress, remarks)
                .map_err(|error| error.for_key(Key::From))?
        };
        order.check_only(settings).map_err(|error| error.for_key(Key::Only))?;
        if let Source::New(draw) = &order.source {
            draw.check_pools()?;
        }
        Ok(order)
    }

    fn new(source: Source, settings: &Settings, remarks: Remarks) -> Self {
        Self {
            source,
            seed: settings.seed.clone(),
            earlier: EarlierBook::default(),
            remarks,
            numbering: Numbering::new(settings, false),
        }
    }

    fn for_new(
        world: &World,
        settings: &Settings,
        spare_seed: Option<String>,
        excluded: Excluded,
        mut remarks: Remarks,
    ) -> Result<Self> {
        let class = match settings.class_list(world)? {
            Some(survey) => {
                remarks.append(&survey.remarks);
                survey.pupils.map_err(|error| error.for_key(Key::Names))?
            }
            None => Vec::new(),
        };
        let seed = settings.seed.clone().or(spare_seed).ok_or_else(|| {
            Error::usage("there is no seed, and nothing to draw one from")
                .with_hint("set a seed, or give the world some entropy")
                .for_key(Key::Seed)
        })?;
        let decks = Decks::read(world, settings, &seed, &excluded, &mut remarks)?;
        let materials = Materials::read(world, settings, &decks, &seed, &mut remarks)?;
        filters::check(settings, &mut remarks)?;
        let requests = reader::requests(settings, &class, &decks, &materials, &mut remarks)?;
        dictionary::check_language(settings, &requests)?;
        let draw =
            Draw { seed: seed.clone(), requests, same_puzzles: settings.is(Key::SamePuzzles), excluded };
        Ok(Self { seed: Some(seed), ..Self::new(Source::New(Arc::new(draw)), settings, remarks) })
    }

    fn for_given(
        world: &World,
        settings: &Settings,
        excluded: &Excluded,
        progress: &dyn Progress,
        mut remarks: Remarks,
    ) -> Result<Self> {
        if settings.names.is_some() && settings.only.is_empty() {
            return Err(Error::usage("--names needs new puzzles, and --from gives old ones")
                .with_hint("leave one of them out"));
        }
        let Given { entries, numbered, book } =
            Given::read(world, settings, excluded, progress, &mut remarks)?;
        if book.seed.is_some() && settings.seed.is_some() && book.seed != settings.seed {
            remarks.warn("--seed does nothing with a manifest, which has its own");
        }
        Ok(Self {
            seed: book.seed.clone().or(settings.seed.clone()),
            earlier: book,
            numbering: Numbering::new(settings, numbered),
            ..Self::new(Source::Given(entries), settings, remarks)
        })
    }

    /// Whether `--only` can reprint the same sheets.
    fn check_only(&self, settings: &Settings) -> Result<()> {
        if settings.only.is_empty() {
            return Ok(());
        }
        let names = Vec::from_iter(self.pupils().into_iter().map(|pupil| &*pupil.name));
        if names.is_empty() {
            return Err(Error::usage("--only reprints a pupil's sheets, but there are no pupils")
                .with_hint("give the class with --names FILE, or its manifest with --from FILE"));
        }
        if settings.seed.is_none() && settings.from.is_empty() {
            let hint = "add --seed with the seed printed at the foot of every sheet and of the answers, \
                        or give the manifest with --from FILE";
            return Err(Error::usage(
                "--only needs the seed of the first printing, or the sheets would differ",
            )
            .with_hint(hint));
        }
        pupil::check_names(&settings.only, &names)
    }

    fn slots(&self) -> Vec<&Slot> {
        match &self.source {
            Source::New(draw) => draw.requests.iter().map(|request| &request.slot).collect(),
            Source::Given(entries) => entries.iter().map(|entry| &entry.slot).collect(),
        }
    }

    /// The kinds, in the order of their first coming.
    pub(crate) fn kinds(&self) -> Vec<&'static Kind> {
        let mut kinds = Vec::new();
        for slot in self.slots() {
            if !kinds.contains(&slot.kind) {
                kinds.push(slot.kind);
            }
        }
        kinds
    }

    /// None unless it is a class set.
    pub(crate) fn pupils(&self) -> Vec<&pupil::Pupil> {
        let mut pupils: Vec<_> = self.slots().into_iter().filter_map(|slot| slot.pupil.as_ref()).collect();
        pupils.dedup_by(|a, b| Arc::ptr_eq(a, b));
        pupils.into_iter().map(|pupil| &**pupil).collect()
    }

    /// The names of the pictures that given puzzles had, for each that had any.
    pub(crate) fn earlier_pictures(&self) -> impl Iterator<Item = &[String]> {
        let entries = if let Source::Given(entries) = &self.source { &entries[..] } else { &[] };
        entries.iter().map(|entry| &*entry.earlier_pictures).filter(|names| !names.is_empty())
    }

    /// How many puzzles it has, for all readers together.
    pub(crate) fn size(&self) -> usize {
        match &self.source {
            Source::New(draw) => request::total(&draw.requests),
            Source::Given(entries) => entries.len(),
        }
    }

    /// How many new word puzzles it asks for.
    pub(crate) fn word_puzzles(&self) -> usize {
        let Source::New(draw) = &self.source else { return 0 };
        draw.requests.iter().filter(|request| request.deal.is_some()).map(|request| request.count).sum()
    }

    /// How many puzzles are yet to be made, unless `earlier` has those very ones.
    pub(crate) fn to_make(&self, earlier: Option<&Selection>) -> usize {
        match &self.source {
            Source::New(draw) if !earlier.is_some_and(|earlier| earlier.is_from(draw)) => self.size(),
            _ => 0,
        }
    }

    /// A selection of the right size that takes no time to make, to try a layout with.
    pub(crate) fn stand_ins(&self, made: &mut StandIns) -> Result<Selection> {
        let entries = match &self.source {
            Source::New(draw) => made.of(draw)?,
            Source::Given(entries) => entries.clone(),
        };
        Ok(self.numbered(entries))
    }

    fn numbered(&self, entries: Vec<Entry>) -> Selection {
        let entries = self.numbering.apply(entries, self.seed.as_deref());
        Selection { entries, remarks: Remarks::default(), draw: None }
    }

    /// Makes the puzzles, unless `earlier` has those very ones.
    pub(crate) fn select(&self, earlier: Option<&Selection>, progress: &dyn Progress) -> Result<Selection> {
        let draw = match &self.source {
            Source::New(draw) => draw,
            Source::Given(entries) => return Ok(self.numbered(entries.clone())),
        };
        let mut remarks = Remarks::default();
        let entries = match earlier.filter(|earlier| earlier.is_from(draw)) {
            Some(earlier) => {
                remarks.append(&earlier.remarks);
                earlier.entries.iter().map(|entry| Entry::clone(entry)).collect()
            }
            None => draw.entries_of(&draw.requests, progress, &mut remarks)?,
        };
        let draw = self.numbering.keeps_all_in_order().then(|| draw.clone());
        Ok(Selection { remarks, draw, ..self.numbered(entries) })
    }
}

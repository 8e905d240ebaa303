//! Books from puzzles that users bring.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    deck::Decks,
    entry::{Entry, Slot},
    excluded::Excluded,
    filters,
    material::Materials,
    pupil, reader,
};
use crate::{
    Error, Result,
    input::{self, class_list::Look},
    parallel,
    progress::Progress,
    puzzles::Kind,
    remarks::Remarks,
    settings::{Amount, Hidden, Key, MOST_PUZZLES, Part, Settings, parse, style_names},
    user_text,
    world::World,
};

/// The puzzles of `--from`, proved and in order.
pub(super) struct Given {
    pub entries: Vec<Entry>,
    /// Whether the entries have the numbers that they had in their book.
    pub numbered: bool,
    pub book: EarlierBook,
}

/// What a manifest says of its book.
#[derive(Debug, Clone, Default)]
pub(crate) struct EarlierBook {
    pub seed: Option<String>,
    pub title: Option<String>,
    pub hidden: Hidden,
}

/// The kind that settles what an input leaves open, if the user named just one.
pub(super) fn stated_kind(settings: &Settings) -> Option<&'static Kind> {
    match settings.whole.kinds.as_deref() {
        Some(&[kind]) if settings.chose(Key::Kind) => Some(kind),
        _ => None,
    }
}

impl Given {
    pub(super) fn read(
        world: &World,
        settings: &Settings,
        excluded: &Excluded,
        progress: &dyn Progress,
        remarks: &mut Remarks,
    ) -> Result<Self> {
        let sources = read_sources(world, settings, remarks)?;
        progress.begin("Proving puzzles", sources.len());
        let proved = parallel::map(&sources, |source| prove(source).inspect(|_| progress.advance(1)));
        let mut entries = proved.into_iter().collect::<Result<Vec<Entry>>>()?;
        give_pupils(&sources, &mut entries)?;
        let mut entries = without_repeats(&sources, entries, remarks);
        entries.retain(|entry| !excluded.has(entry.slot.kind, &*entry.puzzle));
        give_sections(&mut entries, settings);
        // A manifest is a book already, with an order of its own.
        let is_book = settings.from.len() == 1 && sources.iter().all(|source| source.listing.is_some());
        if !is_book {
            sort(&mut entries)?;
        }
        let kinds: Vec<_> = entries.iter().map(|entry| entry.slot.kind).collect();
        filters::check_kinds(settings.whole.filter, &kinds, remarks)?;
        entries.retain(|entry| settings.whole.filter.for_kind(entry.slot.kind).admits(&*entry.puzzle));
        let entries = pick(entries, settings, remarks);
        if entries.is_empty() {
            return Err(Error::new("none of the given puzzles is left to print")
                .with_hint("check --level, --minutes, --technique and --exclude; \"puzzlebook grade\" shows their levels"));
        }
        let book = match sources[0].listing.as_deref().filter(|_| is_book) {
            Some(listing) => {
                EarlierBook::of(listing).map_err(|error| error.at(settings.from[0].display()))?
            }
            None => EarlierBook::default(),
        };
        let has_numbers = sources.iter().all(|source| source.number.is_some());
        Ok(Self { entries, numbered: is_book && has_numbers && !settings.chose(Key::FirstNumber), book })
    }
}

impl EarlierBook {
    fn of(listing: &input::Listing) -> Result<Self> {
        let line = |text: &Option<Arc<str>>| text.as_deref().map_or(Ok(None), user_text::line);
        Ok(Self {
            seed: line(&listing.seed)?,
            title: line(&listing.title)?,
            hidden: parse::hidden(&listing.hide)?,
        })
    }
}

fn read_sources(world: &World, settings: &Settings, remarks: &mut Remarks) -> Result<Vec<input::Entry>> {
    let mut sources = Vec::new();
    for input in &settings.from {
        for source in input::read(world, input, stated_kind(settings), &mut remarks.warnings)? {
            let source = source?;
            remarks.notes.extend(source.note());
            sources.push(source);
            if sources.len() > MOST_PUZZLES {
                return Err(parse::too_many("more than 100,000").at(input.display()));
            }
        }
    }
    Ok(sources)
}

fn prove(source: &input::Entry) -> Result<Entry> {
    let puzzle = source.puzzle()?;
    let level = puzzle.prove().map_err(|error| error.at(&source.place))?;
    let subject = puzzle.subject().filter(|_| level.is_none()).map(Arc::new);
    let slot = Slot { section: 0, pupil: None, kind: source.kind, level, subject };
    let topic = source.listing.as_ref().and_then(|listing| listing.topic.as_deref()).unwrap_or_default();
    Ok(Entry {
        topic: user_text::line(topic).map_err(|error| error.at(&source.place))?.map(Arc::from),
        number: source.number.unwrap_or_default(),
        earlier_pictures: source.pictures.as_deref().unwrap_or_default().into(),
        ..Entry::new(slot, source.true_code(), puzzle.into())
    })
}

/// In a class set's manifest, a pupil's puzzles stand together.
fn give_pupils(sources: &[input::Entry], entries: &mut [Entry]) -> Result<()> {
    let pupil_of = |source: &input::Entry| {
        source.listing.as_ref().and_then(|listing| Some((listing.name.clone()?, listing.namesakes)))
    };
    let runs: Vec<_> = sources.chunk_by(|a, b| pupil_of(a) == pupil_of(b)).collect();
    let mut names = Vec::new();
    for run in &runs {
        let (name, _) = pupil_of(&run[0]).unwrap_or_default();
        names.push(user_text::line(&name).map_err(|error| error.at(&run[0].place))?.unwrap_or_default());
    }
    let pupils = pupil::enrol(names.iter().map(|name| &**name).zip(runs.iter().map(|run| look_of(&run[0]))));
    let each = runs.iter().zip(pupils).flat_map(|(run, pupil)| std::iter::repeat_n(pupil, run.len()));
    for (entry, pupil) in entries.iter_mut().zip(each) {
        entry.slot.pupil = Some(pupil).filter(|pupil| !pupil.name.is_empty());
    }
    Ok(())
}

fn look_of(source: &input::Entry) -> Look {
    let words = source.listing.as_ref().and_then(|listing| listing.look.as_deref());
    words.and_then(|words| Look::parse(words, &style_names(), true)).unwrap_or_default()
}

/// Leaves out, with a warning, full grids and whatever the same reader had before.
fn without_repeats(sources: &[input::Entry], entries: Vec<Entry>, remarks: &mut Remarks) -> Vec<Entry> {
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for (source, entry) in sources.iter().zip(entries) {
        let description = entry.puzzle.describe();
        let reader = entry.slot.pupil.as_ref().map(Arc::as_ptr);
        if description.puzzle == description.solution {
            remarks.warn(format!("{}: this grid is already full, and is left out", source.place));
        } else if seen.insert((reader, entry.slot.kind.tag, description.identity())) {
            kept.push(entry);
        } else {
            remarks.warn(format!("{}: this puzzle came before, and is printed once", source.place));
        }
    }
    kept
}

/// By section, then by kind in the order of their first coming, then by level.
fn sort(entries: &mut [Entry]) -> Result<()> {
    let kinds = parse::distinct(entries.iter().map(|entry| Ok(entry.slot.kind)))?;
    entries.sort_by_key(|Entry { slot, .. }| {
        (slot.section, kinds.iter().position(|kind| *kind == slot.kind), slot.level.unwrap_or(u8::MAX))
    });
    Ok(())
}

/// Sections that share a kind and level are filled in turn, and the last takes what is left over.
fn give_sections(entries: &mut [Entry], settings: &Settings) {
    let wanted =
        reader::requests(settings, &[], &Decks::default(), &Materials::default(), &mut Remarks::default())
            .unwrap_or_default();
    let mut placed = HashMap::new();
    for Entry { slot, .. } in entries {
        let before =
            placed.entry((slot.pupil.as_ref().map(Arc::as_ptr), slot.kind.tag, slot.level)).or_insert(0);
        slot.section = section_of(slot, settings);
        let mut room = 0;
        for request in &wanted {
            if request.slot.kind == slot.kind && request.slot.level == slot.level && room <= *before {
                slot.section = request.slot.section;
                room += request.count;
            }
        }
        *before += 1;
    }
}

/// The first of the template's sections that has a puzzle's kind and level, or else its kind. The
/// rest come after all sections.
fn section_of(slot: &Slot, settings: &Settings) -> usize {
    let has_kind = |part: &Part| part.kinds.as_ref().is_none_or(|kinds| kinds.contains(&slot.kind));
    let has_level = |part: &Part| {
        let levels = part.levels.as_ref().or(settings.whole.levels.as_ref());
        levels.zip(slot.level).is_some_and(|(levels, level)| levels.contains(&level))
    };
    let sections = || settings.sections.iter();
    sections()
        .position(|part| has_kind(part) && has_level(part))
        .or(sections().position(has_kind))
        .unwrap_or(settings.sections.len())
}

/// Only the levels and amounts that the user asked for, if any.
fn pick(mut entries: Vec<Entry>, settings: &Settings, remarks: &mut Remarks) -> Vec<Entry> {
    if let Some(levels) = settings.whole.levels.as_ref().filter(|_| settings.chose(Key::Level)) {
        entries.retain(|entry| entry.slot.level.is_some_and(|level| levels.contains(&level)));
    }
    let Some(amount) = settings.whole.amount.filter(|_| settings.chose_amount()) else { return entries };
    let groups: Vec<&[Entry]> = entries.chunk_by(|a, b| a.slot == b.slot).collect();
    let (picked, wanted): (Vec<Entry>, usize) = match amount {
        Amount::Each(count) => (
            groups.iter().flat_map(|group| group.iter().take(count)).cloned().collect(),
            count * groups.len(),
        ),
        Amount::Total(total) => (evenly(&groups, total), total),
    };
    if picked.len() < wanted {
        remarks.warn("the given puzzles are fewer than --count or --total asks for");
    }
    picked
}

/// The first of each group, then the second of each, and so on up to `total`; in the groups' order.
fn evenly(groups: &[&[Entry]], total: usize) -> Vec<Entry> {
    let mut places: Vec<(usize, usize)> = Vec::new();
    for (group, entries) in groups.iter().enumerate() {
        places.extend((0..entries.len()).map(|rank| (group, rank)));
    }
    places.sort_unstable_by_key(|&(group, rank)| (rank, group));
    places.truncate(total);
    places.sort_unstable();
    places.into_iter().map(|(group, rank)| groups[group][rank].clone()).collect()
}

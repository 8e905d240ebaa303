//! Books from puzzles that users bring.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use rayon::prelude::*;

use super::{
    choose::{Entry, Excluded},
    requests::{self, Slot},
    settings::{Amount, MOST_PUZZLES, Part, Settings},
    values,
};
use crate::{Error, Result, input, output::Progress, puzzles::Kind};

pub(super) struct Imported {
    pub entries: Vec<Entry>,
    /// Whether the entries have the numbers that they had in their book.
    pub numbered: bool,
    pub seed: Option<String>,
    pub title: Option<String>,
    pub hide: Vec<&'static str>,
}

/// The kind that settles what an input leaves open, if the user named just one.
pub(super) fn stated_kind(settings: &Settings) -> Option<&'static Kind> {
    match settings.whole.kinds.as_deref() {
        Some(&[kind]) if settings.chose("kind") => Some(kind),
        _ => None,
    }
}

pub(super) fn import(
    world: &crate::world::World,
    settings: &Settings,
    excluded: &Excluded,
    progress: &dyn Progress,
    warnings: &mut Vec<String>,
) -> Result<Imported> {
    let mut read = Vec::new();
    for input in &settings.from {
        for entry in input::read(world, input, stated_kind(settings), warnings)? {
            read.push(entry?);
            if read.len() > MOST_PUZZLES {
                return Err(values::too_many("more than 100,000").at(input.display()));
            }
        }
    }
    progress.begin("Proving puzzles", read.len());
    let proved: Vec<_> =
        read.par_iter().map(|source| prove(source).inspect(|_| progress.advance(1))).collect();
    let mut entries = proved.into_iter().collect::<Result<Vec<Entry>>>()?;
    give_owners(&read, &mut entries)?;

    let (mut seen, mut places) = (HashSet::new(), read.iter().map(|source| &source.place));
    entries.retain(|entry| {
        let (owner, described) = (entry.slot.owner.as_ref().map(Arc::as_ptr), entry.puzzle.describe());
        let fault = if described.puzzle == described.solution {
            Some("this grid is already full, and is left out")
        } else {
            let is_new = seen.insert((owner, entry.slot.kind.tag, described.identity()));
            (!is_new).then_some("this puzzle came before, and is printed once")
        };
        warnings.extend(places.next().zip(fault).map(|(place, fault)| format!("{place}: {fault}")));
        fault.is_none() && !excluded.has(entry.slot.kind, &*entry.puzzle)
    });
    give_sections(&mut entries, settings);
    // A manifest is a book already, with an order of its own.
    let is_book = settings.from.len() == 1 && read.iter().all(|source| source.listing.is_some());
    if !is_book {
        let kinds = values::distinct(entries.iter().map(|entry| Ok(entry.slot.kind)))?;
        entries.sort_by_key(|entry| {
            (
                entry.slot.section,
                kinds.iter().position(|kind| *kind == entry.slot.kind),
                entry.slot.level.unwrap_or(u8::MAX),
            )
        });
    }
    let entries = select(entries, settings, warnings);
    if entries.is_empty() {
        return Err(Error::new("none of the given puzzles is left to print")
            .with_hint("check --level and --exclude; \"puzzlebook grade\" shows their levels"));
    }
    let numbered =
        is_book && !settings.chose("first-number") && read.iter().all(|source| source.number.is_some());
    let listing = read.first().and_then(|source| source.listing.as_deref()).filter(|_| is_book);
    let line = |text: Option<&Arc<str>>| {
        text.map_or(Ok(None), |text| values::line(text)).map_err(|error| error.at(settings.from[0].display()))
    };
    Ok(Imported {
        entries,
        numbered,
        seed: line(listing.and_then(|book| book.seed.as_ref()))?,
        title: line(listing.and_then(|book| book.title.as_ref()))?,
        hide: values::hidden(listing.map_or(&[], |book| &book.hide))
            .map_err(|error| Error::new(error.message()).at(settings.from[0].display()))?,
    })
}

fn prove(source: &input::Entry) -> Result<Entry> {
    let puzzle = source.puzzle()?;
    let level = puzzle.prove().map_err(|error| error.at(&source.place))?;
    Ok(Entry {
        number: source.number.unwrap_or_default(),
        slot: Slot { section: 0, owner: None, kind: source.kind, level },
        code: source.true_code(),
        puzzle: puzzle.into(),
        pictures: source.pictures.as_deref().unwrap_or_default().into(),
    })
}

/// In a class set's manifest, a pupil's puzzles stand together.
fn give_owners(read: &[input::Entry], entries: &mut [Entry]) -> Result<()> {
    let name = |source: &input::Entry| {
        source.listing.as_ref().and_then(|listing| Some((listing.name.clone()?, listing.namesakes)))
    };
    let sheets: Vec<_> = read.chunk_by(|a, b| name(a) == name(b)).collect();
    let names = sheets.iter().map(|sheet| {
        values::line(&name(&sheet[0]).unwrap_or_default().0).map_err(|error| error.at(&sheet[0].place))
    });
    let names = names.collect::<Result<Vec<_>>>()?;
    let owners = requests::owners(names.iter().map(|name| name.as_deref().unwrap_or_default()));
    let each = sheets.iter().zip(owners).flat_map(|(sheet, owner)| std::iter::repeat_n(owner, sheet.len()));
    entries
        .iter_mut()
        .zip(each)
        .for_each(|(entry, owner)| entry.slot.owner = Some(owner).filter(|owner| !owner.name.is_empty()));
    Ok(())
}

/// Sections that share a kind and level are filled in turn, and the last takes what is left over.
fn give_sections(entries: &mut [Entry], settings: &Settings) {
    let wanted = requests::requests(settings, &[]).unwrap_or_default();
    let mut placed = HashMap::new();
    for Entry { slot, .. } in entries {
        let before =
            placed.entry((slot.owner.as_ref().map(Arc::as_ptr), slot.kind.tag, slot.level)).or_insert(0);
        let (mut section, mut room) = (section_of(slot, settings), 0);
        for request in
            wanted.iter().filter(|other| (other.slot.kind, other.slot.level) == (slot.kind, slot.level))
        {
            if room <= *before {
                (section, room) = (request.slot.section, room + request.count);
            }
        }
        (slot.section, *before) = (section, *before + 1);
    }
}

/// The first of the template's sections that has a puzzle's kind and level, or else its kind. The
/// rest come after all sections.
fn section_of(slot: &Slot, settings: &Settings) -> usize {
    let whole = &settings.whole;
    let has_kind = |part: &Part| part.kinds.as_ref().is_none_or(|kinds| kinds.contains(&slot.kind));
    let has_level = |part: &Part| {
        part.levels
            .as_ref()
            .or(whole.levels.as_ref())
            .zip(slot.level)
            .is_some_and(|(levels, level)| levels.contains(&level))
    };
    let sections = || settings.sections.iter();
    sections()
        .position(|part| has_kind(part) && has_level(part))
        .or(sections().position(has_kind))
        .unwrap_or(settings.sections.len())
}

/// Only the levels and amounts that the user asked for, if any.
fn select(mut entries: Vec<Entry>, settings: &Settings, warnings: &mut Vec<String>) -> Vec<Entry> {
    if let Some(levels) = settings.whole.levels.as_ref().filter(|_| settings.chose("level")) {
        entries.retain(|entry| entry.slot.level.is_some_and(|level| levels.contains(&level)));
    }
    let amount = settings.whole.amount.filter(|_| settings.chose("count") || settings.chose("total"));
    let falls_short = match amount {
        Some(Amount::Each(count)) => {
            entries.chunk_by(|a, b| a.slot == b.slot).any(|group| group.len() < count)
        }
        Some(Amount::Total(total)) => entries.len() < total,
        None => false,
    };
    warnings
        .extend(falls_short.then(|| "the given puzzles are fewer than --count or --total asks for".into()));
    match amount {
        Some(Amount::Each(count)) => entries
            .chunk_by(|a, b| a.slot == b.slot)
            .flat_map(|group| group.iter().take(count))
            .cloned()
            .collect(),
        Some(Amount::Total(total)) => {
            // The first of each level, then the second of each, and so on.
            let ranks = entries.chunk_by(|a, b| a.slot == b.slot).flat_map(|group| 0..group.len());
            let mut order: Vec<_> = ranks.zip(0..).collect();
            order.sort_unstable();
            let kept: HashSet<usize> = order.iter().take(total).map(|pair| pair.1).collect();
            entries
                .into_iter()
                .enumerate()
                .filter(|(index, _)| kept.contains(index))
                .map(|(_, entry)| entry)
                .collect()
        }
        None => entries,
    }
}

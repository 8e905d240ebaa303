//! From settings to how many puzzles of which kind and level, and for whom.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{
    outputs,
    settings::{Amount, MOST_PUZZLES, Part, Settings, Switch},
    values,
};
use crate::{Error, Result, input::class_list::Pupil, puzzles::Kind};

/// The owner of some of a class set's sheets.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Owner {
    pub name: String,
    /// How many pupils of the same name come before.
    pub namesakes: usize,
    /// For `{name}` in a path; no other pupil has the same.
    pub file_name: String,
}

/// Where in the book a puzzle belongs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Slot {
    /// Its place among the template's sections.
    pub section: usize,
    pub owner: Option<Arc<Owner>>,
    pub kind: &'static Kind,
    /// `None` is beyond the ladder.
    pub level: Option<u8>,
}

#[derive(Debug, Clone)]
pub(super) struct Request {
    pub slot: Slot,
    pub count: usize,
}

/// Gives each name its owner, telling namesakes apart.
pub(super) fn owners<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Arc<Owner>> {
    let (mut seen, mut files) = (HashMap::new(), HashSet::new());
    let owner = |name: &str| {
        let count = seen.entry(values::fold(name)).or_insert(0);
        let (namesakes, stem) = (std::mem::replace(count, *count + 1), outputs::file_name(name));
        let mut candidates = (namesakes + 1..)
            .map(|number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") });
        let file_name = candidates.find(|file| files.insert(values::fold(file))).unwrap_or_default();
        Arc::new(Owner { name: name.into(), namesakes, file_name })
    };
    names.map(owner).collect()
}

pub(super) fn requests(settings: &Settings, pupils: &[Pupil]) -> Result<Vec<Request>> {
    let mut requests = if pupils.is_empty() { for_one(settings, None)? } else { Vec::new() };
    for (pupil, owner) in pupils.iter().zip(owners(pupils.iter().map(|pupil| &*pupil.name))) {
        requests.extend(for_one(settings, Some((pupil, owner)))?);
        if requests.len() > MOST_PUZZLES {
            break;
        }
    }
    match requests.iter().map(|request| request.count).sum::<usize>() {
        total if total > MOST_PUZZLES => Err(values::too_many(total)),
        _ => Ok(requests),
    }
}

/// The requests of a book, or of one pupil.
fn for_one(settings: &Settings, pupil: Option<(&Pupil, Arc<Owner>)>) -> Result<Vec<Request>> {
    let whole = [Part::default()];
    let sections = if settings.sections.is_empty() { &whole[..] } else { &settings.sections };
    let one_sheet = pupil.is_some()
        && !settings.chose("count")
        && !settings.chose("total")
        && sections.iter().all(|part| part.place.is_none());
    let (mut requests, mut shared) = (Vec::new(), Vec::new());
    for (section, part) in sections.iter().enumerate() {
        let own_levels = pupil.as_ref().and_then(|(pupil, _)| pupil.levels.as_ref());
        let mut kinds = part.kinds.as_ref().or(settings.whole.kinds.as_ref()).map_or(&[][..], Vec::as_slice);
        let mut levels = own_levels
            .or(part.levels.as_ref())
            .or(settings.whole.levels.as_ref())
            .map_or(&[][..], Vec::as_slice);
        if one_sheet {
            kinds = if settings.chose("kind") { kinds } else { &kinds[..1] };
            levels = &levels[..1];
        }
        let first = requests.len();
        for &kind in kinds {
            for level in
                offered(kind, levels, own_levels.is_some() || settings.chose("level") || part.place.is_some())
            {
                let level = level.map_err(|error| match (&pupil, &part.place) {
                    (Some((pupil, _)), _) if own_levels.is_some() => error.at(&pupil.name),
                    (_, Some(place)) => error.at(place),
                    _ => error,
                })?;
                let slot = Slot {
                    section,
                    owner: pupil.as_ref().map(|(_, owner)| owner.clone()),
                    kind,
                    level: Some(level),
                };
                requests.push(Request { slot, count: 0 });
            }
        }
        let per_page =
            part.per_page.or(settings.whole.per_page).filter(|_| !settings.is(Switch::Tiles)).unwrap_or(1);
        match if one_sheet { Some(Amount::Each(per_page)) } else { part.amount } {
            Some(amount) => share(amount, requests[first..].iter_mut().collect()),
            None => shared.push(first..requests.len()),
        }
        if one_sheet && !settings.chose("kind") {
            break;
        }
    }
    let sharing =
        requests.iter_mut().enumerate().filter(|(index, _)| shared.iter().any(|range| range.contains(index)));
    share(settings.whole.amount.unwrap_or(Amount::Each(1)), sharing.map(|(_, request)| request).collect());
    requests.retain(|request| request.count > 0);
    Ok(requests)
}

/// The user is refused a level that a kind lacks; a built-in template just does without it.
fn offered(kind: &'static Kind, levels: &[u8], chosen: bool) -> impl Iterator<Item = Result<u8>> {
    let lenient = !chosen && levels.iter().any(|level| kind.levels.contains(level));
    levels
        .iter()
        .map(move |&level| kind.check_level(level).map(|()| level))
        .filter(move |level| level.is_ok() || !lenient)
}

fn share(amount: Amount, requests: Vec<&mut Request>) {
    let groups = requests.len();
    for (index, request) in requests.into_iter().enumerate() {
        request.count = amount.share(index, groups);
    }
}

/// For pupils who all get the same puzzles: the requests without names, and which each of the
/// given ones draws on.
pub(super) fn shared(requests: &[Request]) -> (Vec<Request>, Vec<usize>) {
    let mut distinct: Vec<Request> = Vec::new();
    let place = |request: &Request| {
        let slot = Slot { owner: None, ..request.slot.clone() };
        let place = distinct.iter().position(|known| known.slot == slot).unwrap_or(distinct.len());
        distinct.extend((place == distinct.len()).then_some(Request { slot, count: 0 }));
        distinct[place].count = distinct[place].count.max(request.count);
        place
    };
    let places = requests.iter().map(place).collect();
    (distinct, places)
}

/// The error for a pool with fewer puzzles than were asked for.
pub(super) fn too_few(slot: &Slot, wanted: usize, pool: usize, excluded: usize) -> Error {
    let (kind, level) = (slot.kind, slot.level.unwrap_or_default());
    let excluded = if excluded > 0 { format!(", of which {excluded} are excluded") } else { String::new() };
    Error::usage(format!(
        "{wanted} puzzles of {kind} at level {level} were asked for, but only {pool} exist{excluded}"
    ))
    .with_hint("ask for fewer, or for another level")
}

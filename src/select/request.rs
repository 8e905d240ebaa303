//! From settings to how many puzzles of which kind and level, and for whom.

use std::{ops::Range, sync::Arc};

use super::{
    entry::Slot,
    pupil::{self, Pupil},
};
use crate::{
    Error, Result,
    input::class_list,
    puzzles::Kind,
    settings::{Amount, Key, MOST_PUZZLES, Part, Settings, parse},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Request {
    pub slot: Slot,
    pub count: usize,
}

/// The requests of a book, or of each pupil of a class in turn.
pub(super) fn requests(settings: &Settings, class: &[class_list::Pupil]) -> Result<Vec<Request>> {
    let mut requests = Vec::new();
    if class.is_empty() {
        requests = Reader { settings, pupil: None, own_levels: None }.requests()?;
    }
    for (listed, pupil) in class.iter().zip(pupil::enrol(class.iter().map(|listed| &*listed.name))) {
        requests.extend(
            Reader { settings, pupil: Some(pupil), own_levels: listed.levels.as_deref() }.requests()?,
        );
        if requests.len() > MOST_PUZZLES {
            break;
        }
    }
    let total = total(&requests);
    if total > MOST_PUZZLES {
        return Err(parse::too_many(total).for_key(Key::Count));
    }
    Ok(requests)
}

pub(super) fn total(requests: &[Request]) -> usize {
    requests.iter().map(|request| request.count).sum()
}

/// Somebody whom puzzles are for: a pupil, or a book's reader.
struct Reader<'a> {
    settings: &'a Settings,
    pupil: Option<Arc<Pupil>>,
    /// The levels that the class list gives.
    own_levels: Option<&'a [u8]>,
}

impl Reader<'_> {
    /// A pupil gets one sheet, unless the user says how many puzzles.
    fn gets_one_sheet(&self) -> bool {
        let settings = self.settings;
        self.pupil.is_some()
            && !settings.chose(Key::Count)
            && !settings.chose(Key::Total)
            && settings.sections.iter().all(|part| part.place.is_none())
    }

    fn requests(&self) -> Result<Vec<Request>> {
        let settings = self.settings;
        let whole = [Part::default()];
        let mut sections = if settings.sections.is_empty() { &whole[..] } else { &settings.sections };
        if self.gets_one_sheet() && !settings.chose(Key::Kind) {
            sections = &sections[..1];
        }
        let mut requests = Vec::new();
        // The requests of the sections that leave their amount to the whole book.
        let mut open: Vec<Range<usize>> = Vec::new();
        for (section, part) in sections.iter().enumerate() {
            let first = requests.len();
            requests.extend(self.slots(section, part)?.into_iter().map(|slot| Request { slot, count: 0 }));
            match self.amount(part) {
                Some(amount) => share(amount, requests[first..].iter_mut().collect()),
                None => open.push(first..requests.len()),
            }
        }
        let is_open = |index: usize| open.iter().any(|range| range.contains(&index));
        let sharing = requests.iter_mut().enumerate().filter(|(index, _)| is_open(*index));
        share(
            settings.whole.amount.unwrap_or(Amount::Each(1)),
            sharing.map(|(_, request)| request).collect(),
        );
        requests.retain(|request| request.count > 0);
        Ok(requests)
    }

    fn amount(&self, part: &Part) -> Option<Amount> {
        if !self.gets_one_sheet() {
            return part.amount;
        }
        let per_page =
            part.per_page.or(self.settings.whole.per_page).filter(|_| !self.settings.is(Key::Tiles));
        Some(Amount::Each(per_page.unwrap_or(1)))
    }

    /// Each kind of a section at each of its levels.
    fn slots(&self, section: usize, part: &Part) -> Result<Vec<Slot>> {
        let whole = &self.settings.whole;
        let mut kinds = part.kinds.as_deref().or(whole.kinds.as_deref()).unwrap_or_default();
        let mut levels =
            self.own_levels.or(part.levels.as_deref()).or(whole.levels.as_deref()).unwrap_or_default();
        if self.gets_one_sheet() {
            levels = &levels[..1];
            if !self.settings.chose(Key::Kind) {
                kinds = &kinds[..1];
            }
        }
        let chosen = self.own_levels.is_some() || self.settings.chose(Key::Level) || part.place.is_some();
        let mut slots = Vec::new();
        for &kind in kinds {
            for level in offered(kind, levels, chosen).map_err(|error| self.placed(error, part))? {
                slots.push(Slot { section, pupil: self.pupil.clone(), kind, level: Some(level) });
            }
        }
        Ok(slots)
    }

    /// Says where a level came from.
    fn placed(&self, error: Error, part: &Part) -> Error {
        match (&self.pupil, &part.place) {
            (Some(pupil), _) if self.own_levels.is_some() => error.at(&pupil.name).for_key(Key::Names),
            (_, Some(place)) => error.at(place),
            _ => error.for_key(Key::Level),
        }
    }
}

/// The user is refused a level that a kind lacks; a built-in template just does without it.
fn offered(kind: &Kind, levels: &[u8], chosen: bool) -> Result<Vec<u8>> {
    let offered: Vec<u8> = levels.iter().copied().filter(|level| kind.levels.contains(level)).collect();
    if chosen || offered.is_empty() {
        levels.iter().try_for_each(|&level| kind.check_level(level))?;
    }
    Ok(offered)
}

fn share(amount: Amount, requests: Vec<&mut Request>) {
    let groups = requests.len();
    for (index, request) in requests.into_iter().enumerate() {
        request.count = amount.share(index, groups);
    }
}

/// For pupils who all get the same puzzles: the requests without names, and which of them each of
/// the given ones draws on.
pub(super) fn shared(requests: &[Request]) -> (Vec<Request>, Vec<usize>) {
    let mut distinct: Vec<Request> = Vec::new();
    let mut places = Vec::new();
    for request in requests {
        let slot = Slot { pupil: None, ..request.slot.clone() };
        let place = distinct.iter().position(|known| known.slot == slot).unwrap_or(distinct.len());
        if place == distinct.len() {
            distinct.push(Request { slot, count: 0 });
        }
        distinct[place].count = distinct[place].count.max(request.count);
        places.push(place);
    }
    (distinct, places)
}

//! From settings to how many puzzles of which kind and level, and for whom.

use std::sync::Arc;

use super::{
    deck::{Decks, takes_words},
    entry::Slot,
    filters,
    material::Materials,
    pupil::{self, Pupil},
    request::{Request, total},
    share_out,
};
use crate::{
    Error, Result,
    input::class_list,
    puzzles::{Generator, Kind, SetGenerator, words::USUAL_LEVEL},
    remarks::Remarks,
    settings::{Amount, Key, MOST_PUZZLES, Part, Settings, parse},
};

/// The requests of a book, or of each pupil of a class in turn.
pub(super) fn requests(
    settings: &Settings,
    class: &[class_list::Pupil],
    decks: &Decks,
    materials: &Materials,
    remarks: &mut Remarks,
) -> Result<Vec<Request>> {
    let mut requests = Vec::new();
    if class.is_empty() {
        requests = Reader { settings, decks, materials, pupil: None, own_levels: None }.requests(remarks)?;
    }
    let pupils = pupil::enrol(class.iter().map(|listed| (&*listed.name, listed.look)));
    for (listed, pupil) in class.iter().zip(pupils) {
        let own_levels = listed.levels.as_deref();
        requests
            .extend(Reader { settings, decks, materials, pupil: Some(pupil), own_levels }.requests(remarks)?);
        if requests.len() > MOST_PUZZLES {
            break;
        }
    }
    note_unheeded_levels(settings, class, &requests, remarks);
    let total = total(&requests);
    if total > MOST_PUZZLES {
        return Err(parse::too_many(total).for_key(Key::Count));
    }
    Ok(requests)
}

/// `--practice` takes the place of the pupils' levels. A game is at one level even without it.
fn note_unheeded_levels(
    settings: &Settings,
    class: &[class_list::Pupil],
    requests: &[Request],
    remarks: &mut Remarks,
) {
    let is_practice = |request: &Request| {
        request.slot.subject.is_some()
            && settings.practice_of(settings.part(request.slot.section)).is_some()
            && request.set_generator().is_none_or(|generator| !generator.has_one_level)
    };
    if class.iter().any(|pupil| pupil.levels != class[0].levels) && requests.iter().any(is_practice) {
        remarks.note(
            "pupils of every level get the same sort of sums; leave out --practice, and each one's level \
             chooses easier or harder sums",
        );
    }
}

/// Somebody whom puzzles are for: a pupil, or a book's reader.
struct Reader<'a> {
    settings: &'a Settings,
    decks: &'a Decks,
    materials: &'a Materials,
    pupil: Option<Arc<Pupil>>,
    /// The levels that the class list gives.
    own_levels: Option<&'a [u8]>,
}

impl Reader<'_> {
    /// A pupil gets one sheet, unless the user says how many puzzles.
    fn gets_one_sheet(&self) -> bool {
        let settings = self.settings;
        self.pupil.is_some()
            && !settings.chose_amount()
            && settings.sections.iter().all(|part| part.place.is_none())
    }

    /// That sheet has the template's first kind, unless the user names kinds or mixes them.
    fn gets_one_kind(&self) -> bool {
        self.gets_one_sheet() && !self.settings.chose(Key::Kind) && !self.settings.is(Key::Mix)
    }

    /// The sections that are printed for this reader.
    fn sections(&self) -> &[Part] {
        let settings = self.settings;
        let sections = settings.parts();
        // A pack practises one thing, and is handed out whole.
        let is_pack = sections.iter().all(|part| {
            settings.kinds_of(part).iter().all(|kind| takes_words(kind) || kind.takes_questions())
        });
        if self.gets_one_kind() && !is_pack { &sections[..1] } else { sections }
    }

    fn requests(&self, remarks: &mut Remarks) -> Result<Vec<Request>> {
        let settings = self.settings;
        let mut requests = Vec::new();
        for (section, part) in self.sections().iter().enumerate() {
            let slots = self.slots(section, part, remarks)?;
            requests.extend(slots.into_iter().map(|slot| Request {
                filter: settings.filter_of(part).for_kind(slot.kind),
                slot,
                count: 0,
                deal: None,
                material: self.materials.of(section),
            }));
        }
        self.give_counts(&mut requests);
        // Whether the user has said nothing of a section's amount.
        let is_open = |section: usize| {
            let part = &settings.parts()[section];
            !settings.chose_amount() && (part.place.is_none() || part.amount.is_none())
        };
        // A sheet of small puzzles is one sheet, however many it holds.
        let is_sheet = settings.is(Key::NameLine) && self.pupil.is_none() && !settings.is(Key::Mix);
        if is_sheet && !settings.chose(Key::PerPage) {
            for request in requests.iter_mut().filter(|request| is_open(request.slot.section)) {
                request.count *= request.slot.kind.per_page;
            }
        }
        for request in requests.iter_mut().filter(|request| is_open(request.slot.section)) {
            if let Some(generator) = request.set_generator() {
                request.count = if self.pupil.is_some() { 1 } else { generator.usual_size };
            }
        }
        let mut claims: Vec<_> = requests.iter_mut().map(Request::claim).collect();
        share_out::deal(self.decks, &mut claims, is_open, remarks)?;
        use_own_pictures(&mut requests, is_open);
        requests.retain(|request| request.count > 0);
        Ok(requests)
    }

    /// Shares out each section's amount, and the whole book's among the sections that have none.
    fn give_counts(&self, requests: &mut [Request]) {
        let settings = self.settings;
        if self.gets_one_sheet() && settings.is(Key::Mix) && settings.chose(Key::PerPage) {
            let sheet = settings.whole.per_page.unwrap_or(1).max(requests.len());
            return share(Amount::Total(sheet), requests.iter_mut().collect());
        }
        if self.gets_one_sheet() {
            for Request { slot, count, .. } in requests {
                *count = settings.per_sheet(slot.section, slot.kind);
            }
            return;
        }
        let mut without_amount = Vec::new();
        for section in requests.chunk_by_mut(|a, b| a.slot.section == b.slot.section) {
            match settings.parts()[section[0].slot.section].amount {
                Some(amount) => share(amount, section.iter_mut().collect()),
                None => without_amount.extend(section),
            }
        }
        share(settings.whole.amount.unwrap_or(Amount::Each(1)), without_amount);
    }

    /// Each kind of a section at each of its levels.
    fn slots(&self, section: usize, part: &Part, remarks: &mut Remarks) -> Result<Vec<Slot>> {
        let whole = &self.settings.whole;
        let mut kinds = self.settings.kinds_of(part);
        let mut levels =
            self.own_levels.or(part.levels.as_deref()).or(whole.levels.as_deref()).unwrap_or_default();
        if self.gets_one_sheet() {
            levels = &levels[..1];
        }
        if self.gets_one_kind() {
            kinds = &kinds[..1];
        }
        let chosen = self.own_levels.is_some() || self.settings.chose(Key::Level) || part.place.is_some();
        let material = self.materials.of(section);
        let mut slots = Vec::new();
        for &kind in kinds {
            let filtered = self.filtered_levels(part, kind, remarks)?;
            let levels = filtered.as_deref().unwrap_or(levels);
            let slot = Slot { section, pupil: self.pupil.clone(), kind, level: None, subject: None };
            if let Some(questions) = material.questions.as_ref().filter(|_| kind.takes_questions()) {
                slots.push(Slot { subject: Some(Arc::new(questions.name())), ..slot });
                continue;
            }
            let levels = match kind.set_generator_for(&material) {
                Some(generator) => self.set_levels(part, kind, generator, levels, remarks),
                None => self.word_levels(section, part, kind, levels, remarks),
            };
            // A level for a whole built-in book may be beyond what its pictures, shapes and messages take.
            let is_pictured = kind.gallery.is_some() || part.shape.is_some() || part.message.is_some();
            let is_built_in = part.place.is_none() && !self.settings.chose(Key::Kind);
            let (levels, chosen) = if is_pictured && (is_built_in || !chosen) {
                (capped(&levels, kind.levels.len() as u8), false)
            } else {
                (levels, chosen)
            };
            let levels = offered(kind, &levels, chosen).map_err(|error| self.placed(error, part))?;
            for level in self.materials.levels(section, kind, levels, chosen, remarks) {
                slots.push(Slot { level: Some(level), ..slot.clone() });
            }
        }
        Ok(slots)
    }

    /// The levels at which a kind meets its section's filter; `None` if it has none.
    fn filtered_levels(
        &self,
        part: &Part,
        kind: &'static Kind,
        remarks: &mut Remarks,
    ) -> Result<Option<Vec<u8>>> {
        let settings = self.settings;
        let filter = settings.filter_of(part).for_kind(kind);
        if !filter.is_set() {
            return Ok(None);
        }
        let is_chosen = settings.chose(Key::Level) || settings.chose(Key::OnlyLevels);
        let whole = settings.whole.levels.as_deref().filter(|_| is_chosen);
        let given = self.own_levels.or(part.levels.as_deref()).or(whole);
        let mut levels =
            filters::levels(filter, kind, given, remarks).map_err(|error| self.placed(error, part))?;
        if self.gets_one_sheet() {
            levels.truncate(1);
        }
        Ok(Some(levels))
    }

    /// The levels for a set. Unless the user chose several, the first will do.
    fn set_levels(
        &self,
        part: &Part,
        kind: &Kind,
        generator: &SetGenerator,
        levels: &[u8],
        remarks: &mut Remarks,
    ) -> Vec<u8> {
        let mut levels = levels;
        if self.own_levels.is_some() && !generator.has_one_level {
            return levels.to_vec();
        }
        if self.own_levels.is_some() {
            levels = part.levels.as_deref().or(self.settings.whole.levels.as_deref()).unwrap_or(levels);
            remarks.note(format!(
                "the whole class plays {kind} at level {}; --level chooses another",
                levels[0]
            ));
        }
        let is_class_game = self.pupil.is_some() && generator.has_one_level;
        if self.chose_levels(part) && !is_class_game { levels.to_vec() } else { levels[..1].to_vec() }
    }

    /// The levels for a kind of word puzzle, where those at hand were not set with it in mind.
    fn word_levels(
        &self,
        section: usize,
        part: &Part,
        kind: &Kind,
        levels: &[u8],
        remarks: &mut Remarks,
    ) -> Vec<u8> {
        let (Generator::Words(generator), Some(deck)) = (kind.generator, self.decks.of(section)) else {
            return levels.to_vec();
        };
        let hardest =
            if deck.has_clues() { kind.levels.len() as u8 } else { generator.hardest_without_clues };
        let capped = capped(levels, hardest);
        if self.own_levels.is_some() {
            if capped != levels {
                remarks.note(format!(
                    "a {kind} of these words goes up to level {hardest}, which pupils above it get"
                ));
            }
            return capped;
        }
        if self.chose_levels(part) {
            return levels.to_vec();
        }
        if part.levels.is_none() && levels.len() == 1 { vec![USUAL_LEVEL] } else { capped }
    }

    /// Whether the user gave a section's levels, as against a built-in template.
    fn chose_levels(&self, part: &Part) -> bool {
        self.settings.chose(Key::Level) || (part.place.is_some() && part.levels.is_some())
    }

    /// Says where a level came from.
    fn placed(&self, error: Error, part: &Part) -> Error {
        match (&self.pupil, &part.place) {
            (Some(pupil), _) if self.own_levels.is_some() => error.at(&pupil.name).for_key(Key::Names),
            (_, Some(place)) => error.at(place),
            _ if error.key().is_some() => error,
            _ => error.for_key(Key::Level),
        }
    }
}

/// Where the amount `is_open`, a reader gets each of the user's pictures once, or a pupil what they fill
/// of a sheet.
fn use_own_pictures(requests: &mut [Request], is_open: impl Fn(usize) -> bool) {
    let is_same_kind =
        |a: &Request, b: &Request| (a.slot.section, a.slot.kind) == (b.slot.section, b.slot.kind);
    for group in requests.chunk_by_mut(is_same_kind) {
        let (pictures, levels) = (group[0].material.pictures.len(), group.len());
        if pictures == 0 || group[0].slot.kind.gallery.is_none() || !is_open(group[0].slot.section) {
            continue;
        }
        for (index, request) in group.iter_mut().enumerate() {
            let share = Amount::Total(pictures).share(index, levels);
            request.count = if request.slot.pupil.is_some() { request.count.min(share) } else { share };
        }
    }
}

/// With the `hardest` level in place of any above it.
fn capped(levels: &[u8], hardest: u8) -> Vec<u8> {
    let mut capped: Vec<u8> = levels.iter().map(|&level| level.min(hardest)).collect();
    capped.dedup();
    capped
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

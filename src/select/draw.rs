//! Drawing new puzzles. What this file does with a seed never changes.
//!
//! The seed, kind, size, level and pupil's name define a stream of puzzles, and a book takes
//! the first that are neither repeats nor excluded.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Arc,
};

use super::{
    dictionary,
    entry::{Entry, Slot},
    excluded::Excluded,
    gallery::{self, Curator},
    request::{self, Request},
    sets, words,
};
use crate::{
    Error, Result, parallel,
    progress::Progress,
    puzzles::{Code, Puzzle},
    remarks::Remarks,
    seed::{self, Rng},
    settings::Key,
    user_text,
};

/// How many puzzles in a row have different solutions, where the pool allows: a full page of answers.
const NEIGHBOURS: usize = 12;
/// After so many draws in vain, a puzzle is no longer passed over for its solution alone: the last
/// ones of a pool may all have the same.
const PATIENCE: usize = 50;
/// The most candidates that are made at a time, once a request's first ones are used up.
const LARGEST_BATCH: usize = 4096;

/// All that decides which new puzzles a book gets. Equal draws give the same puzzles.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub seed: String,
    pub requests: Vec<Request>,
    /// Whether pupils of one level get the same puzzles.
    pub same_puzzles: bool,
    pub excluded: Excluded,
}

/// How a request's puzzles are drawn. Each but the last has a file of its own.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Gallery,
    Words,
    Dictionary,
    Set,
    Stream,
}

impl Method {
    fn of(request: &Request) -> Self {
        match request.slot.kind {
            kind if kind.gallery.is_some() => Self::Gallery,
            _ if request.deal.is_some() => Self::Words,
            kind if kind.uses_dictionary() => Self::Dictionary,
            _ if request.set_generator().is_some() => Self::Set,
            _ => Self::Stream,
        }
    }
}

/// A generated puzzle, with hashes of what it is compared by.
struct Candidate {
    code: Option<Code>,
    puzzle: Arc<dyn Puzzle>,
    identity: u64,
    solution: u64,
    /// By an earlier volume, or by the request's filter.
    excluded: bool,
}

impl Draw {
    /// The requests that puzzles are made for, and which of them each of the `wanted` draws on.
    fn distinct(&self, wanted: &[Request]) -> (Vec<Request>, Vec<usize>) {
        if self.same_puzzles {
            return request::shared(wanted);
        }
        (wanted.into(), (0..wanted.len()).collect())
    }

    /// Refuses to ask for more puzzles than exist.
    pub(super) fn check_pools(&self) -> Result<()> {
        let (mut requests, _) = self.distinct(&self.requests);
        requests.iter().try_for_each(gallery::check)?;
        requests.retain(|request| !request.uses_material() && request.slot.kind.gallery.is_none());
        let mut wanted: HashMap<_, usize> = HashMap::new();
        for Request { slot, count, .. } in &requests {
            *wanted.entry((slot.kind.tag, slot.level)).or_default() += count;
        }
        for Request { slot, .. } in &requests {
            let level = slot.level.unwrap_or_default();
            let wanted = wanted[&(slot.kind.tag, slot.level)];
            let excluded = self.excluded.in_pool(slot.kind, level);
            if let Some(pool) = (slot.kind.pool)(slot.kind, level).filter(|&pool| wanted + excluded > pool) {
                return Err(too_few(slot, wanted, pool, excluded));
            }
        }
        Ok(())
    }

    /// The puzzles of each of the `wanted` requests in turn, proved.
    pub(super) fn entries_of(
        &self,
        wanted: &[Request],
        progress: &dyn Progress,
        remarks: &mut Remarks,
    ) -> Result<Vec<Entry>> {
        let (distinct, places) = self.distinct(wanted);
        let chosen = self.choose(&distinct, progress, remarks)?;
        progress.begin("Proving them", request::total(&distinct));
        let all: Vec<&Entry> = chosen.iter().flatten().collect();
        remarks.warnings.extend(all.iter().flat_map(|entry| entry.puzzle.warnings()));
        let proofs = parallel::map(&all, |entry| prove(entry).inspect(|()| progress.advance(1)));
        proofs.into_iter().collect::<Result<()>>()?;
        if !self.same_puzzles {
            return Ok(chosen.into_iter().flatten().collect());
        }
        let mut entries = Vec::new();
        for (request, place) in wanted.iter().zip(places) {
            let own = chosen[place].iter().take(request.count);
            entries.extend(own.map(|entry| Entry {
                slot: Slot { level: entry.slot.level, ..request.slot.clone() },
                ..entry.clone()
            }));
        }
        Ok(entries)
    }

    /// `None` unless the request is for word puzzles.
    pub(super) fn first_word_puzzle(&self, request: &Request) -> Option<Result<Entry>> {
        self.word_jobs(request, 1).first().map(|job| job.entry(0))
    }

    fn word_jobs<'a>(&'a self, request: &'a Request, count: usize) -> Vec<words::Job<'a>> {
        words::jobs(request, count, &self.seed, self.stream(&request.slot).word())
    }

    /// The puzzles of each request.
    fn choose(
        &self,
        requests: &[Request],
        progress: &dyn Progress,
        remarks: &mut Remarks,
    ) -> Result<Vec<Vec<Entry>>> {
        progress.begin("Making puzzles", request::total(requests));
        let of = |method| Vec::from_iter(requests.iter().filter(|request| Method::of(request) == method));
        let mut in_sets = sets::choose(&of(Method::Set), &self.seed, &self.excluded)?.into_iter();
        progress.advance(in_sets.len());
        let (earlier, stream) = (&self.excluded.answers, |slot: &Slot| self.stream(slot));
        let mut filled = dictionary::choose(&of(Method::Dictionary), earlier, stream, progress)?.into_iter();
        let jobs = of(Method::Words).into_iter().flat_map(|request| self.word_jobs(request, request.count));
        let mut worded = words::choose(&Vec::from_iter(jobs), &self.excluded, progress, remarks)?.into_iter();
        let mut streamed = self.choose_from_streams(&of(Method::Stream), progress, remarks)?.into_iter();
        let mut curator = Curator::new(&self.excluded);
        let entries = |request @ Request { slot, count, .. }: &Request| match Method::of(request) {
            Method::Gallery => {
                curator.choose(request, self.stream(slot), remarks).inspect(|_| progress.advance(*count))
            }
            Method::Words => Ok(worded.by_ref().take(*count).collect()),
            Method::Dictionary => Ok(filled.by_ref().take(*count).collect()),
            Method::Set => Ok(in_sets.by_ref().take(*count).collect()),
            Method::Stream => Ok(streamed.next().unwrap_or_default()),
        };
        requests.iter().map(entries).collect()
    }

    fn choose_from_streams(
        &self,
        requests: &[&Request],
        progress: &dyn Progress,
        remarks: &mut Remarks,
    ) -> Result<Vec<Vec<Entry>>> {
        let mut streams: Vec<Rng> = requests.iter().map(|request| self.stream(&request.slot)).collect();
        // Nearly every candidate is taken, so all requests' first ones are made together.
        let mut first_words = Vec::new();
        for (request, stream) in requests.iter().zip(&mut streams) {
            first_words.extend(draws(request, stream, request.count));
        }
        let mut firsts = self.candidates(&first_words, progress)?.into_iter();
        let mut taken = HashSet::new();
        let mut chosen = Vec::new();
        for (request, stream) in requests.iter().zip(&mut streams) {
            let waiting = firsts.by_ref().take(request.count).collect();
            chosen.push(if request.uses_material() {
                self.take_or_repeat(request, waiting, stream, &mut taken, remarks)?
            } else {
                self.take(request, waiting, stream, &mut taken)?
            });
        }
        Ok(chosen)
    }

    fn stream(&self, slot: &Slot) -> Rng {
        let name = slot.pupil.as_ref().map(|pupil| user_text::fold(&pupil.name)).unwrap_or_default();
        let namesakes = slot.pupil.as_ref().map_or(0, |pupil| pupil.namesakes as u32);
        let numbers = [slot.kind.size.unwrap_or(0), slot.level.unwrap_or(0)];
        Rng::new(seed::hash(&[
            self.seed.as_bytes(),
            slot.kind.name.as_bytes(),
            &numbers,
            name.as_bytes(),
            &namesakes.to_le_bytes(),
        ]))
    }

    fn candidates(&self, draws: &[(&Request, u64)], progress: &dyn Progress) -> Result<Vec<Candidate>> {
        let candidate = |&(request, word): &(&Request, u64)| {
            let kind = request.slot.kind;
            let (code, puzzle) = request.generate(word)?;
            let description = puzzle.describe();
            progress.advance(1);
            Ok(Candidate {
                identity: seed::hash(&[&[kind.tag], description.identity().as_bytes()]),
                solution: seed::hash(&[description.solution.as_bytes()]),
                excluded: !request.filter.admits(&*puzzle) || self.excluded.has(kind, &*puzzle),
                code,
                puzzle: puzzle.into(),
            })
        };
        parallel::map(draws, candidate).into_iter().collect()
    }

    /// The first candidates that are new, from those `waiting` and then from the stream.
    fn take(
        &self,
        request @ Request { slot, count, .. }: &Request,
        mut waiting: VecDeque<Candidate>,
        stream: &mut Rng,
        taken: &mut HashSet<u64>,
    ) -> Result<Vec<Entry>> {
        // The last puzzle of a pool takes about as many draws as the pool is large.
        let pool = (slot.kind.pool)(slot.kind, slot.level.unwrap_or_default());
        let most_misses = pool.map_or(100_000, |pool| 60 * pool) + self.excluded.len() + taken.len();
        let mut chosen = Vec::new();
        let mut recent = VecDeque::new();
        let mut misses = 0;
        while chosen.len() < *count {
            let Some(next) = waiting.pop_front() else {
                if misses > most_misses {
                    return Err(used_up(slot, chosen.len()));
                }
                let batch = (count - chosen.len()).max(misses / 4).min(LARGEST_BATCH);
                waiting = self.candidates(&draws(request, stream, batch), &())?.into();
                continue;
            };
            misses += 1;
            let is_repeat = next.excluded || taken.contains(&next.identity);
            if is_repeat || (recent.contains(&next.solution) && misses < PATIENCE) {
                continue;
            }
            misses = 0;
            taken.insert(next.identity);
            recent.push_front(next.solution);
            recent.truncate(NEIGHBOURS - 1);
            chosen.push(Entry::new(slot.clone(), next.code, next.puzzle));
        }
        Ok(chosen)
    }

    /// The same for material, which may make only a few puzzles, or only a few solutions. Repeats are
    /// then taken, with a note.
    fn take_or_repeat(
        &self,
        request @ Request { slot, count, .. }: &Request,
        mut waiting: VecDeque<Candidate>,
        stream: &mut Rng,
        taken: &mut HashSet<u64>,
        remarks: &mut Remarks,
    ) -> Result<Vec<Entry>> {
        let mut chosen = Vec::new();
        let mut recent = VecDeque::new();
        let (mut neighbours, mut is_used_up) = (NEIGHBOURS, false);
        let (mut misses, mut exclusions) = (0, 0);
        while chosen.len() < *count {
            let Some(next) = waiting.pop_front() else {
                let batch = (count - chosen.len()).min(LARGEST_BATCH);
                waiting = self.candidates(&draws(request, stream, batch), &())?.into();
                continue;
            };
            if next.excluded {
                exclusions += 1;
                if exclusions > 2 * self.excluded.len() + PATIENCE {
                    return Err(used_up(slot, chosen.len()));
                }
                continue;
            }
            let (is_repeat, is_recent) = (taken.contains(&next.identity), recent.contains(&next.solution));
            misses += 1;
            if misses < PATIENCE && (is_recent || (is_repeat && !is_used_up)) {
                continue;
            }
            // What was not found this time is not looked for again.
            if is_recent {
                neighbours = recent.len();
            }
            if is_repeat && !is_used_up {
                is_used_up = true;
                remarks.note(format!(
                    "some puzzles of kind {} are alike, since these settings make only a few",
                    slot.kind
                ));
            }
            (misses, exclusions) = (0, 0);
            taken.insert(next.identity);
            recent.push_front(next.solution);
            recent.truncate(neighbours - 1);
            chosen.push(Entry::new(slot.clone(), None, next.puzzle));
        }
        Ok(chosen)
    }
}

/// The next words of a request's stream, each of which stands for a puzzle.
fn draws<'a>(request: &'a Request, stream: &mut Rng, count: usize) -> Vec<(&'a Request, u64)> {
    (0..count).map(|_| (request, stream.word())).collect()
}

fn prove(entry: &Entry) -> Result<()> {
    let fault = match entry.puzzle.prove() {
        Ok(level) if level == entry.slot.level => return Ok(()),
        Ok(_) => format!("it is not of level {}", entry.slot.level.unwrap_or_default()),
        Err(error) => error.message().into(),
    };
    let name = entry.code.map_or(entry.slot.kind.to_string(), |code| code.to_string());
    Err(Error::new(format!("the puzzle {name} failed its proof: {fault}"))
        .with_hint("this is a fault in puzzlebook; please report it, and use another seed"))
}

fn too_few(slot: &Slot, wanted: usize, pool: usize, excluded: usize) -> Error {
    let (kind, level) = (slot.kind, slot.level.unwrap_or_default());
    let left = pool.saturating_sub(excluded);
    let excluded = if excluded > 0 { format!(", of which {excluded} are excluded") } else { String::new() };
    Error::usage(format!(
        "{wanted} puzzles of {kind} at level {level} were asked for, but only {pool} can be made{excluded}"
    ))
    .with_hint("ask for fewer, or for another level")
    .for_amount(wanted, left)
}

fn used_up(slot: &Slot, found: usize) -> Error {
    let (kind, level) = (slot.kind, slot.level.unwrap_or_default());
    Error::new(format!("there are no more puzzles of {kind} at level {level} that are not excluded"))
        .with_hint(format!("ask for at most {found}, or for another level"))
        .for_key(Key::Count)
}

//! Choosing a book's puzzles. What this file does with a seed never changes.
//!
//! The seed, kind, size, level and pupil's name define a stream of codes, and a book takes the
//! first whose puzzles are neither repeats nor excluded.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    path::PathBuf,
    sync::Arc,
};

use rayon::prelude::*;

use super::{
    requests::{self, Request, Slot},
    values,
};
use crate::{
    Error, Result, input,
    output::Progress,
    puzzles::{Code, Kind, Puzzle},
    seed::{self, Rng},
};

/// How many puzzles in a row have different solutions, where the pool allows: a full page of answers.
const NEIGHBOURS: usize = 12;
/// After so many draws in vain, a puzzle is no longer passed over for its solution alone: the last
/// ones of a pool may all have the same.
const PATIENCE: usize = 50;

/// One puzzle of a book.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub number: usize,
    pub slot: Slot,
    pub code: Option<Code>,
    pub puzzle: Arc<dyn Puzzle>,
    /// The names of its pictures, in the legend's order.
    pub pictures: Arc<[String]>,
}

impl Entry {
    /// A generated puzzle, yet to be given its number and pictures.
    pub(super) fn new(slot: &Slot, code: Code, puzzle: Arc<dyn Puzzle>) -> Self {
        Self { number: 0, slot: slot.clone(), code: Some(code), puzzle, pictures: Arc::default() }
    }
}

type Chosen = Vec<(Code, Arc<dyn Puzzle>)>;

/// The puzzles of earlier volumes.
#[derive(Default)]
pub(super) struct Excluded {
    families: HashSet<u64>,
    /// How many there are of each size and level, where that could use up a small pool.
    in_pools: HashMap<(u8, u8), usize>,
}

/// The animal and digit forms of a grid are the same puzzle.
fn rules_of(kind: &Kind) -> &'static Kind {
    let name = if kind.pictures { "sudoku" } else { kind.name };
    Kind::find(name, kind.size.unwrap_or(0))
        .or(Kind::find(kind.name, kind.size.unwrap_or(0)))
        .expect("a kind finds itself")
}

fn family(kind: &Kind, puzzle: &dyn Puzzle) -> u64 {
    seed::hash(&[&[rules_of(kind).tag], puzzle.family().as_bytes()])
}

impl Excluded {
    pub(super) fn read(
        world: &crate::world::World,
        inputs: &[PathBuf],
        kind: Option<&'static Kind>,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let mut excluded = Self::default();
        for input in inputs {
            let mut entries = input::read(world, input, kind, warnings)?.peekable();
            while entries.peek().is_some() {
                let batch = entries.by_ref().take(4096).collect::<Result<Vec<_>>>()?;
                let found: Vec<_> = batch.par_iter().map(Self::identify).collect();
                for found in found {
                    let (family, pool) = found?;
                    if let (true, Some(pool)) = (excluded.families.insert(family), pool) {
                        *excluded.in_pools.entry(pool).or_default() += 1;
                    }
                }
            }
        }
        Ok(excluded)
    }

    fn identify(entry: &input::Entry) -> Result<(u64, Option<(u8, u8)>)> {
        let (kind, puzzle) = (entry.kind, entry.puzzle()?);
        // Only a generated puzzle is sure to be in the pool of its level.
        let level = entry.code.map(|code| code.level).filter(|&level| (kind.pool)(kind, level).is_some());
        Ok((family(kind, &*puzzle), level.map(|level| (rules_of(kind).tag, level))))
    }

    pub(super) fn has(&self, kind: &Kind, puzzle: &dyn Puzzle) -> bool {
        !self.families.is_empty() && self.families.contains(&family(kind, puzzle))
    }
}

/// A generated puzzle, with hashes of what it is compared by.
struct Candidate {
    code: Code,
    puzzle: Arc<dyn Puzzle>,
    identity: u64,
    solution: u64,
    excluded: bool,
}

pub(super) struct Chooser<'a> {
    pub seed: &'a str,
    pub excluded: &'a Excluded,
    pub progress: &'a dyn Progress,
}

impl Chooser<'_> {
    /// The puzzles of each request, proved.
    pub(super) fn choose(&self, requests: &[Request]) -> Result<Vec<Chosen>> {
        self.progress.begin("Making puzzles", requests.iter().map(|request| request.count).sum());
        let mut streams: Vec<Rng> = requests.iter().map(|request| self.stream(&request.slot)).collect();
        // Nearly every candidate is taken, so all requests' first ones are made together.
        let codes = requests
            .iter()
            .zip(&mut streams)
            .flat_map(|(request, stream)| codes(&request.slot, stream, request.count));
        let mut firsts = self.candidates(codes.collect(), true)?.into_iter();
        let mut taken = HashSet::new();
        let take = |(request, stream): (&Request, &mut Rng)| {
            self.take(request, firsts.by_ref().take(request.count).collect(), stream, &mut taken)
        };
        let chosen = requests.iter().zip(&mut streams).map(take).collect::<Result<Vec<_>>>()?;
        self.progress.begin("Proving them", chosen.iter().map(Vec::len).sum());
        let all: Vec<_> = chosen.iter().flatten().collect();
        all.into_par_iter()
            .with_max_len(1)
            .try_for_each(|(code, puzzle)| prove(code, &**puzzle).map(|()| self.progress.advance(1)))?;
        Ok(chosen)
    }

    fn stream(&self, slot: &Slot) -> Rng {
        let (name, namesakes) = slot
            .owner
            .as_ref()
            .map_or((String::new(), 0), |owner| (values::fold(&owner.name), owner.namesakes as u32));
        let numbers = [slot.kind.size.unwrap_or(0), slot.level.unwrap_or(0)];
        Rng::new(seed::hash(&[
            self.seed.as_bytes(),
            slot.kind.name.as_bytes(),
            &numbers,
            name.as_bytes(),
            &namesakes.to_le_bytes(),
        ]))
    }

    fn candidates(&self, codes: Vec<Code>, counted: bool) -> Result<Vec<Candidate>> {
        let candidate = |code: Code| {
            let puzzle: Arc<dyn Puzzle> = code.puzzle()?.into();
            let description = puzzle.describe();
            self.progress.advance(counted.into());
            Ok(Candidate {
                identity: seed::hash(&[&[code.kind.tag], description.identity().as_bytes()]),
                solution: seed::hash(&[description.solution.as_bytes()]),
                excluded: self.excluded.has(code.kind, &*puzzle),
                code,
                puzzle,
            })
        };
        codes.into_par_iter().with_max_len(1).map(candidate).collect()
    }

    fn take(
        &self,
        request: &Request,
        mut waiting: VecDeque<Candidate>,
        stream: &mut Rng,
        taken: &mut HashSet<u64>,
    ) -> Result<Chosen> {
        let Request { slot, count } = request;
        // The last puzzle of a pool takes about as many draws as the pool is large.
        let most_misses = (slot.kind.pool)(slot.kind, slot.level.unwrap_or_default())
            .map_or(100_000, |pool| 60 * pool)
            + self.excluded.families.len()
            + taken.len();
        let (mut chosen, mut recent, mut misses) = (Vec::new(), VecDeque::new(), 0);
        while chosen.len() < *count {
            let Some(next) = waiting.pop_front() else {
                if misses > most_misses {
                    return Err(Error::new(format!(
                        "there are no more puzzles of {} at level {} that are not excluded",
                        slot.kind,
                        slot.level.unwrap_or_default()
                    ))
                    .with_hint(format!("ask for at most {}, or for another level", chosen.len())));
                }
                waiting = self
                    .candidates(codes(slot, stream, (count - chosen.len()).max(misses / 4).min(4096)), false)?
                    .into();
                continue;
            };
            misses += 1;
            if next.excluded || taken.contains(&next.identity) {
                continue;
            }
            if recent.contains(&next.solution) && misses < PATIENCE {
                continue;
            }
            misses = 0;
            taken.insert(next.identity);
            recent.push_front(next.solution);
            recent.truncate(NEIGHBOURS - 1);
            chosen.push((next.code, next.puzzle));
        }
        Ok(chosen)
    }
}

/// Refuses a request for more puzzles than exist.
pub(super) fn check_pools(requests: &[Request], excluded: &Excluded) -> Result<()> {
    let mut wanted: BTreeMap<_, usize> = BTreeMap::new();
    requests.iter().for_each(|request| {
        *wanted.entry((request.slot.kind.tag, request.slot.level)).or_default() += request.count
    });
    requests.iter().try_for_each(|Request { slot, .. }| {
        let level = slot.level.unwrap_or_default();
        let (Some(pool), wanted) = ((slot.kind.pool)(slot.kind, level), wanted[&(slot.kind.tag, slot.level)])
        else {
            return Ok(());
        };
        let excluded = excluded.in_pools.get(&(rules_of(slot.kind).tag, level)).copied().unwrap_or(0);
        if wanted + excluded > pool { Err(requests::too_few(slot, wanted, pool, excluded)) } else { Ok(()) }
    })
}

fn codes(slot: &Slot, stream: &mut Rng, count: usize) -> Vec<Code> {
    (0..count).map(|_| Code::new(slot.kind, slot.level.unwrap_or_default(), stream.word())).collect()
}

fn prove(code: &Code, puzzle: &dyn Puzzle) -> Result<()> {
    let fault = match puzzle.prove() {
        Ok(level) if level == Some(code.level) => return Ok(()),
        Ok(_) => format!("it is not of level {}", code.level),
        Err(error) => error.message().into(),
    };
    Err(Error::new(format!("the puzzle {code} failed its proof: {fault}"))
        .with_hint("this is a fault in puzzlebook; please report it, and use another seed"))
}

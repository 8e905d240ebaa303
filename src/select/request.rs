//! So many puzzles of one kind and level, for one reader.

use std::sync::Arc;

use super::{deal::Deal, entry::Slot, share_out::Claim};
use crate::{
    Result,
    puzzles::{Code, Filter, Material, Puzzle, SetGenerator},
    seed::Rng,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Request {
    pub slot: Slot,
    pub count: usize,
    /// Only for word puzzles.
    pub deal: Option<Deal>,
    pub material: Arc<Material>,
    pub filter: Filter,
}

impl Request {
    /// The puzzle that a word of its stream stands for, with its code if it has one.
    pub(super) fn generate(&self, word: u64) -> Result<(Option<Code>, Box<dyn Puzzle>)> {
        let (kind, level) = (self.slot.kind, self.level());
        if let Some(generator) = kind.generator_for(&self.material) {
            return Ok((None, (generator.generate)(kind, level, &self.material, &mut Rng::new(word))?));
        }
        if kind.uses_dictionary() {
            return Ok((None, kind.sample(level, word, "en", false)?));
        }
        let code = Code::new(kind, level, word);
        Ok((Some(code), code.puzzle()?))
    }

    pub(super) fn claim(&mut self) -> Claim<'_> {
        Claim { slot: &self.slot, count: &mut self.count, deal: &mut self.deal }
    }

    /// 0 if its questions take the place of a level.
    pub(super) fn level(&self) -> u8 {
        self.slot.level.unwrap_or_default()
    }

    pub(super) fn set_generator(&self) -> Option<&'static SetGenerator> {
        self.slot.kind.set_generator_for(&self.material)
    }

    /// Whether its puzzles are made from its material.
    pub(super) fn uses_material(&self) -> bool {
        self.slot.kind.generator_for(&self.material).is_some()
    }
}

pub(super) fn total(requests: &[Request]) -> usize {
    requests.iter().map(|request| request.count).sum()
}

/// For pupils who all get the same puzzles: the requests without names, and which of them each of
/// the given ones draws on.
pub(super) fn shared(requests: &[Request]) -> (Vec<Request>, Vec<usize>) {
    let mut distinct: Vec<Request> = Vec::new();
    let mut places = Vec::new();
    for request in requests {
        // The puzzles of a set all differ.
        let pupil = request.set_generator().and(request.slot.pupil.clone());
        let slot = Slot { pupil, ..request.slot.clone() };
        let place = distinct
            .iter()
            .position(|known| known.slot == slot && known.deal == request.deal)
            .unwrap_or(distinct.len());
        if place == distinct.len() {
            distinct.push(Request { slot, count: 0, ..request.clone() });
        }
        distinct[place].count = distinct[place].count.max(request.count);
        places.push(place);
    }
    (distinct, places)
}

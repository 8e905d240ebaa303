//! Randomness that never changes.
//!
//! A seed must mean the same puzzles in every release, so only raw words are taken from `rand`,
//! whose ranges and shuffles change between versions. The tests below pin everything here.

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A portable stream of random numbers.
#[derive(Debug, Clone)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        let mut bytes = [0; 32];
        let mut state = seed;
        for word in bytes.chunks_exact_mut(8) {
            state = state.wrapping_add(GOLDEN_RATIO);
            word.copy_from_slice(&mix(state).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, `bound` in 2^64, is far below anything measurable.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// SplitMix64's finaliser: a bijection in which every input bit moves every output bit.
pub(crate) fn mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ (word >> 31)
}

/// One number for a list of byte strings. Lengths count, so `["ab", "c"]` and `["a", "bc"]` differ.
pub(crate) fn hash(parts: &[&[u8]]) -> u64 {
    let absorb = |state: u64, word: u64| mix(state.wrapping_add(GOLDEN_RATIO) ^ word);
    parts.iter().fold(0, |state, part| {
        part.chunks(8).fold(absorb(state, part.len() as u64), |state, chunk| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            absorb(state, u64::from_le_bytes(word))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hash_keeps_parts_apart() {
        assert_ne!(hash(&[b"ab", b"c"]), hash(&[b"a", b"bc"]));
        assert_ne!(hash(&[b"a"]), hash(&[b"a\0"]));
    }

    #[test]
    fn streams_never_change() {
        let mut rng = Rng::new(hash(&[b"42"]));
        let mut items = [1, 2, 3, 4, 5];
        rng.shuffle(&mut items);
        assert_eq!(
            (hash(&[b"42"]), items, rng.below(1000)),
            (11_626_813_804_602_842_842, [1, 5, 2, 3, 4], 348)
        );
    }
}

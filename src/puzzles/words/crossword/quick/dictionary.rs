//! The answers and clues of `words/dictionary`, indexed by length and letter.

use std::sync::LazyLock;

/// A file for each first letter. A line is an answer, its commonness and its clue, between tabs.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/dictionary.rs"));

pub(super) const LONGEST: usize = 13;
/// The commonness of the rarest words. That of the commonest is 1.
pub(super) const RAREST: u8 = 4;

#[derive(Debug)]
pub(super) struct Headword {
    /// In lower case, from a to z.
    pub answer: &'static str,
    pub commonness: u8,
    pub clue: &'static str,
}

/// The words of one length.
#[derive(Debug, Default)]
pub(super) struct Shelf {
    /// In alphabetical order.
    pub words: Vec<Headword>,
    /// For each position and letter, the words that have it there.
    by_letter: Vec<[Subset; 26]>,
}

/// Some of a shelf's words, a bit for each.
#[derive(Debug, Clone)]
pub(super) struct Subset(Vec<u64>);

static SHELVES: LazyLock<[Shelf; LONGEST + 1]> = LazyLock::new(|| {
    let mut shelves: [Shelf; LONGEST + 1] = Default::default();
    for word in FILES.iter().flat_map(|(_, text)| text.lines()).filter_map(Headword::read) {
        shelves[word.answer.len()].words.push(word);
    }
    shelves.iter_mut().enumerate().for_each(|(length, shelf)| shelf.index(length));
    shelves
});

pub(super) fn shelf(length: usize) -> &'static Shelf {
    &SHELVES[length]
}

/// An answer's place on the shelf of its length.
pub(super) fn find(answer: &str) -> Option<usize> {
    SHELVES.get(answer.len())?.words.binary_search_by_key(&answer, |word| word.answer).ok()
}

impl Headword {
    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split('\t');
        Some(Self { answer: fields.next()?, commonness: fields.next()?.parse().ok()?, clue: fields.next()? })
    }

    /// Whether the two would spoil one grid: they look like forms of one word, or share a clue, or
    /// one's clue prints the other.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        const STEM: usize = 5;
        let stem = self.answer.len().min(other.answer.len()).min(STEM);
        self.answer[..stem] == other.answer[..stem]
            || self.clue == other.clue
            || self.gives_away(other)
            || other.gives_away(self)
    }

    fn gives_away(&self, other: &Self) -> bool {
        let mut words = self.clue.as_bytes().split(|byte| !byte.is_ascii_alphabetic());
        words.any(|word| word.eq_ignore_ascii_case(other.answer.as_bytes()))
    }
}

impl Shelf {
    fn index(&mut self, length: usize) {
        let none = self.subset(|_, _| false);
        self.by_letter = vec![std::array::from_fn(|_| none.clone()); length];
        for (place, word) in self.words.iter().enumerate() {
            for (position, letter) in word.answer.bytes().enumerate() {
                self.by_letter[position][usize::from(letter - b'a')].insert(place);
            }
        }
    }

    /// The words that pass a test, which is given each with its place.
    pub(super) fn subset(&self, test: impl Fn(usize, &Headword) -> bool) -> Subset {
        let mut subset = Subset(vec![0; self.words.len().div_ceil(64)]);
        let passed = self.words.iter().enumerate().filter(|(place, word)| test(*place, word));
        passed.for_each(|(place, _)| subset.insert(place));
        subset
    }

    /// Those of `words` that have a letter at a position.
    pub(super) fn narrow(&self, words: &Subset, position: usize, letter: u8) -> Subset {
        let having = &self.by_letter[position][usize::from(letter - b'a')];
        Subset(words.0.iter().zip(&having.0).map(|(one, other)| one & other).collect())
    }
}

impl Subset {
    fn insert(&mut self, place: usize) {
        self.0[place / 64] |= 1 << (place % 64);
    }

    pub(super) fn count(&self) -> u32 {
        self.0.iter().map(|bits| bits.count_ones()).sum()
    }

    pub(super) fn places(&self) -> Vec<usize> {
        let mut places = Vec::new();
        for (block, mut bits) in self.0.iter().copied().enumerate() {
            while bits != 0 {
                places.push(block * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
        places
    }
}

/// How often each word has been an answer, in a book and its earlier volumes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tally([Vec<u32>; LONGEST + 1]);

impl Tally {
    pub(super) fn count(&mut self, answer: &str) {
        let Some(place) = find(answer) else { return };
        let counts = &mut self.0[answer.len()];
        counts.resize(shelf(answer.len()).words.len(), 0);
        counts[place] += 1;
    }

    /// How many words of that commonness have been used more than once.
    pub(super) fn repeated(&self, commonness: u8) -> usize {
        let words = SHELVES.iter().zip(&self.0).flat_map(|(shelf, uses)| shelf.words.iter().zip(uses));
        words.filter(|&(word, &uses)| word.commonness == commonness && uses > 1).count()
    }

    pub(super) fn uses(&self, length: usize, place: usize) -> u32 {
        self.0[length].get(place).copied().unwrap_or(0)
    }
}

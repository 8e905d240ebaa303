//! The words that no puzzle may spell by chance, from the files in `words/avoid`.
//!
//! They decide which letters are drawn, so they are frozen with the generator.

use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use super::{
    alphabet::{Alphabet, Letter, skeleton},
    grid::Line,
    trie::{Scan, Trie},
};

/// Each language's code, and its words, one to a line.
static LISTS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/avoid.rs"));

/// Every list, with a bit for its language as the tag.
static RUDE: LazyLock<Trie<char>> = LazyLock::new(|| {
    let mut trie = Trie::new();
    for (index, (_, list)) in LISTS.iter().enumerate() {
        for word in entries(list) {
            let letters = word.graphemes(true).filter(|letter| letter.starts_with(char::is_alphanumeric));
            trie.insert(&letters.map(skeleton).collect::<Vec<_>>(), 1 << index);
        }
    }
    trie
});

fn entries(list: &str) -> impl Iterator<Item = &str> {
    list.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// A choice among the lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Languages(u32);

impl Languages {
    /// For letters that are free to choose, since a list need not be in its book's language.
    pub(super) const ALL: Self = Self(u32::MAX);

    /// English, the book's language, and the languages of other scripts, whose words can only
    /// arise from a list in that script.
    pub(super) fn of_book(language: &str) -> Self {
        let mut bits = 0;
        for (index, (code, list)) in LISTS.iter().enumerate() {
            let is_latin = entries(list).next().is_some_and(|word| skeleton(word).is_ascii());
            if *code == "en" || *code == language || !is_latin {
                bits |= 1 << index;
            }
        }
        Self(bits)
    }

    /// A search for rude words that do not lie within one of the `allowed` lines.
    pub(super) fn scan<'a>(
        self,
        alphabet: &'a Alphabet,
        allowed: &'a [Line],
    ) -> Scan<'a, char, impl Fn(Letter) -> char> {
        Scan { trie: &RUDE, tags: self.0, key: |letter| alphabet.skeleton(letter), allowed }
    }

    /// The length of the shortest rude word that an alphabet can spell.
    pub(super) fn shortest_in(self, alphabet: &Alphabet) -> usize {
        RUDE.shortest(alphabet.skeletons(), self.0)
    }

    /// Whether a rude word of two letters or more takes in the one at `place`, either way round.
    pub(super) fn object_through(self, alphabet: &Alphabet, letters: &[Letter], place: usize) -> bool {
        (0..=place).any(|start| {
            let keys = letters[start..].iter().map(|&letter| alphabet.skeleton(letter));
            RUDE.prefixes(keys, self.0).any(|length| length > 1 && start + length > place)
        })
    }

    /// Whether a rude word can be read in these letters, either way round.
    pub(super) fn object_to(self, alphabet: &Alphabet, letters: &[Letter]) -> bool {
        (0..letters.len()).any(|start| {
            let keys = letters[start..].iter().map(|&letter| alphabet.skeleton(letter));
            RUDE.prefixes(keys, self.0).next().is_some()
        })
    }
}

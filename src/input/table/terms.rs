//! The words by which headings, titles and notation are known, from the files in `words/terms`.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use unicode_normalization::UnicodeNormalization;

use crate::user_text::{fold, tidy};

static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/terms.rs"));

/// Each set's terms in all languages together, since a list need not be in the book's language.
static SETS: LazyLock<HashMap<&str, HashSet<String>>> = LazyLock::new(|| {
    let mut sets: HashMap<&str, HashSet<String>> = HashMap::new();
    for (set, terms) in FILES.iter().flat_map(|file| file.1.lines()).filter_map(|line| line.split_once(':')) {
        sets.entry(set).or_default().extend(terms.split_whitespace().map(|term| words_of(term).concat()));
    }
    sets
});

/// A set of terms, by its name in the files. `words/README.md` says what each is for.
#[derive(Debug, Clone, Copy)]
pub(in crate::input) struct Terms(pub &'static str);

impl Terms {
    /// Whether it has a word, as [`words_of`] gives it.
    pub(in crate::input) fn has(self, word: &str) -> bool {
        SETS[self.0].contains(word)
    }

    /// Whether all of `text` is one term.
    pub(in crate::input) fn matches(self, text: &str) -> bool {
        self.has(&words_of(text).concat())
    }

    /// Whether any word of `text` is a term.
    pub(in crate::input) fn occurs_in(self, text: &str) -> bool {
        words_of(text).iter().any(|word| self.has(word))
    }

    /// Whether `text` ends in a term, as in a language that puts no spaces between words.
    pub(in crate::input) fn ends(self, text: &str) -> bool {
        const LONGEST_TERM: usize = 40;
        text.char_indices().rev().take(LONGEST_TERM).any(|(at, _)| self.has(&text[at..]))
    }
}

/// The words of a heading, in lower case and without accents: `Élève_firstName` has three.
pub(in crate::input) fn words_of(heading: &str) -> Vec<String> {
    if !heading.is_empty() && heading.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return vec![heading.into()];
    }
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in tidy(heading).nfkd().filter(|c| !('\u{300}'..='\u{36F}').contains(c) && !"'’".contains(*c)) {
        if (previous.is_lowercase() && c.is_uppercase()) || (previous.is_alphabetic() && c.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(c);
        previous = c;
    }
    let words = spaced.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "・–—°".contains(c));
    words.filter(|word| !word.is_empty()).map(fold).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_set_in_the_files_is_described() {
        let described = include_str!("../../../words/README.md");
        for set in super::SETS.keys() {
            assert!(described.contains(&format!("`{set}`")), "{set}");
        }
    }
}

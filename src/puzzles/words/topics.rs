//! The built-in lists, from the files in `words`.

use std::sync::{Arc, LazyLock};

use super::Word;
use crate::{figure::Clue, user_text::fold};

/// Each file's name and text: a heading, and then on each line a word, perhaps with a tab and a clue.
type Files = &'static [(&'static str, &'static str)];

static CHILDREN: Files = include!(concat!(env!("OUT_DIR"), "/children.rs"));
static ADULTS: Files = include!(concat!(env!("OUT_DIR"), "/adults.rs"));
/// By language, and without headings.
static EXAMPLES: Files = include!(concat!(env!("OUT_DIR"), "/examples.rs"));
/// Under a line of headings, each topic's name, audience, kinds and themes.
const INDEX: &str = include_str!("../../../words/topics.tsv");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Infants,
    Juniors,
    Adults,
}

impl Audience {
    pub(crate) const ALL: [Self; 3] = [Self::Infants, Self::Juniors, Self::Adults];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Infants => "4-7",
            Self::Juniors => "7-11",
            Self::Adults => "adults",
        }
    }

    /// The name that the two ages of children share.
    pub(crate) fn group(self) -> &'static str {
        if self == Self::Adults { self.name() } else { "children" }
    }

    pub(crate) fn is_called(self, name: &str) -> bool {
        name == self.name() || name == self.group()
    }
}

/// A built-in list of English words.
#[derive(Debug)]
pub(crate) struct BuiltIn {
    /// As in `--words topic:NAME`.
    pub name: &'static str,
    pub heading: &'static str,
    pub audience: Audience,
    /// The names of the kinds of puzzle that it suits.
    pub kinds: Vec<&'static str>,
    /// The names of the themes that it goes with.
    pub themes: Vec<&'static str>,
    lines: &'static str,
}

impl BuiltIn {
    /// In the order of their names.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BuiltIn>> =
            LazyLock::new(|| INDEX.lines().skip(1).filter_map(BuiltIn::read).collect());
        &ALL
    }

    /// Those that have every term of a search, with those whose title has them all first.
    pub(crate) fn search(sought: &str) -> Vec<&'static Self> {
        let sought = fold(sought).replace(',', " ").replace('’', "'");
        let terms = || sought.split_whitespace();
        let has_all = |topic: &&Self| terms().all(|term| topic.is_titled(term) || topic.holds(term));
        let (mut found, others): (Vec<_>, Vec<_>) =
            Self::all().iter().filter(has_all).partition(|topic| terms().all(|term| topic.is_titled(term)));
        found.extend(others);
        found
    }

    /// Whether a term is its name, or starts a word of its name or heading.
    fn is_titled(&self, term: &str) -> bool {
        let title = format!("{} {}", self.name.replace('-', " "), fold(self.heading));
        self.name == term || title.split(' ').any(|word| word.starts_with(term))
    }

    /// Whether a term is its audience, or one of its words, themes or kinds, perhaps in the plural.
    fn holds(&self, term: &str) -> bool {
        let is_term = |word: &str| word == term || term.strip_suffix('s') == Some(word);
        self.audience.is_called(term)
            || self.words().chain(self.themes.iter().chain(&self.kinds).copied()).any(is_term)
    }

    fn read(row: &'static str) -> Option<Self> {
        let mut fields = row.split('\t');
        let (name, audience) = (fields.next()?, fields.next()?);
        let audience = Audience::ALL.into_iter().find(|known| known.name() == audience)?;
        let mut names = || fields.next().unwrap_or_default().split_whitespace().collect();
        let (_, text) = CHILDREN.iter().chain(ADULTS).find(|file| file.0 == name)?;
        let (heading, lines) = text.split_once('\n')?;
        Some(Self { name, heading: heading.trim(), audience, kinds: names(), themes: names(), lines })
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &'static str> {
        self.lines.lines().filter_map(|line| line.split('\t').next())
    }

    pub(crate) fn topic(&self) -> Topic {
        Topic { heading: Some(self.heading.into()), words: words_in(self.lines) }
    }
}

/// Words that belong together, and so make one puzzle.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Topic {
    pub heading: Option<String>,
    pub words: Vec<Word>,
}

/// A few words for a worked example, in English if the language has none.
pub(super) fn example_words(language: &str) -> Vec<Arc<Word>> {
    let file = |code: &str| EXAMPLES.iter().find(|file| file.0 == code);
    let lines = file(language).or(file("en")).map_or("", |file| file.1);
    words_in(lines).into_iter().map(Arc::new).collect()
}

fn words_in(lines: &str) -> Vec<Word> {
    let word = |line: &str| match line.split_once('\t') {
        Some((word, clue)) => Word { clue: Some(Clue::Text(clue.into())), ..Word::new(word) },
        None => Word::new(line),
    };
    lines.lines().map(word).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{pictures::theme::Theme, puzzles::Kind};

    #[test]
    fn a_search_finds_titles_first() {
        let headings =
            |sought: &str| Vec::from_iter(BuiltIn::search(sought).iter().map(|topic| topic.heading));
        let found = headings("Christmas");
        let place = |heading: &str| found.iter().position(|other| *other == heading).unwrap();
        assert!(place("Christmas fun") < place("By the fireside"), "{found:?}");
        assert_eq!(headings("santa’s, WORK"), ["Santa's workshop"]);
        assert_eq!(headings("").len(), BuiltIn::all().len());
    }

    #[test]
    fn every_topic_is_indexed_and_keeps_the_rules() {
        let all = BuiltIn::all();
        assert_eq!([all.len(), INDEX.lines().count() - 1], [CHILDREN.len() + ADULTS.len(); 2]);
        assert_eq!(HashSet::<_>::from_iter(all.iter().map(|it| it.heading.to_lowercase())).len(), all.len());
        assert!(ADULTS.len() >= 200);
        for built_in @ BuiltIn { name, audience, kinds, themes, .. } in all {
            assert!(!Audience::ALL.iter().any(|audience| audience.is_called(name)), "{name}");
            assert!(!kinds.is_empty() && kinds.iter().all(|kind| Kind::parse(kind).is_ok()), "{name}");
            assert!(themes.iter().all(|theme| Theme::named(theme).is_ok()), "{name}");
            let words = built_in.topic().words;
            assert!(words.len() >= if *audience == Audience::Adults { 24 } else { 16 }, "{name}");
            for Word { text, clue, .. } in &words {
                assert!(text.bytes().all(|letter| letter.is_ascii_lowercase()), "{name}: {text}");
                assert_eq!(clue.is_some(), kinds.contains(&"crossword"), "{name}: {text}");
                assert_eq!(
                    words.iter().filter(|other| other.text.contains(text)).count(),
                    1,
                    "{name}: {text}"
                );
            }
        }
    }
}

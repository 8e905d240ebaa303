//! The built-in lists, from the files in `words`. They are frozen with the generator.

use std::sync::Arc;

use super::Word;
use crate::figure::Clue;

/// Each file's name and text: a heading, and then a word, a tab and a clue on each line.
type Files = &'static [(&'static str, &'static str)];

static CHILDREN: Files = include!(concat!(env!("OUT_DIR"), "/children.rs"));
static ADULTS: Files = include!(concat!(env!("OUT_DIR"), "/adults.rs"));
/// By language, and without headings.
static EXAMPLES: Files = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Audience {
    Children,
    Adults,
}

impl Audience {
    pub(crate) const ALL: [Self; 2] = [Self::Children, Self::Adults];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Children => "children",
            Self::Adults => "adults",
        }
    }

    /// Its English lists, each with the name by which it is asked for.
    pub(crate) fn topics(self) -> impl Iterator<Item = (&'static str, Topic)> {
        let files = match self {
            Self::Children => CHILDREN,
            Self::Adults => ADULTS,
        };
        files.iter().map(|&(name, text)| {
            let (heading, lines) = text.split_once('\n').unwrap_or((text, ""));
            (name, Topic { heading: Some(heading.trim().into()), words: words_in(lines) })
        })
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
    let word = |(word, clue): (&str, &str)| Word { clue: Some(Clue::Text(clue.into())), ..Word::new(word) };
    lines.lines().filter_map(|line| line.split_once('\t')).map(word).collect()
}

//! Which columns hold the words, which the clues, and which the topics.

use std::collections::HashSet;

use unicode_script::{Script, UnicodeScript};

use super::{
    headings::{self, Role},
    list::{Options, Part},
    notation,
};
use crate::{
    Error, Result,
    input::table::{self, Row, Table, Terms, after_marker, is_east_asian, is_most},
    remarks::Remarks,
};

const TICK: Terms = Terms("tick");
/// So many rows show how long a column's cells are.
const SAMPLE: usize = 200;

/// The columns of each part. Lists may stand side by side, and then the first words go with the
/// first clues.
#[derive(Debug, Default)]
pub(super) struct Layout {
    pub words: Vec<usize>,
    pub clues: Vec<usize>,
    pub topics: Vec<usize>,
}

impl Layout {
    pub(super) fn part_of(&self, column: usize) -> Option<Part> {
        let parts = [(&self.words, Part::Word), (&self.clues, Part::Clue), (&self.topics, Part::Topic)];
        parts.into_iter().find(|(columns, _)| columns.contains(&column)).map(|(_, part)| part)
    }
}

/// How the columns were written down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// In cells, or with a separator.
    Cells,
    /// With a comma and a space between, or lined up with spaces, as a run of words may be too.
    Loose,
    /// As a word, a mark and a clue.
    Pairs,
}

/// Takes what the user says, then what the headings say, and then goes by the order of the columns.
pub(super) fn choose(table: &Table, form: Form, options: Options, remarks: &mut Remarks) -> Result<Layout> {
    let given = |wanted: Option<&str>, key: &'static str| match wanted {
        Some("none") => Ok(Some(Vec::new())),
        wanted => wanted.map(|wanted| Ok::<_, Error>(vec![table.column_called(wanted, key)?])).transpose(),
    };
    let (clues, topics) =
        (given(options.clue_column, "clue-column")?, given(options.topic_column, "topic-column")?);
    let words = options.word_columns.iter().map(|wanted| table.column_called(wanted, "word-column"));
    let mut layout = Layout {
        words: words.collect::<Result<_>>()?,
        clues: clues.clone().unwrap_or_default(),
        topics: topics.clone().unwrap_or_default(),
    };
    let judge = Judge { table, form };
    if topics.is_none() {
        layout.topics = judge.topics(&layout);
    }
    if layout.words.is_empty() {
        layout.words = judge.words(&layout, remarks);
    }
    if layout.words.is_empty() {
        return Err(Error::new("cannot tell which column holds the words")
            .with_hint("give its heading or number with --word-column")
            .for_key("word-column"));
    }
    if clues.is_none() {
        layout.clues = judge.clues(&layout);
    }
    if options.word_columns.is_empty() && table.headings.is_none() {
        judge.doubt(&layout, remarks);
    }
    Ok(layout)
}

struct Judge<'a> {
    table: &'a Table<'a>,
    form: Form,
}

impl Judge<'_> {
    fn role(&self, column: usize) -> Option<Role> {
        headings::role(self.table.heading(column))
    }

    /// The columns with something in them, and no part yet.
    fn free(&self, layout: &Layout) -> Vec<usize> {
        self.table.used().iter().copied().filter(|&column| layout.part_of(column).is_none()).collect()
    }

    fn headed(&self, part: Part, layout: &Layout) -> Vec<usize> {
        let mut columns = self.free(layout);
        columns.retain(|&column| self.role(column) == Some(Role::Part(part)));
        columns
    }

    /// Whether a column has text, and not numbers, codes, ticks, parts of speech or pronunciations.
    fn has_text(&self, column: usize) -> bool {
        let is_wide = self.table.used().len() > 2;
        let is_code = |cell: &str| is_wide && cell.contains(char::is_numeric) && !cell.contains(' ');
        // A list may teach the very words "noun" and "verb". They then come first, and once each.
        let mut seen = HashSet::new();
        let is_taught =
            self.table.used()[0] == column && self.table.cells(column).all(|cell| seen.insert(cell));
        let is_label = |cell: &str| !is_taught && (TICK.matches(cell) || notation::is_grammar(cell));
        let is_no_text =
            |cell: &str| table::is_counter(cell) || is_code(cell) || cell.starts_with('/') || is_label(cell);
        self.form == Form::Pairs || !self.table.cells(column).all(is_no_text)
    }

    fn repeats(&self, column: usize) -> bool {
        self.form != Form::Pairs && self.table.repeats(column)
    }

    /// The free columns that may hold words or clues. Two that are headed as languages come first.
    fn candidates(&self, layout: &Layout) -> Vec<usize> {
        let mut columns = self.free(layout);
        columns.retain(|&column| match self.role(column) {
            None => self.has_text(column) && !self.repeats(column),
            Some(role) => role == Role::Language,
        });
        if columns.iter().filter(|&&column| self.role(column).is_some()).count() > 1 {
            columns.retain(|&column| self.role(column).is_some());
        }
        columns
    }

    /// Without headings, a few values that come again and again are topics.
    fn topics(&self, layout: &Layout) -> Vec<usize> {
        if self.table.headings.is_some() || self.candidates(layout).len() + layout.words.len() == 0 {
            return self.headed(Part::Topic, layout);
        }
        let is_topics = |&column: &usize| {
            self.repeats(column) && self.table.cells(column).any(|cell| cell.contains(char::is_alphabetic))
        };
        self.free(layout).into_iter().filter(is_topics).take(1).collect()
    }

    fn words(&self, layout: &Layout, remarks: &mut Remarks) -> Vec<usize> {
        let mut headed = self.headed(Part::Word, layout);
        if let Some(&first) = headed.first() {
            if self.headed(Part::Clue, layout).len() < headed.len() {
                headed.retain(|&column| self.table.heading(column) == self.table.heading(first));
            }
            return headed;
        }
        let candidates = self.candidates(layout);
        match candidates[..] {
            [] => {
                self.free(layout).into_iter().filter(|&column| self.role(column).is_none()).take(1).collect()
            }
            _ if self.are_all_words(&candidates) => candidates,
            [first, second, ..] if layout.clues.is_empty() && self.has_clues_for(first, second, remarks) => {
                vec![second]
            }
            [first, ..] => vec![first],
        }
    }

    /// Those that are headed so, or else the column beside the words.
    fn clues(&self, layout: &Layout) -> Vec<usize> {
        let headed = self.headed(Part::Clue, layout);
        let (&[word], []) = (&layout.words[..], &headed[..]) else {
            return headed.into_iter().take(layout.words.len()).collect();
        };
        let is_beside =
            |&column: &usize| column == word + 1 && self.has_text(column) && !self.repeats(column);
        let beside = self.free(layout).into_iter().find(is_beside);
        let mut candidates = self.candidates(layout);
        candidates.sort_by_key(|&column| self.is_reading_of(column, word));
        // Those before the words count only if the list has no headings, or has nothing else.
        let next = candidates.iter().find(|&&column| column > word).filter(|_| self.table.headings.is_some());
        next.or(candidates.first()).copied().or(beside).into_iter().collect()
    }

    /// Whether columns without headings are one list of words: each is numbered, or there are three
    /// or more that look alike.
    fn are_all_words(&self, columns: &[usize]) -> bool {
        let script = |column: usize| self.table.cells(column).find_map(script_of);
        let has_words = |column: usize| match self.form {
            Form::Loose => self.is_short(column),
            _ => !self.has_phrases(column),
        };
        let are_alike =
            columns.iter().all(|&column| has_words(column) && script(column) == script(columns[0]));
        self.table.headings.is_none()
            && self.form != Form::Pairs
            && (columns.iter().all(|&column| self.is_numbered(column)) || (columns.len() > 2 && are_alike))
    }

    fn is_numbered(&self, column: usize) -> bool {
        self.table.mostly(column, |cell| cell.starts_with(char::is_numeric) && after_marker(cell).is_some())
            || (column > 0 && self.table.mostly(column - 1, table::is_counter))
    }

    fn has_phrases(&self, column: usize) -> bool {
        has_phrases(self.table.rows, column)
    }

    /// Whether a column has words or the likes of "ice cream", rather than sentences.
    fn is_short(&self, column: usize) -> bool {
        self.table.mostly(column, |cell| length_in_words(cell) <= 3 && !cell.ends_with('.'))
    }

    /// Whether a column has the pinyin or kana of Chinese or Japanese words.
    fn is_reading_of(&self, column: usize, word: usize) -> bool {
        let is_reading = |c: char| "āēīōūǎěǐǒǔ".contains(c) || c.script() == Script::Hiragana;
        self.table.mostly(word, |cell| cell.starts_with(is_east_asian))
            && 3 * self.table.cells(column).filter(|cell| cell.contains(is_reading)).count()
                >= self.table.rows.len()
    }

    /// Whether the first of two columns is plainly sentences, beside words.
    fn has_clues_for(&self, first: usize, second: usize, remarks: &mut Remarks) -> bool {
        let pairs = self
            .table
            .rows
            .iter()
            .filter(|row| !row.cell(first).is_empty() && !row.cell(second).is_empty())
            .take(SAMPLE);
        let mean_length = |column: usize| {
            let lengths = pairs.clone().map(|row| length_in_words(row.cell(column)));
            lengths.sum::<usize>() as f32 / pairs.clone().count().max(1) as f32
        };
        let length = mean_length(first);
        if length < 2.5 || length < 2.0 * mean_length(second) {
            return false;
        }
        // Neither "El perro" nor "New York" is one.
        let is_sentence = |cell: &str| {
            let mut rest = notation::without_articles(cell).skip(1);
            let is_small = |word: &&str| word.starts_with(char::is_lowercase);
            // Before a dash, where the word belongs, nor is "Tower of London".
            let has_small_words = if self.form == Form::Pairs {
                is_most(rest, is_small)
            } else {
                rest.any(|word| is_small(&word))
            };
            !cell.starts_with(char::is_lowercase) && has_small_words
        };
        let is_plain = length >= 4.0 || self.table.mostly(first, is_sentence);
        if !is_plain {
            remarks.warn(format!(
                "column {} is read as the words, but may be the clues; choose with --word-column {} or {}",
                self.table.label(first),
                first + 1,
                second + 1
            ));
        }
        is_plain
    }

    /// Warns where columns without headings could as well be read another way.
    fn doubt(&self, layout: &Layout, remarks: &mut Remarks) {
        if layout.words.len() > 1 {
            if self.form == Form::Cells && !self.is_numbered(layout.words[0]) {
                remarks.warn(format!(
                    "all {} columns are read as words; choose with --word-column, once for each column of words",
                    layout.words.len()
                ));
            }
            return;
        }
        let mut others = self.candidates(layout);
        // A list of pairs has no word left over at its end.
        let is_ragged = |&clue: &usize| {
            self.table.cells(clue).count() + 1 == self.table.rows.len()
                && self.table.rows.last().is_some_and(|last| last.cell(clue).is_empty())
        };
        let may_be_words =
            |clue: &&usize| self.form == Form::Loose || (self.form == Form::Cells && is_ragged(clue));
        others.extend(layout.clues.iter().filter(may_be_words));
        let is_like_the_words = |&column: &usize| {
            !self.has_phrases(column) || (self.has_phrases(layout.words[0]) && self.is_short(column))
        };
        if let Some(other) = others.into_iter().find(is_like_the_words) {
            remarks.warn(format!(
                "column {} may hold words too, such as \"{}\", but they go in no grid; choose with \
                 --word-column, once for each column of words",
                other + 1,
                self.table.sample(other)
            ));
        }
    }
}

/// Whether a column's cells are mostly phrases, as clues are, rather than words.
pub(super) fn has_phrases(rows: &[Row], column: usize) -> bool {
    is_most(table::column(rows, column).take(SAMPLE), |cell| {
        length_in_words(after_marker(cell).unwrap_or(cell)) > 1
    })
}

/// Without notation. Chinese and Japanese put no spaces between their words.
fn length_in_words(cell: &str) -> usize {
    const LONGEST_WORD: usize = 6;
    const USUAL_WORD: usize = 2;
    let text = notation::answer(cell);
    match text.chars().filter(|&c| is_east_asian(c)).count() {
        signs if signs > LONGEST_WORD && !text.contains(' ') => signs / USUAL_WORD,
        _ => text.split(' ').count(),
    }
}

fn script_of(text: &str) -> Option<Script> {
    let first = text.chars().find(|c| c.is_alphabetic())?;
    Some(if is_east_asian(first) { Script::Han } else { first.script() })
}

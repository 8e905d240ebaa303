//! The row of headings, and what each heading says of its column.

use super::{
    lines::is_title,
    list::{Options, Part},
};
use crate::input::table::{self, HEAD, Row, Terms, is_most, words_of};

const PARTS: [(Terms, Part); 3] =
    [(Terms("word"), Part::Word), (Terms("clue"), Part::Clue), (Terms("topic"), Part::Topic)];
const LANGUAGE: Terms = Terms("language");
const ASIDE: Terms = Terms("aside");
const QUALIFIER: Terms = Terms("qualifier");
const EVERYDAY: Terms = Terms("everyday");
/// A longer cell is a clue.
const MOST_WORDS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Part(Part),
    /// Or a side of a card. It may hold the words or the clues.
    Language,
    /// Such as "Example" or "ID".
    Aside,
}

pub(super) fn role(heading: &str) -> Option<Role> {
    let main = heading.split('(').next().unwrap_or_default();
    let words = words_of(main);
    let part = |word: &String| PARTS.iter().find(|(terms, _)| terms.has(word)).map(|&(_, part)| part);
    let is_known = |word: &String| part(word).is_some() || LANGUAGE.has(word) || QUALIFIER.has(word);
    if ASIDE.has(&words.concat()) || !words.iter().all(is_known) {
        let is_aside = ASIDE.has(&words.concat()) || words.iter().any(|word| ASIDE.has(word));
        return (is_aside && words.len() <= MOST_WORDS).then_some(Role::Aside);
    }
    // The last word decides, as in "Word meaning", but a qualifier gives way, as in "Word list".
    let (qualifiers, others): (Vec<_>, Vec<_>) = words.iter().rev().partition(|word| QUALIFIER.has(word));
    let named = others.into_iter().chain(qualifiers.into_iter().rev()).find_map(part).map(Role::Part);
    named.or(words.iter().any(|word| LANGUAGE.has(word)).then_some(Role::Language))
}

/// What a row above the words is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Headings {
    /// It says what each column holds.
    Labels,
    /// Each cell is the topic of the words below it.
    Topics,
    /// It only stands out by its capitals.
    Doubtful,
}

/// The place of the row of headings, and what it is.
pub(super) fn find(rows: &[Row], options: Options) -> Option<(usize, Headings)> {
    let first_full = rows.iter().position(|row| row.filled().count() > 1);
    let is_labels = |&index: &usize| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let is_first = first_full.map_or_else(|| is_lone_label(rows, index), |first| first == index);
        is_asked_for(row, options) || names_parts(row, below) || (is_first && has_labels(row, below))
    };
    if let Some(index) = (0..rows.len().min(HEAD)).find(is_labels) {
        return Some((index, Headings::Labels));
    }
    let index = first_full.filter(|index| index + 1 < rows.len())?;
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let worded = || (0..row.cells.len()).filter(|&column| row.cell(column).contains(char::is_alphabetic));
    let stands_out = |column: usize| {
        row.cell(column).starts_with(char::is_uppercase)
            && is_most(table::column(below, column), |cell| cell.starts_with(char::is_lowercase))
    };
    let headings = match worded().count() {
        2.. if worded().all(|column| is_title(row.cell(column))) => Headings::Topics,
        _ if !row.filled().all(is_short) => return None,
        _ if worded().any(|column| is_unlike_its_column(row, below, column)) => Headings::Labels,
        3.. if worded().all(stands_out) => Headings::Topics,
        2 if below.len() > 2 && worded().all(stands_out) => Headings::Doubtful,
        _ => return None,
    };
    Some((index, headings))
}

fn is_short(cell: &str) -> bool {
    cell.split(' ').count() <= MOST_WORDS
}

fn is_asked_for(row: &Row, options: Options) -> bool {
    let wanted = options.word_columns.iter().map(String::as_str);
    let mut wanted = wanted.chain(options.clue_column).chain(options.topic_column);
    // One letter is a spreadsheet's name for a column, even if it is a word in the list.
    wanted.any(|wanted| wanted.len() > 1 && wanted != "none" && row.column_called(wanted).is_some())
}

/// "Word" beside "Clue" or "Topic", which are headings whatever stands above them.
fn names_parts(row: &Row, below: &[Row]) -> bool {
    let has = |part: Part| row.filled().any(|cell| role(cell) == Some(Role::Part(part)));
    // Alone, "word, clue, answer" is three words.
    let has_body = !below.is_empty() || !row.filled().any(|cell| cell.starts_with(char::is_lowercase));
    has_body && row.cells.len() > 1 && has(Part::Word) && (has(Part::Clue) || has(Part::Topic))
}

/// Whether a list's only column starts with "Word" or the like, under any titles.
fn is_lone_label(rows: &[Row], index: usize) -> bool {
    let label = rows[index].cells.concat();
    role(&label) == Some(Role::Part(Part::Word))
        && words_of(&label).len() == 1
        && !EVERYDAY.matches(&label)
        && rows[..index].iter().all(|row| is_title(&row.cells.concat()))
}

/// Whether a list's first row has a known heading that is not just one of its words.
fn has_labels(row: &Row, below: &[Row]) -> bool {
    let roles: Vec<Option<Role>> = row.filled().map(role).collect();
    let is_label = |column: usize| {
        let cell = row.cell(column);
        let is_beside_another = roles.iter().flatten().count() > 1;
        match role(cell) {
            _ if is_defined(cell, row.cell(column + 1)) => false,
            // Unless it is a list of languages.
            Some(Role::Language) => {
                (is_beside_another || cell.chars().count() > 3 && cell.starts_with(char::is_uppercase))
                    && !is_most(table::column(below, column).take(HEAD), |cell| LANGUAGE.matches(cell))
            }
            Some(Role::Part(Part::Word | Part::Clue)) => {
                is_beside_another
                    || !cell.starts_with(char::is_lowercase)
                    || (cell == "word" && roles.len() > 1)
            }
            _ => false,
        }
    };
    // As in "answer, respuesta".
    let is_translation = matches!(roles[..], [Some(Role::Part(one)), Some(Role::Part(other))] if one == other)
        && row.filled().all(|cell| words_of(cell).len() == 1)
        && row.filled().next() != row.filled().nth(1);
    !below.is_empty()
        && !is_translation
        && row.filled().all(|cell| is_short(cell) || role(cell).is_some())
        && (0..row.cells.len()).any(is_label)
}

/// Whether what could be a heading is a word before its clue, as in "Phrase, a few words". The
/// heading after one with a capital would have a capital too.
fn is_defined(cell: &str, next: &str) -> bool {
    (EVERYDAY.matches(cell) || LANGUAGE.matches(cell))
        && cell.starts_with(char::is_uppercase)
        && next.starts_with(char::is_lowercase)
        && matches!(role(next), None | Some(Role::Aside))
}

/// Whether a word in Latin letters stands over numbers, or over another script.
fn is_unlike_its_column(row: &Row, below: &[Row], column: usize) -> bool {
    let is_latin = |c: char| c.is_ascii_alphabetic();
    let mut under = table::column(below, column);
    row.cell(column).starts_with(is_latin)
        && under.clone().count() > 2
        && under.all(|cell| !cell.contains(is_latin))
}

//! Our own PDF and DOCX books, read by the code under each puzzle.

use std::collections::HashSet;

use super::{Entries, Entry, FORMS, Source, cells, codes, line};
use crate::{Error, Result, docx, pdf};

/// Each language's code and messages, for the wording of the label above a puzzle.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

pub(super) fn begins(head: &[u8]) -> bool {
    pdf::begins(head) || head.starts_with(b"PK\x03\x04")
}

pub(super) fn entries(bytes: &[u8], source: &Source) -> Result<Entries> {
    let is_pdf = pdf::begins(bytes);
    let parts = if is_pdf { pdf::text(bytes) } else { docx::text(bytes) };
    let parts =
        parts.map_err(|error| if is_pdf { error } else { error.with_hint(FORMS) }.at(&source.name))?;
    let labels = labels();
    let (mut entries, mut seen, mut number) = (Vec::<Entry>::new(), HashSet::new(), None);
    // A title may resemble a mistyped code, but it first stands outside any numbered puzzle.
    let mut titles = HashSet::new();
    for (page, part) in (1..).zip(&parts) {
        for text in cells::plain(part).split(['\n', '\t']) {
            number = labels.iter().find_map(|label| label.number(text)).or(number);
            let words = line::words(text);
            let page = is_pdf.then_some(("page", page));
            let place = number.map(|number| ("puzzle", number)).or(page);
            let found = match codes::of_line(text, &words) {
                Ok(found) => found,
                Err(error) if number.is_some() && words.len() == 1 && !titles.contains(text) => {
                    return Err(error.at(source.place(place)));
                }
                Err(_) => {
                    titles.insert(text.to_owned());
                    continue;
                }
            };
            for code in found {
                let mut entry = source.code(code, place);
                entry.number = number.take();
                entries.extend(seen.insert(code.to_string()).then_some(entry));
            }
        }
    }
    if entries.is_empty() {
        let hint =
            "a book is read by its printed codes; without them, give its manifest, or the grids as text";
        return Err(Error::new("found no puzzle's code").with_hint(hint).at(&source.name));
    }
    // A booklet's pages come in folding order. A class set, whose numbers repeat, stays as it is.
    let mut numbers = HashSet::new();
    if entries.iter().all(|entry| entry.number.is_some_and(|number| numbers.insert(number))) {
        entries.sort_by_key(|entry| entry.number);
    }
    Ok(Box::new(entries.into_iter().map(Ok)))
}

/// What stands before and after the number in "Puzzle 7".
struct Label(String, String);

fn labels() -> Vec<Label> {
    let messages =
        LANGUAGES.iter().filter_map(|(_, text)| text.lines().find_map(|line| line.strip_prefix("puzzle = ")));
    let halves = messages.filter_map(|message| message.split_once("{ $number }"));
    halves
        .map(|(before, after)| Label(cells::plain(before).trim().into(), cells::plain(after).trim().into()))
        .collect()
}

impl Label {
    fn number(&self, text: &str) -> Option<usize> {
        text.trim().strip_prefix(&self.0)?.strip_suffix(&self.1)?.trim().parse().ok()
    }
}

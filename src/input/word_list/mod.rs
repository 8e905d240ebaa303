//! Lists of words as teachers have them: typed, in a spreadsheet or a document, or exported.
//!
//! `text` tells the forms apart, `lines` makes rows of a typed list, `headings` and `columns` judge
//! the rows, and `rows` puts their words into the `list`.

mod blank;
mod columns;
mod headings;
mod lines;
mod list;
mod markup;
mod merge;
mod notation;
mod rows;
mod text;

use std::path::Path;

use super::table::{self, Content, Sheet};
use crate::{
    Error, Result,
    puzzles::words::{Topic, Word},
    remarks::Remarks,
    user_text::fold,
    world::World,
};
pub(crate) use blank::printed_clue;
use columns::Form;
use headings::Headings;
use list::List;
pub(crate) use list::{Column, LeftOut, Options, Part};
pub(crate) use merge::merge;

/// A value with one of these endings was meant as a file, even if there is none.
const FILE_ENDINGS: &str =
    "txt text csv tsv tab xlsx xls xlsm ods numbers md doc docx odt rtf pdf list lst json apkg";

/// All that was found in a list, so that a user can correct it or choose other columns.
#[derive(Debug)]
pub(crate) struct Survey {
    /// A workbook's sheets.
    pub sheets: Vec<String>,
    pub columns: Vec<Column>,
    pub topics: Result<Vec<Topic>>,
    pub left_out: Vec<LeftOut>,
    pub remarks: Remarks,
}

/// Reads one value of `--words`: the file at `path`, or else `text` itself. Only a file that is no
/// list at all is an error here.
pub(crate) fn survey(world: &World, text: &str, path: &Path, options: Options) -> Result<Survey> {
    let is_file = !text.trim().is_empty() && (world.has_file(path) || looks_like_a_file(text));
    let mut list = List::new(is_file.then(|| path.display().to_string()));
    let mut sheet_names = Vec::new();
    let outcome = match is_file.then(|| table::open(world, path, options.language)).transpose()? {
        Some(Content::Workbook(sheets)) => {
            sheet_names = sheets.iter().map(|sheet| sheet.name.clone()).collect();
            read_workbook(&sheets, options, &mut list)
        }
        Some(Content::Document(passages)) => text::read_document(&passages, options, &mut list),
        Some(Content::Text(saved)) => {
            list.remarks.notes.extend(saved.encoding_note());
            text::read(&saved.text, options, &mut list)
        }
        None => text::read(&text.replace("\r\n", "\n"), options, &mut list),
    };
    let outcome = outcome.and_then(|()| report(&mut list));
    let List { file, topics, columns, left_out, mut remarks, .. } = list;
    if let Some(file) = file {
        remarks.put_in_front(&file);
    }
    Ok(Survey { sheets: sheet_names, columns, topics: outcome.map(|()| topics), left_out, remarks })
}

pub(crate) fn no_words() -> Error {
    Error::new("there are no words in the list")
        .with_hint("write one word to a line, or give them as \"cat,dog,fish\"")
}

/// A slash makes a path, unless it parts the endings of a word, as in "rojo/a".
fn looks_like_a_file(text: &str) -> bool {
    let is_ending = |ending: &str| FILE_ENDINGS.split(' ').any(|known| known == fold(ending));
    let has_ending = text.rsplit_once('.').is_some_and(|(_, ending)| is_ending(ending));
    let is_path = text.rsplit_once(['/', '\\']).is_some_and(|(_, name)| name.chars().count() > 2);
    !text.contains('\n') && (has_ending || (is_path && !text.contains([',', ';'])))
}

fn read_workbook(sheets: &[Sheet], options: Options, list: &mut List) -> Result<()> {
    let is_headed = |sheet: &Sheet| {
        headings::find(&sheet.rows, options).is_some_and(|(index, headings)| {
            let is_known = |cell| headings::role(cell).is_some_and(|role| role != headings::Role::Aside);
            headings == Headings::Labels && sheet.rows[index].filled().any(is_known)
        })
    };
    let mut chosen: Vec<&Sheet> = sheets.iter().collect();
    match options.sheet.map(|wanted| table::sheet_called(sheets, wanted)) {
        Some(Ok(index)) if !options.shares_sheet || is_headed(&sheets[index]) => {
            chosen = vec![&sheets[index]]
        }
        Some(Err(error)) if !options.shares_sheet => return Err(list.about_file(error).for_key("sheet")),
        // Beside sheets that are headed as lists of words, the others hold something else.
        _ if sheets.iter().any(is_headed) => chosen.retain(|sheet| is_headed(sheet)),
        _ => {}
    }
    if sheets.len() > 1 {
        let names: Vec<String> = chosen.iter().map(|sheet| format!("\"{}\"", sheet.name)).collect();
        let (count, names) = (sheets.len(), names.join(", "));
        list.remarks.note(format!("of its {count} sheets, read {names}; --sheet chooses one"));
    }
    for sheet in &chosen {
        list.sheet = Some(sheet.name.clone()).filter(|_| sheets.len() > 1);
        list.heading = Some(sheet.name.clone()).filter(|_| chosen.len() > 1);
        rows::read_table(&sheet.rows, false, Form::Cells, options, list)?;
        if let Some(line) = sheet.hidden_lines.first() {
            list.remarks.note(format!("hidden rows, from line {line}, are read too"));
        }
    }
    Ok(())
}

/// Says what was read and what was left out, or refuses a list of which nothing is left.
fn report(list: &mut List) -> Result<()> {
    let name = |entry: &LeftOut| {
        let shown = Word::new(if entry.text.is_empty() { &entry.clue } else { &entry.text });
        format!("line {}, {}", entry.line, shown.remark(&entry.why))
    };
    let left_out: Vec<String> = list.left_out.iter().map(name).collect();
    let words: Vec<&Word> = list.topics.iter().flat_map(|topic| &topic.words).collect();
    if words.is_empty() {
        let why = left_out.first().map(|first| {
            Error::new(format!("no entry can be a puzzle's word: {first}"))
                .with_hint("give each word a line of its own, with a dash before any clue")
        });
        return Err(list.about_file(why.unwrap_or_else(no_words)));
    }
    list.remarks.notes.insert(0, summary(&list.topics, &words));
    if let Some(word) = words.iter().find(|word| word.answer() != word.text) {
        let (text, answer) = (&word.text, word.answer());
        list.remarks.note(format!("notation stays out of the grid, so \"{text}\" is \"{answer}\" there"));
    }
    let bracketed =
        |word: &&Word| Some((word.answer().to_owned(), notation::with_article_in_brackets(word.answer())?));
    if let Some((answer, bracketed)) = words.iter().find_map(bracketed) {
        list.remarks.note(format!(
            "all of \"{answer}\" goes in the grid; to keep an article out, put it in brackets: \"{bracketed}\""
        ));
    }
    list.remarks.warn_of_all("left out", &left_out);
    Ok(())
}

/// What was read, in a line.
fn summary(topics: &[Topic], words: &[&Word]) -> String {
    let mut summary = table::extent(words.len(), "word", &words[0].text, &words[words.len() - 1].text);
    match words.iter().filter(|word| word.clue.is_some()).count() {
        0 => {}
        clues if clues == words.len() => summary += ", with clues",
        clues => summary += &format!(", {clues} with clues"),
    }
    let mut headings: Vec<&str> = topics.iter().filter_map(|topic| topic.heading.as_deref()).collect();
    let first = headings.first().copied();
    headings.sort_unstable();
    headings.dedup();
    match (first, headings.len()) {
        (None, _) => summary,
        (Some(only), 1) => format!("{summary}, under the heading \"{only}\""),
        (Some(first), count) => {
            format!("{summary}, under {count} headings, of which the first is \"{first}\"")
        }
    }
}

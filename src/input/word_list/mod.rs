//! Lists of words as teachers have them: typed, a word to a line, or in a spreadsheet.

mod columns;
mod lines;

use std::{collections::HashMap, path::Path};

use unicode_normalization::UnicodeNormalization;

use super::table::{self, Content, Sheet};
use crate::{
    Error, Result,
    figure::Clue,
    puzzles::words::{Topic, Word},
    remarks::Remarks,
    user_text::{self, fold},
    world::World,
};

const MOST_WORDS: usize = 20_000;
/// A value with one of these endings was meant as a file, even if there is none.
const FILE_ENDINGS: &str = "txt text csv tsv tab xlsx xls xlsm ods numbers md doc docx rtf pdf list lst json";

#[derive(Debug, Clone, Copy)]
pub(crate) struct Options<'a> {
    pub language: &'a str,
    /// The name or number of the one sheet to read. Otherwise each sheet is a topic.
    pub sheet: Option<&'a str>,
    /// Whether `sheet` may be meant for a class list instead.
    pub shares_sheet: bool,
}

/// The words of one value of `--words`, which are in the file at `path` or else in `text` itself.
pub(crate) fn read(
    world: &World,
    text: &str,
    path: &Path,
    options: Options,
    remarks: &mut Remarks,
) -> Result<Vec<Topic>> {
    let is_file = !text.trim().is_empty() && (world.has_file(path) || looks_like_a_file(text));
    let mut list = List::new(is_file.then(|| path.display().to_string()));
    let mut saved_text = None;
    if is_file {
        match table::open(world, path, options.language)? {
            Content::Workbook(sheets) => read_workbook(&sheets, options, &mut list)?,
            Content::Text(saved) => {
                read_text(&saved.text, &mut list)?;
                saved_text = Some(saved);
            }
        }
    } else {
        read_text(&text.replace("\r\n", "\n"), &mut list)?;
    }
    let words: Vec<&Word> = list.topics.iter().flat_map(|topic| &topic.words).collect();
    if words.is_empty() {
        return Err(list.about_file(no_words()));
    }
    let clues = words.iter().filter_map(|word| match &word.clue {
        Some(Clue::Text(clue)) => Some(clue.as_str()),
        _ => None,
    });
    let items = words.iter().map(|word| word.text.as_str()).chain(clues);
    let encoding = saved_text.map(|saved| saved.remarks(items)).unwrap_or_default();
    let prefix = list.file.as_ref().map_or(String::new(), |file| format!("{file}: "));
    for note in [summary(&list.topics, &words)].iter().chain(&list.notes).chain(&encoding.notes) {
        remarks.note(format!("{prefix}{note}"));
    }
    for warning in list.warnings.iter().chain(&encoding.warnings) {
        remarks.warn(format!("{prefix}{warning}"));
    }
    Ok(list.topics)
}

pub(crate) fn no_words() -> Error {
    Error::new("there are no words in the list")
        .with_hint("write one word to a line, or give them as \"cat,dog,fish\"")
}

fn looks_like_a_file(text: &str) -> bool {
    let has_ending =
        text.rsplit_once('.').is_some_and(|(_, ending)| table::is_among(&fold(ending), FILE_ENDINGS));
    !text.contains('\n') && (has_ending || (text.contains(['/', '\\']) && !text.contains([',', ';'])))
}

fn read_text(text: &str, list: &mut List) -> Result<()> {
    match columns::table_in(text).map_err(|error| list.about_file(error))? {
        Some(rows) => columns::read(&rows, list),
        None => lines::read(&(1..).zip(text.lines()).collect::<Vec<_>>(), list),
    }
}

fn read_workbook(sheets: &[Sheet], options: Options, list: &mut List) -> Result<()> {
    let mut chosen: Vec<&Sheet> = sheets.iter().collect();
    match options.sheet.map(|wanted| table::sheet_called(sheets, wanted)) {
        Some(Ok(index)) if !options.shares_sheet || columns::has_heading(&sheets[index].rows) => {
            chosen = vec![&sheets[index]]
        }
        Some(Err(error)) if !options.shares_sheet => return Err(list.about_file(error).for_key("sheet")),
        // Beside sheets that are headed as lists of words, the others hold something else.
        _ if sheets.iter().any(|sheet| columns::has_heading(&sheet.rows)) => {
            chosen.retain(|sheet| columns::has_heading(&sheet.rows));
        }
        _ => {}
    }
    if sheets.len() > 1 {
        let names: Vec<String> = chosen.iter().map(|sheet| format!("\"{}\"", sheet.name)).collect();
        list.notes.push(format!(
            "of its {} sheets, read {}; --sheet chooses one",
            sheets.len(),
            names.join(", ")
        ));
    }
    for sheet in &chosen {
        list.sheet = Some(sheet.name.clone()).filter(|_| sheets.len() > 1);
        list.heading = Some(sheet.name.clone()).filter(|_| chosen.len() > 1);
        columns::read(&sheet.rows, list)?;
        if let Some(line) = sheet.hidden_lines.first() {
            list.notes.push(format!("hidden rows, from line {line}, are read too"));
        }
    }
    Ok(())
}

/// What was read, in a line.
fn summary(topics: &[Topic], words: &[&Word]) -> String {
    let mut summary = match words {
        [only] => format!("read 1 word, \"{}\"", only.text),
        _ => format!(
            "read {} words, from \"{}\" to \"{}\"",
            words.len(),
            words[0].text,
            words[words.len() - 1].text
        ),
    };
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

/// Brings together the words that have the same heading, and merges repeats among them.
pub(crate) fn merge(topics: Vec<Topic>, remarks: &mut Remarks) -> Result<Vec<Topic>> {
    let mut merged: Vec<Topic> = Vec::new();
    let mut headings = HashMap::new();
    let mut seen = HashMap::new();
    for Topic { heading, words } in topics {
        let topic = *headings
            .entry(
                heading
                    .as_deref()
                    .map(|heading| fold(&heading.trim_end_matches(['.', ':']).nfkc().collect::<String>())),
            )
            .or_insert(merged.len());
        if topic == merged.len() {
            merged.push(Topic { heading, words: Vec::new() });
        }
        let kept = &mut merged[topic].words;
        for word in words {
            // Folding would also merge Maße with Masse.
            let index =
                *seen.entry((topic, word.text.to_lowercase().replace('’', "'"))).or_insert(kept.len());
            let Some(first) = kept.get_mut(index) else {
                kept.push(word);
                continue;
            };
            if first.clue.is_some() && word.clue.is_some() && first.clue != word.clue {
                remarks.warn(word.remark("came before with another clue, and only that one is used"));
            } else {
                remarks.note(word.remark("came before, and is used once"));
            }
            first.clue = first.clue.take().or(word.clue);
        }
    }
    if seen.len() > MOST_WORDS {
        return Err(too_many());
    }
    Ok(merged)
}

fn too_many() -> Error {
    Error::new("the list is past the limit of 20,000 words").with_hint("split it")
}

/// A list as it is being read.
#[derive(Default)]
struct List {
    /// `None` for words that were typed in place of a file.
    file: Option<String>,
    /// Only if the workbook has several.
    sheet: Option<String>,
    /// Of the words to come.
    heading: Option<String>,
    topics: Vec<Topic>,
    count: usize,
    notes: Vec<String>,
    warnings: Vec<String>,
}

impl List {
    fn new(file: Option<String>) -> Self {
        Self { file, ..Self::default() }
    }

    fn about_file(&self, error: Error) -> Error {
        match &self.file {
            Some(file) => error.at(file),
            None => error,
        }
    }

    fn place(&self, line: usize) -> Option<String> {
        let sheet = self.sheet.as_ref().map_or(String::new(), |sheet| format!(", sheet \"{sheet}\""));
        self.file.as_ref().map(|file| format!("{file}{sheet}, line {line}"))
    }

    fn at(&self, error: Error, line: usize) -> Error {
        match self.place(line) {
            Some(place) => error.at(place),
            None => error,
        }
    }

    /// Tidy text within the limit; `None` if it is empty.
    fn checked(&self, text: &str, line: usize) -> Result<Option<String>> {
        user_text::line(text).map_err(|error| self.at(error, line))
    }

    fn head(&mut self, heading: &str, line: usize) -> Result<()> {
        self.heading = self.checked(heading, line)?;
        Ok(())
    }

    fn add(&mut self, text: &str, clue: &str, line: usize) -> Result<()> {
        let Some(text) = self.checked(text, line)? else { return Ok(()) };
        let clue = self.checked(clue, line)?.map(Clue::Text);
        let word = Word { text, clue, origin: self.place(line).map(Into::into) };
        word.check()?;
        self.count += 1;
        if self.count > MOST_WORDS {
            return Err(self.at(too_many(), line));
        }
        match self.topics.last_mut().filter(|topic| topic.heading == self.heading) {
            Some(topic) => topic.words.push(word),
            None => self.topics.push(Topic { heading: self.heading.clone(), words: vec![word] }),
        }
        Ok(())
    }
}

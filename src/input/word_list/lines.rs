//! A typed list: words with commas between or one to a line, perhaps with clues and headings.

use super::List;
use crate::{
    Result,
    input::table::{after_marker, heading_words, is_among},
};

/// What may stand between a word and its clue. A bare hyphen is part of a word.
const CLUE_MARKS: [&str; 9] = ["\t", " - ", "- ", " -", "–", "—", ":", "：", "="];
const COMMAS: [char; 7] = [',', ';', '、', '，', '；', '،', '|'];
/// Words that make a title of a phrase, as `heading_words` gives them.
const TITLE_WORDS: &str = "spelling spellings words wordlist vocabulary vocab palabras vocabulario mots vocabulaire \
    worter lernworter wortliste wortschatz palavras слова словарные калимахо";
/// Words that make a title with a number after them.
const COUNTED: &str = "week list unit lesson year grade term set topic chapter stage phase level semana lista unidad \
    tema leccion semaine liste unite lecon woche lektion klasse неделя урок тема";
/// Labels before a colon that give the heading, and those that belong to a worksheet.
const HEADING_LABELS: &str = "topic title theme subject tema titulo titre thema titel тема";
const FORM_LABELS: &str = "name date class nombre fecha nom datum nome data имя дата";

/// A line with something on it.
struct Line<'a> {
    number: usize,
    /// Without its number or bullet.
    text: &'a str,
    is_marked: bool,
    /// Whether it is the first, or has an empty line before it.
    opens_block: bool,
}

impl Line<'_> {
    fn has_clue(&self) -> bool {
        split_clue(self.text).is_some()
    }
}

/// Reads numbered lines, of which some may be missing or empty.
pub(super) fn read(numbered: &[(usize, &str)], list: &mut List) -> Result<()> {
    let mut lines: Vec<Line> = Vec::new();
    for &(number, text) in numbered.iter().filter(|(_, text)| text.contains(char::is_alphanumeric)) {
        let text = unquoted(text.trim().trim_matches(COMMAS).trim());
        let unmarked = after_marker(text);
        let opens_block = lines.last().is_none_or(|last| last.number + 1 < number);
        lines.push(Line {
            number,
            text: unmarked.unwrap_or(text),
            is_marked: unmarked.is_some(),
            opens_block,
        });
    }
    drop_bare_numbers(&mut lines);
    let mut after_heading = false;
    for (index, line) in lines.iter().enumerate() {
        if is_form_line(line.text) {
            list.notes.push(format!("line {} is a line to fill in, and is left out", line.number));
            continue;
        }
        // In a list with an empty line after each word, no word stands over the rest.
        let follows_list =
            index > 0 && (!lines[index - 1].opens_block || lines[index - 1].text.contains(COMMAS));
        let heading = heading(line, &lines[index + 1..], after_heading || index == 0, follows_list);
        after_heading = heading.is_some();
        match heading {
            Some(heading) => list.head(heading, line.number)?,
            None => read_words(line, lines.len() == 1, list)?,
        }
    }
    Ok(())
}

/// Takes off numbers that have no point after them, if they count the lines: "1 cat", "2 dog".
fn drop_bare_numbers(lines: &mut [Line]) {
    let numbered =
        |line: &Line| line.text.split_once(' ').and_then(|(number, _)| number.parse::<usize>().ok());
    let numbers: Vec<usize> = lines.iter().filter_map(numbered).collect();
    let counts = numbers.windows(2).all(|pair| pair[1] == 1 || pair[1].checked_sub(pair[0]) == Some(1));
    if numbers.len() > 1 && 2 * numbers.len() > lines.len() && counts {
        for line in lines.iter_mut().filter(|line| numbered(line).is_some()) {
            line.text = line.text.trim_start_matches(char::is_numeric).trim_start();
            line.is_marked = true;
        }
    }
}

fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inner.filter(|inner| !inner.contains(['"', '“'])).unwrap_or(text)
}

/// A word and the clue after it, which may also stand in brackets.
pub(super) fn split_clue(text: &str) -> Option<(&str, &str)> {
    let marks = CLUE_MARKS.iter().filter_map(|mark| text.find(mark).map(|at| (at, at + mark.len())));
    let marked = marks
        .min_by_key(|&(at, end)| (at, std::cmp::Reverse(end)))
        .map(|(at, end)| (&text[..at], &text[end..]));
    let bracketed = || text.strip_suffix(')')?.split_once(" (");
    let (word, clue) =
        marked.filter(|(word, _)| !word.contains(" (") || word.contains(')')).or_else(bracketed)?;
    let clue = clue.trim().trim_start_matches("- ").trim_start_matches(['–', '—']).trim_start();
    (!word.trim().is_empty() && !word.contains(COMMAS) && !clue.is_empty()).then_some((word.trim(), clue))
}

fn label_is_among(text: &str, labels: &str) -> bool {
    matches!(&heading_words(text)[..], [label] if is_among(label, labels))
}

/// Such as `Name: ______`.
fn is_form_line(text: &str) -> bool {
    let label = text.split([':', '_']).next().unwrap_or_default();
    (text.contains("___") || text.ends_with(':')) && label_is_among(label, FORM_LABELS)
}

/// Such as "Week 4" or "Autumn spellings".
pub(super) fn is_title(text: &str) -> bool {
    let words = heading_words(text);
    let is_counted = |pair: &[String]| is_among(&pair[0], COUNTED) && pair[1].starts_with(char::is_numeric);
    let is_list = words.len() > 1 && words.iter().any(|word| is_among(word, TITLE_WORDS));
    is_list || words.windows(2).any(is_counted) || words == ["word", "list"]
}

/// The heading that a line gives to those `after` it, if it is one.
fn heading<'a>(line: &Line<'a>, after: &[Line], is_at_top: bool, follows_list: bool) -> Option<&'a str> {
    let text = line.text;
    let next = after.first()?;
    let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    if let Some(heading) = text.strip_prefix('#').or(text.strip_suffix([':', '：'])).or(bracketed) {
        return Some(heading.trim_start_matches('#'));
    }
    let clued = split_clue(text);
    if line.is_marked {
        return None;
    }
    if let Some((label, heading)) = clued.filter(|_| text.contains(':'))
        && label_is_among(label, HEADING_LABELS)
        && (line.opens_block || is_at_top)
        && (!next.has_clue()
            || next.opens_block
            || label.starts_with(char::is_uppercase) != next.text.starts_with(char::is_uppercase))
    {
        return Some(heading);
    }
    // The lines that it would head, as far as it takes to tell.
    let block: Vec<&Line> =
        [next].into_iter().chain(after[1..].iter().take_while(|line| !line.opens_block).take(2)).collect();
    let may_open = line.opens_block || is_at_top;
    let is_one_item = !text.contains(COMMAS);
    let differs = next.is_marked
        || (clued.is_none()
            && block.len() > 1
            && block.iter().all(|line| line.has_clue())
            && !text.starts_with(char::is_lowercase));
    let heads_many = block.len() > 1 || next.text.contains(COMMAS);
    let stands_over = clued.is_none()
        && is_one_item
        && (is_at_top || follows_list)
        && !text.starts_with(char::is_lowercase)
        && ((next.opens_block && heads_many) || (next.text.matches(COMMAS).count() > 1 && !next.has_clue()));
    let is_titled = is_title(clued.map_or(text, |(word, _)| word).split(COMMAS).next().unwrap_or_default())
        && (is_one_item || clued.is_none());
    ((may_open && (differs || stands_over)) || (is_titled && (may_open || text.contains(char::is_numeric))))
        .then_some(text)
}

/// Whether a clue is a run of single words. "Pets: cat, dog, fish" looks just like "big: large, huge, vast".
fn is_run_of_words(clue: &str) -> bool {
    clue.split(COMMAS).count() > 2 && clue.split(COMMAS).all(|item| !item.trim().contains(' '))
}

fn read_words(line: &Line, is_only_line: bool, list: &mut List) -> Result<()> {
    let items: Vec<&str> =
        line.text.split(COMMAS).map(|item| unquoted(item.trim())).filter(|item| !item.is_empty()).collect();
    let each_has_clue = items.len() > 1 && items.iter().all(|item| split_clue(item).is_some());
    match split_clue(line.text) {
        Some((label, _)) if is_title(label) && items.len() > 1 => {
            list.head(label, line.number)?;
            let rest = line.text[label.len()..].trim_start_matches(|c: char| !c.is_alphanumeric());
            rest.split(COMMAS).try_for_each(|word| list.add(word, "", line.number))
        }
        Some((word, clue)) if !(each_has_clue && is_only_line) => {
            let has_colon = line.text[word.len()..].trim_start().starts_with([':', '：']);
            if has_colon && is_run_of_words(clue) {
                list.warnings.push(format!(
                    "line {} is read as the word \"{word}\" and its clue; for a topic, put the words on \
                     the next line, and for a clue, use a dash",
                    line.number
                ));
            }
            list.add(unquoted(word), unquoted(clue), line.number)
        }
        None if is_only_line && items.len() == 1 && line.text.split_whitespace().count() > 2 => {
            list.notes.push("there are no commas, so the words are parted at the spaces".into());
            line.text.split_whitespace().try_for_each(|word| list.add(word, "", line.number))
        }
        _ => items.into_iter().try_for_each(|item| {
            let (word, clue) = split_clue(item).unwrap_or((item, ""));
            // The last of "cat, dog, fish." ends a sentence; "etc." and "Mr." do not.
            let word =
                if line.text.contains(COMMAS) && word.len() > 4 { word.trim_end_matches('.') } else { word };
            list.add(after_marker(word).unwrap_or(word), clue, line.number)
        }),
    }
}

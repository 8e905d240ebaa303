//! A typed list: words with commas between or one to a line, perhaps with clues and headings.
//! It becomes rows of a word and a clue, among which a heading is a row that starts with `#`.

use super::notation;
use crate::{
    input::table::{Row, Terms, after_marker, is_east_asian, is_most, words_of},
    remarks::Remarks,
};

/// What may stand between a word and its clue, the longest first. A bare hyphen is part of a word.
const CLUE_MARKS: [&str; 15] =
    [" -- ", " - ", "///", "- ", " -", "::", "=>", "->", "\t", "–", "—", ":", "：", "=", "→"];
const COMMAS: [char; 7] = [',', ';', '、', '，', '；', '،', '|'];
const WORDS_TITLE: Terms = Terms("words-title");
const COUNTED: Terms = Terms("counted");
const HEADING_LABEL: Terms = Terms("heading-label");
const FORM_LABEL: Terms = Terms("form-label");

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
pub(super) fn rows(numbered: &[(usize, String)], remarks: &mut Remarks) -> Vec<Row> {
    let lines = lines(numbered);
    // A word may have an ending or a second form after a comma.
    let has_clue = |line: &&Line| {
        line.has_clue()
            || (lines.len() > 1 && split_at_mark(line.text).is_some_and(|(word, _)| items(word).len() == 2))
    };
    let mut reader = Reader {
        rows: Vec::new(),
        is_only_line: lines.len() == 1,
        has_clues: is_most(lines.iter().filter(|line| !line.text.starts_with('#')), has_clue),
        parts_at_space: lines.len() > 1 && is_most(&lines, |line| split_at_space(line.text).is_some()),
        remarks,
    };
    let mut last_heading: Option<&Line> = None;
    let mut is_at_top = true;
    for (index, line) in lines.iter().enumerate() {
        let (before, after) = (index.checked_sub(1).map(|index| &lines[index]), &lines[index + 1..]);
        if is_form_line(line.text) {
            reader.remarks.note(format!("line {} is a line to fill in, and is left out", line.number));
            continue;
        }
        if is_remark(line, before, after.first()) {
            reader.remarks.note(format!("line {} is taken as a remark, and is left out", line.number));
            continue;
        }
        // In a list with an empty line after each word, no word stands over the rest.
        let follows_list = before.is_some_and(|before| !before.opens_block || before.text.contains(COMMAS));
        let heading = heading(line, after, last_heading.is_some() || is_at_top, follows_list);
        if let Some(title) = last_heading.filter(|title| heading.is_some() && !title.text.starts_with('#')) {
            reader.remarks.note(format!("line {} is taken as a title, and is left out", title.number));
        }
        (last_heading, is_at_top) = (heading.map(|_| line), false);
        match heading {
            Some(heading) => reader.head(heading, line),
            None => reader.read(line),
        }
    }
    reader.rows
}

fn lines(numbered: &[(usize, String)]) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    for (number, text) in numbered.iter().filter(|(_, text)| text.contains(char::is_alphanumeric)) {
        for text in numbered_items(text) {
            let text = unquoted(text.trim().trim_matches(COMMAS).trim());
            let unmarked = after_marker(text);
            lines.push(Line {
                number: *number,
                text: unmarked.unwrap_or(text),
                is_marked: unmarked.is_some(),
                opens_block: lines.last().is_none_or(|last| last.number + 1 < *number),
            });
        }
    }
    drop_counters(&mut lines, |label| label.parse().ok());
    drop_counters(&mut lines, |label| match label.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z', b'.'] => Some(usize::from(letter - b'a') + 1),
        _ => None,
    });
    lines
}

/// The items of "1. cat 2. dog". Any other line is one item, even if its clue has numbers.
fn numbered_items(line: &str) -> Vec<&str> {
    let starts_item = |text: &str| {
        let label = text.split(char::is_whitespace).next().unwrap_or_default();
        label.len() < text.len()
            && label.ends_with(['.', ')'])
            && after_marker(&format!("{label} x")) == Some("x")
    };
    let line = line.trim();
    if !starts_item(line) {
        return vec![line];
    }
    let after_spaces = line.match_indices([' ', '\t']).map(|(at, _)| at + 1);
    let starts: Vec<usize> = [0]
        .into_iter()
        .chain(after_spaces.filter(|&at| starts_item(&line[at..])))
        .chain([line.len()])
        .collect();
    let items: Vec<&str> = starts.windows(2).map(|pair| line[pair[0]..pair[1]].trim_end()).collect();
    let has_mark = |item: &str| first_mark(after_marker(item).unwrap_or(item)).is_some();
    let are_alike =
        items.iter().all(|item| after_marker(item).is_some() && has_mark(item) == has_mark(items[0]));
    if are_alike { items } else { vec![line] }
}

/// Takes off labels that could be part of a word, if they count the lines: "1 cat", "2 dog".
fn drop_counters(lines: &mut [Line], value: fn(&str) -> Option<usize>) {
    let counter = |line: &Line| line.text.split_once(' ').and_then(|(label, _)| value(label));
    let counters: Vec<usize> = lines.iter().filter_map(counter).collect();
    let counts = counters.windows(2).all(|pair| pair[1] == 1 || pair[1].checked_sub(pair[0]) == Some(1));
    if counters.len() > 1 && 2 * counters.len() > lines.len() && counts {
        for line in lines.iter_mut().filter(|line| counter(line).is_some()) {
            line.text = line.text.split_once(' ').map_or(line.text, |(_, rest)| rest.trim_start());
            line.is_marked = true;
        }
    }
}

fn unquoted(text: &str) -> &str {
    let inner = text.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    inner.filter(|inner| !inner.contains(['"', '“'])).map_or(text, str::trim)
}

/// Given the characters of a text in turn, says of each whether it is outside brackets.
fn outside_brackets() -> impl FnMut(char) -> bool {
    let mut is_inside = false;
    move |c| {
        is_inside = (is_inside || "([（".contains(c)) && !")]）".contains(c);
        !is_inside
    }
}

/// The place of the first mark that is outside brackets, and the longest one there.
fn first_mark(text: &str) -> Option<(usize, &'static str)> {
    let mut is_outside = outside_brackets();
    let mut hyphen = None;
    for (at, _) in text.char_indices().filter(|&(_, c)| !c.is_alphanumeric() && is_outside(c)) {
        match CLUE_MARKS.into_iter().find(|mark| text[at..].starts_with(mark)) {
            // Beside another mark, the hyphen of "Hund, -e = dog" belongs to the word.
            Some(" -") => hyphen = hyphen.or(Some((at, " -"))),
            Some(mark) => return Some((at, mark)),
            None => {}
        }
    }
    hyphen
}

/// What stands before and after the first mark that is outside brackets.
pub(super) fn split_at_mark(text: &str) -> Option<(&str, &str)> {
    let (at, mark) = first_mark(text)?;
    let clue = text[at + mark.len()..].trim().trim_start_matches("- ").trim_start_matches(['–', '—']);
    Some((text[..at].trim(), clue.trim_start())).filter(|(word, clue)| !word.is_empty() && !clue.is_empty())
}

/// A word and the clue after it, which may also stand in brackets.
pub(super) fn split_clue(text: &str) -> Option<(&str, &str)> {
    let bracketed =
        || text.strip_suffix(')')?.split_once(" (").filter(|(_, clue)| !notation::is_grammar(clue));
    split_at_mark(text).or_else(bracketed).filter(|(word, _)| items(word).len() == 1)
}

/// A word and a clue with only a space between: a sentence, or the first text in Chinese or the like.
fn split_at_space(text: &str) -> Option<(&str, &str)> {
    let (word, clue) = text.split_once(' ')?;
    let is_sentence =
        clue.starts_with(char::is_uppercase) && clue.ends_with(['.', '?', '!']) && clue.contains(' ');
    if word.starts_with(char::is_lowercase) && is_sentence {
        return Some((word, clue));
    }
    let changes_script = |at: usize| {
        text[at..]
            .starts_with(|c: char| c.is_alphabetic() && is_east_asian(c) != word.starts_with(is_east_asian))
    };
    let at = text.match_indices(' ').map(|(at, _)| at + 1).find(|&at| changes_script(at))?;
    Some(text.split_at(at))
}

/// The parts of a line between those commas that are outside brackets.
fn items(text: &str) -> Vec<&str> {
    let mut is_outside = outside_brackets();
    let parts = text.split(move |c| is_outside(c) && COMMAS.contains(&c));
    parts.map(|item| unquoted(item.trim())).filter(|item| !item.is_empty()).collect()
}

/// Such as `Name: ______`.
pub(super) fn is_form_line(text: &str) -> bool {
    let label = text.split([':', '_']).next().unwrap_or_default();
    (text.contains("___") || text.ends_with(':')) && FORM_LABEL.matches(label)
}

/// A quotation, or a sentence between a `#` heading and its numbered list.
fn is_remark(line: &Line, before: Option<&Line>, next: Option<&Line>) -> bool {
    let is_between =
        before.is_some_and(|before| before.text.starts_with('#')) && next.is_some_and(|next| next.is_marked);
    let is_sentence = !line.is_marked && !line.text.starts_with('#') && line.text.split(' ').count() > 4;
    line.text.starts_with("> ") || (is_between && is_sentence)
}

/// Such as "Week 4" or "Autumn spellings".
pub(super) fn is_title(text: &str) -> bool {
    if text.chars().all(char::is_alphabetic) {
        return false;
    }
    let words = words_of(text);
    let is_counted = |pair: &[String]| COUNTED.has(&pair[0]) && pair[1].starts_with(char::is_numeric);
    let is_list = WORDS_TITLE.has(&words.concat()) || words.iter().any(|word| WORDS_TITLE.has(word));
    (words.len() > 1 && is_list) || words.windows(2).any(is_counted)
}

/// The heading that a line gives to those `after` it, if it is one.
fn heading<'a>(line: &Line<'a>, after: &[Line], is_at_top: bool, follows_list: bool) -> Option<&'a str> {
    let text = line.text;
    if let Some(heading) = text.strip_prefix('#') {
        return Some(heading);
    }
    let next = after.first()?;
    let bracketed = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    if let Some(heading) = text.strip_suffix([':', '：']).or(bracketed) {
        return Some(heading);
    }
    if line.is_marked {
        return None;
    }
    let clued = split_clue(text);
    let may_open = line.opens_block || is_at_top;
    if let Some((label, heading)) = clued.filter(|_| may_open && text.contains(':'))
        && HEADING_LABEL.matches(label)
        && (!next.has_clue()
            || next.opens_block
            || label.starts_with(char::is_uppercase) != next.text.starts_with(char::is_uppercase))
    {
        return Some(heading);
    }
    // The lines that it would head, as far as it takes to tell.
    let block: Vec<&Line> =
        [next].into_iter().chain(after[1..].iter().take_while(|line| !line.opens_block).take(2)).collect();
    let is_one_item = !text.contains(COMMAS);
    let is_bare = clued.is_none() && !text.starts_with(char::is_lowercase);
    let differs = next.is_marked || (is_bare && block.len() > 1 && block.iter().all(|line| line.has_clue()));
    let heads_many = block.len() > 1 || next.text.contains(COMMAS);
    let stands_over = is_bare
        && is_one_item
        && (is_at_top || follows_list)
        && ((next.opens_block && heads_many) || (next.text.matches(COMMAS).count() > 1 && !next.has_clue()));
    let is_titled = (may_open || text.contains(char::is_numeric))
        && (is_one_item || clued.is_none())
        && is_title(clued.map_or(text, |(word, _)| word).split(COMMAS).next().unwrap_or_default());
    ((may_open && (differs || stands_over)) || is_titled).then_some(text)
}

struct Reader<'a> {
    rows: Vec<Row>,
    is_only_line: bool,
    /// Whether most lines have a clue. Only then is one in brackets, or after a word with commas.
    has_clues: bool,
    /// Whether most lines have only a space before their clue.
    parts_at_space: bool,
    remarks: &'a mut Remarks,
}

impl Reader<'_> {
    fn head(&mut self, heading: &str, line: &Line) {
        self.rows.push(Row { line: line.number, cells: vec![format!("#{heading}")] });
    }

    fn add(&mut self, word: &str, clue: &str, line: &Line) {
        let cells = [word, clue].map(|cell| unquoted(cell.trim()).to_owned());
        self.rows.push(Row { line: line.number, cells: cells.into() });
    }

    fn read(&mut self, line: &Line) {
        let items = items(line.text);
        let is_run_of_pairs =
            self.is_only_line && items.len() > 1 && items.iter().all(|item| split_clue(item).is_some());
        let marked = split_at_mark(line.text).filter(|_| self.has_clues || line.has_clue());
        let spaced = self.parts_at_space.then(|| split_at_space(line.text)).flatten();
        match marked.or(spaced).or_else(|| split_clue(line.text).filter(|_| self.has_clues)) {
            Some((label, words)) if items.len() > 1 && is_title(label) => {
                self.head(label, line);
                words.split(COMMAS).for_each(|word| self.add(word, "", line));
            }
            Some((word, clue)) if !is_run_of_pairs => {
                self.doubt_topic(word, clue, line);
                self.add(word, clue, line);
            }
            None if self.is_only_line
                && items.len() == 1
                && notation::answer(line.text).split(' ').count() > 2 =>
            {
                self.remarks.note("there are no commas, so the words are parted at the spaces");
                line.text.split_whitespace().for_each(|word| self.add(word, "", line));
            }
            _ => items.into_iter().for_each(|item| self.read_item(item, is_run_of_pairs, line)),
        }
    }

    fn read_item(&mut self, item: &str, has_clue: bool, line: &Line) {
        let (word, clue) =
            if has_clue { split_clue(item) } else { split_at_mark(item) }.unwrap_or((item, ""));
        // The last of "cat, dog, fish." ends a sentence; "etc." and "Mr." do not.
        let word =
            if line.text.contains(COMMAS) && word.len() > 4 { word.trim_end_matches('.') } else { word };
        self.add(after_marker(word).unwrap_or(word), clue, line);
    }

    /// "Pets: cat, dog, fish" looks just like "big: large, huge, vast".
    fn doubt_topic(&mut self, word: &str, clue: &str, line: &Line) {
        let has_colon = first_mark(line.text).is_some_and(|(_, mark)| mark.starts_with([':', '：']));
        let is_run = |items: Vec<&str>| items.len() > 2 && items.iter().all(|item| !item.contains(' '));
        if has_colon && is_run(items(clue)) {
            self.remarks.warn(format!(
                "line {} is read as the word \"{word}\" and its clue; for a topic, put the words on the next \
                 line, and for a clue, use a dash",
                line.number
            ));
        }
    }
}

//! What one line of text is: whole puzzles, a row of one, or something around them.

use super::cells;
use crate::{Error, Result, puzzles::Code};

#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Blank,
    /// Part of a drawn grid's frame, or a comment: it may stand between two rows.
    Decoration,
    /// A title or the like, which ends a grid.
    Text,
    Grids(Vec<Vec<u8>>),
    Codes(Vec<Code>),
    /// Cells that are not a whole grid, or not surely: 16 may be a 4×4 or a row.
    Row {
        cells: Vec<u8>,
        blank: Blank,
    },
}

/// How a row writes its blanks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Blank {
    /// With a character that also draws rules, so that an empty row may be one.
    Stroke(char),
    /// As empty fields, so that an empty row may be a mere spacer.
    Nothing,
    Mark,
}

/// A stretch of cells this long was meant as a puzzle, whatever is wrong with it.
const SURELY_A_GRID: usize = 30;
const GRID_LENGTHS: &str = "a 9×9 has 81; other sizes have 16, 36, 64, 144 or 256";

pub(super) fn classify(line: &str) -> Result<Line> {
    // Nearly every line of a large file.
    if line.len() == 81 && line.bytes().fold(true, |all, byte| all & matches!(byte, b'0'..=b'9' | b'.')) {
        return Ok(Line::Grids(vec![line.bytes().map(|byte| byte.saturating_sub(b'0')).collect()]));
    }
    let line = cells::plain(line);
    let trimmed = line.trim();
    if trimmed.is_empty() && line.matches('\t').count() < 3 {
        return Ok(Line::Blank);
    }
    if is_comment(trimmed) || is_rule(trimmed) {
        return Ok(Line::Decoration);
    }
    if is_date(trimmed) {
        return Ok(Line::Text);
    }
    let words: Vec<&str> = line
        .split(|c: char| !c.is_alphanumeric() && cells::digit(c).is_none())
        .filter(|word| !word.is_empty())
        .collect();
    if let Some(codes) = codes(trimmed, &words)? {
        return Ok(Line::Codes(codes));
    }
    let found = match grids(&words)? {
        Some(grids) => Line::Grids(grids),
        None => spread_out(&line)?,
    };
    refuse_hexadecimal(&found, &words)?;
    Ok(found)
}

/// `#1` numbers a puzzle.
fn is_comment(line: &str) -> bool {
    line.starts_with("//")
        || line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn is_date(line: &str) -> bool {
    let parts = line.split(['-', '.', '/']);
    let lengths = || {
        parts.clone().map(|part| if part.bytes().all(|byte| byte.is_ascii_digit()) { part.len() } else { 0 })
    };
    lengths().eq([4, 2, 2]) || lengths().eq([2, 2, 4])
}

fn is_rule(line: &str) -> bool {
    let drawn = line.chars().all(|c| "-+=*_~|:.' ".contains(c));
    let strokes = line.matches(['-', '_', '*']).count();
    let could_be_row =
        cells::is_side(strokes) && !line.contains('.') && !(line.contains('*') && line.contains('-'));
    drawn && (line.contains(['+', '=', '~']) || strokes > 0 && !could_be_row)
}

/// Four groups of about four characters, with a digit somewhere and no digit first.
pub(super) fn has_code_shape(text: &str) -> bool {
    let groups: Vec<&str> = text.trim().split(['-', ' ']).collect();
    let grouped = groups.len() == 4 && groups.iter().all(|group| (3..=5).contains(&group.len()));
    let mixed =
        |group: &&str| group.contains(|c: char| c.is_ascii_digit()) && group.contains(char::is_alphabetic);
    Code::resembles(text)
        && grouped
        && (groups.iter().any(mixed)
            || text.starts_with('H') && text == text.to_uppercase() && text.contains('-'))
}

fn codes(line: &str, words: &[&str]) -> Result<Option<Vec<Code>>> {
    let one_word = !line.contains([' ', '-']) && line.starts_with('H') && line == line.to_uppercase();
    if line.len() < 40
        && Code::resembles(line)
        && (has_code_shape(line) || one_word || Code::parse(line).is_ok())
    {
        return Ok(Some(vec![Code::parse(line)?]));
    }
    let meant = |word: &&&str| {
        word.len() < 24 && Code::resembles(word) && (has_code_shape(word) || Code::parse(word).is_ok())
    };
    let codes: Vec<Code> = words.iter().filter(meant).map(|word| Code::parse(word)).collect::<Result<_>>()?;
    Ok(Some(codes).filter(|codes| !codes.is_empty()))
}

/// The puzzles among a line's words, which may also hold a solution, an identifier and ratings.
fn grids(words: &[&str]) -> Result<Option<Vec<Vec<u8>>>> {
    let fits = |grid: &Vec<u8>| grid.iter().all(|&digit| usize::from(digit).pow(2) <= grid.len());
    let whole =
        words.iter().filter(|word| cells::is_grid(word.len()) && !word.chars().all(|c| "-_*".contains(c)));
    let mut grids: Vec<Vec<u8>> = whole.filter_map(|word| cells::packed(word)).filter(fits).collect();
    let longest = grids.iter().map(Vec::len).max().unwrap_or(0);
    // Words of 16 cells, and nothing else, may be rows of a 16×16.
    if longest == 16 && (words.len() == 1 || words.len() == 16) {
        return Ok(None);
    }
    grids.retain(|grid| grid.len() == longest);
    if grids.iter().any(|grid| grid.contains(&0)) {
        grids.retain(|grid| grid.contains(&0));
        return Ok(Some(grids));
    }
    // A solution must not stand in for the damaged puzzle beside it.
    for word in words {
        let cells = cells::packed(word);
        let is_sound = word.len() == longest && cells.as_ref().is_some_and(fits);
        if !is_sound && (resembles_grid(word) || resembles_4x4(word) && (cells.is_none() || longest == 16)) {
            refuse_damaged(word)?;
        }
    }
    grids.truncate(1);
    Ok(Some(grids).filter(|grids| !grids.is_empty()))
}

/// Whether a word was surely meant as a puzzle, rather than as an identifier or a drawing.
fn resembles_grid(word: &str) -> bool {
    let length = word.chars().count();
    let is_ordinary = |digit: u8| digit <= 9 || length > 100;
    let ordinary = word.chars().filter(|&c| cells::digit(c).is_some_and(is_ordinary)).count();
    let has_digits = word.contains(|c: char| c.is_ascii_digit());
    length >= SURELY_A_GRID && ordinary * 10 >= length * 9 && has_digits && hyphenated(word).is_none()
}

fn resembles_4x4(word: &str) -> bool {
    let (length, ordinary) = (word.chars().count(), word.matches(['.', '0', '1', '2', '3', '4']).count());
    (15..=17).contains(&length) && ordinary + 1 >= length && word.contains(['1', '2', '3', '4'])
}

fn refuse_damaged(word: &str) -> Result<()> {
    let length = word.chars().count();
    let is_foreign = |c: char| cells::digit(c).is_none_or(|digit| usize::from(digit) > length.isqrt().max(9));
    Err(match word.chars().enumerate().find(|&(_, c)| is_foreign(c)) {
        Some((cell, c)) => Error::new(format!("cell {} of the grid is \"{c}\"", cell + 1))
            .with_hint("write a digit, or . or 0 for a blank"),
        None if cells::is_grid(length) => return Ok(()),
        None => wrong_length(length),
    })
}

pub(super) fn wrong_length(cells: usize) -> Error {
    Error::new(format!("the grid has {cells} cells")).with_hint(GRID_LENGTHS)
}

/// A grid with a hyphen between its rows.
fn hyphenated(word: &str) -> Option<Vec<u8>> {
    let rows: Vec<&str> = word.split('-').collect();
    (cells::is_side(rows.len()) && rows.iter().all(|row| row.len() == rows.len()))
        .then(|| cells::packed(&rows.concat()))?
}

/// A line without a whole grid in one word.
fn spread_out(line: &str) -> Result<Line> {
    if line.split([',', ';', '\t', ' ']).any(is_rounded_grid) {
        return Err(Error::new("a spreadsheet has rounded this grid as if it were a number")
            .with_hint("go back to the original, and import that column as text"));
    }
    let uncommented =
        [" #", "\t#", " //"].iter().fold(line, |line, mark| line.split(mark).next().unwrap_or(line));
    // After a label such as "Row 1:" or "Puzzle:".
    let labelled =
        uncommented.split_once([':', '=']).filter(|(label, _)| label.contains(char::is_alphabetic));
    let after_label = || {
        cells::of_line(labelled?.1)
            .filter(|cells| cells.len() >= SURELY_A_GRID || line.to_lowercase().trim().starts_with("row"))
    };
    let spaces_as_blanks = line.len() == 81 && line.chars().all(|c| matches!(c, '1'..='9' | ' '));
    let cells =
        if spaces_as_blanks { cells::packed(&line.replace(' ', ".")) } else { hyphenated(line.trim()) };
    let Some(cells) = cells.or_else(|| cells::of_line(uncommented)).or_else(after_label) else {
        let in_grid = line.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
        if in_grid >= 2 * SURELY_A_GRID
            && line.chars().filter(|c| c.is_alphabetic()).count() * 4 < in_grid
            && line.contains(|c: char| c.is_ascii_digit())
        {
            return Err(Error::new("there is a grid here, but not set apart from the text around it")
                .with_hint("write its cells without spaces, or on a line of their own"));
        }
        return Ok(Line::Text);
    };
    let blank = match uncommented.chars().find(|&c| cells::digit(c) == Some(0)) {
        Some(stroke @ ('-' | '_' | '*')) => Blank::Stroke(stroke),
        Some(_) => Blank::Mark,
        None => Blank::Nothing,
    };
    Ok(match cells.len() {
        0 => Line::Decoration,
        // A spreadsheet's empty row is as long as the rows of grids around it.
        17.. if blank != Blank::Mark && cells.iter().all(|&cell| cell == 0) => Line::Blank,
        length @ 17.. if cells::is_grid(length) => Line::Grids(vec![cells]),
        length @ SURELY_A_GRID.. => return Err(wrong_length(length)),
        _ => Line::Row { cells, blank },
    })
}

/// Whether a field is like `5.30071E+80`.
fn is_rounded_grid(field: &str) -> bool {
    field.to_uppercase().split_once("E+").is_some_and(|(digits, power)| {
        digits.parse::<f64>().is_ok()
            && power.trim_matches('"').parse::<usize>().is_ok_and(|power| power >= SURELY_A_GRID)
    })
}

/// Some 16×16s count from 0 to F, and reading those zeros as blanks would lose clues.
fn refuse_hexadecimal(found: &Line, words: &[&str]) -> Result<()> {
    let large = match found {
        Line::Grids(grids) => grids[0].len() >= 144,
        Line::Row { cells, .. } => cells.len() == 16,
        _ => false,
    };
    let has = |symbols: &[char]| {
        words.iter().any(|word| (words.len() >= 4 || word.len() >= 16) && word.contains(symbols))
    };
    if large
        && has(&['.', '-', '_'])
        && has(&['0'])
        && has(&['A', 'B', 'C', 'D', 'E', 'F', 'a', 'b', 'c', 'd', 'e', 'f'])
    {
        return Err(Error::new("the grid seems to use 0 as a digit")
            .with_hint("the digits run from 1 to 9 and then from A; in a 16×16, write G for each 0"));
    }
    Ok(())
}

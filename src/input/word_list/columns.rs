//! A list in columns: which holds the words, which the clues, and which the topics.

use std::collections::HashSet;

use super::{List, lines};
use crate::{
    Error, Result,
    input::table::{self, HEAD, Row, after_marker, heading_words, is_among},
};

// Headings, as `heading_words` gives them.
const WORD: &str = "word words answer answers term terms spelling spellings vocabulary vocab keyword keywords solution \
    palabra palabras respuesta mot mots reponse wort worter begriff losung antwort palavra palavras resposta слово слова \
    ответ калима kelime λεξη מילה 単語 言葉 ことは\u{3099} 答え 词 词语 单词 答案";
const CLUE: &str = "clue clues definition definitions hint hints meaning question description translation pista pistas \
    definicion significado pregunta indice indices hinweis frage bedeutung erklarung dica dicas definicao подсказка \
    вопрос определение значение савол ipucu ορισμος רמז ヒント 意味 カキ\u{3099} 提示 释义";
const TOPIC: &str = "topic topics theme category unit week title puzzle list lesson chapter group subject tema categoria \
    semana unidad categorie semaine thema kategorie woche тема категория мавзуъ konu θεμα נושא テーマ 主题";
/// Words that may stand beside those in a heading.
const QUALIFIERS: &str =
    "the key target spelling vocabulary crossword list name text number no optional english";

#[derive(Debug, Clone, Copy)]
struct Columns {
    word: usize,
    clue: Option<usize>,
    topic: Option<usize>,
}

/// Which of [`WORD`], [`CLUE`] and [`TOPIC`] a cell is a heading from. The last word decides, as in
/// "Word meaning", except in "Word list".
fn role(cell: &str) -> Option<&'static str> {
    let words = heading_words(cell.split('(').next().unwrap_or_default());
    let role_of = |word: &String| [WORD, CLUE, TOPIC].into_iter().find(|role| is_among(word, role));
    if !words.iter().all(|word| role_of(word).is_some() || is_among(word, QUALIFIERS)) {
        return None;
    }
    words.iter().rev().filter(|word| *word != "list" || words.len() == 1).find_map(role_of)
}

/// The columns that a row names, if it is a row of headings. Lists may stand side by side.
fn headed(row: &Row) -> Option<Vec<Columns>> {
    let roles: Vec<Option<&str>> = row.cells.iter().map(|cell| role(cell)).collect();
    let all =
        |wanted: &str| (0..roles.len()).filter(|&column| roles[column] == Some(wanted)).collect::<Vec<_>>();
    let (mut words, clues, topics) = (all(WORD), all(CLUE), all(TOPIC));
    if words.is_empty() && !clues.is_empty() && row.filled().count() == clues.len() + topics.len() + 1 {
        // As in "Animal, Clue".
        words.extend(
            (0..roles.len())
                .find(|&column| roles[column].is_none() && row.cell(column).starts_with(char::is_uppercase)),
        );
        words.retain(|&column| !row.cell(column).contains(' ') && column < clues[0]);
    }
    // "word, A unit of language" is a word and its clue, and "answer, because, friend" three words.
    let is_plain = |cell: &str| role(cell).is_some() || cell.split(' ').count() <= 3;
    let is_sure = !clues.is_empty()
        || !topics.is_empty()
        || (row.filled().all(is_plain)
            && words.iter().all(|&column| !row.cell(column).starts_with(char::is_lowercase)));
    let columns = |(index, &word): (usize, &usize)| Columns {
        word,
        clue: clues.get(index).copied(),
        topic: topics.get(index).or(topics.first()).copied(),
    };
    (is_sure && !words.is_empty()).then(|| words.iter().enumerate().map(columns).collect())
}

/// The place of the row of headings. Only titles may stand above it, and a heading without others
/// beside it must be the first row, or it would be a word.
fn find_heading(rows: &[Row]) -> Option<(usize, Vec<Columns>)> {
    rows.iter().take(HEAD).enumerate().find_map(|(index, row)| {
        let columns = headed(row)?;
        let is_sure = columns[0].clue.is_some() || columns[0].topic.is_some();
        let has_body = index + 1 < rows.len() || (is_sure && !row.filled().any(|cell| cell.starts_with(char::is_lowercase)));
        let is_below_titles = row.filled().count() > 1 && rows[..index].iter().all(|row| row.filled().count() == 1);
        let is_label = matches!(&heading_words(&row.cells.concat())[..], [label] if !is_among(label, "answer term solution"));
        let is_only = row.filled().count() == 1 && is_label && rows[..index].iter().all(|row| lines::is_title(&row.cells.concat()));
        (has_body && (is_sure || is_below_titles || is_only)).then_some((index, columns))
    })
}

pub(super) fn has_heading(rows: &[Row]) -> bool {
    find_heading(rows).is_some()
}

/// The rows of a text, if it is a table rather than a typed list.
pub(super) fn table_in(text: &str) -> Result<Option<Vec<Row>>> {
    let mut readings = table::readings(text)?;
    let headings = |rows: &[Row]| {
        find_heading(rows)
            .map(|(index, _)| rows[index].cells.iter().filter(|cell| role(cell).is_some()).count())
    };
    let is_divided = |rows: &[Row]| find_heading(rows).is_some_and(|(index, _)| rows[index].cells.len() > 1);
    let headed = (1..readings.len())
        .rev()
        .filter(|&index| is_divided(&readings[index].rows))
        .max_by_key(|&index| headings(&readings[index].rows));
    let plain = (1..readings.len()).find(|&index| is_table(&readings[index].rows, readings[index].separator));
    let single = has_heading(&readings[0].rows).then_some(0);
    let Some(index) = headed.or(plain).or(single) else { return Ok(None) };
    let reading = readings.swap_remove(index);
    match reading.open_quote {
        Some(line) => Err(table::unclosed_quote(line)),
        None => rejoin_clues(reading.rows, reading.separator.map_or(',', char::from)).map(Some),
    }
}

/// Mends rows that a separator within an unquoted clue has made longer than the headings.
fn rejoin_clues(mut rows: Vec<Row>, separator: char) -> Result<Vec<Row>> {
    let Some((index, columns)) = find_heading(&rows) else { return Ok(rows) };
    let last = rows[index].cells.len() - 1;
    let Some(clue) = columns[0].clue else { return Ok(rows) };
    for row in rows[index + 1..]
        .iter_mut()
        .filter(|row| row.cells.iter().skip(last + 1).any(|cell| !cell.is_empty()))
    {
        if clue != last {
            return Err(Error::new(format!("line {} has more cells than there are headings", row.line))
                .with_hint(format!("put quotes round a clue that has \"{separator}\" in it")));
        }
        let whole = row.cells.split_off(clue).join(&format!("{separator} "));
        row.cells.push(whole);
    }
    Ok(rows)
}

/// Whether nearly every row is divided alike, and not merely within a typed clue.
fn is_table(rows: &[Row], separator: Option<u8>) -> bool {
    let divided: Vec<&Row> = rows.iter().filter(|row| row.filled().count() > 1).collect();
    let is_typed = |row: &Row| lines::split_clue(after_marker(row.cell(0)).unwrap_or(row.cell(0))).is_some();
    let is_even = divided.windows(2).all(|pair| pair[0].cells.len() == pair[1].cells.len());
    let has_clues = divided.len() > 1 && is_prose(divided.iter().filter_map(|row| row.filled().nth(1)));
    let typed = rows.iter().filter(|row| is_typed(row)).count();
    divided.len() > 1
        && 2 * divided.len() > rows.len()
        && 2 * typed < divided.len()
        && (is_even || has_clues || separator == Some(b'\t'))
}

/// Whether cells are mostly phrases, as clues are, rather than words.
fn is_prose<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_unspaced_prose = |cell: &str| cell.chars().filter(|&c| c > '\u{2E80}').count() > 6;
    2 * cells.clone().filter(|cell| cell.contains(' ') || is_unspaced_prose(cell)).count() > cells.count()
}

pub(super) fn read(rows: &[Row], list: &mut List) -> Result<()> {
    if let Some((index, columns)) = find_heading(rows) {
        read_titles(&rows[..index], list)?;
        let heading = &rows[index];
        let name = |what: &str, column: Option<usize>| {
            column.map(|column| format!("{what} from \"{}\"", heading.cell(column)))
        };
        let Columns { word, clue, topic } = columns[0];
        let used = [name("words", Some(word)), name("clues", clue), name("topics", topic)];
        list.notes.push(format!("took {}", used.into_iter().flatten().collect::<Vec<_>>().join(", ")));
        // A heading comes again on each page of a printed list.
        let body: Vec<Row> =
            rows[index + 1..].iter().filter(|row| row.cells != heading.cells).cloned().collect();
        return columns.into_iter().try_for_each(|columns| read_rows(&body, columns, list));
    }
    let worded = |row: &Row| row.filled().filter(|cell| cell.contains(char::is_alphabetic)).count();
    let Some(start) = rows.iter().position(|row| worded(row) > 1) else {
        let texts: Vec<String> = rows.iter().map(as_typed).collect();
        return lines::read(
            &rows.iter().zip(&texts).map(|(row, text)| (row.line, text.as_str())).collect::<Vec<_>>(),
            list,
        );
    };
    let is_title = |row: &&Row| lines::is_title(&row.cells.concat()) || rows[start].line > row.line + 1;
    let titles = rows[..start].iter().take_while(is_title).count();
    read_titles(&rows[..titles], list)?;
    read_unheaded(&rows[titles..], list)
}

/// A row with one worded cell as a line, with any number before it as the list's.
fn as_typed(row: &Row) -> String {
    let text = row
        .filled()
        .find(|cell| cell.contains(char::is_alphabetic))
        .or(row.filled().next())
        .unwrap_or_default();
    if row.filled().next() == Some(text) { text.into() } else { format!("- {text}") }
}

/// The first row above a table is its title.
fn read_titles(rows: &[Row], list: &mut List) -> Result<()> {
    let Some((title, others)) = rows.split_first() else { return Ok(()) };
    list.notes
        .extend(others.iter().map(|row| format!("line {} is above the list, and is left out", row.line)));
    list.head(title.filled().collect::<Vec<_>>().join(" ").trim_start_matches('#'), title.line)
}

fn read_unheaded(rows: &[Row], list: &mut List) -> Result<()> {
    let cells = |column: usize| table::column(rows, column);
    let used: Vec<usize> = (0..table::width(rows))
        .filter(|&column| cells(column).any(|cell| cell.contains(char::is_alphabetic)))
        .collect();
    let repeats = |&column: &usize| {
        cells(column).count() > 3 && 2 * cells(column).collect::<HashSet<_>>().len() <= cells(column).count()
    };
    let (topics, rest): (Vec<usize>, Vec<usize>) = used.iter().copied().partition(repeats);
    let (clues, words): (Vec<usize>, Vec<usize>) =
        rest.into_iter().partition(|&column| is_prose(cells(column)));

    let is_capitalised = |cell: &str| cell.starts_with(char::is_uppercase);
    let stands_out = |column: usize| {
        is_capitalised(rows[0].cell(column))
            && 2 * cells(column).filter(|cell| is_capitalised(cell)).count() <= cells(column).count()
    };
    let is_titled = |&column: &usize| lines::is_title(rows[0].cell(column));
    let only = |word: usize| Columns { word, clue: None, topic: None };
    match (&words[..], &clues[..], &topics[..]) {
        _ if used.iter().all(is_titled) || (words.len() > 2 && words == used && used.iter().all(|&column| stands_out(column))) => {
            used.into_iter().try_for_each(|column| {
                list.head(rows[0].cell(column), rows[0].line)?;
                read_rows(&rows[1..], only(column), list)
            })
        }
        (&[word], [] | [_], [] | [_]) => {
            let columns = Columns { word, clue: clues.first().copied(), topic: topics.first().copied() };
            list.notes.push(format!("there are no headings, so the words are taken from column {}", word + 1));
            read_rows(rows, columns, list)
        }
        ([_, _, _, ..], [], []) => rows.iter().try_for_each(|row| used.iter().try_for_each(|&column| list.add(row.cell(column), "", row.line))),
        _ => Err(list.at(
            Error::new("cannot tell which columns hold words, and which clues")
                .with_hint("add a first row of headings (Word, Clue, Topic), or write one word to a line, with a dash before its clue"),
            rows[0].line,
        )),
    }
}

fn read_rows(rows: &[Row], columns: Columns, list: &mut List) -> Result<()> {
    for row in rows {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        // A topic holds until the next is named.
        if !cell(columns.topic).is_empty() {
            list.head(cell(columns.topic), row.line)?;
        }
        let word = after_marker(row.cell(columns.word)).unwrap_or(row.cell(columns.word));
        if word.is_empty() && !cell(columns.clue).is_empty() {
            list.warnings.push(format!("line {} has a clue but no word, and is left out", row.line));
        }
        if word.contains(char::is_alphanumeric) {
            let typed = lines::split_clue(word).filter(|_| columns.clue.is_none());
            let (word, clue) = typed.unwrap_or((word, cell(columns.clue)));
            list.add(word, clue, row.line)?;
        }
    }
    Ok(())
}

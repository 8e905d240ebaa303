//! From rows of cells to words, clues and topics.

use super::{
    columns::{self, Form, Layout},
    headings::{self, Headings, Role},
    lines,
    list::{List, Options, Part},
    markup, notation,
};
use crate::{
    Result,
    input::table::{self, Row, Table, after_marker},
};

/// Reads a typed list.
pub(super) fn read_lines(numbered: &[(usize, String)], options: Options, list: &mut List) -> Result<()> {
    let plain: Vec<_> = numbered.iter().map(|(line, text)| (*line, markup::plain(text))).collect();
    let mut rows = lines::rows(&plain, &mut list.remarks);
    // As in "French - English".
    let first = rows.iter().position(|row| !is_subheading(row, Form::Pairs));
    let is_known = |cell: &String| headings::role(cell).is_some();
    let is_headed = |&first: &usize| {
        rows[first].cells.iter().all(is_known)
            && headings::find(&rows[first..], options) == Some((0, Headings::Labels))
    };
    let headings = first.filter(is_headed).map(|first| rows.remove(first));
    // A list without clues has no columns to choose from.
    let has_clues = table::column(&rows, 1).next().is_some();
    read_body(
        headings.as_ref(),
        &rows,
        Form::Pairs,
        if has_clues { options } else { Options::default() },
        list,
    )
}

/// Reads a table. `is_headed` says that its first row is known to be headings.
pub(super) fn read_table(
    rows: &[Row],
    is_headed: bool,
    form: Form,
    options: Options,
    list: &mut List,
) -> Result<()> {
    let plain = |row: &Row| Row {
        line: row.line,
        cells: row.cells.iter().map(|cell| markup::plain_cell(cell)).collect(),
    };
    let mut rows: Vec<Row> = rows.iter().map(plain).collect();
    rows.retain(|row| {
        let is_form =
            row.filled().next().is_some_and(lines::is_form_line) && worded(row).all(lines::is_form_line);
        if is_form {
            list.remarks.note(format!("line {} is a line to fill in, and is left out", row.line));
        }
        !is_form
    });
    let found = headings::find(&rows, options).filter(|&(index, _)| index == 0 || !is_headed);
    let Some((index, kind)) = found.or((is_headed && !rows.is_empty()).then_some((0, Headings::Labels)))
    else {
        return read_unheaded(&rows, form, options, list);
    };
    read_titles(&rows[..index], list)?;
    let headings = &rows[index];
    // The headings come again on each page of a printed list.
    let body: Vec<Row> =
        rows[index + 1..].iter().filter(|row| row.cells != headings.cells).cloned().collect();
    if kind == Headings::Topics && options.word_columns.is_empty() {
        return read_topic_columns(headings, &body, list);
    }
    if kind == Headings::Doubtful && !is_headed {
        list.remarks.warn(format!(
            "{} is taken as headings; to be sure, head the columns Word and Clue",
            headings.quote(&headings.whole())
        ));
    }
    read_body(Some(headings), &body, form, options, list)
}

fn worded(row: &Row) -> impl Iterator<Item = &str> {
    row.filled().filter(|cell| !table::is_counter(cell))
}

fn read_unheaded(rows: &[Row], form: Form, options: Options, list: &mut List) -> Result<()> {
    let Some(start) = rows.iter().position(|row| worded(row).count() > 1) else {
        return read_lines(&rows.iter().map(as_typed).collect::<Vec<_>>(), options, list);
    };
    let is_title = |row: &&Row| is_subheading(row, form) || rows[start].line > row.line + 1;
    let titles = rows[..start].iter().take_while(is_title).count();
    read_titles(&rows[..titles], list)?;
    read_body(None, &rows[titles..], form, options, list)
}

/// A row with one worded cell as a line, with any number before it as the list's.
fn as_typed(row: &Row) -> (usize, String) {
    let text = worded(row).next().or(row.filled().next()).unwrap_or_default();
    (row.line, if row.filled().next() == Some(text) { text.into() } else { format!("- {text}") })
}

/// The first row above a table is its title.
fn read_titles(rows: &[Row], list: &mut List) -> Result<()> {
    let Some((title, others)) = rows.split_first() else { return Ok(()) };
    list.head(&title.whole(), title.line)?;
    for row in others {
        if row.cell(0).starts_with('#') {
            list.head(row.cell(0), row.line)?;
        } else {
            list.remarks.note(format!("line {} is above the list, and is left out", row.line));
        }
    }
    Ok(())
}

/// Whether a row within a list names the topic of those below it.
fn is_subheading(row: &Row, form: Form) -> bool {
    let [only] = row.filled().collect::<Vec<_>>()[..] else { return false };
    only.starts_with('#') || (form != Form::Pairs && (only.ends_with(':') || lines::is_title(only)))
}

fn read_topic_columns(headings: &Row, rows: &[Row], list: &mut List) -> Result<()> {
    let table = Table::new(Some(headings), rows);
    let mut words = table.used().to_vec();
    words.retain(|&column| !table.cells(column).all(table::is_counter));
    for &column in &words {
        list.head(headings.cell(column), headings.line)?;
        rows.iter().try_for_each(|row| read_entry(row, column, None, Form::Cells, list))?;
    }
    keep_columns(&table, &Layout { words, ..Layout::default() }, list);
    Ok(())
}

/// Reads the rows below any headings.
fn read_body(
    headings: Option<&Row>,
    rows: &[Row],
    form: Form,
    options: Options,
    list: &mut List,
) -> Result<()> {
    let entries: Vec<Row> = rows.iter().filter(|row| !is_subheading(row, form)).cloned().collect();
    let table = Table::new(headings, &entries);
    if entries.is_empty() {
        return rows.iter().try_for_each(|row| list.head(&row.whole(), row.line));
    }
    let layout = columns::choose(&table, form, options, &mut list.remarks);
    keep_columns(&table, layout.as_ref().unwrap_or(&Layout::default()), list);
    let layout = layout.map_err(|error| list.about_file(error))?;
    if form != Form::Pairs || headings.is_some() || layout.words != [0] {
        list.remarks.note(describe(&table, &layout));
    }
    // Lists with headings stand side by side; without any, words run along the rows.
    let lists: Vec<usize> = (0..layout.words.len()).collect();
    for lists in lists.chunks(if headings.is_some() { 1 } else { lists.len() }) {
        for row in rows {
            if is_subheading(row, form) {
                list.head(&row.whole(), row.line)?;
                continue;
            }
            for &index in lists {
                if let Some(&column) = layout.topics.get(index).or(layout.topics.first()) {
                    read_topic(row, column, &table, list)?;
                }
                read_entry(row, layout.words[index], layout.clues.get(index).copied(), form, list)?;
            }
        }
    }
    Ok(())
}

/// A topic holds until the next is named. A bare number takes its heading: "Unit 3".
fn read_topic(row: &Row, column: usize, table: &Table, list: &mut List) -> Result<()> {
    match row.cell(column) {
        "" => Ok(()),
        number if table::is_counter(number) => {
            list.head(&format!("{} {number}", table.heading(column)), row.line)
        }
        topic => list.head(topic, row.line),
    }
}

fn read_entry(row: &Row, word: usize, clue: Option<usize>, form: Form, list: &mut List) -> Result<()> {
    let (word, clue_cell) = (row.cell(word), clue.map_or("", |column| row.cell(column)));
    if form == Form::Pairs {
        return list.add(word, clue_cell, row.line);
    }
    let word = after_marker(word).unwrap_or(word);
    if clue.is_none() && notation::is_run_of_words(word) {
        return word.split(',').try_for_each(|word| list.add(word, "", row.line));
    }
    // A cell may have its clue typed into it.
    let typed = if clue.is_none() { lines::split_clue(word) } else { lines::split_at_mark(word) };
    let (word, clue) = typed.filter(|_| clue_cell.is_empty()).unwrap_or((word, clue_cell));
    list.add(word, clue, row.line)
}

fn keep_columns(table: &Table, layout: &Layout, list: &mut List) {
    let width = table.used().last().map_or(0, |last| last + 1);
    let parts: Vec<Option<Part>> = (0..width).map(|column| layout.part_of(column)).collect();
    list.keep_columns(table.headings, table.rows, &parts);
}

/// Which columns were taken for what, and which were passed over.
fn describe(table: &Table, layout: &Layout) -> String {
    let labels = |columns: &[usize]| table.labels(columns, ", ");
    let parts = [("words", &layout.words), ("clues", &layout.clues), ("topics", &layout.topics)];
    let taken = parts.iter().filter(|part| !part.1.is_empty());
    let taken: Vec<String> =
        taken.map(|(part, columns)| format!("{part} from {}", labels(columns))).collect();
    let mut others = table.used().to_vec();
    others.retain(|&column| layout.part_of(column).is_none());
    let passed =
        if others.is_empty() { String::new() } else { format!(", and passed over {}", labels(&others)) };
    let is_named = headings::role(table.heading(layout.words[0])) == Some(Role::Part(Part::Word));
    let advice = if is_named { "" } else { "; --word-column chooses others" };
    format!("took {}{passed}{advice}", taken.join(", "))
}

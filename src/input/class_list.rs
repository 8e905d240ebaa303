//! Class lists: which column holds what, in a list as a school saves it.

use std::{collections::BTreeSet, path::Path};

use unicode_normalization::UnicodeNormalization;

use super::table::{self, Row};
use crate::{
    Error, Result,
    puzzles::parse_levels,
    user_text::{self, fold},
    world::World,
};

const MOST_NAMES: usize = 10_000;

// Headings, in lower case and with their letters only.
const FULL_NAME: &str = "name names fullname pupil pupils pupilname pupilsname student students studentname studentsname child children childname childsname learner learnername nombre nombrecompleto alumno alumna estudiante nom nomcomplet élève eleve schüler schülerin nome nomecompleto aluno aluna имя фио ученик ном хонанда 名前 氏名 姓名 名字 学生";
const FIRST_NAME: &str = "first firstname firstnames forename forenames givenname preferredname legalforename prénom prenom vorname primeironome 名";
const LAST_NAME: &str = "last lastname surname familyname legalsurname apellido apellidos nomdefamille nachname familienname sobrenome apelido фамилия насаб 姓";
const LEVEL: &str = "level levels difficulty sudokulevel puzzlelevel nivel nível niveau stufe уровень сатҳ レベル 难度 级别 等级";
const GROUP: &str =
    "group groups set ability abilitygroup table grupo groupe gruppe группа гурӯҳ グループ 小组 组";
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "summe", "gesamt", "итого"];
const TITLE_WORDS: &str = "class list register year grade classe clase klasse turma класс синф";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Pupil {
    pub name: String,
    /// Their own, if the list gives any.
    pub levels: Option<Vec<u8>>,
}

type Groups = [(String, Vec<u8>)];

struct Columns {
    /// Joined in this order.
    name: Vec<usize>,
    level: Option<usize>,
}

pub(crate) fn read(
    world: &World,
    path: &Path,
    language: &str,
    groups: &Groups,
    warnings: &mut Vec<String>,
) -> Result<Vec<Pupil>> {
    let file = path.display();
    let mut notes = Vec::new();
    let rows = rows(world, path, language)?;
    let heading = rows.iter().take(30).position(|row| name_columns(row).is_some());
    let body = heading.map_or_else(|| without_title(&rows, &mut notes), |heading| &rows[heading + 1..]);
    let heading = heading.map(|heading| &rows[heading]);
    let columns = match heading {
        Some(heading) => from_heading(heading, body, groups, &mut notes),
        None => from_content(body, groups),
    };
    let columns = columns.map_err(|error| error.at(&file))?;
    let mut pupils = Vec::new();
    // A heading comes again on each page of a printed list.
    for row in body.iter().filter(|row| heading.is_none_or(|heading| heading.cells != row.cells)) {
        pupils.extend(
            pupil(row, &columns, groups, &mut notes)
                .map_err(|error| error.at(format!("{file}, line {}", row.line)))?,
        );
    }
    warnings.extend(notes.into_iter().map(|note| format!("{file}: {note}")));
    match pupils.len() {
        0 => Err(Error::new("found no names").with_hint("write one name a line").at(file)),
        1..=MOST_NAMES => Ok(pupils),
        _ => Err(too_many_names().at(file)),
    }
}

fn rows(world: &World, path: &Path, language: &str) -> Result<Vec<Row>> {
    let text = match table::open(world, path, language)? {
        table::Content::Workbook(sheets) => return Ok(sheets.into_iter().next().unwrap_or_default().rows),
        table::Content::Text(decoded) => decoded.text,
    };
    let mut readings = table::readings(&text)?;
    let lines = readings.remove(0).rows;
    let is_heading = |row: &Row| name_columns(row).is_some();
    let one_column =
        lines.iter().take(30).any(|row| !row.cells[0].contains(['\t', ';', ',', '|']) && is_heading(row));
    let scored = readings.into_iter().rev().filter_map(|reading| {
        let heading = reading.rows.iter().take(30).any(|row| row.cells.len() > 1 && is_heading(row));
        let score = (heading, reading.divided());
        (heading || (!one_column && 2 * score.1 >= reading.rows.len())).then_some((score, reading.rows))
    });
    Ok(scored.max_by_key(|scored| scored.0).map_or(lines, |scored| scored.1))
}

fn too_many_names() -> Error {
    Error::new("the list is past the limit of 10,000 names").with_hint("split it")
}

fn column(heading: &Row, words: &str) -> Option<usize> {
    let is_one = |cell: &String| {
        let letters: String =
            fold(cell.split('(').next().unwrap_or_default()).chars().filter(|c| c.is_alphabetic()).collect();
        !cell.contains(|c: char| c.is_ascii_digit()) && words.split(' ').any(|word| word == letters)
    };
    heading.cells.iter().position(is_one)
}

/// The columns of the name, if this row is a heading.
fn name_columns(row: &Row) -> Option<Vec<usize>> {
    // Beside a first or last name, "Name" and "Nom" mean the other one.
    match (column(row, FIRST_NAME), column(row, LAST_NAME), column(row, FULL_NAME)) {
        (Some(first), Some(last), _) | (Some(first), None, Some(last)) | (None, Some(last), Some(first)) => {
            Some(vec![first, last])
        }
        (first, last, full) => full.or(first).or(last).map(|only| vec![only]),
    }
}

fn from_heading(heading: &Row, body: &[Row], groups: &Groups, notes: &mut Vec<String>) -> Result<Columns> {
    let name = name_columns(heading).unwrap_or_default();
    let (level, group) = (column(heading, LEVEL), column(heading, GROUP));
    if groups.is_empty() {
        if let (None, Some(group)) = (level, group) {
            notes.push(format!(
                "the column \"{}\" is not used; to give each group a level, add --group red=2,blue=4",
                heading.cells[group]
            ));
        }
        return Ok(Columns { name, level });
    }
    let level = group
        .or(level)
        .into_iter()
        .chain(0..heading.cells.len())
        .find(|&column| !name.contains(&column) && names_groups(body, column, groups));
    Ok(Columns { level: Some(level.or(group).ok_or_else(no_groups)?), name })
}

fn names_groups(rows: &[Row], column: usize, groups: &Groups) -> bool {
    rows.iter().any(|row| groups.iter().any(|group| group.0 == fold(row.cell(column))))
}

fn no_groups() -> Error {
    Error::new("no column holds the groups that --group names")
        .with_hint("put each pupil's group beside the name")
}

/// A list without headings may still begin with its title.
fn without_title<'a>(rows: &'a [Row], notes: &mut Vec<String>) -> &'a [Row] {
    let is_title = |row: &&Row| {
        let text = fold(&row.cells.concat());
        let title_word = text
            .split(|c: char| !c.is_alphabetic())
            .any(|word| TITLE_WORDS.split(' ').any(|known| known == word));
        row.filled().count() == 1 && (title_word || text.ends_with(':') || text.starts_with('#'))
    };
    let titles = rows.iter().take(5).take_while(is_title).count();
    notes.extend(rows[..titles].iter().map(|row| {
        format!("line {}, \"{}\", is taken as a title, not a name", row.line, row.cells.concat())
    }));
    &rows[titles..]
}

fn from_content(rows: &[Row], groups: &Groups) -> Result<Columns> {
    let cells = |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let used: Vec<usize> = (0..rows.iter().map(|row| row.cells.len()).max().unwrap_or(0))
        .filter(|&column| cells(column).next().is_some())
        .collect();
    let has_words = |column: usize| cells(column).any(|cell| cell.contains(char::is_alphabetic));
    // Numbers before the names only count the pupils.
    let used = &used[used.iter().position(|&column| has_words(column)).unwrap_or(0)..];
    let holds_levels = |column: usize| match groups {
        [] => !has_words(column) || cells(column).all(|cell| parse_levels(cell).is_ok()),
        _ => names_groups(rows, column, groups),
    };
    let level = used.iter().skip(1).copied().find(|&column| holds_levels(column));
    if level.is_none() && !groups.is_empty() {
        return Err(no_groups());
    }
    let name: Vec<usize> = used.iter().copied().filter(|&column| Some(column) != level).collect();
    let repeats = |column: usize| {
        cells(column).count() >= 4
            && 2 * cells(column).collect::<BTreeSet<_>>().len() <= cells(column).count()
    };
    if name.len() > 2 || name.get(1).is_some_and(|&second| repeats(second)) {
        return Err(Error::new("cannot tell which columns hold the names")
            .with_hint("add a first row of headings (Name, or First name and Last name; Level or Group), and give groups their levels with --group red=2,blue=4"));
    }
    Ok(Columns { name, level })
}

fn pupil(row: &Row, columns: &Columns, groups: &Groups, notes: &mut Vec<String>) -> Result<Option<Pupil>> {
    let parts: Vec<&str> = columns.name.iter().map(|&column| row.cell(column)).collect();
    let level = columns.level.map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
    let Some(name) = user_text::line(&parts.join(" "))? else {
        if level.is_some() {
            notes.push(format!("line {} has no name, and gets no sheet", row.line));
        }
        return Ok(None);
    };
    if TOTALS.contains(&fold(&name).trim_end_matches(|c: char| !c.is_alphabetic())) {
        notes.push(format!("line {}, \"{name}\", is taken as a total, not a name", row.line));
        return Ok(None);
    }
    let levels = level.map(|cell| {
        levels(cell, groups).ok_or_else(|| {
            Error::new(format!(
                "{name} has \"{cell}\", which is neither a level from 1 to 10 nor a known group"
            ))
            .with_hint(format!("correct it, or if it is a group, give it a level with --group \"{cell}=3\""))
        })
    });
    Ok(Some(Pupil { levels: levels.transpose()?, name }))
}

/// A spreadsheet may write 3 as 3.0, a teacher as "Level 3", and a Japanese keyboard as ３.
fn levels(cell: &str, groups: &Groups) -> Option<Vec<u8>> {
    let plain = |text: &str| fold(text).nfkc().collect::<String>();
    let cell = plain(cell);
    let level = cell.trim_start_matches("level").trim();
    let whole = level.replace(",0", ".0").parse::<f32>().map_or(level.into(), |number| number.to_string());
    groups
        .iter()
        .find(|group| plain(&group.0) == cell)
        .map(|group| group.1.clone())
        .or(parse_levels(&whole).ok())
}

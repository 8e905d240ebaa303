//! Classes and lists of words, as they are read.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use crate::{
    BookSpec, Result,
    figure::Clue,
    input::{
        class_list::{Column, Pupil},
        word_list,
    },
    puzzles::words::BuiltIn,
};

/// The list that `names` gives, as it is read. Where it is in doubt, there are columns but no pupils.
pub fn class_list(spec: &BookSpec) -> Result<String> {
    let Some(survey) = spec.settings()?.class_list(spec.world())? else {
        return Ok(
            json!({ "pupils": [], "columns": [], "sheets": [], "groups": [], "warnings": [] }).to_string()
        );
    };
    let pupil =
        |pupil: &Pupil| json!({ "name": pupil.name, "levels": pupil.levels, "look": pupil.look.words() });
    let sheet = |name: &String| json!({ "name": name, "is_read": survey.sheet.as_ref() == Some(name) });
    let list = json!({
        "pupils": Vec::from_iter(survey.pupils.iter().flatten().map(pupil)),
        "columns": Vec::from_iter(survey.columns.iter().map(class_column)),
        "sheets": Vec::from_iter(survey.sheets.iter().map(sheet)),
        "groups": survey.groups,
        "warnings": survey.remarks.warnings,
    });
    Ok(list.to_string())
}

fn class_column(Column { number, heading, sample, holds_names }: &Column) -> Json {
    json!({ "number": number, "heading": heading, "sample": sample, "holds_names": holds_names })
}

/// The user's own lists of words as they are read, with the columns and sheets of the first that has several.
pub fn word_list(spec: &BookSpec) -> Result<String> {
    let read = spec.settings()?.word_lists(spec.world());
    let surveys: Vec<&word_list::Survey> = read.iter().flatten().collect();
    let columns = surveys.iter().map(|survey| &survey.columns).find(|columns| columns.len() > 1);
    // Each of a list's tables has its own, and a choice of columns is for all of them.
    let mut numbers = BTreeSet::new();
    let columns = columns.into_iter().flatten().filter(|column| numbers.insert(column.number));
    let sheets = surveys.iter().map(|survey| &survey.sheets).find(|sheets| sheets.len() > 1);
    let list = json!({
        "columns": Vec::from_iter(columns.map(word_column)),
        "sheets": Vec::from_iter(sheets.into_iter().flatten()),
        "rows": Vec::from_iter(surveys.iter().flat_map(|survey| word_rows(survey))),
        "is_whole": read.iter().all(|survey| survey.as_ref().is_ok_and(|survey| survey.topics.is_ok())),
    });
    Ok(list.to_string())
}

fn word_column(column: &word_list::Column) -> Json {
    let part = column.part.map(|part| match part {
        word_list::Part::Word => "word",
        word_list::Part::Clue => "clue",
        word_list::Part::Topic => "topic",
    });
    json!({
        "number": column.number,
        "heading": column.heading,
        "sample": column.cells.iter().find(|cell| !cell.is_empty()),
        "part": part,
    })
}

/// The words of each topic, and then those that are left out.
fn word_rows(survey: &word_list::Survey) -> Vec<Json> {
    let mut rows = Vec::new();
    for topic in survey.topics.iter().flatten() {
        let heading = topic.heading.as_deref().unwrap_or_default();
        for word in &topic.words {
            let clue = if let Some(Clue::Text(clue)) = &word.clue { clue.as_str() } else { "" };
            rows.push(json!({ "word": word.text, "clue": clue, "topic": heading, "answer": word.answer() }));
        }
    }
    for word_list::LeftOut { text, clue, why, .. } in &survey.left_out {
        rows.push(json!({ "word": text, "clue": clue, "topic": "", "why": why }));
    }
    rows
}

/// The built-in lists that a search finds, with their words.
pub fn topics_found(sought: &str) -> String {
    let found = |topic: &BuiltIn| {
        json!({
            "name": topic.name,
            "title": topic.heading,
            "audience": topic.audience.group(),
            "words": Vec::from_iter(topic.words()),
        })
    };
    Json::from_iter(BuiltIn::search(sought).into_iter().map(found)).to_string()
}

//! What there is to choose from, so that the page lists nothing by itself, and what a template chooses.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json, json};

use crate::{
    BookSpec, Result, World,
    language::Language,
    pictures::theme::Theme,
    puzzles::{self, Difficulty, Filter, Generator, Kind, Symbols, Times, audience, words::BuiltIn},
    settings::{Amount, Key, Settings, Usual, Value, template},
    units::Paper,
};

const ENGLISH: &str = "en";

/// Every key, kind, level, theme, list of words, paper and built-in template.
///
/// ```
/// let catalog: serde_json::Value = serde_json::from_str(&puzzlebook::describe::catalog()?).unwrap();
/// assert_eq!(catalog["themes"][0]["name"], "animals");
/// # Ok::<(), puzzlebook::Error>(())
/// ```
pub fn catalog() -> Result<String> {
    let english = Language::new(ENGLISH);
    let band = |band: Difficulty| json!({ "name": band.name(), "levels": Vec::from_iter(band.levels()) });
    let catalog = json!({
        "keys": Vec::from_iter(Key::ALL.iter().copied().map(key)),
        "kinds": Vec::from_iter(puzzles::kinds().map(|entry| kind(entry, &english))),
        "groups": audience::GROUPS,
        "ages": Vec::from_iter(audience::AGES),
        "bands": Vec::from_iter(Difficulty::all().map(band)),
        "themes": Vec::from_iter(Theme::all().iter().map(theme)),
        "topics": [topics("children"), topics("adults")],
        "papers": Paper::NAMED.map(|(name, _)| name),
        "letter_countries": Paper::LETTER_COUNTRIES,
        "templates": template::names().into_iter().map(built_in).collect::<Result<Vec<_>>>()?,
    });
    Ok(catalog.to_string())
}

/// The values that the keys have, once the defaults, the template and the keys set are applied.
pub fn settings(spec: &BookSpec) -> Result<String> {
    Ok(outline(&spec.settings()?).to_string())
}

fn key(key: Key) -> Json {
    let spec = key.spec();
    let choices = match spec.value {
        Value::Choice(choices) | Value::Choices(choices) => choices(),
        _ => Vec::new(),
    };
    let example = match spec.usual {
        Usual::Like(example) => Some(example),
        Usual::Is(_) => None,
    };
    json!({
        "name": spec.name,
        "label": spec.label,
        "help": spec.help,
        "group": spec.group.heading(),
        "type": type_name(spec.value),
        "choices": choices,
        "example": example,
    })
}

fn type_name(value: Value) -> &'static str {
    match value {
        Value::Switch => "switch",
        Value::Number => "number",
        Value::Choice(_) => "choice",
        Value::Choices(_) => "choices",
        Value::Kinds => "kinds",
        Value::Levels => "levels",
        Value::List => "list",
        Value::Line => "line",
        Value::Lines => "lines",
        Value::Prose => "prose",
        Value::Length => "length",
        Value::Paper => "paper",
        Value::Color => "color",
        Value::Date => "date",
        Value::File => "file",
        Value::Files => "files",
        Value::Inputs => "inputs",
        Value::Folder => "folder",
    }
}

fn kind(kind: &Kind, english: &Language) -> Json {
    let minutes =
        |times: Times| json!({ "typical": times.median, "from": times.usual.least, "to": times.usual.most });
    let level = |&level: &u8| {
        let minutes = Times::of(kind, level).map(minutes);
        json!({ "level": level, "meaning": kind.describe_level(level), "minutes": minutes })
    };
    json!({
        "id": kind.to_string(),
        "name": kind.name,
        "size": kind.size,
        "title": english.word(&format!("kind-{}", kind.name)),
        "levels": Vec::from_iter(kind.levels.iter().map(level)),
        "group": kind.group(),
        "ages": BTreeMap::from_iter(kind.levels_by_age()),
        "heeds": Vec::from_iter(kind.heeds.iter().copied().chain(Filter::keys_for(kind))),
        "per_page": kind.per_page,
        "is_card": kind.is_card,
        "example_level": kind.example_level,
        "has_pictures": matches!(kind.symbols, Symbols::Pictures(_)),
        "takes_words": matches!(kind.generator, Generator::Words(_)),
    })
}

fn theme(theme: &'static Theme) -> Json {
    let picture = |name| json!({ "name": name, "word": word_for(name) });
    json!({
        "name": theme.name,
        "title": theme.title(ENGLISH),
        "accent": format!("#{}", theme.accent().hex()),
        "pictures": Vec::from_iter(theme.pictures().into_iter().map(picture)),
    })
}

/// The topics for children or for adults.
fn topics(group: &str) -> Json {
    let list = |topic: &BuiltIn| json!({ "name": topic.name, "title": topic.heading });
    let lists = BuiltIn::all().iter().filter(|topic| topic.audience.is_called(group)).map(list);
    json!({ "audience": group, "lists": Vec::from_iter(lists) })
}

/// A picture's name in English.
pub(super) fn word_for(picture: &str) -> &str {
    Theme::of(picture).and_then(|theme| theme.word(picture, ENGLISH)).unwrap_or(picture)
}

fn built_in(name: &str) -> Result<Json> {
    let text = template::built_in(name)?;
    let summary = text.lines().next().unwrap_or_default().trim_start_matches("# ");
    let settings = Settings::from_template(&World::empty(), name.as_ref())?;
    Ok(json!({ "name": name, "summary": summary, "settings": outline(&settings) }))
}

/// The keys' values as flags would give them, and the kinds and levels of all the sections.
fn outline(settings: &Settings) -> Json {
    let mut kinds = Vec::new();
    let mut levels: Vec<u8> = Vec::new();
    for part in settings.parts() {
        for kind in settings.kinds_of(part) {
            if !kinds.contains(&kind.to_string()) {
                kinds.push(kind.to_string());
            }
        }
        levels.extend(part.levels.as_ref().or(settings.whole.levels.as_ref()).into_iter().flatten());
    }
    levels.sort_unstable();
    levels.dedup();
    let overruled = if let Some(Amount::Total(_)) = settings.whole.amount { Key::Count } else { Key::Total };
    let in_force = settings.given.iter().filter(|(key, _)| **key != overruled);
    let values: Map<String, Json> =
        in_force.map(|(key, values)| (key.name().into(), json!(values))).collect();
    json!({ "values": values, "kinds": kinds, "levels": levels, "sections": settings.sections.len() })
}

//! Templates: TOML files of settings.

use std::{fmt::Write, ops::Range, path::Path};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{
    book::Settings,
    key::{Key, Usual, Value, spelled},
    set::{Given, SECTION_KEYS, unknown_key},
    values::{Origin, Part},
};
use crate::{Error, Result, encoding, error, puzzles::parse_levels, units::Paper, user_text, world::World};

/// The template that sets nothing, and so has every key at its default.
const BOOK: &str = "book";
/// The others. Each one's first line says what it is for.
const FILES: &[(&str, &str)] = &[
    ("worksheet", include_str!("../../templates/worksheet.toml")),
    ("spelling", include_str!("../../templates/spelling.toml")),
    ("mixed", include_str!("../../templates/mixed.toml")),
    ("party", include_str!("../../templates/party.toml")),
    ("maths", include_str!("../../templates/maths.toml")),
    ("large-print", include_str!("../../templates/large-print.toml")),
    ("booklet", include_str!("../../templates/booklet.toml")),
    ("kdp-6x9", include_str!("../../templates/kdp-6x9.toml")),
    ("activity", include_str!("../../templates/activity.toml")),
    ("daily", include_str!("../../templates/daily.toml")),
    ("kids", include_str!("../../templates/kids.toml")),
    ("variety", include_str!("../../templates/variety.toml")),
    ("word-search-book", include_str!("../../templates/word-search-book.toml")),
    ("crossword-book", include_str!("../../templates/crossword-book.toml")),
];

const LARGEST: u64 = 1 << 20;

const BOOK_START: &str = r#"# A book of animal and number Sudokus, with contents and answers.
#
# These are also the defaults of every other template, so a file of your own needs only the
# lines that it changes. Each key is a flag too, and a flag beats the file. Paths are relative
# to the file.

# template = "worksheet"        # Start from another built-in template
"#;
const BOOK_END: &str = r#"
## Sections: each takes from above whatever it does not say itself. They come last in the file.

# [[section]]
# heading = "Warm-up"
# introduction = "Small grids first."
# kind = "sudoku:6"
# level = "1..3"
# count = 4
# per-page = 4
"#;

/// The names of the built-in templates.
pub(crate) fn names() -> Vec<&'static str> {
    [BOOK].into_iter().chain(FILES.iter().map(|(name, _)| *name)).collect()
}

/// The text of a built-in template.
pub(crate) fn built_in(name: &str) -> Result<String> {
    if name.eq_ignore_ascii_case(BOOK) {
        return Ok(every_key());
    }
    match FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some((_, text)) => Ok((*text).into()),
        None => Err(Error::usage(format!("there is no template called \"{name}\""))
            .with_hint(error::offer(name, &names()))
            .for_key("template")),
    }
}

/// The table of keys, written as a template.
fn every_key() -> String {
    let mut text = BOOK_START.to_owned();
    for group in Key::ALL.chunk_by(|a, b| a.spec().group == b.spec().group) {
        // Writing to a string cannot fail.
        let _ = writeln!(text, "\n## {}\n", group[0].spec().group.heading());
        for spec in group.iter().map(|key| key.spec()) {
            let entry = match spec.usual {
                Usual::Is(value) => format!("{} = {}", spec.name, as_toml(value)),
                Usual::Like(value) => format!("# {} = {}", spec.name, as_toml(value)),
            };
            let choices = match spec.value {
                Value::Choice(choices) | Value::Choices(choices) => format!(": {}", choices().join(", ")),
                _ => String::new(),
            };
            let _ = writeln!(text, "{entry:31} # {}{choices}", spec.help);
        }
    }
    text + BOOK_END
}

fn as_toml(value: &str) -> String {
    let is_bare = value.parse::<usize>().is_ok() || value.parse::<bool>().is_ok();
    if is_bare { value.into() } else { format!("\"{value}\"") }
}

/// The template to start from where the user names none, given the keys that they set.
pub(crate) fn implied(keys: impl IntoIterator<Item = Key>) -> &'static Path {
    let is_for_class = keys.into_iter().any(|key| matches!(key, Key::Words | Key::Practice));
    Path::new(if is_for_class { "worksheet" } else { BOOK })
}

impl Settings {
    /// The defaults, then the environment, then a built-in template or a file.
    pub(crate) fn from_template(world: &World, template: &Path) -> Result<Self> {
        let mut settings = Self::usual();
        if let Some(paper) = world.variable("PUZZLEBOOK_PAPER") {
            settings.paper = Some(Paper::parse(&paper).map_err(|error| error.about("PUZZLEBOOK_PAPER"))?);
        }
        settings.apply(world, template).map_err(|error| error.for_key("template"))?;
        Ok(settings)
    }

    fn apply(&mut self, world: &World, template: &Path) -> Result<()> {
        let name = template.to_string_lossy();
        if names().iter().any(|known| known.eq_ignore_ascii_case(&name)) {
            return self.apply_built_in(&name);
        }
        if !world.has_file(template) && !name.contains(['.', '/', '\\']) {
            let outcome = self.apply_built_in(&name);
            if world.has_file(&template.with_extension("toml")) {
                return outcome
                    .map_err(|error| error.with_hint(format!("did you mean the file \"{name}.toml\"?")));
            }
            return outcome;
        }
        let Some(bytes) = world.read_at_most(template, LARGEST)? else {
            return Err(Error::new("a template cannot be larger than 1 MiB").at(&name));
        };
        self.template_file = Some(template.into());
        Template { name: &name, text: &encoding::decode(&bytes), file: Some(template) }.apply(self)
    }

    fn apply_built_in(&mut self, name: &str) -> Result<()> {
        if name.eq_ignore_ascii_case(BOOK) {
            return Ok(());
        }
        Template { name, text: &built_in(name)?, file: None }.apply(self)
    }
}

struct Template<'a> {
    name: &'a str,
    text: &'a str,
    /// `None` if it is built in.
    file: Option<&'a Path>,
}

/// One `key = value` of a table.
struct Line<'t, 'i> {
    key: &'t str,
    span: Range<usize>,
    value: &'t Spanned<DeValue<'i>>,
}

/// A table's lines in the order in which they were written.
fn lines<'t, 'i>(table: &'t DeTable<'i>) -> Vec<Line<'t, 'i>> {
    let mut lines: Vec<_> =
        table.iter().map(|(key, value)| Line { key: key.get_ref(), span: key.span(), value }).collect();
    lines.sort_by_key(|line| line.span.start);
    lines
}

impl Template<'_> {
    fn place(&self, span: &Range<usize>) -> String {
        let line = 1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        format!("{}, line {line}", self.name)
    }

    fn apply(&self, settings: &mut Settings) -> Result<()> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let hint = "write key = \"text\" with straight quotes, key = 5 or key = true, and / in paths";
            Error::new(error.message()).with_hint(hint).at(self.place(&error.span().unwrap_or_default()))
        })?;
        let is_sections = |line: &Line| matches!(line.key, "section" | "sections");
        let mut lines = lines(table.get_ref());
        // What a template starts from comes first, and its sections last, wherever they stand.
        lines.sort_by_key(|line| (line.key != "template", is_sections(line)));
        for line in lines {
            if is_sections(&line) {
                settings.sections = self.sections(line.value)?;
            } else {
                self.set(settings, &line).map_err(|error| error.at(self.place(&line.span)))?;
            }
        }
        Ok(())
    }

    fn set(&self, settings: &mut Settings, line: &Line) -> Result<()> {
        if line.key == "template" {
            return settings.apply_built_in(&self.values(line.value)?.concat());
        }
        let Some(key) = Key::find(line.key) else {
            return Err(unknown_key(line.key, Key::ALL, &["template", "section"]));
        };
        let origin = if self.file.is_some() { Origin::File } else { Origin::BuiltIn };
        let outcome = self.values(line.value).and_then(|values| settings.set(key, &values, origin));
        outcome.map_err(|error| error.about(key.name()))
    }

    fn sections(&self, value: &Spanned<DeValue>) -> Result<Vec<Part>> {
        let misshapen = || {
            Error::new("a section begins with [[section]], in double brackets").at(self.place(&value.span()))
        };
        let mut parts = Vec::new();
        for section in value.get_ref().as_array().ok_or_else(misshapen)?.iter() {
            let mut part = Part { place: self.file.map(|_| self.place(&section.span())), ..Part::default() };
            for line in lines(section.get_ref().as_table().ok_or_else(misshapen)?) {
                self.set_in_section(&mut part, &line).map_err(|error| error.at(self.place(&line.span)))?;
            }
            parts.push(part);
        }
        Ok(parts)
    }

    fn set_in_section(&self, part: &mut Part, line: &Line) -> Result<()> {
        let name = spelled(line.key);
        let values = self.values(line.value).map_err(|error| error.about(&name))?;
        let given = Given { values: &values, folder: self.file.and_then(Path::parent) };
        let outcome = match (&*name, Key::find(&name)) {
            ("heading", _) => given.one().and_then(user_text::line).map(|text| part.heading = text),
            ("introduction", _) => {
                given.one().and_then(user_text::prose).map(|text| part.introduction = text)
            }
            (_, Some(Key::Title)) => {
                return Err(Error::new("there is no key \"title\" in a section").with_hint(
                    "did you mean \"heading\"? The book's title goes above the first [[section]]",
                ));
            }
            (_, Some(key)) if SECTION_KEYS.contains(&key) => part.set(key, given),
            (_, Some(key)) => return part.set(key, given),
            (_, None) => return Err(unknown_key(line.key, &SECTION_KEYS, &["heading", "introduction"])),
        };
        outcome.map_err(|error| error.about(name))
    }

    /// A value as flags would give it.
    fn values(&self, value: &Spanned<DeValue>) -> Result<Vec<String>> {
        let is_level = |value| self.single(value).is_ok_and(|text| parse_levels(&text).is_ok());
        match value.get_ref() {
            DeValue::Array(items) => items.iter().map(|item| self.single(item)).collect(),
            // Only groups make sense as a table: group = { red = 2, blue = 4 }.
            DeValue::Table(table) if table.values().all(is_level) => lines(table)
                .iter()
                .map(|line| Ok(format!("{}={}", line.key, self.single(line.value)?)))
                .collect(),
            _ => Ok(vec![self.single(value)?]),
        }
    }

    fn single(&self, value: &Spanned<DeValue>) -> Result<String> {
        match value.get_ref() {
            DeValue::String(text) => Ok(text.to_string()),
            DeValue::Array(_) | DeValue::Table(_) => {
                Err(Error::new("this is not a value")
                    .with_hint("write key = value, with no [heading] above it"))
            }
            // Numbers and dates stay as written, so that `seed = 2026-01-05` is `--seed 2026-01-05`.
            _ => Ok(self.text[value.span()].replace('_', "")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_in_the_printed_template_can_be_used() {
        let examples = every_key();
        let examples =
            examples.lines().filter_map(|line| line.strip_prefix("# ")).filter(|line| line.contains(" = "));
        for line in examples.filter(|line| Key::find(line.split(' ').next().unwrap()).is_some()) {
            Template { name: "book", text: line, file: None }.apply(&mut Settings::usual()).unwrap();
        }
    }
}

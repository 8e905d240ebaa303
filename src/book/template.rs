//! Templates: TOML files of settings.

use std::{ops::Range, path::Path};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::settings::{self, Origin, Part, SECTION_KEYS, Settings};
use crate::{Error, Result, encoding, error, units::Paper};

/// The first holds the defaults of all the others. Each one's first line says what it is for.
pub(crate) const TEMPLATES: [(&str, &str); 6] = [
    ("book", include_str!("../../templates/book.toml")),
    ("worksheet", include_str!("../../templates/worksheet.toml")),
    ("large-print", include_str!("../../templates/large-print.toml")),
    ("booklet", include_str!("../../templates/booklet.toml")),
    ("kdp-6x9", include_str!("../../templates/kdp-6x9.toml")),
    ("activity", include_str!("../../templates/activity.toml")),
];

const LARGEST: u64 = 1 << 20;

/// The text of a built-in template.
pub(crate) fn built_in(name: &str) -> Result<&'static str> {
    TEMPLATES
        .iter()
        .find(|template| template.0.eq_ignore_ascii_case(name))
        .map(|template| template.1)
        .ok_or_else(|| {
            Error::usage(format!("there is no template called \"{name}\""))
                .with_hint(error::offer(name, &TEMPLATES.map(|template| template.0)))
        })
}

impl Settings {
    /// The defaults, then the environment, then a built-in template or a file.
    pub(crate) fn from_template(template: &Path) -> Result<Self> {
        let mut settings = Self::default();
        settings.apply_built_in(TEMPLATES[0].0)?;
        if let Some(paper) = std::env::var("PUZZLEBOOK_PAPER").ok().filter(|paper| !paper.is_empty()) {
            settings.paper = Some(Paper::parse(&paper).map_err(|error| error.about("PUZZLEBOOK_PAPER"))?);
        }
        let name = template.to_string_lossy();
        let is_name = built_in(&name).is_ok() || (!template.exists() && !name.contains(['.', '/', '\\']));
        if is_name && built_in(&name).is_err() && template.with_extension("toml").is_file() {
            return Err(Error::usage(format!("there is no template called \"{name}\""))
                .with_hint(format!("did you mean the file \"{name}.toml\"?")));
        }
        if is_name {
            settings.apply_built_in(&name)?;
            return Ok(settings);
        }
        let bytes = crate::world::World::system()
            .read_at_most(template, LARGEST)?
            .ok_or_else(|| Error::new("a template cannot be larger than 1 MiB").at(&name))?;
        settings.template_file = Some(template.into());
        Template {
            name: &name,
            text: &encoding::decode(&bytes),
            origin: Origin::File(template.parent().unwrap_or(Path::new(""))),
        }
        .apply(&mut settings)?;
        Ok(settings)
    }

    fn apply_built_in(&mut self, name: &str) -> Result<()> {
        Template { name, text: built_in(name)?, origin: Origin::BuiltIn }.apply(self)
    }
}

struct Template<'a> {
    name: &'a str,
    text: &'a str,
    origin: Origin<'a>,
}

/// A table's entries in the order in which they were written.
fn in_order<'t, 'i>(table: &'t DeTable<'i>) -> Vec<(&'t str, Range<usize>, &'t Spanned<DeValue<'i>>)> {
    let mut entries: Vec<_> =
        table.iter().map(|(key, value)| (&**key.get_ref(), key.span(), value)).collect();
    entries.sort_by_key(|entry| entry.1.start);
    entries
}

impl Template<'_> {
    fn place(&self, span: &Range<usize>) -> String {
        format!(
            "{}, line {}",
            self.name,
            1 + self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count()
        )
    }

    fn apply(&self, settings: &mut Settings) -> Result<()> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let hint = "write key = \"text\" with straight quotes, key = 5 or key = true, and / in paths";
            Error::new(error.message()).with_hint(hint).at(self.place(&error.span().unwrap_or_default()))
        })?;
        let mut entries = in_order(table.get_ref());
        // What a template starts from comes first, and its sections last, wherever they stand.
        entries.sort_by_key(|entry| {
            if entry.0 == "template" {
                0
            } else if entry.0.starts_with("section") {
                2
            } else {
                1
            }
        });
        for (key, span, value) in entries {
            if matches!(key, "section" | "sections") {
                settings.sections = self.sections(value)?;
                continue;
            }
            let mut set = || match key {
                "template" => settings.apply_built_in(&self.values(value)?.concat()),
                _ => {
                    let key = settings::known_key(key, &[settings::KEYS, &["template", "section"]].concat())?;
                    self.values(value)
                        .and_then(|given| settings.set(key, &given, self.origin))
                        .map_err(|error| error.about(key))
                }
            };
            set().map_err(|error| error.at(self.place(&span)))?;
        }
        Ok(())
    }

    fn sections(&self, value: &Spanned<DeValue>) -> Result<Vec<Part>> {
        let misshapen = || {
            Error::new("a section begins with [[section]], in double brackets").at(self.place(&value.span()))
        };
        let mut parts = Vec::new();
        for section in value.get_ref().as_array().ok_or_else(misshapen)?.iter() {
            let place = (self.origin != Origin::BuiltIn).then(|| self.place(&section.span()));
            let mut part = Part { place, ..Part::default() };
            for (key, span, value) in in_order(section.get_ref().as_table().ok_or_else(misshapen)?) {
                let key = match settings::known_key(key, SECTION_KEYS) {
                    Err(_) if settings::known_key(key, settings::KEYS).is_ok() && key != "title" => {
                        Err(Error::new(format!("\"{key}\" is for the whole book"))
                            .with_hint("move it above the first [[section]]"))
                    }
                    Err(error) if key == "title" => Err(error.with_hint(
                        "did you mean \"heading\"? The book's title goes above the first [[section]]",
                    )),
                    known => known,
                };
                let outcome = key.and_then(|key| {
                    self.values(value)
                        .and_then(|given| part.set(key, &given))
                        .map_err(|error| error.about(key))
                });
                outcome.map_err(|error| error.at(self.place(&span)))?;
            }
            parts.push(part);
        }
        Ok(parts)
    }

    /// A value as flags would give it.
    fn values(&self, value: &Spanned<DeValue>) -> Result<Vec<String>> {
        // Numbers and dates stay as written, so that `seed = 2026-01-05` is `--seed 2026-01-05`.
        let single =
            |value: &Spanned<DeValue>| match value.get_ref() {
                DeValue::String(text) => Ok(text.to_string()),
                DeValue::Array(_) | DeValue::Table(_) => Err(Error::new("this is not a value")
                    .with_hint("write key = value, with no [heading] above it")),
                _ => Ok(self.text[value.span()].replace('_', "")),
            };
        match value.get_ref() {
            DeValue::Array(items) => items.iter().map(single).collect(),
            // Only groups make sense as a table: group = { red = 2, blue = 4 }.
            DeValue::Table(table)
                if table
                    .values()
                    .all(|level| super::values::levels(&single(level).unwrap_or_default()).is_ok()) =>
            {
                in_order(table)
                    .into_iter()
                    .map(|(name, _, level)| Ok(format!("{name}={}", single(level)?)))
                    .collect()
            }
            _ => Ok(vec![single(value)?]),
        }
    }
}

//! The words on the page, from the Fluent files in `translations`.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Error, Result, error};

/// Each language's code, and its messages.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

pub(crate) struct Language(FluentBundle<FluentResource>);

impl Language {
    pub(crate) fn codes() -> Vec<&'static str> {
        LANGUAGES.iter().map(|(code, _)| *code).collect()
    }

    /// The language that `pt`, `pt-BR` or `pt_BR.UTF-8` means.
    pub(crate) fn code(text: &str) -> Result<&'static str> {
        let codes = Self::codes();
        let primary = text.trim().split(['-', '_']).next().unwrap_or_default();
        (codes.iter().copied().find(|code| code.eq_ignore_ascii_case(primary))).ok_or_else(|| {
            Error::usage(format!("there is no translation into \"{text}\""))
                .with_hint(error::offer("", &codes))
        })
    }

    pub(crate) fn new(code: &str) -> Self {
        let source = LANGUAGES
            .iter()
            .find(|translation| translation.0 == code)
            .map_or("", |translation| translation.1);
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Isolation marks would end up in bookmarks and file names.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.into()).unwrap_or_else(|(resource, _)| resource),
        );
        Self(bundle)
    }

    pub(crate) fn word(&self, id: &str) -> String {
        self.say(id, [])
    }

    /// A message that has one argument.
    pub(crate) fn with<'a>(&self, id: &str, argument: &'a str, value: impl Into<FluentValue<'a>>) -> String {
        self.say(id, [(argument, value.into())])
    }

    /// What a message says before and after its one argument.
    pub(crate) fn around(&self, id: &str, argument: &str) -> (String, String) {
        let text = self.say(id, [(argument, "\n".into())]);
        let (before, after) = text.split_once('\n').unwrap_or_default();
        (before.into(), after.into())
    }

    /// A message with its arguments filled in. The tests see to it that every language has every message.
    pub(crate) fn say<'a>(
        &self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        self.0.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, with the arguments that it uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            id = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(id, |(id, _)| id);
            messages
                .entry(id)
                .or_default()
                .extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
        }
        messages
    }

    #[test]
    fn every_language_says_all_that_english_does() {
        let english = messages(LANGUAGES.iter().find(|translation| translation.0 == "en").unwrap().1);
        for (code, source) in LANGUAGES {
            assert!(FluentResource::try_new(source.to_string()).is_ok(), "{code} does not parse");
            assert_eq!(messages(source), english, "{code}");
        }
    }
}

//! Reading the user's lists of pupils and words as the settings ask.

use super::{book::Settings, key::Key, style, values::NameOrFile};
use crate::{
    Result,
    input::{class_list, word_list},
    world::World,
};

/// In `--words`, what stands before the name of a built-in list.
pub(crate) const BUILT_IN: &str = "topic:";

impl Settings {
    /// The hint for decoding a list. English by default is none, since those whose language is not
    /// offered get it too.
    pub(crate) fn language_of_lists(&self) -> &'static str {
        if self.lang == "en" && !self.chose(Key::Lang) { "" } else { self.lang }
    }

    /// What is in the list that `names` gives, if it gives one.
    pub(crate) fn class_list(&self, world: &World) -> Result<Option<class_list::Survey>> {
        let options = class_list::Options {
            language: self.language_of_lists(),
            groups: &self.groups,
            styles: &style::names(),
            name_columns: &self.name_columns,
            sheet: self.list_sheet.as_deref(),
            shares_sheet: self.word_sources().any(|words| world.has_file(&words.path)),
        };
        let survey = self.names.as_ref().map(|path| class_list::survey(world, path, options));
        survey.transpose().map_err(|error| error.for_key(Key::Names))
    }

    /// What is in one of the user's lists of words.
    pub(crate) fn word_list(&self, world: &World, source: &NameOrFile) -> Result<word_list::Survey> {
        let options = word_list::Options {
            language: self.language_of_lists(),
            sheet: self.list_sheet.as_deref(),
            shares_sheet: self.names.is_some(),
            word_columns: &self.word_columns,
            clue_column: self.clue_column.as_deref(),
            topic_column: self.topic_column.as_deref(),
        };
        word_list::survey(world, &source.text, &source.path, options)
            .map_err(|error| error.for_key(Key::Words))
    }

    /// The same for each value of the whole book's `words` that is not a built-in list.
    pub(crate) fn word_lists(&self, world: &World) -> Vec<Result<word_list::Survey>> {
        let own = self.whole.words.iter().flatten().filter(|source| !source.text.starts_with(BUILT_IN));
        own.map(|source| self.word_list(world, source)).collect()
    }
}

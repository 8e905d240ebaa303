//! Styles: named sets of values for the keys of a page's type and furniture.

use crate::{Error, Result, error};

/// Each gives a value to every such key, so that one style wholly replaces another.
const STYLES: [(&str, &str); 4] = [
    ("plain", include_str!("../../styles/plain.toml")),
    ("playful", include_str!("../../styles/playful.toml")),
    ("classic", include_str!("../../styles/classic.toml")),
    ("clear", include_str!("../../styles/clear.toml")),
];

pub(crate) fn names() -> Vec<&'static str> {
    STYLES.map(|(name, _)| name).into()
}

/// A style's keys, each with its value as a flag would give it.
pub(super) fn values(name: &str) -> Result<Vec<(String, String)>> {
    let Some((_, source)) = STYLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim())) else {
        return Err(Error::usage(format!("there is no style called \"{name}\""))
            .with_hint(error::offer(name, &names())));
    };
    let table: toml::Table = source.parse().expect("the built-in styles are sound");
    let value = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    Ok(table.iter().map(|(key, own)| (key.clone(), value(own))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Key, Value};

    #[test]
    fn every_style_sets_the_same_keys() {
        let keys = |name| values(name).unwrap().into_iter().map(|(key, _)| key).collect::<Vec<_>>();
        let Value::Choice(offered) = Key::Style.spec().value else { panic!("a style is a choice") };
        for name in offered() {
            assert_eq!(keys(name), keys("plain"), "{name}");
        }
    }
}

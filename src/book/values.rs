//! Reading the values of settings.

use std::{
    fmt::Display,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use super::settings::MOST_PUZZLES;
use crate::{Error, Result, color::Color, error, pictures::Ink};
pub(super) use crate::{
    puzzles::parse_levels as levels,
    user_text::{fold, line, prose, search_key as loosely},
};

pub(super) const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];

pub(super) fn one(given: &[String]) -> Result<&str> {
    match given {
        [one] => Ok(one),
        _ => Err(Error::usage(format!("it takes one value, not {}", given.len()))
            .with_hint("leave out the brackets")),
    }
}

/// The members of a list, which commas may also separate.
pub(super) fn items(given: &[String]) -> Result<impl Iterator<Item = &str>> {
    let mut items = given
        .iter()
        .flat_map(|text| text.split(','))
        .map(str::trim)
        .filter(|item| !item.is_empty())
        .peekable();
    items.peek().ok_or_else(|| Error::usage("it is empty").with_hint("name at least one"))?;
    Ok(items)
}

/// Keeps the first of any repeats.
pub(super) fn distinct<T: PartialEq>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut kept = Vec::new();
    for item in items {
        let item = item?;
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    Ok(kept)
}

pub(super) fn unrepeated<T: PartialEq + Display>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let all = items.collect::<Result<Vec<T>>>()?;
    match all.iter().enumerate().find(|(index, item)| all[..*index].contains(item)) {
        Some((_, twice)) => {
            Err(Error::usage(format!("\"{twice}\" is named twice")).with_hint("name each once"))
        }
        None => Ok(all),
    }
}

pub(super) fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T> {
    choices
        .iter()
        .find(|choice| choice.0.eq_ignore_ascii_case(text.trim()))
        .map(|choice| choice.1)
        .ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
            Error::usage(format!("\"{text}\" is not known")).with_hint(error::offer(text, &names))
        })
}

pub(super) fn switch(text: &str) -> Result<bool> {
    choice(text, &[("true", true), ("false", false), ("yes", true), ("no", false)])
}

pub(super) fn ink(text: &str) -> Result<Ink> {
    choice(
        text,
        &[
            ("colour", Ink::Color),
            ("color", Ink::Color),
            ("grey", Ink::Grey),
            ("gray", Ink::Grey),
            ("outline", Ink::Outline),
        ],
    )
}

pub(super) fn hidden(given: &[String]) -> Result<Vec<&'static str>> {
    let Ok(items) = items(given) else { return Ok(Vec::new()) };
    let plural = |item: &str| if matches!(item, "level" | "code") { format!("{item}s") } else { item.into() };
    distinct(
        items.map(|item| {
            choice(&plural(item), &["levels", "codes", "seed", "nothing"].map(|name| (name, name)))
        }),
    )
}

pub(super) fn color(text: &str) -> Result<Color> {
    let color = Color::parse(text).ok_or_else(|| {
        Error::usage(format!("\"{text}\" is not a colour")).with_hint("write it like \"#1F5F8B\"")
    })?;
    if color.luma() > 200 {
        return Err(Error::usage(format!("headings in {text} would be too pale to read"))
            .with_hint("choose a darker colour"));
    }
    Ok(color)
}

pub(super) fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Error::usage(format!("\"{text}\" will not do")).with_hint(format!(
            "give a whole number from {} to {}",
            range.start(),
            range.end()
        ))
    })
}

pub(super) fn count(text: &str) -> Result<usize> {
    let past_limit = text.trim().parse::<f64>().is_ok_and(|count| count > MOST_PUZZLES as f64);
    if past_limit { Err(too_many(text.trim())) } else { number(text, 1..=MOST_PUZZLES) }
}

pub(super) fn too_many(count: impl Display) -> Error {
    Error::usage(format!("{count} puzzles are past the limit of 100,000 a run"))
        .with_hint("make several books, each with its own --seed")
}

pub(super) fn per_page(text: &str) -> Result<usize> {
    (text.trim().parse().ok().filter(|count| PER_PAGE.contains(count))).ok_or_else(|| {
        Error::usage(format!("a page cannot hold \"{text}\" grids"))
            .with_hint("the choices are 1, 2, 4, 6, 9 and 12")
    })
}

/// Reads `red=2,blue=4`.
pub(super) fn groups(given: &[String]) -> Result<Vec<(String, Vec<u8>)>> {
    let group = |item: &str| {
        let (name, level) = item.rsplit_once('=').ok_or_else(|| {
            Error::usage(format!("\"{item}\" has no level")).with_hint("write red=2,blue=4")
        })?;
        Ok((fold(name), levels(level)?))
    };
    let groups = items(given)?.map(group).collect::<Result<Vec<_>>>()?;
    unrepeated(groups.iter().map(|group| Ok(&group.0)))?;
    Ok(groups)
}

pub(super) fn running_heads(given: &[String]) -> Result<Vec<String>> {
    if given.len() > 2 {
        return Err(Error::usage("there are too many")
            .with_hint("give one, or one for left-hand and one for right-hand pages"));
    }
    for head in given {
        placeholders(head, &["title", "author", "section"])?;
    }
    given.iter().filter_map(|head| line(head).transpose()).collect()
}

/// The words in braces in `text`, which must all be `known`.
pub(super) fn placeholders(text: &str, known: &[&'static str]) -> Result<Vec<&'static str>> {
    let words = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = words.filter(|word| !word.is_empty() && word.chars().all(char::is_alphabetic));
    let check = |word| {
        known.iter().copied().find(|known| *known == word).ok_or_else(|| {
            Error::usage(format!("{{{word}}} in \"{text}\" stands for nothing"))
                .with_hint(error::offer(word, known))
        })
    };
    words.map(check).collect()
}

/// Replaces each word in braces for which there is a value. Values are not looked into.
pub(super) fn fill(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |filled, part| {
        match part.split_once('}').and_then(|(word, rest)| Some(value(word)? + rest)) {
            Some(replaced) => filled + &replaced,
            None => filled + "{" + part,
        }
    })
}

/// A path in a template, which may have been written on Windows.
pub(super) fn relative(folder: &Path, text: &str) -> PathBuf {
    folder.join(text.replace('\\', "/"))
}

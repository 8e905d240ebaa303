//! Reading the values of settings.

use std::{fmt::Display, ops::RangeInclusive};

use jiff::civil::Date;

use super::values::{Hidden, MOST_PUZZLES, PER_PAGE};
use crate::{
    Error, Result,
    color::Color,
    error,
    pictures::Ink,
    puzzles::{
        parse_levels,
        practice::{Practice, Winners},
    },
    user_text::{fold, line, placeholders},
};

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
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut kept = Vec::new();
    for item in items {
        let item = item?;
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    Ok(kept)
}

pub(crate) fn unrepeated<T: PartialEq + Display>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let all = items.collect::<Result<Vec<T>>>()?;
    match all.iter().enumerate().find(|(index, item)| all[..*index].contains(item)) {
        Some((_, twice)) => {
            Err(Error::usage(format!("\"{twice}\" is named twice")).with_hint("name each once"))
        }
        None => Ok(all),
    }
}

pub(super) fn choice<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T> {
    match choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())) {
        Some(&(_, value)) => Ok(value),
        None => Err(unknown(text, &choices.iter().map(|(name, _)| *name).collect::<Vec<_>>())),
    }
}

fn unknown(text: &str, names: &[&str]) -> Error {
    Error::usage(format!("\"{text}\" is not known")).with_hint(error::offer(text, names))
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

pub(crate) fn hidden(given: &[String]) -> Result<Hidden> {
    let mut hidden = Hidden::default();
    for item in items(given).into_iter().flatten() {
        match &*item.to_lowercase() {
            "levels" | "level" => hidden.levels = true,
            "codes" | "code" => hidden.codes = true,
            "seed" => hidden.seed = true,
            "nothing" => {}
            _ => return Err(unknown(item, &["levels", "codes", "seed", "nothing"])),
        }
    }
    Ok(hidden)
}

/// Empty values undo a template's.
pub(super) fn practice(given: &[String]) -> Result<Option<Vec<Practice>>> {
    let practice = distinct(Practice::parse_all(&given.join(" "))?.into_iter().map(Ok))?;
    if practice.len() > Practice::MOST {
        return Err(Error::usage(format!("a sheet practises at most {} things", Practice::MOST))
            .with_hint("join tables, as in times:3,4,8, or give each section its own"));
    }
    Ok(Some(practice).filter(|practice| !practice.is_empty()))
}

pub(super) fn winners(text: &str) -> Result<Winners> {
    if text.trim().eq_ignore_ascii_case("all") {
        return Ok(Winners::All);
    }
    number(text, 1..=MOST_PUZZLES)
        .map(Winners::Exactly)
        .map_err(|error| error.with_hint("give a number, or all"))
}

pub(super) fn seed(text: &str) -> Result<String> {
    line(text)?.ok_or_else(|| Error::usage("it is empty").with_hint("give any text or number"))
}

/// Reads `15x12` as columns and rows, or `15` as a square. An empty text is no size.
pub(super) fn grid(text: &str) -> Result<Option<(usize, usize)>> {
    /// Word allows 63 columns in a table.
    const SIDES: RangeInclusive<usize> = 2..=60;
    if text.trim().is_empty() {
        return Ok(None);
    }
    let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (number(columns, SIDES), number(rows, SIDES)) {
        (Ok(columns), Ok(rows)) => Ok(Some((columns, rows))),
        _ => Err(Error::usage(format!("\"{text}\" is not the size of a grid"))
            .with_hint("write it like 15x15, with each side from 2 to 60")),
    }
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

pub(crate) fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        will_not_do(text, &format!("give a whole number from {} to {}", range.start(), range.end()))
    })
}

pub(super) fn will_not_do(text: &str, hint: &str) -> Error {
    Error::usage(format!("\"{text}\" will not do")).with_hint(hint)
}

/// A size of type.
pub(super) fn points(text: &str, range: RangeInclusive<f32>) -> Result<f32> {
    let size = text.trim().trim_end_matches("pt").trim().replace(',', ".").parse().ok();
    size.filter(|size| range.contains(size)).ok_or_else(|| {
        will_not_do(text, &format!("give a size in points, from {} to {}", range.start(), range.end()))
    })
}

/// Only year, month and day in that order, since 01/02/2027 is two dates. An empty text is none.
pub(super) fn date(text: &str) -> Result<Option<Date>> {
    let parts: Vec<&str> = text.trim().split(['-', '/', '.']).collect();
    let date = match parts[..] {
        [""] => return Ok(None),
        [year, month, day] if year.len() == 4 => {
            year.parse().ok().zip(month.parse().ok()).zip(day.parse().ok())
        }
        _ => None,
    };
    let Some(((year, month), day)) = date else {
        return Err(Error::usage(format!("\"{text}\" is not a date"))
            .with_hint("write the year, month and day, as in 2027-01-04"));
    };
    Date::new(year, month, day).map(Some).map_err(|_| {
        let hint = match Date::new(year, month, 1) {
            Ok(first) => format!("that month has {} days", first.days_in_month()),
            Err(_) => "write the year, then the month from 1 to 12, then the day".into(),
        };
        Error::usage(format!("there is no date {}", text.trim())).with_hint(hint)
    })
}

/// Reads `s,a,t,p`, or the same with spaces. An empty text is no symbols.
pub(super) fn symbols(given: &[String]) -> Result<Vec<String>> {
    const LONGEST: usize = 12;
    let text = given.join(",").replace([';', '，', '、', '،'], ",");
    let separator = if text.contains(',') { ',' } else { ' ' };
    let symbols = unrepeated(text.split(separator).filter_map(|item| line(item).transpose()))?;
    match symbols.iter().find(|symbol| symbol.chars().count() > LONGEST) {
        Some(long) => Err(Error::usage(format!("\"{long}\" is too long for a square"))
            .with_hint(format!("give letters or words of up to {LONGEST} letters, with commas between"))),
        None => Ok(symbols),
    }
}

pub(super) fn count(text: &str) -> Result<usize> {
    let past_limit = text.trim().parse::<f64>().is_ok_and(|count| count > MOST_PUZZLES as f64);
    if past_limit { Err(too_many(text.trim())) } else { number(text, 1..=MOST_PUZZLES) }
}

pub(crate) fn too_many(count: impl Display) -> Error {
    Error::usage(format!("{count} puzzles are past the limit of 100,000 a run"))
        .with_hint("make several books, each with its own --seed")
}

pub(super) fn per_page(text: &str) -> Result<usize> {
    (text.trim().parse().ok().filter(|count| PER_PAGE.contains(count))).ok_or_else(|| {
        Error::usage(format!("a page cannot hold \"{text}\" grids"))
            .with_hint("the choices are 1, 2, 4, 6, 9 and 12")
    })
}

/// "4..8" or "4-8". An empty value undoes a template's.
pub(super) fn ages(text: &str) -> Result<Option<(usize, usize)>> {
    let ends = text.split(['.', '-', '–']).map(str::trim).filter(|end| !end.is_empty());
    match ends.map(|end| end.parse::<u8>().ok()).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [Some(youngest), Some(oldest)] if youngest < oldest => Ok(Some((youngest.into(), oldest.into()))),
        _ => Err(Error::usage(format!("\"{text}\" is no range of ages"))
            .with_hint("give the youngest and the oldest, as in 4..8")),
    }
}

/// Reads `red=2,blue=4`.
pub(super) fn groups(given: &[String]) -> Result<Vec<(String, Vec<u8>)>> {
    let group = |item: &str| {
        let (name, level) = item.rsplit_once('=').ok_or_else(|| {
            Error::usage(format!("\"{item}\" has no level")).with_hint("write red=2,blue=4")
        })?;
        Ok((fold(name), parse_levels(level)?))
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

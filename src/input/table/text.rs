//! A list that was saved as text, and how far its encoding can be trusted.

use std::collections::HashSet;

use super::{MOST_ROWS, too_long, unreadable};
use crate::{
    Error, Result,
    encoding::{self, Decoded},
    remarks::Remarks,
};

const RESAVE: &str = "save it as CSV UTF-8 or .xlsx";
const MOST_SAMPLES: usize = 4;
/// Fewer accents than this are little to tell one Latin encoding from another by.
const ENOUGH_ACCENTS: usize = 16;
/// What a misread accent leaves within a word: "Pawe³", "Ayþe", "RenŽ", "Zo‘".
const STRAYS: &str = "ðþýšžŠŽŸŒˆƒ†‡‰‹›•‘‚„³¹¼¾¿¡¢£¤";
/// The same, but these may rightly end a word: "Hedstr”m", "Ant™nio".
const INNER_STRAYS: &str = "”“™";

pub(in crate::input) struct Text {
    pub text: String,
    /// The name of its encoding, if that was guessed.
    guessed: Option<&'static str>,
}

impl Text {
    pub(super) fn read(bytes: &[u8], language: &str) -> Result<Self> {
        let Decoded { mut text, guessed } = encoding::decode_in(bytes, language);
        // Old DOS programs end a file with Ctrl-Z.
        text.truncate(text.trim_end_matches(['\u{1A}', '\n']).len());
        check(&text)?;
        Ok(Self { text, guessed })
    }

    /// What to say of its encoding, if that was guessed, with some of `items` to check it by.
    pub(in crate::input) fn remarks<'a>(&self, items: impl Iterator<Item = &'a str>) -> Remarks {
        let mut remarks = Remarks::default();
        let Some(encoding) = self.guessed else { return remarks };
        let is_western = encoding == "windows-1252";
        let (garbled, sound): (Vec<&str>, Vec<&str>) = items.partition(|item| is_western && has_stray(item));
        let samples = samples(garbled.iter().chain(&sound).copied());
        let Some(first) = samples.first() else {
            remarks
                .note(format!("its encoding was guessed to be {encoding}; if accents are missing, {RESAVE}"));
            return remarks;
        };
        let may_be_western = !is_western && first.contains(|c: char| c.is_ascii_alphabetic());
        let remark = format!(
            "its encoding was guessed to be {encoding}, which gives \"{}\"; if that is wrong, {RESAVE}{}",
            samples.join("\", \""),
            if may_be_western { ", or add --lang en for Western European letters" } else { "" }
        );
        let reads_as_western =
            sound.iter().flat_map(|item| item.chars()).all(|c| u8::try_from(c).is_ok() || c == '’');
        let is_thin = self.text.chars().filter(|c| !c.is_ascii()).count() < ENOUGH_ACCENTS;
        if !garbled.is_empty() || (may_be_western && !reads_as_western && is_thin) {
            remarks.warn(remark);
        } else {
            remarks.note(remark);
        }
        remarks
    }
}

/// Refuses what is no list, or too long a one.
fn check(text: &str) -> Result<()> {
    let start = text.trim_start().chars().take(10).collect::<String>().to_lowercase();
    if ["<!doctype", "<html", "<table", "<?xml", "<meta", "<head", "<body", "<style", "<div", "mime-vers"]
        .iter()
        .any(|tag| start.starts_with(tag))
    {
        return Err(Error::new("this is a web page or XML, whatever it is called")
            .with_hint("open it in a spreadsheet program, and save it as .xlsx or CSV"));
    }
    if text.contains('\0') || start.starts_with("%pdf") || start.starts_with("{\\rtf") {
        return Err(unreadable("it is not plain text"));
    }
    if text.lines().filter(|line| line.contains(char::is_alphanumeric)).count() > MOST_ROWS {
        return Err(too_long());
    }
    Ok(())
}

/// A wrong guess may spoil only some letters, so each sample shows a new one.
fn samples<'a>(items: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut letters = HashSet::new();
    let adds_a_letter =
        |item: &&str| item.chars().filter(|&c| !c.is_ascii() && letters.insert(c)).count() > 0;
    items.filter(adds_a_letter).take(MOST_SAMPLES).collect()
}

fn has_stray(item: &str) -> bool {
    item.char_indices().any(|(at, c)| {
        let is_inner =
            || INNER_STRAYS.contains(c) && item[at + c.len_utf8()..].starts_with(char::is_lowercase);
        item[..at].ends_with(char::is_alphabetic) && (STRAYS.contains(c) || is_inner())
    })
}

//! Text that users type or paste: how it is tidied, compared and limited.

use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result, error};

const LONGEST_LINE: usize = 300;
const LONGEST_PROSE: usize = 20_000;

/// Text as it is printed: composed, with single spaces and without the invisible litter of pasting.
pub(crate) fn tidy(text: &str) -> String {
    let visible: String = text
        .nfc()
        .filter(|c| {
            !matches!(
                c,
                '\u{AD}' | '\u{200B}' | '\u{FEFF}' | '\u{2060}' | '\u{200E}' | '\u{200F}' | '\u{202A}'
                    ..='\u{202E}'
            )
        })
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text as it is compared. Seeds depend on this, so it never changes.
pub(crate) fn fold(text: &str) -> String {
    caseless::default_case_fold_str(&tidy(text)).nfc().collect()
}

/// A name as `--only` looks for it. In capitals, Turkish ı and i cannot be told from English i.
pub(crate) fn search_key(name: &str) -> String {
    fold(name).replace("i\u{307}", "i").replace('ı', "i")
}

/// One line of text, such as a title or a name; `None` if it is empty.
pub(crate) fn line(text: &str) -> Result<Option<String>> {
    checked(tidy(text), LONGEST_LINE)
}

/// Paragraphs, one to a line.
pub(crate) fn prose(text: &str) -> Result<Option<String>> {
    checked(text.lines().map(tidy).collect::<Vec<_>>().join("\n").trim().into(), LONGEST_PROSE)
}

fn checked(text: String, longest: usize) -> Result<Option<String>> {
    let length = text.chars().count();
    if length > longest {
        return Err(Error::usage(format!("{length} characters are past the limit of {longest}"))
            .with_hint("shorten it"));
    }
    if let Some(c) =
        text.chars().find(|&c| (c.is_control() && c != '\n') || matches!(c, '\u{FFFC}'..='\u{FFFF}'))
    {
        let hint = match c {
            // These are letters in other encodings.
            '\u{80}'..='\u{9F}' => {
                "it may be a misread letter: save the file as UTF-8, or type the text again"
            }
            _ => "remove it, or type the text again",
        };
        let message = format!("the character U+{:04X} cannot be printed", u32::from(c));
        return Err(Error::usage(message).with_hint(hint));
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

/// The words in braces in `text`, which must all be `known`.
pub(crate) fn placeholders(text: &str, known: &[&'static str]) -> Result<Vec<&'static str>> {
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
pub(crate) fn fill(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = text.split('{');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |filled, part| {
        match part.split_once('}').and_then(|(word, rest)| Some(value(word)? + rest)) {
            Some(replaced) => filled + &replaced,
            None => filled + "{" + part,
        }
    })
}

/// A name as part of a file's name, on any system, such that it cannot lead out of the folder.
pub(crate) fn file_name(name: &str) -> String {
    const LONGEST: usize = 100;
    let plain: String = name
        .chars()
        .map(|c| {
            if c.is_control() || r#"/\:*?"<>|"#.contains(c) || ('\u{2066}'..='\u{2069}').contains(&c) {
                '_'
            } else {
                c
            }
        })
        .collect();
    let trimmed = plain[..plain.floor_char_boundary(LONGEST)].trim_matches(['.', ' ']);
    let stem = trimmed.split('.').next().unwrap_or_default().trim().to_uppercase();
    let is_device = matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || (stem.len() == 4 && matches!(stem.trim_end_matches(|c: char| c.is_ascii_digit()), "COM" | "LPT"));
    if trimmed.is_empty() || is_device || trimmed.starts_with(['-', '~']) {
        format!("_{trimmed}")
    } else {
        trimmed.into()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_compare_whatever_their_case_and_composition() {
        assert_eq!(super::fold(" ZOE\u{308}\u{A0} Straße\u{200B}"), "zoë strasse");
    }

    #[test]
    fn a_name_stays_one_harmless_file_name() {
        let cases = [
            ("../../etc/x", "_.._etc_x"),
            ("..", "_"),
            ("Con", "_Con"),
            ("C:\\Zoë?", "C__Zoë_"),
            ("Coma", "Coma"),
            ("O'Neil Jr.", "O'Neil Jr"),
            ("-rf", "_-rf"),
        ];
        for (name, file) in cases {
            assert_eq!(super::file_name(name), file);
        }
        assert_eq!(super::file_name(&"山".repeat(200)).len(), 99);
    }
}

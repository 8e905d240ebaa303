//! Text that users type or paste: how it is tidied, compared and limited.

use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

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
        return Err(Error::usage(format!("the character U+{:04X} cannot be printed", u32::from(c)))
            .with_hint("remove it, or type the text again"));
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_compare_whatever_their_case_and_composition() {
        assert_eq!(super::fold(" ZOE\u{308}\u{A0} Straße\u{200B}"), "zoë strasse");
    }
}

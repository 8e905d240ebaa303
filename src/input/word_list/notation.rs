//! The notation of vocabulary lists, which is printed with a word but stays out of the grid.

use crate::input::table::Terms;

const ARTICLE: Terms = Terms("article");
const GRAMMAR: Terms = Terms("grammar");
const PLACEHOLDER: Terms = Terms("placeholder");
const OPENING: &str = "([{<（【［";
const CLOSING: &str = ")]}>）】］";
/// Signs that stand for something left open, or that mark an entry.
const SIGNS: [char; 6] = ['~', '～', '〜', '*', '_', '†'];

/// What a pupil is to find or write for an entry: "rojo" for "rojo/a (adj.)".
pub(super) fn answer(entry: &str) -> String {
    if entry.chars().all(char::is_alphabetic) {
        return entry.into();
    }
    let unbracketed = without_brackets(entry).replace(SIGNS, "");
    let words: Vec<&str> = first_form(&unbracketed).split_whitespace().collect();
    let mut kept = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let first = first_alternative(word);
        if !first.is_empty() && !is_notation(first, index) {
            kept.push(first);
        }
        // "el/la estudiante" goes on after its alternatives; "las gafas/los lentes" does not.
        if first != *word && (index > 0 || word.ends_with('/')) {
            break;
        }
    }
    let answer = kept.join(" ");
    if answer.contains(char::is_alphanumeric) { answer } else { entry.into() }
}

/// Whether all of `text` is about grammar, as "verb" and "f. pl." are.
pub(super) fn is_grammar(text: &str) -> bool {
    text.split([' ', ',', '/', '.']).all(|word| word.is_empty() || GRAMMAR.matches(word))
}

/// Whether a cell is "cat, dog, fish", and neither "Hund, -e" nor "Yes, please".
pub(super) fn is_run_of_words(cell: &str) -> bool {
    let items: Vec<&str> = cell.split(',').map(str::trim).collect();
    let is_word = |item: &&str| item.starts_with(char::is_alphabetic) && without_articles(item).count() > 0;
    let is_long = items.len() > 2 || (items.len() == 2 && first_form(cell) != cell);
    is_long && items.iter().all(is_word) && !cell.contains(['(', '.', '!', '?'])
}

pub(super) fn without_articles(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|word| !ARTICLE.matches(word))
}

/// "(el) perro" for "el perro", and "(l')eau" for "l'eau". `None` unless it starts with an article.
pub(super) fn with_article_in_brackets(entry: &str) -> Option<String> {
    let first = entry.split_inclusive([' ', '\'', '’']).next()?;
    let article = first.trim_end();
    let is_article = ARTICLE.matches(article) && (article != first || article.starts_with(['l', 'L']));
    // "(a) casa" would be the first item of a lettered list.
    let bracketed = if article.len() == 1 { format!("[{article}]") } else { format!("({article})") };
    (is_article && first != entry).then(|| bracketed + &entry[article.len()..])
}

/// Whether a text has any word besides articles and what stands in brackets.
pub(super) fn says_something(text: &str) -> bool {
    without_articles(&without_brackets(text)).any(|word| word.contains(char::is_alphabetic))
}

fn without_brackets(entry: &str) -> String {
    let mut depth = 0_usize;
    let is_outside = |&c: &char| {
        depth += usize::from(OPENING.contains(c));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(CLOSING.contains(c)));
        is_outside
    };
    entry.chars().filter(is_outside).collect()
}

/// An entry up to its further forms: "go" of "go, went, gone". A phrase keeps its commas.
fn first_form(entry: &str) -> &str {
    let entry = entry.split([';', '；', '=', '|']).next().unwrap_or_default();
    let entry = match entry.split_once(" +") {
        Some((word, _pattern)) if word.contains(char::is_alphabetic) => word,
        _ => entry,
    };
    let Some((first, rest)) = entry.split_once([',', '，', '、']) else { return entry };
    let is_one_word = without_articles(first).count() <= 1;
    let starts_sentence = first.starts_with(|c: char| c.is_uppercase() || c.is_numeric() || "¡¿".contains(c));
    let is_ending = rest.trim_start().starts_with(['-', '–', '¨']) || ARTICLE.matches(rest);
    if is_ending || (is_one_word && !starts_sentence) { first } else { entry }
}

/// "rojo" of "rojo/a", but all of "AC/DC" and "24/7".
fn first_alternative(word: &str) -> &str {
    let is_abbreviation =
        word.len() <= 5 && word.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    match word.split_once(['/', '／']) {
        Some((first, _)) if !is_abbreviation || word.contains(char::is_lowercase) => first,
        _ => word,
    }
}

/// Such as "sth", a picture, or after the first word "f." and the ending "-e".
fn is_notation(word: &str, index: usize) -> bool {
    const FIRST_PICTOGRAPH: char = '\u{2190}';
    let is_picture = word.starts_with(|c| c >= FIRST_PICTOGRAPH) && !word.contains(char::is_alphanumeric);
    let is_abbreviation = word.ends_with('.') && word.starts_with(char::is_lowercase);
    let is_grammar = (is_abbreviation && is_grammar(word)) || (word.starts_with('-') && word.len() > 1);
    is_picture
        || (word.starts_with(char::is_lowercase) && PLACEHOLDER.matches(word))
        || (index > 0 && is_grammar)
}

#[cfg(test)]
mod tests {
    #[test]
    fn notation_stays_out_of_the_answer() {
        let cases = [
            ("rojo/a", "rojo"),
            ("(el) niño", "niño"),
            ("teacher (f.)", "teacher"),
            ("ranger [qch]", "ranger"),
            ("lavar(se) (v (irr.))", "lavar"),
            ("el/la estudiante", "el estudiante"),
            ("las gafas/los lentes", "las gafas"),
            ("to sing / sang / sung", "to sing"),
            ("go, went, gone", "go"),
            ("der Hund, -e", "der Hund"),
            ("Katze, die", "Katze"),
            ("rosa f.", "rosa"),
            ("pear /peə/", "pear"),
            ("to lend sb sth", "to lend"),
            ("depend on ~", "depend on"),
            ("used to + verb", "used to"),
            ("🐶 dog", "dog"),
            ("猫（ねこ）", "猫"),
        ];
        for (entry, answer) in cases {
            assert_eq!(super::answer(entry), answer);
        }
        for whole in ["T-rex", "AC/DC", "Yes, please!", "John F. Kennedy", "easy come, easy go", "(a)", "C++"]
        {
            assert_eq!(super::answer(whole), whole);
        }
    }
}

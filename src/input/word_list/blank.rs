//! Clues that would give their answers away.

use super::notation::says_something;
use crate::{figure::Clue, input::table::is_east_asian, puzzles::words::Word, remarks::Remarks};

const BLANK: &str = "_____";

/// A word's clue, with a blank wherever the answer stands in it. If that would leave nothing to go on,
/// the clue stays whole: "the hotel" is the translation of "hotel".
pub(crate) fn printed_clue(word: &Word, remarks: &mut Remarks) -> Option<Clue> {
    let Some(Clue::Text(clue)) = &word.clue else { return word.clue.clone() };
    let blanked = blanked(clue, word.answer());
    if blanked == *clue || !says_something(&blanked) {
        return word.clue.clone();
    }
    remarks.note(word.remark("is in its own clue, which is printed with a blank in its place"));
    Some(Clue::Text(blanked))
}

/// Blanks the answer only where it stands as a whole word.
fn blanked(clue: &str, answer: &str) -> String {
    let is_in_word = |c: char| c.is_alphanumeric() && !is_east_asian(c);
    let (wanted, length) = (answer.to_lowercase(), answer.chars().count());
    let mut blanked = String::new();
    let mut at = 0;
    while let Some(next) = clue[at..].chars().next() {
        let end = clue[at..].char_indices().nth(length).map_or(clue.len(), |(end, _)| at + end);
        let is_whole = !clue[..at].ends_with(is_in_word) && !clue[end..].starts_with(is_in_word);
        if is_whole && length > 0 && clue[at..end].to_lowercase() == wanted {
            blanked += BLANK;
            at = end;
        } else {
            blanked.push(next);
            at += next.len_utf8();
        }
    }
    blanked
}

//! A user's words as one kind of puzzle can take them, so that one odd entry does not stop a list.

use std::sync::Arc;

use crate::{
    figure::Clue,
    input::word_list::printed_clue,
    puzzles::words::{Clues, Word},
    remarks::Remarks,
    user_text,
};

/// What a kind asks of its words.
#[derive(Debug, Clone, Copy)]
pub(super) struct Needs {
    pub fewest_letters: usize,
    pub clues: Clues,
}

/// What had to go, each as a sentence about a word.
#[derive(Debug, Default)]
pub(super) struct Losses {
    pub words: Vec<String>,
    pub clues: Vec<String>,
}

/// Whether enough of a topic's words have clues to make a puzzle of clues.
pub(super) fn has_clues(words: &[Arc<Word>]) -> bool {
    2 * words.iter().filter(|word| word.clue.is_some()).count() >= words.len()
}

/// Those of a topic's words that suit a kind, with their clues as it prints them.
pub(super) fn suit(
    words: &[Arc<Word>],
    needs: Needs,
    losses: &mut Losses,
    remarks: &mut Remarks,
) -> Vec<Arc<Word>> {
    let has_clues = has_clues(words);
    let mut suited = Vec::new();
    for word in words {
        let clue = match (&word.clue, needs.clues) {
            (Some(Clue::Text(_)), Clues::AllOrNone) if !has_clues => {
                losses.clues.push(word.remark("has a clue, but most words of its topic have none"));
                None
            }
            (_, Clues::AllOrNone | Clues::Any) => printed_clue(word, remarks),
            (clue, _) => clue.clone(),
        };
        let word =
            if clue == word.clue { word.clone() } else { Arc::new(Word { clue, ..Word::clone(word) }) };
        match fault(&word, needs, has_clues) {
            Some(why) => losses.words.push(word.remark(why)),
            None => suited.push(word),
        }
    }
    suited
}

fn fault(word: &Word, needs: Needs, has_clues: bool) -> Option<String> {
    match (&word.clue, needs.clues) {
        _ if word.length() < needs.fewest_letters => Some("is too short".into()),
        (None, Clues::AllOrNone) if has_clues => Some("has no clue".into()),
        (Some(Clue::Text(clue)), Clues::AllOrNone | Clues::Any) => user_text::line(clue)
            .err()
            .map(|error| format!("has a clue that cannot be printed ({})", error.message())),
        _ => None,
    }
}

//! Several lists as one, without repeats.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::list::{MOST_WORDS, too_many};
use crate::{Result, puzzles::words::Topic, remarks::Remarks, user_text::fold};

/// Brings together the words that have the same heading, and merges repeats among them.
pub(crate) fn merge(topics: Vec<Topic>, remarks: &mut Remarks) -> Result<Vec<Topic>> {
    let mut merged: Vec<Topic> = Vec::new();
    let mut headings = HashMap::new();
    let mut seen = HashMap::new();
    for Topic { heading, words } in topics {
        let topic = *headings.entry(heading.as_deref().map(as_compared)).or_insert(merged.len());
        if topic == merged.len() {
            merged.push(Topic { heading, words: Vec::new() });
        }
        let kept = &mut merged[topic].words;
        for word in words {
            // Folding would also merge Maße with Masse.
            let index =
                *seen.entry((topic, word.answer().to_lowercase().replace('’', "'"))).or_insert(kept.len());
            let Some(first) = kept.get_mut(index) else {
                kept.push(word);
                continue;
            };
            if first.clue.is_some() && word.clue.is_some() && first.clue != word.clue {
                remarks.warn(word.remark("came before with another clue, and only that one is used"));
            } else {
                remarks.note(word.remark("came before, and is used once"));
            }
            first.clue = first.clue.take().or(word.clue);
        }
    }
    if seen.len() > MOST_WORDS {
        return Err(too_many());
    }
    Ok(merged)
}

fn as_compared(heading: &str) -> String {
    fold(&heading.trim_end_matches(['.', ':']).nfkc().collect::<String>())
}

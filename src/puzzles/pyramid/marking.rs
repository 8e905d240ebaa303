//! The mistakes in someone's pyramid, and the sums that each spoils.

use super::{
    Pyramid,
    wall::{Trio, brick_name},
};
use crate::{
    Error, Result,
    puzzles::{
        Marking,
        marking::{Mistake, wrong_length},
    },
};

pub(super) fn mark(Pyramid { given, solution }: &Pyramid, answer: &str) -> Result<Marking> {
    let read = |word: &str| match word.parse::<u32>() {
        Ok(number) => Ok(Some(i64::from(number))),
        Err(_) if [".", "_", "?"].contains(&word) => Ok(None),
        Err(_) => Err(Error::new(format!("the answer has {word:?} in it"))
            .with_hint("write the rows from the top, as in 9/4,5/1,3,2, with . for an empty brick")),
    };
    let words =
        answer.split(|c: char| c.is_whitespace() || ",;/|".contains(c)).filter(|word| !word.is_empty());
    let written: Vec<Option<i64>> = words.map(read).collect::<Result<_>>()?;
    if written.len() != solution.len() {
        return Err(wrong_length(written.len(), solution.len(), "bricks"));
    }
    // A given brick need not be copied.
    let bricks: Vec<Option<i64>> =
        written.iter().zip(&given.bricks).map(|(written, given)| written.or(*given)).collect();

    let mut marking = Marking { unfinished: bricks.contains(&None), ..Marking::default() };
    for (cell, &right) in solution.iter().enumerate() {
        let Some(number) = bricks[cell].filter(|&number| number != right) else { continue };
        let mut text = format!("In {}, {number} is wrong", brick_name(cell));
        let mut clashes = Vec::new();
        for Trio { top, left, right } in Trio::all(given.rows) {
            let trio = [top, left, right];
            if let [Some(sum), Some(a), Some(b)] = trio.map(|brick| bricks[brick])
                && trio.contains(&cell)
                && a + b != sum
            {
                text += &format!("{} {a} + {b} is not {sum}", if clashes.is_empty() { ":" } else { ";" });
                clashes.extend(trio.into_iter().filter(|&brick| brick != cell));
            }
        }
        clashes.sort_unstable();
        marking.mistakes.push(Mistake { cell, clashes, text: text + "." });
    }
    Ok(marking)
}

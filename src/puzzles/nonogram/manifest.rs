//! A nonogram's fields in the manifest, both ways, and answers written in its notation.

use serde::{Deserialize, Serialize};

use super::{Nonogram, solver::Clues};
use crate::{
    Error, Result,
    puzzles::{Description, Marking, finding::cell_name},
};

#[derive(Serialize, Deserialize)]
struct Fields {
    row_clues: Vec<Vec<usize>>,
    column_clues: Vec<Vec<usize>>,
    picture: Option<String>,
}

fn grid_text(filled: &[bool], side: usize) -> String {
    let row = |row: &[bool]| row.iter().map(|&filled| if filled { '#' } else { '.' }).collect::<String>();
    filled.chunks(side).map(row).collect::<Vec<_>>().join("/")
}

pub(super) fn describe(Nonogram { clues, filled, picture }: &Nonogram) -> Description {
    let fields = Fields {
        row_clues: clues.rows.clone(),
        column_clues: clues.columns.clone(),
        picture: picture.clone(),
    };
    let side = clues.side();
    Description::new(side, Description::blank_square(side), grid_text(filled, side), &fields)
}

/// The nonogram that a manifest's clues make. Its stored solution is not trusted.
pub(super) fn restore(side: usize, description: &Description) -> Result<Nonogram> {
    let mend = |fault: String| Error::new(format!("in a nonogram, {fault}")).with_hint("correct that field");
    let Fields { row_clues, column_clues, picture } = description.fields()?;
    if description.puzzle.trim() != Description::blank_square(side) {
        return Err(mend(format!("\"puzzle\" must be {side} rows of {side} dots, with / between")));
    }
    let mut clues = Clues { rows: row_clues, columns: column_clues };
    for (field, lines) in [("row_clues", &mut clues.rows), ("column_clues", &mut clues.columns)] {
        lines.iter_mut().for_each(|runs| runs.retain(|&run| run > 0));
        if lines.len() != side || lines.iter().any(|runs| runs.len() > side) {
            return Err(mend(format!(
                "\"{field}\" must have {side} lists of runs, each for a line of {side}"
            )));
        }
    }
    Ok(Nonogram { filled: clues.solve()?.filled, clues, picture })
}

/// A dot may be a square that is not yet filled, so only a `#` can be a mistake.
pub(super) fn mark(nonogram: &Nonogram, answer: &str) -> Result<Marking> {
    let squares: Vec<char> = answer.chars().filter(|&c| !c.is_whitespace() && c != '/').collect();
    if squares.len() != nonogram.filled.len() || squares.iter().any(|square| !"#.".contains(*square)) {
        return Err(Error::new(format!("the answer is not {} squares of # and .", nonogram.filled.len()))
            .with_hint("write every square row by row, with # for a filled one and . for the others"));
    }
    let mut marking = Marking::default();
    for (cell, (&written, &filled)) in squares.iter().zip(&nonogram.filled).enumerate() {
        marking.unfinished |= filled && written == '.';
        if written == '#' && !filled {
            let text = format!("The square at {} should be empty.", cell_name(cell, nonogram.clues.side()));
            marking.add_mistake(cell, text);
        }
    }
    Ok(marking)
}

//! A round maze's fields in the manifest, both ways.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    RoundMaze,
    rings::{CENTRE, Rings},
};
use crate::{
    Error, Result,
    puzzles::{Description, Status, passages::Passages},
};

const RINGS: RangeInclusive<usize> = 1..=30;

#[derive(Serialize, Deserialize)]
struct Fields {
    cells: usize,
    passages: Vec<(usize, usize)>,
    start: usize,
    goal: usize,
}

fn joined(numbers: impl Iterator<Item = usize>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}

/// How many cells the centre and each ring have.
fn ring_sizes(rings: &Rings) -> String {
    joined((0..=rings.count()).map(|ring| rings.cells(ring).len()))
}

pub(super) fn describe(maze: &RoundMaze) -> Description {
    let rings = &maze.rings;
    let cells = rings.cell_count();
    let onward = |cell| rings.passages(cell).filter(move |&next| next > cell).map(move |next| (cell, next));
    let mut passages: Vec<_> = (0..cells).flat_map(onward).collect();
    passages.sort_unstable();
    let fields = Fields { cells, passages, start: rings.start, goal: CENTRE };
    Description::new(rings.count(), ring_sizes(rings), joined(maze.route().into_iter()), &fields)
}

/// The maze that a manifest describes. Its stored solution is not trusted.
pub(super) fn restore(description: &Description) -> Result<RoundMaze> {
    let rings = read(description)?;
    rings.only_route()?;
    Ok(RoundMaze { rings })
}

pub(super) fn diagnose(description: &Description) -> Status {
    read(description).map_or(Status::Unproved, |rings| rings.diagnose())
}

fn read(description: &Description) -> Result<Rings> {
    let mend =
        |fault: String| Error::new(format!("in a round maze, {fault}")).with_hint("correct that field");
    let count = usize::from(description.size);
    if !RINGS.contains(&count) {
        return Err(mend(format!("\"size\" must be from {} to {} rings", RINGS.start(), RINGS.end())));
    }
    let Fields { cells, passages, start, goal } = description.fields()?;
    let mut rings = Rings::new(count);
    let (sizes, all, rim) = (ring_sizes(&rings), rings.cell_count(), rings.cells(count));
    if description.puzzle.trim() != sizes || cells != all {
        return Err(mend(format!("{count} rings have \"puzzle\" {sizes}, and {all} \"cells\"")));
    }
    if !rim.contains(&start) || goal != CENTRE {
        return Err(mend(format!(
            "\"start\" must be from {} to {}, and \"goal\" {CENTRE}",
            rim.start,
            rim.end - 1
        )));
    }
    rings.start = start;
    for (one, other) in passages {
        let (inner, outer) = (one.min(other), one.max(other));
        if outer >= all || rings.neighbours(outer).all(|next| next != inner) {
            return Err(mend(format!("the passage [{one}, {other}] does not join two neighbours")));
        }
        rings.join(inner, outer);
    }
    Ok(rings)
}

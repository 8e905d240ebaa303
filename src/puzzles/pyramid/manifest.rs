//! A pyramid's fields in the manifest, both ways.

use std::ops::RangeInclusive;

use super::{
    Pyramid, Technique, Wall, solver, steps,
    wall::{brick_count, brick_name},
};
use crate::{
    Error, Result,
    puzzles::{Description, Status},
};

/// The limits keep every number legible in its brick.
const ROWS: RangeInclusive<usize> = 2..=8;
const NUMBERS: RangeInclusive<i64> = 1..=9999;

pub(super) fn describe(Pyramid { given, solution }: &Pyramid) -> Description {
    let full = Wall { rows: given.rows, bricks: solution.iter().copied().map(Some).collect() };
    let technique = steps::hardest(given).map(Technique::name);
    let details =
        [("technique", technique.into()), ("rows", given.rows.into()), ("columns", given.rows.into())];
    Description {
        size: given.rows as u8,
        puzzle: write(given),
        solution: write(&full),
        details: details.into_iter().map(|(name, value)| (name.into(), value)).collect(),
    }
}

fn write(wall: &Wall) -> String {
    let brick = |number: &Option<i64>| number.map_or(".".into(), |number| number.to_string());
    let row = |row: usize| {
        wall.bricks[brick_count(row)..brick_count(row + 1)].iter().map(brick).collect::<Vec<_>>().join(",")
    };
    (0..wall.rows).map(row).collect::<Vec<_>>().join("/")
}

/// The pyramid that a manifest describes. Only its `puzzle` is read.
pub(super) fn restore(description: &Description) -> Result<Pyramid> {
    let given = read(&description.puzzle)?;
    let solution = solver::only_solution(&given)?;
    if !NUMBERS.contains(&solution[0]) {
        return Err(mend(format!(
            "the top brick comes to {}, past the limit of {}",
            solution[0],
            NUMBERS.end()
        )));
    }
    Ok(Pyramid { given, solution })
}

pub(super) fn diagnose(description: &Description) -> Status {
    read(&description.puzzle).ok().and_then(|wall| solver::solve(&wall).err()).unwrap_or(Status::Unproved)
}

fn read(text: &str) -> Result<Wall> {
    let rows = text.split('/').count();
    if !ROWS.contains(&rows) {
        return Err(mend(format!("there must be from {} to {} rows", ROWS.start(), ROWS.end())));
    }
    let mut bricks = Vec::new();
    for (length, row) in (1..).zip(text.split('/')) {
        let found = row.split(',').count();
        if found != length {
            return Err(mend(format!("row {length} has {found} bricks instead of {length}")));
        }
        for brick in row.split(',').map(str::trim) {
            let number = brick.parse().ok().filter(|number| NUMBERS.contains(number));
            if number.is_none() && brick != "." {
                let (name, most) = (brick_name(bricks.len()), NUMBERS.end());
                return Err(mend(format!("{name} is neither a dot nor a whole number from 1 to {most}")));
            }
            bricks.push(number);
        }
    }
    Ok(Wall { rows, bricks })
}

fn mend(fault: String) -> Error {
    Error::new(format!("in a pyramid, {fault}")).with_hint("write the rows from the top, as in 9/.,5/1,.,.")
}

//! A maze's fields in the manifest, both ways.

use std::ops::RangeInclusive;

use super::{Direction, Maze, Plan, plan::bit};
use crate::{
    Error, Result,
    puzzles::{Description, Status, finding::cell_name, passages::Passages},
};

/// A table in Word has at most so many columns.
pub(super) const COLUMNS: RangeInclusive<usize> = 2..=63;
pub(super) const ROWS: RangeInclusive<usize> = 2..=90;
/// Stands where a shape has no square.
const NO_SQUARE: char = '#';

pub(super) fn describe(maze: &Maze) -> Description {
    let Plan { rows, columns, start, goal, .. } = maze.plan;
    let details = [("rows", rows), ("columns", columns), ("start", start), ("goal", goal)];
    let details = details.into_iter().map(|(name, number)| (name.into(), number.into()));
    let square = |(cell, open)| if maze.plan.has_cell(cell) { format!("{open:X}") } else { NO_SQUARE.into() };
    Description {
        size: columns as u8,
        puzzle: maze.plan.open.iter().enumerate().map(square).collect(),
        solution: maze.directions.iter().copied().map(Direction::letter).collect(),
        details: details.chain(maze.shape.clone().map(|shape| ("shape".into(), shape.into()))).collect(),
    }
}

/// The maze that a manifest describes. Its stored solution is not trusted.
pub(super) fn restore(description: &Description) -> Result<Maze> {
    let plan = read(description)?;
    let route = plan.only_route()?;
    let shape = description.details.get("shape").and_then(|shape| shape.as_str()).map(String::from);
    Ok(Maze { shape, ..Maze::new(plan, &route) })
}

pub(super) fn diagnose(description: &Description) -> Status {
    read(description).map_or(Status::Unproved, |plan| plan.diagnose())
}

fn read(description: &Description) -> Result<Plan> {
    let number = |field: &str, range: RangeInclusive<usize>, usual: Option<usize>| {
        let given = description.details.get(field);
        let number = given.map_or(usual, |value| usize::try_from(value.as_u64()?).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            mend(format!("\"{field}\" must be a number from {} to {}", range.start(), range.end()))
        })
    };
    let rows = number("rows", ROWS, Some(description.size.into()))?;
    let columns = number("columns", COLUMNS, Some(description.size.into()))?;
    let area = rows * columns;
    let text = description.puzzle.trim();
    if text.chars().count() != area {
        return Err(mend(format!("\"puzzle\" has {} squares instead of {area}", text.chars().count())));
    }
    let sides = |(cell, digit): (usize, char)| {
        digit.to_digit(16).map(|open| open as u8).or((digit == NO_SQUARE).then_some(0)).ok_or_else(|| {
            mend(format!("{} is {digit:?} rather than a hexadecimal digit", cell_name(cell, columns)))
        })
    };
    let mut plan = Plan {
        rows,
        columns,
        open: text.chars().enumerate().map(sides).collect::<Result<_>>()?,
        inside: text.contains(NO_SQUARE).then(|| text.chars().map(|square| square != NO_SQUARE).collect()),
        start: number("start", 0..=columns - 1, None)?,
        goal: number("goal", area - columns..=area - 1, None)?,
    };
    if !plan.has_cell(plan.start) || !plan.has_cell(plan.goal) {
        return Err(mend("\"start\" and \"goal\" must be squares of its shape".into()));
    }
    // The gates may be written as open sides too.
    plan.open[plan.start] &= !bit(Direction::Up);
    plan.open[plan.goal] &= !bit(Direction::Down);
    check_walls(&plan)?;
    Ok(plan)
}

/// Each open side must face another open side.
fn check_walls(plan: &Plan) -> Result<()> {
    for cell in 0..plan.open.len() {
        for way in Direction::ALL.into_iter().filter(|&way| plan.open[cell] & bit(way) != 0) {
            let fault = match plan.beside(cell, way) {
                Some(next) if Direction::ALL.iter().any(|&back| plan.step(next, back) == Some(cell)) => {
                    continue;
                }
                Some(_) => "but the next square has a wall there",
                None => "out of the maze",
            };
            return Err(mend(format!(
                "{} is open going {}, {fault}",
                cell_name(cell, plan.columns),
                way.name()
            )));
        }
    }
    Ok(())
}

fn mend(fault: String) -> Error {
    Error::new(format!("in a maze, {fault}")).with_hint("correct that field")
}

//! Counting a pyramid's solutions. Each given brick is a linear equation in the bottom row.

use super::wall::{Wall, built_on};
use crate::{Error, Result, puzzles::Status};

/// How many bottom rows are tried where the equations leave bricks free: a moment's work.
const MOST_TRIES: usize = 200_000;

/// A factor for each brick of the bottom row, and last what they add up to.
type Equation = Vec<i128>;

pub(super) fn only_solution(wall: &Wall) -> Result<Vec<i64>> {
    solve(wall).map_err(|status| {
        let (fault, hint) = match status {
            Status::None => {
                ("has no solution in whole numbers from 1", "compare the bricks with their source")
            }
            Status::Multiple => ("has more than one solution", "a brick may be missing"),
            _ => ("leaves too many bricks free to count its solutions", "give more of them"),
        };
        Error::new(format!("the pyramid {fault}")).with_hint(hint)
    })
}

/// Every brick of the one solution.
pub(super) fn solve(wall: &Wall) -> Result<Vec<i64>, Status> {
    let pivots = reduced(equations(wall)).ok_or(Status::None)?;
    let free: Vec<usize> =
        (0..wall.rows).filter(|&brick| pivots.iter().all(|(pivot, _)| *pivot != brick)).collect();
    // A brick below a given one is smaller than it, and any other may as well be 1 or 2.
    let most = wall.bricks.iter().flatten().fold(2, |most, &number| number.max(most));
    let mut bottom = vec![1; wall.rows];
    let mut found = None;
    for _ in 0..MOST_TRIES {
        if complete(&mut bottom, &pivots) && found.replace(built_on(&bottom)).is_some() {
            return Err(Status::Multiple);
        }
        let Some(next) = free.iter().position(|&brick| bottom[brick] < most) else {
            return found.ok_or(Status::None);
        };
        free[..next].iter().for_each(|&brick| bottom[brick] = 1);
        bottom[free[next]] += 1;
    }
    Err(Status::Unproved)
}

fn equations(wall: &Wall) -> Vec<Equation> {
    let alone = |brick| built_on(&(0..wall.rows).map(|other| i64::from(other == brick)).collect::<Vec<_>>());
    let shares: Vec<Vec<i64>> = (0..wall.rows).map(alone).collect();
    let equation = |(brick, number): (usize, &Option<i64>)| {
        Some(shares.iter().map(|share| share[brick]).chain([(*number)?]).map(i128::from).collect())
    };
    wall.bricks.iter().enumerate().filter_map(equation).collect()
}

/// Gauss-Jordan elimination in whole numbers: equations that each have a brick to themselves, with
/// that brick. `None` if the given ones contradict each other.
fn reduced(equations: Vec<Equation>) -> Option<Vec<(usize, Equation)>> {
    let mut pivots: Vec<(usize, Equation)> = Vec::new();
    for mut equation in equations {
        pivots.iter().for_each(|(brick, pivot)| eliminate(&mut equation, *brick, pivot));
        match equation.iter().position(|&factor| factor != 0) {
            Some(brick) if brick + 1 == equation.len() => return None,
            Some(brick) => {
                pivots.iter_mut().for_each(|(_, earlier)| eliminate(earlier, brick, &equation));
                pivots.push((brick, equation));
            }
            None => {}
        }
    }
    Some(pivots)
}

/// Takes a multiple of `pivot` from a multiple of `equation`, so that `brick` drops out of it.
fn eliminate(equation: &mut Equation, brick: usize, pivot: &Equation) {
    let factor = equation[brick];
    for (term, pivot_term) in equation.iter_mut().zip(pivot) {
        *term = *term * pivot[brick] - pivot_term * factor;
    }
    let divisor = equation.iter().fold(0, |divisor, term| greatest_divisor(divisor, term.abs())).max(1);
    equation.iter_mut().for_each(|term| *term /= divisor);
}

fn greatest_divisor(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}

/// Works out the other bricks of `bottom` from its free ones, and says whether they are whole
/// numbers from 1.
fn complete(bottom: &mut [i64], pivots: &[(usize, Equation)]) -> bool {
    pivots.iter().all(|(brick, equation)| {
        let others = (0..bottom.len()).filter(|other| other != brick);
        let rest = equation[bottom.len()]
            - others.map(|other| equation[other] * i128::from(bottom[other])).sum::<i128>();
        bottom[*brick] = (rest / equation[*brick]) as i64;
        rest % equation[*brick] == 0 && bottom[*brick] >= 1
    })
}

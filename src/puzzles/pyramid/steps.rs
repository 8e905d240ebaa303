//! Filling a pyramid as a person would, always by the easiest technique that finds a brick.

use std::fmt;

use super::wall::{Trio, Wall, brick_count, brick_name};

/// Easiest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Technique {
    /// A brick from the two below it.
    Add,
    /// A brick from its neighbour and the one above them.
    Subtract,
    /// The middle one of three bricks, which counts twice in the brick two rows above it.
    Halve,
    /// Calling a brick x, and going on until a sum tells what x is.
    Unknown,
}

impl Technique {
    /// As in the manifest and in the output of `grade`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Add => "add",
            Self::Subtract => "subtract",
            Self::Halve => "halve",
            Self::Unknown => "unknown",
        }
    }
}

#[derive(Debug)]
pub(super) struct Step {
    pub technique: Technique,
    pub brick: usize,
    pub number: i64,
    /// A sum such as `9 − 4 = 5`; for [`Technique::Unknown`], sentences.
    pub working: String,
}

impl Step {
    pub(super) fn tell(&self) -> String {
        let Self { number, working, .. } = self;
        let brick = brick_name(self.brick);
        match self.technique {
            Technique::Add => format!("For {brick}, add the two bricks below it: {working}."),
            Technique::Subtract => {
                format!("For {brick}, take its neighbour from the brick above them: {working}.")
            }
            Technique::Halve => format!(
                "The brick two rows above {brick} holds it twice and each of its neighbours once. So it is {working}."
            ),
            Technique::Unknown => format!("Write x in {brick}.\n{working}\nSo x is {number}."),
        }
    }
}

/// The steps for a wall that has a solution, for as far as the techniques go.
pub(super) fn all(given: &Wall) -> Vec<Step> {
    let mut wall = given.clone();
    let next = || {
        let step =
            add(&wall).or_else(|| subtract(&wall)).or_else(|| halve(&wall)).or_else(|| unknown(&wall))?;
        wall.bricks[step.brick] = Some(step.number);
        Some(step)
    };
    std::iter::from_fn(next).collect()
}

/// The hardest technique that finishing the wall takes; `None` if they do not finish it.
pub(super) fn hardest(given: &Wall) -> Option<Technique> {
    let steps = all(given);
    let blanks = given.bricks.iter().filter(|brick| brick.is_none()).count();
    let hardest = steps.iter().map(|step| step.technique).max().unwrap_or(Technique::Add);
    (steps.len() == blanks).then_some(hardest)
}

fn add(Wall { rows, bricks }: &Wall) -> Option<Step> {
    Trio::all(*rows).filter(|trio| bricks[trio.top].is_none()).find_map(|trio| {
        let (left, right) = (bricks[trio.left]?, bricks[trio.right]?);
        let number = left + right;
        Some(Step {
            technique: Technique::Add,
            brick: trio.top,
            number,
            working: format!("{left} + {right} = {number}"),
        })
    })
}

fn subtract(Wall { rows, bricks }: &Wall) -> Option<Step> {
    Trio::all(*rows).find_map(|trio| {
        let top = bricks[trio.top]?;
        let (brick, neighbour) = match (bricks[trio.left], bricks[trio.right]) {
            (None, Some(right)) => (trio.left, right),
            (Some(left), None) => (trio.right, left),
            _ => return None,
        };
        let number = top - neighbour;
        Some(Step {
            technique: Technique::Subtract,
            brick,
            number,
            working: format!("{top} − {neighbour} = {number}"),
        })
    })
}

fn halve(Wall { rows, bricks }: &Wall) -> Option<Step> {
    (0..brick_count(rows - 2)).find_map(|peak| {
        let brick = Trio::under(Trio::under(peak).left).right;
        let (top, left, right) = (bricks[peak]?, bricks[brick - 1]?, bricks[brick + 1]?);
        let number = (top - left - right) / 2;
        let working = format!("({top} − {left} − {right}) ÷ 2 = {number}");
        bricks[brick].is_none().then_some(Step { technique: Technique::Halve, brick, number, working })
    })
}

/// So many times x, and a number.
#[derive(Debug, Clone, Copy)]
struct Term {
    times: i64,
    plus: i64,
}

impl Term {
    /// This term with `other` added, or taken away if `sign` is -1.
    fn with(self, sign: i64, other: Self) -> Self {
        Self { times: self.times + sign * other.times, plus: self.plus + sign * other.plus }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let x = if self.times.abs() == 1 { "x".into() } else { format!("{}x", self.times.abs()) };
        match (self.times, self.plus) {
            (0, plus) => write!(f, "{plus}"),
            (..0, plus) => write!(f, "{plus} − {x}"),
            (_, 0) => write!(f, "{x}"),
            (_, plus @ ..0) => write!(f, "{x} − {}", -plus),
            (_, plus) => write!(f, "{x} + {plus}"),
        }
    }
}

/// The brick that tells its number soonest when it is called x.
fn unknown(wall: &Wall) -> Option<Step> {
    let blanks = (0..wall.bricks.len()).rev().filter(|&brick| wall.bricks[brick].is_none());
    blanks.filter_map(|brick| suppose(wall, brick)).min_by_key(|step| step.working.lines().count())
}

fn suppose(wall: &Wall, unknown: usize) -> Option<Step> {
    let mut terms: Vec<_> =
        wall.bricks.iter().map(|number| number.map(|plus| Term { times: 0, plus })).collect();
    terms[unknown] = Some(Term { times: 1, plus: 0 });
    // Each brick that was worked out, and from which trio.
    let mut worked: Vec<(usize, Trio)> = Vec::new();
    let (last, top, sum) = loop {
        let telling = Trio::all(wall.rows).find_map(|trio| {
            let (top, sum) = (terms[trio.top]?, terms[trio.left]?.with(1, terms[trio.right]?));
            (top.times != sum.times).then_some((trio, top, sum))
        });
        if let Some(found) = telling {
            break found;
        }
        let (brick, term, trio) = Trio::all(wall.rows).find_map(|trio| {
            match (terms[trio.top], terms[trio.left], terms[trio.right]) {
                (None, Some(left), Some(right)) => Some((trio.top, left.with(1, right), trio)),
                (Some(top), None, Some(right)) => Some((trio.left, top.with(-1, right), trio)),
                (Some(top), Some(left), None) => Some((trio.right, top.with(-1, left), trio)),
                _ => None,
            }
        })?;
        terms[brick] = Some(term);
        worked.push((brick, trio));
    };

    // Backwards from the last sum, leaving out the bricks that it does not rest on.
    let mut lines =
        vec![format!("The two bricks below {} add up to {sum}, which must be {top}.", brick_name(last.top))];
    let mut needed = vec![last.top, last.left, last.right];
    for (brick, trio) in worked.into_iter().rev() {
        if needed.contains(&brick) {
            needed.extend([trio.top, trio.left, trio.right]);
            lines.push(format!("Then {} is {}.", brick_name(brick), terms[brick]?));
        }
    }
    lines.reverse();
    let number = (top.plus - sum.plus) / (sum.times - top.times);
    Some(Step { technique: Technique::Unknown, brick: unknown, number, working: lines.join("\n") })
}

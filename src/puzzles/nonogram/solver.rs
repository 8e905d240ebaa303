//! Solving a nonogram one line at a time, which proves that it has one answer and needs no guess.

use crate::{Error, Result};

/// The runs of each row from the top, and of each column from the left. The grid is square.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Clues {
    pub rows: Vec<Vec<usize>>,
    pub columns: Vec<Vec<usize>>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Line {
    pub is_row: bool,
    pub index: usize,
}

/// What one look at one line settles.
#[derive(Debug)]
pub(super) struct Step {
    /// From 1. A pass looks at every row, and then at every column.
    pub pass: usize,
    pub line: Line,
    /// Places along the line, from 0.
    pub filled: Vec<usize>,
    pub empty: Vec<usize>,
}

pub(super) struct Solving {
    pub filled: Vec<bool>,
    pub passes: usize,
    pub steps: Vec<Step>,
}

impl Line {
    fn all(side: usize) -> impl Iterator<Item = Self> {
        [true, false].into_iter().flat_map(move |is_row| (0..side).map(move |index| Self { is_row, index }))
    }

    fn square(self, place: usize, side: usize) -> usize {
        if self.is_row { self.index * side + place } else { place * side + self.index }
    }

    fn name(self) -> String {
        format!("{} {}", if self.is_row { "row" } else { "column" }, self.index + 1)
    }
}

impl Clues {
    pub(super) fn of(side: usize, filled: &[bool]) -> Self {
        let runs = |line: Line| {
            let squares: Vec<bool> = (0..side).map(|place| filled[line.square(place, side)]).collect();
            squares.split(|filled| !filled).map(<[bool]>::len).filter(|&run| run > 0).collect()
        };
        let mut rows: Vec<Vec<usize>> = Line::all(side).map(runs).collect();
        Self { columns: rows.split_off(side), rows }
    }

    pub(super) fn side(&self) -> usize {
        self.rows.len()
    }

    fn runs(&self, line: Line) -> &[usize] {
        if line.is_row { &self.rows[line.index] } else { &self.columns[line.index] }
    }

    /// All that one line at a time can settle, and the steps that do.
    fn settle(&self) -> Result<(Vec<Option<bool>>, Vec<Step>)> {
        let side = self.side();
        let mut grid: Vec<Option<bool>> = vec![None; side * side];
        let mut steps: Vec<Step> = Vec::new();
        for pass in 1.. {
            let before = steps.len();
            for line in Line::all(side) {
                steps.extend(self.look_at(line, pass, &mut grid)?);
            }
            if steps.len() == before {
                break;
            }
        }
        Ok((grid, steps))
    }

    /// The squares that a picture's own clues leave open.
    pub(super) fn unsettled(&self) -> Vec<usize> {
        let (grid, _) = self.settle().expect("a picture fits its own clues");
        (0..grid.len()).filter(|&square| grid[square].is_none()).collect()
    }

    pub(super) fn solve(&self) -> Result<Solving> {
        let (grid, steps) = self.settle()?;
        let filled = grid.into_iter().collect::<Option<Vec<bool>>>().ok_or_else(|| {
            Error::new("this nonogram cannot be finished one line at a time")
                .with_hint("it needs a guess, or has several answers; change its picture a little")
        })?;
        Ok(Solving { filled, passes: steps.last().map_or(1, |step| step.pass), steps })
    }

    /// Writes into the grid all that a line's runs force.
    fn look_at(&self, line: Line, pass: usize, grid: &mut [Option<bool>]) -> Result<Option<Step>> {
        let side = self.side();
        let known: Vec<Option<bool>> = (0..side).map(|place| grid[line.square(place, side)]).collect();
        let forced = forced(self.runs(line), &known).ok_or_else(|| {
            Error::new(format!("this nonogram has no answer: the runs of {} do not fit", line.name()))
                .with_hint("correct its clues")
        })?;
        let mut step = Step { pass, line, filled: Vec::new(), empty: Vec::new() };
        for place in (0..side).filter(|&place| known[place] != forced[place]) {
            grid[line.square(place, side)] = forced[place];
            if forced[place] == Some(true) { step.filled.push(place) } else { step.empty.push(place) }
        }
        Ok((known != forced).then_some(step))
    }
}

/// Each square on which all ways of placing the runs agree. `None` if there is no way. A line has
/// at most 62 squares.
pub(super) fn forced(runs: &[usize], known: &[Option<bool>]) -> Option<Vec<Option<bool>>> {
    // Sets of places, a bit for each. An empty square is added at the end, so that one follows every run.
    let side = known.len();
    if runs.iter().any(|&run| run > side) {
        return None;
    }
    let unless =
        |other: bool| known.iter().rfold(0_u64, |set, &own| set << 1 | u64::from(own != Some(other)));
    let (may_fill, may_empty) = (unless(false), unless(true) | 1 << side);
    // Where a run can start, if what follows its empty square must start in `then`.
    let starts = |run: usize, then: u64| {
        (0..run).fold(may_empty >> run & then >> (run + 1), |starts, square| starts & may_fill >> square)
    };
    // For each run, and for the end: from where it and all after it can be placed.
    let mut can_end = vec![0; runs.len() + 1];
    for next in (0..=runs.len()).rev() {
        let first = runs.get(next).map_or(1 << (side + 1), |&run| starts(run, can_end[next + 1]));
        can_end[next] = spread(first, |places| places >> 1 & may_empty);
    }
    let (mut reached, mut can_fill, mut can_empty) = (can_end[0] & 1, 0, 0);
    for next in 0..=runs.len() {
        let gaps = may_empty & can_end[next] >> 1;
        reached = spread(reached, |places| (places & gaps) << 1);
        can_empty |= reached & gaps;
        if let Some(&run) = runs.get(next) {
            let starts = reached & starts(run, can_end[next + 1]);
            can_fill |= (0..run).fold(0, |squares, square| squares | starts << square);
            can_empty |= starts << run;
            reached = starts << (run + 1);
        }
    }
    let square =
        |place: usize| ((can_fill ^ can_empty) >> place & 1 == 1).then_some(can_fill >> place & 1 == 1);
    (can_end[0] & 1 == 1).then(|| (0..side).map(square).collect())
}

/// Some places, with all that any number of steps lead to.
fn spread(mut places: u64, step: impl Fn(u64) -> u64) -> u64 {
    while step(places) & !places != 0 {
        places |= step(places);
    }
    places
}

impl Step {
    pub(super) fn in_words(&self, clues: &Clues) -> String {
        let runs: Vec<String> = clues.runs(self.line).iter().map(usize::to_string).collect();
        let clue = if runs.is_empty() { "0".into() } else { runs.join(" ") };
        let parts = [("fill", &self.filled), ("cross out", &self.empty)].into_iter();
        let parts: Vec<String> = parts
            .filter(|(_, places)| !places.is_empty())
            .map(|(verb, places)| format!("{verb} {}", listed(places)))
            .collect();
        format!("In {}, whose clue is {clue}, {}.", self.line.name(), parts.join(", and "))
    }
}

/// "squares 2 to 5, 7".
fn listed(places: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{} to {}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    };
    let ranges: Vec<String> = places.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    format!("square{} {}", if places.len() == 1 { "" } else { "s" }, ranges.join(", "))
}

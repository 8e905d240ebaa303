//! Times the `sudoku` crate on files of 9×9 puzzles, one to a line, with its uniqueness check.
//!
//! Prints the puzzles per second, a tab and the file's name. Reading and parsing are not timed.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use sudoku::Sudoku;

const TIME_PER_FILE: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    if paths.is_empty() {
        return Err("usage: peer-solver FILE...".into());
    }
    for path in paths {
        let text = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        let puzzles: Vec<Sudoku> = text.lines().map(Sudoku::from_str_line).collect::<Result<_, _>>()?;
        let (start, mut solved) = (Instant::now(), 0);
        while start.elapsed() < TIME_PER_FILE {
            if !puzzles.iter().all(|puzzle| puzzle.solution().is_some()) {
                return Err(format!("{path}: a puzzle does not have exactly one solution").into());
            }
            solved += puzzles.len();
        }
        println!("{:.0}\t{path}", solved as f64 / start.elapsed().as_secs_f64());
    }
    Ok(())
}

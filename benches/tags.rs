//! What tags cost, in time and in size, through the real binary: `cargo bench --bench tags`.
//!
//! It fails if they make a book take more than 1.4 times as long.

use std::{
    process::{Command, ExitCode},
    time::Instant,
};

const MOST: f64 = 1.4;

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("book.pdf");
    let mut is_within = true;
    for (count, runs) in [(10, 15), (125, 3), (1250, 3)] {
        // The least time, and the size in KB.
        let measure = |flag: &str| {
            let time = |_| {
                let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebook"));
                command.args(format!("--level 5..8 --count {count} --seed 42 --quiet {flag} -o").split(' '));
                let start = Instant::now();
                assert!(command.arg(&path).status().is_ok_and(|status| status.success()));
                start.elapsed()
            };
            let least = (0..runs).map(time).min().unwrap_or_default();
            (least, path.metadata().map_or(0, |file| file.len() / 1000))
        };
        let ((tagged, size), (plain, plain_size)) = (measure("--tags"), measure("--no-tags"));
        let ratio = tagged.as_secs_f64() / plain.as_secs_f64();
        println!(
            "{} puzzles: {tagged:.2?} and {size} KB, against {plain:.2?} and {plain_size} KB: {ratio:.2} times",
            8 * count
        );
        is_within &= ratio <= MOST;
    }
    if is_within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

//! The time to generate and prove one puzzle, for every kind and level, through the real binary.
//!
//! `cargo bench --bench generate -- [COUNT] [KIND...]`
//!
//! It fails if any book does, or if a kind is over its time limit, so with a large count it is also
//! the long check that every seed finishes.

use std::{
    path::Path,
    process::{Command, ExitCode},
    time::{Duration, Instant},
};

const KINDS: &str = "animal:4 animal:6 animal:9 sudoku:4 sudoku:6 sudoku:8 sudoku:9 sudoku:12 sudoku:16 \
                     diagonal:6 diagonal:9 jigsaw:6 jigsaw:9 killer:6 killer:9 tictactoe snake";
const DEFAULT_COUNT: u32 = 20;

fn main() -> ExitCode {
    let mut arguments: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let count = arguments.first().and_then(|word| word.parse().ok());
    arguments.drain(..usize::from(count.is_some()));
    if arguments.is_empty() {
        arguments = KINDS.split_whitespace().map(String::from).collect();
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (manifest, count) = (folder.path().join("book.json"), count.unwrap_or(DEFAULT_COUNT));
    println!("Milliseconds a puzzle on one thread, over {count} puzzles, process included");
    println!("{:12}{}", "level", (1..=10).map(|level| format!("{level:>9}")).collect::<String>());
    let mut failures = Vec::new();
    for kind in &arguments {
        let cells = (1..=10).map(|level| match time(kind, level, count, &manifest) {
            Ok(Some(time)) => format!("{:9.3}", time.as_secs_f64() * 1000.0),
            Ok(None) => format!("{:>9}", "-"),
            Err(why) => {
                failures.push(format!("{kind}, level {level}: {why}"));
                format!("{:>9}", "failed")
            }
        });
        println!("{kind:12}{}", cells.collect::<String>());
    }
    failures.iter().for_each(|failure| eprintln!("{failure}"));
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The time for each puzzle; `None` if the level is not on offer.
fn time(kind: &str, level: u8, count: u32, manifest: &Path) -> Result<Option<Duration>, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebook"));
    command.args(["--kind", kind, "--level", &level.to_string(), "--count", &count.to_string()]);
    command.args(["--seed", "benchmark", "--jobs", "1", "--quiet", "-o"]).arg(manifest);
    let start = Instant::now();
    let output = command.output().map_err(|error| error.to_string())?;
    let (each, errors) = (start.elapsed() / count, String::from_utf8_lossy(&output.stderr));
    let is_large = kind.ends_with(":12") || kind.ends_with(":16");
    let limit = Duration::from_millis(if is_large { 3000 } else { 500 });
    match output.status.success() {
        true if each <= limit => Ok(Some(each)),
        true => Err(format!("{each:.2?} a puzzle is over the limit of {limit:?}")),
        false if errors.contains(&format!("has no level {level}")) => Ok(None),
        false => Err(errors.trim().into()),
    }
}

//! Grades a Sudoku and prints the way to its solution.
//!
//! `cargo run --example explain -- "1..4.41..1.32.4."`

use puzzlebook::Sudoku;

const SAMPLE: &str = "1..4.41..1.32.4.";

fn main() -> puzzlebook::Result<()> {
    let sudoku: Sudoku = std::env::args().nth(1).as_deref().unwrap_or(SAMPLE).parse()?;
    match sudoku.grade()? {
        Some(grade) => println!("Level {}; the hardest technique is {}.", grade.level(), grade.technique()),
        None => println!("Beyond level 10, so these steps stop short."),
    }
    for (number, step) in (1..).zip(sudoku.explain()?) {
        println!("{number}. {step}");
    }
    Ok(())
}

//! Writes a DOCX file for each level, then merges them: `cargo run --example merge`.

use puzzlebook::{BookSpec, Conversion};

fn main() -> puzzlebook::Result<()> {
    let levels = BookSpec::new().levels(5..=8).count(2).build()?.write("sudoku_level_{level}.docx")?;
    let merged = Conversion::new(levels.files().iter().map(|file| file.path())).write("merged.pdf")?;
    println!("merged.pdf: {} pages", merged.files()[0].pages().unwrap_or_default());
    Ok(())
}

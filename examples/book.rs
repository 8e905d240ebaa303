//! Makes a book as PDF and DOCX in the current folder: `cargo run --example book`.

use puzzlebook::BookSpec;

fn main() -> puzzlebook::Result<()> {
    let book = BookSpec::new()
        .levels(5..=8)
        .count(10)
        .seed("42")
        .set("title", "Puzzles for the holidays")
        .build()?;
    for path in ["holidays.pdf", "holidays.docx"] {
        let pages = book.write(path)?.files()[0].pages().unwrap_or_default();
        println!("{path}: {} puzzles on {pages} pages", book.puzzle_count());
    }
    Ok(())
}

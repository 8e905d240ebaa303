//! Tic-tac-toe a line at a time, for pipes and screen readers.

use std::io::{BufRead, Read, Write};

use super::Game;
use crate::{Error, Result};

const LONGEST_LINE: u64 = 65_536;

pub(super) fn play(game: &mut Game, mut input: impl BufRead, mut output: impl Write) -> Result<()> {
    writeln!(output, "You are X. Squares are numbered 1 to 9 from the top left; q quits.")?;
    write_board(game, &mut output)?;
    loop {
        let over = game.outcome().is_some();
        writeln!(output, "{}", if over { "Play again? (y/n)" } else { "Your move (1-9):" })?;
        output.flush()?;
        let Some(answer) = read_line(&mut input)? else { return Ok(()) };
        match (over, answer.as_str(), answer.parse::<usize>()) {
            (_, "q" | "quit", _) | (true, "n" | "no", _) => return Ok(()),
            (true, "y" | "yes", _) => {
                game.restart();
                write_board(game, &mut output)?;
            }
            (true, ..) => writeln!(output, "Please answer y or n.")?,
            (false, _, Ok(number @ 1..=9)) => match game.play(number - 1) {
                Ok(()) => write_board(game, &mut output)?,
                Err(complaint) => writeln!(output, "{complaint}")?,
            },
            (false, ..) => writeln!(output, "That is not a square. Type a number from 1 to 9.")?,
        }
    }
}

/// The next line in lower case, or `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE {
        return Err(
            Error::new("a line of input is past the limit of 64 KiB").with_hint("give one move a line")
        );
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{FEFF}').trim().to_lowercase()))
}

fn write_board(game: &Game, output: &mut impl Write) -> Result<()> {
    if let Some(reply) = game.reply {
        writeln!(output, "The computer takes {}.", reply + 1)?;
    }
    let square = |square: usize| game.mark(square).unwrap_or(char::from(b'1' + square as u8));
    let rows =
        [0, 3, 6].map(|first| format!(" {} | {} | {}", square(first), square(first + 1), square(first + 2)));
    writeln!(output, "\n{}\n", rows.join("\n---+---+---\n"))?;
    if let Some(outcome) = game.outcome() {
        writeln!(output, "{}", outcome.words())?;
    }
    Ok(())
}

//! The command line: flags, progress, messages and exit codes.

mod check;
mod console;
mod play;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::Result;
use console::Console;

#[derive(Debug, Parser)]
#[command(name = "puzzlebook", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    console: Console,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Check(check::Command),
    /// Play Sudoku, tic-tac-toe or snake in the terminal
    #[command(subcommand)]
    Play(play::Command),
}

/// Runs the `puzzlebook` command with the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    cli.console.conclude(dispatch(cli.command, &cli.console))
}

fn dispatch(command: Command, console: &Console) -> Result<ExitCode> {
    console.start_threads()?;
    match command {
        Command::Check(command) => check::run(command, console),
        Command::Play(command) => play::run(command, console),
    }
}

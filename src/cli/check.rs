//! Commands.

use std::process::ExitCode;

use super::Console;
use crate::Result;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command, _console: &Console) -> Result<ExitCode> {
    match command {}
}

//! The `puzzlebook` command.

fn main() -> std::process::ExitCode {
    puzzlebook::run_command_line()
}

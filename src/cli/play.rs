//! The flags of the terminal games.

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use clap::{Args, builder::RangedU64ValueParser, value_parser};
use indicatif::ProgressBar;

use super::{Console, inputs};
use crate::{
    Error, Result,
    play::{
        snake::{self, Rules, Strategy},
        sudoku::{self, Dealer, Game},
        tictactoe::{self, Opponent},
    },
    puzzles::{Kind, levels_called},
};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Solve a Sudoku, with pencil marks, hints and a saved game
    #[command(after_help = "Examples:
  puzzlebook play sudoku --level 7 --seed \"rainy day\"
  puzzlebook play sudoku --kind killer
  puzzlebook play sudoku \"book.json\" --number 12")]
    Sudoku(SudokuFlags),
    /// Play tic-tac-toe against the computer
    #[command(visible_alias = "tic-tac-toe")]
    Tictactoe(TicTacToeFlags),
    /// Steer a snake to its apples, or watch it steer itself
    #[command(after_help = "Examples:
  puzzlebook play snake --size 20 --speed 10 --obstacles 12
  puzzlebook play snake --auto
  puzzlebook play snake --simulate 100 --size 30 --json")]
    Snake(SnakeFlags),
}

#[derive(Debug, Args)]
pub(super) struct SudokuFlags {
    /// A code, a grid, or a file that "solve" reads [default: a menu]
    #[arg(value_name = "CODE|FILE", conflicts_with_all = ["level", "seed"])]
    input: Option<OsString>,
    /// Which puzzle of the file [default: the first]
    #[arg(long, value_name = "N", requires = "input")]
    number: Option<usize>,
    /// Skip the menu: 1 to 10, or a word such as easy
    #[arg(long, value_parser = level)]
    level: Option<u8>,
    /// sudoku (the default), diagonal, jigsaw or killer
    #[arg(long, value_name = "KIND[:SIZE]")]
    kind: Option<String>,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
}

#[derive(Debug, Args)]
pub(super) struct TicTacToeFlags {
    /// How the computer plays
    #[arg(long, value_enum, ignore_case = true, default_value = "classic")]
    opponent: Opponent,
    /// Play line by line, as in a pipe; good with a screen reader
    #[arg(long)]
    plain: bool,
    /// The same seed gives the same replies
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
}

#[derive(Debug, Args)]
pub(super) struct SnakeFlags {
    /// Cells along a side, 4 to 100
    ///
    /// By default 45, or 20 for a pilot, or the most that fit.
    #[arg(long, value_name = "N", value_parser = between(4, 100))]
    size: Option<usize>,
    /// Steps a second, 1 to 1000
    ///
    /// By default 6, or 60 for a pilot.
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=snake::FASTEST.into()))]
    speed: Option<u32>,
    /// Segments gained for an apple, 1 to 100
    ///
    /// By default 3, or 1 for a pilot.
    #[arg(long, value_name = "N", value_parser = between(1, 100))]
    growth: Option<usize>,
    /// Rocks on the board
    #[arg(long, value_name = "N", default_value = "0", default_missing_value = "10", num_args = 0..=1)]
    obstacles: usize,
    /// The same seed gives the same obstacles and apples
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Let a pilot steer
    #[arg(long, value_name = "PILOT", value_enum, ignore_case = true, num_args = 0..=1, default_missing_value = "best")]
    auto: Option<Strategy>,
    /// Let the pilot play so many games without a screen
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    simulate: Option<u32>,
    /// Give the result of --simulate as JSON
    #[arg(long, requires = "simulate")]
    json: bool,
}

fn between(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn level(text: &str) -> Result<u8, &'static str> {
    levels_called(text)
        .map(|levels| *levels.start())
        .ok_or("give one level from 1 to 10, or beginner, easy, medium, hard or expert")
}

pub(super) fn run(command: Command, console: &Console) -> Result<ExitCode> {
    match command {
        Command::Sudoku(flags) => play_sudoku(flags, console),
        Command::Tictactoe(flags) => {
            tictactoe::play(flags.opponent, &flags.seed.unwrap_or_else(super::fresh_seed), flags.plain)
        }
        Command::Snake(flags) => play_snake(flags, console),
    }
    .map(|()| ExitCode::SUCCESS)
}

fn play_sudoku(flags: SudokuFlags, console: &Console) -> Result<()> {
    let kind = Kind::parse(flags.kind.as_deref().unwrap_or("sudoku"))?;
    let mut dealer = Dealer::new(kind, flags.seed.unwrap_or_else(super::fresh_seed))?;
    let first = match flags.input {
        Some(input) => {
            let mut entries = inputs::chosen(&input, flags.kind.map(|_| kind), flags.number, console);
            let entry = entries.next().ok_or_else(|| Error::new("found no puzzle"))??;
            let game = Game::new(entry.kind, entry.true_code(), &*entry.puzzle()?);
            Some(game.map_err(|error| error.at(&entry.place))?)
        }
        None => flags.level.map(|level| dealer.deal(level)).transpose()?,
    };
    if sudoku::play(first, dealer, &|text| console.warn(text))? {
        console.note("Your game is saved: \"puzzlebook play sudoku\" offers to resume it.");
    }
    Ok(())
}

fn play_snake(flags: SnakeFlags, console: &Console) -> Result<()> {
    let strategy = flags.auto.or(flags.simulate.map(|_| Strategy::Best));
    let (size, speed, length, growth) = if strategy.is_some() { (20, 60, 1, 1) } else { (45, 6, 3, 3) };
    let size = match (flags.size, flags.simulate) {
        (None, None) => snake::fitting_size(size, strategy.is_some())?,
        (chosen, _) => chosen.unwrap_or(size),
    };
    let most = snake::most_obstacles(size);
    if flags.obstacles > most {
        return Err(Error::usage(format!(
            "a {size}×{size} board has room for {most} obstacles, not {}",
            flags.obstacles
        ))
        .with_hint("lower --obstacles, or raise --size"));
    }
    let rules = Rules { size, length, growth: flags.growth.unwrap_or(growth), obstacles: flags.obstacles };
    let seed = flags.seed.unwrap_or_else(super::fresh_seed);
    let Some((games, strategy)) = flags.simulate.zip(strategy) else {
        let settings = snake::Settings { rules, speed: flags.speed.unwrap_or(speed), strategy, seed };
        return snake::play(settings, &|text| console.warn(text));
    };

    let bar = if console.quiet { ProgressBar::hidden() } else { ProgressBar::new(games.into()) };
    bar.tick();
    let summary = snake::simulate(rules, strategy, &seed, games, || bar.inc(1));
    bar.finish_and_clear();
    let snake::Summary { games, wins, mean_steps, mean_length } = summary;
    let report = if flags.json {
        let report = serde_json::json!({
            "games": games, "wins": wins, "mean_steps": mean_steps, "mean_length": mean_length,
            "size": size, "seed": seed,
        });
        report.to_string()
    } else {
        format!(
            "{size}×{size}, seed {seed}: won {wins} of {games}; on average {mean_steps:.0} steps and a length of {mean_length:.1}"
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

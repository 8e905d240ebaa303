//! The games, played through a real pseudo-terminal.

#![cfg(unix)]

mod session;
mod snake;
mod sudoku;
mod tictactoe;

use session::Session;

const GAMES: [(&str, &str); 3] =
    [("sudoku --level 3", "Blanks"), ("tictactoe", "Your move"), ("snake", "Score")];

#[test]
fn every_way_of_quitting_restores_the_terminal() {
    for (game, sign) in GAMES {
        for key in ["q", "\x1b", "\x03"] {
            let data = tempfile::tempdir().unwrap();
            let mut session = Session::start(game, data.path());
            session.expect(sign);
            assert!(session.screen().alternate_screen() && !session.is_restored());
            session.send(key);
            assert_eq!(session.finish(), 0, "{game} {key:?}");
        }
    }
}

#[test]
fn a_small_terminal_says_so_until_it_is_enlarged() {
    for (game, sign) in GAMES {
        let data = tempfile::tempdir().unwrap();
        let mut session = Session::start(game, data.path());
        session.expect(sign);
        session.resize(40, 10);
        session.expect("too small: it is 40×10");
        session.resize(120, 50);
        session.expect(sign);
        session.quit();
    }
}

#[test]
fn no_color_is_honoured() {
    let is_coloured = |screen: &vt100::Screen| {
        let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
    };
    for ((game, sign), no_color) in GAMES.into_iter().flat_map(|game| [(game, ""), (game, "1")]) {
        let data = tempfile::tempdir().unwrap();
        let mut session = Session::start_with(game, data.path(), no_color);
        session.expect(sign);
        assert_eq!(is_coloured(session.screen()), no_color.is_empty(), "{game}");
        session.quit();
    }
}

#[test]
fn bad_requests_are_refused_with_the_fix() {
    for (arguments, code, words) in [
        ("snake", 1, "needs a terminal"),
        ("snake --size 3", 2, "4..=100"),
        ("snake --speed 0", 2, "1..=1000"),
        ("snake --json", 2, "--simulate"),
        ("snake --simulate 1 --size 6 --obstacles 30", 2, "lower --obstacles"),
        ("sudoku", 1, "needs a terminal"),
        ("sudoku --level 11", 2, "from 1 to 10"),
        ("sudoku --kind snake", 2, "not a Sudoku"),
        ("sudoku 1..4.41..1.32.4. --number 2", 1, "has no puzzle 2"),
        ("sudoku 1...............", 1, "more than one solution"),
        ("sudoku missing.txt", 1, "cannot read missing.txt"),
        ("tictactoe --opponent cruel", 2, "perfect"),
    ] {
        let output = piped(arguments, b"");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(code) && said.contains(words), "{arguments}: {output:?}");
    }
}

/// Runs `puzzlebook play` with no terminal.
fn piped(arguments: &str, input: &[u8]) -> std::process::Output {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_puzzlebook"));
    command.arg("play").args(arguments.split(' ')).write_stdin(input).output().unwrap()
}

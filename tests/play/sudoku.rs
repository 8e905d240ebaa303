use std::fs;

use vt100::{Cell, Screen};

use crate::session::{Session, find};

/// Its solution is 1234 3412 4123 2341.
const SMALL: &str = "sudoku 1..4.41..1.32.4.";

/// The middle of a cell of the small puzzle, which is drawn with cells of 7×3 characters.
fn place(screen: &Screen, cell: u16) -> Option<(u16, u16)> {
    find(screen, "┏").map(|(top, left)| (top + 2 + cell / 4 * 4, left + 4 + cell % 4 * 8))
}

fn click(session: &mut Session, button: u8, cell: u16) {
    let at = session.until("the grid", |screen| place(screen, cell));
    session.click(button, at);
}

/// Waits until the cell shows `digit`.
fn shown(session: &mut Session, cell: u16, digit: &str) -> Cell {
    session.until(digit, |screen| {
        let (row, column) = place(screen, cell)?;
        screen.cell(row, column).filter(|cell| cell.contents() == digit).cloned()
    })
}

#[test]
fn a_puzzle_is_played_to_the_end_by_mouse_and_keys() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start(SMALL, data.path());
    click(&mut session, 0, 0);
    session.send("3");
    session.expect("That is a clue");
    session.send("\x1b[C2");
    let (entry, clue) = (shown(&mut session, 1, "2"), shown(&mut session, 3, "4"));
    assert!(
        clue.bold()
            && !entry.bold()
            && clue.fgcolor() != entry.fgcolor()
            && clue.bgcolor() != entry.bgcolor()
    );
    session.send("4");
    assert_ne!(shown(&mut session, 1, "4").bgcolor(), entry.bgcolor(), "a clash stands out");
    click(&mut session, 2, 1);
    shown(&mut session, 1, " ");
    session.send("u");
    shown(&mut session, 1, "4");
    session.send("\x1b[3~n23n");
    session.expect("² ³");

    for (cell, digit) in [(1, "2"), (2, "3"), (4, "3"), (7, "2"), (8, "4"), (10, "2"), (13, "3"), (15, "2")] {
        click(&mut session, 0, cell);
        session.send(digit);
    }
    session.expect("The grid is full, but");
    session.send("?");
    session.expect("The 2 in row 4, column 4 is");
    session.send("??");
    session.expect("one empty cell left");
    session.send("1");
    session.expect("Congratulations!");
    session.quit();
    assert!(!data.path().join("sudoku.json").exists());
}

#[test]
fn a_game_is_saved_on_a_signal_and_resumed_from_the_menu_or_its_grid() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start(SMALL, data.path());
    session.expect("Blanks  8");
    session.send("2");
    session.expect("Blanks  7");
    session.signal("TERM");
    assert_eq!(session.finish(), 0);
    session.expect("Your game is saved");

    // A look at another puzzle does not cost the saved one.
    let mut session = Session::start("sudoku", data.path());
    let hard = session.expect("Hard");
    session.click(0, hard);
    session.expect("9×9, level 7");
    session.send("m");
    session.expect("Resume    4×4");
    session.send("\r");
    session.expect("Blanks  7");
    session.quit();

    let mut session = Session::start(SMALL, data.path());
    session.expect("Resumed");
    session.send("3l");
    session.expect("Blanks  6");
    session.send("???????????????");
    session.expect("Congratulations!");
    session.quit();
    assert!(!data.path().join("sudoku.json").exists());
}

#[test]
fn the_code_on_screen_gives_the_same_puzzle() {
    let grid = |session: &mut Session| {
        session.expect("┛");
        session.screen().rows(0, 55).collect::<Vec<_>>()
    };
    let [first, second] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut session = Session::start("sudoku --level medium --seed 7", first.path());
    let dealt = grid(&mut session);
    let (row, column) = session.expect("9×9, level 5");
    let code = session.screen().contents_between(row + 1, column, row + 1, column + 19);
    assert_eq!(grid(&mut Session::start(&format!("sudoku {code}"), second.path())), dealt);
}

#[test]
fn a_numbered_puzzle_is_taken_from_a_file() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("two.txt");
    fs::write(&file, "1..4.41..1.32.4.\n123434124123234.\n").unwrap();
    Session::start(&format!("sudoku {} --number 2", file.display()), data.path()).expect("Blanks  1");
}

#[test]
fn a_save_of_format_1_still_opens() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("sudoku.json"), include_str!("saved-format-1.json")).unwrap();
    let mut session = Session::start("sudoku", data.path());
    session.expect("Resume    9×9 killer, level 3, 12:34");
    session.send("r");
    session.expect("Marks   47");
    session.quit();
}

#[test]
fn a_damaged_save_is_set_aside_and_never_lost() {
    let data = tempfile::tempdir().unwrap();
    let whole = include_str!("saved-format-1.json");
    let damaged = [&whole[..100], "", &whole.replace("\"format\":1", "\"format\":2")];
    for text in damaged {
        fs::write(data.path().join("sudoku.json"), text).unwrap();
        let mut session = Session::start("sudoku", data.path());
        session.expect("set aside");
        session.quit();
        assert!(session.screen().contents().contains("It is kept as"));
    }
    let kept =
        [1, 2, 3].map(|number| fs::read_to_string(data.path().join(format!("sudoku.damaged-{number}.json"))));
    assert_eq!(kept.map(Result::unwrap), damaged);
}

#[test]
fn a_folder_that_cannot_hold_the_save_is_refused_before_play() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut session = Session::start(SMALL, file.path());
    assert_eq!(session.finish(), 1);
    session.expect("set PUZZLEBOOK_DATA_DIR");
}

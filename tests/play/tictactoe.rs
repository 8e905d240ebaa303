use crate::{piped, session::Session};

#[test]
fn the_classic_opponent_is_beaten_by_keys_and_clicks() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start("tictactoe --seed 1", data.path());
    let (row, column) = session.expect("╋");
    session.click(0, (row - 2, column - 4));
    session.expect("The computer took");
    session.send("1");
    session.expect("Square 1 is taken");
    session.send("x");
    session.expect("Choose a square from 1");
    session.send("375");
    session.expect("You win!");
    session.expect("Won     1");
    session.send("y\x1b[A\r");
    session.expect("The computer took");
    session.quit();
}

#[test]
fn the_perfect_opponent_beats_a_careless_player() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start("tictactoe --opponent perfect --seed 1", data.path());
    session.expect("Your move");
    session.send("123456789");
    session.expect("The computer wins.");
    session.send("n");
    assert_eq!(session.finish(), 0);
}

#[test]
fn a_pipe_is_played_line_by_line_to_its_end() {
    let output = piped("tictactoe --opponent perfect --seed 1", b"0\n\xff\n\n1\r\n 5 \n2\n4\nmaybe\nY\n9");
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && !text.contains('\x1b'));
    assert_eq!(text.matches("That is not a square").count(), 3);
    let mut rest = text.as_str();
    for said in [" X | 2 | 3", "Square 5 is taken", "takes 3", "The computer wins.", "y or n", " 7 | 8 | X"] {
        rest = rest.split_once(said).unwrap_or_else(|| panic!("no {said} in {text}")).1;
    }
}

#[test]
fn a_draw_is_seen() {
    let output = piped("tictactoe --opponent perfect --seed 1", b"1\n2\n7\n6\n8\n9\n");
    assert!(String::from_utf8(output.stdout).unwrap().contains("It's a draw."));
}

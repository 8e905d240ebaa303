use crate::{
    piped,
    session::{Session, find},
};

#[test]
fn the_full_board_fits_80_by_24_and_its_wall_kills() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start("snake --speed 200 --seed 1", data.path());
    session.expect("45×45");
    session.expect("Steer to start");
    session.send("w");
    session.expect("The snake hit a wall.");
    session.send("\r");
    session.expect("Steer to start");
    session.quit();
}

#[test]
fn keys_do_not_drive_the_clock() {
    let data = tempfile::tempdir().unwrap();
    let mut session = Session::start_with("snake --speed 1 --seed 1", data.path(), "1");
    // Without colour a cell takes a whole row, so the board is smaller.
    session.expect("22×22");
    session.expect("@");
    session.send(&format!("{}p", "d".repeat(40)));
    session.expect("Paused");
    session.send("p");
    session.until("the game to go on", |screen| find(screen, "Paused").is_none().then_some(()));
    session.quit();
}

#[test]
fn an_apple_sets_a_best_score_that_is_kept() {
    const GAME: &str = "snake --size 8 --speed 50 --seed 9";
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("snake.json"), "{ oops").unwrap();
    let mut session = Session::start_with(GAME, data.path(), "1");
    let (head, apple) = (session.expect("@"), session.expect("()"));
    assert!(head.0 == apple.0 && head.1 < apple.1, "this seed puts the apple straight ahead");
    session.send("l");
    session.expect("Game over");
    session.expect("A new best score!");
    session.quit();
    assert_eq!(std::fs::read_to_string(data.path().join("snake.damaged-1.json")).unwrap(), "{ oops");

    let mut session = Session::start(GAME, data.path());
    session.expect("Score   0");
    session.expect("Best    1");
    session.quit();
}

#[test]
fn scores_of_format_1_still_open() {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("snake.json"), include_str!("scores-format-1.json")).unwrap();
    let mut session = Session::start("snake --size 8 --speed 50", data.path());
    session.expect("Best    1");
    session.quit();
}

#[test]
fn the_pilot_fills_the_board_and_the_shortest_path_does_not() {
    let data = tempfile::tempdir().unwrap();
    for (pilot, end) in [("--auto", "The board is full."), ("--auto=bfs", "Game over")] {
        let mut session =
            Session::start(&format!("snake {pilot} --size 6 --speed 1000 --seed 1"), data.path());
        session.expect(end);
        session.quit();
    }
    assert!(!data.path().join("snake.json").exists(), "a pilot's score is not the player's");
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads() {
    let [one, three] =
        [1, 3].map(|jobs| piped(&format!("snake --simulate 6 --size 8 --seed 1 --json -j {jobs}"), b""));
    assert_eq!(one.stdout, three.stdout);
    let report: serde_json::Value = serde_json::from_slice(&one.stdout).unwrap();
    assert_eq!(["games", "wins", "mean_length"].map(|name| report[name].as_f64().unwrap()), [6.0, 6.0, 64.0]);
    assert!(report["mean_steps"].as_f64().unwrap() > 63.0);
}

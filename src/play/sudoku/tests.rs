use ratatui::{buffer::Buffer, layout::Rect};

use super::*;
use crate::{
    play::terminal::{Input, Screen},
    puzzles::{kinds, sudoku::Solved},
};

fn game_of(grid: &str) -> Game {
    let puzzle = Solved::solve(grid.parse().unwrap()).unwrap();
    Game::new(Kind::find("sudoku", puzzle.sudoku.size() as u8).unwrap(), None, &puzzle).unwrap()
}

/// Its solution is 1234 3412 4123 2341.
fn small() -> Game {
    game_of("1..4.41..1.32.4.")
}

fn deal(kind: &'static Kind, level: u8) -> Game {
    Dealer::new(kind, "test".into()).unwrap().deal(level).unwrap()
}

#[test]
fn clues_are_locked_and_only_the_solution_wins() {
    let mut game = small();
    game.enter(0, 2);
    game.clear(0);
    game.toggle_mark(0, 2);
    assert!(game.is_untouched());
    (0..16).for_each(|cell| game.enter(cell, game.puzzle.solution[cell]));
    assert!(game.is_won() && game.clashes().is_empty());
    game.enter(1, 3);
    assert!(!game.is_won() && game.blanks() == 0 && game.clashes().contains(&2));
}

#[test]
fn an_entry_rubs_out_its_peers_marks_and_undo_brings_them_back() {
    let mut game = small();
    [2, 4, 10].into_iter().for_each(|cell| game.toggle_mark(cell, 2));
    let marked = game.sheet.clone();
    game.enter(1, 2);
    let entered = game.sheet.clone();
    assert_eq!([2, 4, 10].map(|cell| entered.marks[cell]), [0, 0, 0b100]);
    game.undo();
    assert_eq!(game.sheet, marked);
    game.redo();
    assert_eq!(game.sheet, entered);
    (0..9).for_each(|_| game.undo());
    assert!(game.is_untouched());
}

#[test]
fn a_hint_points_out_a_mistake_first() {
    let mut game = small();
    game.enter(1, 3);
    let hint = game.hint().unwrap();
    assert_eq!((hint.pages, hint.digit), (vec![("The 3 in row 1, column 2 is wrong.".into(), 1)], 0));
}

/// Presses `?` until the game is won; every page of every hint must fit an 80×24 terminal.
fn win_by_hints(game: Game) {
    let mut screen = GameScreen::new(game, None);
    for _ in 0..5000 {
        let blanks = screen.game.blanks();
        screen.input(Input::Char('?'));
        if screen.game.is_won() {
            return;
        }
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        screen.draw(buffer.area, &mut buffer);
        let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert!(
            screen.game.blanks() < blanks || text.contains("read on") || text.contains("fill it in"),
            "{text}"
        );
    }
    panic!("hints did not finish {}", screen.game.title());
}

#[test]
fn hints_finish_any_puzzle() {
    for kind in ["animal", "sudoku", "sudoku:8", "diagonal", "jigsaw", "killer"]
        .map(|name| Kind::parse(name).unwrap())
    {
        win_by_hints(deal(kind, kind.levels[kind.levels.len() - 1]));
    }
    let beyond = game_of("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
    assert_eq!(beyond.level, None);
    win_by_hints(beyond);
}

#[test]
fn every_kind_is_saved_whole_and_drawn_in_the_room_it_asks_for() {
    for kind in kinds().filter(|kind| crate::Sudoku::is_kind(kind)) {
        let mut game = deal(kind, 2);
        let blank = |game: &Game| game.sheet.digits.iter().position(|&digit| digit == 0).unwrap();
        game.enter(blank(&game), game.size() as u8);
        (1..=game.size() as u8).for_each(|digit| game.toggle_mark(blank(&game), digit));
        let text = serde_json::to_string(&Save::of(&game)).unwrap();
        let opened = serde_json::from_str::<Save>(&text).unwrap().open().unwrap();
        assert_eq!(
            (&opened.sheet, &opened.puzzle.sudoku, opened.code),
            (&game.sheet, &game.puzzle.sudoku, game.code)
        );

        let mut screen = GameScreen::new(opened, None);
        let mut buffer = Buffer::empty(Rect::from((Default::default(), screen.needs())));
        screen.draw(buffer.area, &mut buffer);
        assert!(
            ["┏", "┛", "…"].iter().all(|&mark| buffer.content.iter().any(|cell| cell.symbol() == mark)),
            "{kind}"
        );
    }
}

#[test]
fn a_save_that_does_not_fit_its_puzzle_is_refused() {
    let edits = [
        ("grid", "2..4.41..1.32.4."),
        ("grid", "19.4.41..1.32.4."),
        ("grid", "1"),
        ("kind", "chess"),
        ("code", "H"),
    ];
    for (field, value) in edits {
        let mut save = serde_json::to_value(Save::of(&small())).unwrap();
        save[field] = value.into();
        assert!(serde_json::from_value::<Save>(save).unwrap().open().is_err(), "{field}: {value}");
    }
}

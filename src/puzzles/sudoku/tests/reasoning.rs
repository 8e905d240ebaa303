//! Steps, grades and their wording.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::generated;
use crate::{
    Sudoku,
    puzzles::{
        Argument, Puzzle,
        sudoku::{Narrator, Solved, board::Board, step::Technique},
    },
};

/// Replays a puzzle's steps against its solution, and returns their techniques.
fn replay(solved: &Solved) -> Vec<Technique> {
    let Solved { sudoku, solution, .. } = solved;
    let (steps, mut grid) = (sudoku.steps_from(&sudoku.clues), sudoku.clues.clone());
    for step in &steps {
        let told = Narrator::new(sudoku, &[]).tell(step);
        assert!(told.starts_with(char::is_uppercase) && told.ends_with('.'), "{told}");
        assert!(
            step.removals.iter().all(|gone| usize::from(solution[gone.cell]) != gone.digit),
            "{sudoku}: {told}"
        );
        if let Some(placed) = step.placement {
            assert_eq!(std::mem::replace(&mut grid[placed.cell], placed.digit as u8), 0, "{sudoku}: {told}");
        }
    }
    assert_eq!(&grid, solution, "{sudoku}");
    let techniques: Vec<_> = steps.iter().map(|step| step.technique).collect();
    assert_eq!(
        techniques.iter().max().copied(),
        sudoku.grade_unchecked().map(|grade| grade.hardest),
        "{sudoku}"
    );
    techniques
}

#[test]
fn every_technique_is_sound_and_every_explanation_ends_at_the_solution() {
    let kinds = [
        ("animal", 1..=10, 5),
        ("sudoku", 1..=10, 30),
        ("diagonal", 6..=10, 8),
        ("jigsaw", 6..=10, 8),
        ("sudoku:12", 7..=9, 3),
        ("sudoku:16", 8..=8, 8),
        ("killer", 1..=7, 3),
        ("killer:6", 5..=8, 2),
    ];
    let cases = kinds.into_iter().flat_map(|(kind, levels, seeds)| {
        levels.flat_map(move |level| (0..seeds).map(move |seed| (kind, level, seed)))
    });
    let cases: Vec<_> = cases.collect();
    let used: BTreeSet<_> = cases
        .par_iter()
        .flat_map_iter(|&(kind, level, seed)| replay(&generated(kind, level, seed)))
        .collect();
    let unused: Vec<_> = Technique::ALL.iter().filter(|technique| !used.contains(technique)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// The generator relies on this, and so does a level's being a fact about the puzzle.
#[test]
fn the_order_of_techniques_does_not_change_the_level() {
    let cases =
        (6..=10).flat_map(|level| [("sudoku", level, 8), ("jigsaw", level, 2)]).chain([("killer:6", 7, 4)]);
    for (kind, level, seed) in
        cases.flat_map(|(kind, level, seeds)| (0..seeds).map(move |seed| (kind, level, seed)))
    {
        let sudoku = generated(kind, level, seed).sudoku;
        let geometry = sudoku.rules.geometry();
        let finishes_hardest_first = |level: u8| {
            let mut board = Board::<1>::new(&geometry, &sudoku.clues);
            let allowed = || Technique::ALL.iter().rev().filter(|technique| technique.rung() <= level);
            while let Some(step) = allowed().find_map(|&technique| board.find(technique)) {
                board.apply(&step);
            }
            board.open.is_empty()
        };
        assert!(finishes_hardest_first(level) && !finishes_hardest_first(level - 1), "{kind} {sudoku}");
    }
}

#[test]
fn steps_read_aloud() {
    let sudoku: Sudoku = "1..4.41..1.32.4.".parse().unwrap();
    assert_eq!(sudoku.explain().unwrap()[0], "In the bottom right box, 1 fits only in row 4, column 4.");
    let names = ["cat", "frog", "owl", "pig"].map(String::from);
    let told = Narrator::new(&sudoku, &names).tell(&sudoku.steps_from(&sudoku.clues)[1]);
    assert_eq!(told, "The bottom right box has one empty cell left, so the frog goes in row 3, column 3.");
}

#[test]
fn a_players_wrong_digits_do_not_mislead_the_next_steps() {
    let solved = generated("sudoku", 7, 1);
    let mut grid = solved.sudoku.clues.clone();
    while let Some(blank) = grid.iter().position(|&digit| digit == 0) {
        let mut mistaken = grid.clone();
        mistaken[blank] = solved.solution[blank] % 9 + 1;
        let placed = solved.next_steps(&mistaken).last().unwrap().placement.unwrap();
        assert_eq!((grid[placed.cell], usize::from(solved.solution[placed.cell])), (0, placed.digit));
        grid[placed.cell] = placed.digit as u8;
    }
    assert!(solved.next_steps(&grid).is_empty());
}

#[test]
fn hints_give_a_true_first_move_and_name_the_hardest_technique() {
    let solved = generated("sudoku", 8, 1);
    let [first, hardest] = &solved.hints()[..] else { panic!("there are two hints") };
    let [
        ("symbol", Argument::Symbol(digit)),
        ("row", Argument::Number(row)),
        ("column", Argument::Number(column)),
    ] = first.arguments[..]
    else {
        panic!("{first:?}")
    };
    let cell = (row - 1) * 9 + column - 1;
    assert_eq!((solved.sudoku.clues[cell], solved.solution[cell]), (0, digit));
    let technique = format!("technique-{}", solved.describe().details["technique"].as_str().unwrap());
    assert_eq!(hardest.arguments[0], ("technique", Argument::Message(technique)));
}

#[test]
fn a_wrong_answer_fails_its_proof() {
    let mut solved = generated("sudoku", 5, 1);
    solved.solution.swap(0, 1);
    assert!(solved.prove().is_err());
}

use std::collections::HashSet;

use super::{wall::built_on, *};
use crate::puzzles::{Code, Status, conformance::seeds};

type Rows = Vec<Vec<Option<i64>>>;

fn rows_of(text: &str) -> Rows {
    text.split('/').map(|row| row.split(',').map(|brick| brick.parse().ok()).collect()).collect()
}

/// Counts solutions by trying every number up to `most` in each bottom brick in turn. `slope` holds
/// the last brick chosen and those on the slope that rises to its left.
fn count_plainly(rows: &Rows, slope: &[i64], most: i64) -> usize {
    let (height, column) = (rows.len(), slope.len());
    if column == height {
        return 1;
    }
    let mut count = 0;
    for number in 1..=most {
        let mut next = vec![number];
        slope.iter().for_each(|below_left| next.push(below_left + next[next.len() - 1]));
        let given = |rise: usize| rows[height - 1 - rise][column - rise];
        // Each brick must leave the given ones above it within reach.
        let too_large = |rise: usize| {
            let (row, place) = (height - 1 - rise, column - rise);
            let above = (0..=row)
                .flat_map(|upper| &rows[upper][place.saturating_sub(row - upper)..=place.min(upper)]);
            above.flatten().any(|&limit| next[rise] > limit)
        };
        if (0..=column).any(too_large) {
            break;
        }
        if (0..=column).all(|rise| given(rise).is_none_or(|given| given == next[rise])) {
            count += count_plainly(rows, &next, most);
        }
    }
    count
}

/// Each given brick is an equation in the bottom row. As many independent ones as rows leave one
/// solution at most.
fn independent_givens(rows: &Rows) -> usize {
    let height = rows.len();
    let mut sums: Vec<Vec<i64>> =
        (0..height).map(|a| (0..height).map(|b| i64::from(a == b)).collect()).collect();
    let mut equations = Vec::new();
    for row in rows.iter().rev() {
        equations.extend(row.iter().zip(&sums).filter_map(|(given, sum)| given.map(|_| sum.clone())));
        sums =
            sums.windows(2).map(|pair| pair[0].iter().zip(&pair[1]).map(|(a, b)| a + b).collect()).collect();
    }
    let mut rank = 0;
    for column in 0..height {
        let Some(index) = equations.iter().position(|equation| equation[column] != 0) else { continue };
        let pivot = equations.remove(index);
        for equation in &mut equations {
            *equation =
                (0..height).map(|n| equation[n] * pivot[column] - pivot[n] * equation[column]).collect();
        }
        rank += 1;
    }
    rank
}

#[test]
fn a_plain_search_finds_one_solution_and_the_steps_reach_it() {
    assert_eq!(independent_givens(&rows_of("./7,./3,4,.")), 2);
    for level in 1..=10 {
        for seed in 0..seeds(3) {
            let puzzle = Code::new(&KINDS[0], level, seed).puzzle().unwrap();
            let made = puzzle.describe();
            let (given, full) = (rows_of(&made.puzzle), rows_of(&made.solution));
            assert!(Rung::of(level).top.contains(&full[0][0].unwrap()));
            assert_eq!(count_plainly(&full, &[], 1000), 1);
            // Trying every bottom row of the larger ones takes too long.
            assert_eq!(independent_givens(&given), given.len(), "{}", made.puzzle);
            if level <= 6 {
                assert_eq!(count_plainly(&given, &[], 200), 1, "{}", made.puzzle);
            }
            let mut bricks = given.concat();
            for placed in puzzle.explain(&[]).into_iter().map(|step| step.placement.unwrap()) {
                assert_eq!(bricks[placed.cell].replace(placed.digit as i64), None);
            }
            assert_eq!(bricks, full.concat());
        }
    }
}

#[test]
fn the_solver_agrees_with_a_plain_search_on_any_givens() {
    let mut rng = Rng::new(1);
    for _ in 0..400 {
        let rows = 2 + rng.below(3);
        let full = built_on(&(0..rows).map(|_| 1 + rng.below(3) as i64).collect::<Vec<_>>());
        let mut given =
            |&number: &i64| [None, None, None, Some(number), Some(number), Some(number + 1)][rng.below(6)];
        let wall = Wall { rows, bricks: full.iter().map(&mut given).collect() };
        let by_rows = (0..rows).map(|row| wall.bricks[row * (row + 1) / 2..][..=row].to_vec()).collect();
        let count =
            solver::solve(&wall).map_or_else(|status| if status == Status::None { 0 } else { 2 }, |_| 1);
        if wall.bricks.iter().flatten().count() > 1 {
            assert_eq!(count, count_plainly(&by_rows, &[], 25).min(2), "{wall:?}");
        }
    }
}

#[test]
fn the_pools_are_as_counted() {
    for (level, pool) in (1..).zip(ladder::POOLS) {
        let mut rng = Rng::new(1);
        let drawn: HashSet<_> =
            (0..14 * pool).map(|_| Rung::of(level).generate(&mut rng).unwrap().given.bricks).collect();
        assert_eq!(drawn.len(), pool);
    }
}

fn described(puzzle: &str) -> Description {
    Description { puzzle: puzzle.into(), ..Description::default() }
}

#[test]
fn each_technique_is_told_with_its_sum() {
    let first_step = |puzzle| manifest::restore(&described(puzzle)).unwrap().explain(&[]).remove(0).text;
    assert_eq!(first_step("./3,4"), "For row 1, brick 1, add the two bricks below it: 3 + 4 = 7.");
    assert!(first_step("9/.,4").ends_with("9 − 4 = 5."));
    assert!(first_step("20/.,./3,.,7").ends_with("(20 − 3 − 7) ÷ 2 = 5."));
    let steps = manifest::restore(&described("30/.,./.,.,./1,.,4,2")).unwrap().explain(&[]);
    assert_eq!(steps[1].technique, Some("unknown"));
    let lines: Vec<_> = steps[1].text.lines().collect();
    assert!(lines[0].starts_with("Write x in row ") && lines[lines.len() - 2].contains("which must be"));
    assert_eq!(lines[lines.len() - 1], format!("So x is {}.", steps[1].placement.unwrap().digit));
}

#[test]
fn unsound_pyramids_are_refused_with_the_reason() {
    for (puzzle, status, reason) in [
        ("9/.,.", Status::Multiple, "more than one"),
        ("9/4,4", Status::None, "no solution"),
        ("4/.,4", Status::None, "whole numbers from 1"),
        ("21/.,./3,.,7", Status::None, "whole numbers from 1"),
        ("9/4", Status::Unproved, "row 2 has 1 bricks"),
        ("9/0,.", Status::Unproved, "row 2, brick 1 is neither"),
        ("./9999,1", Status::Unproved, "past the limit of 9999"),
        ("9", Status::Unproved, "from 2 to 8 rows"),
    ] {
        let error = manifest::restore(&described(puzzle)).unwrap_err();
        assert!(error.message().contains(reason), "{puzzle}: {error}");
        assert_eq!(manifest::diagnose(&described(puzzle)), status, "{puzzle}");
    }
    // Only the rule that bricks start from 1 settles this one.
    assert_eq!(manifest::restore(&described("4/.,./.,.,.")).unwrap().describe().solution, "4/2,2/1,1,1");
}

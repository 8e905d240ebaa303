use std::collections::HashSet;

use super::*;
use crate::{figure::Content, puzzles::conformance::seeds, seed::Rng};

/// What all fillings of a line with those runs agree on, by trying every one.
fn by_trying(runs: &[usize], known: &[Option<bool>]) -> Option<Vec<Option<bool>>> {
    let fillings =
        (0..1_u32 << known.len()).map(|bits| (0..known.len()).map(|at| bits >> at & 1 == 1).collect());
    let suits = |filling: &Vec<bool>| {
        filling.iter().zip(known).all(|(&own, known)| known.is_none_or(|known| known == own))
            && filling
                .split(|filled| !filled)
                .map(<[bool]>::len)
                .filter(|&run| run > 0)
                .eq(runs.iter().copied())
    };
    let settled = fillings.filter(suits).map(|filling| filling.into_iter().map(Some).collect::<Vec<_>>());
    settled.reduce(|one, other| one.into_iter().zip(other).map(|(a, b)| a.filter(|_| a == b)).collect())
}

#[test]
fn a_line_is_settled_just_as_far_as_all_its_fillings_agree() {
    let mut rng = Rng::new(1);
    for _ in 0..1000 {
        let runs: Vec<usize> = (0..rng.below(4)).map(|_| 1 + rng.below(4)).collect();
        let known: Vec<_> =
            (0..1 + rng.below(9)).map(|_| rng.pick(&[None, None, None, Some(true), Some(false)])).collect();
        assert_eq!(solver::forced(&runs, &known), by_trying(&runs, &known), "{runs:?} {known:?}");
    }
}

#[test]
fn every_level_has_ten_pictures_and_none_comes_twice() {
    for (kind, least) in KINDS.iter().zip([60, 30, 60, 60]) {
        let levels: Vec<_> = kind.levels.iter().map(|&level| gallery::of_level(kind.side(), level)).collect();
        assert!(levels.iter().all(|pictures| pictures.len() >= 10), "{kind}");
        let all = levels.concat();
        let names: HashSet<_> = all.iter().map(|picture| picture.subject.name).collect();
        let grids: HashSet<_> = all.iter().map(|picture| &picture.filled).collect();
        assert!(all.len() >= least && names.len() == all.len() && grids.len() == all.len(), "{kind}");
        assert!(grids.iter().all(|filled| filled.len() == kind.side().pow(2)), "{kind}");
    }
}

#[test]
fn the_page_has_every_run_beside_its_line() {
    let filled: Vec<bool> = "#.#.#.....#####..#....#..".chars().map(|square| square == '#').collect();
    let nonogram = Nonogram { clues: Clues::of(5, &filled), filled, picture: None };
    let figure = nonogram.figure(View::QUESTION);
    let grid = figure.grid().unwrap();
    let along = |is_in_line: &dyn Fn(&crate::figure::Cell) -> bool| {
        let labels = grid.margins.iter().filter(|cell| is_in_line(cell));
        let text = |content: &Content| {
            if let Content::Label(label) = content { label.text.clone() } else { "_".into() }
        };
        labels.map(|cell| text(&cell.content)).collect::<String>()
    };
    assert_eq!([2, 3, 4].map(|row| along(&|cell| cell.place.row == row)), ["111", "__0", "__5"]);
    assert_eq!([4, 5].map(|column| along(&|cell| cell.place.column == column)), ["_1", "13"]);
}

#[test]
fn clues_that_need_a_guess_or_have_no_answer_are_refused() {
    let two_ways = Clues { rows: vec![vec![1], vec![1]], columns: vec![vec![1], vec![1]] };
    assert!(two_ways.solve().err().unwrap().message().contains("one line at a time"));
    let none = Clues { rows: vec![vec![2], vec![2]], ..two_ways };
    assert!(none.solve().err().unwrap().message().contains("the runs of column 1 do not fit"));
}

/// Every way to place some runs from a square on, with a bit for each filled square.
fn placings(runs: &[usize], from: usize, side: usize) -> Vec<u32> {
    let Some((&run, rest)) = runs.split_first() else { return vec![0] };
    let starts = (from..side).filter(|start| start + runs.iter().sum::<usize>() + rest.len() <= side);
    starts
        .flat_map(|start| {
            placings(rest, start + run + 1, side)
                .into_iter()
                .map(move |later| later | ((1 << run) - 1) << start)
        })
        .collect()
}

/// The picture and the passes that it takes, by crossing out the placings of the manifest's clues.
fn by_crossing_out(description: &Description) -> Option<(String, usize)> {
    let side = usize::from(description.size);
    let clues = ["row_clues", "column_clues"]
        .map(|field| serde_json::from_value::<Vec<Vec<usize>>>(description.details[field].clone()).unwrap());
    let mut left: Vec<Vec<u32>> = clues.concat().iter().map(|runs| placings(runs, 0, side)).collect();
    let mut grid = vec![vec!['?'; side]; side];
    for pass in 1..=side * side {
        for (line, left) in left.iter_mut().enumerate() {
            let at = |place: usize| if line < side { (line, place) } else { (place, line - side) };
            let square = |placing: u32, place: usize| if placing >> place & 1 == 1 { '#' } else { '.' };
            left.retain(|&placing| {
                (0..side).all(|place| ['?', square(placing, place)].contains(&grid[at(place).0][at(place).1]))
            });
            for place in (0..side)
                .filter(|&place| left.iter().all(|&placing| square(placing, place) == square(left[0], place)))
            {
                grid[at(place).0][at(place).1] = square(left[0], place);
            }
        }
        if !grid.concat().contains(&'?') {
            return Some((grid.iter().map(String::from_iter).collect::<Vec<_>>().join("/"), pass));
        }
    }
    None
}

#[test]
fn a_plain_solver_finishes_every_picture_in_the_passes_of_its_level() {
    for (kind, &level) in KINDS.iter().flat_map(|kind| kind.levels.iter().map(move |level| (kind, level))) {
        for picture in gallery::of_level(kind.side(), level) {
            let description = Nonogram::new(kind.side(), picture.filled.clone(), "").describe();
            let (solution, passes) = by_crossing_out(&description).expect(picture.subject.name);
            assert_eq!((solution, gallery::level(kind.side(), passes)), (description.solution, level));
        }
    }
}

#[test]
fn a_picture_that_needs_a_guess_is_changed_no_more_than_it_must_be() {
    let mut rng = Rng::new(2);
    let mut mended = 0;
    for _ in 0..seeds(60) {
        let darkness: Vec<i64> = (0..64).map(|_| 100 + rng.below(900) as i64).collect();
        let filled = mend::mended(8, &darkness).unwrap();
        let is_solved =
            |filled: &[bool]| by_crossing_out(&Nonogram::new(8, filled.into(), "").describe()).is_some();
        assert!(is_solved(&filled));
        for cell in (0..64).filter(|&cell| filled[cell] != (darkness[cell] >= 500)) {
            let mut undone = filled.clone();
            undone[cell] ^= true;
            assert!(!is_solved(&undone));
            mended += 1;
        }
    }
    assert!(mended > 0);
}

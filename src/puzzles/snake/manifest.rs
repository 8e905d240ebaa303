//! A snake puzzle's fields in the manifest, both ways.

use super::{Direction, Maze, Route, Snake};
use crate::{
    Error, Result,
    puzzles::{Description, cell_name},
};

/// The limits keep the proof of an edited puzzle quick.
const LARGEST: usize = 16;
const MOST_APPLES: usize = 12;

pub(super) fn describe(Snake { maze, route }: &Snake) -> Description {
    let mut squares: Vec<char> = maze.walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
    maze.apples.iter().for_each(|&apple| squares[apple] = 'A');
    squares[maze.start] = 'S';
    Description {
        size: maze.size as u8,
        puzzle: squares.into_iter().collect(),
        solution: maze.directions(route).map(Direction::letter).collect(),
        ..Description::default()
    }
}

pub(super) fn restore(description: &Description) -> Result<Snake> {
    let maze = read_maze(description.size.into(), &description.puzzle)?;
    let route = match description.solution.as_str() {
        "" => maze.only_route().map_err(super::unsound)?,
        letters => read_route(&maze, letters)?,
    };
    Ok(Snake { maze, route })
}

fn read_maze(size: usize, text: &str) -> Result<Maze> {
    if !(2..=LARGEST).contains(&size) {
        return Err(mend(format!("\"size\" must be a number from 2 to {LARGEST}")));
    }
    let squares: Vec<char> = text.chars().map(|square| square.to_ascii_uppercase()).collect();
    if squares.len() != size * size {
        return Err(mend(format!("\"puzzle\" has {} squares instead of {}", squares.len(), size * size)));
    }
    if let Some(cell) = squares.iter().position(|&square| !"SA#.".contains(square)) {
        let (place, square) = (cell_name(cell, size), squares[cell]);
        return Err(mend(format!("{place} is \"{square}\" rather than S, A, # or a dot")));
    }
    let all = |wanted| (0..squares.len()).filter(|&cell| squares[cell] == wanted).collect::<Vec<_>>();
    let [start] = all('S')[..] else { return Err(mend("\"puzzle\" must have exactly one S".into())) };
    let apples = all('A');
    if !(1..=MOST_APPLES).contains(&apples.len()) {
        return Err(mend(format!("\"puzzle\" must have from 1 to {MOST_APPLES} apples")));
    }
    Ok(Maze { size, walls: squares.iter().map(|&square| square == '#').collect(), start, apples })
}

fn read_route(maze: &Maze, letters: &str) -> Result<Route> {
    let mut head = maze.start;
    let step = |(index, letter): (usize, char)| {
        let fault = |what: &str| mend(format!("step {} of \"solution\" {what}", index + 1));
        let direction = Direction::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_uppercase())
            .ok_or_else(|| fault(&format!("is \"{letter}\" rather than U, D, L or R")))?;
        let next = direction.step(head, maze.size).filter(|&next| !maze.walls[next]);
        head = next.ok_or_else(|| fault("runs into a wall"))?;
        Ok(head)
    };
    letters.chars().enumerate().map(step).collect()
}

fn mend(fault: String) -> Error {
    Error::new(format!("in a snake puzzle, {fault}")).with_hint("correct that field")
}

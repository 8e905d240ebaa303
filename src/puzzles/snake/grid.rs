//! Moving about a square grid whose cells are numbered row by row.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The next cell this way, unless that is off the grid.
    pub(crate) fn step(self, cell: usize, size: usize) -> Option<usize> {
        match self {
            Self::Up => cell.checked_sub(size),
            Self::Down => Some(cell + size).filter(|&below| below < size * size),
            Self::Left => (!cell.is_multiple_of(size)).then(|| cell - 1),
            Self::Right => Some(cell + 1).filter(|next| !next.is_multiple_of(size)),
        }
    }

    pub(in crate::puzzles) fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    pub(in crate::puzzles) fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

pub(crate) fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    Direction::ALL.into_iter().filter_map(move |direction| direction.step(cell, size))
}

/// The fewest steps from `start` to each cell, going round `walls`.
pub(crate) fn distances(start: usize, size: usize, walls: &[bool]) -> Vec<Option<usize>> {
    let mut distances = vec![None; walls.len()];
    distances[start] = Some(0);
    let mut queue = std::collections::VecDeque::from([(start, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        for next in neighbours(cell, size) {
            if !walls[next] && distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Whether every cell that is no wall can be reached from `start`.
pub(crate) fn connected(start: usize, size: usize, walls: &[bool]) -> bool {
    distances(start, size, walls).iter().zip(walls).all(|(distance, &wall)| wall || distance.is_some())
}

//! The rules of noughts and crosses on any small square board.

/// A set of squares: bit `row * size + column`.
pub(crate) type Squares = u64;

/// The index of each square of a set, rising.
pub(crate) fn each(mut squares: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| squares.trailing_zeros() as usize)?;
        squares &= squares - 1;
        Some(square)
    })
}

/// The marks on a board, as seen by the player whose turn it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub mover: Squares,
    pub waiter: Squares,
}

impl Position {
    /// The position after the mover marks `square`: the other player's turn.
    pub(crate) fn after(self, square: usize) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << square }
    }

    /// The same marks, had the mover passed.
    pub(crate) fn passed(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover }
    }
}

/// A board's shape, and every line that wins on it.
#[derive(Debug, Clone)]
pub(crate) struct Board {
    pub size: usize,
    /// How many marks in a row win.
    pub run: usize,
    lines: Vec<Squares>,
}

impl Board {
    pub(crate) fn new(size: usize, run: usize) -> Self {
        let line = |start: usize, (down, across): (usize, isize)| {
            (0..run).try_fold(0, |line, step| {
                let row = start / size + step * down;
                let column = (start % size).checked_add_signed(step as isize * across)?;
                (row < size && column < size).then(|| line | 1 << (row * size + column))
            })
        };
        let lines = (0..size * size)
            .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|slope| line(start, slope)))
            .flatten()
            .collect();
        Self { size, run, lines }
    }

    pub(crate) fn area(&self) -> usize {
        self.size * self.size
    }

    pub(crate) fn empty(&self, position: Position) -> Squares {
        ((1 << self.area()) - 1) & !(position.mover | position.waiter)
    }

    /// The squares of every line that `marks` fills.
    pub(crate) fn completed(&self, marks: Squares) -> Squares {
        self.lines.iter().filter(|&&line| line & !marks == 0).fold(0, |all, line| all | line)
    }

    /// The empty squares of each line that the mover could fill in `moves` moves if left alone.
    pub(crate) fn openings(&self, position: Position, moves: usize) -> Squares {
        let open = self.lines.iter().filter(|&&line| line & position.waiter == 0);
        open.map(|line| line & !position.mover)
            .filter(|gaps| gaps.count_ones() as usize <= moves)
            .fold(0, |all, gaps| all | gaps)
    }

    /// The squares on which the mover wins at once.
    pub(crate) fn wins(&self, position: Position) -> Squares {
        self.openings(position, 1)
    }

    /// The squares on which the waiting player threatens to win.
    pub(crate) fn threats(&self, position: Position) -> Squares {
        self.wins(position.passed())
    }
}

//! The bricks of a pyramid, numbered from 0 in reading order.

/// A pyramid in which some bricks are known.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Wall {
    pub rows: usize,
    pub bricks: Vec<Option<i64>>,
}

/// A brick and the two that it stands on.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trio {
    pub top: usize,
    pub left: usize,
    pub right: usize,
}

/// How many bricks so many rows have, which is also the first brick of the next row.
pub(super) const fn brick_count(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

/// A brick's row and its place in that row, both from 0.
pub(super) fn place(brick: usize) -> (usize, usize) {
    let row = ((8 * brick + 1).isqrt() - 1) / 2;
    (row, brick - brick_count(row))
}

/// A brick as explanations name it.
pub(super) fn brick_name(brick: usize) -> String {
    let (row, column) = place(brick);
    format!("row {}, brick {}", row + 1, column + 1)
}

impl Trio {
    pub(super) fn under(top: usize) -> Self {
        let left = top + place(top).0 + 1;
        Self { top, left, right: left + 1 }
    }

    /// All those of a pyramid, from the bottom up.
    pub(super) fn all(rows: usize) -> impl Iterator<Item = Self> {
        (0..rows - 1).rev().flat_map(|row| brick_count(row)..brick_count(row + 1)).map(Self::under)
    }
}

/// Every brick of the pyramid that has this bottom row.
pub(super) fn built_on(bottom: &[i64]) -> Vec<i64> {
    let mut bricks = vec![0; brick_count(bottom.len() - 1)];
    bricks.extend(bottom);
    for Trio { top, left, right } in Trio::all(bottom.len()) {
        bricks[top] = bricks[left] + bricks[right];
    }
    bricks
}

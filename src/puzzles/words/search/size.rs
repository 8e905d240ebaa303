//! The grid that suits a list of words.

use super::ladder::{LONG_WORD, Rung};
use crate::puzzles::words::{
    grid::{GridSize, LONGEST_SIDE},
    vocabulary::Vocabulary,
};

const SMALLEST_SIDE: usize = 6;
/// The words fill at most this share of the squares, in hundredths.
const DENSITY: usize = 55;
/// A long word makes a grid taller, to keep it square, only up to this side.
const SQUARE_UP_TO: usize = 15;

/// The first size to try.
pub(super) fn smallest(vocabulary: &Vocabulary, rung: Rung) -> GridSize {
    let lengths = vocabulary.letters.iter().map(Vec::len);
    let longest = lengths.clone().max().unwrap_or_default();
    if rung.one_to_a_row() {
        // Room to shift, so that the longest word does not start at the edge every time.
        let columns = (longest + 2).max(SMALLEST_SIDE + 2);
        return GridSize { columns, rows: vocabulary.len().max(SMALLEST_SIDE) };
    }
    let false_starts = rung.false_starts.among(lengths.clone().filter(|&length| length >= LONG_WORD).count());
    // A false start takes the place of filler, and needs only a little more room.
    let letters = vocabulary.letter_count() + false_starts;
    let side = ((letters * 100).div_ceil(DENSITY) - 1).isqrt() + 1;
    let columns = side.max(longest).clamp(SMALLEST_SIDE, LONGEST_SIDE);
    let shortest = lengths.min().unwrap_or_default();
    GridSize { columns, rows: side.max(shortest).max(SQUARE_UP_TO).min(columns) }
}

/// The next size to try, which is nearer to a square; `None` at the limit.
pub(super) fn larger(GridSize { columns, rows }: GridSize) -> Option<GridSize> {
    let larger = GridSize {
        columns: if rows < columns { columns } else { columns + 1 },
        rows: if columns < rows { rows } else { rows + 1 },
    };
    (larger.rows.max(larger.columns) <= LONGEST_SIDE).then_some(larger)
}

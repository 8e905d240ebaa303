//! The kinds of Sudoku on offer.

use super::{
    Solved, Sudoku, generate,
    rules::{Rules, Variant},
    tiny,
};
use crate::{Error, puzzles::Kind};

const LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/// A 6×6 leaves so little room that levels 7 and 10 turn up only once in tens of thousands of digs.
const SIX_LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 8, 9];

pub(in crate::puzzles) const KINDS: &[Kind] = &[
    Kind { pictures: true, ..kind("animal", 4, 0, LEVELS) },
    Kind { pictures: true, ..kind("animal", 6, 1, SIX_LEVELS) },
    Kind { pictures: true, ..kind("animal", 9, 2, LEVELS) },
    kind("sudoku", 9, 3, LEVELS),
    kind("sudoku", 4, 4, LEVELS),
    kind("sudoku", 6, 5, SIX_LEVELS),
    kind("sudoku", 8, 6, LEVELS),
    kind("sudoku", 12, 7, LEVELS),
    kind("sudoku", 16, 8, LEVELS),
    kind("diagonal", 9, 9, LEVELS),
    kind("diagonal", 6, 10, &[1, 2, 3, 4, 5, 6, 7, 8, 9]),
    Kind { plain_grid: false, ..kind("jigsaw", 9, 11, LEVELS) },
    Kind { plain_grid: false, ..kind("jigsaw", 6, 12, LEVELS) },
    Kind { plain_grid: false, ..kind("killer", 9, 13, LEVELS) },
    Kind { plain_grid: false, ..kind("killer", 6, 14, LEVELS) },
];

const fn kind(name: &'static str, size: u8, tag: u8, levels: &'static [u8]) -> Kind {
    Kind {
        name,
        size: Some(size),
        tag,
        levels,
        pictures: false,
        plain_grid: true,
        pool: |kind, level| (kind.size == Some(4)).then(|| tiny::POOLS[usize::from(level) - 1]),
        generate: |kind, level, rng| {
            let made = shape(kind).and_then(|shape| generate::generate(&shape, level, rng));
            let (sudoku, solution) = made.ok_or_else(|| {
                Error::new(format!("no {kind} of level {level} turned up")).with_hint("try another --seed")
            })?;
            Ok(Box::new(Solved::new(sudoku, solution)))
        },
        restore: |kind, description| Ok(Box::new(Solved::solve(Sudoku::described(kind, description)?)?)),
    }
}

/// The rules of a kind of Sudoku, without the regions or cages that each puzzle brings.
pub(super) fn shape(kind: &Kind) -> Option<Rules> {
    let variant = match kind.name {
        "animal" | "sudoku" => Variant::Classic,
        "diagonal" => Variant::Diagonal,
        "jigsaw" => Variant::Jigsaw(Vec::new()),
        "killer" => Variant::Killer(Vec::new()),
        _ => return None,
    };
    Some(Rules { size: kind.size?.into(), variant })
}

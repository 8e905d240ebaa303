//! The 4×4, which has a ladder of its own: singles solve every one, so blanks carry the level.
//!
//! A set of its cells is a `u16`, with bit 0 for the top left.

use super::cells::bits;
use crate::seed::Rng;

/// The blanks at each level.
const BLANKS: [usize; 10] = [1, 3, 4, 6, 8, 9, 11, 12, 12, 12];

/// How many puzzles there are at each level.
pub(super) const POOLS: [usize; 10] =
    [4_608, 161_280, 522_624, 2_204_928, 2_961_024, 2_141_184, 284_160, 16_512, 6_144, 3_072];

/// The solutions that start 1234, a hexadecimal digit to a cell. Relabelling gives all 288.
const SOLUTIONS: [u64; 12] = [
    0x1234_3412_2143_4321,
    0x1234_3412_2341_4123,
    0x1234_3412_4123_2341,
    0x1234_3412_4321_2143,
    0x1234_3421_2143_4312,
    0x1234_3421_4312_2143,
    0x1234_4312_2143_3421,
    0x1234_4312_3421_2143,
    0x1234_4321_2143_3412,
    0x1234_4321_2413_3142,
    0x1234_4321_3142_2413,
    0x1234_4321_3412_2143,
];

/// Four sets of cells side by side, one for each digit.
type Layers = u64;
const EACH_LAYER: Layers = 0x0001_0001_0001_0001;

/// For each cell of each layer, what the other three cells of its row, column and box hold.
fn housemates(layers: Layers) -> [[Layers; 3]; 3] {
    let swap = |layers: Layers, distance: u32, low: u64| {
        (layers & (low * EACH_LAYER)) << distance | layers >> distance & (low * EACH_LAYER)
    };
    let (beside, above) = (swap(layers, 1, 0x5555), swap(layers, 4, 0x0F0F));
    [
        [beside, swap(layers, 2, 0x3333), swap(beside, 2, 0x3333)],
        [above, swap(layers, 8, 0x00FF), swap(above, 8, 0x00FF)],
        [beside, above, swap(beside, 4, 0x0F0F)],
    ]
}

fn in_other_layers(layers: Layers) -> Layers {
    layers.rotate_left(16) | layers.rotate_left(32) | layers.rotate_left(48)
}

/// Every naked and hidden single in sight.
fn singles(placed: Layers) -> Layers {
    let seen = housemates(placed).as_flattened().iter().fold(0, |seen, mates| seen | mates);
    let candidates = !(placed | in_other_layers(placed) | seen);
    let [row, column, square] = housemates(candidates).map(|[a, b, c]| a | b | c);
    candidates & !(row & column & square & in_other_layers(candidates))
}

/// A level in a line of English.
pub(super) fn in_words(level: u8) -> String {
    match (level, BLANKS[usize::from(level) - 1]) {
        (1, _) => "One empty square".into(),
        (9, blanks) => format!("{blanks} empty squares, in three rounds of looking"),
        (10, blanks) => format!("{blanks} empty squares, in three rounds and with the slowest start"),
        (_, blanks) => format!("{blanks} empty squares"),
    }
}

/// The level, or `None` if the clues do not lead to a single solution.
pub(super) fn level(clues: &[u8]) -> Option<u8> {
    let given = clues.iter().enumerate().filter(|(_, digit)| **digit != 0);
    level_of(given.map(|(cell, &digit)| 1 << (16 * usize::from(digit - 1) + cell)).sum())
}

fn level_of(given: Layers) -> Option<u8> {
    let (mut placed, mut passes) = (given, 0);
    while placed.count_ones() < 16 {
        placed |= Some(singles(placed)).filter(|&found| found != 0)?;
        passes += 1;
    }
    let blanks = 16 - given.count_ones() as usize;
    Some(match BLANKS[..8].partition_point(|&count| count <= blanks) {
        8 if passes > 2 && singles(given).count_ones() < 7 => 10,
        8 if passes > 2 => 9,
        level => level.max(1) as u8,
    })
}

fn layers_of(solution: u64) -> Layers {
    (0..16).map(|cell| 1 << (16 * ((solution >> (60 - 4 * cell) & 15) - 1) + cell)).sum()
}

/// Clues and solution, every puzzle of the level being equally likely.
pub(super) fn generate(level: u8, rng: &mut Rng) -> (Vec<u8>, Vec<u8>) {
    let solutions = SOLUTIONS.map(layers_of);
    let mut cells: [usize; 16] = std::array::from_fn(|cell| cell);
    // At the rarest level one draw in 171 succeeds.
    let (solution, given) = loop {
        let solution = rng.pick(&solutions);
        let mut given = 0u64;
        for next in 0..16 - BLANKS[usize::from(level) - 1] {
            cells.swap(next, next + rng.below(16 - next));
            given |= 1 << cells[next];
        }
        if level_of(solution & (given * EACH_LAYER)) == Some(level) {
            break (solution, given);
        }
    };
    let mut labels = [1, 2, 3, 4];
    rng.shuffle(&mut labels);
    let grid = |layers: Layers| {
        let mut grid = vec![0; 16];
        bits(layers).for_each(|bit| grid[bit % 16] = labels[bit / 16]);
        grid
    };
    (grid(solution & (given * EACH_LAYER)), grid(solution))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_pools_are_as_counted() {
        let mut counts = [0; 10];
        for solution in SOLUTIONS.map(layers_of) {
            for given in (0..1u64 << 16).filter(|given| BLANKS.contains(&(16 - given.count_ones() as usize)))
            {
                if let Some(level) = level_of(solution & (given * EACH_LAYER)) {
                    counts[usize::from(level) - 1] += 24;
                }
            }
        }
        assert_eq!(counts, POOLS);
    }

    #[test]
    fn the_smallest_pool_can_be_drawn_to_the_last_puzzle() {
        let mut rng = Rng::new(1);
        let drawn: HashSet<_> = (0..40_000).map(|_| generate(10, &mut rng).0).collect();
        assert_eq!(drawn.len(), POOLS[9]);
    }
}

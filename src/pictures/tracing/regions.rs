//! Connected parts of a field of pixels, and distances within them.

use super::SIDE;

/// One pixel's length in [`depths`], where a diagonal is 7.
pub(super) const STEP: u16 = 5;
const DIAGONAL: u16 = 7;

/// Above, before, after and below, in a square of that side.
pub(super) fn neighbours(side: usize, place: usize) -> impl Iterator<Item = usize> {
    let before = (!place.is_multiple_of(side)).then(|| place - 1);
    let after = (place % side + 1 < side).then_some(place + 1);
    let below = Some(place + side).filter(|&below| below < side * side);
    [place.checked_sub(side), before, after, below].into_iter().flatten()
}

/// Takes the part that holds `start` out of `free`.
fn take_part(free: &mut [bool], start: usize) -> Vec<usize> {
    let mut part = vec![start];
    free[start] = false;
    let mut next = 0;
    while let Some(&place) = part.get(next) {
        for other in neighbours(SIDE, place) {
            if std::mem::take(&mut free[other]) {
                part.push(other);
            }
        }
        next += 1;
    }
    part
}

fn marked(area: usize, places: Vec<usize>) -> Vec<bool> {
    let mut field = vec![false; area];
    places.into_iter().for_each(|place| field[place] = true);
    field
}

/// The free places that can be reached from `start`.
pub(super) fn flood(free: &[bool], start: usize) -> Vec<bool> {
    marked(free.len(), take_part(&mut free.to_vec(), start))
}

pub(super) fn largest_part(field: &[bool]) -> Vec<bool> {
    let mut left = field.to_vec();
    let mut parts = Vec::new();
    for start in 0..field.len() {
        if left[start] {
            parts.push(take_part(&mut left, start));
        }
    }
    marked(field.len(), parts.into_iter().max_by_key(Vec::len).unwrap_or_default())
}

/// How far each pixel is from the nearest that is not set: a chamfer distance transform.
pub(super) fn depths(field: &[bool]) -> Vec<u16> {
    const FAR: u16 = 10_000;
    let mut depths: Vec<u16> = field.iter().map(|&is_set| if is_set { FAR } else { 0 }).collect();
    // The second sweep goes backwards, and turns the field the right way round again.
    for _ in 0..2 {
        for row in 1..SIDE {
            for pixel in row * SIDE + 1..(row + 1) * SIDE - 1 {
                let straight = depths[pixel - 1].min(depths[pixel - SIDE]) + STEP;
                let slanting = depths[pixel - SIDE - 1].min(depths[pixel - SIDE + 1]) + DIAGONAL;
                depths[pixel] = depths[pixel].min(straight).min(slanting);
            }
        }
        depths.reverse();
    }
    depths
}

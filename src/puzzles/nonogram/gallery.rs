//! The built-in pictures and their levels. Codes depend on both, so neither ever changes.

use std::sync::OnceLock;

use super::solver::Clues;
use crate::puzzles::Subject;

pub(super) struct Picture {
    pub subject: Subject,
    /// Row by row.
    pub filled: Vec<bool>,
    level: u8,
}

/// The pictures of one size.
struct Room {
    side: usize,
    /// The most passes of each level but the last: as many levels as leave ten pictures in each.
    most_passes: &'static [usize],
    /// `pixel_art/README.md` gives the format.
    source: &'static str,
    pictures: OnceLock<Vec<Picture>>,
}

static ROOMS: [Room; 4] = [
    Room::new(5, &[1], include_str!("../../../pixel_art/nonograms/5.txt")),
    Room::new(10, &[2, 3], include_str!("../../../pixel_art/nonograms/10.txt")),
    Room::new(15, &[2, 3, 4], include_str!("../../../pixel_art/nonograms/15.txt")),
    Room::new(20, &[3, 4], include_str!("../../../pixel_art/nonograms/20.txt")),
];

impl Room {
    const fn new(side: usize, most_passes: &'static [usize], source: &'static str) -> Self {
        Self { side, most_passes, source, pictures: OnceLock::new() }
    }

    fn of(side: usize) -> &'static Self {
        ROOMS.iter().find(|room| room.side == side).expect("each size of nonogram has its pictures")
    }

    fn pictures(&self) -> &[Picture] {
        self.pictures.get_or_init(|| self.source.trim().split("\n\n").map(|text| self.read(text)).collect())
    }

    fn read(&self, text: &'static str) -> Picture {
        let (heading, rows) = text.split_once('\n').unwrap_or_default();
        let filled: Vec<bool> = rows.lines().flat_map(str::chars).map(|square| square == '#').collect();
        let solving = Clues::of(self.side, &filled).solve().expect("the built-in pictures are sound");
        let mut words = heading.split(' ');
        let subject = Subject { name: words.next().unwrap_or_default(), themes: words.collect() };
        Picture { subject, filled, level: level(self.side, solving.passes) }
    }
}

/// The level of a nonogram that takes so many passes.
pub(super) fn level(side: usize, passes: usize) -> u8 {
    1 + Room::of(side).most_passes.partition_point(|&most| most < passes) as u8
}

pub(super) fn level_in_words(side: usize, level: u8) -> String {
    let (limits, index) = (Room::of(side).most_passes, usize::from(level) - 1);
    let fewest = index.checked_sub(1).map_or(1, |easier| limits[easier] + 1);
    match limits.get(index) {
        Some(1) => "one pass over the rows and columns".into(),
        Some(&most) if most == fewest => format!("{most} passes over the rows and columns"),
        Some(most) => format!("up to {most} passes over the rows and columns"),
        None => format!("{fewest} passes or more over the rows and columns"),
    }
}

pub(super) fn of_level(side: usize, level: u8) -> Vec<&'static Picture> {
    Room::of(side).pictures().iter().filter(|picture| picture.level == level).collect()
}

/// The name of the picture that has just these squares, if there is one.
pub(super) fn name_of(side: usize, filled: &[bool]) -> Option<&'static str> {
    let found = Room::of(side).pictures().iter().find(|picture| picture.filled == filled);
    found.map(|picture| picture.subject.name)
}

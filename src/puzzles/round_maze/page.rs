//! What a round maze shows on the page. Angles are in turns, clockwise from the way in at the top.

use super::{
    RoundMaze,
    rings::{CENTRE, Rings},
};
use crate::{
    figure::{Argument, Body, Drawing, Figure, Line, Mark, Phrase, Point, Sketch, View},
    puzzles::passages::look::{Gate, maze_sizes},
};

/// Round the rim, for half of its wall.
const MARGIN: f32 = 0.1;
/// The share of the centre's radius that its picture's side takes, and its star's radius.
const CENTRE_PICTURE: f32 = 1.35;
const CENTRE_STAR: f32 = 0.6;

/// A maze on its page.
struct Disc<'a> {
    rings: &'a Rings,
    centre: Point,
}

pub(super) fn figure(maze: &RoundMaze, view: View) -> Figure {
    let rings = &maze.rings;
    let rim = rings.radius(rings.count());
    let gate = Gate::beside(2.0 * rim, view);
    let disc = Disc { rings, centre: (rim + MARGIN, rim + gate.room) };
    let mut marks = vec![Mark::Stroke(disc.walls(), Line::Wall)];
    if view.is_answer() {
        marks.push(Mark::Stroke(disc.route(&maze.route(), 0.4 * gate.room), Line::Route));
    } else {
        marks.extend(gate.way_in((disc.centre.0, gate.room), disc.centre.0));
        marks.push(match view.pictured {
            true => Mark::Symbol { centre: disc.centre, side: CENTRE_PICTURE * rings.radius(0), symbol: 2 },
            false => {
                Mark::Solid(Sketch::default().star(disc.centre, CENTRE_STAR * rings.radius(0)), Line::Accent)
            }
        });
    }
    let drawing = Drawing { width: 2.0 * disc.centre.0, height: disc.centre.1 + rim + MARGIN, marks };
    let description = Phrase::new("figure-round-maze").with("rings", Argument::Number(rings.count()));
    Figure::new(view, description, maze_sizes(view), Body::Drawing(drawing))
}

impl Disc<'_> {
    /// The angle that lies `share` of the way through a cell.
    fn angle(&self, cell: usize, share: f32) -> f32 {
        let through = |cell: usize, share: f32| {
            let (place, cells) = self.rings.place(cell);
            (place as f32 + share) / cells as f32
        };
        through(cell, share) - through(self.rings.start, 0.5)
    }

    fn walls(&self) -> Sketch {
        let rings = self.rings;
        let rim = rings.count();
        let (from, to) = (self.angle(rings.start, 1.0), self.angle(rings.start, 0.0) + 1.0);
        let mut sketch = Sketch::default().arc(self.centre, rings.radius(rim), (from, to), true);
        for ring in 1..=rim {
            let (inside, outside) = (rings.radius(ring - 1), rings.radius(ring));
            let cells: Vec<usize> = rings.cells(ring).collect();
            let is_walled = |cell: &usize| !rings.is_open(*cell, rings.inner(*cell));
            for run in cells.split(|cell| !is_walled(cell)).filter(|run| !run.is_empty()) {
                let angles = (self.angle(run[0], 0.0), self.angle(run[0], run.len() as f32));
                sketch = sketch.arc(self.centre, inside, angles, true);
            }
            for &cell in cells.iter().filter(|&&cell| !rings.is_open(cell, rings.round(cell, 1))) {
                let angle = self.angle(cell, 1.0);
                sketch = sketch
                    .line([inside, outside].map(|radius| Sketch::on_circle(self.centre, radius, angle)));
            }
        }
        sketch
    }

    /// From `top`, above the way in, along the middle of each ring and straight through each opening.
    fn route(&self, route: &[usize], top: f32) -> Sketch {
        let rings = self.rings;
        let mut sketch = Sketch::default().line([(self.centre.0, top)]);
        // Where the line entered its ring, and the middle of its cell. Neither jumps back at a full turn.
        let (mut entered, mut middle) = (0.0, 0.0);
        let near = |angle: f32, other: f32| angle + (other - angle).round();
        for step in route.windows(2) {
            let (from, to) = (step[0], step[1]);
            if rings.ring(from) != rings.ring(to) {
                let opening = near(self.angle(from.max(to), 0.5), middle);
                sketch =
                    sketch.arc(self.centre, rings.radius(rings.ring(from)) - 0.5, (entered, opening), false);
                entered = opening;
            }
            if to != CENTRE {
                middle = near(self.angle(to, 0.5), middle);
            }
        }
        sketch.line_to(self.centre)
    }
}

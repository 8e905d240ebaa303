//! What a dot-to-dot shows on the page: its details, with its dots or else with its line.

use super::{Dots, lettering};
use crate::{
    figure::{Argument, Body, Drawing, Figure, Label, Line, Mark, Phrase, Sizes, Sketch, View},
    pictures::tracing::Point,
};

/// So many of the picture's thousandths make a unit, which gives the answer's line a good breadth.
const UNIT: f32 = 25.0;
/// Round all that is drawn.
const MARGIN: i64 = 8;

pub(super) fn figure(dots: &Dots, view: View) -> Figure {
    let boxes = dots.lettering.boxes(&dots.labels);
    // A label's text box is larger than its type, and LibreOffice shrinks a drawing that one sticks out of.
    let em = dots.lettering.type_size;
    let text_boxes = boxes.iter().map(|label| label.grown(label.reach[0], em / 2));
    let corners = text_boxes.flat_map(|text_box| text_box.diagonal());
    let all = corners.chain(dots.points.iter().chain(dots.details.iter().flatten()).copied());
    let along = |axis: usize| all.clone().map(move |point| point[axis]);
    let origin = [0, 1].map(|axis| along(axis).min().unwrap_or_default() - MARGIN);
    let place = |[x, y]: Point| ((x - origin[0]) as f32 / UNIT, (y - origin[1]) as f32 / UNIT);
    let (width, height) = place([0, 1].map(|axis| along(axis).max().unwrap_or_default() + MARGIN));

    let with_polygon =
        |sketch: Sketch, points: &Vec<Point>| sketch.polygon(points.iter().copied().map(place));
    let mut marks = Vec::new();
    if !dots.details.is_empty() {
        marks.push(Mark::Solid(dots.details.iter().fold(Sketch::default(), with_polygon), Line::Heavy));
    }
    let sizes = if view.is_answer() {
        marks.push(Mark::Stroke(with_polygon(Sketch::default(), &dots.points), Line::Route));
        Sizes::without_text(0.0, 0.0, Sizes::UNLIMITED)
    } else {
        marks.extend(labelled_dots(dots, place));
        let text = Some(dots.lettering.type_size as f32 / UNIT);
        Sizes { text, tightest_text: text, ..Sizes::new(1.5, 3.0, Sizes::UNLIMITED) }
    };
    let description = Phrase::new("figure-dots").with("count", Argument::Number(dots.points.len()));
    Figure::new(view, description, sizes, Body::Drawing(Drawing { width, height, marks }))
}

/// The first dot has a ring round it, and a bold label.
fn labelled_dots(
    Dots { points, labels, lettering, .. }: &Dots,
    place: impl Fn(Point) -> (f32, f32),
) -> Vec<Mark> {
    let radius = |dot: usize| lettering::radius(dot, lettering.type_size) as f32 / UNIT;
    let discs = points.iter().fold(Sketch::default(), |discs, &point| discs.circle(place(point), radius(1)));
    let ring = Sketch::default().circle(place(points[0]), 0.9 * radius(0));
    let label = |(dot, (text, &centre)): (usize, (&String, &Point))| Mark::Label {
        at: place(centre),
        label: Label { bold: dot == 0, ..Label::new(text, lettering.type_size as f32 / UNIT) },
    };
    let labels = labels.iter().zip(&lettering.centres).enumerate().map(label);
    [Mark::Solid(discs, Line::Heavy), Mark::Stroke(ring, Line::Thin)].into_iter().chain(labels).collect()
}

//! What a matching shows on the page: two columns of boxes, each with a dot to draw from.

use super::{Matching, Question};
use crate::figure::{
    Argument, Body, Cell, Content, Figure, Grid, Line, Mark, Phrase, Place, Sizes, Sketch, View, Wrapped,
};

const ROW_GAP: f32 = 0.25;
const TEXT: f32 = 0.52;
const DOT: f32 = 0.6;
/// The width of a character, in ems, to choose the columns' widths by.
const CHARACTER: f32 = 0.55;

pub(super) fn figure(matching: &Matching, view: View) -> Figure {
    let Matching { questions, answers, .. } = matching;
    // The size that the columns make room for.
    let size = if view.is_answer() || view.large_print { TEXT } else { 0.42 };
    let width = |longest: Option<usize>, most: f32| {
        (longest.unwrap_or_default() as f32 * CHARACTER * size + 0.6).clamp(1.8, most)
    };
    let longest = questions.iter().map(Question::length).max();
    let left = width(longest, 7.5);
    let right = width(answers.iter().map(|answer| answer.chars().count()).max(), 5.0);
    let between = if view.is_answer() { 2.0 } else { (10.5 - left - right).max(2.5) };
    // A long clue takes several lines.
    let lines = (longest.unwrap_or_default() as f32 * CHARACTER * size * 0.8 / left).ceil();
    let height = (lines * size).max(1.0);

    let mut grid = Grid {
        columns: vec![left, DOT, between, DOT, right],
        rows: vec![vec![height]; questions.len()].join(&ROW_GAP),
        ..Grid::default()
    };
    let boxed =
        |row: usize, column, content| Cell { content, ..Cell::default() }.boxed(Place::at(2 * row, column));
    for (row, question) in questions.iter().enumerate() {
        grid.squares.push(boxed(row, 0, question.content(|text| Wrapped::new(text, TEXT))));
        grid.margins.extend([1, 3].map(|column| Cell::at(Place::at(2 * row, column), Content::Sign('•'))));
    }
    for (row, answer) in answers.iter().enumerate() {
        grid.squares.push(boxed(row, 4, Wrapped { group: 1, ..Wrapped::new(answer, TEXT) }.into()));
    }
    let middle = |row: usize| row as f32 * (height + ROW_GAP) + height / 2.0;
    let join = |lines: Sketch, (from, to)| {
        lines.line([(left + DOT / 2.0, middle(from)), (left + between + 1.5 * DOT, middle(to))])
    };
    let joins = matching.places().into_iter().enumerate().fold(Sketch::default(), join);
    grid.overlay = Some(view.is_answer().then_some(Mark::Stroke(joins, Line::Accent)).into_iter().collect());

    let description = Phrase::new("figure-matching").with("rows", Argument::Number(questions.len()));
    let sizes = Sizes::without_text(5.0, 8.0, 18.0);
    Figure::new(view, description, sizes, Body::Grid(grid))
}

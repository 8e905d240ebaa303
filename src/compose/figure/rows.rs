//! Rows of boxes, each after its number or picture and its prompt.

use super::{
    form::{Form, LANE_GAP, ROW_GAP, UNDER_PROMPT, prompt_line, prompt_size},
    pen::Pen,
};
use crate::{
    Result,
    color::Color,
    compose::wording,
    document::{Align, Cell, Row, Sides, Table},
    figure::Clue,
    units::{Twips, pt},
};

/// One lane's part of a row of the table.
type Strip = Vec<Cell>;

pub(super) fn draw(pen: &Pen, form: Form) -> Result<Table> {
    let figure = pen.figure;
    let length = |cells: f32| (pen.cell as f32 * cells) as Twips;
    let lane = (form.across + LANE_GAP) / form.lanes as f32 - LANE_GAP;
    // Beside the boxes is the prompt, or else what a long prompt above them needs beyond them.
    let beside = length(lane - form.marker - figure.columns as f32).max(2);
    let boxes = vec![pen.cell; figure.columns];
    let lane_columns = match form.prompt {
        Some(_) => [vec![length(form.marker), beside], boxes].concat(),
        None => [vec![length(form.marker)], boxes, vec![beside]].concat(),
    };
    let mut columns = vec![lane_columns.clone(); form.lanes].join(&length(LANE_GAP));
    let per_lane = figure.rows.div_ceil(form.lanes);
    let heights = if form.prompt.is_some() {
        vec![ROW_GAP, 1.0]
    } else {
        vec![ROW_GAP, prompt_line(pen.compositor.style), UNDER_PROMPT, 1.0]
    };
    let mut rows = Vec::new();
    for place in 0..per_lane {
        let mut lanes = Vec::new();
        for row in (0..form.lanes).map(|lane| lane * per_lane + place) {
            let nothing = vec![vec![wide(pen, lane_columns.len())]; heights.len()];
            lanes.push(if row < figure.rows { strips(pen, form, row)? } else { nothing });
        }
        for (level, &height) in heights.iter().enumerate() {
            let parts: Vec<Strip> =
                lanes.iter_mut().map(|strips| std::mem::take(&mut strips[level])).collect();
            rows.push(Row::exact(length(height), parts.join(&pen.compositor.blank_cell())));
        }
    }
    if figure.right_to_left {
        columns.reverse();
        rows.iter_mut().for_each(|row| row.cells.reverse());
    }
    Ok(Table::fixed(columns, rows))
}

fn wide(pen: &Pen, span: usize) -> Cell {
    Cell { span, ..pen.compositor.blank_cell() }
}

/// A row of the figure from top to bottom, in reading order: a gap, perhaps the prompt, the boxes.
fn strips(pen: &Pen, form: Form, row: usize) -> Result<Vec<Strip>> {
    let figure = pen.figure;
    let mut boxes = Vec::new();
    for cell in &figure.cells[row * figure.columns..][..figure.columns] {
        boxes.push(match cell.absent {
            true => pen.compositor.blank_cell(),
            false => Cell { borders: Sides::all(Some(pen.lines.medium)), ..pen.fill(cell)? },
        });
    }
    let mut letters = pen.symbol(prompt_size(pen.compositor.style));
    letters.format.align = if figure.right_to_left { Align::End } else { Align::Start };
    letters.mark.bold = !pen.answered;
    let letters = Cell::new(vec![letters.with_text(&figure.prompts[row].letters).into()]);
    let marker = marker(pen, row)?;
    let blanks = |count: usize| vec![pen.compositor.blank_cell(); count];
    let gap = blanks(figure.columns + 2);
    if form.prompt.is_some() {
        return Ok(vec![gap, [vec![marker, letters], boxes].concat()]);
    }
    let prompt = [blanks(1), vec![Cell { span: figure.columns + 1, ..letters }]].concat();
    Ok(vec![gap.clone(), prompt, gap, [vec![marker], boxes, blanks(1)].concat()])
}

/// The row's picture, or else its number.
fn marker(pen: &Pen, row: usize) -> Result<Cell> {
    let compositor = pen.compositor;
    let prompt = &pen.figure.prompts[row];
    let paragraph = match &prompt.clue {
        Some(Clue::Picture(name)) => {
            let word = wording::picture_word(compositor.design, name);
            compositor.picture(compositor.built_in(name, word, pen.cell - pt(2.0), Color::WHITE)?)
        }
        _ => pen.symbol(0.42).with_text(prompt.number.to_string()),
    };
    Ok(Cell::new(vec![paragraph.into()]))
}

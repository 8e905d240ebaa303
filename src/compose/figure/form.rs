//! How much room a figure takes, and in what sizes it can be printed.

use super::pen::{DIGIT, Glyphs, shows_notes, text_share};
use crate::{
    Result,
    compose::{compositor::Compositor, style::Role},
    figure::{self, Clue, Content, Figure, Ruling},
    puzzles::Side,
    units::{Twips, mm, times},
};

// Lengths in cells.
pub(super) const SIGN_GAP: f32 = 0.45;
pub(super) const BRICK: f32 = 1.7;
pub(super) const ROW_GAP: f32 = 0.28;
pub(super) const LANE_GAP: f32 = 0.8;
/// The type size of letters to put in order, and the height of their line above a row.
pub(super) const PROMPT: f32 = 0.56;
pub(super) const PROMPT_LINE: f32 = 0.95;

/// One way to lay a figure out. Lengths are in cells.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(in crate::compose) struct Form {
    pub across: f32,
    pub down: f32,
    /// For rows with prompts: how many stand side by side.
    pub(super) lanes: usize,
    /// The width of a row's number or picture.
    pub(super) marker: f32,
    /// The width of a row's prompt; `None` if that stands above the row.
    pub(super) prompt: Option<f32>,
}

/// What a figure asks of its page.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::compose) struct Measure {
    /// Never empty.
    forms: Vec<Form>,
    /// The smallest cell that can be read.
    pub legible: Twips,
    /// The smallest that can also be written in, if it is a question.
    pub least: Twips,
    /// A smaller cell is printed only if the user asks for so many to a page.
    pub roomy: Twips,
    /// A larger cell would look absurd.
    most: Twips,
    /// What lines and anchors add to its width and height.
    pub outline: Twips,
}

impl Measure {
    pub(in crate::compose) fn of(
        compositor: &mut Compositor,
        figure: &Figure,
        glyphs: &Glyphs,
        side: Side,
    ) -> Result<Self> {
        let style = compositor.style;
        let (columns, rows) = (figure.columns as f32, figure.rows as f32);
        let form = |across, down| vec![Form { across, down, ..Form::default() }];
        let forms = match figure.ruling {
            Ruling::Grid | Ruling::Frame | Ruling::Squares => form(columns, rows),
            Ruling::Walls => form(columns, rows + 2.0 * gate_height(figure, side == Side::Answer)),
            Ruling::Apart => form(columns + (columns - 1.0) * SIGN_GAP, rows + (rows - 1.0) * SIGN_GAP),
            Ruling::Bricks => form(columns * BRICK, rows),
            Ruling::Rows => row_forms(compositor, figure)?,
        };
        // In millimetres: the least that can be written in, a roomy size, and the most.
        let (writable, roomy, most): (f32, f32, f32) = match figure.ruling {
            Ruling::Grid if style.for_beginners => {
                (4.2, if matches!(glyphs, Glyphs::Pictures(..)) { 21.0 } else { 11.0 }, 600.0)
            }
            Ruling::Grid => (4.2, 6.5, 600.0),
            Ruling::Apart => (5.0, 7.5, 36.0),
            Ruling::Walls => (if style.large_print { 3.5 } else { 2.2 }, 4.5, 600.0),
            Ruling::Frame => (4.2, 8.0, 20.0),
            Ruling::Squares => (5.5, 8.5, 18.0),
            Ruling::Bricks => (5.5, 7.5, 26.0),
            Ruling::Rows => (5.5, 8.5, 15.0),
        };
        let legible = legible_cell(compositor, figure, glyphs, side);
        let least = if side == Side::Question { legible.max(mm(writable)) } else { legible };
        Ok(Self {
            forms,
            legible,
            least,
            roomy: if side == Side::Question { least.max(mm(roomy)) } else { least },
            most: style.space(most).max(least),
            outline: style.outline() + if figure.ruling == Ruling::Grid { 0 } else { 40 },
        })
    }

    /// The form that gets the largest cells in a box, and their size, however small.
    pub(in crate::compose) fn within(&self, width: Twips, height: Twips) -> (Form, Twips) {
        let cell = |form: &Form| {
            let largest =
                ((width - self.outline) as f32 / form.across).min((height - self.outline) as f32 / form.down);
            (largest as Twips).min(self.most)
        };
        // Of equals, the first is the plainest.
        let best = self.forms.iter().rev().max_by_key(|form| cell(form)).copied().unwrap_or_default();
        (best, cell(&best))
    }

    /// The width and height that a form takes.
    pub(in crate::compose) fn size(&self, (form, cell): (Form, Twips)) -> (Twips, Twips) {
        (times(cell, form.across) + self.outline, times(cell, form.down) + self.outline)
    }

    /// The width from which it is legible.
    pub(in crate::compose) fn least_width(&self) -> Twips {
        self.forms.iter().map(|form| times(self.least, form.across)).min().unwrap_or_default()
    }
}

/// The room above and below a maze for its gates, in cells. An answer has only the route's ends there.
pub(super) fn gate_height(figure: &Figure, answered: bool) -> f32 {
    let columns = figure.columns as f32;
    if answered { (columns / 30.0).max(0.3) } else { (columns / 9.0).max(0.85) }
}

fn legible_cell(compositor: &Compositor, figure: &Figure, glyphs: &Glyphs, side: Side) -> Twips {
    let style = compositor.style;
    let type_size = style.smallest_type;
    let has = |test: fn(&figure::Cell) -> bool| figure.cells.iter().any(test);
    if figure.ruling == Ruling::Walls {
        return 4 * style.hairline();
    }
    if let Glyphs::Pictures(..) = glyphs {
        return if side == Side::Answer { times(type_size, 1.19) + mm(6.0) } else { mm(8.0) };
    }
    if has(|cell| cell.cage.is_some()) {
        // A sum above a digit, inside the cage's line.
        return if side == Side::Answer {
            times(type_size, 2.85)
        } else {
            times(type_size, 3.0).max(mm(8.0))
        };
    }
    if shows_notes(figure) {
        let longest = figure.cells.iter().filter_map(|cell| Some(cell.note.as_ref()?.chars().count())).max();
        return times(type_size, (0.58 * longest.unwrap_or(0) as f32 + 0.6).max(2.4));
    }
    // The smallest type may fill more of a cell than larger type is given.
    let fullest = style.largest_symbol().min(0.68) / DIGIT;
    let share = match figure.ruling {
        Ruling::Bricks => 0.6,
        Ruling::Rows => PROMPT,
        Ruling::Grid if has(|cell| matches!(cell.content, Content::Text(_))) => 0.5,
        Ruling::Grid | Ruling::Apart => glyphs.share() * fullest,
        ruling => text_share(ruling) * fullest,
    };
    times(type_size, 1.0 / share) + 1
}

/// Rows with their prompts beside them or above them, in one lane or two.
fn row_forms(compositor: &mut Compositor, figure: &Figure) -> Result<Vec<Form>> {
    let mut format = compositor.style.text(Role::Symbol).clone();
    format.bold = true;
    let mut widest = 0;
    for prompt in &figure.prompts {
        widest = widest.max(compositor.typesetter.width(&prompt.letters, &format)?);
    }
    let prompt = widest as f32 / format.size as f32 * PROMPT + 0.6;
    let has_pictures = figure.prompts.iter().any(|prompt| matches!(prompt.clue, Some(Clue::Picture(_))));
    let marker = if has_pictures { 1.4 } else { 1.1 };
    let boxes = figure.columns as f32;
    let mut forms = Vec::new();
    for lanes in 1..=if figure.rows > 5 { 2 } else { 1 } {
        for beside in [true, false] {
            let lane = marker + if beside { prompt + boxes } else { prompt.max(boxes) };
            // Word allows 63 columns in a table.
            if forms.is_empty() || lanes * (figure.columns + 3) <= 63 {
                forms.push(Form {
                    across: lanes as f32 * (lane + LANE_GAP) - LANE_GAP,
                    down: figure.rows.div_ceil(lanes) as f32
                        * (1.0 + ROW_GAP + if beside { 0.0 } else { PROMPT_LINE }),
                    lanes,
                    marker,
                    prompt: beside.then_some(prompt),
                });
            }
        }
    }
    Ok(forms)
}

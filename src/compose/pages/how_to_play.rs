//! How-to-play pages, with a worked example that is none of the book's own puzzles.

use std::{collections::HashSet, sync::Arc};

use super::legend;
use crate::{
    Result,
    compose::{
        compositor::{Compositor, top_cell},
        design::style::Role,
        figure::{self, Glyphs, Measure, companion::Companion},
        wording,
    },
    document::{Align, Block, Row, Table},
    figure::Figure,
    puzzles::Side,
    select::{Entry, Slot},
    units::{Twips, mm},
};

/// How many moves an example tells, where there is room.
const MOST_STEPS: usize = 3;
/// How many puzzles are looked through for one that teaches well.
const MOST_TRIES: u64 = 100;
/// The size of its words and clues, as a share of the text's.
const WORDS_SCALE: f32 = 0.86;

/// An easy puzzle of the same kind and with the same pictures as `like`, and none of `entries`.
pub(crate) fn puzzle(compositor: &Compositor, like: &Entry, entries: &[Arc<Entry>]) -> Result<Entry> {
    let kind = like.slot.kind;
    let slot = Slot { level: Some(kind.example_level), ..like.slot.clone() };
    let rivals = entries.iter().filter(|entry| entry.slot.kind == kind && entry.slot.level == slot.level);
    let taken: HashSet<String> = rivals.map(|entry| entry.puzzle.describe().identity()).collect();
    let settings = &compositor.design.settings;
    let sample = |number| kind.sample(kind.example_level, number, settings.lang, settings.lower_case);
    let mut puzzle = sample(0)?;
    for number in 1..MOST_TRIES {
        if !taken.contains(&puzzle.describe().identity()) && puzzle.example(MOST_STEPS).instructive {
            break;
        }
        puzzle = sample(number)?;
    }
    puzzle.prove()?;
    Ok(Entry {
        earlier_pictures: compositor.design.art.names(like).into(),
        ..Entry::new(slot, None, puzzle.into())
    })
}

/// The rules and the example. `room` is the height left on the page.
pub(crate) fn how_to_play(compositor: &mut Compositor, example: &Entry, room: Twips) -> Result<Vec<Block>> {
    let design = compositor.design;
    let heading = compositor.style.paragraph(Role::FrontHeading).with_text(compositor.word("how-to-play"));
    let mut rules = vec![heading.into()];
    rules.extend(compositor.sentences(&wording::rules(design, example)));
    if wording::has_legend(design, example.slot.kind) {
        rules.extend(legend::blocks(compositor, example)?);
    }
    rules.push(compositor.gap(3.0));
    let room = room - compositor.height(&rules)?;
    // Fewer steps and then no answer make room for a legible grid. Failing that, it takes a new page.
    let attempts = [
        (MOST_STEPS, true, room),
        (2, true, room),
        (MOST_STEPS, false, room),
        (1, true, room),
        (1, false, room),
    ];
    let rising = (1..60).map(|step| (1, false, room + step * mm(10.0)));
    for (steps, with_answer, room) in attempts.into_iter().chain(rising) {
        if let Some(worked) = worked(compositor, example, steps, with_answer, room)? {
            return Ok([rules, worked].concat());
        }
    }
    // Then neither do the book's own puzzles fit the page, and the run will say so.
    Ok(rules)
}

/// The figures with their words and the sentences below them; `None` if they would not be legible in `room`.
fn worked(
    compositor: &mut Compositor,
    entry: &Entry,
    steps: usize,
    with_answer: bool,
    room: Twips,
) -> Result<Option<Vec<Block>>> {
    let example = entry.puzzle.example(steps);
    let sentences: Vec<String> =
        example.sentences.iter().map(|phrase| wording::phrase(compositor.design, entry, phrase)).collect();
    let mut text = vec![compositor.gap(4.0)];
    text.extend(compositor.sentences(&sentences.join("\n")));
    // The words stay on one page with the grid that they speak of.
    let last = text.len() - 1;
    for block in &mut text[..last] {
        if let Block::Paragraph(paragraph) = block {
            paragraph.format.keep_next = true;
        }
    }
    let glyphs = Glyphs::of(compositor, entry)?;
    let [question, answer] =
        [Side::Question, Side::Answer].map(|side| entry.puzzle.figure(glyphs.view(compositor, side)));
    let question = example.marked(question);
    let figures = match (with_answer, example.steps()) {
        (true, _) => vec![question, answer],
        (false, 0) => vec![answer],
        (false, _) => vec![question],
    };
    if figures[0].side == Side::Question {
        let words = Companion::of(&figures[0]).blocks(compositor, compositor.width, WORDS_SCALE)?;
        let Some(words) = words else { return Ok(None) };
        text.splice(..0, words);
    }
    let room = room - compositor.height(&text)?;
    Ok(side_by_side(compositor, &glyphs, &figures, room)?.map(|table| [vec![table.into()], text].concat()))
}

/// Figures with cells of one size, each under its label.
fn side_by_side(
    compositor: &mut Compositor,
    glyphs: &Glyphs,
    figures: &[Figure],
    room: Twips,
) -> Result<Option<Table>> {
    let style = compositor.style;
    let gap = style.space(figures[0].sizes.clearance);
    let width = (compositor.width + gap) / figures.len() as Twips - gap;
    let mut label = style.paragraph(Role::Label);
    label.format.align = Align::Center;
    label.format.after = style.space(1.0);
    label.format.keep_next = true;
    let label_height =
        compositor.height(&[label.clone().with_text(compositor.word("example")).into()])? + mm(1.0);
    let mut measures = Vec::new();
    for figure in figures {
        measures.push(Measure::of(compositor, figure, glyphs)?);
    }
    let mut layouts: Vec<_> =
        measures.iter().map(|measure| measure.within(width, room - label_height)).collect();
    let common = layouts.iter().map(|&(_, cell)| cell).min().unwrap_or_default();
    let mut heights = Vec::new();
    for (measure, layout) in measures.iter().zip(&mut layouts) {
        if layout.1 < measure.least {
            return Ok(None);
        }
        layout.1 = common.max(measure.least);
        heights.push(measure.size(*layout).1);
    }
    let height = heights.iter().copied().max().unwrap_or_default();
    let mut cells = Vec::new();
    for (place, figure) in figures.iter().enumerate() {
        let word = compositor.word(if figure.side == Side::Question { "example" } else { "answer" });
        let mut blocks =
            vec![label.clone().with_text(word).into(), style.gap((height - heights[place]) / 2).into()];
        blocks.extend(figure::draw(compositor, figure, glyphs, layouts[place], width)?);
        blocks.push(compositor.spacer().into());
        cells.push(vec![top_cell(blocks)]);
    }
    let columns = vec![vec![width]; figures.len()].join(&gap);
    Ok(Some(Table::fixed(
        columns,
        vec![Row::exact(height + label_height, cells.join(&compositor.blank_cell()))],
    )))
}

//! A frame is a finished page: things at positions, in the order in which to paint them.

use std::sync::Arc;

use crate::{
    color::Color,
    document::{Border, Stroke, Target},
    pictures::Picture,
    text::GlyphRun,
};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Frame {
    pub width: f32,
    pub height: f32,
    pub items: Vec<Placed>,
}

/// An item at its top left corner; for text, at the start of its baseline.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Placed {
    pub x: f32,
    pub y: f32,
    pub item: Item,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Item {
    Fill {
        width: f32,
        height: f32,
        color: Color,
    },
    /// `backdrop` is the colour that its transparent parts take.
    Picture {
        width: f32,
        height: f32,
        picture: Picture,
        backdrop: Color,
        behind: bool,
    },
    Text {
        run: Arc<GlyphRun>,
        size: f32,
        color: Color,
        tracking: f32,
    },
    Rule(Rule),
    Link {
        width: f32,
        height: f32,
        target: Arc<Target>,
    },
    Bookmark(String),
    Heading {
        depth: u8,
        title: String,
    },
}

/// A line that runs right or down from its position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Rule {
    pub vertical: bool,
    pub length: f32,
    pub thickness: f32,
    pub color: Color,
    pub stroke: Stroke,
}

impl Rule {
    pub(super) fn of(border: Border, vertical: bool, length: f32) -> Item {
        Item::Rule(Self {
            vertical,
            length,
            thickness: border.width(),
            color: border.color,
            stroke: border.stroke,
        })
    }

    /// The strokes that draw it from (`x`, `y`). They reach half its thickness past each end,
    /// which closes corners.
    pub(crate) fn strands(self, x: f32, y: f32) -> impl Iterator<Item = Strand> {
        let (half, whole) = (self.thickness / 2.0, self.length + self.thickness);
        let pattern = match self.stroke {
            Stroke::Dotted => Some((self.thickness, self.thickness * 1.5)),
            Stroke::Dashed => Some((self.thickness * 3.0, self.thickness * 2.2)),
            Stroke::Solid | Stroke::Double => None,
        };
        // Stretched a little, so that the line begins and ends with a dash.
        let dashes = pattern.map(|(dash, gap)| {
            let stretch = whole / (((whole + gap) / (dash + gap)).round().max(1.0) * (dash + gap) - gap);
            [dash * stretch, gap * stretch]
        });
        let (shifts, width): (&[f32], f32) = match self.stroke {
            Stroke::Double => (&[-1.0, 1.0], self.thickness / 3.0),
            _ => (&[0.0], self.thickness),
        };
        shifts.iter().map(move |shift| {
            let at = |along: f32| {
                if self.vertical { (x + shift * width, y + along) } else { (x + along, y + shift * width) }
            };
            Strand { from: at(-half), to: at(self.length + half), width, dashes }
        })
    }
}

/// One stroke of the pen, with square-cut ends.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Strand {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
    /// The lengths of a dash and a gap.
    pub dashes: Option<[f32; 2]>,
}

impl Frame {
    pub(super) fn new(width: f32, height: f32, items: Vec<Placed>) -> Self {
        let mut layers: [Vec<Placed>; 4] = Default::default();
        let mut rules = Vec::new();
        for placed in items {
            match placed.item {
                Item::Picture { behind: true, .. } => layers[0].push(placed),
                Item::Fill { .. } => layers[1].push(placed),
                Item::Picture { .. } => layers[2].push(placed),
                Item::Rule(rule) => rules.push((placed.x, placed.y, rule)),
                _ => layers[3].push(placed),
            }
        }
        let [_, fills, pictures, _] = &mut layers;
        pictures.iter_mut().for_each(|picture| take_backdrop(picture, fills));
        Self { width, height, items: layers.into_iter().flatten().chain(join(rules)).collect() }
    }

    /// The first kind of thing that lies outside it, and would be lost.
    pub(crate) fn spill(&self) -> Option<&'static str> {
        self.items.iter().find_map(|&Placed { x, y, ref item }| {
            let (what, width, height) = match *item {
                Item::Text { ref run, size, tracking, .. } if !run.text.trim().is_empty() => {
                    ("text", run.width * size + tracking * run.glyphs.len() as f32, 0.0)
                }
                // A background is often made larger than the paper on purpose.
                Item::Picture { width, height, behind: false, .. } => ("a picture", width, height),
                Item::Rule(Rule { vertical: true, length, .. }) => ("a table or border", 0.0, length),
                Item::Rule(Rule { length, .. }) => ("a table or border", length, 0.0),
                _ => return None,
            };
            (x.min(y) < -1.0 || x + width > self.width + 1.0 || y + height > self.height + 1.0)
                .then_some(what)
        })
    }
}

fn take_backdrop(placed: &mut Placed, fills: &[Placed]) {
    let Item::Picture { width, height, backdrop, .. } = &mut placed.item else { return };
    let (x, y) = (placed.x + *width / 2.0, placed.y + *height / 2.0);
    let under = fills.iter().rev().find_map(|fill| match fill.item {
        Item::Fill { width, height, color } => {
            ((fill.x..fill.x + width).contains(&x) && (fill.y..fill.y + height).contains(&y)).then_some(color)
        }
        _ => None,
    });
    *backdrop = under.unwrap_or(Color::WHITE);
}

/// Joins the pieces of each straight line, so that dashes run evenly, and puts heavy lines on top.
fn join(mut rules: Vec<(f32, f32, Rule)>) -> impl Iterator<Item = Placed> {
    let round = |length: f32| (length * 50.0).round() as i32;
    let along = |&(x, y, rule): &(f32, f32, Rule)| if rule.vertical { y } else { x };
    let track = |&(x, y, rule): &(f32, f32, Rule)| {
        (
            round(rule.thickness),
            std::cmp::Reverse(rule.color),
            rule.stroke,
            rule.vertical,
            round(if rule.vertical { x } else { y }),
        )
    };
    rules.sort_by_cached_key(|rule| (track(rule), round(along(rule))));
    rules.dedup_by(|next, line| {
        let touches = along(next) <= along(line) + line.2.length + 0.05 && track(next) == track(line);
        if touches {
            line.2.length = line.2.length.max(along(next) + next.2.length - along(line));
        }
        touches
    });
    rules.into_iter().map(|(x, y, rule)| Placed { x, y, item: Item::Rule(rule) })
}

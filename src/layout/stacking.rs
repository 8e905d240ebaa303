//! The order in which things are painted.

use tiny_skia::{Rect, Transform};

use super::{Frame, Group, Item, Layer, Placed, Rule, ink::ink};
use crate::{color::Color, document::Sides};

impl Frame {
    /// A frame of items in any order.
    pub(super) fn new(width: f32, height: f32, items: Vec<Placed>) -> Self {
        Self { width, height, items: in_painting_order(items) }
    }
}

/// From the back: what floats behind the text, shading, pictures and shapes in lines, text, rules,
/// and what floats in front. Only groups that are turned remain groups.
pub(super) fn in_painting_order(items: Vec<Placed>) -> Vec<Placed> {
    let [mut behind, mut fills, mut inline, mut text, mut in_front]: [Vec<Placed>; 5] = Default::default();
    let mut rules = Vec::new();
    for placed in items {
        match (&placed.item, placed.layer()) {
            (_, Layer::Header | Layer::Behind(_)) => behind.push(placed),
            (_, Layer::InFront(_)) => in_front.push(placed),
            (Item::Fill { .. }, _) => fills.push(placed),
            (Item::Picture { .. } | Item::Path(_) | Item::Group(_), _) => inline.push(placed),
            (Item::Rule(rule), _) => rules.push((placed.x, placed.y, *rule)),
            _ => text.push(placed),
        }
    }
    let mut ordered = ungroup(behind);
    let mut inline = ungroup(inline);
    let mut in_front = ungroup(in_front);
    let covered = ink(&ordered);
    for placed in &mut inline {
        take_backdrop(placed, &fills, covered);
    }
    for placed in &mut in_front {
        take_backdrop(placed, &fills, None);
    }
    // Pages are held in batches, so none keeps spare room.
    let rules = join(rules);
    ordered.reserve_exact(fills.len() + inline.len() + text.len() + rules.len() + in_front.len());
    ordered.extend(fills.into_iter().chain(inline).chain(text).chain(rules).chain(in_front));
    ordered
}

/// Sorts groups by their layers, and takes them apart.
fn ungroup(mut items: Vec<Placed>) -> Vec<Placed> {
    items.sort_by_key(Placed::layer);
    let mut loose = Vec::with_capacity(items.len());
    for placed in items {
        let Item::Group(group) = placed.item else {
            loose.push(placed);
            continue;
        };
        let Group { transform, mut items, layer } = *group;
        mark_pictures(&mut items, layer);
        add_transformed(
            items,
            Transform::from_translate(placed.x, placed.y).pre_concat(transform),
            &mut loose,
        );
    }
    loose
}

/// Appends items that are already in painting order, moved and turned by `transform`. Links and
/// bookmarks stay outside any group, since a PDF's annotations take no transform.
pub(super) fn add_transformed(items: Vec<Placed>, transform: Transform, out: &mut Vec<Placed>) {
    let Transform { tx, ty, .. } = transform;
    if !transform.has_scale() && !transform.has_skew() {
        out.extend(items.into_iter().map(|placed| placed.moved(tx, ty)));
        return;
    }
    let mut painted = Vec::new();
    for Placed { x, y, mut item, tag } in items {
        let (width, height) = match item {
            Item::Link { width, height, .. } => (width, height),
            Item::Bookmark(_) | Item::Heading { .. } => (0.0, 0.0),
            _ => {
                painted.push(Placed { x, y, item, tag });
                continue;
            }
        };
        let Some(area) = Rect::from_xywh(x, y, width, height).and_then(|area| area.transform(transform))
        else {
            continue;
        };
        if let Item::Link { width, height, .. } = &mut item {
            (*width, *height) = (area.width(), area.height());
        }
        out.push(Placed { x: area.x(), y: area.y(), item, tag });
    }
    let group =
        Group { transform: Transform { tx: 0.0, ty: 0.0, ..transform }, items: painted, layer: Layer::Text };
    out.push(Placed::new(tx, ty, Item::Group(Box::new(group))));
}

/// Anything may lie under a picture that floats or is part of a shape.
fn mark_pictures(items: &mut [Placed], layer: Layer) {
    for placed in items {
        match &mut placed.item {
            Item::Picture { overlaps, behind, .. } if layer != Layer::Header => {
                *overlaps = true;
                *behind |= matches!(layer, Layer::Behind(_));
            }
            Item::Group(group) => mark_pictures(&mut group.items, layer),
            _ => {}
        }
    }
}

/// Tells a picture what it lies on: the shading under its middle, and whether any of `covered`.
fn take_backdrop(placed: &mut Placed, fills: &[Placed], covered: Option<Sides<f32>>) {
    let Placed {
        x, y, item: Item::Picture { width, height, ref mut backdrop, ref mut overlaps, .. }, ..
    } = *placed
    else {
        return;
    };
    let middle = (x + width / 2.0, y + height / 2.0);
    let under = fills.iter().rev().find_map(|fill| match fill.item {
        Item::Fill { width, height, color }
            if (fill.x..fill.x + width).contains(&middle.0)
                && (fill.y..fill.y + height).contains(&middle.1) =>
        {
            Some(color)
        }
        _ => None,
    });
    *backdrop = under.unwrap_or(Color::WHITE);
    *overlaps |= covered.is_some_and(|area| {
        area.left < x + width && area.right > x && area.top < y + height && area.bottom > y
    });
}

/// Joins the pieces of each straight line, so that dashes run evenly, and puts heavy lines on top.
fn join(mut rules: Vec<(f32, f32, Rule)>) -> impl ExactSizeIterator<Item = Placed> {
    let along = |&(x, y, rule): &(f32, f32, Rule)| if rule.vertical { y } else { x };
    rules.sort_by_cached_key(|rule| track(rule) << 32 | u128::from(rank(along(rule))));
    rules.dedup_by(|next, line| {
        let touches = along(next) <= along(line) + line.2.length + 0.05 && track(next) == track(line);
        if touches {
            line.2.length = line.2.length.max(along(next) + next.2.length - along(line));
        }
        touches
    });
    rules.into_iter().map(|(x, y, rule)| Placed::new(x, y, Item::Rule(rule)))
}

/// Equal for rules that look alike and lie on one line, and higher for those that are painted later.
/// It is one number because a large maze has thousands to sort.
fn track(&(x, y, rule): &(f32, f32, Rule)) -> u128 {
    let [red, green, blue] = rule.color.0.map(|part| !part);
    let look = u32::from_be_bytes([red, green, blue, (rule.stroke as u8) << 1 | u8::from(rule.vertical)]);
    let line = rank(if rule.vertical { x } else { y });
    u128::from(rank(rule.thickness)) << 64 | u128::from(look) << 32 | u128::from(line)
}

/// Rises with a length, in steps of a fiftieth of a point.
fn rank(length: f32) -> u32 {
    ((length * 50.0).round() as i32).abs_diff(i32::MIN)
}

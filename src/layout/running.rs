//! What every page of a section has: its header, its footer and its border.

use super::{
    Group, Item, Layer, Placed, Rule, Tag, Typesetter,
    float::{Obstacle, PageArea},
    flow::Flow,
    stacking, strip,
};
use crate::{
    Error, Result,
    document::{PageBorder, Running, Setup, Sides},
    units::points,
};

pub(super) struct Furniture {
    /// What it leaves for the body.
    pub area: PageArea,
    pub items: Vec<Placed>,
    /// Such as a logo that hangs down from the header, in the body's coordinates.
    pub obstacles: Vec<Obstacle>,
}

pub(super) fn margins(setup: &Setup, is_even: bool) -> Sides<f32> {
    let mut margins = setup.margins.map(points);
    if setup.mirrored && is_even {
        std::mem::swap(&mut margins.left, &mut margins.right);
    }
    margins
}

impl Furniture {
    pub(super) fn new(
        typesetter: &mut Typesetter,
        setup: &Setup,
        number: u32,
        first_of_section: bool,
    ) -> Result<Self> {
        let is_even = number.is_multiple_of(2);
        let margins = margins(setup, is_even);
        let (width, height) = (points(setup.paper.width), points(setup.paper.height));
        let header_top = points(setup.header_distance);
        let mut area = PageArea { width, height, margins, left: margins.left, top: header_top, room: height };
        let (mut items, mut obstacles) = (Vec::new(), Vec::new());
        if let Some(color) = setup.background {
            items.push(under_all(vec![Placed::new(0.0, 0.0, Item::Fill { width, height, color })]));
        }
        let mut set = |running: &Running, tag: Tag, top: &dyn Fn(f32) -> f32| -> Result<f32> {
            let first = running.first.as_ref().filter(|_| first_of_section);
            let blocks = first.or(running.even.as_ref().filter(|_| is_even)).unwrap_or(&running.default);
            let flow = Flow::new(area.text_width(), Some(area));
            let container = flow.container();
            let (strips, height) = typesetter.within(None, |typesetter| flow.run(typesetter, blocks))?;
            let mut y = top(height) - area.top;
            for strip in &strips {
                obstacles
                    .extend(strip.floats.iter().filter_map(|float| float.obstacle(container, y + strip.gap)));
                y += strip.extent();
            }
            let mut own = Vec::new();
            strip::paint_all(strips, margins.left, top(height), &mut own);
            own.retain(|placed| !matches!(placed.item, Item::Heading { .. }));
            own.iter_mut().for_each(|placed| placed.each_tag(&mut |own| *own = tag.clone()));
            items.extend(under_the_body(own));
            Ok(height)
        };
        let header = set(&setup.header, Tag::Header, &|_| header_top)?;
        let footer = set(&setup.footer, Tag::Footer, &|own| height - points(setup.footer_distance) - own)?;
        // A tall header or footer pushes the body away.
        let reach = |margin: f32, distance, height: f32| {
            if height > 0.0 { margin.max(points(distance) + height) } else { margin }
        };
        area.top = reach(margins.top, setup.header_distance, header);
        area.room = height - area.top - reach(margins.bottom, setup.footer_distance, footer);
        if area.text_width() < 10.0 || area.room < 10.0 {
            return Err(Error::new("its margins, header and footer leave no room for text")
                .with_hint("make them smaller"));
        }
        if let Some(border) = setup.border {
            draw_page_border(border, area, &mut items);
        }
        for obstacle in &mut obstacles {
            obstacle.top -= area.top - header_top;
            obstacle.bottom -= area.top - header_top;
        }
        Ok(Self { area, items, obstacles })
    }
}

/// Puts what floats in a header or footer under the body. Its text goes there too only if
/// something floats in front of it, and otherwise keeps its place in the order of reading.
fn under_the_body(items: Vec<Placed>) -> Vec<Placed> {
    let is_covered = items.iter().any(|placed| placed.layer() > Layer::Text);
    let (under, mut rest): (Vec<_>, Vec<_>) =
        items.into_iter().partition(|placed| is_covered || placed.layer() < Layer::Text);
    if !under.is_empty() {
        rest.push(under_all(stacking::in_painting_order(under)));
    }
    rest
}

fn under_all(items: Vec<Placed>) -> Placed {
    let group = Group { transform: Default::default(), items, layer: Layer::Header };
    Placed::new(0.0, 0.0, Item::Group(Box::new(group)))
}

fn draw_page_border(border: PageBorder, area: PageArea, out: &mut Vec<Placed>) {
    let Sides { top, left, bottom, right } = border.lines.zip(area.margins).map(|(line, margin)| {
        let reach = line.map_or(0.0, |line| f32::from(line.space) + line.width() / 2.0);
        if border.from_edge { reach } else { margin - reach }
    });
    Rule::round(border.lines, (left, top), (area.width - left - right, area.height - top - bottom), out);
}

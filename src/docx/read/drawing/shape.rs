//! Shapes: their geometry painted, and the text in them.

use std::sync::Arc;

use super::{
    Members, arrowheads, custom, from_emu,
    geometry::Geometry,
    placement::{Flips, Placement, Space},
    presets::{self, Adjustments},
    style::{self, Look},
    whole,
};
use crate::{
    Result,
    color::Color,
    document::{Align, Block, Fill, Graphic, PaintedPath, Sides, TextBox},
    docx::{
        read::{Reader, Surroundings, values::is_true},
        xml::Element,
    },
    units::{INCH, Twips},
};

/// The text of a shape, and how it stands there.
pub(super) struct Text {
    pub blocks: Vec<Block>,
    pub padding: Sides<Twips>,
    pub align: Align,
    pub wraps: bool,
    pub direction: Direction,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Down,
    Up,
}

pub(super) const USUAL_PADDING: Sides<Twips> =
    Sides { left: INCH / 10, right: INCH / 10, top: INCH / 20, bottom: INCH / 20 };

impl Reader<'_> {
    /// A `wsp`. `group` is the properties of the group that it is in.
    pub(super) fn shape(
        &mut self,
        shape: &Element,
        placement: Placement,
        group: Option<&Element>,
        members: &mut Members,
    ) -> Result<()> {
        let none = Element::default();
        let properties = shape.child("spPr").unwrap_or(&none);
        if let Some(fill) = style::fill_of(properties).filter(|fill| fill.name() == "blipFill") {
            self.picture_fill(fill, Some(properties), placement, members)?;
        }
        let geometry = match (properties.child("custGeom"), properties.child("prstGeom")) {
            (Some(custom), _) => custom::geometry(custom, placement.width, placement.height),
            (None, preset) => {
                let name = preset.and_then(|preset| preset.get("prst")).unwrap_or("rect");
                self.preset(name, Adjustments(preset.and_then(|preset| preset.child("avLst"))), placement)
            }
        };
        let look = self.look(properties, shape.child("style"), group);
        let text_area = geometry.text_area;
        self.add_geometry(geometry, look, placement, members)?;
        if shape.child("linkedTxbx").is_some() {
            self.warn("text that runs on from one box to another is all printed in the first");
        }
        let Some(content) = shape.child("txbx").and_then(|holder| holder.child("txbxContent")) else {
            shape.all("txSp").for_each(|text| self.skip(text));
            return Ok(());
        };
        let blocks = self.text_blocks(content, look.fill, self.text_color(shape.child("style")))?;
        let body = shape.child("bodyPr").unwrap_or(&none);
        if body.child("prstTxWarp").is_some_and(|warp| warp.get("prst") != Some("textNoShape")) {
            self.warn("bent text is printed straight");
        }
        let mut area = text_placement(text_area, placement);
        if is_true(body.get("upright")) {
            let lies_on_its_side = (45.0..135.0).contains(&area.turn.rem_euclid(180.0));
            area = Placement { turn: 0.0, ..if lies_on_its_side { area.on_its_side() } else { area } };
        }
        add_text(text(body, blocks), look, area, members);
        Ok(())
    }

    pub(super) fn preset(&mut self, name: &str, adjustments: Adjustments, placement: Placement) -> Geometry {
        presets::geometry(name, placement.width, placement.height, adjustments).unwrap_or_else(|| {
            self.warn(&format!("an unusual shape ({name}) is printed as a rectangle"));
            Geometry::rectangle(placement.width, placement.height)
        })
    }

    pub(super) fn add_geometry(
        &mut self,
        geometry: Geometry,
        look: Look,
        placement: Placement,
        members: &mut Members,
    ) -> Result<()> {
        for contour in geometry.contours {
            self.budget.spend(contour.segments.len(), 0)?;
            let mut path = PaintedPath {
                segments: contour.segments,
                fill: look.fill.filter(|_| contour.filled),
                outline: look.outline.filter(|_| contour.outlined),
            };
            if path.fill.is_none() && path.outline.is_none() {
                continue;
            }
            let heads = arrowheads::attach(&mut path, look.arrowheads);
            for path in [path].into_iter().chain(heads) {
                members.push((placement.transform(), Graphic::Path(Arc::new(path))));
            }
        }
        Ok(())
    }

    /// The blocks of a `txbxContent` that lies on `fill`.
    pub(super) fn text_blocks(
        &mut self,
        content: &Element,
        fill: Option<Fill>,
        ink: Option<Color>,
    ) -> Result<Vec<Block>> {
        let shade = fill.map(|fill| fill.color.over(Color::WHITE, fill.opacity));
        self.aside(content, Surroundings { shade, ink, ..Surroundings::default() })
    }
}

/// From a `bodyPr`.
fn text(body: &Element, blocks: Vec<Block>) -> Text {
    let names = Sides { top: "tIns", left: "lIns", bottom: "bIns", right: "rIns" };
    Text {
        blocks,
        padding: names
            .zip(USUAL_PADDING)
            .map(|(name, usual)| body.get(name).map_or(usual, |inset| whole(from_emu(Some(inset))))),
        align: match body.get("anchor") {
            Some("ctr") => Align::Center,
            Some("b") => Align::End,
            _ => Align::Start,
        },
        wraps: body.get("wrap") != Some("none"),
        direction: match body.get("vert") {
            None | Some("horz") => Direction::Across,
            Some("vert270") => Direction::Up,
            Some(_) => Direction::Down,
        },
    }
}

/// Where a part of a shape's rectangle lands. Text is never mirrored, but a shape that is flipped
/// from top to bottom shows it upside down.
pub(super) fn text_placement(area: Sides<f64>, shape: Placement) -> Placement {
    let own = Placement {
        left: area.left,
        top: area.top,
        ..Placement::of_size((area.right - area.left).max(0.0), (area.bottom - area.top).max(0.0))
    };
    let placed = Space { group: shape, inner: Placement::default() }.place(own);
    Placement {
        turn: placed.turn + if shape.flips.vertical { 180.0 } else { 0.0 },
        flips: Flips::default(),
        ..placed
    }
}

pub(super) fn add_text(text: Text, look: Look, area: Placement, members: &mut Members) {
    let half_line = look.outline.map_or(0, |outline| outline.width / 2);
    let Sides { top, left, bottom, right } = text.padding.map(|padding| padding + half_line);
    let (area, padding) = match text.direction {
        Direction::Across => (area, Sides { top, left, bottom, right }),
        Direction::Down => (area.on_its_side(), Sides { top: right, left: top, bottom: left, right: bottom }),
        Direction::Up => (
            Placement { turn: area.turn - 90.0, ..area.on_its_side() },
            Sides { top: left, left: bottom, bottom: right, right: top },
        ),
    };
    let Text { blocks, align, wraps, .. } = text;
    let text =
        TextBox { width: whole(area.width), height: whole(area.height), padding, align, wraps, blocks };
    members.push((area.transform(), Graphic::Text(Box::new(text))));
}

//! Pictures: loading, cropping and placing them.

use super::{
    Members,
    geometry::Geometry,
    placement::{Flips, Placement, Space},
    style::Look,
    whole,
};
use crate::{
    Result,
    document::Graphic,
    docx::{
        read::{Reader, values::share},
        xml::Element,
    },
    pictures::{Crop, Picture},
};

/// The shares cut off the left and right, and off the top and bottom. A negative one is a margin.
pub(super) type Cut = [[f32; 2]; 2];

impl Reader<'_> {
    /// A `pic`, with the line round it.
    pub(super) fn framed_picture(
        &mut self,
        source: &Element,
        placement: Placement,
        members: &mut Members,
    ) -> Result<()> {
        let properties = source.child("spPr");
        self.picture_fill(source.child("blipFill").unwrap_or(source), properties, placement, members)?;
        let Some(properties) = properties else { return Ok(()) };
        let look = Look { fill: None, ..self.look(properties, None, None) };
        self.add_geometry(Geometry::rectangle(placement.width, placement.height), look, placement, members)
    }

    /// A `blipFill`, stretched over the shape that has those `properties`.
    pub(super) fn picture_fill(
        &mut self,
        fill: &Element,
        properties: Option<&Element>,
        placement: Placement,
        members: &mut Members,
    ) -> Result<()> {
        let preset = properties.and_then(|properties| properties.child("prstGeom")?.get("prst"));
        if preset.is_some_and(|preset| preset != "rect") || fill.child("tile").is_some() {
            self.warn("a picture that is tiled or cut to a shape is printed as a rectangle");
        }
        let cut = |side| share(fill.child("srcRect").and_then(|cut| cut.get(side))).min(1.0) as f32;
        let link = fill.child("blip").and_then(|blip| blip.get("embed").or(blip.get("link")));
        self.add_picture(link, [[cut("l"), cut("r")], [cut("t"), cut("b")]], placement, members)
    }

    pub(super) fn add_picture(
        &mut self,
        link: Option<&str>,
        cut: Cut,
        placement: Placement,
        members: &mut Members,
    ) -> Result<()> {
        let placement = within_margins(placement, cut);
        let cut = cut.map(|sides| sides.map(|share| share.max(0.0)));
        // Quarter turns and flips are done to the pixels, so most pictures need no transform.
        let quarter_turns = if placement.turn % 90.0 == 0.0 { (placement.turn / 90.0) as u8 % 4 } else { 0 };
        let Flips { horizontal, vertical } = placement.flips;
        let crop = Crop { cut, flip_horizontal: horizontal, flip_vertical: vertical, quarter_turns };
        let Some(picture) = self.picture(link, crop)? else { return Ok(()) };
        let upright = Placement {
            turn: placement.turn - 90.0 * f64::from(quarter_turns),
            flips: Flips::default(),
            ..if quarter_turns % 2 == 1 { placement.on_its_side() } else { placement }
        };
        let (width, height) = (whole(upright.width).max(1), whole(upright.height).max(1));
        members.push((upright.transform(), Graphic::Picture { picture, width, height }));
        Ok(())
    }

    fn picture(&mut self, id: Option<&str>, crop: Crop) -> Result<Option<Picture>> {
        let link = id.and_then(|id| self.links.get(id)).filter(|link| !link.external);
        let Some(part) = link.map(|link| link.target.clone()) else {
            self.warn("a picture that is linked to, and not in the file, is left out");
            return Ok(None);
        };
        // What Word writes for a picture that it has lost.
        if part.rsplit('/').next() == Some("NULL") {
            self.warn("a picture that is missing from the file is left out");
            return Ok(None);
        }
        let versions = self.pictures.entry(part.clone()).or_default();
        let picture = match versions.iter().find(|version| version.0 == crop) {
            Some(known) => known.1.clone(),
            None => {
                let picture = Picture::embedded(self.package.bytes(&part)?, crop);
                versions.push((crop, picture.clone()));
                picture
            }
        };
        if let Err(error) = &picture {
            self.warn(&format!("the picture {part} is left out: {}", error.message()));
        }
        Ok(picture.ok())
    }
}

/// The part of its frame that a picture fills. Word's "Fit" leaves margins, so as not to stretch it.
fn within_margins(frame: Placement, cut: Cut) -> Placement {
    if cut.as_flattened().iter().all(|&share| share >= 0.0) {
        return frame;
    }
    // The margin before the picture, its length and the frame's, as shares of the whole picture.
    let lengths = |sides: [f32; 2]| {
        let [before, after] = sides.map(f64::from);
        ((-before).max(0.0), (1.0 - before.max(0.0) - after.max(0.0)).max(0.0), 1.0 - before - after)
    };
    let [(left, width, across), (top, height, down)] = cut.map(lengths);
    let space = Space { group: frame, inner: Placement::of_size(across, down) };
    space.place(Placement { left, top, ..Placement::of_size(width, height) })
}

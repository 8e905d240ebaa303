//! Pictures, in DrawingML and in the older VML.

use super::{
    Reader,
    values::{self, LONGEST, is_true, number},
};
use crate::{
    Result,
    document::{Anchor, Base, Content, Drawing, Offset, Sides, Wrap},
    docx::{EMU, xml::Element},
    pictures::{Crop, Picture},
    units::{self, Twips},
};

fn twips(emu: Option<&str>) -> Twips {
    ((f64::from(number(emu).unwrap_or(0)) / EMU as f64).round() as Twips).clamp(-LONGEST, LONGEST)
}

impl Reader<'_> {
    pub(super) fn drawing(&mut self, element: &Element) -> Result<Option<Content>> {
        let Some(holder) = element.child("inline").or(element.child("anchor")) else { return Ok(None) };
        let data = holder.find("graphicData");
        let Some(source) = data.and_then(|data| data.child("pic")) else {
            let what = match data.and_then(|data| data.get("uri")).unwrap_or_default() {
                kind if kind.contains("chart") => "a chart",
                kind if kind.contains("diagram") => "a SmartArt diagram",
                _ if holder.find("txbxContent").is_some() => "a text box",
                _ => "a shape or drawing",
            };
            self.warn(&format!("{what} is left out"));
            return Ok(None);
        };
        let crop = self.crop(source);
        let blip = source.find("blip");
        let Some(picture) =
            self.picture(blip.and_then(|blip| blip.get("embed").or(blip.get("link"))), crop)?
        else {
            return Ok(None);
        };
        let side = |name| twips(holder.child("extent").and_then(|extent| extent.get(name))).max(1);
        let (width, height) =
            if crop.quarter_turns % 2 == 1 { (side("cy"), side("cx")) } else { (side("cx"), side("cy")) };
        let description = holder
            .child("docPr")
            .and_then(|properties| properties.get("descr"))
            .unwrap_or_default()
            .to_owned();
        let anchor = (holder.name() == "anchor").then(|| anchor(holder));
        Ok(Some(Content::Drawing(Box::new(Drawing { picture, width, height, description, anchor }))))
    }

    fn crop(&mut self, source: &Element) -> Crop {
        const QUARTER_TURN: i32 = 90 * 60_000;
        let transform = |name| source.find("xfrm").and_then(|transform| transform.get(name));
        let angle = number(transform("rot")).unwrap_or(0).rem_euclid(4 * QUARTER_TURN);
        if angle % QUARTER_TURN != 0 {
            self.warn("a tilted picture is printed straight");
        }
        let cut = |side| {
            number(source.find("srcRect").and_then(|cut| cut.get(side))).unwrap_or(0).clamp(0, 100_000) as f32
                / 100_000.0
        };
        Crop {
            cut: [[cut("l"), cut("r")], [cut("t"), cut("b")]],
            flip_horizontal: is_true(transform("flipH")),
            flip_vertical: is_true(transform("flipV")),
            quarter_turns: ((angle + QUARTER_TURN / 2) / QUARTER_TURN % 4) as u8,
        }
    }

    pub(super) fn legacy_drawing(&mut self, element: &Element) -> Result<Option<Content>> {
        let shape = element.children.iter().find(|shape| shape.child("imagedata").is_some());
        let style = |name: &str| {
            shape?
                .get("style")?
                .split(';')
                .filter_map(|rule| rule.split_once(':'))
                .find(|rule| rule.0.trim() == name)
                .map(|rule| rule.1)
        };
        let size = |name| {
            style(name)
                .and_then(|length| units::parse_length(length).ok())
                .map(|length| length.clamp(1, LONGEST))
        };
        let (Some(width), Some(height), None, "pict") =
            (size("width"), size("height"), style("position"), element.name())
        else {
            let what = match element.name() {
                "object" => "an embedded object",
                _ if element.find("txbxContent").is_some() => "a text box",
                _ => "a shape, line or watermark",
            };
            self.warn(&format!("{what} is left out"));
            return Ok(None);
        };
        let picture =
            self.picture(element.find("imagedata").and_then(|data| data.get("id")), Crop::default())?;
        Ok(picture.map(|picture| {
            Content::Drawing(Box::new(Drawing {
                picture,
                width,
                height,
                description: String::new(),
                anchor: None,
            }))
        }))
    }

    fn picture(&mut self, id: Option<&str>, crop: Crop) -> Result<Option<Picture>> {
        let Some(part) = id
            .and_then(|id| self.links.get(id))
            .filter(|link| !link.external)
            .map(|link| link.target.clone())
        else {
            self.warn("a picture that is linked to, and not in the file, is left out");
            return Ok(None);
        };
        let versions = self.pictures.entry(part.clone()).or_default();
        let picture = match versions.iter().find(|version| version.0 == crop) {
            Some(known) => known.1.clone(),
            None => {
                let picture = Picture::embedded(self.package.bytes(&part)?, crop);
                versions.push((crop, picture.clone()));
                picture
            }
        };
        Ok(picture
            .inspect_err(|error| self.warn(&format!("the picture {part} is left out: {}", error.message())))
            .ok())
    }
}

fn anchor(holder: &Element) -> Anchor {
    let position = |name| {
        let Some(position) = holder.child(name) else { return (Base::Paragraph, Offset::By(0)) };
        let base = match position.get("relativeFrom") {
            Some("page" | "leftMargin" | "topMargin" | "insideMargin") => Base::Page,
            Some("margin") => Base::Margin,
            Some("rightMargin" | "bottomMargin" | "outsideMargin") => Base::FarMargin,
            _ => Base::Paragraph,
        };
        let aligned =
            position.child("align").map(|align| Offset::Aligned(values::align(Some(align.text.trim()))));
        (
            base,
            aligned.unwrap_or_else(|| {
                Offset::By(twips(position.child("posOffset").map(|offset| &*offset.text)))
            }),
        )
    };
    let wrap = match holder.children.iter().map(Element::name).find(|name| name.starts_with("wrap")) {
        Some("wrapNone") | None => Wrap::None,
        Some("wrapTopAndBottom") => Wrap::TopAndBottom,
        Some(_) => Wrap::Square,
    };
    let distance = Sides { top: "distT", left: "distL", bottom: "distB", right: "distR" }
        .map(|name| twips(holder.get(name)));
    Anchor {
        x: position("positionH"),
        y: position("positionV"),
        wrap,
        behind: wrap == Wrap::None && is_true(holder.get("behindDoc")),
        distance,
    }
}

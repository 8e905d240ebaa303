//! A DrawingML shape's fill and line: its own, over those of its style in the theme.

use super::{
    arrowheads::Arrowhead,
    color::{self, Palette},
    from_emu, whole,
};
use crate::{
    color::Color,
    document::{Dash, Fill, Outline},
    docx::{
        DASHES,
        read::{Reader, values::number},
        xml::Element,
    },
    units::{Twips, pt},
};

/// The width of a line that states none.
pub(super) const USUAL_LINE: Twips = pt(0.75);
/// A line of no width is drawn as thin as every printer can show.
pub(super) const THINNEST_LINE: Twips = pt(0.25);

/// How a shape is painted.
#[derive(Debug, Clone, Copy)]
pub(super) struct Look {
    pub fill: Option<Fill>,
    pub outline: Option<Outline>,
    /// At the start of an open path, and at its end.
    pub arrowheads: [Option<Arrowhead>; 2],
}

pub(super) fn fill_of(properties: &Element) -> Option<&Element> {
    properties.children.iter().find(|child| child.name().ends_with("Fill"))
}

impl<'a> Reader<'a> {
    /// `properties` is a `spPr`, and `group` those of the group round the shape.
    pub(super) fn look(
        &mut self,
        properties: &Element,
        style: Option<&Element>,
        group: Option<&Element>,
    ) -> Look {
        if properties.child("effectLst").is_some_and(|effects| !effects.children.is_empty()) {
            self.warn("a shadow or glow is left out");
        }
        let (themed_fill, fill_palette) = self.themed(style, "fillRef", "fillStyleLst");
        let fill = match fill_of(properties) {
            Some(own) if own.name() == "grpFill" => group.and_then(fill_of),
            own => own.or(themed_fill),
        };
        let (themed_line, line_palette) = self.themed(style, "lnRef", "lnStyleLst");
        let lines: Vec<&Element> = properties.child("ln").into_iter().chain(themed_line).collect();
        let arrowhead = |end| {
            let end = lines.iter().find_map(|line| line.child(end))?;
            Arrowhead::new(end.get("type")?, end.get("w"), end.get("len"))
        };
        Look {
            fill: fill.and_then(|fill| self.fill(fill, fill_palette)),
            outline: self.outline(&lines, line_palette),
            arrowheads: [arrowhead("headEnd"), arrowhead("tailEnd")],
        }
    }

    /// The colour that a shape's style gives its text.
    pub(super) fn text_color(&self, style: Option<&Element>) -> Option<Color> {
        Some(self.palette().color(style?.child("fontRef")?)?.color)
    }

    fn palette(&self) -> Palette<'a> {
        Palette { scheme: self.definitions.theme.find("clrScheme"), placeholder: None }
    }

    /// The entry of one of the theme's lists that a style refers to, and the colours to read it with.
    fn themed(
        &self,
        style: Option<&Element>,
        reference: &str,
        list: &str,
    ) -> (Option<&'a Element>, Palette<'a>) {
        let Some(reference) = style.and_then(|style| style.child(reference)) else {
            return (None, self.palette());
        };
        let index =
            number(reference.get("idx")).and_then(|index| usize::try_from(index).ok()?.checked_sub(1));
        let entry = index.and_then(|index| self.definitions.theme.find(list)?.children.get(index));
        (entry, Palette { placeholder: self.palette().color(reference), ..self.palette() })
    }

    fn fill(&mut self, fill: &Element, palette: Palette) -> Option<Fill> {
        let parts = match fill.name() {
            "solidFill" => return self.solid_fill(fill, palette),
            "gradFill" => &fill.child("gsLst")?.children,
            "pattFill" => &fill.children,
            _ => return None,
        };
        self.warn("a gradient or pattern is printed as one colour");
        color::average(&parts.iter().filter_map(|part| palette.color(part)).collect::<Vec<_>>())
    }

    fn solid_fill(&mut self, fill: &Element, palette: Palette) -> Option<Fill> {
        let color = palette.color(fill);
        if color.is_none() && fill.child("hslClr").or(fill.child("prstClr")).is_some() {
            self.warn("a colour that is given by its hue, or by an uncommon name, is left out");
        }
        color.filter(|fill| fill.opacity > 0)
    }

    /// Each property comes from the first of `lines` that has it.
    fn outline(&mut self, lines: &[&Element], palette: Palette) -> Option<Outline> {
        let Fill { color, opacity } = self.fill(lines.iter().find_map(|line| fill_of(line))?, palette)?;
        let attribute = |name| lines.iter().find_map(|line| line.get(name));
        let mut children = lines.iter().flat_map(|line| &line.children);
        let join =
            children.clone().map(Element::name).find(|name| matches!(*name, "round" | "bevel" | "miter"));
        let dash = children.find(|child| child.name().ends_with("Dash"));
        let width = attribute("w").map_or(USUAL_LINE, |width| whole(from_emu(Some(width))));
        Some(Outline {
            width: if width > 0 { width } else { THINNEST_LINE },
            color: color.over(Color::WHITE, opacity),
            dash: dash.map_or(Dash::Solid, |dash| dash_named(dash.get("val").unwrap_or("dash"))),
            round_caps: attribute("cap") == Some("rnd"),
            round_joins: join != Some("miter"),
        })
    }
}

/// All the patterns that have no entry of their own mix dashes and dots.
pub(super) fn dash_named(name: &str) -> Dash {
    let known = DASHES.iter().find(|known| known.0.eq_ignore_ascii_case(name));
    known.map_or(Dash::DashesAndDots, |known| known.1)
}

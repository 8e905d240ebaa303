//! DrawingML's colours (ECMA-376 part 1, 20.1.2.3).

use crate::{
    color::Color,
    document::Fill,
    docx::{read::values::share, xml::Element},
};

/// Red, green and blue from 0 to 1.
type Rgb = [f64; 3];

/// What colours are looked up in.
#[derive(Clone, Copy)]
pub(super) struct Palette<'a> {
    pub scheme: Option<&'a Element>,
    /// What a style of the theme means by `phClr`.
    pub placeholder: Option<Fill>,
}

impl Palette<'_> {
    /// The colour that `parent` holds, with its changes applied.
    pub(super) fn color(self, parent: &Element) -> Option<Fill> {
        let source = parent.children.iter().find(|child| child.name().ends_with("Clr"))?;
        let base = self.base(source)?;
        let mut rgb = base.color.0.map(|part| f64::from(part) / 255.0);
        let mut opacity = base.opacity;
        for change in &source.children {
            let by = share(change.get("val"));
            match change.name() {
                "alpha" => opacity = to_byte(by),
                "shade" => rgb = rgb.map(|part| from_linear(to_linear(part) * by)),
                "tint" => rgb = rgb.map(|part| from_linear(1.0 - (1.0 - to_linear(part)) * by)),
                "lumMod" => rgb = with_hsl(rgb, |saturation, lightness| (saturation, lightness * by)),
                "lumOff" => rgb = with_hsl(rgb, |saturation, lightness| (saturation, lightness + by)),
                "satMod" => rgb = with_hsl(rgb, |saturation, lightness| (saturation * by, lightness)),
                _ => {}
            }
        }
        Some(Fill { color: Color(rgb.map(to_byte)), opacity })
    }

    fn base(self, source: &Element) -> Option<Fill> {
        let value = source.get("val").unwrap_or_default();
        let color = match source.name() {
            "srgbClr" => Color::parse(value)?,
            "scrgbClr" => Color(["r", "g", "b"].map(|part| to_byte(from_linear(share(source.get(part)))))),
            "sysClr" => source.get("lastClr").and_then(Color::parse).or(named(value))?,
            "schemeClr" if value == "phClr" => return self.placeholder,
            "schemeClr" => {
                let name = value.replace("tx", "dk").replace("bg", "lt");
                // Without the scheme, which ends one that names itself.
                let own = self.scheme.and_then(|scheme| scheme.child(&name));
                let found = own.and_then(|own| Self { scheme: None, ..self }.color(own));
                return found.or(Some(Fill::solid(if name.starts_with("lt") {
                    Color::WHITE
                } else {
                    Color::BLACK
                })));
            }
            _ => named(value)?,
        };
        Some(Fill::solid(color))
    }
}

/// The sixteen colours of HTML 4, and the two of the system that documents use.
pub(super) fn named(name: &str) -> Option<Color> {
    Color::parse(match &*name.to_ascii_lowercase() {
        "black" | "windowtext" => "000",
        "white" | "window" => "FFF",
        "red" => "F00",
        "lime" => "0F0",
        "blue" => "00F",
        "yellow" => "FF0",
        "aqua" | "cyan" => "0FF",
        "fuchsia" | "magenta" => "F0F",
        "silver" => "C0C0C0",
        "gray" | "grey" => "808080",
        "maroon" => "800000",
        "green" => "008000",
        "navy" => "000080",
        "olive" => "808000",
        "teal" => "008080",
        "purple" => "800080",
        _ => return None,
    })
}

/// The flat colour that stands for a gradient or a pattern.
pub(super) fn average(fills: &[Fill]) -> Option<Fill> {
    let mean = |part: &dyn Fn(&Fill) -> u8| {
        (fills.iter().map(|fill| usize::from(part(fill))).sum::<usize>() / fills.len()) as u8
    };
    fills.first()?;
    let color = Color([0, 1, 2].map(|index| mean(&|fill| fill.color.0[index])));
    Some(Fill { color, opacity: mean(&|fill| fill.opacity) })
}

pub(super) fn to_byte(part: f64) -> u8 {
    (part * 255.0).round() as u8
}

const GAMMA: f64 = 2.2;

fn to_linear(part: f64) -> f64 {
    part.powf(GAMMA)
}

fn from_linear(part: f64) -> f64 {
    part.clamp(0.0, 1.0).powf(1.0 / GAMMA)
}

/// Changes a colour's saturation and lightness, and keeps its hue.
fn with_hsl(rgb: Rgb, change: impl Fn(f64, f64) -> (f64, f64)) -> Rgb {
    let (most, least) = (rgb.into_iter().fold(0.0, f64::max), rgb.into_iter().fold(1.0, f64::min));
    let (chroma, lightness) = (most - least, (most + least) / 2.0);
    let widest_chroma = |lightness: f64| 1.0 - (2.0 * lightness - 1.0).abs();
    let saturation = if chroma > 0.0 { chroma / widest_chroma(lightness) } else { 0.0 };
    let (saturation, new_lightness) = change(saturation, lightness);
    let new_lightness = new_lightness.clamp(0.0, 1.0);
    let new_chroma = saturation.clamp(0.0, 1.0) * widest_chroma(new_lightness);
    let spread = if chroma > 0.0 { new_chroma / chroma } else { 0.0 };
    rgb.map(|part| new_lightness + (part - lightness) * spread)
}

//! Shapes that bring their own paths (`custGeom`), with the formulas that those may use
//! (ECMA-376 part 1, 20.1.9.11).

use std::collections::HashMap;

use super::{
    geometry::{Geometry, Pen, Spot},
    placement::DEGREE,
};
use crate::docx::{EMU, xml::Element};

/// Named values, in English Metric Units and DrawingML's angles.
struct Guides<'a> {
    width: f64,
    height: f64,
    defined: HashMap<&'a str, f64>,
}

pub(super) fn geometry(custom: &Element, width: f64, height: f64) -> Geometry {
    let emu = EMU as f64;
    let mut guides = Guides { width: width * emu, height: height * emu, defined: HashMap::new() };
    for guide in custom.all("avLst").chain(custom.all("gdLst")).flat_map(|list| list.all("gd")) {
        let value = guides.evaluate(guide.get("fmla").unwrap_or_default());
        guides.defined.insert(guide.get("name").unwrap_or_default(), value);
    }
    let mut geometry = Geometry::new(width, height);
    if let Some(area) = custom.child("rect") {
        let [left, top, right, bottom] = ["l", "t", "r", "b"].map(|side| guides.of(area, side) / emu);
        if left < right && top < bottom {
            geometry = geometry.text((left, top), (right, bottom));
        }
    }
    for path in custom.all("pathLst").flat_map(|list| list.all("path")) {
        let scale = |side: f64, units: f64| if units > 0.0 { side / units } else { 1.0 / emu };
        let pen = Pen::scaled(scale(width, guides.of(path, "w")), scale(height, guides.of(path, "h")));
        let pen = path.children.iter().fold(pen, |pen, command| draw(pen, command, &guides));
        let outlined = !matches!(path.get("stroke"), Some("0" | "false"));
        geometry = geometry.with(pen, path.get("fill") != Some("none"), outlined);
    }
    geometry
}

fn draw(pen: Pen, command: &Element, guides: &Guides) -> Pen {
    let spots: Vec<Spot> =
        command.all("pt").map(|spot| (guides.of(spot, "x"), guides.of(spot, "y"))).collect();
    match (command.name(), &spots[..]) {
        ("moveTo", &[to]) => pen.move_to(to),
        ("lnTo", &[to]) => pen.line_to(to),
        ("quadBezTo", &[control, to]) => pen.quadratic_to(control, to),
        ("cubicBezTo", &[first, second, to]) => pen.cubic_to(first, second, to),
        ("arcTo", _) => {
            let [across, down, start, sweep] =
                ["wR", "hR", "stAng", "swAng"].map(|name| guides.of(command, name));
            pen.arc((across, down), start / DEGREE, sweep / DEGREE)
        }
        ("close", _) => pen.close(),
        _ => pen,
    }
}

impl Guides<'_> {
    fn of(&self, element: &Element, attribute: &str) -> f64 {
        self.value(element.get(attribute).unwrap_or_default())
    }

    /// A number or a name; 0 for anything else.
    fn value(&self, word: &str) -> f64 {
        let known =
            word.parse().ok().or_else(|| self.defined.get(word).copied()).or_else(|| self.built_in(word));
        known.filter(|value: &f64| value.is_finite()).unwrap_or(0.0)
    }

    fn built_in(&self, name: &str) -> Option<f64> {
        Some(match name {
            "w" | "r" => self.width,
            "h" | "b" => self.height,
            "hc" => self.width / 2.0,
            "vc" => self.height / 2.0,
            "ss" => self.width.min(self.height),
            "ls" => self.width.max(self.height),
            "c" => 360.0 * DEGREE,
            "3c" => 3.0 * 360.0 * DEGREE,
            // Such as `wd2`, half the width, and `3cd4`, three quarters of a circle.
            _ => {
                let (whole, parts) = name.split_once('d')?;
                self.built_in(whole)? / parts.parse::<f64>().ok()?
            }
        })
    }

    fn evaluate(&self, formula: &str) -> f64 {
        let mut words = formula.split_whitespace();
        let operator = words.next().unwrap_or_default();
        let [x, y, z] = [(); 3].map(|()| self.value(words.next().unwrap_or_default()));
        let angle = (y / DEGREE).to_radians();
        match operator {
            "*/" => x * y / z,
            "+-" => x + y - z,
            "+/" => (x + y) / z,
            "?:" if x > 0.0 => y,
            "?:" => z,
            "abs" => x.abs(),
            "min" => x.min(y),
            "max" => x.max(y),
            "pin" => y.max(x).min(z),
            "sqrt" => x.sqrt(),
            "mod" => (x * x + y * y + z * z).sqrt(),
            "sin" => x * angle.sin(),
            "cos" => x * angle.cos(),
            "tan" => x * angle.tan(),
            "at2" => y.atan2(x).to_degrees() * DEGREE,
            "cat2" => x * z.atan2(y).cos(),
            "sat2" => x * z.atan2(y).sin(),
            _ => x,
        }
    }
}

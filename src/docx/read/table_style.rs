//! A table's style: which of its conditional formats each cell gets.

use std::ops::Range;

use super::values::{self, is_true, length};
use crate::{
    document::{Cell, Sides},
    docx::xml::Element,
    units::Twips,
};

/// A table's style, and which of its parts the table has switched on.
pub(super) struct TableStyle<'a> {
    /// The style and those that it is based on, the most general first.
    pub chain: Vec<&'a Element>,
    /// The table's `tblLook`.
    pub switches: Option<&'a Element>,
    pub rows_per_band: usize,
    pub columns_per_band: usize,
    pub rows: usize,
    pub columns: usize,
}

/// One part of a table style, with the rows and columns that it formats together.
struct Condition {
    name: &'static str,
    rows: Range<usize>,
    columns: Range<usize>,
}

/// Overwrites the sides that a `tblCellMar` or a `tcMar` gives.
pub(super) fn apply_padding(margins: &Element, padding: &mut Sides<Twips>) {
    values::sides(margins, padding, |side| length(side.get("w")).unwrap_or(0).max(0));
}

/// Overwrites the shade, alignment and padding that a `tcPr` gives.
pub(super) fn apply_appearance(properties: &Element, cell: &mut Cell) {
    for property in &properties.children {
        match property.name() {
            "shd" => cell.shade = values::shade(property),
            "vAlign" => cell.align = values::align(property.get("val")),
            "tcMar" => apply_padding(property, &mut cell.padding),
            _ => {}
        }
    }
}

impl<'a> TableStyle<'a> {
    /// A switch of `tblLook`, which older files give only as a bit.
    fn is_on(&self, name: &str, bit: u32) -> bool {
        /// The first row, the first column, and bands of rows.
        const USUAL: u32 = 0x04A0;
        let get = |name| self.switches.and_then(|switches| switches.get(name));
        if let Some(switch) = get(name) {
            return is_true(Some(switch));
        }
        let bits = get("val").and_then(|bits| u32::from_str_radix(bits, 16).ok());
        bits.unwrap_or(USUAL) & bit != 0
    }

    /// The conditions that a cell meets, the weakest first.
    fn conditions(&self, row: usize, columns: &Range<usize>) -> Vec<Condition> {
        let (has_top, has_left) = (self.is_on("firstRow", 0x20), self.is_on("firstColumn", 0x80));
        let (top, bottom) = (has_top && row == 0, self.is_on("lastRow", 0x40) && row + 1 == self.rows);
        let (left, right) =
            (has_left && columns.start == 0, self.is_on("lastColumn", 0x100) && columns.end >= self.columns);
        let odd_band = |place: usize, skip: bool, size: usize| {
            (place.saturating_sub(skip.into()) / size).is_multiple_of(2)
        };
        let across = |name| Condition { name, rows: row..row + 1, columns: 0..self.columns };
        let down = |name| Condition { name, rows: 0..self.rows, columns: columns.clone() };
        let corner = |name| Condition { name, rows: row..row + 1, columns: columns.clone() };
        let all = [
            (true, Condition { name: "wholeTable", rows: 0..self.rows, columns: 0..self.columns }),
            (
                !self.is_on("noVBand", 0x400) && !left && !right,
                down(if odd_band(columns.start, has_left, self.columns_per_band) {
                    "band1Vert"
                } else {
                    "band2Vert"
                }),
            ),
            (
                !self.is_on("noHBand", 0x200) && !top && !bottom,
                across(if odd_band(row, has_top, self.rows_per_band) { "band1Horz" } else { "band2Horz" }),
            ),
            (left, down("firstCol")),
            (right, down("lastCol")),
            (top, across("firstRow")),
            (bottom, across("lastRow")),
            (top && left, corner("nwCell")),
            (top && right, corner("neCell")),
            (bottom && left, corner("swCell")),
            (bottom && right, corner("seCell")),
        ];
        all.into_iter().filter(|condition| condition.0).map(|condition| condition.1).collect()
    }

    /// Formats a cell as the style says. Returns the parts of the style that its text follows.
    pub(super) fn apply(&self, cell: &mut Cell, row: usize, columns: Range<usize>) -> Vec<&'a Element> {
        let mut layers = Vec::new();
        if self.chain.is_empty() {
            return layers;
        }
        for condition in self.conditions(row, &columns) {
            let whole = self.chain.iter().copied().filter(|_| condition.name == "wholeTable");
            let parts = self
                .chain
                .iter()
                .flat_map(|style| style.all("tblStylePr"))
                .filter(|part| part.get("type") == Some(condition.name));
            for layer in whole.chain(parts) {
                layers.push(layer);
                let Some(properties) = layer.child("tcPr") else { continue };
                apply_appearance(properties, cell);
                let Some(borders) = properties.child("tcBorders") else { continue };
                // A condition's borders go round all its cells together, and its inside ones between them.
                let mut outer = Sides::default();
                values::sides(borders, &mut outer, |side| Some(values::border(side)));
                let inner = |name| borders.child(name).map(values::border);
                let asked = Sides {
                    top: if row == condition.rows.start { outer.top } else { inner("insideH") },
                    bottom: if row + 1 == condition.rows.end { outer.bottom } else { inner("insideH") },
                    left: if columns.start == condition.columns.start {
                        outer.left
                    } else {
                        inner("insideV")
                    },
                    right: if columns.end >= condition.columns.end { outer.right } else { inner("insideV") },
                };
                cell.borders = asked.zip(cell.borders).map(|(new, old)| new.or(old));
            }
        }
        layers
    }
}

//! Tables, with their styles' conditional formats resolved into each cell.

use std::ops::Range;

use super::{
    Reader, Surroundings, unwrapped,
    values::{self, has, is_true, length, number},
};
use crate::{
    Result,
    color::Color,
    document::{Align, Anchor, Base, Border, Cell, Height, Offset, Row, Sides, Table, Wrap},
    docx::xml::{Element, too_much},
    units::Twips,
};

/// Word allows 63; LibreOffice a few more.
const MOST_COLUMNS: usize = 256;

/// A table's style, and which of its parts the table has switched on.
struct Look<'a> {
    chain: Vec<&'a Element>,
    switches: Option<&'a Element>,
    /// How many rows, and how many columns, make a band.
    band: (usize, usize),
    rows: usize,
    columns: usize,
}

/// One part of a table style, with the rows and columns that it formats together.
struct Condition {
    name: &'static str,
    rows: Range<usize>,
    columns: Range<usize>,
}

/// What a table gives each cell that does not say otherwise.
#[derive(Clone, Copy)]
struct CellDefaults {
    padding: Sides<Twips>,
    shade: Option<Color>,
}

fn padding(margins: &Element, padding: &mut Sides<Twips>) {
    values::sides(margins, padding, |side| length(side.get("w")).unwrap_or(0).max(0));
}

fn count(properties: Option<&Element>, name: &str) -> Option<usize> {
    number(properties?.value(name)).map(|count| count.max(0) as usize)
}

impl Reader<'_> {
    /// The children called `name`, also from inside content controls.
    fn members<'a>(&mut self, elements: &'a [Element], name: &str) -> Vec<&'a Element> {
        let mut members = Vec::new();
        for element in elements {
            match unwrapped(element) {
                Some(inner) => members.extend(self.members(inner, name)),
                None if element.name() == name => members.push(element),
                None => self.skip(element),
            }
        }
        members
    }

    pub(super) fn table(&mut self, element: &Element, around: Surroundings) -> Result<Table> {
        let own = element.child("tblPr");
        let chain = self.definitions.styles.chain(own.and_then(|own| own.value("tblStyle")), "table");
        let columns =
            element.child("tblGrid").into_iter().flat_map(|grid| grid.all("gridCol")).take(MOST_COLUMNS);
        let mut table = Table {
            columns: columns.map(|column| length(column.get("w")).unwrap_or(0).max(0)).collect(),
            ..Table::default()
        };
        let padding = Sides { left: 108, right: 108, ..Sides::default() };
        let (mut defaults, mut band) = (CellDefaults { padding, shade: None }, (1, 1));
        for properties in chain.iter().filter_map(|style| style.child("tblPr")).chain(own) {
            self.table_properties(properties, &mut table, &mut defaults);
            let size = |name, old: usize| count(Some(properties), name).unwrap_or(old).max(1);
            band = (size("tblStyleRowBandSize", band.0), size("tblStyleColBandSize", band.1));
        }
        // Before Word 2013, the text lined up with the margin and the table stuck out.
        if self.definitions.compatibility < 15 && around.layers.is_empty() {
            table.indent -= defaults.padding.left;
            if let Some(Anchor { x: (_, Offset::By(x)), .. }) = &mut table.anchor {
                *x -= defaults.padding.left;
            }
        }
        let mut rows = self.members(&element.children, "tr");
        rows.retain(|row| row.child("trPr").is_none_or(|properties| properties.child("del").is_none()));
        let look = Look {
            chain,
            switches: own.and_then(|own| own.child("tblLook")),
            band,
            rows: rows.len(),
            columns: table.columns.len(),
        };
        for (index, row) in rows.into_iter().enumerate() {
            table.rows.push(self.row(row, index, &look, defaults, around)?);
        }
        table.rows.retain(|row| !row.cells.is_empty());
        Ok(table)
    }

    fn table_properties(&mut self, properties: &Element, table: &mut Table, defaults: &mut CellDefaults) {
        for property in &properties.children {
            match property.name() {
                "tblW" => table.width = values::width(property),
                "jc" => table.align = values::align(property.get("val")),
                "tblInd" => table.indent = length(property.get("w")).unwrap_or(0),
                "tblLayout" => table.fixed = property.get("type") == Some("fixed"),
                "tblCellMar" => padding(property, &mut defaults.padding),
                "shd" => defaults.shade = values::shade(property),
                "tblCellSpacing" if length(property.get("w")) > Some(0) => {
                    self.warn("the space between a table's cells is left out")
                }
                "tblBorders" => {
                    values::sides(property, &mut table.borders, |side| Some(values::border(side)));
                    table.between_rows = property.child("insideH").map(values::border).or(table.between_rows);
                    table.between_columns =
                        property.child("insideV").map(values::border).or(table.between_columns);
                }
                "tblpPr" => table.anchor = Some(anchor(property)),
                "bidiVisual" if values::switch(property) => {
                    self.warn("a right-to-left table is printed from left to right")
                }
                _ => {}
            }
        }
    }

    fn row(
        &mut self,
        element: &Element,
        index: usize,
        look: &Look,
        mut defaults: CellDefaults,
        around: Surroundings,
    ) -> Result<Row> {
        let properties = element.child("trPr");
        let height = properties.and_then(|properties| properties.child("trHeight"));
        let mut row = Row {
            height: match height.and_then(|height| {
                Some((length(height.get("val")).filter(|&height| height > 0)?, height.get("hRule")))
            }) {
                Some((height, Some("exact"))) => Height::Exact(height),
                None | Some((_, Some("auto"))) => Height::Auto,
                Some((height, _)) => Height::AtLeast(height),
            },
            whole: properties.is_some_and(|properties| has(properties, "cantSplit")),
            header: properties.is_some_and(|properties| has(properties, "tblHeader")),
            skip: count(properties, "gridBefore").unwrap_or(0).min(MOST_COLUMNS),
            cells: Vec::new(),
        };
        // A row that was pasted from another table keeps that table's look.
        let mut exceptions = Table::default();
        element
            .all("tblPrEx")
            .for_each(|properties| self.table_properties(properties, &mut exceptions, &mut defaults));
        let mut column = row.skip;
        for source in self.members(&element.children, "tc") {
            let own = source.child("tcPr");
            let span = count(own, "gridSpan").unwrap_or(1).max(1);
            let columns = column..column + span;
            column += span;
            if column > MOST_COLUMNS {
                return Err(
                    too_much(format!("{MOST_COLUMNS} columns in a table")).with_hint("split the table")
                );
            }
            // The older way to merge cells across.
            if let (Some(merge), Some(last)) = (own.and_then(|own| own.child("hMerge")), row.cells.last_mut())
                && merge.get("val") != Some("restart")
            {
                last.span += span;
                self.covered(source);
                continue;
            }
            self.budget.spend(1, 0)?;
            let CellDefaults { padding, shade } = defaults;
            let borders = exceptional_borders(&exceptions, look, index, &columns);
            let mut cell =
                Cell { span, padding, shade, borders, align: Align::Start, ..Cell::new(Vec::new()) };
            let layers = look.apply(&mut cell, index, columns);
            own.into_iter().for_each(|own| self.cell_properties(own, &mut cell));
            // Never empty, which tells a nested table that it is in a cell.
            let blank = Element::default();
            let layers = [&[&blank], &layers[..]].concat();
            let around = Surroundings { layers: &layers, shade: cell.shade.or(around.shade), ..around };
            cell.blocks = self.blocks(source, around)?.end_in_paragraph();
            if cell.continues && index > 0 {
                self.covered(source);
            }
            row.cells.push(cell);
        }
        Ok(row)
    }

    /// Warns of what a cell holds although it is merged into its neighbour.
    fn covered(&mut self, cell: &Element) {
        if cell.find("t").is_some_and(|text| !text.text.trim().is_empty()) || cell.find("drawing").is_some() {
            self.warn("what a merged cell covers is left out, as in Word");
        }
    }

    fn cell_properties(&mut self, properties: &Element, cell: &mut Cell) {
        appearance(properties, cell);
        properties
            .all("tcBorders")
            .for_each(|borders| values::sides(borders, &mut cell.borders, |side| Some(values::border(side))));
        cell.width = properties.child("tcW").map(values::width).unwrap_or_default();
        cell.continues = properties.child("vMerge").is_some_and(|merge| merge.get("val") != Some("restart"));
        if values::is_turned(properties.value("textDirection")) {
            self.warn("turned text in a table is printed level");
        }
        let diagonals =
            properties.all("tcBorders").flat_map(|borders| borders.all("tl2br").chain(borders.all("tr2bl")));
        if diagonals.filter_map(values::visible_border).count() > 0 {
            self.warn("a diagonal line in a table is left out");
        }
    }
}

/// From a `tblpPr`.
fn anchor(position: &Element) -> Anchor {
    let axis = |base, aligned, offset, usual| {
        let base = match position.get(base) {
            Some("page") => Base::Page,
            Some("margin") => Base::Margin,
            Some(_) => Base::Paragraph,
            None => usual,
        };
        match position.get(aligned).filter(|&align| align != "inline") {
            None => (base, Offset::By(length(position.get(offset)).unwrap_or(0))),
            align => (base, Offset::Aligned(values::align(align))),
        }
    };
    let distances =
        Sides { top: "topFromText", left: "leftFromText", bottom: "bottomFromText", right: "rightFromText" };
    Anchor {
        x: axis("horzAnchor", "tblpXSpec", "tblpX", Base::Paragraph),
        y: axis("vertAnchor", "tblpYSpec", "tblpY", Base::Margin),
        wrap: Wrap::Square,
        behind: false,
        z_order: 0,
        distance: distances.map(|name| length(position.get(name)).unwrap_or(0)),
    }
}

/// The lines that a row's exceptions to its table's properties put round one of its cells.
fn exceptional_borders(
    exceptions: &Table,
    look: &Look,
    row: usize,
    columns: &Range<usize>,
) -> Sides<Option<Border>> {
    let &Table { borders, between_rows, between_columns, .. } = exceptions;
    Sides {
        top: if row == 0 { borders.top } else { between_rows },
        bottom: if row + 1 == look.rows { borders.bottom } else { between_rows },
        left: if columns.start == 0 { borders.left } else { between_columns },
        right: if columns.end >= look.columns { borders.right } else { between_columns },
    }
}

fn appearance(properties: &Element, cell: &mut Cell) {
    for property in &properties.children {
        match property.name() {
            "shd" => cell.shade = values::shade(property),
            "vAlign" => cell.align = values::align(property.get("val")),
            "tcMar" => padding(property, &mut cell.padding),
            _ => {}
        }
    }
}

impl<'a> Look<'a> {
    /// A switch of `tblLook`, which older files give only as a bit.
    fn is_on(&self, name: &str, bit: u32) -> bool {
        let bits = || {
            self.switches
                .and_then(|switches| u32::from_str_radix(switches.get("val")?, 16).ok())
                .unwrap_or(0x04A0)
        };
        self.switches
            .and_then(|switches| switches.get(name))
            .map_or_else(|| bits() & bit != 0, |value| is_true(Some(value)))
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
                down(if odd_band(columns.start, has_left, self.band.1) { "band1Vert" } else { "band2Vert" }),
            ),
            (
                !self.is_on("noHBand", 0x200) && !top && !bottom,
                across(if odd_band(row, has_top, self.band.0) { "band1Horz" } else { "band2Horz" }),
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
    fn apply(&self, cell: &mut Cell, row: usize, columns: Range<usize>) -> Vec<&'a Element> {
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
                appearance(properties, cell);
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

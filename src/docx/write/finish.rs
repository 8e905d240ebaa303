//! The finishing pass over what docx-rs writes, which breaks the schema in ways that Word calls corrupt.

use unicode_bidi::{BidiClass, bidi_class};

use crate::{Result, docx::xml::Element};

/// The order in which the schema wants the children that we write.
fn schema_order(parent: &str) -> &'static [&'static str] {
    match parent {
        "pPr" => &[
            "pStyle",
            "keepNext",
            "keepLines",
            "pageBreakBefore",
            "widowControl",
            "pBdr",
            "shd",
            "tabs",
            "bidi",
            "spacing",
            "ind",
            "jc",
            "outlineLvl",
            "rPr",
        ],
        "rPr" => &["rFonts", "b", "bCs", "i", "iCs", "color", "spacing", "sz", "szCs", "u", "rtl"],
        "tblPr" => &["tblW", "jc", "tblInd", "tblBorders", "tblLayout", "tblCellMar"],
        "tcPr" => &["tcW", "gridSpan", "vMerge", "tcBorders", "shd", "tcMar", "vAlign"],
        "pBdr" | "tcBorders" | "tblBorders" | "tcMar" | "tblCellMar" => {
            &["top", "left", "bottom", "right", "insideH", "insideV"]
        }
        "style" => &["name", "basedOn", "next", "qFormat", "pPr", "rPr"],
        _ => &[],
    }
}

/// Parses and mends one element.
pub(super) fn tidy(xml: &[u8]) -> Result<Element> {
    let mut element = Element::parse(xml)?;
    mend(&mut element);
    Ok(element)
}

fn mend(element: &mut Element) {
    match element.name() {
        // The paragraph's id comes from a global counter, and would differ from run to run.
        "p" => element.attributes.clear(),
        "gridCol" => element.attributes.retain(|attribute| attribute.0 != "w:type"),
        "r" => mark_right_to_left(element),
        _ => {}
    }
    element.children.iter_mut().for_each(mend);
    element.children.retain(|child| {
        !child.children.is_empty()
            || !matches!(child.name(), "rPr" | "pPr" | "trPr" | "tblBorders" | "tcBorders")
    });
    let order = schema_order(element.name());
    if !order.is_empty() {
        element.children.sort_by_cached_key(|child| order.iter().position(|name| *name == child.name()));
    }
}

/// Without the mark, Word puts the words of an Arabic or Hebrew name in the wrong order.
fn mark_right_to_left(run: &mut Element) {
    let right_to_left = |c: char| !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
    if run.all("t").any(|text| text.text.chars().any(right_to_left)) {
        run.children
            .iter_mut()
            .filter(|child| child.name() == "rPr")
            .for_each(|properties| properties.children.push(Element::new("w:rtl")));
    }
}

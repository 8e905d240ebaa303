//! A document's words alone, in which the codes of a book's puzzles are looked for.

use super::package::Package;
use crate::{Result, docx::xml::Element};

/// The text of each paragraph that has any, those in tables included.
pub(crate) fn text(bytes: &[u8]) -> Result<Vec<String>> {
    let mut package = Package::open(bytes)?;
    let main = package.main_part()?;
    let mut paragraphs = Vec::new();
    package.each_in_body(&main, &mut |element| {
        collect(element, &mut paragraphs);
        Ok(())
    })?;
    paragraphs.pop_if(|last| last.is_empty());
    Ok(paragraphs)
}

fn collect(element: &Element, paragraphs: &mut Vec<String>) {
    match (element.name(), paragraphs.last_mut()) {
        ("pPr" | "del" | "moveFrom", _) => return,
        ("p", Some(last)) if last.is_empty() => {}
        ("p", _) => paragraphs.push(String::new()),
        ("t", Some(last)) => last.push_str(&element.text),
        ("tab", Some(last)) => last.push('\t'),
        // A code may run on after one of its hyphens.
        ("br" | "cr", Some(last)) if !last.ends_with('-') => last.push('\n'),
        ("noBreakHyphen", Some(last)) => last.push('-'),
        _ => {}
    }
    for child in &element.children {
        collect(child, paragraphs);
    }
}

//! Fields. Page numbers are worked out afresh; any other field shows what the editor last saved.

use std::sync::Arc;

use super::values;
use crate::{
    document::{Content, Field, Inline, Target, TextFormat},
    docx::xml::DEEPEST,
};

/// The fields that the reader is inside, outermost first. They may span paragraphs.
#[derive(Default)]
pub(super) struct Fields(Vec<Open>);

struct Open {
    instruction: String,
    /// Whether the instruction is over and the saved result has begun.
    separated: bool,
    /// What we compute in place of the saved result.
    computed: Option<Field>,
    link: Option<Arc<Target>>,
    format: TextFormat,
    has_result: bool,
}

impl Fields {
    pub(super) fn begin(&mut self, instruction: &str, format: &TextFormat) {
        if self.0.len() >= DEEPEST {
            self.0.remove(0);
        }
        self.0.push(Open {
            instruction: instruction.into(),
            separated: false,
            computed: None,
            link: None,
            format: format.clone(),
            has_result: false,
        });
    }

    pub(super) fn instruct(&mut self, text: &str) {
        if let Some(field) = self.0.last_mut() {
            field.instruction.push_str(text);
        }
    }

    pub(super) fn separate(&mut self) {
        let Some(field) = self.0.last_mut().filter(|field| !field.separated) else { return };
        field.separated = true;
        let words = words(&field.instruction);
        let after = |switch: &str| words.iter().skip_while(|word| **word != switch).nth(1).copied();
        let argument = words.get(1).copied().filter(|word| !word.starts_with('\\'));
        match &*words.first().map(|name| name.to_uppercase()).unwrap_or_default() {
            "PAGE" => field.computed = Some(Field::Page(after("\\*").and_then(values::numerals))),
            "NUMPAGES" => field.computed = Some(Field::PageCount),
            "HYPERLINK" => field.link = target(argument, after("\\l")),
            name @ ("PAGEREF" | "REF") => {
                field.link = target(None, argument).filter(|_| words.contains(&"\\h"));
                field.computed = argument
                    .filter(|_| name == "PAGEREF")
                    .map(|bookmark| Field::PageOf { bookmark: bookmark.into(), shown: String::new() });
            }
            _ => {}
        }
    }

    /// Ends the innermost field. Returns what stands for it, or the name of one that shows nothing
    /// although it should.
    pub(super) fn end(&mut self) -> Result<Option<Inline>, String> {
        self.separate();
        let Some(field) = self.0.pop() else { return Ok(None) };
        let name = field.instruction.split_whitespace().next().unwrap_or_default().to_uppercase();
        let invisible = matches!(&*name, "" | "XE" | "TC" | "TA" | "RD" | "SET" | "PRIVATE" | "ADDIN" | "IF")
            || name.starts_with("FORM");
        match field.computed {
            _ if self.0.iter().any(|outer| !outer.separated) => Ok(None),
            Some(computed) => Ok(Some(Inline {
                content: Content::Field(Box::new(computed)),
                format: field.format,
                link: field.link,
            })),
            None if field.has_result || invisible => Ok(None),
            None => Err(name),
        }
    }

    /// Whether content is part of an instruction, or of a result that we replace.
    pub(super) fn swallows(&mut self, content: &Content, format: &TextFormat) -> bool {
        let mut swallowed = false;
        for field in &mut self.0 {
            if field.separated && !std::mem::replace(&mut field.has_result, true) {
                field.format = format.clone();
            }
            if let (Some(Field::PageOf { shown, .. }), Content::Text(text)) = (&mut field.computed, content) {
                shown.extend(text.chars().filter(|c| !c.is_control()));
            }
            swallowed |= !field.separated || field.computed.is_some();
        }
        swallowed
    }

    /// Whether a field would hide the paragraphs that follow, as one whose end is missing does.
    pub(super) fn hide_what_follows(&self) -> bool {
        self.0.iter().any(|field| !field.separated || field.computed.is_some())
    }

    pub(super) fn link(&self) -> Option<Arc<Target>> {
        self.0.iter().rev().find_map(|field| field.link.clone())
    }
}

/// Where a link leads. It is kept for the PDF's reader, and never followed here.
pub(super) fn target(address: Option<&str>, anchor: Option<&str>) -> Option<Arc<Target>> {
    Some(Arc::new(match (address, anchor) {
        (Some(address), Some(anchor)) => Target::Address(format!("{address}#{anchor}")),
        (Some(address), None) => address
            .strip_prefix('#')
            .map_or(Target::Address(address.into()), |name| Target::Bookmark(name.into())),
        (None, anchor) => Target::Bookmark(anchor?.into()),
    }))
}

/// The words of an instruction; quotes hold one together.
fn words(instruction: &str) -> Vec<&str> {
    let parts = instruction.split('"').enumerate();
    parts
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .collect()
}

//! Where the links and the outline of a PDF lead: to pages counted from 0.

use std::path::Path;

use lopdf::{Dictionary, Document, Object};

#[derive(Debug, Default, PartialEq)]
pub struct Navigation {
    /// The page that each link is on, and the page that it opens.
    pub links: Vec<(usize, usize)>,
    pub addresses: Vec<(usize, String)>,
    /// Depth, title and page.
    pub outline: Vec<(usize, String, usize)>,
}

pub fn navigation(path: &Path) -> Navigation {
    let pdf = Document::load(path).unwrap();
    let pages: Vec<_> = pdf.page_iter().collect();
    let action = |owner: &Dictionary, key: &[u8]| {
        owner.get_deref(b"A", &pdf).ok()?.as_dict().ok()?.get_deref(key, &pdf).ok().cloned()
    };
    let target = |owner: &Dictionary| {
        let destination =
            owner.get_deref(b"Dest", &pdf).ok().cloned().or_else(|| action(owner, b"D")).unwrap();
        let page = destination.as_array().unwrap()[0].as_reference().unwrap();
        pages.iter().position(|&id| id == page).unwrap()
    };
    let mut found = Navigation::default();
    for (page, &id) in pages.iter().enumerate() {
        for link in pdf.get_page_annotations(id).unwrap() {
            match action(link, b"URI") {
                Some(address) => found.addresses.push((page, lopdf::decode_text_string(&address).unwrap())),
                None => found.links.push((page, target(link))),
            }
        }
    }
    let follow = |item: &Dictionary, key: &[u8]| {
        item.get(key).and_then(Object::as_reference).and_then(|id| pdf.get_dictionary(id)).ok()
    };
    let first = follow(pdf.catalog().unwrap(), b"Outlines").and_then(|root| follow(root, b"First"));
    let mut waiting = Vec::from_iter(first.map(|item| (0, item)));
    while let Some((depth, item)) = waiting.pop() {
        found.outline.push((
            depth,
            lopdf::decode_text_string(item.get(b"Title").unwrap()).unwrap(),
            target(item),
        ));
        waiting.extend(follow(item, b"Next").map(|next| (depth, next)));
        waiting.extend(follow(item, b"First").map(|child| (depth + 1, child)));
    }
    found
}

//! Bullets and numbered lists.

use std::collections::{HashMap, HashSet};

use super::{
    styles::Styles,
    values::{self, number},
};
use crate::docx::xml::Element;

const LEVELS: usize = 9;

/// The lists that a document defines.
pub(super) struct Lists {
    definitions: HashMap<i32, Element>,
    instances: HashMap<i32, Element>,
}

/// How far each list has counted.
#[derive(Default)]
pub(super) struct Counters {
    /// By definition: lists that share one count on together, unless they start afresh.
    values: HashMap<i32, [Option<u32>; LEVELS]>,
    begun: HashSet<(i32, usize)>,
}

/// A list as one paragraph sees it.
pub(super) struct List<'a> {
    id: i32,
    instance: &'a Element,
    definition_id: i32,
    definition: &'a Element,
}

impl Lists {
    pub(super) fn new(part: &Element) -> Self {
        let by = |name, id| {
            part.all(name).filter_map(|element| Some((number(element.get(id))?, element.clone()))).collect()
        };
        Self { definitions: by("abstractNum", "abstractNumId"), instances: by("num", "numId") }
    }

    pub(super) fn get(&self, id: i32, styles: &Styles) -> Option<List<'_>> {
        let definition_of = |id: i32| {
            self.definitions.get_key_value(&number(self.instances.get(&id)?.value("abstractNumId"))?)
        };
        let own = definition_of(id)?;
        // A definition may only point to a list style, which points to the real one.
        let linked = own.1.value("numStyleLink").and_then(|style| {
            definition_of(number(styles.chain(Some(style), "").last()?.find("numId")?.get("val"))?)
        });
        let (&definition_id, definition) = linked.unwrap_or(own);
        Some(List { id, instance: self.instances.get(&id)?, definition_id, definition })
    }
}

impl<'a> List<'a> {
    fn at(parent: &'a Element, name: &'a str, depth: usize) -> Option<&'a Element> {
        parent.all(name).find(|level| number(level.get("ilvl")) == Some(depth as i32))
    }

    pub(super) fn level(&self, depth: usize) -> Option<&'a Element> {
        Self::at(self.instance, "lvlOverride", depth).and_then(|changed| changed.child("lvl")).or(Self::at(
            self.definition,
            "lvl",
            depth,
        ))
    }

    /// The level that a paragraph style is tied to.
    pub(super) fn depth_of_style(&self, style: Option<&str>) -> usize {
        (0..LEVELS)
            .find(|&depth| {
                style.is_some() && self.level(depth).and_then(|level| level.value("pStyle")) == style
            })
            .unwrap_or(0)
    }

    fn restart(&self, depth: usize) -> Option<u32> {
        number(Self::at(self.instance, "lvlOverride", depth)?.value("startOverride"))
            .map(|start| start.max(0) as u32)
    }

    fn start(&self, depth: usize) -> u32 {
        self.restart(depth).unwrap_or_else(|| {
            number(self.level(depth).and_then(|level| level.value("start"))).unwrap_or(0).max(0) as u32
        })
    }

    /// Whether a level counts afresh after an item of an `outer` one. `lvlRestart` numbers them from 1.
    fn restarts_after(&self, depth: usize, outer: usize) -> bool {
        let last = number(self.level(depth).and_then(|level| level.value("lvlRestart")));
        last.is_none_or(|last| last > outer as i32)
    }

    /// Counts one more item, and returns its number or bullet.
    pub(super) fn next_label(&self, depth: usize, counters: &mut Counters) -> String {
        let values = counters.values.entry(self.definition_id).or_default();
        if counters.begun.insert((self.id, depth)) && self.restart(depth).is_some() {
            values[depth] = None;
        }
        values[depth] = Some(values[depth].map_or(self.start(depth), |value| value.saturating_add(1)));
        for (deeper, value) in values.iter_mut().enumerate().skip(depth + 1) {
            if self.restarts_after(deeper, depth) {
                *value = None;
            }
        }
        let legal = self.level(depth).is_some_and(|level| values::has(level, "isLgl"));
        let mut label: String = self
            .level(depth)
            .and_then(|level| level.value("lvlText"))
            .unwrap_or_default()
            .chars()
            .take(255)
            .collect();
        for (outer, value) in values.iter_mut().enumerate().take(depth + 1) {
            let value = *value.get_or_insert(self.start(outer));
            let text = match self.level(outer).and_then(|level| level.value("numFmt")).filter(|_| !legal) {
                Some("none" | "bullet") => String::new(),
                format => format.and_then(values::numerals).unwrap_or_default().spell(value),
            };
            label = label.replace(&format!("%{}", outer + 1), &text);
        }
        label
    }
}

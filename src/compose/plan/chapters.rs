//! Planning the puzzles: their chapters, and the pages that open them.

use std::{collections::HashSet, sync::Arc};

use super::{mixed, planner::Planner, runs::Run};
use crate::{
    Result,
    compose::{
        pages::{
            contents,
            heading_text::{Headings, Opening},
            how_to_play,
            page_setup::PageStyle,
            text::{Introduction, Text},
        },
        wording,
    },
    puzzles::{Kind, Side},
    select::Entry,
    settings::{Key, Rules},
};

/// What the reader has been told so far.
#[derive(Default)]
struct Told {
    kinds: Vec<&'static Kind>,
    /// The section that was last introduced, for each pupil anew.
    sections: HashSet<usize>,
    /// The titles of the chapters that the contents have, where chapters take turns.
    chapters: HashSet<String>,
}

pub(crate) fn plan(planner: &mut Planner) -> Result<()> {
    let (design, entries) = (planner.compositor.design, planner.entries);
    if mixed::is_wanted(planner) {
        return plan_mixed(planner);
    }
    let same_chapter = |&a: &usize, &b: &usize| {
        let (a, b) = (&entries[a].slot, &entries[b].slot);
        if a.pupil.is_some() || b.pupil.is_some() {
            return a.pupil == b.pupil;
        }
        let is_named = design.settings.part(a.section).heading.is_some();
        let same_difficulty =
            wording::chapter_difficulty(design, a) == wording::chapter_difficulty(design, b);
        a.section == b.section && (is_named || a.kind == b.kind) && same_difficulty
    };
    let same_run = |&a: &usize, &b: &usize| {
        let (a, b) = (&entries[a].slot, &entries[b].slot);
        a.section == b.section && a.kind == b.kind && (a.level == b.level || design.hidden.levels)
    };
    let indexes: Vec<usize> = (0..entries.len()).collect();
    let mut told = Told::default();
    for chapter in indexes.chunk_by(same_chapter) {
        planner.set_for(entries[chapter[0]].slot.pupil.as_deref())?;
        if entries[chapter[0]].slot.pupil.is_some() {
            planner.start_sheet();
            told.sections.clear();
        }
        for run in chapter.chunk_by(same_run) {
            let opening =
                open(planner, &entries[run[0]], (run[0] == chapter[0]).then_some(chapter), &mut told)?;
            add_run(planner, run, opening)?;
        }
    }
    planner.set_for(None)
}

/// Kinds that share pages have no chapters. Any how-to-play pages come before them all.
fn plan_mixed(planner: &mut Planner) -> Result<()> {
    let (design, entries) = (planner.compositor.design, planner.entries);
    let mut taught = HashSet::new();
    for entry in entries {
        if planner.compositor.has(Key::HowToPlay) && taught.insert(entry.slot.kind.name) {
            let title = wording::kind_title(design, entry.slot.kind);
            let chapter = Some(planner.list(true, title.clone(), None));
            how_to_play(planner, entry, &title, &mut Opening { chapter, ..Opening::default() })?;
        }
    }
    let indexes: Vec<usize> = (0..entries.len()).collect();
    for own in indexes.chunk_by(|&a, &b| entries[a].slot.pupil == entries[b].slot.pupil) {
        planner.set_for(entries[own[0]].slot.pupil.as_deref())?;
        mixed::add(planner, own)?;
    }
    planner.set_for(None)
}

/// What a chapter is called in the contents and on the pages that open it.
fn chapter_title(planner: &Planner, entry: &Entry) -> String {
    Headings::of(&planner.compositor, entry, Side::Question, &Opening::default()).title
}

/// Adds the pages that come before a run, and returns what is left for its first page to say.
/// `chapter` holds the entries of the chapter that it begins, if it does.
fn open(
    planner: &mut Planner,
    entry: &Arc<Entry>,
    chapter: Option<&[usize]>,
    told: &mut Told,
) -> Result<Opening> {
    let design = planner.compositor.design;
    let settings = &design.settings;
    let kind = entry.slot.kind;
    let teaches =
        planner.compositor.has(Key::HowToPlay) && told.kinds.iter().all(|known| known.name != kind.name);
    let is_new = !told.kinds.contains(&kind);
    if is_new {
        told.kinds.push(kind);
    }
    let mut opening = Opening {
        introduction: told.sections.insert(entry.slot.section)
            && settings.part(entry.slot.section).introduction.is_some(),
        rules: is_new
            && !teaches
            && settings.rules == Rules::Once
            && !contents::states_rules(&planner.compositor),
        ..Opening::default()
    };
    // Chapters such as Easy are no place for what holds for all of them.
    let teaches_apart = teaches && wording::chapter_difficulty(design, &entry.slot).is_some();
    if teaches_apart {
        let chapter = Some(planner.list(true, planner.compositor.word("how-to-play"), None));
        how_to_play(
            planner,
            entry,
            &wording::kind_title(design, kind),
            &mut Opening { chapter, ..Opening::default() },
        )?;
    }
    let title = chapter_title(planner, entry);
    if chapter.is_some() && planner.compositor.has_part_openers() {
        // A chapter opens on the right.
        planner.fronts.push(planner.passages.len());
    }
    if chapter.is_some()
        && (!settings.is(Key::Interleave) || design.is_class || told.chapters.insert(title.clone()))
    {
        opening.chapter = Some(planner.list(true, title.clone(), None));
    }
    if teaches && !teaches_apart {
        how_to_play(planner, entry, &title, &mut opening)?;
    } else if let Some(chapter) = chapter.filter(|_| planner.compositor.has_part_openers()) {
        let [first, last] =
            [chapter[0], chapter[chapter.len() - 1]].map(|index| planner.entries[index].number);
        let introduction = Introduction::taking(&title, entry, &mut opening);
        let numbers = (chapter.len() > 1).then_some((first, last));
        planner.add_text(Text::PartOpener(introduction, numbers), PageStyle::Opening)?;
    }
    Ok(opening)
}

fn how_to_play(planner: &mut Planner, entry: &Arc<Entry>, title: &str, opening: &mut Opening) -> Result<()> {
    let introduction = Introduction::taking(title, entry, opening);
    let example = Box::new(how_to_play::puzzle(&planner.compositor, entry, planner.entries)?);
    if 3 * introduction.height(&mut planner.compositor)? <= planner.height {
        return planner.add_text(Text::HowToPlay(Some(introduction), example), PageStyle::Opening);
    }
    // After a long introduction, the example would be tiny or torn from its words.
    planner.add_text(Text::Introduction(introduction), PageStyle::Opening)?;
    planner.add_text(Text::HowToPlay(None, example), PageStyle::Opening)
}

fn add_run(planner: &mut Planner, indexes: &[usize], opening: Opening) -> Result<()> {
    let design = planner.compositor.design;
    let entry = &planner.entries[indexes[0]];
    let title = chapter_title(planner, entry);
    let subtitle = Headings::of(&planner.compositor, entry, Side::Question, &Opening::default()).subtitle;
    let is_repeated = planner.listed.last().is_some_and(|last| !last.chapter && last.title == subtitle);
    let is_listed = !design.is_class && !design.settings.is(Key::Interleave) && !is_repeated;
    Run::new(planner, indexes, Side::Question, opening)?.add(planner, is_listed.then_some(subtitle), &title)
}

//! What the headings of a page of grids say.

use super::captions::Said;
use crate::{
    compose::{
        compositor::Compositor,
        wording::{self, joined},
    },
    puzzles::{Difficulty, Side},
    select::Entry,
};

/// What begins on a page. Headings go into the outline, under the bookmark given, only where they begin.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Opening {
    pub chapter: Option<String>,
    /// A level, or a puzzle with a heading of its own.
    pub part: Option<String>,
    pub introduction: bool,
    pub rules: bool,
    /// Whether the page has several kinds, or several pupils' answers, which no subheading can name.
    pub mixed: bool,
    /// Whether it is the back of a sheet whose front has the head.
    pub overleaf: bool,
    pub said: Said,
}

impl Opening {
    /// The same run's later pages, where nothing begins.
    pub(crate) fn continued(&self) -> Self {
        Self { mixed: self.mixed, said: self.said, ..Self::default() }
    }
}

/// The two lines that head a page. Either may be empty.
#[derive(Debug, Clone, Default)]
pub(crate) struct Headings {
    pub title: String,
    pub subtitle: String,
    /// Shown as stars after the subtitle.
    pub difficulty: Option<Difficulty>,
}

impl Headings {
    pub(super) fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub(crate) fn of(compositor: &Compositor, entry: &Entry, side: Side, opening: &Opening) -> Self {
        let design = compositor.design;
        let slot = &entry.slot;
        let title = loose_title(compositor);
        let is_named = design.settings.part(slot.section).heading.is_some();
        let kind = || Some(wording::kind_title(design, slot.kind));
        let section = wording::section_title(design, slot);
        // A book of one kind is named after it, at the head or the foot of each page.
        let is_unsaid = |section: &String| !compositor.has_title_page() || *section != design.title;
        if side == Side::Answer {
            let answers = compositor.word("answers");
            return match opening.mixed {
                true => Self { subtitle: title.unwrap_or_default(), ..Self::titled(answers) },
                false => Self {
                    subtitle: joined([Some(section).filter(is_unsaid), kind().filter(|_| is_named)]),
                    ..Self::titled(joined([title, Some(answers)]))
                },
            };
        }
        if opening.mixed {
            let usual = if compositor.has_title_page() {
                design.title.clone()
            } else {
                compositor.word("title-mixed")
            };
            let title = title.unwrap_or(usual);
            return match &slot.pupil {
                Some(pupil) => Self { subtitle: title, ..Self::titled(pupil.name.clone()) },
                None => Self::titled(title),
            };
        }
        let has_stars = compositor.style.furniture.stars && !design.hidden.levels;
        let level = if has_stars {
            wording::level(design, slot)
        } else {
            wording::level_and_difficulty(design, slot)
        };
        let own = wording::own_heading(design, entry).filter(|_| opening.said.label);
        let is_numbered = opening.said.label && wording::is_headed_by_number(entry);
        let (title, before_level) = match (&slot.pupil, own, title) {
            (Some(pupil), own, title) => (pupil.name.clone(), own.or(title).or(Some(section))),
            (None, Some(own), title) => {
                let title = title.filter(|title| *title != own);
                // The subtitle holds a bookmark, and so is never left empty.
                let section = Some(section).filter(|section| is_unsaid(section) || !is_numbered);
                (own, Some(joined([title, section])))
            }
            (None, None, Some(title)) if !is_named => (title, kind()),
            _ => (wording::chapter_title(design, slot), kind().filter(|_| is_named)),
        };
        Self {
            title,
            subtitle: joined([is_numbered.then(|| wording::number(design, entry)), before_level, level]),
            difficulty: slot.level.filter(|_| has_stars).map(Difficulty::of),
        }
    }
}

/// The title of sheets that have no title page: the user's, or else their theme's.
fn loose_title(compositor: &Compositor) -> Option<String> {
    let design = compositor.design;
    let settings = &design.settings;
    match compositor.has_title_page() {
        true => None,
        false if design.has_own_title => Some(design.title.clone()),
        false => (design.is_handout() && !settings.theme.is_usual())
            .then(|| settings.theme.title(settings.lang).into()),
    }
}

/// Whether pages of grids have no headings, since part openers and the running head name them.
pub(crate) fn is_bare(compositor: &Compositor) -> bool {
    compositor.has_part_openers() && compositor.design.runs_section()
}

/// Whether a page shows its title. If it does not, the running head names the section.
pub(crate) fn shows_title(compositor: &Compositor, entry: &Entry, side: Side, opening: &Opening) -> bool {
    let design = compositor.design;
    let is_its_own =
        side == Side::Question && opening.said.label && wording::own_heading(design, entry).is_some();
    is_its_own || opening.chapter.is_some() || design.is_handout() || !design.runs_section()
}

//! Planning a volume: what goes on which page. Grids are drawn only later, a page at a time.

use std::{collections::HashMap, ops::Range, sync::Arc};

use rayon::prelude::*;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{
    Composer,
    front::Listed,
    grids::{Demand, Fit},
    head::Opening,
    running::PageStyle,
    theme::Role,
    words::joined,
};
use crate::{
    Result,
    document::{Block, Setup, TextFormat},
    layout::Typesetter,
    puzzles::{Kind, Side},
    select::Entry,
    settings::Key,
    settings::Rules,
    units::Twips,
};

pub(super) enum Content {
    Blocks(Vec<Block>),
    /// The entries are a range of the plan's `order`.
    Grids {
        entries: Range<usize>,
        side: Side,
        fit: Fit,
        opening: Opening,
    },
    /// The back of a sheet that must stay empty.
    Blank,
}

pub(super) struct Page {
    pub setup: Arc<Setup>,
    pub content: Content,
}

#[derive(Default)]
pub(super) struct Plan {
    pub pages: Vec<Page>,
    /// Indexes of entries: the puzzles, then the answers.
    pub order: Vec<usize>,
    /// The page, from 1, of each chapter's and level's bookmark.
    pub bookmarks: HashMap<String, usize>,
    /// The page, from 0, on which each pupil's sheets, the hints and the answers begin.
    pub parts: Vec<usize>,
}

struct Planner<'a> {
    composer: &'a Composer,
    typesetter: Typesetter<'a>,
    plan: Plan,
    setups: HashMap<PageStyle, Arc<Setup>>,
    height: Twips,
    listed: Vec<Listed>,
    /// The pages that must be the front of a sheet, counted within `plan.pages`.
    fronts: Vec<usize>,
}

pub(super) fn plan(composer: &Composer) -> Result<Plan> {
    let mut planner = Planner {
        composer,
        typesetter: Typesetter::new(&composer.design.fonts),
        plan: Plan::default(),
        setups: HashMap::new(),
        height: 0,
        listed: Vec::new(),
        fronts: Vec::new(),
    };
    planner.height = composer.body_height(&*planner.setup(PageStyle::Section(String::new()))?)?;
    if composer.contents.puzzles {
        planner.puzzles()?;
        if composer.design.settings.is(Key::Hints) {
            planner.hints()?;
        }
    }
    if composer.contents.answers {
        planner.answers()?;
    }
    planner.assemble()
}

impl Planner<'_> {
    /// Pages that look alike share a setup, and so a section of the DOCX.
    fn setup(&mut self, page_style: PageStyle) -> Result<Arc<Setup>> {
        let key = match page_style {
            PageStyle::Section(_) if !self.composer.runs_section() => PageStyle::Section(String::new()),
            PageStyle::Title if self.composer.design.settings.running_head.is_empty() => {
                PageStyle::Section(String::new())
            }
            other => other,
        };
        if let Some(setup) = self.setups.get(&key) {
            return Ok(setup.clone());
        }
        let setup = Arc::new(self.composer.setup(&mut self.typesetter, &key)?);
        Ok(self.setups.entry(key).or_insert(setup).clone())
    }

    /// Names a bookmark on the next page, and lists it in the contents.
    fn list(&mut self, chapter: bool, title: String, numbers: Option<(usize, usize)>) -> String {
        let bookmark = format!("part_{}", self.listed.len() + 1);
        self.plan.bookmarks.insert(bookmark.clone(), self.plan.pages.len());
        self.listed.push(Listed { chapter, title, numbers, bookmark: bookmark.clone() });
        bookmark
    }

    fn start_sheet(&mut self) {
        self.fronts.push(self.plan.pages.len());
        self.plan.parts.push(self.plan.pages.len());
    }

    /// Deals blocks onto as many pages as they need.
    fn flow(&mut self, blocks: Vec<Block>, page_style: PageStyle) -> Result<()> {
        let setup = self.setup(page_style)?;
        let pages = self.composer.paginate(&mut self.typesetter, blocks, self.height)?;
        self.plan.pages.extend(
            pages.into_iter().map(|blocks| Page { setup: setup.clone(), content: Content::Blocks(blocks) }),
        );
        Ok(())
    }

    fn puzzles(&mut self) -> Result<()> {
        let (composer, settings) = (self.composer, &self.composer.design.settings);
        let indexes: Vec<usize> = (0..composer.entries.len()).collect();
        let same_chapter = |a: &Entry, b: &Entry| {
            let by_kind =
                a.slot.pupil.is_none() && composer.design.settings.part(a.slot.section).heading.is_none();
            a.slot.pupil == b.slot.pupil
                && (a.slot.section == b.slot.section || a.slot.pupil.is_some())
                && (a.slot.kind == b.slot.kind || !by_kind)
        };
        let same_page = |a: &Entry, b: &Entry| {
            (a.slot.section, a.slot.kind, composer.design.art.names(a))
                == (b.slot.section, b.slot.kind, composer.design.art.names(b))
                && (a.slot.level == b.slot.level || composer.design.hidden.levels)
        };
        let (mut explained, mut introduced): (Vec<&Kind>, _) = (Vec::new(), None);
        for chapter in indexes.chunk_by(|&a, &b| same_chapter(&composer.entries[a], &composer.entries[b])) {
            if composer.entries[chapter[0]].slot.pupil.is_some() {
                self.start_sheet();
            }
            for (place, run) in
                chapter.chunk_by(|&a, &b| same_page(&composer.entries[a], &composer.entries[b])).enumerate()
            {
                let entry = &composer.entries[run[0]];
                let (title, subtitle) = composer.headings(entry, Side::Question, false);
                let mut opening = Opening {
                    chapter: (place == 0).then(|| self.list(true, title, None)),
                    introduction: introduced.replace(entry.slot.section) != Some(entry.slot.section)
                        && composer.design.settings.part(entry.slot.section).introduction.is_some(),
                    rules: !explained.contains(&entry.slot.kind)
                        && !composer.states_rules_in_front()
                        && settings.rules == Rules::Once,
                    ..Opening::default()
                };
                if composer.has(Key::HowToPlay)
                    && explained.iter().all(|kind| kind.name != entry.slot.kind.name)
                {
                    self.opener(entry, &mut opening, true)?;
                }
                explained.extend(Some(entry.slot.kind).filter(|kind| !explained.contains(kind)));
                let repeated = self.listed.last().is_some_and(|last| !last.chapter && last.title == subtitle);
                self.run(
                    run,
                    Side::Question,
                    opening,
                    Some(subtitle).filter(|_| entry.slot.pupil.is_none() && !repeated),
                )?;
            }
        }
        Ok(())
    }

    /// A page of its own for what would not leave the first grids enough room.
    fn opener(&mut self, entry: &Entry, opening: &mut Opening, how_to_play: bool) -> Result<()> {
        let composer = self.composer;
        let title = composer.headings(entry, Side::Question, false).0;
        let mut heading =
            composer.heading(&mut self.typesetter, &title, opening.chapter.take().as_deref())?;
        heading.format.after = composer.theme.space(4.0);
        let mut blocks = vec![heading.into()];
        if std::mem::take(&mut opening.introduction) {
            blocks.extend(composer.introduction(entry));
        }
        let states_rules = std::mem::take(&mut opening.rules);
        if how_to_play {
            let mut room = self.height - self.typesetter.height(&blocks, composer.width)?;
            // After a long introduction, the example would be tiny or torn from its words.
            if 4 * room < 3 * self.height {
                self.flow(std::mem::take(&mut blocks), PageStyle::Section(title.clone()))?;
                room = self.height;
            }
            blocks.extend(composer.how_to_play(&mut self.typesetter, entry, room)?);
        } else if states_rules {
            blocks.extend(composer.prose(Role::Body, &composer.rules(entry.slot.kind)));
        }
        self.flow(blocks, PageStyle::Section(title))
    }

    /// Pages of grids that share their headings and their size.
    fn run(
        &mut self,
        indexes: &[usize],
        side: Side,
        mut opening: Opening,
        level: Option<String>,
    ) -> Result<()> {
        let (composer, entry) = (self.composer, &self.composer.entries[indexes[0]]);
        let (demand, fit) = self.fit(indexes, side, opening.mixed)?;
        let mut first = fit;
        if opening.introduction || opening.rules {
            let room =
                self.room(entry, side, &Opening { chapter: Some(String::new()), ..opening.clone() })?;
            match composer.fit(&mut self.typesetter, &demand, fit.per_page(), room)? {
                Some(smaller) if smaller.side * 10 >= fit.side * 8 => first = smaller,
                _ => self.opener(entry, &mut opening, false)?,
            }
        }
        let numbers = (side == Side::Question)
            .then(|| (entry.number, composer.entries[indexes[indexes.len() - 1]].number));
        opening.level = level.filter(|level| !level.is_empty()).map(|level| self.list(false, level, numbers));
        let (title, subtitle) = composer.headings(entry, side, opening.mixed);
        let setup = self.setup(PageStyle::Section(joined([
            Some(title),
            Some(subtitle).filter(|subtitle| !subtitle.is_empty()),
        ])))?;
        let cut_out =
            side == Side::Question && entry.slot.kind.pictures && composer.design.settings.is(Key::Tiles);
        let later = Opening { mixed: opening.mixed, ..Opening::default() };
        for (place, page) in indexes.chunks(fit.per_page()).enumerate() {
            let start = self.plan.order.len();
            self.plan.order.extend(page);
            let content = Content::Grids {
                entries: start..start + page.len(),
                side,
                fit: if place == 0 { first } else { fit },
                opening: std::mem::replace(&mut opening, later.clone()),
            };
            // Scissors would ruin whatever is on the back.
            self.fronts
                .extend([self.plan.pages.len(), self.plan.pages.len() + 1].into_iter().filter(|_| cut_out));
            self.plan.pages.push(Page { setup: setup.clone(), content });
        }
        Ok(())
    }

    /// Sized for a first page's headings, so that the grids of a kind are all alike.
    fn fit(&mut self, indexes: &[usize], side: Side, mixed: bool) -> Result<(Demand, Fit)> {
        let demand = self.composer.demand(&mut self.typesetter, indexes, side)?;
        let room = self.room(
            &self.composer.entries[indexes[0]],
            side,
            &Opening { chapter: Some(String::new()), mixed, ..Opening::default() },
        )?;
        let fit = self.composer.choose_fit(&mut self.typesetter, &demand, room)?;
        Ok((demand, fit))
    }

    fn room(&mut self, entry: &Entry, side: Side, opening: &Opening) -> Result<Twips> {
        let head = self.composer.head(&mut self.typesetter, entry, side, opening)?;
        Ok(self.height - self.typesetter.height(&head, self.composer.width)? - 40)
    }

    fn hints(&mut self) -> Result<()> {
        let composer = self.composer;
        self.start_sheet();
        let (title, theme) = (composer.word("hints"), &composer.theme);
        let bookmark = self.list(true, title.clone(), None);
        let mut heading = composer.heading(&mut self.typesetter, &title, Some(&bookmark))?;
        (heading.format.borders, heading.format.after) = (theme.underline(), theme.space(4.0));
        let hints = composer.entries.par_iter().map(|entry| {
            let body = theme.paragraph(Role::Body);
            let label = joined([
                entry.slot.pupil.as_ref().map(|pupil| pupil.name.clone()),
                Some(composer.say("puzzle", "number", entry.number.to_string())),
            ]);
            let sentences: Vec<String> =
                entry.puzzle.hints().iter().map(|hint| composer.phrase(entry, hint)).collect();
            let label = TextFormat { bold: true, ..body.mark.clone() }.text(label);
            Block::from(body.with_inlines([label]).with_text(format!("   {}", sentences.join(" "))))
        });
        self.flow([vec![heading.into()], hints.collect()].concat(), PageStyle::Section(title))
    }

    fn answers(&mut self) -> Result<()> {
        let composer = self.composer;
        self.start_sheet();
        let mut indexes: Vec<usize> = (0..composer.entries.len()).collect();
        let alphabetical = |name: &str| {
            crate::user_text::fold(name).nfd().filter(|&c| !is_combining_mark(c)).collect::<String>()
        };
        indexes.sort_by_cached_key(|&index| {
            composer.entries[index].slot.pupil.as_ref().map(|pupil| alphabetical(&pupil.name))
        });
        let (runs, listed) = (self.answer_runs(&indexes)?, self.listed.len());
        for (place, (run, mixed)) in runs.iter().enumerate() {
            let (title, subtitle) = composer.headings(&composer.entries[run[0]], Side::Answer, *mixed);
            let opening = Opening {
                chapter: (place == 0).then(|| self.list(true, title, None)),
                mixed: *mixed,
                ..Opening::default()
            };
            self.run(run, Side::Answer, opening, Some(subtitle).filter(|_| runs.len() > 1 && !mixed))?;
        }
        // Each puzzle points to its own answer, so the contents need only the first page.
        self.listed.truncate(listed + 1);
        Ok(())
    }

    /// Each kind's answers start a page, except that those too few to fill one share it with their
    /// neighbours if that saves paper. Says of each run whether it is mixed so.
    fn answer_runs(&mut self, indexes: &[usize]) -> Result<Vec<(Vec<usize>, bool)>> {
        let composer = self.composer;
        if composer.is_class() {
            return Ok(vec![(indexes.into(), true)]);
        }
        let kind =
            |index: &usize| (composer.entries[*index].slot.section, composer.entries[*index].slot.kind);
        let (mut runs, mut last_capacity): (Vec<(Vec<usize>, bool)>, _) = (Vec::new(), 0);
        for group in indexes.chunk_by(|a, b| kind(a) == kind(b)) {
            let capacity = self.fit(group, Side::Answer, false)?.1.per_page();
            let shared = capacity.min(last_capacity);
            let saves_a_page = |run: &[usize]| {
                (run.len() + group.len()).div_ceil(shared)
                    < run.len().div_ceil(last_capacity) + group.len().div_ceil(capacity)
            };
            match runs.last_mut() {
                Some((run, mixed))
                    if (group.len() < capacity || run.len() < last_capacity) && saves_a_page(run) =>
                {
                    run.extend(group);
                    (*mixed, last_capacity) = (true, shared);
                }
                _ => {
                    runs.push((group.into(), false));
                    last_capacity = capacity;
                }
            }
        }
        Ok(runs)
    }

    /// The copyright page follows the title, which without a cover stands above the contents.
    fn front_matter(&mut self) -> Result<()> {
        if self.composer.has(Key::Cover) {
            let cover = self.composer.cover(&mut self.typesetter, self.height)?;
            self.flow(cover, PageStyle::Bare)?;
            self.copyright()?;
            self.contents()
        } else {
            self.contents()?;
            self.copyright()
        }
    }

    fn copyright(&mut self) -> Result<()> {
        if !self.composer.has_copyright_page() {
            return Ok(());
        }
        let copyright = self.composer.copyright(&mut self.typesetter, self.height)?;
        self.flow(copyright, PageStyle::Bare)
    }

    fn contents(&mut self) -> Result<()> {
        if !self.composer.has(Key::Contents) {
            return Ok(());
        }
        let opening = self.composer.opening(&mut self.typesetter, &self.listed)?;
        let section = PageStyle::Section(self.composer.word("contents"));
        self.flow(opening, if self.composer.has(Key::Cover) { section } else { PageStyle::Title })
    }

    /// Puts the front pages first and blank backs in, and turns places into page numbers.
    fn assemble(mut self) -> Result<Plan> {
        let (composer, body) = (self.composer, std::mem::take(&mut self.plan.pages));
        self.front_matter()?;
        let (bare, mut numbers) = (self.setup(PageStyle::Bare)?, Vec::new());
        self.fronts.sort_unstable();
        for (place, page) in body.into_iter().enumerate() {
            if composer.design.settings.two_sided()
                && self.plan.pages.len() % 2 == 1
                && self.fronts.binary_search(&place).is_ok()
            {
                self.plan.pages.push(Page { setup: bare.clone(), content: Content::Blank });
            }
            self.plan.pages.push(page);
            numbers.push(self.plan.pages.len());
        }
        self.plan.bookmarks.values_mut().for_each(|place| *place = numbers[*place]);
        self.plan.parts.iter_mut().for_each(|place| *place = numbers[*place] - 1);
        Ok(self.plan)
    }
}

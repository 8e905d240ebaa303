//! What goes on which page. Each is typeset only later.

use std::{collections::HashMap, ops::Range, sync::Arc};

use crate::{
    Result,
    compose::{
        compositor::Compositor,
        pages::{
            captions::Subject,
            contents::Listed,
            counting,
            grids::Layout,
            heading_text::Opening,
            page_setup::{self, PageStyle},
            text::{List, Matter, Text},
        },
    },
    document::Setup,
    input::class_list::Look,
    puzzles::Side,
    select::{Entry, Pupil},
    units::Twips,
};

/// How many items of a long list are laid out at a time.
const BATCH: usize = 240;

pub(crate) enum Content {
    Text(Text),
    Grids(GridPage),
}

#[derive(Clone)]
pub(crate) struct GridPage {
    /// A range of the plan's `order`.
    pub entries: Range<usize>,
    /// Which page of its puzzle it is, from 0, where that takes several.
    pub leaf: usize,
    pub side: Side,
    pub layout: Layout,
    pub opening: Opening,
    /// The height that its head is made up to, so that grids keep their place from page to page.
    pub head: Twips,
}

/// One page or more that can be composed without any other.
pub(crate) struct Passage {
    pub setup: Arc<Setup>,
    pub content: Content,
    pub pages: usize,
    pub look: Look,
    /// Of its pages' bodies.
    pub height: Twips,
}

/// A plan being made.
pub(crate) struct Planner<'a> {
    pub compositor: Compositor<'a>,
    pub entries: &'a [Arc<Entry>],
    /// Of a page's body.
    pub height: Twips,
    /// What a page of grids should leave free of it.
    pub reserve: Twips,
    pub passages: Vec<Passage>,
    /// Indexes of entries: the puzzles, then the answers.
    pub order: Vec<usize>,
    /// For each entry, the largest that its answer's cells may be.
    pub ceilings: Vec<Twips>,
    pub listed: Vec<Listed>,
    /// The passage on which each of `listed` begins, by its bookmark.
    pub bookmarks: HashMap<String, usize>,
    /// The passages that must be the front of a sheet.
    pub fronts: Vec<usize>,
    /// The passages that must face the next, in order.
    pub backs: Vec<usize>,
    /// The passages on which each pupil's sheets, the hints and the answers begin.
    pub parts: Vec<usize>,
    setups: HashMap<(Look, PageStyle), Arc<Setup>>,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(compositor: Compositor<'a>, entries: &'a [Arc<Entry>]) -> Result<Self> {
        let mut planner = Self {
            reserve: 0,
            compositor,
            entries,
            height: 0,
            passages: Vec::new(),
            order: Vec::new(),
            ceilings: vec![Twips::MAX; entries.len()],
            listed: Vec::new(),
            bookmarks: HashMap::new(),
            fronts: Vec::new(),
            backs: Vec::new(),
            parts: Vec::new(),
            setups: HashMap::new(),
        };
        planner.measure_page().map(|()| planner)
    }

    fn measure_page(&mut self) -> Result<()> {
        self.height =
            page_setup::body_height(&page_setup::setup(&mut self.compositor, &PageStyle::Opening)?)?;
        self.reserve = page_setup::reserve(&mut self.compositor)?;
        Ok(())
    }

    /// Plans the next pages in a pupil's own style, or else in the book's.
    pub(super) fn set_for(&mut self, pupil: Option<&Pupil>) -> Result<()> {
        let look = pupil.map(|pupil| pupil.look).unwrap_or_default();
        if look == self.compositor.look {
            return Ok(());
        }
        self.compositor.take_look(look);
        self.measure_page()
    }

    pub(super) fn passage(&self, setup: Arc<Setup>, content: Content, pages: usize) -> Passage {
        Passage { setup, content, pages, look: self.compositor.look, height: self.height }
    }

    /// Pages that look alike share a setup, and so a section of the DOCX.
    pub(crate) fn setup(&mut self, style: PageStyle) -> Result<Arc<Setup>> {
        let key = (self.compositor.look, style.reduced(&self.compositor));
        if let Some(setup) = self.setups.get(&key) {
            return Ok(setup.clone());
        }
        let setup = Arc::new(page_setup::setup(&mut self.compositor, &key.1)?);
        Ok(self.setups.entry(key).or_insert(setup).clone())
    }

    /// Names a bookmark on the next page, and lists it in the contents.
    pub(crate) fn list(&mut self, chapter: bool, title: String, numbers: Option<(usize, usize)>) -> String {
        let bookmark = format!("part_{}", self.bookmarks.len() + 1);
        self.bookmarks.insert(bookmark.clone(), self.passages.len());
        self.listed.push(Listed { chapter, title, numbers, bookmark: bookmark.clone() });
        bookmark
    }

    /// A puzzle or its answer, to measure captions with.
    pub(super) fn subject(&self, index: usize, side: Side) -> Subject<'a> {
        // More than any page can be, since the pages are not counted yet.
        let other_page = 10_usize.pow((3 * self.entries.len() + 20).ilog10() + 1) - 1;
        let ceiling = if side == Side::Answer { self.ceilings[index] } else { Twips::MAX };
        Subject { entry: &self.entries[index], index, other_page, leaf: 0, ceiling }
    }

    /// Puts entries next in the order, and returns their places there.
    pub(super) fn enter(&mut self, indexes: &[usize]) -> Range<usize> {
        self.order.extend(indexes);
        self.order.len() - indexes.len()..self.order.len()
    }

    pub(super) fn start_sheet(&mut self) {
        self.fronts.push(self.passages.len());
        self.parts.push(self.passages.len());
    }

    /// Puts the body after the front, with a blank page wherever the next must be on the other side of
    /// its sheet. Returns the page, from 1, on which each of the body's passages begins.
    pub(crate) fn append(&mut self, body: Vec<Passage>) -> Result<Vec<usize>> {
        let mut next_page = 1 + self.passages.iter().map(|passage| passage.pages).sum::<usize>();
        let mut starts = Vec::new();
        self.fronts.sort_unstable();
        for (place, passage) in body.into_iter().enumerate() {
            let of_other_side = if next_page.is_multiple_of(2) { &self.fronts } else { &self.backs };
            if self.compositor.design.settings.two_sided() && of_other_side.binary_search(&place).is_ok() {
                let setup = self.setup(PageStyle::Blank)?;
                self.passages.push(self.passage(setup, Content::Text(Text::Blank), 1));
                next_page += 1;
            }
            starts.push(next_page);
            next_page += passage.pages;
            self.passages.push(passage);
        }
        Ok(starts)
    }

    pub(super) fn matter(&self) -> Matter<'a> {
        Matter { entries: self.entries, height: self.height }
    }

    /// Adds text on as many pages as it needs.
    pub(super) fn add_text(&mut self, text: Text, style: PageStyle) -> Result<()> {
        let (setup, matter) = (self.setup(style)?, self.matter());
        let pages = counting::pages(&mut self.compositor, &text, matter, &setup)?;
        self.passages.push(self.passage(setup, Content::Text(text), pages));
        Ok(())
    }

    /// The same for a list, which is cut into passages at the tops of pages.
    pub(super) fn add_list(&mut self, list: Arc<List>) -> Result<()> {
        let (setup, matter) = (self.setup(PageStyle::Opening)?, self.matter());
        let (mut first, length) = (0, list.len(self.entries));
        for end in (BATCH..length).step_by(BATCH) {
            if let Some((pages, next)) =
                counting::full_pages(&mut self.compositor, (&list, first..end), matter, &setup)?
            {
                let content = Content::Text(Text::List(list.clone(), first..next));
                self.passages.push(self.passage(setup.clone(), content, pages));
                first = next;
            }
        }
        self.add_text(Text::List(list, first..length), PageStyle::Opening)
    }
}

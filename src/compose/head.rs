//! The top of a page of grids: the name line, headings, instructions and the legend.

use super::{
    captions::Said,
    compositor::Compositor,
    direction::sealed,
    legend, ornament,
    style::Role,
    wording::{self, joined},
};
use crate::{
    Result,
    color::Color,
    document::{Align, Anchor, Base, Block, Content, Drawing, LineSpacing, Paragraph, Tab, TabAlign},
    puzzles::{Difficulty, Side},
    select::Entry,
    settings::{Key, Rules},
    units::{Twips, times},
};

/// What begins on a page. Headings go into the outline, under the bookmark given, only where they begin.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Opening {
    pub chapter: Option<String>,
    /// A level, or a puzzle with a heading of its own.
    pub part: Option<String>,
    pub introduction: bool,
    pub rules: bool,
    /// Whether these are answers to several kinds or pupils, which no subheading can name.
    pub mixed: bool,
    pub said: Said,
}

impl Opening {
    /// The same run's later pages, where nothing begins.
    pub(super) fn continued(&self) -> Self {
        Self { mixed: self.mixed, said: self.said, ..Self::default() }
    }
}

/// The two lines that head a page. Either may be empty.
#[derive(Debug, Clone, Default)]
pub(super) struct Headings {
    pub title: String,
    pub subtitle: String,
    /// Shown as stars before the subtitle.
    difficulty: Option<Difficulty>,
}

impl Headings {
    pub(super) fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }

    pub(super) fn of(compositor: &Compositor, entry: &Entry, side: Side, opening: &Opening) -> Self {
        let design = compositor.design;
        let slot = &entry.slot;
        let title = loose_title(compositor);
        let is_named = design.settings.part(slot.section).heading.is_some();
        let kind = || Some(wording::kind_title(design, slot.kind));
        let section = wording::section_title(design, slot);
        if side == Side::Answer {
            let answers = compositor.word("answers");
            return match opening.mixed {
                true => Self { subtitle: title.unwrap_or_default(), ..Self::titled(answers) },
                false => Self {
                    subtitle: joined([Some(section), kind().filter(|_| is_named)]),
                    ..Self::titled(joined([title, Some(answers)]))
                },
            };
        }
        let has_stars = compositor.style.furniture.stars && !design.hidden.levels;
        let level = if has_stars {
            wording::level(design, slot)
        } else {
            wording::level_and_difficulty(design, slot)
        };
        let own = wording::own_heading(design, entry).filter(|_| opening.said.label);
        let (title, before_level) = match (&slot.pupil, own, title) {
            (Some(pupil), own, title) => (pupil.name.clone(), own.or(title).or(Some(section))),
            (None, Some(own), title) => {
                let title = title.filter(|title| *title != own);
                (own, Some(joined([title, Some(section)])))
            }
            (None, None, Some(title)) if !is_named => (title, kind()),
            _ => (wording::chapter_title(design, slot), kind().filter(|_| is_named)),
        };
        Self {
            title,
            subtitle: joined([before_level, level]),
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
pub(super) fn is_bare(compositor: &Compositor) -> bool {
    compositor.has_part_openers() && compositor.design.runs_section()
}

/// Whether a page shows its title. If it does not, the running head names the section.
pub(super) fn shows_title(compositor: &Compositor, entry: &Entry, side: Side, opening: &Opening) -> bool {
    let design = compositor.design;
    let is_its_own =
        side == Side::Question && opening.said.label && wording::own_heading(design, entry).is_some();
    is_its_own || opening.chapter.is_some() || design.is_handout() || !design.runs_section()
}

pub(super) fn blocks(
    compositor: &mut Compositor,
    entry: &Entry,
    side: Side,
    opening: &Opening,
) -> Result<Vec<Block>> {
    let design = compositor.design;
    let asks = side == Side::Question;
    let is_named = entry.slot.pupil.is_some();
    let mut blocks = Vec::new();
    if asks && !is_named && design.settings.is(Key::NameLine) {
        blocks.push(name_line(compositor).into());
    }
    let mut headings = Headings::of(compositor, entry, side, opening);
    let shows_title = shows_title(compositor, entry, side, opening);
    if !shows_title {
        headings.title.clear();
    }
    if shows_title || !is_bare(compositor) {
        let date_line = asks && is_named && design.settings.start_date.is_none();
        blocks.extend(title_block(compositor, &headings, opening, Extras { mascot: asks, date_line })?);
    } else {
        blocks.push(marked(compositor.spacer(), opening.part.as_deref()).into());
    }
    if opening.introduction {
        blocks.extend(introduction(compositor, entry));
    }
    if asks {
        blocks.extend(instructions(compositor, entry, opening));
        if design.art.is_pictured(entry.slot.kind) {
            blocks.extend(legend::blocks(compositor, entry)?);
        }
    }
    for block in &mut blocks {
        if let Block::Paragraph(paragraph) = block {
            paragraph.format.keep_next = true;
        }
    }
    Ok(blocks)
}

pub(super) fn introduction(compositor: &Compositor, entry: &Entry) -> Vec<Block> {
    let text = compositor.design.settings.part(entry.slot.section).introduction.as_deref();
    compositor.prose(Role::Body, text.unwrap_or_default())
}

/// The teacher's own words or else the rules, and the task that all the page's puzzles share.
fn instructions(compositor: &Compositor, entry: &Entry, opening: &Opening) -> Vec<Block> {
    let design = compositor.design;
    let settings = &design.settings;
    let task =
        entry.puzzle.task().filter(|_| opening.said.task).map(|task| wording::phrase(design, entry, &task));
    let has_rules = match settings.rules {
        Rules::Nowhere => false,
        Rules::Once => opening.rules || entry.slot.pupil.is_some(),
        Rules::EveryPage => true,
    };
    let (first, separator) = match &settings.instructions {
        Some(own) => (Some(own.clone()), "\n"),
        None => (has_rules.then(|| wording::rules(design, entry.slot.kind)), " "),
    };
    let mut blocks = compositor
        .prose(Role::Body, &[first, task].into_iter().flatten().collect::<Vec<_>>().join(separator));
    if let [Block::Paragraph(only)] = &mut blocks[..]
        && compositor.style.furniture.centre_headings
    {
        only.format.align = Align::Center;
    }
    blocks
}

fn name_line(compositor: &Compositor) -> Paragraph {
    let mut line = compositor.style.paragraph(Role::Body);
    // Tall enough to write in.
    line.format.line = LineSpacing::AtLeast(times(line.mark.size, 1.9));
    line.format.after = compositor.style.space(3.0);
    let blank = |position, align| Tab { position, align, leader: Some('_') };
    line.format.tabs =
        vec![blank(times(compositor.width, 0.6), TabAlign::Start), blank(compositor.width, TabAlign::End)];
    line.with_text(compositor.word("name") + " ")
        .with(Content::Tab)
        .with_text(format!("   {} ", compositor.word("date")))
        .with(Content::Tab)
}

fn marked(paragraph: Paragraph, bookmark: Option<&str>) -> Paragraph {
    bookmark.into_iter().fold(paragraph, |paragraph, name| paragraph.with(Content::Bookmark(name.into())))
}

#[derive(Clone, Copy, Default)]
struct Extras {
    /// Whether the style's mascot belongs on this page.
    mascot: bool,
    date_line: bool,
}

/// The heading of a page of text. With a bookmark, it begins a chapter.
pub(super) fn page_title(
    compositor: &mut Compositor,
    title: &str,
    bookmark: Option<String>,
) -> Result<Vec<Block>> {
    let opening = Opening { chapter: bookmark, ..Opening::default() };
    title_block(compositor, &Headings::titled(title.into()), &opening, Extras::default())
}

/// The headings with their furniture: on a banner, or else over a rule.
fn title_block(
    compositor: &mut Compositor,
    headings: &Headings,
    opening: &Opening,
    extras: Extras,
) -> Result<Vec<Block>> {
    let style = compositor.style;
    let furniture = style.furniture;
    let padding = if furniture.banner { style.space(4.0) } else { 0 };
    let mascot =
        if furniture.mascot && extras.mascot { style.space(20.0).min(compositor.width / 5) } else { 0 };
    let right = padding + mascot;
    let left = if furniture.centre_headings { right } else { padding };
    let mut lines = Vec::new();
    if !headings.title.is_empty() {
        lines.push(title(
            compositor,
            &headings.title,
            opening.chapter.as_deref(),
            compositor.width - left - right,
        )?);
    }
    if !headings.subtitle.is_empty() {
        let date_line = extras.date_line.then_some((left, compositor.width - right));
        lines.push(subtitle(compositor, headings, opening.part.as_deref(), date_line)?);
    }
    for line in &mut lines {
        // In a paragraph that runs from the right, the left indent is on the right.
        (line.format.left, line.format.right) =
            if line.format.right_to_left { (right, left) } else { (left, right) };
    }
    let Some(last) = lines.last_mut() else { return Ok(Vec::new()) };
    if !furniture.banner && !furniture.ornaments {
        last.format.borders = style.underline();
    }
    let mut blocks: Vec<Block> = lines.into_iter().map(Block::from).collect();
    if furniture.banner || mascot > 0 {
        blocks = on_banner(compositor, blocks, mascot)?;
    } else if furniture.ornaments && !headings.title.is_empty() {
        blocks.extend([compositor.gap(1.2), compositor.divider().into()]);
    }
    blocks.push(compositor.gap(3.0));
    Ok(blocks)
}

fn title(compositor: &mut Compositor, text: &str, bookmark: Option<&str>, width: Twips) -> Result<Paragraph> {
    let role = if bookmark.is_some() { Role::Heading } else { Role::RepeatedHeading };
    // Shrunk by more than a quarter, it would no longer look like a heading.
    let wraps = 3 * compositor.typesetter.width(text, compositor.style.text(role))? > 4 * width;
    let paragraph = compositor.shrunk(role, text, if wraps { 2 } else { 1 }, width)?;
    Ok(marked(paragraph, bookmark).with_text(text))
}

/// With `date_line`, the ends of the line, it finishes with a blank for the date.
fn subtitle(
    compositor: &mut Compositor,
    headings: &Headings,
    bookmark: Option<&str>,
    date_line: Option<(Twips, Twips)>,
) -> Result<Paragraph> {
    let style = compositor.style;
    let role = if bookmark.is_some() { Role::Subheading } else { Role::RepeatedSubheading };
    let mut paragraph = marked(style.paragraph(role), bookmark).with_text(sealed(&headings.subtitle));
    if let Some(difficulty) = headings.difficulty {
        let count = difficulty.levels().end() / 2;
        let line = ornament::pen(style.hairline(), style.accent);
        let stars = ornament::stars(count, times(paragraph.mark.size, 0.85), Some(style.accent), line);
        paragraph = paragraph.with_text("\u{A0}\u{A0}").with(ornament::inline(stars));
    }
    if let Some((left, right)) = date_line {
        let start = left + times(right - left, 0.66);
        if left + compositor.typesetter.line_width(&paragraph.inlines)? + style.space(3.0) > start {
            paragraph = paragraph.with(Content::LineBreak);
        }
        paragraph.format.align = Align::Start;
        paragraph.format.tabs = vec![
            Tab { position: start, align: TabAlign::Start, leader: None },
            Tab { position: right, align: TabAlign::End, leader: Some('.') },
        ];
        paragraph = paragraph.with(Content::Tab).with_text(compositor.word("date") + " ").with(Content::Tab);
    }
    Ok(paragraph)
}

/// Headings half way up a band, with the mascot `mascot` wide at its end.
fn on_banner(compositor: &mut Compositor, headings: Vec<Block>, mascot: Twips) -> Result<Vec<Block>> {
    let style = compositor.style;
    let margin = style.space(1.5);
    let text = compositor.height(&headings)?;
    let height = text.max(mascot) + 2 * margin;
    let ground = style.tint.filter(|_| style.furniture.banner);
    let mut above = style.gap((height - text) / 2);
    if style.furniture.banner {
        let line = ground.is_none().then(|| ornament::pen(style.hairline(), style.accent));
        let banner = ornament::rounded_box((compositor.width, height), style.space(3.5), ground, line);
        above = above.with(ornament::under(banner, Base::Paragraph, 0, 0));
    }
    if mascot > 0 {
        let name = compositor.design.settings.theme.mascot();
        let word = wording::picture_word(compositor.design, name);
        let drawing = compositor.built_in(name, word, mascot, ground.unwrap_or(Color::WHITE))?;
        let anchor =
            Anchor::at(Base::Paragraph, compositor.width - mascot - 2 * margin, (height - mascot) / 2);
        above = above.with(Content::Drawing(Box::new(Drawing { anchor: Some(anchor), ..drawing })));
    }
    let below = style.gap((height - text) / 2);
    Ok([vec![above.into()], headings, vec![below.into()]].concat())
}

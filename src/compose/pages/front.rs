//! Display pages: the title page, the copyright page, the owner's page and the part openers.

use std::sync::Arc;

use super::how_to_play;
use crate::{
    Result,
    color::Color,
    compose::{
        compositor::{Compositor, drawing},
        design::style::Role,
        figure::{self, Glyphs, Measure},
        wording,
    },
    document::{Align, Block, Cell, Content, Drawing, LineSpacing, Paragraph, Row, Tab, TabAlign, Table},
    puzzles::Side,
    select::Entry,
    units::{Twips, pt, times},
    user_text,
};

/// A line of a display page, as large as keeps it to so many lines.
pub(crate) fn display(compositor: &mut Compositor, role: Role, text: &str, lines: Twips) -> Result<Block> {
    Ok(compositor.shrunk(role, text, lines, compositor.width)?.with_text(text).into())
}

/// The groups from top to bottom of a page, each after its share of the height that is to spare.
pub(crate) fn spread(
    compositor: &mut Compositor,
    height: Twips,
    groups: Vec<(f32, Vec<Block>)>,
) -> Result<Vec<Block>> {
    let mut spare = height - pt(2.0) * groups.len() as Twips;
    for (_, blocks) in &groups {
        spare -= compositor.height(blocks)?;
    }
    let mut page = Vec::new();
    for (share, blocks) in groups.into_iter().filter(|(_, blocks)| !blocks.is_empty()) {
        page.push(compositor.style.gap(times(spare, share)).into());
        page.extend(blocks);
    }
    Ok(page)
}

pub(crate) fn subtitle(compositor: &mut Compositor) -> Result<Vec<Block>> {
    let subtitle = compositor.design.settings.personal_subtitle();
    subtitle.iter().map(|text| display(compositor, Role::Subtitle, text, 2)).collect()
}

pub(crate) fn author(compositor: &mut Compositor) -> Result<Vec<Block>> {
    compositor
        .design
        .settings
        .author
        .iter()
        .map(|text| display(compositor, Role::Subtitle, text, 1))
        .collect()
}

pub(crate) fn title_page(
    compositor: &mut Compositor,
    entries: &[Arc<Entry>],
    height: Twips,
) -> Result<Vec<Block>> {
    let mut title = vec![display(compositor, Role::Title, &compositor.design.title, 3)?];
    title.extend([compositor.divider().into(), compositor.gap(5.0)]);
    title.extend(subtitle(compositor)?);
    if let Some(ages) = wording::ages(compositor.design) {
        title.push(display(compositor, Role::Subtitle, &ages, 1)?);
    }
    let author = author(compositor)?;
    let free = height - compositor.height(&[&title[..], &author].concat())?;
    let picture = title_picture(compositor, entries, times(compositor.width, 0.78), times(free, 0.62))?;
    spread(compositor, height, vec![(0.3, title), (0.18, picture), (0.2, author)])
}

/// Four of the book's pictures, each as large as fits a square; none if it is not a picture book.
pub(super) fn four_pictures(
    compositor: &mut Compositor,
    entries: &[Arc<Entry>],
    side: Twips,
) -> Result<Vec<Drawing>> {
    let design = compositor.design;
    if let Some(entry) = entries.iter().find(|entry| design.art.is_pictured(entry.slot.kind)) {
        let glyphs = Glyphs::of(compositor, entry)?;
        return (1..=4)
            .filter_map(|symbol| glyphs.drawing(compositor, symbol, side, Color::WHITE).transpose())
            .collect();
    }
    let theme = design.settings.theme;
    let count = if compositor.style.furniture.mascot || !theme.is_usual() { 4 } else { 0 };
    let picture = |name| compositor.built_in(name, wording::picture_word(design, name), side, Color::WHITE);
    theme.run_of(0, count).into_iter().map(picture).collect()
}

/// Ornamental pictures in squares of that size, so many to a row.
pub(super) fn picture_table(
    compositor: &Compositor,
    pictures: Vec<Drawing>,
    per_row: usize,
    side: Twips,
) -> Block {
    let ornament = |picture| compositor.picture(Drawing { description: String::new(), ..picture });
    let cells: Vec<Cell> =
        pictures.into_iter().map(|picture| Cell::new(vec![ornament(picture).into()])).collect();
    Table::fixed(
        vec![side; per_row],
        cells.chunks(per_row).map(|row| Row::exact(side, row.to_vec())).collect(),
    )
    .into()
}

/// The user's picture, or else the book's own, or else a grid of its kind.
fn title_picture(
    compositor: &mut Compositor,
    entries: &[Arc<Entry>],
    width: Twips,
    height: Twips,
) -> Result<Vec<Block>> {
    let design = compositor.design;
    let side = width.min(height);
    if side < compositor.style.space(35.0) {
        return Ok(Vec::new());
    }
    if let Some(cover) = &design.art.cover {
        return Ok(vec![
            compositor.picture(drawing(&cover.picture, design.title.clone(), width, height)).into(),
        ]);
    }
    let pictures = four_pictures(compositor, entries, times(side, 0.42))?;
    if !pictures.is_empty() {
        return Ok(vec![picture_table(compositor, pictures, 2, side / 2)]);
    }
    let example = how_to_play::puzzle(compositor, &entries[0], entries)?;
    let glyphs = Glyphs::of(compositor, &example)?;
    let figure = example.puzzle.figure(glyphs.view(compositor, Side::Question));
    let measure = Measure::of(compositor, &figure, &glyphs)?;
    let layout = measure.within(times(side, 0.85), times(side, 0.85));
    if layout.1 < measure.least {
        return Ok(Vec::new());
    }
    figure::draw(compositor, &figure, &glyphs, layout, compositor.width)
}

/// Set at the foot of its page, as is the custom.
pub(crate) fn copyright(
    compositor: &mut Compositor,
    entries: &[Arc<Entry>],
    height: Twips,
) -> Result<Vec<Block>> {
    let design = compositor.design;
    let settings = &design.settings;
    let rights = |word: &str| (word == "rights").then(|| compositor.word(word));
    let notice = user_text::fill(settings.copyright.as_deref().unwrap_or("{rights}"), rights);
    let year = settings.year.map(|year| year.to_string());
    // A notice with a sign of its own has said who holds the rights. With nobody to name, there is no sign.
    let holder = if notice.contains('©') {
        settings.author.clone()
    } else {
        let parts: Vec<&str> = [&year, &settings.author].into_iter().flatten().map(String::as_str).collect();
        (!parts.is_empty()).then(|| format!("© {}", parts.join(" ")))
    };
    let has_codes = !design.hidden.codes && entries.iter().any(|entry| entry.code.is_some());
    let codes = has_codes.then(|| compositor.word("codes-explained"));
    // A seed means nothing to a buyer.
    let seed = design.seed.as_deref().filter(|_| !design.hidden.seed && !design.is_for_sale());
    let seed = seed.map(|seed| design.language.with("seed-explained", "seed", seed));
    let lines: Vec<String> =
        [Some(design.title.clone()), holder, Some(notice), codes, seed].into_iter().flatten().collect();
    let mut blocks = compositor.prose(Role::Instruction, &lines.join("\n"));
    let small = compositor.style.sized(Role::Instruction, compositor.style.text(Role::Subcontents).size);
    for block in &mut blocks {
        if let Block::Paragraph(line) = block {
            *line = Paragraph { format: line.format.clone(), ..small.clone() }.with_text(line.text());
        }
    }
    spread(compositor, height, vec![(1.0, blocks)])
}

/// A line to write on, after `label`, in the middle of the page.
pub(super) fn writing_line(compositor: &Compositor, label: &str, share: f32) -> Block {
    let mut line = compositor.style.paragraph(Role::Subtitle);
    let margin = times(compositor.width, (1.0 - share) / 2.0);
    line.format.align = Align::Start;
    line.format.left = margin;
    line.format.line = LineSpacing::AtLeast(compositor.style.space(16.0));
    line.format.tabs =
        vec![Tab { position: compositor.width - margin, align: TabAlign::End, leader: Some('_') }];
    line.with_text(format!("{label} ")).with(Content::Tab).into()
}

/// The owner's name, or else a line for it.
pub(super) fn owner(compositor: &mut Compositor) -> Result<Block> {
    match &compositor.design.settings.owner {
        Some(name) => display(compositor, Role::Title, name, 2),
        None => Ok(writing_line(compositor, "", 0.8)),
    }
}

/// The theme's mascot, as large as a share of the page allows.
pub(crate) fn mascot(compositor: &Compositor, height: Twips) -> Result<Block> {
    let name = compositor.design.settings.theme.mascot();
    let side = (compositor.width / 2).min(height / 4);
    Ok(compositor.picture(compositor.built_in(name, String::new(), side, Color::WHITE)?).into())
}

pub(crate) fn belongs_to(compositor: &mut Compositor, height: Twips) -> Result<Vec<Block>> {
    // A printed name is what should stand out.
    let role = if compositor.design.settings.owner.is_some() { Role::Subtitle } else { Role::Title };
    let words = display(compositor, role, &compositor.word("belongs-to"), 2)?;
    let groups =
        vec![(0.32, vec![mascot(compositor, height)?]), (0.1, vec![words]), (0.1, vec![owner(compositor)?])];
    spread(compositor, height, groups)
}

/// A page that opens a chapter: its title and an ornament, over a line and any `text`.
pub(crate) fn part_opener(
    compositor: &mut Compositor,
    (title, bookmark): (&str, String),
    line: Option<String>,
    mut text: Vec<Block>,
    height: Twips,
) -> Result<Vec<Block>> {
    let is_short = compositor.height(&text)? < 4 * compositor.style.text(Role::Body).size;
    if is_short && let [Block::Paragraph(only)] = &mut text[..] {
        only.format.align = Align::Center;
    }
    let size = compositor.shrunk(Role::Title, title, 2, compositor.width)?;
    let mut heading = compositor.style.sized(Role::Heading, times(size.mark.size, 0.9));
    heading.format.align = Align::Center;
    heading.format.right_to_left = size.format.right_to_left;
    let heading = heading.with(Content::Bookmark(bookmark)).with_text(title);
    let mut blocks =
        vec![heading.into(), compositor.gap(4.0), compositor.divider().into(), compositor.gap(5.0)];
    if let Some(line) = line {
        blocks.push(display(compositor, Role::Subtitle, &line, 1)?);
    }
    if !text.is_empty() {
        blocks.push(compositor.gap(8.0));
        blocks.extend(text);
    }
    spread(compositor, height, vec![(0.36, blocks)])
}

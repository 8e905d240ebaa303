//! What every page has: margins, a running head, a footer and perhaps a border.

use crate::{
    Result,
    color::Color,
    compose::{
        compositor::{Compositor, LEAST_ROOM, drawing, no_room},
        design::{
            direction::{directed, sealed},
            ornament,
            style::Role,
        },
        wording,
    },
    document::{
        Align, Base, Block, Cell, Content, Field, LineSpacing, Numerals, Paragraph, Row, Running, Setup,
        Sides, Start, Tab, TabAlign, Table, TextFormat,
    },
    units::{Paper, Twips, mm, pt},
    user_text,
};

/// What the room for a running head is measured with.
const SAMPLE_HEAD: &str = "…";
const LOGO_HEIGHT: Twips = mm(12.0);
const LETTERHEAD_HEIGHT: Twips = mm(32.0);
/// What a page's blocks leave free, so that no word processor's rounding spills onto another page.
const SPARE: Twips = mm(1.5);
/// The picture that somebody may paste into a sheet's header, with its line's descent.
const PASTED_LOGO: Twips = mm(16.5);

/// What a page has around its body.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum PageStyle {
    /// Nothing, as on the back of a sheet.
    Blank,
    /// Only the border, as on the cover.
    Bare,
    /// All but the running head.
    Opening,
    /// Everything.
    Running {
        /// For the running head's `{section}`.
        section: String,
        /// For the footer, where no heading says it.
        level: String,
    },
}

impl PageStyle {
    pub(crate) fn of_section(section: &str) -> Self {
        Self::Running { section: section.into(), level: String::new() }
    }

    /// The same for any two styles that look alike in this book, so that they share a section of the DOCX.
    pub(crate) fn reduced(self, compositor: &Compositor) -> Self {
        match self {
            Self::Blank if !compositor.style.furniture.border => Self::Bare,
            Self::Opening if compositor.design.settings.running_head.is_empty() => Self::of_section(""),
            Self::Running { level, .. } if !compositor.design.runs_section() => {
                Self::Running { section: String::new(), level }
            }
            other => other,
        }
    }
}

/// A page with nothing on it but its body.
pub(crate) fn plain_setup(paper: Paper, margins: Sides<Twips>) -> Setup {
    Setup {
        paper,
        margins,
        mirrored: false,
        header_distance: 0,
        footer_distance: 0,
        header: Running::default(),
        footer: Running::default(),
        start: Start::NextPage,
        vertical_align: Align::Start,
        first_number: None,
        numerals: Numerals::Decimal,
        border: None,
        background: None,
        columns: Vec::new(),
    }
}

pub(crate) fn setup(compositor: &mut Compositor, page: &PageStyle) -> Result<Setup> {
    let (settings, style) = (&compositor.design.settings, compositor.style);
    // Within the border, if there is one. The footer comes nearer to it than the text does.
    let inner = compositor.margins.map(|margin| margin + compositor.inset);
    let footer_distance = inner.bottom - compositor.inset / 2;
    // Every page keeps the same margins, whatever it leaves out, and so has the same room.
    let sample = header(compositor, settings.running_head.last().map(|_| SAMPLE_HEAD))?;
    let top = inner.top + reach(compositor, &sample)?;
    let sample = footer(compositor, "")?;
    let margins = Sides { top, bottom: footer_distance + reach(compositor, &sample)?, ..inner };

    let (mut headers, footer) = match page {
        PageStyle::Blank | PageStyle::Bare => {
            (Default::default(), vec![style.paragraph(Role::Footer).into()])
        }
        PageStyle::Opening => ([header(compositor, None)?, header(compositor, None)?], sample),
        PageStyle::Running { section, level } => {
            let [odd, even] = [settings.running_head.last(), settings.running_head.first()]
                .map(|head| head.map(|head| running_text(compositor, head, section)));
            (
                [header(compositor, odd.as_deref())?, header(compositor, even.as_deref())?],
                footer(compositor, level)?,
            )
        }
    };
    let mut header_distance = inner.top;
    if headers[0].is_empty() {
        let vacancy;
        (vacancy, header_distance) = vacant_header(compositor, top)?;
        headers = [vacancy.clone(), vacancy];
    }
    let [mut odd, mut even] = headers;
    add_backdrop(compositor, page, &mut odd, compositor.margins.left);
    add_backdrop(compositor, page, &mut even, compositor.margins.right);
    let mirrored = settings.two_sided();
    let running = |odd, even| Running { default: odd, even: mirrored.then_some(even), first: None };
    Ok(Setup {
        mirrored,
        background: settings.page_color(),
        header_distance,
        footer_distance,
        header: running(odd, even),
        footer: running(footer.clone(), footer),
        ..plain_setup(settings.page(), margins)
    })
}

/// The height that a page's blocks may take.
pub(crate) fn body_height(setup: &Setup) -> Result<Twips> {
    let height = setup.paper.height - setup.margins.top - setup.margins.bottom - SPARE;
    if height < LEAST_ROOM { Err(no_room(setup.paper)) } else { Ok(height) }
}

/// What a page of grids leaves free for two more lines, or for a logo in its header. The pages of
/// a bound book are not edited one by one, and leave none.
pub(crate) fn reserve(compositor: &mut Compositor) -> Result<Twips> {
    let design = compositor.design;
    if design.settings.two_sided() && !design.is_handout() {
        return Ok(0);
    }
    let lines = compositor.prose(Role::Body, "1\n2");
    Ok(compositor.height(&lines)?.max(PASTED_LOGO))
}

/// What a header or footer takes from the page, with its distance from the body.
fn reach(compositor: &mut Compositor, blocks: &[Block]) -> Result<Twips> {
    let height = compositor.height(blocks)?;
    Ok(if height > 0 { height + compositor.style.space(2.0) } else { pt(2.0) })
}

/// An empty header, and its distance from the paper's edge. If the margin above `body` allows, it
/// has room for a line, such as a school's name.
fn vacant_header(compositor: &mut Compositor, body: Twips) -> Result<(Vec<Block>, Twips)> {
    let vacancy = vec![compositor.style.paragraph(Role::Header).into()];
    let distance = body - compositor.height(&vacancy)? - compositor.style.space(1.0);
    Ok(if distance >= 0 {
        (vacancy, distance)
    } else {
        (vec![compositor.spacer().into()], compositor.margins.top)
    })
}

/// Floats a pupil's own page colour and any border from a header. `left` is its page's margin.
fn add_backdrop(compositor: &Compositor, page: &PageStyle, header: &mut [Block], left: Twips) {
    let (settings, style) = (&compositor.design.settings, compositor.style);
    if style.page != settings.page_color() {
        // A DOCX file has one colour for all its pages, so a pupil's own is a shape that covers them.
        let Paper { width, height } = settings.page();
        let sheet = ornament::rounded_box((width, height), 0, Some(compositor.paper), None);
        float_from(header, ornament::under(sheet, Base::Page, 0, 0));
    }
    if style.furniture.border && *page != PageStyle::Blank {
        add_border(compositor, header, left);
    }
}

fn add_border(compositor: &Compositor, header: &mut [Block], left: Twips) {
    let (style, margins) = (compositor.style, compositor.margins);
    let weight = pt(2.5);
    let page = compositor.design.settings.page();
    let size = (
        page.width - margins.left - margins.right - weight,
        page.height - margins.top - margins.bottom - weight,
    );
    let border =
        ornament::rounded_box(size, style.space(6.0), None, Some(ornament::pen(weight, style.accent)));
    float_from(header, ornament::under(border, Base::Page, left + weight / 2, margins.top + weight / 2));
}

/// A header always ends in a paragraph.
fn float_from(header: &mut [Block], shape: Content) {
    if let Some(Block::Paragraph(last)) = header.last_mut() {
        last.inlines.push(last.mark.inline(shape));
    }
}

fn running_text(compositor: &Compositor, head: &str, section: &str) -> String {
    let design = compositor.design;
    user_text::fill(head, |word| match word {
        "title" => Some(design.title.clone()),
        "author" => Some(design.settings.author.clone().unwrap_or_default()),
        "section" => Some(section.into()),
        _ => None,
    })
}

/// The letterhead, and under it the running head on one line with the logo.
fn header(compositor: &mut Compositor, head: Option<&str>) -> Result<Vec<Block>> {
    let (art, style, width) = (&compositor.design.art, compositor.style, compositor.width);
    let mut blocks = Vec::new();
    if let Some(letterhead) = &art.letterhead {
        let height = LETTERHEAD_HEIGHT.min(compositor.design.settings.page().height / 8);
        blocks.push(
            compositor.picture(drawing(&letterhead.picture, "Letterhead".into(), width, height)).into(),
        );
    }
    let logo = art.logo.as_ref().map(|logo| drawing(&logo.picture, "Logo".into(), width / 3, LOGO_HEIGHT));
    // As much is kept free on the left as the logo takes on the right.
    let side = logo.as_ref().map_or(0, |logo| logo.width + style.space(2.0));
    let text = compositor.shortened(head.unwrap_or_default(), style.text(Role::Header), width - 2 * side)?;
    let line = head_line(compositor, text)?;
    if let Some(logo) = logo {
        let height = logo.height.max(2 * line.mark.size);
        let mut picture = compositor.picture(logo);
        picture.format.align = Align::End;
        let cells =
            vec![compositor.blank_cell(), Cell::new(vec![line.into()]), Cell::new(vec![picture.into()])];
        let table =
            Table::fixed(vec![side, width - 2 * side, side], vec![Row::exact(height + pt(1.0), cells)]);
        blocks.extend([table.into(), compositor.spacer().into()]);
    } else if head.is_some() {
        blocks.push(line.into());
    }
    Ok(blocks)
}

/// A running head, which is kept to the usual height even in a taller script.
fn head_line(compositor: &mut Compositor, text: String) -> Result<Paragraph> {
    let empty = compositor.style.paragraph(Role::Header);
    let usual = compositor.height(&[empty.clone().with_text(SAMPLE_HEAD).into()])?;
    let mut line = directed(empty, &text).with_text(text);
    if compositor.height(&[line.clone().into()])? > usual {
        line.format.line = LineSpacing::Exact(usual - line.format.before - line.format.after);
    }
    Ok(line)
}

/// The title or the level, the page's number and the seed. A seed is never shortened, since it
/// must be typed again.
fn footer(compositor: &mut Compositor, level: &str) -> Result<Vec<Block>> {
    let (design, style, width) = (compositor.design, compositor.style, compositor.width);
    let mut line = style.paragraph(Role::Footer);
    let format = line.mark.clone();
    let number =
        TextFormat { bold: true, color: Color::BLACK, size: style.text(Role::Header).size, ..format.clone() };
    let room = (width - compositor.typesetter.width("000000", &number)?) / 2;
    let is_said = !design.settings.running_head.is_empty()
        || design.is_handout()
        || (design.has_own_title && !compositor.has_title_page());
    let mut title = if is_said { compositor.shortened(level, &format, room)? } else { design.title.clone() };
    let mut seed = wording::seed(design).filter(|_| !compositor.has_copyright_page()).unwrap_or_default();
    // One of the two may have a line to itself.
    let mut above = String::new();
    if compositor.typesetter.width(&seed, &format)? > room {
        above = std::mem::take(&mut seed);
        title = compositor.shortened(&title, &format, room)?;
    } else if compositor.typesetter.width(&title, &format)? > room {
        above = compositor.shortened(&std::mem::take(&mut title), &format, width)?;
    }
    line.format.tabs = vec![
        Tab { position: width / 2, align: TabAlign::Center, leader: None },
        Tab { position: width, align: TabAlign::End, leader: None },
    ];
    let page = number.inline(Content::Field(Box::new(Field::Page(None))));
    line = line.with_text(sealed(&title)).with(Content::Tab).with_inlines([page]);
    if !seed.is_empty() {
        line = line.with(Content::Tab).with_text(seed);
    }
    let mut blocks = Vec::new();
    if !above.is_empty() {
        blocks.push(style.paragraph(Role::Footer).with_text(sealed(&above)).into());
    }
    blocks.push(line.into());
    Ok(blocks)
}

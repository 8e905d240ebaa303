//! What every page has: margins, a running head and a footer.

use super::{
    Composer,
    direction::{directed, sealed},
    theme::Role,
};
use crate::{
    Error, Result,
    compose::art::LOGO_HEIGHT,
    document::{
        Align, Block, Content, Field, Numerals, Running, Setup, Sides, Start, Tab, TabAlign, TextFormat,
    },
    layout::Typesetter,
    units::{Twips, millimetres, mm},
};

/// What a page has around its body.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum PageStyle {
    /// Nothing, as on the cover.
    Bare,
    /// All but the running head.
    Title,
    /// Everything, with this for the running head's `{section}`.
    Section(String),
}

impl Composer {
    /// Whether the running head names the section.
    pub(super) fn runs_section(&self) -> bool {
        self.design.settings.running_head.iter().any(|head| head.contains("{section}"))
    }

    pub(super) fn setup(&self, typesetter: &mut Typesetter, page_style: &PageStyle) -> Result<Setup> {
        let settings = &self.design.settings;
        let section = if let PageStyle::Section(section) = page_style { section } else { "" };
        let heads = [settings.running_head.last(), settings.running_head.first()];
        let [odd, even] = heads.map(|head| self.header(typesetter, head, section));
        let (odd, even, footer) = (odd?, even?, self.footer(typesetter)?);
        // Every page keeps the same margins, whatever it leaves out, and so has the same room.
        let mut reach = |blocks: &[Block]| {
            typesetter
                .height(blocks, self.width)
                .map(|height| if height > 0 { height + self.theme.space(2.0) } else { 40 })
        };
        let margins = Sides {
            top: self.margins.top + reach(&odd)?,
            bottom: self.margins.bottom + reach(&footer)?,
            ..self.margins
        };
        let (headers, footer) = match page_style {
            PageStyle::Bare => Default::default(),
            PageStyle::Title => {
                let logo = self.header(typesetter, None, "")?;
                ([logo.clone(), logo], footer)
            }
            PageStyle::Section(_) => ([odd, even], footer),
        };
        let footer = if footer.is_empty() { vec![self.theme.vacancy(Role::Footer).into()] } else { footer };
        let (vacancy, distance) = self.vacant_header(typesetter, margins.top)?;
        let header_distance = if headers[0].is_empty() { distance } else { self.margins.top };
        let [odd, even] = headers.map(|header| if header.is_empty() { vacancy.clone() } else { header });
        let two_sided = settings.two_sided();
        let running = |odd, even| Running { default: odd, even: two_sided.then_some(even), first: None };
        Ok(Setup {
            paper: settings.page(),
            margins,
            mirrored: two_sided,
            header_distance,
            footer_distance: self.margins.bottom,
            header: running(odd, even),
            footer: running(footer.clone(), footer),
            start: Start::NextPage,
            vertical_align: Align::Start,
            first_number: None,
            numerals: Numerals::Decimal,
            border: None,
            columns: Vec::new(),
        })
    }

    /// An empty header, and its distance from the paper's edge. If the margin above `body` allows,
    /// it has room for a line, such as a school's name.
    fn vacant_header(&self, typesetter: &mut Typesetter, body: Twips) -> Result<(Vec<Block>, Twips)> {
        let vacancy = vec![self.theme.vacancy(Role::Header).into()];
        let distance = body - typesetter.height(&vacancy, self.width)? - self.theme.space(1.0);
        Ok(match distance {
            0.. => (vacancy, distance),
            _ => (vec![self.theme.paragraph(Role::Spacer).into()], self.margins.top),
        })
    }

    /// The height that a page's blocks may take. A little is kept spare, so that no word
    /// processor's rounding spills onto another page.
    pub(super) fn body_height(&self, setup: &Setup) -> Result<Twips> {
        let height = setup.paper.height - setup.margins.top - setup.margins.bottom - mm(1.5);
        if height < mm(20.0) { Err(no_room(setup.paper)) } else { Ok(height) }
    }

    fn header(
        &self,
        typesetter: &mut Typesetter,
        head: Option<&String>,
        section: &str,
    ) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        if let Some(logo) = &self.design.art.logo {
            let mut picture = self.picture(logo.picture.clone(), "Logo".into(), self.width / 2, LOGO_HEIGHT);
            picture.format.align = Align::End;
            blocks.push(picture.into());
        }
        if let Some(head) = head {
            let author = self.design.settings.author.as_deref().unwrap_or_default();
            let text = crate::user_text::fill(head, |word| {
                [("title", &*self.design.title), ("author", author), ("section", section)]
                    .iter()
                    .find(|known| known.0 == word)
                    .map(|known| known.1.into())
            });
            let text = shortened(typesetter, &text, self.theme.text(Role::Header), self.width)?;
            blocks.push(directed(self.theme.paragraph(Role::Header), &text).with_text(text).into());
        }
        Ok(blocks)
    }

    /// The title, the page's number and the seed. A seed is never shortened, since it must be typed again.
    fn footer(&self, typesetter: &mut Typesetter) -> Result<Vec<Block>> {
        let mut line = self.theme.paragraph(Role::Footer);
        let (format, settings) = (line.mark.clone(), &self.design.settings);
        let number = TextFormat {
            bold: true,
            color: crate::color::Color::BLACK,
            size: format.size.max(self.theme.text(Role::Header).size),
            ..format.clone()
        };
        let room = (self.width - typesetter.width("000000", &number)?) / 2;
        let title = if settings.running_head.is_empty() { &self.design.title } else { "" };
        let seed = self.seed().filter(|_| !self.has_copyright_page()).unwrap_or_default();
        // One of the two may have a line to itself.
        let (above, title, seed) = if typesetter.width(&seed, &format)? > room {
            (seed, shortened(typesetter, title, &format, room)?, String::new())
        } else if typesetter.width(title, &format)? > room {
            (shortened(typesetter, title, &format, self.width)?, String::new(), seed)
        } else {
            (String::new(), title.into(), seed)
        };
        line.format.tabs = vec![
            Tab { position: self.width / 2, align: TabAlign::Center, leader: None },
            Tab { position: self.width, align: TabAlign::End, leader: None },
        ];
        line = line
            .with_text(sealed(&title))
            .with(Content::Tab)
            .with_inlines([number.inline(Content::Field(Box::new(Field::Page(None))))]);
        let line = if seed.is_empty() { line } else { line.with(Content::Tab).with_text(seed) };
        let above = (!above.is_empty()).then(|| self.theme.paragraph(Role::Footer).with_text(sealed(&above)));
        Ok(above.into_iter().chain([line]).map(Block::from).collect())
    }
}

pub(super) fn no_room(paper: crate::units::Paper) -> Error {
    Error::usage(format!(
        "a page of {:.0}×{:.0} mm is too small: its margins leave no room for a grid",
        millimetres(paper.width),
        millimetres(paper.height)
    ))
    .with_hint("choose larger --paper or smaller margins")
    .for_key(crate::settings::Key::Paper)
}

/// As much of a text as fits one line.
fn shortened(typesetter: &mut Typesetter, text: &str, format: &TextFormat, width: Twips) -> Result<String> {
    use unicode_segmentation::UnicodeSegmentation;
    if typesetter.width(text, format)? <= width {
        return Ok(text.into());
    }
    let mut best = String::new();
    for (end, _) in text.grapheme_indices(true) {
        let attempt = format!("{}…", text[..end].trim_end());
        if typesetter.width(&attempt, format)? > width {
            break;
        }
        best = attempt;
    }
    Ok(best)
}

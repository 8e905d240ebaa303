//! What every page has: margins, a running head and a footer.

use super::{
    Composer,
    direction::{directed, sealed},
    theme::Role,
};
use crate::{
    Error, Result,
    book::art::LOGO_HEIGHT,
    document::{
        Align, Block, Content, Field, Numerals, Running, Setup, Sides, Start, Tab, TabAlign, TextFormat,
    },
    layout::Typesetter,
    units::{Twips, millimetres, mm},
};

/// What a page has around its body.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Dress {
    /// Nothing, as on the cover.
    Bare,
    /// All but the running head.
    Title,
    /// Everything, with this for the running head's `{section}`.
    Section(String),
}

impl Composer<'_> {
    /// Whether the running head names the section.
    pub(super) fn runs_section(&self) -> bool {
        self.book.settings.running_head.iter().any(|head| head.contains("{section}"))
    }

    pub(super) fn setup(&self, setter: &mut Typesetter, dress: &Dress) -> Result<Setup> {
        let settings = &self.book.settings;
        let section = if let Dress::Section(section) = dress { section } else { "" };
        let heads = [settings.running_head.last(), settings.running_head.first()];
        let [odd, even] = heads.map(|head| self.header(setter, head, section));
        let (odd, even, footer) = (odd?, even?, self.footer(setter)?);
        // Every page keeps the same margins, whatever it leaves out, and so has the same room.
        let mut reach = |blocks: &[Block]| {
            setter
                .height(blocks, self.width)
                .map(|height| if height > 0 { height + self.theme.space(2.0) } else { 40 })
        };
        let margins = Sides {
            top: self.margins.top + reach(&odd)?,
            bottom: self.margins.bottom + reach(&footer)?,
            ..self.margins
        };
        let (headers, footer) = match dress {
            Dress::Bare => Default::default(),
            Dress::Title => {
                let logo = self.header(setter, None, "")?;
                ([logo.clone(), logo], footer)
            }
            Dress::Section(_) => ([odd, even], footer),
        };
        let footer = if footer.is_empty() { vec![self.theme.vacancy(Role::Footer).into()] } else { footer };
        let (vacancy, distance) = self.vacant_header(setter, margins.top)?;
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
        })
    }

    /// An empty header, and its distance from the paper's edge. If the margin above `body` allows,
    /// it has room for a line, such as a school's name.
    fn vacant_header(&self, setter: &mut Typesetter, body: Twips) -> Result<(Vec<Block>, Twips)> {
        let vacancy = vec![self.theme.vacancy(Role::Header).into()];
        let distance = body - setter.height(&vacancy, self.width)? - self.theme.space(1.0);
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

    fn header(&self, setter: &mut Typesetter, head: Option<&String>, section: &str) -> Result<Vec<Block>> {
        let mut blocks = Vec::new();
        if let Some(logo) = &self.book.art.logo {
            let mut picture = self.picture(logo.picture.clone(), "Logo".into(), self.width / 2, LOGO_HEIGHT);
            picture.format.align = Align::End;
            blocks.push(picture.into());
        }
        if let Some(head) = head {
            let author = self.book.settings.author.as_deref().unwrap_or_default();
            let text = crate::book::values::fill(head, |word| {
                [("title", &*self.book.title), ("author", author), ("section", section)]
                    .iter()
                    .find(|known| known.0 == word)
                    .map(|known| known.1.into())
            });
            let text = shortened(setter, &text, self.theme.text(Role::Header), self.width)?;
            blocks.push(directed(self.theme.paragraph(Role::Header), &text).with_text(text).into());
        }
        Ok(blocks)
    }

    /// The title, the page's number and the seed. A seed is never shortened, since it must be typed again.
    fn footer(&self, setter: &mut Typesetter) -> Result<Vec<Block>> {
        let mut line = self.theme.paragraph(Role::Footer);
        let (format, settings) = (line.mark.clone(), &self.book.settings);
        let number = TextFormat {
            bold: true,
            color: crate::color::Color::BLACK,
            size: format.size.max(self.theme.text(Role::Header).size),
            ..format.clone()
        };
        let room = (self.width - setter.width("000000", &number)?) / 2;
        let title = if settings.running_head.is_empty() { &self.book.title } else { "" };
        let seed = self.seed().filter(|_| !self.has_copyright_page()).unwrap_or_default();
        // One of the two may have a line to itself.
        let (above, title, seed) = if setter.width(&seed, &format)? > room {
            (seed, shortened(setter, title, &format, room)?, String::new())
        } else if setter.width(title, &format)? > room {
            (shortened(setter, title, &format, self.width)?, String::new(), seed)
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
}

/// As much of a text as fits one line.
fn shortened(setter: &mut Typesetter, text: &str, format: &TextFormat, width: Twips) -> Result<String> {
    use unicode_segmentation::UnicodeSegmentation;
    if setter.width(text, format)? <= width {
        return Ok(text.into());
    }
    let mut best = String::new();
    for (end, _) in text.grapheme_indices(true) {
        let attempt = format!("{}…", text[..end].trim_end());
        if setter.width(&attempt, format)? > width {
            break;
        }
        best = attempt;
    }
    Ok(best)
}

//! The front of a book: cover, copyright page, opening page and contents.

use super::{Composer, captions::page_link, direction::before_number, theme::Role};
use crate::{
    Result,
    document::{
        Block, Border, Cell, Content, Inline, Paragraph, Row, Sides, Tab, TabAlign, Table, TextFormat,
    },
    layout::Typesetter,
    puzzles::{Kind, Side},
    settings::Key,
    settings::Rules,
    units::{Twips, times},
};

/// One line of the contents.
#[derive(Debug, Clone)]
pub(super) struct Listed {
    pub chapter: bool,
    pub title: String,
    /// The first and last of its puzzles' numbers.
    pub numbers: Option<(usize, usize)>,
    pub bookmark: String,
}

impl Composer {
    pub(super) fn has(&self, page: Key) -> bool {
        self.contents.puzzles && self.design.settings.has_front(page, self.is_class())
    }

    pub(super) fn has_title_page(&self) -> bool {
        self.has(Key::Cover) || self.has(Key::Contents)
    }

    pub(super) fn has_copyright_page(&self) -> bool {
        self.contents.puzzles && self.design.settings.copyright.is_some()
    }

    fn title_blocks(&self, typesetter: &mut Typesetter, lines: Twips) -> Result<Vec<Block>> {
        let mut blocks = vec![
            self.shrunk(typesetter, Role::Title, &self.design.title, lines)?
                .with_text(&self.design.title)
                .into(),
        ];
        if let Some(subtitle) = &self.design.settings.subtitle {
            blocks.push(self.shrunk(typesetter, Role::Subtitle, subtitle, 2)?.with_text(subtitle).into());
        }
        Ok(blocks)
    }

    fn author(&self, typesetter: &mut Typesetter) -> Result<Option<Block>> {
        let author = self.design.settings.author.as_ref();
        author
            .map(|author| Ok(self.shrunk(typesetter, Role::Subtitle, author, 1)?.with_text(author).into()))
            .transpose()
    }

    pub(super) fn cover(&self, typesetter: &mut Typesetter, height: Twips) -> Result<Vec<Block>> {
        let rule = |weight| {
            let mut rule = self.theme.paragraph(Role::Spacer);
            rule.format.borders = Some(Box::new(Sides {
                bottom: Some(Border::solid(weight, self.theme.accent)),
                ..Sides::default()
            }));
            (rule.format.left, rule.format.right, rule.format.after) =
                (self.width / 3, self.width / 3, self.theme.space(4.0));
            Block::from(rule)
        };
        let mut title = self.title_blocks(typesetter, 3)?;
        title.insert(1, rule(18));
        let author = Vec::from_iter(self.author(typesetter)?);
        let free = height - typesetter.height(&[&title[..], &author].concat(), self.width)?;
        let picture = self.cover_picture(times(self.width, 0.78), times(free, 0.62))?;
        let spare = free - typesetter.height(&picture, self.width)?;
        let gap = |share: f32| vec![Block::from(self.theme.gap(times(spare, share)))];
        Ok([gap(0.3), title, gap(0.18), picture, gap(0.2), author].concat())
    }

    /// The user's picture, or else the book's animals, or else a grid of its kind.
    fn cover_picture(&self, width: Twips, height: Twips) -> Result<Vec<Block>> {
        let side = width.min(height);
        if side < self.theme.space(35.0) {
            return Ok(Vec::new());
        }
        if let Some(cover) = &self.design.art.cover {
            return Ok(vec![
                self.picture(cover.picture.clone(), self.design.title.clone(), width, height).into(),
            ]);
        }
        if let Some(entry) = self.entries.iter().find(|entry| entry.slot.kind.pictures) {
            let cell =
                |symbol| Ok(Cell::new(vec![self.symbol_picture(entry, symbol, times(side, 0.42))?.into()]));
            let rows = [[1, 2], [3, 4]]
                .map(|row| Ok(Row::exact(side / 2, row.into_iter().map(cell).collect::<Result<_>>()?)));
            return Ok(vec![
                Table::fixed(vec![side / 2; 2], rows.into_iter().collect::<Result<_>>()?).into(),
            ]);
        }
        let example = self.example(&self.entries[0])?;
        let figure = example.puzzle.figure(Side::Question);
        let cell = times(side, 0.85) / figure.columns as Twips;
        let legible = cell >= self.least_cell(&example, &figure, Side::Question);
        Ok(Vec::from_iter(legible.then(|| self.grid(&example, &figure, cell).map(Block::from)).transpose()?))
    }

    /// Set at the foot of its page, as is the custom.
    pub(super) fn copyright(&self, typesetter: &mut Typesetter, height: Twips) -> Result<Vec<Block>> {
        let settings = &self.design.settings;
        let rights = |word: &str| (word == "rights").then(|| self.word(word));
        let notice = settings.copyright.as_ref().map(|notice| crate::user_text::fill(notice, rights));
        let lines = [Some(self.design.title.clone()), settings.author.clone(), notice, self.seed()];
        let mut blocks =
            self.prose(Role::Instruction, &lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        let spare = height - typesetter.height(&blocks, self.width)?;
        blocks.insert(0, self.theme.gap(spare - 40).into());
        Ok(blocks)
    }

    /// The opening page: the title unless there is a cover, the contents, and the rules.
    pub(super) fn opening(&self, typesetter: &mut Typesetter, listed: &[Listed]) -> Result<Vec<Block>> {
        let (mut blocks, gap) =
            (Vec::new(), |millimetres| Block::from(self.theme.gap(self.theme.space(millimetres))));
        // Shorter lines keep a title and its page number within one glance.
        let indent =
            if self.theme.large_print { 0 } else { (self.width - self.theme.space(140.0)).max(0) / 2 };
        let indented = |mut paragraph: Paragraph| {
            (paragraph.format.left, paragraph.format.right) = (paragraph.format.left + indent, indent);
            Block::from(paragraph)
        };
        if !self.has(Key::Cover) {
            blocks.push(gap(self.width as f32 / 1100.0));
            blocks.extend(self.title_blocks(typesetter, 2)?);
            blocks.extend(self.author(typesetter)?);
            blocks.extend(self.frieze()?);
            blocks.push(gap(9.0));
        }
        blocks.push(indented(self.theme.paragraph(Role::FrontHeading).with_text(self.word("contents"))));
        blocks.extend(listed.iter().map(|line| indented(self.contents_line(line, self.width - indent))));
        if self.states_rules_in_front() {
            let mut heading = self.theme.paragraph(Role::FrontHeading).with_text(self.word("how-to-play"));
            heading.format.before = self.theme.space(9.0);
            blocks.push(indented(heading));
            let mut kinds: Vec<&Kind> = Vec::new();
            for kind in self.entries.iter().map(|entry| entry.slot.kind) {
                if !kinds.contains(&kind) {
                    kinds.push(kind);
                    let mut body = self.theme.paragraph(Role::Body);
                    // The rules move to the next page together, if they can.
                    body.format.keep_next = true;
                    let name = TextFormat { bold: true, ..body.mark.clone() }.text(self.kind_title(kind));
                    blocks.push(indented(
                        body.with_inlines([name]).with(Content::LineBreak).with_text(self.rules(kind)),
                    ));
                }
            }
        }
        Ok(blocks)
    }

    pub(super) fn states_rules_in_front(&self) -> bool {
        self.has(Key::Contents) && self.design.settings.rules == Rules::Once && !self.has(Key::HowToPlay)
    }

    /// A row of the book's pictures under its title.
    fn frieze(&self) -> Result<Vec<Block>> {
        let gap = self.theme.gap(self.theme.space(3.0)).into();
        if let Some(cover) = &self.design.art.cover {
            return Ok(vec![
                gap,
                self.picture(
                    cover.picture.clone(),
                    self.design.title.clone(),
                    self.width,
                    self.theme.space(55.0),
                )
                .into(),
            ]);
        }
        let Some(entry) = self.entries.iter().find(|entry| entry.slot.kind.pictures) else {
            return Ok(Vec::new());
        };
        let side = self.theme.space(30.0).min(self.width / 4);
        let cells = (1..=4)
            .map(|symbol| Ok(Cell::new(vec![self.symbol_picture(entry, symbol, times(side, 0.8))?.into()])));
        Ok(vec![
            gap,
            Table::fixed(vec![side; 4], vec![Row::exact(side, cells.collect::<Result<_>>()?)]).into(),
        ])
    }

    /// Its page number is filled in once the pages are counted.
    fn contents_line(&self, listed: &Listed, right: Twips) -> Paragraph {
        let mut line = self.theme.paragraph(if listed.chapter { Role::Contents } else { Role::Subcontents });
        line.format.left = if listed.chapter { 0 } else { self.theme.space(6.0) };
        line.format.tabs = vec![Tab { position: right, align: TabAlign::End, leader: Some('.') }];
        let (format, quiet) =
            (&line.mark, TextFormat { bold: false, color: self.theme.quiet, ..line.mark.clone() });
        let numbers = listed.numbers.map(|(first, last)| {
            quiet.text(if first == last { format!("  ({first})") } else { format!("  ({first}–{last})") })
        });
        let page = page_link(format, &listed.bookmark, 0, (" ", ""));
        let words = [
            Some(format.text(before_number(&listed.title))),
            numbers,
            Some(quiet.text(" ")),
            Some(quiet.inline(Content::Tab)),
        ];
        let words: Vec<_> = words
            .into_iter()
            .flatten()
            .map(|inline| Inline { link: page[0].link.clone(), ..inline })
            .collect();
        line.with_inlines(words).with_inlines(page)
    }
}

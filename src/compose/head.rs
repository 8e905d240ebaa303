//! The top of a page of grids: headings, the name line, the rules and the legend.

use super::{
    Composer,
    direction::{directed, is_right_to_left, sealed},
    theme::Role,
    words::joined,
};
use crate::{
    Result,
    document::{Align, Block, Cell, Content, Paragraph, Row, Tab, TabAlign, Table, TextFormat},
    layout::Typesetter,
    puzzles::Side,
    select::Entry,
    settings::Key,
    settings::Rules,
    units::{Twips, times},
};

/// What begins on a page. Headings go into the outline, under the bookmark given, only where they begin.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Opening {
    pub chapter: Option<String>,
    pub level: Option<String>,
    pub introduction: bool,
    pub rules: bool,
    /// Whether these are answers to several kinds or pupils, which no subheading can name.
    pub mixed: bool,
}

impl Composer {
    pub(super) fn is_class(&self) -> bool {
        self.entries[0].slot.pupil.is_some()
    }

    /// Whether the pages are handed out one by one, so that each must explain itself.
    pub(super) fn is_handout(&self) -> bool {
        self.design.settings.is(Key::NameLine) || self.is_class()
    }

    /// The two lines that head an entry's page.
    pub(super) fn headings(&self, entry: &Entry, side: Side, mixed: bool) -> (String, String) {
        let (slot, own_title) = (
            &entry.slot,
            Some(self.design.title.clone()).filter(|_| self.design.has_own_title && !self.has_title_page()),
        );
        let named = self.design.settings.part(slot.section).heading.is_some();
        match (side, &slot.pupil, own_title) {
            (Side::Answer, _, title) if mixed => (self.word("answers"), title.unwrap_or_default()),
            (Side::Answer, _, title) => (
                joined([title, Some(self.word("answers"))]),
                joined([Some(self.chapter_title(slot)), named.then(|| self.kind_title(slot.kind))]),
            ),
            (_, Some(pupil), title) => {
                (pupil.name.clone(), title.unwrap_or_else(|| self.chapter_title(slot)))
            }
            (_, None, Some(title)) if !named => (title, self.subtitle(slot, true)),
            _ => (self.chapter_title(slot), self.subtitle(slot, named)),
        }
    }

    pub(super) fn head(
        &self,
        typesetter: &mut Typesetter,
        entry: &Entry,
        side: Side,
        opening: &Opening,
    ) -> Result<Vec<Block>> {
        let (asks, named) = (side == Side::Question, entry.slot.pupil.is_some());
        let mut blocks = Vec::new();
        if asks && !named && self.design.settings.is(Key::NameLine) {
            blocks.push(self.name_line().into());
        }
        let (title, subtitle) = self.headings(entry, side, opening.mixed);
        // A running head that names the section makes repeated headings needless.
        if self.is_handout() || !self.runs_section() || opening.chapter.is_some() || opening.level.is_some() {
            let mut heading = self.heading(typesetter, &title, opening.chapter.as_deref())?;
            if subtitle.is_empty() {
                (heading.format.borders, heading.format.after) =
                    (self.theme.underline(), self.theme.space(3.0));
            }
            blocks.push(heading.into());
            if !subtitle.is_empty() {
                blocks.push(
                    self.subheading(typesetter, &subtitle, opening.level.as_deref(), asks && named)?.into(),
                );
            }
        }
        if opening.introduction {
            blocks.extend(self.introduction(entry));
        }
        let rules = self.design.settings.rules;
        if asks && rules != Rules::Nowhere && (opening.rules || named || rules == Rules::EveryPage) {
            blocks.push(self.theme.paragraph(Role::Body).with_text(self.rules(entry.slot.kind)).into());
        }
        if asks && entry.slot.kind.pictures {
            blocks.extend(self.legend(typesetter, entry)?);
        }
        Ok(blocks)
    }

    /// A paragraph in its style's size, or as much smaller as keeps it to `lines` lines, down to half.
    pub(super) fn shrunk(
        &self,
        typesetter: &mut Typesetter,
        role: Role,
        text: &str,
        lines: Twips,
    ) -> Result<Paragraph> {
        let format = self.theme.text(role);
        let longest_word = text
            .split(' ')
            .map(|word| typesetter.width(word, format))
            .try_fold(0, |longest, width| width.map(|width| width.max(longest)))?;
        // Wrapping wastes some of each line.
        let room = times(self.width * lines, if lines == 1 { 0.99 } else { 0.8 });
        let factor = (room as f32 / typesetter.width(text, format)? as f32)
            .min(0.98 * self.width as f32 / longest_word as f32);
        let paragraph = if factor >= 1.0 {
            self.theme.paragraph(role)
        } else {
            self.theme.sized(role, times(format.size, factor.max(0.5)), 1.36)
        };
        Ok(directed(paragraph, text))
    }

    pub(super) fn heading(
        &self,
        typesetter: &mut Typesetter,
        title: &str,
        bookmark: Option<&str>,
    ) -> Result<Paragraph> {
        let role = if bookmark.is_some() { Role::Heading } else { Role::RepeatedHeading };
        // Shrunk by more than a quarter, it would no longer look like a heading.
        let wraps = 3 * typesetter.width(title, self.theme.text(role))? > 4 * self.width;
        let paragraph = self.shrunk(typesetter, role, title, if wraps { 2 } else { 1 })?;
        Ok(bookmark
            .into_iter()
            .fold(paragraph, |paragraph, name| paragraph.with(Content::Bookmark(name.into())))
            .with_text(title))
    }

    fn subheading(
        &self,
        typesetter: &mut Typesetter,
        text: &str,
        bookmark: Option<&str>,
        dated: bool,
    ) -> Result<Paragraph> {
        let paragraph = self.theme.paragraph(if bookmark.is_some() {
            Role::Subheading
        } else {
            Role::RepeatedSubheading
        });
        let mut paragraph = bookmark
            .into_iter()
            .fold(paragraph, |paragraph, name| paragraph.with(Content::Bookmark(name.into())))
            .with_text(sealed(text));
        if dated {
            let start = times(self.width, 0.64);
            if typesetter.width(text, &paragraph.mark)? + self.theme.space(3.0) > start {
                paragraph = paragraph.with(Content::LineBreak);
            }
            paragraph.format.tabs =
                vec![tab(start, None), Tab { align: TabAlign::End, ..tab(self.width, Some('.')) }];
            paragraph = paragraph.with(Content::Tab).with_text(self.word("date") + " ").with(Content::Tab);
        }
        Ok(paragraph)
    }

    fn name_line(&self) -> Paragraph {
        // Tall enough to write in.
        let mut line = self.theme.sized(Role::Body, self.theme.text(Role::Body).size, 2.2);
        line.format.tabs = vec![
            tab(times(self.width, 0.6), Some('_')),
            Tab { align: TabAlign::End, ..tab(self.width, Some('_')) },
        ];
        line.format.after = self.theme.space(3.0);
        line.with_text(self.word("name") + " ")
            .with(Content::Tab)
            .with_text(format!("   {} ", self.word("date")))
            .with(Content::Tab)
    }

    pub(super) fn introduction(&self, entry: &Entry) -> Vec<Block> {
        self.prose(
            Role::Body,
            self.design.settings.part(entry.slot.section).introduction.as_deref().unwrap_or_default(),
        )
    }

    pub(super) fn prose(&self, role: Role, text: &str) -> Vec<Block> {
        let paragraph = |line: &str| {
            let mut paragraph = self.theme.paragraph(role).with_text(line);
            paragraph.format.after = self.theme.space(2.2);
            paragraph.format.right_to_left = is_right_to_left(line);
            paragraph.into()
        };
        text.lines().filter(|line| !line.is_empty()).map(paragraph).collect()
    }

    /// Each picture with its number, and its name where there is room.
    pub(super) fn legend(&self, typesetter: &mut Typesetter, entry: &Entry) -> Result<Vec<Block>> {
        let symbols: Vec<u8> = (1..=usize::from(entry.slot.kind.size.unwrap_or_default()) as u8).collect();
        let (bold, gap) = (self.theme.text(Role::Label), self.theme.space(1.5));
        let plain = TextFormat { bold: false, ..bold.clone() };
        let side = self.theme.space(if self.theme.large_print { 14.0 } else { 11.0 });
        let number = typesetter.width("0 ", bold)? + 2 * gap;
        let names: Vec<String> = symbols.iter().map(|&symbol| self.picture_name(entry, symbol)).collect();
        let named = names.iter().map(|name| Ok(number + typesetter.width(name, &plain)? + 2 * gap));
        // Files are called things like IMG_2041, which helps no child, and may need fonts.
        let named: Option<Vec<Twips>> =
            (!self.design.art.has_own()).then(|| named.collect::<Result<_>>()).transpose()?;
        let named =
            named.filter(|widths| widths.iter().map(|width| width + side).sum::<Twips>() <= self.width);
        let rows = symbols.len().div_ceil((self.width / (side + number)).max(1) as usize);
        let per_row = symbols.len().div_ceil(rows);
        // Any room to spare goes between the pairs, so that each number clearly belongs to one picture.
        let number = number + (self.width / per_row as Twips - side - number).clamp(0, 3 * gap);
        let columns = (0..per_row)
            .flat_map(|place| [side, named.as_ref().map_or(number, |widths| widths[place])])
            .collect();
        let mut table = Table::fixed(columns, Vec::new());
        for row in symbols.chunks(per_row) {
            let mut cells = Vec::new();
            for &symbol in row {
                let mut label = self
                    .theme
                    .sized(Role::Label, bold.size, super::theme::CENTRING_LINE)
                    .with_text(symbol.to_string());
                (label.format.align, label.format.left) = (Align::Start, gap);
                label.inlines.extend(
                    named.as_ref().map(|_| plain.text(format!(" {}", names[usize::from(symbol) - 1]))),
                );
                cells.extend(
                    [self.symbol_picture(entry, symbol, side - 20)?, label]
                        .map(|paragraph| Cell::new(vec![paragraph.into()])),
                );
            }
            cells.resize_with(2 * per_row, || self.blank());
            table.rows.push(Row::exact(side + gap / 2, cells));
        }
        // Two tables with nothing between them would become one.
        Ok(vec![table.into(), self.theme.gap(gap).into()])
    }
}

fn tab(position: Twips, leader: Option<char>) -> Tab {
    Tab { position, align: TabAlign::Start, leader }
}

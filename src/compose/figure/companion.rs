//! What is printed with a figure: its bank of words, and its clues.

use crate::{
    Error, Result,
    compose::{
        compositor::{Compositor, top_cell},
        design::{direction::is_right_to_left, ornament, style::Role},
    },
    document::{Align, Block, Cell, Content, Paragraph, ReadAs, Row, Table, TextFormat},
    figure::{Clue, ClueList, Figure},
    settings::Key,
    units::{Twips, times},
};

/// The least width for clues in two columns, in ems.
const LEAST_FOR_TWO_COLUMNS: Twips = 22;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Companion {
    bank: Vec<String>,
    clues: Vec<ClueList>,
    /// The id of a message that says what is on the next page.
    notice: Option<&'static str>,
}

impl Companion {
    pub(crate) fn of(figure: &Figure) -> Self {
        Self { bank: figure.bank.clone(), clues: figure.clues.clone(), notice: None }
    }

    pub(super) fn with_notice(self, notice: Option<&'static str>) -> Self {
        Self { notice, ..self }
    }

    pub(super) fn has_clues(&self) -> bool {
        !self.clues.is_empty()
    }

    pub(super) fn has_sentences(&self) -> bool {
        self.clues.iter().flat_map(|list| &list.clues).any(|(_, clue)| matches!(clue, Clue::Text(_)))
    }

    pub(crate) fn has_words(&self) -> bool {
        self.has_clues() || !self.bank.is_empty()
    }

    pub(super) fn is_only_a_bank(&self) -> bool {
        !self.bank.is_empty() && !self.has_clues() && self.notice.is_none()
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.has_words() && self.notice.is_none()
    }

    /// Its first list of clues and all the rest, if it has two lists.
    pub(super) fn split(&self) -> Option<(Self, Self)> {
        let [first, second] = &self.clues[..] else { return None };
        Some((
            Self { clues: vec![first.clone()], ..Self::default() },
            Self { clues: vec![second.clone()], ..self.clone() },
        ))
    }

    /// Set `width` wide, at `scale` times the size of the text. `None` if a word is too wide.
    pub(crate) fn blocks(
        &self,
        compositor: &mut Compositor,
        width: Twips,
        scale: f32,
    ) -> Result<Option<Vec<Block>>> {
        let style = compositor.style;
        let line = style.sized(Role::Instruction, times(style.text(Role::Instruction).size, scale));
        let gap = style.gap(line.mark.size.min(style.space(4.0)));
        let mut blocks = Vec::new();
        if !self.clues.is_empty() {
            blocks.extend([gap.clone().into(), clue_columns(compositor, &self.clues, &line, width)?.into()]);
        }
        if !self.bank.is_empty() {
            let Some(bank) = bank(compositor, &self.bank, &line, width)? else { return Ok(None) };
            blocks.extend([gap.clone().into(), bank.into()]);
        }
        if let Some(notice) = self.notice {
            let mut line = line.with_text(compositor.word(notice));
            line.format.align = Align::Center;
            blocks.extend([gap.into(), line.into()]);
        }
        Ok(Some(blocks))
    }

    /// At full size and width, for as many pages of that height as it takes. Only a list that is
    /// longer than a page is torn.
    pub(crate) fn running_on(&self, compositor: &mut Compositor, height: Twips) -> Result<Vec<Block>> {
        let Some(mut blocks) = self.blocks(compositor, compositor.width, 1.0)? else {
            return Err(Error::usage("a word of the list is wider than the page")
                .with_hint("shorten it, or choose larger --paper or a smaller --text-size")
                .for_key(Key::Words));
        };
        for block in &mut blocks {
            let fits = compositor.height(std::slice::from_ref(block))? <= height;
            if let Block::Table(table) = block {
                table.rows[0].whole = fits;
            }
        }
        Ok(blocks)
    }
}

/// One row of cells, as tall as the tallest.
fn side_by_side(compositor: &Compositor, widths: Vec<Twips>, cells: Vec<Cell>, from_right: bool) -> Table {
    let mut table = Table::fixed(widths, vec![Row { whole: true, cells, ..Row::default() }]);
    if from_right {
        table.columns.reverse();
        table.rows[0].cells.reverse();
        // LibreOffice would mirror a table whose first paragraph runs from the right.
        for cell in &mut table.rows[0].cells {
            cell.blocks.insert(0, compositor.spacer().into());
        }
    }
    table
}

/// The words in as many columns as fit, each with a box to tick.
fn bank(
    compositor: &mut Compositor,
    words: &[String],
    line: &Paragraph,
    width: Twips,
) -> Result<Option<Table>> {
    let size = line.mark.size;
    let pen = ornament::pen(compositor.style.hairline(), compositor.style.quiet);
    let tick_box =
        ornament::rounded_box((times(size, 0.72), times(size, 0.72)), times(size, 0.12), None, Some(pen));
    let from_right = is_right_to_left(&words[0]);
    let mut needs = Vec::new();
    for word in words {
        needs.push(compositor.typesetter.width(word, &line.mark)? + times(size, 1.4));
    }
    let Some((per_column, widths)) = bank_columns(&needs, width, size) else { return Ok(None) };
    // LibreOffice makes a shape's line as tall as its style's type, so that must be no larger than the words.
    let is_shrunk = size < compositor.style.text(Role::Instruction).size;
    let base = compositor.style.paragraph(if is_shrunk { Role::SmallPrint } else { Role::Instruction });
    let line = Paragraph { style: base.style, ..line.clone() };
    let item = |word: &String| {
        let mut item =
            line.clone().with(ornament::inline(tick_box.clone())).with_text(format!("\u{A0}\u{A0}{word}"));
        item.format.after = if compositor.style.large_print { 0 } else { times(size, 0.2) };
        item.format.read_as = ReadAs::Item(0);
        item.format.right_to_left = from_right;
        Block::from(item)
    };
    let cells = words.chunks(per_column).map(|column| top_cell(column.iter().map(item).collect())).collect();
    Ok(Some(side_by_side(compositor, widths, cells, from_right)))
}

/// How many words go in a column, and the columns' widths, for words that need these in type of
/// that size. Columns are alike where that costs no line.
fn bank_columns(needs: &[Twips], width: Twips, size: Twips) -> Option<(usize, Vec<Twips>)> {
    const MOST_COLUMNS: usize = 5;
    let widest = |needs: &[Twips]| needs.iter().copied().max().unwrap_or_default();
    for count in (1..=MOST_COLUMNS).rev() {
        let per_column = needs.len().div_ceil(count);
        let fitted: Vec<Twips> = needs.chunks(per_column).map(widest).collect();
        let gaps = fitted.len() - 1;
        for mut widths in [vec![widest(needs); fitted.len()], fitted] {
            let spare = width - widths.iter().sum::<Twips>();
            if spare >= gaps as Twips * size / 2 {
                // The last column needs no gap after it, so that the whole is centred.
                let gap = (spare / gaps.max(1) as Twips).min(3 * size);
                widths[..gaps].iter_mut().for_each(|width| *width += gap);
                return Some((per_column, widths));
            }
        }
    }
    None
}

/// Two lists side by side, or one in two halves. Where that would be too narrow, they make one column.
fn clue_columns(
    compositor: &mut Compositor,
    lists: &[ClueList],
    line: &Paragraph,
    width: Twips,
) -> Result<Table> {
    let has_pictures =
        lists.iter().flat_map(|list| &list.clues).any(|(_, clue)| matches!(clue, Clue::Picture(_)));
    // Pictures have no lines of text to show where one list ends.
    let gutter = line.mark.size * if has_pictures { 3 } else { 1 };
    let is_narrow = width < (LEAST_FOR_TWO_COLUMNS * line.mark.size).min(compositor.width);
    let columns: Vec<(&str, &[(usize, Clue)])> = match lists {
        [ClueList { heading, clues }] if !is_narrow => {
            clues.chunks(clues.len().div_ceil(2)).map(|half| (*heading, half)).collect()
        }
        _ => lists.iter().map(|list| (list.heading, &list.clues[..])).collect(),
    };
    let column_width = if is_narrow { width } else { (width + gutter) / columns.len() as Twips - gutter };
    let mut cells: Vec<Vec<Cell>> = Vec::new();
    let mut clues = lists.iter().flat_map(|list| &list.clues);
    let from_right = clues.any(|(_, clue)| matches!(clue, Clue::Text(text) if is_right_to_left(text)));
    for (heading, clues) in columns {
        let mut blocks = Vec::new();
        if !heading.is_empty() {
            let mut title = compositor.style.sized(Role::Label, line.mark.size);
            title.mark.color = compositor.style.accent;
            title.format.after = times(line.mark.size, 0.25);
            title.format.align = if from_right { Align::End } else { Align::Start };
            title.format.borders = compositor.style.underline().filter(|_| has_pictures);
            blocks.push(title.with_text(compositor.word(heading)).into());
            // A list's second half starts level with its first.
            if cells.len() == lists.len() {
                blocks =
                    vec![compositor.style.gap(compositor.typesetter.height(&blocks, column_width)?).into()];
            }
        }
        blocks.extend(clue_list(compositor, clues, line, column_width)?);
        match cells.last_mut().filter(|_| is_narrow) {
            Some(only) => only[0].blocks.extend([vec![compositor.gap(1.5)], blocks].concat()),
            None => cells.push(vec![top_cell(blocks)]),
        }
    }
    let widths = vec![vec![column_width]; cells.len()].join(&gutter);
    Ok(side_by_side(compositor, widths, cells.join(&compositor.blank_cell()), from_right))
}

fn clue_list(
    compositor: &mut Compositor,
    clues: &[(usize, Clue)],
    line: &Paragraph,
    width: Twips,
) -> Result<Vec<Block>> {
    let size = line.mark.size;
    let bold = TextFormat { bold: true, ..line.mark.clone() };
    let indent = compositor.typesetter.width("00", &bold)? + size / 2;
    let mut blocks = Vec::new();
    let mut pictures = Vec::new();
    for (number, clue) in clues {
        let mut paragraph = line.clone().with_inlines([bold.text(number.to_string())]);
        match clue {
            Clue::Picture(name) => pictures.push((paragraph, name)),
            Clue::Text(text) => {
                paragraph.format.read_as = ReadAs::Item(0);
                paragraph.format.left = indent;
                paragraph.format.first_line = -indent;
                paragraph.format.after = times(size, 0.15);
                paragraph.format.right_to_left = is_right_to_left(text);
                blocks.push(paragraph.with(Content::Tab).with_text(text).into());
            }
        }
    }
    if !pictures.is_empty() {
        let table = picture_clues(compositor, pictures, (indent, times(size, 3.6)), width)?;
        blocks.extend([table.into(), compositor.spacer().into()]);
    }
    Ok(blocks)
}

/// Pictures `side` wide, each after a number `indent` wide.
fn picture_clues(
    compositor: &Compositor,
    pictures: Vec<(Paragraph, &String)>,
    (indent, side): (Twips, Twips),
    width: Twips,
) -> Result<Table> {
    let side = side.min(width - indent);
    let fitting = (width / (indent + side)).max(1) as usize;
    let per_row = pictures.len().div_ceil(pictures.len().div_ceil(fitting));
    // Room after a picture keeps the next number with its own.
    let pitch = (side + indent / 2).min(width / per_row as Twips - indent);
    let mut rows = Vec::new();
    for row in pictures.chunks(per_row) {
        let mut cells = Vec::new();
        for (number, name) in row {
            let mut number = number.clone();
            number.format.align = Align::End;
            number.format.right = indent / 6;
            let mut picture = compositor.picture(compositor.picture_clue(name, times(side, 0.9))?);
            picture.format.align = Align::Start;
            cells.extend([top_cell(vec![number.into()]), Cell::new(vec![picture.into()])]);
        }
        cells.resize_with(2 * per_row, || compositor.blank_cell());
        rows.push(Row::exact(side, cells));
    }
    // The last column takes up the rest, so that the pictures start under their heading.
    let mut columns = [indent, pitch].repeat(per_row);
    columns[2 * per_row - 1] += width - (indent + pitch) * per_row as Twips;
    Ok(Table::fixed(columns, rows))
}

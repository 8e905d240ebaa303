//! From a table to its rows: which line wins between two cells, and what merged cells do.

use std::{rc::Rc, sync::Arc};

use super::{
    Element, Tag, Typesetter, columns,
    flow::Flow,
    row::{CellBox, RowBox},
    strip::{self, Strip},
    tagger::Scope,
};
use crate::{
    Result,
    document::{Align, Block, Border, Cell, Height, ParagraphFormat, Purpose, Row, Sides, Table},
    units::points,
};

pub(super) fn lay_out(typesetter: &mut Typesetter, table: &Table, room: f32) -> Result<Vec<Strip>> {
    let widths = columns::widths(typesetter, table, room)?;
    let total: f32 = widths.iter().sum();
    let left = match table.align {
        _ if table.anchor.is_some() => 0.0,
        Align::Center => (room - total) / 2.0,
        Align::End => room - total,
        Align::Start | Align::Justify => points(table.indent),
    };
    let mut edges = vec![left];
    for (column, width) in widths.iter().enumerate() {
        edges.push(edges[column] + width);
    }
    let spoken = match &table.purpose {
        Purpose::Data(reading) => typesetter.tagger.table(reading),
        Purpose::Layout => None,
    };
    // A list may run through a table's columns, but neither into it nor out of it.
    typesetter.tagger.end_lists();
    let mut rows = (0..table.rows.len())
        .map(|index| row_box(typesetter, table, index, &edges, spoken.as_deref()))
        .collect::<Result<Vec<_>>>()?;
    typesetter.tagger.end_lists();
    if let Some(spoken) = spoken {
        add_blanks(typesetter, table, &mut rows, &spoken);
    }
    let tied = spread_merged_cells(&mut rows);
    let mut strips: Vec<Strip> = Vec::with_capacity(rows.len());
    let last = rows.len().saturating_sub(1);
    for (index, ((mut row, tied), source)) in rows.into_iter().zip(tied).zip(&table.rows).enumerate() {
        // Rows meet in the middle of their lines, so half a line sticks out at each end of the table.
        let gap = if index == 0 { row.half_line(|lines| lines.top) } else { 0.0 };
        let foot = if index == last { row.half_line(|lines| lines.bottom) } else { 0.0 };
        let keep_next =
            tied || source.header || first_paragraph(source).is_some_and(|format| format.keep_next);
        strips.push(Strip {
            gap,
            height: row.height + foot,
            keep_next,
            notes: row.take_notes(),
            row: Some(Box::new(row)),
            ..Strip::default()
        });
    }
    repeat_headers(table, &mut strips);
    Ok(strips)
}

/// The elements of a table's spoken cells, row by row.
type Spoken = [Vec<Arc<Element>>];

/// Gives each spoken cell that has nothing painted in it a blank, in its first cell or else in its row.
fn add_blanks(typesetter: &mut Typesetter, table: &Table, rows: &mut [RowBox], spoken: &Spoken) {
    let mut is_filled: Vec<Vec<bool>> = spoken.iter().map(|row| vec![false; row.len()]).collect();
    // Where each spoken row, and each spoken cell, begins among the table's own.
    let mut first_rows = vec![0; spoken.len()];
    let mut first_cells: Vec<Vec<usize>> = spoken.iter().map(|row| vec![0; row.len()]).collect();
    for (index, (source, boxes)) in table.rows.iter().zip(&mut *rows).enumerate().rev() {
        for (column, (cell, laid_out)) in source.cells.iter().zip(&mut boxes.cells).enumerate() {
            let Some((row, place)) = cell.spoken else { continue };
            (first_rows[row], first_cells[row][place]) = (index, column);
            for strip in laid_out.strips.iter_mut().filter(|_| !laid_out.continues) {
                strip.each_tag(&mut |tag| is_filled[row][place] |= tag.part().is_some());
            }
        }
    }
    for (row, cells) in spoken.iter().enumerate() {
        for (place, cell) in cells.iter().enumerate().filter(|&(place, _)| !is_filled[row][place]) {
            rows[first_rows[row]].blanks.push((first_cells[row][place], typesetter.tagger.part(cell)));
        }
    }
}

/// Gives each row the header rows, as they now are.
pub(super) fn repeat_headers(table: &Table, strips: &mut [Strip]) {
    let headers = table.rows.iter().take_while(|row| row.header).count();
    if headers > 0 {
        let mut header = strips[..headers].to_vec();
        // They are read out only the first time.
        header.iter_mut().for_each(|strip| strip.each_tag(&mut |tag| *tag = Tag::Decoration));
        let header: Rc<[Strip]> = header.into();
        strips[headers..].iter_mut().for_each(|strip| strip.header = Some(header.clone()));
    }
}

fn first_paragraph(row: &Row) -> Option<&ParagraphFormat> {
    match row.cells.first()?.blocks.first()? {
        Block::Paragraph(paragraph) => Some(&paragraph.format),
        Block::Table(_) => None,
    }
}

/// A table starts a page when its first paragraph does.
pub(super) fn breaks_before(table: &Table) -> bool {
    table.rows.first().and_then(first_paragraph).is_some_and(|format| format.page_break_before)
}

fn row_box(
    typesetter: &mut Typesetter,
    table: &Table,
    index: usize,
    edges: &[f32],
    spoken: Option<&Spoken>,
) -> Result<RowBox> {
    let row = &table.rows[index];
    let mut above = Cursor::new(index.checked_sub(1).map(|up| &table.rows[up]));
    let mut below = Cursor::new(table.rows.get(index + 1));
    let mut cells = Vec::with_capacity(row.cells.len());
    for (place, (column, cell)) in row.placed().enumerate() {
        let neighbours = Sides {
            top: above.at(column),
            bottom: below.at(column),
            left: place.checked_sub(1).map(|before| &row.cells[before]),
            right: row.cells.get(place + 1),
        };
        let (x, width) = (edges[column], edges[column + cell.span] - edges[column]);
        let padding = cell.padding.map(points);
        let (strips, content) = match &cell.blocks[..] {
            [] => (Vec::new(), 0.0),
            [Block::Paragraph(paragraph)] if paragraph.inlines.is_empty() && is_plain_filler(row, cell) => {
                (Vec::new(), 0.0)
            }
            blocks => {
                let flow = Flow::new((width - padding.left - padding.right).max(1.0), None);
                let run = |typesetter: &mut Typesetter| flow.run(typesetter, shown(row, blocks));
                match spoken {
                    Some(spoken) => {
                        let scope = cell.spoken.map(|(row, place)| Scope::of(&spoken[row][place], blocks));
                        typesetter.within(scope, run)?
                    }
                    None => run(typesetter)?,
                }
            }
        };
        let continues = cell.continues && neighbours.top.is_some();
        let lines = lines(table, cell, neighbours);
        cells.push(CellBox {
            x,
            width,
            padding,
            lines,
            shade: cell.shade,
            align: cell.align,
            trailing: (content - strip::extent(&strips)).max(0.0),
            strips: strips.into(),
            content,
            continues,
            merged: false,
        });
    }
    Ok(RowBox::new(cells, row.height, row.whole))
}

/// The empty paragraph that must follow a table in a cell adds nothing to the row's height.
fn shown<'a>(row: &Row, blocks: &'a [Block]) -> &'a [Block] {
    match blocks {
        _ if matches!(row.height, Height::Exact(_)) => blocks,
        [.., Block::Table(_), Block::Paragraph(last)] if last.inlines.is_empty() => {
            &blocks[..blocks.len() - 1]
        }
        _ => blocks,
    }
}

/// Whether an empty cell can neither show anything nor change its row's height.
fn is_plain_filler(row: &Row, cell: &Cell) -> bool {
    let plain = matches!(&cell.blocks[0], Block::Paragraph(p) if p.format.shade.is_none() && p.format.borders.is_none());
    cell.continues || (plain && matches!(row.height, Height::Exact(_)))
}

/// Walks along a neighbouring row.
struct Cursor<'a> {
    cells: &'a [Cell],
    column: usize,
}

impl<'a> Cursor<'a> {
    fn new(row: Option<&'a Row>) -> Self {
        Self { cells: row.map_or(&[], |row| &row.cells), column: row.map_or(0, |row| row.skip) }
    }

    /// The cell over `column`, which must not be left of the last one asked for.
    fn at(&mut self, column: usize) -> Option<&'a Cell> {
        while let Some((first, rest)) =
            self.cells.split_first().filter(|(first, _)| self.column + first.span <= column)
        {
            (self.column, self.cells) = (self.column + first.span, rest);
        }
        self.cells.first().filter(|_| self.column <= column)
    }
}

/// A cell's own border beats the table's, and of two cells' borders the heavier wins.
fn lines(table: &Table, cell: &Cell, neighbours: Sides<Option<&Cell>>) -> Sides<Option<Border>> {
    let resolve = |own: Option<Border>, neighbour: Option<Option<Border>>, inner, outer| {
        let heaviness = |border: &Border| (border.weight, border.stroke, std::cmp::Reverse(border.color));
        let heaviest = match (own, neighbour.flatten()) {
            (Some(own), Some(other)) if own != other => Some(std::cmp::max_by_key(own, other, heaviness)),
            (own, other) => own.or(other),
        };
        heaviest
            .or(if neighbour.is_some() { inner } else { outer })
            .filter(|border: &Border| border.weight > 0)
    };
    let (own, outer) = (cell.borders, table.borders);
    Sides {
        top: resolve(own.top, neighbours.top.map(|n| n.borders.bottom), table.between_rows, outer.top)
            .filter(|_| !cell.continues || neighbours.top.is_none()),
        bottom: resolve(
            own.bottom,
            neighbours.bottom.map(|n| n.borders.top),
            table.between_rows,
            outer.bottom,
        )
        .filter(|_| !neighbours.bottom.is_some_and(|below| below.continues)),
        left: resolve(own.left, neighbours.left.map(|n| n.borders.right), table.between_columns, outer.left),
        right: resolve(
            own.right,
            neighbours.right.map(|n| n.borders.left),
            table.between_columns,
            outer.right,
        ),
    }
}

/// Deals the lines of each vertically merged cell out to the rows that it covers, so that pages
/// can break between those rows. Returns which rows have something that reaches far into the next.
fn spread_merged_cells(rows: &mut [RowBox]) -> Vec<bool> {
    /// A line of text may hang below a page's last row; tying every such row would move them all.
    const OVERHANG: f32 = 20.0;
    let mut tied = vec![false; rows.len()];
    let mut merges = merges(rows);
    for part in merges.iter().flatten() {
        rows[part.row].cells[part.cell].merged = true;
    }
    for row in rows.iter_mut().filter(|row| row.cells.iter().any(|cell| cell.merged)) {
        row.measure();
    }
    merges.sort_by_cached_key(|merge| merge[merge.len() - 1].row);
    let height =
        |rows: &[RowBox], merge: &[Part]| merge.iter().map(|part| rows[part.row].height).sum::<f32>();
    for merge in &merges {
        let (first, last) = (merge[0], merge[merge.len() - 1]);
        let lacking = rows[first.row].cells[first.cell].needs() - height(rows, merge);
        rows[last.row].grow(lacking);
    }
    for merge in &merges {
        let total = height(rows, merge);
        let head = &mut rows[merge[0].row].cells[merge[0].cell];
        let (shade, padding) = (head.shade, head.padding);
        let mut y = head.content_top(total);
        let mut strips = std::mem::take(&mut head.strips).into_iter().peekable();
        for (place, &Part { row, cell }) in merge.iter().enumerate() {
            let height = rows[row].height;
            let is_last = place + 1 == merge.len();
            let mut own: Vec<Strip> = Vec::new();
            let start = y;
            while let Some(strip) = strips.next_if(|strip| is_last || y + strip.gap < height) {
                y += strip.extent();
                own.push(strip);
            }
            tied[row] |= !is_last && y > height + OVERHANG && start < height;
            rows[row].cells[cell].take_share(own, start, shade, padding);
            y -= height;
        }
    }
    tied
}

/// One row's part of a vertically merged cell: the row, and its place among that row's cells.
#[derive(Clone, Copy)]
struct Part {
    row: usize,
    cell: usize,
}

/// The parts of each vertically merged cell, from the top.
fn merges(rows: &[RowBox]) -> Vec<Vec<Part>> {
    let part_below = |&Part { row, cell }: &Part| {
        let cells = &rows.get(row + 1)?.cells;
        let x = rows[row].cells[cell].x;
        let below = cells.partition_point(|other| other.x < x);
        cells
            .get(below)
            .filter(|other| other.continues && other.x == x)
            .map(|_| Part { row: row + 1, cell: below })
    };
    let mut merges = Vec::new();
    for (row, RowBox { cells, .. }) in rows.iter().enumerate() {
        for cell in (0..cells.len()).filter(|&cell| !cells[cell].continues) {
            let head = Part { row, cell };
            if part_below(&head).is_some() {
                merges.push(std::iter::successors(Some(head), part_below).collect());
            }
        }
    }
    merges
}

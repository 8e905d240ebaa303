//! Which number stands for which picture, for children who would rather write than draw.

use super::{compositor::Compositor, figure::Glyphs, style::Role, wording};
use crate::{
    Result,
    document::{Align, Block, Cell, Row, Table, TextFormat},
    select::Entry,
    units::{Twips, pt},
    user_text::tidy,
};

/// What cameras, phones and messengers put before a photograph's number.
const CAMERA_WORDS: [&str; 12] =
    ["img", "image", "dsc", "dscn", "dscf", "pxl", "p", "photo", "pic", "screenshot", "whatsapp", "untitled"];

/// A file's name as a child could read it: "2 my_cat" is "my cat". `None` for one like IMG_2041.
fn readable(file: &str) -> Option<String> {
    let name = tidy(&file.trim_start_matches(|c: char| !c.is_alphabetic()).replace('_', " "));
    let first: String = name.chars().take_while(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    let has_digits = name.contains(|c: char| c.is_ascii_digit());
    let is_serial = has_digits
        && (CAMERA_WORDS.contains(&&*first) || name.chars().filter(char::is_ascii_digit).count() > 3);
    Some(name).filter(|name| !name.is_empty() && !is_serial)
}

/// The names to print, if all the pictures have one that can be.
fn names(compositor: &Compositor, entry: &Entry) -> Option<Vec<String>> {
    let design = compositor.design;
    let words = wording::picture_words(design, entry);
    if !design.art.has_own() {
        return Some(words);
    }
    let is_drawn = |name: &String| name.chars().all(|c| design.fonts.can_draw(c));
    words.iter().map(|file| readable(file).filter(is_drawn)).collect()
}

/// Each picture before "= 1", and before its name too where there is room. Its height does not
/// depend on which pictures they are.
pub(super) fn blocks(compositor: &mut Compositor, entry: &Entry) -> Result<Vec<Block>> {
    let style = compositor.style;
    let count = usize::from(entry.slot.kind.symbols.count());
    let glyphs = Glyphs::of(compositor, entry)?;
    let mut label = style.symbol(style.text(Role::Label).size);
    label.format.align = Align::Start;
    label.format.left = style.space(1.2);
    label.mark.bold = true;
    let plain = TextFormat { bold: false, ..label.mark.clone() };
    let side = style.space(if style.large_print || style.furniture.mascot { 13.0 } else { 11.0 });
    let gap = style.space(4.0);
    let number = label.format.left + compositor.typesetter.width("= 0", &label.mark)? + pt(2.0);

    let fitting = (compositor.width / (side + number + gap / 2)).max(1) as usize;
    let per_row = count.div_ceil(count.div_ceil(fitting));
    let mut names = names(compositor, entry).unwrap_or_default();
    let mut widths = vec![number + gap; per_row];
    for (place, name) in names.iter_mut().enumerate() {
        name.push(' ');
        widths[place % per_row] =
            widths[place % per_row].max(number + compositor.typesetter.width(name, &plain)? + gap);
    }
    if widths.iter().map(|width| side + width).sum::<Twips>() - gap > compositor.width || names.is_empty() {
        names.clear();
        // Any room to spare goes between the pairs, so that each number clearly belongs to one picture.
        widths.fill((compositor.width / per_row as Twips - side).clamp(number, number + 2 * gap));
        widths[per_row - 1] = number + gap;
    }
    widths[per_row - 1] -= gap;

    let mut cells = Vec::new();
    for (place, symbol) in (1..=count as u8).enumerate() {
        let picture = glyphs
            .drawing(symbol, side - pt(1.0))
            .map_or(compositor.spacer(), |drawing| compositor.picture(drawing));
        let text = label
            .clone()
            .with_inlines(names.get(place).map(|name| plain.text(name)))
            .with_text(format!("= {symbol}"));
        cells.extend([picture, text].map(|mut paragraph| {
            paragraph.format.keep_next = true;
            Cell::new(vec![paragraph.into()])
        }));
    }
    cells.resize_with(cells.len().next_multiple_of(2 * per_row), || compositor.blank_cell());
    let rows =
        cells.chunks(2 * per_row).map(|row| Row::exact(side + style.space(0.8), row.to_vec())).collect();
    let columns = widths.into_iter().flat_map(|width| [side, width]).collect();
    // Two tables with nothing between them would become one.
    Ok(vec![Table::fixed(columns, rows).into(), compositor.gap(1.0)])
}

#[cfg(test)]
mod tests {
    use super::readable;

    #[test]
    fn only_names_that_somebody_chose_are_printed() {
        for (file, name) in [
            ("cat", "cat"),
            ("2 my_cat", "my cat"),
            ("01-Zoë", "Zoë"),
            ("pet 10", "pet 10"),
            ("image", "image"),
        ] {
            assert_eq!(readable(file).as_deref(), Some(name));
        }
        for file in
            ["IMG_2041", "DSC01", "PXL_20270104_101500", "1", "Screenshot 2027-01-04", "photo 1", "a1b2c3d4"]
        {
            assert_eq!(readable(file), None, "{file}");
        }
    }
}

//! What cells look like, in any sort of list.

/// Whether more than half of some items pass a test.
pub(in crate::input) fn is_most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(&T) -> bool) -> bool {
    items.into_iter().map(|item| if test(&item) { 1 } else { -1 }).sum::<isize>() > 0
}

/// Whether a character is of the scripts that put no spaces between words.
pub(in crate::input) fn is_east_asian(c: char) -> bool {
    const EMOJI: std::ops::Range<char> = '\u{1F000}'..'\u{20000}';
    c > '\u{2E80}' && !EMOJI.contains(&c)
}

/// Whether a cell only counts or marks its row, as "3" and "c)" do.
pub(in crate::input) fn is_counter(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic)
        || (cell.ends_with([')', '.']) && after_marker(&format!("{cell}\tx")) == Some("x"))
}

/// A line without the number, letter or bullet that a list gives it; `None` if it has none.
pub(in crate::input) fn after_marker(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = match line
        .strip_prefix(['-', '*', '•', '·', '◦', '▪', '‣', '–', '—', '☐', '□', '・', '\u{F0B7}'])
    {
        Some(rest) => rest,
        None => {
            let number = line.strip_prefix(['(', '#']).unwrap_or(line);
            let rest = number.trim_start_matches(char::is_numeric);
            let marked = rest.trim_start().strip_prefix(['.', ')', ':', '、', '．', '）']);
            let dashed = rest.strip_prefix(" - ").or(rest.strip_prefix("- ")).or(rest.strip_prefix('\t'));
            let after_letter = number.strip_prefix(|c: char| c.is_ascii_alphabetic());
            let lettered = after_letter
                .and_then(|rest| [") ", ")\t", ".\t"].iter().find_map(|end| rest.strip_prefix(end)));
            marked.or(dashed).filter(|_| rest.len() < number.len()).or(lettered)?
        }
    };
    Some(rest.trim_start()).filter(|rest| rest.contains(char::is_alphabetic))
}

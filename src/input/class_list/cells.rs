//! What a cell holds, judged by its text alone.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::Groups;
use crate::{
    input::table::{after_marker, heading_words, is_among, mentions},
    puzzles::parse_levels,
    user_text::fold,
};

// All as `heading_words` gives them.
/// Words of which a line of totals, or the like, is made.
const SUMMARY: &str = "total totals grand subtotal sum count average averages avg mean median overall whole \
    highest lowest class points possible max maximum min score marks date due weight number no of in on roll \
    pupils students children names boys girls male female males females end list report page test student \
    summe gesamt anzahl durchschnitt moyenne promedio media alumnos eleves итого всего 合计 合計";
/// Those of them that can be somebody's whole name.
const ALSO_NAMES: &str = "max min page marks mean sum no in on of roll grand media test";
/// Words that make a title of a line at the top.
const TITLE: &str = "class list register roster year grade school primary elementary academy kindergarten term classe clase klasse \
    klassenliste liste lista turma класс список синф";
/// Words that start a line about the list, if a number or a colon follows.
const LABEL: &str = "teacher teachers tutor room group table set form section period subject course printed generated \
    exported created updated page date total totals boys girls pupils students number count name note notes всего итого \
    учитель profesor profesora maestro maestra professeur enseignant lehrer lehrerin professor professora";
const CATEGORY: &str = "m f male female boy girl w d x м ж муж жен 男 女 y n yes no true false student pupil teacher \
    member owner active inactive enrolled present absent";
const STAFF: &str = "teacher teachers owner instructor staff ta assistant tutor observer organizer organiser \
    aide proctor designer admin administrator";
const OTHER_PEOPLE: &str = "staff teachers adults parents leavers withdrawn";
const PUPIL: &str = "student pupil member learner attendee";
/// The small words within names.
const PARTICLES: &str = "al bin bint binte binti da dalla das de degli del dela della delle dello delos den der di do dos \
    du e el la las le los ten ter van vande vanden vander von y zu";
const GONE: &str = "withdrawn inactive leaver transferred unenrolled dropped transferido transferida";
const PLACEHOLDER: &str = "n/a (blank) (empty) null none unknown undefined tba tbc tbd";
/// Chinese and Japanese titles end in one of these, with no space before it.
const TITLE_ENDINGS: [&str; 5] = ["名单", "名單", "名簿", "名册", "名冊"];
const HONORIFICS: &str = "mr mrs ms miss mx dr mme frau herr sra";

/// A name without the list's number before it, and without an address beside it.
pub(super) fn name_in(cell: &str) -> String {
    let numbered = cell
        .split_once(' ')
        .filter(|(number, rest)| number.chars().all(char::is_numeric) && !rest.contains(char::is_numeric));
    let text = after_marker(cell).or(numbered.map(|(_, rest)| rest)).unwrap_or(cell);
    let text = text.split_once('<').filter(|(_, rest)| rest.contains('@')).map_or(text, |(name, _)| name);
    let words: Vec<&str> = text.split_whitespace().filter(|word| !word.contains('@')).collect();
    words.join(" ").trim_matches([',', ';', ' ']).trim_end_matches(" -").into()
}

/// Whether a cell is no address, number, date or code.
pub(super) fn can_be_name(cell: &str) -> bool {
    let name = name_in(cell);
    // "Pupil7" stands for a name; "zsmith7" and "A1234" do not.
    let is_word = |word: &str| {
        let letters = word.trim_end_matches(char::is_numeric);
        let is_capitalised = letters.starts_with(char::is_uppercase) && letters.ends_with(char::is_lowercase);
        letters.contains(char::is_alphabetic)
            && !letters.contains(char::is_numeric)
            && (letters == word || is_capitalised)
    };
    let is_login = !name.contains(' ')
        && !name.contains(char::is_uppercase)
        && name
            .trim_matches('.')
            .split('.')
            .filter(|part| part.len() > 1 && part.starts_with(char::is_alphabetic))
            .count()
            > 1;
    let is_code = !name.contains(char::is_lowercase) && name.chars().filter(char::is_ascii_digit).count() > 2;
    let is_error = name.starts_with('#') && !name.contains(char::is_lowercase);
    let is_date_or_link = name.starts_with(char::is_numeric) || name.contains("://");
    let is_something_else = is_login || is_code || is_error || is_date_or_link;
    !is_something_else && name.split([' ', '-', '_', '/']).any(is_word)
}

/// Why a line that stands among the names is not one, where that is clear.
pub(super) fn not_a_pupil(text: &str, is_at_top: bool) -> Option<&'static str> {
    let text = &name_in(text);
    let words = heading_words(text.split('(').next().unwrap_or_default());
    let first = words.first()?;
    let is_number = |word: &String| word.starts_with(char::is_numeric);
    let has_number = words.iter().any(is_number);
    // "Student 7" is somebody.
    let is_stand_in = words.len() == 2 && has_number && is_among(first, "student name test");
    let is_summary = words.iter().all(|word| is_among(word, SUMMARY) || is_number(word))
        && words
            .iter()
            .any(|word| !is_number(word) && (!is_among(word, ALSO_NAMES) || (word == "page" && has_number)));
    let has_title_word = words.iter().any(|word| is_among(word, TITLE));
    let is_label = (is_among(first, LABEL) && !is_among(first, "table group set")) || is_among(first, TITLE);
    if is_stand_in {
        None
    } else if text.ends_with(':')
        || (text.starts_with('#') && is_at_top)
        || (has_title_word && (is_at_top || has_number))
        || TITLE_ENDINGS.iter().any(|ending| text.ends_with(ending))
    {
        Some("a title")
    } else if is_summary {
        Some("a total or a label")
    } else if (is_label && has_number)
        || (text.contains(':') && words.iter().any(|word| is_among(word, LABEL) || is_among(word, TITLE)))
    {
        Some("a label")
    } else {
        None
    }
}

/// Whether text reads like a remark: it has a colon, or several words that no name would have.
pub(super) fn is_remark(text: &str) -> bool {
    let is_small = |word: &&str| word.starts_with(char::is_lowercase) && !is_among(word, PARTICLES);
    let is_sentence = text.starts_with(char::is_uppercase) && text.split(' ').filter(is_small).count() > 2;
    !text.contains('(') && (text.contains(':') || is_sentence)
}

/// Whether text has a few words, none of them in small letters but the likes of "van".
pub(super) fn is_written_as_name(text: &str) -> bool {
    const MOST_WORDS: usize = 5;
    can_be_name(text)
        && !text.contains(char::is_numeric)
        && text.split(' ').count() <= MOST_WORDS
        && !text.split(' ').any(is_small_word)
}

/// Whether text ends, but does not start, in a small word, as "Pass mark" does.
pub(super) fn is_written_as_label(text: &str) -> bool {
    let last = text.rsplit_once(' ').filter(|_| before_aside(text).is_none()).map(|(_, last)| last);
    !text.starts_with(char::is_lowercase)
        && last.is_some_and(|last| last.chars().count() > 1 && is_small_word(last))
}

/// Such as "AL" or "ALee".
pub(super) fn is_abbreviated(text: &str) -> bool {
    let has_inner_capital = !text.contains([' ', '-']) && text.chars().skip(1).any(char::is_uppercase);
    has_inner_capital && (text.contains(char::is_lowercase) || text.chars().count() <= 3)
}

fn is_small_word(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase) && !is_among(word, PARTICLES)
}

/// The name before a last "(EAL)", "- nut allergy" or "*", if there is one.
pub(super) fn before_aside(text: &str) -> Option<&str> {
    let bracketed = text.split_once(['(', '[']).filter(|_| text.ends_with([')', ']']));
    let dashed = [" - ", " – ", " — "].iter().find_map(|dash| text.split_once(dash));
    bracketed.or(dashed).map(|(name, _)| name).or(text.strip_suffix('*'))
}

/// Whether a column has a few values again and again, as names would not.
pub(super) fn repeat<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let count = cells.clone().count();
    count >= 4 && 2 * cells.collect::<HashSet<_>>().len() <= count
}

fn is_one_of(cell: &str, list: &str) -> bool {
    is_among(&fold(cell), list)
}

/// Such as a gender, a role, or yes or no.
pub(super) fn is_category(cell: &str) -> bool {
    is_one_of(cell, CATEGORY)
}

pub(super) fn is_staff_role(cell: &str) -> bool {
    is_one_of(cell, STAFF)
}

pub(super) fn is_pupil_role(cell: &str) -> bool {
    is_one_of(cell, PUPIL)
}

/// Such as "Guardian" or "Student teacher", but not "New student".
pub(super) fn is_other_role(cell: &str) -> bool {
    !cell.is_empty() && (!mentions(cell, PUPIL) || mentions(cell, STAFF))
}

/// A subheading such as "Staff:".
pub(super) fn heads_other_people(cell: &str) -> bool {
    is_one_of(cell.trim_end_matches(':'), OTHER_PEOPLE)
}

/// A status such as "Withdrawn".
pub(super) fn says_gone(cell: &str) -> bool {
    is_one_of(cell, GONE)
}

/// What a program or a person writes where there is no name.
pub(super) fn is_placeholder(name: &str) -> bool {
    is_one_of(name, PLACEHOLDER)
}

/// Such as "Red table" or "Group A".
pub(super) fn names_a_group(name: &str) -> bool {
    name.split(' ').count() == 2 && name.split(' ').any(|word| is_one_of(word, "table group set team"))
}

/// Whether a character is of the scripts that put no space between the parts of a name.
pub(super) fn is_east_asian(c: char) -> bool {
    c > '\u{2E80}'
}

pub(super) fn has_honorific(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(first, _)| is_one_of(first.trim_end_matches('.'), HONORIFICS))
}

/// A spreadsheet may write 3 as 3.0, a teacher as "Level 3", and a Japanese keyboard as ３.
pub(super) fn levels(cell: &str, groups: &Groups) -> Option<Vec<u8>> {
    let plain = |text: &str| fold(text).nfkc().collect::<String>();
    let cell = plain(cell);
    if let Some((_, levels)) = groups.iter().find(|(name, _)| plain(name) == cell) {
        return Some(levels.clone());
    }
    let level = cell.trim_start_matches("level").trim();
    let whole = level.replace(",0", ".0").parse::<f32>().map_or(level.into(), |number| number.to_string());
    parse_levels(&whole).ok()
}

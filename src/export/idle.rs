//! Settings that the user gave and that can have no effect. Each gets a note, or a warning if
//! something of theirs, such as a subtitle, is then missing from the pages.

use std::sync::Arc;

use super::target::{Format, Target};
use crate::{
    compose::Design,
    puzzles::{Generator, Kind, kinds, words::WordGenerator},
    remarks::Remarks,
    select::Entry,
    settings::{Chapters, Group, Key, Rules, Settings},
};

/// Settings that do nothing unless something else holds.
struct Condition {
    keys: Vec<Key>,
    is_met: bool,
    /// Ends the sentence "--flag does nothing ...".
    otherwise: String,
}

fn needs(keys: &[Key], is_met: bool, what: &str) -> Condition {
    Condition { keys: keys.into(), is_met, otherwise: format!("without {what}") }
}

fn yields(keys: &[Key], is_beaten: bool, to: &str) -> Condition {
    Condition { keys: keys.into(), is_met: !is_beaten, otherwise: format!("with {to}") }
}

/// What is known as soon as a book is designed.
pub(crate) fn of_design(design: &Design) -> Remarks {
    let settings = &design.settings;
    let mut remarks = Remarks { warnings: unmet(settings, losses(design)), ..Remarks::default() };
    if settings.author.is_none() && settings.running_head.iter().any(|head| head.contains("{author}")) {
        remarks.warn("--running-head's {author} does nothing without --author");
    }
    remarks
}

/// What is known once it has puzzles and files. `targets` are the files other than manifests.
pub(super) fn of_export(design: &Design, entries: &[Arc<Entry>], targets: &[Target]) -> Remarks {
    let settings = &design.settings;
    let hints = needs(&[Key::Hints], targets.iter().any(Target::has_puzzle_pages), "a PDF or DOCX file");
    let mut conditions = of_files(targets);
    conditions.extend(of_puzzles(settings, entries));
    conditions.extend(of_kinds(settings, entries));
    conditions.extend(of_pages(design));
    Remarks { warnings: unmet(settings, vec![hints]), notes: unmet(settings, conditions) }
}

/// A sentence for each condition that is not met. Only the first names a key.
fn unmet(settings: &Settings, conditions: Vec<Condition>) -> Vec<String> {
    // An empty value takes a setting back.
    let is_given =
        |key: &Key| settings.given.get(key).is_some_and(|values| !values.concat().trim().is_empty());
    let (mut sentences, mut named) = (Vec::new(), Vec::new());
    for Condition { mut keys, otherwise, .. } in conditions.into_iter().filter(|it| !it.is_met) {
        keys.retain(|key| settings.asks_for(*key) && is_given(key) && !named.contains(key));
        let flags: Vec<String> = keys.iter().map(|key| format!("--{}", key.name())).collect();
        match &flags[..] {
            [] => {}
            [flag] => sentences.push(format!("{flag} does nothing {otherwise}")),
            [others @ .., last] => {
                sentences.push(format!("{} and {last} do nothing {otherwise}", others.join(", ")));
            }
        }
        named.extend(keys);
    }
    sentences
}

/// The conditions without which something of the user's is missing from the pages.
fn losses(design: &Design) -> Vec<Condition> {
    const PICTURE_PUZZLES: &str = "picture puzzles (--kind animal)";
    let Design { settings, kinds, art, .. } = design;
    let has_symbols = !settings.symbols.is_empty();
    let has_picture_kind = kinds.iter().any(|kind| kind.has_pictures());
    let shows_pictures = kinds.iter().any(|kind| art.is_pictured(kind))
        || settings.is(Key::Poster)
        || (kinds.iter().any(|kind| kind.gallery.is_some()) && !has_picture_kind);
    let has_front = design.has_title_page() || design.cover.is_some();
    let shows_author = has_front
        || design.has_copyright_page()
        || settings.running_head.iter().any(|head| head.contains("{author}"));
    vec![
        needs(&[Key::Tiles], has_picture_kind || has_symbols, PICTURE_PUZZLES),
        needs(
            &[Key::Animals, Key::Pictures],
            shows_pictures,
            if has_symbols { "picture puzzles that --symbols leaves alone" } else { PICTURE_PUZZLES },
        ),
        needs(&[Key::Crop], settings.pictures.is_some(), "--pictures"),
        needs(&[Key::Every], settings.start_date.is_some(), "--start-date"),
        needs(&[Key::RightToLeft], settings.folded(), "--booklet"),
        needs(&[Key::Group, Key::SamePuzzles], settings.names.is_some(), "--names"),
        needs(&[Key::Blurb], design.cover.is_some(), "--print-cover"),
        needs(&[Key::Subtitle, Key::CoverPicture], has_front, "--cover or --contents"),
        needs(&[Key::Author], shows_author, "--cover or --contents"),
    ]
}

/// Whether a key shows only on pages, and not in a picture of one grid or in a manifest.
fn is_for_pages(key: Key) -> bool {
    match key {
        Key::Title | Key::Owner | Key::Lang | Key::Hide | Key::LargePrint | Key::AccentGrids => false,
        Key::Letterhead | Key::Logo | Key::HeadingFont | Key::StartDate | Key::Every | Key::Tiles => true,
        _ => matches!(key.spec().group, Group::Style | Group::Pages | Group::Matter | Group::Publishing),
    }
}

fn of_files(targets: &[Target]) -> Vec<Condition> {
    let has = |format: Format| targets.iter().any(|target| target.format == format);
    // A manifest alone tells the pages that the book would have.
    let has_pages = targets.is_empty() || has(Format::Pdf) || has(Format::Docx);
    let has_answers = targets.is_empty()
        || targets.iter().any(|target| target.contents.answers && target.format.has_pages());
    let for_pages: Vec<Key> = Key::ALL.iter().copied().filter(|&key| is_for_pages(key)).collect();
    vec![
        needs(&for_pages, has_pages, "a PDF or DOCX file"),
        needs(&[Key::Booklet, Key::OneSided], has_pages, "a PDF file"),
        needs(&[Key::RightToLeft, Key::Tags], has(Format::Pdf), "a PDF file"),
        needs(&[Key::AnswersPerPage], has_answers, "pages of answers"),
        needs(&[Key::Ppi], has(Format::Png), "a .png file"),
    ]
}

fn of_puzzles(settings: &Settings, entries: &[Arc<Entry>]) -> Vec<Condition> {
    let any = |test: &dyn Fn(&Entry) -> bool| entries.iter().any(|entry| test(entry));
    let word_kinds = |keys: &[Key], takes: fn(&WordGenerator) -> bool| {
        let heeds = |kind: &Kind| matches!(kind.generator, Generator::Words(generator) if takes(generator));
        let names: Vec<&str> = kinds().filter(|kind| heeds(kind)).map(|kind| kind.name).collect();
        needs(keys, any(&|entry| heeds(entry.slot.kind)), &format!("--kind {}", names.join(" or ")))
    };
    let (first, is_given, is_class) = (&entries[0], !settings.from.is_empty(), settings.names.is_some());
    let is_mixed =
        any(&|entry| entry.slot.kind != first.slot.kind || entry.slot.section != first.slot.section);
    let levels = settings.whole.levels.as_deref().unwrap_or_default();
    let has_level = any(&|entry| entry.slot.level.is_some_and(|level| levels.contains(&level)));
    let reads_list = is_class || settings.has_word_puzzles();
    vec![
        yields(&[Key::WordsPerPuzzle, Key::Grid, Key::Case, Key::Bank], is_given, "--from"),
        word_kinds(&[Key::WordsPerPuzzle, Key::Case], |_| true),
        word_kinds(&[Key::Grid], |generator| generator.takes_grid),
        word_kinds(&[Key::Bank], |generator| generator.takes_bank),
        needs(&[Key::Interleave, Key::Mix], is_mixed, "several kinds or sections"),
        yields(
            &[Key::Level],
            is_class && !has_level && first.slot.subject.is_none(),
            "a class list that gives every pupil's level",
        ),
        yields(
            &[Key::Level, Key::Group],
            !any(&|entry| entry.slot.subject.is_none()),
            "--practice or --words, which choose the questions",
        ),
        yields(&[Key::SamePuzzles], !any(&|entry| entry.puzzle.set().is_none()), "bingo or --poster"),
        needs(&[Key::NameColumn], is_class, "--names"),
        needs(&[Key::Sheet], reads_list, "a workbook for --names or --words"),
    ]
}

/// The keys that only some kinds heed, and only in making new puzzles.
fn of_kinds(settings: &Settings, entries: &[Arc<Entry>]) -> Vec<Condition> {
    let mut conditions = Vec::new();
    for &key in Key::ALL {
        let heeds = |kind: &Kind| kind.heeds.contains(&key.name());
        let mut names: Vec<&str> = kinds().filter(|kind| heeds(kind)).map(|kind| kind.name).collect();
        names.dedup();
        if !names.is_empty() {
            let is_heeded = entries.iter().any(|entry| heeds(entry.slot.kind));
            conditions.push(yields(&[key], !settings.from.is_empty(), "--from"));
            conditions.push(needs(&[key], is_heeded, &format!("--kind {}", names.join(" or "))));
        }
    }
    conditions
}

fn of_pages(design: &Design) -> Vec<Condition> {
    let settings = &design.settings;
    let by_difficulty = settings.chapters == Chapters::ByDifficulty;
    let is_class = settings.names.is_some();
    let has_title_page = design.has_title_page();
    let has_plain_heading =
        !settings.is(Key::Banner) || has_title_page || design.is_for_sale() || !settings.closing.is_empty();
    let teaches_apart =
        settings.has_front(Key::HowToPlay, is_class) && !is_class && settings.rules != Rules::EveryPage;
    vec![
        yields(&[Key::NameLine], is_class, "--names, which prints each pupil's name"),
        yields(&[Key::Rules], settings.instructions.is_some(), "--instructions"),
        yields(&[Key::Rules], teaches_apart, "--how-to-play, unless it is every-page"),
        yields(&[Key::PartOpeners], design.is_handout(), "--names or --name-line"),
        yields(&[Key::PartOpeners], settings.is(Key::Interleave), "--interleave"),
        yields(&[Key::PartOpeners, Key::Chapters], settings.is(Key::Mix), "--mix"),
        needs(
            &[Key::Ages],
            settings.has_front(Key::Cover, is_class) || design.cover.is_some(),
            "--cover or --print-cover",
        ),
        needs(&[Key::PartOpeners], has_title_page, "--cover or --contents"),
        yields(&[Key::Ornaments], !has_plain_heading, "--banner"),
        yields(
            &[Key::Tags],
            settings.is(Key::Kdp) || settings.folded(),
            "--kdp or a booklet, which have none",
        ),
        yields(&[Key::Background], settings.is(Key::Kdp), "--kdp; choose --stock cream instead"),
        needs(&[Key::Stock], design.is_for_sale(), "--kdp or --print-cover"),
        yields(&[Key::Stars], design.hidden.levels, "--hide levels"),
        yields(&[Key::Chapters], by_difficulty && design.hidden.levels, "--hide levels"),
    ]
}

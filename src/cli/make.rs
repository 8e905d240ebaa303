//! Making a book: its flags, which are the keys of a template, and what is said when it is done.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint};

use super::{Console, progress::Bar};
use crate::{
    Book, Result,
    book::{LANGUAGES, Origin, SWITCHES, Settings, Switch},
    output::Report,
    puzzles,
};

/// From the Unicode CLDR.
const LETTER_COUNTRIES: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];
const REPEATABLE: [&str; 6] = ["output", "from", "exclude", "font", "only", "running-head"];
/// Lists whose repeated flags add up, as commas do.
const CUMULATIVE: [&str; 5] = ["kind", "level", "hide", "animals", "group"];

/// A key, the name of its value (none for a switch), and its help.
type Flag = (&'static str, &'static str, &'static str);

/// Under each heading, the flags of `-h` and then those that only `--help` shows.
const FLAGS: [(&str, &[Flag], &[Flag]); 5] = [
    (
        "Puzzles",
        &[
            (
                "level",
                "LEVELS",
                "From 1 to 10: 5, 5..8 (inclusive), 1,3,5, or beginner, easy, medium, hard, expert [default: 3..6]",
            ),
            ("count", "N", "Puzzles of each kind and level [default: 5]"),
            ("total", "N", "Instead of --count: this many in all"),
            (
                "kind",
                "KINDS",
                "KIND[:SIZE],...: animal, sudoku, diagonal, jigsaw, killer, tictactoe, snake [default: animal,sudoku]",
            ),
            ("seed", "TEXT", "The same seed gives the same puzzles [default: a new one]"),
            ("from", "INPUT", "Print these puzzles: a file, a manifest, a book, a code or a grid"),
            ("exclude", "INPUT", "Never use these puzzles"),
            ("hints", "", "Add pages of hints before the answers"),
        ],
        &[("first-number", "N", "The number of the first puzzle [default: 1]")],
    ),
    (
        "Files",
        &[
            (
                "output",
                "FILE",
                ".pdf, .docx, .json, .txt, .png or .svg; {level}, {kind}, {name} or {number} splits it [default: book.pdf]",
            ),
            ("answers", "FILE", "Put the answers in a file of their own"),
            ("json", "", "Print the manifest"),
            ("booklet", "", "Two pages a side, to fold and staple"),
        ],
        &[
            ("one-sided", "", "A booklet's fronts and backs as two files"),
            ("kdp", "", "Meet Amazon KDP's rules for interiors"),
            ("ppi", "N", "Pixels to the inch of .png files [default: 300]"),
        ],
    ),
    (
        "Pages",
        &[
            ("title", "TEXT", "The book's title"),
            (
                "paper",
                "PAPER",
                "a4, a3, a5, letter, legal, 6x9in, 170x240mm [default: a4, or PUZZLEBOOK_PAPER]",
            ),
            ("per-page", "N", "1, 2, 4, 6, 9 or 12 puzzles a page [default: 2]"),
            ("lang", "CODE", "The language of the pages [default: en]"),
            ("ink", "INK", "colour, grey or outline [default: colour]"),
            ("hide", "WHAT", "Leave out any of levels,codes,seed"),
        ],
        &[
            ("answers-per-page", "N", "The same for answers [default: 12]"),
            ("font", "FILE", "A font for characters that the built-in one lacks"),
            ("ignore-system-fonts", "", "Never use the machine's fonts"),
            ("large-print", "", "Nothing under 18 pt, and heavier lines"),
            ("two-sided", "", "Mirrored margins, and answers on sheets of their own"),
            ("margin", "LENGTH", "All four margins, such as 15mm or 0.5in"),
            ("margin-top", "LENGTH", "The top margin"),
            ("margin-bottom", "LENGTH", "The bottom margin"),
            ("margin-inside", "LENGTH", "The margin at the binding"),
            ("margin-outside", "LENGTH", "The margin away from the binding"),
            ("accent", "COLOUR", "The colour of headings, such as \"#1F5F8B\""),
            (
                "running-head",
                "TEXT",
                "At the top of each page, with {title}, {author} or {section}; twice for left and right",
            ),
            ("logo", "FILE", "A picture at the top of each page"),
        ],
    ),
    (
        "Classroom",
        &[
            ("names", "FILE", "A named sheet for each pupil in a list, CSV or XLSX file"),
            ("group", "GROUPS", "The levels of the list's groups: red=2,blue=4"),
            ("only", "NAME", "Reprint one pupil's sheets; needs the --seed of the first printing"),
            ("tiles", "", "Pictures to cut out, under each picture puzzle"),
            ("animals", "NAMES", "The animals to use: cat,frog,owl,pig"),
            ("pictures", "DIR", "Use the pictures in this folder instead"),
        ],
        &[
            ("same-puzzles", "", "Give every pupil of a level the same puzzles"),
            ("name-line", "", "A line for the name and date on every sheet"),
        ],
    ),
    (
        "Front of the book",
        &[],
        &[
            ("subtitle", "TEXT", "Under the title"),
            ("author", "TEXT", "Under the subtitle"),
            ("cover", "", "A title page of its own"),
            ("cover-picture", "FILE", "The picture under the title"),
            ("copyright", "TEXT", "Add a copyright page with this text"),
            ("contents", "", "An opening page with the contents"),
            ("how-to-play", "", "A page with a worked example before each kind"),
            ("rules", "WHERE", "once, every-page or none"),
        ],
    ),
];

fn flags() -> impl Iterator<Item = &'static Flag> {
    FLAGS.iter().flat_map(|(_, short, long)| short.iter().chain(*long))
}

/// The `--no-` form of a switch. Of the two, the last one given wins.
fn negation(key: &'static str) -> Arg {
    Arg::new(format!("no-{key}"))
        .long(format!("no-{key}"))
        .action(ArgAction::SetTrue)
        .overrides_with(key)
        .hide(true)
}

pub(super) fn add_flags(mut command: Command) -> Command {
    let template = Arg::new("template")
        .long("template")
        .value_name("NAME|FILE")
        .value_parser(clap::value_parser!(PathBuf));
    command = command.arg(
        template
            .help_heading(FLAGS[0].0)
            .help("book, worksheet, large-print, booklet, kdp-6x9, activity, or a TOML file"),
    );
    for (heading, short, long) in FLAGS {
        for flag @ &(key, value, help) in short.iter().chain(long) {
            let argument =
                Arg::new(key).long(key).help(help).help_heading(heading).hide_short_help(long.contains(flag));
            command = match value {
                "" => command.arg(argument.action(ArgAction::SetTrue)).arg(negation(key)),
                _ => command.arg(with_value(argument.value_name(value), key, value)),
            };
            if key == "answers" {
                command = command
                    .arg(negation(key).hide(false).help("Leave the answers out").help_heading(heading));
            }
        }
    }
    command.args(["quiet", "strict"].map(negation))
}

fn with_value(argument: Arg, key: &str, value: &str) -> Arg {
    let several = REPEATABLE.contains(&key) || CUMULATIVE.contains(&key);
    let argument = argument
        .action(if several { ArgAction::Append } else { ArgAction::Set })
        .allow_negative_numbers(true);
    match (key, value) {
        ("count", _) => argument.short('n').conflicts_with("total"),
        ("output", _) => argument.short('o').value_hint(ValueHint::FilePath),
        ("animals", _) => argument.conflicts_with("pictures").long_help(format!(
            "The animals to use, from {}",
            crate::pictures::built_in::default_animals(16, None).join(", ")
        )),
        ("kind", _) => {
            let levels: Vec<String> = puzzles::kinds()
                .map(|kind| format!("  {:<12} levels {}", kind.to_string(), kind.level_list()))
                .collect();
            argument.long_help(format!(
                "KIND[:SIZE],... The first size of each is its default [default: animal,sudoku]\n{}",
                levels.join("\n")
            ))
        }
        ("lang", _) => argument.long_help(format!(
            "The language of the pages: {} [default: en]",
            LANGUAGES.iter().map(|language| language.0).collect::<Vec<_>>().join(", ")
        )),
        (_, "FILE" | "INPUT") => argument.value_hint(ValueHint::FilePath),
        (_, "DIR") => argument.value_hint(ValueHint::DirPath),
        _ => argument,
    }
}

fn settings(matches: &ArgMatches) -> Result<Settings> {
    let mut settings = Settings::from_template(
        matches.get_one::<PathBuf>("template").map_or(Path::new("book"), PathBuf::as_path),
    )?;
    let mut set = |key: &str, values: Vec<String>| {
        settings.set(key, &values, Origin::Flag).map_err(|error| error.about(format_args!("--{key}")))
    };
    for &(key, ..) in flags().filter(|flag| !flag.1.is_empty()) {
        matches.get_many::<String>(key).map_or(Ok(()), |values| set(key, values.cloned().collect()))?;
    }
    for key in SWITCHES.iter().map(|switch| switch.0).chain(["answers"]) {
        if matches.get_flag(&format!("no-{key}")) {
            set(key, vec!["false".into()])?;
        } else if key != "answers" && matches.get_flag(key) {
            set(key, vec!["true".into()])?;
        }
    }
    Ok(settings)
}

/// The first free name of `book.pdf`, `book-2.pdf`, and so on.
pub(super) fn free_name(stem: &str) -> PathBuf {
    let name = |number| {
        PathBuf::from(if number == 1 { format!("{stem}.pdf") } else { format!("{stem}-{number}.pdf") })
    };
    let is_free = |path: &PathBuf| {
        [false, true]
            .into_iter()
            .flat_map(|halves| crate::output::pdf_paths(path, halves))
            .all(|file| file.symlink_metadata().is_err())
    };
    (1..).map(name).find(is_free).unwrap_or_default()
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Report> {
    let settings = settings(matches)?;
    let console = Console {
        quiet: settings.is(Switch::Quiet),
        jobs: console.jobs.or(settings.jobs.map(|jobs| jobs as u16)),
        ..*console
    };
    console.start_threads()?;
    super::clean_up_when_stopped();
    let outputs = if settings.output.is_empty() { vec![free_name("book")] } else { settings.output.clone() };
    let (json, wants_letter) = (settings.is(Switch::Json), settings.paper.is_none() && in_letter_country());
    let bar = Bar::new(console.quiet);
    let book = Book::build(settings, &outputs, &bar)?;
    let (report, index) = book.write_all(&outputs, &bar)?;
    drop(bar);
    let seed = book.seed().map(|seed| format!(", seed {seed}")).unwrap_or_default();
    console.conclude_report(&report, &super::counted(book.puzzle_count(), "puzzle"), &seed);
    if wants_letter && report.files().iter().any(|file| file.pages().is_some()) {
        console
            .note("hint: the pages are A4; for US Letter add --paper letter, or set PUZZLEBOOK_PAPER=letter");
    }
    if json {
        let mut output = BufWriter::new(io::stdout().lock());
        book.write_manifest(&index, &mut output)?;
        output.flush()?;
    }
    Ok(report)
}

pub(super) fn in_letter_country() -> bool {
    let from_environment = ["LC_ALL", "LC_PAPER", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|locale| !locale.is_empty());
    let locale = from_environment.or_else(sys_locale::get_locale).unwrap_or_default();
    locale.split(['_', '-', '.', '@']).skip(1).any(|part| LETTER_COUNTRIES.contains(&part))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn flags_and_template_keys_are_the_same_and_all_documented() {
        let flags: BTreeSet<&str> =
            super::flags().map(|flag| flag.0).chain(["jobs", "quiet", "strict"]).collect();
        assert_eq!(flags, crate::book::KEYS.iter().copied().collect());
        for key in flags {
            assert!(crate::book::TEMPLATES[0].1.contains(&format!("{key} = ")), "book.toml lacks {key}");
            assert!(
                include_str!("../../docs/reference.md").contains(&format!("`{key}`")),
                "the reference lacks {key}"
            );
        }
    }
}

//! A few plain questions, for somebody who knows no flags.

mod offers;
mod prompt;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::{Console, console::printable, make};
use crate::{
    Error, Result,
    language::Language,
    pictures::theme::Theme,
    puzzles::{Kind, audience},
    settings::{Key, Origin, Settings, parse},
    world::{Destination, World, disk::Staging},
};
use offers::{Age, OFFERS, Offer};
use prompt::{answer, ask, confirm};

pub(super) fn run(console: &Console) -> Result<ExitCode> {
    writeln!(io::stdout(), "Let's make some puzzles. Press Enter to take the answer in [brackets].\n")?;
    let code = console.conclude(interview().and_then(|flags| make_and_tell(&flags, console)));
    // A window that a double click opened would close before it could be read.
    if cfg!(windows) {
        let _ = answer("Press Enter to close", "");
    }
    Ok(code)
}

/// Flags without their dashes, each with its value unless it is a switch.
#[derive(Default)]
struct Flags(Vec<(&'static str, Option<String>)>);

impl Flags {
    fn set(&mut self, name: impl Into<&'static str>, value: impl Into<String>) {
        self.0.push((name.into(), Some(value.into())));
    }

    /// Asks for a key's value until it is a sound one.
    fn ask(&mut self, key: Key, question: &str, usual: &str) -> Result<()> {
        let value = ask(question, usual, |text| {
            Settings::usual().set(key, &[text.into()], Origin::Flag).map(|()| text.to_owned())
        })?;
        if !value.is_empty() {
            self.set(key, value);
        }
        Ok(())
    }
}

fn interview() -> Result<Flags> {
    for (offer, number) in OFFERS.iter().zip(1..) {
        writeln!(io::stdout(), "  {number}. {}", offer.label)?;
    }
    let offer = &OFFERS[ask("What would you like?", "1", |text| parse::number(text, 1..=OFFERS.len()))? - 1];
    let mut flags = Flags::default();
    flags.set("template", offer.template);
    ask_for_puzzles(offer, &mut flags)?;
    if offer.is_for_children {
        flags.ask(
            Key::Theme,
            &format!("Which theme: {}?", Theme::names().join(", ")),
            Theme::all()[0].name,
        )?;
        if offer.takes_tiles && confirm("With pictures to cut out and stick in?", false)? {
            flags.0.push((Key::Tiles.name(), None));
        }
        if confirm("In black and white, to copy and colour in?", false)? {
            flags.set(Key::Ink, "outline");
        }
    }
    let paper = World::system().variable("PUZZLEBOOK_PAPER");
    let paper = paper.as_deref().unwrap_or(if make::in_letter_country() { "letter" } else { "a4" });
    flags.ask(Key::Paper, "Which paper, a4 or letter?", paper)?;
    ask_for_files(offer, &mut flags)?;
    flags.set(Key::Seed, super::fresh_seed());
    Ok(flags)
}

fn ask_for_puzzles(offer: &Offer, flags: &mut Flags) -> Result<()> {
    if offer.takes_words {
        let words =
            ask("Which words? Type them with commas between, or give a file:", "", |text| match text {
                "" => Err(Error::new("It takes at least one word")),
                _ => Ok(text.to_owned()),
            })?;
        flags.set(Key::Words, words);
    }
    let level = ask_for_age(offer, flags)?.map_or(offer.level.into(), |level| level.to_string());
    if !level.is_empty() {
        flags.ask(Key::Level, "How hard, from 1 (easiest) to 10?", &level)?;
    }
    if !offer.total.is_empty() {
        flags.ask(Key::Total, "How many puzzles?", offer.total)?;
    }
    if offer.template == "daily" {
        flags.ask(
            Key::StartDate,
            "Which is the first day, as in 2027-01-04? Leave it empty for no dates.",
            "",
        )?;
    }
    Ok(())
}

/// The lowest level that any of the offer's kinds has for an age.
fn template_level(offer: &Offer, flags: &Flags, age: u8) -> Result<Option<u8>> {
    let mut settings = Settings::from_template(&World::system(), Path::new(offer.template))?;
    if let Some((_, words)) = flags.0.iter().find(|(name, _)| *name == Key::Words.name()) {
        settings.set(Key::Words, words.as_slice(), Origin::Flag)?;
    }
    let kinds = settings.parts().iter().flat_map(|part| settings.kinds_of(part));
    Ok(kinds.filter_map(|kind| kind.level_for_age(age)).min())
}

/// Gives the level for the children's age, if the offer goes by one.
fn ask_for_age(offer: &Offer, flags: &mut Flags) -> Result<Option<u8>> {
    if offer.age == Age::NotAsked {
        return Ok(None);
    }
    let age = ask("How old are the children?", "6", |text| parse::number(text, 2..=120))? as u8;
    if offer.age == Age::Level {
        return template_level(offer, flags, age);
    }
    let kind = ask_for_kind(age)?;
    flags.set(Key::Kind, kind.to_string());
    Ok(kind.level_for_age(age))
}

fn ask_for_kind(age: u8) -> Result<&'static Kind> {
    let english = Language::new("en");
    let mut offered = Vec::new();
    for group in audience::GROUPS {
        let suited: Vec<_> = audience::kinds_in(group).filter(|kind| kind.suits_age(age)).collect();
        if !suited.is_empty() {
            writeln!(io::stdout(), "For {group}:")?;
        }
        for kind in suited {
            offered.push(kind);
            let name = english.word(&format!("kind-{}", kind.name));
            writeln!(io::stdout(), "  {:2}. {name}", offered.len())?;
        }
    }
    Ok(offered[ask("Which kind?", "1", |text| parse::number(text, 1..=offered.len()))? - 1])
}

fn ask_for_files(offer: &Offer, flags: &mut Flags) -> Result<()> {
    let are_sheets = offer.is_for_children && offer.age != Age::NotAsked;
    let apart = confirm("The answers in a file of their own?", are_sheets)?;
    let key_of = |path: &Path| {
        let (stem, extension) = (path.file_stem().unwrap_or_default(), path.extension().unwrap_or_default());
        path.with_file_name(format!("{}-answers.{}", stem.display(), extension.display()))
    };
    let (usual, _) = make::free_name(if are_sheets { "worksheets" } else { "book" })?;
    let path = ask("What shall the file be called (.pdf or .docx)?", &usual.to_string_lossy(), |name| {
        let has_extension =
            [".pdf", ".docx"].iter().any(|extension| name.to_lowercase().ends_with(extension));
        let path = PathBuf::from(if has_extension { name.into() } else { format!("{name}.pdf") });
        let files = if apart { vec![path.clone(), key_of(&path)] } else { vec![path.clone()] };
        if let Some(taken) = files.iter().find(|file| file.exists()) {
            return Err(
                Error::new(format!("{} is already there", taken.display())).with_hint("choose another name")
            );
        }
        Staging::default().check(&files, &[]).map(|()| path)
    })?;
    flags.set(Key::Output, path.to_string_lossy());
    if apart {
        flags.set(Key::Answers, key_of(&path).to_string_lossy());
    }
    Ok(())
}

fn make_and_tell(flags: &Flags, console: &Console) -> Result<ExitCode> {
    let mut arguments = vec!["puzzlebook".to_owned()];
    let mut shown = arguments.clone();
    for (name, value) in &flags.0 {
        arguments
            .push(format!("--{name}{}", value.as_ref().map(|value| format!("={value}")).unwrap_or_default()));
        shown.push(match value {
            // After a space, it would be taken for another flag.
            Some(value) if value.starts_with('-') => format!("--{name}={}", quoted(value)),
            Some(value) => format!("--{name} {}", quoted(value)),
            None => format!("--{name}"),
        });
    }
    let matches =
        super::command().try_get_matches_from(arguments).map_err(|error| Error::usage(error.to_string()))?;
    let report = make::run(&matches, console)?;
    let mut output = io::stdout();
    writeln!(output)?;
    for file in report.files() {
        writeln!(output, "Your file is {}", printable(&std::path::absolute(file.path())?.to_string_lossy()))?;
    }
    writeln!(output, "This command makes the same again:\n  {}", printable(&shown.join(" ")))?;
    Ok(ExitCode::SUCCESS)
}

/// A value as a shell takes it, without running or expanding any of it.
fn quoted(value: &str) -> String {
    if value.chars().all(|c| c.is_ascii_alphanumeric() || "-./_".contains(c)) {
        return value.into();
    }
    if !value.contains(['"', '$', '`', '!', '%']) && (cfg!(windows) || !value.contains('\\')) {
        return format!("\"{value}\"");
    }
    // PowerShell doubles a quote within quotes.
    format!("'{}'", value.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn a_shown_value_comes_through_a_shell_unchanged() {
        for value in ["a.pdf", "my sheets", "it's $(exit 1)", "`x` \"y\" \\ !", "Zoë;*"] {
            let script = format!("printf %s {}", super::quoted(value));
            assert_eq!(
                std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout,
                value.as_bytes()
            );
        }
    }
}

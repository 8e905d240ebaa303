//! A few plain questions, for somebody who knows no flags.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{Console, console::printable, make};
use crate::{
    Error, Result,
    settings::{Key, Origin, Settings},
    world::{Destination, disk::Staging},
};

/// What can be made: how it is offered, its template, its usual level and its usual number of puzzles.
const CHOICES: [(&str, &str, &str, &str); 4] = [
    ("Animal worksheets, one puzzle a sheet", "worksheet", "3", "28"),
    ("A book of animal and number Sudokus", "book", "3..6", "40"),
    ("A children's activity book", "activity", "", ""),
    ("A large-print book for adults", "large-print", "2..5", "20"),
];

pub(super) fn run(console: &Console) -> Result<ExitCode> {
    writeln!(io::stdout(), "Let's make some puzzles. Press Enter to take the answer in [brackets].\n")?;
    let code = console.conclude(interview().and_then(|arguments| make_and_tell(&arguments, console)));
    // A window that a double click opened would close before it could be read.
    if cfg!(windows) {
        let _ = answer("Press Enter to close", "");
    }
    Ok(code)
}

fn interview() -> Result<Vec<String>> {
    for (choice, number) in CHOICES.iter().zip(1..) {
        writeln!(io::stdout(), "  {number}. {}", choice.0)?;
    }
    let pick = |text: &str| text.parse::<usize>().ok().and_then(|number| CHOICES.get(number.checked_sub(1)?));
    let chosen = ask("What would you like?", "1", |text| {
        pick(text).map(drop).ok_or_else(|| Error::new("Type a number from 1 to 4"))
    })?;
    let &(_, template, level, total) = pick(&chosen).unwrap_or(&CHOICES[0]);
    let questions = [
        (Key::Level, "How hard, from 1 (easiest) to 10?", level),
        (Key::Total, "How many puzzles?", total),
        (
            Key::Paper,
            "Which paper, a4 or letter?",
            &std::env::var("PUZZLEBOOK_PAPER")
                .unwrap_or(if make::in_letter_country() { "letter" } else { "a4" }.into()),
        ),
    ];
    let mut arguments = vec!["--template".to_owned(), template.into()];
    for (key, question, usual) in questions.into_iter().filter(|question| !question.2.is_empty()) {
        arguments.extend([
            format!("--{}", key.name()),
            ask(question, usual, |text| Settings::default().set(key, &[text.into()], Origin::Flag))?,
        ]);
    }
    let (usual, _) = make::free_name(if template == "worksheet" { "worksheets" } else { "book" })?;
    let with_extension = |name: &str| {
        let known = [".pdf", ".docx"].iter().any(|extension| name.to_lowercase().ends_with(extension));
        PathBuf::from(if known { name.into() } else { format!("{name}.pdf") })
    };
    let is_new = |name: &str| match with_extension(name) {
        path if path.exists() => {
            Err(Error::new("That file is already there").with_hint("choose another name"))
        }
        path => Staging::default().check(&[path], &[]),
    };
    let name = with_extension(&ask(
        "What shall the file be called (.pdf or .docx)?",
        &usual.to_string_lossy(),
        is_new,
    )?);
    arguments.extend(["--seed".into(), super::fresh_seed(), format!("--output={}", name.display())]);
    Ok(arguments)
}

fn make_and_tell(arguments: &[String], console: &Console) -> Result<ExitCode> {
    let matches = super::command()
        .try_get_matches_from(["puzzlebook"].into_iter().chain(arguments.iter().map(String::as_str)));
    let report = make::run(&matches.map_err(|error| Error::usage(error.to_string()))?, console)?;
    let mut output = io::stdout();
    for file in report.files() {
        writeln!(
            output,
            "\nYour file is {}",
            printable(&std::path::absolute(file.path())?.to_string_lossy())
        )?;
    }
    let plain = |word: &str| word.chars().all(|c| c.is_ascii_alphanumeric() || "-./_".contains(c));
    let words = arguments.iter().flat_map(|argument| {
        argument.strip_prefix("--output=").map_or(vec![&**argument], |name| vec!["-o", name])
    });
    let words: Vec<String> =
        words.map(|word| if plain(word) { word.into() } else { format!("\"{word}\"") }).collect();
    writeln!(output, "This command makes the same again:\n  puzzlebook {}", printable(&words.join(" ")))?;
    Ok(ExitCode::SUCCESS)
}

/// Asks until the answer passes `check`.
fn ask(question: &str, usual: &str, check: impl Fn(&str) -> Result<()>) -> Result<String> {
    loop {
        let text = answer(&format!("{question} [{usual}]"), usual)?;
        match check(&text) {
            Ok(()) => return Ok(text),
            Err(error) => writeln!(io::stdout(), "  {}.", printable(&error.to_string()))?,
        }
    }
}

fn answer(prompt: &str, usual: &str) -> Result<String> {
    write!(io::stdout(), "{} ", printable(prompt))?;
    io::stdout().flush()?;
    let mut line = String::new();
    if io::stdin().read_line(&mut line)? == 0 {
        return Err(Error::new("the answers ended, so nothing was made"));
    }
    Ok(Some(line.trim().trim_matches('"')).filter(|text| !text.is_empty()).unwrap_or(usual).into())
}

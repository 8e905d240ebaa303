//! `puzzlebook topics`: the built-in word lists, all of them or those that a search finds.

use std::io::Write;

use crate::{
    Error, Result, error,
    puzzles::words::BuiltIn,
    settings::BUILT_IN,
    user_text::{self, fold},
};

/// A line for each topic that has all the `terms`, which starts with what `--words` takes.
pub(super) fn list(terms: &[String], output: &mut impl Write) -> Result<()> {
    let sought = fold(&terms.join(" "));
    let sought = sought.trim_start_matches(BUILT_IN);
    let found = BuiltIn::search(sought);
    if found.is_empty() {
        let shown = user_text::line(sought)?.unwrap_or_default();
        return Err(Error::new(format!("no built-in topic has \"{shown}\"")).with_hint(hint(sought)));
    }
    let widest =
        |text: fn(&BuiltIn) -> &str| found.iter().map(|it| text(it).chars().count()).max().unwrap_or(0);
    let (names, headings) = (widest(|topic| topic.name), widest(|topic| topic.heading));
    for topic @ BuiltIn { name, heading, audience, kinds, .. } in found {
        let (audience, words, kinds) = (audience.name(), topic.words().count(), kinds.join(", "));
        writeln!(
            output,
            "{BUILT_IN}{name:names$}  {heading:headings$}  {audience:6}  {words} words  {kinds}"
        )?;
    }
    Ok(())
}

fn hint(sought: &str) -> String {
    let own = "your own words go in --words FILE";
    match error::nearest(sought, BuiltIn::all().iter().map(|topic| topic.name)) {
        Some(meant) => format!("the nearest name is \"{meant}\"; {own}"),
        None => own.into(),
    }
}

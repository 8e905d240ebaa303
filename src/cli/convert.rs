//! `puzzlebook convert`.

use std::path::PathBuf;

use super::{Console, progress::Bar};
use crate::{Conversion, Result, kdp::Stock, units::Paper, world::disk::Staging};

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("folded").multiple(true))]
#[command(after_help = "Example: puzzlebook convert cover.pdf level_5.docx level_6.docx -o book.pdf")]
pub(super) struct Arguments {
    /// DOCX and PDF files, in order
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<PathBuf>,
    /// The PDF to write [default: the first free of book.pdf, book-2.pdf, ...]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A font that the documents use and this machine lacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// Never use the machine's fonts
    #[arg(long, hide_short_help = true)]
    ignore_system_fonts: bool,
    /// Leave out the tags that screen readers use
    #[arg(long, hide_short_help = true)]
    no_tags: bool,
    /// Start each file on a right-hand page
    #[arg(long)]
    two_sided: bool,
    /// Two pages a side, to fold and staple
    #[arg(long, group = "folded")]
    booklet: bool,
    /// A booklet's fronts and backs as two files
    #[arg(long, group = "folded")]
    one_sided: bool,
    /// Fold a booklet to be read from right to left
    #[arg(long, requires = "folded")]
    right_to_left: bool,
    /// The sheets that a booklet is folded from
    ///
    /// By default they suit the first page.
    #[arg(long, requires = "folded")]
    paper: Option<String>,
    /// Hold the book to Amazon KDP's rules
    ///
    /// Links and bookmarks are left out.
    #[arg(long, conflicts_with = "folded")]
    kdp: bool,
    /// The paper and ink that KDP prints on [default: white]
    #[arg(long, requires = "kdp", hide_short_help = true)]
    #[arg(ignore_case = true, value_parser = Stock::NAMED.map(|stock| stock.0))]
    stock: Option<String>,
}

pub(super) fn run(arguments: Arguments, console: &Console) -> Result<()> {
    super::signals::clean_up_when_stopped();
    let inputs: Vec<PathBuf> = arguments.inputs.into_iter().flat_map(expand).collect();
    let files = super::counted(inputs.len(), "file");
    let conversion = Conversion::new(inputs)
        .booklet(arguments.booklet)
        .two_sided(arguments.two_sided)
        .right_to_left(arguments.right_to_left);
    let mut conversion = arguments.font.into_iter().fold(conversion, Conversion::font);
    conversion.untagged = arguments.no_tags;
    let stock = arguments.stock.unwrap_or_default();
    let stock = Stock::NAMED.into_iter().find(|named| named.0.eq_ignore_ascii_case(&stock));
    conversion.kdp = arguments.kdp.then(|| stock.map_or(Stock::default(), |named| named.1));
    conversion.sheet = arguments
        .paper
        .map(|paper| Paper::parse(&paper).map_err(|error| error.about("--paper")))
        .transpose()?;
    (conversion.ignore_system_fonts, conversion.one_sided, conversion.strict) =
        (arguments.ignore_system_fonts, arguments.one_sided, console.strict);
    let (output, _claim) = match arguments.output {
        Some(output) => (output, None),
        None => super::make::free_name("book").map(|(output, claim)| (output, Some(claim)))?,
    };
    let report = conversion.run(&output, &Staging::default(), &Bar::new(console.quiet))?;
    console.conclude_report(&report, &files, "");
    Ok(())
}

/// The files that a name with `*` or `?` stands for, since Windows's shells leave that to the
/// program. They are in the order that a person would count them, without Word's lock files.
fn expand(input: PathBuf) -> Vec<PathBuf> {
    let Some(pattern) = input.to_str().filter(|name| name.contains(['*', '?']) && !input.exists()) else {
        return vec![input];
    };
    let options =
        glob::MatchOptions { case_sensitive: false, require_literal_leading_dot: true, ..Default::default() };
    let matches = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten().flatten();
    let is_lock =
        |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("~$"));
    let mut files: Vec<PathBuf> = matches.filter(|path| path.is_file() && !is_lock(path)).collect();
    files.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
    if files.is_empty() { vec![input] } else { files }
}

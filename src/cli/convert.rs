//! `puzzlebook convert`.

use std::path::PathBuf;

use super::{Console, progress::Bar};
use crate::{Conversion, Result, units::Paper, world::disk::Staging};

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("folded").multiple(true))]
#[command(
    after_help = "Examples:\n  puzzlebook convert cover.pdf level_5.docx level_6.docx -o book.pdf\n  puzzlebook convert edited.docx --booklet -o folded.pdf"
)]
pub(super) struct Arguments {
    /// DOCX and PDF files, in order
    #[arg(required = true, value_name = "FILE")]
    inputs: Vec<PathBuf>,
    /// The PDF to write [default: book.pdf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A font that the documents use and this machine lacks
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// Never use the machine's fonts
    #[arg(long)]
    ignore_system_fonts: bool,
    /// Two pages a side, to fold and staple
    #[arg(long, group = "folded")]
    booklet: bool,
    /// A booklet's fronts and backs as two files
    #[arg(long, group = "folded")]
    one_sided: bool,
    /// The sheets that a booklet is folded from [default: to suit the first page]
    #[arg(long, requires = "folded")]
    paper: Option<String>,
}

pub(super) fn run(arguments: Arguments, console: &Console) -> Result<()> {
    super::signals::clean_up_when_stopped();
    let files = super::counted(arguments.inputs.len(), "file");
    let mut conversion = arguments
        .font
        .into_iter()
        .fold(Conversion::new(arguments.inputs).booklet(arguments.booklet), Conversion::font);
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

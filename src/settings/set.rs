//! Giving a key its value. Flags, templates and the library all come through here, so they cannot
//! drift apart.

use std::path::{Path, PathBuf};

use super::{
    book::Settings,
    key::{Key, Usual, spelled},
    parse,
    spacing::{self, LetterSpacing},
    style,
    values::{Amount, Answers, Chapters, Every, NameOrFile, Origin, Part, PrintCover, Rules},
};
use crate::{
    Error, Result,
    document::Sides,
    error, input,
    kdp::Stock,
    language::Language,
    pictures::theme::{self, Theme},
    puzzles::{
        Kind, Step, parse_levels,
        words::{Accents, Bank, MOST_WORDS},
    },
    units::{Paper, parse_length},
    user_text::{line, prose},
};

/// The keys that a section may have too.
pub(super) const SECTION_KEYS: [Key; 13] = [
    Key::Kind,
    Key::Level,
    Key::Minutes,
    Key::Technique,
    Key::Count,
    Key::Total,
    Key::PerPage,
    Key::Words,
    Key::WordsPerPuzzle,
    Key::Message,
    Key::Shape,
    Key::Step,
    Key::Practice,
];

/// The values given for one key. A list has several, and a switch is `true` or `false`.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub values: &'a [String],
    /// That of the user's template, if they come from one.
    pub folder: Option<&'a Path>,
}

impl Given<'_> {
    pub(super) fn one(&self) -> Result<&str> {
        match self.values {
            [one] => Ok(one),
            all => Err(Error::usage(format!("it takes one value, not {}", all.len()))
                .with_hint("leave out the brackets")),
        }
    }

    /// A path in a template is relative to it, and may have been written on Windows.
    fn path(&self, text: &str) -> PathBuf {
        match self.folder {
            Some(folder) => folder.join(text.replace('\\', "/")),
            None => text.into(),
        }
    }

    /// An empty value undoes a template's file.
    fn file(&self) -> Result<Option<PathBuf>> {
        Ok(Some(self.one()?).filter(|text| !text.is_empty()).map(|text| self.path(text)))
    }

    fn font(&self) -> Result<Option<NameOrFile>> {
        let text = self.one()?.trim();
        Ok((!text.is_empty()).then(|| NameOrFile { text: text.into(), path: self.path(text) }))
    }

    fn files(&self) -> Vec<PathBuf> {
        self.values.iter().map(|text| self.path(text)).collect()
    }

    /// Files, codes and typed grids.
    fn inputs(&self) -> Vec<PathBuf> {
        let input = |text: &String| if input::is_literal(text) { text.into() } else { self.path(text) };
        self.values.iter().map(input).collect()
    }
}

/// The error for a name that is none of the keys, nor of `others`.
pub(crate) fn unknown_key(name: &str, keys: &[Key], others: &[&'static str]) -> Error {
    let known = keys.iter().map(|key| key.name()).chain(others.iter().copied());
    let hint = match error::nearest(&spelled(name), known) {
        Some(meant) => format!("did you mean \"{meant}\"?"),
        None => "\"puzzlebook templates book\" prints every key".into(),
    };
    Error::usage(format!("there is no key \"{name}\"")).with_hint(hint)
}

impl Part {
    /// Sets one of [`SECTION_KEYS`].
    pub(super) fn set(&mut self, key: Key, given: Given) -> Result<()> {
        match key {
            Key::Kind => self.kinds = Some(parse::distinct(parse::items(given.values)?.map(Kind::parse))?),
            Key::Level => self.levels = Some(parse_levels(&given.values.join(","))?),
            Key::Minutes => self.filter.set_minutes(given.one()?)?,
            Key::Technique => self.filter.set_technique(given.one()?)?,
            Key::Count => self.amount = Some(Amount::Each(parse::count(given.one()?)?)),
            Key::Total => self.amount = Some(Amount::Total(parse::count(given.one()?)?)),
            Key::PerPage => self.per_page = Some(parse::per_page(given.one()?)?),
            Key::Words => {
                let source = |text: &String| NameOrFile { text: text.clone(), path: given.path(text) };
                self.words = Some(given.values.iter().map(source).collect());
            }
            Key::WordsPerPuzzle => {
                self.words_per_puzzle = Some(parse::number(given.one()?, 1..=MOST_WORDS)?);
            }
            Key::Shape => self.shape = line(given.one()?)?.map(|name| shape_called(&name)).transpose()?,
            Key::Step => self.step = Some(parse::choice(given.one()?, &Step::NAMED)?),
            Key::Practice => self.practice = parse::practice(given.values)?,
            Key::Message => self.message = line(given.one()?)?,
            _ => {
                return Err(Error::new(format!("\"{}\" is for the whole book", key.name()))
                    .with_hint("move it above the first [[section]]"));
            }
        }
        Ok(())
    }
}

impl Settings {
    /// Every key at its default.
    pub(crate) fn usual() -> Self {
        let mut settings = Self::default();
        for &key in Key::ALL {
            if let Usual::Is(value) = key.spec().usual {
                settings.set(key, &[value.into()], Origin::BuiltIn).expect("the defaults are sound");
            }
        }
        settings
    }

    /// Sets one key. A list has several `values`, and a switch is `true` or `false`.
    pub(crate) fn set(&mut self, key: Key, values: &[String], origin: Origin) -> Result<()> {
        let template = self.template_file.clone().filter(|_| origin == Origin::File);
        let folder = template.as_deref().and_then(Path::parent);
        self.assign(key, Given { values, folder }).map_err(|error| error.for_key(key))?;
        self.given.insert(key, values.to_vec());
        if origin != Origin::BuiltIn {
            self.chosen.insert(key, origin);
            self.overrule_sections(key);
        }
        Ok(())
    }

    fn assign(&mut self, key: Key, given: Given) -> Result<()> {
        let one = || given.one();
        match key {
            Key::Kind
            | Key::Level
            | Key::Minutes
            | Key::Technique
            | Key::Count
            | Key::Total
            | Key::PerPage
            | Key::Words
            | Key::WordsPerPuzzle
            | Key::Shape
            | Key::Step
            | Key::Practice
            | Key::Message => {
                self.whole.set(key, given)?;
            }
            Key::Hints
            | Key::Interleave
            | Key::Mix
            | Key::Poster
            | Key::Crop
            | Key::CentreHeadings
            | Key::Banner
            | Key::Border
            | Key::Mascot
            | Key::Stars
            | Key::AccentGrids
            | Key::Ornaments
            | Key::PartOpeners
            | Key::BelongsTo
            | Key::Certificate
            | Key::RightToLeft
            | Key::IgnoreSystemFonts
            | Key::LargePrint
            | Key::TwoSided
            | Key::SamePuzzles
            | Key::NameLine
            | Key::Tiles
            | Key::Cover
            | Key::Contents
            | Key::HowToPlay
            | Key::Kdp
            | Key::Json
            | Key::Booklet
            | Key::OneSided
            | Key::Tags
            | Key::Quiet
            | Key::Strict => self.turn(key, parse::switch(one()?)?),

            Key::OnlyLevels => self.keep_levels(&parse_levels(&given.values.join(","))?),
            Key::Seed => self.seed = Some(parse::seed(one()?)?),
            Key::From => self.from = given.inputs(),
            Key::Exclude => self.exclude = given.inputs(),
            Key::FirstNumber => self.first_number = parse::number(one()?, 0..=999_999_999)?,
            Key::StartDate => self.start_date = parse::date(one()?)?,
            Key::Every => {
                self.every = parse::choice(
                    one()?,
                    &[("day", Every::Day), ("week", Every::Week), ("month", Every::Month)],
                )?;
            }
            Key::Grid => self.grid = parse::grid(one()?)?,
            Key::WordColumn => self.word_columns = given.values.to_vec(),
            Key::ClueColumn => self.clue_column = line(one()?)?,
            Key::TopicColumn => self.topic_column = line(one()?)?,
            Key::Accents => {
                self.accents = parse::choice(one()?, &[("keep", Accents::Keep), ("drop", Accents::Drop)])?
            }
            Key::Case => self.lower_case = parse::choice(one()?, &[("upper", false), ("lower", true)])?,
            Key::Bank => self.bank = parse::choice(one()?, &Bank::NAMED)?,

            Key::Winners => self.winners = parse::winners(one()?)?,
            Key::Calls => self.calls = Some(parse::number(one()?, 1..=10_000)?),

            Key::Theme => self.theme = Theme::named(one()?)?,
            Key::Style => self.take_style(one()?)?,
            Key::Ink => self.ink = parse::ink(one()?)?,
            Key::Accent => self.accent = Some(parse::color(one()?)?),
            Key::Animals => {
                self.animals = parse::unrepeated(parse::items(given.values)?.map(theme::picture_called))?;
                self.pictures = None;
            }
            Key::Pictures => {
                self.pictures = given.file()?;
                self.animals.clear();
            }
            Key::Symbols => self.symbols = parse::symbols(given.values)?,
            Key::Letterhead => self.letterhead = given.file()?,
            Key::TextFont => self.text_font = given.font()?,
            Key::HeadingFont => self.heading_font = given.font()?,
            Key::TextSize => self.text_size = parse::points(one()?, 8.0..=36.0)?,
            Key::SmallestText => self.smallest_text = parse::points(one()?, 7.0..=24.0)?,
            Key::LetterSpacing => self.letter_spacing = LetterSpacing::parse(one()?)?,
            Key::LineSpacing => self.line_spacing = spacing::line_spacing(one()?)?,
            Key::Background => self.background = spacing::background(one()?)?,
            Key::HeadingSize => self.heading_size = parse::points(one()?, 10.0..=72.0)?,
            Key::Logo => self.logo = given.file()?,
            Key::Font => self.fonts = given.files(),

            Key::Title => self.title = line(one()?)?,
            Key::Lang => self.lang = Language::code(one()?)?,
            Key::Paper => self.paper = Some(Paper::parse(one()?)?),
            Key::AnswersPerPage => self.answers_per_page = parse::per_page(one()?)?,
            Key::Hide => self.hide = parse::hidden(given.values)?,
            Key::Rules => {
                let choices =
                    [("once", Rules::Once), ("every-page", Rules::EveryPage), ("none", Rules::Nowhere)];
                self.rules = parse::choice(one()?, &choices)?;
            }
            Key::Instructions => self.instructions = prose(one()?)?,
            Key::Margin => self.margins = Sides::all(parse_length(one()?)?),
            Key::MarginTop => self.margins.top = parse_length(one()?)?,
            Key::MarginBottom => self.margins.bottom = parse_length(one()?)?,
            Key::MarginInside => self.margins.left = parse_length(one()?)?,
            Key::MarginOutside => self.margins.right = parse_length(one()?)?,
            Key::RunningHead => self.running_head = parse::running_heads(given.values)?,

            Key::Names => self.names = given.file()?,
            Key::NameColumn => self.name_columns = given.values.to_vec(),
            Key::Sheet => self.list_sheet = line(one()?)?,
            Key::Group => self.groups = parse::groups(given.values)?,
            Key::Only => self.only = given.values.to_vec(),

            Key::Subtitle => self.subtitle = line(one()?)?,
            Key::Author => self.author = line(one()?)?,
            Key::Owner => self.owner = line(one()?)?,
            Key::Ages => self.ages = parse::ages(one()?)?,
            Key::CoverPicture => self.cover_picture = given.file()?,
            Key::Copyright => self.copyright = prose(one()?)?,

            Key::Year => self.year = Some(parse::number(one()?, 1000..=9999)?),
            Key::Chapters => {
                self.chapters = parse::choice(
                    one()?,
                    &[("kind", Chapters::ByKind), ("difficulty", Chapters::ByDifficulty)],
                )?;
            }
            Key::Closing => {
                self.closing =
                    given.values.iter().filter_map(|text| prose(text).transpose()).collect::<Result<_>>()?
            }

            Key::Stock => self.stock = parse::choice(&one()?.replace("color", "colour"), &Stock::NAMED)?,
            Key::PrintCover => {
                self.print_cover = match one()? {
                    "true" => PrintCover::Beside,
                    "false" | "" => PrintCover::None,
                    file => PrintCover::File(given.path(file)),
                };
            }
            Key::Blurb => self.blurb = prose(one()?)?,

            Key::Output => self.output = given.files(),
            Key::Answers => {
                self.answers = match one()? {
                    "true" => Answers::AtTheBack,
                    "false" => Answers::Nowhere,
                    file => Answers::File(given.path(file)),
                };
            }
            Key::Ppi => self.ppi = parse::number(one()?, 10..=2400)?,
            Key::Jobs => self.jobs = Some(parse::number(one()?, 1..=1024)?),
        }
        Ok(())
    }

    /// Gives the style's keys its values, except those that the user has adjusted.
    pub(super) fn take_style(&mut self, name: &str) -> Result<()> {
        for (key, value) in style::values(name)? {
            let key = Key::find(&key).expect("styles hold only keys");
            if !self.chose(key) {
                self.assign(key, Given { values: &[value], folder: None })?;
            }
        }
        Ok(())
    }

    fn turn(&mut self, switch: Key, on: bool) {
        if on {
            self.switches.insert(switch);
        } else {
            self.switches.remove(&switch);
        }
    }
}

fn shape_called(name: &str) -> Result<&'static str> {
    theme::picture_called(name).map_err(|error| {
        let hint = format!(
            "use circle, heart, star, diamond, or a theme's picture, such as tree or t-rex; {}",
            error.hint().unwrap_or_default()
        );
        error.with_hint(hint)
    })
}

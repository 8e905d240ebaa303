//! A kind of puzzle at one size, and how users name it.

use std::fmt;

use super::{
    Code, Description, Gallery, Material, MaterialGenerator, SetGenerator, Status, kinds,
    puzzle::Made,
    words::{Case, Tally, WordGenerator},
};
use crate::{Error, Result, error, seed::Rng};

/// What most kinds offer.
pub(super) const TEN_LEVELS: &[u8] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/// All that the rest of the program knows of a kind. Entries start from [`Kind::new`].
#[derive(Debug)]
pub(crate) struct Kind {
    /// As in `--kind` and the manifest; also names the kind's messages in the translations.
    pub name: &'static str,
    /// `None` where the level sets the size. The first entry of each name is its default size.
    pub size: Option<u8>,
    /// Stands for the kind in printed codes, so it is never changed or used again. Below
    /// [`ESCAPE_TAG`](super::code::ESCAPE_TAG).
    pub tag: u8,
    /// The levels on offer, rising.
    pub levels: &'static [u8],
    /// The message that titles a book of several kinds, if they all have the same one.
    pub series: Option<&'static str>,
    pub symbols: Symbols,
    /// The name of the kind whose puzzles these are, in other symbols.
    pub(super) twin: Option<&'static str>,
    /// How many puzzles a worksheet usually has.
    pub per_page: usize,
    /// The level of the puzzle on a how-to-play page.
    pub example_level: u8,
    /// Whether the grid alone describes a puzzle, so that it fits a line of a `.txt` file.
    pub plain_grid: bool,
    /// Whether figures of one level need different room, so that a page must measure each.
    pub sizes_vary: bool,
    pub(super) level_in_words: fn(&Kind, u8) -> String,
    /// How many puzzles the generator can make at a level, where a run could use them up.
    pub pool: fn(&Kind, u8) -> Option<usize>,
    pub generator: Generator,
    /// What takes the place of a seeded generator, where a book has material for it.
    pub(super) from_material: Option<&'static MaterialGenerator>,
    /// The same for puzzles that are made together.
    pub in_sets: Option<&'static SetGenerator>,
    /// Its pictures, if each of its puzzles is one.
    pub gallery: Option<&'static Gallery>,
    /// Whether a level can take the material. A book does without those that cannot, unless they were chosen.
    pub suits: fn(u8, &Material) -> bool,
    /// Whether its puzzles are the cards of a game: cut apart, and with no answer of their own.
    pub is_card: bool,
    /// The names of the keys that it heeds, among those that most kinds do not.
    pub heeds: &'static [&'static str],
    /// The inverse of [`describe`](super::Puzzle::describe), for descriptions that users may have edited.
    pub restore: fn(&Kind, &Description) -> Made,
    /// Whether a description that [`Kind::restore`] refuses has no answer or several.
    pub(super) diagnose: fn(&Kind, &Description) -> Status,
}

/// How a kind makes a puzzle of exactly the level asked for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Generator {
    /// As a pure function of the level and the random stream, so that a code rebuilds it.
    Seeded(fn(&Kind, u8, &mut Rng) -> Made),
    /// From words too, so that its puzzles have no code.
    Words(&'static WordGenerator),
    /// From the English dictionary, with the words that a book has used least, and so without a code too.
    Dictionary(fn(&Kind, u8, &Tally, &mut Rng) -> Made),
}

/// What the numbered symbols of a kind's figures stand for, and how many there are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbols {
    None,
    /// Pictures in the cells, with a legend.
    Pictures(u8),
    /// Digits that are only labels, so that other symbols may replace them.
    Digits(u8),
    /// Digits that are added or compared, and so must stay numbers.
    Numbers(u8),
    /// The pictures at the way in and the way out.
    Gates,
}

impl Symbols {
    pub(crate) fn count(self) -> u8 {
        match self {
            Self::None => 0,
            Self::Pictures(count) | Self::Digits(count) | Self::Numbers(count) => count,
            Self::Gates => 2,
        }
    }
}

impl Kind {
    /// A kind with ten levels and no symbols, whose level sets its size.
    pub(super) const fn new(
        name: &'static str,
        tag: u8,
        generator: Generator,
        restore: fn(&Kind, &Description) -> Made,
        level_in_words: fn(&Kind, u8) -> String,
    ) -> Self {
        Self {
            name,
            size: None,
            tag,
            levels: TEN_LEVELS,
            series: None,
            symbols: Symbols::None,
            twin: None,
            per_page: 1,
            example_level: 3,
            plain_grid: false,
            sizes_vary: false,
            level_in_words,
            pool: |_, _| None,
            generator,
            from_material: None,
            in_sets: None,
            gallery: None,
            suits: |_, _| true,
            is_card: false,
            heeds: &[],
            restore,
            diagnose: |_, _| Status::Unproved,
        }
    }

    /// The kind that has the same puzzles, for `--exclude`: the digit form of a picture puzzle,
    /// and otherwise this one.
    pub(crate) fn base(&'static self) -> &'static Kind {
        self.twin.and_then(|name| Self::find(name, self.size?)).unwrap_or(self)
    }

    /// How many squares it has to a side, unless the level sets that.
    pub(super) fn side(&self) -> usize {
        self.size.unwrap_or_default().into()
    }

    /// What a level means, in a line of English; `None` for a level that is not on offer.
    pub(crate) fn describe_level(&self, level: u8) -> Option<String> {
        self.levels.contains(&level).then(|| (self.level_in_words)(self, level))
    }

    /// Whether it is filled from the dictionary, and so is in English only.
    pub(crate) fn uses_dictionary(&self) -> bool {
        matches!(self.generator, Generator::Dictionary(_))
    }

    /// Whether it is made from [`Material::questions`].
    pub(crate) fn takes_questions(&self) -> bool {
        self.heeds.contains(&"practice")
    }

    /// Whether its cells hold pictures, with a legend.
    pub(crate) fn has_pictures(&self) -> bool {
        matches!(self.symbols, Symbols::Pictures(_))
    }

    /// One of a row of puzzles that needs nothing from the user, such as for a worked example.
    pub(crate) fn sample(
        &'static self,
        level: u8,
        number: u64,
        language: &'static str,
        lower_case: bool,
    ) -> Made {
        let material = Material { language, ..Material::default() };
        if let Some(generator) = self.generator_for(&material) {
            return (generator.generate)(self, level, &material, &mut Rng::new(number));
        }
        match self.generator {
            Generator::Seeded(_) => Code::new(self, level, number).puzzle(),
            Generator::Dictionary(fill) => fill(self, level, &Tally::default(), &mut Rng::new(number)),
            Generator::Words(generator) => {
                let case = if lower_case { Case::Lower } else { Case::Upper };
                generator.sample(level, language, case, &mut Rng::new(number))
            }
        }
    }

    /// Reads `KIND[:SIZE]`.
    pub(crate) fn parse(text: &str) -> Result<&'static Kind> {
        let text = text.trim().to_lowercase();
        let (name, size) =
            text.split_once(':').map_or((&*text, None), |(name, size)| (name.trim(), Some(size.trim())));
        let family: Vec<_> = kinds().filter(|kind| kind.name == name).collect();
        let Some(&default) = family.first() else {
            let mut names: Vec<_> = kinds().map(|kind| kind.name).collect();
            names.dedup();
            return Err(Error::usage(format!("there is no kind of puzzle called \"{name}\""))
                .with_hint(error::offer(name, &names)));
        };
        let Some(size) = size else { return Ok(default) };
        // People write the size as they say it, too: 6x6.
        let side = size.split_once(['x', '×']).filter(|(a, b)| a == b).map_or(size, |(side, _)| side);
        family.iter().copied().find(|kind| kind.size.is_some() && kind.size == side.parse().ok()).ok_or_else(
            || {
                let offered: Vec<_> = family.iter().map(|kind| kind.to_string()).collect();
                Error::usage(format!("{name} has no size \"{size}\""))
                    .with_hint(format!("the choices are {}", offered.join(", ")))
            },
        )
    }

    /// The kind that a manifest means by its `kind` and `size` fields.
    pub(crate) fn find(name: &str, size: u8) -> Option<&'static Kind> {
        kinds().find(|kind| kind.name == name && kind.size.is_none_or(|own| own == size))
    }

    /// The levels on offer as users write them, such as `1..5,8`.
    pub(crate) fn level_list(&self) -> String {
        let runs = self.levels.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<_>>().join(",")
    }

    /// For a generator that has used up its attempts.
    pub(super) fn not_found(&self, level: u8) -> Error {
        Error::new(format!("no {self} of level {level} turned up")).with_hint("try another --seed")
    }

    pub(crate) fn check_level(&self, level: u8) -> Result<()> {
        if self.levels.contains(&level) {
            return Ok(());
        }
        Err(Error::usage(format!("{self} has no level {level}"))
            .with_hint(format!("its levels are {}", self.level_list())))
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Eq for Kind {}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        match self.size {
            Some(size) => write!(f, ":{size}"),
            None => Ok(()),
        }
    }
}

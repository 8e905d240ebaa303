//! The words of each section: the user's lists, or built-in ones. What this file does with a seed and
//! the user's own words never changes.

use std::{collections::HashSet, sync::Arc};

use super::{
    excluded::Excluded,
    pile::{Pile, theme_topic},
    stock::{self, Heading, Stock},
    suited::{self, Losses, Needs},
};
use crate::{
    Error, Result, error,
    figure::Clue,
    input::word_list,
    puzzles::{
        Generator, Kind,
        words::{Bank, BuiltIn, Case, Clues, GridSize, Spelling, Topic, USUAL_LEVEL, Word},
    },
    remarks::Remarks,
    settings::{BUILT_IN, Key, NameOrFile, Part, Settings},
    units::Paper,
    user_text::fold,
    world::World,
};

/// The built-in list of the names of the theme's pictures.
const THEME: &str = "theme";

#[derive(Debug, Default)]
pub(super) struct Decks {
    /// For each section that has word puzzles.
    decks: Vec<Option<Arc<Deck>>>,
    /// The headings that no stock may give: those of earlier volumes, and of the lists that are named.
    pub used: HashSet<Heading>,
    /// Whether earlier volumes have some of them.
    pub follows_others: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Deck {
    /// The lists that are named one by one. Without a stock, they are dealt again and again.
    pub piles: Vec<Pile>,
    /// The same as each kind of its sections takes them, by the kind's tag.
    suited: Vec<(u8, Vec<Pile>)>,
    /// What follows the piles.
    pub stock: Stock,
    /// Whether the user named the lists, and so expects all of them in the book.
    pub is_named: bool,
    pub per_puzzle: Option<usize>,
    /// In a class set, the level that chooses everybody's built-in words.
    pub class_level: Option<u8>,
    pub spelling: Spelling,
    pub language: &'static str,
    pub grid: Option<GridSize>,
    /// Whether the grid is a built-in template's, and so only for the built-in lists that fit it.
    pub grid_is_for_built_in: bool,
    pub bank: Bank,
    /// The first name of the book's owner, which every word search hides too.
    pub owner: Option<Arc<Word>>,
}

pub(super) fn takes_words(kind: &Kind) -> bool {
    matches!(kind.generator, Generator::Words(_))
}

impl Decks {
    /// Reads each list once, however many sections use it.
    pub(super) fn read(
        world: &World,
        settings: &Settings,
        seed: &str,
        excluded: &Excluded,
        remarks: &mut Remarks,
    ) -> Result<Self> {
        let parts = settings.parts();
        let mut decks: Vec<Option<Arc<Deck>>> = Vec::new();
        for part in parts {
            let is_alike =
                |other: &Part| other.words == part.words && other.words_per_puzzle == part.words_per_puzzle;
            let earlier =
                parts.iter().zip(&decks).find_map(|(other, deck)| deck.clone().filter(|_| is_alike(other)));
            let has_word_kind = settings.kinds_of(part).iter().any(|kind| takes_words(kind));
            decks.push(match earlier {
                _ if !has_word_kind && !settings.asks_from_words(part) => None,
                Some(deck) => Some(deck),
                None => {
                    let alike = parts.iter().filter(|other| is_alike(other));
                    let kinds = alike.flat_map(|other| settings.kinds_of(other)).copied();
                    let deck = Deck::read(world, settings, part, seed, remarks);
                    let deck = deck.and_then(|deck| deck.suited_to(kinds, remarks));
                    Some(Arc::new(deck.map_err(|error| error.for_key(Key::Words))?))
                }
            });
        }
        if decks.iter().all(Option::is_none) && settings.chose(Key::Words) {
            remarks.warn(
                "the words are not used, since the book has no word puzzles that take a list; choose one with --kind",
            );
        }
        let named =
            decks.iter().flatten().flat_map(|deck| &deck.piles).filter_map(|pile| pile.heading.as_deref());
        let used = named.map(stock::heading).chain(excluded.headings.iter().copied()).collect();
        Ok(Self { decks, used, follows_others: !excluded.headings.is_empty() })
    }

    pub(super) fn of(&self, section: usize) -> Option<&Arc<Deck>> {
        self.decks.get(section)?.as_ref()
    }
}

impl Deck {
    fn read(
        world: &World,
        settings: &Settings,
        part: &Part,
        seed: &str,
        remarks: &mut Remarks,
    ) -> Result<Self> {
        let is_named = settings.chose_words(part);
        // A built-in template's topics are English, and give way to another language.
        let sources = part
            .words
            .as_ref()
            .or(settings.whole.words.as_ref())
            .filter(|sources| is_named || settings.lang == "en" || sources.iter().all(is_theme));
        let (piles, stock) = match sources {
            Some(sources) => {
                let groups: Vec<String> = sources.iter().filter_map(group_of).collect();
                (
                    named(world, settings, sources, remarks)?,
                    Stock::of_groups(&groups, !is_named, settings, seed),
                )
            }
            None => (Vec::new(), Stock::usual(settings, seed)),
        };
        if piles.is_empty() && stock.is_empty() {
            return Err(word_list::no_words());
        }
        let case = if settings.lower_case { Case::Lower } else { Case::Upper };
        let spelling = Spelling::of(piles.iter().flat_map(|pile| &pile.words), case);
        let spelling = Spelling { accents: settings.accents, ..spelling };
        if spelling.turkish {
            remarks.note("the words have Turkish letters, so i goes with İ, and ı with I");
        }
        // The sections of a user's template share built-in topics out, as those of a built-in one do.
        let are_many = piles.len() > 1 || !stock.is_empty();
        let are_shared = part.place.is_some() && are_many && piles.iter().all(|pile| pile.is_built_in);
        let levels = part.levels.as_ref().or(settings.whole.levels.as_ref());
        let class_level = levels.and_then(|levels| levels.first().copied()).unwrap_or(USUAL_LEVEL);
        Ok(Self {
            piles,
            suited: Vec::new(),
            stock,
            is_named: is_named && !are_shared,
            per_puzzle: part.words_per_puzzle.or(settings.whole.words_per_puzzle),
            class_level: settings.names.is_some().then_some(class_level),
            spelling,
            language: settings.lang,
            grid: grid(settings),
            grid_is_for_built_in: !settings.chose(Key::Grid),
            bank: settings.bank,
            owner: owner(settings),
        })
    }

    pub(super) fn has_clues(&self) -> bool {
        self.piles.iter().all(|pile| suited::has_clues(&pile.words))
    }

    /// How many kinds of puzzle draw on it.
    pub(super) fn kind_count(&self) -> usize {
        self.suited.len()
    }

    pub(super) fn piles_for(&self, kind: &Kind) -> &[Pile] {
        self.suited.iter().find(|(tag, _)| *tag == kind.tag).map_or(&self.piles, |(_, piles)| piles)
    }

    /// Leaves out, for each kind, those of the user's words that it cannot take.
    fn suited_to<'a>(mut self, kinds: impl Iterator<Item = &'a Kind>, remarks: &mut Remarks) -> Result<Self> {
        for kind in kinds {
            let Generator::Words(generator) = kind.generator else { continue };
            if self.suited.iter().any(|(tag, _)| *tag == kind.tag) {
                continue;
            }
            let lists_clues = generator.takes_bank && self.bank == Bank::Clues;
            let clues = if lists_clues { Clues::Any } else { generator.clues };
            let needs = Needs { fewest_letters: generator.fewest_letters, clues };
            let mut losses = Losses::default();
            let mut piles = self.piles.clone();
            for pile in piles.iter_mut().filter(|pile| !pile.is_built_in) {
                pile.words = suited::suit(&pile.words, needs, &mut losses, remarks);
            }
            piles.retain(|pile| !pile.words.is_empty());
            if let ([], Some(first)) = (&piles[..], losses.words.first()) {
                return Err(Error::new(format!("no word of the list suits a {kind}: {first}"))
                    .with_hint("correct the list, or choose another kind"));
            }
            remarks.warn_of_all(&format!("each {kind} leaves out"), &losses.words);
            remarks.warn_of_all(&format!("each {kind} leaves out the clue of"), &losses.clues);
            if !lists_clues {
                piles.iter().for_each(|pile| note_if_unsuited(pile, kind, remarks));
            }
            self.suited.push((kind.tag, piles));
        }
        Ok(self)
    }
}

/// The owner's first name, if a grid can hold it.
fn owner(settings: &Settings) -> Option<Arc<Word>> {
    let name = Word::new(settings.owners_first_name()?);
    (name.fault().is_none() && name.different_letters().len() > 1).then(|| Arc::new(name))
}

/// A built-in template's grid was chosen for its own number of words, and for paper as wide as A4.
fn grid(settings: &Settings) -> Option<GridSize> {
    let still_suits = !settings.chose(Key::WordsPerPuzzle) && settings.page().width >= Paper::A4.width;
    let (columns, rows) = settings.grid.filter(|_| settings.chose(Key::Grid) || still_suits)?;
    Some(GridSize { columns, rows })
}

/// A built-in topic that is asked for by name is used, whatever it was written for.
fn note_if_unsuited(pile: &Pile, kind: &Kind, remarks: &mut Remarks) {
    let is_it = |topic: &&BuiltIn| pile.is_built_in && pile.heading.as_deref() == Some(topic.heading);
    if let Some(topic) = BuiltIn::all().iter().find(is_it).filter(|topic| !topic.kinds.contains(&kind.name))
        && topic.words().eq(pile.words.iter().map(|word| &word.text))
    {
        let kinds = topic.kinds.join(" or ");
        remarks.note(format!("{BUILT_IN}{} is written for --kind {kinds}, not {kind}", topic.name));
    }
}

/// A built-in list's name as it may be typed, in any case and with spaces for hyphens.
fn plain_name(name: &str) -> String {
    fold(name).replace(' ', "-")
}

/// Whether a value of `--words` names the theme's own words, which every language has.
fn is_theme(source: &NameOrFile) -> bool {
    source.text.strip_prefix(BUILT_IN) == Some(THEME)
}

/// The group of built-in lists that a value of `--words` names, if it names one.
fn group_of(source: &NameOrFile) -> Option<String> {
    source.text.strip_prefix(BUILT_IN).map(plain_name).filter(|name| stock::is_group(name))
}

/// The user's lists, where words under one heading or under none come together, and then any
/// built-in ones that are named singly.
fn named(
    world: &World,
    settings: &Settings,
    sources: &[NameOrFile],
    remarks: &mut Remarks,
) -> Result<Vec<Pile>> {
    let mut own = Vec::new();
    let mut built_in = Vec::new();
    for source in sources.iter().filter(|source| group_of(source).is_none()) {
        if let Some(name) = source.text.strip_prefix(BUILT_IN) {
            built_in.push(match plain_name(name) {
                name if name == THEME => theme_topic(settings.theme, settings.lang),
                name => topic_called(&name)?.topic(),
            });
            continue;
        }
        let survey = settings.word_list(world, source)?;
        remarks.append(&survey.remarks);
        own.extend(survey.topics?);
    }
    if let [only] = sources
        && !world.has_file(&only.path)
        && let name = plain_name(&only.text)
        && (stock::is_group(&name) || BuiltIn::all().iter().any(|topic| topic.name == name))
    {
        remarks.warn(format!(
            "\"{name}\" is taken as the only word; the built-in list is --words {BUILT_IN}{name}"
        ));
    }
    let mut own = word_list::merge(own, remarks)?;
    if settings.chose(Key::Theme) {
        let pictured = theme_topic(settings.theme, settings.lang).words;
        own.iter_mut().for_each(|topic| give_pictures(topic, &pictured));
    }
    Ok(own.into_iter().map(Pile::own).chain(built_in.into_iter().map(Pile::built_in)).collect())
}

/// Makes the pictures the clues, if there are no others and the theme has one for every word.
fn give_pictures(topic: &mut Topic, pictured: &[Word]) {
    let picture = |word: &Word| {
        let same = pictured.iter().find(|other| word.clue.is_none() && fold(&other.text) == fold(&word.text));
        same?.clue.clone()
    };
    if let Some(pictures) = topic.words.iter().map(picture).collect::<Option<Vec<Clue>>>() {
        topic.words.iter_mut().zip(pictures).for_each(|(word, picture)| word.clue = Some(picture));
    }
}

fn topic_called(name: &str) -> Result<&'static BuiltIn> {
    BuiltIn::all().iter().find(|topic| topic.name == name).ok_or_else(|| {
        let groups = BuiltIn::all().iter().map(|topic| topic.audience.group());
        let meant = error::nearest(name, BuiltIn::all().iter().map(|topic| topic.name).chain(groups));
        let guess = meant.map(|meant| format!("did you mean \"{meant}\"? ")).unwrap_or_default();
        Error::usage(format!("there is no built-in topic called \"{name}\""))
            .with_hint(format!("{guess}\"puzzlebook topics WORD\" searches them"))
    })
}

//! Quick crosswords: a newspaper's grid, filled from the built-in dictionary.
//!
//! A book's crosswords keep clear of each other's answers, so none has a code.

mod dictionary;
mod fill;
mod ladder;
mod page;
mod pattern;
#[cfg(test)]
mod tests;

use std::{any::Any, collections::HashSet, sync::Arc};

use dictionary::RAREST;
pub(crate) use dictionary::Tally;
use fill::Filling;
use pattern::Pattern;

use super::{Crossword, Given, Help};
use crate::{
    Result,
    figure::{Clue, Figure, View},
    puzzles::{
        Description, Example, Generator, Kind, Move, Phrase, Puzzle,
        words::{
            SERIES, Spelling, Word,
            grid::{Grid, GridSize},
            manifest, unsound,
            vocabulary::Vocabulary,
        },
    },
    seed::Rng,
};

const NAME: &str = "quick crossword";
const NO_HELP: Help = Help { bank: false, given: Given::None };

pub(in crate::puzzles) const KINDS: &[Kind] = &[kind(11, 44), kind(9, 45), kind(13, 46)];

const fn kind(size: u8, tag: u8) -> Kind {
    Kind {
        size: Some(size),
        series: SERIES,
        example_level: 1,
        ..Kind::new(
            "quick-crossword",
            tag,
            Generator::Dictionary(generate),
            |kind, description| Ok(Box::new(QuickCrossword::restore(kind.side(), description)?)),
            |_, level| ladder::in_words(level),
        )
    }
}

fn generate(kind: &Kind, level: u8, tally: &Tally, rng: &mut Rng) -> Result<Box<dyn Puzzle>> {
    kind.check_level(level)?;
    for filling in fill::fillings(kind.side(), level, tally, rng) {
        let puzzle = QuickCrossword::of(kind.side(), &filling)?;
        // A rude word may have come about along a diagonal.
        if puzzle.crossword.prove().is_ok() {
            return Ok(Box::new(puzzle));
        }
    }
    Err(kind.not_found(level))
}

impl Tally {
    /// Counts a puzzle's answers, if they are from the dictionary.
    pub(crate) fn add(&mut self, puzzle: &dyn Puzzle) {
        if let Some(quick) = (puzzle as &dyn Any).downcast_ref::<QuickCrossword>() {
            quick.answers().for_each(|answer| self.count(&answer));
        }
    }
}

#[derive(Debug)]
struct QuickCrossword {
    /// Without a bank or given letters. Its clues end in their answers' lengths.
    crossword: Crossword,
    /// For each word. A manifest keeps it, so that a later dictionary changes no puzzle's level.
    commonness: Vec<u8>,
}

impl QuickCrossword {
    fn of(side: usize, filling: &Filling) -> Result<Self> {
        let word = |(_, headword): &(_, &dictionary::Headword)| Word {
            clue: Some(Clue::Text(headword.clue.into())),
            ..Word::new(headword.answer)
        };
        let words: Vec<_> = filling.iter().map(word).map(|word| with_length(&word)).collect();
        let vocabulary = Vocabulary::new(&words, Spelling::default(), "en")?;
        let mut grid = Grid::empty(GridSize { columns: side, rows: side });
        let places: Vec<_> = filling.iter().filter_map(|(cells, _)| grid.line_through(cells)).collect();
        places.iter().zip(&vocabulary.letters).for_each(|(&place, letters)| grid.write(place, letters));
        Ok(Self {
            crossword: Crossword { vocabulary, grid, places, given: vec![false; side * side], help: NO_HELP },
            commonness: filling.iter().map(|(_, headword)| headword.commonness).collect(),
        })
    }

    fn restore(side: usize, description: &Description) -> Result<Self> {
        let mut crossword = Crossword { help: NO_HELP, ..Crossword::restore(description)? };
        if crossword.grid.size() != (GridSize { columns: side, rows: side }) {
            return Err(manifest::mend(format!("\"puzzle\" must have {side} rows of {side} squares")));
        }
        if crossword.given.contains(&true) || crossword.is_fill_in() {
            return Err(manifest::mend(format!("a {NAME} has a clue for each word, and no given letters")));
        }
        let words = &mut crossword.vocabulary.words;
        *words = words.iter().map(|word| with_length(word)).collect();
        let entries = manifest::entries(description)?;
        let commonness = entries.iter().zip(words).map(|(entry, word)| commonness(entry, word));
        Ok(Self { commonness: commonness.collect::<Result<_>>()?, crossword })
    }

    /// In lower case.
    fn answers(&self) -> impl Iterator<Item = String> {
        self.crossword.vocabulary.words.iter().map(|word| word.answer().to_lowercase())
    }

    fn pattern(&self) -> Pattern {
        let grid = &self.crossword.grid;
        Pattern { side: grid.columns, white: grid.cells.iter().map(Option::is_some).collect() }
    }
}

/// The word with a clue that ends in its length, whatever length an edited one states.
fn with_length(word: &Word) -> Arc<Word> {
    let is_length = |end: &str| end.ends_with(')') && !end.contains(char::is_alphabetic);
    let mut word = word.clone();
    if let Some(Clue::Text(clue)) = &mut word.clue
        && let Some(start) = clue.rfind(" (").filter(|&start| is_length(&clue[start..]))
    {
        clue.truncate(start);
    }
    Arc::new(Word { clue: word.clue_with_lengths(), ..word })
}

/// As a manifest's entry says, or else the dictionary. A word that it lacks is rare.
fn commonness(entry: &manifest::Fields, word: &Word) -> Result<u8> {
    let Some(stated) = entry.get("commonness") else {
        let answer = word.answer().to_lowercase();
        let listed = |place: usize| dictionary::shelf(answer.len()).words[place].commonness;
        return Ok(dictionary::find(&answer).map_or(RAREST, listed));
    };
    (1..=RAREST)
        .find(|&commonness| *stated == commonness)
        .ok_or_else(|| manifest::mend(format!("\"commonness\" must be from 1 to {RAREST}")))
}

impl Puzzle for QuickCrossword {
    fn prove(&self) -> Result<Option<u8>> {
        if let Some(fault) = self.pattern().fault() {
            return Err(unsound(NAME, fault));
        }
        let mut seen = HashSet::new();
        if let Some(answer) = self.answers().find(|answer| !seen.insert(answer.clone())) {
            return Err(unsound(NAME, format!("\"{answer}\" is an answer twice")));
        }
        self.crossword.prove()?;
        Ok(Some(ladder::level_of(&self.commonness)))
    }

    fn describe(&self) -> Description {
        let mut description = self.crossword.describe();
        let entries = description.details["words"].as_array_mut().into_iter().flatten();
        entries.zip(&self.commonness).for_each(|(entry, &own)| entry["commonness"] = own.into());
        description
    }

    fn canonical_form(&self) -> String {
        self.crossword.describe().solution
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(&self.crossword, view)
    }

    /// A clue may fit another word that differs only where nothing crosses it.
    fn stands_alone(&self) -> bool {
        false
    }

    fn hints(&self) -> Vec<Phrase> {
        self.crossword.hints()
    }

    fn explain(&self, names: &[String]) -> Vec<Move> {
        self.crossword.explain(names)
    }

    fn example(&self, _: usize) -> Example {
        Example::new(None).closing("example-crossword")
    }
}

//! Crosswords of the criss-cross kind, in which every run of letters is a listed word.

mod board;
mod filling;
mod ladder;
mod layout;
mod page;
mod placement;
pub(super) mod quick;
mod squares;
mod variants;
mod weave;

use std::cmp::Reverse;

use serde_json::json;

pub(super) use ladder::in_words;

use super::{
    WordSet,
    grid::{Direction, Grid, GridSize, Line},
    manifest, unsound,
    vocabulary::{MadeOf, Vocabulary},
    word_at,
};
use crate::{
    Error, Result,
    figure::{Clue, Figure, View},
    puzzles::{Argument, Description, Example, Move, Phrase, Puzzle},
    seed::Rng,
};
use filling::Verdict;
use ladder::{Given, Help};

const NAME: &str = "crossword";

#[derive(Debug)]
pub(super) struct Crossword {
    vocabulary: Vocabulary,
    /// The answer. An empty cell is no square.
    grid: Grid,
    /// For each word.
    places: Vec<Line>,
    /// For each cell, whether its letter is printed.
    given: Vec<bool>,
    help: Help,
}

impl Crossword {
    pub(super) fn generate(words: &WordSet, level: u8, rng: &mut Rng) -> Result<Self> {
        let crossword = Self::of_every_word(words, level, rng)?;
        let apart = crossword.words_apart();
        let joined = (0..words.words.len()).filter(|word| !apart.contains(word));
        let joined: Vec<_> = joined.map(|word| words.words[word].clone()).collect();
        if words.can_spare && !apart.is_empty() && joined.len() > 1 {
            return Self::generate(&WordSet { words: &joined, ..*words }, level, rng);
        }
        Ok(crossword)
    }

    fn of_every_word(words: &WordSet, level: u8, rng: &mut Rng) -> Result<Self> {
        let vocabulary = words.vocabulary()?;
        let help = Help::of(level);
        vocabulary.require_two_letters(NAME)?;
        check_clues(&vocabulary, help)?;
        if help.given == Given::OneWord && vocabulary.len() == 1 {
            return Err(Error::new(format!(
                "a crossword of level {level} gives one word, and there is no other"
            ))
            .with_hint("add words")
            .for_key("level"));
        }
        let layout = layout::lay_out(&vocabulary, words.grid, rng)?;
        Ok(Self::in_layout(vocabulary, layout, help, rng))
    }

    /// Up to `wanted` crosswords of the same words in different layouts, none with more words apart.
    pub(super) fn variants(
        &self,
        fixed: Option<GridSize>,
        wanted: usize,
        rng: &mut Rng,
    ) -> impl Iterator<Item = Self> {
        let most_apart = self.words_apart().len();
        let layouts = layout::variants(&self.vocabulary, fixed, wanted, rng);
        (layouts.into_iter().map(|layout| Self::in_layout(self.vocabulary.clone(), layout, self.help, rng)))
            .filter(move |variant| variant.words_apart().len() <= most_apart && variant.prove().is_ok())
    }

    fn in_layout(
        vocabulary: Vocabulary,
        (grid, places): (Grid, Vec<Line>),
        help: Help,
        rng: &mut Rng,
    ) -> Self {
        let mut crossword = Self { given: vec![false; grid.cells.len()], vocabulary, grid, places, help };
        ladder::give_letters(&mut crossword, rng);
        crossword
    }

    pub(super) fn restore(description: &Description) -> Result<Self> {
        let (mut grid, asked) = manifest::split_grid(description)?;
        let answered = manifest::split_rows("solution", &description.solution)?.concat();
        let agree = |(asked, answered): (&String, &String)| {
            answered != "." && (asked == answered || (asked == "." && answered != "#"))
        };
        if asked.len() != answered.len() || !asked.iter().zip(&answered).all(agree) {
            return Err(manifest::mend("\"solution\" must be \"puzzle\" with a letter for each dot"));
        }
        let entries = manifest::entries(description)?;
        let places = manifest::lines(&entries, &grid)?;
        let mut vocabulary = manifest::vocabulary(&entries, &manifest::letters_along(&places, &answered))?;
        let letter = |square: &String| (square != "#").then(|| vocabulary.alphabet.letter(square));
        grid.cells = answered.iter().map(letter).collect();
        let help = Help {
            bank: manifest::bank(description)?,
            given: Given::ALL[manifest::choice(description, "given", &Given::NAMES)?],
        };
        vocabulary.require_two_letters(NAME)?;
        check_clues(&vocabulary, help)?;
        let given = asked.iter().map(|square| square != "." && square != "#").collect();
        Ok(Self { vocabulary, grid, places, given, help })
    }

    fn is_fill_in(&self) -> bool {
        self.vocabulary.words.iter().all(|word| word.clue.is_none())
    }

    /// The cells that have a square.
    fn squares(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.cells.len()).filter(|&cell| self.grid.cells[cell].is_some())
    }

    fn cross(&self, word: usize, other: usize) -> bool {
        word != other && self.places[word].cells().any(|cell| self.places[other].has(cell))
    }

    /// The words that are not joined to the largest criss-cross.
    fn words_apart(&self) -> Vec<usize> {
        let all: Vec<usize> = (0..self.places.len()).collect();
        groups(&all, |word, other| self.cross(word, other)).split_off(1).concat()
    }

    /// Of the words that are `wanted`, the one that crosses most others, and then the longest.
    fn most_crossed(&self, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let all = 0..self.places.len();
        let crossings = |word: usize| all.clone().filter(|&other| self.cross(word, other)).count();
        all.clone()
            .filter(|&word| wanted(word))
            .max_by_key(|&word| (crossings(word), self.places[word].length))
    }

    /// Each word's number. Squares where words start are numbered in reading order.
    fn numbers(&self) -> Vec<usize> {
        let mut starts: Vec<usize> = self.places.iter().map(|place| place.start).collect();
        starts.sort_unstable();
        starts.dedup();
        self.places.iter().map(|place| starts.partition_point(|&start| start <= place.start)).collect()
    }

    /// The words as their clues are listed: across, and then down.
    fn clue_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.places.len()).collect();
        order.sort_by_key(|&word| (self.places[word].direction == Direction::DOWN, self.places[word].start));
        order
    }

    /// Every run of two letters or more, across and down.
    fn runs(&self) -> Vec<Line> {
        let grid = &self.grid;
        let mut runs = Vec::new();
        for start in self.squares() {
            for direction in [Direction::ACROSS, Direction::DOWN] {
                let before =
                    grid.line(start, direction.reversed(), 2).and_then(|line| grid.cells[line.end()]);
                let length =
                    grid.ray(start, direction).cells().take_while(|&cell| grid.cells[cell].is_some()).count();
                if before.is_none() && length > 1 {
                    runs.extend(grid.line(start, direction, length));
                }
            }
        }
        runs
    }

    /// Proves that the runs of letters are the words, once each, and that there is nothing else.
    fn prove_runs(&self) -> Result<()> {
        let Self { vocabulary, grid, places, .. } = self;
        let runs = self.runs();
        for (word, place) in places.iter().enumerate() {
            if !runs.contains(place)
                || !grid.reads(*place, &vocabulary.letters[word])
                || places[..word].contains(place)
            {
                return Err(unsound(
                    NAME,
                    format!("\"{}\" has no place of its own", vocabulary.words[word].text),
                ));
            }
        }
        let stray_run = runs.iter().find(|run| !places.contains(run)).map(|run| run.start);
        let stray_square = self.squares().find(|&cell| !places.iter().any(|place| place.has(cell)));
        match stray_run.or(stray_square) {
            Some(cell) => {
                Err(unsound(NAME, format!("no listed word starts at {}", vocabulary.cell_name(grid, cell))))
            }
            None => Ok(()),
        }
    }

    /// A message that names a word by its number, or by its first square in a fill-in.
    fn word_in_place(&self, word: usize) -> Phrase {
        if self.is_fill_in() {
            return word_at("hint-word-start", &self.vocabulary, &self.grid, word, self.places[word]);
        }
        let id = if self.places[word].direction == Direction::DOWN { "hint-down" } else { "hint-across" };
        Phrase::new(id)
            .with("number", Argument::Number(self.numbers()[word]))
            .with("word", Argument::Text(self.vocabulary.listed(word)))
    }

    /// The word that would help most, of those with a letter still to find.
    fn key_word(&self) -> usize {
        self.most_crossed(|word| self.places[word].cells().any(|cell| !self.given[cell])).unwrap_or_default()
    }
}

/// Either every word has a clue or none has, and then the words must be listed.
fn check_clues(vocabulary: &Vocabulary, help: Help) -> Result<()> {
    let Some(bare) = vocabulary.words.iter().find(|word| word.clue.is_none()) else { return Ok(()) };
    if vocabulary.words.iter().any(|word| word.clue.is_some()) {
        return Err(bare
            .refusal("has no clue, but other words of its crossword have")
            .with_hint("write a clue after it, as in: rain - It falls from clouds"));
    }
    if !help.bank {
        return Err(Error::new(format!(
            "a crossword of level {} has no word bank, and these words have no clues",
            help.level()
        ))
        .with_hint("above level 4, write a clue after each word, as in: rain - It falls from clouds")
        .for_key("level"));
    }
    Ok(())
}

/// Words in the groups that `linked` joins, the largest first.
fn groups(words: &[usize], linked: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut left = words.to_vec();
    let mut groups = Vec::new();
    while !left.is_empty() {
        let mut group = vec![left.remove(0)];
        let mut reached = 0;
        while let Some(&word) = group.get(reached) {
            group.extend(left.extract_if(.., |&mut other| linked(word, other)));
            reached += 1;
        }
        groups.push(group);
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

impl Puzzle for Crossword {
    fn prove(&self) -> Result<Option<u8>> {
        self.prove_runs()?;
        super::prove_polite(NAME, &self.vocabulary, &self.grid, &self.places)?;
        let text = |word: usize| &self.vocabulary.words[word].text;
        match filling::judge(&self.vocabulary, &self.places, &self.given) {
            Verdict::Unique => Ok(ladder::is_kept(self).then(|| self.help.level())),
            Verdict::Other { word, place } => {
                Err(unsound(NAME, format!("\"{}\" could take the place of \"{}\"", text(word), text(place))))
            }
            Verdict::Undecided { .. } => {
                Err(unsound(NAME, "too few letters are given to prove that it has one filling"))
            }
        }
    }

    fn describe(&self) -> Description {
        let Self { vocabulary, grid, .. } = self;
        let letter = |cell: usize| grid.cells[cell].map_or("#", |letter| vocabulary.alphabet.text(letter));
        let is_blank = |cell: usize| grid.cells[cell].is_some() && !self.given[cell];
        let puzzle = manifest::join_grid(grid, |cell| if is_blank(cell) { "." } else { letter(cell) });
        let mut words = Vec::new();
        for ((word, place), number) in vocabulary.words.iter().zip(&self.places).zip(self.numbers()) {
            let mut entry = manifest::word_with_clue(word);
            entry["number"] = number.into();
            entry["cells"] = place.cells().collect();
            words.push(entry);
        }
        let own = json!({ "bank": self.help.bank, "given": Given::NAMES[self.help.given as usize], "words": words });
        manifest::describe(vocabulary, grid.size(), [puzzle, manifest::join_grid(grid, letter)], own)
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn rules(&self) -> Option<&'static str> {
        match self.vocabulary.made_of() {
            MadeOf::Letters => None,
            MadeOf::Digits => Some("rules-crossword-digits"),
            MadeOf::Both => Some("rules-crossword-both"),
        }
    }

    fn task(&self) -> Option<Phrase> {
        let are_numbers = self.vocabulary.made_of() == MadeOf::Digits;
        let has_pictures =
            self.vocabulary.words.iter().all(|word| matches!(word.clue, Some(Clue::Picture(_))));
        Some(Phrase::new(match (has_pictures, self.help.bank) {
            _ if self.is_fill_in() && are_numbers => "task-fill-in-digits",
            _ if self.is_fill_in() => "task-fill-in",
            (false, true) if are_numbers => "task-clues-and-bank-digits",
            (true, true) => "task-pictures-and-bank",
            (true, false) => "task-pictures",
            (false, true) => "task-clues-and-bank",
            (false, false) => "task-clues",
        }))
    }

    fn hints(&self) -> Vec<Phrase> {
        vec![self.word_in_place(self.key_word())]
    }

    fn warnings(&self) -> Vec<String> {
        let warning = |word: usize| {
            let why = "can cross no word of the main crossword, so it stands apart; a word that shares its letters would join it";
            self.vocabulary.words[word].remark(why)
        };
        self.words_apart().into_iter().map(warning).collect()
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let numbers = self.numbers();
        let told = |word: usize| {
            let place = self.places[word];
            let way = if place.direction == Direction::DOWN { "down" } else { "across" };
            let start = self.vocabulary.cell_name(&self.grid, place.start);
            Move::told(format!("{} {way}, from {start}, is {}.", numbers[word], self.vocabulary.listed(word)))
        };
        self.clue_order().into_iter().map(told).collect()
    }

    fn example(&self, _: usize) -> Example {
        let mut example = Example::new(self.task());
        example.sentences = vec![self.word_in_place(self.key_word())];
        example.instructive = self.words_apart().is_empty();
        example.closing("example-crossword")
    }
}

//! Word searches, in which each word can be found exactly once.

mod area;
mod bank;
mod draft;
mod filler;
mod hide;
mod ladder;
mod message;
mod page;
mod size;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};

use super::{
    WordSet,
    alphabet::Letter,
    grid::{Grid, Line},
    manifest, unsound,
    vocabulary::{MadeOf, Vocabulary},
    word_at,
};
use crate::{
    Result,
    figure::{Figure, View},
    pictures::theme,
    puzzles::{Argument, Description, Example, Material, Move, Phrase, Puzzle},
    seed::Rng,
};
pub(crate) use bank::Bank;
use ladder::{FalseStarts, Rung};
pub(super) use ladder::{in_words, must_cross};
use message::Message;

const NAME: &str = "word search";

#[derive(Debug)]
pub(super) struct WordSearch {
    vocabulary: Vocabulary,
    grid: Grid,
    /// For each word, from its first letter to its last.
    places: Vec<Line>,
    /// What is promised. A list may have false starts of its own, so the grid cannot tell.
    false_starts: FalseStarts,
    bank: Bank,
    /// The name of the picture whose outline it has. A cell outside it has no letter.
    shape: Option<String>,
    message: Option<Message>,
    /// The squares that neither a word nor the message needs.
    spare: Vec<usize>,
}

/// Whether a level can take the material.
pub(super) fn suits(level: u8, material: &Material) -> bool {
    material.message.is_none() || message::suits(Rung::of(level))
}

impl WordSearch {
    pub(super) fn generate(words: &WordSet, level: u8, rng: &mut Rng) -> Result<Self> {
        let vocabulary = words.vocabulary()?;
        words.bank.check(&vocabulary)?;
        hide::hide(vocabulary, Rung::of(level), words, rng)
    }

    pub(super) fn restore(description: &Description) -> Result<Self> {
        let (mut grid, squares) = manifest::split_grid(description)?;
        let text = |field: &str| description.details.get(field).and_then(Value::as_str);
        let has_gaps = text("shape").is_some() || text("message").is_some();
        if squares.iter().any(|square| square == "." || (square == "#" && !has_gaps)) {
            return Err(manifest::mend("\"puzzle\" must have a letter in every square"));
        }
        let entries = manifest::entries(description)?;
        let places = manifest::lines(&entries, &grid)?;
        let mut vocabulary = manifest::vocabulary(&entries, &manifest::letters_along(&places, &squares))?;
        grid.cells = squares
            .iter()
            .map(|square| (square != "#").then(|| vocabulary.alphabet.letter(square)))
            .collect();
        let false_starts =
            FalseStarts::ALL[manifest::choice(description, "false_starts", &FalseStarts::NAMES)?];
        let bank = Bank::NAMED[manifest::choice(description, "bank", &Bank::names())?].1;
        let shape = text("shape").map(String::from);
        let mut search =
            Self { vocabulary, grid, places, false_starts, bank, shape, message: None, spare: Vec::new() };
        if let Some(message) = text("message") {
            search.restore_message(message, description)?;
        }
        manifest::check_solution(description, &search.describe())?;
        Ok(search)
    }

    /// With the squares that it leaves to spare.
    fn restore_message(&mut self, text: &str, Description { details, .. }: &Description) -> Result<()> {
        let picture = details.get("spare_picture").and_then(Value::as_str).unwrap_or_default();
        let picture = theme::picture_called(picture)
            .map_err(|_| manifest::mend("\"spare_picture\" must name a theme's picture"))?;
        let message = Message::spelled_by(text, &self.left_over(), &self.vocabulary.alphabet, picture)
            .ok_or_else(|| manifest::mend("the letters left over do not spell \"message\""))?;
        self.message = Some(message);
        let is_gap = |&cell: &usize| self.grid.cells.get(cell) == Some(&None);
        self.spare = (details.get("spare").and_then(manifest::numbers))
            .filter(|spare| spare.iter().all(is_gap))
            .ok_or_else(|| manifest::mend("\"spare\" must list cells that are # in \"puzzle\""))?;
        Ok(())
    }

    fn described_with(&self, bank: Bank) -> Description {
        let Self { vocabulary, grid, .. } = self;
        let coverage = self.coverage();
        let letter = |cell: usize| grid.cells[cell].map_or("#", |letter| vocabulary.alphabet.text(letter));
        let puzzle = manifest::join_grid(grid, letter);
        let solution = manifest::join_grid(grid, |cell| {
            if coverage[cell] > 0 || grid.cells[cell].is_none() { letter(cell) } else { "." }
        });
        let mut words: Vec<Value> = Vec::new();
        for (word, place) in vocabulary.words.iter().zip(&self.places) {
            let mut entry = if bank == Bank::Clues {
                manifest::word_with_clue(word)
            } else {
                json!({ "word": word.text })
            };
            entry["cells"] = place.cells().collect();
            words.push(entry);
        }
        let mut own = json!({ "false_starts": self.false_starts.name() });
        if bank != Bank::Words {
            own["bank"] = bank.name().into();
        }
        if let Some(shape) = &self.shape {
            own["shape"] = shape.as_str().into();
        }
        if let Some(message) = &self.message {
            own["message"] = message.text(&vocabulary.alphabet).into();
            own["spare"] = self.spare.as_slice().into();
            own["spare_picture"] = message.picture.as_str().into();
        }
        own["words"] = words.into();
        manifest::describe(vocabulary, grid.size(), [puzzle, solution], own)
    }

    /// For each cell, how many words pass through it.
    fn coverage(&self) -> Vec<u8> {
        let mut coverage = vec![0; self.grid.cells.len()];
        for cell in self.places.iter().flat_map(|place| place.cells()) {
            coverage[cell] += 1;
        }
        coverage
    }

    /// The letters that no word uses, in reading order.
    fn left_over(&self) -> Vec<Letter> {
        self.grid
            .cells
            .iter()
            .zip(self.coverage())
            .filter_map(|(letter, words)| letter.filter(|_| words == 0))
            .collect()
    }

    /// Where the word that runs the hardest way starts.
    fn hardest_start(&self) -> Phrase {
        let word = (0..self.places.len()).max_by_key(|&word| ladder::rank(self.places[word].direction));
        let word = word.unwrap_or_default();
        word_at("hint-word-start", &self.vocabulary, &self.grid, word, self.places[word])
    }

    /// Proves that a word is in its place, and nowhere else except inside another word.
    fn prove_word(&self, word: usize) -> Result<()> {
        let (place, letters) = (self.places[word], &self.vocabulary.letters[word]);
        let text = &self.vocabulary.words[word].text;
        if !self.grid.reads(place, letters) {
            return Err(unsound(NAME, format!("\"{text}\" is not where the answer shows it")));
        }
        if self.places.iter().filter(|&&other| place.lies_within(other)).count() > 1 {
            return Err(unsound(NAME, format!("\"{text}\" has no place of its own")));
        }
        if self.grid.find(letters).any(|line| !self.places.iter().any(|&place| line.lies_within(place))) {
            return Err(unsound(NAME, format!("\"{text}\" can be found twice")));
        }
        Ok(())
    }
}

impl Puzzle for WordSearch {
    fn prove(&self) -> Result<Option<u8>> {
        (0..self.places.len()).try_for_each(|word| self.prove_word(word))?;
        super::prove_polite(NAME, &self.vocabulary, &self.grid, &self.places)?;
        if self.message.as_ref().is_some_and(|message| message.letters() != self.left_over()) {
            return Err(unsound(NAME, "the letters left over are not its message"));
        }
        Ok(ladder::level_of(self))
    }

    fn describe(&self) -> Description {
        self.described_with(self.bank)
    }

    /// It is the same grid, whatever is listed beside it.
    fn canonical_form(&self) -> String {
        self.described_with(Bank::Words).identity()
    }

    fn figure(&self, view: View) -> Figure {
        page::figure(self, view)
    }

    fn rules(&self) -> Option<&'static str> {
        (self.vocabulary.made_of() == MadeOf::Digits).then_some("rules-wordsearch-digits")
    }

    fn task(&self) -> Option<Phrase> {
        let hidden = if self.vocabulary.made_of() == MadeOf::Digits { "the-numbers" } else { "the-words" };
        let ways = Phrase::new(ladder::task(self)).with("words", Argument::Message(hidden.into()));
        let task = self.bank.task(&self.vocabulary, ways);
        Some(match self.message {
            Some(_) => Phrase::new("task-search-message").with("ways", Argument::Phrase(task)),
            None => task,
        })
    }

    /// The letters round the words may happen to spell others.
    fn stands_alone(&self) -> bool {
        self.bank != Bank::None
    }

    fn warnings(&self) -> Vec<String> {
        self.bank.warnings(&self.vocabulary)
    }

    fn hints(&self) -> Vec<Phrase> {
        vec![self.hardest_start()]
    }

    fn explain(&self, _: &[String]) -> Vec<Move> {
        let name = |cell: usize| self.vocabulary.cell_name(&self.grid, cell);
        let told = |(word, place): (usize, &Line)| {
            let word = self.vocabulary.listed(word);
            Move::told(format!("{word} runs from {} to {}.", name(place.start), name(place.end())))
        };
        let spelled = |message: &Message| {
            Move::told(format!("The letters left over spell {}.", message.text(&self.vocabulary.alphabet)))
        };
        self.places.iter().enumerate().map(told).chain(self.message.as_ref().map(spelled)).collect()
    }

    fn example(&self, _: usize) -> Example {
        let mut example = Example::new(self.task());
        example.sentences = vec![self.hardest_start()];
        example.closing("example-wordsearch")
    }
}

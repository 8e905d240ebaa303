//! How-to-play pages, with a worked example that is none of the book's own puzzles.

use std::collections::HashSet;

use super::{Composer, theme::Role};
use crate::{
    Result,
    book::{choose::Entry, requests::Slot},
    document::{Align, Block, Cell, Row, Table},
    figure::{Content, Figure, Shade},
    layout::Typesetter,
    puzzles::{Code, Side},
    units::{Twips, times},
};

const MARKS: [&str; 3] = ["X", "Y", "Z"];

impl Composer<'_> {
    /// An easy puzzle of the same kind and with the same pictures as `like`.
    pub(super) fn example(&self, like: &Entry) -> Result<Entry> {
        let kind = like.slot.kind;
        let level = kind.levels[match kind.size {
            Some(4) => 3,
            Some(_) => 1,
            None => 2,
        }];
        let rivals =
            self.entries.iter().filter(|entry| entry.slot.kind == kind && entry.slot.level == Some(level));
        let taken: HashSet<String> = rivals.map(|entry| entry.puzzle.describe().identity()).collect();
        let mut puzzle = Code::new(kind, level, 0).puzzle()?;
        for word in 1..100 {
            if taken.contains(&puzzle.describe().identity()) {
                puzzle = Code::new(kind, level, word).puzzle()?;
            }
        }
        puzzle.prove()?;
        Ok(Entry {
            slot: Slot { level: Some(level), ..like.slot.clone() },
            code: None,
            puzzle: puzzle.into(),
            ..like.clone()
        })
    }

    /// `room` is the height left on the page.
    pub(super) fn how_to_play(
        &self,
        setter: &mut Typesetter,
        like: &Entry,
        room: Twips,
    ) -> Result<Vec<Block>> {
        let example = self.example(like)?;
        let body = |text: String| Block::from(self.theme.paragraph(Role::Body).with_text(text));
        let mut before = vec![
            self.theme.paragraph(Role::FrontHeading).with_text(self.word("how-to-play")).into(),
            body(self.rules(like.slot.kind)),
        ];
        if like.slot.kind.pictures {
            before.extend(self.legend(setter, like)?);
        }
        let (mut question, answer) =
            (example.puzzle.figure(Side::Question), example.puzzle.figure(Side::Answer));
        let mut steps = self.first_steps(&example, &mut question, &answer);
        if steps.is_empty() {
            steps.extend(
                example
                    .puzzle
                    .task()
                    .into_iter()
                    .chain(example.puzzle.hints())
                    .map(|phrase| self.phrase(&example, &phrase)),
            );
        } else {
            steps.push(self.word("step-on"));
        }
        let gap = || Block::from(self.theme.gap(self.theme.space(5.0)));
        let after: Vec<Block> = [gap()].into_iter().chain(steps.into_iter().map(body)).collect();
        before.push(gap());
        let room = room - setter.height(&[&before[..], &after].concat(), self.width)?;
        Ok([before, self.side_by_side(&example, [question, answer], room)?, after].concat())
    }

    /// The example and its answer next to each other, or one above the other if that is too small to read.
    fn side_by_side(&self, example: &Entry, figures: [Figure; 2], room: Twips) -> Result<Vec<Block>> {
        let size = figures[0].size as Twips;
        let (gap, label) = (self.theme.space(10.0), 2 * self.theme.text(Role::Label).size);
        let least = self.least_cell(example, &figures[1], Side::Answer);
        let cell = (times((self.width - gap) / 2, 0.97).min(room - label - gap) / size).max(least);
        let width = (cell * size + 100).min(self.width);
        let mut cells = Vec::new();
        for (figure, word) in figures.iter().zip(["example", "answer"]) {
            let mut title = self.theme.paragraph(Role::Label).with_text(self.word(word));
            title.format.after = self.theme.space(0.8);
            let blocks = vec![
                title.into(),
                self.grid(example, figure, cell)?.into(),
                self.theme.paragraph(Role::Spacer).into(),
            ];
            cells.push(Cell { align: Align::Start, ..Cell::new(blocks) });
        }
        let row = |cells| Row::exact(width + label, cells);
        if 2 * width + gap / 2 <= self.width {
            cells.insert(1, self.blank());
            return Ok(vec![
                Table::fixed(vec![width, gap.min(self.width - 2 * width), width], vec![row(cells)]).into(),
            ]);
        }
        Ok(cells
            .into_iter()
            .flat_map(|cell| {
                [Table::fixed(vec![width], vec![row(vec![cell])]).into(), self.theme.gap(gap / 2).into()]
            })
            .collect())
    }

    /// Marks up to three squares that the clues alone settle, and says why. The reasons hold in
    /// every kind of Sudoku, whatever further rules it has.
    fn first_steps(&self, example: &Entry, question: &mut Figure, answer: &Figure) -> Vec<String> {
        let (size, clues) = (question.size, question.cells.clone());
        let others = |index: usize| (0..clues.len()).filter(move |&other| other != index);
        let empty = |index: usize| clues[index].content == Content::Empty;
        let mut found: Vec<(&str, usize, u8)> = Vec::new();
        for index in (0..clues.len()).filter(|&index| empty(index)) {
            let Content::Symbol(symbol) = answer.cells[index].content else { continue };
            let sees = |cell: usize| {
                others(cell).any(|other| {
                    (other / size == cell / size || other % size == cell % size)
                        && clues[other].content == Content::Symbol(symbol)
                })
            };
            let rivals: Vec<usize> = others(index)
                .filter(|&other| empty(other) && clues[other].region == clues[index].region)
                .collect();
            let reasons = [
                ("step-row", !others(index).any(|other| empty(other) && other / size == index / size)),
                ("step-column", !others(index).any(|other| empty(other) && other % size == index % size)),
                ("step-region", !rivals.is_empty() && rivals.iter().all(|&rival| sees(rival))),
            ];
            let fresh =
                reasons.into_iter().find(|&(id, holds)| holds && found.iter().all(|step| step.0 != id));
            found.extend(fresh.map(|(id, _)| (id, index, symbol)));
        }
        let steps = found.into_iter().zip(MARKS).map(|((id, index, symbol), mark)| {
            let cell = &mut question.cells[index];
            cell.content = Content::Text(mark.into());
            // Grey would be taken for part of a diagonal.
            cell.shade =
                if clues.iter().all(|clue| clue.shade == Shade::None) { Shade::Light } else { cell.shade };
            self.book
                .language
                .say(id, [("mark", mark.into()), ("symbol", self.symbol(example, symbol).into())])
        });
        steps.collect()
    }
}

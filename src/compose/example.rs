//! How-to-play pages, with a worked example that is none of the book's own puzzles.

use std::collections::HashSet;

use super::{Composer, theme::Role};
use crate::{
    Result,
    document::{Align, Block, Cell, Row, Table},
    figure::{Content, Figure, Shade},
    layout::Typesetter,
    puzzles::{Puzzle, Side},
    select::Entry,
    select::Slot,
    units::Twips,
};

const MARKS: [&str; 3] = ["X", "Y", "Z"];
/// Room for a grid's heaviest outline.
const FRAME: Twips = 100;

impl Composer {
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
        let mut puzzle = kind.sample(level, 0, self.design.settings.lang, self.design.settings.lower_case)?;
        for word in 1..100 {
            if !taken.contains(&puzzle.describe().identity()) && is_instructive(&*puzzle) {
                break;
            }
            puzzle = kind.sample(level, word, self.design.settings.lang, self.design.settings.lower_case)?;
        }
        puzzle.prove()?;
        Ok(Entry {
            slot: Slot { level: Some(level), ..like.slot.clone() },
            code: None,
            puzzle: puzzle.into(),
            earlier_pictures: self.design.art.names(like).into(),
            ..like.clone()
        })
    }

    /// `room` is the height left on the page.
    pub(super) fn how_to_play(
        &self,
        typesetter: &mut Typesetter,
        like: &Entry,
        room: Twips,
    ) -> Result<Vec<Block>> {
        let example = self.example(like)?;
        let (mut question, answer) =
            (example.puzzle.figure(Side::Question), example.puzzle.figure(Side::Answer));
        let (size, gap) = (question.columns as Twips, self.theme.space(6.0));
        let least = self.least_cell(&example, &answer, Side::Answer);
        let widest = ((self.width - gap) / 2 - FRAME) / size;
        let is_cramped = widest < least;

        let heading = self.theme.paragraph(Role::FrontHeading).with_text(self.word("how-to-play"));
        let mut blocks = [vec![heading.into()], self.prose(Role::Body, &self.rules(like.slot.kind))].concat();
        if like.slot.kind.pictures {
            blocks.extend(self.legend(typesetter, like)?);
        }
        blocks.push(self.theme.gap(gap / 2).into());
        let mut steps =
            self.narrate(&example, &mut question, &answer, if is_cramped { 1 } else { MARKS.len() });
        let shows_steps = !steps.is_empty();
        steps.extend(example.puzzle.task().map(|task| self.phrase(&example, &task)));
        steps.push(self.word(&if shows_steps {
            "step-on".into()
        } else {
            format!("example-{}", like.slot.kind.name)
        }));
        let mut steps = self.prose(Role::Body, &steps.join("\n"));
        steps.insert(0, self.theme.gap(gap / 2).into());
        if is_cramped {
            // Only the grid that the words speak of, and on the same page as they are.
            for step in &mut steps {
                if let Block::Paragraph(step) = step {
                    step.format.keep_next = true;
                }
            }
            let figure = if shows_steps { question } else { answer };
            let grid = self.side_by_side(&example, &[figure], least, gap)?;
            return Ok([blocks, vec![grid.into()], steps].concat());
        }
        let room = room
            - typesetter.height(&[&blocks[..], &steps].concat(), self.width)?
            - self.label_height()
            - FRAME;
        let grids =
            self.side_by_side(&example, &[question, answer], (room / size).clamp(least, widest), gap)?;
        Ok([blocks, vec![grids.into()], steps].concat())
    }

    fn label_height(&self) -> Twips {
        2 * self.theme.text(Role::Label).size
    }

    /// The example, and its answer if there are two figures.
    fn side_by_side(&self, example: &Entry, figures: &[Figure], cell: Twips, gap: Twips) -> Result<Table> {
        let width = cell * figures[0].columns as Twips + FRAME;
        let (mut cells, mut columns) = (Vec::new(), Vec::new());
        for (figure, word) in figures.iter().zip(["example", "answer"]) {
            let mut title = self.theme.paragraph(Role::Label).with_text(self.word(word));
            title.format.after = self.theme.space(0.8);
            let blocks = vec![
                title.into(),
                self.grid(example, figure, cell)?.into(),
                self.theme.paragraph(Role::Spacer).into(),
            ];
            cells.extend([self.blank(), Cell { align: Align::Start, ..Cell::new(blocks) }]);
            columns.extend([gap, width]);
        }
        Ok(Table::fixed(
            columns.split_off(1),
            vec![Row::exact(width + self.label_height(), cells.split_off(1))],
        ))
    }

    /// Marks the squares of the first steps, and says why each must be what it is.
    fn narrate(&self, example: &Entry, question: &mut Figure, answer: &Figure, most: usize) -> Vec<String> {
        let unshaded = question.cells.iter().all(|cell| cell.shade == Shade::None);
        let steps = first_steps(question, answer).into_iter().take(most).zip(MARKS).map(
            |((id, index, symbol), mark)| {
                let cell = &mut question.cells[index];
                cell.content = Content::Text(mark.into());
                // Grey would be taken for part of a diagonal.
                cell.shade = if unshaded { Shade::Light } else { cell.shade };
                self.design
                    .language
                    .say(id, [("mark", mark.into()), ("symbol", self.symbol(example, symbol).into())])
            },
        );
        steps.collect()
    }
}

/// The reasons that a worked example can give. The first two belong to one kind of Sudoku each.
const REASONS: [&str; 5] = ["step-cage", "step-diagonal", "step-row", "step-column", "step-region"];

/// For each reason, a square that the clues alone settle for it, and its symbol.
fn first_steps(question: &Figure, answer: &Figure) -> Vec<(&'static str, usize, u8)> {
    let mut steps: Vec<(&str, usize, u8)> = Vec::new();
    for reason in REASONS {
        let open = (0..question.cells.len()).filter(|&index| steps.iter().all(|step| step.1 != index));
        let step = open.filter(|&index| question.cells[index].content == Content::Empty).find_map(|index| {
            match answer.cells[index].content {
                Content::Symbol(symbol) if holds(reason, question, index, symbol) => {
                    Some((reason, index, symbol))
                }
                _ => None,
            }
        });
        steps.extend(step);
    }
    steps
}

fn holds(reason: &str, Figure { columns: size, cells, .. }: &Figure, index: usize, symbol: u8) -> bool {
    let (row, column) = (|cell: usize| cell / size, |cell: usize| cell % size);
    let diagonals = |cell: usize| [row(cell) == column(cell), row(cell) + column(cell) + 1 == *size];
    let together = |other: usize| match reason {
        "step-cage" => cells[index].cage.is_some() && cells[other].cage == cells[index].cage,
        "step-diagonal" => {
            cells[index].shade == Shade::Light && diagonals(other)[usize::from(!diagonals(index)[0])]
        }
        "step-row" => row(other) == row(index),
        "step-column" => column(other) == column(index),
        _ => cells[other].region == cells[index].region,
    };
    let house: Vec<usize> = (0..cells.len()).filter(|&other| other != index && together(other)).collect();
    let mut rivals = house.iter().filter(|&&other| cells[other].content == Content::Empty).peekable();
    let sees = |&rival: &usize| {
        (0..cells.len()).any(|clue| {
            (row(clue) == row(rival) || column(clue) == column(rival))
                && cells[clue].content == Content::Symbol(symbol)
        })
    };
    match reason {
        "step-region" | "step-diagonal" => rivals.peek().is_some() && rivals.all(sees),
        _ => !house.is_empty() && rivals.peek().is_none(),
    }
}

/// Whether the first steps use the rule that sets a puzzle apart from a plain Sudoku, if it has one.
fn is_instructive(puzzle: &dyn Puzzle) -> bool {
    let question = puzzle.figure(Side::Question);
    let has_own_rule = question.cells.iter().any(|cell| cell.cage.is_some() || cell.shade == Shade::Light);
    !has_own_rule
        || first_steps(&question, &puzzle.figure(Side::Answer))
            .first()
            .is_some_and(|step| REASONS[..2].contains(&step.0))
}

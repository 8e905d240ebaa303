//! Planning a game: the order of the calls, and cards that win exactly when they should.

use std::collections::HashSet;

use super::{
    Card, Game,
    card::{FREE, Layout, free_square, lines},
};
use crate::{
    Error, Result,
    puzzles::{Kind, Material, practice::questions::Questions},
    seed::Rng,
};

/// Up to so many of the user's own answers are all called, as in a hall's game of 90 numbers.
const MOST_CALLED_WHOLE: usize = 90;
/// Unless the user says, the first line comes no later.
const LATEST_USUAL_WIN: usize = 30;
/// How often a card is dealt in search of one with other answers than any before, and then of one
/// that has them in other places.
const TRIES_FOR_ANSWERS: usize = 10;
const TRIES: usize = 500;

/// How many cards have a line first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Winners {
    Exactly(usize),
    All,
}

impl Default for Winners {
    fn default() -> Self {
        Self::Exactly(1)
    }
}

impl Winners {
    pub(super) fn of(self, cards: usize) -> usize {
        match self {
            Self::Exactly(count) => count,
            Self::All => cards,
        }
    }
}

/// What every card of a game is dealt from.
#[derive(Clone, Copy)]
struct Dealer {
    side: usize,
    /// How many calls there are, and the one that gives the first line.
    calls: usize,
    win: usize,
}

/// So many cards, all different.
pub(super) fn game(
    kind: &Kind,
    level: u8,
    count: usize,
    material: &Material,
    rng: &mut Rng,
) -> Result<Vec<Card>> {
    let source = Questions::chosen(level, material);
    let winners = material.winners.of(count);
    if winners > count {
        return Err(Error::usage(format!("a game of {count} cards cannot have {winners} winners"))
            .with_hint("use --winners all, or a lower number")
            .for_key("winners"));
    }
    let dealer = Dealer::new(kind, source, material.calls, winners == count)?;
    let mut answers = source.shuffled(rng);
    answers.truncate(dealer.calls);
    rng.shuffle(&mut answers);
    let game = Game::new(source.one_each(&answers, rng), source.origin.clone());

    let mut wins: Vec<bool> = (0..count).map(|card| card < winners).collect();
    rng.shuffle(&mut wins);
    let (mut hands, mut layouts) = (HashSet::new(), HashSet::new());
    let mut cards = Vec::new();
    for wins in wins {
        let is_new = |(tries, layout): &(usize, Layout)| {
            let mut hand = layout.calls.clone();
            hand.sort_unstable();
            (hands.insert(hand) || *tries >= TRIES_FOR_ANSWERS) && layouts.insert(layout.calls.clone())
        };
        let (_, layout) =
            (0..TRIES).map(|tries| (tries, dealer.deal(wins, rng))).find(is_new).ok_or_else(|| {
                source
                    .refusal(format!(
                        "these questions make only about {} different cards of {kind}",
                        cards.len()
                    ))
                    .with_hint("ask for fewer cards, or give more questions")
            })?;
        cards.push(Card { game: game.clone(), layout });
    }
    Ok(cards)
}

impl Dealer {
    fn new(kind: &Kind, source: &Questions, wanted: Option<usize>, all_win: bool) -> Result<Self> {
        let (side, available) = (kind.side(), source.answers().len());
        let squares = side * side - usize::from(free_square(side).is_some());
        if available < squares {
            let smaller = [(4, 16), (3, 9)].into_iter().find(|&(_, squares)| squares <= available);
            let otherwise = smaller.map(|(side, _)| format!(", or choose --kind bingo:{side}"));
            return Err(source.too_few(
                &format!("a card of {kind}"),
                squares,
                available,
                &otherwise.unwrap_or_default(),
            ));
        }
        // Each row of a card without a line has a square that is yet to be called.
        let after = side - usize::from(all_win);
        let is_whole = available <= MOST_CALLED_WHOLE && !source.origin.by_level;
        let calls =
            if is_whole { available } else { (squares * 5 / 2).max(wanted.unwrap_or_default() + squares) };
        let calls = calls.min(available);
        let win = wanted.unwrap_or((calls * 11 / 20).min(LATEST_USUAL_WIN).clamp(side, calls - side));
        if !(side..=calls - after).contains(&win) {
            return Err(Error::usage(format!(
                "no game of {kind} with these questions is first won at call {win}"
            ))
            .with_hint(format!("--calls can be from {side} to {}", available - after))
            .for_key("calls"));
        }
        Ok(Self { side, calls, win })
    }

    /// A card whose first line comes at the winning call, or else later.
    fn deal(self, wins: bool, rng: &mut Rng) -> Layout {
        // Most games leave a fair chance that any card will do, and such cards show no pattern.
        for _ in 0..8 {
            let layout = self.fill(Vec::new(), rng);
            if layout.line_at() >= self.win && (layout.line_at() == self.win) == wins {
                return layout;
            }
        }
        let mut early: Vec<usize> = (1..self.win).collect();
        let mut late: Vec<usize> = (self.win + 1..=self.calls).collect();
        rng.shuffle(&mut early);
        rng.shuffle(&mut late);
        let mut blockers = self.blockers(rng);
        let mut placed = Vec::new();
        if wins {
            let last = blockers.swap_remove(rng.below(blockers.len()));
            let is_open =
                |line: &Vec<usize>| line.contains(&last) && !line.iter().any(|it| blockers.contains(it));
            let open: Vec<Vec<usize>> = lines(self.side).map(Iterator::collect).filter(is_open).collect();
            let line = open[rng.below(open.len())].iter().copied();
            placed.push((last, self.win));
            placed.extend(
                line.filter(|&square| square != last && Some(square) != free_square(self.side)).zip(early),
            );
        }
        placed.extend(blockers.into_iter().zip(late));
        self.fill(placed, rng)
    }

    /// A square in each row and column, such that every line has one and none is free.
    fn blockers(self, rng: &mut Rng) -> Vec<usize> {
        let mut columns: Vec<usize> = (0..self.side).collect();
        loop {
            rng.shuffle(&mut columns);
            let squares: Vec<usize> =
                columns.iter().enumerate().map(|(row, column)| row * self.side + column).collect();
            let blocks_all = lines(self.side).all(|mut line| line.any(|square| squares.contains(&square)));
            if blocks_all && free_square(self.side).is_none_or(|free| !squares.contains(&free)) {
                return squares;
            }
        }
    }

    /// A card with these calls in these squares, and any others in the rest.
    fn fill(self, mut placed: Vec<(usize, usize)>, rng: &mut Rng) -> Layout {
        placed.extend(free_square(self.side).map(|square| (square, FREE)));
        let mut rest: Vec<usize> =
            (1..=self.calls).filter(|call| placed.iter().all(|it| it.1 != *call)).collect();
        let call = |square| match placed.iter().find(|it| it.0 == square) {
            Some(&(_, call)) => call,
            None => rest.swap_remove(rng.below(rest.len())),
        };
        Layout { side: self.side, calls: (0..self.side * self.side).map(call).collect() }
    }
}

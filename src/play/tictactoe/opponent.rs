//! How the computer chooses its move.

use crate::puzzles::tictactoe::{Board, Position, Search, Squares, each};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Opponent {
    /// Plays anywhere: for small children
    Easy,
    /// Wins if it can, else blocks, else takes a corner, the centre or an edge; it can be beaten
    Classic,
    /// Never loses
    Perfect,
}

const CORNERS: Squares = 0b101_000_101;
const CENTRE: Squares = 0b000_010_000;

impl Opponent {
    /// The moves that it likes best, and equally well, as the mover in an unfinished game.
    pub(super) fn choices(self, board: &Board, position: Position) -> Squares {
        let empty = board.empty(position);
        let preferences = match self {
            Self::Easy => vec![],
            Self::Classic => {
                vec![board.wins(position), board.threats(position), empty & CORNERS, empty & CENTRE]
            }
            Self::Perfect => {
                let mut search = Search::new(board);
                let safe =
                    each(empty).filter(|&square| !search.wins_within(position.after(square), board.area()));
                let safe = safe.fold(0, |all, square| all | 1 << square);
                // The quickest win first; O has four moves at most.
                (1..=4).map(|moves| search.winning_moves(position, moves)).chain([safe]).collect()
            }
        };
        preferences.into_iter().find(|&squares| squares != 0).unwrap_or(empty)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// X's wins, O's wins and the draws, over every move of X's and every choice of the opponent's.
    fn every_game(
        opponent: Opponent,
        board: &Board,
        position: Position,
        turn: usize,
        tally: &mut [usize; 3],
    ) {
        if board.completed(position.waiter) != 0 {
            tally[(turn + 1) % 2] += 1;
        } else if turn == 9 {
            tally[2] += 1;
        } else {
            let moves = if turn % 2 == 1 { opponent.choices(board, position) } else { board.empty(position) };
            each(moves)
                .for_each(|square| every_game(opponent, board, position.after(square), turn + 1, tally));
        }
    }

    fn tally(opponent: Opponent) -> [usize; 3] {
        let mut tally = [0; 3];
        every_game(opponent, &Board::new(3, 3), Position::default(), 0, &mut tally);
        tally
    }

    #[test]
    fn perfect_never_loses_and_classic_can() {
        assert_eq!(tally(Opponent::Perfect).map(|games| games > 0), [false, true, true]);
        assert_eq!(tally(Opponent::Classic).map(|games| games > 0), [true; 3]);
    }

    #[test]
    fn easy_can_play_every_one_of_the_255168_games() {
        assert_eq!(tally(Opponent::Easy), [131_184, 77_904, 46_080]);
    }

    #[test]
    fn classic_wins_then_blocks_then_takes_a_corner_the_centre_an_edge() {
        let choices = |played: &[usize]| {
            let position =
                played.iter().fold(Position::default(), |position, &square| position.after(square));
            each(Opponent::Classic.choices(&Board::new(3, 3), position)).collect::<Vec<_>>()
        };
        assert_eq!(choices(&[0, 3, 1, 4, 8]), [5]);
        assert_eq!(choices(&[0, 3, 1]), [2]);
        assert_eq!(choices(&[0]), [2, 6, 8]);
        assert_eq!(choices(&[0, 1, 2, 6, 7, 8, 3]), [4]);
        assert_eq!(choices(&[0, 2, 6, 3, 5, 8, 4]), [1, 7]);
    }
}

//! Tic-tac-toe on the whole screen.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::Modifier,
    text::{Line, Text},
    widgets::Widget,
};

use super::{Game, game::Outcome};
use crate::play::{
    terminal::{Flow, Input, Screen},
    theme,
};

const SQUARE: Size = Size::new(13, 5);
const BOARD: Size = Size::new(3 * SQUARE.width + 2, 3 * SQUARE.height + 2);
const WINNING_LINE: u8 = 22;
const CURSOR: u8 = 237;
const CROSS: &str = "▄▄     ▄▄\n ▀█▄ ▄█▀ \n   ███   \n ▄█▀ ▀█▄ \n▀▀     ▀▀";
const NOUGHT: &str = "  ▄▄▄▄▄  \n▄█▀   ▀█▄\n██     ██\n▀█▄   ▄█▀\n  ▀▀▀▀▀  ";

pub(super) struct GameScreen {
    game: Game,
    cursor: usize,
    complaint: Option<String>,
    /// Where the board was last drawn, for clicks.
    origin: Position,
}

impl GameScreen {
    pub(super) fn new(game: Game) -> Self {
        Self { game, cursor: 4, complaint: None, origin: Position::ORIGIN }
    }

    fn place(&self, square: usize) -> Rect {
        let x = self.origin.x + square as u16 % 3 * (SQUARE.width + 1);
        let y = self.origin.y + square as u16 / 3 * (SQUARE.height + 1);
        Rect::new(x, y, SQUARE.width, SQUARE.height)
    }

    fn play(&mut self, square: usize) {
        self.cursor = square;
        self.complaint = self.game.play(square).err();
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let [won, lost, drawn] = self.game.tally;
        let mut lines = vec![
            theme::strong("TIC-TAC-TOE", theme::WHITE),
            theme::quiet(format!("{:?} opponent", self.game.opponent)),
            Line::default(),
            theme::fact("Won", won),
            theme::fact("Lost", lost),
            theme::fact("Drawn", drawn),
            Line::default(),
        ];
        if let Some(outcome) = self.game.outcome() {
            let colour = if outcome == Outcome::Won { theme::GREEN } else { theme::YELLOW };
            lines.extend([theme::strong(outcome.words(), colour), "Play again?".into(), Line::default()]);
            lines.extend(theme::keys(&[("Y/Enter", "play again"), ("N/Q", "quit")]));
            return lines;
        }
        let keys = [
            ("1-9", "mark a square"),
            ("Click", "mark a square"),
            ("Arrows", "move"),
            ("Enter", "mark"),
            ("Q", "quit"),
        ];
        lines.extend(theme::keys(&keys));
        lines.push(Line::default());
        lines.extend(self.game.reply.map(|reply| theme::quiet(format!("The computer took {}.", reply + 1))));
        lines.push(match &self.complaint {
            Some(complaint) => theme::strong(complaint, theme::RED),
            None => theme::strong("Your move: you are X.", theme::BLUE),
        });
        lines
    }

    fn draw_square(&self, square: usize, buffer: &mut Buffer) {
        let place = self.place(square);
        let text = match self.game.mark(square) {
            Some('X') => Text::styled(CROSS, theme::ink(theme::BLUE)),
            Some(_) => Text::styled(NOUGHT, theme::ink(theme::YELLOW)),
            None => Text::styled(format!("\n\n{}", square + 1), theme::ink(theme::GREY)),
        };
        text.centered().render(place, buffer);
        if self.game.is_on_winning_line(square) {
            buffer.set_style(place, theme::fill(WINNING_LINE, Modifier::REVERSED));
        } else if square == self.cursor && self.game.outcome().is_none() {
            buffer.set_style(place, theme::fill(CURSOR, Modifier::REVERSED));
        }
    }
}

impl Screen for GameScreen {
    fn needs(&self) -> Size {
        theme::with_panel(BOARD)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer) {
        let board = theme::arrange(area, BOARD, self.panel(), buffer);
        self.origin = board.as_position();
        for (row, y) in (1..).zip(board.top()..board.bottom()) {
            let (along, crossing) =
                if row % (SQUARE.height + 1) == 0 { ("━", "╋") } else { (" ", "┃") };
            let line = vec![along.repeat(SQUARE.width.into()); 3].join(crossing);
            buffer.set_string(board.x, y, line, theme::ink(theme::GREY));
        }
        (0..9).for_each(|square| self.draw_square(square, buffer));
    }

    fn input(&mut self, input: Input) -> Flow {
        if self.game.outcome().is_some() {
            match input {
                Input::Char('n') => return Flow::Quit,
                Input::Char('y' | ' ') | Input::Enter | Input::LeftClick(_) => self.game.restart(),
                _ => {}
            }
            return Flow::Stay;
        }
        match (input, input.direction()) {
            (_, Some(direction)) => self.cursor = direction.step(self.cursor, 3).unwrap_or(self.cursor),
            (Input::Char(digit @ '1'..='9'), _) => self.play(digit as usize - '1' as usize),
            (Input::Enter | Input::Char(' '), _) => self.play(self.cursor),
            (Input::LeftClick(at), _) => {
                if let Some(square) = (0..9).find(|&square| self.place(square).contains(at)) {
                    self.play(square);
                }
            }
            (Input::Char(_), _) => self.complaint = Some("Choose a square from 1 to 9.".into()),
            _ => {}
        }
        Flow::Stay
    }
}

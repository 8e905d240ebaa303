//! The look that the games share. Under `NO_COLOR` every style falls back to bold, underline or
//! reverse, so nothing is told by colour alone.

use std::sync::LazyLock;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect, Size},
    style::{Color, Modifier, Style},
    text::{Line, Span},
    widgets::{Paragraph, Widget, Wrap},
};

// Colours are from the fixed part of the 256-colour palette, which no terminal's theme changes.
pub(super) const WHITE: u8 = 255;
pub(super) const GREY: u8 = 246;
pub(super) const SLATE: u8 = 240;
pub(super) const BLUE: u8 = 81;
pub(super) const GREEN: u8 = 114;
pub(super) const RED: u8 = 203;
pub(super) const YELLOW: u8 = 221;
const NIGHT: u8 = 234;

/// The width of the text beside a board, and of the gap before it.
const PANEL: u16 = 23;
const GAP: u16 = 2;
const WIDEST_PANEL: u16 = 27;
const PANEL_HEIGHT: u16 = 17;

pub(super) fn has_colour() -> bool {
    static COLOUR: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty()));
    *COLOUR
}

pub(super) fn ink(colour: u8) -> Style {
    if has_colour() { Style::new().fg(Color::Indexed(colour)) } else { Style::new() }
}

/// A background, or `instead` where there is no colour.
pub(super) fn fill(colour: u8, instead: Modifier) -> Style {
    if has_colour() { Style::new().bg(Color::Indexed(colour)) } else { Style::new().add_modifier(instead) }
}

pub(super) fn page() -> Style {
    ink(WHITE).patch(fill(NIGHT, Modifier::empty()))
}

pub(super) fn selected() -> Style {
    fill(25, Modifier::REVERSED)
}

pub(super) fn strong(text: impl Into<String>, colour: u8) -> Line<'static> {
    Line::styled(text.into(), ink(colour).bold())
}

pub(super) fn quiet(text: impl Into<String>) -> Line<'static> {
    Line::styled(text.into(), ink(GREY))
}

/// A line of a scoreboard.
pub(super) fn fact(name: &str, value: impl ToString) -> Line<'static> {
    Line::from(vec![Span::styled(format!("{name:8}"), ink(GREY)), Span::raw(value.to_string())])
}

/// The lines that say what each key does.
pub(super) fn keys(keys: &[(&str, &'static str)]) -> Vec<Line<'static>> {
    let line = |&(key, effect): &(&str, &'static str)| {
        Line::from(vec![Span::styled(format!("{key:8}"), ink(YELLOW)), Span::styled(effect, ink(GREY))])
    };
    keys.iter().map(line).collect()
}

/// The room that a board takes with its panel.
pub(super) fn with_panel(board: Size) -> Size {
    Size::new(board.width + GAP + PANEL, board.height.max(PANEL_HEIGHT))
}

pub(super) fn fits(board: Size, room: Size) -> bool {
    let needs = with_panel(board);
    needs.width <= room.width && needs.height <= room.height
}

/// Centres a board and its panel in `area`, writes `lines` on the panel, and returns the board's place.
pub(super) fn arrange(area: Rect, board: Size, lines: Vec<Line>, buffer: &mut Buffer) -> Rect {
    let columns = [Constraint::Length(board.width), Constraint::Max(WIDEST_PANEL)];
    let [left, right] = Layout::horizontal(columns).spacing(GAP).flex(Flex::Center).areas(area);
    let top = area.y + area.height.saturating_sub(with_panel(board).height) / 2;
    write(lines, Rect { y: top, height: area.bottom() - top, ..right }, buffer);
    Rect { y: top, height: board.height, ..left }
}

pub(super) fn write(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    Paragraph::new(lines).wrap(Wrap { trim: false }).render(area, buffer);
}

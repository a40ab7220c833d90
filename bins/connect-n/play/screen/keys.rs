//! What the keys do at the board, and the line that names them.

use ratatui::crossterm::event::KeyCode::{self, *};

use crate::play::page::{Page, Request, SCORES, Stage};

/// The width of the usual terminal, which the line of keys tries to fit.
const USUAL_WIDTH: usize = 80;
/// The most commands that fit in that width. Only a puzzle has more, and leaves `q quit` unnamed.
const MAX_NAMED: usize = 8;

/// What `key` asks of `page`, other than a move.
pub(super) fn request(key: KeyCode, page: &Page) -> Option<Request> {
    match key {
        // One level back: from a replay to its game or puzzle, and from there to the menu.
        Esc => page.command("return").or(page.command("menu")),
        Home if page.stage == Stage::Replay => Some(Request::Number(0)),
        End if page.stage == Stage::Replay => Some(Request::Number(usize::MAX)),
        Left => page.command("←"),
        Right => page.command("→"),
        Backspace => page.command("undo"),
        key => page.command(&key.as_char()?.to_lowercase().to_string()),
    }
}

/// The column that Enter would play, or the line of a list that it would pick.
#[derive(Default)]
pub(super) struct Cursor {
    pub at: usize,
    /// The first digit of a column's number, on a board of more than nine.
    tens: usize,
}

impl Cursor {
    /// Moves along `columns` as `key` asks, and returns the column to play, if it asks for that.
    pub(super) fn steer(&mut self, key: KeyCode, columns: usize) -> Option<usize> {
        let tens = std::mem::take(&mut self.tens);
        match key {
            Null => self.tens = tens,
            Left => self.at = (self.at + columns - 1) % columns,
            Right => self.at = (self.at + 1) % columns,
            Home => self.at = 0,
            End => self.at = columns - 1,
            Enter | Down | Char(' ') => return Some(self.at),
            key => {
                let digit = key.as_char()?.to_digit(10)? as usize;
                let both = 10 * tens + digit;
                let number = if both <= columns { both } else { digit };
                self.at = number.checked_sub(1)?.min(columns - 1);
                if columns < 10 {
                    return Some(number - 1);
                }
                self.tens = number;
            }
        }
        None
    }
}

/// The last line of the screen. How to drop a marker is left out if the commands need its room.
pub(super) fn legend(page: &Page) -> String {
    let offers = page.offers.iter().take(MAX_NAMED).map(|&offer| {
        format!("{} {}", offer.key, if offer == SCORES { "verdicts" } else { offer.word })
    });
    let commands = Vec::from_iter(offers).join("  ");
    let drop = match page.game.board().rules().columns() {
        columns @ ..10 => format!("←→↓ 1-{columns} drop  {commands}"),
        _ => format!("←→ Enter drop  {commands}"),
    };
    if page.stage.has_cursor() && drop.chars().count() <= USUAL_WIDTH { drop } else { commands }
}

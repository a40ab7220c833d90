//! What is on the screen, and where: a title, a list or the board, and the lines under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::board::{self, GREY, Scale};
use super::keys::Cursor;
use crate::play::page::Page;

/// The message, the prompt and the keys take a line each, or more.
const FOOTER: u16 = 3;
/// Wide enough for any setting, so that the menu stays in place as they change.
const LEAST_LIST_WIDTH: u16 = 34;

#[derive(Default)]
pub(super) struct Scene {
    pub page: Page,
    /// The row that the last marker is passing, if it has not landed yet.
    pub falling: Option<usize>,
    /// Lines to choose from, in place of the board.
    pub list: Vec<String>,
    pub cursor: Cursor,
    /// What was said since the player last did something.
    pub message: String,
    pub prompt: String,
    pub keys: String,
}

impl Scene {
    /// Draws the scene in the middle of the window, and returns the places that the mouse can pick.
    pub(super) fn draw(&self, buffer: &mut Buffer) -> Vec<Rect> {
        let window = buffer.area;
        // The board leaves a line for the title too, unless it cannot be drawn any smaller.
        let room = Size::new(window.width, window.height.saturating_sub(FOOTER + 1));
        let scale = Scale::largest(self.page.game.board().rules(), room);
        let widths = self.list.iter().map(|line| Line::raw(line).width() as u16 + 3);
        let Size { width, height } = match self.list.len() as u16 {
            0 => scale.board,
            lines => Size::new(widths.fold(LEAST_LIST_WIDTH, u16::max).min(window.width), lines),
        };
        if width > window.width || height + FOOTER > window.height {
            let text = format!("The window is too small. It needs {width} by {}.", height + FOOTER);
            Paragraph::new(text).wrap(Wrap { trim: true }).render(window, buffer);
            return Vec::new();
        }

        // Lines that wrap push the rest up only where there is no room below.
        let footer = vec![
            Line::raw(&self.message),
            Line::raw(&self.prompt).bold(),
            Line::raw(&self.keys).fg(GREY),
        ];
        let wrapped: u16 = footer.iter().map(|line| rows_of(line, window.width)).sum();
        let centred = (window.height - height - FOOTER).div_ceil(2);
        let y = centred.min(window.height.saturating_sub(height + wrapped));
        let body = Rect { y, height, ..window }.centered_horizontally(Constraint::Length(width));
        if y > 0 {
            let title = Line::raw(&self.page.title).bold().centered();
            title.render(Rect { y: y - 1, ..window }, buffer);
        }
        let below = Rect { y: body.bottom(), ..window }.intersection(window);
        Paragraph::new(footer).centered().wrap(Wrap { trim: true }).render(below, buffer);

        if self.list.is_empty() {
            return board::draw(buffer, body, scale, &self.page, self.cursor.at, self.falling);
        }
        for (index, (text, row)) in self.list.iter().zip(body.rows()).enumerate() {
            let line = if index == self.cursor.at {
                format!("> {text} ").reversed()
            } else {
                format!("  {text}").into()
            };
            line.render(row, buffer);
        }
        body.rows().collect()
    }
}

/// The rows that `line` takes. Words move whole to the next row, so a long one needs some slack.
fn rows_of(line: &Line, width: u16) -> u16 {
    let length = line.width().min(9999) as u16;
    if length <= width { 1 } else { (length + length / 8).div_ceil(width.max(1)) }
}

/// For `NO_COLOR`. A cell that two discs share shows the upper one against the colour of the lower.
pub(super) fn remove_colours(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if cell.bg != Color::Reset {
            cell.set_char('█');
        }
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}

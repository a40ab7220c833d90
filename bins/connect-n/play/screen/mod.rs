//! The game on the full screen: keys and the mouse in, frames out.

mod board;
mod frame;
mod menu;
mod terminal;

use std::time::{Duration, Instant};

use anyhow::Result;
use connect_n::Game;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use self::frame::{Footer, Scene};
use self::menu::Menu;
use self::terminal::Terminal;
pub(super) use self::terminal::is_possible;
use super::view::{Answer, Attempt, Command, CutOff, Pick, View};
use super::words;

/// How long a falling marker stays in each row, and how often keys are read during a thought.
const FRAME: Duration = Duration::from_millis(25);

/// A quicker reply is no wait to speak of, and keys pressed during it count for the next turn.
const MOMENT: Duration = Duration::from_millis(150);

pub(super) struct Screen {
    terminal: Terminal,
    scene: Scene,
    /// Where each column, or each item of the menu, was last drawn.
    targets: Vec<Rect>,
    /// What was said since the player last did something.
    message: String,
    /// The first digit of a column's number, on a board of more than nine.
    tens: Option<usize>,
    /// When the keys are next read, if the computer is still thinking by then.
    next_glance: Instant,
}

enum Input {
    Key(KeyCode),
    /// The mouse is over this one of the targets.
    Point(usize),
    Click(usize),
    /// A resize or the like, which calls for a new frame at most.
    Other,
}

impl Screen {
    pub(super) fn open() -> Result<Self> {
        Ok(Self {
            terminal: Terminal::open()?,
            scene: Scene::Blank,
            targets: Vec::new(),
            message: String::new(),
            tens: None,
            next_glance: Instant::now(),
        })
    }

    fn draw(&mut self, prompt: &str, keys: &str) -> Result<()> {
        let footer = Footer { message: &self.message, prompt, keys };
        self.terminal.draw(|frame| self.targets = frame::draw(frame, &self.scene, &footer))
    }

    /// Draws a frame, and waits for what the player does next.
    fn input(&mut self, prompt: &str, keys: &str) -> Result<Input> {
        self.draw(prompt, keys)?;
        Ok(match event::read()? {
            Event::Key(key) if key.is_release() => Input::Other,
            // Control and Alt together are AltGr, with which some keyboards type ordinary signs.
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                KeyCode::Char('c' | 'd') => return Err(CutOff.into()),
                KeyCode::Char('j') => Input::Key(KeyCode::Enter),
                KeyCode::Char('h') => Input::Key(KeyCode::Backspace),
                _ => Input::Other,
            },
            Event::Key(key) => Input::Key(key.code),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match (mouse.kind, self.targets.iter().position(|target| target.contains(at))) {
                    (MouseEventKind::Down(MouseButton::Left), Some(index)) => Input::Click(index),
                    (MouseEventKind::Moved, Some(index)) => Input::Point(index),
                    _ => Input::Other,
                }
            }
            _ => Input::Other,
        })
    }

    /// Moves the cursor as `input` asks, and returns the command that it gives, if any.
    fn steer(&mut self, input: Input) -> Option<Command> {
        let Scene::Board(table) = &mut self.scene else { return None };
        let columns = table.game.board().rules().columns();
        let cursor = &mut table.cursor;
        let key = match input {
            Input::Key(key) => lower_case(key),
            Input::Point(column) | Input::Click(column) => {
                *cursor = column;
                return matches!(input, Input::Click(_)).then_some(Command::Play(column));
            }
            Input::Other => return None,
        };
        let tens = self.tens.take();
        match key {
            KeyCode::Left => *cursor = (*cursor + columns - 1) % columns,
            KeyCode::Right => *cursor = (*cursor + 1) % columns,
            KeyCode::Home => *cursor = 0,
            KeyCode::End => *cursor = columns - 1,
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => {
                return Some(Command::Play(*cursor));
            }
            KeyCode::Char('u') | KeyCode::Backspace => return Some(Command::Undo),
            KeyCode::Char('h') => return Some(Command::Hint),
            KeyCode::Char('s') => return Some(Command::Save(None)),
            KeyCode::Char('q') | KeyCode::Esc => return Some(Command::Quit),
            KeyCode::Char(digit) => {
                let digit = digit.to_digit(10)? as usize;
                let two_digits = tens.map(|tens| 10 * tens + digit).filter(|&n| n <= columns);
                let column = two_digits.unwrap_or(digit).checked_sub(1)?;
                *cursor = if column < columns { column } else { *cursor };
                if columns < 10 {
                    return Some(Command::Play(column));
                }
                self.tens = two_digits.is_none().then_some(digit);
            }
            _ => {}
        }
        None
    }

    /// Passes on the player's answer, which makes what was said before it old news.
    fn answered<T>(&mut self, answer: T) -> Result<T> {
        self.message.clear();
        self.next_glance = Instant::now() + MOMENT;
        Ok(answer)
    }
}

impl View for Screen {
    fn menu(&mut self, new: &mut Game, cut_off: Option<&Game>) -> Result<Pick> {
        let mut menu = Menu::new(new.clone(), cut_off);
        loop {
            self.scene = Scene::Menu(menu.clone());
            if let Some(pick) = menu.steer(self.input("", menu::KEYS)?) {
                *new = menu.into_game();
                return self.answered(pick);
            }
        }
    }

    fn begin(&mut self, game: &Game) -> Result<()> {
        let cursor = (game.board().rules().columns() - 1) / 2;
        self.scene = Scene::Board(board::Table { game: game.clone(), cursor, falling: None });
        self.answered(())
    }

    fn show(&mut self, game: &Game) -> Result<()> {
        let Scene::Board(table) = &mut self.scene else { return self.begin(game) };
        let dropped = game.board().markers() > table.game.board().markers();
        table.game = game.clone();
        if let Some(&column) = game.moves().columns().last().filter(|_| dropped) {
            let rows = game.board().rules().rows();
            // A tall board takes no longer to fall through, and any key cuts the fall short.
            for row in (game.board().height(column)..rows).rev().step_by(rows.div_ceil(8)) {
                self.scene.set_falling(Some(row));
                self.draw("", &turn_keys(game))?;
                if event::poll(FRAME)? {
                    break;
                }
            }
            self.scene.set_falling(None);
        }
        // A long call would cover the board. It is printed on the way out in any case.
        let review = game.board().outcome().map(|_| words::review(game));
        if let Some(review) = review.filter(|review| review.len() <= 80) {
            self.message = review;
        }
        self.next_glance = Instant::now() + MOMENT;
        self.draw("", &turn_keys(game))
    }

    fn say(&mut self, message: &str) -> Result<()> {
        let gap = if self.message.is_empty() { "" } else { " " };
        self.message += &format!("{gap}{}", common::printable(message));
        Ok(())
    }

    fn command(&mut self, game: &Game) -> Result<Command> {
        loop {
            let input = self.input(&words::turn(game), &turn_keys(game))?;
            if let Some(command) = self.steer(input) {
                return self.answered(command);
            }
        }
    }

    fn interruption(&mut self) -> Result<Option<Command>> {
        if Instant::now() < self.next_glance {
            return Ok(None);
        }
        self.next_glance = Instant::now() + FRAME;
        let (prompt, keys) = ("Thinking…", "u undo   s save   q quit");
        self.draw(prompt, keys)?;
        while event::poll(Duration::ZERO)? {
            let input = self.input(prompt, keys)?;
            match self.steer(input) {
                None | Some(Command::Play(_) | Command::Hint) => {}
                command => return self.answered(command),
            }
        }
        Ok(None)
    }

    fn file(&mut self, question: &str, _: Attempt) -> Result<Option<String>> {
        let mut name = String::new();
        loop {
            let prompt = format!("{question} {}_", common::printable(&name));
            match self.input(&prompt, "Type a name such as game.ron   Enter done   Esc back")? {
                Input::Key(KeyCode::Char(c)) => name.push(c),
                Input::Key(KeyCode::Backspace) => _ = name.pop(),
                Input::Key(KeyCode::Esc) => return self.answered(None),
                Input::Key(KeyCode::Enter) => {
                    return self
                        .answered(Some(name.trim().to_owned()).filter(|name| !name.is_empty()));
                }
                _ => {}
            }
        }
    }

    fn confirm(&mut self, question: &str) -> Result<Answer> {
        let result = match &self.scene {
            Scene::Board(table) => words::result(&table.game),
            _ => None,
        };
        let question = common::printable(question);
        let (prompt, keys) = match &result {
            Some(result) => (format!("{result}. {question}"), "y rematch   n quit"),
            None => (question, "y yes   n no   Esc back"),
        };
        loop {
            if let Input::Key(key) = self.input(&prompt, keys)? {
                match lower_case(key) {
                    KeyCode::Char('y') => return self.answered(Answer::Yes),
                    KeyCode::Char('n') => return self.answered(Answer::No),
                    KeyCode::Char('q') if result.is_some() => return self.answered(Answer::No),
                    KeyCode::Esc => return self.answered(Answer::Neither),
                    _ => {}
                }
            }
        }
    }
}

fn turn_keys(game: &Game) -> String {
    let choose = match game.board().rules().columns() {
        columns @ ..10 => format!("←→ choose   Enter, 1-{columns} or click: drop"),
        _ => "←→ or digits: choose   Enter or click: drop".to_owned(),
    };
    format!("{choose}   u undo   h hint   s save   q quit")
}

/// Caps Lock changes no key's meaning.
fn lower_case(key: KeyCode) -> KeyCode {
    key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()))
}

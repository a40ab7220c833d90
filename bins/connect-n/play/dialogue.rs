//! The game as lines of text, for pipes and screen readers.

use std::io::{self, IsTerminal};

use anyhow::Result;
use common::{next_line, print, printable};
use connect_n::{Game, Level, MAX_SIDE, Moves, Rules};

use super::view::{Answer, Attempt, Command, CutOff, Pick, View};
use super::words;

const HELP: &str = "\
Type the number of a column to drop a marker into it, or one of these:
  save FILE  save the game, and play on
  undo       take back your last move, and the reply to it
  hint       ask for the best move
  help       show this list
  quit       leave the game";

#[derive(Default)]
pub(super) struct Dialogue {
    /// A line that was typed at one question, but is meant for the next.
    held: Option<String>,
}

impl Dialogue {
    fn ask(&mut self, question: &str) -> Result<String> {
        if let Some(line) = self.held.take() {
            return Ok(line);
        }
        print(format_args!("{} ", printable(question)))?;
        let line = next_line()?;
        // Unless a terminal has echoed the Enter key, the question's line is still open.
        if line.is_none() || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            print("\n")?;
        }
        Ok(line.ok_or(CutOff)?)
    }

    /// Asks for a setting until `parse` takes the answer. An empty answer stands for `now`.
    fn setting<T>(
        &mut self,
        name: &str,
        choices: &str,
        now: impl ToString,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let now = now.to_string();
        loop {
            let line = self.ask(&format!("{name} ({choices}) [{now}]:"))?;
            match parse(if line.is_empty() { &now } else { &line }) {
                Some(value) => return Ok(value),
                None => {
                    self.say(&format!("Found {}; the choices are {choices}.", quoted(&line)))?
                }
            }
        }
    }

    fn change_settings(&mut self, new: &Game) -> Result<Game> {
        self.say("An empty answer keeps the setting in brackets.")?;
        let mut length = |name, now: usize, most: usize| {
            let parse = |text: &str| text.parse().ok().filter(|n| (2..=most).contains(n));
            self.setting(name, &format!("2 to {most}"), now.min(most), parse)
        };
        let old = new.board().rules();
        let columns = length("Columns", old.columns(), MAX_SIDE)?;
        let rows = length("Rows", old.rows(), MAX_SIDE)?;
        let connect = length("Markers in a line", old.connect(), columns.max(rows))?;

        let choices = words::SEATS.map(|(_, name)| name).join(", ");
        let seats = self.setting("Who starts", &choices, words::seats(new.seats()), |text| {
            let text = text.to_lowercase().replace("human", "you");
            words::SEATS.iter().find(|(_, name)| name.starts_with(&text)).map(|&(seats, _)| seats)
        })?;
        let choices = Level::ALL.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ");
        let level = match seats.computer() {
            Some(_) => self.setting("Level", &choices, new.level(), Level::named)?,
            None => new.level(),
        };
        let game = Game::new(Moves::new(Rules::new(columns, rows, connect)?));
        Ok(game.with_seats(seats).with_level(level).with_seed(new.seed()))
    }
}

impl View for Dialogue {
    fn menu(&mut self, new: &mut Game, cut_off: Option<&Game>) -> Result<Pick> {
        loop {
            if self.held.is_none() {
                self.say("connect-n")?;
                if let Some(game) = cut_off {
                    self.say(&format!("  r  {}", words::resume(game)))?;
                }
                self.say(&format!("  1  New game: {}", words::settings(new)))?;
                self.say("  2  Load a game\n  3  Change the settings\n  q  Quit")?;
            }
            let line = self.ask("Your choice:")?;
            match line.to_lowercase().as_str() {
                "r" | "resume" if cut_off.is_some() => return Ok(Pick::Resume),
                "1" | "new" => return Ok(Pick::New),
                "2" | "load" => return Ok(Pick::Load),
                "3" | "settings" => *new = self.change_settings(new)?,
                "q" | "quit" => return Ok(Pick::Quit),
                _ => self.say(&format!("Found {}; type 1, 2, 3 or q.", quoted(&line)))?,
            }
        }
    }

    fn begin(&mut self, game: &Game) -> Result<()> {
        self.say(&words::settings(game))?;
        self.say("Type a column, or save, undo, hint, help or quit.")?;
        self.show(game)
    }

    fn show(&mut self, game: &Game) -> Result<()> {
        let text = words::ending(game).unwrap_or_else(|| format!("{}\n", game.board()));
        print(format_args!("\n{text}"))
    }

    fn say(&mut self, message: &str) -> Result<()> {
        print(format_args!("{}\n", printable(message)))
    }

    fn command(&mut self, game: &Game) -> Result<Command> {
        loop {
            let line = self.ask(&format!("{}:", words::turn(game)))?;
            match parse_command(&line) {
                Some(command) => return Ok(command),
                None if is_help(&line) => self.say(HELP)?,
                None => self.say(&format!(
                    "Found {}; type a column from 1 to {}, or save, undo, hint, help or quit.",
                    quoted(&line),
                    game.board().rules().columns(),
                ))?,
            }
        }
    }

    fn file(&mut self, question: &str, attempt: Attempt) -> Result<Option<String>> {
        let line = self.ask(question)?;
        // After a failure, whoever types `quit` or a column has given up on the file.
        if attempt == Attempt::Again && (parse_command(&line).is_some() || is_help(&line)) {
            self.held = Some(line);
            return Ok(None);
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    fn confirm(&mut self, question: &str) -> Result<Answer> {
        Ok(match self.ask(&format!("{question} (y/n)"))?.to_lowercase().as_str() {
            "y" | "yes" => Answer::Yes,
            "n" | "no" => Answer::No,
            _ => Answer::Neither,
        })
    }
}

fn parse_command(line: &str) -> Option<Command> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (word.to_lowercase().as_str(), rest.trim()) {
        ("save", "") => Some(Command::Save(None)),
        ("save", file) => Some(Command::Save(Some(file.to_owned()))),
        ("undo", "") => Some(Command::Undo),
        ("hint", "") => Some(Command::Hint),
        ("quit" | "q" | "exit", "") => Some(Command::Quit),
        _ => line.parse::<usize>().ok()?.checked_sub(1).map(Command::Play),
    }
}

fn is_help(line: &str) -> bool {
    line.eq_ignore_ascii_case("help") || line == "?"
}

/// The start of what was typed, for a message.
fn quoted(line: &str) -> String {
    if line.is_empty() { "nothing".to_owned() } else { format!("\"{line:.40}\"") }
}

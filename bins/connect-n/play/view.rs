//! What the game loop asks of a way to show the game.

use std::fmt;

use anyhow::Result;
use connect_n::Game;

/// A choice from the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    Resume,
    New,
    Load,
    Quit,
}

/// What a person does on their turn.
#[derive(PartialEq, Eq)]
pub(super) enum Command {
    /// Drop a marker into this column, counted from 0.
    Play(usize),
    Save(Option<String>),
    Undo,
    Hint,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Answer {
    Yes,
    No,
    Neither,
}

/// Whether a file is asked for anew, or because the last one named did not work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    First,
    Again,
}

/// The error with which a view ends the loop when the input ends or Ctrl-C is pressed.
#[derive(Debug)]
pub(super) struct CutOff;

impl fmt::Display for CutOff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the game was cut off")
    }
}

impl std::error::Error for CutOff {}

/// Shows things and asks for things. It changes no game in progress, and touches no file.
pub(super) trait View {
    /// Offers the menu, where the settings of the `new` game can be changed.
    fn menu(&mut self, new: &mut Game, cut_off: Option<&Game>) -> Result<Pick>;

    /// Shows a game that is new, loaded or resumed.
    fn begin(&mut self, game: &Game) -> Result<()>;

    /// Shows the position after a change, and the result if the game is over.
    fn show(&mut self, game: &Game) -> Result<()>;

    fn say(&mut self, message: &str) -> Result<()>;

    /// Waits for the move, or other command, of the person whose turn it is.
    fn command(&mut self, game: &Game) -> Result<Command>;

    /// Called again and again while the computer thinks. A command breaks off its thought.
    fn interruption(&mut self) -> Result<Option<Command>> {
        Ok(None)
    }

    /// Asks for a file's name. `None` is a change of mind.
    fn file(&mut self, question: &str, attempt: Attempt) -> Result<Option<String>>;

    fn confirm(&mut self, question: &str) -> Result<Answer>;
}

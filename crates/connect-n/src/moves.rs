//! The moves of a game, and their notation: `4453`, `10,4,4` or `start`.

use std::fmt;

use crate::{Board, PlayError, Rules};

/// The widest board on which every column is a single digit.
const SINGLE_DIGITS: usize = 9;

/// The columns played from the empty board, and the position that they lead to.
///
/// It prints as the text that [`Moves::parse`] reads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Moves {
    columns: Vec<usize>,
    board: Board,
}

/// Why a text is not the moves of a game. Moves are held from 0 and shown from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// The text is empty.
    #[error("found no moves; the empty board is written \"start\"")]
    Empty,
    /// Something other than the number of a column.
    #[error(
        "move {}: found {found:?}; a move is a column from 1 to {columns}{}",
        index + 1,
        if *columns > SINGLE_DIGITS { ", with commas between moves" } else { "" }
    )]
    NotAColumn {
        /// Which move.
        index: usize,
        /// The text that stands there, cut short if it is long.
        found: String,
        /// How many columns there are.
        columns: usize,
    },
    /// A move that the rules forbid.
    #[error("move {}: {reason}", index + 1)]
    Illegal {
        /// Which move.
        index: usize,
        /// What is wrong with it.
        reason: PlayError,
    },
}

impl Moves {
    /// No moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { columns: Vec::new(), board: Board::new(rules) }
    }

    /// Reads columns counted from 1: digits (`4453`) on up to nine columns, numbers with commas
    /// between them (`10,4,4`) on any board, or `start` for no moves.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, MovesError> {
        let (text, mut moves) = (text.trim(), Self::new(rules));
        match text {
            "" => return Err(MovesError::Empty),
            _ if text.eq_ignore_ascii_case("start") => {}
            _ if text.contains(',') || rules.columns() > SINGLE_DIGITS => {
                text.split(',').try_for_each(|word| moves.play_word(word.trim()))?;
            }
            _ => text.split_inclusive(|_| true).try_for_each(|digit| moves.play_word(digit))?,
        }
        Ok(moves)
    }

    /// The columns played, in order, counted from 0.
    pub fn columns(&self) -> &[usize] {
        &self.columns
    }

    /// The position after the last move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plays one more move, and returns the row where the marker lands.
    pub fn play(&mut self, column: usize) -> Result<usize, PlayError> {
        self.board.play(column).inspect(|_| self.columns.push(column))
    }

    /// Keeps the first `count` moves, and takes back the rest.
    pub fn truncate(&mut self, count: usize) {
        self.columns.truncate(count);
        self.board = Board::new(self.board.rules());
        for &column in &self.columns {
            self.board.stack(self.board.to_move(), column);
        }
    }

    /// Plays the column that `word` names, counting from 1.
    pub(crate) fn play_word(&mut self, word: &str) -> Result<(), MovesError> {
        let (index, columns) = (self.columns.len(), self.board.rules().columns());
        let Some(number) =
            word.parse::<usize>().ok().filter(|number| (1..=columns).contains(number))
        else {
            let found = word.chars().take(20).collect();
            return Err(MovesError::NotAColumn { index, found, columns });
        };
        self.play(number - 1).map(drop).map_err(|reason| MovesError::Illegal { index, reason })
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let numbers: Vec<_> = self.columns.iter().map(|column| (column + 1).to_string()).collect();
        let separator = if self.board.rules().columns() > SINGLE_DIGITS { "," } else { "" };
        if numbers.is_empty() { f.pad("start") } else { f.pad(&numbers.join(separator)) }
    }
}

impl Board {
    /// The position after the moves in `text`, which [`Moves::parse`] describes.
    pub fn from_moves(rules: Rules, text: &str) -> Result<Self, MovesError> {
        Moves::parse(rules, text).map(|moves| moves.board)
    }
}

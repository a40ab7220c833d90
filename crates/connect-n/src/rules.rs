//! The size of the board and the length of a winning line.

use std::fmt;

/// The most columns, and the most rows, that a board may have.
pub const MAX_SIDE: usize = 20;

/// The columns and rows of a board, and how many markers in a line win.
///
/// The default is the classic game: seven columns, six rows, four in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rules {
    columns: usize,
    rows: usize,
    connect: usize,
}

/// Why three numbers make no [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// Too few or too many columns.
    #[error("a board has 2 to {MAX_SIDE} columns, not {0}")]
    Columns(usize),
    /// Too few or too many rows.
    #[error("a board has 2 to {MAX_SIDE} rows, not {0}")]
    Rows(usize),
    /// A line that is trivial, or does not fit on the board.
    #[error("a line to connect on this board is 2 to {longest} markers long, not {found}")]
    Connect {
        /// The length asked for.
        found: usize,
        /// The board's longer side.
        longest: usize,
    },
}

impl Rules {
    /// Takes sides of 2 to [`MAX_SIDE`], and a line from 2 up to the longer side.
    ///
    /// # Errors
    /// If a number is outside its range.
    pub fn new(columns: usize, rows: usize, connect: usize) -> Result<Self, RulesError> {
        let longest = columns.max(rows);
        if !(2..=MAX_SIDE).contains(&columns) {
            Err(RulesError::Columns(columns))
        } else if !(2..=MAX_SIDE).contains(&rows) {
            Err(RulesError::Rows(rows))
        } else if !(2..=longest).contains(&connect) {
            Err(RulesError::Connect { found: connect, longest })
        } else {
            Ok(Self { columns, rows, connect })
        }
    }

    /// The board's width.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The board's height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// How many markers in a line win.
    pub fn connect(self) -> usize {
        self.connect
    }

    /// Whether a [`Solver`](crate::Solver) takes this board: (rows + 1) × columns is 128 at most.
    pub fn is_solvable(self) -> bool {
        (self.rows + 1) * self.columns <= 128
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { columns: 7, rows: 6, connect: 4 }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} columns, {} rows, connect {}", self.columns, self.rows, self.connect)
    }
}

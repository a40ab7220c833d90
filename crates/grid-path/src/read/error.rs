//! Why a text is no board.

use std::io;

use thiserror::Error;

use super::MAX_LINE_BYTES;
use crate::{MAX_CELLS, MAX_COLUMNS, OffBoardError};

/// Why a text could not be read as a board. Lines, and columns of characters, count from 1.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is UTF-16.
    #[error("found UTF-16 text; save or convert it as UTF-8")]
    Utf16,
    /// The input is binary.
    #[error("found binary data; a board is text, so save a spreadsheet as CSV")]
    NotText,
    /// There are no cells at all.
    #[error("the board is empty; give rows of 1 (open) and 0 (blocked)")]
    Empty,
    /// An unknown or missing cell, or anything else that is out of place.
    #[error("line {line}, column {column}: found {}; {expected}", quoted(found))]
    #[non_exhaustive]
    Unexpected {
        /// Its line.
        line: usize,
        /// Its first character.
        column: usize,
        /// How it begins: empty for a missing cell.
        found: String,
        /// What would work.
        expected: &'static str,
    },
    /// A row is longer or shorter than the first.
    #[error(
        "line {line}: row {} has {}, but the first row, on line {first_line}, has {expected}; \
         all rows must be equally long",
        row + 1,
        counted(*found, "cell")
    )]
    #[non_exhaustive]
    UnequalRows {
        /// The row's line.
        line: usize,
        /// The row, from 0.
        row: usize,
        /// Its cells.
        found: usize,
        /// The first row's line.
        first_line: usize,
        /// The first row's cells.
        expected: usize,
    },
    /// The board has other rows than a size line, declaration or header says.
    #[error("line {line} gives the size as {}, but the board has {found}", counted(*stated, "row"))]
    #[non_exhaustive]
    WrongHeight {
        /// The line with the size.
        line: usize,
        /// The rows that it states.
        stated: usize,
        /// The board's rows.
        found: usize,
    },
    /// The board has other columns than a size line, declaration or header says.
    #[error(
        "line {line} gives the size as {}, but the row on line {row_line} has {found}",
        counted(*stated, "column")
    )]
    #[non_exhaustive]
    WrongWidth {
        /// The line with the size.
        line: usize,
        /// The columns that it states.
        stated: usize,
        /// The first row's line.
        row_line: usize,
        /// The first row's cells.
        found: usize,
    },
    /// The text ends inside an array.
    #[error("line {line}, column {column}: the text ends before this array does; close it")]
    #[non_exhaustive]
    Unclosed {
        /// The line of the bracket that is still open.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// A line is past [`MAX_LINE_BYTES`].
    #[error("line {line} is longer than the limit of {MAX_LINE_BYTES} bytes")]
    #[non_exhaustive]
    LongLine {
        /// The line.
        line: usize,
    },
    /// A row is past [`MAX_COLUMNS`].
    #[error("line {line}: the row is longer than the limit of {MAX_COLUMNS} cells")]
    #[non_exhaustive]
    LongRow {
        /// The row's line.
        line: usize,
    },
    /// The board is past [`MAX_CELLS`]. Only [`Reader::board`](crate::Reader::board) has this limit.
    #[error(
        "line {line}: the board is too large to hold; the limit of {MAX_CELLS} cells allows \
         {rows} rows of this width"
    )]
    #[non_exhaustive]
    TooLarge {
        /// The line of the first row too many.
        line: usize,
        /// The rows that would fit.
        rows: usize,
    },
    /// An end that was asked for is not on the board.
    #[error(transparent)]
    OffBoard(#[from] OffBoardError),
}

impl ReadError {
    /// Whether the text is good as far as it goes, so that more lines could make it a board.
    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Empty | Self::Unclosed { .. } => true,
            Self::WrongHeight { stated, found, .. } => found < stated,
            _ => false,
        }
    }

    pub(super) fn unexpected(place: Place, found: &str, expected: &'static str) -> Self {
        Self::Unexpected { line: place.line, column: place.column, found: excerpt(found), expected }
    }
}

/// A line, and a character in it, both from 1.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Place {
    pub(super) fn line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// Moves past `text`, which does not end within a CRLF.
    pub(super) fn pass(&mut self, text: &[u8]) {
        for (index, &byte) in text.iter().enumerate() {
            match byte {
                b'\r' if text.get(index + 1) == Some(&b'\n') => {}
                b'\r' | b'\n' => *self = Self::line(self.line + 1),
                // These bytes continue a character.
                0x80..0xc0 => {}
                _ => self.column += 1,
            }
        }
    }
}

/// As much of `text` as suits a message.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn quoted(found: &str) -> String {
    if found.is_empty() { "an empty cell".to_owned() } else { format!("{found:?}") }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

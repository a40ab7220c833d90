//! What a reader returns.

use crate::{Board, Note};

/// What a [`Reader`](crate::Reader) was asked for, and what it saw on the way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reading<T> {
    pub(super) value: T,
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) notes: Vec<Note>,
    pub(super) small_board: Option<Board>,
}

impl<T> Reading<T> {
    /// The board or the answer.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The board or the answer, to keep.
    pub fn into_value(self) -> T {
        self.value
    }

    /// How many rows were read.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many cells each row had.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// What the text's author may want to know.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The board behind an answer that was found row by row, if it was small enough to keep at no
    /// cost: up to 1,024 × 1,024, or as many cells with each row rounded up to a multiple of 64.
    pub fn small_board(&self) -> Option<&Board> {
        self.small_board.as_ref()
    }

    /// The same reading, with something worked out from its value in place of that.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        let Self { value, rows, columns, notes, small_board } = self;
        Reading { value: change(value), rows, columns, notes, small_board }
    }
}

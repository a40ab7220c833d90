//! Gathering cells into rows, and the checks that hold for every form of board.

use super::alphabet::{Alphabet, Symbol};
use super::error::Place;
use super::fields::Fields;
use super::heading::{Heading, Stated};
use super::{Note, ReadError};
use crate::MAX_COLUMNS;
use crate::bits::{self, WORD};

#[derive(Default)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) columns: usize,
    pub(super) open: Vec<u64>,
    /// The column of the start, if it is in this row.
    pub(super) start: Option<usize>,
    pub(super) goal: Option<usize>,
}

impl Row {
    pub(super) fn invert(&mut self) {
        self.open.iter_mut().for_each(|word| *word = !*word);
        if let Some(last) = self.open.last_mut() {
            *last &= u64::MAX >> (self.columns.next_multiple_of(WORD) - self.columns);
        }
        for column in self.start.into_iter().chain(self.goal) {
            bits::set(&mut self.open, column);
        }
    }
}

pub(super) type Sink<'a> = &'a mut dyn FnMut(&mut Row) -> Result<(), ReadError>;

/// Takes a board cell by cell, and gives each good row to a sink.
pub(super) struct Rows<'a> {
    sink: Sink<'a>,
    pub(super) heading: Heading,
    /// Settled by the first cell, if not before.
    pub(super) alphabet: Option<Alphabet>,
    /// The row being read.
    pub(super) row: Row,
    pub(super) notes: Vec<Note>,
    /// The length of the first row.
    first: Option<Stated>,
    count: usize,
    has_start: bool,
    has_goal: bool,
}

impl<'a> Rows<'a> {
    pub(super) fn new(heading: Heading, sink: Sink<'a>) -> Self {
        Self {
            sink,
            heading,
            alphabet: None,
            row: Row::default(),
            notes: Vec::new(),
            first: None,
            count: 0,
            has_start: false,
            has_goal: false,
        }
    }

    /// The length of every row, once one has been read.
    pub(super) fn columns(&self) -> Option<usize> {
        self.first.map(|first| first.count)
    }

    /// Adds a cell to the row, or says what would do in its place.
    #[inline]
    fn push(&mut self, cell: &str) -> Result<(), &'static str> {
        let alphabet =
            *self.alphabet.get_or_insert_with(|| Alphabet::likeliest([cell].into_iter()));
        let symbol = alphabet.symbol(cell).ok_or_else(|| alphabet.advice(cell))?;
        let column = self.row.columns;
        match symbol {
            Symbol::Start if self.has_start => return Err("a board has only one start"),
            Symbol::Goal if self.has_goal => return Err("a board has only one goal"),
            Symbol::Start => (self.has_start, self.row.start) = (true, Some(column)),
            Symbol::Goal => (self.has_goal, self.row.goal) = (true, Some(column)),
            Symbol::Open | Symbol::Blocked => {}
        }
        if column.is_multiple_of(WORD) {
            self.row.open.push(0);
        }
        self.row.open[column / WORD] |= u64::from(symbol != Symbol::Blocked) << (column % WORD);
        self.row.columns += 1;
        Ok(())
    }

    /// Adds the cell at `place`, which is worked out only if it is wrong.
    #[inline]
    pub(super) fn add_cell(
        &mut self,
        cell: &str,
        place: impl Fn() -> Place,
    ) -> Result<(), ReadError> {
        if self.row.columns >= MAX_COLUMNS {
            return Err(ReadError::LongRow { line: place().line });
        }
        self.push(cell).map_err(|advice| ReadError::unexpected(place(), cell, advice))
    }

    /// Adds the cells of a text that begins at `place`.
    pub(super) fn add_cells(&mut self, fields: Fields, place: Place) -> Result<(), ReadError> {
        fields.iter().try_for_each(|cell| {
            self.add_cell(cell, || {
                let mut place = place;
                place.pass(fields.before(cell).as_bytes());
                place
            })
        })
    }

    /// Ends the row, which began on `line`.
    pub(super) fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        let found = self.row.columns;
        match self.first {
            Some(Stated { count: expected, line: first_line }) if found != expected => {
                let row = self.count;
                return Err(ReadError::UnequalRows { line, row, found, first_line, expected });
            }
            Some(_) => {}
            None if found == 0 => {
                let advice = "a row has at least one cell";
                return Err(ReadError::unexpected(Place::line(line), "", advice));
            }
            None => {
                self.notes.extend(self.heading.check(
                    self.alphabet.unwrap_or_default(),
                    found,
                    line,
                )?);
                self.first = Some(Stated { count: found, line });
            }
        }
        self.row.line = line;
        (self.sink)(&mut self.row)?;
        self.count += 1;
        self.row.open.clear();
        (self.row.columns, self.row.start, self.row.goal) = (0, None, None);
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Vec<Note>, ReadError> {
        match self.heading.rows {
            _ if self.count == 0 => Err(self.heading.fault()),
            Some(Stated { count: stated, line }) if stated != self.count => {
                Err(ReadError::WrongHeight { line, stated, found: self.count })
            }
            _ => Ok(self.notes),
        }
    }
}

//! Boards written as arrays, on one line or many: a list of rows, each a list of cells or a string.

use std::borrow::Cow;

use super::alphabet::Alphabet;
use super::error::Place;
use super::fields::{Fields, unquoted};
use super::rows::Rows;
use super::token::{Kind, scan};
use super::window::Window;
use super::{Note, ReadError, pack};

/// Reads the array that begins `offset` bytes into `window`, and what follows it.
pub(super) fn read<'a>(
    window: Window<'a>,
    offset: usize,
    rows: Rows<'a>,
) -> Result<Vec<Note>, ReadError> {
    let mut array =
        Array { window, rows, kind: Kind::Filler, length: offset, place: Place::line(1) };
    array.advance()?;
    let outer = array.open()?;
    match array.kind {
        Kind::Open(_) => array.list(outer, |array| array.open().and_then(|row| array.row(row)))?,
        Kind::Quoted if Fields::of(&array.text()).iter().count() > 1 => {
            // In C such a row is declared with room for a terminator.
            array.rows.heading.columns = None;
            array.list(outer, Array::string_row)?;
        }
        _ => array.bare_rows(outer)?,
    }
    array.trailer()?;
    array.rows.finish()
}

/// An opening bracket, and where it stands.
#[derive(Clone, Copy)]
struct Bracket(u8, Place);

struct Array<'a> {
    /// It begins with the current token.
    window: Window<'a>,
    rows: Rows<'a>,
    kind: Kind,
    length: usize,
    place: Place,
}

impl Array<'_> {
    /// Moves to the next token that is not white space or a comment.
    fn advance(&mut self) -> Result<(), ReadError> {
        loop {
            self.place.pass(&self.window.bytes()[..self.length]);
            self.window.consume(self.length);
            self.length = self.window.measure(self.place.line, |text| {
                let length;
                (self.kind, length) = scan(text);
                length
            })?;
            if self.kind != Kind::Filler {
                return Ok(());
            }
        }
    }

    fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.window.bytes()[..self.length])
    }

    fn unexpected(&self, advice: &'static str) -> ReadError {
        ReadError::unexpected(self.place, &self.text(), advice)
    }

    fn open(&mut self) -> Result<Bracket, ReadError> {
        let place = self.place;
        match self.kind {
            Kind::Open(bracket) => self.advance().map(|()| Bracket(bracket, place)),
            Kind::End => Err(ReadError::Empty),
            _ => Err(self.unexpected("each row stands in brackets of its own")),
        }
    }

    /// Reads items up to and past the bracket that closes the list. NumPy prints no commas.
    fn list(
        &mut self,
        Bracket(bracket, Place { line, column }): Bracket,
        mut item: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        loop {
            match self.kind {
                Kind::Close(opening) if opening == bracket => return self.advance(),
                Kind::Close(_) => return Err(self.unexpected("brackets close as they opened")),
                Kind::End => return Err(ReadError::Unclosed { line, column }),
                _ => item(self)?,
            }
            if self.kind == Kind::Sign(b',') {
                self.advance()?;
            }
        }
    }

    fn row(&mut self, bracket: Bracket) -> Result<(), ReadError> {
        self.list(bracket, Self::cells)?;
        self.rows.end_row(bracket.1.line)
    }

    /// Reads one cell or, by the fast path, all of a row's.
    fn cells(&mut self) -> Result<(), ReadError> {
        if self.rows.row.columns == 0 && self.rows.alphabet == Some(Alphabet::Digits) {
            // Packed digits are one word here, and no row.
            let ends_well = |gap: &[u8], rest: &[u8]| {
                !gap.is_empty() && matches!(rest, [b']' | b'}' | b')' | b' ', ..])
            };
            let gaps: [&[u8]; 3] = [b", ", b",", b" "];
            if let Some(length) =
                pack::read_row(&mut self.window, 0, &mut self.rows, &gaps, ends_well)?
            {
                self.window.consume(length);
                (self.place.column, self.length) = (self.place.column + length, 0);
                return self.advance();
            }
        }
        let text = String::from_utf8_lossy(&self.window.bytes()[..self.length]);
        let cell = match self.kind {
            Kind::Open(_) => return Err(self.unexpected("a row holds cells, not more brackets")),
            Kind::Sign(b',') => "",
            _ => unquoted(&text),
        };
        self.rows.add_cell(cell, || self.place)?;
        self.advance()
    }

    fn string_row(&mut self) -> Result<(), ReadError> {
        if self.kind != Kind::Quoted {
            return Err(self.unexpected("each row is a string, like the first"));
        }
        let text = self.text().into_owned();
        self.rows.add_cells(Fields::of(&text), self.place)?;
        self.rows.end_row(self.place.line)?;
        self.advance()
    }

    /// Rows with no brackets around them all, as a loop prints them.
    fn bare_rows(&mut self, mut bracket: Bracket) -> Result<(), ReadError> {
        loop {
            // Cells on several lines in one pair of brackets may be meant as several rows.
            let line = self.place.line;
            self.list(bracket, |array| match array.place.line == line {
                true => array.cells(),
                false => Err(array.unexpected("each row stands in brackets of its own")),
            })?;
            self.rows.end_row(bracket.1.line)?;
            if self.kind == Kind::Sign(b',') {
                self.advance()?;
            }
            if !matches!(self.kind, Kind::Open(_)) {
                return Ok(());
            }
            bracket = self.open()?;
        }
    }

    /// After the array may come punctuation, and named values such as NumPy's `dtype=int8`.
    fn trailer(&mut self) -> Result<(), ReadError> {
        const ADVICE: &str =
            "the board has ended before this, and a second array or other text cannot follow";
        loop {
            match self.kind {
                Kind::End => return Ok(()),
                Kind::Close(_) | Kind::Sign(b',' | b';') => {}
                Kind::Word | Kind::Quoted => {
                    let stray = self.unexpected(ADVICE);
                    self.advance()?;
                    let is_name = matches!(self.kind, Kind::Sign(b'=' | b':'));
                    self.advance()?;
                    if !(is_name && matches!(self.kind, Kind::Word | Kind::Quoted)) {
                        return Err(stray);
                    }
                }
                _ => return Err(self.unexpected(ADVICE)),
            }
            self.advance()?;
        }
    }
}

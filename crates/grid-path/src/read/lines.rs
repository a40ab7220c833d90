//! Boards with a row to a line: digits, pictures and maps.

use super::alphabet::Alphabet;
use super::error::Place;
use super::fields::{Fields, is_blank};
use super::rows::Rows;
use super::title::Line;
use super::window::Window;
use super::{MAX_HEADING_BYTES, Note, ReadError, pack};

/// The most spaces before a row, or separators after it, that the fast path steps over.
const PADDING: usize = 32;

pub(super) fn read<'a>(window: Window<'a>, rows: Rows<'a>) -> Result<Vec<Note>, ReadError> {
    let mut lines = Lines { window, rows, number: 0, last_row: None, margin: None, empty: None };
    for line in lines.read_heading()? {
        lines.read_row(&line)?;
    }
    while lines.last_row.is_some() {
        if !lines.read_plain_row()? {
            let Some(line) = lines.next()? else { break };
            lines.read_row(&line)?;
        }
    }
    lines.rows.notes.extend(lines.empty.map(|(line, count)| Note::EmptyLines { line, count }));
    lines.rows.finish()
}

struct Lines<'a> {
    window: Window<'a>,
    rows: Rows<'a>,
    /// Lines consumed so far.
    number: usize,
    last_row: Option<usize>,
    /// The first row's empty cells at the left, and its line.
    margin: Option<(usize, usize)>,
    /// The first empty line between rows, and how many there are.
    empty: Option<(usize, usize)>,
}

impl Lines<'_> {
    /// The next line that is not blank.
    fn next(&mut self) -> Result<Option<Line>, ReadError> {
        while !self.window.peek(1)?.is_empty() {
            let length_of = |text: &[u8]| memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len());
            let length = self.window.measure(self.number + 1, length_of)?;
            let text = String::from_utf8_lossy(&self.window.bytes()[..length]).into_owned();
            self.end_line(length)?;
            if !is_blank(&text) {
                return Ok(Some(Line { number: self.number, text }));
            }
        }
        Ok(None)
    }

    fn end_line(&mut self, length: usize) -> Result<(), ReadError> {
        self.window.consume(length);
        let line_end = match self.window.peek(2)? {
            [b'\r', b'\n', ..] => 2,
            rest => rest.len().min(1),
        };
        self.window.consume(line_end);
        self.number += 1;
        Ok(())
    }

    /// Reads until the board has begun, and returns the lines of it that this took.
    fn read_heading(&mut self) -> Result<Vec<Line>, ReadError> {
        let (mut length, mut row) = (0, None);
        while length <= MAX_HEADING_BYTES && row.is_none() {
            let Some(line) = self.next()? else { break };
            length += line.text.len() + 1;
            row = self.rows.heading.offer(line).err();
            if self.rows.heading.ends_map_header()? {
                self.rows.alphabet = Some(Alphabet::Map);
                return Ok(self.next()?.into_iter().collect());
            }
        }
        let mut lines = self.rows.heading.reclaim_rows(row.as_ref());
        lines.extend(row);
        Ok(lines)
    }

    fn read_row(&mut self, line: &Line) -> Result<(), ReadError> {
        let fields = Fields::of(&line.text);
        let this = (fields.margin(), line.number);
        let first = *self.margin.get_or_insert(this);
        if this.0 != first.0 {
            let advice = self.rows.alphabet.unwrap_or_default().advice("");
            return Err(ReadError::unexpected(Place::line(this.max(first).1), "", advice));
        }
        self.rows.add_cells(fields, Place::line(line.number))?;
        self.end_row(line.number)
    }

    /// Reads the next line by the fast path, or leaves it and returns false.
    fn read_plain_row(&mut self) -> Result<bool, ReadError> {
        if !matches!(self.margin, Some((0, _))) {
            return Ok(false);
        }
        let text = self.window.peek(PADDING)?;
        let indent = text.iter().take(PADDING).take_while(|&&byte| byte == b' ').count();
        let gaps: [&[u8]; 7] = [b", ", b"; ", b" ", b",", b"\t", b";", b"|"];
        let mut padding = 0;
        let length =
            pack::read_row(&mut self.window, indent, &mut self.rows, &gaps, |gap, rest| {
                let pads = |byte: &&u8| **byte == b' ' || gap.contains(byte);
                padding = rest.iter().take(PADDING).take_while(pads).count();
                matches!(rest.get(padding), Some(b'\n' | b'\r'))
            })?;
        let Some(length) = length else { return Ok(false) };
        self.end_line(indent + length + padding)?;
        self.end_row(self.number)?;
        Ok(true)
    }

    fn end_row(&mut self, line: usize) -> Result<(), ReadError> {
        if let Some(last) = self.last_row.replace(line).filter(|last| last + 1 < line) {
            self.empty.get_or_insert((last + 1, 0)).1 += line - last - 1;
        }
        self.rows.end_row(line)
    }
}

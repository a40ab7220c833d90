//! From text in any of the usual forms to a board, or straight to an answer.
//!
//! `lines` and `array` each read one family of forms from a `Window` and hand the cells to `Rows`,
//! which checks them and passes each row on. Both try `pack` first, the fast path for plain rows.

mod alphabet;
mod array;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod declaration;
mod error;
mod fields;
mod heading;
mod lines;
mod note;
mod pack;
mod rows;
mod title;
mod token;
mod window;

use std::io::Read;
use std::num::NonZeroU64;
use std::str::FromStr;

pub use self::error::ReadError;
use self::heading::Heading;
pub use self::note::Note;
use self::rows::{Row, Rows};
use self::window::Window;
use crate::bits::{self, Bits};
use crate::sweep::{Front, Remainders, Sweep};
use crate::{Board, Cell, OffBoardError};

/// The longest line of cells, and in an array the longest word or comment.
pub const MAX_LINE_BYTES: usize = 32 << 20;

/// The most text above the board: titles, comments and a declaration together.
pub const MAX_HEADING_BYTES: usize = 64 << 10;

/// Reads a board from UTF-8 text, in whichever of these forms it has.
///
/// | form | example |
/// | --- | --- |
/// | digits, packed or apart | `1101`, `1 1 0 1`, `"1","0"`, `TRUE;FALSE`, `1.0e+00 0.0e+00` |
/// | an array from C, Java, Python, NumPy or JSON | `int a[2][2] = {{1, 0}, {1, 1}};` |
/// | a picture, with `S` and `E` or `G` for the ends | `S.#.`, `.*.E` |
/// | a Moving AI map, with its header | `..@T` |
///
/// The input needs no buffering. [`Reader`] does the same with options, and tells what it skipped.
pub fn input_board(input: impl Read) -> Result<Board, ReadError> {
    Reader::new(input).board().map(Reading::into_value)
}

impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        input_board(text.as_bytes())
    }
}

/// Reads text as [`input_board`] does, to a board or, a row at a time, straight to an answer.
///
/// It always reads to the end, so a bad line is an error even if the answer is known before it.
///
/// ```
/// use grid_path::{Cell, Reader};
///
/// let text = "Level one\n0 0 1\n1 0 1";
/// let reading = Reader::new(text.as_bytes()).inverted().goal(Cell::new(1, 1)).possibility()?;
/// assert!(reading.value());
/// assert_eq!(reading.notes()[0].to_string(), r#"line 1: skipped the title "Level one""#);
/// # Ok::<(), grid_path::ReadError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Reader<R> {
    input: R,
    start: Option<Cell>,
    goal: Option<Cell>,
    inverted: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self { input, start: None, goal: None, inverted: false }
    }

    /// Starts at `cell`, instead of at an `S` or the top left.
    pub fn start(self, cell: Cell) -> Self {
        Self { start: Some(cell), ..self }
    }

    /// Ends at `cell`, instead of at an `E`, a `G` or the bottom right.
    pub fn goal(self, cell: Cell) -> Self {
        Self { goal: Some(cell), ..self }
    }

    /// Swaps open and blocked. The cells that a picture marks as its ends stay open.
    pub fn inverted(self) -> Self {
        Self { inverted: true, ..self }
    }

    /// The whole board.
    pub fn board(self) -> Result<Reading<Board>, ReadError> {
        let mut open = Bits::default();
        let reading = self.each_row(|row| {
            if !Board::fits(open.rows() + 1, row.columns) {
                return Err(ReadError::TooLarge { line: row.line, rows: open.rows() });
            }
            open.push_row(&row.open, row.columns);
            Ok(())
        })?;
        Ok(reading.map(|(start, goal)| Board::new(open, start, goal)))
    }

    /// The answer of [`find_possibility`](crate::find_possibility), for any number of rows.
    pub fn possibility(self) -> Result<Reading<bool>, ReadError> {
        self.sweep(Front::default())
    }

    /// The answer of [`count_routes_modulo`](crate::count_routes_modulo), for any number of rows.
    pub fn count_modulo(self, modulus: NonZeroU64) -> Result<Reading<u64>, ReadError> {
        self.sweep(Remainders::new(modulus))
    }

    fn sweep<S: Sweep>(self, mut sweep: S) -> Result<Reading<S::Answer>, ReadError> {
        let (mut begun, mut goal_passed, mut answer) = (false, false, None);
        let reading = self.each_row(|row| {
            // An `S` further down overrules the top left corner, and all that followed from it.
            if let Some(column) = row.start {
                sweep.begin(column, row.columns);
                (begun, answer) = (true, None);
            }
            if begun && !goal_passed {
                sweep.advance(&row.open);
                answer = Some(sweep.at(row.goal.unwrap_or(row.columns - 1)));
            }
            goal_passed |= row.goal.is_some();
            Ok(())
        })?;
        Ok(reading.map(|_| answer.unwrap_or_default()))
    }

    /// Passes on each row with the options applied, and returns the start and the goal.
    fn each_row(
        mut self,
        mut take: impl FnMut(&Row) -> Result<(), ReadError>,
    ) -> Result<Reading<(Cell, Cell)>, ReadError> {
        let (mut rows, mut columns) = (0, 0);
        // Each end as far as it is known, and whether it is open.
        let [mut start, mut goal, mut corner] = [None; 3];
        let mut notes = parse(&mut self.input, &mut |row| {
            if self.inverted {
                row.invert();
            }
            let here =
                |end: Cell| (end.row == rows && end.column < row.columns).then_some(end.column);
            row.start = self.start.map_or(row.start.or((rows == 0).then_some(0)), here);
            row.goal = self.goal.map_or(row.goal, here);
            let end = |column| (Cell::new(rows, column), bits::has(&row.open, column));
            (start, goal) = (row.start.map(end).or(start), row.goal.map(end).or(goal));
            corner = Some(end(row.columns - 1));
            (rows, columns) = (rows + 1, row.columns);
            take(row)
        })?;
        let (start, goal) = (start.unwrap_or_default(), goal.or(corner).unwrap_or_default());
        let ends = (self.start.unwrap_or(start.0), self.goal.unwrap_or(goal.0));
        OffBoardError::check(ends.0, ends.1, rows, columns)?;
        notes.extend(match (start, goal) {
            ((_, true), (_, true)) => None,
            ((start, false), (_, true)) => Some(Note::BlockedStart { start }),
            ((_, true), (goal, false)) => Some(Note::BlockedGoal { goal }),
            ((start, false), (goal, false)) => Some(Note::BlockedEnds { start, goal }),
        });
        Ok(Reading { value: ends, rows, columns, notes })
    }
}

/// Gives `sink` one row or more, or fails.
fn parse(input: &mut dyn Read, sink: rows::Sink) -> Result<Vec<Note>, ReadError> {
    let mut window = Window::new(input);
    if window.peek(3)?.starts_with("\u{feff}".as_bytes()) {
        window.consume(3);
    }
    let head = window.peek(MAX_HEADING_BYTES)?;
    let head = &head[..head.len().min(MAX_HEADING_BYTES)];
    match head {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..0x80, 0, ..] | [0, 1..0x80, 0, ..] => {
            return Err(ReadError::Utf16);
        }
        _ if head.iter().take(16).any(|&byte| byte < b'\t') => return Err(ReadError::NotText),
        _ => {}
    }
    match declaration::find_array(head) {
        Some((offset, heading)) => array::read(window, offset, Rows::new(heading, sink)),
        None => lines::read(window, Rows::new(Heading::default(), sink)),
    }
}

/// What a [`Reader`] was asked for, and what it saw on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<T> {
    value: T,
    rows: usize,
    columns: usize,
    notes: Vec<Note>,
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

    /// The same reading, with something worked out from its value in place of that.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reading<U> {
        let Self { value, rows, columns, notes } = self;
        Reading { value: change(value), rows, columns, notes }
    }
}

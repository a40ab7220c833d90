//! Where the boards come from: a file, a pipe or the keyboard.

use std::io::{self, Cursor, IsTerminal, Read};

use anyhow::{Result, anyhow};
use grid_path::{Board, Note, ReadError, Reader, Reading, Remedy, find_other_moves};

use crate::args::{End, Symbols, Walk};

type Text = Reader<Box<dyn Read>>;

impl Walk {
    /// Gives `read` the text of one board.
    pub(crate) fn read<T>(&self, read: impl FnOnce(Text) -> Result<T, ReadError>) -> Result<T> {
        read(self.text()?).map_err(|error| self.explain(error, &self.name()))
    }

    pub(crate) fn name(&self) -> String {
        common::name_of(&self.file)
    }

    /// The board, or each of them, with what messages call it. All are read before any is answered,
    /// so that a bad text gets no answers.
    pub(crate) fn boards(&self) -> Result<Vec<(Reading<Board>, String)>> {
        if !self.each {
            return Ok(vec![(self.read(Reader::board)?, self.name())]);
        }
        let named = (1_u64..).zip(self.text()?.boards()).map(|(number, reading)| {
            let name = match reading {
                Err(ReadError::WrongCount { .. }) => self.name(),
                _ => format!("{}, board {number}", self.name()),
            };
            Ok((reading.map_err(|error| self.explain(error, &name))?, name))
        });
        named.collect()
    }

    /// Calls `answer` with each board and its name, after the notes on it.
    pub(crate) fn for_each_board(
        &self,
        mut answer: impl FnMut(&Board, &str) -> Result<()>,
    ) -> Result<()> {
        self.boards()?.iter().try_for_each(|(reading, name)| {
            self.print_notes(reading.notes(), name);
            answer(reading.value(), name)
        })
    }

    fn text(&self) -> Result<Text> {
        let is_typed = common::is_dash(&self.file) && io::stdin().is_terminal() && !self.each;
        Ok(self.reader(if is_typed {
            let check =
                |text: &str| self.with_symbols(Reader::new(text.as_bytes())).possibility().err();
            Box::new(Cursor::new(crate::prompt::ask_for_rows(check)?))
        } else {
            Box::new(common::stream(&self.file)?)
        }))
    }

    fn reader(&self, input: Box<dyn Read>) -> Text {
        let mut reader = self.with_symbols(Reader::new(input));
        if let Some(End::Cell(cell)) = self.from {
            reader = reader.start(cell);
        }
        if let Some(End::Cell(cell)) = self.to {
            reader = reader.goal(cell);
        }
        if self.invert { reader.inverted() } else { reader }
    }

    fn with_symbols<R: Read>(&self, mut reader: Reader<R>) -> Reader<R> {
        if let Some(End::Symbol(symbol)) = &self.from {
            reader = reader.start_symbol(symbol);
        }
        if let Some(End::Symbol(symbol)) = &self.to {
            reader = reader.goal_symbol(symbol);
        }
        match (&self.open, &self.blocked) {
            (Some(Symbols(symbols)), _) => reader.open(symbols),
            (_, Some(Symbols(symbols))) => reader.blocked(symbols),
            _ => reader,
        }
    }

    /// `error` with the board's name, and the flags that may help.
    fn explain(&self, error: ReadError, name: &str) -> anyhow::Error {
        let advice = match (error.remedy(), &error) {
            (Some(Remedy::NameSymbols), _) => {
                "For other symbols, add --open SYMBOLS or --blocked SYMBOLS; --from and --to take the symbols of the ends"
            }
            (Some(Remedy::ReadEach), _) if !self.each => {
                "If the text holds several boards, add --each"
            }
            (_, ReadError::Unmarked { .. }) => {
                "--from and --to take a symbol, or a row and column such as 2,3"
            }
            _ => return anyhow::Error::from(error).context(name.to_owned()),
        };
        anyhow!("{name}: {error}. {advice}")
    }

    pub(crate) fn print_notes(&self, notes: &[Note], name: &str) {
        let has_symbols = self.open.is_some() || self.blocked.is_some();
        for note in notes {
            let advice = match note {
                Note::BlockedEnds { .. } if self.invert => "; try without --invert",
                Note::BlockedEnds { .. } if has_symbols => "; --from and --to move them",
                Note::BlockedEnds { .. } => {
                    "; to swap open and blocked, add --invert, or move the ends with --from and --to"
                }
                Note::EmptyLines { .. } if !self.each => "; if boards are separated so, add --each",
                Note::NoneNamed => "; 12 names one number, and 1,2 names two",
                Note::Spaces => "; if they are cells, end the symbols with one, as in --open '. '",
                _ => "",
            };
            common::note(format_args!("{name}: {note}{advice}"));
        }
    }

    /// For a board with no route: tells if other moves would find one.
    pub(crate) fn note_other_moves(&self, board: &Board, name: &str) {
        // Beyond this, a flood in all directions would keep a quick answer waiting.
        const MOST_CELLS: usize = 4096 * 4096;
        if board.rows() * board.columns() > MOST_CELLS {
            return;
        }
        if let Some(moves) = find_other_moves(board, self.moves) {
            common::note(format_args!("{name}: there is a route with --moves {moves}"));
        }
    }
}

//! Where the board comes from: a file, a pipe or the keyboard.

use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use common::Input;
use grid_path::{Board, Note, ReadError, Reader, Reading};

use crate::args::Args;

type Text = Reader<Box<dyn Read>>;

/// A board that is yet to be read.
pub(crate) struct Source<'a> {
    name: String,
    reader: Text,
    args: &'a Args,
}

impl<'a> Source<'a> {
    pub(crate) fn open(file: &Path, args: &'a Args) -> Result<Self> {
        let mut reader: Text =
            Reader::new(if file == Path::new("-") && io::stdin().is_terminal() {
                Box::new(Cursor::new(crate::prompt::ask_for_rows()?))
            } else {
                Box::new(Input::open(file)?.stream()?)
            });
        if let Some(cell) = args.from {
            reader = reader.start(cell);
        }
        if let Some(cell) = args.to {
            reader = reader.goal(cell);
        }
        if args.invert {
            reader = reader.inverted();
        }
        Ok(Self { name: common::name_of(file), reader, args })
    }

    pub(crate) fn board(self) -> Result<Board> {
        self.read(Reader::board).map(Reading::into_value)
    }

    /// Reads it all with `read`, and prints the notes on it.
    pub(crate) fn read<T>(
        self,
        read: impl FnOnce(Text) -> Result<Reading<T>, ReadError>,
    ) -> Result<Reading<T>> {
        let Self { name, reader, args } = self;
        let reading = read(reader).with_context(|| name.clone())?;
        for note in reading.notes().iter().filter(|_| !args.quiet) {
            let advice = match note {
                Note::BlockedEnds { .. } if args.invert => "; try without --invert",
                Note::BlockedEnds { .. } => {
                    "; if open and blocked are the other way round, add --invert"
                }
                _ => "",
            };
            common::note(format_args!("{name}: {note}{advice}"));
        }
        Ok(reading)
    }
}

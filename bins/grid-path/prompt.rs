//! A board typed at a terminal.

use std::io::{self, Write};

use anyhow::Result;
use grid_path::{ReadError, Reader};

/// Asks for lines up to an empty one. A line that spoils the board is refused and asked for again.
pub(crate) fn ask_for_rows() -> Result<String> {
    let mut screen = io::stderr();
    writeln!(screen, "Type the rows, 1 for open and 0 for blocked, and end with an empty line.")?;
    let (mut text, mut number) = (String::new(), 1);
    loop {
        write!(screen, "row {number}> ")?;
        let Some(line) = common::next_line()? else {
            writeln!(screen)?;
            return Ok(text);
        };
        if line.is_empty() {
            return Ok(text);
        }
        let longer = format!("{text}{line}\n");
        match Reader::new(longer.as_bytes()).possibility() {
            // Taken for a size, a mistyped first row would make every later row wrong.
            Err(ReadError::WrongHeight { found: 0, .. }) => {
                writeln!(screen, "found {line:?}; a cell is 1 or 0, and no size is needed here.")?;
            }
            Err(error) if !error.is_unfinished() => {
                writeln!(screen, "{}. Type it again.", common::printable(error))?;
            }
            _ => (text, number) = (longer, number + 1),
        }
    }
}

//! A board typed at a terminal.

use std::io::{self, Write};

use anyhow::Result;
use grid_path::ReadError;

/// Asks for lines up to an empty one. A line in which `check` finds a fault is asked for again.
pub(crate) fn ask_for_rows(check: impl Fn(&str) -> Option<ReadError>) -> Result<String> {
    let mut screen = io::stderr();
    writeln!(screen, "Type the rows, 1 for open and 0 for blocked, and end with an empty line.")?;
    let mut text = String::new();
    loop {
        write!(screen, "row {}> ", text.lines().count() + 1)?;
        let Some(line) = common::next_line()? else {
            writeln!(screen)?;
            return Ok(text);
        };
        if line.is_empty() {
            return Ok(text);
        }
        let longer = format!("{text}{line}\n");
        match check(&longer) {
            // Taken for a size, a mistyped first row would make every later row wrong.
            Some(ReadError::WrongHeight { found: 0, .. }) => {
                writeln!(screen, "found {line:?}; a cell is 1 or 0, and no size is needed here.")?;
            }
            // An end may be in a row that is yet to come.
            Some(error) if !(error.is_unfinished() || matches!(error, ReadError::OffBoard(_))) => {
                writeln!(screen, "{}. Type it again.", common::printable(error))?;
            }
            _ => text = longer,
        }
    }
}

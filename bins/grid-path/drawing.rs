//! The picture as text, for a terminal or a file.

use std::fmt::{self, Display};

use anstyle::{AnsiColor, Style};
use grid_path::{Board, Cell, Picture};

/// The most rows shown unasked, and off a terminal the most columns.
const LONGEST_SIDE: usize = 200;

pub(crate) fn fits(board: &Board) -> bool {
    let screen = terminal_size::terminal_size_of(std::io::stdout());
    // A cell is two characters wide, so that it looks square.
    let columns = screen.map_or(LONGEST_SIDE, |(width, _)| usize::from(width.0).div_ceil(2));
    board.rows() <= LONGEST_SIDE && board.columns() <= columns
}

/// The picture and its legend, each after an empty line.
pub(crate) fn coloured(board: &Board, picture: &Picture) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f)?;
        for row in 0..board.rows() {
            let mut line = String::new();
            for column in 0..board.columns() {
                paint(&mut line, picture.symbol(Cell::new(row, column)));
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        let mut legend = String::new();
        let always = [('S', "start"), ('E', "goal"), ('#', "blocked")];
        for &(symbol, meaning) in always.iter().chain(picture.legend()) {
            paint(&mut legend, symbol);
            legend.extend([meaning, "   "]);
        }
        writeln!(f, "\n{}", legend.trim_end())
    })
}

/// Adds `symbol` in its colour, and a space.
fn paint(line: &mut String, symbol: char) {
    let style: Style = match symbol {
        '.' | '#' => return line.extend([symbol, ' ']),
        'S' | 'E' => AnsiColor::Green.on_default().bold(),
        'o' | '~' => AnsiColor::Cyan.on_default(),
        _ => AnsiColor::Red.on_default().bold(),
    };
    *line += &format!("{style}{symbol}{style:#} ");
}

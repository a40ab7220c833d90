//! A board as rows of text, written and read.

use std::collections::HashSet;
use std::fmt;

use crate::{Board, MAX_SIDE, Player, Rules, RulesError};

/// Why a text is not a picture of a position. Places are held from 0 and shown from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// No line of the text is a row.
    #[error("found no board; a picture is rows of X, O and \".\", the top row first")]
    Empty,
    /// A character in a row that is no cell.
    #[error("line {}, column {}: found {found:?}; a cell is X, O or \".\"", line + 1, column + 1)]
    Cell {
        /// The line of the text.
        line: usize,
        /// The column of the board.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row that differs in length from those above it, or from the column numbers.
    #[error("line {}: found {found} columns, but the lines above have {expected}", line + 1)]
    Ragged {
        /// The line of the text.
        line: usize,
        /// How many columns it has.
        found: usize,
        /// How many the lines before it have.
        expected: usize,
    },
    /// More rows after the board has ended.
    #[error("line {}: found a second board; keep only one, with no text between its rows", .0 + 1)]
    SecondBoard(usize),
    /// The board is too small or too large, or the line does not fit on it.
    #[error(transparent)]
    Size(#[from] RulesError),
    /// A marker above an empty cell.
    #[error(
        "line {}, column {}: found {found} above an empty cell; the top row comes first",
        line + 1, column + 1
    )]
    Floating {
        /// The line of the text.
        line: usize,
        /// The column of the board.
        column: usize,
        /// Whose marker it is.
        found: Player,
    },
    /// Numbers of markers that taking turns cannot give.
    #[error("found {x} X and {o} O; X moves first, so it has as many markers as O or one more")]
    Counts {
        /// How many markers X has.
        x: usize,
        /// How many markers O has.
        o: usize,
    },
    /// The side to move has a line already.
    #[error("{0} has a line, and yet {next} moved after it", next = .0.other())]
    PlayedOn(Player),
}

/// The column numbers, then a row a line from the top, with a winning line in brackets.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let columns = 0..self.rules().columns();
        let numbers: String = columns.clone().map(|column| format!("{:>2} ", column + 1)).collect();
        writeln!(f, "{}", numbers.trim_end())?;
        for row in (0..self.rules().rows()).rev() {
            let cell = |column| match self.get(column, row) {
                Some(player) if self.is_winning(column, row) => format!("[{player}]"),
                Some(player) => format!(" {player} "),
                None => " . ".to_owned(),
            };
            writeln!(f, "{}", columns.clone().map(cell).collect::<String>().trim_end())?;
        }
        Ok(())
    }
}

impl Board {
    /// Reads rows of `X`, `O` and `.`, the top row first, such as a board prints. The picture
    /// gives the size, and `connect` the length of a winning line.
    ///
    /// Column numbers, spaces, bars, brackets, a frame and words above or below are passed over.
    pub fn from_picture(text: &str, connect: usize) -> Result<Self, PictureError> {
        let rows = read_rows(text)?;
        let columns = rows.first().ok_or(PictureError::Empty)?.cells.len();
        let mut board = Self::new(Rules::new(columns, rows.len(), connect)?);
        let mut counts = [0; 2];
        let mut has_line = [false; 2];
        for (row, Row { line, cells }) in rows.iter().rev().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let Some(found) = cell else { continue };
                if board.height(column) < row {
                    return Err(PictureError::Floating { line: *line, column, found });
                }
                board.stack(found, column);
                counts[found as usize] += 1;
                has_line[found as usize] |= board.is_winning(column, row);
            }
        }
        match counts {
            [x, o] if x != o && x != o + 1 => Err(PictureError::Counts { x, o }),
            _ if has_line[board.to_move() as usize] => Err(PictureError::PlayedOn(board.to_move())),
            _ => Ok(board),
        }
    }
}

struct Row {
    line: usize,
    cells: Vec<Option<Player>>,
}

fn read_rows(text: &str) -> Result<Vec<Row>, PictureError> {
    let (mut rows, mut width, mut ended) = (Vec::new(), None, false);
    for (line, text) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        let marks: String = text.chars().filter(|&c| !is_decoration(c)).collect();
        // Dashes above the board could be meant as an empty row, so they alone are no frame there.
        let is_frame =
            marks.chars().all(|c| "+-=".contains(c)) && (marks.contains('+') || !rows.is_empty());
        let found = if marks.is_empty() || is_frame {
            continue;
        } else if is_prose(&marks) {
            ended = !rows.is_empty();
            continue;
        } else if let Some(columns) = numbered_columns(&marks) {
            ended = !rows.is_empty();
            columns
        } else if ended {
            return Err(PictureError::SecondBoard(line));
        } else {
            let read =
                |(column, found)| cell(found).ok_or(PictureError::Cell { line, column, found });
            let cells = marks.chars().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
            rows.push(Row { line, cells });
            marks.len()
        };
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(PictureError::Ragged { line, found, expected });
        }
    }
    Ok(rows)
}

fn cell(mark: char) -> Option<Option<Player>> {
    match mark {
        'X' | 'x' => Some(Some(Player::X)),
        'O' | 'o' => Some(Some(Player::O)),
        '.' => Some(None),
        _ => None,
    }
}

fn is_decoration(c: char) -> bool {
    c.is_whitespace() || "|[](),;\"'`\u{feff}".contains(c) || ('─'..='╿').contains(&c)
}

/// Words, as opposed to a row with slips in it: few cells, and several other letters.
fn is_prose(marks: &str) -> bool {
    let cells = marks.chars().filter_map(cell).count();
    let letters: HashSet<_> =
        marks.chars().filter(|&c| c.is_alphabetic() && cell(c).is_none()).collect();
    letters.len() >= 3 && 2 * cells < marks.chars().count()
}

/// The last number, if `marks` counts up from 1.
fn numbered_columns(marks: &str) -> Option<usize> {
    let mut rest = marks;
    for number in 1..=MAX_SIDE {
        rest = rest.strip_prefix(&number.to_string())?;
        if rest.is_empty() {
            return Some(number);
        }
    }
    None
}

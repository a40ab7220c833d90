//! From a table of cells to a chart, by the table's shape.

mod distance_column;
mod ends;
mod grid;
mod header;
mod heights;
mod legs;
mod list;
mod matrix;
mod name_column;
mod named_grid;
mod numbers;
mod plain_grid;
mod trail;

use super::error::quoted;
use super::reading::Notes;
use super::table::{Row, Table, letters};
use super::{ReadError, ReadOptions, Reading};
use crate::text::{counted, fold};
use grid::Grid;
use list::List;

/// A header is looked for in so many rows from the top.
const HEADER_ROWS: usize = 60;
/// A column's content is judged by so many rows.
const SAMPLE_ROWS: usize = 1000;

enum Shape<'t> {
    /// A matrix, which may already have shown a fault.
    Matrix(Result<Grid<'t>, ReadError>),
    List(List<'t>),
}

/// Reads the first table whose header shows it to be a chart, or else the first that could be one.
pub(super) fn read(tables: &[Table], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut shapes = Vec::new();
    for table in tables {
        let rows = table.rows();
        shapes.extend(Shape::of(&rows, options).map(|shape| (shape, rows[0])));
    }
    let chosen = shapes.iter().position(|(shape, _)| shape.is_headed()).unwrap_or(0);
    let mut notes = Notes::default();
    if shapes.len() > 1 {
        let (_, top) = shapes[chosen];
        let (place, others) =
            (top.table.source.line(top.line()), counted(shapes.len() - 1, "other"));
        notes.add(format!("the table at {place} is read, and {others} left out"));
    }
    match shapes.into_iter().nth(chosen).ok_or(ReadError::NoChart)?.0 {
        Shape::Matrix(grid) => matrix::read(&grid?, options, notes),
        Shape::List(list) => list.read(options, notes),
    }
}

impl<'t> Shape<'t> {
    fn of(rows: &[Row<'t>], options: &ReadOptions) -> Option<Self> {
        if let Some(grid) = named_grid::find(rows) {
            return Some(Self::Matrix(grid));
        }
        match List::find(rows) {
            Some(list) if list.names_a_distance() || options.distance_column.is_some() => {
                Some(Self::List(list))
            }
            list => {
                plain_grid::find(rows).map(|grid| Self::Matrix(Ok(grid))).or(list.map(Self::List))
            }
        }
    }

    fn is_headed(&self) -> bool {
        match self {
            Self::Matrix(_) => true,
            Self::List(list) => list.names_a_distance(),
        }
    }
}

/// The index of the column that the user names by its header, its number or its letter.
fn chosen_column(name: &str, headers: &[&str]) -> Result<usize, ReadError> {
    let is_at =
        |&at: &usize| name == (at + 1).to_string() || name.eq_ignore_ascii_case(&letters(at));
    let by_header = headers.iter().position(|header| fold(header) == fold(name));
    by_header.or_else(|| (0..headers.len()).find(is_at)).ok_or_else(|| {
        let choices =
            headers.iter().enumerate().take(30).map(|(at, header)| column_label(header, at));
        ReadError::NotFound { what: "column", name: name.to_owned(), choices: choices.collect() }
    })
}

/// What messages call a column.
fn column_label(header: &str, index: usize) -> String {
    if header.is_empty() { format!("column {}", index + 1) } else { quoted(header) }
}

/// Notes that a row is no part of the chart.
fn note_skipped(row: Row, why: &str, notes: &mut Notes) {
    notes.add_one_of("rows left out", || {
        let start = quoted(row.filled().next().map_or("", |(_, cell)| cell));
        format!("{}, {start}, is left out: {why}", row.table.source.line(row.line()))
    });
}

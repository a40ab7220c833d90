//! A matrix as it stands in its table, however it was found.

use crate::model::Number;
use crate::tables::*;

pub(crate) struct Found<'t> {
    pub(super) grid: Grid,
    /// The rows above it, its header, the rows of checkpoints, and the others in or below it.
    pub(super) titles: Vec<Row<'t>>,
    pub(super) header: Option<Row<'t>>,
    pub(super) rows: Vec<Row<'t>>,
    pub(super) skipped: Vec<Row<'t>>,
    /// The column that names the first row.
    pub(super) side: Option<usize>,
}

impl<'t> Found<'t> {
    /// The cell of each row in which its checkpoint meets itself; empty if there is none.
    pub(super) fn diagonal(&self) -> impl Iterator<Item = &'t str> {
        self.rows.iter().zip(self.grid.first_row..).map(|(row, from)| {
            let own = self.grid.cells(from).find(|&(_, to)| to == from);
            own.map_or("", |(column, _)| row.get(column))
        })
    }

    /// Sets the grid's `slide` if the rows start in one column and each is one shorter than the last.
    pub(super) fn with_slide(mut self) -> Self {
        let Grid { names, first_row, columns, .. } = &self.grid;
        let fits = |&slide: &usize| {
            self.rows.iter().zip(*first_row..).all(|(row, from)| {
                let count = columns.iter().filter(|&&(_, to)| to >= from + slide).count();
                let mut cells = columns.iter().map(|&(column, _)| row.get(column)).enumerate();
                cells.all(|(at, cell)| match at {
                    0 if slide == 0 => is_mark(cell) || is_zero(cell),
                    _ => cell.is_empty() == (at >= count),
                })
            })
        };
        if names.len() > 2 && columns.is_sorted_by_key(|&(_, to)| to) {
            self.grid.slide = (0..2).find(fits);
        }
        self
    }
}

pub(super) fn is_zero(cell: &str) -> bool {
    Number::parse(cell).is_some_and(|number| number.value() == 0.0)
}

/// Whether a cell holds more than a number or a mark such as `X`.
pub(super) fn is_text(cell: &str) -> bool {
    !is_mark(cell) && Content::of(cell) == Content::Text
}

/// Whether these columns have numbers, and no more text than numbers.
pub(super) fn are_numeric(rows: &[Row], columns: &[usize]) -> bool {
    let cells = rows.iter().flat_map(|row| columns.iter().map(|&at| row.get(at)));
    cells.clone().filter(|it| is_number(it)).count()
        >= cells.filter(|it| is_text(it)).count().max(1)
}

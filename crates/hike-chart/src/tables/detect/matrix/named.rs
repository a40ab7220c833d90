//! Finds a matrix by a header that repeats the names down its side.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::found::{Found, is_zero, tally};
use crate::read::ReadError;
use crate::tables::detect::header::{HEADER_ROWS, ROWS_BELOW, is_below_values};
use crate::tables::layout::{Grid, Name};
use crate::tables::source::{MAX_COLUMNS, Row, is_blank, is_number};
use crate::tables::vocabulary::{Topic, Words, is_total};
use crate::text::fold;

/// The names are looked for in this many of the first columns in use, and in the last.
const SIDE_COLUMNS: usize = 4;

/// A row that may be the header, and a column that may be the side.
struct Frame<'r, 't> {
    above: &'r [Row<'t>],
    header: Row<'t>,
    below: &'r [Row<'t>],
    side: usize,
    /// The columns in which the distances may be: those right of the side, or else left of it.
    span: Range<usize>,
    /// 1 if the header lacks its corner cell, so that each name stands left of its column.
    shift: usize,
}

/// The matrix whose header has the most names of rows below it.
pub(in crate::tables::detect) fn find<'t>(
    rows: &[Row<'t>],
) -> Option<Result<Found<'t>, ReadError>> {
    let top = &rows[..rows.len().min(HEADER_ROWS)];
    let last = top.iter().filter_map(|row| Some(row.filled().next_back()?.0)).max()?;
    let is_used =
        |&at: &usize| rows.iter().take(2 * HEADER_ROWS).any(|row| !row.get(at).is_empty());
    let (mut best, mut most) = (None, 0);
    for side in (0..last).filter(is_used).take(SIDE_COLUMNS).chain([last]) {
        let names = rows.iter().take(MAX_COLUMNS).map(|row| fold(row.get(side)));
        let last_rows: HashMap<String, usize> = names.zip(0..).collect();
        let span = if side == last { 0..side } else { side + 1..MAX_COLUMNS + 1 };
        for (at, &header) in top.iter().enumerate() {
            let corner = header.get(side);
            let most_heads = header.width().min(span.end).saturating_sub(span.start);
            if most_heads <= most || is_number(corner) {
                continue;
            }
            let names_a_row =
                |cell: &str| !cell.is_empty() && last_rows.get(&fold(cell)) > Some(&at);
            let is_repeated =
                header.filled().any(|(at, it)| at != side && fold(it) == fold(corner));
            let shift = usize::from(names_a_row(corner) && !is_repeated && side != last);
            let (above, below) = (&rows[..at], &rows[at + 1..]);
            let frame = Frame { above, header, below, side, span: span.clone(), shift };
            let (matched, others): (Vec<_>, Vec<_>) =
                frame.headed().partition(|&column| names_a_row(frame.head(column)));
            if matched.len() > most && frame.is_credible(&matched, &others) {
                (best, most) = (Some(frame), matched.len());
            }
        }
    }
    best.map(Frame::into_matrix)
}

impl<'t> Frame<'_, 't> {
    fn head(&self, column: usize) -> &'t str {
        self.header.get(column - self.shift)
    }

    /// The columns of the span that have a header.
    fn headed(&self) -> impl Iterator<Item = usize> {
        let columns = self.header.filled().map(|(at, _)| at + self.shift);
        columns.filter(|column| self.span.contains(column))
    }

    /// Whether it is no chance that the `matched` columns are headed by names of rows. A row or
    /// the header of a list may also have cells that recur below it.
    fn is_credible(&self, matched: &[usize], others: &[usize]) -> bool {
        let count = |columns: &[usize], test: fn(&str) -> bool| {
            columns.iter().filter(|&&column| test(self.head(column))).count()
        };
        let (names, numbers) = (matched.len(), count(matched, is_number));
        let is_weak = if numbers == 0 && count(others, is_number) > 0 {
            true
        } else if names == 1 {
            let distances = count(others, |head| Words::of(head).topic() == Topic::Distance);
            self.span.start == 0 || self.below.len() > 2 || distances > 0
        } else {
            // Numbers recur by chance, unless they are the names of most rows.
            let distinct: HashSet<_> = matched.iter().map(|&column| self.head(column)).collect();
            numbers * 2 > names && (distinct.len() < names || names * 2 <= self.below.len())
        };
        let sample = &self.below[..self.below.len().min(ROWS_BELOW)];
        let holds_numbers = || {
            let tallies = Vec::from_iter(matched.iter().map(|&column| tally(sample, column)));
            let of_text = tallies.iter().filter(|&&(numbers, texts)| texts > numbers.max(1));
            of_text.count() * 2 < names && tallies.iter().any(|&(numbers, _)| numbers > 0)
        };
        !is_weak
            && (others.is_empty() || count(matched, is_blank) == 0)
            && (names > 2
                || !matched.iter().any(|&at| is_below_values(self.above, self.header, at)))
            && holds_numbers()
            && count(others, |head| !Words::of(head).is_label()) <= names
    }

    fn into_matrix(self) -> Result<Found<'t>, ReadError> {
        let sides: HashSet<String> =
            self.below.iter().map(|row| fold(row.get(self.side))).collect();
        let mut named = HashMap::new();
        for column in self.headed() {
            let name = fold(self.head(column));
            if sides.contains(&name) && named.insert(name, column).is_some() {
                let expected = "an earlier column has this name too";
                return Err(self.header.unexpected(column - self.shift, expected));
            }
        }
        let (rows, skipped) = self.rows(&named)?;
        let paired = self.columns(&rows, &named).ok_or(ReadError::NoChart)?;

        // A column without a row is a checkpoint too: a triangle may leave out its empty first
        // row, or its empty last one.
        let first_row = paired.iter().take_while(|(_, row)| row.is_none()).count();
        let mut names = Vec::from_iter(rows.iter().map(|&row| Name::of(row, self.side)));
        let mut columns = Vec::new();
        for (at, (column, row)) in paired.into_iter().enumerate() {
            let id = match row {
                Some(row) => first_row + row,
                None if self.head(column).is_empty() => {
                    let row = rows.iter().find(|row| is_number(row.get(column)));
                    let expected = "the header has no name for this column";
                    return Err(row.unwrap_or(&self.header).unexpected(column, expected));
                }
                None => {
                    let id = if at < first_row { at } else { names.len() };
                    names.insert(id, Name::of(self.header, column - self.shift));
                    id
                }
            };
            columns.push((column, id));
        }
        let grid = Grid { names, first_row, columns, slide: None, by_name: true };
        let (titles, header, side) = (self.above.to_vec(), Some(self.header), Some(self.side));
        Ok(Found { grid, titles, header, rows, skipped, side }.with_slide())
    }

    /// The rows of checkpoints, and the others. `named` has the column of each name.
    fn rows(
        &self,
        named: &HashMap<String, usize>,
    ) -> Result<(Vec<Row<'t>>, Vec<Row<'t>>), ReadError> {
        let (mut rows, mut skipped, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut is_below_second_header = false;
        for (at, &row) in self.below.iter().enumerate() {
            let name = row.get(self.side);
            let has_numbers =
                || row.filled().any(|(at, it)| self.span.contains(&at) && is_number(it));
            let is_header = self.headed().all(|at| row.get(at - self.shift) == self.head(at));
            let is_checkpoint = match named.get(&fold(name)) {
                // A row of totals meets a column of totals, but not in a 0.
                Some(&column) if is_total(name) => is_zero(row.get(column)),
                Some(_) => !(is_header && self.shift == 1),
                None if is_header || !has_numbers() => false,
                None if name.is_empty() && at + 1 < self.below.len() => {
                    return Err(row.unexpected(self.side, "a row of distances starts with a name"));
                }
                None => !name.is_empty() && !Words::of(name).is_label(),
            };
            if !is_checkpoint {
                skipped.push(row);
                is_below_second_header |= is_header;
            } else if !seen.insert(fold(name)) && is_below_second_header {
                // A second matrix of the same places, as a rule their walking times.
                skipped.extend(&self.below[at..]);
                break;
            } else {
                rows.push(row);
            }
        }
        Ok((rows, skipped))
    }

    /// The columns of distances, each with the index of its checkpoint's row.
    fn columns(
        &self,
        rows: &[Row],
        named: &HashMap<String, usize>,
    ) -> Option<Vec<(usize, Option<usize>)>> {
        let column_of = |row: &Row| named.get(&fold(row.get(self.side))).copied();
        let matched: HashMap<usize, usize> =
            rows.iter().enumerate().filter_map(|(at, row)| Some((column_of(row)?, at))).collect();
        let first = *matched.keys().min()?;
        let rows = &rows[..rows.len().min(MAX_COLUMNS)];
        let holds_distances = |column: usize| {
            let (head, (numbers, texts)) = (self.head(column), tally(rows, column));
            // Text makes a column one of notes only if no row is still without its column.
            let is_numeric = numbers >= texts || rows.len() > matched.len() && !head.is_empty();
            let is_place =
                if head.is_empty() { column > first } else { !Words::of(head).is_label() };
            numbers > 0 && is_numeric && is_place
        };
        let width = rows.iter().map(|row| row.width()).fold(self.header.width() + 1, usize::max);
        let columns = self.span.clone().take_while(|&column| column < width);
        let columns =
            columns.filter(|column| matched.contains_key(column) || holds_distances(*column));
        let mut paired = Vec::from_iter(columns.map(|at| (at, matched.get(&at).copied())));
        pair_by_position(rows, &mut paired);
        Some(paired)
    }
}

/// Gives a column whose name is no row's, say by a slip, the row that its position points to.
fn pair_by_position(rows: &[Row], paired: &mut [(usize, Option<usize>)]) {
    let known = paired.iter().zip(0..).filter_map(|(&(_, row), at)| Some((row?, at)));
    let offsets = Vec::from_iter(known.clone().map(|(row, at): (_, isize)| row as isize - at));
    let mut taken: HashSet<usize> = known.map(|(row, _)| row).collect();
    let is_in_order = offsets.iter().all(|&offset| offset == offsets[0]);
    for (at, (column, row)) in paired.iter_mut().enumerate().filter(|(_, it)| it.1.is_none()) {
        let likely = if is_in_order {
            at.checked_add_signed(offsets[0]).filter(|&row| row < rows.len())
        } else {
            // Then only a 0 shows where a place meets itself.
            (0..rows.len()).find(|row| !taken.contains(row) && is_zero(rows[*row].get(*column)))
        };
        *row = likely.filter(|&row| taken.insert(row));
    }
}

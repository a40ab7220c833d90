//! A list that a page splits into several tables, say one for each week.

use std::collections::BTreeSet;

use crate::model::Number;
use crate::read::ReadError;
use crate::tables::source::{Row, Table, is_number};
use crate::tables::vocabulary::{Words, is_total_row};

/// The tables of a page, with each one that carries on from the one before added to it.
pub(crate) fn join_parts(tables: Vec<Table>) -> Result<Vec<Table>, ReadError> {
    let carries_on = tables.array_windows().map(|[a, b]| carries_on(&a.rows(), &b.rows()));
    let carries_on: Vec<bool> = [false].into_iter().chain(carries_on).collect();
    let mut joined: Vec<Table> = Vec::new();
    for (part, carries_on) in tables.into_iter().zip(carries_on) {
        match joined.last_mut() {
            Some(whole) if carries_on => {
                let rows = part.rows();
                let shared = shared_columns(whole.first_row(), rows[0]);
                for row in &rows[1..] {
                    let cell = |at| if shared.contains(&at) { row.get(at) } else { "" };
                    (0..row.width()).try_for_each(|at| whole.push(cell(at)))?;
                    whole.end_row(row.line())?;
                }
                whole.parts += 1;
            }
            _ => joined.push(part),
        }
    }
    Ok(joined)
}

/// The columns whose headers mean the same in two tables.
fn shared_columns(a: Row, b: Row) -> BTreeSet<usize> {
    let meaning = |row: Row, at| {
        let words = Words::of(row.get(at));
        (words.topic(), words.span(), words.measure())
    };
    (0..a.width()).filter(|&at| meaning(a, at) == meaning(b, at)).collect()
}

/// Whether the headers are much the same, and the second table starts where the first ended, or
/// counts on its days or miles.
fn carries_on(before: &[Row], after: &[Row]) -> bool {
    let (&[header, top, ..], &[next_header, next, ..]) = (before, after) else { return false };
    let same = Vec::from_iter(header.filled().filter(|&(at, head)| next_header.get(at) == head));
    let counts_on = |&(at, _): &(usize, &str)| {
        let values = |rows: &[Row]| {
            let cells = rows[1..].iter().filter(|row| !is_total_row(**row)).map(|row| row.get(at));
            let numbers = cells.filter_map(|cell| Number::parse(cell.trim_start_matches("Day ")));
            Vec::from_iter(numbers.map(Number::value))
        };
        let parts = [values(before), values(after)];
        let all = parts.concat();
        let is_in_order = all.is_sorted() || all.iter().rev().is_sorted();
        is_in_order && all.first() != all.last() && !parts.iter().any(Vec::is_empty)
    };
    let last = before[before.len() - 1];
    let joins_up = same.array_windows().any(|&[(from, _), (to, _)]| {
        next.get(from) == last.get(to) && last.get(to).contains(char::is_alphabetic)
    });
    // Two ways from one start, or two matrices of the same places, begin alike.
    let name = top.filled().find(|(_, cell)| !is_number(cell));
    same.len() * 2 > header.width()
        && top.get(0) != next.get(0)
        && name.is_none_or(|(at, name)| next.get(at) != name)
        && (joins_up || same.iter().any(counts_on))
}

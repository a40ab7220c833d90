//! Which columns of a trail hold the names and the kinds.

use std::collections::HashSet;

use super::SAMPLE_ROWS;
use super::list::{Column, List};
use crate::read::table::{Content, Row, is_blank};
use crate::read::vocabulary::{Role, is_kind, kind_under};
use crate::read::{ReadError, ReadOptions};
use crate::text::fold;

/// The first column of text whose values all differ; else, as where a loop passes places twice,
/// one that is headed as names, or the most varied.
pub(super) fn names<'l>(
    list: &'l List,
    distance: &Column,
    options: &ReadOptions,
) -> Result<&'l Column, ReadError> {
    if let Some(column) = list.chosen(&options.name_column)? {
        return Ok(column);
    }
    let is_post = |row: &Row| {
        Content::of(row.get(distance.index)) == Content::Number && row.has(Content::Text)
    };
    let rows: Vec<Row> = list.rows.iter().copied().filter(is_post).collect();
    let texts: Vec<&Column> =
        candidates(list).filter(|column| column.index != distance.index).collect();
    let only_or_distinct =
        texts.iter().find(|column| texts.len() == 1 || all_differ(&rows, column.index));

    let variety =
        |column: &Column| list.cells(column).take(SAMPLE_ROWS).collect::<HashSet<_>>().len();
    let is_varied = |column: &Column| variety(column) * 2 > rows.len().min(SAMPLE_ROWS);
    let could_name = |column: &&Column| {
        let is_headed = matches!(column.role, Role::Name | Role::Counter) && !column.is_empty();
        column.index != distance.index
            && column.role != Role::Kind
            && (column.is_text() || is_headed)
    };
    let claim = |column: &&Column| {
        let is_candidate = texts.iter().any(|text| text.index == column.index);
        (
            is_varied(column),
            column.role == Role::Name,
            is_candidate,
            column.is_text(),
            variety(column),
        )
    };
    let best = || list.columns.iter().filter(could_name).rev().max_by_key(claim);
    only_or_distinct
        .copied()
        .filter(|column| is_varied(column))
        .or_else(best)
        .ok_or_else(|| list.lacks("names"))
}

/// The columns that could hold names.
pub(super) fn candidates<'l>(list: &'l List) -> impl Iterator<Item = &'l Column> {
    let has_names = list.columns.iter().any(|column| column.role == Role::Name && column.is_text());
    list.columns.iter().filter(move |column| {
        let is_other = matches!(column.role, Role::Kind | Role::Other)
            || column.role == Role::Remark && has_names;
        // Dates, times and coordinates are no numbers, but they have no letters either.
        let lettered =
            list.cells(column).take(SAMPLE_ROWS).filter(|cell| cell.contains(char::is_alphabetic));
        column.is_text()
            && !is_other
            && lettered.count() * 2 > column.texts
            && !holds_kinds(list, column)
            && !list.holds_units(column)
    })
}

/// Whether a column has another name in every row, and not just numbers.
pub(super) fn all_differ(rows: &[Row], column: usize) -> bool {
    let mut seen = HashSet::new();
    let mut cells = rows.iter().map(|row| row.get(column));
    cells.clone().filter(|cell| Content::of(cell) == Content::Text).count() * 2 > rows.len()
        && cells.all(|cell| !is_blank(cell) && seen.insert(fold(cell)))
}

/// The column so headed that names any kind, or else one that is full of kinds.
pub(super) fn kinds<'l>(list: &'l List, names: &Column) -> Option<&'l Column> {
    let others = || list.columns.iter().filter(|column| column.index != names.index);
    let is_headed = |column: &&Column| {
        let mut cells = list.cells(column).take(SAMPLE_ROWS);
        matches!(column.role, Role::Kind | Role::Overnight)
            && cells.any(|cell| kind_under(column.role, cell).is_some())
    };
    others().find(is_headed).or_else(|| others().find(|column| holds_kinds(list, column)))
}

/// Whether most of a column's cells are words such as `hut` and `rest`.
fn holds_kinds(list: &List, column: &Column) -> bool {
    let kinds = || list.cells(column).take(SAMPLE_ROWS).filter(|cell| is_kind(cell)).count();
    column.role != Role::Name && column.texts > 0 && kinds() * 3 > column.texts * 2
}

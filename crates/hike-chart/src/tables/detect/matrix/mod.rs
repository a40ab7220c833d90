//! The layout of a matrix. What stands beside its distances is a list, with a row for each place.

mod found;
mod named;
mod plain;

use std::collections::HashSet;

use super::column::Column;
use super::details::{find_kinds, find_notes, find_positions};
use super::draft::Draft;
use super::list::List;
use super::numbers;
use crate::Measure;
use crate::read::error::quoted;
use crate::read::options::refuse;
use crate::read::reading::Notes;
use crate::read::{ReadError, ReadOptions};
use crate::tables::layout::{Grid, Layout, Matrix, Name, Role, Shape};
use crate::tables::source::Row;
use crate::tables::vocabulary::{Topic, Words, is_mark};
pub(super) use found::Found;
pub(super) use named::find as by_name;
pub(super) use plain::find as by_position;

/// The roles that a column beside a matrix may have.
pub(super) const ROLES: &[Role] =
    &[Role::Name, Role::Elevation, Role::Kind, Role::Latitude, Role::Longitude, Role::Note];

pub(super) fn layout(
    found: Found,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Layout, ReadError> {
    refuse(&options.distance_column, "distance column", "a matrix")?;
    let (grid, rows) = (&found.grid, &found.rows);
    let column = |at| {
        let is_beside = !grid.has_column(at) && Some(at) != found.side;
        Column::new(at, found.header.as_slice(), if is_beside { rows } else { &[] })
    };
    let list = List {
        titles: [&found.titles[..], &found.skipped].concat(),
        header: found.header,
        rows: rows.clone(),
        totals: Vec::new(),
        columns: (0..rows.iter().map(|row| row.width()).max().unwrap_or(0)).map(column).collect(),
        halves: None,
    };
    let mut draft = Draft::new(&list, options, notes)?;
    find_roles(&found, &mut draft);

    let cells = rows.iter().flat_map(|row| grid.columns.iter().map(|&(at, _)| row.get(at)));
    let (format, fields) = numbers::of_matrix(&mut draft, cells, unit_in_header(&found));
    note_oddities(&found, &mut draft);
    // A mark such as X stands for "no leg" only if the diagonal shows that it is no slip.
    let filler = found.diagonal().take(2).find(|cell| !cell.is_empty() && is_mark(cell));
    let (filler, top) = (filler.map(String::from), found.header.unwrap_or(rows[0]).whole());
    let lines = rows.iter().map(|row| row.line()).collect();
    Ok(Layout {
        shape: Shape::Matrix(Matrix { grid: found.grid, format, filler, top }),
        lines,
        fields,
    })
}

fn find_roles(found: &Found, draft: &mut Draft) {
    // Left of a column of codes that match the header, there may be one of full names.
    let text_side = found.side.filter(|&side| Column::new(side, &[], &found.rows).is_text());
    let end = found.grid.columns[0].0.min(text_side.unwrap_or(usize::MAX));
    let is_name = |it: &Column| found.grid.by_name && it.index < end && it.all_differ();
    draft.offer(Role::Name, draft.find_free(is_name));
    // "High Camp" is a place that lacks its row, and no column of heights or kinds.
    let labelled = |topic| draft.find_free(|it| it.topic == topic && it.words.is_label());
    let [elevations, kinds, nights] =
        [Topic::Elevation, Topic::Kind, Topic::Overnight].map(labelled);
    draft.offer(Role::Elevation, elevations);
    if kinds.or(nights).is_some() {
        find_kinds(draft);
    }
    find_positions(draft);
    find_notes(draft);
}

/// The unit in the corner, in headers such as `Gate (mi)`, or in a row of units below them.
fn unit_in_header(found: &Found) -> Option<Measure> {
    let (header, columns) = (found.header?, &found.grid.columns);
    let unit = |row: Row, at| {
        let words = Words::of(row.get(at));
        words.stated_measures().find(|&(topic, _)| topic != Topic::Elevation).map(|(_, unit)| unit)
    };
    let in_every_cell = |row: Row| {
        let first = unit(row, columns[0].0)?;
        columns.iter().all(|&(at, _)| unit(row, at) == Some(first)).then_some(first)
    };
    let mut corner = (0..columns[0].0).chain(found.side.filter(|&at| !found.grid.has_column(at)));
    let rows = [Some(header).filter(|_| !found.grid.by_name), found.skipped.first().copied()];
    corner
        .find_map(|at| unit(header, at))
        .or_else(|| rows.into_iter().flatten().find_map(in_every_cell))
}

/// Notes what is left out, and what is likely a slip.
fn note_oddities(found: &Found, draft: &mut Draft) {
    let (Grid { names, first_row, columns, .. }, rows) = (&found.grid, &found.rows);
    found.skipped.iter().for_each(|&row| draft.notes.skip(row, "it is no checkpoint's row"));
    // A triangle may lack one row and one column; any other name on one side only is suspect.
    let (size, shortest_side) = (names.len(), rows.len().min(columns.len()));
    let filled = |row: &Row| columns.iter().filter(|&&(at, _)| !is_mark(row.get(at))).count();
    let is_triangle = || rows.iter().map(filled).sum::<usize>() <= size * (size + 1) / 2;
    if shortest_side + 1 < size || shortest_side < size && !is_triangle() {
        let headed: HashSet<usize> = columns.iter().map(|&(_, id)| id).collect();
        for (at, Name { text, place }) in names.iter().enumerate() {
            let has_row = (*first_row..first_row + rows.len()).contains(&at);
            if !has_row || !headed.contains(&at) {
                draft.notes.add_one_of("names on one side only", || {
                    let lack = if has_row { "column" } else { "row" };
                    format!("{place}: the checkpoint {} has no {lack}", quoted(text))
                });
            }
        }
    }
    for column in draft.free() {
        let is_told = column.header.is_empty() || column.words.is_label();
        if column.index > columns[0].0 && !is_told && !column.is_mostly(is_mark) {
            draft.notes.add_one_of("columns left out", || {
                format!("the column {} is left out: it holds no distances", column.label())
            });
        }
    }
}

//! The layout of a matrix. What stands beside its distances is a list, with a row for each place.

mod found;
mod named;
mod plain;

use std::collections::HashSet;

use super::column::Column;
use super::details;
use super::draft::Draft;
use super::list::List;
use super::numbers::{self, Survey};
use crate::Measure;
use crate::input::{quoted, refuse};
use crate::tables::*;
pub(super) use found::Found;
pub(super) use named::by_name;
pub(super) use plain::by_position;

/// The roles that a column beside a matrix may have.
pub(super) const ROLES: &[Role] =
    &[Role::Name, Role::Elevation, Role::Kind, Role::Latitude, Role::Longitude, Role::Note];

pub(super) fn layout(
    found: Found,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<Layout, ReadError> {
    refuse(&options.distance_column, "distance column", "a matrix")?;
    let Found { grid, rows, .. } = &found;
    let own: HashSet<_> = grid.columns.iter().map(|&(at, _)| at).chain(found.side).collect();
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let column = |at| {
        Column::new(at, None, found.header.as_slice(), if own.contains(&at) { &[] } else { rows })
    };
    let list = List {
        titles: [&found.titles[..], &found.skipped].concat(),
        header: found.header,
        rows: rows.clone(),
        totals: Vec::new(),
        columns: (0..width).map(column).collect(),
    };
    let draft = &mut Draft::new(&list, options, notes)?;
    find_roles(&found, draft);

    let survey =
        Survey::of(rows.iter().flat_map(|row| grid.columns.iter().map(|&(at, _)| row.get(at))));
    let format = numbers::of_distances(draft, &survey, unit_in_header(&found), None);
    numbers::warn_if_too_long(draft, format, survey.largest_bare);
    draft.formats.insert(Role::Leg, format);
    numbers::of_heights(draft);
    note_oddities(&found, draft.notes);
    // A mark such as X stands for "no leg" only if the diagonal shows that it is no slip.
    let filler = found.diagonal().take(2).find(|cell| !cell.is_empty() && is_mark(cell));
    let top = found.header.unwrap_or(rows[0]).whole();
    let matrix = Matrix { grid: found.grid, filler: filler.map(String::from), top };
    Ok(draft.layout(Shape::Matrix(matrix), &found.rows))
}

fn find_roles(found: &Found, draft: &mut Draft) {
    // Beside a column of codes that match the header, there may be one of full names: to its left,
    // or on either side if the codes are numbers.
    if let Some(side) = found.side.filter(|_| found.grid.by_name) {
        let is_numbered = is_number(found.rows[0].get(side));
        let end = if is_numbered { found.grid.columns[0].0 } else { side };
        draft.offer(
            Role::Name,
            draft.free().into_iter().find(|it| it.index < end && it.all_differ()),
        );
    }
    // "High Camp" is a place that lacks its row, and no column of heights or kinds.
    for role in [Role::Elevation, Role::Kind] {
        draft.offer(role, draft.choice(role).filter(|column| column.words.is_label()));
    }
    details::find_positions(draft);
    details::find_notes(draft);
}

/// The unit in the corner, or else in the first cell of a row of units below the header.
fn unit_in_header(found: &Found) -> Option<Measure> {
    let (header, first) = (found.header?, found.grid.columns[0].0);
    // The first name may be `Gate (mi)`.
    let corner =
        (0..first + usize::from(header.get(first).ends_with(')'))).map(|at| header.get(at));
    corner.chain(found.skipped.first().map(|row| row.get(first))).find_map(|cell| {
        let words = Words::of(cell);
        words.stated_measures().find(|&(topic, _)| topic != Topic::Elevation).map(|(_, unit)| unit)
    })
}

/// Notes the rows that are left out, and the names that lack a row or a column. The first and the
/// last may, in a triangle.
fn note_oddities(Found { grid, rows, skipped, .. }: &Found, notes: &mut Notes) {
    skipped.iter().for_each(|&row| notes.skip(row, "it is no checkpoint's row"));
    let headed: HashSet<_> = grid.columns.iter().map(|&(_, id)| id).collect();
    for id in 1..grid.names.len() - 1 {
        let has_row = (grid.first_row..grid.first_row + rows.len()).contains(&id);
        if !has_row || !headed.contains(&id) {
            notes.add_one_of("names on one side only", || {
                let Name { text, place } = &grid.names[id];
                let lack = if has_row { "column" } else { "row" };
                format!("{place}: the checkpoint {} has no {lack}", quoted(text))
            });
        }
    }
}

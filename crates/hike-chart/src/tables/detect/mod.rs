//! From a table to its [`Layout`]. All guessing is here.
//!
//! Evidence counts in a fixed order: the options, the headers, and then the content. What is left
//! in doubt and could change a figure is an error, or a warning that names the flag to settle it.

mod arithmetic;
mod column;
mod details;
mod distances;
mod draft;
mod header;
mod heights;
mod list;
mod matrix;
mod names;
mod numbers;
mod parts;
mod rows;

use super::layout::{Layout, Role};
use super::source::{Row, Table};
use super::vocabulary::Span;
use crate::read::reading::Notes;
use crate::read::{ReadError, ReadOptions};
use crate::text::counted;
use column::Column;
use draft::Draft;
use list::List;
pub(super) use parts::join_parts;

enum Candidate<'t> {
    /// A matrix, which may already have shown a fault.
    Matrix(Result<matrix::Found<'t>, ReadError>),
    List(Box<List<'t>>),
}

/// The first table whose header shows it to be a chart, or else the first that could be one.
pub(super) fn detect<'t>(
    tables: &'t [Table],
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<(&'t Table, Layout), ReadError> {
    let candidate = |table: &'t Table| {
        let rows = table.rows();
        Some((Candidate::of(&rows, options)?, rows[0]))
    };
    let mut found: Vec<_> = tables.iter().filter_map(candidate).collect();
    if found.is_empty() {
        return Err(ReadError::NoChart);
    }
    let (chosen, top) = found.remove(found.iter().position(|(c, _)| c.is_headed()).unwrap_or(0));
    let (place, others) = (top.whole(), counted(found.len(), "other"));
    let choice = format!("the table at {place} is read, and {others} left out");
    if found.iter().any(|(other, _)| other.is_headed() == chosen.is_headed()) {
        notes.warn(format!("{choice}; choose one with --sheet"));
    } else if !found.is_empty() {
        notes.add(choice);
    }
    if top.table.parts > 1 {
        let parts = top.table.parts;
        notes.add(format!(
            "{parts} tables from {place} on are read as one; --sheet picks one alone"
        ));
    }
    let layout = match chosen {
        Candidate::Matrix(found) => matrix::layout(found?, options, notes),
        Candidate::List(list) => list_layout(Draft::new(&list, options, notes)?),
    };
    Ok((top.table, layout?))
}

impl<'t> Candidate<'t> {
    fn of(rows: &[Row<'t>], options: &ReadOptions) -> Option<Self> {
        let is_of_list = |(role, column): &(Role, Option<String>)| {
            column.is_some() && !matrix::ROLES.contains(role)
        };
        if options.columns.iter().any(is_of_list) {
            return List::find(rows, options).map(Box::new).map(Self::List);
        }
        if let Some(found) = matrix::by_name(rows) {
            return Some(Self::Matrix(found));
        }
        match List::find(rows, options).map(Box::new) {
            Some(list) if list.names_a_distance() || options.distance_column.is_some() => {
                Some(Self::List(list))
            }
            list => matrix::by_position(rows).map(Ok).map(Self::Matrix).or(list.map(Self::List)),
        }
    }

    fn is_headed(&self) -> bool {
        match self {
            Self::Matrix(_) => true,
            Self::List(list) => list.names_a_distance(),
        }
    }
}

fn list_layout(mut draft: Draft) -> Result<Layout, ReadError> {
    details::find_positions(&mut draft);
    let counts_from_zero = distances::count_from_zero(&draft);
    let has_legs = names::find_ends(&mut draft, counts_from_zero);
    if !has_legs {
        // Without ends, "Leg 1, 2, 3" is no list of a network's legs either.
        let numbers_legs = |column: &&Column| column.span == Span::Step && column.is_counting();
        draft.days = draft.days.or(draft.list.columns.iter().find(numbers_legs));
        names::find_names(&mut draft);
    }
    let measured_by = distances::find(&mut draft, has_legs)?;
    if !has_legs {
        names::settle_names(&mut draft, measured_by)?;
        details::find_kinds(&mut draft);
    }
    details::find_notes(&mut draft);
    heights::find(&mut draft, has_legs);
    let fields = numbers::of_list(&mut draft);
    let (shape, rows) = if has_legs {
        rows::of_legs(&mut draft, measured_by)?
    } else {
        rows::of_trail(&mut draft, measured_by)?
    };
    Ok(Layout { shape, lines: rows.into_iter().map(Row::line).collect(), fields })
}

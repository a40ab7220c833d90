//! Which columns tell more of a place: its kind, its position, and notes.

use super::column::Column;
use super::draft::Draft;
use crate::tables::layout::Role;
use crate::tables::vocabulary::{Axis, Topic, Words, kind_in, position};

/// Notes are looked for in this many columns.
const NOTED: usize = 200;

/// The column so headed that names any kind, or else one that is full of kinds.
pub(super) fn find_kinds(draft: &mut Draft) {
    let is_headed = |column: &Column| {
        let is_yes = |cell| column.topic == Topic::Overnight && Words::of(cell).is_yes();
        matches!(column.topic, Topic::Kind | Topic::Overnight)
            && column.cells.iter().any(|&cell| kind_in(cell).is_some() || is_yes(cell))
    };
    let headed = draft.find_free(is_headed);
    draft.offer(Role::Kind, headed.or_else(|| draft.find_free(Column::holds_kinds)));
}

/// Two columns headed as latitude and longitude, or one that holds both.
pub(super) fn find_positions(draft: &mut Draft) {
    let headed = |axis| draft.find_free(|column| column.words.axis() == Some(axis));
    let latitude = draft.get(Role::Latitude).or_else(|| headed(Axis::Latitude));
    // "Länge" is a length, unless it follows "Breite" and another column has the distances.
    let lengths = draft.list.columns.iter().filter(|column| column.topic == Topic::Distance);
    let beside = latitude.and_then(|latitude| draft.list.columns.get(latitude.index + 1));
    let beside = beside.filter(|it| it.words.may_be_longitude() && lengths.count() > 1);
    let longitude = draft.get(Role::Longitude).or_else(|| headed(Axis::Longitude)).or(beside);
    // "1/3" under "Position" is none.
    let is_position = |cell: &str| cell.contains(['.', ',', '°']) && position(cell, None).is_some();
    let holds_both = |column: &Column| column.is_mostly(is_position);
    let both = latitude.filter(|it| holds_both(it)).or_else(|| {
        draft.find_free(|column| column.words.axis() == Some(Axis::Both) && holds_both(column))
    });
    if let Some((latitude, longitude)) = latitude.zip(longitude).or(both.zip(both)) {
        draft.offer(Role::Latitude, Some(latitude));
        draft.offer(Role::Longitude, Some(longitude));
    }
}

/// Every column left that is headed as remarks, or as something that a walker asks of a place.
pub(super) fn find_notes(draft: &mut Draft) {
    if !draft.is_open(Role::Note) {
        return;
    }
    let mut follows_notes = false;
    for column in draft.list.columns.iter().take(NOTED) {
        // A comma in a last note spills into columns that have no header.
        let is_spilt = follows_notes && column.header.is_empty() && column.is_text();
        follows_notes = !draft.uses(column) && (is_spilt || column.words.heads_notes());
        // The first note may lie below the column's sample.
        let has_any = || draft.list.rows.iter().any(|row| !row.get(column.index).is_empty());
        if follows_notes && !column.cells.is_empty() && has_any() {
            draft.give(Role::Note, Some(column));
        }
    }
}

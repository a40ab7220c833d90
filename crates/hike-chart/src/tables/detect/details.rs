//! Which columns tell more of a place: its position, and notes.

use super::draft::Draft;
use super::rules::rank;
use crate::Role::*;
use crate::tables::*;

/// Notes are looked for in this many columns.
const NOTED: usize = 200;

/// Takes a latitude only together with a longitude: `Lat` and `Lon`, or `GPS` over `46.5, 8.2`.
pub(super) fn find_positions(draft: &mut Draft) {
    let Some(latitude) = draft.choice(Latitude) else { return };
    let both = Some(latitude).filter(|it| it.holds_positions());
    // "Länge" is a length, unless another column has the distances.
    let has_other = draft.ranked(Leg).get(1).is_some_and(|it| it.topic == Topic::Distance);
    let longitude = draft.choice(Longitude).filter(|it| it.topic != Topic::Distance || has_other);
    if let Some(longitude) = both.or(longitude) {
        draft.offer(Latitude, Some(latitude));
        draft.offer(Longitude, Some(longitude));
    }
}

/// Takes every column that fits a rule for notes, and those without a header to its right, into
/// which a comma has spilt: `Notes` over `water, not in May`.
pub(super) fn find_notes(draft: &mut Draft) {
    let mut notes = Vec::new();
    let mut is_note = false;
    for column in draft.list.columns.iter().take(NOTED) {
        let is_spilt = is_note && column.header.is_empty() && column.texts > column.numbers;
        is_note = !draft.uses(column) && (is_spilt || rank(Note, column).is_some());
        // The first note may lie below the column's sample. A matrix's own columns have no sample.
        let mut cells = draft.list.rows.iter().map(|&row| column.cell(row));
        if is_note && !column.cells.is_empty() && cells.any(|cell| !cell.is_empty()) {
            notes.push(column);
        }
    }
    draft.roles.entry(Note).or_insert(notes);
}

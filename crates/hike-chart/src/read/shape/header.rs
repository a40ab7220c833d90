//! Where a list begins: its titles, its header of one or more rows, and its first row of values.

use std::collections::HashSet;
use std::ops::Range;

use super::{HEADER_ROWS, SAMPLE_ROWS};
use crate::read::table::{Content, Row};
use crate::read::vocabulary::{Role, Words};
use crate::text::fold;

/// The rows of the header, an empty range where the values begin if there is none.
pub(super) fn find(rows: &[Row]) -> Option<Range<usize>> {
    let start = match by_its_words(rows) {
        Some(start) => start,
        None => match by_its_place(rows)? {
            Ok(start) => start,
            Err(first_values) => return Some(first_values..first_values),
        },
    };
    let more = rows[start + 1..].iter().take(2).take_while(|&&row| goes_on(row)).count();
    Some(start..start + 1 + more)
}

/// The row that names a distance and the most other things.
fn by_its_words(rows: &[Row]) -> Option<usize> {
    let mut best = None;
    for (at, &row) in rows.iter().enumerate().take(HEADER_ROWS) {
        let texts = row.filled().take(200).filter(|(_, cell)| Content::of(cell) == Content::Text);
        let roles: Vec<_> =
            texts.map(|(column, cell)| (column, cell, Words::of(cell).role())).collect();
        let known = roles.iter().filter(|(.., role)| *role != Role::Unknown).count();
        let is_number = |row: &Row, column| Content::of(row.get(column)) == Content::Number;
        let distances = roles.iter().filter(|&&(column, cell, role)| {
            // "about 4 km" is a bad value, and so is anything right below a row of values.
            let follows_values = rows[..at].last().is_some_and(|above| {
                is_number(above, column) && above.filled().count() >= row.filled().count().max(3)
            });
            matches!(role, Role::Distance(_)) && !cell.contains(char::is_numeric) && !follows_values
        });
        let heads_numbers = distances
            .map(|&(column, ..)| rows[at + 1..].iter().take(20).any(|row| is_number(row, column)))
            .max();
        let score =
            heads_numbers.filter(|_| known >= 2).map(|heads_numbers| (heads_numbers, known));
        if score > best.map(|(score, _)| score) {
            best = score.map(|score| (score, at));
        }
    }
    best.map(|(_, at)| at)
}

/// The row of text above the first values; or, as an error, the first values if there is none.
fn by_its_place(rows: &[Row]) -> Option<Result<usize, usize>> {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let mut widths: Vec<usize> = sample
        .iter()
        .filter(|row| row.has(Content::Number))
        .map(|row| row.filled().count())
        .collect();
    widths.sort_unstable();
    let usual = *widths.get(widths.len() / 2).filter(|&&usual| usual > 1)?;
    let model =
        sample.iter().rfind(|row| row.filled().count() == usual && row.has(Content::Number))?;
    let numeric: Vec<usize> = model
        .filled()
        .filter(|(_, cell)| Content::of(cell) == Content::Number)
        .map(|(column, _)| column)
        .collect();
    let has_in_numeric =
        |row: &Row, content| numeric.iter().any(|&column| Content::of(row.get(column)) == content);
    let first = sample
        .iter()
        .position(|row| row.filled().count() > 1 && has_in_numeric(row, Content::Number))?;

    let is_wide = |at: &usize| rows[*at].filled().count() > 1;
    let Some(mut above) = (0..first).rfind(is_wide) else { return Some(Err(first)) };
    if rows[above].filled().all(|(_, cell)| Words::of(cell).is_unit()) {
        above = (0..above).rfind(is_wide).unwrap_or(above);
    }
    // A first row with a bad distance must not pass for a header. Its names give it away.
    let row = rows[above];
    let values: HashSet<String> = sample[first..]
        .iter()
        .filter(|row| row.has(Content::Number))
        .flat_map(|row| row.filled().take(20))
        .map(|(_, cell)| fold(cell))
        .collect();
    let recurs = row
        .filled()
        .any(|(_, cell)| Content::of(cell) == Content::Text && values.contains(&fold(cell)));
    let is_bad_number = |&column: &usize| {
        row.get(column).starts_with(char::is_numeric)
            && numeric.len() == 1
            && !row.filled().any(|(_, cell)| Words::of(cell).role() == Role::Name)
    };
    let names_a_distance = row.filled().any(|(_, cell)| {
        matches!(Words::of(cell).role(), Role::Distance(_)) && !cell.contains(char::is_numeric)
    });
    Some(if (recurs || numeric.iter().any(is_bad_number)) && !names_a_distance {
        Err(above)
    } else if has_in_numeric(&row, Content::Text) {
        Ok(above)
    } else {
        Err(first)
    })
}

/// Whether a row below a header is more of it: units, or the parts of a group of columns.
fn goes_on(row: Row) -> bool {
    let is_part = |(_, cell): &(usize, &str)| {
        let words = Words::of(cell);
        words.is_unit()
            || matches!(
                words.role(),
                Role::Distance(_) | Role::Maybe(_) | Role::Ascent(_) | Role::Descent(_)
            )
    };
    let filled = || row.filled().take(200);
    let is_lone_heading =
        filled().count() == 1 && !filled().all(|(_, cell)| Words::of(cell).is_unit());
    !filled().any(|(_, cell)| cell.starts_with(char::is_numeric))
        && !is_lone_heading
        && filled().filter(is_part).count() * 3 >= filled().count()
}

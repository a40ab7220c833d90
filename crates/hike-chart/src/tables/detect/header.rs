//! Where a list begins: its header of one or more rows, or else its first row of values.

use std::collections::HashSet;
use std::ops::Range;

use crate::read::ReadOptions;
use crate::tables::source::{Content, Row, is_blank, is_number};
use crate::tables::vocabulary::{Topic, Words};
use crate::text::fold;

/// A header is looked for in this many rows from the top, and this many cells of each.
pub(super) const HEADER_ROWS: usize = 60;
const HEADER_CELLS: usize = 200;
/// The numbers under a header start within this many rows, and a row's names within this many cells.
pub(super) const ROWS_BELOW: usize = 20;
const FIRST_CELLS: usize = 20;
/// A column's content is judged by this many rows.
pub(super) const SAMPLE_ROWS: usize = 1000;

/// The rows of the header; an empty range where the values begin if there is none.
pub(super) fn find(rows: &[Row], options: &ReadOptions) -> Option<Range<usize>> {
    let start = by_options(rows, options).or_else(|| by_words(rows));
    let header = start.map(|at| at..at + 1).or_else(|| by_place(rows))?;
    let below = rows[header.end..].iter().take(2 * header.len());
    Some(header.start..header.end + below.take_while(|&&row| goes_on(row)).count())
}

fn topics<'t>(row: Row<'t>) -> impl Iterator<Item = (usize, &'t str, Topic)> {
    let cells = row.filled().take(HEADER_CELLS);
    let texts = cells.filter(|(_, cell)| Content::of(cell) == Content::Text);
    texts.map(|(column, cell)| (column, cell, Words::of(cell).topic()))
}

/// The columns that a row heads as distances. "about 4 km" is rather a bad value.
fn distance_columns(row: Row) -> impl Iterator<Item = usize> {
    let heads = |cell: &str, topic| topic == Topic::Distance && !cell.contains(char::is_numeric);
    topics(row).filter(move |&(_, cell, topic)| heads(cell, topic)).map(|(column, ..)| column)
}

/// Whether `row` is right below a row of values, with a number in `column`. Then what looks like
/// a header there is a bad value.
pub(super) fn is_below_values(above: &[Row], row: Row, column: usize) -> bool {
    let is_as_full = |it: &Row| it.filled().count() >= row.filled().count().max(3);
    above.last().is_some_and(|it| is_number(it.get(column)) && is_as_full(it))
}

/// The row with all the headers that the options name; a number or a letter is none.
fn by_options(rows: &[Row], options: &ReadOptions) -> Option<usize> {
    let named = options.columns.iter().filter_map(|(_, column)| column.as_deref());
    let named: Vec<String> = named.filter(|name| name.len() > 2).map(fold).collect();
    let has = |row: &Row, name: &String| topics(*row).any(|(_, cell, _)| fold(cell) == *name);
    let mut top = rows.iter().take(if named.is_empty() { 0 } else { HEADER_ROWS });
    top.position(|row| !row.has(Content::Number) && named.iter().all(|name| has(row, name)))
}

/// The row that names a distance and the most other things.
fn by_words(rows: &[Row]) -> Option<usize> {
    let score = |at: usize| {
        let (row, below) = (rows[at], rows[at + 1..].iter().take(ROWS_BELOW));
        let columns = distance_columns(row).filter(|&c| !is_below_values(&rows[..at], row, c));
        let heads_numbers =
            columns.map(|c| below.clone().any(|row| is_number(row.get(c)))).max()?;
        let known = topics(row).filter(|&(.., topic)| topic != Topic::Unknown).count();
        (known >= 2).then_some((heads_numbers, known, std::cmp::Reverse(at)))
    };
    (0..rows.len().min(HEADER_ROWS)).filter_map(score).max().map(|(.., at)| at.0)
}

/// The row of text above the first values.
fn by_place(rows: &[Row]) -> Option<Range<usize>> {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let mut values: Vec<&Row> = sample.iter().filter(|row| row.has(Content::Number)).collect();
    values.sort_by_cached_key(|row| row.filled().count());
    let usual = values.get(values.len() / 2).filter(|row| !row.is_lone())?.filled().count();
    let model = values.iter().rfind(|row| row.filled().count() == usual)?;
    let numeric: Vec<usize> = (0..model.width()).filter(|&at| is_number(model.get(at))).collect();
    let has = |row: &Row, content| numeric.iter().any(|&at| Content::of(row.get(at)) == content);
    let first = sample.iter().position(|row| !row.is_lone() && has(row, Content::Number))?;

    // The start of a trail may stand between the header and the first distance.
    let has_head = |at: &usize| !rows[*at].is_lone() && has(&rows[*at], Content::Text);
    let Some(mut above) = (0..first).rfind(has_head) else { return Some(first..first) };
    if rows[above].filled().all(|(_, cell)| Words::of(cell).is_unit()) {
        above = (0..above).rfind(has_head).unwrap_or(above);
    }
    // A first row with a bad distance must not pass for a header. Its names give it away.
    let row = rows[above];
    let below = sample[first..].iter().filter(|row| row.has(Content::Number));
    let cells: HashSet<String> =
        below.flat_map(|row| row.filled().take(FIRST_CELLS)).map(|(_, cell)| fold(cell)).collect();
    let recurs = topics(row).any(|(_, cell, _)| cells.contains(&fold(cell)));
    let is_bad_number = matches!(numeric[..], [only] if row.get(only).starts_with(char::is_numeric))
        && !topics(row).any(|(.., topic)| topic == Topic::Name);
    let is_header = !(recurs || is_bad_number) || distance_columns(row).next().is_some();
    Some(above..above + usize::from(is_header))
}

/// Whether a row below a header is more of it: units, the parts of a group of columns, or the
/// same in other words.
fn goes_on(row: Row) -> bool {
    let cells = || row.filled().take(HEADER_CELLS).map(|(_, cell)| cell);
    let is_part = |cell: &&str| {
        let words = Words::of(cell);
        let parts = [Topic::Distance, Topic::Stretch, Topic::Ascent, Topic::Descent];
        // "roughly 4 km" is rather a bad value.
        let is_wording = !is_blank(cell) && !cell.contains(char::is_numeric);
        words.is_unit() || parts.contains(&words.topic()) && !row.is_lone() && is_wording
    };
    let is_restated = || {
        let known = topics(row).filter(|&(.., topic)| topic != Topic::Unknown);
        distance_columns(row).next().is_some() && known.count() > 2
    };
    !cells().any(|cell| cell.starts_with(char::is_numeric))
        && (cells().filter(is_part).count() * 3 >= cells().count() || is_restated())
}

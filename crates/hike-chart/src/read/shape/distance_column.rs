//! Which column of a list holds the distances.

use super::list::{Column, List};
use super::plain_grid::counts_up;
use crate::model::Measure;
use crate::read::vocabulary::{Role, Span};
use crate::read::{ReadError, ReadOptions};

/// The distance of each leg, whose ends are in the columns `ends`.
pub(super) fn for_legs<'l>(
    list: &'l List,
    ends: &[usize],
    options: &ReadOptions,
) -> Result<&'l Column, ReadError> {
    if let Some(column) = list.chosen(&options.distance_column)? {
        return Ok(column);
    }
    let mut columns = candidates(list, ends);
    if !list.has_header() {
        // After the ends come distance, ascent and descent; but "4,5" may be one number.
        prefer(&mut columns, |column| ends.iter().all(|&end| end < column.index));
        let may_be_split = columns.len() == 2 && columns.iter().all(|column| list.is_whole(column));
        if !may_be_split && columns.len() <= 3 {
            columns.truncate(1);
        }
    }
    prefer(&mut columns, |column| column.span() != Span::FromStart);
    prefer(&mut columns, |column| column.holds_steps());
    let column = only(list, columns, options)?;
    if column.span() == Span::FromStart && list.rows.len() > 2 && list.values(column).is_sorted() {
        let expected = "these add up from the start, and a list of legs needs the distance of each";
        return Err(list.rows[1].unexpected(column.index, expected));
    }
    Ok(column)
}

/// The distances of a trail: best those from one end, else those between its rows.
pub(super) fn for_trail<'l>(
    list: &'l List,
    options: &ReadOptions,
) -> Result<&'l Column, ReadError> {
    if let Some(column) = list.chosen(&options.distance_column)? {
        return Ok(column);
    }
    let names = list.chosen(&options.name_column)?.map(|column| column.index);
    let mut columns = candidates(list, names.as_slice());
    // Many columns of numbers that are not headed as distances may be a matrix out of shape.
    let numeric = list.columns.iter().filter(|column| column.is_numeric()).count();
    let is_squarish = !list.has_header() || numeric >= list.rows.len();
    if numeric <= 2 || list.names_a_distance() || !is_squarish {
        prefer(&mut columns, |column| column.span() != Span::Unsaid || list.is_in_order(column));
        prefer(&mut columns, |column| !column.holds_steps());
        prefer(&mut columns, |column| list.is_in_order(column));
        prefer(&mut columns, |column| column.span() == Span::FromStart);
        prefer(&mut columns, |column| list.has_header() || list.values(column).contains(&0.0));
    }
    only(list, columns, options)
}

/// How good a column's claim to hold distances is, the best first.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Claim {
    Headed,
    InMetres,
    /// So headed, but without one number: reading it gives the right error.
    Unreadable,
    Numeric,
    Aside,
    /// 1, 2, 3 and so on, which more likely numbers the rows.
    Counting,
    SomeNumbers,
}

/// The columns with the best claim.
fn candidates<'l>(list: &'l List, taken: &[usize]) -> Vec<&'l Column> {
    let claim = |column: &Column| match column.role {
        _ if taken.contains(&column.index) || column.is_empty() => None,
        Role::Distance(_) if column.numbers == 0 => Some(Claim::Unreadable),
        _ if column.numbers == 0 => None,
        Role::Distance(_) => Some(Claim::Headed),
        Role::Maybe(Span::FromStart) if list.is_in_order(column) => Some(Claim::Headed),
        Role::Length => Some(Claim::InMetres),
        Role::Aside => Some(Claim::Aside),
        Role::Unknown | Role::Maybe(_) | Role::From | Role::To | Role::Name
            if column.is_numeric() =>
        {
            let is_counting = list.rows.len() > 2 && counts_up(list.cells(column));
            Some(if is_counting { Claim::Counting } else { Claim::Numeric })
        }
        Role::Unknown => Some(Claim::SomeNumbers),
        _ => None,
    };
    let claims: Vec<_> =
        list.columns.iter().filter_map(|column| Some((claim(column)?, column))).collect();
    let best = claims.iter().map(|&(claim, _)| claim).min();
    claims.into_iter().filter(|&(claim, _)| Some(claim) == best).map(|(_, column)| column).collect()
}

/// Keeps the columns that pass the test, unless none does.
fn prefer(columns: &mut Vec<&Column>, test: impl Fn(&Column) -> bool) {
    if columns.len() > 1 && columns.iter().any(|column| test(column)) {
        columns.retain(|column| test(column));
    }
}

/// The first column, provided that the others say the same in another unit or from the other end.
fn only<'l>(
    list: &List,
    mut columns: Vec<&'l Column>,
    options: &ReadOptions,
) -> Result<&'l Column, ReadError> {
    let (first, others) = columns.split_first().ok_or_else(|| list.lacks("distances"))?;
    if !others.iter().all(|other| say_the_same(list, first, other)) {
        return Err(ReadError::DistanceColumn(
            columns.iter().take(30).map(|column| column.label()).collect(),
        ));
    }
    let wanted = options.unit.map(Measure::from);
    prefer(&mut columns, |column| wanted.is_some() && column.words.measure() == wanted);
    Ok(columns[0])
}

fn say_the_same(list: &List, a: &Column, b: &Column) -> bool {
    let measures = [(a, b), (b, a)].map(|(own, other)| {
        own.words.measure().or(other.words.measure()).unwrap_or(Measure::Kilometres)
    });
    let [a, b] = [(a, measures[0]), (b, measures[1])].map(|(column, measure)| {
        list.values(column).into_iter().map(|value| value * measure.metres()).collect::<Vec<_>>()
    });
    let pairs = || a.iter().zip(&b);
    // Each may have been rounded to a tenth of a mile, or to two digits.
    let is_converted = measures[0] != measures[1]
        && pairs().all(|(x, y)| (x - y).abs() <= 170.0 + 0.03 * x.max(*y));
    let is_from_other_end =
        a.len() > 2 && a[0] != b[0] && pairs().all(|(x, y)| (x + y - a[0] - b[0]).abs() <= 330.0);
    a.len() == b.len() && (a == b || is_converted || is_from_other_end)
}

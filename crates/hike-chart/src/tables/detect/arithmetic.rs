//! Columns of distances that confirm each other.

use super::column::Column;
use crate::model::{Measure, ROUNDING};
use crate::tables::layout::Role;
use crate::tables::vocabulary::Span;

/// This many columns are held against each other.
pub(super) const COMPARED: usize = 12;
/// Figures agree within a good tenth of a unit and a hundredth of the leg, but at most this share.
const SLACK: f64 = 0.11;
const MOST_SLACK: f64 = 0.3;
/// A conversion that is rounded to two digits may be off by this share.
const CONVERSION_SLACK: f64 = 0.03;

/// What turns the values of `other` into the unit of `column`.
pub(super) fn scale(column: &Column, other: &Column) -> f64 {
    let units = column.words.measure().zip(other.words.measure());
    units.map_or(1.0, |(unit, other)| other.metres() / unit.metres())
}

/// Whether most pairs agree but for rounding, and at least `least` of them; zeros prove nothing.
fn mostly_agree(pairs: impl Iterator<Item = (Option<f64>, Option<f64>)>, least: usize) -> bool {
    let pairs = pairs.filter_map(|(a, b)| a.zip(b)).filter(|&pair| pair != (0.0, 0.0));
    let agree = |&(a, b): &(f64, f64)| (a - b).abs() <= (SLACK + a / 100.0).min(MOST_SLACK * a);
    let (same, different): (Vec<_>, Vec<_>) = pairs.partition(agree);
    same.len() >= least.max(different.len() + least - 1)
}

/// Whether `step` holds the legs that lead to each row of `total`, or those that lead on from it.
pub(super) fn adds_up(total: &Column, step: &Column) -> Option<Role> {
    let rises = || total.values.array_windows().map(|&[a, b]| Some((b? - a?).abs()));
    let scale = scale(total, step);
    let steps = |skip| step.values.iter().skip(skip).map(move |&step| Some(step? * scale));
    // Where the headers say the same, less agreement will do.
    let are_headed =
        total.span != step.span && (total.span == Span::FromStart || step.holds_steps());
    let fits = |skip| mostly_agree(rises().zip(steps(skip)), if are_headed { 1 } else { 2 });
    let mut sides = [(Role::Leg, 1), (Role::Next, 0)];
    sides.rotate_left(usize::from(step.span == Span::ToNext));
    let is_total =
        total.index != step.index && !total.holds_steps() && total.strays() * 4 <= total.numbers;
    let (role, _) = sides.into_iter().find(|&(_, skip)| is_total && fits(skip))?;
    (!say_the_same(total, step)).then_some(role)
}

/// The start, the end and perhaps the length of sections, of which one is among the `best`.
pub(super) fn sections<'a>(
    best: &[&Column],
    pool: &[&'a Column<'a>],
) -> Option<(&'a Column<'a>, &'a Column<'a>, Option<&'a Column<'a>>)> {
    let ordered = pool.iter().copied().take(COMPARED).filter(|column| column.is_in_order());
    let pairs = ordered.clone().flat_map(|a| ordered.clone().map(move |b| (a, b)));
    pairs.filter(|(start, end)| start.index < end.index).find_map(|(start, end)| {
        let spans = || start.values.iter().zip(&end.values).map(|(&a, &b)| Some((b? - a?).abs()));
        let is_length =
            |c: &&Column| c.index != end.index && mostly_agree(spans().zip(c.values.clone()), 2);
        let length = pool.iter().copied().take(COMPARED).find(is_length);
        let follows =
            start.values[1..].iter().zip(&end.values).filter(|(a, b)| a.is_some() && a == b);
        let is_best = |c: &Column| best.iter().any(|best| best.index == c.index);
        let are_ends = end.words.tells_of_an_end();
        let joins_up =
            follows.count() * 4 >= (start.numbers - 1) * 3 && end.numbers == start.numbers;
        (joins_up && spans().any(|span| span > Some(0.0)) || are_ends && length.is_some())
            .then_some((start, end, length))
            .filter(|_| is_best(end) || length.is_some_and(is_best))
    })
}

/// Whether two columns say the same, perhaps in another unit or from the other end.
pub(super) fn say_the_same(a: &Column, b: &Column) -> bool {
    let unit = a.words.measure().or(b.words.measure()).unwrap_or(Measure::Kilometres);
    let (scale, rounding) = (scale(a, b), ROUNDING.metres() / unit.metres());
    let pairs = || a.known().zip(b.known().map(|value| value * scale));
    let is_converted =
        scale != 1.0 && pairs().all(|(x, y)| (x - y).abs() <= rounding + CONVERSION_SLACK * x);
    let is_from_other_end = pairs().next().is_some_and(|(first, other)| {
        first != other && pairs().all(|(x, y)| (x + y - first - other).abs() <= 2.0 * rounding)
    });
    a.numbers == b.numbers
        && (a.values == b.values || is_converted || is_from_other_end && a.numbers > 2)
}

//! Which columns of a list hold the distances, and whether of each leg or from the start.

use super::arithmetic::{COMPARED, adds_up, say_the_same, scale, sections};
use super::column::{Column, labels, named};
use super::draft::{Draft, prefer};
use crate::Measure;
use crate::read::ReadError;
use crate::tables::layout::Role;
use crate::tables::vocabulary::{Span, Topic};

/// This many legs hardly grow longer one after the other by chance.
const TOO_MANY_TO_RISE: usize = 6;

/// The share of an expected total that counts as near it.
const NEAR: f64 = 0.6;

/// How good a column's claim to hold distances is, the best first.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Claim {
    Headed,
    /// Its cells say km or miles.
    InCells,
    InMetres,
    /// So headed, but without one number: reading it gives the right error.
    Unreadable,
    /// Headed `Total` or `Leg`.
    Hinted,
    Aside,
    Numeric,
    Counting,
    SomeNumbers,
}

fn claim(column: &Column) -> Option<Claim> {
    let is_long =
        |cell: &str| cell.ends_with("km") || cell.ends_with("mi") || cell.ends_with("miles");
    Some(match column.topic {
        Topic::Distance if column.numbers == 0 => Claim::Unreadable,
        _ if column.numbers == 0 => return None,
        Topic::Distance => Claim::Headed,
        Topic::Aside => Claim::Aside,
        _ if column.is_numeric() && column.is_mostly(is_long) => Claim::InCells,
        Topic::Length => Claim::InMetres,
        Topic::Unknown if !column.is_numeric() => Claim::SomeNumbers,
        Topic::Unknown | Topic::Stretch | Topic::From | Topic::To | Topic::Name => {
            let is_hinted = column.topic == Topic::Stretch || column.span == Span::FromStart;
            match column.is_numeric().then(|| column.is_counting())? {
                true => Claim::Counting,
                false if is_hinted => Claim::Hinted,
                false => Claim::Numeric,
            }
        }
        _ => return None,
    })
}

/// The free columns with the best claim, those in the unit of the output first.
fn best<'a>(draft: &Draft<'a>) -> Vec<&'a Column<'a>> {
    let mut columns = draft.free();
    let best = columns.iter().filter_map(|column| claim(column)).min();
    columns.retain(|column| best.is_some() && claim(column) == best);
    let wanted = draft.options.distance_unit.or(draft.options.unit.map(Measure::from));
    columns.sort_by_key(|column| wanted.is_some() && column.words.measure() != wanted);
    columns
}

/// Whether the distances count up from a first row at 0, as those of legs cannot.
pub(super) fn count_from_zero(draft: &Draft) -> bool {
    let best = best(draft);
    let is_from_zero = |c: &&Column| c.known().next() == Some(0.0) && c.known().is_sorted();
    sections(&best, &best).is_none() && best.iter().any(|c| is_from_zero(c) && c.largest() > 0.0)
}

/// Finds the columns of distances, and returns the role of the one that measures the legs.
pub(super) fn find(draft: &mut Draft, has_legs: bool) -> Result<Role, ReadError> {
    let flagged = draft.options.distance_column.as_ref();
    let flagged = flagged.map(|name| named(&draft.list.columns, name)).transpose()?;
    let is_settled = flagged.is_some() || draft.first_of(&Role::DISTANCES).is_some();
    let mut pool = draft.free();
    pool.retain(|column| claim(column).is_some_and(|claim| claim <= Claim::Numeric));
    pool.sort_by_key(|column| claim(column));
    pool.truncate(COMPARED);

    if draft.first_of(&[Role::Along, Role::Leg, Role::Next]).is_none() {
        let best = best(draft);
        if flagged.is_some() || !by_arithmetic(draft, &best, &pool) {
            let column = flagged.map_or_else(|| choose(draft, best, has_legs), Ok)?;
            let role = match pool.iter().find_map(|total| adds_up(total, column)) {
                Some(step) if flagged.is_some() => step,
                _ if has_legs => of_legs(draft, column)?,
                _ => of_trail(draft, column),
            };
            draft.offer(if draft.is_open(role) { role } else { Role::Leg }, Some(column));
        }
    }
    // A total that the user names may still have its legs beside it.
    if let (false, Some(total), None) =
        (has_legs, draft.get(Role::Along), draft.first_of(&Role::DISTANCES[1..]))
    {
        confirm(draft, &[total], &pool);
    }

    // On a trail the total counts, unless it has gaps or goes astray and the legs can stand in.
    let is_sound = |total: &Column| is_settled || total.strays() == 0 && total.is_full();
    let by_total = !has_legs && draft.get(Role::Along).is_some_and(is_sound);
    let order = [Role::Along, Role::Leg, Role::Next, Role::Along];
    let found = draft.first_of(&order[usize::from(!by_total)..]);
    Ok(found.ok_or_else(|| draft.lacks("distances"))?.0)
}

/// Settles the roles of columns that confirm each other, if one of them is among the `best`.
fn by_arithmetic<'a>(
    draft: &mut Draft<'a>,
    best: &[&'a Column<'a>],
    pool: &[&'a Column<'a>],
) -> bool {
    let best = &best[..best.len().min(COMPARED)];
    if let Some((start, end, length)) = sections(best, pool) {
        draft.offer(Role::Start, Some(start));
        draft.offer(Role::Along, Some(end));
        draft.offer(Role::Leg, length);
    } else if !confirm(draft, best, pool) && !confirm(draft, pool, best) {
        return false;
    }
    let used = Vec::from_iter(Role::DISTANCES.into_iter().filter_map(|role| draft.get(role)));
    let is_explained = |rival: &Column| {
        let add_up = |used| adds_up(used, rival).or(adds_up(rival, used)).is_some();
        used.iter().any(|used| say_the_same(used, rival) || add_up(used))
    };
    let rival =
        best.iter().find(|rival| rival.is_full() && !rival.holds_steps() && !is_explained(rival));
    if let Some(rival) = rival {
        let (used, flag, rival) = (labels(used).join(" and "), rival.flag(), rival.label());
        draft.notes.warn(format!(
            "the distances are taken from {used}; for {rival}, pass --distance-column {flag}"
        ));
    }
    true
}

/// Looks for one of `steps` that adds up to one of `totals`.
fn confirm<'a>(draft: &mut Draft<'a>, totals: &[&'a Column<'a>], steps: &[&'a Column<'a>]) -> bool {
    let pairs = totals.iter().flat_map(|&total| steps.iter().map(move |&step| (total, step)));
    let sums = pairs.filter_map(|(total, step)| Some((total, step, adds_up(total, step)?)));
    // A leg in the total's own unit, and from the row before, tells the most.
    let in_other_unit = |a: &Column, b: &Column| scale(a, b) != 1.0;
    let best = sums.min_by_key(|&(total, step, role)| (in_other_unit(total, step), role));
    best.inspect(|&(total, step, role)| {
        draft.offer(Role::Along, Some(total));
        draft.offer(role, Some(step));
    })
    .is_some()
}

/// The one column that fits best, where no arithmetic tells.
fn choose<'a>(
    draft: &mut Draft<'a>,
    mut columns: Vec<&'a Column<'a>>,
    has_legs: bool,
) -> Result<&'a Column<'a>, ReadError> {
    let list = draft.list;
    let numeric = list.columns.iter().filter(|column| column.is_numeric()).count();
    let is_squarish = !draft.has_header() || numeric >= list.rows.len();
    if has_legs && !draft.has_header() {
        // After the ends come distance, ascent and descent; but "4,5" may be one number.
        prefer(&mut columns, |column| draft.used().all(|(_, end)| end.index < column.index));
        let may_be_split = columns.len() == 2 && columns.iter().all(|column| column.is_whole());
        if !may_be_split && columns.len() <= 3 {
            columns.truncate(1);
        }
    } else if has_legs {
        prefer(&mut columns, |column| column.span != Span::FromStart);
        prefer(&mut columns, |column| column.span == Span::Step);
    } else if numeric <= 2 || list.names_a_distance() || !is_squarish {
        // Otherwise this may be a matrix out of shape, and no column is better than another.
        prefer(&mut columns, Column::is_full);
        if draft.days.is_none() {
            prefer(&mut columns, |column| column.span != Span::Unsaid || column.is_in_order());
        }
        prefer(&mut columns, |column| !column.holds_steps() && column.is_in_order());
        prefer(&mut columns, |column| column.span != Span::Unsaid);
        prefer(&mut columns, |column| draft.has_header() || column.known().any(|v| v == 0.0));
    }
    let (&first, others) = columns.split_first().ok_or_else(|| draft.lacks("distances"))?;
    if !others.iter().all(|other| say_the_same(first, other)) {
        return Err(ReadError::DistanceColumn(labels(columns)));
    }
    let is_rival =
        |c: &&Column| c.index != first.index && claim(c).is_some_and(|it| it <= Claim::Numeric);
    let is_in_doubt = match claim(first) {
        Some(Claim::Hinted | Claim::Aside) => draft.free().iter().any(is_rival),
        claim => claim >= Some(Claim::Numeric),
    };
    if is_in_doubt && draft.has_header() {
        let label = first.label();
        let doubt =
            format!("the distances are taken from {label}, though its header does not say so");
        draft.doubt(&doubt, &format!("--distance-column {}, or another column", first.flag()));
    }
    Ok(first)
}

/// The role of the only distances beside the ends of legs.
fn of_legs(draft: &mut Draft, column: &Column) -> Result<Role, ReadError> {
    let is_rising = column.known().is_sorted_by(|a, b| a < b) && column.numbers > 1;
    if !is_rising || column.holds_steps() || draft.options.distance_column.is_some() {
        return Ok(Role::Leg);
    }
    let flag = column.flag();
    let advice = format!("pass --column along={flag} if they do, or else --column leg={flag}");
    if column.span == Span::FromStart && column.numbers > 2 {
        let expected = format!("these seem to add up from the start; {advice}");
        return Err(draft.list.rows[1].unexpected(column.index, expected));
    }
    if column.span == Span::FromStart || column.numbers >= TOO_MANY_TO_RISE {
        draft.notes.warn(format!(
            "the distances in {} may add up from the start; {advice}",
            column.label()
        ));
    }
    Ok(Role::Leg)
}

/// The role of the only distances of a trail.
fn of_trail(draft: &mut Draft, column: &Column) -> Role {
    let names = draft.get(Role::Name);
    let [first, last] =
        [column.known().next(), column.known().next_back()].map(|v| v.unwrap_or(0.0));
    let are_stages = draft.get(Role::Stage).is_some()
        || draft.days.is_some_and(|days| days.variety() * 4 >= column.numbers * 3)
        || names.is_some_and(|names| names.span == Span::Step || names.words.is_day());
    let leads_on = if are_stages {
        names.is_some_and(|names| names.topic == Topic::From)
    } else {
        column.values[0] > Some(0.0) && column.values[column.values.len() - 1] <= Some(0.0)
    };
    let step = if leads_on { Role::Next } else { Role::Leg };
    let is_long_run = column.numbers >= TOO_MANY_TO_RISE;
    let sum: f64 = column.known().sum();
    let is_sum = |total: f64| (total - sum).abs() <= sum / 100.0 && total > column.largest() * 1.01;
    let is_summed = draft.list.totals.iter().filter_map(|&row| column.value(row)).any(is_sum);
    // A trail has one climb fewer than it has rows.
    let climbs_throughout =
        |it: &Column| it.topic == Topic::Ascent && it.values.iter().all(|&value| value > Some(0.0));
    let may_be_stages =
        are_stages || column.is_in_order() && draft.find_free(climbs_throughout).is_some();
    let guess = match column.span {
        Span::ToNext => return Role::Next,
        Span::Step | Span::Unsaid if is_summed => return step,
        Span::Step if is_long_run && column.known().is_sorted_by(|a, b| a < b) => step,
        Span::Step => return step,
        _ if are_stages && !column.is_in_order() => return step,
        Span::FromStart => return Role::Along,
        _ if !may_be_stages || is_long_run || first == 0.0 || last == 0.0 => return Role::Along,
        // A running total of n days is near n times the first; a day's length is not.
        _ if !are_stages || last >= first * (column.numbers.max(3) as f64 * NEAR) => Role::Along,
        _ => step,
    };
    let what = if guess == step { "as those of each stage" } else { "to add up from the start" };
    let doubt = format!("the distances in {} are taken {what}", column.label());
    draft.doubt_role(&doubt, column, [step, Role::Along]);
    guess
}

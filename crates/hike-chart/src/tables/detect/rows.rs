//! Which rows of a list are read, and how they follow one another.

use std::collections::HashSet;

use super::column::Column;
use super::draft::Draft;
use crate::read::ReadError;
use crate::tables::layout::{Order, Role, Shape, Trail};
use crate::tables::source::{Content, Row, Source, is_blank, is_number};
use crate::tables::vocabulary::{Span, Words, stage_ends};
use crate::text::fold;

/// A day of more kilometres or miles than this, with a word such as "bus", is not walked.
const LONGEST_DAY: f64 = 50.0;
const CODE_FENCE: &str = "```";
const NO_DISTANCE: &str = "it has no distance";

fn tells(row: Row, of: fn(&Words) -> bool) -> bool {
    row.filled().any(|(_, cell)| of(&Words::of(cell)))
}

/// The rows that may hold values, without the totals, comments and footnotes. A row of one cell
/// is still among them: it may be a heading, or the name of a trail's end.
fn records<'a>(draft: &mut Draft<'a>, distance: &Column) -> Result<Vec<Row<'a>>, ReadError> {
    let (list, rows) = (draft.list, &draft.list.rows);
    for &row in list.titles.iter().filter(|row| !row.is_lone() && row.has(Content::Number)) {
        draft.notes.skip(row, "it stands above the table");
    }
    list.totals.iter().for_each(|&row| draft.notes.skip(row, "it is a total"));
    let last =
        rows.iter().rposition(|&row| distance.value(row).is_some()).unwrap_or(rows.len() - 1);
    let follows_gap = |at: usize| at > 0 && rows[at].line() > rows[at - 1].line() + 1;
    let is_double_spaced = follows_gap(last) && follows_gap(1);
    let footer = (last + 1..rows.len()).find(|&at| follows_gap(at) && !is_double_spaced);
    let numeric = draft.used().filter(|(_, column)| column.is_numeric());
    let numeric = Vec::from_iter(numeric.map(|(_, column)| column.index));

    let mut records = Vec::with_capacity(rows.len());
    for (at, &row) in rows.iter().enumerate().filter(|(_, row)| row.get(0) != CODE_FENCE) {
        let cell = distance.cell(row);
        let has_digits = cell.contains(char::is_numeric);
        let is_aside =
            row.get(0).starts_with(['#', '/']) || footer.is_some_and(|footer| at >= footer);
        let is_off = |row| {
            Words::of(cell).tells_of_day_off()
                || draft.days.is_some() && tells(row, Words::tells_of_day_off)
        };
        let is_remark = || row.is_lone() || !has_digits && is_off(row);
        let is_ride = || {
            let is_far = distance.span != Span::FromStart && !distance.is_in_order();
            distance.value(row).is_some_and(|it| it > LONGEST_DAY && it < 100.0 * LONGEST_DAY)
                && distance.known().filter(|&it| it > LONGEST_DAY).count() * 2 < distance.numbers
                && is_far
                && tells(row, Words::tells_of_travel)
        };
        if is_aside && !has_digits || is_remark() && Content::of(cell) == Content::Text {
            draft.notes.skip(row, NO_DISTANCE);
        } else if at == last && is_total(draft, at, distance) {
            draft.notes.skip(row, "it is taken for a total");
        } else if draft.days.is_some() && draft.options.columns.is_empty() && is_ride() {
            let flag = distance.flag();
            draft.notes.doubt(row, &format!("it seems to be a ride; --column leg={flag} keeps it"));
        } else {
            check_width(row, list.header, rows[0], &numeric)?;
            records.push(row);
        }
    }
    Ok(records)
}

/// Whether the last row with a distance is a sum: it has no name, or no number of a day and the
/// sum of the others.
fn is_total(draft: &Draft, at: usize, distance: &Column) -> bool {
    let (row, above) = (draft.list.rows[at], &draft.list.rows[..at]);
    let is_empty = |role| draft.get(role).map(|column| is_blank(column.cell(row)));
    let names = [Role::Name, Role::From, Role::To, Role::Stage].map(is_empty);
    let is_odd = names.contains(&Some(true))
        || draft.days.is_some_and(|days| !days.cell(row).contains(char::is_numeric));
    let sum = || above.iter().filter_map(|&row| distance.value(row)).sum::<f64>();
    let is_sum = || distance.value(row).is_some_and(|it| (it - sum()).abs() <= it / 100.0);
    at > 1 && (!names.contains(&Some(false)) || is_odd && is_sum())
}

/// A row with a cell too many may have been split inside a number or a name.
fn check_width(row: Row, header: Option<Row>, first: Row, used: &[usize]) -> Result<(), ReadError> {
    let model = header.unwrap_or(first);
    if row.width() == model.width() || row.is_lone() {
        return Ok(());
    }
    let last = |row: Row| row.filled().next_back().map(|(column, _)| column);
    let is_split = |&&at: &&usize| row.get(at).parse::<u64>().is_ok() && is_number(row.get(at + 1));
    match (&row.table.source, used.iter().filter(is_split).min()) {
        (Source::Delimited(b','), Some(&at))
            if header.is_some() && row.width() > model.width() && last(row) > last(model) =>
        {
            let why =
                "the row has more cells than the header, so put a number with a comma in quotes";
            Err(row.place(at).unexpected(&format!("{},{}", row.get(at), row.get(at + 1)), why))
        }
        (&Source::Spaced(spaces), _) if spaces == 1 || used.iter().any(|&at| at >= row.width()) => {
            let (found, line, wanted) = (row.width(), model.line(), model.width());
            let why = format!(
                "found {found} cells; line {line} has {wanted}, so put commas between the cells"
            );
            Err(row.whole().malformed(why))
        }
        _ => Ok(()),
    }
}

/// Whether a row without a distance has neither a dash nor a word such as "bus" to say that nothing
/// is walked.
fn may_lack_distance(row: Row, distance: &Column) -> bool {
    !distance.cell(row).starts_with(['-', '–', '—']) && !tells(row, Words::tells_of_day_off)
}

/// Leaves out a row without a distance, with a warning if it `moves_on` and may lack one.
fn leave_out(draft: &mut Draft, row: Row, distance: &Column, moves_on: bool) {
    if moves_on && may_lack_distance(row, distance) {
        draft
            .notes
            .doubt(row, "it has no distance, so the walk may be longer; write - if it is not");
    } else {
        draft.notes.skip(row, NO_DISTANCE);
    }
}

pub(super) fn of_legs<'a>(
    draft: &mut Draft<'a>,
    measured_by: Role,
) -> Result<(Shape, Vec<Row<'a>>), ReadError> {
    let distance = draft.get(measured_by).expect("that role has a column");
    let [stage, from, to] = [Role::Stage, Role::From, Role::To].map(|role| draft.get(role));
    let joined = stage.zip(draft.joint);
    let ends = |row: Row<'a>| match joined {
        Some((stage, joint)) => stage_ends(stage.cell(row), joint),
        None => Some([row.get(from?.index), row.get(to?.index)]).filter(|ends| !ends.contains(&"")),
    };
    let mut rows = records(draft, distance)?;
    rows.retain(|&row| {
        let is_blank = is_blank(distance.cell(row));
        let stays = || ends(row).is_none_or(|[from, to]| from == to && draft.days.is_some());
        let is_idle = stays() && (is_blank || distance.value(row) == Some(0.0));
        let is_left_out = is_idle || is_blank && draft.days.is_some();
        if is_left_out {
            leave_out(draft, row, distance, !is_idle);
        }
        !is_left_out
    });
    let legs =
        rows.iter().filter(|&&row| !is_blank(distance.cell(row))).filter_map(|&row| ends(row));
    let order = match draft.days {
        Some(_) => Order::Numbered,
        None if measured_by == Role::Along || is_chain(legs) => Order::Chained,
        None => Order::Network,
    };
    Ok((Shape::Legs { measured_by, order }, rows))
}

/// Whether at least half of the legs start where the one before ended, and the others break new
/// ground. In a network, they would branch off from a place that is known.
fn is_chain<'t>(legs: impl Iterator<Item = [&'t str; 2]> + Clone) -> bool {
    let (mut seen, mut joined, mut broken) = (HashSet::new(), 0, 0);
    let mut unseen = legs.clone().enumerate().peekable();
    for (at, ([_, end], [from, to])) in legs.clone().zip(legs.skip(1)).enumerate() {
        if end == from || fold(end) == fold(from) {
            joined += 1;
            continue;
        }
        while let Some((_, ends)) = unseen.next_if(|&(before, _)| before <= at) {
            seen.extend(ends.map(fold));
        }
        match Words::of(end).resembles(&Words::of(from)) {
            _ if seen.contains(&fold(from)) => return false,
            true => joined += 1,
            false if seen.contains(&fold(to)) => return false,
            false => broken += 1,
        }
    }
    joined >= broken
}

pub(super) fn of_trail<'a>(
    draft: &mut Draft<'a>,
    measured_by: Role,
) -> Result<(Shape, Vec<Row<'a>>), ReadError> {
    let distance = draft.get(measured_by).expect("that role has a column");
    let (_, names) = draft.first_of(&[Role::Name, Role::Stage]).expect("a trail has names");
    let records = records(draft, distance)?;
    let is_given = |row: &Row| !is_blank(distance.cell(*row));
    let top = records.iter().position(is_given).ok_or(ReadError::NoChart)?;
    let bottom = records.iter().rposition(is_given).unwrap_or(top);
    let [first, last] = [top, bottom].map(|at| distance.value(records[at]).unwrap_or(0.0));

    // Whether a leg leads to the first row that has a distance, and one from the last.
    let first_of = |role| draft.get(role).and_then(|column| column.value(records[top]));
    let is_near_zero =
        first > 0.0 && (first * 2.0 <= last || distance.steps().any(|step| first <= 3.0 * step));
    let is_reached = match measured_by {
        Role::Next => false,
        _ if first_of(Role::Start).is_some() => true,
        Role::Along if draft.get(Role::Leg).is_none() => {
            is_near_zero && opens_with_day_one(draft, &records[top..])
        }
        _ => first > 0.0 && first_of(Role::Leg) > Some(0.0),
    };
    let is_left = measured_by == Role::Next && last > 0.0;

    // Such an end is often named in a row without a distance.
    let has_headings = records[top..bottom].iter().any(|row| row.is_lone());
    let is_end = |at: usize| {
        records
            .get(at)
            .is_some_and(|&row| names_a_place(draft, row) && !(row.is_lone() && has_headings))
    };
    let may_start = is_reached || measured_by == Role::Along && is_near_zero;
    let start = top.checked_sub(1).filter(|&at| may_start && is_end(at));
    let end = Some(bottom + 1).filter(|&at| is_left && is_end(at));
    if let Some(at) = start
        && opens_with_day_one(draft, &records[at..])
        && may_lack_distance(records[at], distance)
    {
        let place = records[at].place(distance.index);
        draft.notes.warn(format!(
            "{place}: day 1 has no distance, so the walk starts at its night; write 0 if it does"
        ));
    }

    let has_days = draft.days.is_some();
    let mut rows: Vec<Row> = Vec::with_capacity(records.len());
    for (at, &row) in records.iter().enumerate() {
        let stays = || rows.last().is_some_and(|&it| names.cell(it) == names.cell(row));
        let is_rest_day = (has_days && measured_by == Role::Leg && at > top)
            && distance.value(row) == Some(0.0)
            && (stays() || tells(row, Words::tells_of_day_off));
        if is_given(&row) && !is_rest_day || [start, end].contains(&Some(at)) {
            rows.push(row);
        } else {
            let is_amid = (top..bottom).contains(&at) || has_days;
            let moves_on = measured_by != Role::Along && is_amid && !row.is_lone() && !stays();
            leave_out(draft, row, distance, moves_on && !is_blank(names.cell(row)));
        }
    }
    let (adds_start, adds_end) = (is_reached && start.is_none(), is_left && end.is_none());
    if rows.len() < 2 && !adds_start && !adds_end {
        return Err(ReadError::NoChart);
    }
    let climbs = [Role::Ascent, Role::Descent].into_iter().filter_map(|role| draft.get(role));
    let has_climb = |row: Row| climbs.clone().any(|it| it.value(row).is_some_and(|v| v != 0.0));
    let climbs_lie_ahead = climbs.clone().any(|column| column.span == Span::ToNext)
        || !adds_start && has_climb(rows[0]) && (adds_end || !has_climb(rows[rows.len() - 1]));
    Ok((Shape::Trail(Trail { measured_by, adds_start, adds_end, climbs_lie_ahead }), rows))
}

/// Whether the first of `rows` is all of day 1.
fn opens_with_day_one(draft: &Draft, rows: &[Row]) -> bool {
    let (Some(days), &[first, second, ..]) = (draft.days, rows) else { return false };
    let is_one = |row| days.cell(row).trim_start_matches(|c: char| !c.is_numeric()) == "1";
    is_one(first) && !is_one(second)
}

/// Whether a row has a name, other than that of a day off.
fn names_a_place(draft: &Draft, row: Row) -> bool {
    let is_day_off = |name| draft.days.is_some() && Words::of(name).tells_of_day_off();
    let name = draft.get(Role::Name).map(|names| names.cell(row));
    name.is_some_and(|name| !is_blank(name) && !is_day_off(name))
}

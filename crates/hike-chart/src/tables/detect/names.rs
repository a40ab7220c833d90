//! Which columns name the places: the two ends of each leg, or the checkpoints of a trail.

use std::collections::HashSet;

use super::column::Column;
use super::draft::{Draft, prefer};
use crate::read::ReadError;
use crate::tables::layout::Role;
use crate::tables::source::is_blank;
use crate::tables::vocabulary::{ARROWS, BARE_JOINTS, SPACED_JOINTS, Topic, Words, stage_ends};
use crate::text::fold;

/// The ends of legs are looked for in this many columns of names.
const CANDIDATES: usize = 10;

type Pair<'a> = (&'a Column<'a>, &'a Column<'a>);

/// The columns that could hold names.
fn candidates<'a>(draft: &Draft<'a>) -> Vec<&'a Column<'a>> {
    let mut columns = draft.free();
    let others = [Topic::Kind, Topic::Other, Topic::Distance];
    columns.retain(|column| !others.contains(&column.topic) && column.holds_names());
    if columns.iter().any(|column| column.topic == Topic::Name) {
        columns.retain(|column| column.topic != Topic::Remark);
    }
    columns.truncate(CANDIDATES);
    columns
}

/// Finds the ends of the legs, and tells whether there are any. Distances that count up from 0
/// show a trail, though it may name the next stop beside each place, or have hyphens in its names.
pub(super) fn find_ends(draft: &mut Draft, counts_from_zero: bool) -> bool {
    let names = candidates(draft);
    if let Some(stage) = draft.get(Role::Stage) {
        draft.joint = joint(stage).map(|(joint, _)| joint);
    } else if let Some((_, given)) = draft.first_of(&[Role::From, Role::To]) {
        for (role, topic) in [(Role::From, Topic::From), (Role::To, Topic::To)] {
            let fits = |column: &&Column| column.topic == topic || share_names((given, column));
            draft.offer(role, names.iter().copied().find(fits));
        }
    } else if draft.get(Role::Name).is_none() {
        let is_trail = counts_from_zero && names.iter().any(|column| column.all_differ());
        let pair = by_headers(draft, &names)
            .or_else(|| by_content(draft, &names).filter(|_| !(is_trail && draft.has_header())))
            .or_else(|| by_position(draft, &names));
        if let Some((from, to)) = pair {
            draft.offer(Role::From, Some(from));
            draft.offer(Role::To, Some(to));
        } else if draft.is_open(Role::Stage) {
            let joined = names.iter().find_map(|&column| {
                let (joint, is_chain) = joint(column)?;
                let is_sure = ARROWS.contains(&joint) && (is_chain || !is_trail);
                let is_stage = draft.days.is_some() && SPACED_JOINTS.contains(&joint);
                (is_sure || (is_chain || is_stage) && !is_trail).then_some((column, joint))
            });
            draft.offer(Role::Stage, joined.map(|(column, _)| column));
            draft.joint = joined.map(|(_, joint)| joint);
        }
    }
    draft.joint.is_some() || draft.get(Role::From).and(draft.get(Role::To)).is_some()
}

/// `from` and `to`, or `hut 1` and `hut 2`.
fn by_headers<'a>(draft: &Draft<'a>, names: &[&Column]) -> Option<Pair<'a>> {
    let is_name = |column: &Column| names.iter().any(|name| name.index == column.index);
    let free = draft.free();
    let headed = |topic| free.iter().filter(|c| c.topic == topic).min_by_key(|c| !is_name(c));
    let places = [Topic::Name, Topic::Overnight, Topic::Counter, Topic::Stretch, Topic::Unknown];
    let numbered = free.iter().zip(free.iter().skip(1));
    let numbered =
        numbered.filter(|(a, b)| places.contains(&a.topic) && a.words.pairs_with(&b.words));
    let mut pairs = headed(Topic::From).zip(headed(Topic::To)).into_iter().chain(numbered);
    // "Start" and "End" may also head miles or times, beside a column of names.
    let are_places = |&(from, to): &(&&Column, &&Column)| {
        let are_miles = from.is_in_order() && !from.is_counting() && from.numbers > 2;
        is_name(from) && to.is_text()
            || names.is_empty()
            || !are_miles && are_numbered_places((from, to))
    };
    pairs.find(are_places).map(|(&from, &to)| (from, to))
}

fn by_content<'a>(draft: &Draft<'a>, names: &[&'a Column<'a>]) -> Option<Pair<'a>> {
    let later = |at: usize| names[at + 1..].iter().map(move |&other| (names[at], other));
    let shared = (0..names.len()).flat_map(later).find(|&pair| share_names(pair));
    let numeric = Vec::from_iter(draft.free().into_iter().filter(|column| column.is_numeric()));
    let are_first = |to: &Column| names.is_empty() || to.index == 1 && !draft.has_header();
    match numeric[..] {
        [a, b, _, ..] if are_first(b) && a.topic != Topic::Counter && b.topic == a.topic => {
            Some((a, b)).filter(|&pair| are_numbered_places(pair)).or(shared)
        }
        _ => shared,
    }
}

/// Two names and then a number, with no header: legs, unless they are a section and a milepost.
fn by_position<'a>(draft: &Draft<'a>, names: &[&'a Column<'a>]) -> Option<Pair<'a>> {
    let &[from, to] = names else { return None };
    let distance = draft.list.columns[to.index..].iter().find(|column| column.is_numeric())?;
    let are_mileposts = distance.numbers > 2
        && distance.is_in_order()
        && (from.variety() > 1 || distance.known().any(|value| value == 0.0));
    (!draft.has_header() && !are_mileposts).then_some((from, to))
}

fn are_numbered_places((from, to): Pair) -> bool {
    from.is_whole() && to.is_whole() && share_names((from, to))
}

/// Whether many places of one column are in the other too, on another row.
fn share_names((a, b): Pair) -> bool {
    let rows = a.cells.iter().zip(&b.cells).filter(|(from, to)| !is_blank(from) && !is_blank(to));
    let legs = rows.clone().map(|(from, to)| (fold(from), fold(to)));
    let legs: HashSet<_> = legs.filter(|(from, to)| from != to).collect();
    let (starts, ends): (HashSet<_>, HashSet<_>) = legs.iter().map(|(a, b)| (a, b)).unzip();
    let shared = starts.intersection(&ends).count();
    // Columns of "yes" and "no" share everything, but would make the same few legs over and over.
    shared > 0 && shared * 3 >= starts.len().min(ends.len()) && legs.len() * 2 > rows.count()
}

/// What stands between two names in most cells, and whether the legs so read mostly join up.
fn joint(column: &Column) -> Option<(&'static str, bool)> {
    let judge = |joint: &'static str| {
        let cells = column.cells.iter().filter(|cell| cell.contains(joint));
        let legs: Vec<_> =
            cells.filter_map(|cell| Some(stage_ends(cell, joint)?.map(fold))).collect();
        let ends: HashSet<&String> = legs.iter().map(|[_, to]| to).collect();
        let follows = |at: usize| Words::of(&legs[at - 1][1]).resembles(&Words::of(&legs[at][0]));
        let joins = |&at: &usize| {
            let [from, to] = &legs[at];
            from != to && ends.contains(from)
                || at > 0 && !BARE_JOINTS.contains(&joint) && follows(at)
        };
        let joined = (0..legs.len()).filter(joins).count();
        let is_chain = joined > 0 && joined * 2 + 1 >= legs.len();
        // Days of rest and travel have no joint, so a chain needs fewer.
        let quarters = if is_chain && !BARE_JOINTS.contains(&joint) { 2 } else { 3 };
        (legs.len() * 4 >= column.texts.max(1) * quarters).then_some((joint, is_chain))
    };
    // Under "Place", a bare hyphen is part of a name.
    let is_one_place =
        matches!(column.topic, Topic::Name | Topic::Overnight) && !column.holds_steps();
    let bare = BARE_JOINTS.into_iter().filter(|_| !is_one_place);
    let joints = ARROWS.into_iter().chain(SPACED_JOINTS).chain(bare).filter_map(judge);
    joints.min_by_key(|&(joint, is_chain)| !(is_chain || ARROWS.contains(&joint)))
}

/// Finds the names of a trail's checkpoints, where they are text.
pub(super) fn find_names(draft: &mut Draft) {
    let lone_end = draft.take(Role::To).or_else(|| draft.take(Role::From));
    draft.offer(Role::Name, lone_end);
    if !draft.is_open(Role::Name) {
        return;
    }
    let is_sentence = |cell: &str| {
        let spaces = cell.matches(' ').count();
        spaces >= 8 || spaces >= 3 && cell.ends_with(['.', '!'])
    };
    let is_code =
        |cell: &str| cell.contains(char::is_numeric) && !cell.contains(char::is_lowercase);
    let is_headed = |column: &Column| {
        matches!(column.topic, Topic::Name | Topic::Overnight | Topic::To | Topic::From)
    };
    let mut columns = candidates(draft);
    prefer(&mut columns, |column| is_headed(column) || !column.is_mostly(is_sentence));
    prefer(&mut columns, |column| column.variety() * 2 > column.cells.len());
    prefer(&mut columns, Column::is_full);
    prefer(&mut columns, is_headed);
    prefer(&mut columns, |column| column.topic != Topic::Remark);
    prefer(&mut columns, |column| !column.is_mostly(is_code));
    prefer(&mut columns, Column::all_differ);
    // Beside numbered days, a column of remarks or one that hardly varies names no places.
    let is_poor = |column: &Column| {
        column.variety() * 2 <= column.cells.len()
            || column.is_mostly(is_sentence)
            || !column.is_full()
            || column.topic == Topic::Remark && !column.words.is_description()
    };
    let is_place = |column: &Column| is_headed(column) && column.topic != Topic::From;
    columns.retain(|column| draft.days.is_none() || is_place(column) || !is_poor(column));
    if let [first, second, ..] = columns[..]
        && draft.has_header()
        && !is_headed(first)
    {
        let (first, flag, second) = (first.label(), second.flag(), second.label());
        draft.notes.warn(format!(
            "the names are taken from {first}; for {second}, pass --column name={flag}"
        ));
    }
    draft.offer(Role::Name, columns.first().copied());
}

/// Once the distances are known: falls back on numbers for names.
pub(super) fn settle_names(draft: &mut Draft, measured_by: Role) -> Result<(), ReadError> {
    if draft.first_of(&[Role::Name, Role::Stage]).is_none() {
        let mut columns = draft.free();
        let is_headed = |column: &Column| matches!(column.topic, Topic::Name | Topic::Counter);
        columns.retain(|column| {
            is_headed(column) || column.holds_names() && column.topic != Topic::Kind
        });
        prefer(&mut columns, |column| column.topic == Topic::Name);
        match draft.days {
            Some(days) if measured_by == Role::Leg => draft.offer(Role::Stage, Some(days)),
            days => draft.offer(Role::Name, columns.first().copied().or(days)),
        }
    }
    // With a start and an end, a row is a section, and its name is that of neither.
    if draft.get(Role::Start).is_some() && draft.is_open(Role::Stage) {
        let sections = draft.take(Role::Name);
        draft.offer(Role::Stage, sections);
    }
    draft.first_of(&[Role::Name, Role::Stage]).ok_or_else(|| draft.lacks("names"))?;
    Ok(())
}

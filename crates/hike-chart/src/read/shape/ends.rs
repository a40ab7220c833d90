//! Whether a list is one of legs, and if so where it has their ends.

use std::collections::{HashMap, HashSet};

use super::SAMPLE_ROWS;
use super::distance_column::for_trail;
use super::list::{Column, List};
use super::name_column::{all_differ, candidates};
use crate::read::ReadOptions;
use crate::read::table::is_blank;
use crate::read::vocabulary::Role;
use crate::text::fold;

#[derive(Clone, Copy)]
pub(super) enum Ends<'l> {
    Apart(&'l Column, &'l Column),
    /// In one cell, as in `Gate - Falls`, with this between them.
    Joined(&'l Column, &'static str),
}

type Pair<'l> = (&'l Column, &'l Column);

/// The ends of the legs, or `None` if the list is a trail.
pub(super) fn find<'l>(list: &'l List, options: &ReadOptions) -> Option<Ends<'l>> {
    if options.name_column.is_some() {
        return None;
    }
    let names: Vec<&Column> = candidates(list).take(10).collect();
    let pair = by_headers(list, &names)
        .or_else(|| {
            by_shared_names(list, &names).filter(|_| !is_surely_trail(list, &names, options))
        })
        .or_else(|| by_position(list, &names));
    let joined =
        || names.iter().find_map(|column| Some(Ends::Joined(column, joint(list, column)?)));
    pair.map(|(from, to)| Ends::Apart(from, to)).or_else(joined)
}

/// `from` and `to`, or `hut 1` and `hut 2`.
fn by_headers<'l>(list: &'l List, names: &[&Column]) -> Option<Pair<'l>> {
    let headed = |role| {
        let columns =
            list.columns.iter().filter(|column| column.role == role && !column.is_empty());
        columns.min_by_key(|column| !column.is_text())
    };
    let numbered = list.columns.array_windows().filter_map(|[a, b]| {
        let is_place = matches!(
            a.role,
            Role::Name | Role::Overnight | Role::Counter | Role::Maybe(_) | Role::Unknown
        );
        (is_place && a.words.pairs_with(&b.words)).then_some((a, b))
    });
    // "Start" and "End" may also head miles or times, beside a column of names.
    headed(Role::From).zip(headed(Role::To)).into_iter().chain(numbered).find(|&(from, to)| {
        names.is_empty()
            || names.iter().any(|name| name.index == from.index)
            || are_numbered_places(list, (from, to))
    })
}

fn by_shared_names<'l>(list: &'l List, names: &[&'l Column]) -> Option<Pair<'l>> {
    let mut pairs =
        names.iter().enumerate().flat_map(|(at, &a)| names[at + 1..].iter().map(move |&b| (a, b)));
    let mut numeric = list.columns.iter().filter(|column| column.is_numeric());
    let numbered =
        numeric.next().zip(numeric.next()).filter(|_| names.is_empty() && numeric.next().is_some());
    pairs
        .find(|&pair| share_names(list, pair))
        .or(numbered.filter(|&pair| are_numbered_places(list, pair)))
}

/// Two names and then a number, with no header: legs, unless they are a section and a milepost.
fn by_position<'l>(list: &'l List, names: &[&'l Column]) -> Option<Pair<'l>> {
    let &[from, to] = names else { return None };
    let distance = list.columns[to.index..].iter().find(|column| column.is_numeric())?;
    let mut starts = list.cells(from);
    let is_star = starts.next().is_some_and(|first| starts.all(|start| start == first));
    let are_mileposts = list.rows.len() > 2
        && list.is_in_order(distance)
        && (!is_star || list.values(distance).contains(&0.0));
    (!list.has_header() && !are_mileposts).then_some((from, to))
}

/// A trail may name the next stop, or the nearest town, beside each place. It shows in a name of
/// its own on each row, and distances that count up from 0.
fn is_surely_trail(list: &List, names: &[&Column], options: &ReadOptions) -> bool {
    let counts_up = |values: Vec<f64>| values.len() > 2 && values[0] == 0.0 && values.is_sorted();
    list.has_header()
        && for_trail(list, options).is_ok_and(|column| counts_up(list.values(column)))
        && names.iter().any(|column| all_differ(&list.rows, column.index))
}

fn are_numbered_places(list: &List, (from, to): Pair) -> bool {
    list.is_whole(from) && list.is_whole(to) && share_names(list, (from, to))
}

/// Whether many places of one column are in the other too, on another row.
fn share_names(list: &List, (a, b): Pair) -> bool {
    let rows = list.cells(a).zip(list.cells(b)).take(20 * SAMPLE_ROWS);
    let rows: Vec<_> = rows
        .filter(|(from, to)| !is_blank(from) && !is_blank(to))
        .map(|(from, to)| (fold(from), fold(to)))
        .collect();
    let legs: HashSet<_> = rows.iter().filter(|(from, to)| from != to).collect();
    let mut sides = HashMap::<&str, [bool; 2]>::new();
    for (from, to) in &legs {
        sides.entry(from).or_default()[0] = true;
        sides.entry(to).or_default()[1] = true;
    }
    let count = |has: fn(&[bool; 2]) -> bool| sides.values().filter(|sides| has(sides)).count();
    let (shared, fewest) =
        (count(|sides| sides[0] && sides[1]), count(|sides| sides[0]).min(count(|sides| sides[1])));
    // Columns of "yes" and "no" share everything, but would make the same few legs over and over.
    shared > 0 && shared * 3 >= fewest && legs.len() * 2 > rows.len()
}

/// What stands between two names in most cells, if the legs so read mostly join up.
fn joint(list: &List, column: &Column) -> Option<&'static str> {
    let joints = ["->", "→", " to ", " – ", " — ", " - ", " > ", " nach ", "–", "-"];
    joints.into_iter().find(|joint| {
        let cells = list.cells(column).take(SAMPLE_ROWS).filter_map(|cell| cell.split_once(joint));
        let legs: Vec<_> = cells.map(|(from, to)| (fold(from), fold(to))).collect();
        let ends: HashSet<&String> = legs.iter().map(|(_, to)| to).collect();
        let joined = legs.iter().filter(|(from, to)| from != to && ends.contains(from)).count();
        legs.len() * 4 >= column.texts * 3 && joined > 0 && joined * 2 >= legs.len() - 1
    })
}

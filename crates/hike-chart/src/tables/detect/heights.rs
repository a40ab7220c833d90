//! Which columns of a list hold elevations, ascents and descents.

use super::column::Column;
use super::draft::Draft;
use crate::tables::layout::Role;
use crate::tables::vocabulary::{Span, Topic};

/// Climbs that rise this often and never fall may be running totals, and this often, are.
const SUSPECT_RISES: usize = 3;
const SURE_RISES: usize = 5;
/// The largest value in a column of heights, in metres or feet, lies in this range.
const HEIGHTS: std::ops::Range<f64> = 10.0..300_000.0;

pub(super) fn find(draft: &mut Draft, has_legs: bool) {
    let is_declined =
        Role::HEIGHTS.iter().any(|&role| !draft.is_open(role) && draft.get(role).is_none());
    let mut free = draft.free();
    free.retain(|column| column.numbers > 0);
    // Of "Start height" and "End height" it is the second, and a leg's climb comes before a total.
    free.sort_by_key(|column| column.span);
    let headed = |topic| free.iter().copied().find(|column| column.topic == topic);
    let (_, distance) = draft.first_of(&Role::DISTANCES).expect("the distances are found first");
    let mut unheaded = free.iter().copied().filter(|column| {
        !draft.has_header() && column.index > distance.index && column.is_numeric()
    });
    let [next, after_next] = [unheaded.next(), unheaded.next()];

    let mut climbs = [headed(Topic::Ascent).or(headed(Topic::Change)), headed(Topic::Descent)];
    if let ([None, None], Some(halves)) = (climbs, &draft.list.halves) {
        climbs = halves.each_ref().map(Some);
    } else if has_legs && !draft.has_header() {
        climbs = [next, after_next];
    }
    if !has_legs {
        let unit_only =
            free.iter().copied().find(|c| c.topic == Topic::Length && c.words.is_unit());
        draft.offer(Role::Elevation, headed(Topic::Elevation).or(unit_only).or(next));
    } else if climbs[0].is_some() {
        // Without climbs, the heights of the ends would leave the first leg flat.
        let is_of_end = |it: &&Column| it.topic == Topic::Elevation && it.words.tells_of_an_end();
        draft.offer(Role::Elevation, free.iter().copied().find(is_of_end));
    }
    let roles = [(Role::Ascent, Role::TotalAscent), (Role::Descent, Role::TotalDescent)];
    let open = roles.into_iter().zip(climbs).filter_map(|((step, total), column)| {
        Some((step, total, column?)).filter(|_| draft.is_open(step) && draft.get(total).is_none())
    });
    find_totals(draft, &open.collect::<Vec<_>>(), has_legs);
    if !is_declined {
        warn_of_unused(draft);
    }
}

/// Gives each column of climbs the role of a leg's own, or that of a running total.
fn find_totals<'a>(draft: &mut Draft<'a>, climbs: &[(Role, Role, &'a Column<'a>)], has_legs: bool) {
    let rises = |column: &Column| {
        let sizes = || column.known().map(f64::abs).skip_while(|&size| size == 0.0);
        let count = sizes().zip(sizes().skip(1)).filter(|(a, b)| a < b).count();
        (sizes().is_sorted() && !column.holds_steps()).then_some(count)
    };
    let all_rises =
        climbs.iter().map(|(.., column)| rises(column)).sum::<Option<usize>>().unwrap_or(0);
    for &(step, total, column) in climbs {
        // Beside a leg, "Total ascent" as a rule means that leg's.
        let says_total = column.span == Span::FromStart && rises(column).is_some();
        let is_sure = says_total && (!has_legs && draft.days.is_none() || all_rises >= SURE_RISES);
        let is_total = draft.is_open(total) && (is_sure || all_rises >= SURE_RISES);
        let is_suspect = all_rises >= SUSPECT_RISES || says_total && all_rises > 0;
        if is_suspect && !is_sure && draft.is_open(total) {
            let what = if is_total { "a running total" } else { "each leg's own" };
            let doubt = format!("{} never falls, and is taken as {what}", column.label());
            draft.doubt_role(&doubt, column, [step, total]);
        }
        draft.offer(if is_total { total } else { step }, Some(column));
    }
}

/// Warns of each column that may be heights which the chart lacks.
fn warn_of_unused(draft: &mut Draft) {
    let has = |roles: &[Role]| draft.first_of(roles).is_some();
    let has_ascent = has(&[Role::Ascent, Role::TotalAscent]);
    if has_ascent && has(&[Role::Descent, Role::TotalDescent]) {
        return;
    }
    let has_any = has(&Role::HEIGHTS);
    for column in draft.free() {
        let is_plausible = || HEIGHTS.contains(&column.largest()) && !column.is_counting();
        let may_be_heights = match column.topic {
            Topic::Elevation => !has_any,
            Topic::Ascent | Topic::Change => {
                !has_ascent && column.is_mostly(|c| c.contains(char::is_numeric))
            }
            Topic::Unknown | Topic::Length => column.is_numeric() && is_plausible(),
            _ => false,
        };
        if may_be_heights {
            let (label, flag) = (column.label(), column.flag());
            draft.notes.warn_one_of("columns that may be heights", || {
                format!(
                    "{label} may be heights, and is not used; pass --column ascent={flag} \
                     (or descent, or elevation), or else --column elevation=none"
                )
            });
        }
    }
}

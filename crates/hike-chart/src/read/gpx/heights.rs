//! From a receiver's heights to a profile whose ascent can be summed.
//!
//! Wild values are dropped and holes are filled. A mean over a short stretch takes out the jitter.
//! Then every rise or dip too small to trust is levelled, so that a climb counts in full however
//! gentle it is, and level ground counts nothing however long. How far both go depends on the
//! noise that the track shows, so that a planned route keeps its small hills.

use super::track::{Point, Track};
use crate::read::reading::Notes;

/// A step of more metres than this, and steeper than 45°, is not walked.
const CLIFF: f64 = 30.0;

/// Gives every point a smoothed height, unless the track has none at all.
pub(super) fn smooth(track: &mut Track, notes: &mut Notes) -> bool {
    drop_wild_values(&mut track.points);
    let count = track.points.len();
    let missing = track.points.iter().filter(|point| point.height.is_nan()).count();
    if count - missing < 2 {
        return false;
    }
    if missing > 0 {
        notes.add(format!(
            "{missing} of {count} points lack a usable height, and take it from their neighbours"
        ));
    }
    let segments = track.segments();
    for segment in &segments {
        fill_holes(&mut track.points[segment.clone()]);
    }
    fill_holes(&mut track.points);
    for segment in segments {
        let points = &mut track.points[segment];
        let noise = noise(points);
        average(points, (20.0 * noise).clamp(15.0, 60.0));
        level(points, (4.0 * noise).max(3.0));
    }
    true
}

fn drop_wild_values(points: &mut [Point]) {
    let is_cliff =
        |a: &Point, b: &Point| (a.height - b.height).abs() > CLIFF.max((a.along - b.along).abs());
    // -9999 and -32768 are how maps say "no data".
    for point in points.iter_mut().filter(|point| !(-1000.0..100_000.0).contains(&point.height)) {
        point.height = f64::NAN;
    }
    // A receiver without a fix writes 0, for any number of points, and none but those.
    let mut start = 0;
    while start < points.len() {
        let zeros = points[start..].iter().take_while(|point| point.height == 0.0).count();
        let end = start + zeros.max(1);
        let before = start.checked_sub(1).map(|at| is_cliff(&points[at], &points[start]));
        let after = points.get(end).map(|next| is_cliff(&points[end - 1], next));
        let is_wild = match (before, after) {
            (Some(true), Some(true)) => zeros > 0 || !is_cliff(&points[start - 1], &points[end]),
            (Some(true), None) | (None, Some(true)) => zeros > 0,
            _ => false,
        };
        if is_wild {
            points[start..end].iter_mut().for_each(|point| point.height = f64::NAN);
        }
        start = end;
    }
}

/// Missing heights slope evenly between the known ones, and are level beyond them.
fn fill_holes(points: &mut [Point]) {
    let mut start = 0;
    while let Some(known) = points[start..].iter().position(|point| point.height.is_nan()) {
        start += known;
        let end = start + points[start..].iter().take_while(|point| point.height.is_nan()).count();
        let side = |at: Option<usize>| points.get(at?).map(|point| (point.along, point.height));
        let (before, after) = (side(start.checked_sub(1)), side(Some(end)));
        let Some((a, b)) = before.or(after).zip(after.or(before)) else { return };
        let slope = if b.0 > a.0 { (b.1 - a.1) / (b.0 - a.0) } else { 0.0 };
        for point in &mut points[start..end] {
            point.height = a.1 + slope * (point.along - a.0);
        }
        start = end;
    }
}

/// The metres by which a point usually lies off the line between its neighbours. Where those are
/// far apart, it is the ground that bends, and they are not asked.
fn noise(points: &[Point]) -> f64 {
    let mut offsets: Vec<f64> = (points.array_windows())
        .filter(|[a, _, c]| (0.01..150.0).contains(&(c.along - a.along)))
        .map(|[a, b, c]| {
            let share = (b.along - a.along) / (c.along - a.along);
            (b.height - a.height - share * (c.height - a.height)).abs()
        })
        .collect();
    let middle = offsets.len() / 2;
    if offsets.len() < 10 { 0.0 } else { *offsets.select_nth_unstable_by(middle, f64::total_cmp).1 }
}

/// Replaces each height with the mean of those up to `reach` metres before and after it.
fn average(points: &mut [Point], reach: f64) {
    let mut sums = vec![0.0];
    for point in points.iter() {
        sums.push(sums[sums.len() - 1] + point.height);
    }
    let (first, last) = (points[0].along, points[points.len() - 1].along);
    let (mut start, mut end) = (0, 0);
    for at in 0..points.len() {
        // The same reach on both sides leaves a slope as it is, also near the ends.
        let along = points[at].along;
        let reach = reach.min(along - first).min(last - along);
        start += points[start..at].iter().take_while(|point| point.along < along - reach).count();
        end = end.max(at + 1);
        end += points[end..].iter().take_while(|point| point.along <= along + reach).count();
        points[at].height = (sums[end] - sums[start]) / (end - start) as f64;
    }
}

/// Makes the heights run one way between the tops and bottoms that are `least` metres apart.
fn level(points: &mut [Point], least: f64) {
    let mut turns = vec![0];
    // The lowest and the highest point since the last turn, and whether the way leads up.
    let (mut low, mut high, mut rising) = (0, 0, None);
    for (at, point) in points.iter().enumerate() {
        low = if point.height < points[low].height { at } else { low };
        high = if point.height > points[high].height { at } else { high };
        if rising != Some(true) && point.height - points[low].height >= least {
            turns.extend(rising.map(|_| low));
            (high, rising) = (at, Some(true));
        } else if rising != Some(false) && points[high].height - point.height >= least {
            turns.extend(rising.map(|_| high));
            (low, rising) = (at, Some(false));
        }
    }
    turns.push(points.len() - 1);
    for ends in turns.windows(2) {
        let goal = points[ends[1]].height;
        for at in ends[0] + 1..ends[1] {
            let before = points[at - 1].height;
            points[at].height = points[at].height.clamp(before.min(goal), before.max(goal));
        }
    }
}

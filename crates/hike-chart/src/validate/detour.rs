//! Legs that a way through other checkpoints beats.
//!
//! Dijkstra's search runs from each checkpoint, but no farther than its longest leg. On a trail
//! that is a step or two; on a full matrix it is everything, and the cost is cubic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Fault, Finding};
use crate::{Chart, CheckpointId, Distance, Leg};

/// The most checkpoints in a chart that is searched for detours.
pub const MAX_DETOUR_CHECKPOINTS: usize = 10_000;
/// The most that its checkpoints times its legs, both ways, may come to: a full matrix of 1,000.
pub const MAX_DETOUR_WORK: u64 = 1_000_000_000;

const UNREACHED: Distance = Distance::from_micrometres(u64::MAX);

/// A finding for each such pair, in the direction that gains more; `None` past the limits.
pub(super) fn find(chart: &Chart) -> Option<Vec<Finding>> {
    let count = chart.checkpoints().len();
    let legs: usize = chart.ids().map(|id| chart.legs_from(id).len()).sum();
    if count > MAX_DETOUR_CHECKPOINTS || count as u64 * legs as u64 > MAX_DETOUR_WORK {
        return None;
    }
    let (mut shortest, mut before) = (vec![UNREACHED; count], vec![CheckpointId::new(0); count]);
    let mut findings = Vec::new();
    for from in chart.ids() {
        shortest.fill(UNREACHED);
        search(chart, from, &mut shortest, &mut before);
        for leg in chart.legs_from(from) {
            let (to, direct) = (leg.to(), leg.distance());
            let (shortest, through) = (shortest[to.index()], before[to.index()]);
            if shortest < direct {
                findings.push(Finding {
                    from,
                    to,
                    fault: Fault::Detour { direct, shortest, through },
                });
            }
        }
    }
    let pair = |finding: &Finding| (finding.from.min(finding.to), finding.from.max(finding.to));
    findings.sort_by_key(|finding| (pair(finding), Reverse(finding.fault.size())));
    findings.dedup_by_key(|finding| pair(finding));
    Some(findings)
}

fn search(
    chart: &Chart,
    from: CheckpointId,
    shortest: &mut [Distance],
    before: &mut [CheckpointId],
) {
    let bound = chart.legs_from(from).iter().map(Leg::distance).max().unwrap_or_default();
    let mut open = BinaryHeap::from([Reverse((Distance::ZERO, from))]);
    shortest[from.index()] = Distance::ZERO;
    while let Some(Reverse((walked, at))) =
        open.pop().filter(|Reverse((walked, _))| *walked < bound)
    {
        if walked > shortest[at.index()] {
            continue;
        }
        for leg in chart.legs_from(at) {
            let (to, walked) = (leg.to(), walked + leg.distance());
            if walked < shortest[to.index()] {
                (shortest[to.index()], before[to.index()]) = (walked, at);
                open.push(Reverse((walked, to)));
            }
        }
    }
}

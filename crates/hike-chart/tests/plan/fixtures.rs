//! Small charts, and the plain ways of measuring them.

use std::time::Duration;

use hike_chart::{Chart, ChartBuilder, CheckpointId, Climb, Distance, Unit, Walk};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub(crate) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub(crate) fn km(amount: f64) -> Distance {
    Distance::new(amount, Unit::Kilometres).unwrap()
}

pub(crate) fn minutes(time: Duration) -> f64 {
    time.as_secs_f64() / 60.0
}

pub(crate) fn chart(legs: &[(&str, &str, f64)]) -> Chart {
    Chart::from_legs(Unit::Kilometres, legs.iter().map(|&(a, b, far)| (a, b, km(far)))).unwrap()
}

pub(crate) fn ids(chart: &Chart) -> Vec<CheckpointId> {
    chart.ids().collect()
}

/// The names of the checkpoints that a walk passes.
pub(crate) fn passed<'a>(chart: &'a Chart, walk: &Walk) -> Vec<&'a str> {
    let stops = [walk.from()].into_iter().chain(walk.legs().iter().map(|leg| leg.to()));
    stops.map(|id| chart[id].name()).collect()
}

/// Up to `most` checkpoints with random legs: some of no length, some unlike their way back.
pub(crate) fn networks(most: usize) -> impl Strategy<Value = Chart> {
    (1..=most).prop_flat_map(|count| {
        let leg = (0..count, 0..count, 0..20_u8, 0..900_u16, 0..900_u16);
        prop::collection::vec(leg, 0..4 * count).prop_map(move |legs| {
            let mut chart = ChartBuilder::new(Unit::Kilometres);
            let ids: Vec<_> = (0..count).map(|i| chart.place(&format!("P{i}")).unwrap()).collect();
            for (from, to, far, up, down) in legs {
                let climb = Climb { ascent: up.into(), descent: down.into() };
                chart.leg(ids[from], ids[to], km(far.into()), Some(climb)).unwrap();
            }
            chart.build().unwrap()
        })
    })
}

/// The least cost between each two checkpoints, by Floyd and Warshall's algorithm.
pub(crate) fn least_costs(
    chart: &Chart,
    cost: impl Fn(CheckpointId, CheckpointId) -> Option<f64>,
) -> Vec<Vec<f64>> {
    let direct = |from, to| if from == to { 0.0 } else { cost(from, to).unwrap_or(f64::INFINITY) };
    let mut least: Vec<Vec<f64>> =
        chart.ids().map(|from| chart.ids().map(|to| direct(from, to)).collect()).collect();
    for via in 0..least.len() {
        for from in 0..least.len() {
            for to in 0..least.len() {
                least[from][to] = least[from][to].min(least[from][via] + least[via][to]);
            }
        }
    }
    least
}

pub(crate) fn leg_km(chart: &Chart, from: CheckpointId, to: CheckpointId) -> Option<f64> {
    Some(chart.leg(from, to)?.distance().amount(Unit::Kilometres))
}

/// Each leg starts where the last ended, and is the chart's own for its direction.
pub(crate) fn assert_walkable(chart: &Chart, walk: &Walk) {
    let mut at = walk.from();
    for leg in walk.legs() {
        assert_eq!(leg.from(), at);
        assert_eq!(leg.distance(), chart.leg(at, leg.to()).unwrap().distance());
        at = leg.to();
    }
}

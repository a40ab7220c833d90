//! The built-in chart.

use super::{BuildError, Chart, ChartBuilder, Checkpoint, Distance, Kind, Unit};

const KINDS: [(&str, Kind); 5] = [
    ("A", Kind::Overnight),
    ("B", Kind::Rest),
    ("C", Kind::Overnight),
    ("D", Kind::Rest),
    ("E", Kind::Overnight),
];

/// From each checkpoint to those before it.
const METRES: [&[u64]; 5] =
    [&[], &[4200], &[7500, 3600], &[10_100, 6400, 3100], &[12_800, 9500, 6000, 3400]];

const ROUTES: [(&str, &[usize]); 3] = [
    ("Ridge Way", &[0, 2, 4]),
    ("Valley Way", &[0, 1, 3, 4]),
    ("Grand Round", &[0, 1, 2, 3, 4, 0]),
];

impl Chart {
    /// A made-up chart of five checkpoints, A to E, with three named routes and no heights.
    pub fn sample() -> Self {
        build().expect("the sample is a valid chart")
    }
}

fn build() -> Result<Chart, BuildError> {
    let mut chart = ChartBuilder::new(Unit::Kilometres);
    let mut ids = Vec::new();
    for ((name, kind), row) in KINDS.into_iter().zip(METRES) {
        let id = chart.checkpoint(Checkpoint::new(name).with_kind(kind))?;
        for (&earlier, metres) in ids.iter().zip(row) {
            chart.leg(earlier, id, Distance::from_micrometres(metres * 1_000_000), None)?;
        }
        ids.push(id);
    }
    for (name, stops) in ROUTES {
        chart.route(name, &stops.iter().map(|&at| ids[at]).collect::<Vec<_>>())?;
    }
    chart.build()
}

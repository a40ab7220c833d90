//! Plans as JSON.

use std::time::Duration;

use hike_chart::{Chart, Days, Tour, Walk};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct WalkJson<'a> {
    unit: String,
    #[serde(flatten)]
    whole: Span<'a>,
    model: &'static str,
    pace: f64,
    rest_minutes: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    legs: Vec<Span<'a>>,
}

/// A leg, or a whole walk.
#[derive(Serialize)]
struct Span<'a> {
    from: &'a str,
    to: &'a str,
    distance: f64,
    minutes: f64,
    ascent: Option<f64>,
    descent: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arrive: Option<String>,
}

#[derive(Serialize)]
pub(super) struct DaysJson<'a> {
    unit: String,
    days: Vec<WalkJson<'a>>,
}

pub(super) fn walk<'a>(chart: &'a Chart, walk: &Walk) -> WalkJson<'a> {
    let (unit, mut arrivals) = (chart.unit(), walk.arrivals());
    let legs = walk.legs().iter().map(|leg| Span {
        from: chart[leg.from()].name(),
        to: chart[leg.to()].name(),
        distance: leg.distance().amount(unit),
        minutes: minutes(leg.time()),
        ascent: leg.climb().map(|climb| climb.ascent),
        descent: leg.climb().map(|climb| climb.descent),
        arrive: arrivals.next().map(|time| time.to_string()),
    });
    let whole = Span {
        from: chart[walk.from()].name(),
        to: chart[walk.to()].name(),
        distance: walk.distance().amount(unit),
        minutes: minutes(walk.time()),
        ascent: walk.climb().map(|climb| climb.ascent),
        descent: walk.climb().map(|climb| climb.descent),
        arrive: walk.arrivals().last().map(|time| time.to_string()),
    };
    WalkJson {
        unit: unit.to_string(),
        whole,
        model: walk.model().name(),
        pace: walk.pace().minutes(unit),
        rest_minutes: minutes(walk.rest()),
        proven: None,
        legs: legs.collect(),
    }
}

pub(super) fn tour<'a>(chart: &'a Chart, tour: &Tour) -> WalkJson<'a> {
    WalkJson { proven: Some(tour.is_proven()), ..walk(chart, tour.walk()) }
}

pub(super) fn days<'a>(chart: &'a Chart, days: &Days) -> DaysJson<'a> {
    let days = days.walks().iter().map(|day| walk(chart, day)).collect();
    DaysJson { unit: chart.unit().to_string(), days }
}

fn minutes(time: Duration) -> f64 {
    time.as_nanos() as f64 / 60e9
}

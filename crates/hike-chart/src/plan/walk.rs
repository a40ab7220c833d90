//! A planned walk: its legs, their times and its totals.

use std::time::Duration;

use super::card::Subject;
use super::timing::Timing;
use super::{Card, Model, Pace, TimeOfDay};
use crate::{Chart, CheckpointId, Climb, Distance, Kind, Leg};

/// Legs that follow one another, as a [`Planner`](crate::Planner) found and timed them.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    pub(super) chart: &'a Chart,
    pub(super) timing: Timing,
    pub(super) start: Option<TimeOfDay>,
    pub(super) rest: Duration,
    pub(super) first: CheckpointId,
    pub(super) legs: Vec<WalkedLeg>,
}

/// One leg of a [`Walk`].
#[derive(Clone, Copy, Debug)]
pub struct WalkedLeg {
    pub(super) from: CheckpointId,
    pub(super) leg: Leg,
    pub(super) time: Duration,
    pub(super) climb: Option<Climb>,
    /// That of its end: the chart's, unless the plan may spend a night there.
    pub(super) kind: Option<Kind>,
}

impl WalkedLeg {
    /// Where it starts.
    pub fn from(&self) -> CheckpointId {
        self.from
    }

    /// Where it ends.
    pub fn to(&self) -> CheckpointId {
        self.leg.to()
    }

    /// Its length.
    pub fn distance(&self) -> Distance {
        self.leg.distance()
    }

    /// Its ascent and descent, if the chart knows them.
    pub fn climb(&self) -> Option<Climb> {
        self.climb
    }

    /// Its walking time.
    pub fn time(&self) -> Duration {
        self.time
    }
}

impl Walk<'_> {
    /// Where it starts.
    pub fn from(&self) -> CheckpointId {
        self.first
    }

    /// Where it ends.
    pub fn to(&self) -> CheckpointId {
        self.legs.last().map_or(self.first, WalkedLeg::to)
    }

    /// Every leg walked, in order. A walk that never leaves its start has none.
    pub fn legs(&self) -> &[WalkedLeg] {
        &self.legs
    }

    /// Its length.
    pub fn distance(&self) -> Distance {
        self.legs.iter().map(WalkedLeg::distance).sum()
    }

    /// The ascent and descent of the legs for which they are known; `None` if that is none.
    pub fn climb(&self) -> Option<Climb> {
        let known = self.legs.iter().filter_map(WalkedLeg::climb);
        let sum = known.reduce(|sum, leg| Climb {
            ascent: sum.ascent + leg.ascent,
            descent: sum.descent + leg.descent,
        });
        sum.or((self.legs.is_empty() && self.chart.has_heights()).then(Climb::default))
    }

    /// The walking time, rests aside.
    pub fn time(&self) -> Duration {
        self.legs.iter().map(WalkedLeg::time).sum()
    }

    /// The time of all rests together.
    pub fn rest(&self) -> Duration {
        self.rest * self.legs.len().saturating_sub(1) as u32
    }

    /// The clock time at the end of each leg, before the rest there. There are none unless the
    /// planner had a time to start.
    pub fn arrivals(&self) -> impl Iterator<Item = TimeOfDay> {
        let mut elapsed = Duration::ZERO;
        self.legs.iter().map_while(move |leg| {
            let arrival = self.start?.after(elapsed + leg.time);
            elapsed += leg.time + self.rest;
            Some(arrival)
        })
    }

    /// The model by which it was timed.
    pub fn model(&self) -> Model {
        self.timing.model
    }

    /// The pace on level ground: the one chosen, else the model's own.
    pub fn pace(&self) -> Pace {
        self.timing.pace()
    }

    /// Its route card.
    pub fn card(&self) -> Card<'_> {
        Card::new(std::slice::from_ref(self), Subject::Route)
    }

    pub(super) fn name(&self, id: CheckpointId) -> &str {
        self.chart[id].name()
    }
}

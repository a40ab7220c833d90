//! The checked chart.

use std::collections::HashMap;
use std::ops::Index;

use super::along::walked;
use super::leg::Terrain;
use super::{Checkpoint, CheckpointId, Climb, Distance, Leg, PathPoint, ProfilePoint, Stage, Unit};

/// Named checkpoints, at least one, and the direct legs between them.
///
/// Every leg can be walked both ways, though the two ways may differ. An id or a leg belongs to
/// the chart that gave it: with another chart, the methods here may panic.
#[derive(Clone, Debug)]
pub struct Chart {
    pub(crate) unit: Unit,
    pub(super) checkpoints: Vec<Checkpoint>,
    /// Keyed by [`crate::text::fold`] of the name.
    pub(super) ids: HashMap<String, CheckpointId>,
    /// For each checkpoint, the legs out of it, ordered by their ends.
    pub(super) legs: Vec<Vec<Leg>>,
    pub(super) terrains: Vec<Terrain>,
    /// The line of each leg that has one, by its ends in the direction in which it was given.
    pub(crate) paths: HashMap<(CheckpointId, CheckpointId), Box<[PathPoint]>>,
    /// How far the file puts each checkpoint from itself, for `validate` to report.
    pub(super) diagonal: Vec<Distance>,
    pub(super) routes: Vec<NamedRoute>,
    /// One for each checkpoint of a trail, and none on any other chart.
    pub(super) mileposts: Vec<Distance>,
    /// The rows of a stage list.
    pub(crate) stages: Vec<Stage>,
    /// For each numbered copy of a place in an itinerary, that place.
    pub(super) originals: HashMap<CheckpointId, CheckpointId>,
    /// The legs whose length and running total disagree, for `validate` to report.
    pub(crate) clashes: Vec<Clash>,
}

/// The ends of a leg, with its own length and that by the running total.
pub(crate) type Clash = (CheckpointId, CheckpointId, (Distance, Distance));

/// A route that a chart keeps under a name.
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct NamedRoute {
    pub(super) name: String,
    pub(super) stops: Vec<CheckpointId>,
}

impl NamedRoute {
    /// Its name, which no other route of its chart has, in any case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its checkpoints in order, at least two.
    pub fn stops(&self) -> &[CheckpointId] {
        &self.stops
    }
}

impl Chart {
    /// The unit in which the chart is shown.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The same distances, shown in `unit`.
    #[must_use]
    pub fn with_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// The checkpoints in the order of the file. `chart[id]` is one of them.
    pub fn checkpoints(&self) -> &[Checkpoint] {
        &self.checkpoints
    }

    /// The ids of the checkpoints, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = CheckpointId> + ExactSizeIterator + use<> {
        (0..self.checkpoints.len()).map(CheckpointId::new)
    }

    /// The checkpoint with this whole name, in any case.
    pub fn id_of(&self, name: &str) -> Option<CheckpointId> {
        self.ids.get(&crate::text::fold(name)).copied()
    }

    /// The legs out of `from`, ordered by their ends. None leads back to `from` itself.
    ///
    /// # Panics
    ///
    /// If `from` is an id of a larger chart.
    #[inline]
    pub fn legs_from(&self, from: CheckpointId) -> &[Leg] {
        &self.legs[from.index()]
    }

    /// The direct leg between two checkpoints, found in logarithmic time.
    ///
    /// # Panics
    ///
    /// If `from` is an id of a larger chart.
    pub fn leg(&self, from: CheckpointId, to: CheckpointId) -> Option<&Leg> {
        let legs = self.legs_from(from);
        legs.binary_search_by_key(&to, Leg::to).ok().map(|at| &legs[at])
    }

    /// A leg's ascent and descent: as given, else from the elevations of its ends, else unknown.
    pub fn climb(&self, leg: &Leg) -> Option<Climb> {
        let climb = self.terrains[leg.terrain.index()?].climb;
        Some(if leg.terrain.is_backwards() { climb.reversed() } else { climb })
    }

    /// The climb of an even slope between two checkpoints, if both have an elevation.
    pub(crate) fn slope(&self, from: CheckpointId, to: CheckpointId) -> Option<Climb> {
        Some(Climb::between(self[from].elevation?, self[to].elevation?))
    }

    /// The smoothed heights along a leg of a track, in the direction walked, from 0 to the leg's
    /// distance. Other legs have no points. Two points at one distance are the sides of a gap in
    /// the track, and the step between them is not climbed.
    pub fn profile(&self, leg: &Leg) -> impl ExactSizeIterator<Item = ProfilePoint> + use<'_> {
        let Leg { distance, terrain, .. } = *leg;
        let points = terrain.index().map_or(&[][..], |at| &self.terrains[at].profile);
        walked(points, distance, terrain.is_backwards())
    }

    /// The line that the direct leg follows, in the direction walked, if the chart knows it.
    /// As in a [`profile`](Self::profile), two points at one distance are the sides of a gap.
    pub fn path(
        &self,
        from: CheckpointId,
        to: CheckpointId,
    ) -> impl ExactSizeIterator<Item = PathPoint> + use<'_> {
        let own = self.paths.get(&(from, to));
        let points = own.or_else(|| self.paths.get(&(to, from))).map_or(&[][..], |points| points);
        let length = points.last().and_then(|_| self.distance(from, to)).unwrap_or_default();
        walked(points, length, own.is_none())
    }

    /// What a matrix has in this row and column: the direct leg's distance, if there is one.
    /// From a checkpoint to itself it is zero, unless the file was mistaken.
    ///
    /// # Panics
    ///
    /// If `from` is an id of a larger chart.
    pub fn distance(&self, from: CheckpointId, to: CheckpointId) -> Option<Distance> {
        if from == to {
            Some(self.diagonal[from.index()])
        } else {
            self.leg(from, to).map(Leg::distance)
        }
    }

    /// A whole row of the matrix, as [`distance`](Self::distance) gives it, in linear time.
    ///
    /// # Panics
    ///
    /// If `from` is an id of a larger chart.
    pub fn row(&self, from: CheckpointId) -> impl Iterator<Item = Option<Distance>> {
        let mut legs = self.legs_from(from).iter().peekable();
        self.ids().map(move |to| {
            let own = (to == from).then(|| self.diagonal[from.index()]);
            own.or_else(|| legs.next_if(|leg| leg.to == to).map(Leg::distance))
        })
    }

    /// Each direction of each leg: its start, its end and its distance.
    pub(crate) fn directed_legs(
        &self,
    ) -> impl Iterator<Item = (CheckpointId, CheckpointId, Distance)> {
        self.ids().flat_map(|from| {
            self.legs_from(from).iter().map(move |leg| (from, leg.to, leg.distance))
        })
    }

    /// Each pair of joined checkpoints once: the earlier one, the leg from it, and the leg back.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (CheckpointId, &Leg, &Leg)> {
        // The legs back to earlier checkpoints come up in the order in which they are stored.
        let mut taken = vec![0; self.legs.len()];
        let legs =
            self.ids().flat_map(|from| self.legs_from(from).iter().map(move |leg| (from, leg)));
        legs.filter(|(from, leg)| *from < leg.to).map(move |(from, leg)| {
            let to = leg.to.index();
            taken[to] += 1;
            (from, leg, &self.legs[to][taken[to] - 1])
        })
    }

    /// Whether `back` is just what `there` implies, so that it need not be saved.
    pub(crate) fn is_mirror(&self, there: &Leg, back: &Leg) -> bool {
        let has_own_path = |a: &Leg, b: &Leg| self.paths.contains_key(&(a.to, b.to));
        let has_profiles = self.profile(there).len() + self.profile(back).len() > 0;
        there.distance == back.distance
            && self.climb(there).map(Climb::reversed) == self.climb(back)
            && (!has_profiles || there.terrain == back.terrain.reversed())
            && !(has_own_path(there, back) && has_own_path(back, there))
    }

    /// Gives each of these legs one distance, both ways. A stage that had a leg's distance follows it.
    pub(crate) fn set_distances(&mut self, settled: &[(CheckpointId, CheckpointId, Distance)]) {
        let distance_of = |chart: &Self, stage: &Stage| chart.distance(stage.from, stage.to);
        let mut stages = std::mem::take(&mut self.stages);
        let followers = stages.iter_mut().filter(|it| distance_of(self, it) == Some(it.distance));
        let followers = Vec::from_iter(followers);
        for &(a, b, distance) in settled {
            for (from, to) in [(a, b), (b, a)] {
                let legs = &mut self.legs[from.index()];
                if let Ok(at) = legs.binary_search_by_key(&to, Leg::to) {
                    legs[at].distance = distance;
                }
            }
        }
        for stage in followers {
            stage.distance = distance_of(self, stage).unwrap_or_default();
        }
        self.stages = stages;
    }

    /// Whether the climb of any leg is known.
    pub fn has_heights(&self) -> bool {
        !self.terrains.is_empty()
    }

    /// Whether the chart is one trail, walked from its first checkpoint to its last.
    pub fn is_trail(&self) -> bool {
        !self.mileposts.is_empty()
    }

    /// On a trail, the number that its file gives a checkpoint, or else the distance from the first.
    pub fn milepost(&self, id: CheckpointId) -> Option<Distance> {
        self.mileposts.get(id.index()).copied()
    }

    /// The distance to each checkpoint from the first, by way of all those between.
    pub(crate) fn running_totals(&self) -> impl Iterator<Item = Distance> {
        let legs = self.ids().zip(self.ids().skip(1)).filter_map(|(a, b)| self.distance(a, b));
        [Distance::ZERO].into_iter().chain(legs).scan(Distance::ZERO, |total, leg| {
            *total += leg;
            Some(*total)
        })
    }

    /// Whether the chart is a network of tracks: its legs have paths, and it is no trail.
    pub(crate) fn is_network(&self) -> bool {
        !self.is_trail() && !self.paths.is_empty()
    }

    /// The chart's named routes.
    pub fn routes(&self) -> &[NamedRoute] {
        &self.routes
    }
}

/// The same checkpoints, legs, stages and routes in the same unit, however the legs were given.
/// The route `Stages`, which a stage list gains when it is saved, makes no difference.
impl PartialEq for Chart {
    fn eq(&self, other: &Self) -> bool {
        let has_same_legs = |from| {
            let (own, others) = (self.legs_from(from), other.legs_from(from));
            own.len() == others.len()
                && own.iter().zip(others).all(|(a, b)| {
                    (a.to, a.distance, self.climb(a)) == (b.to, b.distance, other.climb(b))
                        && self.profile(a).eq(other.profile(b))
                        && self.path(from, a.to).eq(other.path(from, b.to))
                })
        };
        self.unit == other.unit
            && self.checkpoints == other.checkpoints
            && self.routes_with_stages() == other.routes_with_stages()
            && self.diagonal == other.diagonal
            && self.mileposts == other.mileposts
            && self.stages == other.stages
            && self.ids().all(has_same_legs)
    }
}

impl Index<CheckpointId> for Chart {
    type Output = Checkpoint;

    fn index(&self, id: CheckpointId) -> &Checkpoint {
        &self.checkpoints[id.index()]
    }
}

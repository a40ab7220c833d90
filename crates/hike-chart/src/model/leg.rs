//! The direct ways between checkpoints.

use super::{CheckpointId, Distance};

/// A direct way out of a checkpoint. Its chart knows its [`climb`](crate::Chart::climb) and
/// [`profile`](crate::Chart::profile), which keeps a leg small enough for a matrix of millions.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub(super) distance: Distance,
    pub(super) to: CheckpointId,
    pub(super) terrain: TerrainId,
}

impl Leg {
    /// Where it ends.
    pub fn to(&self) -> CheckpointId {
        self.to
    }

    /// Its length.
    pub fn distance(&self) -> Distance {
        self.distance
    }
}

/// The metres gained and lost along a leg.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Climb {
    /// Metres up.
    pub ascent: f64,
    /// Metres down.
    pub descent: f64,
}

impl Climb {
    /// A steady slope from one height to another.
    pub(crate) fn between(from: f64, to: f64) -> Self {
        Self { ascent: (to - from).max(0.0), descent: (from - to).max(0.0) }
    }

    /// The sum of the slopes from each point to the next, gaps aside.
    pub(crate) fn along(profile: &[ProfilePoint]) -> Self {
        // Whole nanometres add up exactly, and so to the same sums from either end of a leg.
        let nanometres = |point: &ProfilePoint| (point.height * 1e9).round();
        let steps = profile.array_windows().filter(|[a, b]| a.along < b.along);
        let slopes = steps.map(|[a, b]| Self::between(nanometres(a), nanometres(b)));
        let Self { ascent, descent } = slopes.fold(Self::default(), Self::and);
        Self { ascent: ascent / 1e9, descent: descent / 1e9 }
    }

    /// This ground, and then `next`.
    pub(crate) fn and(self, next: Self) -> Self {
        Self { ascent: self.ascent + next.ascent, descent: self.descent + next.descent }
    }

    /// The same ground, walked the other way.
    pub(crate) fn reversed(self) -> Self {
        Self { ascent: self.descent, descent: self.ascent }
    }
}

/// A point of a leg's height profile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProfilePoint {
    /// How far it is from the leg's start.
    pub along: Distance,
    /// Metres above the sea.
    pub height: f64,
}

/// The heights of a leg in the direction in which it was given. Its mirror shares them.
#[derive(Clone, Debug)]
pub(super) struct Terrain {
    pub(super) climb: Climb,
    pub(super) profile: Box<[ProfilePoint]>,
}

impl Terrain {
    pub(super) fn without_profile(climb: Climb) -> Self {
        Self { climb, profile: Box::new([]) }
    }
}

/// Which of a chart's terrains a leg has, counted from 1: negative if walked backwards, 0 for none.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) struct TerrainId(pub(super) i32);

impl TerrainId {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn index(self) -> Option<usize> {
        (self.0.unsigned_abs() as usize).checked_sub(1)
    }

    pub(super) fn is_backwards(self) -> bool {
        self.0 < 0
    }

    pub(super) fn reversed(self) -> Self {
        Self(-self.0)
    }
}

/// A row of a stage list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    pub(crate) from: CheckpointId,
    pub(crate) to: CheckpointId,
    pub(crate) distance: Distance,
    pub(crate) climb: Option<Climb>,
}

//! The named places of a chart.

use std::fmt;

/// A checkpoint's number in its chart: the checkpoints count from 0, in the order of the file.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct CheckpointId(u32);

impl CheckpointId {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u32)
    }

    /// Its position in [`Chart::checkpoints`](crate::Chart::checkpoints).
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a hiker can do at a checkpoint.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// Pause, and walk on.
    Rest,
    /// Stay the night.
    Overnight,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Rest => "rest",
            Self::Overnight => "overnight",
        })
    }
}

/// A named place.
#[derive(Clone, Debug, PartialEq)]
pub struct Checkpoint {
    pub(crate) name: String,
    pub(crate) kind: Option<Kind>,
    pub(crate) elevation: Option<f64>,
}

impl Checkpoint {
    /// A place of no stated kind or height. Spaces and line breaks in `name` become single spaces.
    pub fn new(name: &str) -> Self {
        Self { name: crate::text::tidy(name), kind: None, elevation: None }
    }

    /// The same place, of this kind.
    #[must_use]
    pub fn with_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// The same place, so many metres above the sea.
    #[must_use]
    pub fn with_elevation(self, metres: f64) -> Self {
        Self { elevation: Some(metres), ..self }
    }

    /// Its name, which no other checkpoint of its chart has, in any case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its kind, where the chart says.
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    /// Metres above the sea, where the chart says.
    pub fn elevation(&self) -> Option<f64> {
        self.elevation
    }
}

//! A chart as it is saved, in RON and through serde alike.
//!
//! ```text
//! Chart → save → Record → write/ron, or a serializer
//! Chart ← load ← Record ← read/ron, or a deserializer
//! ```
//!
//! | version | adds |
//! | --- | --- |
//! | 1 | checkpoints, legs, profiles, routes and trails |
//! | 2 | positions, paths, junctions, markers, notes, a trail's own mileposts, and `stages` |
//!
//! Formats such as bincode know a field only by its place. So an entry never gains or loses a field,
//! and an enum gains variants only at its end. What a new version adds goes in lists at the end of
//! [`Record`], which such a format may be asked for only if `version` says that they are there.

#[cfg(any(feature = "ron", feature = "serde"))]
pub(crate) mod load;
mod save;

use serde::{Deserialize, Serialize};

pub(crate) use save::Detail;

/// Distances are in `unit`, heights in metres, and positions in degrees north and east.
#[derive(Deserialize, Serialize)]
#[serde(rename = "Chart", deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) version: u64,
    pub(crate) unit: Option<UnitName>,
    #[serde(default)]
    pub(crate) trail: bool,
    #[serde(default)]
    pub(crate) checkpoints: Vec<CheckpointEntry>,
    #[serde(default)]
    pub(crate) legs: Vec<LegEntry>,
    #[serde(default)]
    pub(crate) routes: Vec<RouteEntry>,
    /// The rows of a stage list, in order.
    #[serde(default)]
    pub(crate) stages: Vec<LegEntry>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Unit", rename_all = "lowercase")]
pub(crate) enum UnitName {
    Km,
    Mi,
}

/// In lower case, so that its debug form is RON, as that of every other field is.
#[allow(non_camel_case_types)]
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(rename = "Kind")]
pub(crate) enum KindName {
    rest,
    #[serde(alias = "hut", alias = "camp", alias = "shelter")]
    overnight,
    junction,
    marker,
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Checkpoint", deny_unknown_fields)]
pub(crate) struct CheckpointEntry {
    pub(crate) name: String,
    pub(crate) kind: Option<KindName>,
    pub(crate) elevation: Option<f64>,
    pub(crate) position: Option<(f64, f64)>,
    pub(crate) milepost: Option<f64>,
    #[serde(default)]
    pub(crate) note: String,
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Leg", deny_unknown_fields)]
pub(crate) struct LegEntry {
    pub(crate) from: String,
    pub(crate) to: String,
    pub(crate) distance: f64,
    pub(crate) ascent: Option<f64>,
    pub(crate) descent: Option<f64>,
    /// A distance and a height for each point.
    #[serde(default)]
    pub(crate) profile: Vec<(f64, f64)>,
    /// A distance and a position for each point.
    #[serde(default)]
    pub(crate) path: Vec<(f64, f64, f64)>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Route", deny_unknown_fields)]
pub(crate) struct RouteEntry {
    pub(crate) name: String,
    pub(crate) stops: Vec<String>,
}

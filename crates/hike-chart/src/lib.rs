//! Read and check a hiker's distance chart, and plan routes on it.

mod model;
mod text;

pub use model::{
    BuildError, Chart, ChartBuilder, Checkpoint, CheckpointId, Climb, Distance, DistanceError,
    Kind, Leg, MAX_CHECKPOINTS, MAX_DISTANCE, MAX_HEIGHT, MAX_NAME, NamedRoute, ProfilePoint, Unit,
    UnitError,
};

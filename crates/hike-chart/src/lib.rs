//! Read and check a hiker's distance chart, and plan routes on it.

mod model;
mod plan;
mod text;

pub use model::{
    BuildError, Chart, ChartBuilder, Checkpoint, CheckpointId, Climb, Distance, DistanceError,
    Kind, Leg, MAX_CHECKPOINTS, MAX_DISTANCE, MAX_HEIGHT, MAX_NAME, NamedRoute, ProfilePoint, Unit,
    UnitError,
};
pub use plan::{
    Card, DayLimit, Days, DaysError, MAX_PACE, MAX_PROVEN_PLACES, MAX_ROUTE_WORDS, MAX_TOUR_PLACES,
    MAX_WALK, MAX_WALK_LEGS, Model, ModelError, NameError, Names, Objective, Pace, PaceError,
    Planner, Stretch, TimeOfDay, TimeOfDayError, Tour, TourError, TourProgress, Walk, WalkError,
    WalkedLeg,
};

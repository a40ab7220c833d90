#![doc = include_str!("../README.md")]

mod card;
mod describe;
mod dijkstra;
mod model;
mod named;
mod plan;
mod read;
mod record;
#[cfg(feature = "serde")]
mod serialize;
mod tables;
mod text;
mod validate;
mod write;

pub use card::Card;
pub use describe::Description;
pub use model::{
    BuildError, Chart, ChartBuilder, Checkpoint, CheckpointId, Climb, DecimalMark, Distance,
    DistanceError, Itinerary, Kind, Leg, MAX_CHECKPOINTS, MAX_DISTANCE, MAX_HEIGHT, MAX_NAME,
    Measure, NamedRoute, PathPoint, Position, PositionError, ProfilePoint, Unit, UnitError,
};
pub use named::UnknownWord;
#[cfg(feature = "zones")]
pub use plan::Zone;
pub use plan::{
    CalendarError, Date, DayLimit, Daylight, Days, DaysError, Factor, Lodging, MAX_PACE,
    MAX_PROVEN_PLACES, MAX_ROUTE_WORDS, MAX_TOUR_PLACES, MAX_WALK, MAX_WALK_LEGS, Model,
    ModelError, NameError, Names, Objective, Pace, PaceError, Planner, Stretch, TimeOfDay,
    TimeOfDayError, Tour, TourError, TourProgress, Walk, WalkError, WalkedLeg, parse_hours,
};
#[cfg(any(feature = "kml", feature = "workbook"))]
pub use read::MAX_UNPACKED;
pub use read::{
    Encoding, Lines, MAX_BYTES, MAX_DEPTH, Place, ReadError, ReadOptions, Reading, fix_file,
    read_chart,
};
#[cfg(feature = "gpx")]
pub use read::{MAX_POINTS, MAX_WAYPOINTS, read_tracks};
pub use tables::{Layout, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Role, RoleError};
pub use validate::{
    Direction, Fault, Finding, Fix, MAX_DETOUR_CHECKPOINTS, MAX_DETOUR_WORK, Severity, Slip,
    Tolerance, ToleranceError, Validation,
};
pub use write::{ChartFormat, MAX_MATRIX};

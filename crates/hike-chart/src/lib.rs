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

// Each module lists what it makes public.
pub use card::Card;
pub use describe::Description;
pub use model::*;
pub use named::UnknownWord;
pub use plan::*;
pub use read::*;
pub use tables::{Layout, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Role, RoleError};
pub use validate::*;
pub use write::*;

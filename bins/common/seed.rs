//! A seed for whoever names none.

use std::hash::{BuildHasher, RandomState};

/// A new seed each time, of six digits at most, for it may be typed again from paper.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

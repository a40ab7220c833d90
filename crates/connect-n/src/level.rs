//! How well the computer plays.

use std::cmp::Ordering;

use crate::text::names;

/// The computer's strength. Every level takes a win in one move, and otherwise blocks one.
///
/// Levels compare by strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Level {
    /// Builds and blocks lines, but does not ask what the reply will be.
    Beginner,
    /// Sees the reply, but not a trap that takes two moves to set.
    Easy,
    /// Sees two moves of each side, and the forced moves after them.
    #[default]
    Medium,
    /// Sees up to five moves of each side, and the forced moves after them.
    Hard,
    /// Plays a proven best move if there is time to find one, and else sees as far as it can.
    Perfect,
    /// Weaker than `Beginner`: it has no plan, and strays from the centre.
    Novice,
}

names!(pub Level:
    Novice = "novice", Beginner = "beginner", Easy = "easy",
    Medium = "medium", Hard = "hard", Perfect = "perfect"
);

impl Level {
    /// Every level, the weakest first.
    pub const BY_STRENGTH: &[Self] =
        &[Self::Novice, Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The five levels from `Beginner` up, each at the index of its discriminant. This list never
    /// changes; [`Level::BY_STRENGTH`] has `Novice` too.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |level| Self::BY_STRENGTH.iter().position(|listed| listed == level);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

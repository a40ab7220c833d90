//! How well the computer plays.

use std::fmt;

/// The computer's strength. Every level takes a win in one move, and otherwise blocks one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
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
}

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The level's name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// The level with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

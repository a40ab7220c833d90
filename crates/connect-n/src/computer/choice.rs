//! The computer's answer.

/// A column to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Choice {
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::serialize::from_one"))]
    pub(super) column: usize,
    pub(super) exact: bool,
}

impl Choice {
    /// The column, counted from 0.
    pub fn column(self) -> usize {
        self.column
    }

    /// Whether it is proven that no column has a better score.
    pub fn is_exact(self) -> bool {
        self.exact
    }
}

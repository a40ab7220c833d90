//! Four words side by side, one for each direction that a line can take.

use std::ops::{BitAnd, BitOr};

use super::word::Word;

/// Four words that are computed on together.
pub(super) trait Lanes:
    Copy + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self>
{
    type Word: Word;

    fn splat(word: Self::Word) -> Self;
    /// Shifts each lane left by its own amount, which may be longer than the word.
    fn up(self, by: [u32; 4]) -> Self;
    /// Shifts each lane right by its own amount, which may be longer than the word.
    fn down(self, by: [u32; 4]) -> Self;
    /// The union of the lanes.
    fn merge(self) -> Self::Word;

    #[inline(always)]
    fn any(self) -> bool {
        self.merge().any()
    }

    /// Runs `work`, compiled for the instructions that these lanes use if it is inlined.
    #[inline(never)]
    fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Lanes for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable<W>([W; 4]);

macro_rules! each_lane {
    ($i:ident => $lane:expr) => {
        each_lane!($i => $lane; 0 1 2 3)
    };
    ($i:ident => $lane:expr; $($n:literal)*) => {
        Portable([$({ let $i = $n; $lane }),*])
    };
}

impl<W: Word> Lanes for Portable<W> {
    type Word = W;

    #[inline(always)]
    fn splat(word: W) -> Self {
        Self([word; 4])
    }
    #[inline(always)]
    fn up(self, by: [u32; 4]) -> Self {
        each_lane!(i => self.0[i].up(by[i]))
    }
    #[inline(always)]
    fn down(self, by: [u32; 4]) -> Self {
        each_lane!(i => self.0[i].down(by[i]))
    }
    #[inline(always)]
    fn merge(self) -> W {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }
}

impl<W: Word> BitAnd for Portable<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_lane!(i => self.0[i] & other.0[i])
    }
}

impl<W: Word> BitOr for Portable<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_lane!(i => self.0[i] | other.0[i])
    }
}

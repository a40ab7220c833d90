//! The integers that hold a set of cells.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A set of cells, one to a bit: `u64`, or `u128` for a board that needs it.
pub(super) trait Word:
    Copy
    + Ord
    + Send
    + Sync
    + Into<u128>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;

    fn truncate(bits: u128) -> Self;
    fn count(self) -> i32;
    /// The number of the lowest set bit.
    fn first(self) -> u32;
    /// The lowest set bit alone.
    fn lowest(self) -> Self;
    /// The top 64 bits of a one-to-one scramble of the low `bits` bits.
    fn scramble(self, bits: u32) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }
}

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const NONE: Self = 0;

            #[inline(always)]
            fn truncate(bits: u128) -> Self {
                bits as Self
            }
            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }
            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }
            #[inline(always)]
            fn scramble(self, bits: u32) -> u64 {
                // Multiplying by an odd number permutes the numbers of any width.
                const GOLDEN: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c834;
                let odd = (GOLDEN >> (128 - bits)) as Self | 1;
                (self.wrapping_mul(odd) << (Self::BITS - bits) >> (Self::BITS - 64)) as u64
            }
        }
    };
}

word!(u64);
word!(u128);

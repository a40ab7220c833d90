//! Where a straight run must stop, as rows of bits, so that a jump is a search for the next bit.

use crate::Cell;
use crate::bits::{self, Bits, WORD};

/// A board's rows end to end, with blocked cells all round them, so that nothing checks for edges.
///
/// A run stops at a blocked cell, at the goal, and where a wall beside it has just ended. Only
/// there may a shortest route need to turn.
///
/// ```text
/// # # . . # .
/// . . x . . x    the stops of a run to the right
/// . . . . . .
/// ```
pub(super) struct Stops {
    /// Bits from one row to the next.
    width: usize,
    open: Vec<u64>,
    right: Vec<u64>,
    left: Vec<u64>,
}

impl Stops {
    pub(super) fn new(board: &Bits, goal: Cell) -> Self {
        let stride = board.columns() / WORD + 1;
        // A blocked row and one more word lie before the board, and after it.
        let (border, length) = (stride + 1, board.rows() * stride);
        let mut open = vec![0; border + length + border];
        for row in 0..board.rows() {
            open[border + row * stride..][..board.row(row).len()].copy_from_slice(board.row(row));
        }
        let mut right: Vec<u64> = open.iter().map(|word| !word).collect();
        let mut left = right.clone();
        for side in [&open[..], &open[2 * stride..]] {
            let stops = right[border..][..length].iter_mut().zip(&mut left[border..]);
            for ((right, left), &[before, beside, after]) in stops.zip(side.array_windows()) {
                *right |= beside & !(beside << 1 | before >> (WORD - 1));
                *left |= beside & !(beside >> 1 | after << (WORD - 1));
            }
        }
        let mut stops = Self { width: stride * WORD, open, right, left };
        let goal = stops.bit(goal);
        bits::set(&mut stops.right, goal);
        bits::set(&mut stops.left, goal);
        stops
    }

    /// `cell` may be one step off the board.
    #[inline(always)]
    fn bit(&self, cell: Cell) -> usize {
        (cell.row.wrapping_add(1) * self.width + WORD).wrapping_add(cell.column)
    }

    #[inline(always)]
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        bits::has(&self.open, self.bit(cell))
    }

    /// The steps from `cell` to the next stop on its right, if that is open.
    #[inline(always)]
    pub(super) fn run_right(&self, cell: Cell) -> Option<usize> {
        let from = self.bit(cell);
        let to = bits::first_from(&self.right, from + 1)?;
        bits::has(&self.open, to).then_some(to - from)
    }

    /// The steps from `cell` to the next stop on its left, if that is open.
    #[inline(always)]
    pub(super) fn run_left(&self, cell: Cell) -> Option<usize> {
        let from = self.bit(cell);
        let to = bits::last_before(&self.left, from)?;
        bits::has(&self.open, to).then_some(from - to)
    }
}

//! Where a straight run must stop, as rows of bits, so that a jump is a search for the next bit.

use crate::bits::{self, Bits, WORD};
use crate::{Board, Cell, Step};

/// For each straight step, the cells that end a run: the blocked ones, the goal, and those where
/// a wall beside the run has just ended. Only there may a shortest route need to turn.
///
/// ```text
/// # # . . # .
/// . . x . . x    the stops of a run to the right
/// . . . . . .
/// ```
pub(super) struct Stops {
    right: Bits,
    left: Bits,
    /// Transposed, as is `up`.
    down: Bits,
    up: Bits,
}

impl Stops {
    pub(super) fn new(board: &Board) -> Self {
        let (down, up) = along_rows(&board.open().transposed(), board.goal().transposed());
        let (right, left) = along_rows(board.open(), board.goal());
        Self { right, left, down, up }
    }

    /// The first stop after `from` in the straight direction `step`, unless the edge comes first.
    #[inline(always)]
    pub(super) fn next(&self, from: Cell, step: Step) -> Option<Cell> {
        let Cell { row, column } = from;
        Some(match step {
            Step::Right => Cell::new(row, bits::first_from(self.right.row(row), column + 1)?),
            Step::Left => Cell::new(row, bits::last_before(self.left.row(row), column)?),
            Step::Down => Cell::new(bits::first_from(self.down.row(column), row + 1)?, column),
            _ => Cell::new(bits::last_before(self.up.row(column), row)?, column),
        })
    }
}

/// The stops of runs to the right, and of runs to the left.
fn along_rows(open: &Bits, goal: Cell) -> (Bits, Bits) {
    let (mut right, mut left) = (open.blank(), open.blank());
    for row in 0..open.rows() {
        let stops = right.row_mut(row).iter_mut().zip(left.row_mut(row));
        for (index, (right, left)) in stops.enumerate() {
            *right = !open.word(row, index);
            *left = *right;
            for side in [row.wrapping_sub(1), row + 1] {
                let beside = open.word(side, index);
                *right |=
                    beside & !(beside << 1 | open.word(side, index.wrapping_sub(1)) >> (WORD - 1));
                *left |= beside & !(beside >> 1 | open.word(side, index + 1) << (WORD - 1));
            }
        }
    }
    right.set(goal);
    left.set(goal);
    (right, left)
}

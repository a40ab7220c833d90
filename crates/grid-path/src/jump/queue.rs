//! The jump points that wait their turn, in buckets by their estimate.

use std::collections::VecDeque;

use crate::Cell;

/// The range of estimates in a bucket. A step leaves an estimate as it is, or raises it by at
/// least 2 − √2 steps, which is more than this. So whatever joins the bucket in hand equals the
/// entry last taken, and sorting each bucket once gives the exact order.
const WIDTH: u64 = 1 << 29;
const _: () = assert!(WIDTH < 2 * super::STRAIGHT - super::DIAGONAL);

#[derive(Clone, Copy)]
struct Entry {
    /// The cost so far, plus the least that the rest can cost.
    estimate: u64,
    row: u32,
    column: u32,
}

/// A queue that gives the least estimate first, and is never given one less than its last.
pub(super) struct Queue {
    /// The number of the bucket in hand.
    number: u64,
    /// That bucket, the least estimate last.
    in_hand: Vec<Entry>,
    later: VecDeque<Vec<Entry>>,
}

impl Queue {
    pub(super) fn new(least: u64) -> Self {
        Self { number: least / WIDTH, in_hand: Vec::new(), later: VecDeque::new() }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Cell, estimate: u64) {
        let entry = Entry { estimate, row: cell.row as u32, column: cell.column as u32 };
        let Some(ahead) = (estimate / WIDTH - self.number).checked_sub(1) else {
            return self.in_hand.push(entry);
        };
        if ahead as usize >= self.later.len() {
            self.later.resize_with(ahead as usize + 1, Vec::new);
        }
        self.later[ahead as usize].push(entry);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(Cell, u64)> {
        if self.in_hand.is_empty() {
            let skipped = self.later.iter().position(|bucket| !bucket.is_empty())?;
            std::mem::swap(&mut self.in_hand, &mut self.later[skipped]);
            // The emptied buckets go to the back, with their memory.
            self.later.rotate_left(skipped + 1);
            self.number += skipped as u64 + 1;
            self.in_hand.sort_by_key(|entry| std::cmp::Reverse(entry.estimate));
        }
        let Entry { estimate, row, column } = self.in_hand.pop()?;
        Some((Cell::new(row as usize, column as usize), estimate))
    }
}

//! The scores of the classic board's openings that are slow to search.
//!
//! book.bin is the entries in ascending order, big-endian. examples/book.rs computes it.

mod entry;

use entry::{SCORE_BITS, SCORE_OFFSET, code};

use crate::Board;

static ENTRIES: &[[u8; 4]] = include_bytes!("book.bin").as_chunks().0;

/// The score of a position on the classic board, if the book has it.
pub(super) fn score(board: &Board) -> Option<i32> {
    let entry = |bytes: &[u8; 4]| u32::from_be_bytes(*bytes);
    let found = ENTRIES.binary_search_by_key(&code(board)?, |bytes| entry(bytes) >> SCORE_BITS);
    Some((entry(&ENTRIES[found.ok()?]) % (1 << SCORE_BITS)) as i32 - SCORE_OFFSET)
}

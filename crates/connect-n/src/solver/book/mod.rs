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

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::solver::successors;
    use crate::{Rules, Solver, SolverOptions};

    #[test]
    fn a_sample_of_the_book_solves_to_the_same_scores() {
        let options = SolverOptions::default().without_book();
        let mut solver = Solver::new(Rules::default(), options).unwrap();
        let (mut random, mut checked) = (oorandom::Rand32::new(8), 0);
        while checked < 24 {
            let mut board = Board::new(Rules::default());
            for _ in 0..8 {
                let _ = board.play(random.rand_range(0..7) as usize);
            }
            if let Some(stored) = score(&board) {
                let solved = solver.solve(&board, |_| ControlFlow::Continue(())).unwrap();
                assert_eq!(stored, solved.get(), "{board}");
                checked += 1;
            }
        }
    }

    #[test]
    fn the_first_moves_score_as_published() {
        let board = Board::new(Rules::default());
        let scores: Vec<_> = successors(&board, 0..7).map(|(_, next)| score(&next)).collect();
        assert_eq!(scores, [2, 1, 0, -1, 0, 1, 2].map(Some));
        assert_eq!(score(&board), Some(1));
    }

    #[test]
    fn the_book_is_sorted_and_under_a_megabyte() {
        assert!(ENTRIES.is_sorted() && size_of_val(ENTRIES) <= 1_000_000);
    }
}

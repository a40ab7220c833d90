//! An entry of the opening book: four bytes, a position's code above its score.
//!
//! The code is a number in base 3. Its digits are the markers of each column from the bottom up,
//! X as 1 and O as 2, with a 0 between columns. Of a position and its mirror image, the smaller
//! code serves both. The program that writes the book shares this file.

use crate::{Board, Player};

/// The book's depth. Its codes have room for 10: with six zeros that is 16 digits, and 3¹⁶ < 2²⁶.
pub(crate) const MAX_MARKERS: usize = 8;
/// The bits below the code. They hold the score plus [`SCORE_OFFSET`].
pub(crate) const SCORE_BITS: u32 = 6;
pub(crate) const SCORE_OFFSET: i32 = 32;

/// The code of a position on the classic board, if it has few enough markers.
pub(crate) fn code(board: &Board) -> Option<u32> {
    let append = |code: u32, column| {
        let markers = (0..).map_while(|row| board.get(column, row));
        markers.fold(3 * code, |code, marker| 3 * code + if marker == Player::X { 1 } else { 2 })
    };
    let smaller = || (0..7).fold(0, append).min((0..7).rev().fold(0, append));
    (board.markers() <= MAX_MARKERS).then(smaller)
}

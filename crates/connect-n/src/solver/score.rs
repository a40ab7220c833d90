//! What a position is worth to the side to move.

use std::fmt;
use std::ops::Neg;

use crate::Board;
use crate::text::names;

/// How a game ends for the side to move, with best play on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Verdict {
    /// The other side wins.
    Loss = -1,
    /// Neither side wins.
    Draw = 0,
    /// The side to move wins.
    Win = 1,
}

impl Verdict {
    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn get(self) -> i32 {
        self as i32
    }
}

impl Neg for Verdict {
    type Output = Self;

    fn neg(self) -> Self {
        Score(-self.get()).verdict()
    }
}

names!(Verdict: Win = "win", Draw = "draw", Loss = "loss");

/// A [`Verdict`] and how soon it comes: an early win scores more than a late one.
///
/// A draw is 0. A win is `(columns × rows + 1 − m) / 2`, rounded down, where `m` markers lie on
/// the board before the winning one. A loss is minus the winner's score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Score(pub(super) i32);

impl Score {
    /// The score as a number.
    pub fn get(self) -> i32 {
        self.0
    }

    /// Whether it is a win, a draw or a loss.
    pub fn verdict(self) -> Verdict {
        match self.0 {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    /// How many moves the winner has yet to play, if this is the score of the side to move on
    /// `board`. A draw has no winner.
    pub fn moves_to_win(self, board: &Board) -> Option<usize> {
        let at_once = match self.verdict() {
            Verdict::Win => win_after(board, 0),
            Verdict::Loss => win_after(board, 1),
            Verdict::Draw => return None,
        };
        usize::try_from(at_once + 1 - self.0.abs()).ok()
    }

    /// `win in 2`, `draw` or `loss in 5`, where the number is [`Score::moves_to_win`].
    pub fn in_words(self, board: &Board) -> String {
        match self.moves_to_win(board) {
            Some(moves) => format!("{} in {moves}", self.verdict()),
            None => self.verdict().to_string(),
        }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The score of a win by a marker dropped while `empty` cells are left.
#[inline(always)]
pub(super) fn win(empty: i32) -> i32 {
    (empty + 1) >> 1
}

/// The score of a win that comes once `moves` more markers lie on `board`.
pub(super) fn win_after(board: &Board, moves: i32) -> i32 {
    let cells = board.rules().columns() * board.rules().rows();
    win((cells - board.markers()) as i32 - moves)
}

//! What the solver has to say about a game: how good a move was, and how play should go on.

use std::ops::ControlFlow;

use crate::{Board, PlayError, Score, SolveError, Solver};

/// A move that was played, beside the best that there was. Both scores are the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    score: Score,
    best_column: usize,
    best_score: Score,
}

impl Review {
    /// The score of the column that was played.
    pub fn score(self) -> Score {
        self.score
    }

    /// A column with the best score: the one that was played, if none was better.
    pub fn best_column(self) -> usize {
        self.best_column
    }

    /// The score of the best column.
    pub fn best_score(self) -> Score {
        self.best_score
    }

    /// Whether the move gave up a win or a draw, and did not merely change how long the game takes.
    pub fn is_mistake(self) -> bool {
        self.score.verdict() < self.best_score.verdict()
    }
}

/// Why a move was not reviewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The move cannot be played.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// The search gave no answer.
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl Solver {
    /// Compares playing `column` on `board` with the best move there.
    ///
    /// Review a game from its last move back: each answer then speeds up the next.
    pub fn review(
        &mut self,
        board: &Board,
        column: usize,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Review, ReviewError> {
        let mut after = board.clone();
        after.play(column)?;
        let reply =
            after.outcome().is_none().then(|| self.solve(&after, &mut watch)).transpose()?;
        let best_score = self.solve(board, &mut watch)?;
        // A move that ends the game wins at once or is the only one left, so none is better.
        let score = reply.map_or(best_score, |reply| -reply);
        let best_column =
            if score == best_score { column } else { self.best(board, &[], &mut watch)? };
        Ok(Review { score, best_column, best_score })
    }

    /// The columns of a game from `board` to its end, with best play on both sides.
    pub fn best_line(
        &mut self,
        board: &Board,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Vec<usize>, SolveError> {
        let (mut board, mut line) = (board.clone(), Vec::new());
        while board.outcome().is_none() {
            let column = self.best(&board, &[], &mut watch)?;
            board.stack(board.to_move(), column);
            line.push(column);
        }
        Ok(line)
    }
}

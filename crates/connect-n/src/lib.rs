//! N in a row on any board: the game, an opponent and an exact solver.

mod board;
mod moves;
mod rules;
mod solver;

pub use board::{Board, Outcome, PlayError, Player};
pub use moves::{Moves, MovesError};
pub use rules::{MAX_SIDE, Rules, RulesError};
pub use solver::P;
pub use solver::{
    Best, MAX_THREADS, Score, SolveError, Solver, SolverError, SolverOptions, Verdict,
};

//! N in a row on any board: the game, an opponent and an exact solver.

//! Routes across a board of open and blocked cells.

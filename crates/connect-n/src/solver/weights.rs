//! The weights of the features of a move, fitted on the classic board as docs/solver.md tells.

pub(super) const FEATURES: usize = 21;

/// Three numbers for each feature. The first is its weight. The second is added if the mover must
/// win to reach the target, and the third if the mover would fill the last cell; otherwise each is
/// subtracted.
#[rustfmt::skip]
pub(super) const WEIGHTS: [[i32; 3]; FEATURES] = [
    [  44,    4,    0], // the row
    [ -84,   24,   12], // the distance from the centre
    [  56,   12,  144], // on one of the mover's rows
    [-148,   48,  -56], // leaves room in its column
    [ 120,   12,   24], // on top of the last move
    [ 220, -160,   12], // the mover has the next choice too
    [ 288,  -12,   -4], // threats
    [ 368,   16,  -20], // threats that are not above one of theirs
    [ 220,  -72,   -8], // those of them on the mover's rows
    [ 248,   72,   24], // one threat on top of another
    [ 540, -112,    0], // a threat that must be blocked at once
    [ 572,   88,  -20], // threats that take a column from the other side
    [-540,  -40,    0], // forces a block of a threat that could have waited
    [ 168,  -64,  -56], // below one of the mover's threats
    [  32,   -4,   -8], // cells that would make a threat
    [  64,  -12,    0], // those of them that are playable, or next to be
    [  76,   -4,   -8], // begun lines that it extends
    [  44,    0,    0], // their lines that it blocks
    [ 152,   24,    0], // in a line on the mover's rows
    [ -72,   36,  -16], // lines left on their rows
    [  24,    4,    0], // history
];

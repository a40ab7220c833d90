//! Which move to search first. The order decides the time that a search takes, never its answer.

use super::lanes::Lanes;
use super::lines::Lines;
use super::position::Position;
use super::shape::{Layout, Shape};
use super::word::Word;

/// What is known of each cell, whatever the position.
pub(super) struct History {
    /// For each side, how well a move there has done of late, from -1024 to 1024.
    merits: [[i16; 128]; 2],
    /// How good a place it is: central, high, and on a row that the last mover can claim.
    places: [i16; 128],
}

impl History {
    pub(super) fn new(layout: &Layout) -> Self {
        let places = std::array::from_fn(|bit| {
            let (column, row) = (bit as u32 / (layout.rows + 1), bit as u32 % (layout.rows + 1));
            let off_centre = (2 * column + 1).abs_diff(layout.columns) as i16;
            let claimed = i16::from((layout.rows + row) % 2 == 1);
            13 * row as i16 + 12 * claimed + 40 * i16::from(row + 1 == layout.rows)
                - 22 * off_centre
        });
        Self { merits: [[0; 128]; 2], places }
    }

    #[inline(always)]
    fn of<S: Shape>(&mut self, position: &Position<S>, cell: S::Word) -> &mut i16 {
        &mut self.merits[position.empty.count() as usize % 2][cell.first() as usize % 128]
    }

    /// Records that `good` reached the target after all the `tried` had fallen short.
    #[inline(always)]
    pub(super) fn learn<S: Shape>(&mut self, at: &Position<S>, good: S::Word, mut tried: S::Word) {
        while tried.any() {
            let merit = self.of(at, tried);
            *merit += (-1024 - *merit) >> 5;
            tried = tried ^ tried.lowest();
        }
        let merit = self.of(at, good);
        *merit += (1024 - *merit) >> 5;
    }
}

/// What the merits of a position's moves have in common.
pub(super) struct Judge<S: Shape> {
    /// The rows that fall to the mover if the columns fill up in pairs of moves.
    my_rows: S::Word,
    /// The cells of the lines that the mover would then fill.
    my_prospects: S::Word,
    /// The open lines in which the mover has a marker.
    begun: S::Lanes,
    /// The lines that the other side can still fill.
    their_lines: S::Lanes,
}

impl<S: Shape> Judge<S> {
    #[inline(always)]
    pub(super) fn new(shape: &S, position: &Position<S>) -> Self {
        let Position { mine, empty, .. } = *position;
        let moves_last = empty.count() % 2 == 1;
        let my_rows = if moves_last { shape.claim_rows() } else { !shape.claim_rows() };
        let prospects = shape.lines_within(mine | empty & my_rows | position.playable());
        Self {
            my_rows,
            my_prospects: shape.cells_of(prospects),
            begun: shape.lines_within(mine | empty) & shape.lines_through(mine),
            their_lines: shape.lines_within(shape.cells() ^ mine),
        }
    }

    /// How promising it is to play `cell`, which leaves the mover with `threats`. The weights were
    /// tuned for the fewest nodes, on random openings of the classic board.
    #[inline(always)]
    pub(super) fn merit(
        &self,
        shape: &S,
        position: &Position<S>,
        history: &mut History,
        cell: S::Word,
        threats: S::Word,
    ) -> i32 {
        let empty = position.empty ^ cell;
        let playable = empty & !(empty << 1);
        // A marker in one of these would make a threat.
        let pairs = shape.gaps::<2>(position.mine | cell, empty) & !threats;
        let through = shape.lines_through(cell);
        let has = |cells: S::Word| i32::from(cells.any());
        54 * threats.count()
            + 66 * (threats & !shape.above(position.their_threats)).count()
            + 45 * (threats & self.my_rows & !playable).count()
            + 66 * has(threats & threats >> 1)
            // These leave the other side with one move, or with a column less.
            + 140 * has(threats & playable)
            + 132 * (threats & playable << 1).count()
            // The forced answer would take away a threat that could have waited.
            - 110 * has(cell << 1 & position.my_threats)
            + 12 * pairs.count()
            + 14 * (pairs & (playable | playable << 1)).count()
            + 15 * (self.begun & through).merge().count()
            + 17 * (self.their_lines & through).merge().count()
            + 33 * has(self.my_prospects & cell)
            + i32::from(*history.of(position, cell)) / 10
            + i32::from(history.places[cell.first() as usize % 128])
    }
}

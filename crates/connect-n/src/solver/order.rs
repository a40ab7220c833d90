//! Which move to search first. The order decides the time that a search takes, never its answer.

use super::lanes::Lanes;
use super::lines::Lines;
use super::p;
use super::position::Position;
use super::shape::Shape;
use super::word::Word;

/// For each side and cell, how well a move there has done of late, from -1024 to 1024.
pub(super) struct History([[i16; 128]; 2]);

impl History {
    pub(super) const BLANK: Self = Self([[0; 128]; 2]);

    #[inline(always)]
    fn of<S: Shape>(&mut self, position: &Position<S>, cell: S::Word) -> &mut i16 {
        &mut self.0[position.empty.count() as usize % 2][cell.first() as usize % 128]
    }

    /// Records that `good` reached the target after all the `tried` had fallen short.
    #[inline(always)]
    pub(super) fn learn<S: Shape>(&mut self, at: &Position<S>, good: S::Word, mut tried: S::Word) {
        while tried.any() {
            let merit = self.of(at, tried);
            *merit += (-1024 - *merit) >> p(20);
            tried = tried ^ tried.lowest();
        }
        let merit = self.of(at, good);
        *merit += (1024 - *merit) >> p(20);
    }
}

/// What the merits of a position's moves have in common.
pub(super) struct Judge<S: Shape> {
    /// The open lines in which the mover has a marker.
    begun: S::Lanes,
    /// The lines that the other side would fill if each got the rows that fall to it by parity.
    their_parity: S::Lanes,
    /// The cells of the mover's such lines.
    my_parity: S::Word,
    my_rows: S::Word,
    their_open: S::Lanes,
    my_open: S::Lanes,
    their_begun: S::Lanes,
}

impl<S: Shape> Judge<S> {
    #[inline(always)]
    pub(super) fn new(shape: &S, position: &Position<S>) -> Self {
        let Position { mine, empty, .. } = *position;
        let moves_last = empty.count() % 2 == 1;
        let my_rows = if moves_last { shape.claim_rows() } else { !shape.claim_rows() };
        let (playable, theirs) = (position.playable(), position.theirs(shape));
        Self {
            my_rows,
            their_open: shape.lines_within(theirs | empty),
            my_open: shape.lines_within(mine | empty),
            their_begun: shape.lines_within(theirs | empty) & shape.lines_through(theirs),
            begun: shape.lines_within(mine | empty) & shape.lines_through(mine),
            their_parity: shape.lines_within(theirs | empty & !my_rows | playable),
            my_parity: shape.cells_of(shape.lines_within(mine | empty & my_rows | playable)),
        }
    }

    /// How promising it is to play `cell`, which gives the mover `threats`. The weights were
    /// tuned for the fewest nodes on the classic board.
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
        let off_centre = (2 * shape.column_of(cell) + 1).abs_diff(shape.layout().columns);
        let has = |cells: S::Word| i32::from(cells.any());
        p(0) * threats.count()
            + p(1) * (threats & !shape.above(position.their_threats)).count()
            + p(2) * has(threats & playable)
            + p(3) * (pairs & playable & pairs >> 1).count()
            + p(4) * has(pairs & cell << 2)
            + p(5) * (pairs & (threats << 1 | threats >> 1)).count()
            + p(6) * (self.begun & through).merge().count()
            + p(7) * (self.their_parity & through).merge().count()
            + p(8) * has(self.my_parity & cell)
            + p(9) * has(self.my_parity & cell << 2)
            + p(10) * i32::from(*history.of(position, cell)) / 256
            - p(11) * off_centre as i32
            + p(12) * (pairs & playable).count()
            + p(13) * (pairs & playable << 1).count()
            + p(14) * has(threats & threats >> 1)
            + p(15) * has(cell & shape.claim_rows())
            + p(16) * has(cell >> 1 & position.theirs(shape))
            + p(17) * has(cell << 1 & position.my_threats)
            + p(18) * (threats & playable << 1).count()
            + p(19) * pairs.count()
            + p(32) * (self.their_open & through).merge().count()
            + p(33) * (self.my_open & through).merge().count()
            + p(34) * (pairs & self.my_rows).count()
            + p(35) * (threats & self.my_rows & !playable).count()
            + p(36) * (cell.first() % 7) as i32
            + p(37) * has(cell & self.my_rows)
            + p(38) * (self.their_begun & through).merge().count()
            + p(39) * has(pairs & cell << 1)
            + p(40) * (self.their_begun & shape.lines_through(cell << 1)).merge().count()
            + p(41) * has(cell << 1 & !shape.cells())
            + p(42) * has(threats & cell << 1)
    }
}

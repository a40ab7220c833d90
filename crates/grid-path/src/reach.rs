//! Where the walker can get to.

use std::collections::VecDeque;

use crate::bits::{self, Bits, WORD, walk_left, walk_right};
use crate::sweep::{Front, Sweep};
use crate::{Board, Cell, Moves};

/// Whether a walker gets from the start to the goal over open cells, moving right and down.
///
/// It takes one addition for each 64 cells. For other moves, ask [`find_reach`].
pub fn find_possibility(board: &Board) -> bool {
    Front::default().across(board)
}

/// All the cells that a walker can get to from the start, in time linear in the board.
///
/// ```
/// use grid_path::{Cell, Moves, find_reach, input_board};
///
/// let board = input_board("110\n010\n001".as_bytes())?;
/// let reach = find_reach(&board, Moves::Four);
/// assert!(!reach.contains(board.goal()));
/// assert_eq!(reach.closest(), Some(Cell::new(1, 1)));
/// # Ok::<(), grid_path::ReadError>(())
/// ```
pub fn find_reach(board: &Board, moves: Moves) -> Reach {
    let cells = match moves {
        Moves::RightDown => descend(board),
        Moves::Four | Moves::Eight => flood(board),
    };
    Reach { cells, goal: board.goal() }
}

/// The cells that a walker can get to: none, if the start is blocked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    cells: Bits,
    goal: Cell,
}

impl Reach {
    /// Whether the walker can get to `cell`.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.has(cell)
    }

    /// The reached cell that is the fewest rows plus columns from the goal, and of several such
    /// the first in reading order. `None` if the start is blocked.
    pub fn closest(&self) -> Option<Cell> {
        let candidates = (0..self.cells.rows()).flat_map(|row| {
            let (words, column) = (self.cells.row(row), self.goal.column);
            let nearest = [bits::last_before(words, column), bits::first_from(words, column)];
            nearest.into_iter().flatten().map(move |column| Cell::new(row, column))
        });
        candidates.min_by_key(|cell| cell.distance(self.goal))
    }

    pub(crate) fn cells(&self) -> &Bits {
        &self.cells
    }

    /// Of cells reached by moving right and down, those from which the goal is reached too.
    pub(crate) fn on_routes(&self) -> Bits {
        let mut passed = self.cells.blank();
        let mut below = vec![0; self.cells.row(0).len()];
        bits::set(&mut below, self.goal.column);
        for row in (0..=self.goal.row).rev() {
            let mut carry = false;
            for (below, &reached) in below.iter_mut().zip(self.cells.row(row)).rev() {
                (*below, carry) = walk_left(*below & reached, reached, carry);
            }
            passed.row_mut(row).copy_from_slice(&below);
        }
        passed
    }
}

fn descend(board: &Board) -> Bits {
    let mut reached = board.open().blank();
    let mut front = Front::default();
    front.begin(board.start().column, board.columns());
    for row in board.start().row..board.rows() {
        front.advance(board.open().row(row));
        reached.row_mut(row).copy_from_slice(front.words());
    }
    reached
}

/// Fills a word at a time. A word is queued only when it gains a cell, so at most 64 times.
fn flood(board: &Board) -> Bits {
    let (open, start) = (board.open(), board.start());
    let mut reached = open.blank();
    let mut queue = VecDeque::new();
    let mut offer = |queue: &mut VecDeque<_>, row, index, seeds: u64| {
        let (open, known) = (open.word(row, index), reached.word(row, index));
        let seeds = seeds & open & !known;
        if seeds != 0 {
            let gained = walk_right(seeds, open, false).0 | walk_left(seeds, open, false).0;
            reached.row_mut(row)[index] |= gained;
            queue.push_back((row, index, gained));
        }
    };
    offer(&mut queue, start.row, start.column / WORD, 1 << (start.column % WORD));
    while let Some((row, index, gained)) = queue.pop_front() {
        offer(&mut queue, row + 1, index, gained);
        offer(&mut queue, row.wrapping_sub(1), index, gained);
        offer(&mut queue, row, index + 1, gained >> (WORD - 1));
        offer(&mut queue, row, index.wrapping_sub(1), gained << (WORD - 1));
    }
    reached
}

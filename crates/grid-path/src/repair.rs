//! The fewest cells to open.

use crate::cheapest::{Toll, cheapest_route};
use crate::{Board, Cell, Moves, find_reach};

/// The fewest blocked cells, the ends among them, whose opening makes a route, in the order in
/// which that route passes them.
///
/// The list is empty if there is a route already. It is `None` if no opening helps, which is when
/// the moves are right and down and the goal is above or left of the start. Time and memory are
/// linear in the board.
///
/// ```
/// use grid_path::{Cell, Moves, find_repair, input_board};
///
/// let board = input_board("S.#E".as_bytes())?;
/// assert_eq!(find_repair(&board, Moves::RightDown), Some(vec![Cell::new(0, 2)]));
/// # Ok::<(), grid_path::ReadError>(())
/// ```
pub fn find_repair(board: &Board, moves: Moves) -> Option<Vec<Cell>> {
    let goal = board.goal();
    if find_reach(board, moves).contains(goal) {
        return Some(Vec::new());
    }
    let route = cheapest_route(board, moves, |_, to| match board.is_open(to) {
        _ if moves == Moves::RightDown && (to.row > goal.row || to.column > goal.column) => {
            Toll::Barred
        }
        true => Toll::Free,
        false => Toll::One,
    })?;
    Some(route.cells().filter(|&cell| !board.is_open(cell)).collect())
}

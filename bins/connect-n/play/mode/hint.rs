//! The idea behind a winning move, told without its column.

use connect_n::{Board, Outcome};

/// What playing `column` on `board` achieves, and roughly where it is.
pub(super) fn idea(board: &Board, column: usize) -> String {
    let next = after(board, column);
    let idea = match next.open_columns().filter(|&c| is_threatened(&next, c)).count() {
        _ if next.outcome().is_some() => "you can make a line now",
        _ if is_threatened(board, column) => "a block keeps the win",
        0 => "play a quiet move, which threatens nothing yet",
        1 => "make a threat that must be blocked",
        _ => "make two threats at once",
    };
    let third = (3 * column + 1) / board.rules().columns();
    let place = ["on the left", "near the middle", "on the right"][third];
    format!("Hint: {idea}. Look {place}.")
}

/// The position after a move in `column`, or the same one if that cannot be played.
fn after(board: &Board, column: usize) -> Board {
    let mut board = board.clone();
    let _ = board.play(column);
    board
}

/// Whether the other side makes a line in `column`, if the side to move plays elsewhere.
fn is_threatened(board: &Board, column: usize) -> bool {
    let defeat = Some(Outcome::Win(board.to_move().other()));
    let loses = |other| after(&after(board, other), column).outcome() == defeat;
    board.open_columns().any(|other| other != column && loses(other))
}

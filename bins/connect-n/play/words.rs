//! The phrases that several parts use.

use connect_n::{Board, Game, Outcome, Player, Rules, Score};

pub(super) const TOO_LARGE: &str = "This board is too large to solve.";

/// The settings, on one line.
pub(super) fn settings(game: &Game) -> String {
    format!("{}; {}", game.board().rules(), players(game))
}

pub(super) fn players(game: &Game) -> String {
    match game.seats().computer() {
        Some(computer) => format!("you are {}, level {}", computer.other(), game.level()),
        None => "two players".into(),
    }
}

/// What to call `player` at the start of a sentence.
pub(super) fn name(game: &Game, player: Player) -> String {
    match game.seats().computer() {
        Some(computer) if computer == player => "The computer".into(),
        Some(_) => "You".into(),
        None => player.to_string(),
    }
}

/// How soon the game is won, if `score` is that of a move on `board`: `at once` or `in 5 moves`.
pub(super) fn how_soon(score: Score, board: &Board) -> String {
    match score.moves_to_win(board) {
        Some(moves @ 2..) => format!("in {moves} moves"),
        _ => "at once".into(),
    }
}

pub(super) fn result(game: &Game, outcome: Outcome) -> String {
    match outcome {
        Outcome::Draw => "It's a draw".into(),
        Outcome::Win(winner) if game.seats().computer() == Some(winner.other()) => "You win".into(),
        Outcome::Win(winner) => name(game, winner) + " wins",
    }
}

/// The last board, the call that reviews the game and the result, if the game is over.
pub(super) fn ending(game: &Game) -> Option<String> {
    let (moves, rules) = (game.moves(), game.board().rules());
    let mut review = format!("Look back with: connect-n review {moves}");
    if !rules.is_solvable() {
        review = format!("This board is too large for connect-n review. The moves were {moves}");
    } else if rules != Rules::default() {
        let (columns, rows, connect) = (rules.columns(), rules.rows(), rules.connect());
        review += &format!(" --columns {columns} --rows {rows} --connect {connect}");
    }
    Some(format!("{}\n{review}\n{}\n", game.board(), result(game, game.board().outcome()?)))
}
